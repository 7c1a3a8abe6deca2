"""How effects combine: choices, branches, loops, and the triggers that an effect creates."""

from takusen.abilities.node import Amount, Condition, Cost, Duration, Effect, Event, Located, Node, Ref
from takusen.abilities.references import Target
from takusen.abilities.terms import ModeRule


class May(Effect, frozen=True):
    """～してもよい."""

    player: Ref
    effects: tuple[Effect, ...]


class Either(Effect, Cost, frozen=True):
    """～するか、～する: the player who acts picks one."""

    options: tuple[Effect, ...]


class Steps(Effect, Cost, frozen=True):
    """Effects in order that the text chains in one sentence (～し、～する), or that are one option of `Either`."""

    effects: tuple[Effect, ...]


class If(Effect, frozen=True):
    """～なら、～。そうでないなら、～。"""

    condition: Condition
    then: tuple[Effect, ...]
    otherwise: tuple[Effect, ...] = ()
    instead: bool = False
    """代わりに: `otherwise` is what the text states first, and `then` takes its place (CR 614.15).

    Where `otherwise` is empty, it is the paragraph before that is replaced."""


class Unless(Effect, frozen=True):
    """あなたが{1}を支払わないかぎり、～: the effects happen only if the payer declines (CR 118.12a)."""

    payment: tuple[Effect, ...]
    effects: tuple[Effect, ...]
    condition: Condition | None = None
    """In place of a payment: {U}が支払われていないかぎり."""


class ForEach(Effect, frozen=True):
    """各対戦相手につきそれぞれ～, where the effects are more than one amount multiplied."""

    each: Ref | Amount
    effects: tuple[Effect, ...]


class IfYouDo(Located, Effect, frozen=True):
    """そうしたなら: a branch within the same resolution. Its targets are the parent's.

    The span is the connective's. そうしないなら and できないなら fill `otherwise`.
    """

    action: tuple[Effect, ...]
    """What is done first, a `May` included. After an `Unless`, doing it means making the payment."""
    then: tuple[Effect, ...] = ()
    otherwise: tuple[Effect, ...] = ()


class IfYouDont(Located, Effect, frozen=True):
    """そうしないなら or できないなら with no positive side."""

    action: tuple[Effect, ...]
    then: tuple[Effect, ...]
    unable: bool = False
    """できないなら, "If you can't"."""


class ReflexiveTrigger(Located, Effect, frozen=True):
    """そうしたとき: its own stack object with its own targets, chosen late (CR 603.12).

    It triggers only if `action`, which is carried out first, really happened. The span is the connective's.
    """

    action: tuple[Effect, ...]
    effects: tuple[Effect, ...]
    targets: tuple[Target, ...] = ()
    event: Event | None = None
    """これにより～たとき: what must have happened in this resolution, where that is not just `action`."""
    negated: bool = False
    """そうしなかったとき."""
    condition: Condition | None = None
    """An intervening "if"."""


class LinkedTrigger(Located, Effect, frozen=True):
    """The words of a reflexive trigger after a static ability. The object has this one (CR 603.11).

    The fields are those of `ReflexiveTrigger`.
    """

    action: tuple[Effect, ...]
    effects: tuple[Effect, ...]
    targets: tuple[Target, ...] = ()
    event: Event | None = None
    negated: bool = False
    condition: Condition | None = None


class DelayedTrigger(Located, Effect, frozen=True):
    """次の終了ステップの開始時に、～ (CR 603.7)."""

    event: Event
    effects: tuple[Effect, ...]
    targets: tuple[Target, ...] = ()
    duration: Duration | None = None
    repeats: bool = False
    """たび: each time within the duration, not once."""
    condition: Condition | None = None


class Mode(Located, frozen=True):
    """One bulleted option (CR 700.2). It owns its targets."""

    effects: tuple[Effect, ...]
    targets: tuple[Target, ...] = ()
    costs: tuple[Cost, ...] = ()
    """The additional cost of a spree or tiered mode."""
    flavor_word: str | None = None


class Modal(Effect, frozen=True):
    """以下から１つを選ぶ."""

    count: Amount
    modes: tuple[Mode, ...] = ()
    chooser: Ref | None = None
    """`None`: the controller."""
    rule: ModeRule | None = None
    more_if: Condition | None = None
    more: Amount | None = None
    """The count that may be chosen instead where `more_if` holds."""


class Row(Node, frozen=True):
    """One line of a results table. `high` is `None` for "or more"."""

    low: int
    high: int | None
    effects: tuple[Effect, ...]


class Results(Effect, frozen=True):
    """The table for the die just rolled (CR 706.3)."""

    rows: tuple[Row, ...]


class Repeat(Effect, frozen=True):
    """この手順を繰り返す: the effects of this ability so far, this one included where `times` is `None`."""

    times: Amount | None = None
