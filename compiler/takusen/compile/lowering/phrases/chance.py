"""The results of dice: chance.lark."""

from takusen import abilities as a
from takusen.compile import drafts as d
from takusen.compile.lowering.builders import builder


@builder
def die_result(result: a.Amount) -> d.Thing:
    return d.Thing("result", result)


@builder
def roll_a(result: d.Thing, actor: a.Ref | None) -> a.Action:
    return a.RollDice(result=result.value, actor=actor)


@builder
def ignore_lowest() -> a.Effect:
    return d.Amend("roll_dice", "ignores_lowest", True)


@builder
def add_to_result(amount: a.Amount) -> a.Effect:
    return d.Amend("roll_dice", "modifier", amount)


@builder
def take_from_result(amount: a.Amount) -> a.Effect:
    return add_to_result(a.Product(-1, amount))


@builder
def more_dice(more: a.Amount) -> d.Thing:
    """In a replacement, それ is the number that would have been rolled."""
    return d.Thing("dice", a.RollDice(count=a.Sum((a.ThatMuch(), more))))
