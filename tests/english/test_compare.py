"""What the comparison of English texts folds together, and what it must keep apart."""

import pytest

from takusen.english.compare import folded_words, same_wording

NAME = "Orrel, Lantern Keeper"


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("When Orrel, Lantern Keeper enters the battlefield, scry 1.", "When this creature enters, scry 1."),
        ("Orrel can’t block.", "This permanent can't block"),
        ("Tap that creature. Its controller draws a card.", "Tap it. That creature's controller draws a card."),
        ("Untap those creatures.", "Untap them."),
        ("He gains flying.", "It gains flying."),
        ("Reach (This creature can block creatures with flying.)", "Reach"),
        ("Landfall — Whenever a land you control enters, scry 1.", "Whenever a land you control enters, scry 1."),
        ("Choose one —\n• Soft Light — Scry 1.\n• Scry 2.", "Choose one —\n• Scry 1.\n• Scry 2."),
        ("Draw a card, then discard a card.", "Draw a card. Discard a card."),
        ("−2: Draw a card.", "-2: Draw a card."),
    ],
)
def test_folded_together(one, other):
    assert same_wording(one, other, NAME)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("When you do, draw a card.", "If you do, draw a card."),
        ("Destroy this creature.", "Destroy that creature."),
        ("{T}: Add {G}.", "{T}: Add {R}."),
        ("Sacrifice a land: Draw a card.", "Sacrifice a land. Draw a card."),
        ("It gets +1/+1.", "It gets -1/-1."),
        ("I — Draw a card.", "I, II — Draw a card."),
        ("Draw a card. Discard a card.", "Discard a card. Draw a card."),
        ("That player draws a card.", "It draws a card."),
    ],
)
def test_kept_apart(one, other):
    assert not same_wording(one, other, NAME)


def test_a_name_is_folded_only_as_a_whole_word():
    assert folded_words("Ash fights each Ashling.", "Ash") == ("~", "fights", "each", "ashling")
    assert folded_words("Draw a card.") == ("draw", "a", "card")
