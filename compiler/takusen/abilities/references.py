"""Ways to name objects, players and zones."""

from takusen.abilities.node import Amount, Located, Quality, Ref
from takusen.abilities.terms import Attachment, Characteristic, Place, PlayerRole, Position


class This(Ref, frozen=True):
    """The object that has the ability: これ, このクリーチャー or the card's own name (CR 201.5)."""


class ThisAbility(Ref, frozen=True):
    """The ability whose text this is: この能力 (CR 113.1)."""


class Granter(Ref, frozen=True):
    """In a quoted ability, the object that grants it, which the text calls by name (CR 201.5a)."""


class You(Ref, frozen=True):
    """The ability's controller (CR 109.5)."""


class Itself(Ref, frozen=True):
    """The object or player that the nearest enclosing `Selection` is testing, or else that the action acts on
    (CR 109.2).
    """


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
    """What the node with this label chose, matched or created earlier in the same ability: それ, そのプレイヤー
    (CR 608.2c).

    While each of several players takes an action, and inside `ForEach`, it is the current one.
    """

    label: int
    """That of the earlier node."""


class Target(Located, frozen=True):
    """A target declaration (CR 115): クリーチャー１体を対象とする. Its span is where the text declares it."""

    index: int
    """Counted from 1 through the whole ability, its modes and the triggers that it creates."""
    what: Ref
    """What may be chosen, and how many."""
    each: Ref | None = None
    """各対戦相手につき: one such choice is made for each of these, and `Targeted` is all of them."""


class Targeted(Ref, frozen=True):
    """What was chosen for the `Target` with this index (CR 115.1)."""

    index: int
    """That of the declaration."""


class Affected(Ref, frozen=True):
    """What an earlier action of this ability, its cost included, acted on: これにより捨てられたカード (CR 608.2c)."""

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
    """Only those that fit."""


class Rest(Ref, frozen=True):
    """Those of `of` that no later instruction picked: 残り, もう１枚 (CR 608.2c)."""

    of: Ref
    """All of them, the picked ones included."""


class Attached(Ref, frozen=True):
    """What this object is attached to: エンチャントしているクリーチャー (CR 303.4b)."""

    how: Attachment
    """By an Aura, an Equipment or a Fortification."""
    noun: str
    """As the text calls it: `creature`, `land`, `player`, `permanent` and so on."""


class Role(Ref, frozen=True):
    """The player in a role: 防御プレイヤー (CR 102.1).

    `any_player` and `any_opponent` are each of them in turn order, until one takes what is offered.
    """

    name: PlayerRole
    """The role."""


class ControllerOf(Ref, frozen=True):
    """The player who controls an object (CR 109.4)."""

    of: Ref
    """The object."""


class OwnerOf(Ref, frozen=True):
    """The player who owns an object (CR 108.3)."""

    of: Ref
    """The object."""


class Zone(Ref, frozen=True):
    """A zone (CR 400), or as the object of an action all the cards in it: 手札を捨てる."""

    name: Place
    """Which zone."""
    owner: Ref | None = None
    """`None` for a shared zone, and for anyone's graveyard."""
    position: Position | None = None
    """The end of a library or a graveyard."""
    depth: Amount = 1
    """Counted from `position`: 上から３枚目."""
    single: bool = False
    """単一の墓地: all from the same one."""
    excluded: bool = False
    """あなたの手札以外: anywhere but here."""


class Together(Ref, frozen=True):
    """All of these: AとB (CR 608.2f)."""

    parts: tuple[Ref, ...]
    """The objects or players."""


class OneOf(Ref, frozen=True):
    """Any one of these: AかB (CR 608.2d)."""

    options: tuple[Ref, ...]
    """The objects or players."""


class Token(Ref, frozen=True):
    """Tokens to create (CR 111). A predefined token (CR 111.10) has only its subtype."""

    qualities: tuple[Quality, ...] = ()
    """Its types, colours, `Size`, `HasAbility` and `Named`."""
    count: Amount = 1
    """How many."""
    copy_of: Ref | None = None
    """The object that they are copies of."""
    like: Ref | None = None
    """そのトークン: just like those of an earlier instruction, or of the event that is replaced."""
    label: int | None = None
    """Set where later words refer to them, as `Bound(label)`."""


class EachValue(Ref, frozen=True):
    """The values that a characteristic can have, for `ForEach` and `Target.each`: 各カード・タイプにつき (CR 608.2f).

    Inside, `Chosen` and `ThatKind` stand for the current one.
    """

    characteristic: Characteristic
    """What the values are of."""
    among: Ref | None = None
    """Only those that these objects have."""
