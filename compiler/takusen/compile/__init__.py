"""Syntax trees to ability objects."""

from takusen.compile.face import SyntaxTree, compile_face, parse_face, warm_up

__all__ = ["SyntaxTree", "compile_face", "parse_face", "warm_up"]
