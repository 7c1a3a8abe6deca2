"""Syntax trees to ability objects. docs/architecture.md follows a sentence through."""

from takusen.compile.face import compile_face, compile_faces, outline_face, warm_up
from takusen.compile.tracing import Compilation, parse_face, trace_face

__all__ = ["Compilation", "compile_face", "compile_faces", "outline_face", "parse_face", "trace_face", "warm_up"]
