"""Predicates, their arguments and their adverbs: clauses.lark."""

from itertools import chain
from typing import Any, NamedTuple

from takusen import abilities as a
from takusen.syntax import drafts as d
from takusen.syntax.builders import Mismatch, builder, require
from takusen.syntax.frames import COMPLEMENT, Clause, Predicate, Verb, plain, readings_of
from takusen.syntax.lattice import boost
from takusen.syntax.phrases import moods
from takusen.syntax.phrases.amounts import counted
from takusen.syntax.phrases.costs import action_cost
from takusen.syntax.phrases.nouns import any_of, qualities_of
from takusen.syntax.phrases.scope import times as multiplied
from takusen.syntax.phrases.times import When
from takusen.syntax.sorts import sorts_of

# Particles that stand for another and add a shade of their own.
_SHADED = {"しか": ("によって", "only"), "のみ": ("を", "only"), "も": ("を", "each")}


class _OpenSlot(NamedTuple):
    case: str
    clause: Clause
    number: a.Amount | None = None


class _Additional(NamedTuple):
    number: a.Amount


@builder
def predicate(verb: Predicate) -> Clause:
    return Clause(verb, readings_of(verb.verb, verb.form))


@builder
def copular(complement: object, copula: Predicate) -> Clause:
    return predicate(copula).filled(COMPLEMENT, complement)


@builder
def neither(complements: tuple[object, ...], last: object, copula: Predicate) -> Clause:
    require(copula.verb.stem == "でも")
    options = [qualities_of(complement) for complement in (*complements, last)]
    qualities = (any_of(options),) if copula.form.negative else tuple(q for option in options for q in option)
    stating = copula._replace(
        verb=copula.verb._replace(active=tuple(f._replace(builder="be") for f in copula.verb.active))
    )
    return copular(d.Description(qualities), stating)


@builder
def paired_verbs(other: Verb, joiner: str, verb: Predicate) -> Clause:
    require(verb.verb.stem)
    return predicate(verb)._replace(also=(other,))


@builder
def both_verbs(left: Verb, right: Verb, light: Predicate) -> Clause:
    require(not light.verb.stem and light.form.negative)
    return predicate(light._replace(verb=right))._replace(also=(left,))


@builder
def open_slot(case: d.Case, clause: Clause) -> _OpenSlot:
    name = case.name
    if name in _SHADED:
        name, note = _SHADED[name]
        clause = clause.noting(note)
    require(clause.takes(name))
    return _OpenSlot(name, clause.noting("far") if case.pause else clause)


@builder
def open_counted(case: d.Case, count: a.Amount | _Additional, clause: Clause) -> _OpenSlot:
    require(case.name in ("を", "が"))
    require(not isinstance(count, a.MoreThan) or clause.predicate.form.negative)
    if isinstance(count, _Additional):
        count, clause = count.number, with_adverb(a.Way("additional"), clause)
    return open_slot(case._replace(pause=False), clause)._replace(number=count)


@builder
def open_only(word: str, case: d.Case, clause: Clause) -> _OpenSlot:
    return open_slot(case, clause.noting("only"))


@builder
def additionally(count: a.Amount) -> _Additional:
    return _Additional(count)


@builder
def fill_slot(value: object, slot: _OpenSlot) -> Clause:
    clause = slot.clause
    if isinstance(value, d.Wide):
        value, clause = value.ref, clause.noting("far")
    return clause.filled(slot.case, value if slot.number is None else counted(value, slot.number))


@builder
def open_gap(to: object) -> Clause:
    return predicate(plain("置く")).filled("に", to)


@builder
def fill_gap(value: object, case: d.Case, clause: Clause) -> Clause:
    return fill_slot(value, open_slot(case, clause))


@builder
def fill_counted_gap(value: object, case: d.Case, count: a.Amount, clause: Clause) -> Clause:
    return fill_slot(value, open_counted(case, count, clause))


@builder
def with_adverb(adverb: a.Manner | str | When | d.Per, clause: Clause) -> Clause:
    verb, form = clause.predicate.verb, clause.predicate.form
    if isinstance(adverb, str):
        require(adverb == "each" or not verb.stative or form.passive)
        return clause.noting(adverb)
    if isinstance(adverb, When):
        require(clause.period is None and not verb.stative)
        # このターン、 belongs to the whole sentence unless this clause tells of the past.
        require(
            adverb.marked or (form.past and "this_way" not in clause.notes) or clause.notes & {"first_time", "next"}
        )
        return clause._replace(period=adverb.period)
    if isinstance(adverb, d.Per):
        require(clause.per is None and not verb.stative and not form.past and not form.progressive)
        return clause._replace(per=adverb)
    require(not isinstance(adverb, a.Paying) or clause.readings[0][0].builder in ("cast", "play_or_cast"))
    require(not verb.stative or (isinstance(adverb, d.Keeping) and verb.copula))
    return clause._replace(manner=(adverb, *clause.manner))


@builder
def boost_of(text: str) -> a.Boost:
    return boost(text)


@builder
def control_of(what: a.Ref) -> d.Thing:
    require("object" in sorts_of(what))
    return d.Thing("control", what)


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
def under_control(player: a.Ref) -> a.Manner:
    require("player" in sorts_of(player))
    return a.UnderControl(player)


@builder
def in_state(clause: Clause) -> a.Manner:
    require(clause.predicate.form.past and not clause.notes - {"each"} and not clause.period)

    def convert(node: a.Node, clause: Clause) -> a.Manner:
        match node:
            case a.PutCounters(a.Itself(), counters, manner=() | (a.Way("additional"),)):
                return a.WithCounters(counters, bool(node.manner))
            case a.PutCounters(d.Anaphor("it"), counters, manner=()):
                return a.WithCounters(counters)
            case a.Attach(a.Itself(), a.Ref() as to, manner=()):
                return a.AttachedOnto(to)
        raise Mismatch

    nodes = chain(clause.nodes_about(a.Itself(), frozenset({"object"})), clause.nodes())
    return moods.first_fit(nodes, convert, clause)


@builder
def as_copy(of: a.Ref) -> a.Manner:
    require("object" in sorts_of(of))
    return a.AsCopy(of)


@builder
def except_(statements: tuple[a.Condition, ...]) -> a.Manner:
    changes: list[a.Change] = []
    for statement in statements:
        for part in statement.parts if isinstance(statement, a.AllConditions) else (statement,):
            match part:
                case a.Is(d.Unsaid() | d.Anaphor() | a.This(), qualities):
                    changes += moods.changes_of(qualities)
                case d.Asserted(a.Modify(d.Unsaid() | d.Anaphor() | a.This(), more)):
                    changes += more
                case _:
                    raise Mismatch
    return a.Except(tuple(changes))


@builder
def as_though_clause(clause: Clause) -> a.Manner:
    match moods.condition(clause):
        case a.Negation(a.Happened(a.BeBlocked(None, actor=d.Unsaid() | d.Anaphor() | a.This()))):
            return a.AsThough(a.Not(a.State("blocked")))
        case a.Is(d.Unsaid() | d.Anaphor() | a.This() | d.OwnName(), (quality,)):
            return a.AsThough(quality)
    raise Mismatch


@builder
def more_times(amount: a.Amount) -> a.Manner:
    return a.Times(amount, additional=True)


@builder
def until_undone(event: a.Event) -> a.Manner:
    require(isinstance(event, a.Leave))
    return a.Lasting(a.UntilEvent(event))


@builder
def keeping(words: str) -> a.Manner:
    if "色" in words:
        return d.Keeping("colors_and_types" if "タイプ" in words else "colors")
    return d.Keeping("creature_types" if "クリーチャー" in words else "types")


@builder
def event_of(clause: Clause) -> a.Event:
    return moods.event(clause)


@builder
def condition_of(clause: Clause) -> Any:
    return moods.condition(clause)


@builder
def sizes_of(what: a.Ref, names: tuple[str, ...]) -> d.Thing:
    require(set(names) <= {"power", "toughness"} and "object" in sorts_of(what))
    return d.Thing("sizes", (what, names))


@builder
def level_of(number: a.Amount) -> d.Thing:
    return d.Thing("level", number)


@builder
def one_more(number: a.Amount | None, part: str, count: a.Amount | None) -> d.Thing:
    require(number is None or count is None)
    return d.Thing("extra", a.ExtraPeriod((part,), number or count or 1))


@builder
def and_then_period(first: d.Thing, second: d.Thing) -> d.Thing:
    require(first.value.count == second.value.count == 1)
    return d.Thing("extra", a.ExtraPeriod(first.value.parts + second.value.parts))


@builder
def totalling(name: str, amount: a.Amount) -> a.Manner:
    return d.Constraint(a.Total(name, amount))


@builder
def targeting(what: a.Ref, only: str | None) -> a.Manner:
    require("any" in sorts_of(what))
    return d.Constraint(a.Such(a.Happening(a.Targets(what, bool(only), actor=a.Itself()))))


@builder
def control_of_both(what: d.Wide) -> d.Thing:
    return control_of(what.ref)


@builder
def so_many_of(count: a.Amount, head: a.Selection) -> a.Ref:
    require(head == a.Selection((a.Category("token"),)))
    return a.Selection((*head.qualities, a.Among(d.Anaphor("those", head.qualities))), count)


@builder
def per_count(per: d.Per, count: a.Amount) -> a.Amount:
    return multiplied(count, per.amount)


@builder
def no_more_than(count: a.Amount) -> a.Amount:
    """1つしか…できない forbids more than one."""
    require(isinstance(count, int))
    return a.MoreThan(count)


@builder
def from_the_top(count: a.Amount) -> a.Amount:
    return d.FromTop(count)


@builder
def both_values(left: a.Value, right: a.Value) -> d.Thing:
    return d.Thing("amount_pair", (left, right))


@builder
def by_paying(clause: Clause) -> a.Paying:
    costs = action_cost(moods.effects(clause))
    require(all(getattr(cost, "actor", None) in (moods.SOMEONE, a.You()) for cost in costs))
    return a.Paying(costs)


@builder
def by_paying_too(clause: Clause) -> a.Manner:
    return by_paying(clause).replace(additional=True)


@builder
def paying_instead(replaced: a.Resource, price: a.Resource) -> a.Manner:
    require(isinstance(replaced, a.CostOf) and replaced.name == "mana_cost")
    return a.Paying((a.Pay(price, actor=moods.SOMEONE),))
