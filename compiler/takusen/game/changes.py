"""What each change does to characteristics, and in which layers (CR 613.1)."""

from collections.abc import Callable, Iterator
from typing import Any

from msgspec import structs

from takusen import abilities as a
from takusen.game import roles, subtypes
from takusen.game.holding import hold
from takusen.game.objects import GameObject, Held, Traits
from takusen.game.reading import amounts, qualities, refs
from takusen.game.roles import ABILITIES, CHANGES
from takusen.game.scope import Scope, Standing, objects
from takusen.game.tables import Audit, Table, anything

COPY, CONTROL, TYPE, COLOR, ABILITY, SET_SIZE, BOOST, SWITCH = range(8)
LAYERS = range(CONTROL, SWITCH + 1)
_LAYERS: dict[type, tuple[int, ...]] = {
    a.BecomeCopy: (COPY,),
    a.Control: (CONTROL,),
    a.Become: (TYPE, COLOR, ABILITY, SET_SIZE),
    a.Gain: (ABILITY,),
    a.GainFrom: (ABILITY,),
    a.LoseAbilities: (ABILITY,),
    a.SetSize: (SET_SIZE,),
    a.Boost: (BOOST,),
    a.Scale: (BOOST,),
    a.SwitchSize: (SWITCH,),
}
KEYWORD_COUNTERS = frozenset(
    {"flying", "first_strike", "double_strike", "deathtouch", "decayed", "exalted", "haste", "hexproof"}
    | {"indestructible", "lifelink", "menace", "reach", "shadow", "trample", "vigilance"}
)


def layers_of(change: a.Change) -> tuple[int, ...]:
    return _LAYERS[type(change)]


def is_defining(node: a.Effect) -> bool:
    """Whether a static effect defines its own object's size or colours (CR 604.3)."""
    if type(node) is not a.Modify or type(node.what) is not a.This or node.duration is not None:
        return False
    return all(
        (type(change) is a.SetSize and not change.base)
        or (type(change) is a.Become and all(isinstance(q, a.Color | a.Every) for q in change.qualities))
        for change in node.changes
    )


def granted(value: Any, audit: Audit) -> None:
    """The check of abilities that an effect gives. They stand by themselves, outside what encloses the effect."""
    outer = audit.inside
    for ability in value if type(value) is tuple else (value,):
        audit.inside = outer & {"a lasting effect"} if type(ability) is a.Keyword else frozenset()
        if type(ability) is a.Spell:
            audit.lacks("a granted spell ability")
        ABILITIES(ability, audit)
    audit.inside = outer


# What something can be made: by `Become`, as a token, or in the exceptions of a copy.
FORMS: Table[None] = Table("new characteristic")
for _cls in (a.Type, a.Subtype, a.Supertype):
    FORMS.add(None, _cls, name=anything)
FORMS.add(None, a.Color, name=qualities.ALL_COLORS | {"colorless", "all_colors"})
FORMS.add(None, a.Size, power=roles.amount, toughness=roles.amount)
FORMS.add(None, a.HasAbility, ability=granted)
FORMS.add(None, a.Named, card_name=anything, own=anything)
FORMS.add(None, a.Every, characteristic={"creature_type", "color", "basic_land_type"})
FORMS.add(None, a.Chosen, characteristic=qualities.CHOOSABLE - {"name"} | {"type"})
FORMS.add(None, a.OfChoice, characteristic=qualities.CHOOSABLE - {"name"}, player=roles.every, needs="a lasting effect")
FORMS.add(None, a.Not, quality=anything, when=lambda node: isinstance(node.quality, a.Type | a.Supertype | a.Subtype))
FORMS.add(None, a.AllOf, qualities=FORMS)


def _spelt_out(scope: Scope, parts: tuple[a.Quality, ...]) -> Iterator[Any]:
    for part in parts:
        match part:
            case a.AllOf(inner):
                yield from _spelt_out(scope, inner)
            case a.Chosen(characteristic):
                yield qualities.chosen(scope, characteristic)
            case a.Every("color") | a.Color("all_colors"):
                yield from map(a.Color, qualities.ALL_COLORS)
            case a.Every("basic_land_type"):
                yield from map(a.Subtype, subtypes.BASIC_LAND_TYPES)
            case a.Every():
                yield from map(a.Subtype, subtypes.of_type("creature"))
            case _:
                yield part


def _names(parts: list[Any], cls: Any) -> frozenset[str]:
    return frozenset(part.name for part in parts if type(part) is cls)


def _retyped(change: a.Become, parts: list[Any], traits: Traits) -> Traits:
    """CR 205.1a and 205.1b."""
    new_types, new_subtypes = _names(parts, a.Type), _names(parts, a.Subtype)
    adding = change.keeping in ("types", "colors_and_types") or bool(change.still)
    types, kept, abilities = traits.types | new_types, traits.subtypes, traits.abilities
    if new_types and not adding and not {"artifact", "creature"} <= new_types:
        types = new_types | (traits.types & {"instant", "sorcery"})
    if not adding and change.keeping != "creature_types":
        for subtype in new_subtypes:
            kept -= subtypes.family(subtype)
        if new_subtypes & subtypes.BASIC_LAND_TYPES.keys():
            # CR 305.7
            abilities = ()
    lost = _names([part.quality for part in parts if type(part) is a.Not], a.Type) | traits.types - types
    denied = {getattr(part.quality, "name", "") for part in parts if type(part) is a.Not}
    types -= denied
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


@CHANGES.handles(
    a.Become, qualities=FORMS, keeping={"types", "colors", "colors_and_types", "creature_types"}, still=FORMS
)
def _become(effect: Standing, change: a.Become, traits: Traits, layer: int) -> Traits:
    parts = list(_spelt_out(effect.scope, change.qualities))
    if layer == TYPE:
        return _retyped(change, parts, traits)
    if layer == COLOR and (colors := _names(parts, a.Color)):
        kept = traits.colors if change.keeping in ("colors", "colors_and_types") else frozenset()
        return structs.replace(traits, colors=kept | colors - {"colorless"})
    if layer == ABILITY:
        return _gain(effect, a.Gain(tuple(p.ability for p in parts if type(p) is a.HasAbility)), traits, layer)
    if layer == SET_SIZE and (size := next((part for part in parts if type(part) is a.Size), None)):
        return _set_size(effect, a.SetSize(size.power, size.toughness), traits, layer)
    return traits


def _choice(choice: bool, audit: Audit) -> None:
    if choice and "a lasting effect" not in audit.inside:
        audit.lacks("change gain with a choice, outside a resolution")


@CHANGES.handles(a.Gain, abilities=granted, choice=_choice)
def _gain(effect: Standing, change: a.Gain, traits: Traits, _layer: int) -> Traits:
    scope, abilities = effect.scope, change.abilities
    if any(type(ability) is a.Keyword and ability.qualities for ability in abilities):
        abilities = tuple(_with_values(scope, ability) for ability in abilities)
    return structs.replace(traits, abilities=traits.abilities + hold(abilities, (effect.key, change), scope.source))


def _with_values(scope: Scope, node: Any) -> Any:
    """Protection from the chosen colour, with the colour filled in."""
    if type(node) is a.Chosen:
        return qualities.chosen(scope, node.characteristic) or a.AnyOf(())
    return (
        node if isinstance(node, a.Activated | a.Triggered | a.Static) else node.map(lambda n: _with_values(scope, n))
    )


def donated(scope: Scope, change: Any) -> Iterator[tuple[GameObject, Held]]:
    """The activated abilities that `GainFrom` takes, each with the object that has it."""
    if type(change.abilities) is a.ThisAbility:
        yield from [(scope.source, scope.held)] if scope.held else []
        return
    selection = change.abilities.qualities
    source = next(quality.source for quality in selection if type(quality) is a.AbilityOf)
    for donor in objects(refs.known(scope, source)):
        for held in scope.game.traits(donor).abilities if donor is not scope.itself else ():
            if type(held.node) is a.Activated and all(_SORTS[sort](held.node) for sort in selection if sort in _SORTS):
                yield donor, held


_SORTS: dict[a.Quality, Callable[[a.Activated], bool]] = {
    a.Category("activated_ability"): lambda _: True,
    a.Category("loyalty_ability"): lambda ability: ability.is_loyalty_ability,
    a.Not(a.Category("loyalty_ability")): lambda ability: not ability.is_loyalty_ability,
    a.Not(a.Category("mana_ability")): lambda ability: not ability.is_mana_ability,
}


def _donors(selection: Any, audit: Audit) -> None:
    match selection:
        case a.Selection((*sorts, a.AbilityOf(source))) if sorts and all(sort in _SORTS for sort in sorts):
            roles.described(source, audit)
        case a.ThisAbility() if "a lasting effect" in audit.inside:
            pass
        case _:
            audit.lacks("change gain_from of such abilities")


@CHANGES.handles(a.GainFrom, abilities=_donors)
def _gain_from(effect: Standing, change: a.GainFrom, traits: Traits, _layer: int) -> Traits:
    # CR 607.5: the abilities from one donor, by one effect, are linked to each other alone.
    taken = effect.donated if effect.donated is not None else donated(effect.scope, change)
    gained = tuple(structs.replace(held, origin=(effect.key, donor, held.origin), level=None) for donor, held in taken)
    return structs.replace(traits, abilities=traits.abilities + gained)


@CHANGES.handles(a.LoseAbilities, abilities=qualities.NAMED_KEYWORDS)
def _lose(_effect: Standing, change: Any, traits: Traits, _layer: int) -> Traits:
    def goes(held: Held) -> bool:
        own = held.keyword or held.node
        named = (k for k in change.abilities if type(own) is a.Keyword and own.name == k.name)
        return any(keyword.qualities in ((), getattr(own, "qualities", ())) for keyword in named)

    kept = () if change.abilities is None else tuple(held for held in traits.abilities if not goes(held))
    return structs.replace(traits, abilities=kept)


def boosted(traits: Traits, power: int, toughness: int) -> Traits:
    return structs.replace(traits, power=traits.power + power, toughness=traits.toughness + toughness)


@CHANGES.handles(a.Boost, power=roles.amount, toughness=roles.amount, additional=anything)
def _boost(effect: Standing, change: a.Boost, traits: Traits, _layer: int) -> Traits:
    return boosted(traits, amounts.value(effect.scope, change.power), amounts.value(effect.scope, change.toughness))


@CHANGES.handles(a.Scale, names={("power",), ("toughness",), ("power", "toughness")}, factor=anything)
def _scale(_effect: Standing, change: a.Scale, traits: Traits, _layer: int) -> Traits:
    boost = as_boost(change, traits)
    assert isinstance(boost.power, int) and isinstance(boost.toughness, int)
    return boosted(traits, boost.power, boost.toughness)


def as_boost(change: a.Scale, traits: Traits) -> a.Boost:
    """CR 701.10b."""
    sizes = (("power", traits.power), ("toughness", traits.toughness))
    power, toughness = (min(amounts.LIMIT, size * (change.factor - 1)) * (name in change.names) for name, size in sizes)
    return a.Boost(power, toughness)


@CHANGES.handles(a.SetSize, power=roles.amount, toughness=roles.amount, base=anything)
def _set_size(effect: Standing, change: a.SetSize, traits: Traits, _layer: int) -> Traits:
    sizes = {"power": change.power, "toughness": change.toughness}
    return structs.replace(traits, **{k: amounts.value(effect.scope, v) for k, v in sizes.items() if v is not None})


@CHANGES.handles(a.SwitchSize)
def _switch(_effect: Standing, _change: a.SwitchSize, traits: Traits, _layer: int) -> Traits:
    return structs.replace(traits, power=traits.toughness, toughness=traits.power)


def _goes_to_one_player(change: a.Control) -> bool:
    return change.player != a.Selection((a.Category("player"),), a.All(), getattr(change.player, "label", None))


@CHANGES.handles(a.Control, player=roles.every, when=_goes_to_one_player)
def _control(effect: Standing, change: a.Control, traits: Traits, _layer: int) -> Traits:
    for item in objects([effect.scope.itself]):
        item.controller = next(iter(refs.players(effect.scope, change.player)), item.controller)
    return traits


def exceptions(value: Any, audit: Audit) -> None:
    """The check of how a copy differs."""
    for change in value:
        if change == a.GainFrom(a.ThisAbility()):
            continue
        if isinstance(change, a.Control | a.BecomeCopy | a.GainFrom) or getattr(change, "choice", False):
            audit.lacks(f"change {change.kind} in a copy")
        CHANGES(change, audit)


@CHANGES.handles(a.BecomeCopy, of=roles.picked, exceptions=exceptions, needs="a lasting effect")
def _copy(effect: Standing, _change: a.BecomeCopy, traits: Traits, _layer: int) -> Traits:
    return effect.copied or traits


def shaped(scope: Scope, traits: Traits, differences: tuple[a.Change, ...]) -> Traits:
    """Copiable values with changes made part of them (CR 707.9)."""
    effect = Standing(None, scope, scope.game.tick())
    for layer in LAYERS:
        for change in differences:
            if layer in layers_of(change):
                traits = CHANGES[change](effect, change, traits, layer)
    return traits


def copiable(scope: Scope, item: GameObject) -> Traits:
    """CR 707.2."""
    copies = (e for e in reversed(scope.game.standing) if e.copied and e.affected and item in e.affected)
    return item.face_down or next((effect.copied for effect in copies), None) or item.printed
