"""Actions that take cards from one zone to another, or find them there."""

from functools import partial

from takusen import abilities as a
from takusen.english.amounts import counted, is_short, quantifier, rate
from takusen.english.discourse import performed
from takusen.english.mentions import head_noun, is_several, take_up
from takusen.english.references import POSITIONS, is_pair
from takusen.english.voice import acts, in_addition, without
from takusen.english.writer import AMONG, CLAUSES, MOVED, YOU, Clause, Form, Writer, term

_CARD = (a.Category("card"),)
_VERBS = {
    a.Exile: "exile",
    a.Reveal: "reveal",
    a.Look: "look at",
    a.Cast: "cast",
    a.Play: "play",
    a.Choose: "choose",
}


def _noting(w: Writer, what: a.Selection, text: str, several: bool = False) -> str:
    return text + w.later(partial(take_up, w, what, several or what.count not in (1, a.UpTo(1))))


def taken(w: Writer, what: a.Ref, source: a.Ref | None) -> tuple[a.Ref | str, str]:
    """The object of an action, and the words for where it comes from."""
    declared = [
        w.said.declared.get(part, part) for part in (what.parts[-1:] if isinstance(what, a.Together) else [what])
    ]
    if source is None or any(a.InZone(source) in getattr(part, "qualities", ()) for part in declared):
        return what, ""
    if isinstance(source, a.Zone):
        if source.position and source.depth == 1 and isinstance(what, a.Selection) and what.qualities == _CARD:
            position, library = term(POSITIONS, source.position), w.noun(source.replace(position=None))
            if what.count == 1:
                return _noting(
                    w,
                    what,
                    f"the {position} card of {library}",
                    is_several(w, source.owner) and isinstance(source.owner, a.Selection),
                ), ""
            if isinstance(what.count, int | a.Variable):
                return _noting(w, what, f"the {position} {quantifier(w, what.count)} cards of {library}"), ""
        if source == a.Zone("graveyard", source.owner, "top") and isinstance(what, a.Selection) and what.count == 1:
            return w.noun(what, Form(determiner="the top")), w.after("of", source.replace(position=None))
        every = isinstance(what, a.Selection) and what.count == a.All()
        return what, w.after("from", source, Form(plural=every, origin=True))
    if isinstance(source, a.OneOf | a.Together) and any(source.find_all(a.Zone)):
        return what, w.after("from", source)
    if isinstance(what, a.Selection) and what.qualities in ((), _CARD) and what.count is not None:
        amount = quantifier(w, what.count).removesuffix(" of")
        if what.count == 1 and performed(w.said, "search") and is_pair(w.said.declared.get(source)):
            return _noting(w, what, amount), ""
        return _noting(w, what, f"{amount} of {w.noun(source)}"), ""
    return what, _keeping_topic(w, w.after("from among", source, AMONG))


def _keeping_topic(w: Writer, text: str) -> str:
    def say() -> str:
        topic = w.said.topic
        result = w.said.read(text)
        w.said.topic = topic
        return result

    return w.later(say)


@CLAUSES.of(*_VERBS)
def _from_source(w: Writer, action: a.Exile | a.Reveal | a.Look | a.Cast | a.Play | a.Choose) -> Clause:
    action, extra = in_addition(action, action.what)
    what, source = taken(w, extra or action.what, action.source)
    if (
        isinstance(action, a.Choose)
        and isinstance(action.source, a.Zone)
        and action.source.name in ("graveyard", "exile")
    ):
        source = w.after("in", action.source)
    if isinstance(action, a.Reveal | a.Look) and isinstance(what, a.Zone):
        source += w.later(partial(_show, w, what))
    if isinstance(action, a.Reveal) and isinstance(what, a.Selection) and what.count == a.AnyNumber() and source:
        source = (
            w.after("in", action.source)
            if action.source == a.Zone("hand", YOU) and not w.modal and w.tense == "present"
            else source
        )
    form = Form(origin=not isinstance(action, a.Choose | a.Look))
    return acts(w, action, _VERBS[type(action)], what, source, form=form)


def _show(w: Writer, zone: a.Zone) -> str:
    w.said.shown = zone
    return ""


def _destination(w: Writer, to: a.Ref, verb: str, actor: a.Ref | None) -> str:
    if to == a.Zone("library", a.You(), "top") and performed(w.said, "search") and performed(w.said, "shuffle"):
        return "on top"
    if isinstance(to, a.Zone) and to.position and to.depth == 1:
        library = w.noun(to.replace(position=None))
        if to.position == "top_or_bottom" and actor != a.You():
            return f"on their choice of the top or bottom of {library}"
        return f"on {'top' if to.position == 'top' else f'the {term(POSITIONS, to.position)}'} of {library}"
    if verb == "return":
        return w.after("to", to)
    return w.after("onto" if to == a.Zone("battlefield") else "into", to)


@CLAUSES.of(a.Move)
def _move(w: Writer, action: a.Move) -> Clause:
    library = isinstance(action.to, a.Zone) and action.to.name == "library"
    verb = "return" if action.back and not library else "put"
    what, source = taken(w, action.what, action.source)
    to = _destination(w._replace(itself=action.what), action.to, verb, action.actor)
    if isinstance(what, a.Rest) and library and getattr(performed(w.said, "look"), "source", None) == action.to:
        to = f"back {to}"
    if action.actor is None:
        return acts(w, action, verb, what, to, source, form=MOVED)
    if w.event and w.negated and isinstance(what, a.Bound) and not w.said.annotated:
        what = "the card" if head_noun(w.said, what) == "card" and not is_several(w, what) else what
    # What the ability has just exiled comes back as "it".
    exile = performed(w.said, "exile")
    return acts(
        w, action, verb, what, source, to, form=MOVED._replace(known=isinstance(exile, a.Exile) and exile.what == what)
    )


@CLAUSES.of(a.Draw, a.Mill, a.Discard)
def _cards(w: Writer, action: a.Draw | a.Mill | a.Discard) -> Clause:
    action, what = in_addition(action, action.what)
    match what:
        case a.Selection(qualities=(a.Category("card"), a.InZone(a.Zone("hand"))), count=a.All()):
            return acts(w, action, action.kind, what, form=Form(determiner="all the", plural=True))
        case a.Selection(count=a.Half(a.Count(a.Zone("library") as zone)) as half) if isinstance(action, a.Mill):
            return acts(w, action, "mill", _noting(w, what, f"half {w.noun(zone)}, rounded {half.rounding}"))
    if (
        isinstance(what, a.Selection)
        and what.qualities == _CARD
        and what.count
        and not is_short(rate(w, what.count)[0])
    ):
        text = counted(w, what.count, lambda plural: "cards", lead="").text
        return acts(w, action, action.kind, _noting(w, what, text))
    return acts(w, action, action.kind, what)


@CLAUSES.of(a.Dig)
def _dig(w: Writer, action: a.Dig) -> Clause:
    until = w.whole(w.afresh.states(action.actor, action.how, w.noun(action.until)))
    return acts(w, action, action.how, "cards", w.after("from", action.source), "until", until)


@CLAUSES.of(a.Search)
def _search(w: Writer, action: a.Search) -> Clause:
    source, what = action.source, action.what
    zones = w.noun(source)
    if isinstance(source, a.OneOf):
        zones = w.later(lambda: w.said.read(w.noun(source)).replace(" or ", " and/or "))
    # As an event, a search for just "a card" is any search.
    anything = w.event and isinstance(what, a.Selection) and what.qualities == _CARD
    return acts(w, action, "search", zones, "" if anything else w.after("for", what))


@CLAUSES.of(a.Shuffle)
def _shuffle(w: Writer, action: a.Shuffle) -> Clause:
    if action.what is None:
        own = action.zone == a.Zone("library", action.actor)
        own = own and (performed(w.said, "search") is not None or action.actor != YOU)
        return acts(w, action, "shuffle", None if own else action.zone, w.after("from", action.source))
    what, source = taken(w, action.what, action.source)
    return acts(
        w, action, "shuffle", what, source, w._replace(itself=action.what).after("into", action.zone), form=MOVED
    )


@CLAUSES.of(a.Reorder)
def _reorder(w: Writer, action: a.Reorder) -> Clause:
    return acts(w, action, "put", action.what, "back")


@CLAUSES.of(a.Enter)
def _enter(w: Writer, action: a.Enter) -> Clause:
    controllers = [manner for manner in action.manner if isinstance(manner, a.UnderControl)]
    if w.event and w.tense == "past":
        return acts(w, action, "enter", "the battlefield" if controllers else "", w.after("from", action.source))
    if w.event and controllers and (actor := _controlled(action.actor, controllers[0].player)):
        action = without(action, controllers[0]).replace(actor=actor)
    return acts(w, action, "enter", None, w.after("from", action.source))


def _controlled(ref: a.Ref | None, player: a.Ref) -> a.Ref | None:
    """Today's Oracle says "a creature you control enters" for one that enters under your control."""
    match ref:
        case a.Selection(qualities=(a.Among() as among,)):
            inner = _controlled(among.of, player)
            return inner and ref.replace(qualities=(a.Among(inner),))
        case a.Selection():
            return ref.replace(qualities=(*ref.qualities, a.ControlledBy(player)))
        case a.OneOf():
            last = _controlled(ref.options[-1], player)
            return last and a.OneOf((*ref.options[:-1], last))
    return None


@CLAUSES.of(a.Leave)
def _leave(w: Writer, action: a.Leave) -> Clause:
    return acts(w, action, "leave", w.noun(action.zone))
