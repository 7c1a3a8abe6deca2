import re
from collections.abc import Iterable, Iterator
from functools import cache

from takusen.abilities import Span
from takusen.lint.finding import Fix, Slip, Words
from takusen.lint.pair import Pair
from takusen.lint.passage import Side
from takusen.lint.rule import Example, rule
from takusen.lint.terms import Term, differences, term
from takusen.text import lexicon

_INSTRUCTIONS = (
    term(("draw", "引く"), ("枚[をも]?引[くきい]|カードを引[くきい]", "引|ドロー"), ("draw", "drew"), "words"),
    term(("discard", "捨てる"), "(?<!切り)捨て", "discard", "words"),
    term(("destroy", "破壊する"), ("破壊(?:する|し)", "破壊|埋葬"), ("destroy", "bury|indestr"), "words"),
    term(
        ("exile", "追放する"),
        ("追放(?:する|し)|ゲームから取り除[くき]", "追放|取り除"),
        (r"exile(?!d)|from the game", "exil|remov"),
        "words",
    ),
    term(
        ("sacrifice", "生け贄に捧げる"),
        ("生け贄に捧げ(?!た|られ)", "生け?贄|埋葬"),
        (r"sacrifice(?!d)", "sacrific|bury"),
        "words",
    ),
    term(("shuffle", "切り直す"), "切り(?:直|なお)", "shuffle", "words"),
    term(("reveal", "公開する"), ("公開(?:する|し)", "公開|見せ"), (r"reveal(?!ed)", "reveal|show")),
    term(("scry", "占術"), "占術", "scr[yi]", "words"),
    term(("untap", "アンタップする"), ("アンタップ(?:する|し)", "アンタップ"), (r"untap(?!ped| step)", "untap")),
    term(("life", "ライフ"), "ライフ", (r"\blife\b", "lifelink"), "words"),
    term(("damage", "ダメージ"), "ダメージ", "damage", "words"),
    term(("gain life", "ライフを得る"), ("ライフを得", "得"), (r"gains? (?:\w+ )?life", "gain|lifelink"), "likeness"),
    term(("lose life", "ライフを失う"), ("ライフを失", "失"), (r"loses? (?:\w+ )?life", "los[est]"), "likeness"),
    term(("hand", "手札"), "手札", (r"\bhand", "discard"), "likeness"),
    term(("graveyard", "墓地"), ("墓地", "死亡|切削"), ("graveyard", r"\bdie|dying|mill"), "likeness"),
    term(("bottom", "一番下"), ("一番下", "下"), "bottom", "likeness"),
    term(("dies", "死亡する"), ("死亡", "墓地"), (r"\bdie[sd]", r"graveyard|\bdie|dying"), "likeness"),
    term(("attack", "攻撃"), "(?<!先制)(?<!二段)(?<!側面)攻撃", ("attack(?!ing|ers)", "attack|defending"), "likeness"),
    term(("block", "ブロック"), "ブロック", "block", "likeness"),
    term(
        ("can't be blocked", "ブロックされない"),
        ("ブロックされない", "ブロックされ|によって|ブロックするに"),
        ("can't be blocked", "blocked|unblockable"),
        "likeness",
    ),
    term(("upkeep", "アップキープ"), "アップキープ", "upkeep", "likeness"),
    term(("create", "生成する"), ("生成", "トークン"), ("create", "token")),
    term(("counter", "カウンター"), ("カウンター", "打ち消"), ("counters? (?:on|from)", r"counter|\{e\}")),
    term(("new targets", "新しい対象"), ("新しい対象", "対象"), ("new targets?", "target"), "likeness"),
    term(("can't", "できない"), ("できない", "な[いく]|ず|のみ|しか|だけ"), ("can't", "n't|not|only|unless|no ")),
    term(
        ("can't be regenerated", "再生できない"),
        ("再生できない", "再生|埋葬"),
        ("can't be regenerated", "regenerat|bury"),
        "words",
    ),
    term(
        ("only as a sorcery", "ソーサリーとしてのみ"),
        ("ソーサリーとしてのみ", "ソーサリー"),
        ("only as a sorcery", "sorcery"),
        cr="602.5d",
    ),
    term(
        ("only once", "１回のみ"),
        ("1回(?:のみ|しか)", "1[回度]|一[回度]"),
        ("only once", "once|one time|first time"),
        cr="602.5b",
    ),
)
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
# The keywords that cards give to one another, each with the words that said it before it was a keyword.
_GRANTED = {
    "deathtouch": ("破壊", "destroy"),
    "defender": ("攻撃(?:に参加)?できな|壁", "can't attack|wall"),
    "double_strike": ("", ""),
    "first_strike": ("", ""),
    "flying": ("", ""),
    "haste": ("召喚酔い", "summoning sickness"),
    "hexproof": ("対象に", "be the target"),
    "indestructible": ("破壊され[なず]", ""),
    "intimidate": ("", ""),
    "lifelink": ("ライフを得", "that much life"),
    "menace": ("ブロックされ", "be blocked"),
    "reach": ("かのように", "as though"),
    "shroud": ("対象に", "be the target"),
    "trample": ("", ""),
    "vigilance": ("タップしな", "to tap"),
}


@rule(
    "error",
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
    """A keyword, an ability or an instruction that is missing, extra or of another kind.

    The order of abilities and the breaks between lines are free.
    """
    kind = (pair.japanese or pair.english)[0].kind
    if (kind == "keyword" or not (pair.japanese and pair.english)) and _may_stand_elsewhere(pair):
        return
    if kind == "keyword":
        yield from _keyword_lines(pair)
    elif kind != "layout" and not (pair.japanese and pair.english):
        yield from _unanswered(pair)
    elif kind != "layout":
        yield from _other_kind(pair)
        yield from _substitutions(pair, _granted_terms())
        yield from _substitutions(pair, _INSTRUCTIONS)


def _may_stand_elsewhere(pair: Pair) -> bool:
    """Whether the text is damaged, or one language may be spelling out what the other says with a keyword."""
    japanese, english = pair.whole or (Side(), Side())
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


@cache
def _granted_terms() -> tuple[Term, ...]:
    def keyword(name: str, old_japanese: str, old_english: str) -> Term:
        english, japanese = name.replace("_", " "), _spellings()[name][0]
        # 飛行機械 is a Thopter.
        return term(
            (english, japanese), (f"{japanese}(?!機械)", old_japanese), (english, old_english), "words", "702.1"
        )

    return tuple(keyword(name, *old) for name, old in _GRANTED.items())


def _substitutions(pair: Pair, terms: Iterable[Term]) -> Iterator[Slip]:
    """The differences, but as one where a single word stands in another's place."""
    slips = list(differences(pair, terms))
    extra = [slip for slip in slips if slip.span != pair.japanese.span]
    missing = [slip for slip in slips if slip.english_span != pair.english.span]
    if len(slips) == 2 and len(extra) == len(missing) == 1 and (english_span := missing[0].english_span):
        span, english = extra[0].span, pair.theirs(english_span)
        keyword = english.lower().replace(" ", "_")
        fix = Fix(span, _spellings()[keyword][0]) if keyword in _GRANTED else None
        problem = _CHANGED.filled(japanese=pair.ours(span), english=english)
        yield missing[0]._replace(problem=problem, span=span, fix=fix)
    else:
        yield from slips


def _names(side: Side) -> list[str]:
    return [name for passage in side for name in passage.keywords or ()]


def _keyword_lines(pair: Pair) -> Iterator[Slip]:
    """A keyword counts as present if its word stands anywhere in the other text, which may have lost a line break."""
    japanese, english = pair.whole or (pair.japanese, pair.english)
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
            topic="keyword",
            cr="702.1",
        )


def _unanswered(pair: Pair) -> Iterator[Slip]:
    assert pair.whole
    japanese, english = (side.words for side in pair.whole)
    # Sentences are counted too, since a paragraph may only have been joined to another.
    surplus = japanese.count("。") - len(_SENTENCE_END.findall(english))
    if pair.japanese and surplus > 0 and pair.abilities and not pair.japanese.words.startswith("「"):
        yield Slip(_NO_ENGLISH, pair.japanese.span, topic="extra")
    elif pair.english and surplus < 0:
        end = len(pair.reading.text)
        yield Slip(_NO_JAPANESE, Span(end, end), pair.english.span, topic="missing")


def _other_kind(pair: Pair) -> Iterator[Slip]:
    if len(pair.japanese) == len(pair.english) == 1:
        ours, theirs = pair.japanese[0].kind, pair.english[0].kind
        # A spell's "At the beginning of the next end step" is a delayed trigger, and Oracle opens a paragraph with it.
        if pair.reading.is_spell and theirs == "triggered":
            return
        if ours != theirs and {ours, theirs} <= _KINDS.keys() and pair.rendered and pair.rendered[0].kind == ours:
            problem = _OTHER_KIND.filled(ours=_KINDS[ours], theirs=_KINDS[theirs])
            yield Slip(problem, pair.japanese.span, pair.english.span, topic="kind")
