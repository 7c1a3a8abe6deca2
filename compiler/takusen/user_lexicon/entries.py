"""The entries of a lexicon file: how each is written, what it adds to the tables, and how it is tried out."""

import re
import unicodedata
from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

import msgspec

from takusen import abilities as a
from takusen import lexicon
from takusen.cards import Face
from takusen.compile import compile_face
from takusen.compile.pipeline import definitions
from takusen.user_lexicon.file import LexiconError, LexiconFile

_SECTIONS = ("subtypes", "counters", "ability_words", "tokens", "keywords", "keyword_actions")
_WORD = re.compile(r"(?![\dXY]|.*[\dXY]$)\w[\w・=!]{0,29}")
_ENGLISH = re.compile(r"[A-Za-z][A-Za-z'_ -]{0,59}")
_COST = re.compile(r"[\[［]コスト[\]］]")
_NUMBER = re.compile(r"(?<![A-Za-z{])[NＮ](?![A-Za-z])")
_ARGUMENTS = {"plain": "", "cost": "{2}", "number": "2", "number_and_cost": "2―{2}"}


class _Word(msgspec.Struct, forbid_unknown_fields=True):
    english: str


class _Keyword(_Word):
    text: str = ""
    takes: Literal["cost", "number", "number_and_cost"] | None = None


class _Token(_Word):
    text: str = ""
    type: Literal["artifact", "creature", "enchantment", "land"] = "artifact"
    size: str = ""
    colors: tuple[Literal["white", "blue", "black", "red", "green"], ...] = ()


def _words(table: dict[str, Any]) -> dict[str, str]:
    """Those of all its groups."""
    groups = (_words(value) if isinstance(value, dict) else {key: value} for key, value in table.items())
    return {word: english for group in groups for word, english in group.items() if isinstance(english, str)}


class Entry(NamedTuple):
    file: LexiconFile
    keys: tuple[str, ...]
    """Its place in the file."""
    word: str
    english: str
    home: tuple[str, ...]
    """The table of the lexicon that it joins, and the group in it."""
    example: str
    """A text that uses it."""
    defines: dict[str, Any] = {}  # noqa: RUF012
    """What it stands for, by the table that holds that."""

    def _error(self, problem: str) -> LexiconError:
        return self.file.error(self.keys, f"「{self.word}」: {problem}")

    def _check_against(self, known: dict[str, str], whose: str) -> None:
        if known.get(self.word, self.english) != self.english:
            raise self._error(f"{whose} has this word already, as {known[self.word]}")
        # The game would take it for the one that has this name.
        is_new_action = self.home[0] == "verbs" and self.word not in known
        if (self.defines or is_new_action) and self.english in known.values():
            raise self._error(f"{whose} has {self.english} already; delete the entry, or give it another English name")

    def add_to(self, tables: dict[str, Any]) -> None:
        name = self.home[0]
        rivals = ("types", "nouns", "keywords") if name in ("types", "keywords") else (name,)
        self._check_against(_words({one: lexicon.built_in(one) for one in rivals}), "takusen")
        self._check_against(_words({one: tables.get(one, {}) for one in rivals}), "an earlier entry")
        ours = lexicon.built_in(name)
        group = tables.setdefault(name, {})
        for key in self.home[1:]:
            group = group.setdefault(key, {})
        if self.word not in _words(ours):
            group[self.word] = self.english
            # Sudachi may take a word that it does not know together with its neighbours.
            ends = tables.setdefault("miscuts", {"ends": []})["ends"]
            ends += [f"(?<=[ァ-ー一-龥])(?={self.word})", f"{self.word}(?=[ァ-ー一-龥をはがのにとやでも]|か(?![っら]))"]
        for table, definition in self.defines.items():
            tables.setdefault(table, {})[self.english] = definition

    def try_out(self) -> None:
        try:
            if self.defines:
                definitions(self.english)
        except ValueError as error:
            raise self._error(str(error)) from None
        compiled = compile_face(Face(text=self.example, types=("creature",)))
        if compiled.diagnostics:
            raise self._error(f"{self.example} cannot be read with it: {compiled.diagnostics[0].message}")
        keyword = compiled.abilities[0]
        if isinstance(keyword, a.Keyword) and self.defines and not keyword.abilities:
            raise self._error("its text has a Y, a {Z} or a 《Z》 of its own; write N or [コスト] for an argument")


def _identifier(english: str) -> str:
    return re.sub("[ -]+", "_", english.lower().replace("'", ""))


def _keyword_shape(keyword: _Keyword) -> str:
    """Its group in keywords.toml."""
    found = [name for name, hole in (("number", _NUMBER), ("cost", _COST)) if hole.search(keyword.text)]
    shape = "_and_".join(found) or "plain"
    if keyword.text and keyword.takes not in (None, shape):
        raise ValueError(f"it takes a {keyword.takes}, so its text must have N for a number and [コスト] for a cost")
    return keyword.takes or shape


def _token_form(token: _Token) -> dict[str, Any]:
    size = re.fullmatch(r"(\d{1,4})/(\d{1,4})", unicodedata.normalize("NFKC", token.size))
    if (token.size or token.type == "creature") and not size:
        raise ValueError('give its power and toughness, as size = "2/2"')
    return {"type": token.type, "size": size and [*map(int, size.groups())], "colors": token.colors}


def _entry(file: LexiconFile, keys: tuple[str, ...], value: object) -> Entry:
    """Raises `ValueError` with what is wrong."""
    section, word = keys[0], unicodedata.normalize("NFKC", keys[-1]).strip()
    word = word.removesuffix({"counters": "カウンター", "tokens": "・トークン"}.get(section, ""))
    shape = {"keywords": _Keyword, "tokens": _Token}.get(section, _Word)
    given = msgspec.convert({"english": value} if isinstance(value, str) else value, shape)
    english = unicodedata.normalize("NFKC", given.english).replace("’", "'").strip()
    if not _WORD.fullmatch(word) or word.isascii():
        raise ValueError("the key is one Japanese word, without a number, a cost or brackets")
    if not _ENGLISH.fullmatch(english):
        raise ValueError("give its English name, in letters")
    name, subtype = _identifier(english), english[0].upper() + english[1:]
    match given, section:
        case _Keyword(text=text), _:
            group = _keyword_shape(given)
            defines = {"definitions": _COST.sub("{Z}", _NUMBER.sub("Y", text))} if text else {}
            return Entry(file, keys, word, name, ("keywords", group), word + _ARGUMENTS[group], defines)
        case _Token(text=text), _:
            home, example = ("types", "subtype", given.type), f"{{T}}：{word}・トークン1つを生成する。"
            return Entry(file, keys, word, subtype, home, example, {"tokens": text, "token_forms": _token_form(given)})
        case _, "subtypes":
            return Entry(
                file, keys, word, subtype, ("types", "subtype", keys[1]), f"{{T}}：{word}・カード1枚を捨てる。"
            )
        case _, "keyword_actions":
            return Entry(file, keys, word, name, ("verbs", "deeds", "deed"), f"{{T}}：{word}を行う。")
        case _, "counters":
            example = f"{{T}}：これの上に{word}カウンター1個を置く。"
            return Entry(file, keys, word, name.removesuffix("_counter"), ("counters", "counter"), example)
    if name in lexicon.built_in("ability_words")["keyword"].values():
        raise ValueError(f"{name} is a keyword, and an ability word has no rules meaning (CR 207.2c)")
    return Entry(file, keys, word, name, ("ability_words", "ability_word"), f"{word}―{{T}}：カード1枚を引く。")


def _groups(file: LexiconFile) -> Iterator[tuple[tuple[str, ...], dict[str, object]]]:
    card_types = lexicon.built_in("types")["subtype"]
    for section, table in file.tables.items():
        if section not in _SECTIONS or not isinstance(table, dict):
            raise file.error((section,), f"{section} is not one of the tables {', '.join(_SECTIONS)}")
        if section != "subtypes":
            yield (section,), table
            continue
        for card_type, group in table.items():
            if card_type not in card_types or not isinstance(group, dict):
                advice = f"a subtype stands under [subtypes.TYPE], where TYPE is one of {', '.join(card_types)}"
                raise file.error((section, card_type), advice)
            yield (section, card_type), group


def entries_of(file: LexiconFile) -> Iterator[Entry]:
    for keys, group in _groups(file):
        for word, value in group.items():
            try:
                yield _entry(file, (*keys, word), value)
            except ValueError as error:
                raise file.error((*keys, word), f"「{word}」: {error}") from None
