"""A lexicon file as TOML, with the line of each of its keys."""

import re
import tomllib
from pathlib import Path
from typing import Any

from takusen.cards import CardFileError
from takusen.cards.decoding import encoding_of

_LINE = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)")
_SLIPS = {
    r"^\s*[^\0-\x7f\s“”＝]": 'put the Japanese word in quotation marks, as "灰" = "ash"',
    r"^[^#]*[“”]": 'write " for “ and ”',
    r'^(?:[^"#]|"[^"]*")*[＝［］｛｝，、\u3000]': "outside quotation marks, spaces and signs must be half-width",
}


class LexiconError(ValueError):
    """A lexicon file cannot be read, or has a bad entry."""


class LexiconFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        try:
            content = path.read_bytes()
            text = content.decode(encoding_of(content))
        except OSError as error:
            raise LexiconError(f"{path}: {error.strerror or error}") from None
        except (CardFileError, UnicodeError):
            raise LexiconError(f"{path}: it is not text; save it in UTF-8") from None
        self._lines = re.split("\r\n?|\n", text.removeprefix("\ufeff"))
        try:
            self.tables: dict[str, Any] = tomllib.loads("\n".join(self._lines))
        except (ValueError, RecursionError) as error:
            number = int(found[1]) if (found := _LINE.search(str(error))) and found[1] else len(self._lines)
            advice = (advice for slip, advice in _SLIPS.items() if re.search(slip, self._lines[number - 1]))
            raise LexiconError(f"{path}: line {number}: {next(advice, _LINE.sub('', str(error)))}") from None

    def error(self, keys: tuple[str, ...], problem: str) -> LexiconError:
        return LexiconError(f"{self.path}: line {self._line_of(keys)}: {problem}")

    def _line_of(self, keys: tuple[str, ...]) -> int:
        """The parser keeps no places, so this is the last line that has the key and follows a file that lacks it."""
        numbers = [number for number, line in enumerate(self._lines, 1) if keys[-1] in line]
        found = (number for number in reversed(numbers or range(1, len(self._lines) + 1)) if self._lacks(keys, number))
        return next(found, 1)

    def _lacks(self, keys: tuple[str, ...], line: int) -> bool:
        try:
            table = tomllib.loads("\n".join(self._lines[: line - 1]))
        except tomllib.TOMLDecodeError:
            return False
        for key in keys:
            if key not in table:
                return True
            table = table[key]
        return False
