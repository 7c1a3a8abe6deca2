"""What each quality adds to a noun phrase."""

from takusen import abilities as a
from takusen.english.amounts import VALUES, bound
from takusen.english.discourse import performed, verbatim
from takusen.english.keywords import granted
from takusen.english.references import history
from takusen.english.selections import Place, alternatives, description
from takusen.english.times import when
from takusen.english.words import indefinite, listed, ordinal, pluralised, spaced, words
from takusen.english.writer import (
    AMONG,
    BARE,
    NAMED,
    PARTS,
    Form,
    Part,
    Writer,
    plain_terms,
    term,
)

CHARACTERISTICS = (
    VALUES
    | plain_terms(
        "color name card_type creature_type land_type basic_land_type type permanent_type number controller quality "
        "nonbasic_land_type planeswalker_type"
    )
    | {"colors": "color or colors", "counter": "kind of counter", "parity": "quality"}
)
_CATEGORIES = plain_terms(
    "card spell permanent token source commander emblem copy effect ability activated_ability triggered_ability "
    "mana_ability loyalty_ability player opponent teammate"
)
_COLORS = plain_terms("white blue black red green colorless monocolored multicolored all_colors")
_COSTED = ("morph", "kicker", "cycling")
"""Keywords that Oracle calls "a morph ability" where it means one of any cost."""
STATES = plain_terms(
    "tapped untapped attacking blocking blocked unblocked historic kicked enchanted equipped modified additional "
    "bargained monstrous renowned foretold goaded suspected saddled exiled transformed suspended poisoned plotted "
    "prepared unprepared harnessed solved"
) | {"face_down": "face-down", "face_up": "face-up", "double_faced": "double-faced", "phased_out": "phased-out"}


@PARTS.of(a.Category)
def _category(w: Writer, quality: a.Category, form: Form) -> Part:
    places = {"permanent": Place.PERMANENT, "commander": Place.COMMANDER}
    return Part(places.get(quality.name, Place.CATEGORY), term(_CATEGORIES, quality.name))


@PARTS.of(a.Type, a.Subtype, a.Supertype)
def _type(w: Writer, quality: a.Type | a.Subtype | a.Supertype, form: Form) -> Part:
    return Part(Place[quality.kind.upper()], quality.name)


@PARTS.of(a.Color)
def _color(w: Writer, quality: a.Color, form: Form) -> Part:
    return Part(Place.COLOR, term(_COLORS, quality.name))


@PARTS.of(a.State)
def _state(w: Writer, quality: a.State, form: Form) -> Part:
    match quality.name:
        case "outlaw" | "door":
            return Part(Place.SUBTYPE, quality.name)
        case "ring_bearer":
            return Part(Place.SUBTYPE, "Ring-bearer")
        case "in_party":
            return Part(Place.ZONE, "in your party")
        case "monarch":
            return Part(Place.CLAUSE, "who is the monarch")
        case "initiative":
            return Part(Place.CLAUSE, "who has the initiative")
        case "colored":
            return _some(w, a.Some("color"), form)
    return Part(Place.STATE, term(STATES, quality.name))


@PARTS.of(a.Size)
def _size(w: Writer, quality: a.Size, form: Form) -> Part:
    if all(isinstance(value, int | a.Variable) for value in (quality.power, quality.toughness)):
        return Part(Place.SIZE, f"{w.phrase(quality.power)}/{w.phrase(quality.toughness)}")
    return Part(Place.WITH, f"with {size_values(w, quality.power, quality.toughness)}")


def size_values(w: Writer, power: a.Amount, toughness: a.Amount) -> str:
    if power == toughness:
        return f"power and toughness each equal to {w.phrase(power)}"
    return f"power equal to {w.phrase(power)} and toughness equal to {w.phrase(toughness)}"


@PARTS.of(a.Not)
def _not(w: Writer, negation: a.Not, form: Form) -> Part:
    quality = negation.quality
    if quality in (a.State("blocked"), a.Such(a.Happened(a.BeBlocked(actor=a.Itself())))) and not w.negated:
        return Part(Place.RANK, "unblocked")
    if isinstance(quality, a.ControlledBy | a.OwnedBy | a.Such):
        return PARTS(w._replace(negated=not w.negated), quality, form)
    place, text = PARTS(w, quality, form._replace(determiner="or"))
    match quality:
        case a.Subtype():
            return Part(Place.NEGATIVE_TYPE, f"non-{text}")
        case a.Type() | a.Color() | a.Supertype() | a.Category(name="token") | a.State(name="attacking" | "blocking"):
            return Part(Place.NEGATIVE, f"non{text}")
        case a.HasCounters():
            return Part(place, f"without {text.removeprefix('with ')}")
        case a.Some(characteristic="ability"):
            return Part(place, "with no abilities")
        case a.Named():
            return Part(Place.WITH, f"not {text}")
    if text.startswith("with "):
        return Part(place, f"without {text.removeprefix('with ')}")
    if Place.SUBTYPE <= place <= Place.CATEGORY:
        text = description(w, (quality,), BARE, True) if form.plural else indefinite(text)
    return Part(Place.CLAUSE, f"that {'aren' if form.plural else 'isn'}'t {text}")


@PARTS.of(a.AnyOf)
def _any_of(w: Writer, quality: a.AnyOf, form: Form) -> Part:
    return alternatives(w, quality, form)


@PARTS.of(a.AllOf)
def _all_of(w: Writer, quality: a.AllOf, form: Form) -> Part:
    return Part(Place.TYPE, description(w, quality.qualities, form, False))


def location(w: Writer, zone: a.Ref, plural: bool = False) -> str:
    if isinstance(zone, a.OneOf) and a.Zone("battlefield") in zone.options:
        return listed((location(w, option, plural) for option in zone.options), "or")
    on = isinstance(zone, a.Zone) and (zone.name in ("battlefield", "stack") or zone.position is not None)
    return w.after("on" if on else "in", zone, Form(plural=plural))


@PARTS.of(a.InZone)
def _in_zone(w: Writer, quality: a.InZone, form: Form) -> Part:
    every = form.determiner == "and"
    if quality.zone == a.Zone("graveyard") and form.plural and form.origin and form.target:
        return Part(Place.ZONE, "from graveyards")
    if form.origin and quality.zone != a.Zone("battlefield"):
        return Part(Place.ZONE, w.after("from", quality.zone, Form(plural=every)))
    if quality.zone == a.Zone("graveyard") and form.plural and form.every == "bare" and form.case == "subject":
        return Part(Place.ZONE, "in graveyards")
    return Part(Place.ZONE, location(w, quality.zone, every))


@PARTS.of(a.Among)
def _among(w: Writer, quality: a.Among, form: Form) -> Part:
    if isinstance(quality.of, a.Pile):
        return Part(Place.ZONE, w.after("in", quality.of))
    if isinstance(quality.of, a.Affected | a.Linked) and not quality.of.qualities:
        return Part(Place.ZONE, history(w, quality.of))
    return Part(Place.ZONE, w.after("from among" if form.origin else "among", quality.of, AMONG))


@PARTS.of(a.Other)
def _other(w: Writer, quality: a.Other, form: Form) -> Part:
    return Part(Place.CLAUSE, w.after("other than", quality.than, NAMED))


@PARTS.of(a.AbilityOf)
def _ability_of(w: Writer, quality: a.AbilityOf, form: Form) -> Part:
    one = isinstance(quality.source, a.Selection) and quality.source.count is None and not form.plural
    return Part(Place.OF, w.after("of", quality.source.replace(count=1) if one else quality.source, BARE))


@PARTS.of(a.AttachedTo)
def _attached_to(w: Writer, quality: a.AttachedTo, form: Form) -> Part:
    return Part(Place.CLAUSE, w.after("attached to", quality.to))


@PARTS.of(a.HasAbility)
def _has_ability(w: Writer, quality: a.HasAbility, form: Form) -> Part:
    ability = quality.ability
    if isinstance(ability, a.Keyword) and ability == a.Keyword(ability.name) and ability.name in _COSTED:
        return Part(Place.ABILITY, f"with {indefinite(spaced(ability.name))} ability")
    return Part(Place.ABILITY, f"with {granted(w, ability, 'creature')}")


@PARTS.of(a.HasCounters)
def _has_counters(w: Writer, quality: a.HasCounters, form: Form) -> Part:
    counters = w.phrase(quality.counters)
    if form.person:
        return Part(Place.CLAUSE, f"who {'have' if form.plural else 'has'} {counters}")
    if form.plural and isinstance(quality.counters, a.Counters) and quality.counters.count == 1:
        counters = words(spaced(quality.counters.name or ""), "counters")
    return Part(Place.WITH, f"with {counters} on {'them' if form.plural else 'it'}")


@PARTS.of(a.HasValue)
def _has_value(w: Writer, quality: a.HasValue, form: Form) -> Part:
    name = term(VALUES, quality.name)
    if quality.amount == a.Parity("chosen"):
        return Part(Place.WITH, f"with {name} of the chosen quality")
    if isinstance(quality.amount, a.Parity):
        noun = f"{quality.amount.name} {name}"
        return Part(Place.WITH, f"with {pluralised(noun) if form.plural else indefinite(noun)}")
    # "Its" would be the thing described.
    amount = (
        w.later(w.said.drop_topic) + bound(w, quality.amount)
        if a.This() in quality.walk()
        else bound(w, quality.amount)
    )
    return Part(Place.WITH, f"with {name} {amount}")


@PARTS.of(a.Named)
def _named(w: Writer, quality: a.Named, form: Form) -> Part:
    own = quality.own and ("~" if w.said.annotated else w.said.card.name)
    return Part(Place.NAME, f"named {own or verbatim(quality.card_name)}")


@PARTS.of(a.Shares)
def _shares(w: Writer, quality: a.Shares, form: Form) -> Part:
    name = term(CHARACTERISTICS, quality.characteristic)
    if quality.characteristic in ("name", *VALUES):
        return Part(Place.WITH, words(f"with the same {name}", w.after("as", quality.other)))
    return Part(
        Place.CLAUSE,
        words("that", "share" if form.plural else "shares", indefinite(name), w.after("with", quality.other)),
    )


@PARTS.of(a.Distinct)
def _distinct(w: Writer, quality: a.Distinct, form: Form) -> Part:
    if quality.characteristic == "name" and form.determiner == "and":
        return Part(Place.RANK, "differently named")
    return Part(Place.WITH, f"with different {pluralised(term(CHARACTERISTICS, quality.characteristic))}")


def chosen(w: Writer, characteristic: str) -> str:
    """A choice that this same ability made is "that name"; a linked ability's is "the chosen name"."""
    name = "type" if characteristic.endswith("type") else term(CHARACTERISTICS, characteristic)
    in_turn = w.said.ability is not None and any(w.said.ability.find_all(a.EachValue))
    return f"that {name}" if in_turn or (name == "name" and performed(w.said, "choose_value")) else f"the chosen {name}"


@PARTS.of(a.Chosen)
def _chosen(w: Writer, quality: a.Chosen, form: Form) -> Part:
    return Part(Place.OF, f"{'with' if quality.characteristic == 'name' else 'of'} {chosen(w, quality.characteristic)}")


@PARTS.of(a.OfChoice)
def _of_choice(w: Writer, quality: a.OfChoice, form: Form) -> Part:
    choice = f"of {w.whose(quality.player)} choice"
    if quality.characteristic == "object":
        return Part(Place.WITH, choice)
    return Part(Place.OF, f"of the {term(CHARACTERISTICS, quality.characteristic)} {choice}")


@PARTS.of(a.Every)
def _every(w: Writer, quality: a.Every, form: Form) -> Part:
    return Part(Place.OF, f"of each {term(CHARACTERISTICS, quality.characteristic)}")


@PARTS.of(a.Ordinal)
def _ordinal(w: Writer, quality: a.Ordinal, form: Form) -> Part:
    return Part(
        Place.RANK,
        words(ordinal(quality.number), "or later" * quality.or_later)
        + (w.postpone(when(w, quality.period)) if quality.period else ""),
    )


@PARTS.of(a.Next)
def _next(w: Writer, quality: a.Next, form: Form) -> Part:
    return Part(Place.RANK, "next")


@PARTS.of(a.Predefined)
def _predefined(w: Writer, quality: a.Predefined, form: Form) -> Part:
    return Part(Place.NEGATIVE_TYPE, quality.name)


@PARTS.of(a.Total)
def _total(w: Writer, quality: a.Total, form: Form) -> Part:
    return Part(Place.WITH, f"with total {term(VALUES, quality.name)} {bound(w, quality.amount)}")


@PARTS.of(a.Extremal)
def _extremal(w: Writer, quality: a.Extremal, form: Form) -> Part:
    among = w.after("among", quality.among, Form(determiner="", plural=True))
    return Part(Place.WITH, words("with the", quality.which, term(VALUES, quality.name), among))


@PARTS.of(a.Some)
def _some(w: Writer, quality: a.Some, form: Form) -> Part:
    if quality.characteristic == "color":
        return Part(Place.CLAUSE, f"that {'are' if form.plural else 'is'} one or more colors")
    if quality.characteristic == "x":
        return Part(Place.WITH, f"with {{X}} in {'their mana costs' if form.plural else 'its mana cost'}")
    if quality.characteristic == "adventure":
        return Part(Place.WITH, f"that {'have' if form.plural else 'has'} an Adventure")
    name = term(CHARACTERISTICS | _CATEGORIES | plain_terms("single_target"), quality.characteristic)
    return Part(Place.WITH, f"with {pluralised(name) if form.plural else indefinite(name)}")


@PARTS.of(a.OfKeyword)
def _of_keyword(w: Writer, quality: a.OfKeyword, form: Form) -> Part:
    return Part(Place.NEGATIVE_TYPE, spaced(quality.name))


@PARTS.of(a.PairedWith)
def _paired_with(w: Writer, quality: a.PairedWith, form: Form) -> Part:
    return Part(Place.CLAUSE, words("paired", w.after("with", quality.other)))


@PARTS.of(a.OpponentOf)
def _opponent_of(w: Writer, quality: a.OpponentOf, form: Form) -> Part:
    return Part(Place.OF, w.after("of", quality.player))


@PARTS.of(a.KickedWith)
def _kicked_with(w: Writer, quality: a.KickedWith, form: Form) -> Part:
    return Part(Place.CLAUSE, f"kicked with its {w.phrase(quality.cost)} kicker")
