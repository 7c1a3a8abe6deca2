"""The link between the choice of an anchor word and the abilities that the words stand before (CR 607.2m)."""

from takusen import abilities as a

Abilities = tuple[a.Ability, ...]
Diagnostics = tuple[a.Diagnostic, ...]
Placed = tuple[Abilities, Diagnostics]
"""Those of a whole face, with spans in its text as given."""

_NO_ABILITY = "no ability follows this choice of words"


def anchored(abilities: Abilities, diagnostics: Diagnostics) -> Placed:
    """With each anchor word as the `level` of its ability. A choice of words that stand before nothing is refused."""
    labels = {getattr(ability, "flavor_word", None) for ability in abilities}
    words: list[str] = []
    linked: list[a.Ability] = []
    for ability in abilities:
        match ability:
            case a.Static((a.As(a.Enter(actor=a.This()), (a.ChooseAnchor(options),)),)) if labels.issuperset(
                option.flavor_word for option in options
            ):
                words = [option.flavor_word for option in options]
            case a.Printed(span=a.Span() as span) if any(ability.find_all(a.ChooseAnchor)):
                ability = ability.replace(effects=(a.Unsupported(_NO_ABILITY, ability.text, span=span),))
                diagnostics += (a.Diagnostic("unsupported", _NO_ABILITY, span),)
            case a.Printed(flavor_word=str(word)) if word in words:
                number = words.index(word) + 1
                ability = ability.replace(level=a.Level("anchor", number, number))
        linked.append(ability)
    return tuple(linked), diagnostics
