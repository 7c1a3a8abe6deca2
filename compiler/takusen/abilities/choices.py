"""Choices that several sentences or abilities speak of: votes, piles and anchor words."""

from takusen.abilities.actions import Action
from takusen.abilities.node import Condition, Node, Quality, Quantity, Ref


class Option(Node, frozen=True):
    """A word that only names one side of a choice (CR 701.38b, 614.12c): 「黎明」."""

    flavor_word: str
    """In Japanese, as the text gives it."""


class Vote(Action, frozen=True):
    """Each of the players votes for one of `options`, or for an object or a player (CR 701.38a)."""

    options: tuple[Option, ...] = ()
    """The words on the ballot."""
    what: Ref | None = None
    """In place of words, what one player may vote for."""
    first: Ref | None = None
    """あなたから始めて: who votes first. `None` in a secret vote."""


class Votes(Quantity, frozen=True):
    """How many votes a word, an object or a player got in this ability's vote (CR 701.38b)."""

    of: Option | Ref
    """What was voted for."""


class WinsVote(Condition, frozen=True):
    """「黎明」がより多くの票を得た: no other word got as many votes (CR 701.38b)."""

    option: Option
    """The word."""
    or_tied: bool = False
    """A tie will do."""


class MostVotes(Quality, frozen=True):
    """It got a vote, and nothing got more: 最多あるいは最多と同数の票を獲得した (CR 701.38b)."""


class Separate(Action, frozen=True):
    """Group objects into two piles, either of which may be empty: ２つの束に分ける (CR 700.3)."""

    what: Ref
    """The objects. They stay in their zone."""
    hidden: bool = False
    """One pile is face down and the other face up."""


class Pile(Ref, frozen=True):
    """The objects in one of the piles that this ability made (CR 700.3b)."""

    chooser: Ref | None = None
    """The player who chooses it here: 一方の束. `None` for the pile that was chosen before: その束."""
    other: bool = False
    """もう一方: the one that was not chosen."""


class ChooseAnchor(Action, frozen=True):
    """Choose the anchor word whose ability this permanent has (CR 614.12c). Each ability has its `Level`."""

    options: tuple[Option, ...]
    """The words, in the text's order."""
