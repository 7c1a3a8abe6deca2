"""Forge's translation file, `cardnames-ja-JP.txt`: `English name|Japanese name|type|text` a line."""

import re
from collections.abc import Iterator

from takusen.cards.card import Card
from takusen.cards.fields import Fields, make_card
from takusen.cards.names import JAPANESE, KANA
from takusen.cards.problems import Item, RecordError, Skipped, attempt
from takusen.cards.type_line import read_type_line

# The file is made from WHISPER's export, whose line for the corner stays at the end of the text.
_CORNER = re.compile(r"(?:\A|\n)\s*(?:(?:初期)?忠誠度|守備値)\s*[：:]\s*(\S*)\Z")


def is_translations(head: str) -> bool:
    lines = [line for line in head.split("\n", 50)[:50] if line.strip()]
    return any(lines) and 2 * sum(line.count("|") >= 3 for line in lines) >= len(lines)


def _card(line: str) -> Item:
    parts = [part.strip() for part in line.split("|", 3)]
    if len(parts) < 4:
        raise RecordError("the line is not English name|Japanese name|type|text")
    # A spreadsheet adds empty fields, and quotation marks round each field or the whole line.
    parts[3] = parts[3].rstrip("| ")
    if line.startswith('"') and parts[3].endswith('"'):
        parts = [part.removeprefix('"').removesuffix('"').replace('""', '"') for part in parts]
    name, printed_name, type_line, text = parts
    if type_line and not (KANA.search(line) or read_type_line(type_line).types):
        return Skipped("other_language", "unnamed")
    # A bar would end the field, so the file has VERT for the one in a table of die results.
    text = text.replace("\\n", "\n").replace("VERT", "|").strip()
    corner = _CORNER.search(text)
    fields = Fields(
        name=name,
        printed_name=printed_name if JAPANESE.search(line) else "",
        printed_type_line=type_line,
        text=text[: corner.start()] if corner else text,
        loyalty=corner[1] if corner else "",
    )
    return make_card([fields])


def read(text: str) -> Iterator[Item]:
    earlier: dict[str, int] = {}
    for number, line in enumerate(text.split("\n"), 1):
        if line.strip().strip("|"):
            yield (item := attempt(f"line {number}", _card, line))
            if isinstance(item, Card):
                if item.name in earlier:
                    reason = f"{item.name} is on line {earlier[item.name]} too, and Forge uses only the later line"
                    yield Skipped("notice", reason, f"line {number}")
                earlier[item.name] = number
