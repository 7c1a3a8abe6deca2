"""Whether a face of a card runs in the game."""

from takusen.abilities import CompiledFace
from takusen.cards import Card, Face
from takusen.game import missing
from takusen.game.support.executable import missing_layout


def is_executable(card: Card, face: Face, compiled: CompiledFace) -> bool:
    return compiled.status == "compiled" and not (missing_layout(card) or missing(face, compiled.abilities))
