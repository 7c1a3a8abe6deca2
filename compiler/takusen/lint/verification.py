"""Whether a rendering and an English text say the same, ability for ability."""

import re
from collections.abc import Callable, Iterable, Sequence

from takusen.english import anaphora
from takusen.english.normal_form import NAME, UNKNOWN, literal_form, normal_form, spoken
from takusen.lint.passage import Passage

Words = tuple[str, ...]
Form = Callable[[str], Words]

_NEXT_KEYWORD = re.compile(r"[,;] (?!and |from |or )")
_NEXT_QUALITY = re.compile(r",? (?:and )?(?=from )")
# A spell's paragraph about casting it has no place in its resolution.
_ABOUT_CASTING = re.compile(r"[^.]*(?:@ cost |@ can not be countered|cost to cast @|cast @ only|rather than pay)[^.]*")
_OPENS_BAND = re.compile(r"level \d|\d+\+ \||.*: level \d+$")


def keyed(words: Iterable[str]) -> Words:
    """The words with all pronouns alike, for lining two texts up."""
    return tuple([anaphora.MARK if word[0] == anaphora.MARK else word for word in words])


def say_the_same(ours: Words, theirs: Words) -> bool:
    """Text that is not understood proves nothing, nor do the names of other cards, which cannot be translated."""
    return (
        len(ours) == len(theirs)
        and (ours == theirs or all(map(anaphora.agrees, ours, theirs)))
        and UNKNOWN not in ours
        and NAME not in ours
    )


def _split(passage: Passage, form: Form = normal_form) -> tuple[list[Words], list[Words]]:
    """The form of each keyword of a paragraph, and of the rest: a whole ability, or the modes of spree."""
    if passage.kind != "keyword":
        return [], [form(passage.whole.words)]
    line, _, rest = passage.whole.words.partition("\n")
    keywords: list[str] = []
    for keyword in [line] if "—" in line or "." in line else _NEXT_KEYWORD.split(line):
        # "Protection from white and from blue" is two abilities (CR 702.16g).
        name, *qualities = _NEXT_QUALITY.split(keyword)
        keywords += [f"{name} {quality}" for quality in qualities] if len(qualities) > 1 else [keyword]
    return list(map(form, keywords)), [form(rest)] if rest else []


def running_words(passages: Sequence[Passage]) -> Words:
    """The normal form of some paragraphs as one text, with the keywords first."""
    parts = list(map(_split, passages))
    keywords = sorted(keyword for keywords, _ in parts for keyword in keywords)
    others = (words for _, others in parts for words in others)
    return tuple([word for words in (*keywords, *others) for word in (*words, ".")])


def _statements(passages: Sequence[Passage], form: Form, *, spell: bool) -> list[Words]:
    """Each ability's words, in an order that depends only on what matters in play.

    That is the level band in which an ability stands, and the order in which a spell's instructions are followed.
    """
    found: list[Words] = []
    instructions: Words = ()
    band = 0
    for passage in passages:
        band += bool(_OPENS_BAND.match(passage.whole.words))
        keywords, others = _split(passage, form)
        found += [(str(band), *spoken(words)) for words in keywords]
        for words in others:
            if spell and passage.kind in ("plain", "keyword") and not _ABOUT_CASTING.fullmatch(" ".join(keyed(words))):
                instructions += spoken(words)
            else:
                found.append((str(band), *spoken(words)))
    return sorted(found, key=keyed) + [instructions] * bool(instructions)


def is_verified(rendered: Sequence[Passage], english: Sequence[Passage], *, spell: bool) -> bool:
    for form in (literal_form, normal_form):
        ours, theirs = _statements(rendered, form, spell=spell), _statements(english, form, spell=spell)
        if len(ours) == len(theirs) and all(map(say_the_same, ours, theirs)):
            return True
    return False
