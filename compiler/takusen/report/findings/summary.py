"""How many faces were clean, faulty, unverified and not checked."""

from collections import Counter
from typing import NamedTuple

from takusen.lint.finding import Language, Words

_FACES = Words(
    "Faces: {faces}. Clean: {clean}. With errors or warnings: {faulty}. Unverified: {unverified}. "
    "Not checked: {unchecked} "
    "(no Japanese {no_japanese}, no English {no_english}, not understood {not_understood}).",
    "全{faces}面：問題なし {clean}、エラーか警告あり {faulty}、未確認 {unverified}、未検査 {unchecked}"
    "（日本語なし {no_japanese}、英語なし {no_english}、解析不能 {not_understood}）。",
)
_FINDINGS = Words(
    "Errors: {error}. Warnings: {warning}. Info: {info}.", "エラー {error}件、警告 {warning}件、情報 {info}件。"
)
_KNOWN = Words(" Known from the baseline: {known}.", "ベースラインに登録済み {known}件。")
_UNCHECKED = ("no_japanese", "no_english", "not_understood")


class Summary(NamedTuple):
    outcomes: Counter[str]
    severities: Counter[str]
    known: int = 0

    def lines(self, language: Language) -> list[str]:
        counts = {name: self.outcomes[name] for name in ("clean", "faulty", "unverified", *_UNCHECKED)}
        counts |= {"faces": sum(counts.values()), "unchecked": sum(counts[name] for name in _UNCHECKED)}
        counts |= {name: self.severities[name] for name in ("error", "warning", "info")} | {"known": self.known}
        lines = (_FACES.of(language), _FINDINGS.of(language) + _KNOWN.of(language) * bool(self.known))
        return [line.format(**{name: f"{count:,}" for name, count in counts.items()}) for line in lines]
