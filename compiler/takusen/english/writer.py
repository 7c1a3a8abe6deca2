"""The tables from nodes to their wording, and the `Writer` that carries the grammatical context through them."""

from collections.abc import Callable, Mapping
from typing import Generic, Literal, NamedTuple, ParamSpec, TypeVar

from takusen import abilities as a
from takusen.english.discourse import CAPITAL, Discourse, verbatim
from takusen.english.words import inflected, spaced, words

R = TypeVar("R", bound="str | Noun | Part | Clause")
P = ParamSpec("P")
K = TypeVar("K")
YOU, THIS, ITSELF = a.You(), a.This(), a.Itself()
THIS_TURN = a.Period("turn", which="this")


def placeholder(*what: object) -> str:
    """What stands for a node or value that has no wording, so that it is seen and never matches Oracle."""
    if isinstance(node := what[0], a.Unsupported):
        return f"[unsupported: {verbatim(node.reason)}]"
    return f"[no wording: {verbatim(' '.join(part.kind if isinstance(part, a.Node) else str(part) for part in what))}]"


def term(vocabulary: Mapping[K, str], value: K) -> str:
    return vocabulary[value] if value in vocabulary else placeholder(value)


def plain_terms(identifiers: str) -> dict[str, str]:
    """A vocabulary of identifiers that are their own English."""
    return {identifier: spaced(identifier) for identifier in identifiers.split()}


class Form(NamedTuple):
    """What the place in a sentence asks of a noun phrase."""

    case: Literal["subject", "object", "possessive"] = "object"
    every: Literal["all", "each", "bare"] = "all"
    """How `All` is said: "destroy all creatures", "damage to each creature", "creatures you control get"."""
    origin: bool = False
    """The thing is taken from its zone: "from your graveyard", not "in your graveyard"."""
    determiner: str | None = None
    """In place of the one that the count gives."""
    plural: bool = False
    """The number that goes with `determiner`."""
    target: bool = False
    named: bool = False
    """The thing is called by name or type here, never "it"."""
    pronoun: bool = False
    """A card that the sentence has mentioned is "it" here, even after other objects."""
    known: bool = False
    """So it is if only an earlier sentence has."""
    person: bool = False
    """The noun is a player, who takes "who"."""


SUBJECT, OBJECT, POSSESSIVE = Form("subject", "each"), Form(), Form("possessive", "each")
EACH, BARE, MOVED = Form(every="each"), Form(every="bare"), Form(origin=True)
NAMED = Form(named=True)
CLASS, AMONG = Form("subject", "bare"), Form(every="bare", plural=True)


class Noun(NamedTuple):
    text: str
    plural: bool = False


class Part(NamedTuple):
    """What one quality adds to a noun phrase."""

    place: int
    """Its rank in the order of `selections.Place`."""
    text: str


class Clause(NamedTuple):
    """A subject and its predicate, kept apart so that clauses can share the subject."""

    subject: a.Ref | None
    predicate: str
    form: Form = SUBJECT
    command: bool = False
    """Said to "you", it needs no subject: "draw a card", but "you gain 2 life"."""
    front: str = ""
    """What goes before the subject: "until end of turn,"."""

    @property
    def text(self) -> str:
        return self.predicate


class Table(Generic[R]):
    """The function that words each class of node."""

    def __init__(self, missing: Callable[[str], R]) -> None:
        self.functions: dict[type[a.Node], Callable[..., R]] = {}
        self._missing = missing

    def of(self, *classes: type[a.Node]) -> Callable[[Callable[P, R]], Callable[P, R]]:
        def register(function: Callable[P, R]) -> Callable[P, R]:
            self.functions |= dict.fromkeys(classes, function)
            return function

        return register

    def __call__(self, w: "Writer", node: a.Node, *context: Form | a.Ref) -> R:
        function = self.functions.get(type(node))
        wording = function(w, node, *context) if function else self._missing(placeholder(node))
        if w.said.record is not None:
            w.said.record.append((node, wording if isinstance(wording, str) else wording.text))
        return wording


PHRASES: Table[str] = Table(str)
"""Amounts, resources, durations, manners, limits and abilities."""
MENTIONS: Table[str] = Table(str)
"""References of every class, given a `Form`: a pronoun where one will do, or else the entry of `NOUNS`."""
NOUNS: Table[Noun] = Table(Noun)
PARTS: Table[Part] = Table(lambda text: Part(99, text))
CLAUSES: Table[Clause] = Table(lambda text: Clause(None, text))
"""Effects, events and conditions."""
PREDICATES: Table[str] = Table(str)
"""Changes, given the subject that they are said of."""


class Writer(NamedTuple):
    """The grammatical context. It is changed by copying; only `said` is shared."""

    said: Discourse
    tense: Literal["present", "past", "perfect", "progressive", "infinitive", "gerund"] = "present"
    modal: str = ""
    """Before an infinitive: "may", "can't", "would"."""
    negated: bool = False
    event: bool = False
    """An action is being described, not ordered."""
    lasting: bool = False
    """What is said goes on after the resolution: "It's an enchantment", "for as long as it remains tapped"."""
    resolving: bool = False
    """The effect is a trigger's, though a static ability states it."""
    relative: bool = False
    """The clause describes a noun."""
    itself: a.Ref | None = None
    """What `Itself` means; `None` in a relative clause, which leaves it out."""

    @property
    def afresh(self) -> "Writer":
        """For a clause inside another, which has its own tense."""
        return Writer(self.said, itself=self.itself)

    def under(self, modal: str) -> "Writer":
        return self._replace(tense="infinitive", modal=modal)

    def later(self, fill: Callable[[], str]) -> str:
        return self.said.gap(fill)

    def phrase(self, node: a.Node | int | None) -> str:
        if node is None:
            return ""
        return str(node) if isinstance(node, int) else PHRASES(self.afresh, node)

    def noun(self, ref: a.Ref | None, form: Form = OBJECT) -> str:
        return "" if ref is None else self.later(lambda: MENTIONS(self.afresh, ref, form))

    def after(self, preposition: str, ref: a.Ref | None, form: Form = OBJECT) -> str:
        return "" if ref is None else f"{preposition} {self.noun(ref, form)}"

    def whose(self, ref: a.Ref) -> str:
        return self.noun(ref, POSSESSIVE)

    def agreeing(self, ref: a.Ref | None, singular: str, plural: str) -> str:
        """The word that agrees with the latest mention of `ref`."""
        if ref is None or ref == YOU:
            return singular if ref is None else plural
        return self.later(lambda: plural if self.said.plural.get(ref) else singular)

    def verb(self, subject: a.Ref | None, verb: str) -> str:
        """A verb in this writer's tense and polarity."""
        not_ = "n't" if self.negated else ""
        head, _, rest = verb.partition(" ")
        if self.tense in ("infinitive", "gerund"):
            return words(
                self.modal, "not" if not_ else "", verb if self.tense == "infinitive" else inflected(verb, "gerund")
            )
        if self.tense == "perfect":
            return f"{self.agreeing(subject, 'has', 'have')}{not_} {inflected(verb, 'participle')}"
        if self.tense == "progressive":
            head, rest = "be", inflected(verb, "gerund")
        if head == "be":
            forms = ("was", "were") if self.tense == "past" else ("is", "are")
            return words(self.agreeing(subject, *forms) + not_, rest)
        if self.tense == "past":
            return f"didn't {verb}" if not_ else inflected(verb, "past")
        if not_:
            return self.agreeing(subject, f"doesn't {verb}", f"don't {verb}")
        return self.agreeing(subject, inflected(verb, "singular"), verb)

    def states(self, subject: a.Ref | None, verb: str, *rest: str, form: Form = SUBJECT) -> Clause:
        return Clause(subject, words(self.verb(subject, verb), *rest), form)

    def clause(self, node: a.Node) -> Clause:
        return CLAUSES(self, node)

    def whole(self, clause: Clause) -> str:
        match clause.subject:
            case a.Selection((*others, a.StartingWith(first))) as players:
                front = words(clause.front, f"starting with {self.noun(first)},")
                clause = clause._replace(subject=players.replace(qualities=tuple(others)), front=front)
        subject, predicate = self.noun(clause.subject, clause.form), clause.predicate
        if clause.subject == YOU and predicate.startswith("have ") and self.tense == "perfect":
            return words(clause.front, f"{subject}'ve{predicate.removeprefix('have')}")
        return words(clause.front, subject, predicate)

    def statement(self, node: a.Node) -> str:
        """A condition or event as a clause of its own."""
        inner = self.afresh._replace(event=True)
        return inner.whole(inner.clause(node))

    def postpone(self, phrase: str) -> str:
        """Keeps a phrase for `resume`."""

        def keep() -> str:
            self.said.postponed.append(phrase)
            return ""

        return self.later(keep) if phrase else ""

    def resume(self) -> str:
        def release() -> str:
            phrases, self.said.postponed = self.said.postponed, []
            return words(*phrases)

        return self.later(release)

    def definitions(self, closing: str = "") -> str:
        """The "where X is" of the variables used so far, unless it has been given."""

        def define() -> str:
            new = [variable for variable, given in self.said.variables.items() if not given]
            self.said.variables |= dict.fromkeys(new, True)
            if any(isinstance(variable.value, a.CountersOn) and variable.value.on == THIS for variable in new):
                self.said.topic, self.said.sentence, self.said.subjects = None, self.said.sentence - {THIS}, set()
            clauses = " and ".join(f"{variable.name} is {self.phrase(variable.value)}" for variable in new)
            return f", where {clauses}{closing}" if new else ""

        return self.later(define)

    def stop(self, mark: str = ".") -> str:
        """The end of a sentence."""

        def forget() -> str:
            self.said.agents, self.said.sentence, self.said.subjects = [], set(), set()
            return mark

        return f" {self.resume()}{self.definitions()}{self.later(forget)}"

    def next_sentence(self) -> str:
        return f"{self.stop()} {CAPITAL}"
