"""Forge's translation file, `cardnames-ja-JP.txt`: `English name|Japanese name|type|text` a line."""

import re
from collections.abc import Iterator

from takusen.cards.fields import Fields, make_card
from takusen.cards.names import JAPANESE
from takusen.cards.problems import Item, RecordError, Skipped, attempt
from takusen.cards.type_line import read_type_line

_KANA = re.compile("[ぁ-ゖァ-ヺ]")


def is_translations(head: str) -> bool:
    lines = [line for line in head.split("\n", 50)[:50] if line.strip()]
    return any(lines) and 2 * sum(line.count("|") >= 3 for line in lines) >= len(lines)


def _card(line: str) -> Item:
    parts = [part.strip() for part in line.split("|", 3)]
    if len(parts) < 4:
        raise RecordError("the line is not English name|Japanese name|type|text")
    name, printed_name, type_line, text = parts
    if type_line and not (_KANA.search(line) or read_type_line(type_line).types):
        return Skipped("other_language", "unnamed")
    fields = Fields(
        name=name,
        printed_name=printed_name if JAPANESE.search(line) else "",
        printed_type_line=type_line,
        text=text.replace("\\n", "\n"),
    )
    return make_card([fields])


def read(text: str) -> Iterator[Item]:
    for number, line in enumerate(text.split("\n"), 1):
        if line.strip():
            yield attempt(f"line {number}", _card, line)
