"""What an ability has said so far, and the reading of its text from left to right.

Wording is put together in any order, but "target creature" must come before "it". So whatever depends on the words
before it is left as a gap, and `Discourse.read` fills the gaps in reading order.
"""

import re
from collections.abc import Callable
from typing import NamedTuple, cast

from msgspec.structs import astuple

from takusen import abilities as a
from takusen.abilities.storage import node_classes
from takusen.cards import Face

# Unicode sets these code points aside for a program's internal use.
CAPITAL, END_QUOTE, _OPEN, _CLOSE, _NAME, _SHORT_NAME = map(chr, range(0xFDD0, 0xFDD6))
_GAP = re.compile(f"{_OPEN}([0-9]+){_CLOSE}")
_MARKS = re.compile("[\ufdd0-\ufdd5\n]")
_OWN_NOUNS = ("Aura", "Equipment", "Vehicle", "Saga", "Class", "Case", "Siege", "Spacecraft", "Room")
_OWN_TYPES = ("creature", "land", "artifact", "enchantment", "battle")
_QUOTES: dict[type, bool] = {cls: issubclass(cls, a.Printed) for cls in node_classes(a.Node).values()}
"""Whether each class of node is a whole ability. Asking this is several times faster than `isinstance`."""
_LOOSE_SPACE = re.compile(rf" +(?=[ ,.:;\n]|$)|(?<={CAPITAL}) +")
_CAPITALISED = re.compile(f"{CAPITAL}+(.?)")
_CONTRACTIONS = {"it is": "it's", "that is": "that's", "they are": "they're", "you are": "you're"}
_CONTRACTIBLE = re.compile(rf"\b({'|'.join(_CONTRACTIONS)})(?= )")


class Bearer(NamedTuple):
    """All that the wording takes from the card itself. Its name is put in last, so that like cards share wordings."""

    types: tuple[str, ...]
    name: str
    """What stands for its full name; nothing where it has none."""
    called: str
    """How it calls itself (CR 201.5): spells and legends by name, the rest by type."""

    @classmethod
    def of(cls, face: Face) -> "Bearer":
        name = _NAME * bool(face.name)
        if "instant" in face.types or "sorcery" in face.types:
            return cls(face.types, name, name or "this spell")
        if name and ("legendary" in face.supertypes or "planeswalker" in face.types):
            return cls(face.types, name, _SHORT_NAME)
        nouns = [*(noun for noun in _OWN_NOUNS if noun in face.subtypes), *(t for t in _OWN_TYPES if t in face.types)]
        return cls(face.types, name, f"this {nouns[0] if nouns else 'permanent'}")


def named(text: str, face: Face) -> str:
    """A wording for the face's `Bearer`, with the face's name in it."""
    if _NAME not in text and _SHORT_NAME not in text:
        return text
    name = " ".join(verbatim(face.name).split())
    return text.replace(_NAME, name).replace(_SHORT_NAME, name.partition(",")[0])


def own_nodes(node: a.Node) -> list[a.Node]:
    """The nodes below one, without those of the abilities that it quotes, which count their own targets and labels."""
    nodes: list[a.Node] = []
    pending: list[object] = [*astuple(node)]
    while pending:
        value = pending.pop()
        if type(value) is tuple:
            pending += value
        elif (quotes := _QUOTES.get(type(value))) is not None:
            nodes.append(cast(a.Node, value))
            pending += () if quotes else astuple(nodes[-1])
    return nodes


def performed(said: "Discourse", kind: str) -> a.Node | None:
    """The action of this kind, or the keyword action of this name, in the ability being said."""
    return next((n for n in said.nodes if n.kind == kind or (type(n) is a.KeywordAction and n.name == kind)), None)


def verbatim(name: str) -> str:
    """A name from outside, which must not be taken for a mark or a new paragraph."""
    return _MARKS.sub(" ", name)


def finished(text: str) -> str:
    """Text without gaps, with its spaces, contractions, capitals and closing quotation marks put right."""
    text = _CONTRACTIBLE.sub(lambda match: _CONTRACTIONS[match[0]], _LOOSE_SPACE.sub("", text))
    text = _CAPITALISED.sub(lambda match: match[1].upper(), text)
    return (re.sub(f"{END_QUOTE}([.,]?)", r'\1"', text) if END_QUOTE in text else text).strip()


class Discourse:
    """One ability, or all the paragraphs of a spell, as it is being said."""

    def __init__(self, card: Bearer, granted: bool = False, holder: str = "", annotated: bool = False) -> None:
        self.card = card
        self.annotated = annotated
        """Pronouns and self-references are written as the `anaphora` tokens that say what they refer to."""
        self.granted = granted
        """The ability is in quotation marks, so `This` is whatever has it."""
        self.holder = holder
        """The noun for that object."""
        self.ability: a.Ability | None = None
        self.nodes: list[a.Node] = []
        """Its `own_nodes`."""
        self.declared: dict[a.Ref, a.Node] = {}
        """What each `Targeted` and `Bound` stands for."""
        self.plural: dict[a.Ref, bool] = {}
        """Everything mentioned so far, and whether its latest mention takes a plural verb."""
        self.topic: a.Ref | None = None
        """The object that "it" would be taken to mean."""
        self.last_subject: a.Ref | None = None
        """The topic, if it was a subject when it was last mentioned."""
        self.mentioned: list[a.Ref] = []
        """What a pronoun could refer to, in the order of mention. A mode or a paragraph starts it afresh."""
        self.subjects: set[a.Ref] = set()
        """The objects that are subjects in this sentence."""
        self.agents: list[a.Ref] = []
        """The players who are subjects in this sentence: those whom "they" may mean."""
        self.distributed: set[a.Ref] = set()
        """What was said with "each", and is "they" from the next sentence on."""
        self.shown: a.Ref | None = None
        """The hand that has been revealed or looked at."""
        self.speaker: a.Ref | None = None
        """The player who was last a subject. After another player, a command needs its "you"."""
        self.recipient: a.Ref | None = None
        """The player who was last called "that player" as the object of a verb."""
        self.describes_player = False
        """The relative clause that is being said is about a player."""
        self.sentence: set[a.Ref] = set()
        """Everything mentioned in this sentence."""
        self.postponed: list[str] = []
        """Phrases that wait for the end of the clause, as "for each" does."""
        self.variables: dict[a.Variable, bool] = {}
        """The defined variables used so far, and whether the definition has been given."""
        self.record: list[tuple[a.Node, str]] | None = None
        """Where it is a list, each node's wording is added to it."""
        self._gaps: list[Callable[[], str]] = []
        self._filled: dict[int, str] = {}

    def begin(self, ability: a.Ability) -> None:
        self.ability, self.topic, self.speaker, self.mentioned = ability, None, None, []
        self.nodes = own_nodes(ability)
        for node in self.nodes:
            if type(node) is a.Target:
                self.declared[a.Targeted(node.index)] = node.what
            elif type(node) is not a.Bound and (label := getattr(node, "label", None)) is not None:
                self.declared[a.Bound(label)] = node

    def drop_topic(self) -> str:
        self.topic = None
        return ""

    def flavor(self, word: str | None) -> str:
        """A flavor word has no meaning in the rules (CR 207.2d), so there is nothing to compare."""
        return "" if self.annotated else verbatim(word or "")

    def gap(self, fill: Callable[[], str]) -> str:
        self._gaps.append(fill)
        return f"{_OPEN}{len(self._gaps) - 1}{_CLOSE}"

    def read(self, text: str) -> str:
        if _OPEN not in text:
            return text
        return _GAP.sub(self._fill, text)

    def _fill(self, gap: re.Match[str]) -> str:
        text = self._filled[int(gap[1])] = self.read(self._gaps[int(gap[1])]())
        return text

    def reread(self, text: str) -> str:
        """A part of what has been read, with its gaps as they were filled then."""
        return _GAP.sub(lambda gap: self._filled.get(int(gap[1]), ""), text)
