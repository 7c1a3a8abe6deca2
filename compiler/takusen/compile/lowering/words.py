"""What each word and symbol means on its own."""

from collections.abc import Callable

from takusen import abilities as a
from takusen.compile import drafts as d
from takusen.compile.lowering.valency import Predicate
from takusen.syntax.frames import verbs
from takusen.syntax.vocabulary import Lexeme
from takusen.text.names import SELF


def _number(text: str) -> a.Amount:
    digits = text.lstrip("+-")
    if digits.isdigit():
        return int(text)
    return a.Product(-1, a.Variable(digits)) if text[0] == "-" else a.Variable(digits)


def boost(text: str) -> a.Boost:
    power, toughness = text.split("/")
    return a.Boost(_number(power), _number(toughness))


def _pronoun(name: str) -> a.Ref:
    fixed = {"you": a.You(), "this": a.This(), "own_name": d.OwnName()}
    return fixed.get(name) or d.Anaphor(name)


_FROM_GLOSS: dict[str, Callable[..., object]] = {
    "category": a.Category,
    "type": a.Type,
    "supertype": a.Supertype,
    "subtype": a.Subtype,
    "predefined": a.Predefined,
    "color": a.Color,
    "pronoun": _pronoun,
    "role": a.Role,
    "way": a.Way,
    **dict.fromkeys(("state", "modifying_noun", "designation"), a.State),
}
"""By the word's table in the lexicon. In the others, the English name is the meaning."""
_FROM_SPELLING: dict[str, Callable[[str], object]] = {
    "ENERGY": lambda text: a.Counters("energy", text.count("E")),
    "TAP": lambda text: a.TapSymbol() if text == "{T}" else a.UntapSymbol(),
    "MANA": lambda text: a.Mana(tuple(text[1:-1].split("}{"))),
    "SIZE": lambda text: a.Size(*map(_number, text.split("/"))),
    "DIE": lambda text: int(text[1:]),
    "SIGNED": _number,
    "NUMBER": _number,
    "NAME": lambda text: a.Named(text[1:-1].removeprefix(SELF), own=text[1] == SELF),
    "QUOTE": lambda index: d.Quoted(int(index)),
    "VERBAL_NOUN": lambda noun: verbs()[noun + "する"],
}
"""By terminal. Any other word that a rule spells out means that spelling."""


def meaning(word: Lexeme) -> object:
    if word.inflection:
        return Predicate(verbs()[word.lemma], word.inflection, word.pause)
    match word.terminal:
        case "CASE":
            return d.Case(word.gloss, word.pause)
        case "KEYWORD":
            return d.KeywordEntry(word.gloss, word.word_class)
        case "DEED":
            return d.Deed(word.gloss, word.word_class)
    if word.gloss:
        return _FROM_GLOSS.get(word.word_class, str)(word.gloss)
    return _FROM_SPELLING.get(word.terminal, str)(word.lemma)
