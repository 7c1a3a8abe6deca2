"""Scryfall's card object: one printing in one language."""

from typing import Any

from msgspec import Struct

from takusen.cards.card import Ids
from takusen.cards.fields import Fields, make_card
from takusen.cards.json_fields import Numeral, checked, numeral
from takusen.cards.lost_text import text_elsewhere
from takusen.cards.names import JAPANESE_LABELS, name_of_face
from takusen.cards.problems import Item, RecordError, Skipped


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
    colors: list[str] | None = None
    layout: str | None = None
    oracle_id: str | None = None


class _Card(_Face):
    object: str | None = None
    id: Numeral = None
    multiverse_ids: list[Numeral] | None = None
    lang: str | None = None
    set: str | None = None
    collector_number: Numeral = None
    released_at: str | None = None
    first_released_at: str | None = None
    card_faces: list[_Face] | None = None


KEYS = frozenset(_Card.__struct_fields__)


def _fields(card: _Card, index: int) -> Fields:
    faces = card.card_faces or [card]
    face = faces[index]
    # A card that is printed in Japanese under no Japanese name goes by its English one.
    names = face.printed_name or card.printed_name or (face.name if card.lang else "") or ""
    # The halves of a split card have their own colours, and those of a flip card the same (CR 710.1c).
    colors = card.colors if face.colors is None and card.layout == "flip" else face.colors
    numbers = card.multiverse_ids or [None]
    return Fields(
        name=face.name or "",
        printed_name=name_of_face(names, index, len(faces)),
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
        colors=None if colors is None else " ".join(colors),
        ids=Ids.of(
            numbers[min(index, len(numbers) - 1)], id=numeral(card.id), oracle_id=face.oracle_id or card.oracle_id
        ),
    )


def _lost(record: dict[str, Any], index: int) -> str:
    """Why a face without `printed_text` may have Japanese text all the same."""
    faces = record.get("card_faces")
    others = {key: value for key, value in record.items() if key != "card_faces"} | (faces[index] if faces else {})
    others = {key: value for key, value in others.items() if key not in ("printed_type_line", "type_line")}
    return text_elsewhere(others, f"it belongs under {'the face’s ' if faces else ''}printed_text")


def _layout(card: _Card) -> str:
    """Scryfall lists the two parts of an adventurer card that is also reversible, and not its two sides."""
    names = {face.name for face in card.card_faces or ()}
    inner = card.card_faces[0].layout if card.card_faces and len(names) > 1 else None
    return (inner if card.layout == "reversible_card" and inner != "normal" else None) or card.layout or ""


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
    faces = [_fields(card, index) for index in range(len(card.card_faces or [card]))]
    for index, fields in enumerate(faces):
        fields.lost = "" if fields.text.strip() or english else _lost(record, index)
    return make_card(
        faces,
        layout=_layout(card),
        set_code=card.set or "",
        number=numeral(card.collector_number),
        released_at=card.released_at or "",
        first_released_at=card.first_released_at or "",
    )
