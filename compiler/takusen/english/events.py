"""Events that are not single actions, and the words that open a trigger."""

from takusen import abilities as a
from takusen.english.times import circumstance, when
from takusen.english.words import listed, ordinal, words
from takusen.english.writer import CLAUSES, THIS, YOU, Clause, Writer


def same_subject(first: a.Ref | None, second: a.Ref | None) -> bool:
    if isinstance(first, a.Selection) and first.label is not None:
        return second in (a.Bound(first.label), first)
    return first is not None and first == second


def coordinated(w: Writer, clauses: list[Clause], conjunction: str) -> Clause:
    """Clauses joined, with a subject that they share said once."""
    first = clauses[0]
    if all(same_subject(first.subject, clause.subject) for clause in clauses[1:]):
        return first._replace(predicate=listed((clause.predicate for clause in clauses), conjunction))
    return Clause(None, listed(map(w.whole, clauses), conjunction))


def shared_object(w: Writer, options: tuple[a.Node, ...], conjunction: str) -> Clause | None:
    """One clause for "cast or copy a spell" and "tap or untap it"."""
    first, *others = options
    what = getattr(first, "what", None)
    if not isinstance(first, a.Action) or not isinstance(what, a.Ref) or first.actor is None or first.manner:
        return None
    for other in others:
        if not (isinstance(other, a.Action) and same_subject(first.actor, other.actor)):
            return None
        if not same_subject(what, getattr(other, "what", None)):
            return None
    # `Itself` with nothing to stand for is left out, as in a relative clause.
    gapped = w._replace(itself=None)
    verbs = [gapped.clause(option.replace(what=a.Itself())).predicate for option in options[:-1]]
    last = w.clause(options[-1].replace(what=what, actor=first.actor))
    return last._replace(predicate=listed([*verbs, last.predicate], conjunction))


@CLAUSES.of(a.AnyEvent)
def _any_event(w: Writer, event: a.AnyEvent) -> Clause:
    if shared := shared_object(w, event.options, "or"):
        return shared
    match event.options:
        case a.Block(what=a.Selection() as what) as block, a.BeBlocked(by=a.Selection() as by) as blocked:
            if what.replace(label=None) == by.replace(label=None):
                event = a.AnyEvent((block.replace(what=None), blocked))
        case a.Attack() as attack, a.Block() as block if attack.manner == block.manner:
            event = a.AnyEvent((attack.replace(manner=()), block))
        case a.Play() as play, a.Cast() as cast if w.modal == "may":
            # A permission to do either is a permission to do both.
            if play.source is not None and play.source == cast.source:
                play = play.replace(source=None)
            elif play.source is None and cast.source is not None:
                return coordinated(w, [w.clause(cast), w.under("").clause(play)], "and")
            return coordinated(w, [w.clause(play), w.under("").clause(cast)], "and")
    # "Can't attack or block" has one modal.
    rest = w.under("") if w.modal else w
    return coordinated(w, [w.clause(event.options[0]), *map(rest.clause, event.options[1:])], "or")


def extended(clause: Clause, *more: str) -> Clause:
    return clause._replace(predicate=words(clause.predicate, *more))


@CLAUSES.of(a.Prevented)
def _prevented(w: Writer, event: a.Prevented) -> Clause:
    is_prevented = w._replace(tense="present").verb(None, "be prevented")
    return Clause(None, words("damage", w.after("from", event.source), is_prevented))


@CLAUSES.of(a.StateReached)
def _state_reached(w: Writer, event: a.StateReached) -> Clause:
    match event.condition:
        case a.Is(subject, (a.HasCounters(a.Counters(count=a.AtLeast()) as counters),)):
            return Clause(None, f"there are {w.phrase(counters)} {w.after('on', subject)}")
    return w.clause(event.condition)


@CLAUSES.of(a.EventWhile)
def _event_while(w: Writer, event: a.EventWhile) -> Clause:
    return extended(w.clause(event.event), circumstance(w, event.condition, "while"))


@CLAUSES.of(a.NthTime)
def _nth_time(w: Writer, event: a.NthTime) -> Clause:
    match event.event:
        case a.Cast(a.Selection(count=1) as spell) as cast if event.number == 1 and cast.actor:
            return w.clause(cast.replace(what=spell.replace(qualities=(a.Ordinal(1, event.period), *spell.qualities))))
    return extended(w.clause(event.event), f"for the {ordinal(event.number)} time", when(w, event.period))


def _day_and_night(event: a.Event) -> bool:
    """CR 731.1a."""
    options = event.options if isinstance(event, a.AnyEvent) else ()
    turns = {
        (one.condition, getattr(one.event, "name", None))
        for one in options
        if isinstance(one, a.EventWhile) and isinstance(one.event, a.SetGameState)
    }
    return len(options) == 2 and turns == {(a.GameState("day"), "night"), (a.GameState("night"), "day")}


def _is_once(event: a.Event) -> bool:
    return event in (a.Enter(actor=THIS), a.Cast(THIS, actor=YOU))


def _recurs(event: a.Event) -> bool:
    return isinstance(event, a.Cast | a.Draw | a.Attack) or isinstance(getattr(event, "actor", None), a.Selection)


def _opening(w: Writer, event: a.Event, once: bool) -> str:
    if _day_and_night(event):
        return "whenever day becomes night or night becomes day"
    if isinstance(event, a.AnyEvent):
        if event.options[0] == a.Enter(actor=a.This()) and any(
            one.name == "haunt" for one in event.find_all(a.KeywordAction)
        ):
            return "when " + listed(map(w.statement, event.options), "or")
        subjects = [w.afresh._replace(event=True).clause(option).subject for option in event.options]
        alike = all(isinstance(option, a.Action) and not once for option in event.options) and YOU in subjects[:1]
        if not alike and not all(same_subject(subjects[0], subject) for subject in subjects[1:]):
            return f" and {w.later(w.said.drop_topic)}".join(
                _opening(w, option, _is_once(option) or (once and not _recurs(option))) for option in event.options
            )
    if isinstance(event, a.Beginning):
        return f"at {w.statement(event)}"
    return f"{'when' if once or isinstance(event, a.StateReached) else 'whenever'} {w.statement(event)}"


def trigger(w: Writer, event: a.Event, once: bool, condition: a.Condition | None) -> str:
    """From "When" to the comma after the intervening "if"."""

    def forget() -> str:
        w.said.speaker, w.said.agents = None, []
        return ""

    return words(f"{_opening(w, event, once)},", f"if {w.statement(condition)}," if condition else "") + w.later(forget)
