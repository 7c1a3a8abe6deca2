"""The ways in which a card may be played: from where, when, and for what cost (CR 601.3)."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple, cast

from msgspec import structs

from takusen import abilities as a
from takusen.game.queries import amounts, conditions, continuous, events, history, refs
from takusen.game.queries.instructions import has_way, manner_of
from takusen.game.rules import activation, layers, status
from takusen.game.state.choices import CastSpell, PlayLand
from takusen.game.state.game_state import GameState
from takusen.game.state.objects import COLORS, GameObject, Seat, Traits, combined
from takusen.game.state.occurrences import Occurrence
from takusen.game.state.scope import ActiveEffect, Scope
from takusen.game.support.expansion import hold
from takusen.game.support.intrinsic import CARD, CREATURE, THIS, YOU, YOURS, cards, pay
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
        hits = (e for e in history.this_turn(game) if "combat" in e.tags and isinstance(e.to, Seat) and e.actor)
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
    **dict.fromkeys(("awaken", "emerge", "impending"), Way("hand")),
    **dict.fromkeys(MORPHS, Way("hand", costs=(pay("3"),))),
    **dict.fromkeys(("flashback", "escape", "disturb", "harmonize"), Way("graveyard")),
    "surge": Way("hand", _happened(a.Cast(a.Selection((a.Category("spell"),), 1), actor=YOU))),
    "spectacle": Way("hand", _happened(a.LoseLife(actor=_OPPONENT))),
    "prowl": Way("hand", _hit_with(lambda scope: scope.game.traits(scope.source).subtypes)),
    "freerunning": Way("hand", _hit_with(lambda _: frozenset({"Assassin"}))),
    "mayhem": Way("graveyard", _happened(a.Discard(THIS, actor=YOU))),
    "retrace": Way("graveyard", extra=(a.Discard(a.Selection((a.Type("land"), CARD), 1), actor=YOU),)),
    "jump_start": Way("graveyard", extra=(a.Discard(cards(), actor=YOU),)),
    "aftermath": Way("graveyard", extra=()),
    "foretell": Way("exile", _since_an_earlier_turn("foretold")),
    "plot": Way("exile", _since_an_earlier_turn("plotted"), costs=()),
}


def as_spell(item: GameObject, face: int, way: str) -> tuple[Traits, Traits | None]:
    """Its copiable values on the stack, and what it is if that is face down."""
    design = item.card
    if design and way == "fuse":
        return combined(design.faces), None
    traits = design.faces[face] if design else item.printed
    if way in MORPHS:
        return traits, status.face_down_with_ward() if way == "disguise" else status.FACE_DOWN
    if way == "bestow":
        # CR 702.103b
        enchant = hold((a.Keyword("enchant", qualities=(CREATURE,)),), "bestow")
        aura = {"types": traits.types - {"creature"}, "subtypes": frozenset({"Aura"})}
        return structs.replace(traits, abilities=traits.abilities + enchant, **aura), None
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
    new.face_down = hidden
    return Occurrence("play" if is_land else "cast", seat, item, origin=item.zone, new=new)


def faces(item: GameObject) -> range:
    """Those that can be played."""
    return range(2 if item.card and item.card.layout in ("modal_dfc", "adventure", "split") else 1)


def _own(game: GameState, seat: Seat, item: GameObject, traits: Traits, cls: type) -> list[ActiveEffect]:
    found = (effect for effect in layers.own_statements(game, item, seat, traits) if type(effect.node) is cls)
    return [e for e in found if getattr(e.scope.held and e.scope.held.node, "zone", None) == "stack"]


def _permits(
    game: GameState, seat: Seat, item: GameObject, event: Occurrence
) -> Iterator[tuple[ActiveEffect, a.Cast | a.Play]]:
    """The permissions that cover it, each with the action that it allows."""
    assert event.new is not None
    for effect in (*continuous.in_force(game, a.Can), *_own(game, seat, item, event.new.printed, a.Can)):
        used = game.times_used(effect.key) if effect.node.times else 0
        for action in events.alternatives(effect.node.action) if used < (effect.node.times or 1) else ():
            if not isinstance(action, a.Cast | a.Play) or has_way(action, "additional"):
                continue
            if continuous.applies(effect, action, [event]):
                yield effect, action


def opens_zone(action: a.Cast | a.Play) -> bool:
    """Whether the permission is to play from somewhere else, and not only about timing or cost."""
    if type(action.what) is a.Selection:
        return action.source is not None or any(isinstance(q, a.InZone | a.Among) for q in action.what.qualities)
    return action.source is not None or type(action.what) is not a.This


def is_permission(action: a.Cast | a.Play) -> bool:
    return bool(action.manner) or opens_zone(action)


def land_plays_left(game: GameState, seat: Seat) -> int:
    """CR 305.2."""
    left = 1 - sum(event.kind == "play" and event.actor is seat for event in history.this_turn(game))
    for effect in continuous.in_force(game, a.Can):
        action, scope = effect.node.action, effect.scope
        if type(action) is a.Play and has_way(action, "additional") and refs.fits(scope, action.actor, seat):
            count = getattr(action.what, "count", 1)
            left += amounts.natural(scope, getattr(count, "amount", count)) * continuous.is_active(effect)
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
    # CR 205.4e
    legend = a.Selection((a.Supertype("legendary"), a.AnyOf((CREATURE, a.Type("planeswalker"))), YOURS), 1)
    if "legendary" in traits.supertypes and traits.types & {"instant", "sorcery"}:  # noqa: SIM102
        if not refs.named(Scope(game, item, seat), legend):
            return False
    limited = (effect for effect in _own(game, seat, item, traits, a.CastOnly) if continuous.is_active(effect))
    return all(LIMITS[limit](effect.scope, limit) for effect in limited for limit in effect.node.limits)


def _ways(game: GameState, seat: Seat, item: GameObject, face: int) -> Iterator[CastSpell]:
    event = proposal(item, seat, face)
    assert event.new is not None
    traits, yours = event.new.printed, item.owner is seat
    if not item.face_down and item.card and item.card.layout != "split" and not face:
        traits = game.traits(item)
    permits = list(_permits(game, seat, item, event))
    opening = next((effect for effect, action in permits if opens_zone(action) and not action.manner), None)
    waiting = f"adventuring for {seat}" in item.marks and not face
    warped = yours and _since_an_earlier_turn("warped")(Scope(game, item, seat))
    at_hand = (item.zone == "hand" and yours and not traits.has("aftermath")) or waiting or warped
    flashing = next((e for e, action in permits if opens_zone(action) and action.manner == (WITH_FLASH,)), None)
    if permit := None if at_hand else opening or flashing:
        yield CastSpell(item, face, permit=permit.key if permit.node.times else None)
    elif at_hand:
        yield CastSpell(item, face)
    for effect, action in permits:
        limited = effect.key if effect.node.times else None
        if has_way(action, "without_paying") and (at_hand or opens_zone(action)):
            yield CastSpell(item, face, "free", (), permit=limited)
        elif (paying := manner_of(action, a.Paying)) and (at_hand or opens_zone(action)):
            costs, extra = (None, paying.costs) if paying.additional else (paying.costs, ())
            yield CastSpell(item, face, "normal" if paying.additional else "alternative", costs, extra, limited)
    for effect in _own(game, seat, item, traits, a.AlternativeCost) if at_hand or permit else ():
        if continuous.is_active(effect):
            yield CastSpell(item, face, "alternative", effect.node.costs)
    for keyword in traits.keywords() if yours else ():
        way = WAYS.get(keyword.name)
        if (
            way
            and (way.zone == item.zone or (way.zone == "hand" and permit))
            and way.condition(Scope(game, item, seat))
        ):
            shown = (
                1
                if keyword.name in ("disturb", "more_than_meets_the_eye") and item.card and item.card.double_faced
                else face
            )
            costs = None if way.extra is not None else keyword.costs if way.costs is None else way.costs
            yield CastSpell(item, shown, keyword.name, costs, way.extra or ())
    if traits.has("fuse") and item.zone == "hand" and yours and not face:
        yield CastSpell(item, 0, "fuse")


def ways_to_play(game: GameState, seat: Seat, items: Iterable[GameObject]) -> Iterator[CastSpell | PlayLand]:
    """For a player with priority."""
    if any(game.traits(spell).has("split_second") for spell in game.stack):
        return
    at_leisure = activation.has_sorcery_timing(game, seat)
    permitted = any(
        not isinstance(e.node.action, a.Block | a.Attack | a.Look) for e in continuous.in_force(game, a.Can)
    )
    for item in items:
        # Most cards can be passed over at a glance.
        traits = game.traits(item)
        reachable = item.zone == "hand" or item.marks or any(keyword.name in WAYS for keyword in traits.keywords())
        timely = at_leisure or "instant" in traits.types or traits.has("flash") or traits.statics or faces(item)[1:]
        if item.kind == "card" and (permitted or (reachable and (timely or item.face_down))):
            yield from _timely_ways(game, seat, item, at_leisure)


def _timely_ways(game: GameState, seat: Seat, item: GameObject, at_leisure: bool) -> Iterator[CastSpell | PlayLand]:
    for face in faces(item):
        for option in _ways(game, seat, item, face):
            event = proposal(item, seat, option.face, option.way)
            assert event.new is not None
            traits = event.new.face_down or event.new.printed
            quick = event.kind == "cast" and option.way != "plot"
            if not at_leisure and not (quick and _has_flash(game, seat, item, traits, event)):
                continue
            if not is_allowed(game, seat, item, event):
                continue
            if event.kind == "play":
                yield PlayLand(item, face)
            # CR 118.6: a missing mana cost cannot be paid.
            elif traits.mana_cost or option.costs is not None:
                yield option


def _has_flash(game: GameState, seat: Seat, item: GameObject, traits: Traits, event: Occurrence) -> bool:
    if "instant" in traits.types or traits.has("flash") or (traits is item.printed and game.traits(item).has("flash")):
        return True
    return any(WITH_FLASH in action.manner for _, action in _permits(game, seat, item, event))
