"""Slots that hold the wrong sort of thing."""

from collections.abc import Iterator

from takusen import abilities as a
from takusen.compile import whereabouts as w
from takusen.compile.context import Setting
from takusen.compile.passes.check.inventory import Inventory
from takusen.compile.sorts import names_ability

_PLAYERS = (a.You, a.Role, a.ControllerOf, a.OwnerOf)


def _places(ref: a.Ref, whole: Inventory) -> w.Places:
    """What has been named before may have moved since, so of that only player or object is known."""
    named = whole.antecedent(ref)
    if isinstance(named, _PLAYERS):
        return w.PLAYER
    if isinstance(named, (a.This, a.Token, a.Copy)):
        return w.OBJECT
    if not isinstance(named, a.Selection):
        return w.ANYTHING
    places = w.described(named.qualities, w.ANYTHING)
    return places if named is ref or places == w.PLAYER else places | w.OBJECT


def _allowed(node: a.Node, field: str) -> w.Places:
    """Cards in a hand can be given abilities, though a pronoun never means them there."""
    slot = w.wanted(node, field)
    return w.ANYTHING if isinstance(node, a.Modify) and slot != w.PERMANENT else slot


def wrong_sort(own: Inventory, whole: Inventory, setting: Setting) -> Iterator[str]:
    for cls, nodes in own.nodes.items():
        for field in w.slots_of(cls):
            for node in nodes:
                ref = getattr(node, field)
                if ref is not None and not _places(ref, whole) & _allowed(node, field):
                    yield f"the {field} of {node.kind} cannot be this sort of thing"
    for attack in own.of(a.Attack):
        if isinstance(attack.what, a.Selection) and a.Type("creature") in attack.what.qualities:
            yield "a creature cannot be attacked"
        attacker = attack.actor and whole.antecedent(attack.actor)
        if isinstance(attacker, a.Selection) and names_ability(attacker.qualities):
            yield "the actor of attack cannot be this sort of thing"
    for token in own.of(a.Token):
        model = token.like and whole.antecedent(token.like)
        if isinstance(model, a.Selection) and a.Category("token") not in model.qualities:
            yield "these tokens are like something that is no token"


def mixed_sorts(own: Inventory, whole: Inventory, setting: Setting) -> Iterator[str]:
    """Such a description comes of a modifier on the wrong noun."""
    for selection in own.of(a.Selection):
        said = tuple(quality.quality if type(quality) is a.Not else quality for quality in selection.qualities)
        if len(said) > 1 and names_ability(said) and any(type(q) in (a.Type, a.Subtype) for q in selection.qualities):
            yield "one thing is described both as an ability and by a card type"
