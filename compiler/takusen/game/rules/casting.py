"""Casting spells (CR 601.2) and playing lands (CR 305)."""

from collections.abc import Iterator

from takusen import abilities as a
from takusen.abilities import terms
from takusen.game.queries import amounts, conditions, continuous, picking, refs
from takusen.game.queries.asking import agrees, choose_x, decide, several
from takusen.game.queries.instructions import has_x, substituted, with_implied_targets
from takusen.game.rules import payment, permissions, resolution, state_based, targeting, zones
from takusen.game.state.choices import CastSpell, IllegalAction, PlayLand
from takusen.game.state.game_state import GameState
from takusen.game.state.objects import Casting, Entry, GameObject, Seat, Traits, Work
from takusen.game.state.occurrences import Occurrence
from takusen.game.state.scope import Scope, objects
from takusen.game.support.expansion import spell_text
from takusen.game.support.intrinsic import CREATURE, YOU, YOURS, Procedure, pay

OPTIONAL_COSTS = ("kicker", "buyback", "entwine", "offspring", "bargain", "casualty", "conspire")
REPEATABLE_COSTS = ("multikicker", "replicate", "squad")


def play_land(game: GameState, seat: Seat, option: PlayLand) -> None:
    card = option.source
    with game.simultaneously():
        for land in zones.move(game, [card], "battlefield", Entry(seat, face=option.face or None), seat):
            game.emit(Occurrence("play", seat, card, origin=card.zone, new=land))


def _work(scope: Scope, traits: Traits) -> Work:
    if "Aura" in traits.subtypes:
        # CR 303.4a
        wanted = tuple(quality for keyword in traits.keywords("enchant") for quality in keyword.qualities)
        return Work(scope, (), (a.Target(1, a.Selection(wanted, 1)),))
    halves = [spell_text(h.node for h in traits.abilities if h.origin == face) for face in (0, 1)]
    if all(half.effects for half in halves):
        # CR 702.102d: a fused spell does each half in turn, and each has targets of its own.
        modal = a.Modal(a.All(), tuple(a.Mode(half.effects, half.targets) for half in halves))
        return Work(scope, *with_implied_targets((modal,), ()))
    text = spell_text(held.node for held in traits.abilities)
    blessing = (Procedure(lambda s: state_based.ascend(s.game, s.controller)),) if traits.has("ascend") else ()
    return Work(scope, *with_implied_targets(blessing + text.effects, text.targets))


def _overloaded(work: Work) -> Work:
    """CR 702.96: each in place of target."""
    text = a.Steps(work.effects)
    for target in work.targets:
        text = substituted(text, a.Targeted(target.index), a.Bound(-100 - target.index))

    def gather(scope: Scope) -> None:
        scope.bound.update({-100 - target.index: refs.named(scope, target.what) for target in work.targets})

    return Work(work.scope, (Procedure(gather), text))


def _keyword_cost(keyword: a.Keyword) -> tuple[a.Cost, ...]:
    if keyword.name == "bargain":
        offered = a.AnyOf((a.Type("artifact"), a.Type("enchantment"), a.Category("token")))
        return (a.Sacrifice(a.Selection((offered,), 1), actor=YOU),)
    if keyword.name == "casualty":
        strong = a.HasValue("power", a.AtLeast(keyword.amount or 0))
        return (a.Sacrifice(a.Selection((CREATURE, strong), 1), actor=YOU),)
    if keyword.name == "conspire":
        return (a.Tap(a.Selection((CREATURE, YOURS, a.Shares("color", a.This())), 2), actor=YOU),)
    return keyword.costs


def _optional_costs(scope: Scope, traits: Traits) -> Iterator[tuple[str, tuple[a.Cost, ...]]]:
    """CR 601.2b: each payment that the player announces."""
    for keyword in traits.keywords():
        costs = _keyword_cost(keyword)
        if keyword.name in REPEATABLE_COSTS:
            times = decide(scope, scope.controller, "times", range(21))
            yield from [(keyword.name.removeprefix("multi"), costs)] * times
        elif keyword.name in OPTIONAL_COSTS:
            possible = all(type(cost) is a.Pay or resolution.is_possible(scope, cost) for cost in costs)
            if possible and agrees(scope, scope.controller, "optional_cost"):
                yield keyword.name, costs


def _additional_costs(scope: Scope, event: Occurrence) -> Iterator[a.Node]:
    for effect in continuous.covered(scope.game, a.AdditionalCost, event):
        for cost in effect.node.effects:
            yield from _announced(scope, cost)


def _announced(scope: Scope, cost: a.Node) -> tuple[a.Node, ...]:
    """What the player has said that they will pay of an additional cost."""
    if type(cost) is a.LinkedTrigger:
        paid = tuple(part for action in cost.action for part in _announced(scope, action))
        return (cost.replace(action=paid),) if paid else ()
    if type(cost) is not a.May:
        return (cost,)
    possible = all(resolution.is_possible(scope, part) for part in cost.effects)
    return cost.effects if possible and agrees(scope, scope.controller, "optional_cost") else ()


_GIVEN_UP = a.Bound(-7)


def _discount(scope: Scope, traits: Traits, way: str) -> tuple[tuple[a.Cost, ...], int]:
    """What emerge (CR 702.119) or harmonize (CR 702.180) adds to the cost, and the generic mana that it takes off."""
    if way not in ("emerge", "harmonize"):
        return (), 0
    seat, wanted = scope.controller, traits.keywords(way)[0].qualities or (CREATURE,)
    own = refs.present(scope, a.Selection((*wanted, YOURS)))
    if way == "harmonize":
        chosen = several(scope, seat, "spare", [item for item in objects(own) if not item.tapped], 0, 1)
    elif not (chosen := several(scope, seat, "objects", objects(own), 1, 1)):
        raise IllegalAction(f"{seat} has nothing to sacrifice for {scope.source}")
    scope.bound[_GIVEN_UP.label] = list(chosen)
    cost: a.Cost
    size: terms.ValueName
    cost, size = (a.Tap(_GIVEN_UP), "power") if way == "harmonize" else (a.Sacrifice(_GIVEN_UP), "mana_value")
    return (cost,) * len(chosen), amounts.natural(scope, a.Value(size, _GIVEN_UP))


def cast(game: GameState, seat: Seat, option: CastSpell) -> GameObject:
    card = option.source
    traits, hidden = permissions.as_spell(card, option.face, option.way)
    moved = zones.move(game, [card], "stack", Entry(seat, face_down=hidden), seat)
    if not moved:
        raise IllegalAction(f"{card} cannot be put on the stack")
    spell = moved[0]
    spell.printed, spell.face, spell.casting = traits, option.face, Casting(option.way, card.zone)
    spell.marks = frozenset({"bestowed"} if option.way == "bestow" else ())
    scope = Scope(game, spell, seat, turn=game.turn)
    spell.work = _work(scope, hidden or traits)
    if option.way == "overload":
        spell.work = _overloaded(spell.work)
    event = Occurrence("cast", seat, card, origin=card.zone, new=spell)
    game.touch()
    with game.setting(announcing=spell):
        asked = (node.condition for effect in spell.work.effects for node in effect.find_all(a.AsCast))
        scope.true_as_cast = frozenset(condition for condition in asked if conditions.holds(scope, condition))
        optional = list(_optional_costs(scope, game.traits(spell)))
        spell.casting = spell.casting._replace(paid=tuple(name for name, _ in optional))
        if not targeting.choose_modes(spell, entwined="entwine" in spell.casting.paid):
            raise IllegalAction(f"{card} has no legal mode")
        given_up, discount = _discount(scope, game.traits(card), option.way)
        costs = [
            *given_up,
            *((pay(*traits.mana_cost),) if option.costs is None else option.costs),
            *option.extra,
            *(cost for _, part in optional for cost in part),
            *(cost for _, mode in scope.modes for cost in mode.costs),
            *(cost for k in traits.keywords("escalate") for cost in k.costs * (len(scope.modes) - 1)),
            *_additional_costs(scope, event),
        ]
        if has_x(costs):
            choose_x(scope, seat)
        spell.casting = spell.casting._replace(x=scope.x)
        game.touch()
        if not targeting.choose_targets(spell):
            raise IllegalAction(f"{card} has no legal targets")
        game.touch()
        due, rest = payment.split(scope, costs)
        spent = payment.pay(scope, payment.adjusted(game, due, event).minus(payment.ManaCost(discount)), rest, event)
    spell.casting = spell.casting._replace(spent=spent, events=scope.events)
    if option.permit:
        game.use(option.permit)
    with game.simultaneously():
        game.emit(event)
        targeting.report(spell)
    return spell


def ways_in_resolution(
    game: GameState,
    seat: Seat,
    card: GameObject,
    costs: tuple[a.Cost, ...] | None,
    way: str = "free",
    *,
    lands: bool = False,
) -> list[CastSpell | PlayLand]:
    """CR 608.2g: an effect lets it be played now, whatever its type's timing. `way` names the `costs`, if any."""
    found: list[CastSpell | PlayLand] = []
    back = [1] if card.card and card.card.double_faced else []
    for face in (
        (back if way == "transformed" else permissions.faces(card))
        if card.zone not in ("battlefield", "stack") and not card.gone
        else ()
    ):
        event = permissions.proposal(card, seat, face)
        if permissions.is_allowed(game, seat, card, event):
            if event.kind == "cast" and (costs is not None or (event.new and event.new.printed.mana_cost)):
                found.append(CastSpell(card, face, "normal" if costs is None else way, costs))
            elif event.kind == "play" and lands:
                found.append(PlayLand(card, face))
    return found


def play_now(
    scope: Scope,
    seat: Seat,
    card: GameObject,
    costs: tuple[a.Cost, ...] | None,
    way: str = "free",
    *,
    lands: bool = False,
) -> bool:
    game = scope.game
    ways = ways_in_resolution(game, seat, card, costs, way, lands=lands)
    if not ways:
        return False
    names = [picking.Alternative(a.Subtype(permissions.as_spell(card, option.face, "")[0].name)) for option in ways]
    option = ways[names.index(decide(scope, seat, "option", names))] if ways[1:] else ways[0]
    try:
        with game.attempt():
            if isinstance(option, PlayLand):
                play_land(game, seat, option)
            else:
                cast(game, seat, option)
    except IllegalAction:
        return False
    return True
