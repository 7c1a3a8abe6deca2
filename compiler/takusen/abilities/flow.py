"""How effects combine: choices, branches, loops, and the triggers that an effect creates."""

from takusen.abilities.node import Amount, Condition, Cost, Duration, Effect, Event, Located, Node, Ref
from takusen.abilities.references import Target
from takusen.abilities.terms import ModeRule


class May(Effect, frozen=True):
    """A player chooses whether the effects happen: ～してもよい (CR 608.2d)."""

    player: Ref
    """Who chooses."""
    effects: tuple[Effect, ...]
    """What may be done."""


class Either(Effect, Cost, frozen=True):
    """～するか、～する: the player who acts picks one (CR 608.2d)."""

    options: tuple[Effect, ...]
    """What may be picked."""


class Steps(Effect, Cost, frozen=True):
    """Effects in order that the text chains in one sentence (～し、～する), or that are one option of `Either`
    (CR 608.2c).
    """

    effects: tuple[Effect, ...]
    """In the order in which they are done."""


class If(Effect, frozen=True):
    """Effects that depend on a condition: ～なら、～。そうでないなら、～。 (CR 608.2c)."""

    condition: Condition
    """Checked as the effect is reached."""
    then: tuple[Effect, ...]
    """Done if it holds."""
    otherwise: tuple[Effect, ...] = ()
    """Done if it does not."""
    instead: bool = False
    """代わりに: `otherwise` is what the text states first, and `then` takes its place (CR 614.15).

    Where `otherwise` is empty, it is the paragraph before that is replaced."""


class Unless(Effect, frozen=True):
    """あなたが{1}を支払わないかぎり、～: the effects happen only if the payer declines (CR 118.12a)."""

    payment: tuple[Effect, ...]
    """What the payer may do."""
    effects: tuple[Effect, ...]
    """What happens otherwise."""
    condition: Condition | None = None
    """In place of a payment: {U}が支払われていないかぎり."""


class ForEach(Effect, frozen=True):
    """Effects that are done once for each of some things: 各対戦相手につきそれぞれ～, where the effects are more than
    one amount multiplied (CR 608.2f).
    """

    each: Ref | Amount
    """The objects or players, or a number of times."""
    effects: tuple[Effect, ...]
    """What is done each time."""


class IfYouDo(Located, Effect, frozen=True):
    """そうしたなら: a branch within the same resolution (CR 118.12). Its targets are the parent's.

    The span is the connective's. そうしないなら and できないなら fill `otherwise`.
    """

    action: tuple[Effect, ...]
    """What is done first, a `May` included. After an `Unless`, doing it means making the payment."""
    then: tuple[Effect, ...] = ()
    """Done if the action was."""
    otherwise: tuple[Effect, ...] = ()
    """Done if it was not."""


class IfYouDont(Located, Effect, frozen=True):
    """A branch for an action that is not taken: そうしないなら or できないなら with no positive side (CR 118.12)."""

    action: tuple[Effect, ...]
    """What is offered or demanded first."""
    then: tuple[Effect, ...]
    """Done if the action was not."""
    unable: bool = False
    """できないなら, "If you can't"."""


class ReflexiveTrigger(Located, Effect, frozen=True):
    """そうしたとき: its own stack object with its own targets, chosen late (CR 603.12).

    It triggers only if `action`, which is carried out first, really happened. The span is the connective's.
    """

    action: tuple[Effect, ...]
    """What is done first, a `May` included."""
    effects: tuple[Effect, ...]
    """What the triggered ability does."""
    targets: tuple[Target, ...] = ()
    """Chosen as it goes on the stack."""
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
    """What the static ability lets or makes a player do."""
    effects: tuple[Effect, ...]
    """What the triggered ability does."""
    targets: tuple[Target, ...] = ()
    """Chosen as it goes on the stack."""
    event: Event | None = None
    """What must have happened, where that is not just `action`."""
    negated: bool = False
    """そうしなかったとき."""
    condition: Condition | None = None
    """An intervening "if"."""


class DelayedTrigger(Located, Effect, frozen=True):
    """A triggered ability that an effect creates for later: 次の終了ステップの開始時に、～ (CR 603.7)."""

    event: Event
    """What it waits for."""
    effects: tuple[Effect, ...]
    """What it does."""
    targets: tuple[Target, ...] = ()
    """Chosen as it goes on the stack."""
    duration: Duration | None = None
    """How long it waits."""
    repeats: bool = False
    """たび: each time within the duration, not once."""
    condition: Condition | None = None
    """An intervening "if"."""


class Mode(Located, frozen=True):
    """One bulleted option (CR 700.2). It owns its targets."""

    effects: tuple[Effect, ...]
    """What it does."""
    targets: tuple[Target, ...] = ()
    """Chosen only if this mode is."""
    costs: tuple[Cost, ...] = ()
    """The additional cost of a spree or tiered mode."""
    flavor_word: str | None = None
    """The Japanese words before its dash, which have no rules meaning (CR 207.2d)."""


class Modal(Effect, frozen=True):
    """A choice among modes: 以下から１つを選ぶ (CR 700.2)."""

    count: Amount
    """How many are chosen."""
    modes: tuple[Mode, ...] = ()
    """In the text's order."""
    chooser: Ref | None = None
    """`None`: the controller."""
    rule: ModeRule | None = None
    """A further rule for the choice."""
    more_if: Condition | None = None
    """When `more` may be chosen."""
    more: Amount | None = None
    """The count that may be chosen instead where `more_if` holds."""


class Row(Node, frozen=True):
    """One line of a results table (CR 706.3). `high` is `None` for "or more"."""

    low: int
    """The least result."""
    high: int | None
    """The greatest result."""
    effects: tuple[Effect, ...]
    """What happens."""


class Results(Effect, frozen=True):
    """The table for the die just rolled (CR 706.3)."""

    rows: tuple[Row, ...]
    """In the text's order."""


class Repeat(Effect, frozen=True):
    """この手順を繰り返す: the effects of this ability so far, this one included where `times` is `None` (CR 608.2c)."""

    times: Amount | None = None
    """How many more times."""


class MayEnd(Effect, frozen=True):
    """You may pay to end the continuous effects that this resolution has made. It is a special action (CR 116.2c)."""

    costs: tuple[Cost, ...]
    """What is paid."""
