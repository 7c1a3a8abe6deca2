"""The rewrites that the tables beside this file list. Each table's head says how it is written."""

import re
import tomllib
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

from takusen import lexicon
from takusen.syntax.frames import verbs
from takusen.text.conjugation import Forms, forms
from takusen.wording.draft import ARTIFACT_TYPE, CREATURE_TYPE, FILLER, OTHER_TYPE, Draft, Sort

_PART = re.compile(r"%(\w+)%")
_SLOT = re.compile(r"<(\w+)(?: (\w+))?>")
_WIDE = {ord(character): ord(character) + 0xFEE0 for character in "0123456789+-"}
_OUTSIDE_BRACES = re.compile(r"[\d+-](?![^{]*\})")
_NUMERALS = {"ひと": 1, "ふた": 2, "みっ": 3, "よっ": 4, "いち": 1, "いっ": 1, "さん": 3, "よん": 4, "に": 2, "ご": 5}
_DIGITS = "〇一二三四五六七八九"
_COLOURS = {"白": "{W}", "青": "{U}", "黒": "{B}", "赤": "{R}", "緑": "{G}", "無色": "{C}"}
# What follows each form of a verb. Where two forms are spelled alike, the earlier is meant.
_FOLLOWERS = {
    "plain": "",
    "past": "",
    "te": "",
    "passive": "(?=[るたてなず、])",
    "negative": "(?=な[いかくけ]|ず)",
    "conditional": "(?=ば)",
    "potential": "(?=る|な[いかく])",
    "linking": "(?=[、続]|ま[すしせ]|つつ)",
}
_POLITE: dict[str, Callable[[Forms], str]] = {
    "ます": lambda verb: verb.plain,
    "ました": lambda verb: verb.past,
    "ません": lambda verb: verb.negative + "ない",
    "ませんでした": lambda verb: verb.negative + "なかった",
    "なさい": lambda verb: verb.plain,
}


class Proposal(NamedTuple):
    start: int
    end: int
    choices: tuple[str, ...]
    sort: Sort
    is_sure: bool = False
    is_open: bool = False
    """Its choices differ in meaning, so only the writer can pick."""


class Rewrite(NamedTuple):
    pattern: str
    choices: tuple[str | dict[str, str], ...]
    """Templates, or tables from the group that matched to what takes its place."""
    sort: Sort
    after: str = ""
    not_after: str = ""
    """What the paragraph must have, and must not have, before the match."""
    needs: str = ""
    """Characters that every match has. They spare compiling most patterns."""

    def proposals(self, draft: Draft, ranges: list[tuple[int, int]]) -> Iterator[Proposal]:
        """For the matches that end in one of the `ranges`."""
        text = draft.classed
        for match in _compiled(self.pattern).finditer(text) if self.needs in text else ():
            if not any(start + bool(match[0]) <= match.end() <= end - (not match[0]) for start, end in ranges):
                continue
            earlier = text[text.rfind("\n", 0, match.start()) + 1 : match.start()]
            if _is_in(earlier, self.after or "^", match) and not _is_in(earlier, self.not_after or "(?!)", match):
                choices = (
                    _filled(choice, match, draft) if isinstance(choice, str) else choice[str(match.lastgroup)]
                    for choice in self.choices
                )
                yield Proposal(*match.span(), tuple(choices), self.sort, is_open=len(self.choices) > 1)


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(_expanded(pattern), re.MULTILINE)


def _is_in(text: str, pattern: str, match: re.Match[str]) -> bool:
    return bool(_compiled(_SLOT.sub(lambda slot: re.escape(match[slot[1]]), pattern)).search(text))


def _unit(noun: str) -> str:
    """The counter word that the game uses."""
    words = noun.removesuffix("・トークン").split("・")
    types = lexicon.table("types")["subtype"]
    if noun.endswith(("カード", "プレイヤー", "対戦相手")):
        return "枚" if noun.endswith("カード") else "人"
    is_being = words[-1].endswith(("クリーチャー", "プレインズウォーカー")) or words[-1] in types["creature"]
    return "体" if is_being else "つ"


def _number(written: str) -> str:
    """Of a numeral in kana, or in kanji up to 九十九."""
    if written in _NUMERALS:
        return str(_NUMERALS[written])
    tens, ten, ones = written.rpartition("十")
    return str((10 * _DIGITS.index(tens or "一") if ten else 0) + _DIGITS.index(ones or "〇"))


def _filled(template: str, match: re.Match[str], draft: Draft) -> str:
    """Groups are copied as they were written, and new digits take the width of the text's own."""
    is_wide = bool(re.search("[０-９]", draft.given))

    def widened(text: str) -> str:
        return _OUTSIDE_BRACES.sub(lambda digit: digit[0].translate(_WIDE), text) if is_wide else text

    def written(group: str) -> str:
        return draft.text[slice(*match.span(group))] if match[group] else ""

    def slot(name: str, group: str | None) -> str:
        match name, group:
            case "self", None:
                return draft.name or ("~" if "~" in draft.given else "これ")
            case "count", str():
                return written("count") or widened("1") + _unit(written(group))
            case "unit", str():
                return _unit(written(group))
            case "it", str():
                return "そのプレイヤー" if _unit(written(group)) == "人" else "それら" if is_plural() else "それ"
            case "number", str():
                return widened(_number(match[group])) if match[group] else ""
            case "mana", str():
                return _COLOURS[match[group]] * int(match["n"] or 1)
            case "colourless", str():
                return "{C}" * int(match[group])
            case "generic", str():
                return f"{{{match[group]}}}"
            case _:
                return written(name)

    def is_plural() -> bool:
        return bool(re.search(r"[2-9X]|\d\d", match["count"] or ""))

    pieces = _SLOT.split(template)
    slots = [*map(slot, pieces[1::3], pieces[2::3]), ""]
    return "".join(widened(literal) + filled for literal, filled in zip(pieces[::3], slots, strict=True))


def _table(name: str) -> dict[str, Any]:
    return tomllib.loads(files(__package__).joinpath(f"{name}.toml").read_text(encoding="utf-8"))


def _either(words: Iterable[str]) -> str:
    return "|".join(map(re.escape, sorted(words, key=len, reverse=True)))


@cache
def _parts() -> dict[str, str]:
    types, keywords = lexicon.table("types"), lexicon.table("keywords")
    return {
        "TYPE": _either(types["type"]),
        "SUBTYPE": f"[{CREATURE_TYPE}{ARTIFACT_TYPE}{OTHER_TYPE}]{FILLER}*+",
        "CREATURE_TYPE": f"{CREATURE_TYPE}{FILLER}*+",
        "ARTIFACT_TYPE": f"{ARTIFACT_TYPE}{FILLER}*+",
        "KEYWORD": _either(keywords["plain"]),
        "COSTED": _either(keywords["cost"]),
        "DEED": _either(word for group in lexicon.table("verbs")["deeds"].values() for word in group),
        "VERBAL_NOUN": _either(lemma[:-2] for lemma in verbs() if lemma.endswith("する") and len(lemma) > 3),
        **_table("shapes")["parts"],
    }


def _expanded(pattern: str) -> str:
    return _PART.sub(lambda part: f"(?:{_expanded(_parts()[part[1]])})", pattern)


def _listed(value: str | list[str]) -> tuple[str, ...]:
    return (value,) if isinstance(value, str) else tuple(value)


def _shape(entry: dict[str, Any], sort: Sort) -> Rewrite:
    return Rewrite(entry["find"], _listed(entry["write"]), sort, entry.get("after", ""), entry.get("not_after", ""))


def _edge(word: str) -> str:
    """払う is not in 支払う, nor デッキ in デッキトップ."""
    return "[ァ-ヶー]" if "ァ" <= word <= "ー" else "(?![枚点体個回人後時])[一-龥]" if word >= "一" else "(?!)"


def _noun(written: str, standard: str | list[str]) -> Rewrite:
    """A loanword may stand in a compound, which the game parts with ・ but a fan may not."""
    ends = ("", "") if written[0] < "一" else (f"(?<!{_edge(written[0])})", f"(?!{_edge(written[-1])})")
    return Rewrite(f"{ends[0]}(?:{written}){ends[1]}", _listed(standard), "word")


def _conjugated(lemma: str) -> Forms:
    if not (found := forms(lemma)):
        raise ValueError(f"{lemma} is no verb")
    return found


def _verb(lemma: str, standard: str | list[str], context: str) -> Rewrite:
    """Each form becomes the same form of the game's verb."""
    ours, theirs = _conjugated(lemma), [_conjugated(one) for one in _listed(standard)]
    stem = lemma[:-2] if lemma.endswith("する") else lemma[:-1]
    spellings = [(getattr(ours, name), follower, name) for name, follower in _FOLLOWERS.items()]
    # A verbal noun may end a sentence by itself: カード1枚をドロー。
    spellings += [(stem, f"(?<=を{stem})(?=%END%)", "plain")] if lemma.endswith("する") else []
    forms_ = "|".join(f"(?P<f{index}>{written}{follower})" for index, (written, follower, _) in enumerate(spellings))
    tables = ({f"f{index}": getattr(one, name) for index, (*_, name) in enumerate(spellings)} for one in theirs)
    return Rewrite(f"(?<!{_edge(lemma[0])})(?:{forms_})", tuple(tables), "word", after=context, needs=stem)


def _polite() -> Iterator[Rewrite]:
    """引きます and 引いてください, of every verb of the lexicon."""
    lemmas = {"する" if lemma.endswith("する") else lemma for lemma in verbs()}
    for verb in filter(None, map(forms, ("できる", "いる", "れる", *sorted(lemmas)))):
        table = {verb.linking + ending: plain(verb) for ending, plain in _POLITE.items()}
        table |= {verb.te + please: verb.plain for please in ("ください", "下さい")}
        table |= {verb.potential + "ます": verb.potential + "る", verb.potential + "ません": verb.potential + "ない"}
        yield from (Rewrite(polite, (plain,), "word", needs=polite) for polite, plain in table.items())


class Rewrites(NamedTuple):
    """In the order in which they are tried."""

    spellings: list[Rewrite]
    words: list[Rewrite]
    shapes: list[Rewrite]
    guesses: list[Rewrite]
    """These match standard wording too, so one counts only where it alone makes the sentence readable."""
    older: list[Rewrite]
    """Spellings that printed cards have had, and that are therefore read."""


@cache
def rewrites() -> Rewrites:
    words, shapes = _table("words"), _table("shapes")
    return Rewrites(
        [_shape(entry, "spelling") for entry in words["spelling"]],
        [
            *(_shape(entry, "word") for entry in words["phrase"]),
            *(_noun(*entry) for entry in words["nouns"].items()),
            *(
                _verb(lemma, standard, words["objects"][context])
                for context, table in words["verbs"].items()
                for lemmas, standard in table.items()
                for lemma in lemmas.split()
            ),
            *_polite(),
        ],
        [_shape(entry, "shape") for entry in shapes["shape"]],
        [_shape(entry, "shape") for entry in shapes["guess"]],
        [_shape(entry, "spelling") for entry in words["older"]],
    )
