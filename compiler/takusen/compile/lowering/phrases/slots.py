"""What may stand between a case particle and its verb: clauses.lark."""

from msgspec.structs import replace

from takusen import abilities as a
from takusen.compile import drafts as d
from takusen.compile.lowering.builders import builder, require
from takusen.compile.lowering.phrases.amounts import counted
from takusen.compile.lowering.phrases.clauses import (
    OpenSlot,
    fill_slot,
    open_counted,
    open_gap,
    open_slot,
    predicate,
    with_adverb,
)
from takusen.compile.lowering.phrases.coordination import coordinate
from takusen.compile.lowering.phrases.descriptions import negated
from takusen.compile.lowering.phrases.nouns import both
from takusen.compile.lowering.phrases.times import within
from takusen.compile.lowering.valency import Clause, Predicate
from takusen.syntax.driver import Mismatch
from takusen.syntax.frames import verbs


@builder
def open_counted_so(case: d.Case, way: a.Manner, count: a.Amount, clause: Clause) -> object:
    return open_counted(case, count, with_adverb(way, clause))


@builder
def open_timed(case: d.Case, period: a.Period, clause: Clause) -> object:
    """After the subject, a bare このターン can belong to no other clause."""
    require(case.name == "が" and not case.pause and period == a.Period("turn", which="this"))
    return open_slot(case, with_adverb(within(period), clause))


@builder
def counted_before(count: a.Amount, value: object, slot: OpenSlot) -> Clause:
    require(slot.case in ("を", "が") and slot.number is None)
    require(slot.clause.predicate.form.negative or isinstance(value, d.Damage))
    return fill_slot(value, replace(slot, number=count))


@builder
def joined_objects(first: a.Ref, count: a.Amount, joiner: str, clause: Clause) -> Clause:
    """Each of two objects has a を and a count of its own."""
    match clause.arguments:
        case (*nearer, ("を", a.Selection() | a.Together() | a.OneOf() as second)) if not clause.also:
            both = coordinate(counted(first, count), joiner, second)
            return replace(clause, arguments=(*nearer, ("を", both))).for_verb(clause.predicate.verb)
    raise Mismatch


@builder
def alternative_verbs(first: Predicate, second: Predicate) -> Clause:
    """Two verbs share the object that the second cannot do without."""
    clause = predicate(second)
    require(first.form.past and second.form.past and first.form.negative == second.form.negative)
    require(not first.form.passive and not second.form.passive and next(clause.nodes(), None) is None)
    return replace(clause, also=(first.verb,))


@builder
def only_subject(subject: a.Ref, clause: Clause) -> Clause:
    """No more creatures than so many, or no others, can attack or block."""
    form = clause.predicate.form
    require(form.potential and form.negative and clause.readings[0][0].builder in ("attack", "block"))
    match subject:
        case a.Selection(_, int(most) | a.UpTo(int(most))):
            return clause.filled("が", subject.replace(count=a.MoreThan(most)))
        case a.Selection((*sort, a.Type("creature") as noun), None) if sort:
            return clause.filled("が", a.Selection((*negated(tuple(sort)), noun)))
    raise Mismatch


@builder
def both_objects(pair: a.Ref, clause: Clause) -> Clause:
    return clause.filled("を", both(pair))


@builder
def neither_object(one: a.Ref, other: a.Ref, verb: Predicate) -> Clause:
    require(verb.form.negative and verb.verb.stative and isinstance(other, a.Selection) and other.count is None)
    return predicate(verb).filled("を", coordinate(one, "か", other))


@builder
def shuffled_into(library: a.Zone, verb: Predicate) -> Clause:
    require(verb.verb.lemma == "切り直す")
    return predicate(verb._replace(verb=verbs()["加えて切り直す"])).filled("に", library)


@builder
def so_many_instead(replaced: a.Ref, clause: Clause) -> Clause:
    """Only the number differs, so the second noun may be left out."""
    match replaced, clause.arguments:
        case a.Selection(nouns, int() | a.UpTo()), (*nearer, ("を", a.Selection(again, count))) if count and nouns:
            require(again in ((), nouns))
            arguments = (*nearer, ("を", a.Selection(nouns, count)))
            return replace(clause, arguments=arguments).for_verb(clause.predicate.verb).noting("instead")
    raise Mismatch


@builder
def open_gap_so(to: object, way: a.Manner) -> Clause:
    return with_adverb(way, open_gap(to))
