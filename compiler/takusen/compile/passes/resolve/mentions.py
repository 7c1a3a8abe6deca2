"""What the text has named so far, and which of it a pronoun means."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from itertools import islice

from msgspec import Struct

from takusen import abilities as a
from takusen.compile.drafts import Anaphor
from takusen.compile.sorts import names_player
from takusen.text import lexicon


class Unresolved(Exception):
    """The words were parsed, but they cannot be given a meaning here. The message says why."""


class Mention(Struct, eq=False):
    ref: Callable[[], a.Ref]
    """Lazy, since a selection gets a label only if something refers to it."""
    qualities: tuple[a.Quality, ...] = ()
    player: bool | None = False
    """`None`: a player or an object."""
    plural: bool = False
    weak: bool = False
    """Named only in passing, as in a cost: a pronoun means it when nothing else fits."""
    target: bool = False
    fresh: bool = False
    """A target that no words have used yet."""
    declared_at: int = 0
    """Where a target's declaration starts."""
    used: bool = False
    counted: bool = False
    """Named only within an amount or a condition, so それら may mean them all and それ cannot mean one."""
    this: bool = False
    exiled: bool = False
    """A target that has been exiled, and so is そのカード from then on."""
    hidden: bool = False
    known: a.Ref | None = None
    """What `ref` gave, once it has been used."""

    @property
    def is_ability(self) -> bool:
        return a.Category("ability") in _nouns(self.qualities)


_MAX_REFERENT_NODES = 200


def within_limit(referent: a.Ref) -> a.Ref:
    """A phrase with two pronouns holds two earlier phrases, so repeating it would double what they mean each time."""
    if next(islice(referent.walk(), _MAX_REFERENT_NODES, None), None) is not None:
        raise Unresolved(f"what the pronoun means has more than {_MAX_REFERENT_NODES} parts")
    return referent


def is_plural(count: a.Amount | None) -> bool:
    return count not in (1, a.UpTo(1), a.Exactly(1))


@cache
def _type_of_subtype() -> dict[str, a.Quality]:
    groups = lexicon.table("types")["subtype"]
    return {name: a.Type(card_type) for card_type, group in groups.items() for name in group.values()}


def _nouns(qualities: tuple[a.Quality, ...]) -> Iterator[a.Quality]:
    for quality in qualities:
        match quality:
            case a.AnyOf(parts) | a.AllOf(parts):
                yield from _nouns(parts)
            case a.Subtype(name):
                yield from (quality, _type_of_subtype()[name])
            case a.Category("opponent"):
                yield from (quality, a.Category("player"))
            case a.Category(name) if name.endswith("_ability"):
                yield from (quality, a.Category("ability"))
            case a.Type() | a.Category():
                yield quality


THE_SPELL = Anaphor("that", (a.AnyOf((a.Category("spell"), a.Category("ability"))),))
"""What それ must be where it is countered."""
IN_COMBAT = {a.State("attacking"), a.State("blocking")}
_NTH = {"first": -3, "second": -2, "third": -1}
_OFF_THE_BATTLEFIELD = {a.Category("card"), a.Category("spell"), a.Category("ability"), a.Category("player")}


def _is_called(mention: Mention, qualities: tuple[a.Quality, ...]) -> bool:
    """Whether the mention's own words have the nouns that follow その."""
    said = set(_nouns(mention.qualities))
    if said and not said & _OFF_THE_BATTLEFIELD:
        said.add(a.Category("permanent"))
    if mention.exiled:
        said.add(a.Category("card"))
    if len(qualities) == 1 and isinstance(qualities[0], a.AnyOf):
        return (not said and mention.target) or bool(said & set(_nouns(qualities)))
    wanted = [quality for quality in qualities if isinstance(quality, (a.Type, a.Subtype, a.Category))]
    return all(quality in said for quality in wanted)


def _could_be(mention: Mention, qualities: tuple[a.Quality, ...]) -> bool:
    said, wanted = ({q for q in _nouns(side) if isinstance(q, a.Type)} for side in (mention.qualities, qualities))
    if wanted and not said and {a.Category("spell"), a.Category("ability")} & set(_nouns(mention.qualities)):
        return False
    return not said or not wanted or bool(said & wanted)


def _is_a_part(mention: Mention) -> bool:
    """これにより公開された土地・カード are only some of those revealed."""
    return isinstance(mention.known, a.Affected) and bool(set(mention.known.qualities) - {a.Category("card")})


class Mentions:
    def __init__(self) -> None:
        self.all: list[Mention] = []
        self.targets: list[Mention] = []
        """Those that a pronoun may mean here; a mode cannot see another's."""
        self.declared: list[Mention] = []
        self.told_apart = False
        """The text has said その前者, so it will say その後者 for the other target and not それ."""

    def add(self, mention: Mention) -> None:
        self.all.append(mention)
        if mention.fresh:
            self.told_apart = False
            self.targets.append(mention)
            self.declared.append(mention)

    def use(self, mention: Mention) -> a.Ref:
        mention.fresh, mention.used = False, True
        self.all.append(mention)
        mention.known = mention.ref()
        return mention.known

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

    def latest_called(self, nouns: tuple[a.Quality, ...]) -> Mention | None:
        """The latest object that has these nouns, unless it was named in passing."""
        named = (m for m in reversed(self.all) if not m.weak or isinstance(m.known, a.Attached))
        return next((m for m in named if m.player is False and _is_called(m, nouns)), None)

    def _ranked(self, player: bool | None, avoid: a.Ref | None) -> list[Mention]:
        """Unused targets in order, then all else from the latest back, with what was named in passing last."""
        recent = list(dict.fromkeys(reversed(self.all)))
        fitting = [m for m in recent if not m.hidden and (player is None or m.player in (player, None))]
        if avoid is not None:
            fitting = [m for m in fitting if (m.ref() if m.target or m.this else m.known) != avoid]
        has_target = any(m.target for m in fitting)
        fresh = [m for m in self.targets if m.fresh and m in fitting and not self.told_apart]
        return fresh + sorted(fitting, key=lambda m: m.weak or (m.this and has_target))

    def resolve(self, anaphor: Anaphor, avoid: a.Ref | None = None) -> a.Ref:
        """`avoid` is the other party of the same action, which the pronoun therefore does not mean."""
        if anaphor.word in ("former", "latter"):
            return self._former_or_latter(anaphor.word)
        if anaphor.word in _NTH:
            if len(self.targets) < 3:
                raise Unresolved("第一者 to 第三者 need three targets")
            return self.use(self.targets[_NTH[anaphor.word]])
        if anaphor.word == "targeted":
            return self.among(self.targets, anaphor.qualities)
        qualities, plural = anaphor.qualities, anaphor.word in ("they", "those")
        player = names_player(qualities) if qualities else None if plural else False
        ranked = [m for m in self._ranked(player, avoid) if plural or not m.counted]
        if qualities:
            called = [m for m in ranked if _is_called(m, qualities) or (player and m.player)]
            if a.Category("opponent") in qualities:
                called = [m for m in called if _is_called(m, qualities)] or called
            if states := IN_COMBAT.intersection(qualities):
                called = [m for m in called if states.issubset(m.qualities)] or called
            others = [m for m in ranked if _could_be(m, qualities)]
            if not plural and any(m.exiled for m in called):
                called = [m for m in called if not m.plural]
            ranked = called or sorted(others, key=lambda m: m.this)
        if player and not ranked:
            return self._controller_of_latest()
        if not ranked and anaphor.word == "it":
            ranked = [m for m in self._ranked(True, avoid) if m.target]
        if not ranked:
            raise Unresolved("nothing named before it fits this pronoun")
        if ranked[0].is_ability and a.Category("permanent") in qualities:
            raise Unresolved("the permanent whose ability was named cannot be referred to")
        if plural:
            return self._several(ranked)
        first = ranked[0]
        if first.fresh and anaphor.word == "it":
            # Of two separate declarations, それ follows on from the later.
            first = max((m for m in ranked if m.fresh), key=lambda m: m.declared_at)
        single = sorted((m for m in ranked if not m.plural), key=lambda m: m.weak)
        if single and first.plural and a.Category("player") in first.qualities and not first.player:
            return self.use(single[0])  # Creatures and players together are never それ.
        keep = first.target or not single or (single[0].weak and (single[0].this or anaphor.word != "it"))
        return self.use(first if keep else single[0])

    def among(self, mentions: list[Mention], qualities: tuple[a.Quality, ...]) -> a.Ref:
        """The one of these that a noun names."""
        player = names_player(qualities)
        fitting = [m for m in mentions if m.player in (player, None) or player is None]
        called = [m for m in fitting if _is_called(m, qualities)] or [m for m in fitting if _could_be(m, qualities)]
        if not called:
            raise Unresolved("nothing named before it fits this noun")
        return self.use(next((m for m in called if m.fresh), called[-1]))

    def qualities_of(self, ref: a.Ref) -> tuple[a.Quality, ...]:
        """The nouns that an earlier mention of this had."""
        return next((m.qualities for m in reversed(self.all) if m.known == ref), ())

    def _several(self, ranked: list[Mention]) -> a.Ref:
        first = ranked[0]
        group = [m for m in self.targets if m.fresh and m in ranked]
        if len(group) < 2 and not first.plural:
            plural = next((m for m in ranked if m.plural), None)
            if plural:
                return self.use(plural)
            group = [m for m in self.targets if m in ranked]
            group = group if len(group) > 1 else [m for m in dict.fromkeys(ranked) if m.player is not True][1::-1]
        if len(group) < 2:
            return self.use(first)
        together = a.Together(tuple(self.use(mention) for mention in group))
        self.all.append(Mention(lambda: together, tuple(q for m in group for q in m.qualities), plural=True))
        return together

    def _former_or_latter(self, word: str) -> a.Ref:
        named = self.targets if len(self.targets) > 1 else [m for m in dict.fromkeys(self.all) if not m.this][:2]
        if len(named) < 2:
            raise Unresolved("前者 and 後者 need two things named before")
        self.told_apart = True
        return self.use(named[-2 if word == "former" else -1])

    def _controller_of_latest(self) -> a.Ref:
        """そのプレイヤー where only an object of theirs was named."""
        latest = next((m for m in self._ranked(False, None) if not m.this), None)
        if latest is None or a.ControlledBy(a.You()) in latest.qualities:
            raise Unresolved("no player is named before そのプレイヤー")
        latest.used = True
        of_card = a.Category("card") in latest.qualities
        return (a.OwnerOf if of_card else a.ControllerOf)(latest.ref())

    def latest_group(self) -> a.Ref:
        """What 残り is the rest of."""
        groups = [m for m in reversed(self.all) if m.plural and m.player is False]
        whole = [m for m in groups if not any(isinstance(q, a.Among) for q in m.qualities)]
        whole.sort(key=lambda m: m.counted or _is_a_part(m))
        if not whole:
            raise Unresolved("no group is named before 残り")
        return whole[0].ref()
