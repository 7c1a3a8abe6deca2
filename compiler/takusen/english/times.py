"""Parts of the turn, durations, and limits of timing."""

from collections.abc import Sequence

from takusen import abilities as a
from takusen.english.words import listed, pluralised, times, words
from takusen.english.writer import CLASS, CLAUSES, PHRASES, THIS_TURN, YOU, Clause, Writer, plain_terms, term

PARTS_OF_TURN = plain_terms(
    "game turn step untap_step upkeep draw_step main_phase combat declare_attackers_step declare_blockers_step "
    "combat_damage_step end_of_combat end_step cleanup_step beginning_phase"
) | {"precombat_main_phase": "first main phase", "postcombat_main_phase": "second main phase"}
_WHICH = {None: "each", "this": "this", "that": "that", "next": "the next", "last": "last", "first": "the first"}
_WHICH |= {"next_turn": "the next turn's"}


@PHRASES.of(a.Period)
def _period(w: Writer, period: a.Period) -> str:
    part = term(PARTS_OF_TURN, period.part)
    if period == a.Period("end_step", which="that"):
        return "that turn's end step"
    if period.whose is None:
        return f"{term(_WHICH, period.which)} {part}"
    which = "" if period.which is None else term(_WHICH, period.which).removeprefix("the ")
    if period.part == "combat" and period.which is None:
        return f"combat on {w.whose(period.whose)} turn"
    if isinstance(period.whose, a.ControllerOf) and isinstance(period.whose.of, a.Attached) and part == "upkeep":
        return words("the", which, part, w.after("of", period.whose))

    def owned() -> str:
        whose = w.said.read(w.whose(period.whose or YOU))
        if period.which == "next" and period.part == "untap_step":
            whose = whose.replace("controllers'", "controller's")
        if period.part == "combat":
            return words(whose, which, "combat phase")
        return words(whose, which, pluralised(part) if whose.endswith("s'") else part)

    return w.later(owned)


def when(w: Writer, period: a.Period) -> str:
    """A period as an adverb: "this turn", "during your upkeep"."""
    if period.whose is None and period.part in ("turn", "step", "combat", "game") and period.which != "next":
        return w.phrase(period)
    return f"during {w.phrase(period)}"


def _removes_itself(ability: a.Triggered) -> bool:
    removals = (a.Sacrifice, a.Exile, a.Move, a.Shuffle)
    return any(isinstance(effect, removals) and effect.what == a.This() for effect in ability.effects)


@CLAUSES.of(a.Beginning)
def _beginning(w: Writer, event: a.Beginning) -> Clause:
    period = event.period
    if period.part == "end_of_combat" and period.whose is None and period.which in (None, "this", "next"):
        return Clause(None, "end of combat")
    # What happens once, since it does away with the object, happens at "the end step".
    if (
        period == a.Period("end_step")
        and isinstance(ability := w.said.ability, a.Triggered)
        and _removes_itself(ability)
    ):
        return Clause(None, "the beginning of the end step")
    return Clause(None, f"the beginning of {w.phrase(period)}")


@PHRASES.of(a.Until)
def _until(w: Writer, duration: a.Until) -> str:
    return f"until {w.phrase(duration.period)}"


@PHRASES.of(a.UntilEnd)
def _until_end(w: Writer, duration: a.UntilEnd) -> str:
    period = duration.period
    if period == a.Period("game", which="this"):
        return "for the rest of the game"
    if period in (THIS_TURN, a.Period("combat", which="this"), a.Period("combat")):
        return f"until end of {period.part}"
    return f"until the end of {w.phrase(period)}"


@PHRASES.of(a.During)
def _during(w: Writer, duration: a.During) -> str:
    return when(w, duration.period)


@CLAUSES.of(a.During)
def _is_during(w: Writer, condition: a.During) -> Clause:
    return Clause(None, f"it's {'not ' if w.negated else ''}{w.phrase(condition.period)}")


@PHRASES.of(a.Before, a.After)
def _relative_time(w: Writer, condition: a.Before | a.After) -> str:
    declared = {a.Period("declare_attackers_step"): "attackers", a.Period("declare_blockers_step"): "blockers"}
    if condition.period in declared:
        return f"{condition.kind} {declared[condition.period]} are declared"
    return f"{condition.kind} {_the(w, condition.period)}"


def _the(w: Writer, period: a.Period) -> str:
    """A period of whichever turn it is."""
    if period.whose is not None or period.which is not None:
        return w.phrase(period)
    return "combat" if period.part == "combat" else f"the {term(PARTS_OF_TURN, period.part)}"


@CLAUSES.of(a.Before, a.After)
def _is_relative_time(w: Writer, condition: a.Before | a.After) -> Clause:
    return Clause(None, f"it's {'not ' if w.negated else ''}{w.phrase(condition)}")


def circumstance(w: Writer, condition: a.Condition, conjunction: str) -> str:
    """A condition as an adverb: a time needs no conjunction."""
    match condition:
        case a.During(a.Period("combat", None, None)) if conjunction == "while":
            return "during combat"
        case a.During(a.Period("turn", a.Selection(count=None) as player, None) as turn) if conjunction == "while":
            return w.phrase(a.During(turn.replace(whose=player.replace(count=1))))
        case a.During() | a.Before() | a.After():
            return w.phrase(condition)
        case a.Negation(condition=a.During(period=a.Period(part="turn", whose=a.You(), which=None))):
            return "during turns other than yours"
        case a.AllConditions() if all(isinstance(part, a.During | a.Before | a.After) for part in condition.parts):
            return ", ".join(map(w.phrase, condition.parts))
    return f"{conjunction} {w.statement(condition)}"


@PHRASES.of(a.While)
def _while(w: Writer, duration: a.While) -> str:
    static = isinstance(w.said.ability, a.Static)
    if not static and duration.is_any_such_turn:
        return f"during any turn {w.statement(duration.condition.replace(period=None))}"
    if not static and isinstance(duration.condition, a.Is | a.AllConditions):
        inner = w._replace(event=True, lasting=True)
        return f"for as long as {inner.whole(inner.clause(duration.condition))}"
    return circumstance(w, duration.condition, "as long as" if static else "for as long as")


@PHRASES.of(a.UntilEvent)
def _until_event(w: Writer, duration: a.UntilEvent) -> str:
    return f"until {w.later(w.said.drop_topic)}{w.statement(duration.event)}"


@PHRASES.of(a.Timing)
def _timing(w: Writer, limit: a.Timing) -> str:
    return f"only as {term({'sorcery': 'a sorcery', 'instant': 'an instant'}, limit.speed)}"


@PHRASES.of(a.Frequency)
def _frequency(w: Writer, limit: a.Frequency) -> str:
    return words(
        "only" if limit.times == 1 else "no more than", times(limit.times), f"each {limit.per}" if limit.per else ""
    )


@PHRASES.of(a.OnlyIf)
def _only_if(w: Writer, limit: a.OnlyIf) -> str:
    return f"only {w.later(w.said.drop_topic)}{_restriction(w, limit.condition)}"


def _restriction(w: Writer, condition: a.Condition) -> str:
    if isinstance(condition, a.During):
        period = condition.period
        if isinstance(period.whose, a.Selection) and period.whose.count is None:
            period = period.replace(whose=period.whose.replace(count=1))
        return f"during {_the(w, period)}"
    if isinstance(condition, a.AllConditions) and isinstance(condition.parts[0], a.During):
        return words(*(_restriction(w, part) for part in condition.parts))
    return circumstance(w, condition, "if")


@PHRASES.of(a.OpenTo)
def _open_to(w: Writer, limit: a.OpenTo) -> str:
    if isinstance(limit.players, a.Selection) and limit.players.qualities == (a.Category("player"),):
        return "any player may activate this ability"
    return f"only {w.noun(limit.players, CLASS)} may activate this ability"


def restrictions(w: Writer, all_limits: Sequence[a.Limit]) -> str:
    """Each limit has its own "only", except a time that narrows the one before it."""
    texts: list[str] = []
    for limit in all_limits:
        if texts and isinstance(limit, a.OnlyIf) and isinstance(limit.condition, a.Before | a.After):
            texts[-1] += f" {w.phrase(limit.condition)}"
        else:
            texts.append(w.phrase(limit))
    return " and ".join(texts)


def limits(w: Writer, all_limits: tuple[a.Limit, ...], triggered: bool = False) -> str:
    """The sentence that states an ability's limits."""
    who = [w.phrase(limit) for limit in all_limits if isinstance(limit, a.OpenTo)]
    rest = restrictions(w, [limit for limit in all_limits if not isinstance(limit, a.OpenTo)])
    if who:
        return words(listed(who), f"but {rest}" if rest else "")
    if any(isinstance(limit, a.Frequency) and limit.doing for limit in all_limits):
        return f"do this {rest}"
    return f"this ability triggers {rest}" if triggered else f"activate {rest}"
