"""Every dialect's spelling to one: ASCII numbers and signs, symbols in braces, no spaces, no reminder text."""

import html
import re
import unicodedata
from functools import lru_cache

from takusen.text.mapped import MappedText
from takusen.text.names import mask_name

_WIDE = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
# Not NFKC, which would also fold what differs in meaning here.
_FOLDED = _WIDE | str.maketrans(
    "：:；−‐–—─･｢｣｡､\u2028\u2029\u0085\u3000\xa0\t～〜~",
    "：：：--―――・「」。、\n\n\n   〜〜〜",
)
# `str.translate` is several times faster with a table that has every character.
_CHARACTERS = [_FOLDED.get(code, code) for code in range(0x10000)]
_ODD_ENCODING = re.compile("[\r\\\\\ufeff\u200b-\u200d\u2060\u3099\u309aｦ-ﾟ]")
_HTML_TAG = re.compile(r"(?i)(?:<|&lt;)(/?[a-z]{1,6}) ?/?(?:>|&gt;)")
_HTML_ENTITY = re.compile(r"&#?\w{1,8};")
_LINE_END = re.compile(r"\r\n?|\\n")
_INVISIBLE = re.compile("[\ufeff\u200b-\u200d\u2060]+")
_DECOMPOSED = re.compile(".[\u3099\u309a]|[ｦ-ﾟ]+")
_LETTERS = {"白": "W", "青": "U", "黒": "B", "赤": "R", "緑": "G", "◇": "C", "氷": "S", "Φ": "P", "獣痕": "PAW"}
_PART = r"(?:[白青黒赤緑◇氷Φ]|獣痕|\d+|TK|[XYZTQE])"
_ROUND_SYMBOL = re.compile(rf"\((?<!プロテクション\()(?<!プロテクション \()({_PART}(?:/{_PART})*)\)")
_BRACE_SYMBOL = re.compile(r"\{[^{}]*[a-z白青黒赤緑◇][^{}]*\}")
_RUN_IN_BRACES = re.compile(r"\{(?=\w\w)(X*\d*[WUBRGC]+|X+\d*)\}")
_ONE_SYMBOL = re.compile(r"\d+|[A-Z]")
_BRACKET = re.compile(r"[()\n]")
_TAKES_ARGUMENT = re.compile(r"(?:エンチャント|プロテクション|親和|覇権|連繋|献身|\{E\}) ?$")
_SPACES = re.compile(r" (?:(?<![A-Za-z,.' ] ) *| *(?![A-Za-z ])|(?<=[I},] ) *(?=I|V))")
_NAME_QUOTE = re.compile(r"[『「]([^『』「」。]+)[』」](?=と(?:いう|言う)(?:名前|カード名))")
_OUTER_MARKS = {"『": "「", "』": "」", ";": "、"}
_INNER_MARK = re.compile("[『』;]")
_BULLET = re.compile(r"[・*●](?:(?<![^\n].)|(?<=。・))")
_SENTENCE = re.compile(r"[。：](?![^(]*\))|は")


def normalise(text: str, name: str = "", *, legendary: bool = False) -> MappedText:
    mapped = MappedText(text)
    if "<" in text or "&" in text:
        mapped = mapped.sub(_HTML_TAG, lambda tag: "\n" if tag[1].lower() == "br" else "")
        mapped = mapped.sub(_HTML_ENTITY, lambda entity: html.unescape(entity[0]))
    if _ODD_ENCODING.search(mapped.text):
        mapped = mapped.sub(_LINE_END, "\n").sub(_INVISIBLE, "").sub(_DECOMPOSED, _composed)
    mapped = mask_name(mapped.translate(_CHARACTERS), name.translate(_CHARACTERS), legendary=legendary)
    if "{" in mapped.text:
        mapped = mapped.sub(_BRACE_SYMBOL, lambda symbol: _braced(symbol[0][1:-1]))
        mapped = mapped.sub(_RUN_IN_BRACES, lambda run: "".join(map(_braced, _ONE_SYMBOL.findall(run[1]))))
    if "(" in mapped.text:
        mapped = _without_reminders(mapped.sub(_ROUND_SYMBOL, lambda symbol: _braced(symbol[1])))
    mapped = mapped.sub(_SPACES, "").sub(_NAME_QUOTE, lambda quote: f"《{quote[1]}》")
    return mapped.sub(_INNER_MARK, lambda mark: _OUTER_MARKS[mark[0]]).sub(_BULLET, "•")


def _composed(kana: re.Match[str]) -> str:
    """Voicing marks as macOS stores them, and half-width katakana."""
    return unicodedata.normalize("NFKC", kana[0])


@lru_cache(maxsize=1_000)
def _braced(symbol: str) -> str:
    return "{" + "/".join(_LETTERS.get(part, part.upper()) for part in symbol.split("/")) + "}"


def reminders(text: str) -> list[tuple[int, int]]:
    """The ranges of reminder text (CR 207.2a): all in round brackets but symbols and the argument of a keyword."""
    found = []
    opened: list[int] = []
    for bracket in _BRACKET.finditer(text + "\n"):
        if bracket[0] == "(":
            opened.append(bracket.start())
        elif bracket[0] != ")":
            # A reminder that has lost its closing bracket still ends with its line.
            if opened and text[bracket.start() - 1] == "。":
                found.append((opened[0], bracket.start()))
            opened.clear()
        elif opened:
            start, end = opened.pop(), bracket.end()
            is_argument = _TAKES_ARGUMENT.search(text, max(start - 9, 0), start) and "。" not in text[start:end]
            if not opened and not is_argument:
                found.append((start, end))
    return found


def _without_reminders(text: MappedText) -> MappedText:
    """A reminder that closes a keyword leaves a line break, which restores one that a database has lost."""
    given = text.text
    if "(" not in given:
        return text
    edits = []
    for start, end in reminders(given):
        line = given[given.rfind("\n", 0, start) + 1 : start]
        ends_keyword = (
            given[end - 2 : end] == "。)" and given[end : end + 1] not in "\n。、」" and not _SENTENCE.search(line)
        )
        edits.append((start, end, "\n" if ends_keyword else ""))
    return text.edited(edits)
