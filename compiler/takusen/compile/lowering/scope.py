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
from takusen.syntax import tree as t

Effects = tuple[a.Effect, ...]
Reader = Callable[[t.Clause], Any]
_TRIGGERS = (a.ReflexiveTrigger, a.LinkedTrigger, a.DelayedTrigger)
_WRAPPERS = (*_TRIGGERS, a.As, a.Replace, a.ForEach, a.AdditionalCost)
_NESTING = frozenset({*_WRAPPERS, a.If, a.IfYouDo, a.IfYouDont, a.May, a.Unless, a.Steps, a.Either})
_LOOKING = (a.Look, a.Reveal, a.Dig, a.Search, a.Mill, a.Exile)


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


def _deeds(effects: Effects) -> set[type]:
    return {type(node) for effect in effects for node in effect.walk() if isinstance(node, (a.Action, a.Change))}


def _replaced(effects: Effects, instead: Effects) -> tuple[Effects, Effects, Effects]:
    """What comes before the part that 代わりに replaces, that part, and what follows it.

    It is the latest run of effects that do the same sort of thing, with whatever その後 adds; or else the last effect.
    """
    alike = _deeds(instead)
    marked = [i for i, e in enumerate(effects) if not isinstance(e, d.Marker) and _deeds((e,)) & alike]
    if not marked:
        return (*_split_last(effects), ())
    end = marked[-1] + 1
    while effects[end + 1 : end + 2] == (d.Then(),):
        end += 3
    start = next(i for i in marked if not _deeds(effects[i : i + 1]) & _deeds(effects[i + 1 : end]) & alike)
    start -= isinstance(effects[start - 1], d.At) and start > 0
    return effects[:start], effects[start:end], effects[end:]


def _holds(effects: Effects, classes: Any) -> bool:
    return any(isinstance(node, classes) for effect in effects for node in effect.walk())


def _makes_a_group(effect: a.Effect) -> bool:
    """Whether it turns up cards that 残り could be the rest of, and does not just speak of or move known ones."""
    if isinstance(effect, a.Exile) and isinstance(effect.what, d.Anaphor):
        return False
    inner = (part for part in effect.children() if isinstance(part, a.Effect))
    return isinstance(effect, _LOOKING) or any(map(_makes_a_group, inner))


def _depends(condition: a.Condition, branch: Effects) -> bool:
    """Whether a second condition tests what the first one's branch did. If not, the two stand side by side."""
    tested = {type(node.event) for node in condition.find_all(a.Happened) if node.this_way}
    if tested:
        return bool(tested & _deeds(branch))
    points_back = any(isinstance(node, d.Anaphor) for node in condition.walk())
    return points_back and _holds(branch, (d.Declare, a.Reveal, a.Search, a.Look))


def _continues(scope: a.Effect, new: Effects) -> bool:
    """Whether a new sentence is still inside a branch or trigger that an earlier one opened."""
    inside = _inner(scope)
    if _is_waiting(inside):
        return True
    first = next((effect for effect in new if not isinstance(effect, (d.At, d.Then))), None)
    words = {node.word for effect in new for node in effect.find_all(d.Anaphor)}
    follows = any(isinstance(effect, d.Then) for effect in new[:2])
    if isinstance(first, d.Limited):
        return False
    if isinstance(first, (d.Define, d.Amend)):
        return True
    if "rest" in words:
        return any(map(_makes_a_group, inside)) and not _holds(getattr(scope, "action", ()), (a.Look, a.Dig))
    if isinstance(first, a.Shuffle) and first.what is None:
        return _holds(inside, a.Search)
    refers = bool(words - {"oneself", "doer", "itself", "other", "subject"}) or _holds(new, (a.ThatMuch, a.Happened))
    if isinstance(scope, (a.ReflexiveTrigger, a.LinkedTrigger)):
        return True
    if isinstance(scope, a.DelayedTrigger) and _holds(inside, a.ChooseValue) and _holds(new, a.Chosen):
        return True
    if isinstance(first, a.If) and isinstance(first.condition, a.Negation) and isinstance(scope, (a.If, a.IfYouDo)):
        # これにより～しなかったなら must also be reached when the branch was not taken.
        return (
            not getattr(first.condition.condition, "this_way", False) and isinstance(scope, a.IfYouDo) and not follows
        )
    if isinstance(scope, (a.IfYouDo, a.IfYouDont)):
        return not (follows and isinstance(first, a.If))
    if isinstance(scope, a.If):
        if isinstance(first, a.If) and not first.instead:
            return _depends(first.condition, inside)
        if isinstance(first, a.If) and _deeds(first.then) == _deeds(inside) and isinstance(first.then[0], a.If):
            return False  # 代わりに brings a condition of its own, in place of this one.
        if scope.instead and refers and _holds(inside, a.Choose) and not _holds(scope.otherwise, a.Choose):
            return True
        if scope.instead:
            return follows and (not scope.otherwise or any(isinstance(e, d.Then) for e in scope.otherwise))
        # A bonus before a fight is conditional and the fight is not.
        return (follows or refers) and not words & {"former", "latter"} and not isinstance(first, (a.Fight, a.Replace))
    if isinstance(scope, a.AdditionalCost):
        return False
    if isinstance(scope, a.ForEach):
        return bool(words & {"it", "that"}) or isinstance(first, a.If)
    # After a replacement with a duration, the spell's own instructions go on.
    standing = isinstance(scope, (a.As, a.Replace)) and scope.duration is None
    return follows or refers or (standing and isinstance(first, a.Action))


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

    def add(self, sentence: t.Sentence) -> None:
        if sentence.connective:
            self._connect(sentence.connective, sentence.condition)
        parts = [self._part(part) for part in sentence.parts]
        whole = tuple(effect for new in parts for effect in new)
        if whole and isinstance(whole[-1], d.Likewise):
            again = repeated(self._latest, whole[-1].abilities)
            self._extend(
                again or (self.refuse(sentence.span, "nothing before it is said of one keyword"),), _is_trigger
            )
            return
        self._latest = whole
        for position, (part, new) in enumerate(zip(sentence.parts, parts, strict=True)):
            if isinstance(part, t.Trigger) and is_this_way(part.event):
                self._react(part, new)
            elif position or sentence.connective:
                self._extend(new, lambda scope: _is_waiting(_inner(scope)))
            else:
                self._extend(new, lambda scope: _continues(scope, whole))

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

    def _wrap(self, enter: Callable[[Any], bool], wrapper: Callable[[Effects], a.Effect]) -> None:
        def wrap(effects: Effects) -> Effects:
            before, action = _split_last(effects)
            return (*before, wrapper(action))

        self.effects = _at_end(self.effects, enter, wrap)

    def _trigger(self, span: a.Span, **fields: Any) -> None:
        """After a static ability the object itself has the trigger (CR 603.11), unless something resolves."""
        linked = self.static and not any(isinstance(scope, _TRIGGERS) for scope in _chain(self.effects))
        cls = a.LinkedTrigger if linked else a.ReflexiveTrigger

        def enter(scope: a.Effect) -> bool:
            # これにより～たとき looks at both sides of a condition.
            two_sided = "event" in fields and isinstance(scope, a.If) and scope.otherwise
            return not linked and not two_sided and not isinstance(scope, (a.As, a.Replace))

        self._wrap(enter, lambda action: cls(action, (), span=span, **fields))

    def _react(self, part: t.Trigger, new: Effects) -> None:
        trigger = new[-1]
        if not isinstance(trigger, a.DelayedTrigger) or len(new) > 2:
            self._extend(new, lambda scope: _continues(scope, new))
        else:
            during = trigger.duration
            event = a.EventWhile(trigger.event, during) if isinstance(during, a.During) else trigger.event
            self._trigger(part.event.span, event=event, condition=trigger.condition)

    def _connect(self, connective: t.Branch | t.Reflexive, test: t.Clause | None) -> None:
        span = connective.span
        who = connective.who and self.read(connective.who)
        if isinstance(connective, t.Reflexive):
            condition = test and self.read(test)
            self._trigger(span, negated=connective.negated, condition=condition)
        elif connective.side == "did":
            self._wrap(bool, lambda action: a.IfYouDo(action, span=span))
        elif not self._otherwise(connective) and connective.side != "otherwise":
            unable = connective.side == "could_not"
            self._wrap(lambda scope: isinstance(scope, _WRAPPERS), lambda act: a.IfYouDont(act, (), unable, span=span))
        if isinstance(who, a.Unsupported):
            self._extend((who, d.At(span)), bool)

    def _otherwise(self, branch: t.Branch) -> bool:
        """Open the other side of the latest branch that has none."""
        sided = (a.If, a.IfYouDo) if branch.side == "otherwise" else (a.IfYouDo,)
        scopes = [s for s in _chain(self.effects) if isinstance(s, sided) and not s.otherwise]
        if not scopes and branch.side == "otherwise" and self._reopened():
            return self._otherwise(branch)
        if not scopes:
            if branch.side == "otherwise":
                refusal = self.refuse(branch.span, "there is no condition before it to be otherwise")
                self._extend((refusal, d.At(branch.span)), _is_trigger)
            return False
        opened = scopes[-1].replace(otherwise=(d.At(branch.span),))
        self.effects = _at_end(self.effects, lambda scope: scope is not scopes[-1], lambda es: (*es[:-1], opened))
        return True

    def _reopened(self) -> bool:
        """そうでないなら shows that what came since the last condition was under it, or that かぎり was one."""
        for place in reversed(range(len(self.effects))):
            effect, later = self.effects[place], self.effects[place + 1 :]
            if isinstance(effect, a.If) and not effect.otherwise:
                self.effects = (*self.effects[:place], effect.replace(then=effect.then + later))
                return True
            if isinstance(effect, a.Continuous) and isinstance(effect.duration, a.While) and self.static:
                conditional = a.If(effect.duration.condition, (effect.replace(duration=None), *later))
                self.effects = (*self.effects[:place], conditional)
                return True
        return False

    def attach(self, change: Callable[[Effects], Effects]) -> None:
        """Change the innermost open list, as the modes or the table below the paragraph do."""
        self.effects = _at_end(self.effects, bool, change)
