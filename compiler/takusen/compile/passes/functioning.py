"""What follows from an ability's text without being said: its zone (CR 113.6), and whether it makes mana (CR 605)."""

from collections.abc import Iterator

from msgspec.structs import astuple

from takusen import abilities as a
from takusen.abilities import terms
from takusen.compile.context import Context, Nodes

_THIS = a.This()
_PASSED_OVER = (a.Ref, a.Ability, a.DelayedTrigger)


def add_functioning(abilities: Nodes, context: Context) -> Nodes:
    return tuple(_functioning(ability, spell=context.setting.spell) for ability in abilities)


def _functioning(ability: a.Node, *, spell: bool) -> a.Node:
    match ability:
        case a.Activated(costs, effects, targets, limits):
            loyalty = any(isinstance(cost, a.Loyalty) for cost in costs)
            mana = not loyalty and not targets and _adds_mana(effects)
            zone = _zone_named((*limits, *costs, *effects)) or "battlefield"
            return ability.replace(zone=zone, is_mana_ability=mana, is_loyalty_ability=loyalty)
        case a.Triggered(event, effects, targets, condition):
            mana = not targets and _is_about_mana(event) and _adds_mana(effects)
            return ability.replace(zone=_triggered_zone(event, condition, effects), is_mana_ability=mana)
        case a.Static(effects):
            zone = static_zone(effects)
            return ability.replace(zone="stack" if spell and zone == "battlefield" else zone)
    return ability


def _own_nodes(nodes: tuple[a.Node | None, ...]) -> Iterator[a.Node]:
    """All below that is more than a noun phrase, but for granted abilities and later triggers."""
    pending: list[object] = [nodes]
    while pending:
        node = pending.pop()
        if type(node) is tuple:
            pending += node[::-1]
        elif type(node) is a.ReflexiveTrigger:
            pending.append(node.action)
        elif isinstance(node, a.Node) and not isinstance(node, _PASSED_OVER):
            yield node
            pending += astuple(node)[::-1]


def _zone_named(nodes: tuple[a.Node | None, ...]) -> terms.Place | None:
    """The zone that the text tests the object to be in, or first moves it out of (CR 113.6m)."""
    for node in _own_nodes(nodes):
        match node:
            case a.Is(a.This(), (*_, a.InZone(a.Zone(name)))):
                return name
            case a.Is(a.This(), (a.State("suspended"),)):
                return "exile"
            case a.Discard(a.This()) | a.Reveal(a.This(), None):
                return "hand"
            case a.Action() if _is_this(getattr(node, "what", None)):
                source = getattr(node, "source", None)
                if isinstance(source, a.Zone):
                    return source.name
                if isinstance(node, (a.Move, a.Exile, a.Sacrifice)):
                    return None
    return None


def _is_this(ref: object) -> bool:
    return ref == _THIS or (isinstance(ref, a.Together) and _THIS in ref.parts)


def _triggered_zone(event: a.Event, condition: a.Condition | None, effects: tuple[a.Effect, ...]) -> terms.Place:
    """CR 113.6k: a trigger that cannot work from the battlefield works where it can."""
    if any(action.name == "haunt" for action in event.find_all(a.KeywordAction)):
        # CR 702.55c
        return "anywhere" if isinstance(event, a.AnyEvent) else "exile"
    event, during = (event.event, event.condition) if isinstance(event, a.EventWhile) else (event, None)
    for option in event.options if isinstance(event, a.AnyEvent) else (event,):
        match option:
            case a.Cast(a.This()):
                return "stack"
            case a.Discard(a.This()) | a.KeywordAction("cycle", a.This()):
                return "anywhere"
            case a.Move(a.This(), _, a.Zone(name)) if name != "battlefield":
                return "anywhere"
            case a.Die(actor=a.This() | a.Attached()) | a.Move(a.This()) | a.Enter(actor=a.This()):
                return "battlefield"
    return _zone_named((during, condition, *effects)) or "battlefield"


def static_zone(effects: tuple[a.Effect, ...]) -> terms.Place:
    """What is about casting or countering the object works on the stack, or where it is cast from (CR 113.6d-g)."""
    for node in _own_nodes(effects):
        match node:
            case a.Can(a.Cast(a.This(), a.Zone(name))) | a.Is(a.This(), (a.InZone(a.Zone(name)),)):
                return name
            case a.Reveal(a.This(), manner=(a.Way("from_opening_hand"),)):
                return "hand"
            case a.CostChange(a.EventWhile(a.Cast(a.This()))):
                return "stack"
            case a.Can(a.Cast(a.This(), a.OneOf() | a.Together())) | a.Replace(a.Move(a.This(), _, a.Zone("anywhere"))):
                return "anywhere"
            case a.CostChange(a.Cast(a.This())) | a.AdditionalCost(a.Cast(a.This())) | a.Can(a.Cast(a.This())):
                return "stack"
            case a.Cant(a.Counter(a.This()) | a.Copy(a.This()) | a.Cast(a.This())) | a.CastOnly() | a.SpendOnX():
                return "stack"
            case a.AlternativeCost(a.CostOf(of=a.This())):
                return "stack"
    return "battlefield"


def _adds_mana(effects: tuple[a.Effect, ...]) -> bool:
    """And no mode has a target (CR 605.1a)."""
    kinds = set(map(type, _own_nodes(effects)))
    return a.AddMana in kinds and a.Target not in kinds


def _is_about_mana(event: a.Event) -> bool:
    """マナを引き出す目的でタップされる (CR 605.1b)."""
    return any(node == a.Way("for_mana") or isinstance(node, a.AddMana) for node in event.walk())
