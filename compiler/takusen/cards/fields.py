"""The fields of a face as a file spells them, and the one place where they become a `Face`."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from datetime import date
from functools import lru_cache
from typing import Any

from msgspec import Struct, structs

from takusen.cards.card import Card, Face, Ids, Note
from takusen.cards.lost_text import is_nothing, is_only_a_remark, is_only_brackets, is_placeholder
from takusen.cards.mana import read_colors, read_mana_cost
from takusen.cards.names import JAPANESE, clean_name, plain_spaces
from takusen.cards.problems import MAX_FACES, MAX_FIELD_CHARS, MAX_RECORD_CHARS, TOO_LARGE, RecordError
from takusen.cards.type_line import TypeLine, read_type_line

_TEXTS = ("text", "oracle_text", "original_text")
# As 3, -1, 1+* and X, and the ½, ∞ and 1d4+1 of novelty cards.
_VALUE = r"[-+]?(?:\d{1,4}(?:D\d)?|\d{0,2}\.5|\*2?|[X?∞])(?:[-+](?:\d{1,2}|[*X]))?"
_ONE_VALUE = re.compile(_VALUE)
_POWER_TOUGHNESS = re.compile(f"({_VALUE})/({_VALUE})|(\\d+)月(\\d+)日")
_ENGLISH_WORD = re.compile("[A-Za-z][a-z]{2}")
_REMINDER = re.compile(r"\([^()]*\)")
# Decoding leaves a lone surrogate for each byte that is not in the file's encoding.
_UNDECODED = re.compile("[\ud800-\udfff]")


class Fields(Struct, kw_only=True):
    """What a reader finds of one face. Each is empty where the source does not have it."""

    name: str = ""
    printed_name: str = ""
    text: str = ""
    mana_cost: str = ""
    color_indicator: str = ""
    type_line: str = ""
    printed_type_line: str = ""
    power: str = ""
    toughness: str = ""
    pt: str = ""
    """The corner of the card: power/toughness, or else loyalty or defense."""
    loyalty: str = ""
    defense: str = ""
    oracle_text: str | None = None
    """Empty for a card without rules, `None` where the source has no English."""
    original_text: str | None = None
    colors: str | None = None
    """Where the source states them, which overrules the cost and the colour indicator."""
    ids: Ids = Ids()
    lost: str = ""
    """Why the text, or some of it, is known to be missing."""
    notes: tuple[Note, ...] = ()

    @classmethod
    def of(cls, cells: Mapping[str, Any], **others: Any) -> "Fields":
        """From cells that are labelled with the names of the fields."""
        return cls(**cells, **others)


def _is_blank(cell: str) -> bool:
    """Beside the rules text, N/A says that the card has no such thing."""
    return is_nothing(cell) or cell.strip().upper() == "N/A"


@lru_cache(maxsize=4096)
def _compact(value: str) -> str:
    return "".join(unicodedata.normalize("NFKC", value).upper().replace("−", "-").replace("★", "*").split())


def is_corner(line: str) -> bool:
    """Whether this is all that the corner of a card holds: `2/3`, or a loyalty."""
    return bool(re.fullmatch(f"{_VALUE}(?:/{_VALUE})?", _compact(line)))


def _check(fields: Fields) -> None:
    whole = "".join([value for value in (*structs.astuple(fields), *structs.astuple(fields.ids)) if type(value) is str])
    suspect = len(whole) > MAX_FIELD_CHARS or _UNDECODED.search(whole)
    for name, value in (structs.asdict(fields) | structs.asdict(fields.ids)).items() if suspect else ():
        if not isinstance(value, str):
            continue
        if len(value) > MAX_RECORD_CHARS:
            raise RecordError(TOO_LARGE)
        if len(value) > MAX_FIELD_CHARS and name not in _TEXTS:
            raise RecordError(f"{name} is longer than the limit of {MAX_FIELD_CHARS:,} characters")
        if _UNDECODED.search(value):
            raise RecordError(
                f"{name} has bytes that are not in the file's encoding; name the right one with --encoding"
            )
    if not (fields.name.strip() or fields.printed_name.strip() or fields.text.strip()):
        raise RecordError("the record has neither a name nor rules text")


def _types(fields: Fields, notes: list[Note]) -> TypeLine:
    written = next((line for line in (fields.type_line, fields.printed_type_line) if not _is_blank(line)), "")
    line = read_type_line(written)
    notes += line.notes
    return line


def _mana_cost(fields: Fields, notes: list[Note]) -> str:
    cost = "" if _is_blank(fields.mana_cost) else read_mana_cost(fields.mana_cost)
    if cost is None:
        notes.append(Note("unreadable-cost", f"{fields.mana_cost} is not a mana cost such as {{2}}{{W}} or (２)(白)"))
    return cost or ""


def _numbers(fields: Fields, line: TypeLine, notes: list[Note]) -> dict[str, str]:
    given = {"power": fields.power, "toughness": fields.toughness, "loyalty": fields.loyalty, "defense": fields.defense}
    numbers = {}
    for name, value in given.items():
        if not value:
            continue
        # A column with empty cells comes out of a data frame as 3.0.
        if _ONE_VALUE.fullmatch(number := _compact(value).removesuffix(".0")):
            numbers[name] = number
        elif not _is_blank(value):
            notes.append(Note("unreadable-number", f"the {name} {value} is not a value such as 3, * or 1+*"))
    types, corner = line.types, fields.pt
    # WHISPER has a Spacecraft's power and toughness only at the end of its text, in the station band (CR 721.2b).
    last_line = fields.text.rstrip().rpartition("\n")[2]
    if "Spacecraft" in line.subtypes and _is_blank(corner) and not numbers and is_corner(last_line):
        corner = last_line
    if not _is_blank(corner):
        # Japanese Excel shows 2/3 as 2月3日, which still tells the two apart; other dates do not.
        if pair := _POWER_TOUGHNESS.fullmatch(_compact(corner)):
            numbers |= {"power": pair[1] or pair[3], "toughness": pair[2] or pair[4]}
        elif is_corner(corner) and {"planeswalker", "battle"} & set(types):
            numbers["loyalty"] = _compact(corner)
        else:
            advice = "if a spreadsheet made a date of it, format the column as text"
            notes.append(Note("unreadable-pt", f"{corner} is not a power and toughness such as 2/3; {advice}"))
    # Sources older than battles keep their defense where loyalty goes.
    if "battle" in types and "loyalty" in numbers:
        numbers.setdefault("defense", numbers.pop("loyalty"))
    return numbers


def _has_english_rules(fields: Fields) -> bool:
    return not is_nothing(_REMINDER.sub("", fields.oracle_text or ""))


def _loss(fields: Fields) -> str:
    """Why what stands for the Japanese text is not it."""
    text = fields.text.strip()
    if is_nothing(text):
        misplaced = not text and JAPANESE.search(fields.oracle_text or "")
        return fields.lost or ("the Japanese text is in the field for the English" if misplaced else "")
    is_japanese = JAPANESE.search(text)
    is_bare = not (is_japanese or _ENGLISH_WORD.search(text) or "{" in text)
    if is_bare or is_placeholder(text) or (is_japanese and is_only_a_remark(text)):
        return f"the text is only “{text[:40]}”"
    if is_japanese and is_only_brackets(text) and _has_english_rules(fields):
        return "the text is only a reminder, and the English has rules"
    return fields.lost


def _text(fields: Fields, types: tuple[str, ...], notes: list[Note]) -> str | None:
    # Databases give the large mana symbol on a basic land as its text.
    if "land" in types and re.fullmatch(r"[{(]?[WUBRGC白青黒赤緑◇][)}]?", _compact(fields.text[:10])):
        return ""
    if cause := _loss(fields):
        notes.append(Note("lost-text", cause))
        return None
    if not is_nothing(fields.text):
        if JAPANESE.search(fields.text) or not _ENGLISH_WORD.search(fields.text):
            return fields.text
        notes.append(Note("english-text", "the field for Japanese rules text holds no Japanese"))
        if _REMINDER.sub("", fields.text).strip() or (fields.oracle_text is None and "land" not in types):
            return None
    if fields.oracle_text is not None:
        return None if _has_english_rules(fields) else ""
    # With no English to ask, the type decides: only creatures and lands are printed without rules.
    return "" if {"creature", "land"} & set(types) else None


def _face(fields: Fields, notes: list[Note]) -> Face:
    _check(fields)
    line, cost = _types(fields, notes), _mana_cost(fields, notes)
    numbers, text = _numbers(fields, line, notes), _text(fields, line.types, notes)
    indicator = fields.color_indicator or line.color_indicator
    printed_name = clean_name(fields.printed_name)
    return Face(
        name=plain_spaces(fields.name) or printed_name,
        printed_name=printed_name,
        text=text,
        mana_cost=cost,
        colors=read_colors(cost, indicator) if fields.colors is None else read_colors("", fields.colors),
        supertypes=line.supertypes,
        types=line.types,
        subtypes=line.subtypes,
        power=numbers.get("power"),
        toughness=numbers.get("toughness"),
        loyalty=numbers.get("loyalty"),
        defense=numbers.get("defense"),
        oracle_text=fields.oracle_text,
        original_text=fields.original_text,
        notes=tuple(notes),
    )


def _layout(faces: tuple[Face, ...]) -> str:
    """The layout that the faces imply, for sources that do not state one."""
    if len(faces) == 1:
        return "normal"
    front, back = faces[:2]
    if {"Adventure", "Omen"} & set(back.subtypes):
        return "adventure"
    if "反転" in (front.text or ""):
        return "flip"
    if all(face.mana_cost and ({"instant", "sorcery"} & set(face.types) or "Room" in face.subtypes) for face in faces):
        return "split"
    transforms = re.search("変身|日暮|降霊|作製", front.text or "") or "battle" in front.types
    return "modal_dfc" if back.mana_cost or ("land" in back.types and not transforms) else "transform"


def _iso_date(written: str, notes: list[Note]) -> str | None:
    """Year first, as Japanese and ISO write it."""
    if _is_blank(written):
        return None
    if parts := re.match(r"(\d{4})[-/.年](\d\d?)[-/.月](\d\d?)(?!\d)", _compact(written.split()[0])):
        try:
            return date(*map(int, parts.groups())).isoformat()
        except ValueError:
            pass
    notes.append(Note("unreadable-date", f"the release date {written} does not have the year first, as 2016-09-30 has"))
    return None


def make_card(
    faces: Sequence[Fields],
    *,
    layout: str = "",
    set_code: str = "",
    number: str = "",
    released_at: str = "",
    first_released_at: str = "",
) -> Card:
    if len(faces) > MAX_FACES:
        raise RecordError(f"the card has more than the limit of {MAX_FACES} faces")
    printing = layout + set_code + number + released_at
    if len(printing) > MAX_FIELD_CHARS or _UNDECODED.search(printing):
        raise RecordError("the layout, set, number or date is too long, or is not in the file's encoding")
    notes: list[Note] = []
    released = _iso_date(released_at, notes)
    made = tuple(_face(face, [*notes, *face.notes]) for face in faces)
    is_token = read_type_line(faces[0].type_line or faces[0].printed_type_line).is_token
    return Card(
        faces=made,
        layout="token" if is_token and layout in ("", "normal") else layout or _layout(made),
        set=None if _is_blank(set_code) else set_code.strip().lower(),
        collector_number=None if _is_blank(number) else number.strip(),
        released_at=released,
        first_released_at=_iso_date(first_released_at[:MAX_FIELD_CHARS], []),
        ids=tuple(face.ids for face in faces) if any(face.ids != Ids() for face in faces) else (),
    )
