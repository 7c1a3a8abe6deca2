"""Scenarios for the finer points of the rules, by what each shows."""

from game.cases import attack, block, case, cast, resolve, spell, step, until, use
from game.rules import card, one, static, zap

CREATURE = "クリーチャー1体を対象とする。"
ETB = "これが戦場に出たとき、"
BURIED = "あなたの墓地にあるインスタント・カード1枚を対象とする。"
ZAP, BURIED_ZAP = {"hand": ["Zap"]}, {"graveyard": ["Zap"]}
ONCE = "あなたの各ターンの間に1回、あなたはあなたの墓地から"
ANTHEM = "あなたがコントロールしているすべてのクリーチャーは"
BLINK = card("Blink", CREATURE + "それを追放し、その後それをオーナーのコントロール下で戦場に戻す。", "Instant")
COPY = card("Twin", "パーマネント1つを対象とする。それのコピーであるトークン1つを生成する。", "Instant")
PAIR = ["Cub", "Imp"]


def creature(name, text, size="2/2", **fields):
    return card(name, text, "Creature — Elf", size=size, **fields)


def in_hand(text, *steps, **rest):
    return case(text, *steps, zone="hand", **rest)


def instant(text, *steps, **rest):
    return in_hand(text, *steps, type="Instant", **rest)


RULINGS = {
    # Amounts and last known information
    "that number plus one": case("これのパワーはあなたの墓地にあるカードの枚数に等しく、タフネスはその値に1を足したものに等しい。", until("combat", {"X.power": 2, "X.toughness": 3}), you={"graveyard": PAIR}),
    "that many, from a condition": static("あなたの終了ステップの開始時に、このターンに1体以上のクリーチャーが死亡していた場合、あなたはその数に等しい点数のライフを得る。", use("Altar"), use("Altar"), until("next upkeep", {"you.life": 22}), you=["Altar", *PAIR], more=[card("Altar", "クリーチャー1体を生け贄に捧げる：占術1を行う。")]),
    "that many, from a shuffle": spell("あなたの手札をあなたのライブラリーに加えて切り直し、その後その枚数に等しい枚数のカードを引く。", {"you.hand": 2}, you={"hand": PAIR}),
    "a source that has left still deals its damage": in_hand("これかこれでないエルフ1体があなたのコントロール下で戦場に出るたび、そのクリーチャーは各対戦相手に自身のパワーに等しい点数のダメージを与える。", cast(), one(), cast("Doom", targets=["X"]), resolve({"opponent.life": 18}), you={"hand": ["Doom"]}),
    "each source deals its own damage": spell("あなたがコントロールしているクリーチャー最大2体と、他のクリーチャー1体を対象とする。その前者はそれぞれ、その後者に自身のパワーに等しい点数のダメージを与える。", {"Ox.damage": 3}, targets=[*PAIR, "Ox"], you=PAIR, opponent=["Ox"]),
    "granted flashback costs the mana cost": static("{0}：" + BURIED + "ターン終了時まで、それはフラッシュバックを得る。そのフラッシュバック・コストはそれのマナ・コストに等しい。", use(targets=["Zap"]), resolve(), cast("Zap", targets=["opponent"], illegal=True), zap("opponent"), resolve({"you.exile": ["Zap"]}), you=BURIED_ZAP),
    "a permission's cost reads the spell": static("あなたの各ターンの間に1回、あなたはクリーチャー・呪文1つを、それのマナ・コストではなく、それのマナ総量に等しい点数のライフを支払うことで唱えてもよい。", cast("Ox", {"you.life": 16}, way="alternative"), you={"hand": ["Ox"]}),
    # Replacements
    "a replacement that works from any zone": in_hand("これがいずこかから墓地に置かれるなら、代わりにこれを追放する。", cast("Toss"), resolve({"you.exile": ["X"]}), you={"hand": ["Toss"]}),
    "a discard that is replaced": case("", cast("Rob", by="opponent"), resolve({"you.battlefield": ["X", "Stoic"]}), you={"hand": ["Stoic"]}, opponent={"hand": ["Rob"]}, more=[card("Rob", "各対戦相手はカード1枚を捨てる。", "Instant"), creature("Stoic", "対戦相手がコントロールしている呪文や能力によってあなたがこれを捨てるなら、代わりにこれを戦場に出す。")]),
    "exile it instead, on a card that may be cast": static("{0}：" + BURIED + "このターン、あなたはそれを唱えてもよい。その呪文があなたの墓地に置かれるなら、代わりにそれを追放する。", use(targets=["Zap"]), resolve(), zap("opponent"), one({"stack": [], "opponent.life": 18, "you.exile": ["Zap"]}), you=BURIED_ZAP),
    "exile it instead, on a spell cast this way": static(ONCE + "インスタント・呪文1つを唱えてもよい。これにより唱えられた呪文があなたの墓地に置かれるなら、代わりにそれを追放する。", zap("opponent"), cast("Doom", targets=["X"]), resolve({"you.exile": ["Zap"], "you.graveyard": ["X", "Doom"]}), you={"hand": ["Doom"], **BURIED_ZAP}),
    "a rider on how it enters": static(ONCE + "アーティファクト・呪文1つを唱えてもよい。あなたがこれにより呪文を唱えたなら、そのアーティファクトはタップ状態で戦場に出る。", cast("Urn", mana="{2}"), resolve({"Urn.tapped": True}), cast("Cog", mana="{1}"), resolve({"Cog.tapped": False}), you={"graveyard": ["Urn"], "hand": ["Cog"]}),
    "entering with a granted ability": static(ANTHEM + "暴動を持つ。", cast("Imp", mana="{B}"), resolve({"Imp.counters": {"+1/+1": 1}}), you={"hand": ["Imp"]}),
    "entering with a type of its own making": static("あなたがコントロールしている各戦士は、追加で+1/+1カウンター1個が置かれた状態で戦場に出る。", cast("Mimic"), resolve({"Mimic.power": 3}), you={"hand": ["Mimic"]}, more=[creature("Mimic", "多相")]),
    "entering without its own abilities": static("すべてのクリーチャーはすべての能力を失う。", cast("Hulk"), resolve({"Hulk.counters": {}}), you={"hand": ["Hulk"]}, more=[creature("Hulk", "これは+1/+1カウンター2個が置かれた状態で戦場に出る。")]),
    "it is a Zombie as it enters": static("ゾンビ1体が戦場に出るたび、あなたは1点のライフを得る。", cast("Raise", targets=["Cub"]), resolve({"you.life": 21}), you={"hand": ["Raise"], "graveyard": ["Cub"]}, more=[card("Raise", "あなたの墓地にあるクリーチャー・カード1枚を対象とする。それを戦場に戻す。それは、それの他のタイプに加えてゾンビである。", "Instant")]),
    "riot is asked once": in_hand("暴動", cast(), resolve({"X.counters": {}, "X.keywords": ["riot", "haste"]}, may=False)),
    "a counter stays if it cannot be moved": case("{0}：" + CREATURE + "これの上から+1/+1カウンター1個をそれの上に動かす。\nこれは+1/+1カウンター1個が置かれた状態で戦場に出る。", use(targets=["Husk"]), resolve({"X.power": 3}), you=["Husk"], more=[creature("Husk", "これの上にはカウンターを置くことができない。")]),
    # Casting
    "morph under a permission": static("あなたはあなたの墓地からパワーが2以下であるクリーチャー・呪文を唱えてもよい。", cast("Lurker", illegal=True), cast("Lurker", {"stack": ["spell"]}, way="morph", mana="{3}"), you={"graveyard": ["Lurker"]}, more=[creature("Lurker", "変異{1}", "5/5")]),
    "the player chooses which permission is used": static(ONCE + "クリーチャー・呪文1つを唱えてもよい。", cast("Imp", mana="{B}", choose=["Crypt"]), resolve(), cast("Cub", mana="{1}{G}"), you={"graveyard": PAIR, "battlefield": ["Crypt"]}, more=[card("Crypt", ONCE + "スピリット・呪文1つを唱えてもよい。")]),
    "only the first spell": static("各ターンにあなたが唱える1つ目の呪文は続唱を持つ。", cast("Sip", {"stack": ["spell", "triggered"]}), resolve(), cast("Peek", {"stack": ["spell"]}), you={"hand": ["Sip", "Peek"]}),
    "it was the second spell": in_hand(ETB + "これがこのターンにあなたが唱えた2つ目の呪文だった場合、あなたは3点のライフを得る。", cast("Sip"), resolve(), cast(), resolve({"you.life": 24}), you={"hand": ["Sip"]}),
    "less for each sacrifice": in_hand("この呪文を唱えるための追加コストとして、あなたは望む数のクリーチャーを生け贄に捧げてもよい。この呪文を唱えるためのコストは、これにより生け贄に捧げられたクリーチャー1体につき{2}少なくなる。", cast(mana="{1}"), cost="{5}", you=PAIR),
    "the player chooses the mana": instant("カード1枚を引く。", cast("X", {"you.mana": "{W}"}, mana="{W}{U}", pay=["U"]), cost="{1}"),
    "the player chooses life": instant("カード1枚を引く。", cast("X", {"you.mana": "{G}", "you.life": 18}, mana="{G}", pay=["life"]), cost="{G/P}"),
    # Events
    "once for each counter": case("これの上に+1/+1カウンターが1個置かれるたび、あなたは1点のライフを得る。\n{0}：これの上に+1/+1カウンター3個を置く。", use(), one({"stack": ["triggered"] * 3})),
    "once for simultaneous damage": case("これは+1/+1カウンター3個が置かれた状態で戦場に出る。\nこれにダメージが与えられるなら、そのダメージを軽減する。これの上から+1/+1カウンター1個を取り除く。", attack(), block(Cub="X", Imp="X"), until("second main", {"X.counters": {"+1/+1": 2}}), opponent=PAIR),
    "copies for each are one event": static("1つ以上のトークンがあなたのコントロール下で戦場に出るたび、あなたは1点のライフを得る。\n{0}：あなたがコントロールしている各クリーチャーにつきそれぞれ、それのコピーであるトークン1体を生成する。", use(), resolve({"you.life": 21, "you.battlefield": 5}), you=PAIR),
    "a state trigger in the middle of a resolution": static("あなたがクリーチャーをコントロールしていないとき、これを生け贄に捧げる。", cast("Blink", targets=["Cub"]), resolve({"you.battlefield": ["Cub"]}), you={"hand": ["Blink"], "battlefield": ["Cub"]}, more=[BLINK]),
    "day becomes night": static("昼が夜になるか夜が昼になるたび、あなたは1点のライフを得る。\n{0}：昼になる。\n{0}：夜になる。", use(), resolve({"you.life": 20}), use(ability=2), resolve({"you.life": 21})),
    "their own library": instant("このターンに対戦相手が自分のライブラリーからカードを探していたなら、あなたは3点のライフを得る。", use("Seek", by="opponent"), resolve(), cast(), resolve({"you.life": 23}), opponent=["Seek"], more=[card("Seek", "{0}：あなたのライブラリーからカード1枚を探し、あなたの手札に加える。")]),
    "done once each turn": static("あなたがカード1枚を引くたび、あなたはカード1枚を引いてもよい。これは毎ターン1回しか行えない。", cast("Peek"), one(), one({"stack": [], "you.hand": 2}), you={"hand": ["Peek"]}),
    "hexproof from abilities": case("起動型能力からの呪禁", use("Rod", by="opponent", targets=["X"], illegal=True), cast("Zap", by="opponent", mana="{R}", targets=["X"]), opponent={"battlefield": ["Rod"], **ZAP}, more=[card("Rod", "{0}：" + CREATURE + "それをタップする。")]),
    "warp passes over what has phased out": in_hand("ワープ{0}\n{0}：これはフェイズ・アウトする。", cast(way="warp"), resolve(), use(), resolve(), until("next upkeep", {"you.exile": []})),
    # Copies
    "a token copy transforms": case("{0}：これを変身させる。", cast("Twin", targets=["X"]), resolve(), cast("Doom", targets=["X"]), resolve(), use(), resolve({"Y.power": 5}), you={"hand": ["Twin", "Doom"]}, more=[COPY], back={"name": "Y", "type": "Creature — Wolf", "size": "5/5"}),
    "a token copy unlocks": case("あなたがこのドアを開放したとき、あなたは1点のライフを得る。", cast("Twin", targets=["X"]), resolve({"you.life": 20}), cast("Doom", targets=["X"]), resolve(), step("special", "X // Y"), resolve({"you.life": 21}), type="Enchantment — Room", layout="split", you={"hand": ["Twin", "Doom"]}, more=[COPY], back={"name": "Y", "type": "Enchantment — Room", "cost": "{1}"}),
    # Layers
    "control follows the Aura's controller": case("エンチャント（パーマネント）\nあなたはエンチャントしているパーマネントをコントロールする。", until("combat", {"you.battlefield": [], "opponent.battlefield": ["Cub", "X", "Snare"]}), zone=None, type="Enchantment — Aura", you=["Cub", {"card": "X", "attached_to": "Cub"}], opponent=[{"card": "Snare", "attached_to": "X"}], more=[card("Snare", "エンチャント（パーマネント）\nあなたはエンチャントしているパーマネントをコントロールする。", "Enchantment — Aura")]),
    "a boost waits for the one that it depends on": static("パワーが3以上であるすべてのクリーチャーは+0/+5の修整を受ける。", until("combat", {"Cub.toughness": 8}), you=["Cub", "Banner"], more=[card("Banner", ANTHEM + "+1/+1の修整を受ける。")]),
    # Attacking and blocking
    "a required attacker gets company": case("各戦闘で、これは可能なら攻撃する。\nこれは単独では攻撃できない。", until("second main", {"opponent.life": 17}), you=["Imp"]),
    "a required block of menace takes two": case("威迫\nこれは可能ならブロックされなければならない。", attack(), until("second main", {"opponent.life": 20, "you.graveyard": ["X"]}), opponent=PAIR),
    "the block that obeys more": case("これをブロックできるすべてのクリーチャーは、これをブロックする。", attack("X", "Ox"), block(Cub="Ox", illegal=True), block(Cub="X"), you=["Ox"], opponent=["Cub"]),
    "a cost to attack": case("あなたが2点のライフを支払わないかぎり、これでは攻撃できない。", attack(may=False, illegal=True), attack(expect={"you.life": 18})),
    # Chance and set-up
    "a forced coin": static("{0}：コイン投げをする。あなたがコイン投げに勝ったなら、あなたは1点のライフを得る。", use(), resolve({"you.life": 21}, flips=["win"]), use(), resolve({"you.life": 21}, flips=["lose"])),
    "a forced die": static("{0}：20面体サイコロ1個を振る。あなたはその出目に等しい点数のライフを得る。", use(), resolve({"you.life": 37}, rolls=[17])),
    "set up with its counters": case("消散3", until("combat", {"X.counters": {"fade": 3}})),
    # Keywords
    "bloodthirst X": in_hand("狂喜X", zap("opponent"), resolve(), cast(), resolve({"X.power": 4}), you=ZAP),
    "evoke under another's control": in_hand("想起{0}", cast(way="evoke"), one(), cast("Grab", by="opponent", targets=["X"]), resolve({"you.graveyard": ["X"]}), opponent={"hand": ["Grab"]}, more=[card("Grab", CREATURE + "それのコントロールを得る。", "Instant")]),
    "graft needs a counter": case("移植1", cast("Imp", mana="{B}"), resolve({"Imp.power": 2}), cast("Cog", mana="{1}"), one({"stack": []}), you={"hand": ["Imp", "Cog"]}),
    "a gained ability brings its keyword": case("これはあなたの墓地にある各クリーチャー・カードのすべての起動型能力を持つ。", until("combat", {"X.keywords": ["outlast"]}), you={"graveyard": ["Monk"]}, more=[creature("Monk", "長久{0}")]),
    "two instances of casualty": instant("犠牲1\n犠牲2\nあなたは1点のライフを得る。", cast(choose=["Imp", "Cub"]), resolve({"you.life": 23}), you=PAIR),
    "two exalted counters": case("", attack("Cub"), resolve({"Cub.power": 4}), you=[{"card": "Cub", "counters": {"exalted": 2}}]),
    "two kickers": in_hand("キッカー{R}、キッカー{W}\n" + ETB + "これが{R}のキッカーでキッカーされていた場合、あなたは2点のライフを得る。", cast(mana="{R}{W}"), resolve({"you.life": 22})),
    "absorb": case("吸収1", zap("X"), resolve({"X.damage": 1}), you=ZAP),
    "compleated": in_hand("完成化", cast(), resolve({"X.counters": {"loyalty": 3}}), type="Planeswalker", loyalty=5, cost="{G/P}"),
    "demonstrate": instant("実演\nあなたは1点のライフを得る。", cast(), resolve({"you.life": 22, "opponent.life": 21})),
    "gift": instant("カード1枚を贈呈する\n贈呈する約束をしていたなら、あなたは1点のライフを得る。", cast(), resolve({"you.life": 21, "opponent.hand": 1})),
    "gravestorm": instant("墓地ストーム\nあなたは1点のライフを得る。", zap("Cub"), resolve(), cast(), resolve({"you.life": 22}), you=ZAP, opponent=["Cub"]),
    "ripple": instant("波及2\nあなたは1点のライフを得る。", cast(), resolve({"you.life": 22}), you={"library": ["Cub", "X"]}),
    "sneak": in_hand("隠密{0}", attack("Imp"), block(), cast(way="sneak"), until("second main", {"opponent.life": 18, "you.hand": ["Imp"]}), you=["Imp"]),
    "soulbond": in_hand("結魂\nこれが他のクリーチャーと組になっているかぎり、両方のクリーチャーは+1/+1の修整を受ける。", cast(), resolve({"X.power": 3, "Imp.power": 2}), zap("Imp"), resolve({"X.power": 2}), you={"battlefield": ["Imp"], **ZAP}),
    "splice": instant("あなたは2点のライフを得る。\n連繋（秘儀）{1}", cast("Rite", mana="{1}"), resolve({"you.life": 23, "you.hand": ["X"]}), you={"hand": ["Rite"]}, more=[card("Rite", "あなたは1点のライフを得る。", "Instant — Arcane")]),
    "tribute": in_hand("貢納2\n" + ETB + "貢納が支払われていない場合、あなたは3点のライフを得る。", cast(), resolve({"X.power": 4, "you.life": 20})),
    "web-slinging": in_hand("ウェブスリング{0}", cast("X", {"you.hand": ["Cub"]}, way="web_slinging"), cost="{5}", you=[{"card": "Cub", "tapped": True}]),
    "blight": case("枯朽1を行う：カード1枚を引く。", use("X", {"X.power": 1})),
    "end the turn": instant("ターンを終了する。", zap("opponent"), cast(), one({"stack": [], "opponent.life": 20, "you.exile": ["X", "Zap"]}), you=ZAP),
    "it becomes plotted": spell("あなたはあなたの手札にあるカード1枚を追放してもよい。そうしたなら、それは計画された状態になる。", {"you.exile": ["Ox"]}, until("next turn"), until("next turn"), cast("Ox", way="plot"), you={"hand": ["Ox"]}),
    "mana of a colour among objects": case("{0}：あなたがコントロールしている熊の中の色1色のマナ1点を加える。", use("X", {"you.mana": "{G}"}), you=["Cub", "Imp"]),
    "more by a margin": spell("あなたが対戦相手1人より2体以上多くのクリーチャーをコントロールしているなら、あなたは1点のライフを得る。", {"you.life": 20}, you=PAIR, opponent=["Ox"]),
    "more than each other player": spell("あなたが他の各プレイヤーより多くのクリーチャーをコントロールしているなら、あなたは1点のライフを得る。", {"you.life": 21}, you=PAIR, opponent=["Ox"]),
    "all other card types are lost": static("すべての熊はエンチャントであり、他のすべてのカード・タイプを失う。", attack("Cub", illegal=True), you=["Cub"]),
    "the rest of a choice": spell("あなたがコントロールしているクリーチャー1体を選び、残りを生け贄に捧げる。", {"you.graveyard": ["Imp", "X"]}, you=PAIR, answers={"choose": ["Cub"]}),
    "damage divided evenly": spell("~はすべてのクリーチャーに、5点を均等に割って端数を切り捨てた点数のダメージを与える。", {"you.graveyard": ["Cub", "X"], "Ox.damage": 2}, you=["Cub"], opponent=["Ox"]),
    "a third, rounded up": spell("あなたはあなたのライフの端数を切り上げた3分の1を失う。", {"you.life": 13}),
    "the largest group": spell("あなたは共通の名前を持つクリーチャーの最大数に等しい点数のライフを得る。", {"you.life": 22}, you=["Cub", "Cub", "Imp"]),
    "a target chosen at random": spell("熊1体を無作為に選んで対象とする。それをタップする。", {"Cub.tapped": True}, you=PAIR),
    "crew by toughness": case("これは、パワーではなくタフネスを用いて機体に搭乗する。", use("Cart", {"X.tapped": True}), size="0/3", you=["Cart"], more=[card("Cart", "搭乗3", "Artifact — Vehicle", size="4/4")]),
    "only so many attack": static("各戦闘で1体のクリーチャーしか攻撃できない。", attack(*PAIR, illegal=True), attack("Cub"), you=PAIR),
    "only so many block": static("各戦闘で1体のクリーチャーでしかブロックできない。", attack(*PAIR), block(Ox="Cub", Cog="Imp", illegal=True), block(Ox="Cub"), you=PAIR, opponent=["Ox", "Cog"]),
    "excess damage to a planeswalker": spell("プレインズウォーカー1体を対象とする。これはそれに5点のダメージを与える。余剰のダメージは、代わりにそのプレインズウォーカーのコントローラーに与える。", {"opponent.life": 18}, targets=["Sage"], opponent=["Sage"]),
    "any such turn, and not only this one": case("これが戦場に出たとき、あなたのライブラリーの一番上のカードを追放する。あなたが熊で攻撃したターンの間、あなたはそのカードをプレイしてもよい。", cast(), resolve(), cast("Sip", illegal=True), attack("Cub"), until("second main"), cast("Sip"), resolve({"you.life": 21}), zone="hand", you={"battlefield": ["Cub"], "library": ["Sip"]}),
    "one land and one spell each turn": static("あなたの各ターンの間、あなたはあなたの墓地から、土地1枚をプレイしてもよく、呪文1つを唱えてもよい。\nあなたの各ターンに、あなたは追加の土地を1つプレイしてもよい。", cast("Dune"), cast("Reef", illegal=True), cast("Sip"), cast("Peek", illegal=True), you={"graveyard": ["Dune", "Reef", "Sip", "Peek"]}, more=[card("Dune", "", "Land"), card("Reef", "", "Land")]),
    "that many, said twice": case("あなたの終了ステップの開始時に、このターンに1体以上のクリーチャーが死亡していた場合、あなたはその数に等しい点数のライフを得て、その数に等しい個数の+1/+1カウンターをこれの上に置く。", cast("Doom", targets=["Cub"]), cast("Doom", targets=["Imp"]), resolve(), until("next upkeep", {"you.life": 22, "X.power": 4}), you={"battlefield": PAIR, "hand": ["Doom", "Doom"]}),
    "a spell was warped": case("あなたの終了ステップの開始時に、このターンに呪文がワープされていた場合、あなたは1点のライフを得る。", cast("Pod"), until("next upkeep", {"you.life": 20}), until("next turn"), cast("Pod", way="warp"), until("next upkeep", {"you.life": 21}), you={"hand": ["Pod", "Pod"]}, more=[card("Pod", "ワープ{0}", "Artifact")]),
    "the commonest colour": case("すべてのパーマネントの中で、緑が最も多い色であるか、最も多い色の1つであるかぎり、これは+1/+1の修整を受ける。", cast("Sip", {"X.power": 3}), cast("Doom", targets=["Cub"]), resolve({"X.power": 2}), you={"battlefield": PAIR, "hand": ["Sip", "Doom"]}),
    "kinds of counter": spell("あなたは、あなたがコントロールしているクリーチャーの中のカウンター1種類につき1点のライフを得る。", {"you.life": 22}, you=[{"card": "Cub", "counters": {"+1/+1": 3, "oil": 1}}, {"card": "Imp", "counters": {"oil": 1}}]),
    "the most that one player has": spell("あなたは、プレイヤー1人がコントロールしているクリーチャーの数の最大値に等しい点数のライフを得る。", {"you.life": 22}, you=["Ox"], opponent=PAIR),
    "whoever controls the most": spell("クリーチャーを最も多くコントロールしている各プレイヤーはそれぞれ2点のライフを失う。", {"you.life": 20, "opponent.life": 18}, you=["Ox"], opponent=PAIR),
    "an amount as it was cast": case("あなたは、この呪文を唱える際にあなたがコントロールしていたクリーチャーの数に等しい点数のライフを得る。", cast(), cast("Doom", targets=["Cub"]), resolve({"you.life": 22}), zone="hand", type="Instant", you={"battlefield": PAIR, "hand": ["Doom"]}),
    "more counters of that kind": static("あなたがコントロールしているパーマネント1つの上にカウンターが1個以上置かれるなら、代わりにそのパーマネントの上にその種類のカウンターをその個数に1を足した個数置く。", use("Sage"), resolve({"Sage.counters": {"loyalty": 4}}), cast("Grow", targets=["Cub"]), resolve({"Cub.power": 4}), you={"battlefield": ["Cub", "Sage"], "hand": ["Grow"]}, more=[card("Grow", CREATURE + "それの上に+1/+1カウンター1個を置く。", "Instant")]),
    "it becomes saddled": case("{0}：ターン終了時まで、これは騎乗された状態になる。\nこれが騎乗された状態で攻撃するたび、あなたは1点のライフを得る。", use(), resolve(), attack(), resolve({"you.life": 21})),
    "colours of your choice": spell(CREATURE + "それは、あなたが選んだ色1色か色の組み合わせになる。", {"Cub.colors": ["blue", "red"]}, targets=["Cub"], answers={"choose": ["blue", "red"]}, you=["Cub"]),
    "that many, of what was declined": spell("あなたはカードを望む枚数捨ててもよい。あなたはそれに等しい点数のライフを得る。", {"you.life": 20}, answers={"may": False}, you={"hand": ["Sip"]}),
    "up to so many, divided": spell("望む数のクリーチャーを対象とする。最大3個の+1/+1カウンターを、それらの上に望むように割り振って置く。", {"Cub.power": 3, "Imp.power": 3}, targets=PAIR, you=PAIR),
    "its owner's next upkeep": case("これが死亡したとき、オーナーの次のアップキープの開始時に、あなたは1点のライフを得る。", cast("Doom", targets=["X"]), resolve(), until("next turn", {"you.life": 20}), until("next turn", {"you.life": 21}), you={"hand": ["Doom"]}),
}  # fmt: skip
