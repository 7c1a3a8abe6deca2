"""An action as a clause: active where it has an actor, passive where it has none."""

from typing import TypeVar

from takusen import abilities as a
from takusen.english.manners import adverbs
from takusen.english.words import inflected, words
from takusen.english.writer import CLASS, OBJECT, SUBJECT, Clause, Form, Writer

A = TypeVar("A", bound=a.Action)
_STATED = ("skip", "gain", "lose", "get", "win", "become")
"""Verbs that Oracle does not use as commands."""


def without(action: A, *manners: a.Manner) -> A:
    """The action less manners that its wording has taken in."""
    return action.replace(manner=tuple(manner for manner in action.manner if manner not in manners))


def acts(
    w: Writer, action: a.Action, verb: str, what: a.Ref | str | None = None, *rest: str, form: Form = OBJECT
) -> Clause:
    """`what` is the direct object, and `rest` what follows it."""
    theme = what if isinstance(what, a.Ref) else None
    tail = words(*rest, adverbs(w._replace(itself=theme or action.actor), action.manner), w.resume())
    if w.event and form.every == "all":
        form = form._replace(every="bare")
    if theme == a.This() and verb in ("cast", "counter", "copy", "kick", "bargain"):
        form = form._replace(determiner="this spell")
    if action.actor is None and theme is not None:
        passive = w.verb(theme, f"be {inflected(verb, 'participle')}")
        return Clause(theme, words(passive, tail), form._replace(case="subject"))
    thing = what if isinstance(what, str) else w.noun(what, form)
    if action.actor is None and thing:
        return Clause(None, words(thing, w.verb(None, f"be {inflected(verb, 'participle')}"), tail))
    subject = CLASS if w.event or isinstance(action, a.Enter) else SUBJECT
    return Clause(action.actor, words(w.verb(action.actor, verb), thing, tail), subject, verb not in _STATED)
