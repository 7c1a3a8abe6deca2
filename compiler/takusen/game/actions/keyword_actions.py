"""The keyword actions of CR 701 that work on permanents."""

from takusen import abilities as a
from takusen.game import counters, effects, payment, permanents, zones
from takusen.game.actions import tokens
from takusen.game.actions.table import keyword_action
from takusen.game.choices import decide, several
from takusen.game.native import CREATURE, HASTE, YOU, pay, plus_counters
from takusen.game.objects import Casting, GameObject, Seat, Thing
from takusen.game.occurrences import Occurrence
from takusen.game.reading import amounts, picking, refs
from takusen.game.scope import Scope, any_done
from takusen.game.scope import permanents as on_battlefield

_IT = a.Bound(-8)
_YOUR_NEXT_TURN = a.Until(a.Period("turn", YOU, "next"))


def _on(scope: Scope, item: GameObject, *text: a.Effect) -> None:
    """Follows instructions in which `_IT` is this object."""
    scope.bound[_IT.label] = [item]
    effects.run_all(scope, text)


@keyword_action("regenerate", "what")
def _regenerate(scope: Scope, _seat: Seat, items: list[GameObject]) -> None:
    for item in on_battlefield(items):
        if scope.replacing:
            permanents.regenerate(scope.game, item)
        else:
            item.regenerations += 1


@keyword_action("convert", "what")
@keyword_action("transform", "what")
def _transform(scope: Scope, seat: Seat, items: list[GameObject]) -> bool:
    # CR 701.27f: a permanent's own ability does not transform it a second time.
    fresh = [item for item in on_battlefield(items) if item is not scope.source or item.transformed_at <= scope.since]
    return any_done(permanents.transform(scope.game, item, seat) for item in fresh)


@keyword_action("flip", "what")
def _flip(scope: Scope, seat: Seat, items: list[GameObject]) -> None:
    """CR 710. What is not a flip card only changes its status."""
    for item in on_battlefield(items):
        if item.card and item.card.layout == "flip":
            zones.show_face(item, 1)
        permanents.become(scope.game, item, "flipped")


@keyword_action("phase_out", "what")
def _phase_out(scope: Scope, _seat: Seat, items: list[GameObject]) -> None:
    for item in items:
        permanents.phase(scope.game, item, out=True)


@keyword_action("exert", "what", possible=lambda scope, node, _: picking.enough(scope, node.what))
def _exert(scope: Scope, seat: Seat, items: list[GameObject]) -> None:
    """CR 701.43."""
    for item in on_battlefield(items):
        _on(scope, item, a.Doesnt(a.Untap(_IT), duration=a.During(a.Period("untap_step", YOU, "next"))))
        scope.game.emit(Occurrence("exert", seat, item))


@keyword_action("goad", "what")
def _goad(scope: Scope, seat: Seat, items: list[GameObject]) -> None:
    """CR 701.15. With two players there is nobody else to attack."""
    for item in on_battlefield(items):
        _on(scope, item, a.Must(a.Attack(actor=_IT), duration=_YOUR_NEXT_TURN))
        scope.game.emit(Occurrence("goad", seat, item))


@keyword_action("detain", "what")
def _detain(scope: Scope, _seat: Seat, items: list[GameObject]) -> None:
    """CR 701.35."""
    own = a.Selection((a.Category("activated_ability"), a.AbilityOf(_IT)))
    held = a.AnyEvent((a.Attack(actor=_IT), a.Block(actor=_IT), a.Activate(own)))
    for item in on_battlefield(items):
        _on(scope, item, a.Cant(held, duration=_YOUR_NEXT_TURN))


@keyword_action("remove_from_combat", "what")
def _remove_from_combat(scope: Scope, seat: Seat, items: list[GameObject]) -> None:
    for item in on_battlefield(items):
        zones.leave_combat(scope.game, item)
        scope.game.emit(Occurrence("remove_from_combat", seat, item))


@keyword_action("suspect", "what")
def _suspect(scope: Scope, _seat: Seat, items: list[GameObject]) -> bool:
    """CR 701.60."""
    return any_done(permanents.become(scope.game, item, "suspected") for item in on_battlefield(items))


@keyword_action("investigate")
def _investigate(scope: Scope, seat: Seat) -> None:
    tokens.make(scope, seat, tokens.design(scope, (a.Subtype("Clue"),)), 1)
    scope.game.emit(Occurrence("investigate", seat))


@keyword_action("incubate", "amount")
def _incubate(scope: Scope, seat: Seat, number: int) -> None:
    """CR 701.53."""
    back = tokens.design(scope, (a.Subtype("Phyrexian"), a.Type("artifact"), CREATURE))
    front = tokens.design(scope, (a.Subtype("Incubator"),))
    for token in tokens.make(scope, seat, front, 1, zones.Entry(counters={"+1/+1": number})):
        token.other_side = back
        scope.game.emit(Occurrence("incubate", seat, token))


@keyword_action("populate")
def _populate(scope: Scope, seat: Seat) -> None:
    """CR 701.36."""
    own = [item for item in permanents.creatures(scope.game, seat) if item.kind == "token"]
    for model in several(scope, seat, "objects", own, 1, 1):
        for token in tokens.make(scope, seat, model.printed, 1):
            scope.game.emit(Occurrence("populate", seat, token))


@keyword_action("proliferate")
def _proliferate(scope: Scope, seat: Seat) -> None:
    """CR 701.34."""
    game = scope.game
    everything: tuple[Thing, ...] = (*game.battlefield, *game.seats)
    having = [thing for thing in everything if thing.counters]
    with game.simultaneously():
        for thing in several(scope, seat, "objects", having, 0, len(having)):
            for name in list(thing.counters):
                counters.put(game, thing, name, 1, seat)
        game.emit(Occurrence("proliferate", seat))


@keyword_action("bolster", "amount")
def _bolster(scope: Scope, seat: Seat, number: int) -> None:
    """CR 701.39."""
    own = {item: scope.game.traits(item).toughness for item in permanents.creatures(scope.game, seat)}
    for item in several(scope, seat, "objects", [item for item in own if own[item] == min(own.values())], 1, 1):
        counters.put(scope.game, item, "+1/+1", number, seat)


@keyword_action("amass", "amount", "qualities")
def _amass(scope: Scope, seat: Seat, number: int, kinds: tuple[a.Quality, ...]) -> None:
    """CR 701.47."""
    game = scope.game
    armies = [item for item in permanents.creatures(game, seat) if "Army" in game.traits(item).subtypes]
    fresh = (a.Size(0, 0), a.Color("black"), *kinds, a.Subtype("Army"), CREATURE)
    for army in several(
        scope, seat, "objects", armies or tokens.make(scope, seat, tokens.design(scope, fresh), 1), 1, 1
    ):
        counters.put(game, army, "+1/+1", number, seat)
        if not refs.has_all(scope, kinds, army):
            _on(scope, army, a.Modify(_IT, (a.Become(kinds, "types"),)))
        game.emit(Occurrence("amass", seat, army, amount=number))


@keyword_action("monstrosity", "amount")
def _monstrosity(scope: Scope, seat: Seat, number: int) -> None:
    """CR 701.37."""
    for item in on_battlefield([scope.source]):
        if "monstrous" not in item.marks:
            item.casting = item.casting._replace(x=number) if item.casting else Casting(x=number)
            counters.put(scope.game, item, "+1/+1", number, seat)
            permanents.become(scope.game, item, "monstrous")


@keyword_action("adapt", "amount")
def _adapt(scope: Scope, seat: Seat, number: int) -> None:
    """CR 701.46."""
    if not scope.source.counters.get("+1/+1"):
        counters.put(scope.game, scope.source, "+1/+1", number, seat)


@keyword_action("endure", "amount", by_object=True)
def _endure(scope: Scope, item: GameObject, number: int) -> None:
    """CR 701.63."""
    seat = scope.game.controller(item)
    if item.on_battlefield and decide(scope, seat, "option", ("counters", "token")) == "counters":
        counters.put(scope.game, item, "+1/+1", number, seat)
    elif number:
        spirit = (a.Size(number, number), a.Color("white"), a.Subtype("Spirit"), CREATURE)
        tokens.make(scope, seat, tokens.design(scope, spirit), 1)


@keyword_action("support", "amount", targets=True)
def _support(scope: Scope, seat: Seat, _most: int, items: list[GameObject]) -> None:
    """CR 701.41."""
    with scope.game.simultaneously():
        for item in items:
            counters.put(scope.game, item, "+1/+1", 1, seat)


@keyword_action("earthbend", "amount", targets=True)
def _earthbend(scope: Scope, seat: Seat, number: int, lands: list[GameObject]) -> bool:
    """CR 701.66."""
    animate = a.Modify(_IT, (a.Become((a.Size(0, 0), CREATURE), "types"), HASTE))
    leaves = a.AnyEvent((a.Die(actor=_IT), a.Exile(_IT, a.Zone("battlefield"))))
    returns = a.Move(_IT, a.Zone("battlefield"), manner=(a.Way("tapped"),))
    for land in lands:
        _on(scope, land, animate, plus_counters(number, _IT), a.DelayedTrigger(leaves, (returns,)))
        scope.game.emit(Occurrence("earthbend", seat, land))
    return bool(lands)


@keyword_action("airbend", "what")
def _airbend(scope: Scope, seat: Seat, items: list[GameObject]) -> bool:
    """CR 701.65."""
    exiled = zones.move(scope.game, items, "exile", actor=seat, verb="airbend")
    for card in exiled:
        cast = a.Cast(_IT, actor=a.OwnerOf(_IT), manner=(a.Paying((pay("2"),)),))
        _on(scope, card, a.Can(cast, duration=a.While(a.Is(_IT, (a.InZone(a.Zone("exile")),)))))
    return bool(exiled)


def _waterbenders(scope: Scope, seat: Seat) -> list[GameObject]:
    game = scope.game
    own = (item for item in game.battlefield if game.controller(item) is seat and not item.tapped)
    return [item for item in own if game.traits(item).types & {"artifact", "creature"}]


def _can_waterbend(scope: Scope, node: a.KeywordAction, seat: Seat) -> bool:
    short = amounts.natural(scope, node.amount) - len(_waterbenders(scope, seat))
    return short <= 0 or payment.could_pay(scope.game, seat, payment.Bill(short))


@keyword_action("waterbend", "amount", possible=_can_waterbend)
def _waterbend(scope: Scope, seat: Seat, number: int) -> bool:
    """CR 701.67."""
    due, helpers = payment.Bill(number), _waterbenders(scope, seat)
    if payment.try_to(scope.game, lambda: len(payment.pay_mana(scope, seat, due, helpers=helpers))) is None:
        return False
    scope.game.emit(Occurrence("waterbend", seat, amount=number))
    return True
