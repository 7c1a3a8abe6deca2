"""What is true or false of the game."""

from takusen import abilities as a
from takusen.english.amounts import bound, counted, is_short, measured, things
from takusen.english.events import coordinated, extended
from takusen.english.keywords import granted
from takusen.english.qualities import CHARACTERISTICS, chosen
from takusen.english.selections import HEADS, description, parts_of
from takusen.english.times import when
from takusen.english.words import indefinite, words
from takusen.english.writer import BARE, CLAUSES, PARTS, SUBJECT, YOU, Clause, Form, Writer, plain_terms, term

_HELD = {"citys_blessing": "the city's blessing", "initiative": "the initiative"}
_ROLES = {
    "monarch": "the monarch",
    "defending_player": "the defending player",
    "face_up": "face up",
    "face_down": "face down",
}
_PAST_STATES = ("kicked", "bargained", "foretold")


def complement(w: Writer, qualities: tuple[a.Quality, ...], subject: a.Ref | None) -> str:
    """Qualities after "is" or "becomes": "blue", "a 2/2 Bird creature with flying"."""
    match qualities:
        case (a.Chosen() as quality,):
            return chosen(quality.characteristic)
        case (a.OfChoice() as choice,):
            return PARTS(w, choice, BARE).text.removeprefix("of ")
        case (a.Every(characteristic="color"),):
            return "all colors"
        case (a.Every() as every,):
            return f"every {term(CHARACTERISTICS, every.characteristic)}"
        case (a.State(name=name),) if name in _ROLES:
            return _ROLES[name]
    form = Form(determiner="or")
    if not any(part.place in HEADS for part in parts_of(w, qualities, form, False)):
        return description(w, qualities, form, False)
    return w.agreeing(
        subject, indefinite(description(w, qualities, form, False)), description(w, qualities, form, True)
    )


def _predicate(w: Writer, subject: a.Ref, quality: a.Quality) -> Clause | None:
    """The qualities that take a verb other than "be"."""
    match quality:
        case a.Not():
            return _is(w._replace(negated=not w.negated), a.Is(subject, (quality.quality,)))
        case a.HasAbility():
            return w.states(subject, "have", granted(w, quality.ability))
        case a.HasCounters():
            what = w.phrase(quality.counters)
            if w.negated and isinstance(quality.counters, a.Counters) and quality.counters.count == 1:
                w, what = w._replace(negated=False), w.phrase(quality.counters.replace(count=0))
            on = "" if subject == YOU else f"on {w.agreeing(subject, 'it', 'them')}"
            return w.states(subject, "have", what, on)
        case a.HasValue() | a.Chosen(characteristic="name"):
            return w.states(subject, "have", PARTS(w.afresh, quality, BARE).text.removeprefix("with "))
        case a.Shares():
            text = PARTS(w.afresh, quality, BARE).text
            if text.startswith("with "):
                return w.states(subject, "have", text.removeprefix("with "))
            return w.states(subject, "share", text.removeprefix("that shares "))
        case a.ControlledBy() | a.OwnedBy():
            return w.states(quality.player, "own" if isinstance(quality, a.OwnedBy) else "control", w.noun(subject))
        case a.State(name=name) if name in _HELD:
            return w.states(subject, "have", _HELD[name])
        case a.State(name=name) if name in _PAST_STATES:
            spell = isinstance(w.said.ability, a.Spell) and subject == a.This()
            return w._replace(tense="past").states(
                subject, "be", name, form=SUBJECT._replace(determiner="this spell" if spell else None)
            )
    return None


@CLAUSES.of(a.Is)
def _is(w: Writer, condition: a.Is) -> Clause:
    w = w._replace(tense="past") if condition.past else w
    subject, qualities = condition.subject, condition.qualities
    if len(qualities) == 1 and (clause := _predicate(w, subject, qualities[0])):
        return clause
    return w.states(subject, "be", complement(w.afresh, qualities, subject))


def _none(w: Writer, what: a.Ref) -> tuple[Writer, str]:
    """Oracle says "control no Islands", not "don't control an Island"."""
    if w.negated and isinstance(what, a.Selection) and what.count in (1, None):
        return w._replace(negated=False), w.noun(what.replace(count=1), Form(determiner="no", plural=True))
    return w, w.noun(what.replace(count=1) if isinstance(what, a.Selection) and what.count is None else what)


def _there(w: Writer, plural: bool, what: str) -> Clause:
    return Clause(None, f"there {w.verb(YOU if plural else None, 'be')} {what}")


@CLAUSES.of(a.Exists)
def _exists(w: Writer, condition: a.Exists) -> Clause:
    what = condition.what
    single = isinstance(what, a.Selection) and what.count in (1, None) and not w.negated
    return _there(*(inner := _none(w, what))[:1], not single, inner[1])


@CLAUSES.of(a.Controls)
def _controls(w: Writer, condition: a.Controls) -> Clause:
    w, what = _none(w._replace(tense="past") if condition.past else w, condition.what)
    return w.states(condition.player, "control", what)


def _than(w: Writer, amount: a.Amount, to: a.Amount) -> tuple[str, a.Ref] | None:
    """The same measure of two players: "more life than you"."""
    if not isinstance(to, a.MoreThan | a.LessThan):
        return None
    more = isinstance(to, a.MoreThan)
    match amount, to.amount:
        case a.Value(name="life_total"), a.Value(name="life_total", of=other):
            return f"{'more' if more else 'less'} life than", other
        case a.Count(of=a.Zone(name="hand")), a.Count(of=a.Zone(name="hand", owner=a.Ref() as other)):
            return f"{'more' if more else 'fewer'} cards in hand than", other
    return None


@CLAUSES.of(a.Compare)
def _compare(w: Writer, condition: a.Compare) -> Clause:
    amount, to = condition.amount, condition.to
    than = _than(w, amount, to)
    comparison = w.after(*than) if than else ""
    if than or is_short(to):
        match amount:
            case a.Value(name="life_total"):
                return w.states(amount.of, "have", comparison or measured(w, to, "life"))
            case a.Count(of=a.Zone(name="hand", owner=a.Ref() as owner)):
                cards = comparison or counted(w, to, lambda plural: "cards in hand" if plural else "card in hand").text
                return w.states(owner, "have", cards)
        if things(w, amount, True):
            noun = counted(w, to, lambda plural: things(w, amount, plural))
            return _there(w, noun.plural, noun.text)
    return Clause(None, words(w.phrase(amount), w.verb(None, "be"), bound(w, to)))


@CLAUSES.of(a.GameState)
def _game_state(w: Writer, condition: a.GameState) -> Clause:
    state = term(plain_terms("day night neither_day_nor_night"), condition.name)
    return Clause(None, f"it's {'not ' if w.negated else ''}{state}")


@CLAUSES.of(a.Happened)
def _happened(w: Writer, condition: a.Happened) -> Clause:
    event = condition.event
    perfect = isinstance(event, a.Cast | a.Draw | a.Sacrifice | a.Discard) and event.actor == YOU and condition.period
    inner = w._replace(tense="perfect" if perfect else "past", event=True)
    clause = inner.clause(event)
    clause = extended(clause, when(w, condition.period) if condition.period else "", "this way" * condition.this_way)
    return Clause(None, inner.whole(clause)) if perfect else clause


@CLAUSES.of(a.Happening)
def _happening(w: Writer, condition: a.Happening) -> Clause:
    lasting = isinstance(condition.event, a.Attack | a.Block | a.Targets)
    inner = w._replace(tense="progressive" if lasting else "present", event=True)
    return extended(inner.clause(condition.event), "this way" * condition.this_way)


@CLAUSES.of(a.Negation)
def _negation(w: Writer, negation: a.Negation) -> Clause:
    return w._replace(negated=not w.negated).clause(negation.condition)


@CLAUSES.of(a.AllConditions, a.AnyCondition)
def _combination(w: Writer, condition: a.AllConditions | a.AnyCondition) -> Clause:
    both = isinstance(condition, a.AllConditions)
    parts = condition.parts if isinstance(condition, a.AllConditions) else condition.options
    # A negation goes into each part, which turns "and" into "or".
    return coordinated(w, [w.clause(part) for part in parts], "and" if both != w.negated else "or")
