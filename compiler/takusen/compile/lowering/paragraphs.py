"""Each kind of paragraph into its draft ability."""

import re
from collections.abc import Iterator

from takusen import abilities as a
from takusen import lexicon
from takusen.compile import drafts as d
from takusen.compile.levels import Bar
from takusen.compile.lowering.bodies import Reader
from takusen.compile.lowering.line_breaks import apart
from takusen.compile.lowering.permissions import permitted
from takusen.compile.reminder_keywords import REMINDED, reminded
from takusen.syntax import tree as t

_ABOUT_CASTING = re.compile(r"この呪文を唱える|追加コストとして|この呪文は|~は打ち消され")
_REALLY_ACTIVATED = re.compile(r"~[をが]|このカード|これを|起動")
_MODE_COUNTS: dict[str, a.Amount] = {"spree": a.AtLeast(1), "tiered": 1}
_NO_CHOICE = "nothing says how to choose among these modes"


def lower_paragraph(paragraph: t.Paragraph, reader: Reader) -> Iterator[a.Node]:
    for part in apart(paragraph, reader.context):
        yield from _labelled(part, reader)


def _labelled(paragraph: t.Paragraph, reader: Reader) -> Iterator[a.Node]:
    words = lexicon.table("ability_words")
    word = paragraph.label and (words["ability_word"].get(paragraph.label) or words["keyword"].get(paragraph.label))
    if paragraph.station is not None:
        yield Bar(a.Level("station", paragraph.station), span=paragraph.span)
    if paragraph.options and (not hasattr(paragraph, "body") or word in ("to_solve", "companion")):
        yield reader.refuse(paragraph.options[0].span, _NO_CHOICE)
    label = paragraph.label
    if label and label.endswith(REMINDED):
        reader.context.note("unknown-keyword", *reminded(label, paragraph.span.start))
        label = None
    for node in _abilities(paragraph, reader):
        if isinstance(node, a.Printed):
            node = node.replace(span=paragraph.span, ability_word=word, flavor_word=None if word else label)
        yield node


def _abilities(paragraph: t.Paragraph, reader: Reader) -> Iterator[a.Node]:
    match paragraph:
        case t.KeywordParagraph():
            yield from _keywords(paragraph, reader)
        case t.ActivatedParagraph():
            yield from _activated(paragraph, reader)
        case t.TriggeredParagraph():
            yield _triggered(paragraph, reader)
        case t.PlainParagraph():
            yield _plain(paragraph, reader)
        case t.ChapterParagraph(_, chapters, body):
            yield a.Chapter(chapters, reader.flow(body, paragraph.options).effects)
        case t.ClassBar(_, cost, number):
            yield a.ClassLevel((d.Stated(reader.costs(cost), cost.span),), number)
            yield Bar(a.Level("class", number), span=paragraph.span)
        case t.LevelBar(_, low, high):
            yield Bar(a.Level("level", low, high), span=paragraph.span)
        case t.SizeBox(_, power, toughness) if power.isdigit() and toughness.isdigit():
            yield a.Static((a.Modify(a.This(), (a.SetSize(int(power), int(toughness)),)),))
        case t.SizeBox(span):
            yield reader.refuse(span, "a power and toughness box with * in it")
        case t.Broken(span, problem):
            yield reader.refuse(span, problem.reason, problem.place)


def _stated(clause: t.Clause, reader: Reader) -> d.Stated:
    return d.Stated((reader.read(clause),), clause.span)


def _keywords(paragraph: t.KeywordParagraph, reader: Reader) -> Iterator[a.Node]:
    keywords = reader.read(paragraph.keywords)
    if isinstance(keywords, a.Unsupported):
        yield keywords
        if effects := reader.flow(paragraph.body, paragraph.options).effects:
            yield a.Spell(effects) if paragraph.options else a.Static(effects)
        return
    *others, last = keywords
    yield from (*others, last.replace(effects=reader.flow(paragraph.body).effects))
    if paragraph.options:
        # Spree and tiered are their own instruction to choose (CR 702.172a, 702.183a).
        count = _MODE_COUNTS.get(last.name)
        modal = a.Modal(count or 1, tuple(map(reader.mode, paragraph.options)))
        yield a.Spell((modal,) if count else (reader.refuse(paragraph.span, _NO_CHOICE), modal))


def _activated(paragraph: t.ActivatedParagraph, reader: Reader) -> Iterator[a.Node]:
    costs = d.Stated(reader.costs(paragraph.cost), paragraph.cost.span)
    effects, context = reader.flow(paragraph.body, paragraph.options).effects, reader.context
    old_cost = context.setting.spell and not paragraph.label
    if old_cost and not _REALLY_ACTIVATED.search(context.text, paragraph.span.start, paragraph.span.end):
        yield from (d.SpellCost(costs), a.Spell(effects))
    else:
        yield a.Activated((costs,), effects)


def _triggered(paragraph: t.TriggeredParagraph, reader: Reader) -> a.Node:
    clause, test = paragraph.trigger.event, paragraph.trigger.condition
    opening = reader.read(clause)
    event, repeats = (
        (opening.event, opening.repeats) if type(opening) is d.Opening else (opening, "たび" in clause.text)
    )
    condition = _stated(test, reader) if test else None
    effects = reader.flow(paragraph.body, paragraph.options).effects
    return a.Triggered(d.Stated((event,), clause.span), effects, condition=condition, once=not repeats)


def _plain(paragraph: t.PlainParagraph, reader: Reader) -> a.Node:
    first, spell = paragraph.body[0].parts[0], reader.context.setting.spell
    if isinstance(first, t.Clause) and first.rule == "statement":
        return a.Requirement(_stated(first, reader))
    static = not spell or (isinstance(first, t.Clause) and bool(_ABOUT_CASTING.match(first.text)))
    effects = reader.flow(paragraph.body, paragraph.options, static=static).effects
    effects = permitted(effects) if static else effects
    if paragraph.label == "観覧":
        return a.Triggered(a.KeywordAction("visit", a.This(), actor=a.You()), effects)
    return a.Spell(effects) if spell else a.Static(effects)
