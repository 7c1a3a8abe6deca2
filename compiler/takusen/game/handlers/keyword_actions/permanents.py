"""The keyword actions of CR 701 that work on permanents."""

from takusen import abilities as a
from takusen.game.handlers.actions import tokens
from takusen.game.queries import amounts, picking, refs
from takusen.game.queries.asking import decide, several
from takusen.game.rules import counters, destruction, payment, replacement, resolution, status, zones
from takusen.game.rules.characteristics import GOADED
from takusen.game.rules.mana import could_pay, pay_mana, waterbenders
from takusen.game.state.objects import Casting, Entry, GameObject, ManaCost, Seat, Thing
from takusen.game.state.occurrences import Occurrence
from takusen.game.state.scope import Scope, any_done
from takusen.game.state.scope import permanents as on_battlefield
from takusen.game.support import checks
from takusen.game.support.checks import NUMBER, OBJECT, QUALITY
from takusen.game.support.intrinsic import CARD, CREATURE, HASTE, YOU, YOURS, pay, plus_counters
from takusen.game.support.registry import ACTIONS

_IT = a.Bound(-8)
_YOUR_NEXT_TURN = a.Until(a.Period("turn", YOU, "next"))


def _on(scope: Scope, item: GameObject, *text: a.Effect) -> None:
    """Follows instructions in which `_IT` is this object."""
    scope.bound[_IT.label] = [item]
    resolution.run_all(scope, text)


@ACTIONS.handles(a.KeywordAction, "regenerate", what=OBJECT)
def _regenerate(scope: Scope, node: a.KeywordAction, seat: Seat) -> bool:
    items = on_battlefield(picking.pick_objects(scope, seat, node.what))
    if scope.replacing:
        return any_done(destruction.regenerate(scope.game, item) for item in items)
    for item in items:
        item.regenerations += 1
    return True


@ACTIONS.handles(a.KeywordAction, "transform", "convert", what=OBJECT)
def _transform(scope: Scope, node: a.KeywordAction, seat: Seat) -> bool:
    items = picking.pick_objects(scope, seat, node.what)
    # CR 701.27f: a permanent's own ability does not transform it a second time.
    fresh = [item for item in on_battlefield(items) if item is not scope.source or item.transformed_at <= scope.since]
    return any_done(status.transform(scope.game, item, seat) for item in fresh)


@ACTIONS.handles(a.KeywordAction, "flip", what=OBJECT)
def _flip(scope: Scope, node: a.KeywordAction, seat: Seat) -> None:
    """CR 710. What is not a flip card only changes its status."""
    items = picking.pick_objects(scope, seat, node.what)
    for item in on_battlefield(items):
        if item.card and item.card.layout == "flip":
            status.show_face(item, 1)
        status.become(scope.game, item, "flipped")


@ACTIONS.handles(a.KeywordAction, "phase_out", what=OBJECT)
def _phase_out(scope: Scope, node: a.KeywordAction, seat: Seat) -> None:
    items = picking.pick_objects(scope, seat, node.what)
    for item in items:
        status.phase(scope.game, item, out=True)


@ACTIONS.handles(
    a.KeywordAction, "exert", what=OBJECT, possible=lambda scope, node, _: picking.enough(scope, node.what)
)
def _exert(scope: Scope, node: a.KeywordAction, seat: Seat) -> None:
    """CR 701.43."""
    items = picking.pick_objects(scope, seat, node.what)
    for item in on_battlefield(items):
        _on(scope, item, a.Doesnt(a.Untap(_IT), duration=a.During(a.Period("untap_step", YOU, "next"))))
        scope.game.emit(Occurrence("exert", seat, item))


@ACTIONS.handles(a.KeywordAction, "goad", what=OBJECT)
def _goad(scope: Scope, node: a.KeywordAction, seat: Seat) -> None:
    """CR 701.15. With two players there is nobody else to attack."""
    items = picking.pick_objects(scope, seat, node.what)
    for item in on_battlefield(items):
        _on(scope, item, a.Modify(_IT, (GOADED,), duration=_YOUR_NEXT_TURN))
        scope.game.emit(Occurrence("goad", seat, item))


@ACTIONS.handles(a.KeywordAction, "detain", what=OBJECT)
def _detain(scope: Scope, node: a.KeywordAction, seat: Seat) -> None:
    """CR 701.35."""
    items = picking.pick_objects(scope, seat, node.what)
    own = a.Selection((a.Category("activated_ability"), a.AbilityOf(_IT)))
    held = a.AnyEvent((a.Attack(actor=_IT), a.Block(actor=_IT), a.Activate(own)))
    for item in on_battlefield(items):
        _on(scope, item, a.Cant(held, duration=_YOUR_NEXT_TURN))


@ACTIONS.handles(a.KeywordAction, "remove_from_combat", what=OBJECT)
def _remove_from_combat(scope: Scope, node: a.KeywordAction, seat: Seat) -> None:
    items = picking.pick_objects(scope, seat, node.what)
    for item in on_battlefield(items):
        status.leave_combat(scope.game, item)
        scope.game.emit(Occurrence("remove_from_combat", seat, item))


@ACTIONS.handles(a.KeywordAction, "suspect", what=OBJECT)
def _suspect(scope: Scope, node: a.KeywordAction, seat: Seat) -> bool:
    """CR 701.60."""
    items = picking.pick_objects(scope, seat, node.what)
    return any_done(status.become(scope.game, item, "suspected") for item in on_battlefield(items))


@ACTIONS.handles(a.KeywordAction, "investigate")
def _investigate(scope: Scope, _node: a.KeywordAction, seat: Seat) -> None:
    tokens.make(scope, tokens.model(seat, tokens.design(scope, (a.Subtype("Clue"),))))
    scope.game.emit(Occurrence("investigate", seat))


@ACTIONS.handles(a.KeywordAction, "incubate", amount=NUMBER)
def _incubate(scope: Scope, node: a.KeywordAction, seat: Seat) -> None:
    """CR 701.53."""
    number = amounts.natural(scope, node.amount)
    back = tokens.design(scope, (a.Subtype("Phyrexian"), a.Type("artifact"), CREATURE))
    model = tokens.model(seat, tokens.design(scope, (a.Subtype("Incubator"),)))
    model.other_side = back
    for token in tokens.make(scope, model, 1, Entry(counters={"+1/+1": number})):
        scope.game.emit(Occurrence("incubate", seat, token))


@ACTIONS.handles(a.KeywordAction, "populate")
def _populate(scope: Scope, _node: a.KeywordAction, seat: Seat) -> None:
    """CR 701.36."""
    own = [item for item in status.creatures(scope.game, seat) if item.kind == "token"]
    for model in several(scope, seat, "objects", own, 1, 1):
        _on(scope, model, a.Create(a.Token(copy_of=_IT, label=_IT.label), actor=YOU))
        for token in scope.bound[_IT.label]:
            scope.game.emit(Occurrence("populate", seat, token))


@ACTIONS.handles(a.KeywordAction, "proliferate")
def _proliferate(scope: Scope, _node: a.KeywordAction, seat: Seat) -> None:
    """CR 701.34."""
    game = scope.game
    if replacement.replaced(game, Occurrence("proliferate", seat)):
        return
    everything: tuple[Thing, ...] = (*game.battlefield, *game.seats)
    having = [thing for thing in everything if thing.counters]
    with game.simultaneously():
        for thing in several(scope, seat, "objects", having, 0, len(having)):
            for name in list(thing.counters):
                counters.put(game, thing, name, 1, seat)
        game.emit(Occurrence("proliferate", seat))


@ACTIONS.handles(a.KeywordAction, "bolster", amount=NUMBER)
def _bolster(scope: Scope, node: a.KeywordAction, seat: Seat) -> None:
    """CR 701.39."""
    number = amounts.natural(scope, node.amount)
    own = {item: scope.game.traits(item).toughness for item in status.creatures(scope.game, seat)}
    for item in several(scope, seat, "objects", [item for item in own if own[item] == min(own.values())], 1, 1):
        counters.put(scope.game, item, "+1/+1", number, seat)


@ACTIONS.handles(a.KeywordAction, "amass", amount=NUMBER, qualities=QUALITY)
def _amass(scope: Scope, node: a.KeywordAction, seat: Seat) -> None:
    """CR 701.47."""
    number = amounts.natural(scope, node.amount)
    kinds = node.qualities
    game = scope.game
    armies = [item for item in status.creatures(game, seat) if "Army" in game.traits(item).subtypes]
    fresh = (a.Size(0, 0), a.Color("black"), *kinds, a.Subtype("Army"), CREATURE)
    for army in several(
        scope, seat, "objects", armies or tokens.make(scope, tokens.model(seat, tokens.design(scope, fresh))), 1, 1
    ):
        counters.put(game, army, "+1/+1", number, seat)
        if not refs.has_all(scope, kinds, army):
            _on(scope, army, a.Modify(_IT, (a.Become(kinds, "types"),)))
        game.emit(Occurrence("amass", seat, army, amount=number))


@ACTIONS.handles(a.KeywordAction, "monstrosity", amount=NUMBER)
def _monstrosity(scope: Scope, node: a.KeywordAction, seat: Seat) -> None:
    """CR 701.37."""
    number = amounts.natural(scope, node.amount)
    for item in on_battlefield([scope.source]):
        if "monstrous" not in item.marks:
            item.casting = item.casting._replace(x=number) if item.casting else Casting(x=number)
            counters.put(scope.game, item, "+1/+1", number, seat)
            status.become(scope.game, item, "monstrous")


@ACTIONS.handles(a.KeywordAction, "adapt", amount=NUMBER)
def _adapt(scope: Scope, node: a.KeywordAction, seat: Seat) -> None:
    """CR 701.46."""
    number = amounts.natural(scope, node.amount)
    if not scope.source.counters.get("+1/+1"):
        counters.put(scope.game, scope.source, "+1/+1", number, seat)


@ACTIONS.handles(a.KeywordAction, "endure", amount=NUMBER, actor=checks.picked)
def _endure(scope: Scope, node: a.KeywordAction, item: GameObject) -> None:
    """CR 701.63."""
    number = amounts.natural(scope, node.amount)
    seat = scope.game.controller(item)
    if item.on_battlefield and decide(scope, seat, "option", ("counters", "token")) == "counters":
        counters.put(scope.game, item, "+1/+1", number, seat)
    elif number:
        spirit = (a.Size(number, number), a.Color("white"), a.Subtype("Spirit"), CREATURE)
        tokens.make(scope, tokens.model(seat, tokens.design(scope, spirit)))


@ACTIONS.handles(a.KeywordAction, "support", amount=NUMBER, needs="the stack")
def _support(scope: Scope, node: a.KeywordAction, seat: Seat) -> None:
    """CR 701.41."""
    items = picking.pick_objects(scope, seat, node.what)
    with scope.game.simultaneously():
        for item in items:
            counters.put(scope.game, item, "+1/+1", 1, seat)


@ACTIONS.handles(a.KeywordAction, "earthbend", amount=NUMBER, needs="the stack")
def _earthbend(scope: Scope, node: a.KeywordAction, seat: Seat) -> bool:
    """CR 701.66."""
    number = amounts.natural(scope, node.amount)
    lands = picking.pick_objects(scope, seat, node.what)
    animate = a.Modify(_IT, (a.Become((a.Size(0, 0), CREATURE), "types"), HASTE))
    leaves = a.AnyEvent((a.Die(actor=_IT), a.Exile(_IT, a.Zone("battlefield"))))
    returns = a.Move(_IT, a.Zone("battlefield"), manner=(a.Way("tapped"),))
    for land in lands:
        _on(scope, land, animate, plus_counters(number, _IT), a.DelayedTrigger(leaves, (returns,)))
        scope.game.emit(Occurrence("earthbend", seat, land))
    return bool(lands)


@ACTIONS.handles(a.KeywordAction, "airbend", what=OBJECT)
def _airbend(scope: Scope, node: a.KeywordAction, seat: Seat) -> bool:
    """CR 701.65."""
    items = picking.pick_objects(scope, seat, node.what)
    exiled = zones.move(scope.game, items, "exile", actor=seat, verb="airbend")
    for card in exiled:
        cast = a.Cast(_IT, actor=a.OwnerOf(_IT), manner=(a.Paying((pay("2"),)),))
        _on(scope, card, a.Can(cast, duration=a.While(a.Is(_IT, (a.InZone(a.Zone("exile")),)))))
    return bool(exiled)


def _can_waterbend(scope: Scope, node: a.KeywordAction, seat: Seat) -> bool:
    short = amounts.natural(scope, node.amount) - len(waterbenders(scope.game, seat))
    return short <= 0 or could_pay(scope.game, seat, ManaCost(short))


@ACTIONS.handles(a.KeywordAction, "waterbend", amount=NUMBER, possible=_can_waterbend)
def _waterbend(scope: Scope, node: a.KeywordAction, seat: Seat) -> bool:
    """CR 701.67."""
    number = amounts.natural(scope, node.amount)
    if payment.try_to(scope.game, lambda: len(pay_mana(scope, seat, ManaCost(number), waterbent=number).mana)) is None:
        return False
    scope.game.emit(Occurrence("waterbend", seat, amount=number))
    return True


@ACTIONS.handles(
    a.KeywordAction, "blight", amount=NUMBER, possible=lambda scope, _, seat: bool(status.creatures(scope.game, seat))
)
def _blight(scope: Scope, node: a.KeywordAction, seat: Seat) -> bool:
    """CR 701.68."""
    chosen = several(scope, seat, "objects", status.creatures(scope.game, seat), 1, 1)
    for item in chosen:
        counters.put(scope.game, item, "-1/-1", amounts.natural(scope, node.amount), seat)
        scope.game.emit(Occurrence("blight", seat, item))
    return bool(chosen)


@ACTIONS.handles(a.KeywordAction, "harness", what=OBJECT)
def _harness(scope: Scope, node: a.KeywordAction, seat: Seat) -> bool:
    """CR 701.64."""
    items = picking.pick_objects(scope, seat, node.what)
    return any_done(status.become(scope.game, item, "harnessed") for item in on_battlefield(items))


@ACTIONS.handles(a.KeywordAction, "unsuspect", what=OBJECT)
def _unsuspect(scope: Scope, node: a.KeywordAction, seat: Seat) -> bool:
    """CR 701.60a."""
    items = [item for item in picking.pick_objects(scope, seat, node.what) if "suspected" in item.marks]
    for item in items:
        item.marks -= {"suspected"}
    scope.game.touch()
    return bool(items)


@ACTIONS.handles(a.KeywordAction, "time_travel")
def _time_travel(scope: Scope, _node: a.KeywordAction, seat: Seat) -> None:
    """CR 701.56."""
    timed = a.Selection((a.HasCounters(a.Counters("time")), YOURS))
    suspended = a.Selection((CARD, a.State("suspended"), a.OwnedBy(YOU)))
    offered = refs.present(scope.copy(controller=seat), a.Together((timed, suspended)))
    with scope.game.simultaneously():
        for thing in several(scope, seat, "objects", offered, 0, len(offered)):
            change = counters.put if decide(scope, seat, "option", ("remove", "put")) == "put" else counters.remove
            change(scope.game, thing, "time", 1, seat)
