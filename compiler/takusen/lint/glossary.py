"""The words of an English normal form that carry meaning, each with its kind and the Japanese that says it."""

import re
import tomllib
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from importlib.resources import files
from typing import Literal, NamedTuple

import msgspec

from takusen import lexicon
from takusen.english import anaphora
from takusen.english.normal_form import lemmas
from takusen.english.words import roman
from takusen.lint.finding import Kind
from takusen.lint.passage import MASK, Hit, Side, hits

Proof = Literal["words", "absence", "reading", "lack", "single", "swap"]


class _Entry(msgspec.Struct, forbid_unknown_fields=True):
    """A line of glossary.toml, which explains the fields."""

    ja: str
    loose: str = ""
    also: str = ""
    opposite: str = ""
    rival: str = ""
    say: str = ""
    proof: Proof = "words"
    rule: str = ""


class Term(NamedTuple):
    english: str
    kind: Kind
    usual: str
    """The usual Japanese."""
    plainly: re.Pattern[str] | None
    """What can only be this term; `None` for a word of the lexicon, which is found by the longest match."""
    somehow: re.Pattern[str]
    """That, and every other wording that may carry its meaning. The term is absent only where this finds nothing."""
    also: frozenset[str]
    """English words that may carry its meaning."""
    proof: Proof
    rule: str = ""
    """The rule that reports it, where that is not its kind's."""
    opposites: tuple[str, ...] = ()
    rivals: tuple[str, ...] = ()
    """The terms for which it may have been put, where nothing else shows that."""

    def may_be_said_by(self, english: str) -> bool:
        """Whether another English term may carry its meaning."""
        words = english.split() if " " in english else ()
        carries = english in self.also or self.english in words or not self.also.isdisjoint(words)
        return carries and english not in (self.english, *self.opposites)


_NUMBER = re.compile(r"[+-]?[\dx]+(?:/[+-]?[\dx]+)?")
_COUNTS = ("a", "1", "both", "one or both", "one or more", "up_to")
_CHAPTERS = frozenset(roman(number).lower() for number in range(1, 10))
_HOLDS_A_TERM = re.compile(".攻撃|破壊|ブロック|ライフ")
_ACTION = re.compile(r"keyword_action[^']*name=(\w+)")
# How a keyword was said before it was one, in Japanese and in English.
_SPELT_OUT = {
    "deathtouch": ("破壊", "destroy"),
    "defender": ("攻撃できな|壁", "attack wall"),
    "flash": ("インスタントを|いつでも", "instant"),
    "haste": ("召喚酔い", "sickness"),
    "hexproof": ("対象に", "target"),
    "indestructible": ("破壊され[なず]", "destroyed"),
    "lifelink": ("ライフを得", "life"),
    "menace": ("ブロックされ", "blocked"),
    "reach": ("かのように", "though"),
    "shroud": ("対象に", "target"),
    "vigilance": ("タップしな", "tap"),
}
_COMMON = frozenset({*_SPELT_OUT, "flying", "trample", "first strike", "double strike", "scry", "surveil"})
"""Words of the lexicon that cards give and use so often that no other meaning is likely."""


def _lexicon_words() -> Iterator[tuple[Kind, str, str]]:
    types, nouns, verbs = (lexicon.table(name) for name in ("types", "nouns", "verbs"))
    tables: list[tuple[Kind, dict[str, str]]] = [
        ("type", types["type"] | types["supertype"] | nouns["predefined"]),
        ("color", nouns["color"]),
        ("timing", {word: name for word, name in nouns["period"].items() if name.endswith(("_step", "_phase"))}),
        ("keyword", lexicon.table("ability_words")["keyword"]),
        ("counter", {f"{word}カウンター": f"{name} counter" for word, name in _counters().items()}),
    ]
    tables += [("subtype", group) for group in types["subtype"].values()]
    tables += [("keyword", group) for group in lexicon.table("keywords").values()]
    tables += [("verb", group) for group in verbs["deeds"].values()]
    for verb, frames in verbs["verbs"].items():
        if verb.endswith("する") and (action := _ACTION.search(str(frames))):
            tables.append(("verb", {verb.removesuffix("する"): action[1]}))
    for kind, table in tables:
        for japanese, name in table.items():
            yield kind, japanese, " ".join(lemmas(name.replace("flip_coin", "flip").replace("_", " ").lower()))


def _counters() -> dict[str, str]:
    counters: dict[str, str] = lexicon.table("counters")["counter"]
    return counters


@cache
def _spellings() -> dict[str, str]:
    """The English of each word of the lexicon that glossary.toml has no pattern for."""
    listed = _listed()
    return {japanese: english for _, japanese, english in _lexicon_words() if english not in listed}


@cache
def _lexicon_word() -> re.Pattern[str]:
    # There is no Elephant in 対象, nor a Troll in コントロール.
    words = (
        f"(?<![一-龥]){word}(?![一-龥])" if len(word) == 1 and terms()[english].kind == "subtype" else re.escape(word)
        for word, english in sorted(_spellings().items(), key=lambda entry: -len(entry[0]))
    )
    return re.compile(f"(?:{'|'.join(words)})(?!(?<=[ァ-ヶー])[ァ-ヶー])|[ァ-ヶー]+")


@cache
def _listed() -> dict[str, Term]:
    text = files("takusen.lint").joinpath("glossary.toml").read_text(encoding="utf-8")
    return {
        english: Term(
            english,
            kind,
            entry.say or entry.ja,
            re.compile(entry.ja),
            re.compile("|".join(filter(None, (entry.ja, entry.loose)))),
            frozenset(lemmas(entry.also)),
            entry.proof,
            entry.rule,
            tuple(entry.opposite.split("/")),
            tuple(entry.rival.split("/")),
        )
        for kind, entries in msgspec.convert(tomllib.loads(text), dict[Kind, dict[str, _Entry]]).items()
        for english, entry in entries.items()
    }


@cache
def terms() -> dict[str, Term]:
    """By their English."""
    spelt: dict[str, tuple[Kind, list[str]]] = {}
    for kind, japanese, english in _lexicon_words():
        spelt.setdefault(english, (kind, []))[1].append(japanese)
    found = {}
    for english, (kind, spellings) in spelt.items():
        loose, also = _SPELT_OUT.get(english, ("", ""))
        somehow = "|".join(filter(None, (*(re.escape(word.removesuffix("カウンター")) for word in spellings), loose)))
        inflected = {f"{english}ed", f"{english}d", f"{english}ing", f"{english}walk", f"{english}cycling"}
        proof: Proof = "words" if english in _COMMON else "absence" if kind in ("keyword", "color") else "reading"
        found[english] = Term(
            english, kind, spellings[0], None, re.compile(somehow), frozenset({*also.split(), *inflected}), proof
        )
    return found | _listed()


def listed_terms() -> Iterable[Term]:
    """Those that have a pattern of their own."""
    return _listed().values()


@lru_cache(maxsize=2_000)
def term_of(word: str) -> Term | None:
    """Numbers and symbols are their own Japanese."""
    if word[0] == anaphora.MARK and " " not in word:
        referent = word.partition("|")[0]
        return terms().get(referent) or (None if referent in ("@it", "@they") else terms()["@other"])
    if word in _CHAPTERS:
        return _literal(word, "number", rf"(?<![IV]){word.upper()}(?![IV])", "swap")
    if word in terms() or not (word[0] == "{" or _NUMBER.fullmatch(word)):
        return terms().get(word)
    pattern = rf"(?<![\d/{{+-]){re.escape(word.upper())}(?![\d/])"
    return _literal(word, "symbol" if word[0] == "{" else "number", pattern, "reading" if "/" in word else "swap")


def _literal(word: str, kind: Kind, pattern: str, proof: Proof) -> Term:
    written = re.compile(pattern)
    return Term(word, kind, word.upper(), written, written, frozenset(), proof, rivals=_COUNTS * (kind == "number"))


@cache
def _phrases() -> dict[str, list[tuple[str, ...]]]:
    """The terms of several words by their first, the longest in front."""
    phrases: dict[str, list[tuple[str, ...]]] = {}
    for words in sorted((tuple(english.split()) for english in terms() if " " in english), key=len, reverse=True):
        phrases.setdefault(words[0], []).append(words)
    return phrases


def in_terms(words: Sequence[str]) -> list[str]:
    """A normal form with the words of each term joined."""
    keys = [anaphora.MARK if word[0] == anaphora.MARK else word for word in words]
    joined, place = [], 0
    while place < len(words):
        fitting = (one for one in _phrases().get(keys[place], ()) if tuple(keys[place : place + len(one)]) == one)
        phrase = next(fitting, (words[place],))
        joined.append(" ".join(phrase))
        place += len(phrase)
    return joined


class Japanese:
    """Where some Japanese says each term."""

    def __init__(self, side: Side) -> None:
        self._side = side
        self._lexical: dict[str, list[Hit]] = {}
        for hit in side.find(_lexicon_word()):
            if english := _spellings().get(hit.words):
                self._lexical.setdefault(english, []).append(hit)
        self._plainly: dict[str, list[Hit]] = {}
        self._rest = [passage.whole._replace(words=_for_patterns(passage.whole.words)) for passage in side]

    def plainly(self, term: Term) -> list[Hit]:
        if term.plainly is None:
            return self._lexical.get(term.english, [])
        if term.english not in self._plainly:
            places = (whole for whole in self._rest if term.plainly.search(whole.words))
            self._plainly[term.english] = [hit for whole in places for hit in hits(term.plainly, whole)]
        return self._plainly[term.english]

    def somehow(self, term: Term) -> int:
        """At most how often it says the term."""
        wholes = self._rest if term.plainly else [passage.whole for passage in self._side]
        return sum(len(term.somehow.findall(whole.words)) for whole in wholes)

    def lexical_terms(self) -> list[Term]:
        return [terms()[english] for english in self._lexical]


@cache
def _keywords() -> re.Pattern[str]:
    words = (
        word
        for word, english in _spellings().items()
        if terms()[english].kind == "keyword" and _HOLDS_A_TERM.search(word)
    )
    return re.compile("|".join(map(re.escape, sorted(words, key=len, reverse=True))))


def _for_patterns(words: str) -> str:
    """先制攻撃 is no attack, and 破壊不能 no destruction."""
    return _keywords().sub(lambda keyword: MASK * len(keyword[0]), words).replace("無い", "ない")
