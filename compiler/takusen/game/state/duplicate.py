"""A deep copy of a game. It shares all that never changes, such as cards and ability objects, and so is quick."""

import copy
import random
from typing import Any, TypeVar

from msgspec import Struct, structs

from takusen import abilities as a
from takusen.game.state.objects import CardDesign, Held, Traits
from takusen.game.state.occurrences import Occurrence

V = TypeVar("V")
_ATOMS = frozenset({str, int, bool, type(None)})


def duplicate(root: V) -> V:
    copies: dict[int, Any] = {}
    unfilled: list[tuple[Any, Any]] = []

    def of(value: Any) -> Any:
        cls = type(value)
        if cls in _ATOMS:
            return value
        if (found := copies.get(id(value))) is not None:
            return found
        if cls in (tuple, list, set, frozenset):
            return cls(map(of, value)) if value or cls in (list, set) else value
        if cls is dict:
            return {of(key): of(item) for key, item in value.items()}
        if isinstance(value, a.Node | CardDesign):
            return value
        if isinstance(value, tuple):
            return cls(*map(of, value))
        copies[id(value)] = made = new(value, cls)
        return made

    def new(value: Any, cls: type) -> Any:
        if cls is Occurrence:
            return Occurrence(*[part if type(part) in _ATOMS else of(part) for part in structs.astuple(value)])
        if cls is Held:
            return (
                structs.replace(value, origin=of(value.origin), granter=of(value.granter))
                if _is_of_a_game(value)
                else value
            )
        if cls is Traits:
            return (
                structs.replace(value, abilities=of(value.abilities))
                if any(map(_is_of_a_game, value.abilities))
                else value
            )
        if cls is random.Random:
            return copy.copy(value)
        # These refer to each other in circles, so each is made empty first.
        blank: object = copy.copy(value) if isinstance(value, Struct) else object.__new__(cls)
        unfilled.append((value, blank))
        return blank

    twin: V = of(root)
    while unfilled:
        original, blank = unfilled.pop()
        if hasattr(original, "__dict__"):
            blank.__dict__ = {name: part if type(part) in _ATOMS else of(part) for name, part in vars(original).items()}
        else:
            for name in original.__struct_fields__:
                setattr(blank, name, of(getattr(original, name)))
    return twin


def _is_of_a_game(held: Held) -> bool:
    """Whether an object has given it, so that it refers to that object."""
    return held.granter is not None or isinstance(held.origin, tuple)
