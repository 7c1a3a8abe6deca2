"""What each change does to characteristics."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from msgspec import structs

from takusen import abilities as a
from takusen.game.queries import amounts, qualities, refs
from takusen.game.rules.characteristics import (
    ABILITY,
    ABILITY_SORTS,
    COLOR,
    GOADED,
    SET_SIZE,
    TYPE,
    boosted,
    donated,
    without,
)
from takusen.game.state import subtypes
from takusen.game.state.errors import bounded, countable
from takusen.game.state.objects import GameObject, Traits
from takusen.game.state.scope import ActiveEffect, Scope, objects
from takusen.game.support import checks
from takusen.game.support.expansion import hold
from takusen.game.support.instructions import substituted
from takusen.game.support.registry import ABILITIES, CHANGES
from takusen.game.support.tables import Audit, Table, anything, items


def granted(value: a.Ability | tuple[a.Ability, ...], audit: Audit) -> None:
    """The check of abilities that an effect gives. They stand by themselves, outside what encloses the effect."""
    outer, actions = audit.inside, audit.actions
    for ability in items(value):
        audit.inside = outer & {"a lasting effect"} if type(ability) is a.Keyword else frozenset()
        if type(ability) is a.Spell:
            audit.lacks("a granted spell ability")
        ABILITIES(ability, audit)
    audit.inside, audit.actions = outer, actions


_NO_CARD_TYPES = a.Not(a.Every("card_type"))
_NO_SUBTYPES: dict[a.Quality, str] = {a.Not(a.Every("creature_type")): "creature", a.Not(a.Every("land_type")): "land"}
# What something can be made: by `Become`, as a token, or in the exceptions of a copy.
FORMS: Table[None] = Table("new characteristic")
for _cls in (a.Type, a.Subtype, a.Supertype):
    FORMS.accepts(_cls, name=anything)
FORMS.accepts(a.Color, name=qualities.ALL_COLORS | {"colorless", "all_colors"})
FORMS.accepts(a.Size, power=checks.amount, toughness=checks.amount)
FORMS.accepts(a.HasAbility, ability=granted)
FORMS.accepts(a.Named, card_name=anything, own=anything)
FORMS.accepts(a.Every, characteristic={"creature_type", "color", "basic_land_type", "land_type"})
FORMS.accepts(a.Chosen, characteristic=qualities.CHOOSABLE - {"name"} | {"type"})
FORMS.accepts(
    a.OfChoice,
    characteristic=qualities.CHOOSABLE - {"name"} | {"colors"},
    player=checks.every,
    needs="a lasting effect",
)
FORMS.accepts(
    a.Not,
    quality=anything,
    when=lambda node: (
        isinstance(node.quality, a.Type | a.Supertype | a.Subtype) or node in (_NO_CARD_TYPES, *_NO_SUBTYPES)
    ),
)
FORMS.accepts(a.AllOf, qualities=FORMS)
FORMS.accepts(
    a.AnyOf, options=lambda options, audit: FORMS(tuple(map(as_option, options)), audit), needs="a lasting effect"
)


def as_option(form: a.Quality) -> a.Quality:
    """One side of "your choice of A or B", without the words that say whose choice it is."""
    if type(form) is not a.AllOf:
        return form
    return a.AllOf(tuple(part for part in form.qualities if part != a.OfChoice("object", a.You())))


def _spelt_out(parts: tuple[a.Quality, ...]) -> Iterator[a.Quality]:
    for part in parts:
        match part:
            case a.AllOf(inner):
                yield from _spelt_out(inner)
            case a.Every("color") | a.Color("all_colors"):
                yield from map(a.Color, qualities.ALL_COLORS)
            case a.Every("basic_land_type"):
                yield from map(a.Subtype, subtypes.BASIC_LAND_TYPES)
            case a.Every(characteristic):
                yield from map(a.Subtype, subtypes.of_type(characteristic.removesuffix("_type")))
            case _:
                yield part


def _names(parts: list[a.Quality], cls: type[a.Type | a.Subtype | a.Supertype | a.Color]) -> frozenset[str]:
    return frozenset(part.name for part in parts if isinstance(part, cls))


def _in_english(source: GameObject, traits: Traits) -> Traits:
    """Where the name that the text gives is its own card's, with that card's English name."""
    faces = (source.printed, *(source.card.faces if source.card else ()))
    return next((structs.replace(traits, name=f.name) for f in faces if f.printed_name == traits.name), traits)


@lru_cache(maxsize=1024)
def _retyped(change: a.Become, traits: Traits) -> Traits:
    """CR 205.1a and 205.1b."""
    parts = list(_spelt_out(change.qualities))
    new_types, new_subtypes = _names(parts, a.Type), _names(parts, a.Subtype)
    adding = change.keeping in ("types", "colors_and_types") or bool(change.still)
    types, kept, abilities = traits.types | new_types, traits.subtypes, traits.abilities
    if new_types and not adding and not {"artifact", "creature"} <= new_types:
        types = new_types | (traits.types & {"instant", "sorcery"})
    if _NO_CARD_TYPES in parts:
        types = new_types
    if not adding and change.keeping != "creature_types":
        for subtype in new_subtypes:
            kept -= subtypes.family(subtype)
        if new_subtypes & subtypes.BASIC_LAND_TYPES.keys():
            # CR 305.7
            abilities = ()
    lost = _names([part.quality for part in parts if type(part) is a.Not], a.Type) | traits.types - types
    denied = {getattr(part.quality, "name", "") for part in parts if type(part) is a.Not}
    types -= denied
    for denial, card_type in _NO_SUBTYPES.items():
        kept -= subtypes.of_type(card_type) if denial in parts else frozenset()
    for card_type in lost:
        if not any(subtypes.of_type(other) is subtypes.of_type(card_type) for other in types):
            kept -= subtypes.of_type(card_type)
    name = next((part.card_name for part in parts if type(part) is a.Named), None)
    return structs.replace(
        traits,
        name=name or traits.name,
        printed_name=name or traits.printed_name,
        types=types,
        subtypes=(kept | new_subtypes) - denied,
        supertypes=(traits.supertypes | _names(parts, a.Supertype)) - denied,
        abilities=abilities,
    )


@lru_cache(maxsize=1024)
def _other_than_subtypes(change: a.Become) -> list[a.Quality]:
    return [part for part in _spelt_out(change.qualities) if type(part) is not a.Subtype]


@lru_cache(maxsize=1024)
def _has_a_choice(change: a.Change) -> bool:
    return any(change.find_all(a.Chosen))


def _forms(parts: tuple[a.Quality, ...], audit: Audit) -> None:
    if a.AnyOf in map(type, parts[1:]):
        audit.lacks("a choice among some of the new characteristics")
    if parts != GOADED.qualities:
        FORMS(parts, audit)


@CHANGES.handles(
    a.Become, qualities=_forms, keeping={"types", "colors", "colors_and_types", "creature_types"}, still=FORMS
)
def _become(effect: ActiveEffect, change: a.Become, traits: Traits, layer: int) -> Traits:
    if change == GOADED:
        return structs.replace(traits, is_goaded=True)
    change = _with_values(effect.scope, change) if _has_a_choice(change) else change
    if layer == TYPE:
        retyped = _retyped(change, traits)
        return retyped if retyped.name == traits.name else _in_english(effect.scope.source, retyped)
    parts = _other_than_subtypes(change)
    if layer == COLOR and (colors := _names(parts, a.Color)):
        kept = traits.colors if change.keeping in ("colors", "colors_and_types") else frozenset()
        return structs.replace(traits, colors=kept | colors - {"colorless"})
    if layer == ABILITY:
        return _gain(effect, a.Gain(tuple(p.ability for p in parts if type(p) is a.HasAbility)), traits, layer)
    if layer == SET_SIZE and (size := next((part for part in parts if type(part) is a.Size), None)):
        return _set_size(effect, a.SetSize(size.power, size.toughness), traits, layer)
    return traits


_ITS_COST, _OWN_COST = a.CostOf("mana_cost", a.Itself()), a.CostOf("mana_cost", a.This())


def _choice(choice: bool, audit: Audit) -> None:
    if choice and "a lasting effect" not in audit.inside:
        audit.lacks("change gain with a choice, outside a resolution")


@CHANGES.handles(a.Gain, abilities=granted, choice=_choice)
def _gain(effect: ActiveEffect, change: a.Gain, traits: Traits, _layer: int) -> Traits:
    scope, abilities = effect.scope, change.abilities
    if not abilities:
        return traits
    if _has_a_choice(change):
        abilities = tuple(_with_values(scope, ability) for ability in abilities)
    # In "the flashback cost is equal to its mana cost", it is the card that has the keyword.
    abilities = tuple(
        substituted(x, _ITS_COST, _OWN_COST) if type(x) is a.Keyword and x.costs else x for x in abilities
    )
    gained = _given(abilities, (effect.key, change), scope.source)
    return structs.replace(traits, abilities=traits.abilities + gained)


_given = lru_cache(maxsize=256)(hold)
"""The same for each time that the effects are worked out, so that what is known of an ability is kept."""


def _with_values(scope: Scope, node: Any) -> Any:
    """Protection from the chosen colour, with the colour filled in."""
    if type(node) is a.Chosen:
        return qualities.chosen(scope, node.characteristic) or a.AnyOf(())
    return (
        node if isinstance(node, a.Activated | a.Triggered | a.Static) else node.map(lambda n: _with_values(scope, n))
    )


def _donors(selection: a.Ref, audit: Audit) -> None:
    match selection:
        case a.Selection((*sorts, a.AbilityOf(source))) if sorts and all(sort in ABILITY_SORTS for sort in sorts):
            checks.described(source, audit)
        case a.ThisAbility() if "a lasting effect" in audit.inside:
            pass
        case _:
            audit.lacks("change gain_from of such abilities")


@CHANGES.handles(a.GainFrom, abilities=_donors)
def _gain_from(effect: ActiveEffect, change: a.GainFrom, traits: Traits, _layer: int) -> Traits:
    # CR 607.5: the abilities from one donor, by one effect, are linked to each other alone.
    taken = effect.donated if effect.donated is not None else donated(effect.scope, change)
    gained = tuple(structs.replace(held, origin=(effect.key, donor, held.origin), level=None) for donor, held in taken)
    countable(len(traits.abilities) + len(gained), "abilities of one object")
    return structs.replace(traits, abilities=traits.abilities + gained)


@CHANGES.handles(a.LoseThisAbility)
def _lose_this(effect: ActiveEffect, _change: a.LoseThisAbility, traits: Traits, _layer: int) -> Traits:
    own = effect.scope.held and effect.scope.held.key
    return structs.replace(traits, abilities=tuple(held for held in traits.abilities if held.key != own))


@CHANGES.handles(a.CantHave, abilities=qualities.NAMED_KEYWORDS)
@CHANGES.handles(a.LoseAbilities, abilities=qualities.NAMED_KEYWORDS)
def _lose(_effect: ActiveEffect, change: a.LoseAbilities | a.CantHave, traits: Traits, _layer: int) -> Traits:
    return structs.replace(traits, abilities=()) if change.abilities is None else without(traits, change.abilities)


@CHANGES.handles(a.Boost, power=checks.amount, toughness=checks.amount, additional=anything)
def _boost(effect: ActiveEffect, change: a.Boost, traits: Traits, _layer: int) -> Traits:
    return boosted(traits, amounts.value(effect.scope, change.power), amounts.value(effect.scope, change.toughness))


@CHANGES.handles(a.Scale, names={("power",), ("toughness",), ("power", "toughness")}, factor=anything)
def _scale(_effect: ActiveEffect, change: a.Scale, traits: Traits, _layer: int) -> Traits:
    boost = as_boost(change, traits)
    assert isinstance(boost.power, int) and isinstance(boost.toughness, int)
    return boosted(traits, boost.power, boost.toughness)


def as_boost(change: a.Scale, traits: Traits) -> a.Boost:
    """CR 701.10b."""
    sizes = (("power", traits.power), ("toughness", traits.toughness))
    power, toughness = (bounded(size * (change.factor - 1)) * (name in change.names) for name, size in sizes)
    return a.Boost(power, toughness)


@CHANGES.handles(a.SetSize, power=checks.amount, toughness=checks.amount, base=anything)
def _set_size(effect: ActiveEffect, change: a.SetSize, traits: Traits, _layer: int) -> Traits:
    sizes = {"power": change.power, "toughness": change.toughness}
    return structs.replace(traits, **{k: amounts.value(effect.scope, v) for k, v in sizes.items() if v is not None})


@CHANGES.handles(a.SwitchSize)
def _switch(_effect: ActiveEffect, _change: a.SwitchSize, traits: Traits, _layer: int) -> Traits:
    return structs.replace(traits, power=traits.toughness, toughness=traits.power, unboosted=traits.unboosted or traits)


def _is_everyone(player: a.Ref) -> bool:
    return player == a.Selection((a.Category("player"),), a.All(), getattr(player, "label", None))


def taker_among_all(node: a.Modify) -> a.Selection | None:
    """Where each player gains control of things that are described by that player, the words for them."""
    match node.changes:
        case (a.Control(a.Selection(label=int(label)) as each),) if _is_everyone(each):
            return each if a.Bound(label) in node.what.walk() else None
    return None


def goes_to_one_player(node: a.Modify) -> bool:
    return not any(type(change) is a.Control and _is_everyone(change.player) for change in node.changes)


@CHANGES.handles(a.Control, player=checks.every)
def _control(effect: ActiveEffect, change: a.Control, traits: Traits, _layer: int) -> Traits:
    for item in objects([effect.scope.itself]):
        item.controller = next(iter(refs.players(effect.scope, change.player)), item.controller)
    return traits


def exceptions(value: tuple[a.Change, ...], audit: Audit) -> None:
    """The check of how a copy differs."""
    for change in value:
        if change == a.GainFrom(a.ThisAbility()):
            continue
        if isinstance(change, a.Control | a.BecomeCopy | a.GainFrom) or getattr(change, "choice", False):
            audit.lacks(f"change {change.kind} in a copy")
        CHANGES(change, audit)


@CHANGES.handles(a.BecomeCopy, of=checks.picked, exceptions=exceptions, needs="a lasting effect")
def _copy(effect: ActiveEffect, _change: a.BecomeCopy, traits: Traits, _layer: int) -> Traits:
    return effect.copied or traits
