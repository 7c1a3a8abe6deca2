"""Scenarios for the mechanics that take several sentences, abilities or cards, by what each shows."""

from game.cases import attack, block, case, cast, resolve, spell, step, until, use
from game.rules import card, one, static

GAIN = "あなたは1点のライフを得る。"
CREATURE = "クリーチャー1体を対象とする。"
ETB = "これが戦場に出たとき、"
DOOM = {"hand": ["Doom"]}
BLINK = card("Blink", CREATURE + "それを追放し、その後それをオーナーのコントロール下で戦場に戻す。", "Instant")
STEAL = card("Steal", CREATURE + "それのコントロールを得る。", "Instant")
TWIN = card("Twin", CREATURE + "それのコピーであるトークン1体を生成する。", "Instant")
DENY = card("Deny", "呪文1つを対象とする。それを打ち消す。", "Instant")
TAP_FOR = "{T}：{C}を加える。"
ADVANTAGE = "あなたが1個以上のサイコロを振るなら、代わりにそれに1を足した個数のサイコロを振り、一番低い出目を無視する。"
REWORD = "呪文1つかパーマネント1つを対象とする。それに書かれた"
RECOLOR = "色を表す単語1種をすべて別の単語1種類に置き換える。"
HASTY = "あなたは、これをそれが瞬速を持っているかのように唱えてもよい。あなたがソーサリーを唱えられないときにそれを唱えたなら、それがなったパーマネントのコントローラーは、次のクリンナップ・ステップの開始時にそれを生け贄に捧げる。"
INSET = {"layout": "prepare", "back": {"name": "Y", "type": "Sorcery", "cost": "{1}", "text": GAIN}}
PREPARED = "これは準備済状態で戦場に出る。"
VOTE = "あなたから始めて各プレイヤーは「朝」または「夜」のいずれかに投票する。"
TALLY = VOTE + "「朝」1票につき、あなたは1点のライフを得る。"
OUTCOME = (
    VOTE
    + "「朝」がより多くの票を得たなら、カード1枚を引く。「夜」がより多くの票を得たあるいは票が同数だったなら、"
    + GAIN
)
PILES = "あなたのライブラリーの一番上からカード3枚を公開する。対戦相手1人はそれらのカードを2つの束に分ける。一方の束をあなたの手札に加え、もう一方をあなたの墓地に置く。"
TIDES = "これが戦場に出るに際し、満潮か干潮かを選ぶ。\n•満潮 ― これは飛行を持つ。\n•干潮 ― これは警戒を持つ。"
TOLL = "クリーチャーは、それのコントローラーが、自分がコントロールしていてあなたを攻撃しているクリーチャー1体につき2点のライフを支払わないかぎり、あなたを攻撃できない。"
LICID = (
    "{0}："
    + CREATURE
    + "これはこの能力を失い、エンチャント（クリーチャー）を持つオーラ・エンチャントになる。これをそれにつける。あなたは、この効果を、{1}を支払うことで終わらせてもよい。"
)
VENTURE, TEMPT = "{0}：ダンジョン探索をする。", "{0}：指輪があなたを誘惑する。"
MUTATE = "変容{1}\n飛行\nこれが変容するたび、あなたはこれが変容した総回数に等しい点数のライフを得る。"
HAUNT = "憑依\nこれが戦場に出たときと、これが憑依しているクリーチャーが死亡したとき、" + GAIN


def held(text, *steps, **rest):
    return case(text, *steps, zone="hand", **rest)


def sorcery(text, *steps, **rest):
    return held(text, *steps, type="Sorcery", **rest)


def again(times, expect=None, **answers):
    """X's ability is used and resolves so often. The answers and the expectation are for the last time."""
    return [*[use(), resolve()] * (times - 1), use(), resolve(expect, **answers)]


def room(*names, expect=None, **answers):
    return use(), resolve(expect, choose=list(names), **answers)


def mutate(side, expect=None, onto="Cub"):
    return cast(way="mutate", mana="{1}", targets=[onto]), resolve(expect, choose=[side])


MECHANICS = {
    # Preparation cards
    "the copy of a prepare spell is cast once": held(PREPARED, cast(), resolve(), cast("Y", mana="{1}"), resolve({"you.life": 21, "you.graveyard": [], "you.exile": []}), **INSET),
    "a preparation card is not cast as its spell": held(PREPARED, cast("Y", mana="{1}", illegal=True), **INSET),
    "prepared twice is one copy": case("{0}：これは準備済状態になる。", *again(2, {"you.exile": 1}), **INSET),
    "the copy goes with its permanent": held(PREPARED, cast(), resolve({"you.exile": 1}), cast("Doom", targets=["X"]), resolve({"you.exile": 0}), you=DOOM, **INSET),
    "the permanent's controller casts the copy": held(PREPARED, cast(), resolve(), cast("Steal", by="opponent", targets=["X"]), resolve(), cast("Y", mana="{1}", illegal=True), until("next turn"), cast("Y", by="opponent", mana="{1}"), resolve({"opponent.life": 21}), opponent={"hand": ["Steal"]}, more=[STEAL], **INSET),
    "a token copy has the prepare spell": case(PREPARED, cast("Twin", targets=["X"]), resolve(), cast("Y", mana="{1}"), resolve({"you.life": 21}), you={"hand": ["Twin"]}, more=[TWIN], **INSET),
    "unprepared": held(PREPARED + "\n{0}：これを未準備状態にする。", cast(), resolve({"you.exile": 1}), use(), resolve({"you.exile": 0}), **INSET),
    "nothing is prepared without a prepare spell": case("{0}：これは準備済状態になる。\nこれが準備済状態であるかぎり、これは飛行を持つ。", *again(1, {"X.keywords": []})),
    # Spells that go on
    "paradigm": sorcery(GAIN + "\n範例", cast(), resolve({"you.exile": ["X"]}), until("next turn"), until("next turn"), resolve({"you.life": 22, "you.exile": ["X"]}), until("next turn"), until("next turn", {"stack": ["delayed_trigger"]})),
    "epic": sorcery(GAIN + "\n歴伝", cast(), resolve(), cast("Sip", illegal=True), until("next upkeep"), until("next upkeep"), resolve({"you.life": 22}), until("next upkeep"), until("next upkeep", {"stack": ["delayed_trigger"]}), you={"hand": ["Sip"]}),
    "cipher": sorcery(GAIN + "\n暗号", cast(), resolve({"you.exile": ["X"]}), attack("Cub"), until("combat damage"), resolve({"you.life": 22, "you.exile": ["X"]}), you=["Cub"]),
    "a creature haunts": case(HAUNT, cast("Doom", targets=["X"]), resolve({"you.exile": ["X"], "you.life": 20}, targets=["Cub"]), cast("Doom", targets=["Imp"]), resolve({"you.life": 20}), cast("Doom", targets=["Cub"]), resolve({"you.life": 21}), you={"hand": ["Doom"] * 3, "battlefield": ["Cub", "Imp"]}),
    "a spell haunts": sorcery(GAIN + "\n憑依\nこれが憑依しているクリーチャーが死亡したとき、カード1枚を引く。", cast(), resolve({"you.exile": ["X"]}, targets=["Cub"]), cast("Doom", targets=["Cub"]), resolve({"you.hand": 1}), you={**DOOM, "battlefield": ["Cub"]}),
    "cleave": sorcery("切除{1}\n〔飛行を持つ〕" + CREATURE + "それを破壊する。", cast(way="normal", targets=["Cub"], illegal=True), cast(way="cleave", mana="{1}", targets=["Cub"]), resolve({"opponent.graveyard": ["Cub"]}), opponent=["Cub"]),
    "offering": held("献身（熊）", until("end step"), cast(mana="{1}"), resolve({"you.battlefield": ["X"], "you.graveyard": ["Cub"]}), cost="{2}{G}", you=["Cub"]),
    # Mutate
    "on top it gives the characteristics": held(MUTATE, *mutate("top", {"X.power": 5, "you.battlefield": ["X"], "you.life": 21}), attack(), size="5/5", you=["Cub"]),
    "below it gives its abilities": held(MUTATE, *mutate("bottom", {"Cub.power": 2, "Cub.keywords": ["flying", "mutate"]}), size="5/5", you=["Cub"]),
    "each component's ability triggers": held(MUTATE, *mutate("bottom"), *mutate("bottom", {"you.life": 25}), you={"hand": ["X"], "battlefield": ["Cub"]}),
    "every component dies": held(MUTATE, *mutate("top"), cast("Doom", targets=["X"]), resolve({"you.graveyard": ["X", "Cub", "Doom"]}), you={**DOOM, "battlefield": ["Cub"]}),
    "every component returns, apart": held(MUTATE, *mutate("top"), cast("Blink", targets=["X"]), resolve({"you.battlefield": ["X", "Cub"], "Cub.keywords": []}), you={"hand": ["Blink"], "battlefield": ["Cub"]}, more=[BLINK]),
    "without its target it enters": held(MUTATE, mutate("top")[0], cast("Doom", targets=["Cub"]), resolve({"you.battlefield": ["X"], "you.life": 20}), you={**DOOM, "battlefield": ["Cub"]}),
    "the target has the same owner": held(MUTATE, cast(way="mutate", mana="{1}", targets=["Cub"], illegal=True), opponent=["Cub"]),
    # Votes, piles and anchor words
    "a vote is won": spell(OUTCOME, {"you.hand": 1, "you.life": 20}, answers={"choose": ["朝", "朝"]}),
    "a vote is tied": spell(OUTCOME, {"you.hand": 0, "you.life": 21}, answers={"choose": ["朝", "夜"]}),
    "an additional vote": spell(TALLY, {"you.life": 23}, you=["Seal"], more=[card("Seal", "投票中、あなたは追加で票を1つ得る。")]),
    "the most votes": spell("あなたから始めて各プレイヤーはクリーチャー1体に投票する。最多あるいは最多と同数の票を獲得した各クリーチャーを追放する。", {"opponent.battlefield": ["Imp"]}, answers={"choose": ["Ox", "Cub"]}, opponent=["Cub", "Ox", "Imp"]),
    "one pile and the other": spell(PILES, {"you.hand": ["Cub", "Imp"], "you.graveyard": ["Ox", "X"]}, answers={"choose": ["Ox", "pile 2"]}, you={"library": ["Cub", "Ox", "Imp"]}),
    "an anchor word": held(TIDES, cast(), resolve({"X.keywords": ["vigilance"]}, choose=["干潮"])),
    # Designations
    "a Case is solved at the end step": case("解明条件 ― あなたの手札にカードがない。\n解明完了 ― {0}：" + GAIN, use(illegal=True), until("end step"), resolve(), use(), resolve({"you.life": 21}), type="Enchantment — Case"),
    "a Case stays unsolved": case("解明条件 ― あなたの手札にカードがない。", until("end step", {"stack": []}), type="Enchantment — Case", you=DOOM),
    "harness": case("{0}：これを利用する。\n∞ ― これは飛行を持つ。", use("X", {"X.keywords": []}), resolve({"X.keywords": ["flying"]})),
    "no longer suspected": held(ETB + "これに容疑をかける。\n{0}：これの容疑は晴れる。", cast(), resolve({"X.keywords": ["menace"]}), use(), resolve({"X.keywords": []})),
    "the Ring-bearer evades": case(TEMPT, *again(1), attack(), block(illegal=True, Ox="X"), block(Cub="X"), opponent=["Ox", "Cub"]),
    "the Ring's later abilities": case(TEMPT, *again(4), attack(), resolve({"you.graveyard": 1}), until("combat damage"), resolve({"opponent.life": 15})),
    "the Ring-bearer's blocker is sacrificed": case(TEMPT, *again(3), attack(), resolve(), block(Wall="X"), until("second main", {"opponent.graveyard": ["Wall"]}), opponent=["Wall"], more=[card("Wall", "", "Creature — Wall", size="0/9")]),
    "another Ring-bearer": case(TEMPT + "\n指輪があなたを誘惑するたび、あなたがこれでないクリーチャー1体をあなたの指輪所持者に選んだ場合、" + GAIN, *again(1, {"you.life": 20}, choose=["X"]), *again(1, {"you.life": 21}, choose=["Cub"]), you=["Cub"]),
    # Dungeons
    "a dungeon is completed": case(VENTURE + "\nあなたがダンジョンを踏破していたかぎり、これは飛行を持つ。", *room(), *room("Mine Tunnels"), *room("Dark Pool", expect={"opponent.life": 19, "X.keywords": []}), *room(expect={"you.hand": 1, "X.keywords": ["flying"]}), *room("Dungeon of the Mad Mage", expect={"you.life": 22})),
    "each player pays or loses life": case(VENTURE, *room("Tomb of Annihilation"), *room(expect={"you.life": 19, "you.hand": 0, "opponent.life": 17}), *room(expect={"you.life": 17}, may=False), *room(expect={"The Atropal.power": 4}), you=DOOM),
    "the last room casts a card": case(VENTURE, *room("Dungeon of the Mad Mage"), *again(3), *room("Muiral's Graveyard"), *again(2, {"you.hand": 2, "Ox.power": 4}), you={"library": ["Ox"]}),
    "the initiative leads into Undercity": case("{0}：あなたはイニシアチブを得る。", *room(expect={"you.hand": ["Forest"]}), *room("Forge", targets=["X"], expect={"X.power": 4}), until("next upkeep", {"stack": []}), until("next upkeep"), resolve({"opponent.life": 15}, targets=["opponent"]), *again(2, {"Ox.power": 7, "Ox.keywords": ["hexproof"]}), you={"library": ["Forest", *["Ox"] * 40]}),
    "combat damage takes the initiative": case("{0}：あなたはイニシアチブを得る。\nあなたがイニシアチブを持っているかぎり、これは飛行を持つ。", *again(1, {"X.keywords": ["flying"]}), until("next turn"), attack("Cub"), until("combat damage"), resolve({"X.keywords": []}), opponent=["Cub"]),
    # Mana
    "mana does something to the spell": case(TAP_FOR + "このマナがクリーチャー・呪文のために支払われたなら、ターン終了時まで、それは速攻を得る。", use(), cast("Cog"), resolve({"Cog.keywords": ["haste"]}), cast("Imp", mana="{B}"), resolve({"Imp.keywords": []}), you={"hand": ["Cog", "Imp"]}),
    "mana says how the permanent enters": case(TAP_FOR + "このマナがクリーチャー・呪文を唱えるために支払われたなら、そのクリーチャーは追加で+1/+1カウンター1個が置かれた状態で戦場に出る。", use(), cast("Cog"), resolve({"Cog.power": 1}), you={"hand": ["Cog"]}),
    "spending mana triggers": case(TAP_FOR + "あなたがクリーチャー・呪文を唱えるためにこのマナを支払ったとき、" + GAIN, use("X", {"stack": []}), cast("Cog", {"stack": ["spell", "delayed_trigger"]}), you={"hand": ["Cog"]}),
    "mana that makes a spell uncounterable": case(TAP_FOR + "このマナは、クリーチャー・呪文を唱えるためにのみ使用でき、その呪文は打ち消されない。", use(), cast("Cog"), cast("Deny", targets=["Cog"]), resolve({"you.battlefield": ["X", "Cog"]}), you={"hand": ["Cog", "Deny"]}, more=[DENY]),
    "mana that is not for some spells": case(TAP_FOR + "このマナはクリーチャー・呪文を唱えるためには支払えない。", use(), cast("Cog", illegal=True), cast("Urn", mana="{1}"), you={"hand": ["Cog", "Urn"]}),
    "unspent mana stays and counts": case("あなたの未消費の緑マナはステップやフェイズの終了に際して無くならない。\nこれは、あなたの未消費の緑マナ1点につき+1/+1の修整を受ける。", until("end step", {"you.mana": "{G}{G}", "X.power": 4}, mana="{G}{G}{R}")),
    "unspent mana becomes colourless": case("あなたが未消費のマナを失うなら、代わりにそのマナは無色になる。", until("end step", {"you.mana": "{C}{C}"}, mana="{G}{R}")),
    "unspent mana is lost": spell("あなたはすべての未消費のマナを失う。", {"you.mana": ""}, answers={"mana": "{G}"}),
    "lands produce another type": case("土地がマナを引き出す目的でタップされた場合、それは他のいかなるタイプのマナの代わりに{B}を生み出す。", use("Forest", {"you.mana": "{B}"}), you=["Forest"]),
    "a reduction has a floor": case("あなたがコントロールしているクリーチャーの起動型能力を起動するためのコストは{2}少なくなる。この効果は、そのコストに含まれるマナの点数を1点未満に減らせない。\n{2}：" + GAIN, use(illegal=True), use(mana="{1}")),
    "a reduction of coloured mana only": case("あなたが呪文を唱えるためのコストは{G}{W}少なくなる。この効果は、あなたが支払う色マナの点数のみを減らす。", cast("Cub", illegal=True), cast("Cub", mana="{1}"), you={"hand": ["Cub"]}),
    "X is paid with one colour": case("", use("Font", x=2, mana="{B}{G}", illegal=True), use("Font", x=2, mana="{B}{B}"), you=["Font"], more=[card("Font", "{X}：あなたはX点のライフを得る。Xは黒マナでしか支払えない。")]),
    "X of a spell is paid with one colour": case("", cast("Rite", x=1, mana="{G}{G}", illegal=True), cast("Rite", x=1, mana="{B}{G}"), you={"hand": ["Rite"]}, more=[card("Rite", "Xは黒マナでしか支払えない。\nあなたはX点のライフを得る。", "Sorcery", cost="{X}{1}")]),
    # Exceptions to the rules
    "life has a floor": case("あなたのライフ総量を1点未満に減少させるダメージは、代わりにあなたのライフ総量が1点になるまで減少させる。", cast("Zap", mana="{R}", targets=["you"]), resolve({"you.life": 1}), you={"life": 2, "hand": ["Zap"]}),
    "life can't change": case("あなたのライフ総量は変化できない。\n1点のライフを支払う：カード1枚を引く。", use(illegal=True), cast("Sip"), resolve({"you.life": 20}), cast("Zap", mana="{R}", targets=["you"]), resolve({"you.life": 20}), you={"hand": ["Sip", "Zap"]}),
    "no life or creature is paid": case("プレイヤーは、呪文を唱えたり能力を起動したりするために、ライフを支払うこともクリーチャーを生け贄に捧げることもできない。\n1点のライフを支払う：" + GAIN + "\nこれを生け贄に捧げる：" + GAIN + "\n{0}：これを生け贄に捧げる。", use(illegal=True), use(ability=2, illegal=True), use(ability=3), resolve({"you.graveyard": ["X"]})),
    "protection spares its own Aura": held("エンチャント（クリーチャー）\nエンチャントしているクリーチャーはプロテクション（白）を持つ。この効果はオーラを取り除かない。", cast(mana="{W}", targets=["Cub"]), resolve({"X.attached_to": "Cub", "Cub.keywords": ["protection"]}), type="Enchantment — Aura", cost="{W}", you=["Cub"]),
    "an ability can't be gained": case("対戦相手がコントロールしているクリーチャーは飛行を失うとともに、飛行を持つことも得ることもできない。", until("combat", {"Kite.keywords": []}), opponent=[{"card": "Kite", "counters": {"flying": 1}}]),
    "entering triggers nothing": case("戦場に出るクリーチャーは能力を誘発させない。\nパーマネント1つが戦場に出るたび、" + GAIN, cast("Cog", mana="{1}"), resolve({"you.life": 20}), cast("Urn", mana="{2}"), resolve({"you.life": 21}), you={"hand": ["Cog", "Urn"]}),
    "untapping in another's untap step": case("他の各プレイヤーのアンタップ・ステップに、あなたがコントロールしているすべてのアーティファクトをアンタップする。", until("next upkeep", {"Urn.tapped": False, "Cub.tapped": True}), you=[{"card": name, "tapped": True} for name in ("Urn", "Cub")]),
    "the next spell returns as it resolves": case("{0}：このターンに次にあなたがインスタント・呪文を唱えるなら、それを解決するに際し、そのカードをあなたの墓地に置く代わりにあなたの手札に加える。", *again(1), cast("Sip"), resolve({"you.hand": ["Sip"]}), cast("Sip"), resolve({"you.hand": []}), you={"hand": ["Sip"]}),
    "a countered spell does not resolve": case("あなたがソーサリー・呪文を唱えるたび、それの解決に際し、それを墓地に置く代わりに追放する。", cast("Rite"), one(), cast("Deny", targets=["Rite"]), resolve({"you.exile": []}), cast("Rite"), resolve({"you.exile": ["Rite"]}), you={"hand": ["Rite", "Rite", "Deny"]}, more=[card("Rite", GAIN, "Sorcery"), DENY]),
    # Dice and prevention
    "each die that shows the number triggers": case("あなたが6の出目1つを出すたび、" + GAIN + "\n{0}：3個の6面体サイコロを振る。", *again(1, {"you.life": 22}, rolls=[6, 2, 6])),
    "a result is modified": case("{0}：1個のd20を振り、その出目からあなたの手札にあるカードの枚数を引く。あなたはその出目に等しい点数のライフを得る。", *again(1, {"you.life": 26}, rolls=[7]), you=DOOM),
    "a table is outside the branch before it": spell("1個のd20を振る。その出目が1なら、カード1枚を引く。\n1-20|" + GAIN, {"you.life": 21, "you.hand": 0}, answers={"rolls": [5]}),
    "one more die for each replacement": case(ADVANTAGE + "\n{0}：1個のd20を振る。あなたはその出目に等しい点数のライフを得る。", *again(1, {"you.life": 29}, rolls=[3, 9, 5]), you=["Charm"], more=[card("Charm", ADVANTAGE)]),
    "what is prevented from some sources": spell("このターン、あなたに与えられるすべてのダメージを軽減する。これにより赤の発生源からのダメージが軽減されたなら、あなたは同じ点数のライフを得る。", {"you.life": 20}, cast("Zap", mana="{R}", targets=["you"]), resolve({"you.life": 22}), cast("Jab", targets=["you"]), resolve({"you.life": 22}), you={"hand": ["Zap", "Jab"]}, more=[card("Jab", "1つを対象とする。これはそれに1点のダメージを与える。", "Instant")]),
    "prevention triggers": case("これにダメージが与えられるなら、そのダメージを軽減する。これによりダメージが軽減されたとき、あなたはその点数に等しい点数のライフを得る。", cast("Zap", mana="{R}", targets=["X"]), one({"stack": ["linked_trigger"], "X.damage": 0}), resolve({"you.life": 22}), you={"hand": ["Zap"]}),
    "players act from you on": case("あなたから始めて各プレイヤーは、クリーチャー1体を選ぶ。これにより選ばれた各クリーチャーを破壊する。", until("next turn"), cast(), resolve({"opponent.battlefield": ["Imp"]}, choose=["Ox", "Cub"]), zone="hand", type="Instant", opponent=["Cub", "Ox", "Imp"]),
    "any amount of mana is paid": spell("あなたから始めて、各プレイヤーは好きな点数のマナを支払ってもよい。各プレイヤーはこれにより支払われたマナの総量に等しい枚数のカードを引く。", {"you.hand": 2, "opponent.hand": 2}, answers={"mana": "{2}"}),
    "a type is chosen from a list": held("これが戦場に出るに際し、鳥か熊か猫のうち1つを選ぶ。\nその選ばれたタイプのクリーチャーは+1/+1の修整を受ける。", cast(), resolve({"Cub.power": 3, "Kite.power": 1}, choose=["Bear"]), you=["Cub", "Kite"]),
    # Text changes
    "a land type is replaced": spell(REWORD + "基本土地タイプ1種をすべて別の基本土地タイプ1種に置き換える。", {"Forest.types": ["basic", "land", "island"]}, use("Forest", {"you.mana": "{U}"}), targets=["Forest"], answers={"choose": ["Forest", "Island"]}, you=["Forest"]),
    "a static ability is reworded": spell(REWORD + RECOLOR, {"Cub.power": 2, "Ox.power": 5}, targets=["Flag"], answers={"choose": ["green", "red"]}, you=["Flag", "Cub", "Ox"], more=[card("Flag", "緑のクリーチャーは+1/+1の修整を受ける。")]),
    "a reworded spell loses its target": held(REWORD + RECOLOR, cast("Smite", targets=["Cub"]), cast(targets=["Smite"]), resolve({"you.battlefield": ["Cub"]}, choose=["green", "red"]), type="Instant", you={"hand": ["Smite"], "battlefield": ["Cub"]}, more=[card("Smite", "緑の" + CREATURE + "それを破壊する。", "Instant")]),
    # Others
    "it can't become untapped": case("これはアンタップ状態になることができない。\n{T}：これをアンタップする。", *again(1, {"X.tapped": True})),
    "cast as an instant, it is sacrificed": held(HASTY, until("end step"), cast(), resolve(), until("next upkeep", {"you.graveyard": ["X"]})),
    "cast as a sorcery, it stays": held(HASTY, cast(), resolve(), until("next upkeep", {"you.battlefield": ["X"]})),
    "a difference has no sign": spell(CREATURE + "あなたはそれのパワーとタフネスの差に等しい点数のライフを得る。", {"you.life": 22}, targets=["Cog"], you=["Cog"]),
    "the larger number": spell("あなたは、あなたの手札にあるカードの枚数とあなたがコントロールしているクリーチャーの数のうち、大きい方に等しい点数のライフを得る。", {"you.life": 22}, you={**DOOM, "battlefield": ["Cub", "Imp"]}),
    "beneath the top cards": spell(CREATURE + "それをオーナーのライブラリーの一番上から2枚のカードの直下に置く。", {"you.library": ["Ox", "Imp", "Cub"]}, targets=["Cub"], you={"battlefield": ["Cub"], "library": ["Ox", "Imp"]}),
    "a cost for each attacker": static(TOLL, until("next turn"), attack("Cub", may=False, illegal=True), attack("Cub", "Imp", expect={"opponent.life": 16}), opponent=["Cub", "Imp"]),
    "an effect is ended by paying": case(LICID, use(targets=["Cub"]), resolve({"X.attached_to": "Cub", "X.types": ["enchantment", "aura"]}), use(targets=["Cub"], illegal=True), step("special", "X", {"X.types": ["creature", "elf"]}, mana="{1}"), step("special", "X", mana="{1}", illegal=True), you=["Cub"]),
    "the legend rule is lifted": case("あなたがコントロールしているパーマネントにはレジェンド・ルールは適用されない。", until("combat", {"you.battlefield": 2}), type="Legendary Artifact", you=["X"]),
    "a wish": spell("あなたは「ゲームの外部からあなたがオーナーであるクリーチャー・カード1枚を公開し、あなたの手札に加える。」を選んでもよい。", {"you.hand": ["Cub"]}, you={"sideboard": ["Urn", "Cub"]}, opponent={"sideboard": ["Ox"]}),
    "a Lesson is learned": spell("履修を行う。", {"you.hand": ["Primer"]}, answers={"choose": ["Primer"]}, you={"sideboard": ["Cub", "Primer"]}, more=[card("Primer", GAIN, "Sorcery — Lesson")]),
    "time travel": spell("タイムトラベルを行う。", {"Urn.counters": {"time": 3}}, answers={"choose": ["Urn", "put"]}, you=[{"card": "Urn", "counters": {"time": 2}}]),
    "a Shard": spell("破片・トークン1つを生成する。", {"Shard Token.types": ["enchantment", "shard"]}, use("Shard Token", mana="{2}"), resolve({"you.hand": 1})),
}  # fmt: skip
