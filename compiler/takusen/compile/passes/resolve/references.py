"""Noun phrases in the order of the text: each pronoun is given what it means, and each selection its one form."""

from collections.abc import Callable
from functools import partial
from typing import Any, Literal, NamedTuple, cast

from msgspec import Struct

from takusen import abilities as a
from takusen.compile import drafts as d
from takusen.compile import whereabouts as w
from takusen.compile.context import Context
from takusen.compile.passes.resolve import others, selections
from takusen.compile.passes.resolve.mentions import Mention, Mentions, Unresolved, is_plural, nouns
from takusen.compile.passes.resolve.participles import UNTIMED, is_untimed, participle, pointed_to
from takusen.compile.passes.resolve.paths import Link, Path
from takusen.compile.passes.resolve.pronouns import antecedent, whole_group
from takusen.compile.sorts import PLAYER, names_ability, names_player, sorts_of

Use = Literal["instruction", "event", "rule", "description"]
"""How a noun phrase is used, which settles what one without a count means."""

_DEFAULT_COUNT: dict[Use, a.Amount | None] = {"instruction": a.All(), "event": 1, "rule": None, "description": None}
_CARD = a.Category("card")
_DEALT_THAT_DAMAGE = a.Such(a.Happened(a.DealDamage(a.Itself(), a.ThatMuch())))
_CHOSE_IT = a.Such(a.Happened(a.Choose(d.Anaphor("it"), actor=a.Itself())))
_TOKEN, _COPY = a.Category("token"), a.Category("copy")
_ANYONE = (a.Role("any_player"), a.Role("any_opponent"))
_THIS, _YOU = a.This(), a.You()


def _about_itself(node: Any) -> Any:
    """In a clause that describes a player, 自分 is that player, and それ以外 leaves out a player."""
    if node == d.Anaphor("oneself"):
        return a.Itself()
    if node == a.Other(d.Anaphor("it")):
        return a.Other(d.Anaphor("that", (a.Category("player"),)))
    return node if isinstance(node, (a.Selection, a.Other)) else node.map(_about_itself)


class Deed(NamedTuple):
    path: Path
    several: Literal["actor", "to"] | None = None
    """The field in which several took part, so that later words can ask about some of them."""


class _Restoring(Struct):
    refs: "References"
    use: Use
    depth: int
    avoid: a.Ref | None

    def __enter__(self) -> None:
        pass

    def __exit__(self, *raised: object) -> None:
        self.refs.use, self.refs.depth, self.refs.avoid = self.use, self.depth, self.avoid


class References:
    """The state of one ability's text while it is read from start to end."""

    def __init__(self, visit: Callable[[Any], Any], context: Context) -> None:
        self.visit, self.setting, self.backfill = visit, context.setting, context.backfill
        self.mentions = Mentions()
        self.use: Use = "instruction"
        self.depth = 0
        """How many noun phrases or amounts enclose this place. What is named inside one is named in passing."""
        self.in_selection = False
        self.in_cost = False
        self.labels: dict[int, int] = {}
        """By the identity of the node that is to carry each."""
        self.twins: list[list[a.Selection]] = []
        """Selections that play one part in the options of an event, and so share a label."""
        self.done: dict[str, Deed] = {}
        """The latest action of each kind that the ability has taken."""
        self.measured: Path | None = None
        """Where the action or event stands whose amount is "that much"."""
        self.period: Path | None = None
        """Where the latest period begins, which その戦闘 and そのターン mean."""
        self.awaited: set[str] = set()
        """The actions in its trigger event."""
        self.subject: Callable[[], a.Ref] | None = None
        self.subject_node: a.Ref | None = None
        self.player: Callable[[], a.Ref] | None = None
        """The latest subject that is a player."""
        self.said_player: Callable[[], a.Ref] | None = None
        """The latest of those that the text has words for."""
        self.goes_on = False
        """The present sentence goes on about the player who has just acted, where it names no subject."""
        self.topics: dict[a.Ref, Callable[[], a.Ref]] = {}
        """Those of the present sentence."""
        self.of_event: list[Mention] = []
        self.counted: tuple[Callable[[], a.Ref], str | None] | None = None
        """Whose counters the latest condition was about, and their kind."""
        self.unchosen: Callable[[], a.Ref] | None = None
        """What 残り is after a choice among all that fit a description."""
        self._zone: a.Zone | None = None
        """The latest but the battlefield, which そこ means."""
        self.avoid: a.Ref | None = None
        self._token: a.Token | None = None
        """The latest that the text describes."""
        self._slot: tuple[a.Ref | None, w.Places] = (None, w.ANYTHING)

    def open_sentence(self, effects: tuple[a.Effect, ...], *, continuing: bool) -> None:
        """After その後 or a connective, and with no あなた in it, it goes on about the player who has just acted."""
        goes_on = (
            (continuing or d.Then() in effects[:2])
            and self.done
            and self.subject is self.said_player
            and self.subject_node not in _ANYONE
        )
        self.goes_on = bool(goes_on) and not any(_YOU in effect.walk() for effect in effects)

    def filling(self, ref: a.Ref, slot: w.Places) -> a.Ref:
        """A verb's argument, resolved."""
        self._slot = ref.ref if isinstance(ref, d.Topic) else ref, slot
        resolved: a.Ref = self.visit(ref)
        self._slot = None, w.ANYTHING
        return resolved

    def _slot_of(self, ref: a.Ref) -> w.Places:
        (meant, slot), self._slot = self._slot, (None, w.ANYTHING)
        return slot if meant is ref else w.ANYTHING

    def recall(self, action: str, *links: Link) -> bool:
        """Whether the ability has taken such an action, on which the present words then depend."""
        if deed := self.done.get(action):
            self.mentions.dependencies += [(link, deed.path) for link in links or ("names",)]
        return deed is not None

    def within(self, use: Use, *, deeper: bool = False) -> "_Restoring":
        """For a `with` block in which noun phrases have this use."""
        outer = _Restoring(self, self.use, self.depth, self.avoid)
        self.use, self.depth, self.avoid = use, self.depth + deeper, None
        return outer

    def bound(self, node: Any) -> Callable[[], a.Ref]:
        """How later words refer to this node, which must be a copy that nothing else holds."""
        if isinstance(node, (a.Together, a.OneOf)):
            parts = [self.bound(part) for part in node.children()]
            return lambda: type(node)(tuple(part() for part in parts))
        if not isinstance(node, (a.Selection, a.Token, a.Copy)):
            return lambda: node

        def ref() -> a.Ref:
            if id(node) not in self.labels:
                label = max(self.labels.values(), default=0) + 1
                for twin in next((twins for twins in self.twins if any(twin is node for twin in twins)), [node]):
                    if id(twin) not in self.labels:
                        self.label(twin, label)
            return a.Bound(self.labels[id(node)])

        return ref

    def label(self, node: a.Node, label: int) -> None:
        self.labels[id(node)] = label
        self.backfill(node, label=label)

    def mention(self, node: Any, qualities: tuple[a.Quality, ...], *, plural: bool = False) -> None:
        """Something that the ability chooses or makes."""
        places = (
            w.PERMANENT
            if isinstance(node, a.Token)
            else w.described(qualities, w.PERMANENT if any(nouns(qualities)) else w.OBJECT)
        )
        mention = Mention(self.bound(node), qualities, places, plural, self.in_cost, self.mentions.path, node=node)
        mention.picked = any(isinstance(quality, a.Among) for quality in qualities)
        self.mentions.add(mention)

    def mention_player(self, ref: Callable[[], a.Ref], *, weak: bool = False) -> None:
        self.mentions.add(Mention(ref, (a.Category("player"),), w.PLAYER, weak=weak))

    def mention_holder(self, selection: a.Selection, ref: Callable[[], a.Ref], *, weak: bool = False) -> None:
        """対戦相手がコントロールしているクリーチャー names a player too."""
        for quality in selection.qualities:
            match quality:
                case a.ControlledBy(a.Selection()):
                    self.mention_player(lambda: a.ControllerOf(ref()), weak=weak)
                case a.InZone(a.Zone(owner=a.Selection())) | a.OwnedBy(a.Selection()):
                    self.mention_player(lambda: a.OwnerOf(ref()), weak=weak)

    def as_subject(self, ref: a.Ref, slot: w.Places = w.ANYTHING) -> a.Ref:
        named = len(self.mentions.all)
        resolved = self.filling(ref, slot)
        if not self.in_selection:
            self.subject, self.subject_node = self.bound(resolved), resolved
            latest = self.mentions.all[-1] if len(self.mentions.all) > named else None
            said = ref.ref if isinstance(ref, d.Topic) else ref
            if sorts_of(said) >= PLAYER and ("object" not in sorts_of(said) or (latest and latest.player)):
                self.player = self.subject
                if not isinstance(said, d.Unsaid):
                    self.said_player = self.subject
            if latest and latest.this and self.use == "instruction":
                latest.weak = True
        return resolved

    def settled(self, qualities: tuple[a.Quality, ...]) -> tuple[a.Quality, ...]:
        if {a.Other, a.AnyOf}.isdisjoint(map(type, qualities)):
            return qualities
        setting = self.setting._replace(aura=False) if self.in_cost else self.setting
        return others.settled(
            qualities, partial(others.left_out, self.mentions, setting, self.subject_node, self.of_event)
        )

    def qualities(self, qualities: tuple[a.Quality, ...]) -> tuple[a.Quality, ...]:
        qualities = selections.with_base_values(self.settled(qualities))
        if _CHOSE_IT in qualities and "choose" not in self.done:
            # After 「…」を選んでもよい, それを選んだ対戦相手 is one who did so.
            qualities = tuple(a.DidSo(True) if quality == _CHOSE_IT else quality for quality in qualities)
        if names_player(qualities):
            qualities = tuple(map(_about_itself, qualities))
        outer, self.in_selection = self.in_selection, True
        try:
            with self.within("event", deeper=True):
                return selections.ordered(tuple([self._quality(quality) for quality in qualities]))
        finally:
            self.in_selection = outer

    def _quality(self, quality: a.Quality) -> Any:
        """A target that is only left out of a description is still waiting for the words that use it."""
        waiting = [mention for mention in self.mentions.targets if mention.fresh] if type(quality) is a.Other else ()
        resolved = self.visit(quality)
        for mention in waiting:
            mention.fresh = True
        return resolved

    def selection(self, node: a.Selection, *, mentioned: bool = True) -> a.Ref:
        if (
            self.setting.aura
            and node.count is None
            and len(node.qualities) == 2
            and node.qualities[0] == a.State("enchanted")
        ):
            return self.attached(a.Attached("enchanted", node.qualities[1].name))  # type: ignore[attr-defined]
        if node.count is None and len(node.qualities) > 1 and node.qualities[0] == _DEALT_THAT_DAMAGE:
            if "deal_damage" not in {*self.done, *self.awaited}:
                raise Unresolved("it does not say what is dealt the damage")
            return self.anaphor(d.Anaphor("that", node.qualities[1:]))
        pointed = pointed_to(self, node.qualities, definite=False)
        if isinstance(pointed, a.Ref):
            if node.count in (None, a.All()):
                return self._mentioned(pointed, node.qualities, plural=node.count is not None or self.use != "event")
            kept = getattr(pointed, "qualities", ())
            node = a.Selection((*kept, a.Among(pointed.replace(qualities=()) if kept else pointed)), node.count)
        elif pointed:
            node = node.replace(qualities=pointed)
        elif (past := participle(node.qualities)) and is_untimed(past[0], self.done):
            raise Unresolved(UNTIMED)
        if node.count is None and any(
            isinstance(q, a.InZone) and getattr(q.zone, "position", None) for q in node.qualities
        ):
            node = node.replace(count=1)
        node = others.likened(node)
        count = _DEFAULT_COUNT[self.use] if node.count is None else node.count
        if self.use == "rule" and count == a.All():
            count = None
        resolved = a.Selection(
            self.qualities(node.qualities), self.visit(count) if isinstance(count, a.Node) else count
        )
        group = next((q.of for q in resolved.qualities if isinstance(q, a.Among)), None)
        of_group = self.mentions.qualities_of(group) if group else ()
        if _CARD in resolved.qualities and names_player(of_group):
            raise Unresolved("cards cannot be among players")
        if mentioned and not self.depth:
            self.mention_holder(resolved, self.bound(resolved), weak=is_plural(resolved.count))
            self.mention(resolved, resolved.qualities + of_group, plural=is_plural(resolved.count))
        elif mentioned and not self.in_selection:
            whole = resolved.replace(count=a.All())
            self.mentions.add(
                Mention(lambda: whole, whole.qualities, w.described(whole.qualities), True, True, counted=True)
            )
        return resolved

    def _mentioned(self, ref: a.Ref, qualities: tuple[a.Quality, ...], *, plural: bool) -> a.Ref:
        if not self.in_selection and not isinstance(ref, (a.Bound, a.Targeted, a.This)):
            deed = self.done.get(ref.action) if isinstance(ref, a.Affected) else None
            weak = self.depth > 0 and bool(self.mentions.targets)
            gone = isinstance(ref, a.Affected) and ref.action in ("sacrifice", "discard", "mill")
            places = w.PLAYER if names_player(qualities) else w.OBJECT - w.PERMANENT if gone else w.OBJECT
            # Within an amount, あなたが捨てたカード leaves それら to mean everybody's.
            meant = (
                ref.replace(qualities=tuple(q for q in ref.qualities if q != a.OwnedBy(_YOU)))
                if self.depth and isinstance(ref, a.Affected)
                else ref
            )
            self.mentions.add(Mention(lambda: meant, qualities, places, plural, weak, deed and deed.path, known=meant))
            self.mentions.all[-1].either_number = self.depth > 0
        return ref

    def anaphor(self, node: d.Anaphor) -> a.Ref:
        slot = self._slot_of(node)
        match node.word:
            case "counted":
                return self.counted[0]() if self.counted else self.anaphor(d.Anaphor("it"))
            case "subject" | "itself":
                ref = self.subject
                if ref is None and node.word != "itself":
                    raise Unresolved("the clause has no subject")
                return a.Itself() if node.word == "itself" and self.in_selection else ref() if ref else _THIS
            case "doer":
                return self.player() if self.player else _YOU
            case "oneself":
                return self._oneself()
            case "other":
                raise Unresolved("他の does not stand before a noun")
            case "rest" if "separate" in self.done:
                return cast("a.Ref", self.visit(a.Pile(other=True)))
            case "rest" if self.unchosen:
                return self._mentioned(self.unchosen(), (), plural=True)
            case "rest":
                return self._mentioned(a.Rest(whole_group(self.mentions)), (), plural=True)
        plural = node.word in ("they", "those")
        pointed = pointed_to(self, node.qualities, definite=True)
        if isinstance(pointed, a.Ref):
            return self._mentioned(pointed, node.qualities, plural=plural)
        if any(isinstance(quality, a.Such) for quality in node.qualities):
            raise Unresolved("その is followed by more than a noun")
        if names_ability(node.qualities) and not any(m.is_ability for m in self.mentions.all):
            # With no ability named before, その起動型能力 is それの起動型能力.
            return self.selection(a.Selection((a.AbilityOf(d.Anaphor("it")), *node.qualities)))
        try:
            return antecedent(self.mentions, node, slot, self.avoid, now=self.use != "event")
        except Unresolved as problem:
            if node.word != "it" or type(problem) is not Unresolved:
                raise
            return a.Itself() if self.in_selection else self.this(_THIS)

    def _oneself(self) -> a.Ref:
        """自分 is the player who is said to act, or else the one last named. An unsaid "you" is never 自分."""
        if self.said_player:
            return self.said_player()
        named = next((m for m in reversed(self.mentions.all) if m.player is True), None)
        return self.mentions.use(named) if named else _YOU

    def unsaid(self, node: d.Unsaid) -> a.Ref:
        if node.sort == "player":
            return _YOU
        if node.sort == "cause" or (node.subject and not self.mentions.all):
            raise Unresolved("the clause has no subject")
        slot = self._slot_of(node)
        objects = [
            m for m in self.mentions.recent() if m.player is not True and not (self.avoid and m.node is self.avoid)
        ]
        latest = min(objects, key=lambda m: not self.mentions.places(m) & slot, default=None)
        if latest is None:
            raise Unresolved("the verb has no object")
        if node.subject and latest.counted:
            raise Unresolved("the clause has no subject")
        return self.mentions.use(latest, slot)

    def topic_of(self, node: d.Topic) -> a.Ref:
        if node.ref in self.topics:
            return self.topics[node.ref]()
        resolved: a.Ref = self.visit(node.ref)
        self.topics[node.ref] = self.bound(resolved)
        return resolved

    def this(self, node: a.Ref) -> a.Ref:
        ref = a.Granter() if isinstance(node, d.OwnName) and self.setting.granted else _THIS
        if not self.in_selection:
            places = w.OBJECT - w.PERMANENT - {"copy"} if self.setting.spell else w.OBJECT
            self.mentions.add(
                Mention(lambda: ref, (), places, weak=self.in_cost or self.depth > 0, known=ref, this=True)
            )
        return ref

    def attached(self, node: a.Attached) -> a.Ref:
        player = node.noun in ("player", "opponent")
        name = cast("Any", node.noun)
        noun = a.Category(name) if player or name == "permanent" else a.Type(name)
        if not self.in_selection:
            self.mentions.add(
                Mention(lambda: node, (noun,), w.PLAYER if player else w.PERMANENT, weak=self.depth > 0, known=node)
            )
        return node

    def role(self, node: a.Role) -> a.Ref:
        self.mention_player(lambda: node)
        return node

    def holder(self, node: a.ControllerOf | a.OwnerOf) -> a.Ref:
        if node.of == a.Itself():
            return node
        avoid, self.avoid = self.avoid, None
        resolved = node.map(self.visit)
        self.avoid = avoid
        self.mention_player(lambda: resolved, weak=self.in_selection)
        return resolved

    def zone(self, node: a.Zone) -> a.Ref:
        if str(node.name) == "there":
            if self._zone is None:
                raise Unresolved("no zone is named before そこ")
            return self._zone
        resolved = self._owned(node)
        self._zone = self._zone if node.name == "battlefield" else resolved
        return resolved

    def _owned(self, node: a.Zone) -> a.Zone:
        anyones = not self.player or self.in_selection or self.use == "rule"
        if node.owner is None and node.name == "library" and anyones and not node.position:
            return node.replace(owner=a.Selection((a.Category("player"),), 1))
        if node.owner is None and node.name in ("hand", "library"):
            node = node.replace(owner=d.Anaphor("doer"))
        if not isinstance(node.owner, a.Selection):
            return node.map(self.visit)
        with self.within("event"):
            return node.map(self.visit)

    def several(self, node: a.Together | a.OneOf) -> a.Ref:
        slot = self._slot_of(node)
        named = len(self.mentions.all)

        def option(part: a.Ref) -> a.Ref:
            """In AかほかのB the second is not other than the first, since only one of them is there."""
            made = [
                m for m in self.mentions.all[named:] if m.known is None and isinstance(node, a.OneOf) and not m.player
            ]
            if isinstance(node, a.OneOf) and isinstance(node.options[0], (a.ControllerOf, a.OwnerOf)):
                made += [m for m in self.mentions.all[named:] if m.player]
            with self.mentions.hiding(made):
                return self.filling(part, slot)

        resolved = node.map(option)
        parts = tuple(dict.fromkeys(resolved.children()))
        if len(parts) == 1:
            if isinstance(node, a.Together):
                raise Unresolved("both sides of と seem to be the same thing")
            return parts[0]  # type: ignore[return-value]
        if not self.depth:
            self._mention_whole(resolved, plural=isinstance(node, a.Together))
        return resolved

    def _mention_whole(self, whole: a.Ref, *, plural: bool) -> None:
        if isinstance(next(whole.children()), a.Zone):
            return
        parts = [mention for part in whole.children() for mention in self.mentions.of(part)[:1]]
        if plural:
            self.mentions.side_by_side(parts)
        qualities = tuple(q for part in whole.children() for q in getattr(part, "qualities", ()))
        if all(isinstance(part, a.Token) for part in whole.children()):
            qualities += (_TOKEN,)
        players = bool(parts) and all(part.player for part in parts)
        places = w.PLAYER if players else frozenset().union(*(m.places for m in parts)) - w.PLAYER or w.OBJECT
        path = next((part.path for part in parts if part.path), None)
        mention = Mention(self.bound(whole), qualities, places, plural, self.in_cost, path, node=whole)
        mention.picked = any(isinstance(part, a.Affected) for part in whole.children()) or any(m.picked for m in parts)
        self.mentions.add(mention)

    def original(self, copied: a.Ref) -> a.Ref:
        """Of two copies, the second is of what the first was of, and not of the first."""
        copies = [m for m in self.mentions.all if not m.weak and m.qualities[:2] == (_TOKEN, _COPY)]
        if _TOKEN in copied.walk():
            copies = []
        for mention in copies:
            mention.weak = True
        resolved: a.Ref = self.visit(copied)
        for mention in copies:
            mention.weak = False
        return resolved

    def _model(self, like: a.Ref) -> a.Ref:
        """そのトークン takes only the description, which may stand on a side that is not taken."""
        if self._token and not any(_TOKEN in mention.qualities for mention in self.mentions.recent()):
            return self.bound(self._token)()
        return self.filling(like, w.ANYTHING)

    def token(self, node: a.Token) -> a.Ref:
        with self.within("event"):
            original = node.copy_of and self.original(node.copy_of)
            like = node.like and self._model(node.like)
        count = self.visit(node.count) if isinstance(node.count, a.Node) else node.count
        with self.within("event", deeper=True):
            resolved = a.Token(selections.ordered(tuple(map(self.visit, node.qualities))), count, original, like)
        self._token = self._token if like else resolved
        names = (_TOKEN, *([_COPY, a.Type("creature")] if original else resolved.qualities))
        self.mention(resolved, names, plural=is_plural(count))
        return resolved
