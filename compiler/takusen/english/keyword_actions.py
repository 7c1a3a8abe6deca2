"""The keyword actions of CR 701 that have no node of their own."""

from takusen import abilities as a
from takusen import lexicon
from takusen.english.amounts import as_variable
from takusen.english.manners import adverbs
from takusen.english.selections import description
from takusen.english.voice import acts, without
from takusen.english.words import spaced, words
from takusen.english.writer import (
    BARE,
    CLASS,
    CLAUSES,
    YOU,
    Clause,
    Writer,
    plain_terms,
    term,
)

_KEYWORD_ACTIONS = plain_terms(
    "adapt airbend amass bargain behold blight bolster cloak collect_evidence connive convert crew cycle descend "
    "detain discover earthbend endure escape exert exploit explore fateseal flip forage foretell goad incubate "
    "convoke devour encounter evolve expend haunt warp investigate kick learn manifest manifest_dread "
    "modify monstrosity mutate phase_in phase_out plot populate "
    "proliferate regenerate saddle scry support surveil suspect time_travel transform unlock visit waterbend"
) | {
    "venture": "venture into the dungeon",
    "harness": "harness",
    "planeswalk": "planeswalk",
    "commit_crime": "commit a crime",
    "skip_draw": "skip that draw",
    "clash": "clash with",
    "complete_dungeon": "complete a dungeon",
    "open_attraction": "open an Attraction",
    "end_turn": "end the turn",
    "roll_to_visit": "roll to visit your Attractions",
    "assign_combat_damage": "assign combat damage",
}


@CLAUSES.of(a.KeywordAction)
def _keyword_action(w: Writer, action: a.KeywordAction) -> Clause:
    name, what = action.name, action.what
    amount = "" if action.amount is None else as_variable(w, action.amount)
    rest = words(
        description(w, action.qualities, BARE, True), f"{{{amount}}}" if name == "waterbend" and amount else amount
    )
    match name:
        case "ring_tempts":
            return Clause(
                None, words("the Ring", w.verb(None, "tempt"), w.noun(action.actor), adverbs(w, action.manner))
            )
        case "choose_ring_bearer":
            return acts(w, action, "choose", what, "as your Ring-bearer")
        case "unsuspect" if action.actor:
            return acts(w, action, "have", what, "become no longer suspected")
        case "unsuspect":
            return w.states(what, "be", "no longer suspected", form=CLASS)
        case "reveal_votes":
            return Clause(None, "then those votes are revealed")
        case "chaos_ensues":
            return Clause(None, "chaos ensues")
        case "promise_gift":
            return acts(w, action.replace(actor=None) if action.actor == YOU else action, "promise", "the gift")
        case "remove_from_combat":
            return acts(w, action, "remove", what, "from combat")
        case "assign_combat_damage" if w.negated:
            return acts(w._replace(negated=False), action, "assign", "no combat damage", w.after("to", what))
        case "unlock" if a.Way("fully") in action.manner:
            return acts(w, without(action, a.Way("fully")), "fully unlock", what)
        case "unlock" if what == a.This():
            return acts(w, action, name, "this door")
    is_users = name in lexicon.added().get("verbs", {}).get("deeds", {}).get("deed", {}).values()
    verb = spaced(name) if is_users else term(_KEYWORD_ACTIONS, name)
    happens = name in ("phase_in", "phase_out") or (w.event and name == "transform")
    if happens and what is not None and action.actor in (None, YOU):
        return acts(w, action.replace(actor=what), verb, None, rest)
    return acts(w, action, verb, what, rest)
