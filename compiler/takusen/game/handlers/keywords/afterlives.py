"""Keywords with which a spell or a card goes on working after it has resolved or died."""

from msgspec import structs

from takusen import abilities as a
from takusen.game.queries import refs
from takusen.game.queries.asking import agrees, several
from takusen.game.rules import casting, resolution, stack, status, targeting, zones
from takusen.game.state.objects import GameObject
from takusen.game.state.occurrences import Occurrence
from takusen.game.state.scope import Scope, objects
from takusen.game.support.intrinsic import CREATURE, THIS, YOU, YOUR_UPKEEP, Abilities, Moment, Procedure, Test
from takusen.game.support.registry import KEYWORDS


def _resolutions(scope: Scope) -> list[GameObject]:
    """The spells that have resolved in this game."""
    return [item for item in objects(e.actor for e in scope.game.log if e.kind == "resolve") if not item.is_ability]


@KEYWORDS.handles(a.Keyword, "paradigm")
def _paradigm(_: a.Keyword) -> Abilities:
    """CR 702.192."""

    def is_first(scope: Scope) -> bool:
        own = (spell for spell in _resolutions(scope) if spell.controller is scope.controller)
        return all(spell is scope.source or spell.name != scope.source.name for spell in own)

    def offer_copy(scope: Scope) -> None:
        copy = zones.copy_of_card(scope.game, scope.source.printed, scope.controller, "exile", None)
        if agrees(scope, scope.controller, purpose="cast"):
            casting.play_now(scope, scope.controller, copy, ())

    each_turn = a.Beginning(a.Period("precombat_main_phase", YOU))
    again = a.DelayedTrigger(each_turn, (Procedure(offer_copy),), repeats=True)
    return (a.Spell((a.If(Test(is_first), (again,)), a.Exile(THIS))),)


@KEYWORDS.handles(a.Keyword, "epic")
def _epic(_: a.Keyword) -> Abilities:
    """CR 702.50."""

    def copy_without_epic(scope: Scope) -> None:
        if copy := stack.copy(scope, scope.source, scope.controller):
            kept = tuple(held for held in copy.printed.abilities if getattr(held.node, "name", None) != "epic")
            copy.printed = structs.replace(copy.printed, abilities=kept)
            if targeting.own_aims(copy) and agrees(scope, scope.controller, purpose="retarget"):
                targeting.retarget(copy, scope.controller)

    no_more = a.Cant(a.Cast(a.Selection((a.Category("spell"),)), actor=YOU))
    again = a.DelayedTrigger(YOUR_UPKEEP, (Procedure(copy_without_epic),), repeats=True)
    return (a.Spell((a.If(Test(lambda scope: scope.source.printed.has("epic")), (no_more, again)),)),)


@KEYWORDS.handles(a.Keyword, "cipher")
def _cipher(_: a.Keyword) -> Abilities:
    """CR 702.99."""
    hit = a.DealDamage(a.Selection((a.Category("player"),), 1), sort="combat", actor=THIS)
    cast = a.May(YOU, (a.Cast(a.Bound(1), manner=(a.Way("without_paying"),)),))
    granted = a.Gain((a.Triggered(hit, (a.May(YOU, (a.Copy(a.Granter(), 1), cast)),)),))
    encoded = a.Modify(a.Itself(), (granted,), duration=a.While(a.Is(THIS, (a.InZone(a.Zone("exile")),))))

    def encode(scope: Scope) -> None:
        game, seat = scope.game, scope.controller
        hosts = status.creatures(game, seat) if scope.source.kind == "card" else []
        for host in several(scope, seat, "objects", hosts, 0, 1, "cipher"):
            for card in zones.move(game, [scope.source], "exile", actor=seat, verb="exile"):
                resolution.run(Scope(game, card, seat, itself=host), encoded)

    return (a.Spell((Procedure(encode),)),)


@KEYWORDS.handles(a.Keyword, "haunt")
def _haunt(_: a.Keyword) -> Abilities:
    """CR 702.55. Of the two abilities, a card can trigger only the one for its type."""

    def haunt(scope: Scope) -> None:
        buried = [card for card in objects(refs.present(scope, THIS)) if card.zone == "graveyard"]
        for card in zones.move(scope.game, buried, "exile", actor=scope.controller, verb="exile"):
            scope.game.emit(Occurrence("haunt", card, refs.named(scope, a.Targeted(1))[0]))

    def has_resolved(scope: Scope, event: Occurrence) -> bool:
        is_spell = bool(scope.source.printed.types & {"instant", "sorcery"})
        return is_spell and event.new is scope.source and event.what in _resolutions(scope)

    effects, targets = (Procedure(haunt),), (a.Target(1, a.Selection((CREATURE,), 1)),)
    return (
        a.Triggered(a.Die(actor=THIS), effects, targets),
        a.Triggered(Moment("move", has_resolved), effects, targets, zone="graveyard"),
    )
