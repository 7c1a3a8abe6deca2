"""Effects on what spells and abilities cost, and on when they may be cast."""

from takusen import abilities as a
from takusen.english.amounts import quantifier
from takusen.english.durations import lasting
from takusen.english.events import extended
from takusen.english.flow import sentences
from takusen.english.manners import adverbs, purpose
from takusen.english.selections import description
from takusen.english.times import restrictions, when
from takusen.english.words import listed, spaced, times, words
from takusen.english.writer import (
    BARE,
    CLASS,
    CLAUSES,
    THIS,
    THIS_TURN,
    YOU,
    Clause,
    Writer,
)

_THIS_SPELL = CLASS._replace(determiner="this spell")


def _each_kind(spells: a.Selection) -> a.Ref:
    """Oracle says "instant and sorcery spells", but "Merfolk spells and Wizard spells"."""
    match spells:
        case a.Selection(
            (a.AnyOf((a.Subtype() | a.Color(), a.Subtype() | a.Color()) as kinds), spell), None | a.All(), None
        ):
            return a.Together(tuple(spells.replace(qualities=(kind, spell)) for kind in kinds))
    return spells


def _priced(w: Writer, action: a.Event, duration: str = "") -> tuple[str, str, a.Ref | None]:
    """What has the cost, and the verb for using it: "creature spells you cast", "cast"."""
    if isinstance(action, a.Pay) and isinstance(action.what, a.CostOf):
        return f"{spaced(action.what.name)} costs {w.whole(w.states(action.actor, 'pay', form=CLASS))}", "", YOU
    if not isinstance(action, a.Cast | a.Activate):
        return f"costs {purpose(w, action)}", "", YOU
    what = action.what
    if what == THIS or not isinstance(what, a.Selection):
        use = words(action.kind, w.after("from", getattr(action, "source", None)), adverbs(w, action.manner))
        return words(w.noun(what, _THIS_SPELL if what == THIS else CLASS), duration), use, what
    # "The first spell you cast" has its controller as the one who casts it.
    if action.actor is not None:
        what = what.replace(qualities=tuple(q for q in what.qualities if q != a.ControlledBy(action.actor)))
    relative = w.whole(w.states(action.actor, action.kind, form=CLASS)) if action.actor else ""
    source = w.after("from", action.source) if isinstance(action, a.Cast) else ""
    if late := tuple(
        quality for quality in what.qualities if isinstance(quality, a.Chosen | a.HasValue | a.HasAbility | a.Such)
    ):
        what = what.replace(qualities=tuple(quality for quality in what.qualities if quality not in late))
        relative = words(relative, description(w, late, BARE, what.count != 1 and a.Next() not in what.qualities))
    spells = _each_kind(what)
    return (
        words(w.noun(spells, CLASS), relative, source, adverbs(w, action.manner), w.resume(), duration),
        action.kind,
        spells,
    )


@CLAUSES.of(a.CostChange)
def _cost_change(w: Writer, effect: a.CostChange) -> Clause:
    inside = effect.duration == a.During(THIS_TURN)
    subject, verb, what = _priced(w, effect.action, "this turn" if inside else "")
    text = words(subject, w.verb(what, "cost"), w.phrase(effect.by), effect.direction, verb and f"to {verb}")
    clause = Clause(None, words(text, w.resume())) if inside else lasting(w, effect, Clause(None, text))
    if effect.colored_only:
        clause = extended(clause, f"{w.next_sentence()}this effect reduces only the amount of colored mana you pay")
    if effect.floor:
        least = f"less than {quantifier(w, effect.floor)} mana"
        clause = extended(clause, f"{w.next_sentence()}this effect can't reduce the mana in that cost to {least}")
    return clause


@CLAUSES.of(a.AdditionalCost)
def _additional_cost(w: Writer, effect: a.AdditionalCost) -> Clause:
    text = f"as an additional cost {purpose(w, effect.action)}, {sentences(w, effect.effects)}"
    return lasting(w, effect, Clause(None, text))


@CLAUSES.of(a.AlternativeCost)
def _alternative_cost(w: Writer, effect: a.AlternativeCost) -> Clause:
    clauses = (w.under("").clause(cost) for cost in effect.costs)
    costs = listed(words(w.after("have", c.subject) if c.subject != YOU else "", c.predicate) for c in clauses)
    clause = Clause(YOU, words("" if effect.mandatory else "may", costs, "rather than pay", w.phrase(effect.replaces)))
    if effect.times is not None and isinstance(effect.duration, a.During):
        return clause._replace(front=f"{times(effect.times)} {when(w, effect.duration.period)},")
    clause = extended(clause, "" if effect.times is None else times(effect.times))
    return lasting(w, effect, clause._replace(command=effect.mandatory))


@CLAUSES.of(a.CastOnly)
def _cast_only(w: Writer, effect: a.CastOnly) -> Clause:
    return lasting(w, effect, Clause(None, f"cast this spell {restrictions(w, effect.limits)}"))
