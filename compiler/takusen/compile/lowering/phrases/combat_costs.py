"""Costs to attack or block (CR 508.1h, 509.1d).

The text counts the creatures that attack and multiplies the cost. The objects give the cost of one creature.
"""

from typing import Any

from takusen import abilities as a
from takusen.compile import drafts as d

_THE_CREATURE = (d.Anaphor("it"), d.Anaphor("they"), d.Anaphor("that", (a.Type("creature"),)))
_THEIR_OWN = a.ControlledBy(d.Anaphor("oneself"))
_CREATURE = a.Type("creature")
_PLAYERS = tuple(a.Selection((a.Category("player"),), count) for count in (None, a.All()))


def combat_cost(subject: a.Ref, steps: tuple[a.Effect, ...]) -> a.CombatCost | None:
    """The cost that `steps` put on each creature of a kind, or on each that some players attack with."""
    match steps:
        case (a.Unless((a.Action() as payment,), (a.Cant(a.Attack() | a.Block() as act, None, duration=None),), None),):
            pass
        case _:
            return None
    if subject in _PLAYERS:
        # プレイヤーは、自分がコントロールしていてあなたを攻撃するクリーチャー1体につき…
        creatures = _own_creatures(payment, act)
        if creatures is None or not isinstance(payment.actor, d.Unsaid):
            return None
        subject, payment = creatures, payment.replace(actor=a.ControllerOf(d.Anaphor("it")))
    if not isinstance(subject, a.Selection) or subject.count not in (None, a.All()):
        return None
    if not isinstance(act.actor, d.Unsaid) and act.actor not in (*_THE_CREATURE, a.Selection((_CREATURE,))):
        return None
    if payment.actor not in [a.ControllerOf(creature) for creature in _THE_CREATURE]:
        return None
    for quality in subject.qualities:
        if (described := _as_action(quality, act)) and act.what in (None, described.what):
            # あなたを攻撃するクリーチャー1体につき names the defender.
            act = act.replace(what=described.what)
            subject = subject.replace(qualities=tuple(q for q in subject.qualities if q is not quality))
    each = _for_one(payment.replace(actor=a.ControllerOf(a.Itself())), subject, act)
    return a.CombatCost(act.replace(actor=subject.replace(count=None)), (each,))


def _own_creatures(payment: a.Action, act: a.Attack | a.Block) -> a.Selection | None:
    """The payer's attackers or blockers that the cost counts, as anyone's."""
    for counted in payment.find_all(a.Selection):
        if _THEIR_OWN in counted.qualities and any(_as_action(quality, act) for quality in counted.qualities):
            return a.Selection(tuple(quality for quality in counted.qualities if quality != _THEIR_OWN))
    return None


def _as_action(quality: a.Quality, act: a.Attack | a.Block) -> a.Attack | a.Block | None:
    """The attack or block that a quality says a creature is making, if it is of the kind of `act`."""
    match quality:
        case a.Such(a.Happening(a.Attack() | a.Block() as doing)) if type(doing) is type(act):
            return doing if doing.actor == a.Itself() and not doing.manner else None
        case a.State(name) if name == f"{act.kind}ing":
            return type(act)()
    return None


def _counts_the_taxed(counted: a.Ref, subject: a.Selection, act: a.Attack | a.Block) -> bool:
    if not isinstance(counted, a.Selection):
        return counted in _THE_CREATURE
    doing = [(quality, found) for quality in counted.qualities if (found := _as_action(quality, act))]
    rest = set(counted.qualities) - {_THEIR_OWN, *(quality for quality, _ in doing)}
    return all(found.what in (None, act.what) for _, found in doing) and (
        rest <= {_CREATURE, *subject.qualities} and (bool(doing) or _THEIR_OWN not in counted.qualities)
    )


def _for_one(node: Any, subject: a.Selection, act: a.Attack | a.Block) -> Any:
    """Without the factor that counts the creatures, and with `Itself` for the one that is paid for."""
    match node:
        case a.Product(factor, a.Count(counted)) if _counts_the_taxed(counted, subject, act):
            return factor
        case d.Anaphor() if node in _THE_CREATURE:
            return a.Itself()
    return node.map(lambda part: _for_one(part, subject, act))
