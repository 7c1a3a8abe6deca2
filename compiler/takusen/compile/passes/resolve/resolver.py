"""The walk over an ability in the order of its text, and what it knows at each point."""

from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

from takusen import abilities as a
from takusen.compile import drafts as d
from takusen.compile.context import Context
from takusen.compile.passes.resolve import selections
from takusen.compile.passes.resolve.mentions import Mention, Unresolved, within_limit
from takusen.compile.passes.resolve.references import References, Use

Effects = tuple[a.Effect, ...]
_SAME = {
    *(a.You, a.Itself, a.Type, a.Subtype, a.Supertype, a.Color, a.Category, a.Named, a.Unsupported, a.All, a.Affected),
    *(a.Linked, a.Bound, a.Targeted, a.Activated, a.Triggered, a.Static, a.Spell, a.Way, a.TapSymbol),
}
_MISPLACED = {
    d.Asserted: "this statement cannot be a condition",
    d.BaseSize: "base power and toughness cannot be tested here",
    d.Extra: "追加の is not understood with this verb",
    d.Instead: "代わりに has nothing to replace",
    d.Keeping: "に加えて needs になる or である",
    d.Placed: "these counters are not understood here",
}


class Resolver:
    """Resolves one ability, or all the paragraphs of one spell."""

    def __init__(self, context: Context) -> None:
        self.refuse, self.note, self.backfill = context.refuse, context.note, context.backfill
        self._origins = context.origins
        self.refs = References(self.visit, context)
        self.span = a.Span(0, 0)
        self.targets: list[a.Target] = []
        """Those of the innermost ability, mode or trigger."""
        self.declared = 0
        self.limits: list[a.Limit] = []
        self.after_branch = False
        self.variables: list[a.Variable | a.Mana] = []
        self.defined: dict[str, a.Amount] = {}
        self.latest: dict[str, a.Node] = {}
        """The latest node of each kind that a later sentence may complete."""
        self.allotment: a.Amount | None = None
        self.ability: a.Node | None = None
        """The draft that is being resolved, or the row of its table."""
        self.replacing = False
        self.before: a.Action | None = None
        """The latest action taken."""
        self.preceding: a.Effect | None = None
        """The effect just before this one, in the same branch or mode."""
        self.after_then = False
        """その後 has come since."""
        self.dealer: Callable[[], a.Ref] | None = None
        """The source in the latest damage event."""
        self.damaged: Callable[[], a.Ref] | None = None
        """What the latest damage was dealt to."""
        self.searched: tuple[Callable[[], a.Ref], a.Ref] | None = None

    def visit(self, node: Any) -> Any:
        """What stands in the node's place. Only in a list of effects may a node leave nothing, as a target does."""
        cls: type = type(node)
        resolved = node if cls in _SAME else _handler(cls)(self, node)
        if resolved is None:
            raise Unresolved("a declaration stands where an effect should")
        return self._origins.derived(node, resolved) if self._origins else resolved

    def part(self, node: Any, span: a.Span, use: Use) -> Any:
        """A cost, event or condition, which is `Unsupported` if it cannot be resolved."""
        self.span = span
        try:
            with self.refs.within(use):
                return self.visit(node)
        except Unresolved as problem:
            return self.refuse(span, str(problem))

    def costs(self, costs: tuple[a.Cost, ...], span: a.Span) -> tuple[a.Cost, ...]:
        self.refs.in_cost, before = True, self.before
        resolved = tuple(self.part(cost, span, "instruction") for cost in costs)
        self.refs.in_cost, self.before = False, before
        return resolved

    def event(self, event: a.Event, span: a.Span) -> a.Event:
        self.refs.awaited |= {selections.name_of(action) for action in event.find_all(a.Action)}
        named = len(self.refs.mentions.all)
        resolved: a.Event = self.part(event, span, "event")
        self.refs.of_event = self.refs.mentions.all[named:]
        return resolved

    def effects(self, effects: Effects) -> Effects:
        resolved: list[a.Effect] = []
        for effect in effects:
            self.preceding = resolved[-1] if resolved else None
            try:
                with self.refs.within("instruction"):
                    result = effect if type(effect) in _SAME else _handler(type(effect))(self, effect)
            except Unresolved as problem:
                result = self.refuse(self.span, str(problem))
            if result is not None:
                resolved.append(self._origins.derived(effect, result) if self._origins else result)
        return tuple(resolved)

    def owning(self, effects: Effects) -> tuple[Effects, tuple[a.Target, ...]]:
        """The effects of something that chooses its own targets, and those targets."""
        outer = self.targets, self.after_branch
        self.targets, self.after_branch = [], False
        resolved, targets = self.effects(effects), tuple(self.targets)
        self.targets, self.after_branch = outer
        return resolved, targets

    def condition(self, condition: a.Condition | None) -> Any:
        return condition and self.part(condition, self.span, "event")

    def amount(self, amount: Any) -> Any:
        if isinstance(amount, int):
            return amount
        with self.refs.within("description", deeper=True):
            return self.visit(amount)

    def duration(self, node: a.Continuous) -> Any:
        with self.refs.within("event"):
            return node.duration and self.visit(node.duration)

    def each(self, members: a.Ref) -> a.Ref:
        """The words after it speak of one member."""
        each: a.Ref = self.visit(members.replace(count=a.All()) if isinstance(members, a.Selection) else members)
        mentions = self.refs.mentions.all
        if not mentions:
            raise Unresolved("nothing named before it fits this pronoun")
        whole = mentions[-1]
        if not isinstance(each, a.Selection):
            each = a.Selection((a.Among(each),), a.All())
        mentions.append(Mention(self.refs.bound(each), whole.qualities, whole.player))
        return each


Handler = Callable[[Resolver, Any], Any]
H = TypeVar("H", bound=Handler)


def _children(r: Resolver, node: a.Node) -> a.Node:
    return node.map(r.visit)


def _misplaced(r: Resolver, node: a.Node) -> None:
    raise Unresolved(_MISPLACED.get(type(node), "these words are not understood in this place"))


_HANDLERS: dict[type, Handler] = {
    d.InPeriod: _children,
    d.Anaphor: lambda r, node: within_limit(r.refs.anaphor(node)),
    d.Unsaid: lambda r, node: within_limit(r.refs.unsaid(node)),
    d.Topic: lambda r, node: r.refs.topic_of(node),
    d.OwnName: lambda r, node: r.refs.this(node),
    a.This: lambda r, node: r.refs.this(node),
    a.Selection: lambda r, node: r.refs.selection(node),
    a.Attached: lambda r, node: r.refs.attached(node),
    a.Role: lambda r, node: r.refs.role(node),
    a.Zone: lambda r, node: r.refs.zone(node),
    a.Token: lambda r, node: r.refs.token(node),
    **dict.fromkeys((a.ControllerOf, a.OwnerOf), lambda r, node: r.refs.holder(node)),
    **dict.fromkeys((a.Together, a.OneOf), lambda r, node: r.refs.several(node)),
}


def handles(*classes: type[a.Node]) -> Callable[[H], H]:
    """Register how nodes of these classes, and of their subclasses, are resolved."""

    def register(handler: H) -> H:
        _HANDLERS.update(dict.fromkeys(classes, handler))
        return handler

    return register


@cache
def _handler(cls: type) -> Handler:
    """A draft that has no handler of its own must not reach the output."""
    if cls.__module__ == d.__name__:
        return _HANDLERS.get(cls, _misplaced)
    return next((_HANDLERS[base] for base in cls.__mro__ if base in _HANDLERS), _children)
