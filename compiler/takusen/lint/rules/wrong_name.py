import re
from collections.abc import Iterator
from difflib import SequenceMatcher

from takusen.abilities import Span
from takusen.lint.finding import Fix, Slip, Words
from takusen.lint.pair import Pair
from takusen.lint.rule import Example, rule

_SHORTEST, _NEARLY = 4, 0.75
_BEFORE = re.compile(r"(?m)^|(?<=[。、：「（ はがをにとのびらき])")
_AFTER = re.compile(r"[はがをにのでとかや]")
_OTHER_CARD = re.compile(r"[^。]{0,20}?(?:》|』|」?という|と言う|合体)")
_MISSPELT = Words(
    "The text has 「{written}」, but the card's name is 「{name}」.",
    "本文の「{written}」が、カード名「{name}」と一致しません。",
)
_SLIPPED = Words(
    "The name 「{name}」 has slipped into the rules text.", "カード名「{name}」がルール・テキストに混入しています。"
)


@rule(
    "warning",
    kind="name",
    cr="201.5",
    consequence=Words(
        "Only its exact name makes a card refer to itself, and a name alone is no ability.",
        "カードが自身を指すのは正確なカード名だけです。また、カード名だけの行は能力ではありません。",
    ),
    example=Example("灰の晩人が死亡したとき、カード１枚を引く。", None, "灰の番人が死亡したとき、カード１枚を引く。"),
    needs_english=False,
)
def wrong_name(pair: Pair) -> Iterator[Slip]:
    """A name in the text that is nearly the card's own, or the name of one of its faces on a line of the text box.

    The example is from a card called 灰の番人. A legend's short name, and the name of another card, are left alone.
    """
    for span in (passage.whole.span for passage in pair.japanese):
        if any(span.start <= note.span.start <= span.end for note in pair.unsupported):
            yield from list(_slipped(pair, span)) or _misspelt(pair, span)


def _slipped(pair: Pair, line: Span) -> Iterator[Slip]:
    text = pair.reading.text
    for name in dict.fromkeys(face.printed_name for face in pair.reading.card.faces):
        if name and pair.ours(line).strip() == name:
            start, end = line.start, line.end
            removed = Span(start, end + 1) if end < len(text) else Span(max(start - 1, 0), end)
            yield Slip(_SLIPPED.filled(name=name), line, fix=Fix(removed, ""))


def _misspelt(pair: Pair, paragraph: Span) -> Iterator[Slip]:
    """The likest run of words between a boundary and a particle."""
    text, name = pair.reading.text, pair.reading.face.printed_name
    if len(name) < _SHORTEST:
        return
    starts = [found.start() for found in _BEFORE.finditer(text, paragraph.start, paragraph.end)]
    runs = (
        Span(start, end)
        for start in starts
        for end in range(start + max(len(name) - 3, _SHORTEST - 1), min(start + len(name) + 4, paragraph.end))
        if _AFTER.match(text, end) and name not in text[start:end] and not _OTHER_CARD.match(text, end)
    )
    own = set(name)
    near = [run for run in runs if len(own.intersection(pair.ours(run))) >= len(own) * _NEARLY - 1]
    likeness = {run: SequenceMatcher(None, name, pair.ours(run)).ratio() for run in near}
    best = max(likeness, key=likeness.__getitem__, default=None)
    is_part = best is not None and name in text[max(best.end - len(name) - 3, 0) : best.start + len(name) + 3]
    if best is not None and likeness[best] >= _NEARLY and not is_part and pair.ours(best) not in name:
        yield Slip(_MISSPELT.filled(written=pair.ours(best), name=name), best, fix=Fix(best, name))
