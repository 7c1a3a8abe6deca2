"""Whole abilities, and the text box that they make."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import groupby

from takusen import abilities as a
from takusen.cards import Face
from takusen.english.cleave import bracketed
from takusen.english.discourse import CAPITAL, Bearer, Discourse, finished, named
from takusen.english.events import trigger
from takusen.english.flow import declaring, sentences
from takusen.english.keywords import costs, is_sentence, keyword_phrase, merged
from takusen.english.times import limits
from takusen.english.words import indefinite, roman, spaced
from takusen.english.writer import PHRASES, Writer, placeholder

_ABILITY_WORDS = {"councils_dilemma": "council's dilemma", "infinity": "∞"}
_EVERGREEN = frozenset(
    [
        "banding",
        "deathtouch",
        "defender",
        "double_strike",
        "fear",
        "first_strike",
        "flanking",
        "flying",
        "haste",
        "hexproof",
        "horsemanship",
        "indestructible",
        "infect",
        "intimidate",
        "landwalk",
        "lifelink",
        "menace",
        "protection",
        "prowess",
        "reach",
        "shadow",
        "shroud",
        "trample",
        "vigilance",
    ]
)
"""Keywords that share a line."""


def _opening(w: Writer, ability: a.Printed) -> str:
    word = ability.ability_word or ""
    labels = (_ABILITY_WORDS.get(word) or spaced(word), w.said.flavor(ability.flavor_word))
    return "".join(f"{CAPITAL}{label} — " for label in labels if label) + CAPITAL


def _body(w: Writer, ability: a.Activated | a.Triggered | a.Static | a.Spell | a.Chapter) -> str:
    text = declaring(w, ability.targets, ability.effects)
    if not (isinstance(ability, a.Activated | a.Triggered) and ability.limits):
        return text + w.stop()
    limit = w.next_sentence() + limits(w, ability.limits, isinstance(ability, a.Triggered)) + w.stop()

    def limited() -> str:
        """A limit ends the first line, above any modes or table rows."""
        opening, newline, lines = w.said.read(text).partition("\n")
        rest = w.said.read(newline + lines + w.stop()) if lines else ""
        return opening.rstrip(" —." * bool(lines)) + limit + rest

    return w.later(limited)


@PHRASES.of(a.Keyword)
def _keyword(w: Writer, keyword: a.Keyword) -> str:
    more = [sentences(w, keyword.effects)] if keyword.effects else []
    more += [limits(w, keyword.limits)] if keyword.limits else []
    text = _opening(w, keyword) + w.next_sentence().join([keyword_phrase(w, keyword), *more])
    return text + w.stop("." if more or is_sentence(keyword) else "")


@PHRASES.of(a.Activated)
def _activated(w: Writer, ability: a.Activated) -> str:
    return f"{_opening(w, ability)}{costs(w, ability.costs)}{w.stop(':')} {CAPITAL}{_body(w, ability)}"


@PHRASES.of(a.Triggered)
def _triggered(w: Writer, ability: a.Triggered) -> str:
    return f"{_opening(w, ability)}{trigger(w, ability.event, ability.once, ability.condition)} {_body(w, ability)}"


def _size_box(ability: a.Ability, system: str) -> str:
    """The power and toughness box of a level band (CR 711.2) or a station band."""
    match ability:
        case a.Static(effects=(a.Modify(a.This(), (a.SetSize(int(), int(), True) as size,), duration=None),)):
            return f"{size.power}/{size.toughness}" if ability.level and ability.level.system == system else ""
    return ""


@PHRASES.of(a.Static, a.Spell)
def _statement(w: Writer, ability: a.Static | a.Spell) -> str:
    if size := _size_box(ability, "level"):
        return size
    if (size := _size_box(ability, "station")) and not w.said.annotated:
        # Oracle has a Spacecraft's box outside its rules text (CR 721.2b), so there is nothing to verify it by.
        return f"(It's {indefinite(size)} artifact creature.)"
    return _opening(w, ability) + _body(w, ability)


@PHRASES.of(a.Requirement)
def _requirement(w: Writer, ability: a.Requirement) -> str:
    return _opening(w, ability) + w.statement(ability.condition) + w.stop()


@PHRASES.of(a.Chapter)
def _chapter(w: Writer, ability: a.Chapter) -> str:
    return f"{', '.join(map(roman, ability.chapters))} — {_opening(w, ability)}{_body(w, ability)}"


@PHRASES.of(a.ClassLevel)
def _class_level(w: Writer, ability: a.ClassLevel) -> str:
    return f"{_opening(w, ability)}{costs(w, ability.costs)}: Level {ability.number}"


@PHRASES.of(a.Level)
def _level(w: Writer, level: a.Level) -> str:
    """The heading of a band. A Class's bar is an ability of its own."""
    if level.system == "class":
        return ""
    if level.system == "anchor":
        return "• "
    span = f"{level.low}+" if level.high is None else f"{level.low}-{level.high}"
    return f"LEVEL {span}\n" if level.system == "level" else f"{span} | "


def paragraph(ability: a.Ability, said: Discourse, level: a.Level | None = None) -> str:
    """`level` is that of the paragraph before."""
    try:
        said.begin(ability)
        w = Writer(said)
        heading = w.phrase(ability.level) if isinstance(ability, a.Printed) and ability.level != level else ""
        return finished(said.read(heading + w.phrase(ability))).replace(" \n", "\n")
    except Exception as error:
        # Objects may come from anywhere, and one of a shape that was never foreseen must not stop a whole file.
        return placeholder(ability, "failed with", type(error).__name__)


def _shares_line(ability: a.Ability | None) -> bool:
    return (
        isinstance(ability, a.Keyword) and ability.name in _EVERGREEN and not (ability.ability_word or ability.effects)
    )


def _laid_out(abilities: Iterable[a.Ability]) -> list[a.Ability]:
    """Oracle writes out the boxes of a frame first: a prototype's at the top, and a band's under its heading."""
    bands = groupby(abilities, key=_level_of)
    return [ability for _, band in bands for ability in sorted(band, key=lambda ability: not _is_box(ability))]


def _is_box(ability: a.Ability) -> bool:
    return bool(_size_box(ability, "level")) or (isinstance(ability, a.Keyword) and ability.name == "prototype")


def render_ability(ability: a.Ability, face: Face) -> str:
    """One ability in English. `face` gives the name and types by which the card refers to itself."""
    return named(paragraph(ability, Discourse(Bearer.of(face))), face)


def paragraphs(
    abilities: Iterable[a.Ability], face: Face, *, annotated: bool = False
) -> Iterator[tuple[a.Ability, str]]:
    """Each ability with its English, in Oracle's order. `annotated` is as in `Discourse`."""
    card, laid_out = Bearer.of(face), _laid_out(abilities)
    spell = iter(_worded(tuple(one for one in laid_out if type(one) is a.Spell), card, annotated, None))
    level: a.Level | None = None
    for ability in laid_out:
        text = next(spell) if type(ability) is a.Spell else _worded((ability,), card, annotated, level)[0]
        yield ability, named(text, face)
        level = _level_of(ability)


@lru_cache(maxsize=3_000)
def _worded(abilities: tuple[a.Ability, ...], card: Bearer, annotated: bool, level: a.Level | None) -> tuple[str, ...]:
    """Paragraphs that share their targets and pronouns. Half of all paragraphs stand on more than one card."""
    said = Discourse(card, annotated=annotated)
    return tuple(paragraph(ability, said, level) for ability in abilities)


def _level_of(ability: a.Ability | None) -> a.Level | None:
    return ability.level if isinstance(ability, a.Printed) else None


def render(abilities: Iterable[a.Ability], face: Face) -> str:
    """A face's abilities in English, one line a paragraph."""
    abilities = tuple(abilities)
    keywords = [ability for ability in abilities if isinstance(ability, a.Keyword)]
    text = _text_box(abilities, face)
    cleaved = next((keyword.cleaved for keyword in keywords if keyword.cleaved), None)
    return bracketed(text, _text_box((*keywords, *cleaved), face)) if cleaved else text


def _text_box(abilities: Iterable[a.Ability], face: Face) -> str:
    lines: list[str] = []
    before: a.Ability | None = None
    for ability, text in paragraphs(merged(abilities), face):
        if _shares_line(before) and _shares_line(ability) and _level_of(ability) == _level_of(before):
            lines[-1] += f", {text[0].lower()}{text[1:]}"
        else:
            lines.append(text)
        before = ability
    return "\n".join(lines)
