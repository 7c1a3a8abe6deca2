"""An action as a clause: active where it has an actor, passive where it has none."""

from typing import TypeVar

from takusen import abilities as a
from takusen.english.manners import adverbs
from takusen.english.mentions import is_player, is_several
from takusen.english.selections import is_each_target
from takusen.english.words import inflected, words
from takusen.english.writer import CLASS, OBJECT, SUBJECT, YOU, Clause, Form, Noun, Writer

A = TypeVar("A", bound=a.Action)
_STATED = ("gain", "lose", "get", "win", "become")
"""Verbs that Oracle does not use as commands."""


def without(action: A, *manners: a.Manner) -> A:
    """The action less manners that its wording has taken in."""
    return action.replace(manner=tuple(manner for manner in action.manner if manner not in manners))


def in_addition(action: A, what: a.Ref | None) -> tuple[A, a.Ref | None]:
    """The adverb "additionally" as an adjective of the object: "draw an additional card"."""
    if a.Way("additional") not in action.manner or not isinstance(what, a.Selection):
        return action, what
    return without(action, a.Way("additional")), what.replace(qualities=(a.State("additional"), *what.qualities))


def _caused(w: Writer, cause: a.Ref | a.Event, effect: Clause) -> Clause:
    """Oracle makes the cause the subject: "a spell causes you to discard a card"."""
    result = words(w.noun(effect.subject, effect.form._replace(case="object")), "to", effect.predicate)
    if isinstance(cause, a.Ref):
        return w.states(cause, "cause", result, form=CLASS)
    doing = w.afresh._replace(tense="gerund", event=True)
    return Clause(None, words(doing.whole(doing.clause(cause)), w.verb(None, "cause"), result))


def acts(
    w: Writer, action: a.Action, verb: str, what: a.Ref | Noun | str | None = None, *rest: str, form: Form = OBJECT
) -> Clause:
    """`what` is the direct object, and `rest` what follows it."""
    if w.event and (cause := next((m for m in action.manner if isinstance(m, a.CausedBy)), None)) and action.actor:
        return _caused(
            w,
            cause.cause,
            acts(w.under("")._replace(negated=False), without(action, cause), verb, what, *rest, form=form),
        )
    theme = what if isinstance(what, a.Ref) else None
    if a.Way("at_random") in action.manner and any(rest):
        action, rest = without(action, a.Way("at_random")), ("at random", *rest)
    tail = words(*rest, adverbs(w._replace(itself=theme or action.actor), action.manner), w.resume())
    if w.event and form.every == "all":
        form = form._replace(every="bare")
    if isinstance(theme, a.Selection) and action.actor and any(isinstance(q, a.Ordinal) for q in theme.qualities):
        form = form._replace(determiner="your" if action.actor == YOU else "their")
    if theme == a.This() and verb in ("cast", "counter", "copy", "kick", "bargain"):
        form = form._replace(determiner="this spell")
    if action.actor is None and theme is not None:
        passive = w.verb(theme, f"be {inflected(verb, 'participle')}")
        return Clause(theme, words(passive, tail), form._replace(case="subject"))
    thing, plural = what if isinstance(what, Noun) else (what if isinstance(what, str) else w.noun(what, form), False)
    if action.actor is None and thing:
        return Clause(None, words(thing, w.verb(YOU if plural else None, f"be {inflected(verb, 'participle')}"), tail))
    if action.actor is None:
        return Clause(None, words("something", w.verb(None, verb), tail))
    subject = CLASS if w.event or isinstance(action, a.Enter) else SUBJECT
    if isinstance(action, a.Enter) and any(isinstance(manner, a.WithCounters) for manner in action.manner):
        subject = SUBJECT
    several = isinstance(action.actor, a.Together | a.Targeted) and is_player(w.said, action.actor)
    several = several or is_each_target(action.actor)
    each = "each" if several and is_several(w, action.actor) and not (w.event or isinstance(action, a.Exchange)) else ""
    return Clause(action.actor, words(each, w.verb(action.actor, verb), thing, tail), subject, verb not in _STATED)
