"""Brackets without a partner."""

import re

from takusen.lint.passage import Hit, hits

_BRACKET = re.compile("[「」『』(){}《》]")
_OPENER = {"」": "「", "』": "『", ")": "(", "}": "{", "》": "《"}


def stray_bracket(text: Hit) -> Hit | None:
    opened: list[Hit] = []
    for bracket in hits(_BRACKET, text):
        if bracket.words not in _OPENER:
            opened.append(bracket)
        elif not opened:
            return bracket
        elif (last := opened.pop()).words != _OPENER[bracket.words]:
            return last if any(one.words == _OPENER[bracket.words] for one in opened) else bracket
    return opened[0] if opened else None
