"""Keyword abilities, costs, and abilities as they stand inside another."""

from collections.abc import Iterable, Sequence

from takusen import abilities as a
from takusen.english.discourse import CAPITAL, END_QUOTE, Discourse, finished
from takusen.english.selections import description
from takusen.english.words import indefinite, listed, spaced, words
from takusen.english.writer import BARE, OBJECT, YOU, Form, Writer

_NAMES = {
    "jump_start": "jump-start",
    "web_slinging": "web-slinging",
    "for_mirrodin": "for Mirrodin!",
    "start_your_engines": "start your engines!",
    "doctors_companion": "Doctor's companion",
    "choose_a_background": "choose a Background",
    "more_than_meets_the_eye": "More Than Meets the Eye",
}
_EITHER = Form(determiner="or")


def _is_mana(cost: a.Cost) -> bool:
    return (
        isinstance(cost, a.Pay)
        and cost.actor == YOU
        and not cost.manner
        and any(cost.what.find_all(a.Mana))
        and not any(cost.what.find_all(a.Life))
    )


def costs(w: Writer, parts: tuple[a.Cost, ...]) -> str:
    """A cost as it stands before a colon."""

    def part(cost: a.Cost) -> str:
        if isinstance(cost, a.Pay) and _is_mana(cost):
            return words(w.phrase(cost.what), w.resume())
        clause = w.clause(cost)
        return CAPITAL + (clause.predicate if clause.subject == YOU else w.whole(clause))

    match parts:
        case (*first, a.RemoveCounters(a.This()) as removal, a.Sacrifice(a.This())):
            return ", ".join(map(part, (*first, removal))) + " and sacrifice " + w.noun(a.This())
    return ", ".join(map(part, parts))


def _source(w: Writer, quality: a.Quality) -> str:
    """What protection is from."""
    match quality:
        case a.Every(characteristic="quality"):
            return "everything"
        case a.AllOf():
            return description(w, quality.qualities, Form(determiner="and"), True)
        case a.Shares(characteristic, a.Ref() as other):
            return f"each {spaced(characteristic)} of {w.noun(other)}"
        case a.Chosen() | a.OfChoice() | a.Every() | a.HasValue():
            return description(w, (quality,), BARE, True).partition(" ")[2]
    return description(w, (quality,), Form(determiner="and"), True)


def _with_qualities(w: Writer, keyword: a.Keyword) -> str:
    name, qualities = _NAMES.get(keyword.name) or spaced(keyword.name), keyword.qualities
    if not qualities:
        return name
    noun = description(w, qualities, _EITHER, False)
    match keyword.name:
        case "protection" | "hexproof":
            options = _options(qualities)
            return f"{name} {listed(f'from {_source(w, option)}' for option in options)}"
        case "landwalk":
            if isinstance(qualities[-1], a.Chosen):
                return noun.replace("land", "landwalk", 1)
            return f"{noun.lower()}walk" if isinstance(qualities[-1], a.Subtype | a.Type) else f"{noun} landwalk"
        case "cycling":
            return f"{noun.lower()}cycling"
        case "affinity":
            return f"affinity for {description(w, qualities, BARE, True)}"
        case "partner":
            return f"partner with {noun.removeprefix('named ')}"
        case "banding":
            return f"bands with other {description(w, qualities, BARE, True)}"
        case "offering":
            return f"{noun} offering"
        case "champion":
            return f"champion {indefinite(noun)}"
    return words(name, {"splice": "onto", "emerge": "from"}.get(keyword.name, ""), noun)


def keyword_phrase(w: Writer, keyword: a.Keyword) -> str:
    single = isinstance(keyword.what, a.Selection) and keyword.what.count == 1
    what = (
        w.after("with", keyword.what, Form(determiner="") if single else OBJECT)
        if keyword.name == "craft"
        else w.noun(keyword.what)
    )
    text = words(_with_qualities(w, keyword), what, w.phrase(keyword.amount))
    if not keyword.costs:
        return text
    if keyword.name == "prototype":
        size = description(w, keyword.qualities, BARE, False)
        return words("prototype", what, w.phrase(keyword.amount), costs(w, keyword.costs), "—", size)
    if keyword.name == "kicker":
        # Either kicker cost may be paid, or both (CR 702.33b).
        return f"{text}{'—' if is_sentence(keyword) else ' '}{costs(w, keyword.costs).replace('} or {', '} and/or {')}"
    dash = is_sentence(keyword) or keyword.amount is not None
    return f"{text}{'—' if dash else ' '}{costs(w, keyword.costs)}"


def is_sentence(keyword: a.Keyword) -> bool:
    """A keyword whose cost is more than mana is written with a dash and a full stop."""
    return not all(map(_is_mana, keyword.costs))


def ability_list(w: Writer, abilities: Sequence[a.Ability], holder: str, conjunction: str = "and") -> str:
    return listed(
        (granted(w, ability, holder) for ability in (merged(abilities) if conjunction == "and" else abilities)),
        conjunction,
    )


def _is_bare_protection(ability: a.Ability) -> bool:
    return isinstance(ability, a.Keyword) and ability == a.Keyword("protection", qualities=ability.qualities)


def _kicker_mana(ability: a.Ability | None) -> a.Mana | None:
    match ability:
        case a.Keyword("kicker", (a.Pay(a.Mana() as mana),), effects=(), limits=()):
            return mana
    return None


def merged(abilities: Iterable[a.Ability]) -> list[a.Ability]:
    """Protection from two things is written as one ability (CR 702.16g), and so are two kickers (CR 702.33b)."""
    result: list[a.Ability] = []
    for ability in abilities:
        last = result[-1] if result else None
        if (
            isinstance(last, a.Keyword)
            and isinstance(ability, a.Keyword)
            and all(map(_is_bare_protection, (last, ability)))
        ):
            options = (*_options(last.qualities), *_options(ability.qualities))
            result[-1] = last.replace(qualities=(a.AnyOf(options),))
        elif (first := _kicker_mana(last)) and (second := _kicker_mana(ability)):
            result[-1] = a.Keyword("kicker", (a.Pay(a.OneResource((first, second)), actor=YOU),))
        else:
            result.append(ability)
    return result


def _options(qualities: tuple[a.Quality, ...]) -> tuple[a.Quality, ...]:
    if len(qualities) > 1:
        return (a.AllOf(qualities),)
    return qualities[0].options if qualities and isinstance(qualities[0], a.AnyOf) else qualities


def granted(w: Writer, ability: a.Ability, holder: str = "permanent") -> str:
    """An ability inside another: a keyword as it is, anything else in quotation marks."""
    if isinstance(ability, a.Keyword) and not (is_sentence(ability) or ability.limits or ability.effects):
        return keyword_phrase(w, ability)
    said = Discourse(w.said.card, granted=True, holder=holder, annotated=w.said.annotated)
    said.begin(ability)
    text = finished(said.read(CAPITAL + Writer(said).phrase(ability)))
    return f'"{text.replace(chr(34), chr(39)).removesuffix(".")}{END_QUOTE}'
