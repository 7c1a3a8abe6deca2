"""The layer of each change (CR 613.1), and copiable values (CR 707.2)."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache

from msgspec import structs

from takusen import abilities as a
from takusen.game.queries import refs
from takusen.game.state.objects import GameObject, Held, Traits
from takusen.game.state.scope import ActiveEffect, Scope, objects
from takusen.game.support.expansion import hold
from takusen.game.support.intrinsic import Rewording
from takusen.game.support.registry import CHANGES
from takusen.game.support.tables import checked_as

COPY, TEXT, CONTROL, TYPE, COLOR, ABILITY, SET_SIZE, BOOST, SWITCH = range(9)
LAYERS = range(CONTROL, SWITCH + 1)
_LAYERS: dict[type, tuple[int, ...]] = {
    a.BecomeCopy: (COPY,),
    Rewording: (TEXT,),
    a.Control: (CONTROL,),
    a.Become: (TYPE, COLOR, ABILITY, SET_SIZE),
    a.Gain: (ABILITY,),
    a.GainFrom: (ABILITY,),
    a.LoseAbilities: (ABILITY,),
    a.LoseThisAbility: (ABILITY,),
    # It comes after all that gives abilities, counters included.
    a.CantHave: (SET_SIZE,),
    a.SetSize: (SET_SIZE,),
    a.Boost: (BOOST,),
    a.Scale: (BOOST,),
    a.SwitchSize: (SWITCH,),
}
GOADED = a.Become((a.State("goaded"),))
KEYWORD_COUNTERS = frozenset(
    {"flying", "first_strike", "double_strike", "deathtouch", "decayed", "exalted", "haste", "hexproof"}
    | {"indestructible", "lifelink", "menace", "reach", "shadow", "trample", "vigilance"}
)


def layers_of(change: a.Change) -> tuple[int, ...]:
    # A designation has no layer. It comes last, as whom it is given to may depend on any of them.
    return (SWITCH,) if change == GOADED else _LAYERS[type(change)]


def is_defining(node: a.Effect) -> bool:
    """Whether a static effect defines its own object's size or colours (CR 604.3)."""
    if type(node) is not a.Modify or type(node.what) is not a.This or node.duration is not None:
        return False
    return all(
        (type(change) is a.SetSize and not change.base)
        or (type(change) is a.Become and all(isinstance(q, a.Color | a.Every) for q in change.qualities))
        for change in node.changes
    )


def donated(scope: Scope, change: a.GainFrom) -> Iterator[tuple[GameObject, Held]]:
    """The activated abilities that `GainFrom` takes, each with the object that has it."""
    if type(change.abilities) is a.ThisAbility:
        yield from [(scope.source, scope.held)] if scope.held else []
        return
    selection = checked_as(a.Selection, change.abilities).qualities
    source = next(quality.source for quality in selection if type(quality) is a.AbilityOf)
    for donor in objects(refs.known(scope, source)):
        for held in scope.game.traits(donor).abilities if donor is not scope.itself else ():
            if type(held.node) is a.Activated and all(
                ABILITY_SORTS[sort](held.node) for sort in selection if sort in ABILITY_SORTS
            ):
                yield donor, held
                # What has the ability of a keyword, as outlast, has the keyword.
                yield from ((donor, own) for own in scope.game.traits(donor).abilities if own.node is held.keyword)


ABILITY_SORTS: dict[a.Quality, Callable[[a.Activated], bool]] = {
    a.Category("activated_ability"): lambda _: True,
    a.Category("loyalty_ability"): lambda ability: ability.is_loyalty_ability,
    a.Not(a.Category("loyalty_ability")): lambda ability: not ability.is_loyalty_ability,
    a.Not(a.Category("mana_ability")): lambda ability: not ability.is_mana_ability,
}


def without(traits: Traits, keywords: Iterable[a.Ability]) -> Traits:
    """Without these keywords, and the abilities that they stand for. One with no quality names all of its kind."""

    def goes(own: a.Ability) -> bool:
        named = (k for k in keywords if type(k) is a.Keyword and type(own) is a.Keyword and own.name == k.name)
        return any(keyword.qualities in ((), getattr(own, "qualities", ())) for keyword in named)

    return structs.replace(traits, abilities=tuple(h for h in traits.abilities if not goes(h.keyword or h.node)))


@lru_cache(maxsize=1024)
def boosted(traits: Traits, power: int, toughness: int) -> Traits:
    power, toughness = traits.power + power, traits.toughness + toughness
    return structs.replace(traits, power=power, toughness=toughness, unboosted=traits.unboosted or traits)


_DEFINABLE: dict[type, str] = {a.SetSize: "size", a.Size: "size", a.Color: "color"}


def _defined_by(held: Held) -> set[str]:
    defining = (node for given, node in held.statements if not given and is_defining(node))
    changes = (change for node in defining for change in checked_as(a.Modify, node).changes)
    return {
        "size" if type(change) is a.SetSize else "color"
        for change in changes
        if a.Every("creature_type") not in change.walk()
    }


def shaped(scope: Scope, traits: Traits, differences: tuple[a.Change, ...]) -> Traits:
    """Copiable values with changes made part of them (CR 707.9)."""
    effect = ActiveEffect(None, scope, scope.game.tick())
    # CR 707.9d: what defines a characteristic is not copied where the exception gives that characteristic.
    given = {
        _DEFINABLE.get(type(part)) for change in differences for part in (change, *getattr(change, "qualities", ()))
    }
    traits = structs.replace(
        traits, abilities=tuple(held for held in traits.abilities if given.isdisjoint(_defined_by(held)))
    )
    for layer in LAYERS:
        for change in differences:
            if layer in layers_of(change):
                traits = CHANGES[change](effect, change, traits, layer)
    return traits


def copiable(scope: Scope, item: GameObject) -> Traits:
    """CR 707.2."""
    copies = (e for e in reversed(scope.game.standing) if e.copied and e.affected and item in e.affected)
    return item.face_down or next((effect.copied for effect in copies), None) or item.shown


def works_anywhere(conditions: tuple[a.Condition, ...], node: a.Effect) -> bool:
    """Whether a static effect functions in every zone (CR 113.6a, 113.6b, 113.6k)."""
    match node:
        case a.Replace(a.Move(a.This(), source=None | a.Zone("anywhere")) | a.Discard(a.This())):
            return True
        case a.Modify(a.This(), duration=a.While(a.Is(a.This(), (a.Not(a.InZone()),)))):
            return True
    return not conditions and is_defining(node)


_ENCHANT_CREATURE = hold((a.Keyword("enchant", qualities=(a.Type("creature"),)),), "bestow")


def bestowed(traits: Traits) -> Traits:
    """CR 702.103b."""
    abilities = traits.abilities + _ENCHANT_CREATURE
    return structs.replace(traits, types=traits.types - {"creature"}, subtypes=frozenset({"Aura"}), abilities=abilities)
