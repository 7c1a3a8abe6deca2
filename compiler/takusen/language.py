"""The two languages of takusen's messages."""

import re
import tomllib
from functools import cache
from importlib.resources import files
from typing import Literal, NamedTuple

Language = Literal["en", "ja"]
_HOLE = re.compile(r"<(\w+)>")


class Words(NamedTuple):
    """One message in both languages."""

    en: str
    ja: str

    def of(self, language: Language) -> str:
        return self.ja if language == "ja" else self.en

    def filled(self, **values: "str | Words") -> "Words":
        def fill(language: Language) -> str:
            given = {name: value.of(language) if isinstance(value, Words) else value for name, value in values.items()}
            return self.of(language).format(**given)

        return Words(fill("en"), fill("ja"))


@cache
def _catalogue() -> dict[re.Pattern[str], str]:
    entries = tomllib.loads(files(__package__).joinpath("diagnostics.ja.toml").read_text(encoding="utf-8"))
    patterns = (_HOLE.sub(r"(?P<\1>.*?)", re.escape(english)) for english in entries)
    return {re.compile(pattern, re.DOTALL): one for pattern, one in zip(patterns, entries.values(), strict=True)}


def _japanese(message: str) -> str:
    for pattern, japanese in _catalogue().items():
        if found := pattern.fullmatch(message):
            holes = found.groupdict()
            holes |= {name: _japanese(words) for name, words in holes.items() if name.startswith("reason")}
            return _HOLE.sub("{\\1}", japanese.replace("{", "{{").replace("}", "}}")).format(**holes)
    return message


def translated(message: str) -> Words:
    """A diagnostic's message. Objects and rows hold the English, so that they do not depend on the locale."""
    return Words(message, _japanese(message))
