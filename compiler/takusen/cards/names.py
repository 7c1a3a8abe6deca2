"""Card names as databases damage and combine them."""

import html
import re
import unicodedata

JAPANESE = re.compile("[ぁ-ゖァ-ヺ一-鿿ｦ-ﾝ]")
KANA = re.compile("[ぁ-ゖァ-ヺｦ-ﾝ]")
JAPANESE_LABELS = frozenset({"ja", "jp", "jpn", "ja-jp", "ja_jp", "japanese", "日本語"})
# Furigana after a kanji, or the reading of the whole name at its end.
_READING = re.compile(r"\s?[（(][ぁ-ゖー][ぁ-ゖーヴ・、\s0-9０-９]*[）)]")
_SLASH = re.compile(r"(?<![/／])[/／](?![/／])")


def plain_spaces(name: str) -> str:
    """A name copied from a web page has no-break spaces."""
    return name.replace("\xa0", " ").strip()


def clean_name(name: str) -> str:
    """A Japanese name as the rules text spells it."""
    name = unicodedata.normalize("NFC", html.unescape(name))
    return plain_spaces(_READING.sub("", name)).strip("《》—―–-－ \u3000")


def split_names(names: str) -> tuple[str, str]:
    """The English and the Japanese of `日本語名/English （よみ）` in either order, or of one name alone."""
    names = _READING.sub("", names).strip().strip("《》")
    for slash in _SLASH.finditer(names):
        left, right = names[: slash.start()].strip(), names[slash.end() :].strip()
        if bool(JAPANESE.search(left)) != bool(JAPANESE.search(right)) or left == right:
            return (right, left) if JAPANESE.search(left) else (left, right)
    return ("", names) if JAPANESE.search(names) else (names, "")


def name_of_face(names: str, index: int, faces: int) -> str:
    """One face's part of `黄昏 // 払暁`."""
    parts = names.split(" // ")
    return parts[index] if len(parts) == faces > index else names
