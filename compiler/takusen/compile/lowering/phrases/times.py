"""Periods and durations: times.lark."""

from typing import NamedTuple

from msgspec.structs import replace

from takusen import abilities as a
from takusen.abilities import terms
from takusen.compile import drafts as d
from takusen.compile.lowering.builders import builder, require
from takusen.compile.lowering.phrases import moods
from takusen.compile.lowering.valency import Clause
from takusen.compile.sorts import sorts_of

_WHICH = {"この": "this", "その": "that", "次の": "next", "直前の": "last", "前の": "last", "最初の": "first"}


class When(NamedTuple):
    """A period as an adverb."""

    period: a.Period
    marked: bool
    """It has a particle: このターンに, not このターン、."""


@builder
def bare_period(part: terms.TurnPart) -> a.Period:
    return a.Period(part)


@builder
def which_period(word: str, period: a.Period) -> a.Period:
    require(period.which is None)
    if word not in (*_WHICH, "それぞれの"):
        require(period.whose is None)
    return period.replace(which=_WHICH.get(word))


@builder
def whose_period(player: a.Ref, period: a.Period) -> a.Period:
    require("player" in sorts_of(player) and period.whose is None)
    if isinstance(player, a.Selection) and player.count in (a.All(), 1):
        player = player.replace(count=None)
    return period.replace(whose=player)


@builder
def period_within(turn: a.Period, part: str) -> a.Period:
    require(turn.part == "turn" and part not in ("turn", "game"))
    return turn.replace(part=part, which="next_turn" if turn.which == "next" else turn.which)


@builder
def until_the_end(period: a.Period) -> a.Duration:
    return a.UntilEnd(period.replace(which="this") if period.whose is None and period.which is None else period)


@builder
def during_period(when: When) -> a.Duration:
    return a.During(when.period)


@builder
def within(period: a.Period) -> When:
    return When(period, True)


@builder
def throughout(period: a.Period) -> When:
    require(period.part == "turn" or period.which)
    return When(period, False)


@builder
def before_step(part: terms.TurnPart) -> a.Condition:
    return a.Before(a.Period(part))


@builder
def after_step(part: terms.TurnPart) -> a.Condition:
    return a.After(a.Period(part))


@builder
def nth_in(when: When, qualities: tuple[a.Quality, ...]) -> tuple[a.Quality, ...]:
    return (d.InPeriod(when.period), *qualities)


@builder
def beginning_of(period: a.Period) -> d.Opening:
    if isinstance(period.whose, (a.OwnerOf, a.ControllerOf)) and period.whose.of == a.Itself():
        # No verb of its own says whose owner is meant.
        period = period.replace(whose=period.whose.replace(of=d.Anaphor("it")))
    return d.Opening(a.Beginning(period))


@builder
def end_of(period: a.Period) -> d.Opening:
    """ターン終了時に is the old wording for the end step."""
    require(period.part in ("turn", "combat"))
    return beginning_of(period.replace(part="end_step" if period.part == "turn" else "end_of_combat"))


@builder
def rest_of_game() -> a.Duration:
    return a.UntilEnd(a.Period("game", which="this"))


@builder
def such_turn(clause: Clause) -> a.Condition:
    require(clause.predicate.form.past and clause.period is None)
    return moods.condition(replace(clause, period=a.Period("turn", which="this")))


@builder
def in_such_turn(clause: Clause) -> a.Duration:
    return a.While(such_turn(clause))


@builder
def first_within(turn: a.Period, part: str) -> a.Period:
    require(turn.which in (None, "this", "that"))
    return period_within(turn, part).replace(which="first")


@builder
def one_period(period: a.Period) -> a.Period:
    require(period.which == "next")
    return period


@builder
def next_within(turn: a.Period, part: str) -> a.Period:
    """What waits for this turn's step waits for the next of them."""
    require(turn.which == "this")
    return period_within(turn, part)
