"""Registers keyword actions, with the arguments that each must have."""

from collections.abc import Callable
from typing import Any

from takusen import abilities as a
from takusen.game import effects, roles
from takusen.game.reading import amounts, picking
from takusen.game.scope import Scope, all_done, objects
from takusen.game.tables import anything


def keyword_action(
    name: str,
    *needed: str,
    by_object: bool = False,
    optional: tuple[str, ...] = (),
    targets: bool = False,
    **fields: Any,
) -> Callable[[Any], Any]:
    """The handler takes the scope, the actor, and then the values of the `needed` and `optional` fields.

    With `targets` it also takes those that `instructions.with_implied_targets` declares.
    """
    passed = (*needed, *optional, *(("what",) if targets else ()))

    def register(handler: Any) -> Any:
        def run(scope: Scope, node: Any, actor: Any) -> bool:
            seat, repeated = scope.game.controller(actor), roles.manner_of(node, a.Times)
            values: dict[str, Callable[[], object]] = {
                "amount": lambda: None if node.amount is None else amounts.natural(scope, node.amount),
                "what": lambda: objects(picking.pick(scope, seat, node.what)),
                "qualities": lambda: node.qualities,
            }
            times = min(effects.MAX_REPEATS, amounts.natural(scope, repeated.amount)) if repeated else 1
            return all_done(handler(scope, actor, *(values[f]() for f in passed)) is not False for _ in range(times))

        checks: dict[str, Any] = {"amount": roles.amount, "what": roles.picked, "qualities": anything}
        if by_object:
            effects.BY_OBJECTS.add(name)
            fields["actor"] = roles.picked
        roles.action(
            a.KeywordAction,
            name,
            when=lambda node: all(getattr(node, field) not in (None, ()) for field in needed),
            needs="the stack" if targets else None,
            manner=roles.manners(Times={"amount": roles.amount}),
            **{field: checks[field] for field in (*needed, *optional)},
            **fields,
        )(run)
        return handler

    return register
