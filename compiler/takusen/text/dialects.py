"""Layouts and spellings of older printings and of some databases, rewritten as today's."""

import re
from functools import cache

from takusen import lexicon
from takusen.text.mapped import MappedText

_CHAPTER_DASH = re.compile(r"-(?<=[IV]-)(?=[^\d\n])")
_OLD_MODES = re.compile(r"以下の(\d+つ|効果|モード)?(?:の中|のうち)?から")
_QUOTED_MODES = re.compile(r"(?<=選ぶ。)((?:\n?「(?:[^「」]|「[^「」]*」)*」){2,})。?(?=$|\n|」)")
_ONE_MODE = re.compile(r"「((?:[^「」]|「[^「」]*」)*)」")
_STRAY_BULLET = re.compile(r"•(?<=[^\n]•)")
_PROTOTYPE = re.compile(r"(?m)^//\S*\n((?:\{\w+\})+)\n試作\n+(?=\d+/\d+)")
_OLD_HIDEAWAY = re.compile(r"(?m)^秘匿$")
"""CR 702.75b."""
_OLD_SCRY = re.compile(r"(?m)(?<=^占術\d)$")
_PARTNER = re.compile(r"(?m)^([^\n《》。~]+)(?=との共闘$)")
_ROUNDING = re.compile(r"\(端数は?切り?(上げ|捨て)\)|それぞれの端数は切り(上げ|捨て)る。")
_HALF = re.compile("(?<!た)半[分数]")
_BOX_RULE = re.compile(r"(?m)^//[\w-]*(?://)?$")
"""How databases mark the line between two boxes of a frame."""


@cache
def _old_spelling() -> re.Pattern[str]:
    return re.compile("|".join(sorted(lexicon.table("spellings"), key=len, reverse=True)))


@cache
def _lost_exclamation() -> re.Pattern[str]:
    """The end of a keyword such as エンジン始動!, where the mark has been left out."""
    words = (word[:-1] for group in lexicon.table("keywords").values() for word in group if word.endswith("!"))
    return re.compile(f"(?:{'|'.join(words)})(?!!)")


def modernise(text: MappedText) -> MappedText:
    text = text.sub(_lost_exclamation(), lambda keyword: keyword[0] + "!")
    spellings = lexicon.table("spellings")
    text = text.sub(_old_spelling(), lambda old: spellings[old[0]]).sub(_CHAPTER_DASH, "―")
    if "以下" in text.text:
        text = text.sub(_OLD_MODES, "以下から")
        text = text.edited(_bullets_for_quotes(text.text))
    text = text.sub(_STRAY_BULLET, "\n•")
    if "秘匿" in text.text:
        text = text.sub(_OLD_HIDEAWAY, "秘匿4\nこれはタップ状態で戦場に出る。")
    if "占術" in text.text:
        text = text.sub(_OLD_SCRY, "を行う。")
    if "との共闘" in text.text:
        text = text.sub(_PARTNER, lambda partner: f"《{partner[1]}》")
    if "端数" in text.text:
        text = text.edited(_rounding_in_place(text.text))
    if "//" in text.text:
        text = text.sub(_PROTOTYPE, lambda box: f"試作{box[1]}―").sub(_BOX_RULE, "")
    return text


def _bullets_for_quotes(text: str) -> list[tuple[int, int, str]]:
    """以下の2つから1つを選ぶ。「…」「…」"""
    edits = []
    for run in _QUOTED_MODES.finditer(text):
        for mode in _ONE_MODE.finditer(text, run.start(), run.end(1)):
            bullet = "•" if text[mode.start() - 1] == "\n" else "\n•"
            edits += [(mode.start(), mode.start() + 1, bullet), (mode.end() - 1, mode.end(), "")]
        edits.append((run.end(1), run.end(), ""))
    return edits


def _rounding_in_place(text: str) -> list[tuple[int, int, str]]:
    """半分を失う(端数切り上げ): the note goes in front of each half before it in its paragraph."""
    edits, done = [], 0
    for note in _ROUNDING.finditer(text):
        halves = list(_HALF.finditer(text, max(done, text.rfind("\n", 0, note.start())), note.start()))
        edits += [(half.start(), half.start(), f"端数を切り{note[1] or note[2]}た") for half in halves]
        edits += [(*note.span(), "")] if halves else []
        done = note.end()
    return edits
