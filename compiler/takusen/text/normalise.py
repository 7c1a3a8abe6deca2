"""Every dialect's spelling to one: ASCII numbers and signs, symbols in braces, no spaces, no reminder text."""

import html
import re
import unicodedata
from collections.abc import Callable

from takusen.cards.mana import in_braces, read_symbols
from takusen.text.mapped import MappedText
from takusen.text.names import mask_name
from takusen.text.reminders import without_reminders

_WIDE = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
# Not NFKC, which would also fold what differs in meaning here.
_FOLDED = _WIDE | str.maketrans(
    "：:；−‐–—─･｢｣｡､\u2028\u2029\u0085\u3000\xa0\t～〜~",
    "：：：--―――・「」。、\n\n\n   〜〜〜",
)
# `str.translate` is several times faster with a table that has every character.
_CHARACTERS = list(map(_FOLDED.get, range(0x10000), range(0x10000)))
_ODD_ENCODING = re.compile("[\r\\\\\ufeff\u200b-\u200d\u2060\u3099\u309aｦ-ﾟ]")
# Only tags that say nothing: <s> strikes words out, and <TBD> is no tag.
_HTML_TAG = re.compile(r"(?i)(?:<|&lt;)(/?(?:[biup]|br|em|strong|span|div)) ?/?(?:>|&gt;)")
_HTML_ENTITY = re.compile(r"&#?\w{1,8};")
_LINE_END = re.compile(r"\r\n?|\\n")
_INVISIBLE = re.compile("[\ufeff\u200b-\u200d\u2060]+")
_DECOMPOSED = re.compile(".[\u3099\u309a]|[ｦ-ﾟ]+")
# Some databases have the braces round the opening bracket alone: {(}w/b)}.
_MISPLACED_BRACE = re.compile(r"\}(?<=\{\(\})(?=\w/\w\)\})")
_SYMBOL = re.compile(
    r"\{(?![\dWUBRGCXTQE]\})[^{}\n]{1,60}\}"
    r"|\((?<!プロテクション\()(?<!プロテクション \()"
    r"(?:[\dA-Za-z白青黒赤緑◇氷Φ]|\d+|TK|獣痕|[^()\n/]{1,3}(?:/[^()\n/]{1,3})+)\)"
    r"|\[\w/\w(?:/\w)?\]"
)
# The mark that keeps a spreadsheet from taking +1：… for a formula.
_APOSTROPHE = re.compile(r"['’](?=[-+\d\[])")
_DOUBLED_COLON = re.compile("：(?: ?：)+")
# Not the sign of -1/-1 or -2：, nor the hyphen of 1-9 or of a name, nor the ー of a word in kana.
_JAPANESE = "ぁ-ゖァ-ヺー一-鿿"
_DASH = re.compile(
    rf"(?<=[{_JAPANESE}}}!)]) ?-+(?:(?! ?[-\dX*])|(?= ?[\dX]+[点体つ枚個人]))"
    rf"|(?<=[\dX]) ?-+(?= ?[{{{_JAPANESE}])|(?<=[IV]) -+ |(?<=[ 一-鿿}}IV\d])ー+"
)
_MAY_BE_DASH = re.compile("[-ー](?<![ァ-ヺ]ー)")
_SPACES = re.compile(r" (?:(?<![A-Za-z,.' ] ) *| *(?![A-Za-z ])|(?<=[I},] ) *(?=I|V))")
_NAME_QUOTE = re.compile(r"[『「]([^『』「」。]+)[』」](?=と(?:いう|言う)(?:名前|カード名))")
_OUTER_MARKS = {"『": "「", "』": "」", ";": "、"}
_INNER_MARK = re.compile("[『』;]")
_BULLET = re.compile(r"[・*●](?:(?<![^\n].)|(?<=。・))")


def normalise(
    text: str, name: str = "", *, legendary: bool = False, keep: Callable[[MappedText], MappedText] | None = None
) -> MappedText:
    """`keep` sees the text before its reminders go, and may take some out of their brackets."""
    mapped = MappedText(text)
    if "<" in text or "&" in text:
        mapped = mapped.sub(_HTML_TAG, lambda tag: "\n" if tag[1].lower() in ("br", "/p", "/div") else "")
        mapped = mapped.sub(_HTML_ENTITY, lambda entity: html.unescape(entity[0]))
    if _ODD_ENCODING.search(mapped.text):
        mapped = mapped.sub(_LINE_END, "\n").sub(_INVISIBLE, "").sub(_DECOMPOSED, _composed)
    name = _DECOMPOSED.sub(_composed, name).translate(_CHARACTERS)
    mapped = mapped.translate(_CHARACTERS)
    if _APOSTROPHE.match(mapped.text):
        mapped = mapped.edited([(0, 1, "")])
    mapped = mask_name(mapped, name, legendary=legendary)
    mapped = mapped.sub(_MISPLACED_BRACE, "").sub(_SYMBOL, _braced)
    if "(" in mapped.text:
        mapped = without_reminders(keep(mapped) if keep else mapped)
    if _MAY_BE_DASH.search(mapped.text):
        mapped = mapped.sub(_DASH, "―")
    mapped = mapped.sub(_DOUBLED_COLON, "：").sub(_SPACES, "").sub(_NAME_QUOTE, lambda quote: f"《{quote[1]}》")
    return mapped.sub(_INNER_MARK, lambda mark: _OUTER_MARKS[mark[0]]).sub(_BULLET, "•")


def _composed(kana: re.Match[str]) -> str:
    """Voicing marks as macOS stores them, and half-width katakana."""
    return unicodedata.normalize("NFKC", kana[0])


def _braced(written: re.Match[str]) -> str:
    # {UR} may be one symbol or two, but mana that is added is not hybrid.
    is_added = written.string.startswith("を加える", written.end())
    if symbols := read_symbols(written[0]) or (read_symbols(written[0][1:-1]) if is_added else None):
        return in_braces(symbols)
    # What only looks like a hybrid symbol, as {W/U/B}, loses its braces so that no rule can take it for one.
    return f"｛{written[0][1:-1]}｝" if written[0][0] == "{" and "/" in written[0] else written[0]
