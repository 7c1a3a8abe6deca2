"""A static ability that a lost line break has joined to the ability before it."""

from collections.abc import Iterator

from msgspec.structs import replace

from takusen import abilities as a
from takusen.compile import drafts as d
from takusen.compile.context import Context
from takusen.syntax import tree as t

_STANDING = ("持つ", "受ける", "である", "等しい")
"""A resolving effect would say 得る, 失う or なる."""
_THIS = (a.This(), d.OwnName())
_POINTING_BACK = (a.ThatMuch, a.Outcome, a.Variable, a.ThisAbility, a.ManaSpent, a.SpendOnX, d.Then, d.ThisWay)


def apart(paragraph: t.Paragraph, context: Context) -> Iterator[t.Paragraph]:
    if isinstance(paragraph, (t.TriggeredParagraph, t.ActivatedParagraph)) and not paragraph.options:
        body, whole = paragraph.body, paragraph.span
        for place in range(1, len(body)):
            if _is_static(body[place], context) and not _is_rider(body[place], paragraph, context):
                yield replace(paragraph, span=a.Span(whole.start, body[place - 1].span.end), body=body[:place])
                yield t.PlainParagraph(a.Span(body[place].span.start, whole.end), body[place:])
                return
    yield paragraph


def _is_rider(sentence: t.Sentence, paragraph: t.Paragraph, context: Context) -> bool:
    """After the ability has moved this object, a statement about it is about what it is there."""

    def nodes(clause: t.Clause) -> Iterator[a.Node]:
        meaning = context.lower(clause)
        return (node for part in meaning for node in part.walk()) if type(meaning) is tuple else iter(())

    earlier = (clause for clause in paragraph.find_all(t.Clause) if clause.span.end <= sentence.span.start)
    moved = any(isinstance(node, (a.Move, a.Exile)) and _is_this(node.what) for c in earlier for node in nodes(c))
    return moved and any(node in _THIS for clause in sentence.find_all(t.Clause) for node in nodes(clause))


def _is_this(ref: a.Ref) -> bool:
    return ref in _THIS or isinstance(ref, d.Lying) or ref == d.Anaphor("it")


def _is_static(sentence: t.Sentence, context: Context) -> bool:
    """It states something with no end in time, and points back to nothing."""
    clause, *more = sentence.parts
    if sentence.connective or more or not isinstance(clause, t.Clause) or context.setting.spell:
        return False
    effects = context.lower(clause)
    if isinstance(effects, t.Problem):
        return False
    statements = [effect for effect in effects if not isinstance(effect, d.And)]
    return all(_stands_alone(statement, clause.text) for statement in statements)


def _stands_alone(effect: a.Effect, words: str) -> bool:
    if not isinstance(effect, a.Continuous) or isinstance(effect.duration, (a.Until, a.UntilEnd, a.UntilEvent)):
        return False
    if isinstance(effect, a.Modify) and not words.endswith(_STANDING):
        return False
    # The effects of a replacement may point to its own event.
    subject = effect.replace(effects=()) if isinstance(effect, (a.Replace, a.As)) else effect
    return not any(map(_points_back, subject.walk()))


def _points_back(node: a.Node) -> bool:
    match node:
        case d.Anaphor(word):
            return word not in ("other", "oneself", "itself", "doer")
        case d.Unsaid(sort):
            return sort != "player"
        case a.Period(which=which):
            return which is not None
        case a.Happened() | a.Happening(this_way=True):
            return True
    return isinstance(node, (*_POINTING_BACK, a.Next))
