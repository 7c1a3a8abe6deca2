"""Which reading of a clause is the best.

The parser finds readings in the order of nearest attachment: a phrase belongs to the next word that can take it. Each
preference here overrides that order where a reader of card text would. A reading is marked for each that it breaks.
"""

from collections.abc import Callable, Iterator

from takusen.syntax.node import Tree
from takusen.syntax.phrases import Adverb, Argument, Phrase, Predicate, RelativeClause, TimeAdverbial, VerbPhrase, Word

Preference = Callable[[Phrase], bool]
"""True where the phrase breaks it. Its docstring is the preference, in the words of a message."""
_NOMINALS = ("settled", "relative", "further_relative", "modified", "measured", "any_one", "every_one")
_PREFERENCES: dict[str, list[Preference]] = {}


def _about(rules: str) -> Callable[[Preference], Preference]:
    def register(preference: Preference) -> Preference:
        for rule in rules.split():
            _PREFERENCES.setdefault(rule, []).append(preference)
        return preference

    return register


def _edge(node: Tree, side: int) -> Iterator[Tree]:
    """The phrases that begin (0) or end (-1) where this one does, down to the word."""
    yield node
    while isinstance(node, Phrase):
        yield (node := node.parts[side])


def _is_set_off(node: Tree) -> bool:
    *_, word = _edge(node, -1)
    return isinstance(word, Word) and (word.lexeme.pause or word.lexeme.lemma == "、")


def _modifiers(node: Tree) -> Iterator[Tree]:
    """What stands in front of the first noun of a phrase."""
    for phrase in _edge(node, -1):
        if not isinstance(phrase, Phrase) or phrase.rule not in _NOMINALS:
            return
        if phrase.rule in ("relative", "modified"):
            yield phrase.parts[0]


def _case(argument: Argument) -> str:
    particle = argument.parts[1]
    return particle.lexeme.gloss if isinstance(particle, Word) else ""


def _lemmas(node: Tree) -> list[str]:
    return [word.lexeme.lemma for word in node.find_all(Word)]


@_about("coordinate wide")
def comma_reaches_all(phrase: Phrase) -> bool:
    """A modifier with a comma after it is said of all the nouns that follow"""
    return any(map(_is_set_off, _modifiers(phrase.parts[0])))


@_about("relative further_relative")
def comma_reaches_the_head(phrase: Phrase) -> bool:
    """A modifier with a comma after it is said of the last noun, and not of one in the clause that follows"""
    clause = next((part for part in _edge(phrase, 0) if isinstance(part, VerbPhrase)), None)
    first = clause.parts[0] if clause else None
    return isinstance(first, Argument) and any(map(_is_set_off, _modifiers(first.parts[0])))


@_about("among_those")
def counted_noun_is_whole(phrase: Phrase) -> bool:
    """A noun with its own count is not among those before のうち"""
    group = phrase.parts[0]
    first = group.parts[0] if isinstance(group, Phrase) and group.rule == "coordinate" else None
    return first is not None and any(getattr(part, "rule", "") == "counted_noun" for part in _edge(first, -1))


@_about("neither")
def bare_complement(phrase: Phrase) -> bool:
    """What stands before AでもBでもない is said of the noun after it"""
    return any(_modifiers(phrase.parts[0].children()[0]))


@_about("event_of condition_of")
def own_subject(phrase: Phrase) -> bool:
    """これが and この呪文が go with the clause's own verb, where that has no other subject"""
    clause = phrase.parts[0]
    if not isinstance(clause, VerbPhrase) or "が" in map(_case, clause.arguments):
        return False
    inner = (part.parts[0] for part in _edge(clause, 0) if isinstance(part, RelativeClause))
    arguments = (argument for part in inner if isinstance(part, VerbPhrase) for argument in part.arguments[:1])
    return any(_case(argument) == "が" and _lemmas(argument)[0] in ("これ", "この", "~") for argument in arguments)


@_about("change_cost")
def period_of_the_rule(phrase: Phrase) -> bool:
    """A period before ～ためのコスト says how long the cost is changed"""
    clause = next((part for part in _edge(phrase, 0) if isinstance(part, VerbPhrase)), None)
    return clause is not None and isinstance(clause.parts[0], TimeAdverbial) and "初めて" not in _lemmas(clause)


@_about("relative")
def states_side_by_side(phrase: Phrase) -> bool:
    """タップ状態で攻撃している names two states"""
    clause = phrase.parts[0]
    if not isinstance(clause, VerbPhrase) or not isinstance(verb := clause.predicate, Predicate):
        return False
    return (
        isinstance(clause.parts[0], Adverb)
        and bool(verb.lexeme.inflection and verb.lexeme.inflection.progressive)
        and clause.parts[0].lexeme.gloss == "tapped"
    )


@_about("last_step")
def own_object(phrase: Phrase) -> bool:
    """A phrase with を goes with the main verb, where that has no other object"""
    clause = phrase.parts[0]
    attacking = any(getattr(part, "rule", "") == "attacking" for part in clause.children())
    return attacking and isinstance(clause, VerbPhrase) and "を" not in map(_case, clause.arguments)


def marks(tree: Tree) -> list[Preference]:
    """Each preference as often as the reading breaks it."""
    broken = []
    pending = [tree]
    while pending:
        if isinstance(phrase := pending.pop(), Phrase):
            pending += phrase.parts
            for preference in _PREFERENCES.get(phrase.rule, ()):
                if preference(phrase):
                    broken.append(preference)
    return broken
