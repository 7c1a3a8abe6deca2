"""The ways in which a card may be played: from where, when, and for what cost (CR 601.3)."""

import dataclasses
from collections.abc import Callable, Iterable, Iterator
from math import inf
from typing import NamedTuple, TypeGuard, cast

from msgspec import structs

from takusen import abilities as a
from takusen.game.queries import conditions, continuous, events, picking, refs
from takusen.game.queries.amounts import least_mana
from takusen.game.rules import activation, characteristics, layers, status
from takusen.game.state.choices import CastSpell, Permits, PlayLand
from takusen.game.state.game_state import GameState
from takusen.game.state.objects import COLORS, Casting, GameObject, Held, Seat, Traits, combined
from takusen.game.state.occurrences import Occurrence
from takusen.game.state.scope import ActiveEffect, Scope
from takusen.game.support.expansion import hold
from takusen.game.support.instructions import has_way, manner_of, substituted
from takusen.game.support.intrinsic import CARD, CREATURE, OWN_MANA_COST, THIS, YOU, YOURS, cards, pay
from takusen.game.support.registry import LIMITS
from takusen.game.support.tables import checked_as

MORPHS = ("morph", "megamorph", "disguise")
WITH_FLASH = a.AsThough(a.HasAbility(a.Keyword("flash")))
_TURN = a.Period("turn", which="this")
_OPPONENT = a.Selection((a.Category("opponent"),), 1)


class Way(NamedTuple):
    """A keyword's way to cast its card."""

    zone: str
    condition: Callable[[Scope], object] = lambda _: True
    costs: tuple[a.Cost, ...] | None = None
    """In place of the keyword's own."""
    extra: tuple[a.Cost, ...] | None = None
    """Where it is set, these are paid on top of the mana cost."""


def _happened(event: a.Event) -> Callable[[Scope], bool]:
    return lambda scope: conditions.holds(scope, a.Happened(event, _TURN))


def _hit_with(sharing: Callable[[Scope], frozenset[str]]) -> Callable[[Scope], bool]:
    def dealt(scope: Scope) -> bool:
        game = scope.game
        hits = (e for e in game.this_turn() if "combat" in e.tags and isinstance(e.to, Seat) and e.actor)
        return any(
            game.controller(e.actor) is scope.controller and game.traits(e.actor).subtypes & sharing(scope)
            for e in hits
            if e.actor
        )

    return dealt


def _since_an_earlier_turn(mark: str) -> Callable[[Scope], bool]:
    return lambda scope: mark in scope.source.marks and f"turn {scope.game.turn}" not in scope.source.marks


WAYS: dict[str, Way] = {
    **dict.fromkeys(
        ("dash", "evoke", "blitz", "warp", "bestow", "prototype", "more_than_meets_the_eye", "overload"), Way("hand")
    ),
    **dict.fromkeys(("awaken", "cleave", "emerge", "impending", "mutate"), Way("hand")),
    **dict.fromkeys(MORPHS, Way("hand", costs=(pay("3"),))),
    **dict.fromkeys(("flashback", "escape", "disturb", "harmonize"), Way("graveyard")),
    "surge": Way("hand", _happened(a.Cast(a.Selection((a.Category("spell"),), 1), actor=YOU))),
    "spectacle": Way("hand", _happened(a.LoseLife(actor=_OPPONENT))),
    "prowl": Way("hand", _hit_with(lambda scope: scope.game.traits(scope.source).subtypes)),
    "freerunning": Way("hand", _hit_with(lambda _: frozenset({"Assassin"}))),
    "mayhem": Way("graveyard", _happened(a.Discard(THIS, actor=YOU))),
    "retrace": Way("graveyard", extra=(a.Discard(a.Selection((a.Type("land"), CARD), 1), actor=YOU),)),
    "jump_start": Way("graveyard", extra=(a.Discard(cards(), actor=YOU),)),
    "sneak": Way("hand", lambda s: s.game.step == "declare_blockers_step" and s.controller is s.game.active),
    "offering": Way("hand", extra=()),
    "web_slinging": Way("hand"),
    "aftermath": Way("graveyard", extra=()),
    "foretell": Way("exile", _since_an_earlier_turn("foretold")),
    "plot": Way("exile", _since_an_earlier_turn("plotted"), costs=()),
}


_AT_INSTANT_SPEED = ("sneak", "offering")
_QUICK = ("flash", *_AT_INSTANT_SPEED)
HELPED = frozenset({"assist", "convoke", "improvise", "delve"})
"""The keywords that let other things pay a spell's mana."""
_RETURNED = {"sneak": a.State("unblocked"), "web_slinging": a.State("tapped")}
"""The creature that is returned to hand as part of the cost (CR 702.188a, 702.190a)."""


def as_spell(item: GameObject, face: int, way: str) -> tuple[Traits, Traits | None]:
    """Its copiable values on the stack, and what it is if that is face down."""
    design = item.card
    if design and way == "fuse":
        return combined(design.faces), None
    traits = design.faces[face] if design else item.printed
    if way in MORPHS:
        return traits, status.face_down_with_ward() if way == "disguise" else status.FACE_DOWN
    if way == "bestow":
        return characteristics.bestowed(traits), None
    if way == "cleave":
        # CR 702.148a
        kept = tuple(held for held in traits.abilities if held.keyword or type(held.node) is a.Keyword)
        return structs.replace(traits, abilities=kept + hold(traits.keywords(way)[0].cleaved, "cleaved")), None
    if way == "prototype":
        # CR 702.160a
        keyword = traits.keywords("prototype")[0]
        symbols, size = next(keyword.find_all(a.Mana)).symbols, checked_as(a.Size, keyword.qualities[0])
        colors = frozenset(color for letter, color in COLORS.items() if letter in symbols)
        return structs.replace(
            traits,
            mana_cost=symbols,
            colors=colors,
            power=cast("int", size.power),
            toughness=cast("int", size.toughness),
        ), None
    return traits, None


def proposal(item: GameObject, seat: Seat, face: int, way: str = "normal") -> Occurrence:
    """The event of playing it, with the object that it would become."""
    traits, hidden = as_spell(item, face, way)
    is_land = "land" in (hidden or traits).types
    new = GameObject(traits, item.owner, "battlefield" if is_land else "stack", seat, seat, 0, item.kind, item.card)
    new.face_down, new.casting = hidden, Casting(way, item.zone)
    return Occurrence("play" if is_land else "cast", seat, item, origin=item.zone, new=new)


def faces(item: GameObject) -> range:
    """Those that can be played."""
    return range(2 if item.card and item.card.layout in ("modal_dfc", "adventure", "split") else 1)


def _own(game: GameState, seat: Seat, item: GameObject, traits: Traits, cls: type) -> list[ActiveEffect]:
    if not traits.statics:
        return []
    found = (effect for effect in layers.own_statements(game, item, seat, traits) if type(effect.node) is cls)
    return [e for e in found if getattr(e.scope.held and e.scope.held.node, "zone", None) == "stack"]


def _permits(
    game: GameState, seat: Seat, item: GameObject, event: Occurrence
) -> Iterator[tuple[ActiveEffect, a.Cast | a.Play]]:
    """The permissions that cover it, each with the action that it allows."""
    assert event.new is not None
    for effect in (*continuous.in_force(game, a.Can), *_own(game, seat, item, event.new.printed, a.Can)):
        used = game.times_used((effect.key, effect.node)) if effect.node.times else 0
        for action in events.alternatives(effect.node.action) if used < (effect.node.times or 1) else ():
            if not _is_played(action) or is_for_more_lands(action):
                continue
            if continuous.applies(effect, action, [event]):
                yield effect, action


def opens_zone(action: a.Cast | a.Play) -> bool:
    """Whether the permission is to play from somewhere else, and not only about timing or cost."""
    if type(action.what) is a.Selection:
        return action.source is not None or any(isinstance(q, a.InZone | a.Among) for q in action.what.qualities)
    return action.source is not None or type(action.what) is not a.This


def is_for_more_lands(action: a.Event) -> TypeGuard[a.Play]:
    match action:
        case a.Play(manner=(a.Way("additional"),)) | a.Play(
            a.Selection((a.Type("land"),), a.AnyNumber()), None, manner=()
        ):
            return True
    return False


def keyword_permitted(action: a.Cast | a.Play) -> str | None:
    """In "you may cast this from your graveyard using its blitz ability", the keyword."""
    match action.manner:
        case (a.Paying((a.Pay(a.CostOf(name, of)),), False),) if name in WAYS and of in (action.what, a.Itself()):
            return name
    return None


def is_permission(action: a.Cast | a.Play) -> bool:
    return bool(action.manner) or opens_zone(action)


def land_plays_left(game: GameState, seat: Seat) -> int:
    """CR 305.2."""
    left = 1 - sum(event.kind == "play" and event.actor is seat for event in game.this_turn())
    for effect in continuous.in_force(game, a.Can):
        action, scope = effect.node.action, effect.scope
        if is_for_more_lands(action) and refs.fits(scope, action.actor, seat) and continuous.is_active(effect):
            left += (picking.limits(scope, getattr(action.what, "count", 1)) or (0, 0))[1]
    return left if seat is game.active else 0


def is_allowed(game: GameState, seat: Seat, item: GameObject, event: Occurrence) -> bool:
    """Whether nothing forbids it, whatever the timing."""
    assert event.new is not None
    if continuous.forbidden(game, event):
        return False
    if event.kind == "play":
        return land_plays_left(game, seat) > 0
    traits = event.new.face_down or event.new.printed
    if any(
        continuous.applies(effect, effect.node.action, [event]) for effect in _own(game, seat, item, traits, a.Cant)
    ):
        return False
    if traits.has("aftermath") and item.zone != "graveyard":
        # CR 702.127a
        return False
    # CR 205.4e
    legend = a.Selection((a.Supertype("legendary"), a.AnyOf((CREATURE, a.Type("planeswalker"))), YOURS), 1)
    if "legendary" in traits.supertypes and traits.types & {"instant", "sorcery"}:  # noqa: SIM102
        if not refs.named(Scope(game, item, seat), legend):
            return False
    limited = (effect for effect in _own(game, seat, item, traits, a.CastOnly) if continuous.is_active(effect))
    return all(LIMITS[limit](effect.scope, limit) for effect in limited for limit in effect.node.limits)


def _face_with_gains(game: GameState, item: GameObject, face: int) -> Traits:
    """One face of the card, with the abilities that the card has been given where it is."""
    now = game.traits(item)
    if not face and not item.face_down and (item.card is None or item.card.layout != "split"):
        return now
    own = as_spell(item, face, "normal")[0]
    return structs.replace(own, abilities=own.abilities + tuple(held for held in now.abilities if held.granter))


def _keyword_ways(scope: Scope, traits: Traits, face: int) -> Iterator[tuple[CastSpell, str]]:
    """Each with the zone that it is for."""
    item = scope.source
    # CR 702.170d: a plotted card can be cast so whether or not it has plot.
    plotted = [a.Keyword("plot")] if "plotted" in item.marks and not traits.has("plot") else []
    for keyword in (*traits.keywords(), *plotted):
        way = WAYS.get(keyword.name)
        if way is None or not way.condition(scope):
            continue
        turns = keyword.name in ("disturb", "more_than_meets_the_eye") and item.double_faced
        costs = None if way.extra is not None else keyword.costs if way.costs is None else way.costs
        if costs and OWN_MANA_COST in costs:
            costs = tuple(pay(*traits.mana_cost) if cost == OWN_MANA_COST else cost for cost in costs)
        if costs and keyword.name in _RETURNED:
            costs += (a.Move(a.Selection((CREATURE, YOURS, _RETURNED[keyword.name]), 1), a.Zone("hand")),)
        if costs != (pay(),):
            yield CastSpell(item, 1 if turns else face, keyword.name, costs, way.extra or ()), way.zone


PERMITTER = a.Bound(-11)
"""In the costs of an option, the source of the permission that asks for them."""


def for_the_spell(spells: a.Ref, costs: tuple[a.Cost, ...]) -> tuple[a.Cost, ...]:
    """The costs that an effect gives to these spells, in the words of the spell, which is what pays them."""
    label = getattr(spells, "label", None)
    costs = tuple(substituted(cost, THIS, PERMITTER) if spells != THIS else cost for cost in costs)
    for spell in (spells, a.Itself(), *(() if label is None else (a.Bound(label),))):
        costs = tuple(substituted(cost, spell, THIS) for cost in costs)
    return costs


def _needs_no_permission(game: GameState, seat: Seat, item: GameObject, face: int) -> bool:
    if item.zone == "hand":
        return item.owner is seat
    if item.prepared_by:
        return game.controller(item.prepared_by) is seat
    is_warped = item.owner is seat and _since_an_earlier_turn("warped")(Scope(game, item, seat))
    return is_warped or (f"adventuring for {seat}" in item.marks and not face)


def _at_its_cost(game: GameState, seat: Seat, option: CastSpell) -> Iterator[CastSpell]:
    """The option, where the card may be played from where it is."""
    item = option.source
    if _needs_no_permission(game, seat, item, option.face) and (option.way != "warp" or item.zone == "hand"):
        yield option
        return
    permits = _permits(game, seat, item, proposal(item, seat, option.face, option.way))
    # CR 702.185a: warp is from the hand alone, unless a permission names it.
    free = set() if option.way == "warp" else {(), (WITH_FLASH,)}
    plain = (
        effect
        for effect, action in permits
        if opens_zone(action) and (action.manner in free or keyword_permitted(action) == option.way)
    )
    if opening := tuple(dict.fromkeys(plain)):
        yield dataclasses.replace(option, permits=(*option.permits, opening))


def _at_other_costs(game: GameState, seat: Seat, option: CastSpell, traits: Traits) -> Iterator[CastSpell]:
    """With each alternative cost that an effect gives in place of the mana cost (CR 118.9)."""
    item, rules = option.source, game.current().rules
    if not (a.Can in rules or a.AlternativeCost in rules or traits.statics):
        return
    event = proposal(item, seat, option.face, option.way)
    found: list[tuple[CastSpell, ActiveEffect, bool]] = []

    def priced(way: str, costs: tuple[a.Cost, ...] | None, extra: tuple[a.Cost, ...] = ()) -> CastSpell:
        return CastSpell(item, option.face, way if option.way == "normal" else option.way, costs, extra)

    for effect, action in _permits(game, seat, item, event):
        if has_way(action, "without_paying"):
            found.append((priced("free", ()), effect, opens_zone(action)))
        elif (paying := manner_of(action, a.Paying)) and not keyword_permitted(action):
            costs = for_the_spell(action.what, paying.costs)
            way = priced("normal", None, costs) if paying.additional else priced("alternative", costs)
            found.append((way, effect, opens_zone(action)))
    general = (e for e in continuous.in_force(game, a.AlternativeCost) if e.node.replaces.of != THIS)
    for effect in (*_own(game, seat, item, traits, a.AlternativeCost), *general):
        spells = effect.node.replaces.of
        if (spells == THIS or refs.fits(effect.scope, spells, event.new)) and continuous.is_active(effect):
            found.append(
                (
                    priced(
                        "alternative", effect.node.costs if spells == THIS else for_the_spell(spells, effect.node.costs)
                    ),
                    effect,
                    False,
                )
            )
    for way, opens in dict.fromkeys((way, opens) for way, _, opens in found):
        effects = tuple(effect for other, effect, also in found if (other, also) == (way, opens))
        way = dataclasses.replace(way, permits=(effects,))
        yield from [way] if opens else _at_its_cost(game, seat, way)


def _ways(game: GameState, seat: Seat, item: GameObject, face: int) -> Iterator[CastSpell]:
    traits, is_yours = _face_with_gains(game, item, face), item.owner is seat
    plain = [CastSpell(item, face)]
    if traits.has("fuse") and item.zone == "hand" and is_yours and not face:
        plain.append(CastSpell(item, 0, "fuse"))
    for option in plain:
        yield from _at_its_cost(game, seat, option)
        yield from _at_other_costs(game, seat, option, traits)
    for option, zone in _keyword_ways(Scope(game, item, seat), traits, face):
        if zone == "hand":
            yield from _at_its_cost(game, seat, option)
        elif zone == item.zone and is_yours:
            yield option


def ways_to_play(
    game: GameState, seat: Seat, items: Iterable[GameObject], budget: float
) -> Iterator[CastSpell | PlayLand]:
    """For a player with priority. Most cards can be passed over at a glance."""
    if any(game.traits(spell).has("split_second") for spell in game.stack):
        return
    at_leisure, traits_of = activation.has_sorcery_timing(game, seat), game.current().traits
    allowed = (action for e in continuous.in_force(game, a.Can) for action in events.alternatives(e.node.action))
    permits = [action for action in allowed if _is_played(action) and not is_for_more_lands(action)]
    any_zone, any_time = any(map(opens_zone, permits)), at_leisure or any(WITH_FLASH in p.manner for p in permits)
    if any(permit.manner for permit in permits) or continuous.in_force(game, a.AlternativeCost):
        budget = inf
    for item in items:
        traits = traits_of(item)
        has_ways = not traits.keyword_names.isdisjoint(WAYS)
        if not (any_zone or item.zone == "hand" or item.marks or item.prepared_by or has_ways):
            continue
        is_plain = not (item.face_down or len(faces(item)) > 1 or any(map(_is_about_casting, traits.statics)))
        if not any_time and is_plain and "instant" not in traits.types and traits.keyword_names.isdisjoint(_QUICK):
            continue
        is_plain &= not (has_ways or item.marks) and traits.keyword_names.isdisjoint(HELPED)
        if (item.kind == "card" or item.prepared_by) and not (is_plain and least_mana(traits.mana_cost) > budget):
            yield from dict.fromkeys(_timely_ways(game, seat, item, at_leisure))


def _is_about_casting(held: Held) -> bool:
    return getattr(held.node, "zone", None) != "battlefield"


def _is_played(action: a.Event) -> TypeGuard[a.Cast | a.Play]:
    return isinstance(action, a.Cast | a.Play)


def _timely_ways(game: GameState, seat: Seat, item: GameObject, at_leisure: bool) -> Iterator[CastSpell | PlayLand]:
    for face in faces(item):
        for option in _ways(game, seat, item, face):
            event = proposal(item, seat, option.face, option.way)
            assert event.new is not None
            traits = event.new.face_down or event.new.printed
            quick = event.kind == "cast" and option.way != "plot"
            if not at_leisure and not (
                quick
                and (option.way in _AT_INSTANT_SPEED or _has_flash(game, seat, item, traits, event, option.permits))
            ):
                continue
            if not is_allowed(game, seat, item, event):
                continue
            if event.kind == "play":
                yield from [PlayLand(item, face, option.permits)] if option.way in ("normal", "free") else ()
            # CR 118.6: a missing mana cost cannot be paid.
            elif traits.mana_cost or option.costs is not None:
                yield option


def _has_flash(
    game: GameState, seat: Seat, item: GameObject, traits: Traits, event: Occurrence, used: Permits = ()
) -> bool:
    if "instant" in traits.types or traits.has("flash") or (traits is item.printed and game.traits(item).has("flash")):
        return True
    # Flash that comes with a cost or a zone is only for the way of casting that uses that permission.
    keys = {effect.key for effects in used for effect in effects}
    return any(
        WITH_FLASH in action.manner and (effect.key in keys or not (action.manner[1:] or opens_zone(action)))
        for effect, action in _permits(game, seat, item, event)
    )


def could_begin_to_cast(game: GameState, seat: Seat, item: GameObject) -> bool:
    """CR 702.62a and 702.62c: by its timing and any prohibition, whatever its cost."""
    event = proposal(item, seat, 0)
    is_timely = activation.has_sorcery_timing(game, seat) or _has_flash(game, seat, item, item.printed, event)
    return is_timely and is_allowed(game, seat, item, event)
