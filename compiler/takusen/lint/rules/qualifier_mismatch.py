import re
from collections.abc import Iterator
from functools import cache

from takusen.lint.finding import Slip, Words
from takusen.lint.pair import Pair
from takusen.lint.rule import Example, rule
from takusen.lint.terms import Term, differences, term
from takusen.text import lexicon

_WORD = re.compile("[a-z]+")
_TERMS = (
    term(
        ("combat damage", "戦闘ダメージ"),
        ("戦闘ダメージ", "戦闘[^。、]*ダメージ"),
        ("combat damage", "combat[^.,]*damage"),
        "words",
        "510.2",
        repeats=True,
    ),
    term(
        ("nontoken", "トークンでない"),
        ("トークンで(?:は)?な[いく]", "トークン(?:以外|でも)|非トークン"),
        ("nontoken", "n't a token|not a token|non-token"),
        "words",
        "111.1",
        repeats=True,
    ),
    term(
        ("tapped", "タップ状態"),
        ("(?<!アン)タップ状態", "(?<!アン)タップ"),
        (r"\btapped", r"\btap"),
        "words",
        "110.5",
        repeats=True,
    ),
    term(("untapped", "アンタップ状態"), ("アンタップ状態", "アンタップ"), ("untapped", "untap"), cr="110.5"),
    term(
        ("other", "他の"),
        (
            "(?<!その)他の(?!タイプ|色)|(?:これ|~)(?:でな[いく]|以外)",
            "他|別|以外|(?<!トークン)(?<!土地)で[はも]?な[いく]|[れ~]でも|もう|残り|異な|追加|さらに|新た|2[つ体枚](?:目|を対象)|違う",
        ),
        (
            r"(?<!the )(?<!no )\b(?:an)?other\b(?! types| colors| than| one)",
            r"other|second|\brest\b|except|different|\belse",
        ),
        cr="109.1",
        repeats=True,
    ),
    term(
        ("until end of turn", "ターン終了時まで"),
        ("ターンの?終了時まで", "ターンの?終了|[こそ]のターン"),
        ("until end of turn", "end of [^.,]*turn|th(?:is|at) turn"),
        "words",
        "611.2a",
    ),
    term(("this turn", "このターン"), ("このターン、", "ターン"), ("this turn", r"\bturn"), cr="611.2a"),
    term(
        ("owner", "オーナー"),
        ("オーナー(?!である)", "所有|オーナー|自分の"),
        ("owner", r"\bown|their|his or her"),
        cr="108.3",
    ),
    term(("basic", "基本"), ("基本(?:の|・)?土地|基本で", "基本"), ("basic", "base"), cr="205.4c"),
    term(("legendary", "伝説の"), ("伝説", "レジェンド"), ("legendary", "legend"), cr="205.4d"),
    term(
        ("nonland", "土地でない"),
        ("土地でな[いく]", "土地(?:で[はも]|以外)|非土地"),
        ("nonland", "(?:n't|not|than|except for)[^.,]* land|spell"),
        cr="205.2a",
    ),
    term(("at random", "無作為に"), "無作為", "random"),
    term(
        ("attacking", "攻撃している"),
        ("攻撃(?:している|クリーチャー)", "攻撃"),
        ("attacking", "attack"),
        "likeness",
        "508.1k",
    ),
    term(
        ("or more", "以上"),
        (r"(?<!1.)以上", "以上|より|少なくとも|超|以降"),
        (r"(?<!one )or (?:more|greater)", "more|greater|least|beyond|unless"),
        "likeness",
    ),
    term(
        ("or less", "以下"),
        ("以下(?!から|の\\d)", "以[下上]|未満|より|まで|最大"),
        ("or (?:less|fewer)", "less|fewer|up to|more than"),
        "likeness",
    ),
    term(("power", "パワー"), "パワー", "power", "likeness", "208.1"),
    term(("toughness", "タフネス"), "タフネス", "toughness", "likeness", "208.1"),
    term(("white", "白"), "白", "white", "likeness", "105.1"),
    term(("blue", "青"), "青", "blue", "likeness", "105.1"),
    term(("black", "黒"), "黒", r"black\b", "likeness", "105.1"),
    term(("red", "赤"), "赤", r"\b(?:non)?red\b", "likeness", "105.1"),
    term(("green", "緑"), "緑", "green", "likeness", "105.1"),
    term(("artifact", "アーティファクト"), "アーティファクト", "artifact", "likeness", "205.2a"),
    term(
        ("enchantment", "エンチャント"),
        ("エンチャント(?![しさす(])", "エンチャント"),
        ("enchantment", "enchant|aura"),
        "likeness",
        "205.2a",
    ),
    term(
        ("planeswalker", "プレインズウォーカー"),
        "プレインズウォーカー",
        ("planeswalker", "any target|targets|other target"),
        "likeness",
        "205.2a",
    ),
    term(("instant", "インスタント"), "インスタント", "instant", "likeness", "205.2a"),
    term(("sorcery", "ソーサリー"), "ソーサリー", "sorcer", "likeness", "205.2a"),
)


@rule(
    "warning",
    cr="101.1",
    consequence=Words(
        "The ability applies to more or fewer things, or for a different time, than it should.",
        "能力が適用される範囲や期間が変わります。",
    ),
    example=Example(
        "このクリーチャーがプレイヤー１人にダメージを与えるたび、カード１枚を引く。",
        "Whenever this creature deals combat damage to a player, draw a card.",
        "このクリーチャーがプレイヤー１人に戦闘ダメージを与えるたび、カード１枚を引く。",
    ),
)
def qualifier_mismatch(pair: Pair) -> Iterator[Slip]:
    """A qualifier in one language only.

    These are combat, nontoken, tapped, untapped, other, a duration, owner, basic, legendary, nonland, at random,
    attacking, the direction of a bound, power or toughness, a colour, a card type and a subtype.
    """
    words = dict.fromkeys(word.removesuffix("s") for word in _WORD.findall(pair.english.words))
    # A planeswalker calls itself by a part of its name that is also its subtype.
    name = pair.reading.face.name.lower()
    subtypes = (_subtype(word) for word in words if word in _subtypes() and word not in name)
    return differences(pair, (*_TERMS, *subtypes))


@cache
def _subtypes() -> dict[str, list[str]]:
    """The Japanese spellings of each subtype, by its English in lower case and without a final s."""
    spellings: dict[str, list[str]] = {}
    for group in lexicon.table("types")["subtype"].values():
        for japanese, english in group.items():
            spellings.setdefault(english.lower().removesuffix("s"), []).append(japanese)
    return spellings


@cache
def _subtype(english: str) -> Term:
    japanese = _subtypes()[english]
    return term((english, japanese[0]), ("", "|".join(japanese)), rf"\b{english}s?\b", "likeness", "205.3")
