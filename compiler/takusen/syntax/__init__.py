"""Normalised text to its syntax tree. docs/python.md is the guide."""

from takusen.syntax.node import Token, Tree
from takusen.syntax.phrases import Phrase, Word
from takusen.syntax.tree import SyntaxTree

__all__ = ["Phrase", "SyntaxTree", "Token", "Tree", "Word"]
