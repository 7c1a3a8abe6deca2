"""MTGJSON v5's card object: one face of an English printing, with its translations inside."""

from collections.abc import Hashable
from typing import Any

from msgspec import Struct, structs

from takusen.cards import scryfall
from takusen.cards.card import Ids, Note
from takusen.cards.fields import Fields, make_card
from takusen.cards.json_fields import Numeral, checked, numeral
from takusen.cards.lost_text import text_elsewhere
from takusen.cards.names import JAPANESE, JAPANESE_LABELS, name_of_face
from takusen.cards.problems import Item, Skipped

CARD_LISTS = frozenset({"cards", "tokens", "commander", "mainBoard", "sideBoard", "planes", "schemes"})
"""The keys of a set and of a deck that hold cards."""

# MTGJSON tells apart what Scryfall does not.
_LAYOUTS = {"aftermath": "split"}


class _Identifiers(Struct, rename="camel"):
    multiverse_id: Numeral = None
    scryfall_id: str | None = None
    scryfall_oracle_id: str | None = None


class _Translation(Struct, rename="camel"):
    language: str | None = None
    name: str | None = None
    face_name: str | None = None
    text: str | None = None
    type: str | None = None
    identifiers: _Identifiers | None = None
    multiverse_id: Numeral = None


class _Face(_Translation, rename="camel"):
    uuid: str | None = None
    side: str | None = None
    other_face_ids: list[str] | None = None
    colors: list[str] | None = None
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
_OWN_KEYS = KEYS - scryfall.KEYS - {"uuid"}
_SCRYFALL_KEYS = scryfall.KEYS - KEYS - {"id"}


def is_card(record: dict[str, Any]) -> bool:
    """Whether an object is MTGJSON's rather than Scryfall's."""
    return "foreignData" in record or (_SCRYFALL_KEYS.isdisjoint(record) and not _OWN_KEYS.isdisjoint(record))


def faces_of_card(record: dict[str, Any]) -> int:
    """How many objects its card has. The three of a meld are three cards."""
    if not record.get("side") or record.get("layout") == "meld":
        return 1
    others = record.get("otherFaceIds")
    return 1 + (len(others) if others and isinstance(others, list) else max(1, str(record.get("name")).count(" // ")))


def card_key(record: dict[str, Any]) -> Hashable:
    """What the faces of one card have in common."""
    if record.get("uuid") and isinstance(others := record.get("otherFaceIds"), list) and others:
        return frozenset(map(str, (record["uuid"], *others)))
    return tuple(str(record.get(key)) for key in ("name", "setCode", "number", "language"))


def _is_japanese(language: object) -> bool:
    return str(language).strip().lower() in JAPANESE_LABELS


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
        name = face.printed_name or face.name
        entries.append(_Translation(None, name, face.face_printed_name, text, face.printed_type, face.identifiers))
    # Some cards have an entry for each face under every face; the fullest one that is this face's wins.
    side = ord((face.side or "a")[0]) - ord("a")
    own = [entry for entry in entries if (entry.name or "").split(" // ")[side : side + 1] == [entry.face_name]]
    return max(own or entries, key=lambda entry: bool(entry.text), default=None)


def _ids(face: _Face, japanese: _Translation) -> Ids:
    """The card's own identifiers are the English printing's."""
    own, printing = face.identifiers or _Identifiers(), japanese.identifiers or _Identifiers()
    number = printing.multiverse_id or japanese.multiverse_id
    return Ids.of(number, uuid=face.uuid, id=printing.scryfall_id, oracle_id=own.scryfall_oracle_id)


def _lost(record: dict[str, Any]) -> str:
    others = {key: value for key, value in record.items() if key not in ("type", "printedType", "keywords")}
    return text_elsewhere(others, "it belongs under text in the Japanese entry of foreignData")


def _fields(face: _Face, record: dict[str, Any]) -> Fields:
    japanese = _japanese(face) or _Translation()
    # Where one card has two costs, MTGJSON may give each half the colours of the whole.
    colors = None if face.layout in ("split", "aftermath", "adventure", "prepare") else face.colors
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
        colors=None if colors is None else " ".join(colors),
        ids=_ids(face, japanese),
        lost="" if japanese.text or face.text else _lost(record),
    )


def read_card(records: list[dict[str, Any]], english: bool) -> Item:
    faces = [checked(record, _Face) for record in records]
    front = faces[0]
    if front.language not in (None, "English") and not (english or _japanese(front)):
        return Skipped("other_language", str(front.language))
    made = [_fields(face, record) for face, record in zip(faces, records, strict=True)]
    if len(records) < faces_of_card(records[0]):
        for fields in made:
            fields.notes = (Note("missing-face", f"the file lacks another face of {front.name}"),)
    return make_card(
        made,
        layout=_LAYOUTS.get(front.layout or "", front.layout or ""),
        set_code=front.set_code or "",
        number=numeral(front.number),
        released_at=front.original_release_date or front.release_date or "",
    )
