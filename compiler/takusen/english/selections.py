"""Noun phrases: the parts that qualities give, put in Oracle's order behind a determiner."""

from enum import IntEnum, auto

from takusen import abilities as a
from takusen.english.amounts import counted, quantifier
from takusen.english.words import indefinite, listed, pluralised, words
from takusen.english.writer import ITSELF, PARTS, YOU, Form, Noun, Part, Writer


class Place(IntEnum):
    """The order of a noun phrase."""

    RANK = auto()
    STATE = auto()
    NEGATIVE = auto()
    SUPERTYPE = auto()
    SIZE = auto()
    COLOR = auto()
    NEGATIVE_TYPE = auto()
    SUBTYPE = auto()
    COMMANDER = auto()
    TYPE = auto()
    PERMANENT = auto()
    CATEGORY = auto()
    CONTROLLER = auto()
    NAME = auto()
    OF = auto()
    ABILITY = auto()
    WITH = auto()
    ZONE = auto()
    CLAUSE = auto()


HEADS = (Place.SUBTYPE, Place.COMMANDER, Place.TYPE, Place.PERMANENT, Place.CATEGORY)
_EVIDENT = (a.This, a.You, a.Targeted, a.Bound, a.Attached)
"""What "other" can be left to imply."""
_BASIC_LAND_TYPES = tuple(map(a.Subtype, ("Plains", "Island", "Swamp", "Mountain", "Forest")))
_MIXED = a.AnyOf((a.Type("artifact"), a.Type("creature")))
_PLAYERS = (a.Category("player"), a.Category("opponent"))


def _joined(place: int, texts: list[str]) -> str:
    """Several parts in one place: "white and blue", "nonartifact, nonblack", "with flying and haste"."""
    if len(texts) == 1 or place == Place.COLOR:
        return listed(texts)
    if place in (Place.NEGATIVE, Place.NEGATIVE_TYPE):
        return ", ".join(texts)
    if all(text.startswith("without ") for text in texts):
        return f"without {listed((text.removeprefix('without ') for text in texts), 'or')}"
    if place in (Place.ABILITY, Place.WITH) and all(text.startswith("with ") for text in texts):
        return f"with {listed(text.removeprefix('with ') for text in texts)}"
    return words(*texts)


def _rank(pair: tuple[Part, a.Quality]) -> tuple[int, bool]:
    """Among card types "creature" comes last: "enchantment creature"."""
    return pair[0].place, pair[1] == a.Type("creature")


def parts_of(w: Writer, qualities: tuple[a.Quality, ...], form: Form, plural: bool) -> list[Part]:
    """The parts in order, with the head noun in the right number."""
    inner = form._replace(plural=plural)
    parts = sorted(((PARTS(w, quality, inner), quality) for quality in qualities), key=_rank)
    heads = [index for index, (part, _) in enumerate(parts) if part.place in HEADS]
    result = [part for part, _ in parts]
    if plural and heads:
        part, quality = parts[heads[-1]]
        text = alternatives(w, quality, inner, True).text if isinstance(quality, a.AnyOf) else pluralised(part.text)
        result[heads[-1]] = Part(part.place, text)
    return result


def description(w: Writer, qualities: tuple[a.Quality, ...], form: Form, plural: bool) -> str:
    """A noun with its modifiers, and no determiner."""
    places: dict[int, list[str]] = {}
    for place, text in parts_of(w, qualities, form, plural):
        places.setdefault(place, []).append(text)
    return words(*(_joined(place, texts) for place, texts in places.items()))


def _in_combat_with(quality: a.AnyOf) -> a.Ref | None:
    match quality.options:
        case a.Such(a.Happening(a.Block(actor=a.Itself()) as one)), a.Such(a.Happening(a.Block(a.Itself()) as other)):
            return one.what if one.what == other.actor and not (one.manner or other.manner) else None
    return None


def alternatives(w: Writer, quality: a.AnyOf, form: Form, head: bool = False) -> Part:
    """`form.determiner` is the conjunction: all that are artifacts or lands are "all artifacts and lands"."""
    options = [option.qualities if isinstance(option, a.AllOf) else (option,) for option in quality.options]
    if other := _in_combat_with(quality):
        return Part(Place.CLAUSE, w.after("blocking or blocked by", other))
    match quality.options:
        case a.HasValue("power", amount), a.HasValue("toughness", same) as second if amount == same:
            part = PARTS(w, second, form)
            return part._replace(text=part.text.replace("toughness", "power or toughness", 1))
    places = [part.place for option in options for part in parts_of(w, option, form, False)]
    place = max((place for place in places if place in HEADS), default=max(places, default=Place.CLAUSE))
    if place > Place.CATEGORY:
        texts = [description(w, option, form, form.plural) for option in options]
        shared = texts[0].partition(" ")[0] + " "
        if shared in ("with ", "in ", "from ") and all(text.startswith(shared) for text in texts):
            return Part(place, shared + listed((text.removeprefix(shared) for text in texts), "or"))
        return Part(place, listed(texts, "or"))
    conjunction = form.determiner if place in HEADS and form.determiner in ("and", "and/or") else "or"
    if place == Place.COLOR and form.determiner == "and/or":
        conjunction = "and/or"
    if place == Place.COLOR and form.determiner == "and" and not form.plural:
        conjunction = "and/or"
    if place == Place.SUBTYPE and form.determiner == "and" and not form.plural:
        conjunction = "and/or"
    return Part(
        min(place, Place.TYPE) if place != Place.CATEGORY else place,
        listed((description(w, option, form, head) for option in options), conjunction),
    )


def _conjunction(count: a.Amount | None) -> str:
    if count is None or count == a.All():
        return "and"
    return "or" if count in (1, a.UpTo(1)) else "and/or"


def is_each_target(ref: a.Ref | None) -> bool:
    """Whether, as a subject, it has its "each" before the verb: "two target creatures each deal"."""
    match ref:
        case a.Selection((a.Among(a.Targeted() | a.Together((a.Targeted(), a.Targeted()))),), a.All()):
            return True
    return False


def _partitive(w: Writer, selection: a.Selection, among: a.Among, form: Form) -> Noun:
    if isinstance(among.of, a.OneOf) and selection.count == 1:
        return Noun(w.noun(among.of, form._replace(case="object")))
    if form.case == "subject" and is_each_target(selection):
        return Noun(w.noun(among.of), True)
    count = selection.count
    amount = "each" if count is None else quantifier(w, count).removesuffix(" of")
    return Noun(f"{amount} of {w.noun(among.of)}", count not in (1, None))


def _any_target(w: Writer, count: a.Amount | None, other: str, form: Form) -> Noun:
    if count == 1:
        return Noun(words("any", other, "target"))
    noun = counted(w, count or 1, lambda plural: words(other, "targets" if plural else "target"))
    return _each_of(noun, form)


def _each_of(noun: Noun, form: Form) -> Noun:
    return Noun(f"each of {noun.text}", True) if noun.plural and form[:2] == ("object", "each") else noun


def _top_card(w: Writer, selection: a.Selection, form: Form) -> Noun | None:
    """Only one card is at a place in a library."""
    match selection.qualities:
        case (a.Category("card"), a.InZone(a.Zone(position="top" | "bottom", depth=1) as zone)) if not form.target:
            if selection.count in (None, 1, a.All()):
                return Noun(f"the {zone.position} card of {w.noun(zone.replace(position=None))}")
    return None


def described(w: Writer, selection: a.Selection, form: Form) -> Noun:
    qualities, count = selection.qualities, selection.count
    others = [q for q in qualities if isinstance(q, a.Other) and isinstance(q.than, _EVIDENT)]
    other = "other" if others else ""
    qualities = tuple(quality for quality in qualities if quality not in others)
    match qualities:
        case (
            a.AnyOf((a.Category("activated_ability"), a.Category("triggered_ability"))),
            a.Category("ability"),
            *rest,
        ):
            qualities = (a.AnyOf((a.OfKeyword("activated"), a.OfKeyword("triggered"))), a.Category("ability"), *rest)
    if top := _top_card(w, selection, form):
        return top
    if (
        {*qualities} == {a.Category("commander"), a.OwnedBy(YOU)}
        and count in (1, None)
        and form.determiner is None
        and not form.target
    ):
        return Noun(words("your", other, "commander"))
    if other and not form.target and w.said.card.types == ("creature",):
        # What it is other than is a creature, so that comes first.
        qualities = tuple(a.AnyOf(_MIXED.options[::-1]) if quality == _MIXED else quality for quality in qualities)
    if not qualities and form.target:
        return _any_target(w, count, other, form)
    if form.target and count == 1 and len(qualities) == 1 and isinstance(qualities[0], a.Not):
        excluded = indefinite(description(w, (qualities[0].quality,), form, False))
        return Noun(f"{_any_target(w, count, other, form).text} that isn't {excluded}")
    if len(selection.qualities) == 1 and qualities and isinstance(qualities[0], a.Among) and not form.target:
        return _partitive(w, selection, qualities[0], form)
    person = any(quality in _PLAYERS for quality in qualities)
    single = any(isinstance(quality, a.Ordinal | a.Next) for quality in qualities)
    inner = form._replace(determiner="or" if single else _conjunction(count), person=person)
    kinds = (quality.options for quality in qualities if isinstance(quality, a.AnyOf))
    if form.determiner == "" and not form.plural and any(a.Type("artifact") in options for options in kinds):
        # One permanent may be of both types, and "for each" counts it once.
        inner = inner._replace(determiner="and/or")
    relative = w._replace(itself=None)

    def noun(plural: bool) -> str:
        def note() -> str:
            w.said.plural[ITSELF] = plural
            return ""

        text = description(relative, qualities, inner, plural)
        return words(other, "target" if form.target else "", text.replace(" ", " " + w.later(note), 1))

    if form.determiner is not None:
        return Noun(words(form.determiner, noun(form.plural)), form.plural)
    match qualities[-1:]:
        case (a.AbilityOf(source=a.This() | a.Attached() | a.Targeted() | a.Bound() as source),):
            if form.case == "subject" and count in (None, a.All()) and not other:
                return Noun(f"{w.whose(source)} {description(relative, qualities[:-1], inner, True)}", True)
    if single:
        return Noun(f"the {noun(False)}") if count in (1, None, a.All()) else counted(w, count or 1, noun)
    if count in (1, a.All()) and not form.target and any(_is_unique(quality, count) for quality in qualities):
        inner = inner._replace(determiner="or")
        return Noun(f"the {noun(False)}")
    if count == 1:
        if other:
            return Noun(f"an{noun(False)}")
        if not form.target and (options := _apart(qualities)):
            texts = [description(relative, option, inner, False) for option in options]
            is_basic = a.Supertype("basic") in options[0]
            return Noun(indefinite(listed(texts, "or")) if is_basic else listed(map(indefinite, texts), "or"))
        return Noun(noun(False) if form.target else indefinite(noun(False)))
    if count is None and not (person and (form.case == "possessive" or qualities[0] == _PLAYERS[1])):
        return Noun(noun(True), True)
    if count is None or count == a.All():
        return _all(qualities, form, noun(False) if _says_each(qualities, form) else noun(True))
    return _each_of(counted(w, count, noun), form) if form.target else counted(w, count, noun)


def _is_unique(quality: a.Quality, count: a.Amount | None) -> bool:
    """Whether only one thing can have it: the greatest power, being haunted by this card, or attacked by it."""
    match quality:
        case a.Extremal(among=None) | a.Such(a.Happened(a.KeywordAction("haunt", actor=a.This()))):
            return count == 1
        case a.Such(a.Happening(a.Attack(a.Itself(), actor=a.This() | a.Bound() | a.Attached()))):
            return True
    return False


def _apart(qualities: tuple[a.Quality, ...]) -> list[tuple[a.Quality, ...]]:
    """Alternatives that each take their own article and noun: "a Spirit card or a card with disturb"."""
    choices = [quality for quality in qualities if isinstance(quality, a.AnyOf)]
    rest = tuple(quality for quality in qualities if quality not in choices)
    if len(choices) != 1 or not all(isinstance(quality, a.Category) for quality in rest):
        return []
    options = choices[0].options
    if len({type(option) for option in options} - {a.Subtype, a.Type, a.Category}) == 0:
        lands = not rest and len(options) == 2 and all(option in _BASIC_LAND_TYPES for option in options)
        return [(option,) for option in options] if lands else []
    if all(isinstance(option, a.Type | a.Subtype | a.Color | a.State | a.Supertype | a.Not) for option in options):
        return []
    return [(*(option.qualities if isinstance(option, a.AllOf) else (option,)), *rest) for option in options]


def _says_each(qualities: tuple[a.Quality, ...], form: Form) -> bool:
    if a.Category("player") in qualities:
        return form.every == "each" or form.case != "subject"
    return form.every == "each"


def _all(qualities: tuple[a.Quality, ...], form: Form, noun: str) -> Noun:
    if _says_each(qualities, form):
        return Noun(f"each {noun}")
    if a.Category("opponent") in qualities:
        return Noun(f"your {noun}", True)
    return Noun(f"all {noun}" if form.every == "all" else noun, True)
