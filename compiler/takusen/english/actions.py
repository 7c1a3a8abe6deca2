"""The actions that need no module of their own."""

from functools import partial

from takusen import abilities as a
from takusen.english.amounts import bound, counted, so_many
from takusen.english.changes import multiplying
from takusen.english.events import extended
from takusen.english.flow import sentences
from takusen.english.keywords import granted
from takusen.english.manners import adverbs, purpose
from takusen.english.mentions import take_up
from takusen.english.qualities import CHARACTERISTICS, STATES
from takusen.english.resources import life_amount
from takusen.english.selections import description
from takusen.english.times import PARTS_OF_TURN
from takusen.english.voice import acts, in_addition, without
from takusen.english.words import indefinite, listed, words
from takusen.english.writer import (
    BARE,
    CLAUSES,
    SUBJECT,
    YOU,
    Clause,
    Form,
    Writer,
    plain_terms,
    term,
)

_DESIGNATIONS = {
    "monarch": ("become", "the monarch"),
    "initiative": ("take", "the initiative"),
    "citys_blessing": ("get", "the city's blessing"),
    "face_up": ("be turned", "face up"),
    "face_down": ("be turned", "face down"),
}
_CONTESTS = {"game": "the game", "flip": "a coin flip", "clash": "a clash"}


@CLAUSES.of(a.Destroy, a.Sacrifice, a.Tap, a.Untap, a.Activate)
def _transitive(w: Writer, action: a.Destroy | a.Sacrifice | a.Tap | a.Untap | a.Activate) -> Clause:
    what = action.what
    if isinstance(action, a.Untap) and (action.actor is None or (w.negated and w.tense == "present")):
        return acts(w, action.replace(actor=what), "untap")
    if isinstance(action, a.Sacrifice) and not w.event and action.actor != YOU and _is_picked(what):
        return acts(w, action, "sacrifice", what, "of their choice")
    return acts(w, action, action.kind, what, form=Form(pronoun=isinstance(action, a.Sacrifice | a.Tap)))


def _is_picked(what: a.Ref) -> bool:
    if not isinstance(what, a.Selection) or what.count == a.All():
        return False
    return not any(isinstance(quality, a.Extremal | a.OfChoice) for quality in what.qualities)


@CLAUSES.of(a.Die, a.Trigger)
def _intransitive(w: Writer, action: a.Die | a.Trigger) -> Clause:
    return acts(w, action, action.kind)


@CLAUSES.of(a.Copy)
def _copy(w: Writer, action: a.Copy) -> Clause:
    def note() -> str:
        if action.label is not None:
            w.said.plural[a.Bound(action.label)] = any(isinstance(manner, a.Times) for manner in action.manner)
        return ""

    return acts(w, action, "copy", action.what, w.later(note))


@CLAUSES.of(a.Retarget)
def _retarget(w: Writer, action: a.Retarget) -> Clause:
    if action.change:
        return acts(
            w,
            action,
            "change",
            "a target" if action.one else "the target",
            w.after("of", action.what),
            w.after("to", action.to),
        )
    return acts(w, action, "choose", "new targets", w.after("for", action.what), w.after("to", action.to))


@CLAUSES.of(a.Targets)
def _targets(w: Writer, action: a.Targets) -> Clause:
    only = "only" if action.only else ""
    if action.actor == a.Itself() or w.modal or w.tense == "progressive":
        inner = w._replace(tense="present") if w.tense == "progressive" else w
        if w.modal == "can't":
            return acts(
                w,
                action.replace(actor=action.what),
                "be",
                words("the", only, w.agreeing(action.what, "target", "targets")),
                w.later(lambda: _either_source(w.said.read(w.after("of", action.actor, BARE)))),
            )
        return acts(inner, action, "target", words(only, w.noun(action.what)))
    return acts(
        w, action.replace(actor=action.what), "become", f"the {words(only, 'target')}", w.after("of", action.actor)
    )


def _either_source(sources: str) -> str:
    """After "can't", Oracle joins what could target with "or"."""
    return sources.replace("spells and abilities", "spells or abilities").replace("abilities of", "abilities from")


@CLAUSES.of(a.Create)
def _create(w: Writer, action: a.Create) -> Clause:
    tapped, attacking = a.Way("tapped"), a.Way("attacking")
    if tapped in action.manner and isinstance(action.what, a.Token):
        if attacking in action.manner:
            state = w.agreeing(action.what, "that's", "that are")
            return acts(w, without(action, tapped, attacking), "create", action.what, state, "tapped and attacking")
        return acts(w, without(action, tapped), "create", action.what, form=Form(determiner="tapped"))
    return acts(w, action, "create", action.what)


@CLAUSES.of(a.GetEmblem)
def _emblem(w: Writer, action: a.GetEmblem) -> Clause:
    return acts(w, action, "get", f"an emblem with {listed(granted(w, each, 'emblem') for each in action.abilities)}")


@CLAUSES.of(a.Attach)
def _attach(w: Writer, action: a.Attach) -> Clause:
    if w.event and action.actor is None and w.tense == "present":
        return acts(w, action.replace(actor=action.what), "become", "attached", w.after("to", action.to))
    return acts(w, action, "attach", action.what, w.after("to", action.to))


@CLAUSES.of(a.Unattach)
def _unattach(w: Writer, action: a.Unattach) -> Clause:
    if w.event and action.actor is None:
        return acts(w, action.replace(actor=action.what), "become", "unattached", w.after("from", action.source))
    return acts(w, action, "unattach", action.what, w.after("from", action.source))


@CLAUSES.of(a.GainLife, a.LoseLife)
def _life(w: Writer, action: a.GainLife | a.LoseLife) -> Clause:
    return acts(w, action, action.kind.removesuffix("_life"), life_amount(w, action.amount))


@CLAUSES.of(a.SetLife)
def _set_life(w: Writer, action: a.SetLife) -> Clause:
    whose = w.whose(action.actor) if action.actor else "a"
    return Clause(
        None, words(whose, "life total", w.verb(None, "become"), bound(w, action.amount), adverbs(w, action.manner))
    )


@CLAUSES.of(a.Pay)
def _pay(w: Writer, action: a.Pay) -> Clause:
    what = w.phrase(action.what)
    for_something = any(isinstance(manner, a.InOrderTo) for manner in action.manner)
    if isinstance(action.what, a.AnyMana) and (for_something or w.event) and action.what.amount == 1:
        what = what.removeprefix("one ")
    if w.tense in ("past", "perfect") and (for_something or isinstance(action.what, a.CostOf)):
        spent = action.replace(actor=None) if action.actor == YOU else action
        return acts(w._replace(tense="past"), spent, "spend" if for_something else "pay", what)
    return acts(w, action, "spend" if isinstance(action.what, a.AnyMana) and w.event else "pay", what)


@CLAUSES.of(a.AddMana)
def _add_mana(w: Writer, action: a.AddMana) -> Clause:
    extra = a.Way("additional")
    clause = acts(
        w,
        without(action, extra),
        "add",
        words("an additional" if extra in action.manner else "", w.phrase(action.what)),
    )
    if action.spend_only is not None:
        clause = extended(clause, f"{w.next_sentence()}spend this mana only {purpose(w, _uses(action))}")
    if action.not_for is not None:
        clause = extended(clause, f"{w.next_sentence()}this mana can't be spent {purpose(w, action.not_for)}")
    if action.kept is not None:
        keeper = "you" if action.actor == YOU else "they"
        kept = f"{w.phrase(action.kept)}, {keeper} don't lose this mana as steps and phases end"
        clause = extended(clause, w.next_sentence() + kept)
    return clause


def _uses(action: a.AddMana) -> a.Event:
    """One mana pays for "a creature spell", and more for "creature spells"."""
    mana = action.what
    is_one = (isinstance(mana, a.Mana) and len(mana.symbols) == mana.times == 1) or getattr(mana, "amount", 0) == 1

    def widened(use: a.Event) -> a.Event:
        if isinstance(use, a.Cast | a.Activate) and isinstance(use.what, a.Selection) and use.what.count == 1:
            return use.replace(what=use.what.replace(count=None))
        return use.map(widened) if isinstance(use, a.AnyEvent) else use

    assert action.spend_only
    return action.spend_only if is_one else widened(action.spend_only)


@CLAUSES.of(a.Multiply)
def _multiply(w: Writer, action: a.Multiply) -> Clause:
    amount = w.phrase(action.amount)
    if isinstance(action.amount, a.CountersOn) and action.amount.name is None:
        amount = amount.replace("counters", "each kind of counter", 1)
    return acts(w, action, multiplying(action.factor), amount)


@CLAUSES.of(a.ChooseValue)
def _choose_value(w: Writer, action: a.ChooseValue) -> Clause:
    match action:
        case a.ChooseValue("parity", ()):
            return acts(w, action, "choose", "odd or even")
        case a.ChooseValue("name", (a.Not(a.AllOf(sort)),)):
            return acts(
                w, action, "choose", "a card name other than", indefinite(description(w, sort, BARE, False)), "name"
            )
        case a.ChooseValue("color", (a.AnyOf(),)):
            return acts(w, action, "choose", description(w, action.among, Form(determiner="or"), False))
    name = "card name" if action.characteristic == "name" else term(CHARACTERISTICS, action.characteristic)
    among = tuple(quality for quality in action.among if quality != a.Category("card"))
    if len(among) == 1 and isinstance(among[0], a.AnyOf) and action.characteristic.endswith("_type"):
        return acts(w, action, "choose", description(w, among, Form(determiner="or"), False))
    return acts(w, action, "choose", indefinite(words(description(w, among, BARE, False), name)))


@CLAUSES.of(a.Exchange)
def _exchange(w: Writer, action: a.Exchange) -> Clause:
    if action.characteristic == "life_total" and not isinstance(action.between, a.Together):
        return acts(w, action.replace(actor=action.between), "exchange", "life totals")
    what = term({"control": "control of", "life_total": "life totals with"}, action.characteristic)
    return acts(w, action, "exchange", w.after(what, action.between))


@CLAUSES.of(a.LoseControl)
def _lose_control(w: Writer, action: a.LoseControl) -> Clause:
    return acts(w, action, "lose", w.after("control of", action.what))


@CLAUSES.of(a.Fight)
def _fight(w: Writer, action: a.Fight) -> Clause:
    if action.other is None:
        return acts(w, without(action, a.Way("mutually")), "fight", "" if w.event else "each other")
    return acts(w, action, "fight", action.other)


@CLAUSES.of(a.Attack)
def _attack(w: Writer, action: a.Attack) -> Clause:
    match action:
        case a.Attack(a.Selection((a.Category("opponent"),), 1) as one, actor=a.Selection((a.Type() | a.Category(),))):
            return acts(w, action, "attack", w.noun(one, Form(determiner="one of your", plural=True)) + _one(w, one))
    return acts(w, action, "attack", action.what, w.after("with", action.using))


def _one(w: Writer, selection: a.Selection) -> str:
    return w.later(partial(take_up, w, selection))


@CLAUSES.of(a.Block)
def _block(w: Writer, action: a.Block) -> Clause:
    action, what = in_addition(action, action.what)
    return acts(w, action, "block", what)


@CLAUSES.of(a.BeBlocked)
def _be_blocked(w: Writer, action: a.BeBlocked) -> Clause:
    return acts(w, action, "become", "blocked", w.after("by", action.by))


@CLAUSES.of(a.BecomeState)
def _become_state(w: Writer, action: a.BecomeState) -> Clause:
    if action.name == "unblocked":
        return acts(w, action, "attack", None, "and", w._replace(negated=True).verb(action.actor, "be blocked"))
    verb, state = _DESIGNATIONS.get(action.name) or ("become", term(STATES, action.name))
    return acts(w, action, verb, state)._replace(command=False)


@CLAUSES.of(a.SetState)
def _set_state(w: Writer, action: a.SetState) -> Clause:
    return acts(w, action, "turn", action.what, term(plain_terms("face_up face_down"), action.name))


@CLAUSES.of(a.SetGameState)
def _set_game_state(w: Writer, action: a.SetGameState) -> Clause:
    state = words(term(plain_terms("day night"), action.name), adverbs(w, action.manner))
    if action.actor not in (None, YOU):
        return w.states(action.actor, "make", "it", state)
    return Clause(None, words("it", w.verb(None, "become"), state))


@CLAUSES.of(a.BecomeLevel)
def _become_level(w: Writer, action: a.BecomeLevel) -> Clause:
    return acts(w, action, "become", f"level {action.number}")


@CLAUSES.of(a.Counter)
def _counter(w: Writer, action: a.Counter) -> Clause:
    clause = acts(w, action, "counter", action.what)
    if not action.instead:
        return clause
    condition = (
        f"if {w.whole(w.afresh.states(action.what, 'be countered', form=SUBJECT._replace(named=True)))} this way,"
    )
    is_put = isinstance(action.instead[0], a.Move)
    usual = "into that player's graveyard" if is_put else "putting it into its owner's graveyard"
    instead = sentences(w.afresh, action.instead, f"instead of {usual}")
    # An "unless" ends the first sentence.
    return extended(clause, w.postpone(w.next_sentence() + words(condition, instead)))


@CLAUSES.of(a.FlipCoin)
def _flip_coin(w: Writer, action: a.FlipCoin) -> Clause:
    return acts(w, action, "flip", counted(w, action.count, lambda plural: "coins" if plural else "coin").text)


@CLAUSES.of(a.RollDice)
def _roll_dice(w: Writer, action: a.RollDice) -> Clause:
    def die(plural: bool) -> str:
        if action.sides == 6:
            return f"six-sided {'dice' if plural else 'die'}"
        return f"d{action.sides}" if action.sides else "dice" if plural else "die"

    if action.result is not None:
        shown = f"{action.result.low} or {action.result.high}" if isinstance(action.result, a.Between) else ""
        return acts(w, action, "roll", indefinite(shown or bound(w, action.result)))
    more = "and ignore the lowest roll" * action.ignores_lowest
    match action.modifier:
        case a.Product(-1, taken):
            more = words(more, "and subtract", w.phrase(taken))
        case int() | a.Quantity() as added:
            more = words(more, "and add", w.phrase(added))
    return acts(w, action, "roll", counted(w, action.count, die).text, more)


@CLAUSES.of(a.Win, a.Lose)
def _contest(w: Writer, action: a.Win | a.Lose) -> Clause:
    if action.what != "game" and w.tense == "past":
        # The flip or clash has just been made, and Oracle asks about it in the present.
        return acts(w._replace(tense="present"), action, action.kind, "the flip" if action.what == "flip" else "")
    return acts(w, action, action.kind, term(_CONTESTS, action.what))


@CLAUSES.of(a.ExtraPeriod)
def _extra_period(w: Writer, action: a.ExtraPeriod) -> Clause:
    if action.parts == ("turn",):
        return acts(w, action, "take", so_many(w, action.count, "extra turn").text, "after this one")
    names = PARTS_OF_TURN | {"combat": "combat phase"}
    phases = [so_many(w, action.count, f"additional {term(names, part)}") for part in action.parts]
    text = " followed by ".join(phase.text for phase in phases)
    if action.actor not in (None, YOU) or action.manner:
        return acts(w, action, "get", text, "after this phase")
    this = "main phase" if len(action.parts) > 1 and not isinstance(w.said.ability, a.Triggered) else "phase"
    return Clause(None, f"after this {this}, there {'are' if phases[0].plural else 'is'} {text}")


@CLAUSES.of(a.Skip)
def _skip(w: Writer, action: a.Skip) -> Clause:
    return acts(w, action, "skip", w.phrase(action.period))._replace(command=action.period.which != "next")
