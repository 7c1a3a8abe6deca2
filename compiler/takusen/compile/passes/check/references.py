"""Targets that nothing uses, references to what is not there, and one object in two parts."""

from collections.abc import Iterable, Iterator

from takusen import abilities as a
from takusen.compile.context import Setting
from takusen.compile.passes.check.inventory import Inventory

_LATER = (a.DelayedTrigger, a.Replace, a.Mode)
"""What these name is gone, or not yet there, when the effects after them are carried out."""
UNUSED_TARGET = "a target is declared, but no words seem to use it"
_TWO_PARTIES: dict[type[a.Action], tuple[str, str]] = {
    a.Attack: ("actor", "what"),
    a.Block: ("actor", "what"),
    a.BeBlocked: ("actor", "by"),
    a.Fight: ("actor", "other"),
    a.Attach: ("what", "to"),
}


def unused_target(own: Inventory, whole: Inventory, setting: Setting) -> Iterator[str]:
    if own.has(a.Target) and {t.index for t in own.of(a.Target)} - {ref.index for ref in whole.of(a.Targeted)}:
        yield UNUSED_TARGET


def out_of_reach(own: Inventory, whole: Inventory, setting: Setting) -> Iterator[str]:
    if not own.has(a.Bound):
        return
    if any(whole.antecedent(ref) is ref for ref in own.of(a.Bound)):
        yield "a pronoun means something that the objects do not have"
    for fork in own.of_any(a.If, a.IfYouDo):
        for one, other in ((fork.then, fork.otherwise), (fork.otherwise, fork.then)) if fork.otherwise else ():
            if (_labels(one) - _labels(other)) & _uses(other):
                yield "a pronoun means something that only the other side of the branch has"
    for later in own.of_any(*_LATER):
        inside = [node for node in later.walk() if type(node) is a.Bound]
        labels = _labels((later,))
        if sum(ref.label in labels for ref in own.of(a.Bound)) > sum(ref.label in labels for ref in inside):
            yield "a pronoun means something that only a later trigger, a replacement or a mode has"


def done_to_itself(own: Inventory, whole: Inventory, setting: Setting) -> Iterator[str]:
    for cls, (one, other) in _TWO_PARTIES.items():
        for action in own.of(cls):
            first, second = getattr(action, one), getattr(action, other)
            same = second in (first, *getattr(first, "parts", ()))
            if same and isinstance(second, (a.This, a.Itself, a.Attached, a.Targeted)):
                yield f"both parties to {action.kind} seem to be the same object"
    for attach in own.of(a.Attach):
        if any(likeness.other == attach.what for likeness in attach.find_all(a.Shares)):
            yield "the new host is likened to what is attached, and not to the old host"


def _labels(nodes: Iterable[a.Node]) -> set[int]:
    found = (getattr(part, "label", None) for node in nodes for part in node.walk() if type(part) is not a.Bound)
    return {label for label in found if label is not None}


def _uses(nodes: Iterable[a.Node]) -> set[int]:
    """Tokens "like" those of the other side take only their description from it."""
    parts = [part for node in nodes for part in node.walk()]
    models = [part.like for part in parts if type(part) is a.Token]
    return {part.label for part in parts if type(part) is a.Bound and part not in models}


def cost_of_nothing(own: Inventory, whole: Inventory, setting: Setting) -> Iterator[str]:
    """A keyword's cost with no owner is read as this object's, which a rule about such costs does not mean."""
    rules = [rule.replaces for rule in own.of(a.AlternativeCost)] + [mana.spend_only for mana in own.of(a.AddMana)]
    for cost in (cost for rule in rules if rule for cost in rule.find_all(a.CostOf)):
        if cost.of == a.This() and cost.name not in ("mana_cost", "activation_cost", "this"):
            yield f"it does not say whose {cost.name} cost is meant"


def one_for_each_player(own: Inventory, whole: Inventory, setting: Setting) -> Iterator[str]:
    """`Targeted` is all the targets that were chosen for several players, and cannot be each player's own."""
    for target in own.of(a.Target):
        if not isinstance(target.each, a.Selection):
            continue
        asked = any(may.player == a.ControllerOf(a.Targeted(target.index)) for may in own.of(a.May))
        member = target.each.label and a.Bound(target.each.label)
        if asked or any(
            gain.actor == member and any(gain.find_all(a.Value)) for gain in own.of_any(a.GainLife, a.LoseLife)
        ):
            yield "each player's own target cannot be told from the others"


def damage_of_nothing(own: Inventory, whole: Inventory, setting: Setting) -> Iterator[str]:
    """Damage that has been dealt is past preventing (CR 615.4)."""
    if not own.has(a.Replace) and any(prevention.damage is None for prevention in own.of(a.Prevent)):
        yield "no damage is about to be dealt where it is prevented"


def exchange_of_a_group(own: Inventory, whole: Inventory, setting: Setting) -> Iterator[str]:
    """An exchange has two sides (CR 701.12a), which "the chosen creatures" does not tell apart."""
    if any(isinstance(exchange.between, a.Affected) for exchange in own.of(a.Exchange)):
        yield "it does not say what is exchanged for what"
