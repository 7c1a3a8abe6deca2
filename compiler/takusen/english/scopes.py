"""How far an English reader takes a condition, a loop or a trigger to reach, and the words that say otherwise.

A full stop does not show where "If you do, A. B." ends. Oracle's plain wording goes to the structure that a reader
would take from it, and the other structure is spelt out, so that the two never render alike.
"""

from collections.abc import Sequence

from takusen import abilities as a
from takusen.english.discourse import own_nodes

_TRIGGERS = (a.ReflexiveTrigger, a.LinkedTrigger, a.DelayedTrigger)


def is_trailing(effect: a.Node) -> bool:
    """Whether its condition is said after its one action: "exile it at end of combat", "draw a card for each…"."""
    match effect:
        case a.DelayedTrigger(a.Beginning(period), (a.Action(),), (), None, False, None):
            return period.which != "that"
        case a.ForEach(a.Bound() | a.Targeted() | a.Selection(label=int())):
            return False
        case a.ForEach(effects=(a.Action(),)):
            return True
    return False


def last_body(effect: a.Node) -> Sequence[a.Effect]:
    """The effects that it governs and that its English ends with; none where its sentence closes it."""
    match effect:
        case a.If():
            return effect.then if effect.instead else effect.otherwise or effect.then
        case a.IfYouDo():
            return effect.otherwise or effect.then
        case a.IfYouDont():
            return effect.then
        case a.ReflexiveTrigger() | a.LinkedTrigger() | a.DelayedTrigger() | a.ForEach() | a.Replace() | a.As():
            return () if is_trailing(effect) else effect.effects
    return ()


def _nodes(effects: Sequence[a.Node]) -> list[a.Node]:
    return [node for effect in effects for node in (effect, *own_nodes(effect))]


def _depends(effect: a.Node, body: Sequence[a.Node], before: Sequence[a.Node]) -> bool:
    """Whether it speaks of something that `body` has brought in, and that was not there `before` it."""
    made, wanted, earlier = _nodes(body), _nodes([effect]), _nodes(before)
    done = _actions(made) - _actions(earlier)
    labels = _labels(made) - _labels(earlier)
    arrived = [node.what for node in made if isinstance(node, a.Move) and node.to == a.Zone("battlefield")]
    for node in wanted:
        match node:
            case a.Bound() if node.label in labels:
                return True
            case a.Targeted() if node in made and node not in earlier:
                return True
            case a.Bound() | a.Targeted() | a.Affected() if node in arrived:
                return True
            case a.Affected() | a.Outcome() if node.action in done:
                return True
            case a.Happened(event=event, this_way=True) if event.kind in done:
                return True
            case a.Shuffle() if "search" in done:
                return True
            case a.Win() | a.Lose() if "flip_coin" in done or "clash" in done:
                return True
    return False


def _actions(nodes: list[a.Node]) -> set[str]:
    return {
        node.name if isinstance(node, a.KeywordAction) else node.kind for node in nodes if isinstance(node, a.Effect)
    }


def _labels(nodes: list[a.Node]) -> set[int | None]:
    return {node.label for node in nodes if isinstance(node, a.Selection | a.Token | a.Copy)}


def reads_inside(opener: a.Node, body: Sequence[a.Node], effect: a.Node) -> bool:
    """Whether a reader takes a sentence after `body` to be governed by `opener` too.

    One that speaks of what the body brought in is. Otherwise it is after a trigger, and after "if you do" unless it
    tidies up. It is not after a plain "if", a "for each" or an "instead", nor where it opens a condition of its own.
    """
    before: list[a.Node] = [*getattr(opener, "action", ())]
    if isinstance(opener, a.If):
        before += (opener.condition, *(opener.otherwise if opener.instead else ()))
        if isinstance(effect, a.If):
            tested = _nodes([effect.condition])
            return any(isinstance(node, a.Bound) and node.label in _labels(_nodes(body)) for node in tested)
    if _depends(effect, body, before):
        return True
    if any(isinstance(node, a.Rest | a.Shuffle) for node in _nodes([effect])):
        return False
    if isinstance(opener, a.IfYouDo | a.IfYouDont):
        return not isinstance(effect, a.If)
    prevents = isinstance(opener, a.Replace) and isinstance(body[0], a.Prevent)
    return prevents or isinstance(opener, (*_TRIGGERS, a.As))


def connective(opener: a.Node | None, before: Sequence[a.Node], effect: a.Node) -> str:
    """What must open the sentence of `effect`, which follows `before` in the body of `opener`."""
    inner: a.Node = before[-1]
    while body := (inner.effects if isinstance(inner, a.Steps) else last_body(inner)):
        if not isinstance(inner, a.Steps) and reads_inside(inner, body, effect):
            return "in any case,"
        inner = body[-1]
    if opener is None or reads_inside(opener, before, effect):
        return ""
    return "each time," if isinstance(opener, a.ForEach) else "in that case,"


def reaches_on(before: a.Node, effect: a.Node) -> bool:
    """Whether, joined by "and", one of two effects would seem to govern the other."""
    offers = isinstance(before, a.May) and not isinstance(effect, a.May)
    return offers or bool(last_body(before)) or isinstance(effect, a.Unless)


def declared_early(targets: Sequence[a.Target], effects: Sequence[a.Effect]) -> list[a.Targeted]:
    """The targets whose first mention is in a trigger or a table row that does not own them, where it would seem to."""
    firsts: dict[a.Targeted, bool] = {}

    def visit(node: a.Node, in_trigger: bool) -> None:
        if isinstance(node, a.Targeted):
            firsts.setdefault(node, in_trigger)
        later = node.effects if isinstance(node, (*_TRIGGERS, a.Row)) and not is_trailing(node) else ()
        for child in () if isinstance(node, a.Printed) else node.children():
            visit(child, in_trigger or any(child is effect for effect in later))

    for effect in effects if targets else ():
        visit(effect, False)
    return [ref for target in targets if firsts.get(ref := a.Targeted(target.index))]
