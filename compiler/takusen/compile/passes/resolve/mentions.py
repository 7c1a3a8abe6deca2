"""What the text has named so far: each thing with its sort, its number and the path on which it exists."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache

from msgspec import Struct

from takusen import abilities as a
from takusen import lexicon
from takusen.compile.passes.resolve.paths import Dependency, Link, Path
from takusen.compile.whereabouts import ANYTHING, OBJECT, PERMANENT, PLAYER, Places

Qualities = tuple[a.Quality, ...]


class Unresolved(Exception):
    """The words were parsed, but they cannot be given a meaning here. The message says why."""

    code = "unsupported"


class Ambiguous(Unresolved):
    """They have two meanings that are equally fit."""

    code = "ambiguous"


class Misfit(Unresolved):
    """All that a pronoun could mean is of the wrong sort."""


class Mention(Struct, eq=False):
    ref: Callable[[], a.Ref]
    """Lazy, since a selection gets a label only if something refers to it."""
    qualities: Qualities = ()
    places: Places = OBJECT
    """Where it is by now."""
    plural: bool = False
    weak: bool = False
    """Named only in passing, as in a cost: a pronoun means it when nothing else fits."""
    path: Path | None = None
    """Where it was chosen or made. `None` for what exists on every path."""
    moved: tuple[Path, Places] | None = None
    """Where it last changed zones or controller, and where it was before."""
    node: a.Node | None = None
    """The words that named it, resolved."""
    known: a.Ref | None = None
    """What `ref` gave, once it has been used."""
    peers: tuple["Mention", ...] = ()
    """Those that it was last named side by side with, in the order of the text, itself included."""
    level: bool = False
    """No words have singled it out from its peers since."""
    target: bool = False
    fresh: bool = False
    """A target that no words have used yet."""
    served: bool = True
    """False for a target until it is used on every path."""
    spoken_of: Path | None = None
    """Where words last meant it, outside a condition."""
    declared_at: int = 0
    """Where a target's declaration starts."""
    counted: bool = False
    """Named only within an amount or a condition, so それら may mean them all and それ cannot mean one."""
    tested: bool = False
    """First named by a condition, so it is not there where the condition fails."""
    either_number: bool = False
    """Its words do not say whether it is one or several."""
    called: Qualities = ()
    """The noun after その by which the present sentence has meant it."""
    called_opponent: bool = False
    """The text has meant this player by その対戦相手, so そのプレイヤー is another if there is one."""
    this: bool = False
    picked: bool = False
    """Taken from a group that was named before, and so not itself the group that 残り is the rest of."""
    hidden: bool = False

    @property
    def player(self) -> bool | None:
        """`None`: a player or an object."""
        return self.places == PLAYER or (None if "player" in self.places else False)

    def is_meant_by(self, phrase: a.Ref) -> bool:
        return self.node is phrase or (self.ref() if self.target or self.this else self.known) == phrase

    @property
    def is_ability(self) -> bool:
        return a.Category("ability") in nouns(self.qualities)


def is_plural(count: a.Amount | None) -> bool:
    return count not in (1, a.UpTo(1), a.Exactly(1))


@cache
def _type_of_subtype() -> dict[str, a.Quality]:
    groups = lexicon.table("types")["subtype"]
    return {name: a.Type(card_type) for card_type, group in groups.items() for name in group.values()}


def nouns(qualities: Qualities) -> Iterator[a.Quality]:
    """What a thing with these qualities can be called."""
    for quality in qualities:
        match quality:
            case a.AnyOf(parts) | a.AllOf(parts):
                yield from nouns(parts)
            case a.Subtype(name):
                yield from (quality, _type_of_subtype()[name])
            case a.Category("opponent"):
                yield from (quality, a.Category("player"))
            case a.Category(name) if name.endswith("_ability"):
                yield from (quality, a.Category("ability"))
            case a.Type() | a.Category():
                yield quality


class Mentions:
    def __init__(self) -> None:
        self.all: list[Mention] = []
        """In the order of the text, each as often as it was named."""
        self.targets: list[Mention] = []
        """Those that a pronoun may mean here; a mode cannot see another's."""
        self.told_apart = False
        """The text calls its targets その前者, その後者 or その対象にした～, so それ prefers none of them."""
        self.path = Path()
        """That of the words being resolved."""
        self.in_condition = False
        self.dependencies: list[Dependency] = []

    def add(self, mention: Mention) -> None:
        self.all.append(mention)
        mention.spoken_of = None if self.in_condition else self.path
        mention.tested = self.in_condition and isinstance(mention.node, a.Selection)
        if mention.fresh:
            self.targets.append(mention)

    def depend(self, link: Link, path: Path | None) -> None:
        if path is not None:
            self.dependencies.append((link, path))

    def use(self, mention: Mention, slot: Places = ANYTHING) -> a.Ref:
        """With a `slot`, something is done to it, for which it matters where it is."""
        self.depend(
            "settles" if mention.fresh else "names", None if mention.target and not mention.fresh else mention.path
        )
        if mention.moved and mention.path is not mention.moved[0]:
            path, before = mention.moved
            if mention.places == PERMANENT and slot & PERMANENT and not before & PERMANENT:
                self.depend("names" if self.in_condition else "follows", path)
            self.depend("needs", path if slot != ANYTHING and not self.in_condition else None)
        if not self.in_condition:
            self.depend("resumes", mention.spoken_of)
            self.depend("serves", None if mention.served else mention.path)
            mention.spoken_of = self.path
            mention.served |= all(mention.path and mention.path.leads_through(b) for b in self.path.branches())
        mention.fresh = mention.level = False
        self.all.append(mention)
        mention.known = mention.ref()
        return mention.known

    def side_by_side(self, peers: list[Mention]) -> None:
        for mention in peers if len(peers) > 1 else ():
            mention.peers, mention.level = tuple(peers), True

    def recent(self) -> list[Mention]:
        """Each once, the latest first."""
        return [mention for mention in dict.fromkeys(reversed(self.all)) if not mention.hidden]

    def of(self, ref: a.Node | None) -> list[Mention]:
        """Those of a resolved phrase, and of its parts."""
        if ref is None:
            return []
        phrases = (ref, *ref.parts) if type(ref) is a.Together else (ref,)
        named = {id(phrase) for phrase in phrases}
        return [m for m in self.recent() if id(m.node) in named or m.known in phrases]

    def places(self, mention: Mention) -> Places:
        """Where it may be here. A move in a branch that is over may not have happened."""
        if mention.moved is None:
            return mention.places
        left = (branch for branch in mention.moved[0].branches() if not self.path.leads_through(branch))
        sure = all(mention.path and mention.path.leads_through(branch) for branch in left)
        return mention.places if sure else mention.places | mention.moved[1]

    def move(self, ref: a.Node | None, to: Places | None = None) -> None:
        for mention in self.of(ref):
            mention.moved, mention.places = (self.path, self.places(mention)), to or mention.places

    def qualities_of(self, ref: a.Ref) -> Qualities:
        """The nouns that an earlier mention of this had."""
        return next((m.qualities for m in reversed(self.all) if m.known == ref), ())

    @contextmanager
    def hiding(self, hidden: list[Mention]) -> Iterator[None]:
        """For words whose pronouns cannot mean these."""
        for mention in hidden:
            mention.hidden = True
        try:
            yield
        finally:
            for mention in hidden:
                mention.hidden = False


class Fork:
    """Sides of which only one is taken. The words of each see nothing that another side named or did."""

    def __init__(self, mentions: Mentions) -> None:
        self._mentions, self._named, self._targets = mentions, len(mentions.all), list(mentions.targets)
        self._before = [(m, m.fresh, m.places, m.moved) for m in dict.fromkeys(mentions.all)]
        self._sides: list[tuple[list[Mention], list[Mention]]] = []
        self._moves: dict[Mention, list[tuple[Path, Places]]] = {}

    def undo_moves(self) -> None:
        for mention, _, places, moved in self._before:
            if mention.moved and mention.moved is not moved:
                self._moves.setdefault(mention, []).append((mention.moved[0], mention.places))
            mention.places, mention.moved = places, moved

    def end_side(self) -> None:
        mentions = self._mentions
        self._sides.append((mentions.all[self._named :], mentions.targets[len(self._targets) :]))
        del mentions.all[self._named :]
        mentions.targets = list(self._targets)
        self.undo_moves()
        for mention, fresh, *_ in self._before:
            mention.fresh = fresh

    def join(self) -> None:
        """The words after the fork may speak of what any side named."""
        for named, targets in self._sides:
            self._mentions.all += named
            self._mentions.targets += targets
            for mention in named:
                mention.fresh &= mention in targets
        for mention, moves in self._moves.items():
            path = self._mentions.path if len(moves) == len(self._sides) else moves[-1][0]
            mention.moved, mention.places = (path, mention.places), frozenset().union(*(to for _, to in moves))
