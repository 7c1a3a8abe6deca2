"""Mana costs (CR 202) and colours (CR 105) in every source's spelling."""

import re
import unicodedata
from functools import lru_cache

_COLORS = {"W": "white", "U": "blue", "B": "black", "R": "red", "G": "green"}
_LETTERS = str.maketrans("白青黒赤緑◇氷Φ", "WUBRGCSP")
_SYMBOL = re.compile(r"[{(\[]([^{}()\[\]]+)[})\]]|(\d+|.)")
_MANA = re.compile(r"\d{1,7}|[XYZSC]|(?:[2C]/)?[WUBRG]|[WUBRG]/[WUBRG]|[WUBRGC](?:/[WUBRG])?/P|H[WUBRG]")
# CR 107.4: each hybrid symbol has one order.
_HYBRIDS = {f"{b}/{a}": f"{a}/{b}" for a, b in ("WU", "WB", "UB", "UR", "BR", "BG", "RG", "RW", "GW", "GU")}


def _letters(text: str) -> str:
    return unicodedata.normalize("NFKC", text).upper().translate(_LETTERS)


@lru_cache(maxsize=4096)
def read_mana_cost(cost: str) -> str | None:
    """`(２)(白/青)`, `{2}{w/u}` or `2WW` in braces; `None` where it is no mana cost."""
    symbols = [inside or bare for inside, bare in _SYMBOL.findall("".join(_letters(cost).split()))]
    if not all(map(_MANA.fullmatch, symbols)):
        return None
    return "".join(f"{{{_HYBRIDS.get(symbol[:3], symbol[:3])}{symbol[3:]}}}" for symbol in symbols)


@lru_cache(maxsize=4096)
def read_colors(mana_cost: str, indicator: str) -> tuple[str, ...]:
    """CR 202.2. The indicator may be letters, kanji or English words."""
    indicator = _letters(indicator)
    for letter, color in _COLORS.items():
        indicator = indicator.replace(color.upper(), letter)
    letters = mana_cost + "".join(re.findall(r"(?<![A-Z])[WUBRG]+(?![A-Z])", indicator))
    return tuple(color for letter, color in _COLORS.items() if letter in letters)
