"""Continuous effects that change objects or replace events."""

from takusen import abilities as a
from takusen.english.amounts import bound
from takusen.english.changes import is_fixed, is_state, multiplying, rewriting
from takusen.english.discourse import performed
from takusen.english.durations import lasting
from takusen.english.events import extended
from takusen.english.flow import flat, in_place, sentences
from takusen.english.words import listed, words
from takusen.english.writer import (
    CLASS,
    CLAUSES,
    EACH,
    POSSESSIVE,
    PREDICATES,
    SUBJECT,
    THIS,
    THIS_TURN,
    YOU,
    Clause,
    Form,
    Writer,
)


def _class_of(what: a.Ref) -> Form:
    """Oracle says "creatures you control get", but "all creatures get" and "each creature with a counter on it has"."""
    if isinstance(what, a.Together) and isinstance(what.parts[0], a.Targeted):
        return Form("subject")
    if not isinstance(what, a.Selection):
        return CLASS
    if any(isinstance(quality, a.HasCounters | a.HasValue | a.InZone | a.Size) for quality in what.qualities):
        return SUBJECT
    if a.Category("token") in what.qualities:
        return CLASS
    if all(isinstance(quality, a.Type | a.Subtype | a.Category) for quality in what.qualities):
        return Form("subject")
    return CLASS


def _is_few(w: Writer, what: a.Ref) -> bool:
    """Targets that are named here, or two things joined by "and": these "each get"."""
    return isinstance(what, a.Targeted) or (
        isinstance(what, a.Together) and any(what.find_all(a.Targeted)) and a.This() in what.parts
    )


def _is_lasting(w: Writer, effect: a.Modify) -> bool:
    """What an object has from the moment that an effect makes it, or for as long as something holds."""
    if isinstance(effect.what, a.Selection) and a.Next() in effect.what.qualities:
        return True
    if isinstance(effect.duration, a.While) and len(effect.changes) > 1:
        return not any(isinstance(change, a.Become) for change in effect.changes)
    if effect.duration is not None:
        return False
    if isinstance(effect.what, a.Bound) and isinstance(w.said.declared.get(effect.what), a.Token):
        return not any(isinstance(node, a.Keyword) and node.name == "haste" for node in effect.walk())
    return isinstance(effect.changes[0], a.Become) and isinstance(performed(w.said, "move"), a.Move)


def _defined_size(w: Writer, what: a.Ref, change: a.SetSize) -> Clause:
    verb, base = "be" if is_state(w) else "become", "base" if change.base else ""
    if change.power == change.toughness and change.power is not None:
        text = words(w.whose(what), base, "power and toughness", w.verb(YOU, verb), "each", bound(w, change.power))
        return Clause(None, text)
    sides = (("power", change.power), ("toughness", change.toughness))
    return Clause(
        None,
        listed(
            words(
                w.noun(what, POSSESSIVE._replace(pronoun=True)),
                base,
                name,
                w.verb(None, verb),
                bound(w, value),
            )
            for name, value in sides
            if value is not None
        ),
    )


def _are_paired(effect: a.Modify) -> bool:
    if not (isinstance(effect.duration, a.While) and any(effect.duration.find_all(a.PairedWith))):
        return False
    partner = a.Selection((a.Type("creature"), a.PairedWith(THIS)), a.All())
    return effect.what in (a.Together((THIS, partner)), a.Together((THIS, partner.replace(count=None))))


@CLAUSES.of(a.Modify)
def _modify(w: Writer, effect: a.Modify) -> Clause:
    what = effect.what
    if isinstance(change := effect.changes[0], a.ChangeText) and not effect.changes[1:]:
        clause = Clause(YOU, words("change the text of", w.noun(what), rewriting(w, change)), command=True)
        return lasting(w, effect, clause)
    if _are_paired(effect):
        # Soulbond's pair (CR 702.95).
        quoted = any(effect.find_all(a.Activated)) or any(effect.find_all(a.Triggered))
        pair = "each of those creatures" if quoted or isinstance(effect.changes[0], a.Boost) else "both creatures"
        predicates = [PREDICATES(w, change, YOU if pair[0] == "b" else THIS) for change in effect.changes]
        return Clause(None, words(f"{w.phrase(effect.duration)},", pair, listed(predicates)))
    match effect.changes:
        case (a.Control(player=player),):
            clause = w.states(player, "control" if is_state(w) else "gain control of", w.noun(what))._replace(
                command=not is_state(w)
            )
        case (a.Scale() as scale,):
            names = listed(scale.names)
            values = (
                f"the {names} of {w.noun(what, EACH)}" if isinstance(what, a.Selection) else f"{w.whose(what)} {names}"
            )
            clause = w.states(YOU, multiplying(scale.factor), values)._replace(command=True)
        case (a.SwitchSize(),):
            clause = w.states(YOU, "switch", w.whose(what), "power and toughness")._replace(command=True)
        case (a.SetSize() as size,) if not size.base or not is_fixed(size):
            clause = _defined_size(w, what, size)
        case _:
            inner = w._replace(lasting=_is_lasting(w, effect))
            predicates = [PREDICATES(inner, change, what) for change in effect.changes]
            boost = isinstance(effect.changes[0], a.Boost) or any(effect.find_all(a.Size))
            each = w.agreeing(what, "", "each") if _is_few(w, what) and boost else ""
            predicates[:-1] = [words(predicate, w.resume()) for predicate in predicates[:-1]]
            clause = Clause(what, words(each, listed(predicates)), _class_of(what))
    return lasting(w, effect, clause)


@CLAUSES.of(a.Replace)
def _replace(w: Writer, effect: a.Replace) -> Clause:
    match effect.event, effect.effects:
        # How a permanent enters is said without "would" and "instead" (CR 614.1c).
        case a.Enter(manner=(), source=None) as plain, (a.Enter() as changed,) if plain.actor == changed.actor:
            return lasting(w, effect, w.clause(changed))
        case a.Move(what, a.Zone("graveyard", None), None, manner=(a.Way("resolving"),)), _ if effect.once:
            spared = f"instead of putting {w.noun(what, Form(pronoun=True))} into a graveyard as it resolves"
            return lasting(w, effect, Clause(None, sentences(w.afresh, effect.effects, spared)))
        case a.Discard(actor=a.You(), manner=(a.CausedBy(),)), (a.Move() as move,) if not effect.once:
            instead = sentences(w.afresh, [move], "instead of putting it into your graveyard")
            return lasting(w, effect, Clause(None, f"if {w.statement(effect.event)}, {instead}"))
    inner = (w if isinstance(effect.event, a.Trigger) else w.under("would"))._replace(event=True)
    event = inner.whole(inner.clause(effect.event))
    during = isinstance(effect.duration, a.During) and effect.duration.period == THIS_TURN
    opening = words("the next time" if effect.once else "if", event, "this turn" if during else "")
    # Prevention and "triggers an additional time" add to the event or take from it, and say no "instead".
    prevents = (
        any(isinstance(first, a.Prevent | a.Trigger) for first in flat(effect.effects[0])[:1])
        if effect.effects
        else False
    )
    body = sentences(w.afresh, effect.effects, under=effect) if prevents else in_place(w.afresh, effect.effects, effect)
    if isinstance(effect.event, a.Leave) and [type(one) for one in effect.effects] == [a.Exile]:
        body += " of putting it anywhere else"
    clause = Clause(None, f"{opening}, {body}")
    return clause if during else lasting(w, effect, clause)


@CLAUSES.of(a.As)
def _as(w: Writer, effect: a.As) -> Clause:
    if isinstance(spent := effect.event, a.ManaSpent) or effect.once:
        is_plain = isinstance(spent, a.ManaSpent) and isinstance(spent.on, a.Cast) and spent.on.source is None
        on = f"if that mana is spent on {w.noun(spent.on.what)}" if is_plain else ""  # type: ignore[attr-defined]
        opening = on or words("the next time" if effect.once else "if", w.statement(spent))
        return Clause(
            None, f"{words(opening, w.phrase(effect.duration))}, {sentences(w, effect.effects, under=effect)}"
        )
    match effect.effects:
        # "You may have it enter as a copy" and "you may exert it as it attacks" put the choice first.
        case (a.May(effects=(a.Enter() as enter,)),) if effect.event == a.Enter(actor=enter.actor):
            return lasting(w, effect, w.clause(effect.effects[0]))
        case (a.If(a.GameState(), (a.SetGameState(),), ()),):
            return lasting(w, effect, extended(w.clause(effect.effects[0]), "as", w.statement(effect.event)))
        case (a.May(),) if isinstance(effect.event, a.Attack):
            return lasting(w, effect, extended(w.clause(effect.effects[0]), "as", w.statement(effect.event)))
    return lasting(
        w, effect, Clause(None, f"as {w.statement(effect.event)}, {sentences(w, effect.effects, under=effect)}")
    )
