"""Whether one object or player has a quality."""

from collections import Counter
from collections.abc import Callable, Iterable

from takusen import abilities as a
from takusen.game.queries import amounts, events, periods, refs
from takusen.game.state import subtypes
from takusen.game.state.objects import COLORS, PERMANENT_TYPES, GameObject, Seat, Thing, Traits
from takusen.game.state.occurrences import Occurrence
from takusen.game.state.scope import Scope, objects
from takusen.game.support import checks
from takusen.game.support.expansion import WORD_LIMITS
from takusen.game.support.registry import CONDITIONS, QUALITIES, QUANTITIES
from takusen.game.support.tables import Table, anything, checked_as

Test = Callable[[Scope, GameObject], object]
ALL_COLORS = frozenset(COLORS.values())


def _of_objects(cls: type[a.Node], tests: dict[str, Test]) -> None:
    for name, test in tests.items():
        QUALITIES.handles(cls, name)(lambda s, _, t, test=test: isinstance(t, GameObject) and bool(test(s, t)))  # type: ignore[misc]


def _is_activated(item: GameObject, flag: str) -> bool:
    held = item.work.scope.held if item.work and item.is_ability else None
    return bool(held and getattr(held.node, flag, False))


def _carries(scope: Scope, host: Thing, subtype: str, controller: Seat | None = None) -> bool:
    game = scope.game
    attached = (item for item in game.battlefield if item.attached_to is host)
    return any(subtype in game.traits(i).subtypes and controller in (None, game.controller(i)) for i in attached)


def _paid(keyword: str) -> Test:
    return lambda _, item: item.casting and keyword in item.casting.paid


def _marked(mark: str) -> Callable[[Scope, a.State, Thing], bool]:
    return lambda _scope, _node, thing: mark in thing.marks


def _fought(state: str, now: Test) -> Test:
    """A creature that has left keeps its place in combat as last known information."""
    return lambda scope, item: f"was {state}" in item.marks or now(scope, item)


_of_objects(
    a.Category,
    {
        "card": lambda _, item: item.kind == "card",
        "spell": lambda s, item: not item.is_ability and "land" not in s.game.traits(item).types,
        "permanent": lambda s, item: item.zone == "battlefield" or s.game.traits(item).types & PERMANENT_TYPES,
        "token": lambda _, item: item.kind == "token",
        "copy": lambda _, item: item.kind == "copy",
        "emblem": lambda _, item: item.kind == "emblem",
        "source": lambda _, item: not item.is_ability,
        # CR 903.3: only a game of Commander has commanders.
        "commander": lambda _, item: "commander" in item.marks,
        "ability": lambda _, item: item.is_ability,
        "activated_ability": lambda _, item: item.kind == "activated",
        "triggered_ability": lambda _, item: item.is_ability and item.kind != "activated",
        "mana_ability": lambda _, item: _is_activated(item, "is_mana_ability"),
        "loyalty_ability": lambda _, item: _is_activated(item, "is_loyalty_ability"),
    },
)
QUALITIES.handles(a.Category, "player")(lambda _s, _n, thing: isinstance(thing, Seat))
QUALITIES.handles(a.Category, "opponent")(lambda scope, _, thing: thing is scope.game.opponent(scope.controller))

_of_objects(
    a.State,
    {
        "colored": lambda s, item: s.game.traits(item).colors,
        "tapped": lambda _, item: item.tapped,
        "untapped": lambda _, item: not item.tapped,
        "face_down": lambda _, item: item.face_down,
        "face_up": lambda _, item: not item.face_down,
        "attacking": _fought("attacking", lambda s, item: item in s.game.attackers),
        "blocking": lambda _, item: "blocking" in item.marks,
        "blocked": _fought("blocked", lambda s, item: item in s.game.blocked),
        "unblocked": lambda s, item: "unblocked" in item.marks and item in s.game.attackers,
        "unprepared": lambda _, item: "prepared" not in item.marks,
        "ring_bearer": lambda s, item: f"ring bearer of {s.game.controller(item)}" in item.marks,
        "goaded": lambda s, item: s.game.traits(item).is_goaded,
        "kicked": _paid("kicker"),
        "bargained": _paid("bargain"),
        "foretold": lambda _, item: "foretold" in item.marks or (item.casting and item.casting.way == "foretell"),
        "suspended": lambda s, i: i.zone == "exile" and i.counters.get("time") and s.game.traits(i).has("suspend"),
        "double_faced": lambda _, item: item.double_faced,
        "transformed": lambda _, item: item.double_faced and item.face,
        "enchanted": lambda s, item: "was enchanted" in item.marks or _carries(s, item, "Aura"),
        "equipped": lambda s, item: "was equipped" in item.marks or _carries(s, item, "Equipment"),
        # CR 700.9
        "modified": lambda s, item: (
            item.counters or _carries(s, item, "Equipment") or _carries(s, item, "Aura", s.game.controller(item))
        ),
        # CR 700.6
        "historic": lambda s, item: (
            {"legendary", "artifact", "Saga"} & ((t := s.game.traits(item)).supertypes | t.types | t.subtypes)
        ),
        # CR 700.12
        "outlaw": lambda s, item: (
            s.game.traits(item).subtypes & {"Assassin", "Mercenary", "Pirate", "Rogue", "Warlock"}
        ),
    },
)
for _mark in (
    *("monstrous", "renowned", "saddled", "suspected", "harnessed", "prepared", "solved"),
    *("monarch", "initiative", "citys_blessing"),
):
    QUALITIES.handles(a.State, _mark)(_marked(_mark))

for _color in ALL_COLORS:
    QUALITIES.handles(a.Color, _color)(lambda scope, node, thing: node.name in scope.game.traits(thing).colors)
_of_objects(
    a.Color,
    {
        "colorless": lambda s, item: not s.game.traits(item).colors,
        "monocolored": lambda s, item: len(s.game.traits(item).colors) == 1,
        "multicolored": lambda s, item: len(s.game.traits(item).colors) > 1,
        "all_colors": lambda s, item: s.game.traits(item).colors == ALL_COLORS,
    },
)


def values(scope: Scope, characteristic: str, thing: Thing) -> frozenset[object]:
    """What the thing has of one characteristic."""
    traits = scope.game.traits(thing)
    if characteristic in amounts.VALUES:
        return frozenset({amounts.VALUES[characteristic](scope, thing)})
    return frozenset(CHARACTERISTICS[characteristic](scope, thing, traits))


CHARACTERISTICS: dict[str, Callable[[Scope, Thing, Traits], Iterable[object]]] = {
    "name": lambda _s, _t, traits: set(traits.name.split(" // ")) - {""},
    "color": lambda _s, _t, traits: traits.colors,
    "card_type": lambda _s, _t, traits: traits.types,
    "permanent_type": lambda _s, _t, traits: traits.types & PERMANENT_TYPES,
    "creature_type": lambda _s, _t, traits: traits.subtypes & subtypes.of_type("creature"),
    "land_type": lambda _s, _t, traits: traits.subtypes & subtypes.of_type("land"),
    "basic_land_type": lambda _s, _t, traits: traits.subtypes & subtypes.BASIC_LAND_TYPES.keys(),
    "controller": lambda scope, thing, _: {scope.game.controller(thing)},
    "counter": lambda _s, thing, _: thing.counters,
}
COMPARABLE = frozenset({*CHARACTERISTICS, "mana_value", "power", "toughness"})
CHOOSABLE = frozenset({"color", "creature_type", "card_type", "basic_land_type", "land_type", "name"})


def chosen(scope: Scope, characteristic: str) -> a.Quality | None:
    """The value last chosen by this ability or a linked one. A granted ability also knows its granter's."""
    granter = scope.held.granter if scope.held else None
    links = scope.game.links
    made = (*links.get((granter, 0, "value"), ()), *links.get(scope.link("value"), ()), *scope.chosen)
    fitting = (value for name, value in reversed(made) if name.endswith(characteristic))
    return next(fitting, None)


@QUALITIES.handles(a.Chosen, characteristic=CHOOSABLE | {"type"})
def _chosen(scope: Scope, node: a.Chosen, thing: Thing) -> bool:
    value = chosen(scope, node.characteristic)
    return value is not None and refs.has_all(scope, (value,), thing)


@QUALITIES.handles(a.Shares, characteristic=COMPARABLE, other=checks.described, when=lambda node: node.other)
def _shares(scope: Scope, node: a.Shares, thing: Thing) -> bool:
    own = values(scope, node.characteristic, thing)
    return any(own & values(scope, node.characteristic, other) for other in refs.known(scope, node.other))


NAMED_KEYWORDS: Table[None] = Table("ability that is sought or lost")
NAMED_KEYWORDS.accepts(a.Keyword, name=anything, qualities=anything, abilities=anything)


@QUALITIES.handles(a.HasAbility, ability=NAMED_KEYWORDS)
def _has_ability(scope: Scope, node: a.HasAbility, thing: Thing) -> bool:
    sought = checked_as(a.Keyword, node.ability)
    found = scope.game.traits(thing).keywords(sought.name)
    return any(sought.qualities in ((), keyword.qualities) for keyword in found)


SOME_COUNTERS: Table[None] = Table("counters")
SOME_COUNTERS.accepts(a.Counters, name=anything, count=checks.how_many_seen)


@QUALITIES.handles(a.HasCounters, counters=SOME_COUNTERS)
def _has_counters(scope: Scope, node: a.HasCounters, thing: Thing) -> bool:
    sought = checked_as(a.Counters, node.counters)
    return amounts.reaches(scope, sought.count, amounts.counters_on(thing, sought.name))


@QUALITIES.handles(a.HasValue, name=amounts.VALUES, amount=checks.bound)
def _has_value(scope: Scope, node: a.HasValue, thing: Thing) -> bool:
    if node.name.endswith(("power", "toughness")) and "creature" not in scope.game.traits(thing).types:
        return False
    return amounts.within(scope, node.amount, amounts.VALUES[node.name](scope, thing))


@QUALITIES.handles(a.Size, power=checks.amount, toughness=checks.amount)
def _size(scope: Scope, node: a.Size, thing: Thing) -> bool:
    traits = scope.game.traits(thing)
    return (traits.power, traits.toughness) == (amounts.value(scope, node.power), amounts.value(scope, node.toughness))


@QUALITIES.handles(a.Named, card_name=anything, own=anything)
def _named(scope: Scope, node: a.Named, thing: Thing) -> bool:
    traits = scope.game.traits(thing)
    return node.card_name in (*traits.name.split(" // "), *traits.printed_name.split(" // "))


@QUALITIES.handles(a.AbilityOf, source=checks.described)
def _ability_of(scope: Scope, node: a.AbilityOf, thing: Thing) -> bool:
    work = thing.work if isinstance(thing, GameObject) and thing.is_ability else None
    return work is not None and refs.fits(scope, node.source, work.scope.source)


@QUALITIES.handles(a.Not, quality=QUALITIES)
def _not(scope: Scope, node: a.Not, thing: Thing) -> bool:
    if type(node.quality) is a.State and node.quality.name == "blocked":
        # CR 509.1h: an attacker is unblocked only once blockers have been declared.
        return "unblocked" in thing.marks
    return not refs.has_all(scope, (node.quality,), thing)


def occasion(quality: a.Quality) -> tuple[a.Cast | a.Draw, a.Period | None] | None:
    """In "spell you cast this turn" and "card you draw in your draw step", the event and its period."""
    match quality:
        case a.Such(a.Happened(event, period) | a.Happening(a.EventWhile(event, a.During(period)))):
            pass
        case a.Such(a.Happening(event)):
            period = None
        case _:
            return None
    return (event, period) if isinstance(event, a.Cast | a.Draw) and event.what == a.Itself() else None


@QUALITIES.handles(a.Such, that=CONDITIONS)
def _such(scope: Scope, node: a.Such, thing: Thing) -> bool:
    if occasion(node) and scope.selection and any(type(q) is a.Ordinal for q in scope.selection.qualities):
        # In "the first spell you cast", the ordinal tests the casting.
        return True
    outer, scope.itself = scope.itself, thing
    found = CONDITIONS[node.that](scope, node.that)
    scope.itself = outer
    return found


@QUALITIES.handles(a.Ordinal, number=anything, or_later=anything, period=periods.periods("this"))
def _ordinal(scope: Scope, node: a.Ordinal, thing: Thing) -> bool:
    """Its place among its controller's spells or draws, or everyone's if none is named. One not yet cast is next."""
    game = scope.game
    others = [q for q in (scope.selection.qualities if scope.selection else ()) if type(q) is not a.Ordinal]
    action, within = next(filter(None, map(occasion, others)), (None, None))
    kind = "cast" if thing.zone == "stack" or a.Category("spell") in others else "draw"
    is_ever, seat, place = within is not None and within.part == "game", game.controller(thing), 1
    times = [period for period in (node.period, within) if period and period.part != "game"]

    def counts(event: Occurrence) -> bool:
        is_timely = all(periods.covers(scope, period, event.step, event.active) for period in times)
        return is_timely and (not action or bool(events.matches(scope.copy(itself=event.new), action, [event])))

    for event in game.log if is_ever else game.this_turn():
        if event.kind == kind and event.new and (event.actor is seat or (action and action.actor is None)):
            if thing is event.new or (thing.zone == "battlefield" and thing is event.new.successor):
                break
            place += counts(event) and refs.has_all(scope, others, event.new)
    else:
        (item,) = objects([thing])
        origin = item.casting.origin if item.casting else item.zone
        if origin in (None, "battlefield") or item.zone == "battlefield":
            return False
        event = Occurrence(kind, seat, item, origin=origin, new=item, step=game.step, active=game.active)
    return counts(event) and (place >= node.number if node.or_later else place == node.number)


@QUALITIES.handles(a.AllOf, qualities=QUALITIES)
def _all_of(scope: Scope, node: a.AllOf, thing: Thing) -> bool:
    outer = scope.selection
    if a.Ordinal in map(type, node.qualities):
        scope.selection = a.Selection(node.qualities)
    found = refs.has_all(scope, node.qualities, thing)
    scope.selection = outer
    return found


QUALITIES.handles(a.Type, name=anything)(lambda scope, node, thing: node.name in scope.game.traits(thing).types)
QUALITIES.handles(a.Subtype, name=anything)(lambda scope, node, thing: node.name in scope.game.traits(thing).subtypes)
QUALITIES.handles(a.Supertype, name=anything)(
    lambda scope, node, thing: node.name in scope.game.traits(thing).supertypes
)
QUALITIES.handles(a.AnyOf, options=QUALITIES)(lambda s, node, t: any(refs.has_all(s, (q,), t) for q in node.options))
QUALITIES.handles(a.ControlledBy, player=checks.described)(
    lambda s, node, t: refs.fits(s, node.player, s.game.controller(t))
)
QUALITIES.handles(a.OwnedBy, player=checks.described)(
    lambda scope, node, thing: refs.fits(scope, node.player, thing.owner)
)
QUALITIES.handles(a.Among, of=checks.described)(lambda scope, node, thing: refs.fits(scope, node.of, thing))
QUALITIES.handles(a.Other, than=checks.described)(lambda scope, node, thing: not refs.fits(scope, node.than, thing))
QUALITIES.handles(a.InZone, zone=checks.described)(lambda scope, node, thing: refs.in_zone(scope, node.zone, thing))
QUALITIES.handles(a.AttachedTo, to=checks.described)(
    lambda scope, node, thing: isinstance(thing, GameObject) and refs.fits(scope, node.to, thing.attached_to)
)
_SOME: dict[str, Test] = {
    "single_target": lambda _, item: (
        item.work and sum(len(aim.things) for aim in item.work.scope.aims[item.inherited_aims :]) == 1
    ),
    "adventure": lambda _, item: item.card and any("Adventure" in face.subtypes for face in item.card.faces),
    "ability": lambda scope, item: scope.game.traits(item).abilities,
    "mana_ability": lambda scope, item: any(
        getattr(held.node, "is_mana_ability", False) for held in scope.game.traits(item).abilities
    ),
    "x": lambda scope, item: "X" in scope.game.traits(item).mana_cost,
    "basic_land_type": lambda scope, item: values(scope, "basic_land_type", item),
    "color": lambda scope, item: values(scope, "color", item),
}
QUALITIES.handles(a.Some, characteristic=_SOME)(
    lambda scope, node, thing: isinstance(thing, GameObject) and bool(_SOME[node.characteristic](scope, thing))
)
QUALITIES.handles(a.State, "poisoned")(lambda _scope, _node, thing: bool(thing.counters.get("poison")))


@QUALITIES.handles(
    a.OfKeyword, name={"equip", "cycling", "crew", "ninjutsu", "unearth", "level_up", "backup", "outlast", *WORD_LIMITS}
)
def _of_keyword(_scope: Scope, node: a.OfKeyword, thing: Thing) -> bool:
    held = thing.work.scope.held if isinstance(thing, GameObject) and thing.work else None
    if held is None:
        return False
    return node.name == (held.keyword.name if held.keyword else getattr(held.node, "ability_word", None))


ONE_EVENT = "an effect that ends with its first event"
QUALITIES.handles(a.Next, needs=ONE_EVENT)(lambda _scope, _node, _thing: True)
QUANTITIES.handles(a.Kinds, characteristic=COMPARABLE, among=checks.described)(
    lambda s, node: len(frozenset().union(*(values(s, node.characteristic, t) for t in refs.known(s, node.among))))
)


def _tally(scope: Scope, characteristic: str, among: a.Ref) -> Counter[object]:
    """How many of the things have each value of the characteristic."""
    return Counter(one for thing in refs.known(scope, among) for one in values(scope, characteristic, thing))


@QUANTITIES.handles(a.LargestGroup, characteristic=COMPARABLE, among=checks.described)
def _largest_group(scope: Scope, node: a.LargestGroup) -> int:
    return max(_tally(scope, node.characteristic, node.among).values(), default=0)


@CONDITIONS.handles(a.Commonest, color=ALL_COLORS, among=checks.described)
def _commonest(scope: Scope, node: a.Commonest) -> bool:
    held = _tally(scope, "color", node.among)
    return held[node.color] == max(held.values(), default=0)


@QUALITIES.handles(a.PairedWith, other=checks.described)
def _paired_with(scope: Scope, node: a.PairedWith, thing: Thing) -> bool:
    return any(item.paired_with and refs.fits(scope, node.other, item.paired_with) for item in objects([thing]))


@QUALITIES.handles(a.KickedWith, cost=anything)
def _kicked_with(_scope: Scope, node: a.KickedWith, thing: Thing) -> bool:
    return any(item.casting and f"kicker {node.cost}" in item.casting.paid for item in objects([thing]))


QUALITIES.handles(a.AtRandom)(lambda *_: True)  # It says how a target is chosen, and rules out none.
