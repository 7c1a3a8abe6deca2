"""Corrected texts back into the file that they came from, with every other byte or cell as it was."""

from takusen.writing.document import Document, WriteError

__all__ = ["Document", "WriteError"]
