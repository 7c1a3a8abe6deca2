"""～についても同様である, 同じことを行う: the sentence before, said again of other keywords or of another subject."""

from typing import Any

from takusen import abilities as a
from takusen.compile import drafts as d
from takusen.compile.sorts import sorts_of

Effects = tuple[a.Effect, ...]


def repeated(sentence: Effects, likewise: d.Likewise) -> Effects:
    """Empty where the sentence has no one place for the new words."""
    if likewise.subject is None:
        return _of_keywords(sentence, likewise.abilities)
    match sentence:
        case (d.At() as at, a.Modify(a.Selection()) as modify) if "object" in sorts_of(likewise.subject):
            return (at, modify.replace(what=likewise.subject))
        case (d.At() as at, a.Action(actor=a.You() | d.Unsaid("player")) as action) if "player" in sorts_of(
            likewise.subject
        ):
            return (at, _by_oneself(action).replace(actor=likewise.subject))
    return ()


def _by_oneself(node: Any) -> Any:
    return d.Anaphor("oneself") if node == a.You() else node.map(_by_oneself)


def _of_keywords(sentence: Effects, abilities: tuple[a.Ability, ...]) -> Effects:
    """Empty unless the sentence tests one keyword and grants the same, and declares no target."""
    keywords = [keyword for effect in sentence for keyword in effect.find_all(a.Keyword)]
    if len(keywords) < 2 or len(set(keywords)) > 1 or any(isinstance(effect, d.Declare) for effect in sentence):
        return ()
    return tuple(_about(ability, effect) for ability in abilities for effect in sentence)


def _about(ability: a.Ability, node: Any) -> Any:
    return ability if isinstance(node, a.Keyword) else node.map(lambda part: _about(ability, part))
