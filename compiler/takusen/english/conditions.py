"""What is true or false of the game."""

from takusen import abilities as a
from takusen.english.amounts import VALUES, bound, counted, is_short, measured, quantifier, so_many, things
from takusen.english.events import coordinated, extended
from takusen.english.keywords import granted
from takusen.english.mentions import is_player
from takusen.english.qualities import CHARACTERISTICS, chosen
from takusen.english.selections import HEADS, description, parts_of
from takusen.english.times import when
from takusen.english.words import indefinite, ordinal, words
from takusen.english.writer import (
    BARE,
    CLASS,
    CLAUSES,
    PARTS,
    SUBJECT,
    YOU,
    Clause,
    Form,
    Writer,
    plain_terms,
    term,
)

_HELD = {"citys_blessing": "the city's blessing", "initiative": "the initiative", "full_party": "a full party"}
_ROLES = {
    "monarch": "the monarch",
    "defending_player": "the defending player",
    "face_up": "face up",
    "face_down": "face down",
}
_PAST_STATES = ("kicked", "bargained", "foretold")


def complement(w: Writer, qualities: tuple[a.Quality, ...], subject: a.Ref | None) -> str:
    """Qualities after "is" or "becomes": "blue", "a 2/2 Bird creature with flying"."""
    match qualities:
        case (a.Chosen() as quality,):
            return chosen(w, quality.characteristic)
        case (a.OfChoice() as choice,):
            return PARTS(w, choice, BARE).text.removeprefix("of ")
        case (a.Every(characteristic="color"),):
            return "all colors"
        case (a.Every() as every,):
            return f"every {term(CHARACTERISTICS, every.characteristic)}"
        case (a.State(name=name),) if name in _ROLES:
            return _ROLES[name]
        case (a.AnyOf((a.Subtype(one), a.Subtype(other))),) if indefinite(other).startswith("an "):
            return f"{indefinite(one)} or {indefinite(other)}"
    form = Form(determiner="or")
    if not any(part.place in HEADS for part in parts_of(w, qualities, form, False)):
        return description(w, qualities, form, False)
    return w.agreeing(
        subject, indefinite(description(w, qualities, form, False)), description(w, qualities, form, True)
    )


def _predicate(w: Writer, subject: a.Ref, quality: a.Quality) -> Clause | None:
    """The qualities that take a verb other than "be"."""
    match quality:
        case a.Not():
            return _is(w._replace(negated=not w.negated), a.Is(subject, (quality.quality,)))
        case a.HasAbility():
            return w.states(subject, "have", granted(w, quality.ability))
        case a.HasCounters():
            what = w.phrase(quality.counters)
            if w.negated and isinstance(quality.counters, a.Counters) and quality.counters.count == 1:
                w, what = w._replace(negated=False), w.phrase(quality.counters.replace(count=0))
            is_tally = isinstance(quality.counters, a.Counters) and isinstance(quality.counters.count, a.AtLeast)
            if is_tally and subject == a.This() and "creature" not in w.said.card.types and w.tense == "present":
                return _there(w, True, words(what, w.after("on", subject)))
            on = "" if is_player(w.said, subject) else f"on {w.agreeing(subject, 'it', 'them')}"
            return w.states(subject, "have", what, on)
        case a.HasValue():
            value = words(w.whose(subject), term(VALUES, quality.name), w.verb(None, "be"), bound(w, quality.amount))
            return Clause(None, value)
        case a.Extremal() | a.Chosen(characteristic="name"):
            return w.states(subject, "have", PARTS(w.afresh, quality, BARE).text.removeprefix("with "))
        case a.Shares():
            text = PARTS(w.afresh, quality, BARE).text
            if text.startswith("with "):
                return w.states(subject, "have", text.removeprefix("with "))
            return w.states(subject, "share", text.removeprefix("that shares "))
        case a.ControlledBy() | a.OwnedBy():
            return w.states(quality.player, "own" if isinstance(quality, a.OwnedBy) else "control", w.noun(subject))
        case a.KickedWith():
            return w._replace(tense="past").states(subject, "be", PARTS(w.afresh, quality, BARE).text)
        case a.State(name=name) if name in _HELD:
            return w.states(subject, "have", _HELD[name])
        case a.State(name=name) if name in _PAST_STATES:
            spell = isinstance(w.said.ability, a.Spell) and subject == a.This()
            form = SUBJECT._replace(determiner="this spell" if spell else None, known=not spell)
            is_being_cast = subject == a.This() and any(isinstance(node, a.CostChange) for node in w.said.nodes)
            return w._replace(tense="present" if is_being_cast else "past").states(subject, "be", name, form=form)
    return None


def _is_gone(w: Writer, subject: a.Node) -> bool:
    """Whether the ability has done away with it by now, so that it is known only as it last was (CR 608.2h)."""
    ability = w.said.ability
    if w.tense != "present" or w.relative or ability is None:
        return False
    if isinstance(subject, a.Affected):
        return subject.action in ("discard", "sacrifice") and not subject.this_way
    if isinstance(ability, a.Triggered) and ability.event == a.Die(
        actor=subject if isinstance(subject, a.This) else YOU
    ):
        return True
    if isinstance(ability, a.Triggered) and isinstance(ability.event, a.Die) and isinstance(subject, a.Bound):
        return w.said.declared.get(subject) == ability.event.actor
    match getattr(ability, "effects", ())[:1]:
        case (a.Destroy(what) | a.Counter(what) | a.Move(a.Targeted() as what, a.Zone("hand", a.OwnerOf())),):
            return what == subject
    return False


@CLAUSES.of(a.Is)
def _is(w: Writer, condition: a.Is) -> Clause:
    w = w._replace(tense="past") if condition.past or _is_gone(w, condition.subject) else w
    subject, qualities = condition.subject, condition.qualities
    if len(qualities) == 1 and (clause := _predicate(w, subject, qualities[0])):
        return clause
    if qualities == (a.InZone(a.Zone("exile")),):
        return w.states(subject, "remain" if w.lasting else "be", "exiled")
    return w.states(subject, "remain" if w.lasting else "be", complement(w.afresh, qualities, subject))


def _none(w: Writer, what: a.Ref) -> tuple[Writer, str]:
    """Oracle says "control no Islands", not "don't control an Island"."""
    if w.negated and isinstance(what, a.Selection) and what.count in (1, None):
        return w._replace(negated=False), w.noun(what.replace(count=1), Form(determiner="no", plural=True))
    return w, w.noun(what.replace(count=1) if isinstance(what, a.Selection) and what.count is None else what)


def _there(w: Writer, plural: bool, what: str) -> Clause:
    return Clause(None, f"there {w.verb(YOU if plural else None, 'be')} {what}")


@CLAUSES.of(a.Exists)
def _exists(w: Writer, condition: a.Exists) -> Clause:
    what = condition.what
    match what:
        case a.Selection(qualities=(a.Category("card"), a.InZone(a.Zone("hand", a.Ref() as owner))), label=None):
            count = 0 if w.negated and what.count in (1, None) else what.count or 1
            inner = w._replace(negated=w.negated and count != 0)
            return inner.states(owner, "have", so_many(w, count, "card").text, "in hand")
        case a.Selection(qualities=(a.Category("opponent"),), count=int() | a.Quantity()):
            return w.states(YOU, "have", w.noun(what))
        case a.Selection(
            (*kind, a.InZone(a.Zone("graveyard" | "library" as zone, a.Selection() as owner))),
            int() | a.AtLeast() | a.AtMost(),
        ) if not w.negated:
            return w.states(owner, "have", w.noun(what.replace(qualities=tuple(kind))), "in their", zone)
        case a.Selection((a.Category("player" | "opponent") as player, a.HasValue("life_total", life)), 1 | None):
            someone = a.Selection((player,), 0 if w.negated else 1)
            return w._replace(negated=False).states(someone, "have", measured(w, life, "life"), w.resume())
    single = isinstance(what, a.Selection) and what.count in (1, None) and not w.negated
    if w.negated and isinstance(what, a.Selection) and what.qualities[1:] == (a.InZone(a.Zone("battlefield")),):
        w, noun = _none(w, what.replace(qualities=what.qualities[:1]))
        return Clause(None, words(noun, w.verb(YOU, "be"), "on the battlefield"))
    w, noun = _none(w, what)
    return _there(w, not single, noun)


@CLAUSES.of(a.Controls)
def _controls(w: Writer, condition: a.Controls) -> Clause:
    w, what = _none(w._replace(tense="past") if condition.past else w, condition.what)
    return w.states(condition.player, "control", what)


def _than(w: Writer, amount: a.Amount, to: a.Amount) -> tuple[str, a.Ref] | None:
    """The same measure of two players: "more life than you"."""
    if not isinstance(to, a.MoreThan | a.LessThan):
        return None
    more = isinstance(to, a.MoreThan)
    match amount, to.amount:
        case a.Value(name="life_total"), a.Value(name="life_total", of=other):
            return f"{'more' if more else 'less'} life than", other
        case a.Count(of=a.Zone(name="hand")), a.Count(of=a.Zone(name="hand", owner=a.Ref() as other)):
            return f"{'more' if more else 'fewer'} cards in hand than", other
    return None


@CLAUSES.of(a.Compare)
def _compare(w: Writer, condition: a.Compare) -> Clause:
    amount, to = condition.amount, condition.to
    if isinstance(amount, a.Value) and _is_gone(w, amount.of):
        w = w._replace(tense="past")
    if isinstance(amount, a.Resolutions) and isinstance(to, int):
        return Clause(None, f"this {w.verb(None, 'be')} the {ordinal(to)} time this ability has resolved this turn")
    match amount:
        case a.Value(name, a.Selection((kind, a.Such(a.Happened(a.Attack(using=a.Itself()) as attack) as past)), None)):
            total = a.Selection((kind, a.Total(name, to)))
            return w.clause(past.replace(event=attack.replace(using=total)))
    if isinstance(amount, a.Value) and isinstance(amount.of, a.Selection) and amount.of.count is None:
        return w.states(amount.of, "have", "total", term(VALUES, amount.name), bound(w, to), form=CLASS)
    if isinstance(amount, a.Devotion) and isinstance(to, a.LessThan):
        return Clause(None, words(w.phrase(amount), w.verb(None, "be"), "less than", quantifier(w, to.amount)))
    than = _than(w, amount, to)
    comparison = w.after(*than) if than else ""
    if than or is_short(to):
        match amount:
            case a.Value(name="life_total"):
                return w.states(amount.of, "have", comparison or measured(w, to, "life"))
            case a.Count(
                of=a.Zone("hand", a.Ref() as owner)
                | a.Selection((a.Category("card"), a.InZone(a.Zone("hand", a.Ref() as owner))))
            ):
                cards = comparison or counted(w, to, lambda plural: "cards in hand" if plural else "card in hand").text
                return w.states(owner, "have", cards)
        if things(w, amount, True):
            noun = counted(w, to, lambda plural: things(w, amount, plural))
            return _there(w, noun.plural, noun.text)
    if isinstance(amount, a.Variable | a.Outcome) and isinstance(to, a.AtLeast):
        return Clause(None, words(w.phrase(amount), w.verb(None, "be"), w.phrase(to)))
    return Clause(None, words(w.phrase(amount), w.verb(None, "be"), bound(w, to)))


@CLAUSES.of(a.GameState)
def _game_state(w: Writer, condition: a.GameState) -> Clause:
    state = term(plain_terms("day night neither_day_nor_night"), condition.name)
    return Clause(None, f"it's {'not ' if w.negated else ''}{state}")


def _is_perfect(condition: a.Happened) -> bool:
    """Whether Oracle says "you've cast", as against "you attacked"."""
    match condition.event:
        case a.Cast(actor=a.You()) | a.Draw(actor=a.You()) | a.Discard(actor=a.You()) | a.Sacrifice(actor=a.You()):
            return condition.period is not None and condition.period.whose is None
        case a.Attack(actor=None, what=a.You()) | a.Activate(a.ThisAbility(), actor=None):
            return True
        case a.KeywordAction(actor=a.You(), name="complete_dungeon" | "commit_crime" | "surveil"):
            return True
        case a.KeywordAction("mutate"):
            return True
    return False


@CLAUSES.of(a.Happened)
def _happened(w: Writer, condition: a.Happened) -> Clause:
    event, perfect = condition.event, _is_perfect(condition)
    inner = w._replace(tense="perfect" if perfect else "past", event=True)
    if condition.this_way and w.tense == "present" and not w.relative and isinstance(event, a.Action):
        inner = inner._replace(
            tense="present"
            if (event.actor is None and not isinstance(event, a.DealDamage)) or isinstance(event, a.Search)
            else "past"
        )
    match event:
        case a.Cast(actor=None, what=a.Selection(count=1) as what) if w.negated:
            inner, event = inner._replace(negated=False), event.replace(what=what.replace(count=0))
        case a.Cast(a.This(), a.Zone("hand", a.You()) as zone, actor=None) if not (w.negated or zone.excluded):
            # Only you can cast from your hand.
            event = event.replace(actor=YOU)
    clause = inner.clause(event)
    match event:
        case a.Move(
            a.Selection() as what, a.Zone("battlefield"), None, actor=a.Ref(), manner=(a.UnderControl() as how,)
        ):
            clause = inner.states(event.actor, "have", w.noun(what), "enter the battlefield", w.phrase(how))
    clause = extended(clause, when(w, condition.period) if condition.period else "", "this way" * condition.this_way)
    return Clause(None, inner.whole(clause)) if perfect else clause


@CLAUSES.of(a.Happening)
def _happening(w: Writer, condition: a.Happening) -> Clause:
    lasting = isinstance(condition.event, a.Attack | a.Block | a.Targets)
    inner = w._replace(tense="progressive" if lasting else "present", event=True)
    return extended(inner.clause(condition.event), "this way" * condition.this_way)


@CLAUSES.of(a.Negation)
def _negation(w: Writer, negation: a.Negation) -> Clause:
    return w._replace(negated=not w.negated).clause(negation.condition)


@CLAUSES.of(a.AllConditions, a.AnyCondition)
def _combination(w: Writer, condition: a.AllConditions | a.AnyCondition) -> Clause:
    both = isinstance(condition, a.AllConditions)
    parts = condition.parts if isinstance(condition, a.AllConditions) else condition.options
    # A negation goes into each part, which turns "and" into "or".
    return coordinated(w, [w.clause(part) for part in parts], "and" if both != w.negated else "or")


@CLAUSES.of(a.Able)
def _able(w: Writer, condition: a.Able) -> Clause:
    clause = w.afresh.under("")._replace(event=True).clause(condition.event)
    return w.states(clause.subject, "be", "able to", clause.predicate)


@CLAUSES.of(a.AsCast)
def _as_cast(w: Writer, condition: a.AsCast) -> Clause:
    # Modes are chosen as the spell is cast, so there it is not yet past.
    in_time = w.said.ability is not None and any(w.said.ability.find_all(a.Modal))
    return extended((w if in_time else w._replace(tense="past")).clause(condition.condition), "as you cast this spell")


@CLAUSES.of(a.EachInDeck)
def _each_in_deck(w: Writer, rule: a.EachInDeck) -> Clause:
    if rule.cards == a.Selection((a.Category("card"),), a.All()):
        allowed = w.noun(a.Selection(rule.qualities), Form(every="bare", plural=True))
        return Clause(None, f"your starting deck contains only {allowed}")
    cards = w.noun(rule.cards, Form("subject", "each"))
    match rule.qualities:
        case (a.Distinct(characteristic),):
            predicate = f"has a different {term(CHARACTERISTICS, characteristic)}"
        case (a.HasValue() | a.Some() as quality,):
            predicate = f"has {PARTS(w, quality, Form()).text.removeprefix('with ')}"
        case _:
            predicate = w.clause(a.Is(rule.cards, rule.qualities)).predicate
    return Clause(None, f"{cards} in your starting deck {predicate}")


@CLAUSES.of(a.Commonest)
def _commonest(w: Writer, test: a.Commonest) -> Clause:
    be = w.verb(None, "be")
    return Clause(
        None, f"{test.color} {be} the most common color among {w.noun(test.among)} or {be} tied for most common"
    )
