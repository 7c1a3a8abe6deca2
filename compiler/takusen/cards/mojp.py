"""The card list of Magic Online in Japanese (mojp): `<card name="…" ja="…" type="…" pt="…">text</card>`."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element, ParseError, fromstring

from takusen.cards.fields import Fields, make_card
from takusen.cards.lost_text import text_elsewhere
from takusen.cards.problems import CardFileError, Item, RecordError, attempt


def _card(element: Element) -> Item:
    attributes = {key.lower(): value for key, value in element.items()}
    if len(element) or attributes.keys().isdisjoint({"name", "ja"}):
        raise RecordError("this is not mojp's <card>, which has the attributes name and ja and holds only text")
    fields = Fields(
        name=attributes.get("name", ""),
        # A card that was never printed in Japanese calls itself by its English name.
        printed_name=attributes.get("ja") or attributes.get("name", ""),
        printed_type_line=attributes.get("type", ""),
        pt=attributes.get("pt", ""),
        text="\n".join(line.strip() for line in (element.text or "").strip().split("\n")),
    )
    if not fields.text:
        others = {key: value for key, value in attributes.items() if key not in ("ja", "type")}
        fields.lost = text_elsewhere(others, "it belongs between <card> and </card>")
    return make_card([fields])


def read(text: str) -> Iterator[Item]:
    """Each face is a card of its own: the list is in order of name, and does not say which face is the front."""
    if "<!DOCTYPE" in text:
        raise CardFileError("the XML has a DOCTYPE, which is refused because entities are never expanded")
    try:
        root = fromstring(text.lstrip())
    except ParseError as error:
        raise CardFileError(f"the XML is broken or cut short: {error}") from None
    for number, element in enumerate(root.iterfind(".//{*}card"), 1):
        yield attempt(f"card {number}", _card, element)
