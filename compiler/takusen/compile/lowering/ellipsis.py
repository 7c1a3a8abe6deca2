"""～についても同様である: the sentence before, said again of each of several keywords."""

from typing import Any

from takusen import abilities as a
from takusen.compile import drafts as d


def repeated(sentence: tuple[a.Effect, ...], abilities: tuple[a.Ability, ...]) -> tuple[a.Effect, ...]:
    """Empty unless the sentence tests one keyword and grants the same, and declares no target."""
    keywords = [keyword for effect in sentence for keyword in effect.find_all(a.Keyword)]
    if len(keywords) < 2 or len(set(keywords)) > 1 or any(isinstance(effect, d.Declare) for effect in sentence):
        return ()
    return tuple(_about(ability, effect) for ability in abilities for effect in sentence)


def _about(ability: a.Ability, node: Any) -> Any:
    return ability if isinstance(node, a.Keyword) else node.map(lambda part: _about(ability, part))
