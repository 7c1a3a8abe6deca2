"""A face's Japanese as passages, taken from the skeleton that every text has."""

import re
from collections.abc import Iterator

from takusen import abilities as a
from takusen.cards import Face
from takusen.compile import outline_face
from takusen.compile.lowering.clauses import is_this_way
from takusen.lint.brackets import stray_bracket
from takusen.lint.passage import MASK, Connective, Form, Hit, Kind, Passage, hits, masked, stretch
from takusen.syntax import tree as t
from takusen.syntax.marks import CONNECTIVE
from takusen.text.mapped import MappedText
from takusen.text.normalise import normalise

_KINDS: dict[type, Kind] = {
    t.KeywordParagraph: "keyword",
    t.ActivatedParagraph: "activated",
    t.TriggeredParagraph: "triggered",
    t.PlainParagraph: "plain",
    t.ChapterParagraph: "chapter",
    t.ClassBar: "activated",
    t.LevelBar: "layout",
    t.SizeBox: "layout",
    t.Broken: "broken",
}
# A name, and the gloss that follows energy symbols.
_NOT_RULES = re.compile(r"《[^《》\n]*》|「[^「」\n]*」(?=へと?合体)|(?<=\{E\})\([^()\n]*\)")
_LINE = re.compile(".+")
_THIS_WAY_BRANCH = re.compile(r"(?:これに(?:より|よって)|この方法で)[^、。「」]*?(?:なら|場合)、")
# 各コピーは別々のものを対象とする states a fact; a declaration has no subject but the player who chooses.
_STATES_TARGETS = re.compile(r"(?:コピー|呪文|能力|それら?)は")


def read_japanese(face: Face, compiled: a.CompiledFace) -> list[Passage]:
    text, paragraphs = outline_face(face)
    text = masked(text, _NOT_RULES)
    passages = [_passage(text, paragraph, compiled) for paragraph in paragraphs]
    # Some databases append an Adventure to its creature's text.
    end = (face.text or "").find("//ADV//")
    return passages if end < 0 else [passage for passage in passages if passage.whole.span.start < end]


def read_lines(face: Face) -> list[Passage]:
    """The lines of a text, without the parse that finds their kinds, connectives and targets."""
    text = masked(normalise(face.text or "", face.printed_name), _NOT_RULES)
    return [Passage("plain", line) for line in hits(_LINE, stretch(text, 0, len(text.text)))]


def read_reminder(given: str) -> list[Passage]:
    """Reminder text is loose prose that the grammar is not made for, so only its connectives are looked for."""
    text = normalise(given)
    starts = (period.end() for period in re.finditer("。", text.text))
    connectives = (
        Connective(stretch(text, *found.span()), found["joint"] in ("とき", "時"), _form(found[0]), found.end())
        for start in starts
        if (found := CONNECTIVE.match(text.text, start))
    )
    return [Passage("plain", stretch(text, 0, len(text.text)), tuple(connectives))]


def _form(connective: str) -> Form:
    return "could_not" if "できな" in connective else "did" if "そうした" in connective else "did_not"


def _passage(text: MappedText, paragraph: t.Paragraph, compiled: a.CompiledFace) -> Passage:
    whole = _hit(text, paragraph.span)
    for label in (paragraph.label, *(option.label for option in paragraph.options)):
        if label:
            whole = whole._replace(words=whole.words.replace(f"{label}―", MASK * (len(label) + 1), 1))
    bodies = list(_bodies(paragraph))
    connectives = sorted(
        (found for body in bodies for found in _connectives(text, body)), key=lambda found: found.hit.start
    )
    targets = sorted(
        (
            _hit(text, part.span)
            for body in bodies
            for sentence in body
            for part in sentence.parts
            if isinstance(part, t.Declaration) and not _STATES_TARGETS.search(part.clause.text)
        ),
        key=lambda target: target.start,
    )
    kind = _KINDS[type(paragraph)]
    damaged = stray_bracket(whole) is not None
    return Passage(kind, whole, tuple(connectives), tuple(targets), _keywords(paragraph, text, compiled), damaged)


def _hit(text: MappedText, span: a.Span) -> Hit:
    return stretch(text, span.start, span.end)


def _keywords(paragraph: t.Paragraph, text: MappedText, compiled: a.CompiledFace) -> tuple[str, ...] | None:
    if not isinstance(paragraph, t.KeywordParagraph):
        return ()
    line = _hit(text, paragraph.span).span
    keywords = (one for one in compiled.abilities if isinstance(one, a.Keyword))
    return tuple(one.name for one in keywords if one.span and line.start <= one.span.start < line.end) or None


def _clause(part: t.Declaration | t.Trigger | t.Clause) -> t.Clause:
    return part.clause if isinstance(part, t.Declaration) else part.event if isinstance(part, t.Trigger) else part


def _bodies(paragraph: t.Paragraph) -> Iterator[tuple[t.Sentence, ...]]:
    """The sentences of a paragraph, of each of its modes, and of each ability that it quotes."""
    for body in (getattr(paragraph, "body", ()), *(option.body for option in paragraph.options)):
        yield body
        for sentence in body:
            for part in sentence.parts:
                for quote in _clause(part).quotes:
                    yield from _bodies(quote)


def _connectives(text: MappedText, body: tuple[t.Sentence, ...]) -> Iterator[Connective]:
    def scope_end(start: int) -> int:
        later = [sentence.connective for sentence in body if sentence.connective]
        triggers = [part for sentence in body for part in sentence.parts if isinstance(part, t.Trigger)]
        starts = (node.span.start for node in (*later, *triggers) if node.span.start >= start)
        return min(starts, default=body[-1].span.end)

    for before, sentence in zip((None, *body), body, strict=False):
        match sentence.connective:
            case t.Reflexive(span):
                hit = _hit(text, span)
                yield Connective(hit, True, _form(hit.words), scope_end(span.end))
            case t.Branch(span, side) if side != "otherwise":
                yield Connective(
                    _hit(text, span), False, side, scope_end(span.end), before.span.start if before else None
                )
        for part in sentence.parts:
            if isinstance(part, t.Trigger):
                if is_this_way(part.event):
                    yield Connective(_hit(text, part.event.span), True, "this_way", scope_end(part.event.span.end))
            elif not _clause(part).quotes:
                for hit in hits(_THIS_WAY_BRANCH, _hit(text, part.span)):
                    yield Connective(hit, False, "this_way", scope_end(hit.end))
