"""The content words of a text that cannot be found again in its objects."""

from takusen import abilities as a
from takusen.syntax import phrases as p

_CONTENT = (p.Noun, p.Pronoun, p.AdjectivalNoun, p.Adverb, p.Numeral, p.Symbol, p.Name, p.Predicate)
_POINTERS = (a.Targeted, a.Bound, a.Affected, a.Linked, a.Rest, a.This, a.ThisAbility, a.Attached, a.Role)


def _values(node):
    for name in node.__struct_fields__:
        value = getattr(node, name)
        yield from value if isinstance(value, tuple) else (value,)


def _shows(node, word):
    lexeme = word.lexeme
    if isinstance(word, p.Numeral):
        return not lexeme.lemma.lstrip("+-").isdigit() or int(lexeme.lemma) in (1, *_values(node))
    return not lexeme.gloss or lexeme.gloss in _values(node)


def lost_words(run):
    """Each word with the innermost node that comes from it, if that node does not show it."""
    source = run.tree.normalised.source
    nodes = [(run.span_of(node), node) for ability in run.face.abilities for node in ability.walk()]
    for word in run.tree.find_all(p.Word):
        if not isinstance(word, _CONTENT):
            continue
        place = a.Span(*source(word.span.start, word.span.end))
        around = sorted(((s.end - s.start, s, n) for s, n in nodes if s.covers(place)), key=lambda found: found[0])
        nearest = [node for size, span, node in around if size == around[0][0]]
        if not around:
            yield word, None
        elif isinstance(word, p.Predicate):
            if isinstance(nearest[-1], a.Printed):
                yield word, nearest[-1]
        elif around[0][1] != place and not any(isinstance(n, _POINTERS) or _shows(n, word) for n in nearest):
            yield word, nearest[0]
