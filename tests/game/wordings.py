"""Scenarios for the rarer things that a text can say, by what each shows."""

from game.cases import attack, block, case, cast, resolve, spell, step, until, use
from game.rules import card, static, zap
from game.rulings import CREATURE, ETB, PAIR, creature, in_hand, instant

GAIN = "あなたは1点のライフを得る。"
TOP = "あなたのライブラリーの一番上のカードを見る。"
PLUS = "+1/+1カウンター"
RAISE = card("Raise", "あなたの墓地にあるクリーチャー・カード1枚を対象とし、それを戦場に戻す。", "Instant")
GRAB = card("Grab", CREATURE + "ターン終了時まで、それのコントロールを得る。", "Instant")
TOLL = "これが戦場に出るなら、あなたは代わりに土地・カード1枚を捨ててもよい。そうしたなら、これは戦場に出る。そうしないなら、それをオーナーの墓地に置く。"
KEPT = (
    TOP
    + "それがクリーチャー・カードであるなら、あなたはそれを戦場に出してもよい。そのカードを戦場に出さないなら、それをあなたの手札に加える。"
)
HURRIED = (
    "あなたがこれを唱えるためにさらに{2}を支払うなら、あなたはこれを、瞬速を持っているかのように唱えてもよい。\n" + GAIN
)
MINTED = ETB + "これを唱えるために宝物からのマナが支払われていた場合、" + GAIN
MINT = card("Mint", "{T}：{R}を加える。", "Artifact — Treasure")

WORDINGS = {
    # What has happened
    "it was put there": spell(KEPT, {"you.battlefield": ["Cub"], "you.hand": []}, you={"library": ["Cub"]}),
    "it was not put there": spell(KEPT, {"you.battlefield": [], "you.hand": ["Urn"]}, you={"library": ["Urn"]}),
    "your last turn": case("これは、あなたの直前のターンに攻撃していた場合、攻撃できない。", attack(), until("next turn"), until("next turn"), attack(illegal=True), until("next turn"), until("next turn"), attack()),
    "this step": instant("この呪文は攻撃クリーチャー指定ステップの間で、あなたがこのステップで攻撃されているならば唱えられる。\n" + GAIN, attack("Cub"), cast(illegal=True), cast(by="opponent"), you=["Cub"], opponent={"hand": ["X"]}),
    "how often it was activated": static("{0}：このターンにこの能力が2回以上起動されているなら、" + GAIN, use(), resolve({"you.life": 20}), use(), resolve({"you.life": 21})),
    "mana from a Treasure": in_hand(MINTED, use("Mint"), cast(), resolve({"you.life": 21}), cost="{1}", you=["Mint"], more=[MINT]),
    "mana from elsewhere": in_hand(MINTED, use("Mountain"), cast(), resolve({"you.life": 20}), cost="{1}", you=["Mountain"]),
    "those that convoked it": in_hand("召集\nこれは、これを召集するためにタップしたクリーチャー1体につき" + PLUS + "1個が置かれた状態で戦場に出る。", cast(), resolve({"X.power": 4}), cost="{2}", you=[*PAIR, "Ox"]),
    "those that it devoured": in_hand("貪食1\n" + ETB + "あなたはこれが貪食したクリーチャー1体につき2点のライフを得る。", cast(), resolve({"you.life": 24, "X.power": 4}), you=PAIR),
    "the difference": spell("あなたの手札が5枚より少ないなら、その差に等しい枚数のカードを引く。", {"you.hand": 5}, you={"hand": PAIR}),
    "two that share a colour": spell("カード2枚を切削する。これにより共通の色を持つカード2枚が切削されたなら、この手順を繰り返す。", {"you.graveyard": ["Ox", "Zap", "Cub", "Imp", "X"]}, you={"library": ["Ox", "Zap", *PAIR]}),
    "repeating so many times": spell(GAIN + "その後、この手順をさらに2回繰り返す。", {"you.life": 23}),
    # Periods
    "that turn": spell("このターンの後に追加の1ターンを行う。そのターンの終了ステップの開始時に、" + GAIN, {}, until("next turn", {"you.life": 20}), until("next turn", {"you.life": 21})),
    "that combat": static("{0}：このフェイズの後に、追加の戦闘フェイズを1つ加える。その戦闘の開始時に、" + GAIN, use(), resolve(), use(), resolve(), until("combat"), resolve({"you.life": 21}), until("end step", {"you.life": 22})),
    "the first combat": case("警戒\nこれが攻撃するたび、それがこのターンの最初の戦闘フェイズである場合、" + GAIN + "このフェイズの後に、追加の戦闘フェイズを加える。", attack(), resolve(), until("combat"), attack(expect={"stack": [], "you.life": 21})),
    "the rest of the game": spell("残りのゲームの間、あなたはライフを得られない。", {}, until("next turn"), cast("Sip"), resolve({"you.life": 20}), you={"hand": ["Sip"]}),
    "the first time in each of your turns": static("あなたが自分の各ターン中に初めてライフを得るたび、カード1枚を引く。", cast("Sip"), resolve({"you.hand": 2}), until("next turn"), cast("Sip"), resolve({"you.hand": 1}), you={"hand": ["Sip", "Sip"]}),
    "but the first in the draw step": static("あなたがあなたの各ドロー・ステップで引く1枚目のカードでないカード1枚を引くなら、代わりにカード2枚を引く。", cast("Peek"), resolve({"you.hand": 2}), until("next turn"), until("next turn", {"you.hand": 3}), you={"hand": ["Peek"]}),
    # Qualities and amounts
    "several are so": case("クリーチャーが2体以上攻撃しているかぎり、これは+1/+0の修整を受ける。", until("combat", {"X.power": 2}), attack(*PAIR, expect={"X.power": 3}), you=PAIR),
    "a single graveyard": case("墓地1つにカードが2枚以上あるかぎり、これは+3/+0の修整を受ける。", until("combat", {"X.power": 2}), cast("Sip"), resolve({"X.power": 5}), you={"graveyard": ["Ox"], "hand": ["Sip"]}, opponent={"graveyard": ["Ox"]}),
    "base power": spell("基本のパワーが1であるすべてのクリーチャーを破壊する。", {"you.battlefield": ["Cub"]}, you=["Cub", {"card": "Imp", "counters": {"+1/+1": 1}}]),
    "mana symbols": spell("あなたは、あなたがコントロールするパーマネントのマナ・コストに含まれる赤マナ・シンボルの総数に等しい点数のライフを得る。", {"you.life": 22}, you=["Ox", "Ox", "Cub"]),
    "a target for each player": spell("各プレイヤーにつきそれぞれ、そのプレイヤーがコントロールしているクリーチャー1体を対象とする。それらを破壊する。", {"you.battlefield": [], "opponent.battlefield": []}, targets=PAIR, you=["Cub"], opponent=["Imp"]),
    # Events
    "without dying": static("あなたがコントロールしている1体以上のクリーチャーが死亡することなく戦場を離れるたび、" + GAIN, zap("Imp"), resolve({"you.life": 20}), cast("Lift", targets=["Cub"]), resolve({"you.life": 21}), you={"hand": ["Zap", "Lift"], "battlefield": PAIR}, more=[card("Lift", CREATURE + "それを追放する。", "Instant")]),
    "losing control": case("あなたがこれのコントロールを失ったとき、" + GAIN, cast("Grab", by="opponent", targets=["X"]), resolve({"you.life": 21, "opponent.life": 20}), opponent={"hand": ["Grab"]}, more=[GRAB]),
    "expend": static("あなたが積算4を達成するたび、" + GAIN, cast("Urn", mana="{2}"), resolve({"you.life": 20}), cast("Cub", mana="{1}{G}"), resolve({"you.life": 21}), zap("opponent"), resolve({"you.life": 21}), you={"hand": ["Urn", "Cub", "Zap"]}),
    "it evolves": case("進化\nこれが進化するたび、" + GAIN, cast("Ox", mana="{3}{R}"), resolve({"you.life": 21}), you={"hand": ["Ox"]}),
    "paying life": static("あなたがライフを支払うたび、その点数に等しい枚数のカードを引く。\n{0}：望む点数のライフを支払う。", use(), resolve({"you.life": 17, "you.hand": 3}, x=3)),
    "an ability of a keyword": case("あなたが消尽能力を起動するたび、" + GAIN + "\n消尽 ― {0}：カード1枚を引く。\n{0}：カード1枚を引く。", use(ability=2), use(), resolve({"you.life": 21})),
    # Replacements
    "several draws": static("あなたが1枚以上のカードを引くなら、代わりにその枚数に1を足した枚数のカードを引く。\n{0}：カード2枚を引く。", use(), resolve({"you.hand": 3})),
    "milling": static("あなたがカードを1枚以上切削するなら、代わりに、あなたはその2倍の枚数のカードを切削する。\n{0}：カード2枚を切削する。", use(), resolve({"you.graveyard": 4})),
    "getting counters": static("あなたが1個以上の{E}を得るなら、代わりにあなたはその2倍の個数の{E}を得る。\n{0}：あなたは{E}{E}を得る。", use(), resolve({"you.counters": {"energy": 4}})),
    "as it transforms": case("{0}：これを変身させる。", use(), resolve({"you.life": 21}), back={"name": "Y", "type": "Enchantment", "text": "このパーマネントがYに変身するに際し、" + GAIN}),
    "what can't be regenerated is destroyed": case("これが破壊されるなら、それを再生する。\n{0}：このターン、これは再生できない。", cast("Doom", targets=["X"]), resolve({"X.tapped": True}), use(), resolve(), cast("Doom", targets=["X"]), resolve({"you.battlefield": []}), you={"hand": ["Doom", "Doom"]}),
    "the next time is one event": static("{0}：このターン、次にあなたかあなたがコントロールするクリーチャー1体にダメージが与えられるなら、そのダメージを軽減する。\n{0}：これは各クリーチャーと各プレイヤーにそれぞれ1点のダメージを与える。", use(), resolve(), use(ability=2), resolve({"you.life": 20, "Cub.damage": 0}), use(ability=2), resolve({"you.life": 19, "Cub.damage": 1}), you=["Cub"]),
    # Entering
    "it enters at a price": in_hand(TOLL, cast(), resolve({"you.battlefield": ["X"], "you.graveyard": ["Forest"]}), you={"hand": ["Forest"]}),
    "it does not enter without": in_hand(TOLL + "\n" + ETB + GAIN, cast(), resolve({"you.graveyard": ["X"], "you.life": 20})),
    "what is not cast is exiled": spell("ターン終了時まで、クリーチャーが、それが唱えられることなく戦場に出るなら、代わりにそれを追放する。", {}, cast("Raise", targets=["Cub"]), resolve(), cast("Imp", mana="{B}"), resolve({"you.exile": ["Cub"], "you.battlefield": ["Imp"]}), you={"hand": ["Raise", "Imp"], "graveyard": ["Cub"]}, more=[RAISE]),
    "under another's control": static("クリーチャーがあなたのコントロール下で戦場に出る場合、代わりにそれは対戦相手1人のコントロール下で戦場に出る。", cast("Imp", mana="{B}"), resolve({"opponent.battlefield": ["Imp"]}), you={"hand": ["Imp"]}),
    "the token enters with counters": spell("緑の0/0のウーズ・クリーチャー・トークン1体を生成する。そのトークンは" + PLUS + "2個が置かれた状態で戦場に出る。", {"Ooze Token.power": 2}),
    "it enters with more, if": spell("あなたの墓地にあるクリーチャー・カード1枚を対象とし、それを戦場に戻す。そのカードのマナ総量が3以下であったなら、それは" + PLUS + "が追加で3個置かれた状態で戦場に出る。", {"Cub.power": 5}, targets=["Cub"], you={"graveyard": ["Cub"]}),
    "the spell enters with more": static("あなたがクリーチャー・呪文を唱えるたび、そのクリーチャーは追加で" + PLUS + "1個が置かれた状態で戦場に出る。", cast("Imp", mana="{B}"), resolve({"Imp.power": 2}), you={"hand": ["Imp"]}),
    "cast so, it enters with counters": case("あなたは、あなたの墓地からこれをそれのマナ・コストを支払うのではなく{W}を支払うことで唱えてもよい。そうしたなら、それは" + PLUS + "2個が置かれた状態で戦場に出る。", cast(mana="{W}"), resolve({"X.power": 4}), zone="graveyard"),
    "the form that it chose is copied": in_hand("これが戦場に出るに際し、これは自身の他のタイプに加えて、3/3のアーティファクト・クリーチャーか、防衛を持つ1/6の壁・アーティファクト・クリーチャーのうちあなたが選んだ1つになる。\n{0}：これのコピーであるトークン1体を生成する。これを生け贄に捧げる。", cast(), resolve(choose=["1/6"]), use(), resolve({"X.power": 3, "X.keywords": ["defender"]})),
    # Casting
    "the next spell gains": spell("このターンにあなたが次に唱える呪文は即席を持つ。", {}, cast("Cog"), resolve(), cast("Cog", illegal=True), you={"hand": ["Cog", "Cog"], "battlefield": ["Urn", "Urn"]}),
    "the next spell can't be countered": spell("このターン、あなたが次に唱える呪文は打ち消されない。", {}, cast("Sip"), cast("Sip"), cast("Hush", by="opponent"), resolve({"you.life": 21}), you={"hand": ["Sip", "Sip"]}, opponent={"hand": ["Hush"]}, more=[card("Hush", "対戦相手がコントロールしているすべての呪文を打ち消す。", "Instant")]),
    "flash at a price": in_hand(HURRIED, cast("Sip"), cast(illegal=True), cast("X", {"you.mana": ""}, mana="{2}"), type="Sorcery", you={"hand": ["Sip"]}),
    "flash only from there": static("あなたはあなたのライブラリーの一番上からクリーチャーでない呪文を唱えてもよい。これによりあなたが呪文を唱えるなら、あなたはそれを、瞬速を持っているかのように唱えてもよい。", cast("Sip"), cast("Dish", illegal=True), cast("Urn", mana="{2}"), you={"hand": ["Sip", "Dish"], "library": ["Urn"]}, more=[card("Dish", "", "Artifact")]),
    "dearer this way": static("{0}：あなたのライブラリーの一番上のカードを追放する。このターン、あなたはそれをプレイしてもよい。これにより呪文を唱えるためのコストは{2}多くなる。", use(), resolve(), cast("Sip"), cast("Peek", illegal=True), cast("Peek", mana="{2}"), you={"hand": ["Sip"], "library": ["Peek"]}),
    "any mana this way": static("{0}：あなたのライブラリーの一番上のカードを追放する。このターン、あなたはそれをプレイしてもよい。これによりあなたが呪文を唱えるなら、あなたはそれを唱えるためにマナを望む色のマナであるかのように支払ってもよい。", use(), resolve(), cast("Kite", mana="{G}", illegal=True), cast("Imp", mana="{G}"), you={"hand": ["Kite"], "library": ["Imp"]}),
    "by its keyword from the graveyard": case("奇襲{R}\nあなたは、あなたの墓地からこれをこれの奇襲能力で唱えてもよい。", cast(illegal=True), cast(mana="{R}"), resolve(), until("next upkeep", {"you.hand": 1}), zone="graveyard"),
    "any player may": static("いずれのプレイヤーもクリーチャー・呪文を、それらが瞬速を持っているかのように唱えてもよい。", cast("Imp", by="opponent", mana="{B}"), opponent={"hand": ["Imp"]}),
    "cast it if able": spell("あなたの墓地にあるインスタント・カード1枚を対象とし、それを追放する。そのカードをコピーする。可能なら、そのコピーをそれのマナ・コストを支払うことなく唱える。", {"you.life": 21}, targets=["Sip"], answers={"may": False}, you={"graveyard": ["Sip"]}),
    "any number of lands": static("あなたはあなたのターンの間に、土地を望む枚数だけプレイしてもよい。", cast("Forest"), cast("Forest"), cast("Forest", {"you.hand": []}), you={"hand": ["Forest"] * 3}),
    "a copy with an exception": instant("クリーチャー・呪文1つを対象とする。それを、そのコピーが赤であることを除き、コピーする。", cast("Imp", mana="{B}"), cast(targets=["Imp"]), step("resolve", 2, {"Imp.colors": ["red"]}), you={"hand": ["Imp"]}),
    "waterbending is part of the total cost": instant("この呪文を唱えるための追加コストとして、水の技{3}を行う。\n" + GAIN, cast("X", {"Cub.tapped": True}), you=["Cub", "Boon"], more=[card("Boon", "すべての呪文は、それを唱えるためのコストが{2}少なくなる。")]),
    "less for the life paid this way": static("緑のパーマネント・呪文を唱えるための追加コストとして、あなたは2点のライフを支払ってもよい。これによりライフを支払ったなら、その呪文を唱えるコストは{G}少なくなる。", cast("Cub", mana="{1}", may=False, illegal=True), cast("Cub", {"you.life": 18}, mana="{1}"), you={"hand": ["Cub"]}),
    "a hybrid symbol takes off either colour": in_hand("献身（エルフ）", cast(way="offering"), cost="{G}", you=["Moss"], more=[creature("Moss", "", cost="{R/G}")]),
    "the second spell of anyone's": instant("このターンで2つ目に唱えられた呪文1つを対象とし、それを打ち消す。", cast("Sip"), cast("Peek", by="opponent"), cast(targets=["Sip"], illegal=True), cast(targets=["Peek"]), you={"hand": ["Sip"]}, opponent={"hand": ["Peek"]}),
    "another cost that reads the spell": static("呪文のマナ・コストを支払うのではなく、その呪文のコントローラーは、その呪文と共通の色を1色持つカード1枚を捨ててもよい。", cast("Cub", illegal=True), cast("Ox", {"you.graveyard": ["Zap"]}), you={"hand": ["Ox", "Cub", "Zap"]}),
    "life that can't be paid for spells": static("プレイヤーは、呪文を唱えたりマナ能力でない能力を起動したりするために、ライフを支払うことはできない。", cast("Gall", illegal=True), you={"hand": ["Gall"]}, more=[card("Gall", GAIN, "Instant", cost="{G/P}")]),
    "assist": instant("助力\n" + GAIN, use("Forest", by="opponent"), cast("X", {"opponent.mana": ""}, choose=["1"]), cost="{1}", opponent=["Forest"]),
    "mana of each colour": case("{T}：あなたがコントロールするパーマネントの色1色につき、その色のマナ1点を加える。", use("X", {"you.mana": "{B}{G}"}), you=[*PAIR, "Cub"]),
    "mana to turn face up": case("{T}：{G}を加える。このマナは、パーマネントを表向きにするためにのみ使用できる。", cast("Lurker", way="morph", mana="{3}"), resolve(), use(), cast("Cog", illegal=True), step("special", "Lurker", {"Lurker.power": 5}), you={"hand": ["Lurker", "Cog"]}, more=[creature("Lurker", "変異{1}", "5/5")]),
    "a permanent becomes a copy": case("{0}：" + CREATURE + "これはそれのコピーになる。", use(targets=["Ox"]), resolve({"X.power": 4}), opponent=["Ox"]),
    # Control, life and combat
    "each takes back their own": static("{0}：各プレイヤーは、自分がオーナーであるすべてのクリーチャーのコントロールを得る。", cast("Grab", by="opponent", targets=["Cub"]), resolve(), use(), resolve({"you.battlefield": ["X", "Cub"], "opponent.battlefield": ["Imp"]}), you=["Cub"], opponent={"hand": ["Grab"], "battlefield": ["Imp"]}, more=[GRAB]),
    "life totals are exchanged": spell("対戦相手1人を対象とする。あなたのライフ総量と、そのプレイヤーのライフ総量を交換する。", {"you.life": 7, "opponent.life": 20}, targets=["opponent"], opponent={"life": 7}),
    "goaded for good": case("これは+2/+0の修整を受け、常に使嗾される。", until("second main", {"opponent.life": 16})),
    "blocked by nothing": instant("攻撃クリーチャーは、ブロックされた状態になる。", attack("Cub"), block(), cast(), until("second main", {"opponent.life": 20}), you=["Cub"]),
    "as though without landwalk": case("山渡り\n山渡りを持つクリーチャーは、それらが山渡りを持たないかのようにブロックされる。", attack(), block(Cub="X"), opponent=["Cub", "Mountain"]),
    "as though unblocked": case("あなたは「これは、それがブロックされなかったかのようにその戦闘ダメージを割り振られる。」を選んでもよい。", attack(), block(Imp="X"), until("second main", {"opponent.life": 18, "opponent.battlefield": ["Imp"]}), opponent=["Imp"]),
    "a band is blocked as one, and shares the damage out": case("バンド", attack("X", "Ox", choose=["Ox"]), block(Cub="X"), until("second main", {"opponent.life": 20, "you.battlefield": ["X", "Ox"], "Ox.damage": 2}, choose=["0"]), you=["Ox"], opponent=["Cub"]),
    "it crews as though stronger": case("これは、パワーが2大きいかのように機体に搭乗する。", use("Cart"), resolve({"X.tapped": True, "Cart.power": 3}), you=["Cart"], more=[card("Cart", "搭乗4", "Artifact — Vehicle", size="3/3")]),
}  # fmt: skip
