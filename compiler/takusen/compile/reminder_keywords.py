"""A keyword that the lexicon lacks, read through the reminder text that defines it (CR 207.2a)."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache

from takusen import abilities as a
from takusen import lexicon
from takusen.cards.card import Face
from takusen.text.lines import keyword_run
from takusen.text.mapped import MappedText

REMINDED = "※"
"""It ends the label that such a keyword becomes, before the abilities of its reminder."""
_Compile = Callable[[Face], a.CompiledFace]
_Edit = tuple[int, int, str]
_LINE = re.compile(
    r"(?m)^(?P<others>(?:[^。、(\n]++、)*+) *(?P<word>[ぁ-ゖァ-ヶー一-龥々・]{1,16}!?) ?(?P<number>\d{1,3}|X)?[ ―-]*"
    r"(?P<cost>(?:\{[^{}\n]{1,5}\}){0,6}) ?\((?P<reminder>.*。)\) *$"
)


@lru_cache(maxsize=2_000)
def _is_unknown(word: str, compile_: _Compile) -> bool:
    """島渡り ends in a keyword, and an old printing may have an instruction without its full stop."""
    known = tuple(keyword.removesuffix("!") for group in lexicon.table("keywords").values() for keyword in group)
    return not word.removesuffix("!").endswith(known) and compile_(Face(text=word)).status == "partial"


def _edits(line: re.Match[str], face: Face, compile_: _Compile) -> Iterator[_Edit]:
    """None unless the reminder has the keyword's arguments, and all of it is abilities of this object."""
    reminder, start, others = line["reminder"], line.start("reminder"), line["others"]
    numbers = re.findall(r"\d+|X", reminder)
    if line["cost"] not in reminder or line["number"] not in (None, *numbers):
        return
    if others and not keyword_run().fullmatch(others[:-1]):
        return
    # A reminder calls its own activation by the keyword: 装備はソーサリーとしてのみ行う。
    own = re.compile(f"(?<=。){line['word']}(?=は[^。]*(?:のみ|しか))")
    read = MappedText(reminder).sub(own, "起動")
    compiled = compile_(Face(text=read.text, types=face.types, subtypes=face.subtypes, mana_cost=face.mana_cost))
    printed = [one for one in compiled.abilities if isinstance(one, a.Printed) and not isinstance(one, a.Spell)]
    if compiled.diagnostics or not printed or len(printed) < len(compiled.abilities):
        return
    yield from [(line.end("others") - 1, line.end("others"), "\n")] if others else []
    yield start - 1, start, f"{REMINDED}―"
    breaks = {start + read.source(one.span.start, one.span.end)[0] for one in printed if one.span} - {start}
    yield from ((place, place, "\n") for place in breaks)
    yield from ((start + found.start(), start + found.end(), "起動") for found in own.finditer(reminder))
    yield line.end("reminder"), line.end("reminder") + 1, ""


def through_reminders(text: MappedText, face: Face, compile_: _Compile) -> MappedText:
    """`text` still has its reminders. 灰化2(…。) becomes 灰化2※―…。"""
    lines = (line for line in _LINE.finditer(text.text) if _is_unknown(line["word"], compile_))
    return text.edited(sorted(edit for line in lines for edit in _edits(line, face, compile_)))


def reminded(label: str, start: int) -> tuple[str, a.Span]:
    """The diagnostic for such a label, and its place."""
    word = re.split(r"[\dX{―※]", label)[0]
    message = f"「{word}」 is not a known keyword, so its reminder text is read in its place"
    entry = lexicon.entry_for(word, "keyword", "keywords", lexicon.DEFINED)
    return message + entry, a.Span(start, start + len(word))
