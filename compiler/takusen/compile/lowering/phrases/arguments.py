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


@builder
def losses_of(aspects: tuple[str, ...]) -> d.Thing:
    require(set(aspects) <= {"ability", "card_type", "creature_type", "land_type"})
    return d.Thing("losses", aspects)


@builder
def all_losses(aspects: tuple[str, ...]) -> d.Thing:
    return losses_of(aspects)._replace(detail="all")


@builder
def abilities_and(abilities: d.Abilities, every: a.Quality) -> d.Description:
    require(isinstance(every, a.Every) and abilities.items and not abilities.choice)
    return d.Description((*map(a.HasAbility, abilities.items), every))


@builder
def and_abilities(every: a.Quality, abilities: d.Abilities) -> d.Description:
    return abilities_and(abilities, every)


@builder
def characteristic_of(what: a.Ref, name: str) -> d.Thing:
    require(name in ("color", "name") and "object" in sorts_of(what) and not isinstance(what, a.Selection))
    return d.Thing("characteristic_of", what, name)


@builder
def parities() -> d.Characteristic:
    return d.Characteristic("parity")


@builder
def two_choices(first: d.Characteristic, second: d.Characteristic | a.Ref) -> d.Thing:
    require(first.number == 1)
    return d.Thing("choices", (first, second))


@builder
def one_target_of(of: a.Ref) -> d.Thing:
    return d.Thing("aim", of, "one")


@builder
def lying_in(zone: a.Zone, ref: a.Ref) -> a.Ref:
    require(getattr(ref, "word", None) in ("it", "they", "that"))
    return d.Lying(ref, zone)


@builder
def boost_times(text: str, factor: a.Amount) -> a.Boost:
    once = boost(text)
    return a.Boost(a.Product(factor, once.power), a.Product(factor, once.toughness))


@builder
def both_sides(left: d.Thing, right: d.Thing) -> d.Description:
    match left.value, right.value:
        case a.HasValue("power", a.Value() as power), a.HasValue("toughness", a.Value() as toughness):
            return d.Description((d.BaseSize(power, toughness, False),))
    raise Mismatch


@builder
def own_values(left: terms.ValueName, right: terms.ValueName) -> d.Thing:
    return d.Thing("own_values", (a.Value(left, a.Itself()), a.Value(right, a.Itself())))


@builder
def of_that_value(valued: d.Thing) -> d.Description:
    require(isinstance(getattr(valued.value, "amount", None), a.Sum))
    return d.Description((valued.value,))


@builder
def color_or_type(color: a.Quality, nouns: tuple[a.Quality, ...]) -> d.Description:
    require(len(nouns) == 1 and isinstance(nouns[0], a.Type))
    return d.Description((a.AnyOf((color, *nouns)),))
