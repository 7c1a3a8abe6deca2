"""Which column of a sheet holds which field."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from functools import lru_cache

from takusen.cards.lost_text import is_nothing, is_placeholder
from takusen.cards.names import JAPANESE, JAPANESE_LABELS
from takusen.cards.problems import CardFileError

# A field's own name is always one of its headers.
_HEADERS = {
    "name": "英語名 英名 英語カード名 カード名英語 名前英語 englishname nameen enname nameenglish",
    "printed_name": "日本語名 和名 訳名 日本語カード名 カード名日本語 名前日本語 japanesename nameja namejp "
    "janame jpname namejapanese",
    "text": "printedtext 日本語テキスト テキスト日本語 日本語ルールテキスト 日本語訳 和訳 訳文 訳 翻訳 "
    "japanesetext textja textjp jatext jptext textjapanese translation",
    "oracle_text": "英語テキスト テキスト英語 英語ルールテキスト 英文 englishtext texten entext textenglish",
    "original_text": "",
    "mana_cost": "マナコスト コスト cost mana",
    "color_indicator": "色指標 colourindicator",
    "type_line": "英語タイプ タイプ英語 englishtype typeen",
    "printed_type_line": "日本語タイプ タイプ日本語 japanesetype typeja typejp",
    "pt": "パワータフネス powertoughness",
    "power": "パワー",
    "toughness": "タフネス",
    "loyalty": "忠誠度 初期忠誠度",
    "defense": "守備値",
    "set": "セット セット等 セット名 セットコード エキスパンション setcode edition expansion",
    "collector_number": "コレクター番号 カード番号 コレクターナンバー 番号 number cardnumber",
    "released_at": "発売日 releasedate",
    "lang": "言語 language",
    "face_name": "",
    "colors": "",
    "uuid": "",
    "id": "scryfallid",
    "oracle_id": "scryfalloracleid",
    "multiverse_id": "",
}
# Headers that leave the language to the cells: the field for Japanese cells, and the field for others.
_EITHER = {
    ("printed_name", "name"): "name cardname card カード名 カード 名前 名称",
    (
        "text",
        "oracle_text",
    ): "text rulestext rules cardtext oracle oracletext テキスト ルールテキスト "
    "カードテキスト ルール ルール文章 オラクル 効果 能力 原文 日本語 英語 japanese english ja jp en",
    ("printed_type_line", "type_line"): "type types typeline cardtype タイプ カードタイプ タイプ行",
}

FIELDS = tuple(_HEADERS)


@lru_cache(maxsize=4096)
def fold(header: str) -> str:
    """A header without its case, width, spaces and punctuation."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", header).casefold())


_MEANINGS = {
    header: (field, field) for field, headers in _HEADERS.items() for header in (fold(field), *headers.split())
}
_MEANINGS |= {header: fields for fields, headers in _EITHER.items() for header in headers.split()}


def known_headers(row: Sequence[str], chosen: Mapping[str, str]) -> int:
    """How many cells of a row are headers."""
    headers = {fold(cell) for cell in row if len(cell) < 100} - {""}
    return len(headers & (_MEANINGS.keys() | set(map(fold, chosen.values()))))


def listed(header: Sequence[str]) -> str:
    return ", ".join(cell[:40] for cell in header[:40] if cell)


def _has_words(cell: str) -> bool:
    return any(map(str.isalpha, cell)) and not (is_nothing(cell) or is_placeholder(cell))


def _is_japanese(cells: list[str]) -> bool:
    """A translation in progress still has English in many cells."""
    return 10 * sum(bool(JAPANESE.search(cell)) for cell in cells) > len(cells)


def _telling(folded: list[str], rows: Sequence[Sequence[str]]) -> Sequence[Sequence[str]]:
    """The rows that tell which language a column has: the Japanese ones, where a column says which those are."""
    labels = [index for index, cell in enumerate(folded) if _MEANINGS.get(cell) == ("lang", "lang")]
    return [row for row in rows if any(i < len(row) and row[i].lower() in JAPANESE_LABELS for i in labels)] or rows


def find_columns(header: Sequence[str], rows: Sequence[Sequence[str]], chosen: Mapping[str, str]) -> dict[str, int]:
    """The index of each field's column. `chosen` is the user's word, and settles any doubt."""
    folded = [fold(cell) for cell in header]
    rows, columns = _telling(folded, rows), {}
    for field, wanted in chosen.items():
        if folded.count(fold(wanted)) != 1:
            raise CardFileError(
                f"--column {field}={wanted} must match one header, and the headers are: {listed(header)}"
            )
        columns[field] = folded.index(fold(wanted))
    # For each field, the columns whose header names it outright, and those whose cells do.
    named: dict[str, list[int]] = {}
    implied: dict[str, list[int]] = {}
    for index, cell in enumerate(folded):
        # テキスト２ beside テキスト may be the rest of the text, or another draft.
        if _MEANINGS.get(stem := re.sub(r"(?:\d+|の?続き)$", "", cell), ("",))[0] == "text":
            cell = stem
        if cell not in _MEANINGS or index in columns.values():
            continue
        japanese, other = _MEANINGS[cell]
        cells = [row[index] for row in rows if index < len(row) and _has_words(row[index])]
        if japanese == other:
            named.setdefault(japanese, []).append(index)
        elif cells or japanese == "text" or any(any(row[index : index + 1]) for row in rows):
            is_japanese = _is_japanese(cells) if cells else cell in ("text", "テキスト", "日本語", "japanese")
            implied.setdefault(japanese if is_japanese else other, []).append(index)
    for field in FIELDS:
        found = named.get(field, []) + implied.get(field, [])
        if field in columns or not found:
            continue
        if field == "text" and len(found) > 1:
            rivals = " and ".join(header[index] for index in found)
            raise CardFileError(f"the columns {rivals} could each be the text; choose with --column text=HEADER")
        columns[field] = found[0]
    return columns
