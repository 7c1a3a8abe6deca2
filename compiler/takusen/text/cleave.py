"""The words in square brackets that cleave removes (CR 702.148a)."""

import re

from takusen.text.mapped import MappedText

_KEYWORD = re.compile(r"^切除\{", re.MULTILINE)
_BRACKETED = re.compile(r"[〔\[][^〔〕\[\]\n]+[〕\]]")


def has_cleave(text: str) -> bool:
    return "切除" in text and bool(_KEYWORD.search(text) and _BRACKETED.search(text))


def without_brackets(text: MappedText, *, cleaved: bool) -> MappedText:
    """Without the marks; if it is `cleaved`, without the words between them too. A mark that has no pair stays."""
    if not has_cleave(text.text):
        return text
    if cleaved:
        return text.sub(_BRACKETED, "")
    pairs = (found.span() for found in _BRACKETED.finditer(text.text))
    return text.edited([(mark, mark + 1, "") for start, end in pairs for mark in (start, end - 1)])
