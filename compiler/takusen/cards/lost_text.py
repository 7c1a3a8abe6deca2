"""Telling a card that has no rules from one whose rules text went astray."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from functools import cache

from takusen import lexicon
from takusen.cards.names import JAPANESE

_NOTHING = re.compile(r"[(\[【<]?(?:[-—―ー−]*|(?:能力|テキスト)?(?:なし|無し|ナシ)|バニラ)[)\]】>]?")
_ERROR = r"#(?:N/A|[A-Z_/0]+[!?]|GETTING_DATA)|Err:\d{3}|#{2,}"
_PLACEHOLDER = re.compile(
    r"[\W_]*(?:未(?:訳|翻訳|定|入力|着手|設定)|翻訳(?:中|待ち|予定)|要(?:翻訳|確認)|(?:名称|名前|カード名)未定|名称未設定"
    r"|仮|仮称|仮名|無題|保留|不明|作業中|同上|同左|〃|略|省略|後で|あとで"
    rf"|tb[acd]|todo|wip|n/?a|null|none|nan|undefined|untitled|unnamed|unknown|placeholder|cardname|x{{3,}}|{_ERROR})?[\W_]*",
    re.IGNORECASE,
)
UNFINISHED = re.compile("未訳|翻訳|訳す|未定|省略|TODO|TBD", re.IGNORECASE)
"""Words that no reminder has, by which a translator marks what is left to do."""
_BRACKETS = re.compile(r"\((?:[^()]|\([^()]*\))*\)")
_GAME_WORD = (
    "クリーチャー|カード|ライフ|ダメージ|対象|場に|ターン|呪文|プレイヤー|対戦相手|トークン|マナ|土地|能力|パーマネント"
)
_RULES = re.compile(
    rf"\{{[\dA-Z/]+\}}.*[ぁ-ゖ]|\([\dTX白青黒赤緑]\).*[ぁ-ゖ]|(?:{_GAME_WORD})[^。]{{0,200}}。|を(?:行う|引く|得る|持つ)|できない"
)
_IN_REMINDER = re.compile(rf"[{{(]|{_GAME_WORD}|攻撃|ブロック|変身|合体|[白青黒赤緑]|これは|この")
_TEXT_LABEL = re.compile("text|rule|abilit|effect|テキスト|本文|能力|効果|ルール", re.IGNORECASE)
_NEVER_RULES = re.compile("flavou?r|ruling|name|フレ[ーイ]バ|裁定|名", re.IGNORECASE)
_LOOKED_AT = 1_000


def _folded(cell: str) -> str:
    return unicodedata.normalize("NFKC", cell[:_LOOKED_AT]).strip()


def is_nothing(cell: str) -> bool:
    """Whether a cell is empty or says that it is, as `-` and なし do."""
    return not cell or (len(cell := cell.strip()) < 10 and bool(_NOTHING.fullmatch(_folded(cell))))


def is_placeholder(cell: str) -> bool:
    """Whether a cell only stands where something should be: （未訳）, TBD, ???, or a spreadsheet's error as #N/A."""
    return len(cell) < 40 and not is_nothing(cell) and bool(_PLACEHOLDER.fullmatch(_folded(cell)))


def is_only_brackets(text: str) -> bool:
    return text.lstrip().startswith(("(", "（")) and not _BRACKETS.sub("", _folded(text)).strip()


def is_only_a_remark(text: str) -> bool:
    """Whether a text is all in brackets, and is not about the game as reminder text is."""
    if not is_only_brackets(text):
        return False
    return bool(UNFINISHED.search(text)) or not ("。" in text and _IN_REMINDER.search(_folded(text), 1))


def is_rules_sentence(cell: str) -> bool:
    return not cell.isascii() and bool(_RULES.search(_folded(cell)))


@cache
def _keyword_line() -> re.Pattern[str]:
    words = "|".join(re.escape(word) for group in lexicon.table("keywords").values() for word in group)
    return re.compile(rf"(?:{words}|.渡り)(?![ぁ-ゖァ-ヺ一-鿿])")


def reads_as_rules(label: str, value: str) -> bool:
    """Whether what stands under a key or header that takusen does not read may be a card's Japanese rules text."""
    if value.isascii() or not JAPANESE.search(value) or _NEVER_RULES.search(label) or is_nothing(value):
        return False
    return bool(_TEXT_LABEL.search(label) or is_rules_sentence(value) or _keyword_line().match(_folded(value)))


def _strings(label: str, value: object) -> Iterator[tuple[str, str]]:
    if isinstance(value, str):
        yield label, value
    elif isinstance(value, dict):
        for key, part in value.items():
            yield from _strings(f"{label}.{key}", part)
    elif isinstance(value, list):
        for part in value:
            yield from _strings(label, part)


def text_elsewhere(others: Mapping[str, object], proper: str) -> str:
    """The cause, where a record without text has some under one of its `others`. `proper` says where it belongs."""
    strings = (pair for key, value in others.items() for pair in _strings(key, value))
    label = next((label for label, value in strings if reads_as_rules(label, value)), None)
    return "" if label is None else f"there is Japanese text under “{label[:60]}”, which is not read; {proper}"
