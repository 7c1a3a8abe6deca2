"""A line of card text with carets under a place in it."""

from collections.abc import Callable, Iterator

from rich.cells import cell_len

from takusen.abilities import Span

_MOST_CONTEXT = 60


def excerpt(text: str, place: Span, width: int, shown: Callable[[str], str] = str) -> Iterator[str]:
    """The lines of `text` that `place` touches, each over its carets. `shown` spells one character for the terminal.

    The lines are broken at `width` columns here, since a terminal's own wrapping would part them from their carets.
    """
    end = max(place.end, place.start + 1)
    first = max(text.rfind("\n", 0, place.start) + 1, place.start - _MOST_CONTEXT)
    last = min(found if (found := text.find("\n", end - 1)) >= 0 else len(text), end + _MOST_CONTEXT)
    words, marks = ("... ", "    ") if first and text[first - 1] != "\n" else ("", "")
    for index in range(first, last):
        character = "" if text[index] in "\r\n" else shown(text[index])
        if text[index] == "\n" or len(marks) + cell_len(character) > width:
            yield from filter(None, (words, marks.rstrip()))
            words = marks = ""
        words += character
        marks += ("^" if place.start <= index < end else " ") * cell_len(character)
    yield from filter(None, (words, (marks + "^" * (place.start >= last)).rstrip()))
