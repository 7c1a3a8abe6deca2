"""English rules text reduced to what it says, so that two wordings of one ability come out as the same words.

The text is cut into lemmas, rewritten by the tables of wordings.toml, and its adverbials are put in one place.
"""

import re
import tomllib
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from importlib.resources import files
from itertools import chain
from typing import NamedTuple

from takusen import lexicon
from takusen.english.words import pluralised

_CONTRACTIONS = (
    (re.compile(r"\bcan(?:'t|not)\b"), "can not"),
    (re.compile(r"n't\b"), " not"),
    (re.compile(r"(?:(?<=\bit)|(?<=\bthat)|(?<=\bthere)|(?<=\bhe)|(?<=\bshe)|(?<=\bwho))'s\b|'re\b"), " is"),
    (re.compile(r"'ve\b"), " have"),
    (re.compile(r"(?<=s)'(?!\w)"), "'s"),
)
_TOKEN = re.compile(r"\{[^{}]*\}|@[\w|-]+|'s\b|[\w+/*-]+|\0+|\[(?:unsupported|no wording)[^\]]*\]|[.,:;•—~\"]")
_CLAUSE = re.compile("( [.,:—] )")
_QUOTATION = re.compile(r'"([^"]*)"')
_IRREGULAR = {"is": "be", "are": "be", "was": "be", "were": "be", "has": "have", "does": "do", "an": "a", "dies": "die"}
_UNINFLECTED = ("ss", "us", "is", "'s", "its", "yours", "theirs")

UNKNOWN = "?"
"""Stands for text that was not understood."""
NAME = "<name>"
"""Stands for the name of another card."""
EVERY = "every"
"""Stands for "all" and "each", which say no more than a bare plural."""
_SILENT = frozenset({",", ".", EVERY})


@cache
def _singulars() -> dict[str, str]:
    subtypes = (name for group in lexicon.table("types")["subtype"].values() for name in group.values())
    return {pluralised(name).lower(): name.lower() for name in subtypes} | _IRREGULAR


@lru_cache(maxsize=20_000)
def lemma(word: str) -> str:
    """A noun in the singular, or a verb without its -s. Japanese has no number to translate."""
    if word[0] == "[":
        return UNKNOWN
    if word[0] == "\0" or not (word.isascii() or word in "•—"):
        return NAME
    if word.startswith("non-"):
        return f"non{lemma(word[4:])}" if word[4:] else word
    if word in _singulars():
        return _singulars()[word]
    if len(word) < 4 or not word.endswith("s") or word.endswith(_UNINFLECTED) or word[0] in "@{":
        return word
    if word.endswith("ies"):
        return f"{word[:-3]}y"
    return word[:-2] if word.endswith(("ches", "shes", "sses", "xes")) else word[:-1]


class _Rewrite(NamedTuple):
    needle: str
    """Words that every match holds. Looking for them is far quicker than trying the pattern."""
    pattern: re.Pattern[str]
    replacement: str


def _lemmatised(pattern: str) -> str:
    return re.sub(r"(?<![\\\w@'])[a-z]+(?![\w?])", lambda word: lemma(word[0]), pattern)


def _outline(pattern: str) -> str:
    """The pattern with `#` for each character of a group, a set or an escape."""
    count = 1
    while count:
        pattern, count = re.subn(r"\\.|\[[^][]*\]|\([^()\\[]*\)", lambda found: "#" * len(found[0]), pattern)
    return pattern


def _alternatives(pattern: str) -> Iterator[tuple[str, str]]:
    """Each alternative of a pattern, with its longest run of plain words."""
    for part in re.finditer("[^|]+", _outline(pattern)):
        runs = re.findall(r"(?:[a-z'~@ ](?![?*{]))+", f" {part[0]} ")
        yield pattern[part.start() : part.end()], max(runs, key=lambda run: (len(run.strip()), len(run)))


@cache
def _tables() -> tuple[dict[str, str], dict[str, tuple[_Rewrite, ...]]]:
    tables = tomllib.loads(files("takusen.english").joinpath("wordings.toml").read_text(encoding="utf-8"))
    classes = {name: _lemmatised(pattern) for name, pattern in tables.pop("classes").items()}
    name = re.compile("|".join(map(re.escape, sorted(classes, key=len, reverse=True))))

    def expanded(pattern: str) -> str:
        return name.sub(lambda found: f"(?:{expanded(classes[found[0]])})", pattern)

    rewrites = {
        heading: tuple(
            _Rewrite(needle, re.compile(rf"(?<!\S){expanded(pattern)}(?!\S)"), _lemmatised(new))
            for old, new in table.items()
            for pattern, needle in _alternatives(_lemmatised(old))
        )
        for heading, table in tables.items()
    }
    return {name: expanded(pattern) for name, pattern in classes.items()}, rewrites


@cache
def _class(name: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\S)(?:{_tables()[0][name]})(?!\S)")


def lemmas(text: str) -> list[str]:
    """The words and marks of a text in lower case."""
    for contraction, full in _CONTRACTIONS if "'" in text or "cannot" in text else ():
        text = contraction.sub(full, text)
    return [lemma(word) for word in _TOKEN.findall(text)]


def _rewritten(text: str, rewrites: Iterable[_Rewrite]) -> str:
    spaced = f" {text} "
    for needle, pattern, replacement in rewrites:
        if needle in spaced and pattern.search(text):
            text = " ".join(filter(None, pattern.sub(replacement, text).split(" ")))
            spaced = f" {text} "
    return text


def _with_duration_first(sentence: str) -> str:
    """A duration stands before the first verb that it governs, whether the sentence opens or ends with it."""
    durations = dict.fromkeys(_class("DURATION").findall(sentence))
    if len(durations) != 1:
        return sentence
    opening = _class("OPENING").match(sentence)
    start = opening.end() if opening else 0
    main = _class("DURATION").sub("", sentence[start:])
    verb = _class("LASTING").search(main)
    if main == sentence[start:] or verb is None:
        return sentence
    return f"{sentence[:start]}{main[: verb.start()]}{next(iter(durations))} {main[verb.start() :]}"


def _with_subjects(text: str) -> str:
    """Each command has its "you"."""
    pieces = _CLAUSE.split(text)
    subject, opens = "", True
    for place in range(0, len(pieces), 2):
        clause, mark = pieces[place], pieces[place - 1] if place else "."
        opens = opens or mark != " , "
        if _class("SUBORDINATE").match(clause) or not _class("VERB").search(clause):
            continue
        bare = clause.removeprefix("you ")
        if not _class("VERB").match(bare):
            subject = "player" if _class("PLAYER").match(clause) else "object"
        elif opens or bare != clause or subject == "you" or (subject == "object" and _class("ORDER").match(bare)):
            pieces[place], subject = f"you {bare}", "you"
        opens = False
    return "".join(pieces)


def _sentences(text: str) -> Iterator[str]:
    """A full stop says no more than "and" or "then" does, except where it ends a condition or a choice."""
    *sentences, last = map(_with_duration_first, text.removesuffix(" .").split(" . "))
    for sentence, following in zip(sentences, (*sentences[1:], last), strict=False):
        closes = _class("SCOPE").search(sentence) and not _class("FRESH").match(following)
        yield f"{sentence} ;" if closes else sentence
    yield last


@lru_cache(maxsize=4_000)
def normal_form(text: str) -> tuple[str, ...]:
    """The words of one paragraph, given in lower case with `~` for the card's name.

    Commas and full stops are kept as "," and ".", to show where clauses end, but say nothing; see `spoken`.
    """
    quotations = [normal_form(quotation) for quotation in _QUOTATION.findall(text)]
    text = _QUOTATION.sub(lambda quotation: " quotation" + " ." * quotation[1].endswith(".") + " ", text)
    rewritten = _rewritten(" ".join(lemmas(text)), chain(*_tables()[1].values()))
    joined = " . ".join(_sentences(_with_subjects(rewritten)))
    words: list[str] = []
    for word in filter(None, joined.split(" ")):
        words += ('"', *quotations.pop(0), '"') if word == "quotation" and quotations else (word,)
    return tuple(words)


@lru_cache(maxsize=4_000)
def literal_form(text: str) -> tuple[str, ...]:
    """The words of a paragraph as they stand, but for its pronouns. It is far quicker to make than `normal_form`."""
    text = _rewritten(" ".join(lemmas(text)), _tables()[1]["references"])
    return tuple(filter(None, text.replace(" . ", " . ; ").split(" ")))


def spoken(words: tuple[str, ...]) -> tuple[str, ...]:
    """The words of a normal form that say something."""
    return tuple([word for word in words if word not in _SILENT])
