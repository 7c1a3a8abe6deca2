"""What a companion asks of the starting deck: decks.lark."""

from takusen import abilities as a
from takusen.compile.lowering.builders import Mismatch, builder, require
from takusen.compile.lowering.phrases.descriptions import Qualities, qualities_of
from takusen.compile.lowering.phrases.relatives import described
from takusen.compile.lowering.valency import Clause
from takusen.compile.sorts import sorts_of

_EACH_CARD = a.Selection((a.Category("card"),), a.All())


@builder
def each_in_deck(cards: a.Ref, clause: Clause) -> a.Condition:
    if not isinstance(cards, a.Selection) or cards.count != a.All():
        raise Mismatch
    return a.EachInDeck(cards, described(clause, sorts_of(cards)))


@builder
def only_in_deck(cards: a.Ref) -> a.Condition:
    require(isinstance(cards, a.Selection) and not any(cards.find_all(a.AnyOf)))
    return a.EachInDeck(_EACH_CARD, qualities_of(cards))


@builder
def only_these_in_deck(cards: a.Ref, others: Qualities) -> a.Condition:
    """What is said of the cards does not reach the second noun, which would then add nothing to them."""
    require(not any(isinstance(quality, (a.Type, a.Subtype)) for quality in qualities_of(cards)))
    return a.EachInDeck(_EACH_CARD, (a.AnyOf((a.AllOf(qualities_of(cards)), a.AllOf(others))),))
