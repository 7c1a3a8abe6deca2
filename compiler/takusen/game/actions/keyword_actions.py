"""The keyword actions of CR 701 that have no node of their own."""

from collections.abc import Callable
from typing import Any

from msgspec import structs

from takusen import abilities as a
from takusen.game import casting, counters, damage, effects, permanents, roles, zones
from takusen.game.actions import tokens
from takusen.game.actions.moving import show
from takusen.game.choices import agrees, decide, several
from takusen.game.holding import hold
from takusen.game.native import CREATURE, YOU, YOURS, cards, pay
from takusen.game.objects import Casting, GameObject, Seat, Thing
from takusen.game.occurrences import Occurrence
from takusen.game.reading import amounts, picking, refs
from takusen.game.scope import Scope, all_done, any_done, objects
from takusen.game.scope import permanents as on_battlefield
from takusen.game.tables import anything

_IT = a.Bound(-8)
_YOUR_NEXT_TURN = a.Until(a.Period("turn", YOU, "next"))


def _keyword_action(name: str, *needed: str, by_object: bool = False, **fields: Any) -> Callable[[Any], Any]:
    """The handler takes the scope, the actor, and then the `needed` fields with their values worked out."""

    def register(handler: Any) -> Any:
        def run(scope: Scope, node: a.KeywordAction, actor: Any) -> bool:
            seat, repeated = scope.game.controller(actor), roles.manner_of(node, a.Times)
            values: dict[str, Callable[[], object]] = {
                "amount": lambda: amounts.natural(scope, node.amount),
                "what": lambda: objects(picking.pick(scope, seat, node.what or _IT)),
                "qualities": lambda: node.qualities,
            }
            times = min(effects.MAX_REPEATS, amounts.natural(scope, repeated.amount)) if repeated else 1
            return all_done(handler(scope, actor, *(values[f]() for f in needed)) is not False for _ in range(times))

        checks: dict[str, Any] = {"amount": roles.amount, "what": roles.picked, "qualities": anything}
        if by_object:
            effects.BY_OBJECTS.add(name)
            fields["actor"] = roles.picked
        roles.action(
            a.KeywordAction,
            name,
            when=lambda node: all(getattr(node, field) not in (None, ()) for field in needed),
            manner=roles.manners(Times={"amount": roles.amount}),
            **{field: checks[field] for field in needed},
            **fields,
        )(run)
        return handler

    return register


def _on(scope: Scope, item: GameObject, *text: a.Effect) -> None:
    """Follows instructions in which `_IT` is this object."""
    scope.bound[_IT.label] = [item]
    effects.run_all(scope, text)


def _sort_top(scope: Scope, seat: Seat, owner: Seat, number: int, away: str) -> None:
    seen = owner.library[:number]
    show(scope, seat, seen, "look")
    sent = several(scope, seat, "spare", seen, 0, len(seen))
    kept = [card for card in seen if card not in sent]
    zones.move(scope.game, sent, away, zones.Entry(depth=None), seat)
    if kept[1:]:
        owner.library[: len(kept)] = several(scope, seat, "order", kept, len(kept), len(kept))
        scope.game.touch()


def _looks_at_top(name: str, away: str) -> None:
    @_keyword_action(name, "amount")
    def handler(scope: Scope, seat: Seat, number: int) -> None:
        if number:
            _sort_top(scope, seat, scope.game.opponent(seat) if name == "fateseal" else seat, number, away)
            scope.game.emit(Occurrence(name, seat, amount=number))


_looks_at_top("scry", "library")
_looks_at_top("fateseal", "library")
_looks_at_top("surveil", "graveyard")


@_keyword_action("regenerate", "what")
def _regenerate(scope: Scope, _seat: Seat, items: list[GameObject]) -> None:
    for item in on_battlefield(items):
        if scope.replacing:
            permanents.regenerate(scope.game, item)
        else:
            item.regenerations += 1


@_keyword_action("convert", "what")
@_keyword_action("transform", "what")
def _transform(scope: Scope, seat: Seat, items: list[GameObject]) -> bool:
    # CR 701.27f: a permanent's own ability does not transform it a second time.
    fresh = [item for item in on_battlefield(items) if item is not scope.source or item.transformed_at <= scope.since]
    return any_done(permanents.transform(scope.game, item, seat) for item in fresh)


@_keyword_action("flip", "what")
def _flip(scope: Scope, seat: Seat, items: list[GameObject]) -> None:
    """CR 710. What is not a flip card only changes its status."""
    for item in on_battlefield(items):
        if item.card and item.card.layout == "flip":
            zones.show_face(item, 1)
        permanents.become(scope.game, item, "flipped")


@_keyword_action("phase_out", "what")
def _phase_out(scope: Scope, _seat: Seat, items: list[GameObject]) -> None:
    for item in items:
        permanents.phase(scope.game, item, out=True)


@_keyword_action("exert", "what", possible=lambda scope, node, _: picking.enough(scope, node.what))
def _exert(scope: Scope, seat: Seat, items: list[GameObject]) -> None:
    """CR 701.43."""
    for item in on_battlefield(items):
        _on(scope, item, a.Doesnt(a.Untap(_IT), duration=a.During(a.Period("untap_step", YOU, "next"))))
        scope.game.emit(Occurrence("exert", seat, item))


@_keyword_action("goad", "what")
def _goad(scope: Scope, seat: Seat, items: list[GameObject]) -> None:
    """CR 701.15. With two players there is nobody else to attack."""
    for item in on_battlefield(items):
        _on(scope, item, a.Must(a.Attack(actor=_IT), duration=_YOUR_NEXT_TURN))
        scope.game.emit(Occurrence("goad", seat, item))


@_keyword_action("detain", "what")
def _detain(scope: Scope, _seat: Seat, items: list[GameObject]) -> None:
    """CR 701.35."""
    own = a.Selection((a.Category("activated_ability"), a.AbilityOf(_IT)))
    held = a.AnyEvent((a.Attack(actor=_IT), a.Block(actor=_IT), a.Activate(own)))
    for item in on_battlefield(items):
        _on(scope, item, a.Cant(held, duration=_YOUR_NEXT_TURN))


@_keyword_action("remove_from_combat", "what")
def _remove_from_combat(scope: Scope, seat: Seat, items: list[GameObject]) -> None:
    for item in on_battlefield(items):
        zones.leave_combat(scope.game, item)
        scope.game.emit(Occurrence("remove_from_combat", seat, item))


@roles.action(a.KeywordAction, "clash", what={a.Selection((a.Category("opponent"),), 1), a.Role("defending_player")})
def _clash(scope: Scope, _node: a.KeywordAction, seat: Seat) -> bool:
    """CR 701.30."""
    game, shown = scope.game, {}
    for each in game.in_turn_order():
        show(scope, each, each.library[:1], "reveal")
        shown[each] = max((amounts.VALUES["mana_value"](scope, card) for card in each.library[:1]), default=-1)
    for each in game.in_turn_order():
        _sort_top(scope, each, each, 1, "library")
    with game.simultaneously():
        for each in game.in_turn_order():
            game.emit(Occurrence("clash", each))
            game.emit(Occurrence("win" if shown[each] > shown[game.opponent(each)] else "lose", each, name="clash"))
    return True


@_keyword_action("suspect", "what")
def _suspect(scope: Scope, _seat: Seat, items: list[GameObject]) -> bool:
    """CR 701.60."""
    return any_done(permanents.become(scope.game, item, "suspected") for item in on_battlefield(items))


@_keyword_action("investigate")
def _investigate(scope: Scope, seat: Seat) -> None:
    tokens.make(scope, seat, tokens.design(scope, (a.Subtype("Clue"),)), 1)
    scope.game.emit(Occurrence("investigate", seat))


@_keyword_action("incubate", "amount")
def _incubate(scope: Scope, seat: Seat, number: int) -> None:
    """CR 701.53."""
    back = tokens.design(scope, (a.Subtype("Phyrexian"), a.Type("artifact"), CREATURE))
    front = tokens.design(scope, (a.Subtype("Incubator"),))
    for token in tokens.make(scope, seat, front, 1, zones.Entry(counters={"+1/+1": number})):
        token.other_side = back
        scope.game.emit(Occurrence("incubate", seat, token))


@_keyword_action("populate")
def _populate(scope: Scope, seat: Seat) -> None:
    """CR 701.36."""
    own = [item for item in permanents.creatures(scope.game, seat) if item.kind == "token"]
    for model in several(scope, seat, "objects", own, 1, 1):
        for token in tokens.make(scope, seat, model.printed, 1):
            scope.game.emit(Occurrence("populate", seat, token))


@_keyword_action("proliferate")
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


@_keyword_action("bolster", "amount")
def _bolster(scope: Scope, seat: Seat, number: int) -> None:
    """CR 701.39."""
    own = {item: scope.game.traits(item).toughness for item in permanents.creatures(scope.game, seat)}
    for item in several(scope, seat, "objects", [item for item in own if own[item] == min(own.values())], 1, 1):
        counters.put(scope.game, item, "+1/+1", number, seat)


@_keyword_action("amass", "amount", "qualities")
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


@_keyword_action("monstrosity", "amount")
def _monstrosity(scope: Scope, seat: Seat, number: int) -> None:
    """CR 701.37."""
    for item in on_battlefield([scope.source]):
        if "monstrous" not in item.marks:
            item.casting = item.casting._replace(x=number) if item.casting else Casting(x=number)
            counters.put(scope.game, item, "+1/+1", number, seat)
            permanents.become(scope.game, item, "monstrous")


@_keyword_action("adapt", "amount")
def _adapt(scope: Scope, seat: Seat, number: int) -> None:
    """CR 701.46."""
    if not scope.source.counters.get("+1/+1"):
        counters.put(scope.game, scope.source, "+1/+1", number, seat)


@_keyword_action("explore", by_object=True)
def _explore(scope: Scope, item: GameObject) -> None:
    """CR 701.44."""
    game, seat = scope.game, scope.game.controller(item)
    top = seat.library[:1]
    show(scope, seat, top, "reveal")
    if top and "land" in game.traits(top[0]).types:
        zones.move(game, top, "hand", actor=seat)
    else:
        counters.put(game, item, "+1/+1", 1, seat)
        zones.move(game, several(scope, seat, "spare", top, 0, 1), "graveyard", actor=seat)
    game.emit(Occurrence("explore", item))


@_keyword_action("connive", by_object=True)
def _connive(scope: Scope, item: GameObject) -> None:
    """CR 701.50."""
    game, seat = scope.game, scope.game.controller(item)
    damage.draw(game, seat)
    discarded = several(scope, seat, "objects", list(seat.hand), 1, 1)
    zones.move(game, discarded, "graveyard", actor=seat, verb="discard")
    counters.put(game, item, "+1/+1", sum("land" not in game.traits(card).types for card in discarded), seat)
    game.emit(Occurrence("connive", item))


@_keyword_action("endure", "amount", by_object=True)
def _endure(scope: Scope, item: GameObject, number: int) -> None:
    """CR 701.63."""
    seat = scope.game.controller(item)
    if item.on_battlefield and decide(scope, seat, "option", ("counters", "token")) == "counters":
        counters.put(scope.game, item, "+1/+1", number, seat)
    elif number:
        spirit = (a.Size(number, number), a.Color("white"), a.Subtype("Spirit"), CREATURE)
        tokens.make(scope, seat, tokens.design(scope, spirit), 1)


def _manifest(scope: Scope, seat: Seat, chosen: list[GameObject], verb: str) -> bool:
    """CR 701.40 and 701.58."""
    ward = hold((a.Keyword("ward", (pay("2"),)),), "cloak") if verb == "cloak" else ()
    way = zones.Entry(seat, face_down=structs.replace(zones.FACE_DOWN, abilities=ward))
    made = zones.move(scope.game, chosen, "battlefield", way, seat, verb)
    for item in made:
        item.marks |= {"manifested"}
    return bool(made)


for _verb in ("manifest", "cloak"):
    _keyword_action(_verb, "what")(lambda scope, seat, chosen, verb=_verb: _manifest(scope, seat, chosen, verb))


@_keyword_action("manifest_dread")
def _manifest_dread(scope: Scope, seat: Seat) -> None:
    """CR 701.62."""
    seen = seat.library[:2]
    show(scope, seat, seen, "look")
    _manifest(scope, seat, several(scope, seat, "objects", seen, 1, 1), "manifest_dread")
    zones.move(scope.game, seen, "graveyard", actor=seat)


def exile_until_cheap(scope: Scope, seat: Seat, most: int, otherwise: str | None) -> None:
    """What cascade (CR 702.85a) and discover (CR 701.57a) share."""
    game, exiled = scope.game, []
    for card in list(seat.library):
        exiled += zones.move(game, [card], "exile", actor=seat, verb="exile")
        if exiled and "land" not in game.traits(card).types and amounts.VALUES["mana_value"](scope, card) <= most:
            if not (agrees(scope, seat) and casting.play_now(scope, seat, exiled[-1], ())) and otherwise:
                zones.move(game, exiled[-1:], otherwise, actor=seat)
            break
    game.random.shuffle(exiled)
    zones.move(game, exiled, "library", zones.Entry(depth=None), seat)


@_keyword_action("discover", "amount")
def _discover(scope: Scope, seat: Seat, number: int) -> None:
    exile_until_cheap(scope, seat, number, "hand")
    scope.game.emit(Occurrence("discover", seat, amount=number))


@_keyword_action("learn")
def _learn(scope: Scope, seat: Seat) -> None:
    """CR 701.48. A game has no cards outside it, so there is no Lesson to fetch."""
    if effects.offer(scope, seat, (a.Discard(cards()),)):
        damage.draw(scope.game, seat)


def _evidence(scope: Scope, items: list[GameObject]) -> int:
    return sum(amounts.VALUES["mana_value"](scope, card) for card in items)


@_keyword_action(
    "collect_evidence",
    "amount",
    possible=lambda scope, node, seat: _evidence(scope, seat.graveyard) >= amounts.natural(scope, node.amount),
)
def _collect_evidence(scope: Scope, seat: Seat, number: int) -> bool:
    """CR 701.59."""
    if _evidence(scope, seat.graveyard) < number:
        return False
    chosen: list[GameObject] = []
    while _evidence(scope, chosen) < number:
        chosen += several(scope, seat, "objects", [card for card in seat.graveyard if card not in chosen], 1, 1)
    zones.move(scope.game, chosen, "exile", actor=seat, verb="exile")
    scope.game.emit(Occurrence("collect_evidence", seat, amount=number))
    return True


# CR 701.61
_FORAGE = a.Either(
    (a.Exile(cards(3), a.Zone("graveyard", YOU)), a.Sacrifice(a.Selection((a.Subtype("Food"), YOURS), 1)))
)


@_keyword_action("forage", possible=lambda scope, _node, _seat: effects.is_possible(scope, _FORAGE))
def _forage(scope: Scope, seat: Seat) -> bool:
    if done := effects.run(scope, _FORAGE):
        scope.game.emit(Occurrence("forage", seat))
    return done
