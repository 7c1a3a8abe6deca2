"""Arguments that only a few verbs take: clauses.lark."""

from takusen import abilities as a
from takusen.abilities import terms
from takusen.compile import drafts as d
from takusen.compile.lowering.builders import Mismatch, builder, require
from takusen.compile.lowering.phrases import moods
from takusen.compile.lowering.valency import Clause
from takusen.compile.lowering.words import boost
from takusen.compile.sorts import sorts_of


@builder
def boost_of(text: str) -> a.Boost:
    return boost(text)


@builder
def control_of(what: a.Ref) -> d.Thing:
    require("object" in sorts_of(what))
    return d.Thing("control", what)


@builder
def control_of_both(what: d.Wide) -> d.Thing:
    return control_of(what.ref)


@builder
def copy_of(what: a.Ref) -> a.Quality:
    require("object" in sorts_of(what))
    return d.CopyOf(what)


@builder
def game_state(name: str) -> d.Thing:
    return d.Thing("game_state", name)


@builder
def designation(state: a.State) -> d.Thing:
    return d.Thing("designation", state)


@builder
def event_filler(clause: Clause) -> d.Thing:
    return d.Thing("event", moods.event(clause))


@builder
def stated_size(names: tuple[str, ...], size: a.Size) -> d.Description:
    require(names in (("base_power", "toughness"), ("power", "toughness")))
    return d.Description((d.BaseSize(size.power, size.toughness, names[0] == "base_power"),))


@builder
def deed_amount(deed: d.Deed, amount: a.Amount) -> d.Deed:
    return deed._replace(amount=amount)


@builder
def deed_mana(deed: d.Deed, mana: a.Mana) -> d.Deed:
    require(deed.name == "waterbend" and len(mana.symbols) == 1)
    symbol = mana.symbols[0]
    return deed._replace(amount=int(symbol) if symbol.isdigit() else a.Variable(symbol))


@builder
def deed_subtype(noun: a.Quality, deed: d.Deed) -> d.Deed:
    require(deed.name == "amass" and isinstance(noun, a.Subtype))
    return deed._replace(qualities=(noun,))


@builder
def die_of(sides: a.Amount | None = None) -> d.Thing:
    if isinstance(sides, a.Quantity):
        raise Mismatch
    return d.Thing("dice", a.RollDice(sides))


@builder
def emblem_with(abilities: d.Abilities) -> d.Thing:
    require(abilities.items and not abilities.choice)
    return d.Thing("emblem", abilities.items)


@builder
def new_targets(of: a.Ref) -> d.Thing:
    return d.Thing("aim", of, "new")


@builder
def targets_of(of: a.Ref) -> d.Thing:
    return d.Thing("aim", of)


@builder
def sizes_of(what: a.Ref, names: tuple[str, ...]) -> d.Thing:
    require(set(names) <= {"power", "toughness"} and "object" in sorts_of(what))
    return d.Thing("sizes", (what, names))


@builder
def level_of(number: a.Amount) -> d.Thing:
    return d.Thing("level", number)


@builder
def one_more(number: a.Amount | None, part: terms.TurnPart, count: a.Amount | None) -> d.Thing:
    require(number is None or count is None)
    return d.Thing("extra", a.ExtraPeriod((part,), number or count or 1))


@builder
def and_then_period(first: d.Thing, second: d.Thing) -> d.Thing:
    require(first.value.count == second.value.count == 1)
    return d.Thing("extra", a.ExtraPeriod(first.value.parts + second.value.parts))


@builder
def so_many_of(count: a.Amount, head: a.Selection) -> a.Ref:
    require(head == a.Selection((a.Category("token"),)))
    return a.Selection((*head.qualities, a.Among(d.Anaphor("those", head.qualities))), count)


@builder
def both_values(left: a.Value, right: a.Value) -> d.Thing:
    return d.Thing("amount_pair", (left, right))


@builder
def either_boost(left: str, joiner: str, right: str) -> d.Thing:
    return d.Thing("boosts", (boost(left), boost(right)))
