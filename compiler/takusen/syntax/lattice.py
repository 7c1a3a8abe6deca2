"""The words that a clause's tokens can be read as. Every reading is offered, and the grammar picks.

A word is a run of whole tokens. A verb is found by its dictionary form, and takes in the auxiliaries after it.
"""

import sys
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from takusen.span import Span
from takusen.syntax.frames import verbs
from takusen.syntax.inflection import are_auxiliaries, heads, inflections
from takusen.syntax.marks import quotations
from takusen.syntax.node import Token
from takusen.syntax.phrases import WORD_CLASSES, FixedWord, Word
from takusen.syntax.tables import END
from takusen.syntax.tokens import SYMBOL, tokenize
from takusen.syntax.vocabulary import NOUN_TERMINALS, Lexeme, uninflected

_Run = tuple[str, ...]
"""The surfaces of some tokens in a row."""
_QUOTE = "「」"


class Candidates(Struct, frozen=True, gc=False):
    """The words that end at one place, longest first, each with its length in tokens."""

    words: tuple[tuple[int, Lexeme], ...]
    terminals: str
    """Theirs, with spaces between. It is one string because the parser looks its moves up by it."""


_AT_START = Candidates((), END)
"""The parser reads backwards, so its input ends here."""


def _candidates(words: Iterable[tuple[int, Lexeme]]) -> Candidates:
    ordered = tuple(sorted(words, key=lambda word: -word[0]))
    return Candidates(ordered, sys.intern(" ".join([lexeme.terminal for _, lexeme in ordered])))


def _tails(spellings: Iterable[str]) -> frozenset[str]:
    return frozenset(spelling[start:] for spelling in spellings for start in range(len(spelling)))


class _Spellings(NamedTuple):
    words: dict[str, list[Lexeme]]
    """Those that do not inflect."""
    word_tails: frozenset[str]
    verb_tails: frozenset[str]
    """Every way in which a verb's dictionary form can end."""


@cache
def _spellings() -> _Spellings:
    found: dict[str, list[Lexeme]] = {}
    for lexeme in uninflected():
        found.setdefault(lexeme.lemma, []).append(lexeme)
    return _Spellings(found, _tails(found), _tails(verbs()))


@lru_cache(maxsize=100)
def _predicates(run: _Run) -> list[Lexeme]:
    """The run as a verb of the lexicon, or as the end of one, with its auxiliaries."""
    found = []
    for place, surface in enumerate(run):
        for head, fused in heads(surface):
            # The は of ではない is no part of the verb.
            lemma = "".join(run[:place]).removesuffix("は" if fused == ("ない",) else "") + head.lemma
            if lemma in _spellings().verb_tails:
                found += [Lexeme("", lemma, inflection=form) for form in inflections(head, fused, run[place + 1 :])]
    return list(dict.fromkeys(found))


def _words(run: _Run, *, pause: bool) -> Iterator[Lexeme]:
    """The words that these tokens are. With a comma after them, which they take in, those that a pause may follow."""
    for lexeme in _spellings().words.get("".join(run), ()):
        if not pause or lexeme.terminal not in {*NOUN_TERMINALS, "VERBAL_NOUN"}:
            yield replace(lexeme, pause=pause)
    for lexeme in _predicates(run):
        if (verb := verbs().get(lexeme.lemma)) and lexeme.inflection:
            terminals = verb.terminals(lexeme.inflection, pause=pause)
            yield from (replace(lexeme, terminal=terminal, pause=pause) for terminal in terminals)


def _ends_a_word(run: _Run) -> bool:
    return "".join(run) in _spellings().word_tails or are_auxiliaries(run) or bool(_predicates(run))


class _Tail(dict[str, "_Tail | None"]):
    """A trie of the words from their last token back, which grows as it is used: verbs have too many forms to list.

    It leads from a token's surface to the longer tail, or to `None` where no word ends so.
    """

    __slots__ = ("found", "run")

    def __init__(self, run: _Run, found: Candidates) -> None:
        self.run, self.found = run, found

    def __missing__(self, surface: str) -> "_Tail | None":
        run, longer = (surface, *self.run), None
        paused = run[:-1] if run[-1] == "、" else ()
        if _ends_a_word(run) or (paused and _ends_a_word(paused)):
            new = [(len(run), word) for word in (*_words(run, pause=False), *_words(paused, pause=True))]
            longer = _Tail(run, _candidates((*new, *self.found.words)) if new else self.found)
        self[surface] = longer
        return longer


@cache
def _root() -> _Tail:
    return _Tail((), _candidates(()))


@lru_cache(maxsize=5_000)
def _with_symbol(terminal: str, surface: str, found: Candidates) -> Candidates:
    return _candidates(((1, Lexeme(terminal, surface)), *found.words))


def _without(terminal: str, found: Candidates) -> Candidates:
    return _candidates(word for word in found.words if word[1].terminal != terminal)


def _with_pronouns(tokens: list[Token]) -> list[Token]:
    """その is also それの, as in その上に and そのコントローラー, so a word may begin or end inside it."""
    for place in reversed([place for place, token in enumerate(tokens) if token.surface == "その"]):
        start = tokens[place].span.start
        pronoun = Token(Span(start, start + 1), "そ", "それ", "代名詞")
        tokens[place : place + 1] = pronoun, Token(Span(start + 1, start + 2), "の", "の", "助詞")
    return tokens


def _rejoined(tokens: list[Token]) -> Iterator[Token]:
    """With その whole again inside one word."""
    pieces = iter(tokens)
    for token in pieces:
        if token.surface == "そ" and (particle := next(pieces, None)):
            token = Token(Span(token.span.start, particle.span.end), "その", "その", "連体詞")
        yield token


def _words_ending(tokens: list[Token]) -> list[Candidates]:
    """For each place, from the one before the first token."""
    root, ending = _root(), [_AT_START]
    behind: list[str] = []
    for token in tokens:
        surface, tail = token.surface, root
        behind.append(surface)
        for earlier in reversed(behind):
            if (longer := tail[earlier]) is None:
                break
            tail = longer
        found = tail.found
        if surface == _QUOTE:
            found = _with_symbol("QUOTE", token.lemma, found)
        elif surface < "ぁ" and (symbol := SYMBOL.fullmatch(surface)):
            found = _with_symbol(str(symbol.lastgroup), surface, found)
        elif surface == "ある" and behind[-2:-1] == ["で"]:
            # It is one copula, never "is, and" before "a certain".
            ending[-1] = _without("LINKING_COPULA", ending[-1])
        ending.append(found)
    return ending


class Lattice:
    """The tokens of `text[span]`, and the words that end at each place between them. A quotation is one token."""

    __slots__ = ("ending", "span", "text", "tokens")

    def __init__(self, text: str, span: Span) -> None:
        self.text, self.span = text, span
        self.tokens: list[Token] = []
        start = span.start
        for index, quote in enumerate(quotations(text, span)):
            self.tokens += _with_pronouns(tokenize(text, start, quote.start))
            self.tokens.append(Token(quote, _QUOTE, str(index), "記号"))
            start = quote.end
        self.tokens += _with_pronouns(tokenize(text, start, span.end))
        self.ending = _words_ending(self.tokens)

    def word(self, start: int, end: int, lexeme: Lexeme) -> Word:
        """The node for one of the words that end at `end`."""
        tokens = self.tokens[start:end]
        if "その" in lexeme.lemma:
            tokens = list(_rejoined(tokens))
        span = tokens[0].span if end - start == 1 else Span(tokens[0].span.start, tokens[-1].span.end)
        return WORD_CLASSES.get(lexeme.terminal, FixedWord)(span, lexeme, tuple(tokens))

    def starts(self, end: int) -> list[int]:
        """Where the words that end here begin."""
        return [end - length for length, _ in self.ending[end].words]

    def unknown(self) -> int | None:
        """Where the last stretch that no word covers ends, if there is one."""
        reached = {len(self.tokens)}
        for place in range(len(self.tokens), 0, -1):
            if place in reached:
                reached.update(self.starts(place))
        return min(reached) or None
