"""Registers keywords, with the arguments that each must and may have."""

from collections.abc import Callable
from typing import Any

from takusen import abilities as a
from takusen.game import roles
from takusen.game.audit import PRINTED, own_cost_changes
from takusen.game.roles import COSTS, DEFINED_KEYWORDS, KEYWORDS, QUALITIES
from takusen.game.tables import Field, anything

Abilities = tuple[a.Ability, ...]
Definition = Callable[[Any], Abilities]
_CHECKS: dict[str, Field] = {"costs": COSTS, "amount": roles.amount, "qualities": QUALITIES, "what": roles.picked}


def keyword(name: str, *needed: str, **fields: Field) -> Callable[[Definition], Definition]:
    """The function gives the abilities that the keyword stands for."""

    def register(definition: Definition) -> Definition:
        checks: dict[str, Any] = {**PRINTED, **{field: _CHECKS[field] for field in needed}, **fields}
        KEYWORDS.add(
            definition, a.Keyword, name, when=lambda k: all(getattr(k, f) not in (None, ()) for f in needed), **checks
        )
        return definition

    return register


def rule(names: str, *needed: str, **fields: Field) -> None:
    """Keywords that the game looks for by name at the point where they matter."""
    for name in names.split():
        keyword(name, *needed, **fields)(lambda _: ())


def _takes_its_additions(node: a.Keyword) -> bool:
    """Further sentences and limits have a meaning only for an activated ability."""
    activated = any(type(part) is a.Activated for part in node.abilities)
    return (activated or not (node.effects or node.limits)) and all(map(own_cost_changes, node.effects))


# The compiler has put the arguments into `abilities`, where they are checked.
_ARGUMENTS = ("name", "costs", "amount", "qualities", "limits", "effects", "abilities")
_DEFINED: dict[str, Any] = PRINTED | dict.fromkeys(_ARGUMENTS, anything)
DEFINED_KEYWORDS.add(None, a.Keyword, when=_takes_its_additions, **_DEFINED)
