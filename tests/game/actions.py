"""A scenario for each instruction and each cost."""

from game.cases import attack, block, case, cast, cost, resolve, spell, step, until, use

CREATURE, PLAYER = "クリーチャー1体を対象とする。", "プレイヤー1人を対象とする。"
TOP = {"library": ["Cub", "Ox", "Imp"]}
BACK = {"name": "Y", "type": "Creature — Wolf", "size": "5/5"}


def counted(name, **counters):
    return {"card": name, "counters": {kind.replace("plus", "+1/+1"): n for kind, n in counters.items()}}


def on_cub(text, expect, *later, **rest):
    return spell(CREATURE + text, expect, *later, targets=["Cub"], **({"you": ["Cub"]} | rest))


def ability(text, expect, *later, **rest):
    return case("{0}：" + text, use(), resolve(expect, **rest.pop("answers", {})), *later, **rest)


INSTRUCTIONS = [
    on_cub("それをオーナーの手札に戻す。", {"you.hand": ["Cub"]}),
    on_cub("それをオーナーのライブラリーの一番上に置く。", {"you.library": ["Cub"]}),
    on_cub("それを追放する。", {"you.exile": ["Cub"]}),
    on_cub("それを破壊する。", {"you.graveyard": ["Cub", "X"]}),
    on_cub("それをオーナーのライブラリーに加えて切り直す。", {"you.library": 31, "you.battlefield": []}),
    on_cub("それをタップする。", {"Cub.tapped": True}),
    on_cub("それをアンタップする。", {"Cub.tapped": False}, you=[{"card": "Cub", "tapped": True}]),
    on_cub("それの上に+1/+1カウンター2個を置く。", {"Cub.power": 4}),
    on_cub("それの上から+1/+1カウンター1個を取り除く。", {"Cub.power": 3}, you=[counted("Cub", plus=2)]),
    on_cub("それの上にある+1/+1カウンターの数を2倍にする。", {"Cub.power": 6}, you=[counted("Cub", plus=2)]),
    on_cub("それを裏向きにする。", {"Cub.face_down": True}),
    on_cub("それを再生する。", {}, cast("Doom", targets=["Cub"]), resolve({"Cub.tapped": True}), you={"battlefield": ["Cub"], "hand": ["Doom"]}),
    on_cub("それに容疑をかける。", {"Cub.keywords": ["menace"]}),
    on_cub("それを使嗾する。", {}, until("combat damage", {"opponent.life": 18})),
    on_cub("それを留置する。", {}, attack("Cub", illegal=True)),
    on_cub("それはフェイズ・アウトする。", {"you.battlefield": []}, until("next turn"), until("next turn", {"you.battlefield": ["Cub"]})),
    on_cub("それのコピーであるトークン1体を生成する。", {"you.battlefield": ["Cub", "Cub Token"]}),
    on_cub("それは探検を行う。", {"Cub.power": 3}, you={"battlefield": ["Cub"], "library": ["Ox"]}),
    on_cub("それは謀議する。", {"Cub.power": 3, "you.graveyard": ["Ox", "X"]}, you={"battlefield": ["Cub"], "library": ["Ox"]}),
    on_cub("それは闘魂2を行う。", {"Cub.power": 4}),
    spell(PLAYER + "そのプレイヤーはクリーチャー1体を生け贄に捧げる。", {"opponent.graveyard": ["Ox"]}, targets=["opponent"], opponent=["Ox"], you=["Cub"]),
    spell("各対戦相手はカード1枚を捨てる。", {"opponent.graveyard": ["Ox"]}, opponent={"hand": ["Cub", "Ox"]}, answers={"choose": ["Ox"]}),
    spell("カード2枚を引く。", {"you.hand": ["Cub", "Ox"]}, you=TOP),
    spell("カード2枚を切削する。", {"you.graveyard": ["Cub", "Ox", "X"]}, you=TOP),
    spell("あなたのライブラリーの一番上にあるカード1枚を公開する。それがクリーチャー・カードであるなら、それをあなたの手札に加える。", {"you.hand": ["Cub"]}, you=TOP),
    spell("あなたのライブラリーの一番上にあるカード3枚を見る。そのうち1枚をあなたの手札に、残りをあなたの墓地に置く。", {"you.hand": ["Ox"], "you.graveyard": ["Cub", "Imp", "X"]}, you=TOP, answers={"choose": ["Ox"]}),
    spell("あなたのライブラリーの一番上にあるカード3枚を見て、その後それらを望む順番で戻す。", {"you.library": ["Imp", "Cub", "Ox"]}, you=TOP, answers={"choose": ["Imp"]}),
    spell("土地・カード1枚が公開されるまで、あなたのライブラリーの一番上から1枚ずつ公開していく。そのカードを戦場に出し、残りをあなたの墓地に置く。", {"you.battlefield": ["Wastes"], "you.graveyard": 4}, you=TOP),
    spell("あなたのライブラリーからクリーチャー・カード1枚を探し、タップ状態で戦場に出す。その後、ライブラリーを切り直す。", {"Ox.tapped": True}, you=TOP, answers={"choose": ["Ox"]}),
    spell("白の1/1の兵士・クリーチャー・トークン2体を生成する。", {"you.battlefield": ["Soldier Token"] * 2, "Soldier Token.colors": ["white"]}),
    spell("宝物・トークン1つを生成する。", {}, use("Treasure Token", {"you.mana": "{G}", "you.battlefield": []}, choose=["G"])),
    spell("あなたは「あなたがコントロールしているすべてのクリーチャーは+1/+1の修整を受ける。」を持つ紋章を得る。", {"Cub.power": 3}, you=["Cub"]),
    spell("これは各クリーチャーにそれぞれ2点のダメージを与える。", {"you.battlefield": [], "Ox.damage": 2}, you=["Cub"], opponent=["Ox"]),
    spell("あなたは3点のライフを得て、各対戦相手は2点のライフを失う。", {"you.life": 23, "opponent.life": 18}),
    spell("あなたのライフ総量は7点になる。", {"you.life": 7}),
    spell("{R}{R}を加える。", {"you.mana": "{R}{R}"}, until("combat", {"you.mana": ""})),
    spell("あなたは{E}{E}を得る。", {"you.counters": {"energy": 2}}),
    spell("クリーチャー1体を選ぶ。それを破壊する。", {"you.battlefield": ["Cub"]}, you=["Cub", "Ox"], answers={"choose": ["Ox"]}),
    spell("色1色を選ぶ。その選ばれた色のすべてのクリーチャーを破壊する。", {"you.battlefield": ["Cub"]}, you=["Cub", "Ox"], answers={"choose": ["red"]}),
    spell("クリーチャー2体を対象とする。それらのコントロールを交換する。", {"you.battlefield": ["Ox"], "opponent.battlefield": ["Cub"]}, targets=["Cub", "Ox"], you=["Cub"], opponent=["Ox"]),
    spell("あなたがコントロールしているクリーチャー1体とあなたがコントロールしていないクリーチャー1体を対象とする。その前者はその後者と格闘を行う。", {"you.battlefield": [], "Ox.damage": 2}, targets=["Cub", "Ox"], you=["Cub"], opponent=["Ox"]),
    spell("あなたは統治者になる。", {}, until("end step"), resolve({"you.hand": 1})),
    spell("夜になる。", {"Y.power": 5}, you=["W"], more=[{"name": "W", "type": "Creature — Human", "size": "1/1", "text": "日暮", "back": {**BACK, "text": "夜明"}}]),
    spell("あなたはこのゲームに勝利する。", {"winner": "you"}),
    spell("あなたはこのゲームに敗北する。", {"winner": "opponent"}),
    spell("このターンに続いて追加の1ターンを行う。", {}, until("next turn", {"you.hand": 1, "opponent.hand": 0})),
    spell(PLAYER + "そのプレイヤーは自分の次のドロー・ステップを飛ばす。", {}, until("next turn", {"opponent.hand": 0}), targets=["opponent"]),
    spell("コイン投げをする。あなたがコイン投げに勝ったなら、カード1枚を引く。あなたがコイン投げに負けたなら、カード1枚を引く。", {"you.hand": 1}),
    spell("d20を振る。\n1-9 | あなたは1点のライフを得る。\n10-20 | あなたは1点のライフを得る。", {"you.life": 21}),
    spell("あなたの手札から呪文1つをマナ・コストを支払うことなく唱えてもよい。", {"you.battlefield": ["Ox"]}, you={"hand": ["Ox"]}),
    spell("あなたのライブラリーの一番上にあるカード1枚を追放する。あなたはそのカードをマナ・コストを支払うことなくプレイしてもよい。", {"you.battlefield": ["Wastes"]}),
    spell("占術2を行う。", {"you.library": ["Ox", "Imp"]}, you=TOP, answers={"choose": ["Cub"]}),
    spell("消術1を行う。", {"opponent.library": ["Ox"]}, opponent=TOP, answers={"choose": ["Cub"]}),
    spell("諜報2を行う。", {"you.graveyard": ["Ox", "X"]}, you=TOP, answers={"choose": ["Ox"]}),
    spell("調査を行う。", {}, use("Clue Token", mana="{2}"), resolve({"you.hand": 1})),
    spell("培養2を行う。", {}, use("Incubator Token", mana="{2}"), resolve({"Phyrexian Token.power": 2})),
    spell("白の1/1の兵士・クリーチャー・トークン1体を生成する。その後、居住を行う。", {"you.battlefield": 2}),
    spell("増殖を行う。", {"Cub.power": 4}, you=[counted("Cub", plus=1)]),
    spell("鼓舞2を行う。", {"Cub.power": 4, "Ox.power": 4}, you=["Ox", "Cub"]),
    spell("ゾンビ動員2を行う。", {"Zombie Army Token.power": 2}),
    spell("あなたのライブラリーの一番上にあるカード1枚を予示する。", {"Ox.power": 2}, step("special", "Ox", {"Ox.power": 4}, mana="{3}{R}"), you={"library": ["Ox"]}),
    spell("あなたのライブラリーの一番上にあるカード1枚を偽装する。", {"Cub.keywords": ["ward"], "Cub.face_down": True}, you=TOP),
    spell("戦慄予示する。", {"Cub.face_down": True, "you.graveyard": ["Ox", "X"]}, you=TOP),
    spell("発見1を行う。", {"you.battlefield": ["Imp"]}, you=TOP),
    spell("履修を行う。", {"you.hand": ["Wastes"], "you.graveyard": ["Ox", "X"]}, you={"hand": ["Ox"]}),
    spell("証拠収集3を行う。", {"you.exile": ["Ox"]}, you={"graveyard": ["Ox"]}),
    spell("給餌する。", {"you.exile": 3}, you={"graveyard": ["Ox"] * 3}),
    ability("怪物化2を行う。", {"X.power": 4}, use(), resolve({"X.power": 4})),
    ability("順応2を行う。", {"X.power": 4}, use(), resolve({"X.power": 4})),
    ability("これを変身させる。", {"Y.power": 5}, back=BACK),
    ability("これを変身させる。", {"X.power": 2}),
    ability("これをトランスフォームさせる。", {"Y.power": 5}, back=BACK),
    ability("これを反転する。", {"Y.power": 5}, back=BACK, layout="flip"),
    ability("これを反転する。", {"X.power": 2}),
    ability("これを裏向きにする。その後、これを表向きにする。これの上に+1/+1カウンター1個を置く。", {"X.face_down": False, "X.power": 3}),
    case("{0}：" + CREATURE + "これの上から+1/+1カウンター1個をそれの上に動かす。", use(targets=["Cub"]), resolve({"Cub.power": 3, "X.power": 2}), zone=None, you=[counted("X", plus=1), "Cub"]),
    case("{0}：" + CREATURE + "これをそれにつける。", use(targets=["Cub"]), resolve({"X.attached_to": "Cub"}), type="Artifact — Equipment", you=["Cub"]),
    case("これはタップ状態で戦場に出る。", cast(), resolve({"X.tapped": True}), zone="hand"),
    case("呪文1つを対象とする。それを打ち消す。", cast("Sip"), cast(targets=["Sip"]), resolve({"you.life": 20}), zone="hand", type="Instant", you={"hand": ["Sip"]}),
    case("インスタント・呪文1つを対象とする。それをコピーする。あなたはそのコピーの新しい対象を選んでもよい。", cast("Zap", mana="{R}", targets=["opponent"]), cast(targets=["Zap"]), resolve({"opponent.life": 18, "Ox.damage": 2}, targets=["Ox"]), zone="hand", type="Instant", you={"hand": ["Zap"]}, opponent=["Ox"]),
    case("{0}：ブロック・クリーチャー1体を対象とする。それを戦闘から取り除く。", attack(), block(Ox="X"), use(targets=["Ox"]), until("combat damage", {"X.damage": 0, "opponent.life": 20}), opponent=["Ox"]),
    spell("対戦相手1人と激突を行う。あなたが勝ったなら、あなたは3点のライフを得る。", {"you.life": 23}, you=TOP),
]  # fmt: skip

COSTS = [
    cost("{2}", {"you.mana": "{G}"}, answers={"mana": "{2}{G}"}),
    cost("{T}", {"X.tapped": True}),
    cost("{Q}", {"X.tapped": False}, zone=None, you=[{"card": "X", "tapped": True}]),
    cost("-2", {"X.counters": {"loyalty": 1}}, type="Planeswalker", loyalty=3),
    cost("ライフ2点を支払う", {"you.life": 18}),
    cost("{B/P}", {"you.life": 18}),
    cost("クリーチャー1体を生け贄に捧げる", {"you.graveyard": ["Cub"]}, you=["Cub"], answers={"choose": ["Cub"]}),
    cost("カード1枚を捨てる", {"you.graveyard": ["Ox"]}, you={"hand": ["Ox"]}),
    cost("あなたの墓地にあるカード1枚を追放する", {"you.exile": ["Ox"]}, you={"graveyard": ["Ox"]}),
    cost("あなたがコントロールしている土地1つをオーナーの手札に戻す", {"you.hand": ["Forest"]}, you=["Forest"]),
    cost("あなたがコントロールしていてアンタップ状態であるクリーチャー2体をタップする", {"Cub.tapped": True, "X.tapped": True}, you=["Cub"]),
    cost("あなたがコントロールしていてタップ状態であるクリーチャー1体をアンタップする", {"Cub.tapped": False}, you=[{"card": "Cub", "tapped": True}]),
    cost("カード1枚を切削する", {"you.graveyard": ["Wastes"]}),
    cost("これの上に-1/-1カウンター1個を置く", {"X.power": 1}),
    cost("これの上から+1/+1カウンター1個を取り除く", {"X.power": 2}, zone=None, you=[counted("X", plus=1)]),
    cost("これをはずす", {"X.attached_to": ""}, zone=None, type="Artifact — Equipment", you=["Cub", {"card": "X", "attached_to": "Cub"}]),
    cost("証拠収集3を行う", {"you.exile": ["Ox"]}, you={"graveyard": ["Ox"]}),
    cost("給餌する", {"you.exile": 3}, you={"graveyard": ["Ox"] * 3}),
    cost("アーティファクト1つを生け贄に捧げるかカード1枚を捨てる", {"you.graveyard": ["Ox"]}, you={"hand": ["Ox"]}),
    case("{T},これを督励する：カード1枚を引く。", use(), until("next turn"), until("next turn", {"X.tapped": True})),
    case("あなたの手札にあるクリーチャー・カード1枚を公開する：あなたは1点のライフを得る。", use(), resolve({"you.life": 21}), cast("Cub", mana="{1}{G}"), use(illegal=True), you={"hand": ["Cub"]}),
]  # fmt: skip
