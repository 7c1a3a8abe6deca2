"""Which aspects of the game a static ability reads, so that the layers are applied again only when one has changed."""

from collections.abc import Iterator
from functools import lru_cache

from takusen import abilities as a
from takusen.game.queries import events, refs
from takusen.game.state.objects import Held

_OF_PERMANENTS = frozenset(
    {a.Modify, a.While, a.During, a.Boost, a.SetSize, a.Become, a.Control, a.LoseAbilities}
    | {a.This, a.You, a.Itself, a.Bound, a.Attached, a.Together, a.ControllerOf, a.OwnerOf}
    | {a.Type, a.Subtype, a.Supertype, a.Color, a.Size, a.Chosen, a.Named, a.Every, a.Not, a.AnyOf, a.AllOf, a.Other}
    | {a.ControlledBy, a.OwnedBy, a.InZone, a.AttachedTo, a.HasCounters, a.Counters, a.Category, a.HasValue, a.Value}
    | {a.Is, a.Controls, a.Exists, a.Compare, a.Negation, a.AllConditions, a.AnyCondition, a.All, a.AtLeast, a.AtMost}
    | {
        a.Variable,
        a.Count,
        a.CountersOn,
        a.Kinds,
        a.Devotion,
        a.Product,
        a.Sum,
        a.Extreme,
        a.Tally,
        a.Such,
        a.MoreThan,
        a.LessThan,
        a.Exactly,
    }
    | {a.Shares, a.Than, a.Difference, a.Symbols, a.PairedWith, a.OneOf, a.Granter, a.Some, a.SwitchSize, a.Distinct}
)
"""Words that by themselves read only characteristics, counters and attachments. Any change to those is a `touch`."""
_STATES = {
    **dict.fromkeys(("tapped", "untapped"), ("tap", "untap")),
    **dict.fromkeys(("attacking", "blocking", "blocked", "unblocked"), ("attack", "block")),
    **dict.fromkeys(("enchanted", "equipped", "modified", "historic", "outlaw", "face_down", "kicked"), ()),
    **dict.fromkeys(("monstrous", "renowned", "monarch", "citys_blessing"), ()),
}


@lru_cache(maxsize=4096)
def read_by(held: Held) -> frozenset[str]:
    changing = (part for given, node in held.statements if type(node) is a.Modify for part in (*given, node))
    return frozenset(aspect for part in changing for aspect in _read(part))


def _read(node: a.Node) -> Iterator[str]:
    match node:
        case a.Gain() | a.HasAbility():
            return
        case a.Selection():
            yield from refs.habitat(node)
        case a.Zone(name) if name != "anywhere":
            yield name
        case a.State(name):
            yield from _STATES.get(name, ("anything",))
        case a.Period(part):
            yield "turn" if part == "turn" else "step"
        case a.Happened(event, a.Period("turn", None, "this")):
            yield from ("turn", *events.kinds(event))
            yield from (aspect for part in event.find_all(a.Selection) for aspect in _read(part))
            return
        case _ if type(node) not in _OF_PERMANENTS:
            yield "anything"
        case _ if getattr(node, "name", None) == "life_total":
            yield from ("gain_life", "lose_life")
    for child in node.children():
        yield from _read(child)
