"""Keywords that stand for abilities of permanents, or of cards that make them."""

from msgspec import structs

from takusen import abilities as a
from takusen.game.queries import amounts, continuous, refs
from takusen.game.queries.asking import decide, several
from takusen.game.rules import resolution, status
from takusen.game.state.choices import IllegalAction
from takusen.game.state.game_state import GameState
from takusen.game.state.objects import Casting, GameObject
from takusen.game.state.occurrences import Occurrence
from takusen.game.state.scope import Scope, objects
from takusen.game.support import checks
from takusen.game.support.checks import COST, NUMBER, OBJECT, QUALITY
from takusen.game.support.expansion import chapter_of
from takusen.game.support.intrinsic import (
    CARD,
    CREATURE,
    ENTERS,
    HASTE,
    SACRIFICE,
    SORCERY,
    THIS,
    THIS_TURN,
    YOU,
    YOUR_UPKEEP,
    YOURS,
    Abilities,
    Procedure,
    Test,
    last_removed,
    payments,
    plus_counters,
)
from takusen.game.support.registry import KEYWORDS, LIMITS, QUALITIES
from takusen.game.support.tables import anything, checked

_IT = a.Bound(1)
_OTHERS = (a.Other(THIS), CREATURE, YOURS)
_OWNERS_CONTROL = a.UnderControl(a.OwnerOf(a.Itself()))


def _enters_with(name: str, count: a.Amount) -> a.Enter:
    return a.Enter(actor=THIS, manner=(a.WithCounters(a.Counters(name, count)),))


def _as_it_enters(*text: a.Effect) -> a.Static:
    return a.Static((a.As(ENTERS, text),))


def _has(name: str) -> a.Is:
    return a.Is(THIS, (a.HasCounters(a.Counters(name)),))


def _strength(game: GameState, item: GameObject, name: str) -> int:
    if any(continuous.has_rule(game, rule, item) for rule in _BY_TOUGHNESS[name]):
        return game.traits(item).toughness
    return game.traits(item).power + sum(continuous.rule_amount(game, rule, item) for rule in _STRONGER[name])


def _tap_for_power(name: str, node: a.Keyword) -> Procedure:
    """CR 702.122a and 702.171a."""

    def able(scope: Scope) -> dict[GameObject, int]:
        """Each with the power that it counts for."""
        game = scope.game
        others = (item for item in status.creatures(game, scope.controller) if item is not scope.source)
        return {
            item: _strength(game, item, name)
            for item in others
            if not item.tapped and not continuous.forbidden(game, Occurrence(name, item, scope.source))
        }

    def has_enough(scope: Scope) -> bool:
        return sum(max(0, power) for power in able(scope).values()) >= amounts.natural(scope, node.amount)

    def tap(scope: Scope) -> None:
        game, seat, powers = scope.game, scope.controller, able(scope)
        chosen = several(scope, seat, "spare", list(powers), 0, len(powers))
        while sum(powers[item] for item in chosen) < amounts.natural(scope, node.amount):
            if not (more := several(scope, seat, "objects", [item for item in powers if item not in chosen], 1, 1)):
                raise IllegalAction(f"{seat} has too little power to {name} {scope.source}")
            chosen += more
        with game.simultaneously():
            for item in chosen:
                status.tap(game, item, seat)
                game.emit(Occurrence(name, item, scope.source))

    return Procedure(tap, has_enough)


_BY_TOUGHNESS = {
    "crew": ("crews_by_toughness", "saddles_and_crews_by_toughness"),
    "saddle": ("saddles_and_crews_by_toughness",),
}
_STRONGER = {
    "crew": ("crews_as_stronger", "saddles_and_crews_as_stronger"),
    "saddle": ("saddles_and_crews_as_stronger",),
}


@KEYWORDS.handles(a.Keyword, "crew", amount=NUMBER, limits=LIMITS)
def _crew(node: a.Keyword) -> Abilities:
    animate = a.Modify(THIS, (a.Become((a.Type("artifact"), CREATURE)),), duration=THIS_TURN)
    return (a.Activated((_tap_for_power("crew", node),), (animate,), limits=node.limits),)


@KEYWORDS.handles(a.Keyword, "saddle", amount=NUMBER)
def _saddle(node: a.Keyword) -> Abilities:
    saddled = Procedure(lambda scope: status.become(scope.game, scope.source, "saddled"))
    return (a.Activated((_tap_for_power("saddle", node),), (saddled,), limits=(SORCERY,)),)


@KEYWORDS.handles(a.Keyword, "station")
def _station(_: a.Keyword) -> Abilities:
    """CR 702.184."""
    charge = a.PutCounters(THIS, a.Counters("charge", a.Value("power", a.Affected("tap"))))
    return (a.Activated((a.Tap(a.Selection(_OTHERS, 1)),), (charge,), limits=(SORCERY,)),)


@KEYWORDS.handles(a.Keyword, "backup", amount=NUMBER)
def _backup(node: a.Keyword) -> Abilities:
    """CR 702.165."""

    def lend(scope: Scope) -> None:
        assert scope.held is not None
        below = (held for held in scope.source.printed.abilities if held.position > scope.held.position)
        lent = tuple(h.node for h in below if not h.keyword and getattr(h.node, "name", None) != "backup")
        if scope.source not in refs.present(scope, a.Targeted(1)):
            resolution.run(scope, a.Modify(a.Targeted(1), (a.Gain(lent),), duration=THIS_TURN))

    target = a.Target(1, a.Selection((CREATURE,), 1))
    return (a.Triggered(ENTERS, (plus_counters(checked(node.amount), a.Targeted(1)), Procedure(lend)), (target,)),)


@KEYWORDS.handles(a.Keyword, "living_metal")
def _living_metal(_: a.Keyword) -> Abilities:
    """CR 702.161."""
    animate = a.Become((a.Type("artifact"), CREATURE))
    return (a.Static((a.Modify(THIS, (animate,), duration=a.During(a.Period("turn", YOU))),)),)


@KEYWORDS.handles(a.Keyword, "reconfigure", costs=COST)
def _reconfigure(node: a.Keyword) -> Abilities:
    """CR 702.151."""
    attached = Test(lambda scope: scope.source.attached_to)
    host = (a.Target(1, a.Selection(_OTHERS, 1)),)
    return (
        a.Activated(node.costs, (a.Attach(THIS, a.Targeted(1)),), host, (SORCERY,)),
        a.Activated(node.costs, (a.Unattach(THIS),), limits=(SORCERY, a.OnlyIf(attached))),
        a.Static((a.Modify(THIS, (a.Become((a.Not(CREATURE),)),), duration=a.While(attached)),)),
    )


def _from_the_grave(node: a.Keyword, *text: a.Effect) -> Abilities:
    exile = a.Exile(THIS, a.Zone("graveyard", YOU))
    return (a.Activated((*node.costs, exile), text, limits=(SORCERY,), zone="graveyard"),)


def _mummy(node: a.Keyword, *qualities: a.Quality) -> Abilities:
    """CR 702.128 and 702.129."""

    def strip(scope: Scope) -> None:
        for token in refs.present(scope, _IT):
            assert isinstance(token, GameObject)
            token.printed = structs.replace(token.printed, mana_cost=())

    zombie = a.Except((a.Become((*qualities, a.Subtype("Zombie")), "types"),))
    return _from_the_grave(node, a.Create(a.Token(copy_of=THIS, label=1), manner=(zombie,)), Procedure(strip))


KEYWORDS.handles(a.Keyword, "embalm", costs=COST)(lambda node: _mummy(node, a.Color("white")))
KEYWORDS.handles(a.Keyword, "eternalize", costs=COST)(lambda node: _mummy(node, a.Color("black"), a.Size(4, 4)))


@KEYWORDS.handles(a.Keyword, "encore", costs=COST)
def _encore(node: a.Keyword) -> Abilities:
    """CR 702.141, for one opponent."""
    return _from_the_grave(
        node,
        a.Create(a.Token(copy_of=THIS, label=1)),
        a.Modify(_IT, (HASTE,)),
        a.Must(a.Attack(actor=_IT), duration=THIS_TURN),
        a.DelayedTrigger(a.Beginning(a.Period("end_step", which="next")), (a.Sacrifice(_IT),)),
    )


@KEYWORDS.handles(a.Keyword, "echo", costs=COST)
def _echo(node: a.Keyword) -> Abilities:
    """CR 702.30."""

    def is_new(scope: Scope) -> bool:
        return scope.source.controlled_since > scope.controller.earlier_turn_began

    return (a.Triggered(YOUR_UPKEEP, (a.Unless(payments(node), (SACRIFICE,)),), condition=Test(is_new)),)


@KEYWORDS.handles(a.Keyword, "cumulative_upkeep", costs=COST)
def _cumulative_upkeep(node: a.Keyword) -> Abilities:
    """CR 702.24."""
    upkeep = Procedure(
        lambda s: resolution.run(s, a.Unless(payments(node) * s.source.counters.get("age", 1), (SACRIFICE,)))
    )
    here = Test(lambda scope: scope.source.on_battlefield)
    return (a.Triggered(YOUR_UPKEEP, (a.PutCounters(THIS, a.Counters("age")), upkeep), condition=here),)


@KEYWORDS.handles(a.Keyword, "fading", amount=NUMBER)
def _fading(node: a.Keyword) -> Abilities:
    """CR 702.32."""
    fade = a.IfYouDont((a.RemoveCounters(THIS, a.Counters("fade")),), (SACRIFICE,))
    return a.Static((_enters_with("fade", checked(node.amount)),)), a.Triggered(YOUR_UPKEEP, (fade,))


@KEYWORDS.handles(a.Keyword, "vanishing", amount=checks.amount)
def _vanishing(node: a.Keyword) -> Abilities:
    """CR 702.63."""
    return (
        a.Static((_enters_with("time", node.amount or 0),)),
        a.Triggered(YOUR_UPKEEP, (a.RemoveCounters(THIS, a.Counters("time")),), condition=_has("time")),
        a.Triggered(last_removed("time"), (SACRIFICE,)),
    )


@KEYWORDS.handles(a.Keyword, "daybound")
def _daybound(_: a.Keyword) -> Abilities:
    """CR 702.145b. `permanents` turns it over as day and night change."""
    return (a.Static((a.If(a.GameState("night"), (a.Enter(actor=THIS, manner=(a.Way("transformed"),)),)),)),)


@KEYWORDS.handles(a.Keyword, "sunburst")
def _sunburst(_: a.Keyword) -> Abilities:
    """CR 702.44."""
    colors = a.ColorsSpent(THIS)
    return (
        a.Static((a.If(a.Is(THIS, (CREATURE,)), (_enters_with("+1/+1", colors),), (_enters_with("charge", colors),)),)),
    )


@KEYWORDS.handles(a.Keyword, "ravenous")
def _ravenous(_: a.Keyword) -> Abilities:
    """CR 702.156."""
    draw = a.Draw(a.Selection((a.Category("card"),), 1))
    big = a.Compare(a.Variable(), a.AtLeast(5))
    return a.Static((_enters_with("+1/+1", a.Variable()),)), a.Triggered(ENTERS, (draw,), condition=big)


@KEYWORDS.handles(a.Keyword, "devour", amount=NUMBER, qualities=QUALITIES)
def _devour(node: a.Keyword) -> Abilities:
    """CR 702.82."""

    def note(scope: Scope) -> None:
        for victim in scope.bound.get(_IT.label, ()):
            scope.game.record(Occurrence("devour", scope.source, victim))

    eaten = a.Sacrifice(a.Selection((a.Other(THIS), *(node.qualities or (CREATURE,)), YOURS), a.AnyNumber(), _IT.label))
    counters = _enters_with("+1/+1", a.Product(checked(node.amount), a.Outcome("sacrifice")))
    return (_as_it_enters(eaten, Procedure(note), counters),)


@KEYWORDS.handles(a.Keyword, "riot")
def _riot(_: a.Keyword) -> Abilities:
    """CR 702.136."""
    return (_as_it_enters(a.IfYouDont((a.May(YOU, (_enters_with("+1/+1", 1),)),), (a.Modify(THIS, (HASTE,)),))),)


@KEYWORDS.handles(a.Keyword, "unleash")
def _unleash(_: a.Keyword) -> Abilities:
    """CR 702.98."""
    leashed = a.Cant(a.Block(actor=THIS), duration=a.While(_has("+1/+1")))
    return _as_it_enters(a.May(YOU, (_enters_with("+1/+1", 1),))), a.Static((leashed,))


@KEYWORDS.handles(a.Keyword, "fabricate", amount=NUMBER)
def _fabricate(node: a.Keyword) -> Abilities:
    """CR 702.123."""
    servos = a.Token((a.Size(1, 1), a.Subtype("Servo"), a.Type("artifact"), CREATURE), checked(node.amount))
    return (
        a.Triggered(ENTERS, (a.IfYouDont((a.May(YOU, (plus_counters(checked(node.amount)),)),), (a.Create(servos),)),)),
    )


@KEYWORDS.handles(a.Keyword, "exploit")
def _exploit(_: a.Keyword) -> Abilities:
    """CR 702.110. A creature can exploit itself, so the two are one event."""

    def exploit(scope: Scope) -> None:
        here = scope.source.on_battlefield
        with scope.game.simultaneously():
            resolution.run(scope, a.May(YOU, (a.Sacrifice(a.Selection((CREATURE,), 1, 1)),)))
            for victim in scope.bound.get(1, ()) if here else ():
                scope.game.emit(Occurrence("exploit", scope.source, victim))

    return (a.Triggered(ENTERS, (Procedure(exploit),)),)


@KEYWORDS.handles(a.Keyword, "evolve")
def _evolve(_: a.Keyword) -> Abilities:
    """CR 702.100."""
    bigger = tuple(a.Compare(a.Value(size, _IT), a.MoreThan(a.Value(size, THIS))) for size in ("power", "toughness"))
    newcomer = a.Enter(actor=a.Selection((CREATURE, YOURS), 1, 1))
    evolves = Procedure(lambda scope: scope.game.emit(Occurrence("evolve", scope.source)))
    return (a.Triggered(newcomer, (a.IfYouDo((plus_counters(),), (evolves,)),), condition=a.AnyCondition(bigger)),)


@KEYWORDS.handles(a.Keyword, "partner", qualities=QUALITIES)
def _partner(node: a.Keyword) -> Abilities:
    """CR 702.124j. Without a name it is only a rule of deck construction."""
    player = a.Targeted(1)
    library = a.Zone("library", player)
    fetch = (
        a.Search(library, a.Selection((CARD, *node.qualities), 1, 1), actor=player),
        a.Reveal(_IT, actor=player),
        a.Move(_IT, a.Zone("hand"), actor=player),
        a.Shuffle(library, actor=player),
    )
    target = a.Target(1, a.Selection((a.Category("player"),), 1))
    return (a.Triggered(ENTERS, (a.May(player, fetch),), (target,)),) if node.qualities else ()


@KEYWORDS.handles(a.Keyword, "craft", costs=COST, what=OBJECT)
def _craft(node: a.Keyword) -> Abilities:
    """CR 702.167."""
    if type(node.what) is not a.Selection:
        return (a.Unsupported("materials of several sorts"),)
    places = a.AllOf((a.InZone(a.Zone("battlefield")), YOURS)), a.InZone(a.Zone("graveyard", YOU))
    materials = node.what.replace(qualities=(a.Other(THIS), *node.what.qualities, a.AnyOf(places)))
    back = a.Move(THIS, a.Zone("battlefield"), manner=(a.Way("transformed"), _OWNERS_CONTROL))
    return (a.Activated((*node.costs, a.Exile(materials), a.Exile(THIS)), (back,), limits=(SORCERY,)),)


@KEYWORDS.handles(a.Keyword, "champion", qualities=QUALITY)
def _champion(node: a.Keyword) -> Abilities:
    """CR 702.72."""
    exile = a.Exile(a.Selection((a.Other(THIS), *node.qualities, YOURS), 1))
    back = a.Move(a.Linked("exile"), a.Zone("battlefield"), manner=(_OWNERS_CONTROL,))
    return (
        a.Triggered(ENTERS, (a.Unless((exile,), (SACRIFICE,)),)),
        a.Triggered(a.Leave(a.Zone("battlefield"), actor=THIS), (back,)),
    )


@KEYWORDS.handles(a.Keyword, "hideaway", amount=NUMBER)
def _hideaway(node: a.Keyword) -> Abilities:
    """CR 702.75."""
    hide = (
        a.Look(a.Selection((CARD,), checked(node.amount), 1), a.Zone("library", YOU, "top")),
        a.Exile(a.Selection((CARD,), 1), _IT, manner=(a.Way("face_down"),)),
        a.Move(a.Rest(_IT), a.Zone("library", YOU, "bottom"), manner=(a.Way("random_order"),)),
    )
    return a.Triggered(ENTERS, hide), a.Static((a.Can(a.Look(a.Linked("exile"), actor=YOU)),))


@KEYWORDS.handles(a.Keyword, "amplify", amount=NUMBER)
def _amplify(node: a.Keyword) -> Abilities:
    """CR 702.38."""
    kin = a.Selection((CARD, a.Shares("creature_type", THIS)), a.AnyNumber())
    counters = _enters_with("+1/+1", a.Product(checked(node.amount), a.Outcome("reveal")))
    return (_as_it_enters(a.Reveal(kin, a.Zone("hand", YOU)), counters),)


@KEYWORDS.handles(a.Keyword, "read_ahead")
def _read_ahead(_: a.Keyword) -> Abilities:
    """CR 702.155. `holding` keeps the chapters that are skipped from triggering."""

    def choose_chapter(scope: Scope) -> None:
        last = max(map(chapter_of, scope.source.printed.abilities))
        resolution.run(
            scope, _enters_with("lore", decide(scope, scope.controller, "number", range(1, max(1, last) + 1)))
        )

    return (_as_it_enters(Procedure(choose_chapter)),)


@KEYWORDS.handles(a.Keyword, "bloodthirst", amount={a.Variable()}, abilities=anything)
def _bloodthirst_x(_: a.Keyword) -> Abilities:
    """CR 702.54b. With a number it is defined in the lexicon."""
    dealt = a.DealDamage(a.Selection((a.Category("opponent"),), 1))
    return (a.Static((_enters_with("+1/+1", a.Tally(a.Happened(dealt, a.Period("turn", which="this")))),)),)


@KEYWORDS.handles(a.Keyword, "absorb", amount=NUMBER)
def _absorb(node: a.Keyword) -> Abilities:
    """CR 702.64."""
    return (a.Static((a.Prevent(a.DealDamage(THIS), node.amount),)),)


@KEYWORDS.handles(a.Keyword, "tribute", amount=NUMBER)
def _tribute(node: a.Keyword) -> Abilities:
    """CR 702.104."""

    def paid(scope: Scope) -> None:
        casting = scope.source.casting or Casting()
        scope.source.casting = casting._replace(paid=(*casting.paid, "tribute"))

    counters = _enters_with("+1/+1", checked(node.amount))
    return (_as_it_enters(a.May(a.Role("any_opponent"), (counters, Procedure(paid)))),)


@KEYWORDS.handles(a.Keyword, "soulbond")
def _soulbond(_: a.Keyword) -> Abilities:
    """CR 702.95."""
    unpaired = (CREATURE, YOURS, a.Not(a.PairedWith()), a.InZone(a.Zone("battlefield")))

    def pair(scope: Scope) -> None:
        for partner in objects(refs.present(scope, _IT)):
            scope.source.paired_with, partner.paired_with = partner, scope.source
            scope.source.paired_at = partner.paired_at = scope.game.tick()

    another, is_free = a.Selection((a.Other(THIS), *unpaired), 1, 1), a.Is(THIS, unpaired)
    chooses = a.May(YOU, (a.Choose(another), Procedure(pair)))
    both = a.AllConditions((is_free, a.Is(_IT, unpaired)))
    return (
        a.Triggered(ENTERS, (chooses,), condition=a.AllConditions((is_free, a.Exists(another)))),
        a.Triggered(a.Enter(actor=a.Selection(_OTHERS, 1, 1)), (a.May(YOU, (Procedure(pair),)),), condition=both),
    )
