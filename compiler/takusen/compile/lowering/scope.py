"""Sentences into nested effects: what each branch, trigger and condition has in its scope.

The effects so far end in a chain of open nodes, each the last effect of the one before. A new sentence joins that
chain at some depth, and a connective wraps the effect at its end.
"""

from collections.abc import Callable
from typing import Any

from takusen import abilities as a
from takusen.compile import drafts as d
from takusen.compile.lowering.clauses import is_this_way
from takusen.compile.lowering.ellipsis import repeated
from takusen.compile.sorts import sorts_of
from takusen.syntax import tree as t

Effects = tuple[a.Effect, ...]
Reader = Callable[[t.Clause], Any]
_TRIGGERS = (a.ReflexiveTrigger, a.LinkedTrigger, a.DelayedTrigger)
_WRAPPERS = (*_TRIGGERS, a.As, a.Replace, a.ForEach, a.AdditionalCost)
_NESTING = frozenset({*_WRAPPERS, a.If, a.IfYouDo, a.IfYouDont, a.May, a.Unless, a.Steps, a.Either})
_ZONE_CHANGES = (a.Move, a.Exile, a.Destroy, a.Shuffle, a.Sacrifice)


def _tail(effect: a.Effect) -> str | None:
    """The field in which the text goes on, if it can go on inside this effect."""
    if type(effect) not in _NESTING:
        return None
    if isinstance(effect, _WRAPPERS):
        return "effects"
    if isinstance(effect, (a.If, a.IfYouDo)):
        return "otherwise" if effect.otherwise and not getattr(effect, "instead", False) else "then"
    if isinstance(effect, (a.May, a.Unless)) and _is_waiting(effect.effects):
        return "effects"
    return "then" if isinstance(effect, a.IfYouDont) else None


def _is_trigger(effect: a.Effect) -> bool:
    return isinstance(effect, _TRIGGERS)


def _inner(effect: a.Effect) -> Effects:
    field = _tail(effect)
    return getattr(effect, field) if field else ()


def _is_waiting(effects: Effects) -> bool:
    """Whether the text stopped at a declaration or at a trigger's comma, with the effect still to come."""
    last = effects[-1] if effects else None
    if last is None or isinstance(last, (d.Declare, d.Opening, d.At)):
        return True
    if isinstance(last, (a.May, a.Unless)):
        return _is_waiting(last.effects)
    return (field := _tail(last)) is not None and _is_waiting(getattr(last, field))


def _at_end(effects: Effects, enter: Callable[[Any], bool], change: Callable[[Effects], Effects]) -> Effects:
    """`change` applied to the innermost list of the chain that `enter` lets it into."""
    if effects and (field := _tail(last := effects[-1])) and enter(last):
        return (*effects[:-1], last.replace(**{field: _at_end(getattr(last, field), enter, change)}))
    return change(effects)


def _chain(effects: Effects) -> list[a.Effect]:
    return [effects[-1], *_chain(_inner(effects[-1]))] if effects else []


def _split_last(effects: Effects) -> tuple[Effects, Effects]:
    """The effects before the last one, and the last with the marks that belong to it."""
    cut = len(effects) - 1
    while cut > 0 and isinstance(effects[cut], (d.Define, d.At, d.Amend)):
        cut -= 1
    cut -= cut > 0 and isinstance(effects[cut - 1], d.At)
    return effects[: max(cut, 0)], effects[max(cut, 0) :]


def _has_other_outcome(effect: a.Effect, event: object) -> bool:
    """Losing a flip is no part of what follows from winning it."""
    triggers = effect.find_all(a.ReflexiveTrigger) if isinstance(event, (a.Win, a.Lose)) else ()
    return any({type(trigger.event), type(event)} == {a.Win, a.Lose} for trigger in triggers)


def _deeds(effects: Effects) -> set[type]:
    return {type(node) for effect in effects for node in effect.walk() if isinstance(node, (a.Action, a.Change))}


def _unchained(effects: Effects) -> Effects:
    """With each chain of clauses as its links again."""
    linked = (
        tuple(part for step in effect.effects for part in (d.And(), step))[1:]
        if isinstance(effect, a.Steps)
        else (effect,)
        for effect in effects
    )
    return tuple(part for parts in linked for part in parts)


def _rivals(instead: Effects, effects: Effects) -> set[type]:
    """The deeds that 代わりに can replace: the same ones, or else for a change of zone any other."""
    deeds = _deeds(instead)
    return deeds if deeds & _deeds(effects) or deeds.isdisjoint(_ZONE_CHANGES) else set(_ZONE_CHANGES)


def _replaced(effects: Effects, instead: Effects) -> tuple[Effects, Effects, Effects]:
    """What comes before the part that 代わりに replaces, that part, and what follows it.

    It is the latest run of effects that do the same sort of thing, or else the last effect.
    """
    alike, links = _rivals(instead, effects), _unchained(effects)
    marked = [i for i, e in enumerate(links) if not isinstance(e, d.Marker) and _deeds((e,)) & alike]
    if not marked:
        return (*_split_last(effects), ())
    end = marked[-1] + 1
    start = next(i for i in marked if not _deeds(links[i : i + 1]) & _deeds(links[i + 1 : end]) & alike)
    while start - 2 in marked and isinstance(links[start - 1], d.And):
        start -= 2
    start -= isinstance(links[start - 1], d.At) and start > 0
    return grouped(links[:start]), grouped(links[start:end]), grouped(links[end:])


def _sums_up(effect: a.Effect, loop: a.ForEach) -> bool:
    """Whether it follows the whole loop: it asks what was done これにより, or shuffles the one library searched."""
    if isinstance(effect, a.Shuffle):
        return effect.what is None and "player" not in sorts_of(loop.each)
    asked = getattr(effect, "condition", None) or getattr(effect, "each", None) or getattr(effect, "event", None)
    return isinstance(asked, a.Node) and any(
        past.this_way and not any(past.find_all(d.Anaphor)) for past in asked.find_all(a.Happened)
    )


def _holds(scope: a.Effect, new: Effects, *, static: bool) -> bool:
    """Whether the words alone put a new sentence inside. Elsewhere it depends on what the sentence refers to."""
    if _is_waiting(_inner(scope)):
        return True
    first = next((effect for effect in new if not isinstance(effect, (d.At, d.Then))), None)
    if isinstance(scope, a.ForEach):
        if first is None or _sums_up(first, scope):
            return False
        return isinstance(first, a.If) or any(n.word in ("it", "that") for e in new for n in e.find_all(d.Anaphor))
    if isinstance(first, a.If) and first.instead:
        return not isinstance(scope, a.If) and bool(_rivals(first.then, (scope,)) & _deeds(_inner(scope)))
    if isinstance(scope, (a.As, a.Replace)):
        # A static ability cannot give an instruction of its own.
        return static and (not isinstance(first, a.Continuous) or isinstance(first.duration, a.UntilEnd))
    return isinstance(scope, a.LinkedTrigger)


def grouped(effects: Effects) -> Effects:
    """With the clauses of each chain as one `Steps`, here and below."""
    if len(effects) == 1 and type(effects[0]) is not d.And:
        return (_grouped_within(effects[0]),)
    groups: list[list[a.Effect]] = []
    joining = False
    for effect in effects:
        if isinstance(effect, d.And):
            joining = True
            continue
        effect = _grouped_within(effect)
        if joining and groups and not isinstance(effect, d.Marker) and not _is_waiting((effect,)):
            groups[-1].append(effect)
        else:
            groups.append([effect])
        joining = False
    return tuple(group[0] if len(group) == 1 else a.Steps(tuple(group)) for group in groups)


def _grouped_within(effect: Any) -> Any:
    if type(effect) not in _NESTING:
        return effect
    if isinstance(effect, a.Either):
        return effect.map(lambda option: _alone(_grouped_within(option)))
    if isinstance(effect, a.If):
        return effect.replace(then=grouped(effect.then))
    if isinstance(effect, (a.May, a.Unless, a.Steps, *_WRAPPERS)):
        return effect.replace(effects=grouped(effect.effects))
    return effect


def _alone(effect: a.Effect) -> a.Effect:
    return effect.effects[0] if isinstance(effect, a.Steps) and len(effect.effects) == 1 else effect


class Flow:
    """The effects of one ability, sentence by sentence."""

    def __init__(self, read: Reader, refuse: Callable[[a.Span, str], a.Unsupported], *, static: bool) -> None:
        self.read, self.refuse, self.static = read, refuse, static
        self.effects: Effects = ()
        self._latest: Effects = ()
        """Those of the latest sentence."""
        self._before_latest: Effects = ()

    def add(self, sentence: t.Sentence) -> None:
        if sentence.connective:
            self._connect(sentence.connective, sentence.condition)
        parts = [self._part(part) for part in sentence.parts]
        if isinstance(start := parts[0][0], d.At):
            parts[0] = (start.replace(opens=True), *parts[0][1:])
        whole = tuple(effect for new in parts for effect in new)
        if whole and isinstance(whole[-1], d.Likewise):
            again = repeated(self._latest, whole[-1])
            self._extend(
                again or (self.refuse(sentence.span, "the sentence before it cannot be said again of this"),),
                _is_trigger,
            )
            return
        if self._goes_with_instead(whole) and not sentence.connective:
            return
        self._latest, self._before_latest = whole, self.effects
        for position, (part, new) in enumerate(zip(sentence.parts, parts, strict=True)):
            if isinstance(part, t.Trigger) and is_this_way(part.event):
                self._react(part, new)
            elif position or sentence.connective:
                self._extend(new, lambda scope: _is_waiting(_inner(scope)))
            else:
                self._extend(new, self._entering(whole))

    def _entering(self, new: Effects) -> Callable[[a.Effect], bool]:
        return lambda outer: any(_holds(scope, new, static=self.static) for scope in _chain((outer,)) if _tail(scope))

    def _goes_with_instead(self, new: Effects) -> bool:
        """After a sentence with 代わりに, one with その後 that says a later step again takes that step's place."""
        last = self._latest[-1] if self._latest else None
        if d.Then() not in new[:2] or not isinstance(last, a.If) or not last.instead:
            return False
        if _deeds(new).isdisjoint(_deeds(_replaced(self._before_latest, last.then)[2])):
            return False
        self.effects, self._latest = self._before_latest, (*self._latest[:-1], last.replace(then=last.then + new))
        self._extend(self._latest, self._entering(self._latest))
        return True

    def _part(self, part: t.Declaration | t.Trigger | t.Clause) -> Effects:
        if isinstance(part, t.Clause):
            read = self.read(part)
            return (read,) if isinstance(read, a.Unsupported) else (d.At(part.span), *grouped(read))
        read = self.read(part.clause if isinstance(part, t.Declaration) else part.event)
        if isinstance(part, t.Declaration):
            effects = (d.Declare(read),) if isinstance(read, a.Unsupported) else grouped(read)
            return (d.At(part.span), *_at_end(effects, bool, lambda last: self._declared(last, part)))
        effects = (d.Opening(read),) if isinstance(read, a.Unsupported) else grouped(read)
        return (d.At(part.event.span), *_at_end(effects, bool, lambda last: self._opened(last, part)))

    def _declared(self, effects: Effects, part: t.Declaration) -> Effects:
        last = effects[-1]
        if isinstance(last, a.Retarget):
            return effects  # そのコピーはこれを対象とする declares nothing.
        if not isinstance(last, d.Declare):
            return (d.Declare(self.refuse(part.span, "the target declaration is not understood"), part.span),)
        return (*effects[:-1], last.replace(span=part.span))

    def _opened(self, effects: Effects, part: t.Trigger) -> Effects:
        *before, last = effects
        if not isinstance(last, d.Opening):
            before, last = [], d.Opening(self.refuse(part.event.span, "the trigger is not understood"))
        condition = self.read(part.condition) if part.condition else None
        trigger = a.DelayedTrigger(last.event, (), (), last.duration, last.repeats, condition, span=part.event.span)
        return (*before, trigger)

    def _extend(self, new: Effects, enter: Callable[[Any], bool]) -> None:
        replacing = next((e for e in new if type(e) is a.If and e.instead and not e.otherwise), None)

        def append(effects: Effects) -> Effects:
            if replacing is None or not effects:
                return (*effects, *new)
            before, replaced, after = _replaced(effects, replacing.then)
            return (*before, *(e.replace(otherwise=replaced) if e is replacing else e for e in new), *after)

        self.effects = _at_end(self.effects, enter, append)

    def _wrap(self, enter: Callable[[Any], bool], wrapper: Callable[[Effects], a.Effect], event: object = None) -> None:
        def wrap(effects: Effects) -> Effects:
            before, action = _split_last(effects)
            cut = next((n for n, effect in enumerate(before) if _has_other_outcome(effect, event)), len(before))
            return (*before[:cut], wrapper(before[cut:] + action))

        self.effects = _at_end(self.effects, enter, wrap)

    def _trigger(self, span: a.Span, choice: a.Effect | None = None, **fields: Any) -> None:
        """After a static ability the object itself has the trigger (CR 603.11), unless something resolves."""
        linked = self.static and not any(isinstance(scope, _TRIGGERS) for scope in _chain(self.effects))
        cls, event = a.LinkedTrigger if linked else a.ReflexiveTrigger, fields.get("event")

        def enter(scope: a.Effect) -> bool:
            # これにより～たとき looks at both sides of a condition.
            two_sided = (event and isinstance(scope, a.If) and scope.otherwise) or _has_other_outcome(scope, event)
            return scope is not choice and not linked and not two_sided and not isinstance(scope, (a.As, a.Replace))

        self._wrap(enter, lambda action: cls(action, (), span=span, **fields), event)

    def _react(self, part: t.Trigger, new: Effects) -> None:
        trigger = new[-1]
        if not isinstance(trigger, a.DelayedTrigger) or len(new) > 2:
            self._extend(new, self._entering(new))
        else:
            during = trigger.duration
            event = a.EventWhile(trigger.event, during) if isinstance(during, a.During) else trigger.event
            self._trigger(part.event.span, event=event, condition=trigger.condition)

    def _connect(self, connective: t.Branch | t.Reflexive, test: t.Clause | None) -> None:
        span = connective.span
        who = connective.who and self.read(connective.who)
        if isinstance(connective, t.Reflexive):
            condition = test and self.read(test)
            self._trigger(
                span, self._other_side(did=not connective.negated), negated=connective.negated, condition=condition
            )
        elif connective.side == "did":
            choice = self._other_side(did=True)
            self._wrap(lambda scope: scope is not choice, lambda action: a.IfYouDo(action, span=span))
        elif not self._otherwise(connective) and connective.side != "otherwise":
            choice, unable = self._other_side(did=False), connective.side == "could_not"
            self._wrap(
                lambda scope: scope is not choice and isinstance(scope, _WRAPPERS),
                lambda action: a.IfYouDont(action, (), unable, span=span),
            )
        if isinstance(who, a.Unsupported):
            self._extend((who, d.At(span)), bool)

    def _other_side(self, *, did: bool) -> a.Effect | None:
        """The open connective for the same choice taken the other way, unless a new choice has come since."""
        for scope in reversed(_chain(self.effects)):
            if isinstance(scope, (a.May, a.Unless)):
                break
            if isinstance(scope, (a.IfYouDo, a.IfYouDont, a.ReflexiveTrigger, a.LinkedTrigger)):
                declined = isinstance(scope, a.IfYouDont) or getattr(scope, "negated", False)
                return scope if declined == did and not getattr(scope, "event", None) else None
        return None

    def _otherwise(self, branch: t.Branch) -> bool:
        """Open the other side of the latest branch that has none."""
        sided = (a.If, a.IfYouDo) if branch.side == "otherwise" else (a.IfYouDo,)
        scopes = [s for s in _chain(self.effects) if isinstance(s, sided) and not s.otherwise]
        if not scopes and self._reopened(sided):
            return self._otherwise(branch)
        if not scopes:
            if branch.side == "otherwise":
                refusal = self.refuse(branch.span, "there is no condition before it to be otherwise")
                self._extend((refusal, d.At(branch.span)), _is_trigger)
            return False
        opened = scopes[-1].replace(otherwise=(d.At(branch.span),))
        self.effects = _at_end(self.effects, lambda scope: scope is not scopes[-1], lambda es: (*es[:-1], opened))
        return True

    def _reopened(self, sided: tuple[type, ...]) -> bool:
        """The other side shows that what came since the first was under it, or that かぎり was a condition."""
        for place in reversed(range(len(self.effects))):
            effect, later = self.effects[place], self.effects[place + 1 :]
            if a.If not in sided and isinstance(effect, (a.May, a.Unless, a.IfYouDont)):
                return False
            if isinstance(effect, (a.If, a.IfYouDo)) and isinstance(effect, sided) and not effect.otherwise:
                self.effects = (*self.effects[:place], effect.replace(then=effect.then + later))
                return True
            if (
                isinstance(effect, a.Continuous)
                and isinstance(effect.duration, a.While)
                and self.static
                and a.If in sided
            ):
                conditional = a.If(effect.duration.condition, (effect.replace(duration=None), *later))
                self.effects = (*self.effects[:place], conditional)
                return True
        return False

    def attach(self, change: Callable[[Effects], Effects], enter: Callable[[a.Effect], bool] = bool) -> None:
        """Change the innermost open list, as the modes below the paragraph do."""
        self.effects = _at_end(self.effects, enter, change)
