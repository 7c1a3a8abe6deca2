"""Ways to name objects, players and zones."""

from takusen.abilities.node import Amount, Located, Quality, Ref
from takusen.abilities.terms import Attachment, Place, PlayerRole, Position


class This(Ref, frozen=True):
    """The object that has the ability: これ, このクリーチャー or the card's own name (CR 201.5)."""


class ThisAbility(Ref, frozen=True):
    """この能力."""


class Granter(Ref, frozen=True):
    """In a quoted ability, the object that grants it, which the text calls by name (CR 201.5a)."""


class You(Ref, frozen=True):
    """The ability's controller (CR 109.5)."""


class Itself(Ref, frozen=True):
    """The object or player that the nearest enclosing `Selection` is testing, or else that the action acts on."""


class Selection(Ref, frozen=True):
    """Objects or players that fit a description: あなたがコントロールしているクリーチャー１体.

    With no `Category` and no zone these are permanents. With no qualities, or only `Other` and `Not`, it is
    "any target" (CR 115.4).
    """

    qualities: tuple[Quality, ...] = ()
    """All must hold. Their order is canonical, not the text's."""
    count: Amount | None = None
    """How many; `All()` for every one. `None` only where a selection is a mere description, as in `Count`."""
    label: int | None = None
    """Set where later words refer back. Whatever is chosen, matched or created here is then `Bound(label)`.
    The options of an `AnyEvent` may share one."""


class Bound(Ref, frozen=True):
    """What the node with this label chose, matched or created earlier in the same ability: それ, そのプレイヤー.

    While each of several players takes an action, and inside `ForEach`, it is the current one.
    """

    label: int


class Target(Located, frozen=True):
    """A target declaration (CR 115): クリーチャー１体を対象とする. Its span is where the text declares it."""

    index: int
    """Counted from 1 through the whole ability, its modes and the triggers that it creates."""
    what: Ref
    each: Ref | None = None
    """各対戦相手につき: one such choice is made for each of these, and `Targeted` is all of them."""


class Targeted(Ref, frozen=True):
    """What was chosen for the `Target` with this index."""

    index: int


class Affected(Ref, frozen=True):
    """What an earlier action of this ability, its cost included, acted on: これにより捨てられたカード."""

    action: str
    """The kind of that action, or the name of a keyword action."""
    qualities: tuple[Quality, ...] = ()
    """Only those that fit."""
    this_way: bool = False
    """Whether the text says これにより."""


class Linked(Ref, frozen=True):
    """What a linked ability of this object acted on (CR 607): その追放されたカード, the chosen player."""

    action: str
    """`exile` or `choose`."""
    qualities: tuple[Quality, ...] = ()


class Rest(Ref, frozen=True):
    """Those of `of` that no later instruction picked: 残り, もう１枚."""

    of: Ref


class Attached(Ref, frozen=True):
    """What this object is attached to: エンチャントしているクリーチャー."""

    how: Attachment
    noun: str
    """As the text calls it: `creature`, `land`, `player`, `permanent` and so on."""


class Role(Ref, frozen=True):
    """The player in a role: 防御プレイヤー.

    `any_player` and `any_opponent` are each of them in turn order, until one takes what is offered.
    """

    name: PlayerRole


class ControllerOf(Ref, frozen=True):
    of: Ref


class OwnerOf(Ref, frozen=True):
    of: Ref


class Zone(Ref, frozen=True):
    """A zone (CR 400), or as the object of an action all the cards in it: 手札を捨てる."""

    name: Place
    owner: Ref | None = None
    """`None` for a shared zone, and for anyone's graveyard."""
    position: Position | None = None
    depth: Amount = 1
    """Counted from `position`: 上から３枚目."""
    single: bool = False
    """単一の墓地: all from the same one."""
    excluded: bool = False
    """あなたの手札以外: anywhere but here."""


class Together(Ref, frozen=True):
    """All of these: AとB."""

    parts: tuple[Ref, ...]


class OneOf(Ref, frozen=True):
    """Any one of these: AかB."""

    options: tuple[Ref, ...]


class Token(Ref, frozen=True):
    """Tokens to create (CR 111). A predefined token (CR 111.10) has only its subtype."""

    qualities: tuple[Quality, ...] = ()
    """Its types, colours, `Size`, `HasAbility` and `Named`."""
    count: Amount = 1
    copy_of: Ref | None = None
    like: Ref | None = None
    """そのトークン: just like those of an earlier instruction, or of the event that is replaced."""
    label: int | None = None
