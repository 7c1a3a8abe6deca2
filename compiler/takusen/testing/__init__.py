"""Snapshot tests over card files, for pytest. docs/snapshots.md is the guide.

pytest imports this package as it starts, in every project, so it and `plugin` import nothing else of takusen.
"""

import os
from collections.abc import Mapping

__all__ = ["CardSnapshots"]


class CardSnapshots:
    """Assigned to a name in a test module, this becomes one snapshot test for each face in some files or folders.

    A relative path is taken from the test module's folder. The options are those of `takusen.read_cards`, and a
    `lexicon` file in place of that of the nearest settings.
    """

    def __init__(
        self,
        path: str | os.PathLike[str],
        *more: str | os.PathLike[str],
        format: str | None = None,
        columns: Mapping[str, str] | None = None,
        encoding: str | None = None,
        unique: bool = False,
        lexicon: str | os.PathLike[str] | None = None,
    ) -> None:
        self._paths, self._lexicon = (path, *more), lexicon
        self._format, self._columns, self._encoding, self._unique = format, columns, encoding, unique
