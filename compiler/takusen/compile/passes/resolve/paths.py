"""Paths through an ability's branches, and how far into them a later sentence belongs.

Lowering leaves a new sentence outside the branch before it. It goes inside where it needs something that exists only
there. It stays outside where the path that skips the branch needs it. Otherwise the branch's own default holds.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, Literal

from msgspec import Struct

from takusen import abilities as a

Effects = tuple[a.Effect, ...]
Link = Literal["names", "follows", "needs", "settles", "resumes", "serves", "tests"]
"""How a sentence depends on earlier words.

- It `names` a thing that they made, and does nothing if there is none.
- It `follows` a card that they put onto the battlefield, where it is a new object (CR 400.7).
- It `needs` a move or a choice of theirs, without which it would do something else.
- It `settles` what they began and left open: a search, a group of cards, a target that no words have used.
- It `resumes` a thing that they spoke of.
- It `serves` a target that they declared, which has so far been used only under a condition.
- It `tests`, in a condition of its own, one thing that they made.
"""


class Path(Struct, eq=False):
    """A stretch of the text that is carried out as a whole or not at all: a sentence, or one side of a branch."""

    parent: "Path | None" = None

    def outwards(self) -> Iterator["Path"]:
        path: Path | None = self
        while path is not None:
            yield path
            path = path.parent

    def leads_through(self, other: "Path") -> bool:
        return any(path is other for path in self.outwards())

    def branches(self) -> Iterator["Branch"]:
        return (path for path in self.outwards() if isinstance(path, Branch) and path.links != ("tests",))


class Branch(Path, eq=False):
    """One side of a condition or of a connective, or what a "may", a trigger or a replacement governs."""

    field: str = "effects"
    """That of the effect which it is a part of."""
    default: Literal["inside", "resumed", "outside"] = "outside"
    """Where a sentence goes that does not depend on it. `resumed`: inside, if it goes on about the same thing."""
    links: tuple[Link, ...] = ("names", "follows", "needs", "settles")
    """Those that draw a sentence into it."""
    opened: Callable[[a.Effect], a.Effect] | None = None
    """Where the effect has no such field yet, this makes one that has."""


Dependency = tuple[Link, Path]


def depth(chain: Sequence[Branch], dependencies: Sequence[Dependency], *, starts_afresh: bool) -> int:
    """How many of the open branches, from the outermost, a sentence is inside."""

    def within(branch: Branch, *links: Link) -> list[bool]:
        return [path.leads_through(branch) for link, path in dependencies if link in links]

    inside = max((n for n, branch in enumerate(chain, 1) if any(within(branch, *branch.links))), default=0)
    for branch in chain[inside:]:
        by_default = branch.default == "inside" or (
            branch.default == "resumed" and any(within(branch, "resumes")) and all(within(branch, "serves"))
        )
        if starts_afresh or not by_default or not all(within(branch, "settles")):
            break
        inside += 1
    return inside


def placed(effects: Effects, chain: Sequence[Branch], new: Effects, targets: list[a.Target]) -> Effects:
    """With `new` at the end of the last of these open branches. The innermost trigger takes the `targets`."""
    if not chain:
        return (*effects, *new)
    last: Any = effects[-1]
    if opened := chain[0].opened:
        last, chain[0].opened = opened(last), None
    field, inner = ("effects", chain) if isinstance(last, a.Steps) else (chain[0].field, chain[1:])
    fields: dict[str, Any] = {field: placed(getattr(last, field), inner, new, targets)}
    if hasattr(last, "targets"):
        fields["targets"] = (*last.targets, *targets)
        targets.clear()
    return (*effects[:-1], last.replace(**fields))
