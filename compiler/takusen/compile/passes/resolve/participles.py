"""Noun phrases that point to what was done: 生け贄に捧げられたクリーチャー, 追放されたカード."""

from collections.abc import Container
from typing import TYPE_CHECKING

from takusen import abilities as a
from takusen.compile import drafts as d
from takusen.compile.passes.resolve import selections
from takusen.compile.passes.resolve.mentions import Unresolved
from takusen.compile.passes.resolve.others import ANOTHER
from takusen.compile.passes.resolve.pronouns import among
from takusen.compile.passes.resolve.selections import Qualities

if TYPE_CHECKING:
    from takusen.compile.passes.resolve.references import References

UNTIMED = "it does not say when this was done"


def is_untimed(happened: a.Happened, done: Container[str]) -> bool:
    """With no period, 捨てられたカード speaks of what this ability did, and it has done no such thing."""
    event = happened.event
    if happened.this_way or not isinstance(event, (a.Discard, a.Reveal, a.Move)):
        return False
    return event.kind not in done or isinstance(event.actor, a.Selection)


def participle(qualities: Qualities) -> tuple[a.Happened, a.Action, Qualities] | None:
    """The clause in 追放されたカード that says only what was done to it, and the other qualities."""
    for quality in qualities:
        match quality:
            case a.Such(a.Happened(a.Action(manner=()) as action, None) as happened):
                alone = action.actor == a.Itself() and isinstance(
                    action, (a.Enter, a.Die, a.Attack, a.BecomeState, a.BeBlocked)
                )
                if getattr(action, "what", None) == a.Itself() or (alone and len(list(action.children())) == 1):
                    return happened, action, tuple(other for other in qualities if other is not quality)
    return None


def pointed_to(refs: "References", qualities: Qualities, *, definite: bool) -> a.Ref | Qualities | None:
    """What 追放されたカード means: what this ability did, what a linked one did, or any card in exile."""
    found = participle(qualities)
    if found is None:
        return None
    happened, action, rest = found
    name = selections.name_of(action)
    by_this = action.actor in (a.This(), d.OwnName(), d.Anaphor("it")) and name == "exile"
    plain = getattr(action, "source", None) is None and action.actor in (None, a.You(), a.Itself())
    if (
        name in refs.done
        and plain
        and (happened.this_way or definite or getattr(action, "back", not isinstance(action, a.Move)))
    ):
        rest += (a.InZone(action.to),) if isinstance(action, a.Move) and action.to != a.Zone("anywhere") else ()
        if action.actor == a.You() and refs.done[name].several == "actor":
            # Others did it too, so it matters who did.
            rest += (a.ControlledBy(a.You()) if name == "sacrifice" else a.OwnedBy(a.You()),)
        refs.recall(name)
        return a.Affected(name, refs.qualities(rest), happened.this_way)
    if happened.this_way:
        return a.Linked(name, refs.qualities(rest)) if name == "exile" and plain else None
    if name == "be_blocked" and definite and "block" in refs.awaited:
        return among(refs.mentions, [mention for mention in refs.of_event if not mention.this], rest)
    if name in refs.awaited and (definite or plain) and not by_this and refs.of_event:
        meant = among(refs.mentions, refs.of_event, rest)
        if refs.in_selection:
            refs.mentions.all.pop()  # It only describes something else, and draws no pronoun.
        return meant
    if by_this and name in refs.done:
        # 他の、これによって追放されているカード are those from before.
        rest = tuple(a.Other(a.Affected(name)) if q == ANOTHER else q for q in rest)
    only_nouns = all(isinstance(quality, (a.Type, a.Subtype, a.Category, a.AnyOf, a.Not)) for quality in rest)
    if name == "choose" and plain and (refs.setting.spell or not refs.setting.chooses):
        if action.actor != a.You() or definite:
            raise Unresolved("nothing was chosen before")
        return (*rest, a.OfChoice("object", a.You()))
    if by_this or (plain and (name == "choose" or (name == "exile" and (definite or only_nouns)))):
        return a.Linked(name, refs.qualities(rest))
    return (a.InZone(a.Zone("exile")), *rest) if name == "exile" and plain else None
