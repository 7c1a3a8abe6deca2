"""The lexer of skeleton.lark: the marks that give a paragraph its shape, and the runs of words between them."""

import re
from collections.abc import Iterator

from msgspec import Struct

from takusen.span import Span
from takusen.syntax.tokens import begins_word
from takusen.text.lines import keyword_run


class Mark(Struct, frozen=True, gc=False):
    terminal: str
    start: int
    end: int


_LABEL = r"[^。：「」―\n]{1,40}―"
_OPENERS = re.compile(
    r"(?P<BULLET>•|\+(?=\{)|(?=\{PAW\}))|(?P<STATION>\d+\+\|)|(?P<ROW>\d+(?:[-―〜]\d+|\+|以上|以下)?[|―])"
    r"|(?P<CHAPTERS>[IV]+(?:[,、][IV]+)*―)|(?P<LEVEL>(?:Lv|レベル)\d+(?:[-―]\d+|\+)：?$)"
)
_LABELS = re.compile(f"(?:{_LABEL})+")
_CLASS_LEVEL = re.compile(r"レベル\d+。?$")
_WHO = r"(?:(?P<who>[^、。「」を{]{1,20}?)[がも])?"
CONNECTIVE = re.compile(
    rf"(?:その後、?|もし)?{_WHO}(?P<verb>そうした|そうしなかった|そうしない|そうできな(?:い|かった)|そうでな(?:い|かった|ければ)|(?<![^。がも])支払(?:った|われた|われ?なかった)"
    r"|(?<![^。がも：、「])できな(?:い|かった))(?P<joint>ならば?|場合には?|場合は?|とき|時|(?<=ければ))、?"
)
_MARKS = re.compile(
    r"(?=[「《(」》)。：場とた開終時対])"
    r"(?:(?P<OPEN>[「《(])|(?P<CLOSE>[」》)])|(?P<PERIOD>。)|(?P<COLON>：)|(?P<IF>場合、)"
    r"|(?P<WHEN>(?:とき|たびに?|(?:開始|終了)時に|(?<=[たる])時)、(?!および|または|あるいは|かつ))"
    r"|(?P<TARGET>対象と(?:する(?=。|$)|し、|して(?=、?[\dX]+[個点]分)、?|して選(?:ぶ(?=。)|び、))))"
)
_QUOTE_MARK = re.compile("[「」]|《[^《》]*》")
_LIMIT = re.compile(r"[^。「]*(?:のみ(?:起動|プレイ)できる|のみ唱えられる)。")


def is_option(line: str, *, after_roll: bool) -> bool:
    """Whether a line is a mode or a table row, and so part of the paragraph above."""
    opener = _OPENERS.match(line)
    kind = opener and opener.lastgroup
    return kind == "BULLET" or (after_roll and kind in ("ROW", "STATION"))


def is_keyword_label(label: str) -> bool:
    """護法 ― and 待機3 ― go on with a cost, so the dash is not a label's."""
    return bool(
        keyword_run().fullmatch(label + "{0}") or re.fullmatch(r"(待機|補強|覚醒|兆候)[\dX]+|接合|.+\}|連繋.+", label)
    )


def quotations(text: str, span: Span) -> list[Span]:
    """The outermost pairs of quotation marks in `text[span]`, with what they hold."""
    found = []
    depth = opened = 0
    for mark in _QUOTE_MARK.finditer(text, span.start, span.end):
        depth += {"「": 1, "」": -1}.get(mark[0], 0)
        if mark[0] == "「" and depth == 1:
            opened = mark.start()
        elif mark[0] == "」" and depth == 0:
            found.append(Span(opened, mark.end()))
    return found


def marks(text: str, start: int, end: int) -> Iterator[Mark]:
    """The marks of `text[start:end]`, which is one paragraph."""
    first = start
    while start < end:
        stop = text.find("\n", start, end)
        stop = end if stop < 0 else stop
        if start > first:
            yield Mark("_NEWLINE", start - 1, start)
        yield from _line(text, start, stop, option=start > first)
        start = stop + 1


def _line(text: str, start: int, end: int, *, option: bool) -> Iterator[Mark]:
    if opener := _OPENERS.match(text, start, end):
        terminal = str(opener.lastgroup)
        yield Mark("ROW" if option and terminal == "STATION" else terminal, start, opener.end())
        start = opener.end()
    if labels := _LABELS.match(text, start, end):
        words = labels[0].split("―")[:-1]
        while words and not option and is_keyword_label(words[-1]):
            words.pop()
        if words:
            stop = start + len("―".join(words)) + 1
            yield Mark("LABEL", start, stop)
            start = stop
    yield from _sentences(text, start, end)


def _sentences(text: str, start: int, end: int) -> Iterator[Mark]:
    depth = 0
    last = ""
    for found in (None, *_MARKS.finditer(text, start, end)):
        if found:
            terminal = str(found.lastgroup)
            if terminal in ("OPEN", "CLOSE"):
                depth = depth + 1 if terminal == "OPEN" else max(depth - 1, 0)
                continue
            if depth or found.start() < start or not begins_word(text, found.start()):
                continue
            if terminal == "IF" and (
                last not in ("WHEN", "REFLEXIVE") or "、代わりに" in text[start : found.end() + 4]
            ):
                continue
            if (terminal == "WHEN" and _LIMIT.match(text, start, end)) or (terminal == "COLON" and last):
                continue
            if found.start() > start:
                yield Mark("IF_WORDS" if terminal == "IF" else "WORDS", start, found.start())
            yield Mark(terminal, *found.span())
            start, last = found.end(), terminal
            if terminal == "COLON" and _CLASS_LEVEL.match(text, start, end):
                yield Mark("CLASS_LEVEL", start, end)
                return
        if last == "PERIOD" and (connective := CONNECTIVE.match(text, start, end)):
            last = "REFLEXIVE" if connective["joint"] in ("とき", "時") else "BRANCH"
            yield Mark(last, start, connective.end())
            start = connective.end()
    if start < end:
        yield Mark("WORDS", start, end)
