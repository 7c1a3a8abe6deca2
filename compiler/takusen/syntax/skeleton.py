"""Normalised text to paragraphs, through skeleton.lark."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache, partial
from io import BytesIO
from typing import Any, Literal, NamedTuple

from lark import Lark, Token, UnexpectedToken
from lark import Tree as Branching
from lark.lexer import Lexer
from msgspec import Struct
from msgspec.structs import replace

from takusen import lexicon
from takusen.span import Span
from takusen.syntax import tree as t
from takusen.syntax.marks import CONNECTIVE, Mark, is_keyword_label, is_option, marks, quotations
from takusen.syntax.tables import cached
from takusen.text.lines import keyword_run

MAX_QUOTE_DEPTH = 8
MAX_CONNECTIVES = 10
"""Each nests what follows it. No real ability has more than five."""
_ROMAN = {numeral: number for number, numeral in enumerate(("I", "II", "III", "IV", "V", "VI", "VII", "VIII"), 1)}
_SIZE = re.compile(r"([\d*+]{1,4})/([\d*+]{1,4})")
LATER = re.compile(r"このターン|そのターン|この戦闘|まで、|次の|次に")
_ABOUT_ITSELF = re.compile(r"(?:~|この呪文|このカード|これ)[をが]")
_ROLLS = re.compile(r"振[るり]")


class _Part(Struct, frozen=True):
    """A stretch of a sentence before it is read: which rule reads it depends on the kind of paragraph."""

    kind: Literal["trigger", "declaration", "clause"]
    span: Span
    condition: Span | None = None


class _Connective(NamedTuple):
    node: t.Branch | t.Reflexive
    condition: Span | None = None

    @property
    def span(self) -> Span:
        return self.node.span


class _Raw(Struct, frozen=True):
    span: Span
    connective: _Connective | None
    parts: tuple[_Part, ...]


class _Given(Lexer):
    """Lark is handed the terminals of the marks in place of a text."""

    def __init__(self, conf: object) -> None:
        pass

    def lex(self, terminals: tuple[str, ...]) -> Iterator[Token]:  # type: ignore[override]
        return (Token(terminal, index) for index, terminal in enumerate(terminals))


def _saved(parser: Lark) -> bytes:
    parser.save(file := BytesIO())
    return file.getvalue()


@cache
def _parser() -> Lark:
    build = partial(Lark, parser="lalr", lexer=_Given, start="paragraph")
    return cached(lexicon.rules("skeleton"), build, _saved, lambda saved: Lark.load(BytesIO(saved)))


_Shape = tuple[str, tuple["_Shape", ...]] | int | None
"""A rule's alias with its parts, a mark by its position, or an option that is left out."""


@lru_cache(maxsize=5_000)
def _shape(terminals: tuple[str, ...]) -> _Shape:
    """The parse depends on the terminals alone, and few paragraphs have a new run of them."""

    def plain(node: Any) -> _Shape:
        if isinstance(node, Branching):
            return str(node.data), tuple(map(plain, node.children))
        return None if node is None else int(node.value)

    return plain(_parser().parse(terminals))


def paragraph_ranges(text: str) -> list[tuple[int, int]]:
    """A paragraph is a line with the modes or table rows below it."""
    ranges: list[tuple[int, int]] = []
    start = 0
    for line in text.split("\n"):
        end = start + len(line)
        if ranges and is_option(line, after_roll=bool(_ROLLS.search(text, *ranges[-1]))):
            ranges[-1] = (ranges[-1][0], end)
        elif line:
            ranges.append((start, end))
        start = end + 1
    return ranges


def parse(text: str, *, spell: bool = False) -> tuple[t.Paragraph, ...]:
    """The skeleton of normalised text, with unread clauses. `spell` says that it is an instant's or a sorcery's."""
    builder = _Builder(text, spell=spell)
    return tuple(builder.read(start, end) for start, end in paragraph_ranges(text))


def _side(verb: str) -> t.Side:
    if "できな" in verb:
        return "could_not"
    return "otherwise" if verb.startswith("そうで") else "did_not" if "な" in verb else "did"


def _numbers(text: str) -> list[int]:
    return [int(digits[:9]) for digits in re.findall(r"\d+", text)]


def _span(*parts: Any) -> Span:
    """From the first part that is there to the last."""
    first, last = parts[0] or parts[1], parts[-1] or parts[-2]
    return Span((first if type(first) is Mark else first.span).start, (last if type(last) is Mark else last.span).end)


class _Builder:
    """Builds the typed tree from Lark's. A method for each alias of skeleton.lark."""

    def __init__(self, text: str, *, spell: bool, depth: int = 0) -> None:
        self.text, self.spell, self.depth = text, spell, depth

    def read(self, start: int, end: int) -> t.Paragraph:
        whole = Span(start, end)
        if size := _SIZE.fullmatch(self.text, start, end):
            return t.SizeBox(whole, size[1], size[2])
        if self.depth > MAX_QUOTE_DEPTH:
            return t.Broken(whole, t.Problem(f"quotes are nested more than {MAX_QUOTE_DEPTH} deep", whole))
        found = list(marks(self.text, start, end))
        terminals = tuple([mark.terminal for mark in found])
        if sum(map(terminals.count, ("BRANCH", "REFLEXIVE", "WHEN"))) > MAX_CONNECTIVES:
            return t.Broken(
                whole, t.Problem(f"more than {MAX_CONNECTIVES} triggers and branches in one ability", whole)
            )
        try:
            shape = _shape(terminals)
        except UnexpectedToken as error:
            index = error.token.value
            place = _span(found[index]) if isinstance(index, int) else Span(max(start, end - 1), end)
            return t.Broken(whole, t.Problem("the ability's punctuation is incomplete or out of place", place))
        paragraph: t.Paragraph = self._built(shape, found)
        return replace(paragraph, span=whole)

    def _built(self, shape: Any, found: list[Mark]) -> Any:
        alias, parts = shape
        values = [found[part] if type(part) is int else part and self._built(part, found) for part in parts]
        return getattr(self, alias)(*values)

    def _words(self, part: Mark | Span) -> str:
        return self.text[part.start : part.end]

    def _clause(self, rule: t.ClauseRule, span: Span) -> t.Clause:
        words = self._words(span)
        return t.Clause(
            span, rule, words, tuple(map(self._quote, quotations(self.text, span))) if "「" in words else ()
        )

    def _quote(self, quotation: Span) -> t.Paragraph:
        is_option = self.text.startswith(("を選んで", "ことを選んで"), quotation.end)
        return _Builder(self.text, spell=is_option, depth=self.depth + 1).read(quotation.start + 1, quotation.end - 1)

    def paragraph(self, line: t.Paragraph, options: tuple[t.Option, ...] | None) -> t.Paragraph:
        return replace(line, options=options) if options else line

    def labelled(self, label: Mark, ability: t.Paragraph) -> t.Paragraph:
        if self._words(label) in ("解明条件―", "相棒―") and isinstance(ability, t.PlainParagraph):
            whole = Span(label.end, ability.span.end - self._words(ability.span).endswith("。"))
            ability = t.PlainParagraph(ability.span, (t.Sentence(whole, None, (self._clause("statement", whole),)),))
        return replace(ability, label=self._words(label)[:-1])

    def chapter(self, numerals: Mark, label: Mark | None, body: list[_Raw]) -> t.Paragraph:
        chapters = tuple(_ROMAN.get(numeral, 0) for numeral in re.findall("[IV]+", self._words(numerals)))
        if not all(chapters):
            return t.Broken(_span(numerals), t.Problem("not a chapter number", _span(numerals)))
        word = self._words(label)[:-1] if label else None
        return t.ChapterParagraph(_span(numerals), chapters, self._sentences(body), label=word)

    def class_level(self, cost: Mark, colon: Mark, level: Mark) -> t.Paragraph:
        return t.ClassBar(_span(cost, level), self._clause("cost_line", _span(cost)), _numbers(self._words(level))[0])

    def level(self, bar: Mark) -> t.Paragraph:
        low, *high = _numbers(self._words(bar))
        return t.LevelBar(_span(bar), low, high[0] if high else None)

    def station(self, band: Mark, ability: t.Paragraph) -> t.Paragraph:
        return replace(ability, station=_numbers(self._words(band))[0])

    def activated(self, cost: Mark, colon: Mark, body: list[_Raw]) -> t.Paragraph:
        return t.ActivatedParagraph(
            _span(cost, body[-1]), self._clause("cost_line", _span(cost)), self._sentences(body)
        )

    def uncosted(self, body: list[_Raw]) -> t.Paragraph:
        first, whole = body[0], _span(body[0], body[-1])
        head = first.parts[0]
        if head.kind == "trigger" and not self._is_delayed(self._words(head.span)):
            trigger = self._trigger("trigger", head)
            rest = _Raw(Span(first.parts[1].span.start, first.span.end), None, first.parts[1:])
            return t.TriggeredParagraph(whole, trigger, self._sentences([rest, *body[1:]]))
        words = Span(first.span.start, first.parts[-1].span.end)
        if self._is_keywords(self._words(words), finished=words.end < first.span.end):
            return t.KeywordParagraph(whole, self._clause("keyword_line", words), self._sentences(body[1:]))
        return t.PlainParagraph(whole, self._sentences(body))

    def _is_delayed(self, event: str) -> bool:
        """What opens an instant or sorcery with このターン、～たび is its effect, not a triggered ability."""
        return self.spell and bool(LATER.search(event)) and not _ABOUT_ITSELF.search(event)

    def _is_keywords(self, words: str, *, finished: bool) -> bool:
        if not finished and not keyword_run().match(words):
            return (
                ("は" not in words and not words.endswith(("る", "く", "す", "う")))
                or words.endswith("贈呈する")
                or "―" in words
            )
        dashed = "―" in words and is_keyword_label(words.split("―")[0].split("、")[-1])
        return not finished or dashed or bool(keyword_run().fullmatch(words)) or words.endswith("を贈呈する")

    def options(self, *options: t.Option) -> tuple[t.Option, ...]:
        return options

    def mode(self, bullet: Mark, label: Mark | None, body: list[_Raw]) -> t.Option:
        word = cost = None
        place = label.start if label else 0
        for words in self._words(label).split("―")[:-1] if label else ():
            if "{" in words:
                cost = self._clause("cost_line", Span(place, place + len(words)))
            else:
                word = words
            place += len(words) + 1
        return t.Option(_span(bullet, body[-1]), self._sentences(body), word, cost)

    def row(self, results: Mark, label: Mark | None, body: list[_Raw]) -> t.Option:
        words = self._words(results)
        numbers = _numbers(words)
        bounds = (1 if "以下" in words else numbers[0], None if "+" in words or "以上" in words else numbers[-1])
        return replace(self.mode(results, label, body), results=bounds)

    def body(self, *sentences: _Raw | None) -> list[_Raw]:
        return [sentence for sentence in sentences if sentence]

    def sentence(self, connective: _Connective | None, *rest: Any) -> _Raw:
        *parts, words = [part for part in rest if not (isinstance(part, Mark) and part.terminal == "PERIOD")]
        return _Raw(_span(connective, *rest), connective, (*parts, _Part("clause", _span(words))))

    def declaring_sentence(self, connective: _Connective | None, *rest: Any) -> _Raw:
        parts = [part for part in rest if isinstance(part, _Part)]
        words, target = rest[len(parts) : len(parts) + 2]
        return _Raw(_span(connective, *rest), connective, (*parts, self.declaration(words, target)))

    def declaration(self, words: Mark, target: Mark) -> _Part:
        return _Part("declaration", _span(words, target))

    def trigger(self, words: Mark, when: Mark, condition: Span | None) -> _Part:
        return _Part("trigger", _span(words, when), condition)

    def condition(self, words: Mark, mark: Mark) -> Span:
        return _span(words, mark)

    def _condition(self, span: Span | None) -> t.Clause | None:
        return self._clause("if_clause", span) if span else None

    def _connective(self, mark: Mark) -> tuple[str, t.Clause | None]:
        found = CONNECTIVE.match(self.text, mark.start, mark.end)
        assert found
        named = found["who"] and found["who"] not in ("それ", "誰", "いずれのプレイヤー", "どのプレイヤー")
        return found["verb"], self._clause("phrase", Span(*found.span("who"))) if named else None

    def branch(self, mark: Mark) -> _Connective:
        verb, who = self._connective(mark)
        return _Connective(t.Branch(_span(mark), _side(verb), who))

    def reflexive(self, mark: Mark, condition: Span | None) -> _Connective:
        verb, who = self._connective(mark)
        return _Connective(t.Reflexive(_span(mark), _side(verb) != "did", who), condition)

    def _sentences(self, body: list[_Raw]) -> tuple[t.Sentence, ...]:
        return tuple(map(self._sentence, body))

    def _sentence(self, raw: _Raw) -> t.Sentence:
        connective, condition = raw.connective or (None, None)
        return t.Sentence(raw.span, connective, tuple(map(self._part, raw.parts)), self._condition(condition))

    def _part(self, part: _Part) -> t.Declaration | t.Trigger | t.Clause:
        if part.kind == "trigger":
            return self._trigger("sentence", part)
        clause = self._clause("sentence", part.span)
        return t.Declaration(part.span, clause) if part.kind == "declaration" else clause

    def _trigger(self, rule: t.ClauseRule, part: _Part) -> t.Trigger:
        whole = Span(part.span.start, (part.condition or part.span).end)
        return t.Trigger(whole, self._clause(rule, part.span), self._condition(part.condition))
