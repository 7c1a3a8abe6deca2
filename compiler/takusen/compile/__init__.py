"""Syntax trees to ability objects."""

from takusen.compile.face import SyntaxTree, compile_face, compile_faces, parse_face, warm_up

__all__ = ["SyntaxTree", "compile_face", "compile_faces", "parse_face", "warm_up"]
