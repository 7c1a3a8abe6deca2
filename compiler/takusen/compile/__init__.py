"""Syntax trees to ability objects."""

from takusen.compile.face import compile_face, parse_face, warm_up

__all__ = ["compile_face", "parse_face", "warm_up"]
