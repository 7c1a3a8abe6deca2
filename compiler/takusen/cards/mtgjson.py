"""MTGJSON v5's card object: one face of an English printing, with its translations inside."""

from typing import Any

from msgspec import Struct, structs

from takusen.cards import scryfall
from takusen.cards.fields import Fields, make_card
from takusen.cards.json_fields import Numeral, checked, numeral
from takusen.cards.names import JAPANESE, name_of_face
from takusen.cards.problems import Item, Skipped

CARD_LISTS = frozenset({"cards", "tokens", "commander", "mainBoard", "sideBoard", "planes", "schemes"})
"""The keys of a set and of a deck that hold cards."""

# MTGJSON tells apart what Scryfall does not.
_LAYOUTS = {"aftermath": "split"}


class _Translation(Struct, rename="camel"):
    language: str | None = None
    name: str | None = None
    face_name: str | None = None
    text: str | None = None
    type: str | None = None


class _Face(_Translation, rename="camel"):
    side: str | None = None
    layout: str | None = None
    mana_cost: str | None = None
    color_indicator: list[str] | None = None
    power: Numeral = None
    toughness: Numeral = None
    loyalty: Numeral = None
    defense: Numeral = None
    original_text: str | None = None
    foreign_data: list[_Translation] | None = None
    printed_name: str | None = None
    face_printed_name: str | None = None
    printed_text: str | None = None
    printed_type: str | None = None
    set_code: str | None = None
    number: Numeral = None
    release_date: str | None = None
    original_release_date: str | None = None


KEYS = frozenset(field.encode_name for field in structs.fields(_Face))
_OWN_KEYS = KEYS - scryfall.KEYS
_SCRYFALL_KEYS = scryfall.KEYS - KEYS


def is_card(record: dict[str, Any]) -> bool:
    """Whether an object is MTGJSON's rather than Scryfall's."""
    return "foreignData" in record or (_SCRYFALL_KEYS.isdisjoint(record) and not _OWN_KEYS.isdisjoint(record))


def is_next_face(before: dict[str, Any], record: dict[str, Any]) -> bool:
    same = all(before.get(key) == record.get(key) for key in ("name", "setCode", "number"))
    return same and "side" in before and str(before["side"]) < str(record.get("side", ""))


def _is_japanese(language: object) -> bool:
    return str(language).strip().lower() in scryfall.JAPANESE_LABELS


def only_japanese(translations: Any) -> Any:
    """`foreignData` without the ten other languages, which make most of a file's size."""
    if not isinstance(translations, list):
        return translations
    return [entry for entry in translations if not isinstance(entry, dict) or _is_japanese(entry.get("language"))]


def _japanese(face: _Face) -> _Translation | None:
    entries = [entry for entry in face.foreign_data or () if _is_japanese(entry.language)]
    if _is_japanese(face.language) or JAPANESE.search(face.text or ""):
        # A printing that exists only in Japanese has it in its own fields.
        texts = (face.printed_text, face.original_text, face.text)
        text = next((text for text in texts if JAPANESE.search(text or "")), None)
        entries.append(
            _Translation(None, face.printed_name or face.name, face.face_printed_name, text, face.printed_type)
        )
    # Some cards have an entry for each face under every face; the fullest one that is this face's wins.
    side = ord((face.side or "a")[0]) - ord("a")
    own = [entry for entry in entries if (entry.name or "").split(" // ")[side : side + 1] == [entry.face_name]]
    return max(own or entries, key=lambda entry: bool(entry.text), default=None)


def _fields(face: _Face) -> Fields:
    japanese = _japanese(face) or _Translation()
    name = face.name or ""
    side, sides = max(0, ord((face.side or "a")[0]) - ord("a")), name.count(" // ") + 1
    return Fields(
        name=face.face_name or name_of_face(name, side, sides),
        printed_name=japanese.face_name or name_of_face(japanese.name or "", side, sides),
        text=japanese.text or "",
        mana_cost=face.mana_cost or "",
        color_indicator=" ".join(face.color_indicator or ()),
        type_line=face.type or "",
        printed_type_line=japanese.type or "",
        power=numeral(face.power),
        toughness=numeral(face.toughness),
        loyalty=numeral(face.loyalty),
        defense=numeral(face.defense),
        oracle_text=None if JAPANESE.search(face.text or "") else face.text or "",
        original_text=None if JAPANESE.search(face.original_text or "") else face.original_text,
    )


def read_card(records: list[dict[str, Any]], english: bool) -> Item:
    faces = [checked(record, _Face) for record in records]
    front = faces[0]
    if front.language not in (None, "English") and not (english or _japanese(front)):
        return Skipped("other_language", str(front.language))
    return make_card(
        [_fields(face) for face in faces],
        layout=_LAYOUTS.get(front.layout or "", front.layout or ""),
        set_code=front.set_code or "",
        number=numeral(front.number),
        released_at=front.original_release_date or front.release_date or "",
    )
