"""Special actions, and exceptions to rules of the game: special.lark."""

from typing import Any

from takusen import abilities as a
from takusen.abilities import terms
from takusen.compile import drafts as d
from takusen.compile.lowering.builders import builder, require
from takusen.compile.lowering.phrases import moods
from takusen.compile.lowering.phrases.descriptions import qualities_of
from takusen.compile.lowering.phrases.distribution import Effects
from takusen.compile.lowering.phrases.zones import deep
from takusen.compile.lowering.valency import Clause
from takusen.compile.sorts import sorts_of
from takusen.syntax.driver import Mismatch


@builder
def may_end(mana: a.Mana) -> a.Effect:
    return a.MayEnd((a.Pay(mana, actor=a.You()),))


@builder
def no_legend_rule() -> a.Effect:
    return a.Rule("ignores_legend_rule", a.Selection((a.Category("permanent"),)))


@builder
def clear_suspicion(what: a.Ref) -> a.Effect:
    require("object" in sorts_of(what))
    return a.KeywordAction("unsuspect", what)


@builder
def bands_with(others: a.Ref) -> a.Keyword:
    """CR 702.22b: "bands with other" is a form of banding."""
    return a.Keyword("banding", qualities=qualities_of(others))


@builder
def life_floor(life: a.Value, least: a.Amount, same: a.Value, reached: a.Amount) -> a.Effect:
    require(life == same and life.name == "life_total" and least == reached)
    return a.Rule("life_floor", life.of, least)


@builder
def cannot_have(abilities: d.Abilities) -> a.Effect:
    require(abilities.items and all(isinstance(ability, a.Keyword) for ability in abilities.items))
    return a.Modify(d.Unsaid("object", subject=True), (a.CantHave(abilities.items),))


@builder
def triggers_nothing(things: a.Ref) -> a.Effect:
    """The relative clause is the event that would have made an ability trigger."""
    match things:
        case a.Selection((a.Such(a.Happening(a.Enter() | a.Die() as event)), *nouns), None) if (
            event.actor == a.Itself()
        ):
            cause = a.CausedBy(event.replace(actor=a.Selection(tuple(nouns))))
            return a.Cant(a.Trigger(actor=a.Selection((a.Category("ability"),)), manner=(cause,)))
    raise Mismatch


def _in_any_amount(paid: a.Node) -> a.Node:
    return a.Life(a.AnyNumber()) if paid == a.Life(d.UNCOUNTED) else paid


@builder
def no_payment_for(purpose: a.Event, payment: a.Event) -> a.Effect:
    options = payment.options if isinstance(payment, a.AnyEvent) else (payment,)
    require(all(isinstance(option, (a.Pay, a.Sacrifice)) and not option.manner for option in options))
    # Only the player who casts or activates pays for it.
    aims = purpose.options if isinstance(purpose, a.AnyEvent) else (purpose,)
    require(all(isinstance(aim, (a.Cast, a.Activate)) and isinstance(aim.actor, d.Unsaid) for aim in aims))
    aims = tuple(aim.replace(actor=None) for aim in aims)
    purpose = a.AnyEvent(aims) if aims[1:] else aims[0]
    barred = tuple(option.replace(manner=(a.InOrderTo(purpose),)).map(_in_any_amount) for option in options)
    return a.Cant(a.AnyEvent(barred) if barred[1:] else barred[0])


@builder
def neither_payment_for(purpose: a.Event, one: Clause, other: Clause) -> a.Effect:
    return no_payment_for(purpose, a.AnyEvent((moods.event(one), moods.event(other))))


@builder
def untaps_too(steps: Effects) -> Effects:
    match steps:
        case (a.Untap(what, actor=d.Unsaid(), manner=()),):
            return (a.Rule("untaps_with_other_players", what),)
    raise Mismatch


@builder
def as_it_resolves(spell: a.Ref, steps: Effects) -> Effects:
    """CR 608.2n: the last part of a resolution is what is replaced."""
    match steps:
        case (d.Instead(a.Zone("graveyard")), *instead) if "object" in sorts_of(spell):
            return (a.Replace(a.Move(spell, a.Zone("graveyard"), manner=(a.Way("resolving"),)), tuple(instead), True),)
    raise Mismatch


@builder
def control_player(player: a.Ref, actor: a.Ref | None) -> a.Effect:
    require(actor in (a.You(), moods.SOMEONE) and not isinstance(player, (a.You, d.Unsaid)))
    return a.ControlPlayer(player)


@builder
def reveal_at_start(card: a.Ref) -> a.Effect:
    """CR 103.6b."""
    require(card in (a.This(), d.OwnName()))
    return a.May(moods.SOMEONE, (a.Reveal(card, actor=moods.SOMEONE, manner=(a.Way("from_opening_hand"),)),))


@builder
def happened_this_way(event: a.Event) -> a.Condition:
    return a.Happened(event, this_way=True)


@builder
def this_way_event(event: a.Event) -> a.Event:
    return d.ThisWay(event)


@builder
def tempted_so_often(times: a.Amount) -> a.Condition:
    tempted = a.Happened(a.KeywordAction("ring_tempts", actor=a.You()), a.Period("game", which="this"))
    return a.Compare(a.Tally(tempted), times)


@builder
def change_text(what: a.Ref, *rewritings: tuple[Any, ...]) -> a.Effect:
    words, named = tuple(each[0] for each in rewritings), [word for each in rewritings for word in each[1:]]
    require("object" in sorts_of(what) and set(words) <= {"color", "basic_land_type", "creature_type"})
    require(not named or (not words[1:] and isinstance(named[0], a.Subtype)))
    return a.Modify(what, (a.ChangeText(words, *named),))


@builder
def way_word(name: terms.WayName) -> a.Manner:
    return a.Way(name)


@builder
def as_permanent(spell: a.Ref) -> a.Ref:
    """An ability follows its own spell to the permanent that it becomes (CR 400.7a)."""
    require(spell in (d.Anaphor("it"), a.This(), d.OwnName()))
    return spell


@builder
def beneath(zone: a.Zone, cards: a.Amount) -> a.Zone:
    return deep(zone, cards + 1 if isinstance(cards, int) else a.Sum((cards, 1)))


@builder
def gap_between(one: a.Amount, other: a.Amount) -> a.Amount:
    return a.Difference(one, other, unsigned=True)


@builder
def gap_of_sizes(what: a.Ref, names: tuple[terms.ValueName, ...]) -> a.Amount:
    require(len(names) == 2 and "object" in sorts_of(what))
    return gap_between(a.Value(names[0], what), a.Value(names[1], what))


@builder
def has_max_speed(subject: a.Ref) -> a.Condition:
    """CR 702.179e."""
    return a.Is(subject, (a.HasValue("speed", 4),))
