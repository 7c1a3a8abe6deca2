"""Scryfall's card object: one printing in one language."""

from typing import Any

from msgspec import Struct

from takusen.cards.fields import Fields, make_card
from takusen.cards.json_fields import Numeral, checked, numeral
from takusen.cards.names import name_of_face
from takusen.cards.problems import Item, RecordError, Skipped

JAPANESE_LABELS = frozenset({"ja", "jp", "ja-jp", "ja_jp", "japanese", "日本語"})


class _Face(Struct):
    name: str | None = None
    printed_name: str | None = None
    printed_text: str | None = None
    mana_cost: str | None = None
    color_indicator: list[str] | None = None
    type_line: str | None = None
    printed_type_line: str | None = None
    power: Numeral = None
    toughness: Numeral = None
    loyalty: Numeral = None
    defense: Numeral = None
    oracle_text: str | None = None
    original_text: str | None = None


class _Card(_Face):
    object: str | None = None
    lang: str | None = None
    layout: str | None = None
    set: str | None = None
    collector_number: Numeral = None
    released_at: str | None = None
    card_faces: list[_Face] | None = None


KEYS = frozenset(_Card.__struct_fields__)


def _fields(face: _Face, printed_name: str) -> Fields:
    return Fields(
        name=face.name or "",
        printed_name=printed_name,
        text=face.printed_text or "",
        mana_cost=face.mana_cost or "",
        color_indicator=" ".join(face.color_indicator or ()),
        type_line=face.type_line or "",
        printed_type_line=face.printed_type_line or "",
        power=numeral(face.power),
        toughness=numeral(face.toughness),
        loyalty=numeral(face.loyalty),
        defense=numeral(face.defense),
        oracle_text=face.oracle_text,
        original_text=face.original_text,
    )


def read_card(record: dict[str, Any], english: bool) -> Item:
    card = checked(record, _Card)
    if card.object and "card" not in card.object.lower():
        raise RecordError(f"this is a Scryfall {card.object} object, not a card")
    if card.lang and card.lang.strip().lower() not in JAPANESE_LABELS:
        if not english:
            return Skipped("other_language", card.lang)
        card.lang = None
        for face in (card, *(card.card_faces or ())):
            face.printed_name = face.printed_text = face.printed_type_line = None
    faces = card.card_faces or [card]
    # A card that is printed in Japanese under no Japanese name goes by its English one.
    names = [face.printed_name or card.printed_name or (face.name if card.lang else "") or "" for face in faces]
    return make_card(
        [_fields(face, name_of_face(names[index], index, len(faces))) for index, face in enumerate(faces)],
        layout=card.layout or "",
        set_code=card.set or "",
        number=numeral(card.collector_number),
        released_at=card.released_at or "",
    )
