import re
from collections import Counter
from collections.abc import Iterator
from functools import cache

from takusen import lexicon
from takusen.abilities import Span
from takusen.lint.finding import Slip, Words
from takusen.lint.meaning import mistranslated
from takusen.lint.pair import Pair
from takusen.lint.passage import Side
from takusen.lint.rule import Example, rule

_STANDS_ALONE = "(?![をとやかも]|・?カウンター|機械)"
_SENTENCE_END = re.compile(r"\.|(?m:(?: \w+){4}$)")
_NO_JAPANESE = Words("The Japanese has nothing for this ability.", "この能力に当たる文章が日本語版にありません。")
_NO_ENGLISH = Words("The English has nothing for this ability.", "この能力に当たる文章が英語版にありません。")
_KEYWORD_MISSING = Words(
    "The Japanese lacks the keyword {english}.", "キーワード能力 {english} が日本語版にありません。"
)
_KEYWORD_EXTRA = Words("The English lacks the keyword {japanese}.", "キーワード能力 {japanese} は英語版にありません。")
_CHANGED = Words(
    "The Japanese has {japanese} where the English has {english}.",
    "英語版の {english} が、日本語版では {japanese} になっています。",
)
_OTHER_KIND = Words(
    "The Japanese is {ours}, but the English is {theirs}.", "日本語版は{ours}ですが、英語版は{theirs}です。"
)
_KINDS = {
    "activated": Words("an activated ability", "起動型能力"),
    "triggered": Words("a triggered ability", "誘発型能力"),
    "plain": Words("a static or spell ability", "常在型能力か呪文能力"),
}


@rule(
    "error",
    kind="ability",
    cr="113.3",
    consequence=Words(
        "The card does something other than what the English one does.", "カードの働きが英語版と異なります。"
    ),
    example=Example(
        "あなたがコントロールしているすべてのクリーチャーは警戒を持つ。",
        "Creatures you control have reach.",
        "あなたがコントロールしているすべてのクリーチャーは到達を持つ。",
    ),
)
def ability_mismatch(pair: Pair) -> Iterator[Slip]:
    """An ability, a keyword or an action that is missing, extra or of another kind.

    So with a zone, a kind of counter, a part of the turn, a limit on use, the object of a pronoun and the order of two
    instructions. The order of abilities and the breaks between lines are free.
    """
    kind = (pair.japanese or pair.english)[0].kind
    if (kind == "keyword" or not (pair.japanese and pair.english)) and _may_stand_elsewhere(pair):
        return
    if kind == "keyword":
        yield from list(_keyword_lines(pair)) or _arguments(pair)
    elif kind != "layout" and not (pair.japanese and pair.english):
        yield from _unanswered(pair)
    elif kind != "layout":
        yield from list(_other_kind(pair)) or mistranslated(pair, "ability-mismatch")


def _arguments(pair: Pair) -> Iterator[Slip]:
    return (slip for slip in mistranslated(pair, "ability-mismatch") if slip.kind != "keyword")


def _may_stand_elsewhere(pair: Pair) -> bool:
    """Whether the text is damaged, or one language may be spelling out what the other says with a keyword."""
    japanese, english = (pair.whole.japanese, pair.whole.english) if pair.whole else (Side(), Side())
    more_keywords = len(_names(japanese)) - len(_names(english))
    more_others = sum(one.kind != "keyword" for one in japanese) - sum(one.kind != "keyword" for one in english)
    return japanese.is_damaged or more_keywords * more_others < 0


@cache
def _spellings() -> dict[str, list[str]]:
    spellings: dict[str, list[str]] = {}
    for group in lexicon.table("keywords").values():
        for japanese, name in group.items():
            spellings.setdefault(name, []).append(japanese)
    return spellings


def _names(side: Side) -> list[str]:
    return [name for passage in side for name in passage.keywords or ()]


def _keyword_lines(pair: Pair) -> Iterator[Slip]:
    """A keyword counts as present if its word stands anywhere in the other text, which may have lost a line break."""
    japanese, english = (pair.whole or pair).japanese, (pair.whole or pair).english
    ours, theirs = _names(pair.japanese), _names(pair.english)
    labels_too = japanese[0].whole.text.text if japanese else ""
    missing = [
        name
        for name in theirs
        if name not in ours
        and not any(re.search(word + _STANDS_ALONE, labels_too) for word in _spellings().get(name, [""]))
    ]
    extra = [
        name
        for name in ours
        if name not in theirs and not re.search(name.replace("_", ".{1,2}").removeprefix("land"), english.words)
    ]
    # A line that is not understood may be the keyword under another translation.
    missing = [] if any(passage.keywords is None for passage in pair.japanese) else missing
    extra = [] if any(passage.keywords is None for passage in pair.english) else extra
    if missing or extra:
        problem = _CHANGED if missing and extra else _KEYWORD_MISSING if missing else _KEYWORD_EXTRA
        yield Slip(
            problem.filled(
                japanese="、".join(_spellings().get(name, [name])[0] for name in extra),
                english=", ".join(missing).replace("_", " "),
            ),
            pair.japanese.span if pair.japanese else Span(0, 0),
            pair.english.span if pair.english else None,
            kind="keyword",
            cr="702.1",
        )


def _unanswered(pair: Pair) -> Iterator[Slip]:
    """A paragraph may only have been joined to another, so its words must be lacking in the whole of the other text."""
    assert pair.whole
    own, whole = pair.comparison, pair.whole.comparison
    surplus = pair.whole.japanese.words.count("。") - len(_SENTENCE_END.findall(pair.whole.english.words))
    if pair.japanese and pair.is_understood and not pair.japanese.words.startswith("「"):
        if surplus > 0 and _are_among(own.extra, whole.extra):
            yield Slip(_NO_ENGLISH, pair.japanese.span)
    elif pair.english and (surplus < 0 or pair.whole.is_understood) and _are_among(own.missing, whole.missing):
        end = len(pair.reading.text)
        yield Slip(_NO_JAPANESE, Span(end, end), pair.english.span)


def _are_among(words: Counter[str], others: Counter[str]) -> bool:
    return 4 * (words & others).total() >= 3 * words.total()


def _other_kind(pair: Pair) -> Iterator[Slip]:
    if len(pair.japanese) == len(pair.english) == 1:
        ours, theirs = pair.japanese[0].kind, pair.english[0].kind
        # A spell's "At the beginning of the next end step" is a delayed trigger, and Oracle opens a paragraph with it.
        if pair.reading.is_spell and theirs == "triggered":
            return
        if (
            ours != theirs
            and {ours, theirs} <= _KINDS.keys()
            and pair.is_understood
            and pair.paraphrase[0].kind == ours
        ):
            problem = _OTHER_KIND.filled(ours=_KINDS[ours], theirs=_KINDS[theirs])
            yield Slip(problem, pair.japanese.span, pair.english.span)
