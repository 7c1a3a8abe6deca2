"""The card in a row of a sheet, or in several rows where each has one ability."""

import re
from typing import NamedTuple

from takusen.cards.card import Ids, Note
from takusen.cards.fields import Fields, make_card
from takusen.cards.lost_text import is_nothing, is_placeholder
from takusen.cards.names import JAPANESE, JAPANESE_LABELS, KANA, split_names
from takusen.cards.problems import MAX_FIELD_CHARS, Item, RecordError, Skipped

_TEXTS = ("text", "oracle_text", "original_text")
_NAMES = ("name", "printed_name", "face_name")
_TYPES = ("type_line", "printed_type_line")
_CHARACTERISTICS = (*_TYPES, "mana_cost", "pt", "power", "toughness", "loyalty", "defense")
_MOST_ROWS = 50
# WHISPER's web page has rarity, set and number in one cell: コモン, カラデシュ (1/264)
_SET_AND_NUMBER = re.compile(r"(?:[^,]*,)?([^,(]+)\((\w+)/\d+\)")
_DITTO = frozenset({"〃", "同上", "↑", "”", '"'})


class Entry(NamedTuple):
    """One row, by field."""

    place: str
    values: dict[str, str]
    lost: str
    """Why its empty text cell may not mean that it has no rules."""
    shares_text: bool
    """Whether its text cell is merged with another, and so counts as empty."""
    number: int

    def given(self, *fields: str) -> list[str]:
        return [value for field in fields if (value := self.values.get(field, "")) and value not in _DITTO]

    def paragraphs(self, field: str) -> set[str]:
        return {line for text in self.given(field) for line in text.split("\n")}


def continues(card: list[Entry], entry: Entry) -> bool:
    """Whether a row has a further ability of the card above it, rather than another card or another printing."""
    first = card[0]
    if not first.given(*_NAMES) or len(card) >= _MOST_ROWS:
        return False
    # A sheet's own `id` may number the rows.
    fields = entry.values.keys() - {*_TEXTS, "id"}
    if any(first.given(field) and entry.given(field) not in ([], first.given(field)) for field in fields):
        return False
    if not entry.given(*_NAMES):
        # A type alone may be that of the next card, which has no name yet.
        stated = entry.given(*_CHARACTERISTICS)
        return bool(entry.given(*_TEXTS) or entry.lost) and not (len(stated) == 1 and entry.given(*_TYPES))
    if all(map(is_placeholder, entry.given(*_NAMES))) or not set(entry.given(*_NAMES)) & set(first.given(*_NAMES)):
        return False
    if any(entry.given(field) and not first.given(field) for field in ("set", "collector_number", "released_at")):
        return False
    japanese, english = ({line for row in card for line in row.paragraphs(field)} for field in _TEXTS[:2])
    if japanese & entry.paragraphs("text") or not (entry.given(*_TEXTS) or entry.shares_text):
        return False
    # Beside the same English stands another translation, unless the first has yet to reach the end of it.
    return not (english & entry.paragraphs("oracle_text")) or 0 < len(japanese) < len(english)


def _joined(rows: list[Entry]) -> dict[str, str]:
    if len(rows) == 1:
        return {"text": ""} | rows[0].values
    values = {field: next((cell for row in rows for cell in row.given(field)), "") for field in rows[0].values}
    for field in values.keys() & _TEXTS:
        cells = [cell for row in rows if not is_nothing(cell := row.values[field])]
        values[field] = "\n".join(cells if field == "text" else dict.fromkeys(cells))
    return {"text": ""} | values


def _lost(rows: list[Entry]) -> str:
    if rows[0].shares_text:
        return "the text cell is merged with another card's"
    if len(rows) == 1:
        return rows[0].lost
    for row in rows:
        text = row.values.get("text", "")
        if is_placeholder(text):
            return f"{row.place} has only “{text}” for its ability"
        if not (text or row.shares_text) and (row.lost or row.given("oracle_text")):
            return row.lost or f"{row.place} has an ability in English, and no Japanese for it"
    return ""


def _with_names(fields: Fields, face_name: str) -> Fields:
    if JAPANESE.search(names := fields.printed_name or fields.name) and len(names) <= MAX_FIELD_CHARS:
        name, fields.printed_name = split_names(names)
        fields.name = name if JAPANESE.search(fields.name) else fields.name or name
    # Beside faceName, MTGJSON's name is that of the whole card.
    if JAPANESE.search(face_name):
        fields.printed_name = face_name
    elif face_name:
        fields.name = face_name
    return fields


def make_entry_card(rows: list[Entry], english: bool) -> Item:
    values = _joined(rows)
    language, set_code, face_name = values.pop("lang", ""), values.pop("set", ""), values.pop("face_name", "")
    number, released_at = values.pop("collector_number", ""), values.pop("released_at", "")
    ids = Ids.of(**{field: values.pop(field, None) for field in Ids.__struct_fields__})
    # The column may name the language that the row is translated from. Chinese has kanji too, but no kana.
    is_japanese = KANA.search(values["text"]) or (
        language.lower() in ("en", "english") and JAPANESE.search(values["text"])
    )
    if language and language.lower() not in JAPANESE_LABELS and not (english or is_japanese):
        return Skipped("other_language", language)
    lost = _lost(rows)
    types = [values[field] for field in _TYPES if field in values]
    if types and not (any(types) or values["text"] or values.get("oracle_text") or rows[0].shares_text or language):
        raise RecordError(
            f"the row {' '.join(values.values()).strip()[:40]} has neither type nor text, so it is not a card"
        )
    if len(set_code) <= MAX_FIELD_CHARS and (both := _SET_AND_NUMBER.fullmatch(set_code)):
        set_code, number = both[1], number or both[2]
    fields = _with_names(Fields.of(values, lost=lost, ids=ids), face_name)
    # An empty cell of English may be work not yet done, so the type is the better sign of a card without rules.
    if is_placeholder(fields.oracle_text or "") or (
        is_nothing(fields.oracle_text or "") and (any(types) or values["text"])
    ):
        fields.oracle_text = None
    fields.original_text = fields.original_text or None
    fields.colors = None if fields.mana_cost else fields.colors or None
    if any(row.given(*_NAMES) for row in rows[1:]):
        reason = (
            f"the {len(rows)} rows from {rows[0].place} on have one name and no two printings, so they are one card"
        )
        fields.notes = (Note("joined-rows", reason),)
    return make_card([fields], set_code=set_code, number=number, released_at=released_at)
