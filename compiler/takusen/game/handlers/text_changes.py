"""Text-changing effects (CR 612)."""

from typing import Any

from msgspec import structs

from takusen import abilities as a
from takusen.game.handlers.actions import choosing
from takusen.game.queries.asking import decide
from takusen.game.state.objects import GameObject, Held, Traits
from takusen.game.state.scope import ActiveEffect, Scope
from takusen.game.support.intrinsic import Rewording
from takusen.game.support.registry import CHANGES
from takusen.game.support.tables import anything

CHANGES.accepts(a.ChangeText, words=anything, to=anything, needs="a lasting effect")


def chosen(scope: Scope, change: a.ChangeText) -> Rewording:
    sort = decide(scope, scope.controller, "option", change.words) if change.words[1:] else change.words[0]
    old: Any = choosing.value(scope, scope.controller, sort)
    new: Any = change.to or choosing.value(scope, scope.controller, sort, (a.Not(old),))
    return Rewording(old, new)


def _reworded(part: Any, change: Rewording) -> Any:
    """Some nodes hold a colour word as a plain value, as devotion does."""
    if type(part) is tuple:
        return tuple(_reworded(item, change) for item in part)
    if part == change.old or (type(change.old) is a.Color and part == change.old.name):
        return change.new if isinstance(part, a.Node) else change.new.name
    if not isinstance(part, a.Node):
        return part
    return type(part)(**{name: _reworded(getattr(part, name), change) for name in part.__struct_fields__})


def _ability(held: Held, change: Rewording) -> Held:
    """What a keyword stands for is not written on the object, but for the words that the keyword itself has."""
    if held.keyword and not held.keyword.qualities:
        return held
    names = ("node", "keyword", "statements", "riders")
    return structs.replace(held, **{name: _reworded(getattr(held, name), change) for name in names})


@CHANGES.handles(Rewording, old=anything, new=anything)
def _reword(_effect: ActiveEffect, change: Rewording, traits: Traits, _layer: int) -> Traits:
    subtypes = frozenset(change.new.name if name == change.old.name else name for name in traits.subtypes)
    return structs.replace(traits, subtypes=subtypes, abilities=tuple(_ability(h, change) for h in traits.abilities))


def reword_spell(spell: GameObject, change: Rewording) -> None:
    """What it does, and what its targets must still be when it resolves."""
    if spell.zone == "stack" and (work := spell.work):
        aims = tuple(aim._replace(declaration=_reworded(aim.declaration, change)) for aim in work.scope.aims)
        scope = work.scope.copy(aims=aims, modes=_reworded(work.scope.modes, change))
        spell.work = work._replace(
            scope=scope, effects=_reworded(work.effects, change), targets=_reworded(work.targets, change)
        )
