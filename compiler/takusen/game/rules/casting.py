"""Casting spells (CR 601.2) and playing lands (CR 305)."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from functools import lru_cache
from typing import Any

from takusen import abilities as a
from takusen.abilities import terms
from takusen.game.queries import amounts, conditions, continuous, picking, refs
from takusen.game.queries.asking import agrees, decide, several
from takusen.game.rules import (
    activation,
    designations,
    durations,
    layers,
    mana_supply,
    merging,
    payment,
    permissions,
    preparation,
    replacement,
    resolution,
    targeting,
    zones,
)
from takusen.game.rules.mana import helpers, pay_mana
from takusen.game.state.choices import CastSpell, IllegalAction, Permits, PlayLand
from takusen.game.state.errors import MOST_THINGS
from takusen.game.state.game_state import GameState
from takusen.game.state.objects import PERMANENT_TYPES, Casting, Entry, GameObject, Held, ManaCost, Seat, Traits, Work
from takusen.game.state.occurrences import Occurrence
from takusen.game.state.scope import ActiveEffect, Scope, objects
from takusen.game.support.expansion import spell_text
from takusen.game.support.instructions import has_x, substituted, with_implied_targets
from takusen.game.support.intrinsic import CREATURE, YOU, YOURS, Procedure, cards, pay
from takusen.game.support.tables import checked

OPTIONAL_COSTS = ("kicker", "buyback", "entwine", "offspring", "bargain", "casualty", "conspire", "gift")
REPEATABLE_COSTS = ("multikicker", "replicate", "squad")


def _permits_used(scope: Scope, permits: Permits) -> list[ActiveEffect]:
    """One for each need. The player chooses where it matters which."""
    used = []
    for effects in permits:
        sources = {effect.scope.source: effect for effect in effects}
        matters = any(getattr(e.node, "times", None) or (e.scope.held and e.scope.held.riders) for e in effects)
        is_choice = matters and len(sources) > 1
        used.append(
            sources[decide(scope, scope.controller, "objects", list(sources), "permission")]
            if is_choice
            else effects[0]
        )
    return used


def _use_permit(permit: ActiveEffect, played: GameObject, event: Occurrence) -> None:
    """Counts the use, and starts what the ability says of a card "played this way"."""
    game, held = permit.scope.game, permit.scope.held
    if getattr(permit.node, "times", None):
        game.use((permit.key, permit.node))
    for given, rider in held.riders if held and permit.static else ():
        scope = permit.scope.copy(events=(event,), causes=(event,), itself=played)
        if (label := _label(permit)) is not None:
            scope.bound[label] = [played]
        if all(conditions.holds(scope, condition) for condition in given):
            scope.trail |= {played, *objects([event.what])} if type(rider) is a.As else set()
            durations.start(game, ActiveEffect(rider, scope, game.tick(), affected=(played,)))


def _label(permit: ActiveEffect) -> int | None:
    return next((node.label for node in permit.node.find_all(a.Selection) if node.label is not None), None)


def _permitted(used: list[ActiveEffect]) -> tuple[tuple[Hashable, int | None], ...]:
    return tuple((permit.scope.author, _label(permit)) for permit in used)


def play_land(game: GameState, seat: Seat, option: PlayLand) -> None:
    card = option.source
    for permit in (used := _permits_used(Scope(game, card, seat), option.permits)):
        _use_permit(permit, card, Occurrence("play", seat, card, origin=card.zone, new=card))
    with game.simultaneously():
        zones.move(game, [card], "battlefield", Entry(seat, face=option.face or None), seat)
        # It has been played even where a replacement has put it elsewhere.
        if land := card.successor:
            land.casting = Casting(permitted=_permitted(used)) if used else None
            game.emit(Occurrence("play", seat, card, origin=card.zone, new=land))


def gift(keyword: a.Keyword) -> a.Effect:
    """What the opponent gets (CR 702.174d to 702.174i)."""
    opponent = a.Role("any_opponent")
    match keyword.what:
        case a.Selection((a.Category("card"),)):
            return a.Draw(cards(), actor=opponent)
        case a.Selection((a.Subtype("Food" | "Treasure") as kind,)):
            return a.Create(a.Token((kind,)), actor=opponent)
        case a.Selection(parts) if set(parts) == {a.Subtype("Fish"), a.State("tapped")}:
            fish = a.Token((a.Size(1, 1), a.Color("blue"), a.Subtype("Fish"), CREATURE))
            return a.Create(fish, actor=opponent, manner=(a.Way("tapped"),))
        case a.Selection((a.Subtype("Octopus") as kind,)):
            return a.Create(a.Token((a.Size(8, 8), a.Color("blue"), kind, CREATURE)), actor=opponent)
    return a.Unsupported("such a gift")


def work_of(scope: Scope, traits: Traits) -> Work:
    """What the spell does, and its targets."""
    if "Aura" in traits.subtypes:
        # CR 303.4a
        wanted = tuple(quality for keyword in traits.keywords("enchant") for quality in keyword.qualities)
        return Work(scope, (), (a.Target(1, a.Selection(wanted, 1)),))
    if scope.source.casting and scope.source.casting.way == "mutate":
        return Work(scope, (), (merging.HOST,))
    halves = [spell_text(h.node for h in traits.abilities if h.origin == face) for face in (0, 1)]
    if all(half.effects for half in halves):
        # CR 702.102d: a fused spell does each half in turn, and each has targets of its own.
        modal = a.Modal(a.All(), tuple(a.Mode(half.effects, half.targets) for half in halves))
        return Work(scope, *with_implied_targets((modal,), ()))
    text = spell_text(held.node for held in traits.abilities)
    blessing = (Procedure(lambda s: designations.ascend(s.game, s.controller)),) if traits.has("ascend") else ()
    # CR 702.174j: the gift comes before the spell's other effects.
    promised = a.Happened(a.KeywordAction("promise_gift"))
    gifts = tuple(a.If(promised, (gift(k),)) for k in traits.keywords("gift") if not traits.types & PERMANENT_TYPES)
    return Work(scope, *with_implied_targets((*blessing, *gifts, *text.effects), text.targets))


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


def _is_announced(scope: Scope, name: str, costs: Sequence[a.Node]) -> bool:
    possible = all(type(cost) is a.Pay or resolution.is_possible(scope, cost) for cost in costs)
    with scope.following(a.Steps(tuple(cost for cost in costs if isinstance(cost, a.Effect)))):
        return possible and agrees(scope, scope.controller, "optional_cost", name)


def _optional_costs(scope: Scope, traits: Traits) -> Iterator[tuple[str, tuple[a.Cost, ...]]]:
    """CR 601.2b: each payment that the player announces."""
    instances = Counter[str]()
    for keyword in traits.keywords():
        instances[keyword.name] += 1
        for paid in _payments(scope, keyword):
            # Each instance of a keyword is paid for, and triggers, by itself.
            yield from (paid, (f"{keyword.name} #{instances[keyword.name]}", ()))


def _most_payments(scope: Scope, costs: Sequence[a.Cost]) -> int:
    """How often it could be paid at the very most, where mana alone must pay it."""
    game, seat, due = scope.game, scope.controller, payment.split(scope, costs)[0]
    event = Occurrence("cast", seat, new=scope.source)
    is_helped = (
        game.traits(scope.source).has("assist") or any(helpers(game, seat, event)) or "P" in "".join(due.symbols)
    )
    if not due.size or is_helped or continuous.in_force(game, a.CostChange):
        return MOST_THINGS
    return mana_supply.most_mana(game, seat) // due.size


def _payments(scope: Scope, keyword: a.Keyword) -> Iterator[tuple[str, tuple[a.Cost, ...]]]:
    costs = _keyword_cost(keyword)
    if keyword.name in REPEATABLE_COSTS:
        times = decide(scope, scope.controller, "times", range(_most_payments(scope, costs) + 1), keyword.name)
        yield from [(keyword.name.removeprefix("multi"), costs)] * times
    elif keyword.name == "kicker" and type(either := getattr(costs[0], "what", None)) is a.OneResource:
        # CR 702.33b: "and/or" is two kicker abilities.
        for cost in (a.Pay(option, actor=YOU) for option in either.options):
            if _is_announced(scope, keyword.name, (cost,)):
                yield from [(keyword.name, (cost,)), (f"kicker {cost.what}", ())]
    elif keyword.name in OPTIONAL_COSTS and _is_announced(scope, keyword.name, costs):
        yield keyword.name, costs
        yield from ((f"kicker {cost.what}", ()) for cost in costs if keyword.name == "kicker" and type(cost) is a.Pay)


def _additional_costs(scope: Scope, event: Occurrence) -> Iterator[a.Node]:
    for effect in continuous.covered(scope.game, a.AdditionalCost, event):
        for cost in effect.node.effects:
            if (paid := _announced(scope, cost)) and type(cost) is a.May:
                _note(scope.source, permitted=checked(scope.source.casting).permitted + _permitted([effect]))
            yield from paid


def _announced(scope: Scope, cost: a.Node) -> tuple[a.Node, ...]:
    """What the player has said that they will pay of an additional cost."""
    if type(cost) is a.LinkedTrigger:
        paid = tuple(part for action in cost.action for part in _announced(scope, action))
        return (cost.replace(action=paid),) if paid else ()
    if type(cost) is not a.May:
        return (cost,)
    if not _is_announced(scope, "additional", cost.effects):
        return ()
    _note(scope.source, paid=(*checked(scope.source.casting).paid, "additional"))
    return cost.effects


_GIVEN_UP = a.Bound(-7)


def _discount(scope: Scope, traits: Traits, way: str) -> tuple[tuple[a.Cost, ...], ManaCost]:
    """What offering, emerge or harmonize (CR 702.48, 702.119, 702.180) adds to the cost, and what it takes off."""
    if way not in ("emerge", "harmonize", "offering"):
        return (), ManaCost()
    seat, wanted = scope.controller, traits.keywords(way)[0].qualities or (CREATURE,)
    own = refs.present(scope, a.Selection((*wanted, YOURS)))
    if way == "harmonize":
        chosen = several(scope, seat, "spare", [item for item in objects(own) if not item.tapped], 0, 1, way)
    elif not (chosen := several(scope, seat, "objects", objects(own), 1, 1, way)):
        raise IllegalAction(f"{seat} has nothing to sacrifice for {scope.source}")
    scope.bound[_GIVEN_UP.label] = list(chosen)
    if way == "offering":
        return (a.Sacrifice(_GIVEN_UP),), payment.bill(scope, a.Mana(scope.game.traits(chosen[0]).mana_cost, x=0))
    cost: a.Cost
    size: terms.ValueName
    cost, size = (a.Tap(_GIVEN_UP), "power") if way == "harmonize" else (a.Sacrifice(_GIVEN_UP), "mana_value")
    return (cost,) * len(chosen), ManaCost(amounts.natural(scope, a.Value(size, _GIVEN_UP)))


def _assistance(scope: Scope, due: ManaCost, event: Occurrence) -> ManaCost:
    """CR 702.132a: the generic mana that the other player pays."""
    game, seat = scope.game, scope.controller
    if not (due.generic and game.traits(scope.source).has("assist") and agrees(scope, seat, purpose="assist")):
        return ManaCost()
    most = min(due.generic, mana_supply.most_mana(game, game.opponent(seat)))
    share = ManaCost(decide(scope, game.opponent(seat), "number", range(most, -1, -1), "assist"))
    scope.spent += pay_mana(scope, game.opponent(seat), share, event).mana
    return share


def _note(spell: GameObject, **facts: Any) -> None:
    spell.casting = checked(spell.casting)._replace(**facts)


def _put_on_stack(game: GameState, seat: Seat, option: CastSpell) -> GameObject:
    """CR 601.2a."""
    card = option.source
    used = _permits_used(Scope(game, card, seat), option.permits)
    # Bestow changes the spell, and not its copiable values.
    traits, hidden = permissions.as_spell(card, option.face, "normal" if option.way == "bestow" else option.way)
    with game.simultaneously():
        moved = zones.move(game, [card], "stack", Entry(seat, face_down=hidden), seat)
        if not moved:
            raise IllegalAction(f"{card} cannot be put on the stack")
        spell = moved[0]
        spell.printed, spell.face = traits, option.face
        spell.casting = Casting(option.way, card.zone, permitted=_permitted(used))
        spell.marks = frozenset({"bestowed"} if option.way == "bestow" else ())
        if layers.works_on_the_stack(spell):
            game.touch()
    replacement.accompany(game, Occurrence("propose", seat, card, new=spell))
    scope = Scope(
        game, spell, seat, turn=game.turn, bound={permissions.PERMITTER.label: [e.scope.source for e in used[:1]]}
    )
    spell.work = work_of(scope, game.traits(spell) if option.way == "bestow" else hidden or traits)
    if option.way == "overload":
        spell.work = _overloaded(spell.work)
    for permit in used:
        _use_permit(permit, spell, Occurrence("cast", seat, card, origin=card.zone, new=spell))
    return spell


def _splice(spell: GameObject) -> Iterator[a.Cost]:
    """CR 702.47: adds the text of cards that are revealed from the hand, and gives their costs."""
    work = checked(spell.work)
    scope, game = work.scope, work.scope.game
    offered = {
        card: keyword
        for card in scope.controller.hand
        for keyword in game.traits(card).keywords("splice")
        if refs.has_all(scope, keyword.qualities, spell)
    }
    chosen = [
        card for card in offered if _is_announced(Scope(game, card, scope.controller), "splice", offered[card].costs)
    ]
    if chosen:
        texts = [spell_text(held.node for held in card.printed.abilities) for card in chosen]
        # Each text keeps targets of its own, as the halves of a fused spell do.
        added = a.Modal(a.All(), tuple(a.Mode(*with_implied_targets(text.effects, text.targets)) for text in texts))
        spell.work = work._replace(effects=(*work.effects, added))
    for card in chosen:
        game.emit(Occurrence("reveal", scope.controller, card, origin="hand"))
        yield from offered[card].costs


def _costs(spell: GameObject, option: CastSpell, event: Occurrence) -> tuple[list[a.Node], ManaCost]:
    """CR 601.2b: the modes are chosen and the costs announced. The mana is what is taken off them."""
    scope, game = checked(spell.work).scope, checked(spell.work).scope.game
    optional, spliced = list(_optional_costs(scope, game.traits(spell))), list(_splice(spell))
    _note(spell, paid=tuple(name for name, _ in optional))
    if not targeting.choose_modes(spell, entwined=any(name == "entwine" for name, _ in optional)):
        raise IllegalAction(f"{option.source} has no legal mode")
    is_hidden = option.source.face_down is not None
    given_up, discount = _discount(scope, spell.printed if is_hidden else game.traits(option.source), option.way)
    costs = [
        *given_up,
        *((pay(*spell.printed.mana_cost),) if option.costs is None else option.costs),
        *option.extra,
        *spliced,
        *(cost for _, part in optional for cost in part),
        *(cost for _, mode in scope.modes for cost in mode.costs),
        *(cost for k in spell.printed.keywords("escalate") for cost in k.costs * (len(scope.modes) - 1)),
        *_additional_costs(scope, event),
    ]
    return costs, discount


@lru_cache(maxsize=4096)
def _asked_as_cast(held: Held) -> tuple[a.Condition, ...]:
    return tuple(node.condition for node in held.node.find_all(a.AsCast))


@lru_cache(maxsize=4096)
def _counted_as_cast(held: Held) -> tuple[a.WhenCast, ...]:
    return tuple(held.node.find_all(a.WhenCast))


def cast(game: GameState, seat: Seat, option: CastSpell) -> GameObject:
    tags = () if activation.has_sorcery_timing(game, seat) else ("out of sorcery timing",)
    card, spell = option.source, _put_on_stack(game, seat, option)
    scope, event = checked(spell.work).scope, Occurrence("cast", seat, card, origin=card.zone, new=spell, tags=tags)
    with game.setting(announcing=spell):
        costs, discount = _costs(spell, option, event)
        if has_x(costs):
            payment.choose_payable_x(spell, costs)
            _note(spell, x=scope.x)
            game.touch()
        if not targeting.choose_targets(spell):
            raise IllegalAction(f"{card} has no legal targets")
        asked = [condition for held in spell.printed.abilities for condition in _asked_as_cast(held)]
        _note(spell, true_as_cast=frozenset(c for c in asked if conditions.holds(scope, c)))
        if counted := [amount for held in spell.printed.abilities for amount in _counted_as_cast(held)]:
            _note(spell, amounts_as_cast=tuple((amount, amounts.value(scope, amount)) for amount in counted))
        game.stir("stack")
        due, rest = payment.split(scope, costs)
        if any(
            type(e.node) is a.CostChange and any(e.node.find_all(a.Affected))
            for e in layers.own_statements(game, spell, seat, spell.printed)
        ):
            # "It costs less for each creature sacrificed this way": the rest is paid first, to know how many.
            payment.pay(scope, ManaCost(), rest)
            _note(spell, events=scope.events)
            rest = []
        due = payment.adjusted(game, due, event).minus(discount)
        paid = payment.pay(scope, due.minus(_assistance(scope, due, event)), rest, event)
    _note(spell, spent=scope.spent, life_symbols=paid.life_symbols, events=scope.events)
    # What was revealed to pay for it is known only now.
    _note(
        spell,
        true_as_cast=checked(spell.casting).true_as_cast
        | {c for c in asked if any(c.find_all(a.Reveal)) and conditions.holds(scope, c)},
    )
    if card.prepared_by:
        preparation.unprepare(game, card.prepared_by)
    with game.simultaneously():
        replacement.accompany(game, event)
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
    most: int | None = None,
) -> bool:
    """`most` is the greatest mana value that the spell may have."""
    game = scope.game
    ways = ways_in_resolution(game, seat, card, costs, way, lands=lands)
    if most is not None:
        ways = [o for o in ways if amounts.mana_value(permissions.as_spell(card, o.face, "")[0].mana_cost) <= most]
    if not ways:
        return False
    names = [picking.Alternative(a.Subtype(permissions.as_spell(card, option.face, "")[0].name)) for option in ways]
    option = ways[names.index(decide(scope, seat, "option", names, "face"))] if ways[1:] else ways[0]
    try:
        with game.attempt():
            if isinstance(option, PlayLand):
                play_land(game, seat, option)
            else:
                cast(game, seat, option)
    except IllegalAction:
        return False
    return True
