"""A deck list, as cards that a game can deal."""

import io
import os
import re
from collections.abc import Callable, Iterable
from typing import NamedTuple

from takusen.cards import Card, CardFileError, deck_lists
from takusen.cards.decoding import lines_of
from takusen.cards.names import split_names
from takusen.cards.packing import HEAD_BYTES
from takusen.cards.printings import NOT_CARDS, newest
from takusen.game import GameCard, NotExecutable
from takusen.scenarios.files import ScenarioError
from takusen.scenarios.library import Library


class Deck(NamedTuple):
    """Each card as often as the list has it."""

    main: tuple[GameCard, ...]
    sideboard: tuple[GameCard, ...]
    commanders: tuple[GameCard, ...]


class DeckError(ValueError):
    """A list with cards that are unknown or cannot run. `problems` has a message for each."""

    def __init__(self, problems: Iterable[str]) -> None:
        self.problems = tuple(problems)
        super().__init__("\n".join(self.problems))


def _card(written: str, library: Library) -> GameCard:
    """A name may be in both languages, as 《稲妻/Lightning Bolt》, and a split card's may have one slash or three."""
    name = written.strip("《》")
    for spelling in (name, *split_names(name), re.sub(r"\s*/+\s*", " // ", name)):
        if spelling in library:
            return library[spelling]
    raise ScenarioError(f"there is no card named {name}")


def parse_deck(text: str, cards: Iterable[Card], *, on_problem: Callable[[str], None] | None = None) -> Deck:
    """The deck in a list, with the newest printing of each card in `cards`.

    `on_problem` is told of each card that is unknown or cannot run, which is then left out. Without it, one `DeckError`
    names them all.
    """
    library = Library(newest((card for card in cards if card.layout not in NOT_CARDS), lambda _: None))
    sections: dict[str, list[GameCard]] = {name: [] for name in Deck._fields}
    problems: list[str] = []
    if not (entries := deck_lists.entries(text)):
        raise DeckError(["the list names no card"])
    for entry in entries:
        try:
            sections[entry.section] += [_card(entry.name, library)] * entry.copies
        except (ScenarioError, NotExecutable) as error:
            (on_problem or problems.append)(f"line {entry.line}: {error}")
    if problems:
        raise DeckError(problems)
    return Deck(*map(tuple, sections.values()))


def read_deck(
    path: str | os.PathLike[str], cards: Iterable[Card], *, on_problem: Callable[[str], None] | None = None
) -> Deck:
    """`parse_deck` for a file, in any encoding that a card file may have."""
    try:
        with io.BufferedReader(io.FileIO(path), HEAD_BYTES) as file:
            text = "".join(lines_of(file, None))
    except CardFileError as error:
        raise DeckError([f"{path}: {error}"]) from None
    return parse_deck(text, cards, on_problem=on_problem)
