"""What a query means: an English phrase, a Japanese one in any inflection, or a kind of node."""

import difflib
import re
from collections.abc import Iterator
from functools import cache
from typing import Literal, NamedTuple

from takusen import abilities as a
from takusen.cards.names import JAPANESE
from takusen.syntax.tokens import tokenize
from takusen.syntax.variants import variants
from takusen.text.conjugation import forms
from takusen.text.mapped import MappedText
from takusen.text.morphemes import analyses
from takusen.text.normalise import normalise

MAX_QUERY_LENGTH = 200
KIND = "kind:"
_SIGNS = str.maketrans("ABCDEFGHIJKLMNOPQRSTUVWXYZ−–’‘“”", "abcdefghijklmnopqrstuvwxyz--''\"\"")
_REMINDER = re.compile(r"[（(]((?:[^（）()\n]|[（(][^（）()\n]*[）)])*。」?)[）)]")
# Tense and linking are no part of what is asked for. Voice and negation are, where the query has them.
_UNSAID = {"た", "だ", "て", "で", "ます"}
_AUXILIARIES = {"ない": "(?:な(?:い|かっ|く|けれ)|ず)", "れる": "ら?れる?", "られる": "ら?れる?"}
_ENDING = "(?:ら?れる?)?(?:[てで]いる?)?(?:な(?:い|かっ|く|けれ)|ず)?(?:[てで](?:もよい)?|た(?![びめ])|だ(?!け)|ば)?"
_JOINT = "(?:[てで]いる?)?[ただてで]?"


class QueryError(ValueError):
    """A query that cannot be searched for."""


class Query(NamedTuple):
    side: Literal["japanese", "english", "kind"]
    pattern: re.Pattern[str]
    """Over the folded text, or else the name of the kind."""


def folded_japanese(text: str, name: str = "") -> MappedText:
    """Normalised, but with its reminders, since they have an official wording too."""
    kept = _REMINDER.sub(r"〔\1〕", text) if "。）" in text or "。)" in text or "」）" in text else text
    return normalise(kept, name)


def folded_english(text: str, name: str = "") -> MappedText:
    starts = [found.start() for found in re.finditer(re.escape(name), text)] if " " in name and name in text else []
    return MappedText(text).edited([(start, start + len(name), "~") for start in starts]).translate(_SIGNS)


@cache
def node_kinds() -> list[str]:
    classes = (value for value in vars(a).values() if isinstance(value, type) and issubclass(value, a.Node))
    return sorted(a.kind_of(cls.__name__) for cls in classes if cls.__module__ != a.Node.__module__)


def _kind(written: str) -> Query:
    kind = re.sub(r"[\s-]+", "_", written.strip().lower())
    if kind not in node_kinds():
        near = [one for one in node_kinds() if kind in one][:5] or difflib.get_close_matches(kind, node_kinds())
        advice = f"did you mean {' or '.join(near)}?" if near else "the ability reference lists them"
        raise QueryError(f"there is no kind of node called {written.strip()!r}; {advice}")
    return Query("kind", re.compile(kind))


def _english_word(word: str) -> str:
    if word in ("~", "cardname"):
        return r"(?:~|this \w+)"
    return re.escape(word) + ("(?:e?s)?" if len(word) > 2 and word.isalpha() else "")


def _english(phrase: str) -> Query:
    words = r"[\s,]+".join(map(_english_word, phrase.translate(_SIGNS).replace(",", " ").split()))
    return Query("english", re.compile(rf"{words}(?![a-z'])" if phrase[-1].isalpha() else words))


def _stems(lemma: str) -> str | None:
    if lemma == "する":
        return "(?:する|すれ|し|さ|せ)"
    if not (found := forms(lemma)):
        return f"{lemma[:-1]}(?:い|く|かっ|けれ)" if lemma.endswith("い") else None
    stems = {lemma, found.linking, found.past[:-1], found.negative, found.conditional, found.potential + "る"}
    return f"(?:{'|'.join(sorted(stems, key=lambda stem: (-len(stem), stem)))})"


def _japanese_parts(text: str) -> Iterator[str]:
    tokens, is_inflecting = tokenize(text, 0, len(text)), False
    for place, token in enumerate(tokens, 1):
        lemma = token.lemma if token.part_of_speech in ("動詞", "形容詞", "助動詞") else ""
        if token is tokens[-1] and not lemma and "ぁ" <= token.surface[-1] <= "ゖ" and len(token.surface) > 1:
            # Sudachi takes a linking form that stands alone, as 支払い, for a noun.
            lemma = next((one.lemma for one in analyses(token.surface) if one.form.startswith("連用形")), "")
        if is_inflecting and (lemma or token.surface) in _UNSAID:
            continue
        stems = lemma and (_AUXILIARIES.get(lemma) or _stems(lemma))
        if is_inflecting:
            yield _JOINT
        yield stems or (
            "・?" if token.surface == "・" else "、?" if token.surface == "、" else re.escape(token.surface)
        )
        is_inflecting = bool(stems)
        if not stems and place < len(tokens):
            yield "[・、]?"
    yield _ENDING if is_inflecting else ""


def _japanese(phrase: str) -> Query:
    text = normalise(phrase).text.replace("〜", "~")
    found = variants(text, 0, len(text))
    respelled = MappedText(text).edited([(one.start, one.end, one.spellings[0]) for one in found]).text
    if not text:
        raise QueryError("there are no words in the query")
    patterns = ("".join(_japanese_parts(one)) for one in dict.fromkeys((text, respelled)))
    return Query("japanese", re.compile("|".join(patterns)))


def read_query(written: str) -> Query:
    """`kind:NAME` asks for a kind of node."""
    written = written.strip()
    if not written.strip(", 、・") or len(written) > MAX_QUERY_LENGTH:
        raise QueryError(f"a query has from 1 to {MAX_QUERY_LENGTH} characters")
    if written.startswith(KIND):
        return _kind(written.removeprefix(KIND))
    return _japanese(written) if JAPANESE.search(written) else _english(written)
