"""What can, must or cannot be done, and other changes to the rules of the game."""

from takusen import abilities as a
from takusen.english.amounts import quantifier
from takusen.english.durations import lasting
from takusen.english.events import extended
from takusen.english.flow import chained
from takusen.english.manners import adverbs, purpose
from takusen.english.mentions import is_player, own_name
from takusen.english.times import when
from takusen.english.words import times, words
from takusen.english.writer import (
    BARE,
    CLASS,
    CLAUSES,
    ITSELF,
    NAMED,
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
    "crews_by_toughness": ("", "crew Vehicles using {} toughness rather than power"),
    "saddles_and_crews_by_toughness": ("", "saddle Mounts and crews Vehicles using {} toughness rather than power"),
    "crews_as_stronger": ("", "crew Vehicles as though {} power were # greater"),
    "hand_revealed": ("", "play with {} hand revealed"),
    "votes_again": ("", "get an additional vote"),
    "may_vote_again": ("may", "vote an additional time"),
    "assigns_by_toughness": ("", "assign combat damage equal to {} toughness rather than {} power"),
}


_SENTENCES = {
    "life_floor": "damage that would reduce {0} life total to less than {1} reduces it to {1} instead",
    "life_cant_change": "{0} life total can't change",
    "spared_by_this_protection": "this effect doesn't remove {0}",
    "untaps_with_other_players": "untap {0} during each other player's untap step",
}


def _ruled(w: Writer, action: a.Event, modal: str) -> Clause:
    inner = w.under(modal)._replace(event=True)
    if (
        isinstance(action, a.Block)
        and action.what == THIS
        and action.actor
        and not action.manner
        and THIS in action.actor.walk()
    ):
        # "Creatures with power less than this creature's power can't block it."
        return inner.states(action.actor, "block", w.noun(THIS, Form(pronoun=True)), form=CLASS)
    if (
        isinstance(action, a.Block)
        and action.what is not None
        and isinstance(action.actor, a.Selection)
        and modal != "can"
        and not (
            isinstance(action.what, a.Selection)
            and action.actor.count in (None, a.All())
            and not any(action.what.find_all(a.ControlledBy))
        )
    ):
        if action.actor.count == a.AtLeast(2):
            by = w.after("by", action.actor, Form(determiner="more than one"))
        else:
            by = w.after("by", action.actor, BARE)
        return extended(inner.clause(action.replace(actor=None)), by)
    return inner.clause(action)


@CLAUSES.of(a.Cant)
def _cant(w: Writer, effect: a.Cant) -> Clause:
    match effect.action:
        case a.Trigger(actor=a.Selection((a.Category("ability"),)), manner=(a.CausedBy(a.Action() as cause),)):
            things = cause.map(lambda part: part.replace(count=None) if isinstance(part, a.Selection) else part)
            doing = w._replace(tense="gerund", event=True).clause(things)._replace(form=CLASS)
            return lasting(w, effect, Clause(None, f"{w.whole(doing)} don't cause abilities to trigger"))
        case a.AnyEvent((a.Pay(a.Life(), manner=(a.InOrderTo(aim),)) as pay, a.Sacrifice() as other)) if (
            other.manner == pay.manner
        ):
            # The purpose that both share is said once.
            barred = words("pay life or", w.under("").clause(other.replace(manner=())).predicate, purpose(w, aim))
            return lasting(w, effect, Clause(pay.actor, f"can't {barred}", CLASS))
    if isinstance(getattr(getattr(effect.action, "actor", None), "count", None), a.MoreThan):
        allowed = w.under("can")._replace(event=True)
        return lasting(w, effect, Clause(None, f"no {allowed.whole(allowed.clause(effect.action))}"))
    match effect.action:
        case a.Activate(a.Selection((a.Not(a.Category("mana_ability")), *rest), None) as what, actor=None) as action:
            clause = w.clause(effect.replace(action=action.replace(what=what.replace(qualities=tuple(rest)))))
            return extended(clause, "unless they're mana abilities")
    clause = _ruled(w, effect.action, "can't")._replace(command=False)
    if any(effect.action.find_all(a.MoreThan)) and is_player(w.said, clause.subject):
        # The limit is each player's own.
        clause = clause._replace(form=SUBJECT)
    exception = w.after("except by", effect.except_by, BARE)
    if isinstance(effect.duration, a.During):
        return extended(lasting(w, effect, clause), exception)
    return lasting(w, effect, extended(clause, exception))


@CLAUSES.of(a.CombatCost)
def _combat_cost(w: Writer, effect: a.CombatCost) -> Clause:
    """Oracle states the total for all the creatures of a kind."""
    action, payment = effect.action, chained(w.afresh, effect.costs)
    clause = w.under("can't")._replace(event=True).clause(action)._replace(command=False)
    creatures = getattr(action, "actor", None)
    if not isinstance(creatures, a.Selection) or payment.subject != a.ControllerOf(a.Bound(creatures.label or 0)):
        return lasting(w, effect, extended(clause, "unless", w.whole(payment)))
    if getattr(action, "what", None) is None:
        each = f"each {action.kind}ing creature they control"
    elif isinstance(action, a.Attack) and action.what == YOU:
        each = "each creature they control that's attacking you"
    else:
        each = "each of those creatures"
    clause = extended(clause, "unless their controller", payment.predicate, "for", each)
    return clause._replace(front=f"{w.phrase(effect.duration)},") if effect.duration else clause


@CLAUSES.of(a.MayEnd)
def _may_end(w: Writer, effect: a.MayEnd) -> Clause:
    return extended(chained(w.under("may"), effect.costs), "to end this effect")._replace(command=False)


@CLAUSES.of(a.Doesnt)
def _doesnt(w: Writer, effect: a.Doesnt) -> Clause:
    clause = w._replace(negated=True, event=True).clause(effect.action)
    return lasting(w._replace(itself=clause.subject), effect, clause)


def _is_additional(action: a.Event) -> bool:
    return any(node in (a.Way("additional"), a.State("additional")) for node in action.walk())


@CLAUSES.of(a.Can)
def _can(w: Writer, effect: a.Can) -> Clause:
    action = effect.action
    if effect == a.Can(action) and isinstance(action, a.KeywordAction) and action.name == "assign_combat_damage":
        how = adverbs(w._replace(itself=action.actor), action.manner)
        own = w.agreeing(action.actor, "its", "their")
        assigning = words("assign", own, "combat damage", w.after("to", action.what), how)
        return Clause(YOU, words("may have", w.noun(action.actor, BARE), assigning))
    options = action.options if isinstance(action, a.AnyEvent) else (action,)
    by_player = all(isinstance(option, a.Action) and is_player(w.said, option.actor) for option in options)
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


@CLAUSES.of(a.ControlPlayer)
def _control_player(w: Writer, effect: a.ControlPlayer) -> Clause:
    return extended(w.states(YOU, "control", w.noun(effect.player)), w.phrase(effect.duration))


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
        cards = f"cards named {own_name(w.said, by_name=True)}" if what == THIS else w.noun(what)
        return lasting(w, effect, Clause(None, words("a deck can have", amount or "any number of", cards)))
    if effect.name == "ignores_legend_rule":
        reach = "" if what == a.Selection((a.Category("permanent"),)) else w.after("to", what, BARE)
        return lasting(w, effect, Clause(None, words("""the "legend rule" doesn't apply""", reach)))
    if effect.name in _SENTENCES:
        what = (
            what.replace(count=a.All()) if effect.name.startswith("untaps") and isinstance(what, a.Selection) else what
        )
        named = w.whose(what) if effect.name.startswith("life") else w.noun(what, NAMED)
        return lasting(w, effect, Clause(None, _SENTENCES[effect.name].format(named, amount)))
    if effect.name not in _RULES:
        return lasting(w, effect, Clause(what, words(placeholder(effect, effect.name), amount)))
    modal, predicate = _RULES[effect.name]
    verb, _, rest = predicate.partition(" ")
    whose = "your" if what == YOU else "their" if is_player(w.said, what) else w.agreeing(what, "its", "their")
    clause = (w.under(modal) if modal else w).states(
        what, verb, rest.replace("{}", whose).replace("#", amount), "" if "#" in rest else amount
    )
    if effect.name in ("votes_again", "may_vote_again"):
        return lasting(w, effect, clause._replace(front="while voting,"))
    return lasting(w, effect, clause._replace(command=True))
