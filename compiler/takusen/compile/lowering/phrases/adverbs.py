"""Adverbs: clauses.lark."""

from itertools import chain

from takusen import abilities as a
from takusen.abilities import terms
from takusen.compile import drafts as d
from takusen.compile.lowering.builders import Mismatch, builder, require
from takusen.compile.lowering.phrases import moods
from takusen.compile.lowering.phrases.amounts import fixed_number
from takusen.compile.lowering.phrases.clauses import WITH_FLASH, predicate
from takusen.compile.lowering.phrases.costs import action_cost
from takusen.compile.lowering.phrases.relatives import described
from takusen.compile.lowering.phrases.states import has
from takusen.compile.lowering.valency import Clause, Predicate
from takusen.compile.sorts import CARD, is_cause, sorts_of
from takusen.syntax.frames import Verb
from takusen.syntax.inflection import Inflection


@builder
def under_control(player: a.Ref) -> a.Manner:
    require("player" in sorts_of(player))
    return a.UnderControl(player)


@builder
def in_state(clause: Clause) -> a.Manner:
    require(clause.predicate.form.past and not clause.notes - {"each"} and not clause.period)

    def convert(node: a.Node, clause: Clause) -> a.Manner:
        match node:
            case a.PutCounters(a.Itself() | d.Anaphor("it"), counters, manner=() | (a.Way("additional"),)):
                return a.WithCounters(counters, bool(node.manner))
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
    require(clause.period is None)
    match moods.condition(clause):
        case a.Negation(a.Happened(a.BeBlocked(None, actor=d.Unsaid() | d.Anaphor() | a.This()))):
            return a.AsThough(a.Not(a.State("blocked")))
        case a.Is(d.Unsaid() | d.Anaphor() | a.This() | d.OwnName(), (quality,)):
            return a.AsThough(quality)
    raise Mismatch


@builder
def attacking(what: a.Ref) -> a.Manner:
    """In これを攻撃している状態で戦場に出す the object is the main verb's."""
    require(what not in (a.This(), d.OwnName(), d.Anaphor("it")))
    return a.Attacking(what)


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
def totalling(name: terms.ValueName, amount: a.Amount) -> a.Manner:
    return d.Constraint(a.Total(name, amount))


@builder
def targeting(what: a.Ref, only: str | None) -> a.Manner:
    require("any" in sorts_of(what))
    return d.Constraint(a.Such(a.Happening(a.Targets(what, bool(only), actor=a.Itself()))))


@builder
def by_paying_too(clauses: tuple[Clause, ...]) -> a.Manner:
    costs = action_cost(tuple(effect for clause in clauses for effect in moods.effects(clause)))
    require(all(getattr(cost, "actor", None) in (moods.SOMEONE, a.You()) for cost in costs))
    return a.Paying(costs, additional=True)


@builder
def paying_instead(replaced: a.Resource, price: a.Resource) -> a.Manner:
    require(isinstance(replaced, a.CostOf) and replaced.name == "mana_cost")
    return a.Paying((a.Pay(price, actor=moods.SOMEONE),))


@builder
def without_doing(clause: Clause) -> a.Manner:
    event = moods.event(clause)
    # A subject that is more than a pronoun belongs to the main verb.
    subject = dict(clause.arguments).get("が")
    require(isinstance(event, (a.Cast, a.Play, a.Die)) and (subject is None or isinstance(subject, d.Anaphor)))
    return a.Without(event.map(lambda part: a.Itself() if isinstance(part, (d.Unsaid, d.Anaphor)) else part))


@builder
def because_of(event: a.Event) -> a.Manner:
    require(not isinstance(event, a.AnyEvent) or not any(event.find_all(a.StateReached)))
    return a.CausedBy(event)


_HAS_THIS_ABILITY = d.Asserted(a.Modify(d.Unsaid("object", subject=True), (a.GainFrom(a.ThisAbility()),)))


@builder
def with_this_ability(statement: a.Condition) -> tuple[a.Condition, ...]:
    require(isinstance(statement, a.Is) and isinstance(statement.qualities[0], a.HasAbility))
    return _HAS_THIS_ABILITY, statement


@builder
def and_this_ability(abilities: d.Abilities) -> tuple[a.Condition, ...]:
    return has(d.Unsaid("object", subject=True), abilities), _HAS_THIS_ABILITY


@builder
def as_an_instant() -> a.Manner:
    return WITH_FLASH


@builder
def in_order_to(purpose: a.Event) -> a.Manner:
    """In それが鳥であるか、これを唱えるために… the first clause is no purpose."""
    require(not any(purpose.find_all(a.StateReached)))
    return a.InOrderTo(purpose)


@builder
def gaining(clause: Clause) -> tuple[a.Condition, ...]:
    require(clause.predicate.verb.lemma in ("得る", "失う"))
    match moods.effects(clause):
        case (a.Modify(_, (a.Gain() | a.LoseAbilities() | a.Become(),), duration=None) as gain,):
            return (d.Asserted(gain),)
    raise Mismatch


@builder
def also_excepted(first: Clause, others: tuple[a.Condition, ...]) -> tuple[a.Condition, ...]:
    return (moods.condition(first), *others)


@builder
def so_that(clause: Clause) -> a.Manner:
    """What must hold between the objects that the verb takes."""
    match described(clause, CARD):
        case (a.Distinct() | a.Shares(other=None) as quality,):
            return d.Constraint(quality)
    raise Mismatch


@builder
def using_ability(holder: a.Ref, keyword: d.KeywordEntry) -> a.Manner:
    """To cast it by a keyword is to pay that keyword's cost."""
    require(keyword.shape == "cost" and isinstance(holder, (a.This, d.OwnName)))
    return a.Paying((a.Pay(a.CostOf(keyword.name, holder), actor=moods.SOMEONE),))


@builder
def caused_by_one(cause: a.Ref) -> a.Manner:
    require(is_cause(cause))
    return a.CausedBy(cause)


@builder
def because_of_noun(subject: a.Ref, verb: Verb) -> a.Manner:
    return because_of(moods.event(predicate(Predicate(verb, Inflection())).filled("が", subject)))


@builder
def by_paying_instead(replaced: a.Resource, clauses: tuple[Clause, ...]) -> a.Manner:
    require(isinstance(replaced, a.CostOf) and replaced.name == "mana_cost")
    return by_paying_too(clauses).replace(additional=False)


@builder
def for_keyword_cost(keyword: d.KeywordEntry) -> a.Manner:
    require(keyword.shape == "cost")
    return a.Paying((a.Pay(a.CostOf(keyword.name, a.Itself()), actor=moods.SOMEONE),))


@builder
def as_nth(number: a.Amount) -> a.Manner:
    require(number != 1)
    return d.Constraint(a.Ordinal(fixed_number(number)))


@builder
def blocking(what: a.Ref) -> a.Manner:
    require("object" in sorts_of(what) and isinstance(what, d.Anaphor) and what.word == "that")
    return a.Blocking(what)


@builder
def paying_too(price: a.Resource) -> a.Manner:
    return a.Paying((a.Pay(price, actor=moods.SOMEONE),), additional=True)


@builder
def but_entering(clause: Clause) -> a.Manner:
    """CR 707.9e: such an exception is no copiable value, but a way of entering."""
    match moods.effects(clause):
        case (a.Enter(None, actor=d.Unsaid() | d.Anaphor("it"), manner=(a.WithCounters() as counters,)),):
            return counters
    raise Mismatch


@builder
def said_of_copy(copy: a.Ref, statement: a.Condition) -> tuple[a.Condition, ...]:
    require(isinstance(copy, d.Anaphor) and isinstance(getattr(statement, "subject", None), d.Unsaid))
    return (statement,)
