"""The square brackets of a spell with cleave (CR 702.148a)."""

import re
from difflib import SequenceMatcher

_PIECE = re.compile(r"\s*(?:[^\s.,]+|[.,])")


def bracketed(whole: str, cleaved: str) -> str:
    """`whole` with brackets round the words that `cleaved` lacks. Words that only `cleaved` has follow a bar."""
    pieces, kept = _PIECE.findall(whole), _PIECE.findall(cleaved)
    matcher = SequenceMatcher(None, [*map(_key, pieces)], [*map(_key, kept)], autojunk=False)
    text = ""
    for change, start, end, other_start, other_end in matcher.get_opcodes():
        own, other = "".join(pieces[start:end]), "".join(kept[other_start:other_end]).strip()
        space = own[: len(own) - len(own.lstrip())]
        text += own if change == "equal" else f"{space}[{own.lstrip()}{f' | {other}' if other else ''}]"
    return text


def _key(piece: str) -> str:
    """An article may change with the word after it."""
    word = piece.strip().lower()
    return "a" if word == "an" else word
