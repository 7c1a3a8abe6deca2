"""What the user says about how files are to be read."""

from collections.abc import Mapping
from typing import NamedTuple


class Options(NamedTuple):
    format: str | None = None
    columns: Mapping[str, str] = {}
    encoding: str | None = None
    english: bool = False
    """The file is read for its English, so it needs no Japanese and its cards may be in any language."""
