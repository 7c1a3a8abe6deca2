"""The walk over an ability in the order of its text, and what it knows at each point."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from itertools import pairwise
from typing import Any, TypeVar

from takusen import abilities as a
from takusen.compile import drafts as d
from takusen.compile.context import Context
from takusen.compile.passes.resolve import selections
from takusen.compile.passes.resolve.mentions import Mention, Unresolved
from takusen.compile.passes.resolve.paths import Branch, Dependency, Effects, Path, depth, placed
from takusen.compile.passes.resolve.pronouns import within_limit
from takusen.compile.passes.resolve.references import Deed, References, Use
from takusen.compile.sorts import names_player

_SAME = {
    *(a.You, a.Itself, a.Type, a.Subtype, a.Supertype, a.Color, a.Category, a.Named, a.Unsupported, a.All, a.Affected),
    *(a.Linked, a.Bound, a.Targeted, a.Activated, a.Triggered, a.Static, a.Spell, a.Way, a.TapSymbol),
}
_CONNECTIVES = (a.IfYouDo, a.IfYouDont, a.ReflexiveTrigger, a.LinkedTrigger)
_CAN_GO_ON = (*_CONNECTIVES, a.If, a.May, a.DelayedTrigger, a.Replace, a.As, a.Steps)
_MISPLACED = {
    d.Asserted: "this statement cannot be a condition",
    d.BaseSize: "base power and toughness cannot be tested here",
    d.Extra: "追加の is not understood with this verb",
    d.Keeping: "に加えて needs になる or である",
    d.Placed: "these counters are not understood here",
}


def _opens_sentence(effect: a.Effect) -> bool:
    if isinstance(effect, _CONNECTIVES):
        return bool(effect.action) and _opens_sentence(effect.action[0])
    return isinstance(effect, a.Results) or (isinstance(effect, d.At) and effect.opens)


def _sentences(effects: Effects) -> Iterator[Effects]:
    starts = [place for place, effect in enumerate(effects) if not place or _opens_sentence(effect)]
    return (effects[start:end] for start, end in pairwise([*starts, len(effects)]))


def _binding(links: list[Dependency], sentence: Effects) -> list[Dependency]:
    """A sentence with its own なら stands beside the branch before it, unless it speaks of what only that one has."""
    match sentence:
        case (a.If(instead=False), *_):
            return [(link, to) for link, to in links if link in ("names", "settles", "tests")]
        case (a.Replace(), *_):
            return [(link, to) for link, to in links if link != "resumes"]
    return links


def _is_then_if(sentence: Effects) -> bool:
    """その後、～なら, "Then if", is tested whichever way the branch before it went."""
    return [type(effect) for effect in sentence[1:3]] == [d.Then, a.If]


class Resolver:
    """Resolves one ability, or all the paragraphs of one spell."""

    def __init__(self, context: Context) -> None:
        self.refuse, self.note, self._backfill = context.refuse, context.note, context.backfill
        self._origins = context.origins
        self.refs = References(self.visit, context)
        self.span = a.Span(0, 0)
        self.targets: list[a.Target] = []
        """Those of the innermost ability, mode or trigger."""
        self.declared: list[a.Target] = []
        self.open: tuple[Branch, ...] = ()
        """The branches that the latest effect ends in, from the outermost."""
        self.limits: list[a.Limit] = []
        self.after_branch = False
        self.variables: list[a.Variable | a.Mana] = []
        self.defined: dict[str, a.Amount] = {}
        self.latest: dict[str, a.Node] = {}
        """The latest node of each kind that a later sentence may complete."""
        self.allotment: tuple[a.Amount, a.Span] | None = None
        """What is divided among the targets, and the sentence that says so."""
        self.ability: a.Node | None = None
        """The draft that is being resolved, or the row of its table."""
        self.replacing = False
        self.tested: a.Condition | None = None
        """The latest condition."""
        self.before: a.Action | None = None
        """The latest action taken."""
        self.preceding: a.Effect | None = None
        """The effect just before this one, in the same branch or mode."""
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

    def backfill(self, node: a.Node, **fields: Any) -> None:
        """The present sentence leaves no node, but gives these fields to an earlier one."""
        self._backfill(node, **fields)
        self.credit(node, self.span)

    def credit(self, node: a.Node, sentence: a.Span) -> None:
        if self._origins:
            self._origins.completed(node, sentence)

    def part(self, node: Any, span: a.Span, use: Use) -> Any:
        """A cost, event or condition, which is `Unsupported` if it cannot be resolved."""
        self.span = span
        try:
            with self.refs.within(use):
                return self.visit(node)
        except Unresolved as problem:
            return self.refuse(span, str(problem), code=problem.code)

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
        self.refs.measured = self.refs.mentions.path
        return resolved

    def effects(self, effects: Effects, *, continuing: bool = False) -> Effects:
        """Sentence by sentence, each in the branch where it belongs. The first may be `continuing` an action."""
        refs, mentions, outer = self.refs, self.refs.mentions, self.refs.mentions.path
        resolved: Effects = ()
        chain: tuple[Branch, ...] = ()
        self.preceding = None
        for sentence in _sentences(effects):
            mentions.path = path = Path(outer)
            earlier, declared = len(mentions.dependencies), len(self.targets)
            if _opens_sentence(sentence[0]):
                refs.open_sentence(sentence, continuing=continuing and not resolved)
            new, ends_in = self._sentence(sentence)
            links = [(link, to) for link, to in mentions.dependencies[earlier:] if not to.leads_through(path)]
            links += [("resumes", chain[-1])] if chain and d.Then() in sentence[:2] else []
            inside = chain[: depth(chain, _binding(links, new), starts_afresh=_is_then_if(sentence))]
            if inside:
                path.parent, targets = inside[-1], self.targets[declared:]
                resolved = placed(resolved, inside, new, targets)
                self.targets[declared:] = targets
            else:
                resolved += new
            if len(new) == 1 and (each := self._for_each_player(new[0], path)):
                ends_in = (each,)
            chain = inside + ends_in if new else chain
        mentions.path, self.open = outer, chain
        return resolved

    def _sentence(self, effects: Effects) -> tuple[Effects, tuple[Branch, ...]]:
        resolved: list[a.Effect] = []
        ends_in: tuple[Branch, ...] = ()
        path = self.refs.mentions.path
        for effect in effects:
            self.open = ()
            try:
                with self.refs.within("instruction"):
                    result = effect if type(effect) in _SAME else _handler(type(effect))(self, effect)
            except Unresolved as problem:
                result, self.refs.mentions.path = self.refuse(self.span, str(problem), code=problem.code), path
            if result is not None:
                resolved.append(self._origins.derived(effect, result) if self._origins else result)
                self.preceding, ends_in = resolved[-1], self.open if isinstance(result, _CAN_GO_ON) else ()
        return tuple(resolved), ends_in

    def _for_each_player(self, effect: a.Effect, path: Path) -> Branch | None:
        """After 各プレイヤーは…を公開する, それが…なら tests each player's own card."""
        first = effect.effects[0] if isinstance(effect, a.Steps) else effect
        players = first.actor if isinstance(first, a.Action) else None
        if not isinstance(players, a.Selection) or players.count != a.All() or not names_player(players.qualities):
            return None

        def member(node: Any) -> Any:
            return self.refs.bound(players)() if node is players else node.map(member)

        path.parent = Branch(path.parent, links=("tests",), opened=lambda last: a.ForEach(players, (member(last),)))
        return path.parent

    @contextmanager
    def branching(self, field: str, **default: Any) -> Iterator[Branch]:
        """For the words of one branch. Later sentences can go on in the last one that an effect has."""
        mentions = self.refs.mentions
        mentions.path = branch = Branch(outer := mentions.path, field, **default)
        self.open = ()
        yield branch
        mentions.path, self.open = outer, (branch, *self.open)

    def owning(self, effects: Effects, *, continuing: bool = False) -> tuple[Effects, tuple[a.Target, ...]]:
        """The effects of something that chooses its own targets, and those targets."""
        outer = self.targets, self.after_branch
        self.targets, self.after_branch = [], False
        resolved, targets = self.effects(effects, continuing=continuing), tuple(self.targets)
        self.targets, self.after_branch = outer
        return resolved, targets

    def condition(self, condition: a.Condition | None) -> Any:
        mentions = self.refs.mentions
        outer, named, mentions.in_condition = mentions.in_condition, len(mentions.all), True
        resolved = condition and self.part(condition, self.span, "event")
        mentions.in_condition, self.tested = outer, resolved
        of_a_result = isinstance(resolved, (a.Happened, a.Happening)) and resolved.this_way
        for mention in mentions.all[named:] if mentions.targets else ():
            # What was paid or done earlier is only tested here. The sentence goes on about the target.
            mention.weak |= isinstance(mention.known, a.Affected)
            mention.weak |= mention.tested and not (mention.player or of_a_result)
        return resolved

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
        if isinstance(members, a.EachValue):
            self.refs.done["choose_value"] = Deed(self.refs.mentions.path)
            with self.refs.within("description", deeper=True):
                return members.map(self.visit)
        each: a.Ref = self.visit(members.replace(count=a.All()) if isinstance(members, a.Selection) else members)
        mentions = self.refs.mentions.all
        if not mentions:
            raise Unresolved("nothing named before it fits this pronoun")
        whole = mentions[-1]
        if not isinstance(each, a.Selection):
            each = a.Selection((a.Among(each),), a.All())
        member = Mention(self.refs.bound(each), whole.qualities, whole.places)
        mentions.append(member)
        if member.player:
            self.refs.said_player, self.refs.goes_on = member.ref, False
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
