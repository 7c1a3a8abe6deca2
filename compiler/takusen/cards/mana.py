"""Mana costs (CR 202), other symbols (CR 107) and colours (CR 105) in every source's spelling."""

import re
import unicodedata
from functools import lru_cache

_COLORS = {"W": "white", "U": "blue", "B": "black", "R": "red", "G": "green"}
_LETTERS = str.maketrans("白青黒赤緑◇氷Φ", "WUBRGCSP")
_MANA = re.compile(r"\d{1,7}|[XYZSC]|(?:[2C]/)?[WUBRG]|[WUBRG]/[WUBRG]|[WUBRGC](?:/[WUBRG])?/P|H[WUBRG]")
_OTHER = frozenset({"T", "Q", "E", "TK", "P", "PAW"})
# CR 107.4: each hybrid symbol has one order.
_PAIRS = ("WU", "WB", "UB", "UR", "BR", "BG", "RG", "RW", "GW", "GU", *(a + b for a in "2C" for b in _COLORS))
_IN_ORDER = {frozenset(pair): "/".join(pair) for pair in _PAIRS}
_BRACKETED = re.compile(r"\{([^{}]+)\}|\(([^()]+)\)|\[([^\[\]]+)\]|(\d+|.)")
# Gatherer writes a whole cost in one pair of braces, each hybrid symbol in round brackets: {2(u/r)(u/r)}, {1W}.
_IN_A_RUN = re.compile(r"\(([^()]+)\)|(\d+|.)")
# Some write a hybrid symbol so, and others two symbols.
_ONE_OR_TWO = re.compile(r"([WUBRG])(?!\1)[WUBRG]")


def _letters(text: str) -> str:
    return unicodedata.normalize("NFKC", text).upper().replace("獣痕", "PAW").translate(_LETTERS)


def _symbol(written: str) -> str | None:
    parts = written.split("/")
    kinds = [part for part in parts if part != "P"]
    if len(set(parts)) < len(parts):
        return None
    if len(parts) > 1:
        written = _IN_ORDER.get(frozenset(kinds), "/".join(kinds)) + "/P" * ("P" in parts)
    return written if _MANA.fullmatch(written) or written in _OTHER else None


@lru_cache(maxsize=4096)
def read_symbols(written: str) -> tuple[str, ...] | None:
    """What `(２)(白/青)`, `{2}{u/w}`, `{2(w/u)}` or `2WW` stands for; `None` unless all of it is symbols."""
    symbols: list[str | None] = []
    for braced, *others in _BRACKETED.findall("".join(_letters(written).split())):
        if (symbol := _symbol(braced or "".join(others))) or not braced or _ONE_OR_TWO.fullmatch(braced):
            symbols.append(symbol)
        else:
            run = ["".join(part) for part in _IN_A_RUN.findall(braced)]
            symbols += [_symbol(part) if part not in _OTHER else None for part in run]
    return None if None in symbols else tuple(filter(None, symbols))


def in_braces(symbols: tuple[str, ...]) -> str:
    return "".join(f"{{{symbol}}}" for symbol in symbols)


def read_mana_cost(cost: str) -> str | None:
    """A cost in any spelling as `{2}{W/U}`; `None` where it is no mana cost."""
    symbols = read_symbols(cost)
    return None if symbols is None or _OTHER.intersection(symbols) else in_braces(symbols)


@lru_cache(maxsize=4096)
def read_colors(mana_cost: str, indicator: str) -> tuple[str, ...]:
    """CR 202.2. The indicator may be letters, kanji or English words."""
    indicator = _letters(indicator)
    for letter, color in _COLORS.items():
        indicator = indicator.replace(color.upper(), letter)
    letters = mana_cost + "".join(re.findall(r"(?<![A-Z])[WUBRG]+(?![A-Z])", indicator))
    return tuple(color for letter, color in _COLORS.items() if letter in letters)
