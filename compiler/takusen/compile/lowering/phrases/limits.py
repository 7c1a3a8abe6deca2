"""When, how often and by whom an ability or spell may be used: sentences.lark."""

from takusen import abilities as a
from takusen.compile import drafts as d
from takusen.compile.lowering.builders import builder, require
from takusen.compile.lowering.phrases import moods
from takusen.compile.lowering.phrases.amounts import fixed_number
from takusen.compile.lowering.phrases.distribution import Effects
from takusen.compile.lowering.valency import Clause
from takusen.compile.sorts import sorts_of

Limits = tuple[a.Limit, ...]


@builder
def limited(limits: Limits) -> Effects:
    return (d.Limited(limits),)


@builder
def per_turn(times: a.Amount) -> a.Frequency:
    return a.Frequency(fixed_number(times))


@builder
def in_all(times: a.Amount) -> a.Frequency:
    return a.Frequency(fixed_number(times), None)


@builder
def doing_limit(frequency: a.Frequency) -> Limits:
    return (frequency.replace(doing=True),)


@builder
def open_to_all(limits: Limits = ()) -> Limits:
    return (a.OpenTo(a.Selection((a.Category("player"),), 1)), *limits)


@builder
def cast_only(conditions: tuple[a.Condition, ...]) -> Effects:
    return (a.CastOnly(tuple(map(a.OnlyIf, conditions))),)


@builder
def only_by(players: a.Ref, limits: Limits = ()) -> Limits:
    require("player" in sorts_of(players))
    return (a.OpenTo(players), *limits)


@builder
def not_zero(variable: a.Amount) -> Limits:
    require(isinstance(variable, a.Variable))
    return (a.OnlyIf(a.Compare(variable, a.AtLeast(1))),)


@builder
def not_unless(clause: Clause) -> Limits:
    """～していなければ起動できない is ～しているときにのみ起動できる."""
    return (a.OnlyIf(moods.condition(clause)),)


@builder
def cast_unless(clause: Clause) -> Effects:
    return (a.CastOnly(not_unless(clause)),)


@builder
def more_limits(first: Limits, others: Limits) -> Limits:
    return first + others
