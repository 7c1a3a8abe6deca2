"""A scenario for each keyword ability."""

from game.cases import attack, block, case, cast, resolve, step, until, use

GAIN = "\nあなたは1点のライフを得る。"
MODES = "\n・あなたは1点のライフを得る。\n・カード1枚を引く。"
DOOM, ZAP = {"hand": ["Doom"]}, {"hand": ["Zap"]}
KILL = cast("Doom", targets=["X"])
BACK = {"name": "Y", "type": "Creature — Wolf", "size": "5/5"}
MY_UPKEEP = until("next turn"), until("next upkeep")


def evades(text, blocker="Cub", **rest):
    return case(text, attack(), block(illegal=True, **{blocker: "X"}), **({"opponent": [blocker]} | rest))


def hits(text, expect, *later, **rest):
    return case(text, attack(), until("combat damage"), resolve(expect), *later, **rest)


def fights(text, blocker, expect, **rest):
    return case(text, attack(), block(**{blocker: "X"}), until("second main", expect), opponent=[blocker], **rest)


def enters(text, expect, *later, answers=None, **rest):
    return case(
        text, cast(**rest.pop("paying", {})), resolve(expect, **(answers or {})), *later, **({"zone": "hand"} | rest)
    )


def instant(text, expect, *later, **rest):
    return enters(text, expect, *later, **({"type": "Instant"} | rest))


def dies(text, expect, answers=None, **rest):
    return case(text, KILL, resolve(expect, **(answers or {})), you=DOOM | rest.pop("you", {}), **rest)


def activates(text, expect, *later, paying=None, **rest):
    return case(text, use(**(paying or {})), resolve(expect), *later, **rest)


def after(first, text, **rest):
    """X costs too much, unless `first` has happened."""
    return case(
        text, cast(illegal=True), *first, cast(), resolve({"X.power": 2}), cost="{9}", **({"zone": "hand"} | rest)
    )


HIT = attack("Rogue"), until("second main")
ROGUE = {"you": ["Rogue"], "more": [{"name": "Rogue", "type": "Creature — Elf Assassin", "size": "1/1"}]}
EQUIPMENT = "Artifact — Equipment"

KEYWORDS = [
    evades("飛行"), evades("畏怖"), evades("威嚇"), evades("馬術"), evades("シャドー"), evades("威迫"), evades("潜伏", "Ox"),
    evades("森渡り", opponent=["Cub", "Forest"]), evades("プロテクション（緑）"),
    case("到達", attack("Kite"), block(X="Kite"), until("second main", {"you.battlefield": []}), zone=None, you=["Kite"], opponent=["X"]),
    case("防衛", attack(illegal=True)),
    hits("警戒", {"X.tapped": False}), enters("速攻", {}, attack(), until("combat damage", {"opponent.life": 18})),
    fights("先制攻撃", "Cub", {"X.damage": 0, "opponent.battlefield": []}),
    case("二段攻撃", attack(), until("second main", {"opponent.life": 16})),
    fights("トランプル", "Imp", {"opponent.life": 19}), fights("接死", "Ox", {"opponent.battlefield": []}),
    hits("絆魂", {"you.life": 22}), fights("萎縮", "Ox", {"Ox.power": 2}),
    hits("感染", {"opponent.life": 20, "opponent.counters": {"poison": 2}}), hits("毒性1", {"opponent.counters": {"poison": 1}}),
    hits("有毒2", {"opponent.counters": {"poison": 2}}), hits("嚥下", {"opponent.exile": 1}), hits("高名2", {"X.power": 4}),
    hits("賛美", {"opponent.life": 17}), hits("廃位", {"X.power": 3}), hits("会戦", {"opponent.life": 17}), hits("激情2", {"opponent.life": 16}),
    hits("滅殺1", {"opponent.battlefield": []}, opponent=["Urn"]), hits("応召1", {"opponent.life": 17}),
    hits("腐乱", {}, until("second main", {"you.battlefield": []})),
    case("無尽", attack(expect={"stack": ["triggered"]}), resolve({"you.battlefield": 1})),
    case("火の技2", attack(), until("combat damage", {"you.mana": "{R}{R}"}), until("second main", {"you.mana": ""})),
    case("喊声", attack("X", "Cub"), resolve({"Cub.power": 3, "X.power": 2}), you=["Cub"]),
    case("教導", attack("X", "Imp", targets=["Imp"]), resolve({"Imp.power": 2}), you=["Imp"]),
    case("訓練", attack("X", "Ox"), resolve({"X.power": 3}), you=["Ox"]),
    case("挑発", attack(targets=["Imp"]), until("second main", {"opponent.battlefield": []}), opponent=[{"card": "Imp", "tapped": True}]),
    fights("武士道1", "Cub", {"X.damage": 2}), fights("側面攻撃", "Imp", {"X.damage": 0}), fights("加虐2", "Imp", {"opponent.life": 18}),
    case("ランページ2", attack(), block(Imp="X", Cog="X"), resolve({"X.power": 4}), opponent=["Imp", "Cog"]),
    case("被覆", cast("Doom", targets=["X"], illegal=True), you=DOOM),
    case("呪禁", cast("Doom", by="opponent", targets=["X"], illegal=True), KILL, you=DOOM, opponent=DOOM),
    case("護法{2}", cast("Doom", by="opponent", targets=["X"]), resolve({"you.battlefield": ["X"]}), opponent=DOOM),
    dies("破壊不能", {"you.battlefield": ["X"]}), dies("頑強", {"X.power": 1}), dies("不死", {"X.power": 3}),
    dies("死後2", {"you.battlefield": ["Spirit Token"] * 2}),
    dies("転生1", {"you.hand": ["Imp"]}, {"targets": ["Imp"]}, you={"graveyard": ["Imp"]}),
    enters("接合2", {}, KILL, resolve({"Cog.power": 2}, targets=["Cog"]), you={**DOOM, "battlefield": ["Cog"]}),
    enters("エンチャント（クリーチャー）\n陰影鎧", {"X.attached_to": "Cub"}, cast("Doom", targets=["Cub"]), resolve({"you.battlefield": ["Cub"]}), type="Enchantment — Aura", paying={"targets": ["Cub"]}, you={**DOOM, "battlefield": ["Cub"]}),
    case("欠色", resolve({"X.colors": []}), cost="{R}"),
    case("多相\nすべてのゴブリンは+1/+1の修整を受ける。", resolve({"X.power": 3})),
    case("フェイジング", *MY_UPKEEP, resolve({"you.battlefield": []})),
    case("日暮", cast(), until("next turn"), until("next turn", {"Y.power": 5}), zone="hand", back={**BACK, "text": "夜明"}),
    case("昇殿\nあなたが都市の承認を持っているかぎり、これは+1/+1の修整を受ける。", resolve({"X.power": 3}), you=["Urn"] * 9),
    hits("エンジン始動！\n{0}：あなたはあなたの速度に等しい点数のライフを得る。", {}, use(), resolve({"you.life": 22})),
    case("瞬速", until("end step"), cast("X", {"stack": ["spell"]}), zone="hand"),
    case("刹那" + GAIN, cast(), cast("Sip", illegal=True), zone="hand", type="Instant", you={"hand": ["Sip"]}),
    instant("フラッシュバック{0}" + GAIN, {"you.life": 21, "you.exile": ["X"]}, zone="graveyard"),
    instant("回顧" + GAIN, {"you.graveyard": ["X", "Forest"], "you.life": 21}, zone="graveyard", you={"hand": ["Forest"]}),
    instant("再活" + GAIN, {"you.graveyard": ["Ox"], "you.exile": ["X"]}, zone="graveyard", you={"hand": ["Ox"]}),
    case(GAIN, cast("Y"), resolve({"you.hand": 1, "you.exile": 1}), zone="graveyard", type="Instant", layout="split", back={"name": "Y", "type": "Sorcery", "cost": "{0}", "text": "余波\nカード1枚を引く。"}),
    instant(GAIN + "\n融合", {"you.life": 21, "you.hand": 1}, paying={"way": "fuse"}, layout="split", back={"name": "Y", "type": "Instant", "cost": "{0}", "text": "カード1枚を引く。\n融合"}),
    enters("脱出―{0},あなたの墓地から他のカード1枚を追放する。", {"you.exile": ["Ox"], "X.power": 2}, zone="graveyard", you={"graveyard": ["Ox"]}),
    enters("降霊{0}", {"Y.power": 5}, zone="graveyard", back=BACK),
    enters("見た目以上のもの{0}", {"Y.power": 5}, cost="{9}", back=BACK),
    after([cast("Sip"), resolve()], "怒濤{0}", you={"hand": ["Sip"]}), after(HIT, "絢爛{0}", **ROGUE),
    after(HIT, "徘徊{0}", **ROGUE), after(HIT, "フリーランニング{0}", **ROGUE),
    after([cast("Toss"), resolve()], "大混乱{0}", you={"hand": ["Toss"]}),
    after([step("special", "X", mana="{2}"), until("next turn"), until("next turn")], "予顕{0}"),
    after([step("special", "X"), until("next turn"), until("next turn")], "計画{0}"),
    enters("授与{1}\nエンチャントしているクリーチャーは+2/+2の修整を受ける。", {"Cub.power": 4}, cast("Doom", targets=["Cub"]), resolve({"X.power": 2}), type="Enchantment Creature — Elf", cost="{9}", paying={"mana": "{1}", "targets": ["Cub"]}, you={**DOOM, "battlefield": ["Cub"]}),
    *(enters(f"{word}{{1}}", {"X.face_down": True}, step("special", "X", {"X.power": power}, mana="{1}"), cost="{9}", size="5/5", paying={"mana": "{3}"}) for word, power in (("変異", 5), ("大変異", 6), ("変装", 5))),
    enters("試作{R} ― 1/1", {"X.power": 1, "X.colors": ["red"]}, cost="{9}", paying={"mana": "{R}"}),
    enters("疾駆{0}", {"X.keywords": ["dash", "haste"]}, until("end step"), resolve({"you.hand": ["X"]}), cost="{9}"),
    enters("奇襲{0}", {}, until("end step"), resolve({"you.hand": 1, "you.graveyard": ["X"]}), cost="{9}"),
    enters("ワープ{0}", {}, until("end step"), resolve({"you.exile": ["X"]}), cost="{9}"),
    enters("想起{0}", {"you.graveyard": ["X"]}, cost="{9}"),
    enters("召集", {"Cub.tapped": True}, cost="{G}", you=["Cub"]), enters("即席", {"Urn.tapped": True}, cost="{1}", you=["Urn"]),
    enters("探査", {"you.exile": ["Ox"]}, cost="{1}", you={"graveyard": ["Ox"]}),
    enters("親和（アーティファクト）", {"X.power": 2}, cost="{1}", you=["Urn"]), enters("不抜", {"X.power": 2}, cost="{1}"),
    instant("協約\nこの呪文が協約されていたなら、カード1枚を引く。", {"you.hand": 1, "you.battlefield": []}, you=["Urn"]),
    instant("キッカー{1}\nこの呪文がキッカーされていたなら、カード1枚を引く。", {"you.hand": 1}, paying={"mana": "{1}"}),
    instant("キッカー{1}\nこの呪文がキッカーされていたなら、カード1枚を引く。", {"you.hand": 0}),
    enters("多重キッカー{1}\nこれは、これがキッカーされた回数に等しい数の+1/+1カウンターが置かれた状態で戦場に出る。", {"X.power": 4}, paying={"mana": "{2}", "times": 2}),
    instant("バイバック{0}" + GAIN, {"you.hand": ["X"]}), instant("反復" + GAIN, {}, *MY_UPKEEP, resolve({"you.life": 22})),
    instant("以下から1つを選ぶ。" + MODES + "\n双呪{0}", {"you.life": 21, "you.hand": 1}),
    instant("増呪{1}\n以下から1つまたは両方を選ぶ。" + MODES, {"you.hand": 1, "you.mana": ""}, paying={"mana": "{1}", "modes": [1, 2]}),
    instant("放題\n+{1} ― カード1枚を引く。\n+{2} ― あなたは1点のライフを得る。", {"you.life": 21, "you.mana": ""}, paying={"mana": "{2}", "modes": [2]}),
    instant("段階\n・小 ― {1} ― カード1枚を引く。\n・大 ― {2} ― カード2枚を引く。", {"you.hand": 2, "you.mana": ""}, paying={"mana": "{2}", "modes": [2]}),
    instant("複製{0}" + GAIN, {"you.life": 23}, paying={"times": 2}), instant("犠牲2" + GAIN, {"you.life": 22}, you=["Cub"]),
    instant("共謀" + GAIN, {"you.life": 22}, you=["Cub", "Cub"], color="green"),
    case("ストーム" + GAIN, cast("Peek"), cast(), resolve({"you.life": 22}), zone="hand", type="Instant", you={"hand": ["Peek"]}),
    enters("続唱", {"you.battlefield": ["X", "Imp"]}, cost="{2}", paying={"mana": "{2}"}, you={"library": ["Cub", "Imp"]}),
    enters("新生{0}", {"X Token.power": 1}), enters("分隊{0}", {"you.battlefield": 3}, paying={"times": 2}),
    case("マッドネス{0}", cast("Toss"), resolve({"you.battlefield": ["X"]}), zone="hand", cost="{9}", you={"hand": ["Toss"]}),
    case("奇跡{0}", cast("Peek"), resolve({"you.battlefield": ["X"]}), zone="library", cost="{9}", you={"hand": ["Peek"]}),
    case("待機1―{0}", step("special", "X"), *MY_UPKEEP, resolve({"X.keywords": ["haste", "suspend"]}), zone="hand", cost="{9}"),
    case("発掘2", cast("Peek"), resolve({"you.hand": ["X"], "you.graveyard": 3}), zone="graveyard", you={"hand": ["Peek"]}),
    case("強請", cast("Peek"), resolve({"you.life": 21, "opponent.life": 19}, mana="{B}"), you={"hand": ["Peek"]}),
    case("果敢", cast("Peek"), resolve({"X.power": 3}), you={"hand": ["Peek"]}),
    case("進化", cast("Ox", mana="{3}{R}"), resolve({"X.power": 3}), you={"hand": ["Ox"]}),
    case("増分", cast("Ox", mana="{3}{R}"), resolve({"X.power": 3}), you={"hand": ["Ox"]}),
    enters("移植1", {}, cast("Imp", mana="{B}"), resolve({"Imp.power": 2}), you={"hand": ["Imp"]}),
    activates("搭乗2", {"Cub.tapped": True}, attack(), until("combat damage", {"opponent.life": 17}), type="Artifact — Vehicle", size="3/3", you=["Cub"]),
    activates("騎乗2\nこれが騎乗された状態で攻撃するたび、カード1枚を引く。", {}, attack(), resolve({"you.hand": 1}), you=["Cub"]),
    hits("金属生命体", {"opponent.life": 17}, type="Artifact — Vehicle", size="3/3"),
    activates("換装{0}", {"X.attached_to": "Cub", "X.types": ["artifact", "Equipment"]}, type="Artifact Creature — Equipment Elf", you=["Cub"], paying={"targets": ["Cub"]}),
    activates("装備{0}", {"X.attached_to": "Cub"}, type=EQUIPMENT, you=["Cub"], paying={"targets": ["Cub"]}),
    activates("城砦化{0}", {"X.attached_to": "Forest"}, type="Artifact — Fortification", you=["Forest"], paying={"targets": ["Forest"]}),
    *(enters(text, {"X.attached_to": f"{token} Token"}, type=EQUIPMENT) for text, token in (("生体武器\n装備しているクリーチャーは+1/+1の修整を受ける。", "Phyrexian Germ"), ("ミラディンのために！", "Rebel"), ("ジョブ選択", "Hero"))),
    activates("サイクリング{0}", {"you.hand": ["Wastes"]}, zone="hand"), activates("長久{0}", {"X.power": 3}),
    activates("Lvアップ{0}\nLv1+\n4/4\n飛行", {"X.power": 4, "X.keywords": ["flying", "level_up"]}),
    activates("不朽{0}", {"X Token.colors": ["white"]}, zone="graveyard"), activates("永遠{0}", {"X Token.power": 4}, zone="graveyard"),
    activates("再演{0}", {}, until("combat damage", {"opponent.life": 18}), zone="graveyard"),
    activates("蘇生{0}", {"X.keywords": ["haste", "unearth"]}, KILL, resolve({"you.exile": ["X"]}), zone="graveyard", you=DOOM),
    activates("活用{0}", {"Cub.power": 4}, zone="graveyard", you=["Cub"], paying={"targets": ["Cub"]}),
    activates("補強3―{0}", {"Cub.power": 5}, zone="hand", you=["Cub"], paying={"targets": ["Cub"]}),
    activates("変成{0}", {"you.hand": ["Ox"]}, zone="hand", cost="{4}", you={"library": ["Cub", "Ox"]}),
    activates("変形{0}", {"you.battlefield": ["Ox"]}, cost="{4}", you={"library": ["Cub", "Ox"]}),
    case("忍術{0}", attack("Imp"), use(illegal=True), block(), use(), until("combat damage", {"opponent.life": 18, "you.hand": ["Imp"]}), zone="hand", you=["Imp"]),
    enters("エコー{1}", {}, *MY_UPKEEP, resolve({"you.graveyard": ["X"]})),
    case("累加アップキープ―ライフ2点を支払う。", *MY_UPKEEP, resolve({"you.life": 18}), until("next upkeep"), until("next upkeep"), resolve({"you.life": 14})),
    enters("消散1", {}, *MY_UPKEEP, resolve({"X.counters": {}}), until("next upkeep"), until("next upkeep"), resolve({"you.battlefield": []})),
    enters("消失1", {"X.counters": {"time": 1}}, *MY_UPKEEP, resolve({"you.battlefield": []})),
    enters("烈日", {"X.power": 4}, cost="{2}", paying={"mana": "{R}{G}"}),
    enters("貪欲", {"X.power": 7, "you.hand": 1}, cost="{X}", paying={"mana": "{5}", "x": 5}),
    enters("貪食2", {"X.power": 4}, you=["Cub"]), enters("暴動", {"X.keywords": ["haste", "riot"]}, answers={"may": False}),
    enters("解鎖", {"X.power": 3}), enters("製造2", {"you.battlefield": 3}, answers={"may": False}),
    enters("濫用\nこれがクリーチャー1体を濫用したとき、カード1枚を引く。", {"you.hand": 1, "you.graveyard": ["X"]}),
    case("狂喜2", *HIT, cast(), resolve({"X.power": 4}), zone="hand", **ROGUE),
    instant("クリーチャー1体を対象とする。それをタップする。\n超過{0}", {"Cub.tapped": True, "Ox.tapped": True}, cost="{9}", you=["Cub"], opponent=["Ox"]),
    enters("賛助1\n飛行", {"Cub.power": 3, "Cub.keywords": ["flying"]}, answers={"targets": ["Cub"]}, you=["Cub"]),
    activates("配備\n4+ | 飛行", {"X.counters": {"charge": 4}}, attack(), until("combat damage", {"opponent.life": 17}), type="Artifact — Spacecraft", size="3/3", you=["Ox"]),
    # These bear only on building a deck, so the creature plays as it would without them.
    *(enters(word, {"X.keywords": [name], "stack": []}) for word, name in (("共闘", "partner"), ("背景選択", "choose_a_background"), ("ドクターのコンパニオン", "doctors_companion"), ("永遠の友", "friends_forever"))),
    case("《Cub》との共闘", cast(), resolve({"you.hand": ["Cub"]}, targets=["you"]), zone="hand", you={"library": ["Ox", "Cub"]}),
    case("アーティファクトで作製{1}", use("X", {"you.exile": ["X", "Urn"]}, mana="{1}"), resolve({"Y.power": 5}), type="Artifact", back=BACK, you={"graveyard": ["Urn"]}),
    case("覇権（熊）", cast(), resolve({"you.exile": ["Cub"]}), KILL, resolve({"you.battlefield": ["Cub"]}), zone="hand", you={**DOOM, "battlefield": ["Cub"]}),
    case("秘匿2\n{0}：あなたはその追放されているカードをマナ・コストを支払うことなくプレイしてもよい。", cast(), resolve({"you.exile": ["Ox"], "you.library": ["Imp"]}, choose=["Ox"]), use(), resolve({"Ox.power": 4}), zone="hand", you={"library": ["Cub", "Ox", "Imp"]}),
    case("増幅2", cast(), resolve({"X.power": 4}), zone="hand", type="Creature — Bear", you={"hand": ["Cub", "Ox"]}),
    case("先読\nI ― あなたは1点のライフを得る。\nII ― カード1枚を引く。", cast(), resolve({"you.life": 20, "you.hand": 1}, choose=["2"]), zone="hand", type="Enchantment — Saga"),
    case("後援", attack(expect={"stack": ["linked_trigger"], "Ox.tapped": True}), resolve({"X.power": 6}), you=[{"card": "Cub", "summoning_sick": True}, "Ox"]),
    case("覚醒3 ― {1}" + GAIN, cast(), cast(mana="{1}", way="awaken", targets=["Forest"]), resolve({"Forest.power": 3, "you.life": 22}), zone="hand", type="Instant", you={"hand": ["X"], "battlefield": ["Forest"]}),
    case("現出{5}", cast(mana="{1}"), resolve({"you.battlefield": ["X"], "you.graveyard": ["Ox"]}), zone="hand", cost="{9}", you=["Ox"]),
    case("調和{5}" + GAIN, cast(mana="{1}", choose=["Ox"]), resolve({"you.exile": ["X"], "Ox.tapped": True}), zone="graveyard", type="Sorcery", you=["Ox"]),
    case("兆候1 ― {1}", cast(mana="{1}"), resolve({"X.types": ["enchantment"]}), until("end step"), resolve({"X.types": ["enchantment", "creature", "elf"]}), zone="hand", type="Enchantment Creature — Elf", cost="{9}"),
    case("復活{1}" + GAIN, cast("Doom", targets=["Cub"]), resolve({"you.hand": ["X"]}, mana="{1}"), zone="graveyard", type="Instant", you={**DOOM, "battlefield": ["Cub"]}),
    case("エンチャント（アーティファクト）", cast(targets=["Cub"], illegal=True), cast(targets=["Urn"]), resolve({"X.attached_to": "Urn"}), zone="hand", type="Enchantment — Aura", you=["Cub", "Urn"]),
    case("日暮", cast("Dusk"), resolve({"Y.power": 5}), cast("Dawn"), resolve({"X.power": 2}), back={**BACK, "text": "夜明"}, you={"hand": ["Dusk", "Dawn"]}, more=[{"name": name, "type": "Instant", "cost": "{0}", "text": text} for name, text in (("Dusk", "夜になる。"), ("Dawn", "昼になる。"))]),
]  # fmt: skip
