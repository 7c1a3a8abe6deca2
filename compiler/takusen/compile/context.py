"""What lowering and the passes share while they work on one paragraph, or on all those of a spell."""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from takusen import abilities as a
from takusen.compile.origins import Origins
from takusen.syntax.tree import Clause

Nodes = tuple[a.Node, ...]
"""Abilities, and between them the level bars."""
Definitions = Callable[[str], tuple[a.Ability, ...]]
"""From a keyword's name to the abilities that it stands for."""


class Setting(NamedTuple):
    """What besides the text bears on its meaning."""

    types: tuple[str, ...] = ()
    aura: bool = False
    """It is an Aura, or can become one, as with bestow (CR 702.103b)."""
    granted: bool = False
    """It is an ability in quotation marks."""
    x: Literal["may_be_paid", "not_in_cost", "given"] = "may_be_paid"
    """An X is `given` from outside in a quoted ability and in a keyword's definition."""
    chooses: bool = True
    """Some ability of it makes a choice that another can be linked to (CR 607.2d)."""

    @property
    def spell(self) -> bool:
        return "instant" in self.types or "sorcery" in self.types

    @property
    def creature(self) -> bool:
        return "creature" in self.types


class Context(Struct):
    text: str
    setting: Setting
    lower: Callable[[Clause], Any]
    """A clause's meaning, or its `Problem`."""
    definitions: Definitions
    origins: Origins | None = None
    """Set where the caller wants to know which words each node comes from."""
    diagnostics: list[a.Diagnostic] = []
    backfills: dict[int, tuple[a.Node, dict[str, Any]]] = {}

    def quoting(self, *, chosen: bool) -> "Context":
        """For a quoted ability; or for instructions that are `chosen`, as in 「…」を選んでもよい."""
        return replace(
            self,
            setting=Setting(
                ("sorcery",) if chosen else (), granted=not chosen, x="given", chooses=self.setting.chooses
            ),
            backfills={},
        )

    def refuse(
        self, span: a.Span, reason: str, place: a.Span | None = None, code: str = "unsupported"
    ) -> a.Unsupported:
        self.note(code, reason, place or span)
        return a.Unsupported(reason, span=span)

    def note(self, code: str, message: str, span: a.Span) -> None:
        diagnostic = a.Diagnostic(code, message, span)
        if diagnostic not in self.diagnostics:
            self.diagnostics.append(diagnostic)

    def backfill(self, node: a.Node, **fields: Any) -> None:
        """Later words give these fields to this very node. The pass `backfill` puts them in."""
        self.backfills.setdefault(id(node), (node, {}))[1].update(fields)
