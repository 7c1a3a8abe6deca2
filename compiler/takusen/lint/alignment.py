"""Which English paragraph each Japanese one translates."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import chain, permutations

from takusen.lint.passage import Passage, Side

# Common words by which two paragraphs are known for translations of each other.
_LANDMARKS = {
    "クリーチャー": "creature", "土地": "land", "アーティファクト": "artifact", "エンチャント": "enchant",
    "パーマネント": "permanent", "トークン": "token", "呪文": "spell", "カード": "card", "墓地": "graveyard",
    "手札": "hand", "ライブラリー": "library", "ダメージ": "damage", "ライフ": "life", "カウンター": "counter",
    "対象": "target", "対戦相手": "opponent", "プレイヤー": "player", "攻撃": "attack", "ブロック": "block",
    "タップ": "tap", "生け贄": "sacrifice", "破壊": "destroy", "追放": "exile", "捨て": "discard", "引": "draw",
    "探": "search", "公開": "reveal", "コピー": "cop", "アップキープ": "upkeep", "ターン": "turn", "コスト": "cost",
    "修整": " get", "マナ": "mana", "色": "color", "能力": "abilit", "パワー": "power", "飛行": "flying",
    "場に出": "enter", "死亡": "die", "唱え": "cast", "戻": "return", "よい": "may", "コントロール": "control",
}  # fmt: skip
_EXACT = re.compile(r"\{[^{}]+\}|[+-]?\d+/[+-]?\d+")
_MOST_MERGED = 4
_MOST_REORDERED = 5
_MOST_PARAGRAPHS = 24
# A paragraph with no counterpart costs less than a merge, so a merge has to be borne out by landmarks.
_GAP, _MERGE, _REORDER = 1, 2, 3

Group = tuple[Side, Side]


class TooLongError(ValueError):
    """A text that is too long to be compared. The message says by what measure."""


@lru_cache(maxsize=1_000)
def _landmarks(words: str, japanese: bool) -> frozenset[str]:
    found = (english for word, english in _LANDMARKS.items() if (word if japanese else english) in words)
    return frozenset((*found, *_EXACT.findall(words.lower())))


def _marks(side: Side, japanese: bool) -> frozenset[str]:
    return _landmarks(side.words, japanese) | {side[0].kind} if side else frozenset()


def distance(japanese: Side, english: Side) -> int:
    """How many landmarks only one side has."""
    return len(_marks(japanese, True) ^ _marks(english, False))


def align(japanese: Sequence[Passage], english: Sequence[Passage], *, spell: bool) -> Iterator[Group]:
    """Each paragraph in exactly one group. Keyword lines make one, since their order and line breaks are free."""
    ours, theirs = ([p for p in side if p.kind not in ("keyword", "layout")] for side in (japanese, english))
    for kind in ("keyword", "layout"):
        group = Side(p for p in japanese if p.kind == kind), Side(p for p in english if p.kind == kind)
        if any(group):
            yield group
    if len(ours) != len(theirs) and max(len(ours), len(theirs)) > _MOST_PARAGRAPHS:
        raise TooLongError(f"{len(ours)} paragraphs are too many to compare with the {len(theirs)} of the English")
    groups = list(_one_to_one(ours, theirs) if len(ours) == len(theirs) else _with_merges(ours, theirs))
    # The paragraphs of a spell resolve as one, and Japanese may declare the targets of them all in the first.
    sound = ((ja, en) for ja, en in groups if spell and ja and not ja.is_damaged)
    plain = [(ja, en) for ja, en in sound if all(one.kind == "plain" for one in (*ja[:1], *en[:1]))]
    moved = any(not en or bool(ja.targets) != bool(en.targets) or "者" in ja.words for ja, en in plain)
    resolving = plain if moved else []
    yield from (group for group in groups if group not in resolving)
    yield from _joined(resolving)


def _joined(groups: list[Group]) -> Iterator[Group]:
    if groups:
        ours, theirs = (sorted(chain(*sides), key=lambda p: p.whole.start) for sides in zip(*groups, strict=True))
        yield Side(ours), Side(theirs)


def _one_to_one(ours: list[Passage], theirs: list[Passage]) -> Iterator[Group]:
    """In order, unless Oracle has plainly put the abilities in another."""
    japanese, english = [Side([p]) for p in ours], [Side([p]) for p in theirs]
    order = tuple(range(len(ours)))
    if 1 < len(ours) <= _MOST_REORDERED:
        costs = [[distance(one, other) for other in english] for one in japanese]
        if any(row[index] > min(row) for index, row in enumerate(costs)):
            order = min(
                permutations(order),
                key=lambda new: sum(costs[i][j] + _REORDER / 2 * (i != j) for i, j in enumerate(new)),
            )
    return ((one, english[index]) for one, index in zip(japanese, order, strict=True))


def _with_merges(ours: list[Passage], theirs: list[Passage]) -> Iterator[Group]:
    """The cheapest way through both texts, where a line break may be lost or a paragraph missing."""
    sizes = [(1, 1), (1, 0), (0, 1), *(size for n in range(2, _MOST_MERGED + 1) for size in ((1, n), (n, 1)))]

    @cache
    def best(i: int, j: int) -> tuple[int, tuple[Group, ...]]:
        ways = []
        for m, n in sizes:
            if i + m <= len(ours) and j + n <= len(theirs):
                group = Side(ours[i : i + m]), Side(theirs[j : j + n])
                cost, rest = best(i + m, j + n)
                ways.append((cost + _cost(*group), (group, *rest)))
        return min(ways, key=lambda way: way[0], default=(0, ()))

    groups = best(0, 0)[1]
    yield from filter(all, groups)
    # What is left over on both sides has only moved.
    yield from _joined([group for group in groups if not all(group)])


def _cost(japanese: Side, english: Side) -> int:
    if not (japanese and english):
        return distance(japanese, english) // 2 + _GAP
    return distance(japanese, english) + _MERGE * (len(japanese) + len(english) - 2)
