"""The qualities that are relative clauses: "you control", "that died this turn"."""

from takusen import abilities as a
from takusen.english.amounts import bound
from takusen.english.selections import Place
from takusen.english.writer import CLASS, ITSELF, PARTS, Form, Part, Writer


@PARTS.of(a.ControlledBy, a.OwnedBy)
def _held(w: Writer, quality: a.ControlledBy | a.OwnedBy, form: Form) -> Part:
    verb = "own" if isinstance(quality, a.OwnedBy) else "control"
    player = quality.player
    if isinstance(player, a.Selection) and player.count in (1, None) and player.label is None:
        # Each of several things has a controller of its own.
        player = player.replace(count=a.All() if form.determiner in ("and", "and/or") and not form.target else 1)
    return Part(Place.CONTROLLER, f"{w.noun(player, CLASS._replace(case='subject'))} {w.verb(player, verb)}")


@PARTS.of(a.Such)
def _such(w: Writer, quality: a.Such, form: Form) -> Part:
    match quality.that:
        case a.Is(
            a.Selection((a.Subtype("Aura" | "Equipment" as kind),), 1, None), (a.AttachedTo(a.Itself()),), False
        ) if not w.negated:
            return Part(Place.STATE, "enchanted" if kind == "Aura" else "equipped")
        case a.Happened(a.KeywordAction("haunt", a.Itself(), actor=a.This(), manner=()), None, False) if not w.negated:
            return Part(Place.CLAUSE, w.whole(w.states(a.This(), "haunt", form=CLASS._replace(pronoun=True))))
        case a.Compare(a.Sum((a.Value("power", a.Itself()), a.Value("toughness", a.Itself()))), total) if not w.negated:
            return Part(Place.WITH, f"with total power and toughness {bound(w, total)}")
        case a.Controls(a.ControllerOf(a.Itself())):
            return Part(Place.CLAUSE, f"whose controller {w.clause(quality.that.replace(player=a.This())).predicate}")
    inner = w._replace(event=True, relative=True, itself=None)
    clause = inner.clause(quality.that)
    if clause.subject != ITSELF:
        return Part(Place.CLAUSE, inner.whole(clause._replace(form=clause.form._replace(every="bare"))))

    def relative() -> str:
        w.said.plural[ITSELF], w.said.describes_player = form.plural, form.person
        predicate = w.said.read(clause.predicate)
        w.said.describes_player = False
        verb, _, rest = predicate.partition(" ")
        # "Creatures attacking you" and "a creature dealt damage this way" drop their "that are".
        if verb in ("is", "are", "was", "were") and (
            rest.endswith("this way")
            or rest.startswith(("dealt damage by", "put into your graveyard"))
            or isinstance(quality.that, a.Happening | a.Able)
        ):
            return rest
        return f"{'who' if form.person else 'that'} {predicate}"

    return Part(Place.CLAUSE, w.later(relative))


@PARTS.of(a.DidSo)
def _did_so(w: Writer, quality: a.DidSo, form: Form) -> Part:
    return Part(Place.CLAUSE, "who does" if quality.did else "who doesn't")
