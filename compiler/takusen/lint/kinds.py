"""The kinds of word in which a translation can differ: which rule reports each, and what changes in play."""

from typing import NamedTuple

from takusen.lint.finding import Kind, Words


class Stakes(NamedTuple):
    name: Words
    rule: str
    cr: str
    consequence: Words


def _stakes(name: str, rule: str, cr: str, english: str, japanese: str) -> Stakes:
    return Stakes(Words(*name.split("/")), f"{rule}-mismatch", cr, Words(english, japanese))


# fmt: off
KINDS: dict[Kind, Stakes] = {
    "amount": _stakes("amount/数量", "number", "107.1",
        "The effect or cost is of a different size.", "効果やコストの大きさが変わります。"),
    "number": _stakes("number/数", "number", "107.1",
        "The effect or cost is of a different size.", "効果やコストの大きさが変わります。"),
    "symbol": _stakes("symbol/シンボル", "symbol", "107.4",
        "A different cost is paid, or different mana is made.", "支払うコストや生み出すマナが変わります。"),
    "target": _stakes("targeting/対象", "target", "115.1",
        "What is targeted is chosen in advance, and hexproof, protection or its loss can stop the effect.",
        "対象は前もって選ぶもので、呪禁やプロテクション、対象不適正の影響を受けます。"),
    "player": _stakes("player/プレイヤー", "player", "102.1",
        "A different player, or a different player's things, are affected.", "影響を受けるプレイヤーが変わります。"),
    "choice": _stakes("choice/選択", "optional", "608.2d",
        "A player has a choice in one language and none in the other.", "一方の言語にしかない選択肢があります。"),
    "condition": _stakes("condition/条件", "condition", "608.2c",
        "The effect happens in different cases.", "効果が発生する条件が変わります。"),
    "type": _stakes("type/タイプ", "qualifier", "205.2a",
        "Objects of different types qualify.", "該当するカード・タイプが変わります。"),
    "subtype": _stakes("subtype/サブタイプ", "qualifier", "205.3",
        "Objects of a different subtype are meant or made.", "該当するサブタイプが変わります。"),
    "color": _stakes("color/色", "qualifier", "105.1",
        "Objects of a different color are meant or made.", "該当する色が変わります。"),
    "qualifier": _stakes("qualifier/修飾語", "qualifier", "101.1",
        "The ability applies to more or fewer things, or in another way.", "能力が適用される範囲や方法が変わります。"),
    "value": _stakes("value/特性", "qualifier", "109.3",
        "A different characteristic is measured.", "参照する特性が変わります。"),
    "bound": _stakes("bound/範囲", "qualifier", "107.1",
        "A different range of numbers qualifies.", "該当する数の範囲が変わります。"),
    "duration": _stakes("duration/持続期間", "qualifier", "611.2a",
        "The effect lasts for a different time.", "効果の持続期間が変わります。"),
    "zone": _stakes("zone/領域", "ability", "400.1",
        "Cards are taken from, put into or counted in another place.", "カードの領域や位置が変わります。"),
    "verb": _stakes("action/処理", "ability", "701.1",
        "Something else is done, or waited for.", "行う処理や、参照するイベントが変わります。"),
    "keyword": _stakes("keyword/キーワード", "ability", "702.1",
        "The object has different abilities.", "オブジェクトが持つ能力が変わります。"),
    "counter": _stakes("counter/カウンター", "ability", "122.1",
        "Counters of another kind are used.", "カウンターの種類が変わります。"),
    "timing": _stakes("timing/タイミング", "ability", "500.1",
        "It happens at another point of the turn.", "処理のタイミングが変わります。"),
    "limit": _stakes("limit/制限", "ability", "602.5",
        "It can be used at other times, or more or less often.", "使えるタイミングや回数が変わります。"),
    "reference": _stakes("object/指示対象", "ability", "608.2c",
        "A different object is affected.", "影響を受けるオブジェクトが変わります。"),
    "order": _stakes("order/順序", "ability", "608.2c",
        "Instructions are followed in the order written.", "処理は書かれた順に行うため、結果が変わります。"),
}
# fmt: on
