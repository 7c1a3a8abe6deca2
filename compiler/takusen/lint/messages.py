"""How the parts of a finding are put together, in either language."""

from takusen.lint.finding import Finding, Language, Words

JAPANESE = Words("Japanese", "日本語")
ENGLISH = Words("English", "英語")
AS_PRINTED = Words("As printed", "印刷時")
ALSO_IN = Words("Also in", "他の印刷")
IN_PLAY = Words("In play", "影響")
SUGGESTED = Words("Suggested", "修正案")
OUTCOMES = {
    "clean": Words("Clean", "問題なし"),
    "faulty": Words("Errors or warnings", "エラーか警告あり"),
    "unverified": Words("Unverified", "未確認"),
    "not_understood": Words("Not understood", "解析不能"),
    "no_english": Words("No English", "英語なし"),
    "no_japanese": Words("No Japanese", "日本語なし"),
}


def english_label(finding: Finding) -> Words:
    return AS_PRINTED if finding.english_source == "printed" else ENGLISH


def message(finding: Finding, language: Language) -> str:
    """The problem on the first line, then a labelled line for each of the other parts that there is."""
    parts = (
        (JAPANESE, finding.ability),
        (english_label(finding), finding.english_ability),
        (IN_PLAY, f"{finding.consequence} (CR {finding.cr})"),
        (SUGGESTED, finding.corrected),
    )
    lines = (finding.problem, *(f"{label.of(language)}: {words}" for label, words in parts if words))
    return "\n".join(" ".join(line.split()) for line in lines)
