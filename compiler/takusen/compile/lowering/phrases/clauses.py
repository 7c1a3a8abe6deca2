"""Predicates, their arguments and their adverbs: clauses.lark."""

from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from takusen import abilities as a
from takusen.compile import drafts as d
from takusen.compile.lowering.builders import builder, require
from takusen.compile.lowering.phrases.amounts import counted
from takusen.compile.lowering.phrases.descriptions import any_of, qualities_of
from takusen.compile.lowering.phrases.distribution import times as multiplied
from takusen.compile.lowering.phrases.times import When
from takusen.compile.lowering.valency import Clause, Predicate, readings_of
from takusen.syntax.frames import COMPLEMENT, Verb, verbs
from takusen.syntax.inflection import Inflection

WITH_FLASH = a.AsThough(a.HasAbility(a.Keyword("flash")))
_SHADED = {"しか": ("によって", "only"), "のみ": ("を", "only"), "も": ("を", "each"), "にのみ": ("に", "only")}
_REPEATABLE = ("perform", "copy", "roll", "flip_coin", "trigger")
_CAUSED_BY_SPELLS = ("discard", "create", "move", "destroy", "shuffle", "gain_life", "draw", "add_mana")


class OpenSlot(Struct, frozen=True):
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
    require(copula.verb.lemma == "でもある")
    options = [(d.Identity(one),) if isinstance(one, d.Anaphor) else qualities_of(one) for one in (*complements, last)]
    # In 共通のタイプを持ち基本でも土地でもない the first clause is the noun's.
    require(len(options[0]) == 1 or not any(isinstance(quality, a.Shares) for quality in options[0]))
    qualities = (any_of(options),) if copula.form.negative else tuple(q for option in options for q in option)
    stating = copula._replace(
        verb=copula.verb._replace(active=tuple(f._replace(builder="be") for f in copula.verb.active))
    )
    return copular(d.Description(qualities), stating)


@builder
def paired_verbs(other: Verb, joiner: str, verb: Predicate) -> Clause:
    require(verb.verb.lemma != "する" and not verb.verb.stative and not other.stative)
    # ブロックしたかブロックされた: a verb with its own ending has its own voice.
    require(not (joiner.startswith(("し", "する")) and verb.form.passive))
    return replace(predicate(verb), also=(other,))


@builder
def both_verbs(left: Verb, right: Verb, light: Predicate) -> Clause:
    require(light.verb.lemma == "する" and light.form.negative)
    return replace(predicate(light._replace(verb=right)), also=(left,))


@builder
def open_slot(case: d.Case, clause: Clause) -> OpenSlot:
    name = case.name
    if name in _SHADED:
        name, note = _SHADED[name]
        clause = clause.noting(note)
    require(clause.takes(name))
    return OpenSlot(name, clause.noting("far") if case.pause else clause)


@builder
def open_counted(case: d.Case, count: a.Amount | _Additional, clause: Clause) -> OpenSlot:
    if case.name == "から" and isinstance(count, int):
        return open_slot(case, clause.filled("を", a.Selection((), count)))  # その中から1枚選ぶ
    require(case.name in ("を", "が", "も"))
    require(not isinstance(count, a.MoreThan) or clause.predicate.form.negative)
    if isinstance(count, _Additional):
        count, clause = count.number, with_adverb(a.Way("additional"), clause)
    return replace(open_slot(case._replace(pause=False), clause), number=count)


@builder
def open_only(word: str, case: d.Case, clause: Clause) -> OpenSlot:
    return open_slot(case, clause.noting("only"))


@builder
def additionally(count: a.Amount) -> _Additional:
    return _Additional(count)


@builder
def fill_slot(value: object, slot: OpenSlot) -> Clause:
    clause = slot.clause
    if isinstance(value, d.Wide):
        value, clause = value.ref, clause.noting("far")
    return clause.filled(slot.case, value if slot.number is None else counted(value, slot.number))


@builder
def open_gap(to: object) -> Clause:
    return predicate(Predicate(verbs()["置く"], Inflection())).filled("に", to)


@builder
def fill_gap(value: object, case: d.Case, clause: Clause) -> Clause:
    return fill_slot(value, open_slot(case, clause))


@builder
def fill_counted_gap(value: object, case: d.Case, count: a.Amount, clause: Clause) -> Clause:
    return fill_slot(value, open_counted(case, count, clause))


def _points_back(argument: tuple[str, object]) -> bool:
    return isinstance(argument[1], d.Anaphor) and argument[1].word == "that"


@builder
def with_adverb(adverb: a.Manner | str | When | d.Per, clause: Clause) -> Clause:
    verb, form = clause.predicate.verb, clause.predicate.form
    if adverb == "already":
        require(form.past or form.progressive)  # The tense says as much.
        return clause
    if adverb == "yet":
        require(form.negative and clause.period is None)
        return replace(clause, period=a.Period("game", which="this"))
    if isinstance(adverb, str):
        require(adverb == "each" or not verb.stative or form.passive)
        return clause.noting(adverb)
    if isinstance(adverb, When):
        require(clause.period is None and not verb.stative)
        require(adverb.period.which or not form.progressive or form.past)
        # このターン、 belongs to the whole sentence unless this clause tells of the past.
        require(
            adverb.marked or (form.past and "this_way" not in clause.notes) or clause.notes & {"first_time", "next"}
        )
        return replace(clause, period=adverb.period)
    if isinstance(adverb, d.Per):
        require(clause.per is None and not verb.stative and not form.past and not form.progressive)
        require(not isinstance(adverb.members, a.EachValue))
        # In 鳥1体につき、それのコントローラーが… the pronoun means each one in turn.
        subject = dict(clause.arguments).get("が")
        require(not (isinstance(subject, a.ControllerOf) and isinstance(subject.of, d.Anaphor)))
        require(not adverb.each or not (form.negative or any(map(_points_back, clause.arguments))))
        return replace(clause, per=adverb)
    if adverb == a.Times(1):
        # Before any other verb, as in 毎ターン1回、…唱えてもよい, it is a limit on the whole sentence.
        require(any(frame.builder in _REPEATABLE for frame, _ in clause.readings))
    if isinstance(adverb, a.CausedBy):
        caused = _CAUSED_BY_SPELLS if isinstance(adverb.cause, a.Ref) else ("trigger", "lose")
        require(any(frame.builder in caused for frame, _ in clause.readings))
    if adverb == WITH_FLASH and clause.readings[0][0].builder == "activate":
        adverb = a.Way("as_instant")
    casting = isinstance(adverb, a.Paying) or adverb == WITH_FLASH
    require(not casting or clause.readings[0][0].builder in ("cast", "play_or_cast"))
    require(not verb.stative or (isinstance(adverb, d.Keeping) and verb.copula))
    return replace(clause, manner=(adverb, *clause.manner))


@builder
def per_count(per: d.Per, count: a.Amount) -> a.Amount:
    return multiplied(count, per.amount)


@builder
def no_more_than(count: a.Amount) -> a.Amount:
    """1つしか…できない forbids more than one."""
    count = count.amount if isinstance(count, (a.Exactly, a.AtMost, a.UpTo)) else count
    require(isinstance(count, int))
    return a.MoreThan(count)


@builder
def from_the_top(count: a.Amount) -> a.Amount:
    return d.FromTop(count)


@builder
def open_counters_gap(counters: a.Counters) -> Clause:
    require(counters.count != d.UNCOUNTED)
    return predicate(Predicate(verbs()["置く"], Inflection())).filled("を", counters)


@builder
def open_counted_gap(counters: a.Counters, count: a.Amount) -> Clause:
    return open_counters_gap(counted(counters, count))


@builder
def all_but(count: a.Amount) -> a.Amount:
    return d.AllBut(count)


@builder
def wide_copular(complement: d.Wide, copula: Predicate) -> Clause:
    """In 呪文か、土地でないパーマネント the comma keeps the first noun out of the denial."""
    require(isinstance(complement.ref, a.Selection) and not copula.form.negative)
    return copular(complement.ref, copula)
