"""What an ability has said so far, and the reading of its text from left to right.

Wording is put together in any order, but "target creature" must come before "it". So whatever depends on the words
before it is left as a gap, and `Discourse.read` fills the gaps in reading order.
"""

import re
from collections.abc import Callable, Iterator

from takusen import abilities as a
from takusen.cards import Face

# Unicode sets these code points aside for a program's internal use.
CAPITAL, END_QUOTE, _OPEN, _CLOSE = "\ufdd0", "\ufdd1", "\ufdd2", "\ufdd3"
_GAP = re.compile(f"{_OPEN}([0-9]+){_CLOSE}")
_MARKS = re.compile("[\ufdd0-\ufdd3\n]")
_CONTRACTIONS = {"it is": "it's", "that is": "that's", "they are": "they're", "you are": "you're"}
_CONTRACTIBLE = re.compile(rf"\b({'|'.join(_CONTRACTIONS)})(?= )")


def own_nodes(node: a.Node) -> Iterator[a.Node]:
    """The nodes below one, without those of the abilities that it quotes, which count their own targets and labels."""
    pending = [*node.children()]
    while pending:
        child = pending.pop()
        yield child
        if not isinstance(child, a.Printed):
            pending += child.children()


def performed(said: "Discourse", kind: str) -> a.Node | None:
    """The action of this kind, or the keyword action of this name, in the ability being said."""
    nodes = own_nodes(said.ability) if said.ability else ()
    return next((n for n in nodes if n.kind == kind or (isinstance(n, a.KeywordAction) and n.name == kind)), None)


def verbatim(name: str) -> str:
    """A name from outside, which must not be taken for a mark or a new paragraph."""
    return _MARKS.sub(" ", name)


def finished(text: str) -> str:
    """Text without gaps, with its spaces, contractions, capitals and closing quotation marks put right."""
    text = re.sub(rf" +(?=[ ,.:;\n]|$)|(?<={CAPITAL}) +", "", text)
    text = _CONTRACTIBLE.sub(lambda match: _CONTRACTIONS[match[0]], text)
    text = re.sub(f"{CAPITAL}+(.?)", lambda match: match[1].upper(), text)
    return re.sub(f"{END_QUOTE}([.,]?)", r'\1"', text).strip()


class Discourse:
    """One ability, or all the paragraphs of a spell, as it is being said."""

    def __init__(self, face: Face, granted: bool = False, holder: str = "", annotated: bool = False) -> None:
        self.face = face
        self.annotated = annotated
        """Pronouns and self-references are written as the `anaphora` tokens that say what they refer to."""
        self.granted = granted
        """The ability is in quotation marks, so `This` is whatever has it."""
        self.holder = holder
        """The noun for that object."""
        self.ability: a.Ability | None = None
        self.declared: dict[a.Ref, a.Node] = {}
        """What each `Targeted` and `Bound` stands for."""
        self.plural: dict[a.Ref, bool] = {}
        """Everything mentioned so far, and whether its latest mention takes a plural verb."""
        self.topic: a.Ref | None = None
        """The object that "it" would be taken to mean."""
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
        for node in own_nodes(ability):
            if isinstance(node, a.Target):
                self.declared[a.Targeted(node.index)] = node.what
            elif isinstance(node, a.Selection | a.Token | a.Copy) and node.label is not None:
                self.declared[a.Bound(node.label)] = node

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
