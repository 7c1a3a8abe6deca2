"""Which round brackets hold reminder text (CR 207.2a) or a gloss, and which hold rules."""

import re

from takusen.cards.lost_text import UNFINISHED
from takusen.text.mapped import MappedText

_BRACKET = re.compile(r"[()\n]")
_TAKES_ARGUMENT = re.compile(r"(?:エンチャント|プロテクション|親和|覇権|連繋|献身|\{E\}) ?$")
_SENTENCE = re.compile(r"[。：](?![^(]*\))|は")
_ENGLISH_SENTENCE = re.compile(r"[^ぁ-ゖ]+\.\"?")
# After a closing bracket, these show that it stands in the middle of a phrase.
_PHRASE_GOES_ON = re.compile(r" ?(?:[をがはのにへとやで]|か[^っら]|\d+[体つ枚個人点][^以])")
# Old printings end a keyword's reminder without its 。
_OPEN_SENTENCE = re.compile(r"(?:\{|この|それ|あなた|\").*[、は].*[るいす]")
# After a sentence, a short one such as それは再生できない may be a rule that a translator has added.
_LONGER_THAN_A_RIDER = 25
_FURIGANA = re.compile(
    r"(?<=[一-鿿々]\()(?<!\d.\()(?!(?:まで|のみ|だけ|ずつ|など|すべて|いずれ.|で.+)\))[ぁ-ゖー]{1,6}\)"
)
_GLOSS = re.compile(r"(?<=[ぁ-ゖァ-ヺー一-鿿]\()[A-Z][a-z]+(?:,? [A-Za-z]+)*\)")
# Phrases that English Oracle has as reminder text too: they say what the rules bring about anyway.
_ASIDE = re.compile(
    r"第1面を表にして|(?:エネルギー|チケット)・カウンター(?:\d+個)?|この\w+が戦場に(?:ある|出ている)(?:かぎり|限り)"
    r"|その土地が生み出すマナに(?:加えて|追加して加える)|\w+がまだ戦場にあるなら|または\{\d+\}(?=\)少なく)"
    r"|(?:または|あるいは)?それ?(?:の|らの)組み合わせ(?:でもよい)?(?=\)[をに](?!あなたの|加え))"
)


def _is_reminder(text: str, start: int, end: int) -> bool:
    inside, line = text[start + 1 : end - 1].strip(), text[text.rfind("\n", 0, start) + 1 : start].rstrip()
    if UNFINISHED.search(inside):
        return False
    if "。" in inside:
        in_phrase = line[-1:] not in "。」" and _PHRASE_GOES_ON.match(text, end) and _SENTENCE.search(line + text[end])
        return not in_phrase
    if _TAKES_ARGUMENT.search(line[-9:]):
        return False
    aside = _ASIDE.match(text, start + 1)
    return bool(
        (aside and aside.end() == end - 1)
        or _FURIGANA.match(text, start + 1)
        or _GLOSS.match(text, start + 1)
        or _ENGLISH_SENTENCE.fullmatch(inside)
        or (_OPEN_SENTENCE.fullmatch(inside) and (not _SENTENCE.search(line) or len(inside) > _LONGER_THAN_A_RIDER))
    )


def reminders(text: str) -> list[tuple[int, int]]:
    """The ranges of all in round brackets that has no effect on the game. The parser must read or refuse the rest."""
    found = []
    opened: list[int] = []
    for bracket in _BRACKET.finditer(text + "\n"):
        if bracket[0] == "(":
            opened.append(bracket.start())
        elif bracket[0] != ")":
            # A reminder that has lost its closing bracket still ends with its line.
            if opened and text.endswith(("。", "。)"), 0, bracket.start()):
                found.append((opened[0], bracket.start()))
            opened.clear()
        elif opened:
            start = opened.pop()
            if not opened and _is_reminder(text, start, bracket.end()):
                found.append((start, bracket.end()))
    return found


def without_reminders(text: MappedText) -> MappedText:
    """A reminder that closes a keyword leaves a line break, which restores one that a database has lost."""
    given = text.text
    edits = []
    for start, end in reminders(given):
        line = given[given.rfind("\n", 0, start) + 1 : start]
        ends_keyword = (
            given[end - 2 : end] == "。)" and given[end : end + 1] not in "\n。、」" and not _SENTENCE.search(line)
        )
        edits.append((start, end, "\n" if ends_keyword else ""))
    return text.edited(edits)
