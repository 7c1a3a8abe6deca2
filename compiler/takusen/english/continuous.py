"""Continuous effects, with their durations before or after them."""

from takusen import abilities as a
from takusen.english.actions import damage_noun
from takusen.english.amounts import bound, measured, quantifier
from takusen.english.changes import is_fixed, is_state, multiplying
from takusen.english.discourse import performed
from takusen.english.durations import lasting, leads
from takusen.english.events import extended
from takusen.english.flow import flat, in_place, sentences
from takusen.english.manners import adverbs, purpose
from takusen.english.mentions import is_player, own_name
from takusen.english.selections import description
from takusen.english.times import restrictions, when
from takusen.english.words import listed, times, words
from takusen.english.writer import (
    BARE,
    CLASS,
    CLAUSES,
    EACH,
    ITSELF,
    NAMED,
    PREDICATES,
    SUBJECT,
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
    "top_card_revealed": ("", "play with the top card of {} library revealed"),
    "saddles_and_crews_as_stronger": ("", "saddle Mounts and crews Vehicles as though {} power were # greater"),
    "crews_as_stronger": ("", "crew Vehicles as though {} power were # greater"),
    "hand_revealed": ("", "play with {} hand revealed"),
    "assigns_by_toughness": ("", "assign combat damage equal to {} toughness rather than {} power"),
}
_THIS_SPELL = CLASS._replace(determiner="this spell")


def _class_of(what: a.Ref) -> Form:
    """Oracle says "creatures you control get", but "all creatures get" and "each creature with a counter on it has"."""
    if not isinstance(what, a.Selection):
        return CLASS
    if any(isinstance(quality, a.HasCounters | a.HasValue | a.InZone) for quality in what.qualities):
        return SUBJECT
    if all(isinstance(quality, a.Type | a.Subtype | a.Category) for quality in what.qualities):
        return Form("subject")
    return CLASS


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
            boost = isinstance(effect.changes[0], a.Boost | a.Become)
            each = w.agreeing(what, "", "each") if isinstance(what, a.Targeted) and boost else ""
            predicates[:-1] = [words(predicate, w.resume()) for predicate in predicates[:-1]]
            clause = Clause(what, words(each, listed(predicates)), _class_of(what))
    return lasting(w, effect, clause)


def _ruled(w: Writer, action: a.Event, modal: str) -> Clause:
    inner = w.under(modal)._replace(event=True)
    if (
        isinstance(action, a.Block)
        and action.what is not None
        and isinstance(action.actor, a.Selection)
        and modal != "can"
    ):
        if action.actor.count == a.AtLeast(2):
            by = w.after("by", action.actor, Form(determiner="more than one"))
        else:
            by = w.after("by", action.actor, BARE)
        return extended(inner.clause(action.replace(actor=None)), by)
    return inner.clause(action)


@CLAUSES.of(a.Cant)
def _cant(w: Writer, effect: a.Cant) -> Clause:
    clause = _ruled(w, effect.action, "can't")._replace(command=False)
    exception = w.after("except by", effect.except_by, BARE)
    if isinstance(effect.duration, a.During):
        return extended(lasting(w, effect, clause), exception)
    return lasting(w, effect, extended(clause, exception))


@CLAUSES.of(a.Doesnt)
def _doesnt(w: Writer, effect: a.Doesnt) -> Clause:
    return lasting(w, effect, w._replace(negated=True, event=True).clause(effect.action))


def _is_additional(action: a.Event) -> bool:
    return any(node in (a.Way("additional"), a.State("additional")) for node in action.walk())


@CLAUSES.of(a.Can)
def _can(w: Writer, effect: a.Can) -> Clause:
    action = effect.action
    by_player = isinstance(action, a.Action) and is_player(w.said, action.actor)
    if isinstance(action, a.Action) and effect.duration == a.During(THIS_TURN) and action.manner:
        # "This turn" goes before the manner: "can attack this turn as though…".
        manner = tuple(m for m in action.manner if m != a.Way("additional"))
        action = action.replace(manner=(*(m for m in action.manner if m not in manner), a.Lasting(effect.duration)))
        action, effect = action.replace(manner=action.manner + manner), effect.replace(duration=None)
    clause = _ruled(w, action, "may" if by_player else "can")._replace(command=False)
    if effect.duration == a.During(a.Period("turn", YOU)) and effect.times is None and _is_additional(action):
        return extended(clause, "on each of your turns")
    if effect.only:
        modal, verb, *rest = clause.predicate.split(" ", 2)
        clause = clause._replace(predicate=words(modal, verb, "only", *rest))
    if effect.times is not None:
        period = effect.duration.period if isinstance(effect.duration, a.During) else None
        if period == a.Period("turn", YOU):
            return clause._replace(front=f"{times(effect.times)} during each of your turns,")
        if period is not None:
            return clause._replace(front=f"{times(effect.times)} {when(w, period)},")
        clause = extended(clause, times(effect.times))
    return lasting(w, effect, clause)


def _lure(w: Writer, effect: a.Must) -> Clause | None:
    """The requirement on every creature that could block (CR 509.1c): "all creatures able to block it do so"."""
    action = effect.action
    if not (isinstance(action, a.Block) and isinstance(action.actor, a.Selection) and not action.manner):
        return None
    able = a.Such(a.Able(action.replace(actor=ITSELF)))
    if action.what is None or action.actor.count not in (None, a.All()):
        return None
    blockers = action.actor.replace(qualities=tuple(quality for quality in action.actor.qualities if quality != able))
    during = w.phrase(effect.duration) if isinstance(effect.duration, a.During) else ""
    subject = w.noun(blockers, Form(determiner="all", plural=True))
    clause = Clause(None, words(subject, "able to block", w.noun(action.what), during, "do so"))
    return clause if during else lasting(w, effect, clause)


@CLAUSES.of(a.Must)
def _must(w: Writer, effect: a.Must) -> Clause:
    if lure := _lure(w, effect):
        return lure
    action = effect.action
    passive = isinstance(action, a.Action) and action.actor is None
    clause = (w.under("must") if passive else w)._replace(event=True).clause(action)
    if isinstance(effect.duration, a.During):
        return extended(clause, w.phrase(effect.duration), "if able")
    return lasting(w, effect, extended(clause, "if able"))


@CLAUSES.of(a.Replace)
def _replace(w: Writer, effect: a.Replace) -> Clause:
    match effect.event, effect.effects:
        # How a permanent enters is said without "would" and "instead" (CR 614.1c).
        case a.Enter(manner=(), source=None) as plain, (a.Enter() as changed,) if plain.actor == changed.actor:
            return lasting(w, effect, w.clause(changed))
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
    body = sentences(w.afresh, effect.effects) if prevents else in_place(w.afresh, effect.effects)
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
        sides: tuple[str, ...] = (to, duration, by) if to or isinstance(event.actor, a.Selection) else (by, duration)
        if isinstance(event.to, a.Selection | a.Together) and not by:
            sides = (duration, to)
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
    inside = effect.duration is not None and effect.damage is not None and not leads(w, effect)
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
    return lasting(w, effect, Clause(None, f"cast this spell {restrictions(w, effect.limits)}"))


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
    what, amount = effect.what, w.phrase(effect.amount)
    if effect.name == "begins_on_battlefield":
        begin = f"you may begin the game with {w.noun(what)} on the battlefield"
        return lasting(w, effect, Clause(None, f"if {w.whole(w.states(what, 'be'))} in your opening hand, {begin}"))
    if effect.name == "any_number_in_deck":
        name = own_name(w.said, by_name=True) if what == THIS else w.noun(what)
        return lasting(
            w, effect, Clause(None, words("a deck can have", amount or "any number of", "cards named", name))
        )
    if effect.name not in _RULES:
        return lasting(w, effect, Clause(what, words(placeholder(effect, effect.name), amount)))
    modal, predicate = _RULES[effect.name]
    verb, _, rest = predicate.partition(" ")
    whose = "your" if what == YOU else "their" if is_player(w.said, what) else w.agreeing(what, "its", "their")
    clause = (w.under(modal) if modal else w).states(
        what, verb, rest.replace("{}", whose).replace("#", amount), "" if "#" in rest else amount
    )
    return lasting(w, effect, clause._replace(command=True))


@CLAUSES.of(a.Redirect)
def _redirect(w: Writer, effect: a.Redirect) -> Clause:
    inside = effect.duration is not None and not leads(w, effect)
    duration = w.phrase(effect.duration) if inside else ""
    if effect.once:
        inner = w.under("would")._replace(event=True)
        damage = "that damage" if effect.amount is None else f"{quantifier(w, effect.amount, True)} of that damage"
        subject = words("the next time", inner.whole(inner.clause(effect.damage)), duration + ",", damage)
    else:
        noun, which = _damage(w, effect.damage, duration)
        subject = words(
            f"all {noun}" if effect.amount is None else f"the next {measured(w, effect.amount, noun)}", which
        )
    clause = Clause(None, f"{subject} is dealt to {w.noun(effect.to, NAMED)} instead")
    return clause if inside else lasting(w, effect, clause)
