"""Which English connective each Japanese one translates, and the targets on either side of it."""

import re
from collections.abc import Iterator

from takusen.abilities import Span
from takusen.lint.finding import Fix
from takusen.lint.pair import Pair
from takusen.lint.passage import Connective, Hit, Side, hits

_JOINT = re.compile(r"(?:ならば?|場合には?|場合は?|とき|時)(?=、?$)")


def counterparts(pair: Pair) -> Iterator[tuple[Connective, Connective | None]]:
    """Each Japanese connective with its English one, where it is certain which that is."""
    ours, theirs = pair.japanese.connectives, pair.english.connectives
    if len(ours) == len(theirs):
        yield from zip(ours, theirs, strict=True)
        return
    # Translators add そうしたなら and fold "If you do" away, so unequal lists are compared form by form.
    for connective in ours:
        alike, others = ([one for one in side if one.form == connective.form] for side in (ours, theirs))
        if len(alike) == len(others):
            yield connective, others[alike.index(connective)]
        elif len({one.reflexive for one in theirs}) == 1 and not any(_same_kind(one, theirs[0]) for one in ours):
            yield connective, (others or theirs)[0]
        else:
            yield connective, None


def _same_kind(one: Connective, other: Connective) -> bool:
    return one.reflexive == other.reflexive


def targets_after(connective: Connective, side: Side) -> list[Hit]:
    """Those in its scope. An ability quoted there has targets of its own."""
    found = (target for target in side.targets if connective.hit.end <= target.start < connective.scope_end)
    return [target for target in found if _depth(target) == _depth(connective.hit)]


def targets_before(connective: Connective, side: Side) -> list[Hit]:
    line = connective.hit.text.text.rfind("\n", 0, connective.hit.start)
    found = (target for target in side.targets if line < target.start < connective.hit.start)
    return [target for target in found if _depth(target) == _depth(connective.hit)]


def _depth(hit: Hit) -> int:
    before = hit.text.text[: hit.start].rpartition("\n")[2]
    return before.count("「") - before.count("」")


def with_joint(connective: Connective, joint: str) -> Fix | None:
    """The connective with とき or なら in place of its own ending."""
    ending = next(hits(_JOINT, connective.hit), None)
    # "When" takes the past in Japanese: そうしないなら, but そうしなかったとき.
    if ending and joint == "とき" and connective.hit.words[: ending.start - connective.hit.start].endswith("ない"):
        return Fix(Span(*ending.text.source(ending.start - 1, ending.end)), "かったとき")
    return ending and Fix(ending.span, joint)
