"""Line breaks that a database has lost, put back where the words leave no doubt."""

import re
from functools import cache

from takusen import lexicon
from takusen.text.mapped import MappedText

_SYMBOLS = r"(?:\{[^{}]+\})+"
_NESTING = re.compile(r"[「」《》。\n]")
_QUOTED = re.compile(r"「.*?(?:」|$)")
_GOES_ON = r"[をとかやもはがのにですしさ―・、,。：\d(/]|カウンター|コスト|能力|効果|[^。：、]{1,6}―"
_TRIGGER = re.compile(r"[^。]*?(?:とき|たび|の開始時に)、")
# What marks a trigger as belonging to the sentence before it.
_DEPENDENT = re.compile(
    r"その|それ|そう|これに|このターン|このコスト|このマナ|この戦闘|次の|次に|まで、|離れた|失った|コピー"
)
_WHOLE_ABILITY = re.compile(
    r"[^。]*唱えるための追加コストとして[^。]*[^い]。|[^。]*にのみ唱えられる。|(?:~|この土地)はタップ状態で戦?場に出る。|(?:~|この呪文)は打ち消されない。"
)


@cache
def keyword_run() -> re.Pattern[str]:
    """Keywords with their simple arguments, one after another."""
    words = {
        shape: "|".join(sorted(group, key=len, reverse=True)) for shape, group in lexicon.table("keywords").items()
    }
    one = (
        rf"(?:{words['cost']}){_SYMBOLS}(?![{{：,])|(?:{words['number']}|{words['optional_number']})(?:\d+|X)"
        rf"|(?:{words['number_and_cost']})(?:\d+|X)―{_SYMBOLS}(?![{{：,])"
        rf"|(?:{words['quality']})\([^()]*\)|(?:平地|島|沼|山|森)渡り|{words['plain']}"
    )
    return re.compile(rf"(?:{one})(?:、?(?:{one}))*+")


@cache
def _labelled() -> re.Pattern[str]:
    words = (word for group in lexicon.table("ability_words").values() for word in group)
    return re.compile(f"(?:{'|'.join(words)}|[IV,]+)―")


def restore_breaks(text: MappedText, *, permanent: bool) -> MappedText:
    given = text.text
    one_line = permanent and "\n" not in given.strip()
    breaks: list[int] = []
    alone: set[int] = set()
    """Where a sentence ends that is always a whole ability."""
    for start in _sentence_starts(given):
        opens_line = start == 0 or given[start - 1] == "\n"
        end = _end_of_sentence(given, start)
        sentence = given[start:end]
        stands_alone = start in alone
        if opens_line or breaks[-1:] == [start] or stands_alone:
            alone.update(
                [end] if _WHOLE_ABILITY.fullmatch(sentence) and not _DEPENDENT.search(given, end, end + 12) else []
            )
        if not opens_line and (stands_alone or _is_new_ability(sentence, triggers=one_line)):
            breaks.append(start)
        if (run := keyword_run().match(sentence)) and _is_glued(sentence[run.end() :]):
            breaks += [start + run.end()] if opens_line or breaks[-1:] == [start] else [start, start + run.end()]
    return text.edited([(place, place, "\n") for place in breaks])


def _sentence_starts(text: str) -> list[int]:
    starts, depth = [0], 0
    for mark in _NESTING.finditer(text):
        depth = 0 if mark[0] == "\n" else depth + (mark[0] in "「《") - (mark[0] in "」》")
        if mark[0] in "。\n" and not depth and text[mark.end() : mark.end() + 1] not in "\n":
            starts.append(mark.end())
    return starts


def _end_of_sentence(text: str, start: int) -> int:
    ends = (text.find(mark, start) + (mark == "。") for mark in "。\n")
    return min((end for end in ends if end > start), default=len(text))


def _is_new_ability(sentence: str, *, triggers: bool) -> bool:
    if "：" in _QUOTED.sub("", sentence) or _labelled().match(sentence) or keyword_run().fullmatch(sentence):
        return True
    trigger = _TRIGGER.match(sentence) if triggers else None
    return bool(trigger and "「" not in trigger[0] and not _DEPENDENT.search(trigger[0]))


def _is_glued(rest: str) -> bool:
    """Whether what follows a keyword is another ability."""
    return "。" in rest and (bool(_labelled().match(rest)) or not re.match(_GOES_ON, rest))
