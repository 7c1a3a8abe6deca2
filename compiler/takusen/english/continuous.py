"""Continuous effects, with their durations before or after them."""

from takusen import abilities as a
from takusen.english.actions import damage_noun
from takusen.english.amounts import bound, measured, quantifier
from takusen.english.changes import is_fixed, is_state
from takusen.english.events import extended
from takusen.english.flow import sentences
from takusen.english.manners import adverbs, purpose
from takusen.english.words import listed, words
from takusen.english.writer import (
    BARE,
    CLASS,
    CLAUSES,
    PREDICATES,
    THIS,
    THIS_TURN,
    YOU,
    Clause,
    Form,
    Writer,
    placeholder,
)

_RULES = {
    "can_be_commander": ("can", "be your commander"),
    "plays_revealed": ("", "play with the top card of your library revealed"),
}
_THIS_SPELL = CLASS._replace(determiner="this spell")


def _leads(w: Writer, effect: a.Continuous) -> bool:
    """Whether Oracle puts the duration first."""
    match effect.duration:
        case None:
            return False
        case a.While(condition=condition) if isinstance(w.said.ability, a.Static):
            if isinstance(condition, a.Is | a.During | a.Negation) and not isinstance(effect, a.Cant):
                return True
            return not (isinstance(effect, a.Cant | a.Can) or getattr(effect, "what", None) == THIS)
        case a.During(period=period):
            return period == a.Period("turn", YOU)
    if isinstance(effect, a.Modify):
        return any(_is_long(change) for change in effect.changes)
    return isinstance(effect, a.Can | a.Replace | a.Cant | a.Prevent) and not isinstance(effect.duration, a.While)


def _is_long(change: a.Change) -> bool:
    if isinstance(change, a.Gain):
        return not all(isinstance(ability, a.Keyword) for ability in change.abilities)
    return isinstance(change, a.SetSize)


def lasting(w: Writer, effect: a.Continuous, clause: Clause) -> Clause:
    duration = effect.duration
    if _leads(w, effect):
        return extended(clause, w.resume())._replace(front=f"{w.phrase(duration)},")
    if (
        isinstance(effect, a.Cant | a.Doesnt)
        and isinstance(duration, a.While)
        and isinstance(duration.condition, a.Negation)
    ):
        return extended(clause, "unless", w.statement(duration.condition.condition))
    if isinstance(duration, a.While) and isinstance(w.said.ability, a.Static):
        return extended(clause, w.resume(), w.phrase(duration))
    return extended(clause, w.phrase(duration), w.resume())


def _class_of(what: a.Ref) -> Form:
    """ "Creatures you control get", but "all creatures get"."""
    if isinstance(what, a.Selection) and all(isinstance(q, a.Type | a.Subtype | a.Category) for q in what.qualities):
        return Form("subject")
    return CLASS


def _defined_size(w: Writer, what: a.Ref, change: a.SetSize) -> Clause:
    verb, base = "be" if is_state(w) else "become", "base" if change.base else ""
    if change.power == change.toughness and change.power is not None:
        text = words(w.whose(what), base, "power and toughness", w.verb(YOU, verb), "each", bound(w, change.power))
        return Clause(None, text)
    sides = (("power", change.power), ("toughness", change.toughness))
    return Clause(
        None,
        listed(
            words(w.whose(what), base, name, w.verb(None, verb), bound(w, value))
            for name, value in sides
            if value is not None
        ),
    )


@CLAUSES.of(a.Modify)
def _modify(w: Writer, effect: a.Modify) -> Clause:
    what = effect.what
    match effect.changes:
        case (a.Control(player=player),):
            clause = w.states(player, "control" if is_state(w) else "gain control of", w.noun(what))._replace(
                command=not is_state(w)
            )
        case (a.SwitchSize(),):
            clause = w.states(YOU, "switch", w.whose(what), "power and toughness")._replace(command=True)
        case (a.SetSize() as size,) if not size.base or not is_fixed(size):
            clause = _defined_size(w, what, size)
        case _:
            predicates = [PREDICATES(w, change, what) for change in effect.changes]
            each = w.agreeing(what, "", "each") if isinstance(what, a.Targeted | a.Together) else ""
            rest = [f"{w.resume()} {predicate}" for predicate in predicates[1:]] if is_state(w) else predicates[1:]
            clause = Clause(what, words(each, listed([predicates[0], *rest])), _class_of(what))
    return lasting(w, effect, clause)


def _ruled(w: Writer, action: a.Event, modal: str) -> Clause:
    inner = w.under(modal)._replace(event=True)
    if (
        isinstance(action, a.Block)
        and action.what is not None
        and isinstance(action.actor, a.Selection)
        and modal != "can"
    ):
        return extended(inner.clause(action.replace(actor=None)), w.after("by", action.actor, BARE))
    return inner.clause(action)


@CLAUSES.of(a.Cant)
def _cant(w: Writer, effect: a.Cant) -> Clause:
    return lasting(w, effect, extended(_ruled(w, effect.action, "can't"), w.after("except by", effect.except_by, BARE)))


@CLAUSES.of(a.Doesnt)
def _doesnt(w: Writer, effect: a.Doesnt) -> Clause:
    return lasting(w, effect, w._replace(negated=True, event=True).clause(effect.action))


@CLAUSES.of(a.Can)
def _can(w: Writer, effect: a.Can) -> Clause:
    action = effect.action
    by_player = isinstance(action, a.Action) and action.actor is not None and not isinstance(action, a.Attack | a.Block)
    clause = _ruled(w, action, "may" if by_player else "can")._replace(command=False)
    if effect.only:
        modal, verb, *rest = clause.predicate.split(" ", 2)
        clause = clause._replace(predicate=words(modal, verb, "only", *rest))
    return lasting(w, effect, clause)


@CLAUSES.of(a.Must)
def _must(w: Writer, effect: a.Must) -> Clause:
    action = effect.action
    passive = isinstance(action, a.Action) and action.actor is None
    clause = (w.under("must") if passive else w)._replace(event=True).clause(action)
    if isinstance(effect.duration, a.During):
        return extended(clause, w.phrase(effect.duration), "if able")
    return lasting(w, effect, extended(clause, "if able"))


@CLAUSES.of(a.Replace)
def _replace(w: Writer, effect: a.Replace) -> Clause:
    inner = w.under("would")._replace(event=True)
    event = inner.whole(inner.clause(effect.event))
    during = isinstance(effect.duration, a.During) and effect.duration.period == THIS_TURN
    opening = words("the next time" if effect.once else "if", event, "this turn" if during else "")
    prevents = isinstance(effect.effects[0], a.Prevent) if effect.effects else False
    body = sentences(w.afresh._replace(event=False), effect.effects, "" if prevents else "instead")
    clause = Clause(None, f"{opening}, {body}")
    return clause if during else lasting(w, effect, clause)


@CLAUSES.of(a.As)
def _as(w: Writer, effect: a.As) -> Clause:
    match effect.effects:
        # "You may have it enter as a copy" and "you may exert it as it attacks" put the choice first.
        case (a.May(effects=(a.Enter() as enter,)),) if effect.event == a.Enter(actor=enter.actor):
            return lasting(w, effect, w.clause(effect.effects[0]))
        case (a.May(),) if isinstance(effect.event, a.Attack):
            return lasting(w, effect, extended(w.clause(effect.effects[0]), "as", w.statement(effect.event)))
    return lasting(w, effect, Clause(None, f"as {w.statement(effect.event)}, {sentences(w, effect.effects)}"))


def _damage(w: Writer, event: a.Event, duration: str = "") -> tuple[str, str]:
    """The noun, and the clause that says which: "combat damage", "that would be dealt to you this turn"."""
    if isinstance(event, a.DealDamage) and not event.manner and event.amount is None:
        to, by = w.after("to", event.to, BARE), w.after("by", event.actor, BARE)
        sides = (to, duration, by) if to or isinstance(event.actor, a.Selection) else (by, duration)
        return damage_noun(event), words("that would be dealt", *sides)
    match event:
        case a.AnyEvent(options=(a.DealDamage(actor=None) as to_it, a.DealDamage(to=None) as by_it)) if (
            by_it.replace(actor=None, to=by_it.actor) == to_it
        ):
            return damage_noun(to_it), words("that would be dealt to and dealt by", w.noun(to_it.to, BARE), duration)
    return "damage", words("that would be dealt when", w.statement(event), duration)


@CLAUSES.of(a.Prevent)
def _prevent(w: Writer, effect: a.Prevent) -> Clause:
    amount = effect.amount
    inside = effect.duration is not None and effect.damage is not None and not _leads(w, effect)
    if effect.damage is None:
        what = "that damage" if amount is None else f"{quantifier(w, amount, True)} of that damage"
    else:
        noun, which = _damage(w, effect.damage, w.phrase(effect.duration) if inside else "")
        what = words(f"all {noun}" if amount is None else f"the next {measured(w, amount, noun)}", which)
    clause = w.states(YOU, "prevent", what)._replace(command=True)
    return clause if inside else lasting(w, effect, clause)


@CLAUSES.of(a.Unpreventable)
def _unpreventable(w: Writer, effect: a.Unpreventable) -> Clause:
    noun, which = _damage(w, effect.damage)
    return lasting(
        w, effect, Clause(None, words(noun, "" if which == "that would be dealt" else which, "can't be prevented"))
    )


def _priced(w: Writer, action: a.Event, duration: str = "") -> tuple[str, str, a.Ref | None]:
    """What has the cost, and the verb for using it: "creature spells you cast", "cast"."""
    if not isinstance(action, a.Cast | a.Activate):
        return f"costs {purpose(w, action)}", "", YOU
    what = action.what
    if what == THIS or not isinstance(what, a.Selection):
        return words(w.noun(what, _THIS_SPELL if what == THIS else CLASS), duration), action.kind, what
    relative = w.whole(w.states(action.actor, action.kind, form=CLASS)) if action.actor else ""
    source = w.after("from", action.source) if isinstance(action, a.Cast) else ""
    return (
        words(w.noun(what, CLASS), relative, source, adverbs(w, action.manner), w.resume(), duration),
        action.kind,
        what,
    )


@CLAUSES.of(a.CostChange)
def _cost_change(w: Writer, effect: a.CostChange) -> Clause:
    inside = effect.duration == a.During(THIS_TURN)
    subject, verb, what = _priced(w, effect.action, "this turn" if inside else "")
    text = words(subject, w.verb(what, "cost"), w.phrase(effect.by), effect.direction, verb and f"to {verb}")
    return Clause(None, words(text, w.resume())) if inside else lasting(w, effect, Clause(None, text))


@CLAUSES.of(a.AdditionalCost)
def _additional_cost(w: Writer, effect: a.AdditionalCost) -> Clause:
    text = f"as an additional cost {purpose(w, effect.action)}, {sentences(w, effect.effects)}"
    return lasting(w, effect, Clause(None, text))


@CLAUSES.of(a.AlternativeCost)
def _alternative_cost(w: Writer, effect: a.AlternativeCost) -> Clause:
    costs = listed(w.under("").clause(cost).predicate for cost in effect.costs)
    return lasting(w, effect, Clause(YOU, f"may {costs} rather than pay {w.phrase(effect.replaces)}"))


@CLAUSES.of(a.CastOnly)
def _cast_only(w: Writer, effect: a.CastOnly) -> Clause:
    return lasting(w, effect, Clause(None, f"cast this spell {' and '.join(map(w.phrase, effect.limits))}"))


@CLAUSES.of(a.HandSize)
def _hand_size(w: Writer, effect: a.HandSize) -> Clause:
    if effect.size is None and effect.change is None:
        return lasting(w, effect, w.states(effect.player, "have", "no maximum hand size", form=CLASS))
    size, change = "" if effect.size is None else quantifier(w, effect.size), effect.change
    if isinstance(change, int) and change < 0:
        size = words(size, "reduced by", quantifier(w, -change))
    elif change is not None:
        size = words(size, "increased by", quantifier(w, change))
    return lasting(w, effect, Clause(None, f"{w.whose(effect.player)} maximum hand size is {size}"))


@CLAUSES.of(a.Rule)
def _rule(w: Writer, effect: a.Rule) -> Clause:
    if effect.name not in _RULES:
        return lasting(w, effect, Clause(effect.what, placeholder(effect, effect.name)))
    modal, predicate = _RULES[effect.name]
    return lasting(w, effect, (w.under(modal) if modal else w).states(effect.what, predicate)._replace(command=True))
