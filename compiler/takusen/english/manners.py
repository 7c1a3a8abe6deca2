"""The adverbs of an action."""

from takusen import abilities as a
from takusen.english.amounts import counted, rate
from takusen.english.keywords import granted
from takusen.english.mentions import own_name
from takusen.english.resources import counters_phrase
from takusen.english.selections import description
from takusen.english.words import listed, times, words
from takusen.english.writer import BARE, ITSELF, PHRASES, PREDICATES, Form, Writer, plain_terms, term

_WAYS = plain_terms(
    "tapped untapped attacking face_down face_up transformed converted at_random alone any_time secretly "
    "fully for_mana this_way prepared flipped"
) | {
    "any_order": "in any order",
    "from_opening_hand": "from your opening hand",
    "out_of_sorcery_timing": "any time a sorcery couldn't have been cast",
    "resolving": "as it resolves",
    "random_order": "in a random order",
    "divided": "divided as you choose",
    "divided_evenly": "divided evenly, rounded down,",
    "as_though_flash": "as though it had flash",
    "as_instant": "any time you could cast an instant",
    "any_turn": "on any player's turn",
    "additional": "in addition",
    "as_adventure": "as an Adventure",
    "mutually": "each other",
    "saddled": "while saddled",
    "as_any_color": "as though it were mana of any color",
    "as_any_type": "as though it were mana of any type",
}
_STATUSES = (a.Way("tapped"), a.Way("untapped"), a.Way("attacking"), a.Way("transformed"), a.Way("face_down"))
_ORDER = (a.Way, a.UnderControl, a.AttachedOnto, a.WithCounters, a.AsCopy)


def adverbs(w: Writer, manner: tuple[a.Manner, ...]) -> str:
    """All the manners of an action, in Oracle's order."""
    if not manner:
        return ""
    statuses = [w.phrase(status) for status in _STATUSES if status in manner]
    statuses += [w.phrase(m) for m in manner if isinstance(m, a.Attacking)]
    rest = sorted(
        (m for m in manner if m not in _STATUSES and not isinstance(m, a.Attacking)),
        key=lambda m: _ORDER.index(type(m)) if isinstance(m, _ORDER) else len(_ORDER),
    )
    return words(listed(statuses), *map(w.phrase, rest))


@PHRASES.of(a.Way)
def _way(w: Writer, way: a.Way) -> str:
    if way.name == "without_paying":
        return f"without paying {w.agreeing(w.itself, 'its mana cost', 'their mana costs')}"
    if way.name == "into_this":
        return f"into {own_name(w.said, by_name=True)}"
    return term(_WAYS, way.name)


@PHRASES.of(a.UnderControl)
def _under_control(w: Writer, manner: a.UnderControl) -> str:
    return f"under {w.whose(manner.player)} control"


@PHRASES.of(a.WithCounters)
def _with_counters(w: Writer, manner: a.WithCounters) -> str:
    what = counters_phrase(w, manner.counters, "additional" if manner.additional else "")
    return f"with {what} on {w.agreeing(w.itself, 'it', 'them')}"


@PHRASES.of(a.AttachedOnto)
def _attached_onto(w: Writer, manner: a.AttachedOnto) -> str:
    return w.after("attached to", manner.to)


@PHRASES.of(a.AsCopy)
def _as_copy(w: Writer, manner: a.AsCopy) -> str:
    if isinstance(manner.of, a.Selection) and manner.of.count == 1 and not any(manner.of.find_all(a.ControlledBy)):
        return w.after("as a copy of", manner.of, Form(determiner="any"))
    return w.after("as a copy of", manner.of)


def exceptions(w: Writer, changes: tuple[a.Change, ...]) -> str:
    """How a copy differs is said as a state: "except it has haste"."""
    state = w.afresh._replace(event=True, itself=w.itself or ITSELF)
    clauses = (f"{state.noun(ITSELF, Form('subject'))} {PREDICATES(state, change, ITSELF)}" for change in changes)
    return f", except {listed(clauses)}" if changes else ""


@PHRASES.of(a.Except)
def _except(w: Writer, manner: a.Except) -> str:
    return exceptions(w, manner.changes)


@PHRASES.of(a.AsThough)
def _as_though(w: Writer, manner: a.AsThough) -> str:
    quality, it = manner.quality, w.agreeing(w.itself, "it", "they")
    negated = isinstance(quality, a.Not)
    quality = quality.quality if isinstance(quality, a.Not) else quality
    if isinstance(quality, a.HasAbility):
        verb = "didn't have" if negated else "had"
        return f"as though {it} {verb} {granted(w, quality.ability)}"
    verb = "weren't" if negated else "were"
    return f"as though {it} {verb} {description(w, (quality,), BARE, False)}"


@PHRASES.of(a.Times)
def _times(w: Writer, manner: a.Times) -> str:
    amount, each = rate(w, manner.amount)
    if manner.additional:
        return counted(w, manner.amount, lambda plural: "additional times" if plural else "additional time").text
    if isinstance(amount, int):
        return each if each and amount == 1 else words(times(amount), each)
    return counted(w, manner.amount, lambda plural: "times" if plural else "time").text


@PHRASES.of(a.Lasting)
def _lasting(w: Writer, manner: a.Lasting) -> str:
    return w.phrase(manner.duration)


@PHRASES.of(a.Attacking)
def _attacking(w: Writer, manner: a.Attacking) -> str:
    return w.after("attacking", manner.what)


@PHRASES.of(a.InOrderTo)
def _in_order_to(w: Writer, manner: a.InOrderTo) -> str:
    return purpose(w, manner.purpose)


def purpose(w: Writer, event: a.Event) -> str:
    """What something is done or spent for: "to cast a creature spell", "for mana"."""
    if isinstance(event, a.AddMana) and event.what == a.AnyMana():
        return "for mana"
    if isinstance(event, a.AnyEvent):
        first, *others = (purpose(w, option) for option in event.options)
        return listed([first, *(other.removeprefix("to ") for other in others)], "or")
    inner = w.under("")._replace(event=True)
    clause = inner.clause(event.replace(actor=a.You()) if isinstance(event, a.Action) and not event.actor else event)
    return words("" if clause.subject == a.You() else w.after("for", clause.subject), "to", clause.predicate)


@PHRASES.of(a.Paying)
def _paying(w: Writer, manner: a.Paying) -> str:
    match manner:
        case a.Paying(costs=(a.Pay(what=a.Mana() as mana),), additional=True):
            return f"if you pay {w.phrase(mana)} more to cast {w.agreeing(w.itself, 'it', 'them')}"
        case a.Paying((a.Pay(a.CostOf(keyword, a.This() | a.Itself())),), False) if keyword != "mana_cost":
            return f"using {w.agreeing(w.itself, f'its {keyword} ability', f'their {keyword} abilities')}"
    inner = w._replace(tense="gerund")
    others = w.agreeing(w.itself, "its other costs", "their other costs")
    mana_cost = w.agreeing(w.itself, "its mana cost", "their mana costs")
    relation = f"in addition to paying {others}" if manner.additional else f"rather than paying {mana_cost}"
    return f"by {listed(inner.clause(cost).predicate for cost in manner.costs)} {relation}"


@PHRASES.of(a.CausedBy)
def _caused_by(w: Writer, manner: a.CausedBy) -> str:
    if isinstance(manner.cause, a.Ref):
        return w.after("because of", manner.cause)
    return f"because {w.statement(manner.cause)}"


@PHRASES.of(a.Without)
def _without(w: Writer, manner: a.Without) -> str:
    clause = w._replace(tense="gerund", event=True).clause(manner.event)
    return words("without", "" if clause.subject in (ITSELF, w.itself) else w.noun(clause.subject), clause.predicate)


@PHRASES.of(a.Blocking)
def _blocking(w: Writer, manner: a.Blocking) -> str:
    return w.after("blocking", manner.what)
