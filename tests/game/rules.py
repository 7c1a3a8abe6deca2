"""Scenarios for the rules that hold the handlers together: layers, replacements, triggers, limits."""

from game.actions import BACK, CREATURE, counted, on_cub
from game.cases import attack, block, case, cast, resolve, spell, step, until, use
from takusen.game.rules.characteristics import KEYWORD_COUNTERS

TURN = "ターン終了時まで、"
OFFER = "あなたはアーティファクト1つを生け贄に捧げてもよい。"
ETB = "これが戦場に出たとき、"
THIEF = "{0}：" + CREATURE + TURN + "これはそれのすべての起動型能力を得る。"


def card(name, text, type="Enchantment", **fields):
    return {"name": name, "type": type, "cost": "{0}", "text": text, **fields}


def one(expect=None, **answers):
    return step("resolve", 1, expect, **answers)


def static(text, *steps, **rest):
    return case(text, *steps, type="Enchantment", **rest)


def zap(target):
    return cast("Zap", mana="{R}", targets=[target])


ORGAN = "クリーチャー1体が戦場に出たことによりあなたがコントロールしているパーマネントの誘発型能力1つが誘発するなら、その能力は追加でもう1回誘発する。"
ELIXIR = "あなたは、あなたがコントロールしているクリーチャーの能力を、それらのクリーチャーが速攻を持っているかのように起動してもよい。"
ZAP = {"hand": ["Zap"]}
DOUBLER = card(
    "Echo", "あなたがコントロールしているパーマネントの誘発型能力1つが誘発するなら、その能力は追加でもう1回誘発する。"
)

ESCAPE = (
    "脱出 ― {1}\nこれは+1/+1カウンター2個が置かれた状態で脱出する。これがこれにより戦場に出たとき、カード1枚を引く。"
)
TWO_COLORS = "白のクリーチャー1体と黒のクリーチャー1体を生け贄に捧げる：カード1枚を引く。"
BOTH = card("Both", "", "Creature — Elf", cost="{W}{B}", size="1/1")

RULES = [
    # Reflexive triggers (CR 603.12)
    case(ETB + OFFER + "そうしたとき、1つを対象とする。これはそれに3点のダメージを与える。", cast(), one(), one({"stack": ["reflexive_trigger"], "opponent.life": 20}, targets=["opponent"]), one({"opponent.life": 17}), zone="hand", you=["Urn"]),
    case(ETB + OFFER + "そうしたなら、カード1枚を引く。", cast(), one(), one({"stack": [], "you.hand": 1}), zone="hand", you=["Urn"]),
    case(ETB + OFFER + "そうしなかったとき、あなたは2点のライフを失う。", cast(), one(), one({"stack": ["reflexive_trigger"]}, may=False), one({"you.life": 18}), zone="hand", you=["Urn"]),
    case(ETB + OFFER + "そうしなかったとき、あなたは2点のライフを失う。", cast(), one(), one({"stack": []}), zone="hand", you=["Urn"]),
    case(ETB + OFFER + "そうしたとき、以下から1つを選ぶ。\n・カード1枚を引く。\n・" + CREATURE + "それを破壊する。", cast(), one(), one({"stack": ["reflexive_trigger"]}, modes=[2], targets=["Ox"]), one({"opponent.battlefield": []}), zone="hand", you=["Urn"], opponent=["Ox"]),
    case("カード2枚を切削する。これによりクリーチャー・カード1枚が切削されたとき、あなたは1点のライフを得る。", cast(), one({"stack": ["reflexive_trigger"] * 2}), zone="hand", type="Instant", you={"library": ["Cub", "Ox"]}),
    case("カード1枚を引く。そうしたとき、あなたは1点のライフを得る。", cast(), one({"stack": [], "you.life": 25}), zone="hand", type="Instant", you=["Fast"], more=[card("Fast", "あなたがカード1枚を引くなら、代わりにあなたは5点のライフを得る。")]),
    case(ETB + "あなたは{1}を支払ってもよい。そうしたとき、カード1枚を引く。", cast(), one({"stack": ["triggered"] * 2}), one({"stack": ["triggered", "reflexive_trigger"]}, mana="{1}"), one(), one({"stack": []}), zone="hand", you=["Echo"], more=[DOUBLER]),
    case(ETB + "あなたは{X}を支払ってもよい。そうしたとき、カードX枚を引く。", cast(), one(), resolve({"you.hand": 3}, mana="{3}", x=3), zone="hand"),
    case("これが攻撃するに際し、あなたはこれを督励してもよい。そうしたとき、カード1枚を引く。", attack(expect={"stack": ["linked_trigger"] * 2}), you=["Echo"], more=[DOUBLER]),
    case(ETB + OFFER + "そうしたとき、カード1枚を引く。", cast(), resolve({"you.hand": 1, "you.exile": ["Urn"]}), zone="hand", you=["Urn", "Void"], more=[card("Void", "カード1枚がいずれかの領域から墓地に置かれるなら、代わりにそれを追放する。")]),
    case("あなたがライフを得るたび、あなたはカード1枚を引いてもよい。これは毎ターン1回しか行えない。", cast("Sip"), cast("Sip"), resolve({"you.hand": 1}), you={"hand": ["Sip"] * 2}),
    spell("あなたのライブラリーから異なる名前を持つクリーチャー・カード最大2枚を探し、あなたの手札に加える。", {"you.hand": ["Cub", "Ox"]}, you={"library": ["Cub", "Cub", "Ox"]}),
    case("{0}：あなたはアーティファクトX個を生け贄に捧げてもよい。そうしたとき、カードX枚を引く。", use(), resolve({"you.hand": 2, "you.graveyard": 2}, x=2), you=["Urn"] * 3),
    case("{0}：これを再生する。これがこれにより再生したとき、あなたは1点のライフを得る。", use(), use(), resolve({"you.life": 20}), zap("X"), one({"stack": ["delayed_trigger"], "X.tapped": True}), you=ZAP),
    case("{0}：あなたは1枚以上のカードを捨ててもよい。そうしたとき、その枚数以下の数のクリーチャーを対象とする。それらをタップする。", use(), one(targets=["X", "Cub"], illegal=True), resolve({"Cub.tapped": True}, targets=["Cub"]), you={**ZAP, "battlefield": ["Cub"]}),
    case("このターンにあなたがライフを得ていたなら、これが攻撃するに際し、あなたはこれを督励してもよい。そうしたとき、カード1枚を引く。", cast("Sip"), attack(expect={"stack": ["linked_trigger"]}), you={"hand": ["Sip"]}),
    case("このターンにあなたがライフを得ていたなら、これが攻撃するに際し、あなたはこれを督励してもよい。そうしたとき、カード1枚を引く。", attack(expect={"stack": []})),
    case("この呪文を唱えるための追加コストとして、あなたはアーティファクト1つを生け贄に捧げてもよい。そうしたとき、この呪文をコピーする。\nあなたは1点のライフを得る。", cast("X", {"stack": ["spell", "linked_trigger"]}), cast(), resolve({"you.life": 23}), zone="hand", type="Instant", you={"hand": ["X"], "battlefield": ["Urn"]}),
    case(ESCAPE, cast(mana="{1}"), one({"X.power": 4, "stack": ["linked_trigger"]}), zone="graveyard"),
    case(ESCAPE, cast(), one({"X.power": 2, "stack": []}), zone="hand"),
    spell("土の技1を行う。そうしたとき、プレイヤー1人を対象とする。そのプレイヤーは2点のライフを失う。", {"Forest.power": 1, "opponent.life": 18}, targets=["Forest"], answers={"targets": ["opponent"]}, you=["Forest"]),
    case("{0}：あなたの手札から望む枚数の熊・カードを公開する。そうしたとき、これでない1つを対象とする。これはそれに2点のダメージを与える。", use(), one(targets=["Forest"], illegal=True), one(targets=["X"], illegal=True), resolve({"opponent.life": 18}, targets=["opponent"]), you=["Forest"]),
    # Activated abilities (CR 602)
    case("{T}：{G}を加える。", use(illegal=True), zone=None, you=[{"card": "X", "summoning_sick": True}]),
    case("{1},{T},ライフ1点を支払う：カード1枚を引く。", use("X", {"X.tapped": False, "you.life": 20}, illegal=True)),
    case("{0}：カード1枚を引く。毎ターン1回しか起動できない。", use(), use(illegal=True), until("next turn"), use()),
    case("{T}：{G}を加える。このマナは、クリーチャー・呪文を唱えるためにのみ使用できる。", use(), cast("Urn", mana="{1}", illegal=True), cast("Cub", {"you.mana": ""}, mana="{1}"), you={"hand": ["Urn", "Cub"]}),
    case(THIEF, use(targets=["Die"]), resolve(), use(ability=2), resolve({"X.power": 3, "Die.power": 1}), you=["Die"], more=[card("Die", "{0}：d20を振る。\n1-20 | これの上に+1/+1カウンター1個を置く。", "Creature — Elf", size="1/1")]),
    case("これはあなたがコントロールしているすべてのプレインズウォーカーのすべての忠誠度能力を持つ。", use(), resolve({"you.life": 21, "X.counters": {"loyalty": 1}}), use(illegal=True), you=["Sage"]),
    case("これはあなたがコントロールしているすべてのエンチャントのすべての起動型能力を持つ。", use(), resolve({"X.power": 2}), use(illegal=True), use("Class"), resolve({"X.power": 3}), you=["Class"], more=[card("Class", "{0}：レベル2\nあなたがコントロールしているすべてのクリーチャーは+1/+1の修整を受ける。", "Enchantment — Class")]),
    static("アーティファクトの起動型能力は起動できない。", use("Rod", illegal=True), you=["Rod"], more=[card("Rod", "{0}：カード1枚を引く。", "Artifact")]),
    case("", use("Tome", x=0, illegal=True), use("Tome", mana="{2}", x=2), resolve({"you.hand": 2}), you=["Tome"], more=[card("Tome", "{X}：カードX枚を引く。Xは0にできない。")]),
    case(TWO_COLORS, use(illegal=True), type="Artifact", you=["Both"], more=[BOTH]),
    case(TWO_COLORS, use("X", {"you.graveyard": ["Both", "Kite"]}), type="Artifact", you=["Both", "Kite"], more=[BOTH]),
    case("異なる名前を持つカード2枚を捨てる：カード1枚を引く。", use("X", {"you.hand": ["Cub", "Cub"]}, choose=["Ox"]), use(illegal=True), you={"hand": ["Cub", "Cub", "Cub", "Ox"]}),
    case("あなたがコントロールしているクリーチャーの中から+1/+1カウンター3個を取り除く：カード1枚を引く。", use("X", {"Cub.power": 2, "Ox.power": 5}), use(illegal=True), you=[counted("Cub", plus=2), counted("Ox", plus=2)]),
    case("これの上から望む数の+1/+1カウンターを取り除く：カード1枚を引く。", use("X", {"X.power": 3}, x=2), zone=None, you=[counted("X", plus=3)]),
    case("{0}：単一の墓地にあるカード最大2枚を対象とする。それらを追放する。", use(targets=["Cub", "Ox"], illegal=True), use(targets=["Cub", "Imp"]), resolve({"you.exile": 2}), you={"graveyard": ["Cub", "Imp"]}, opponent={"graveyard": ["Ox"]}),
    static("すべての土地は、それの他のタイプに加えて沼である。", use("Wastes", {"you.mana": "{C}"}), use("Forest", {"you.mana": "{C}{B}"}, ability=2), you=["Wastes", "Forest"]),
    case("単一の墓地からカード2枚を追放する：カード1枚を引く。", use("X", {"opponent.exile": 2}), use(illegal=True), you={"graveyard": ["Cub"]}, opponent={"graveyard": ["Ox"] * 3}),
    # Numbers, and what has happened (CR 608.2h, 608.2i)
    case("{0}：このターンに死亡したクリーチャー1体につき1点のライフを得る。", zap("Cub"), resolve(), use(), resolve({"you.life": 21}), until("next turn"), use(), resolve({"you.life": 21}), you={**ZAP, "battlefield": ["Cub"]}),
    case("{0}：このターンにあなたが唱えた呪文1つにつき1点のライフを得る。", zap("opponent"), resolve(), zap("opponent"), use(), resolve({"you.life": 22}), you={"hand": ["Zap"] * 2}),
    case("{0}：このターンにあなたが引いたカード1枚につき1点のライフを得る。", cast("Peek"), resolve(), cast("Toss", choose=["Wastes"]), resolve(), use(), resolve({"you.life": 21}), you={"hand": ["Peek", "Toss"]}),
    case("あなたが1枚以上のカードを捨てるたび、これにより捨てたカード1枚につき2点のライフを得る。", cast("Toss"), resolve({"you.life": 22}), you={"hand": ["Toss", "Ox"]}),
    on_cub("これはそれに1点のダメージを与える。あなたが島をコントロールしているなら、代わりにこれはそれにその2倍の点数のダメージを与える。", {"you.graveyard": ["X", "Cub"]}, you=["Cub", "Island"]),
    spell("各プレイヤーはそれぞれ自分のライブラリーの一番上のカードを公開し、そのカードのマナ総量に等しい点数のライフを失う。", {"you.life": 18, "opponent.life": 16}, you={"library": ["Cub"]}, opponent={"library": ["Ox"]}),
    spell("あなたがコントロールしていて異なる名前を持つクリーチャーの数に等しい点数のライフを得る。", {"you.life": 22}, you=["Cub", "Cub", "Ox"]),
    spell("対戦相手1人のライフ総量が10点以下であるなら、カード1枚を引く。", {"you.hand": 1}, opponent={"life": 10}),
    on_cub("それをオーナーの手札に戻す。あなたがそのクリーチャーをコントロールしていたなら、カード1枚を引く。", {"you.hand": ["Cub", "Wastes"]}),
    spell("カード1枚を切削する。これによりクリーチャー・カードが切削されたなら、1点のライフを得て、この手順を繰り返す。", {"you.life": 22, "you.graveyard": 4}, you={"library": ["Cub", "Ox"]}),
    case("怒濤{1}\n" + ETB + "これの怒濤コストが支払われていた場合、カード1枚を引く。", cast(), resolve({"you.hand": ["X"]}), cast(mana="{1}", way="surge"), resolve({"you.hand": ["Wastes"]}), zone="hand", you={"hand": ["X"]}),
    case("この呪文を唱えるための追加コストとして、あなたは証拠収集3を行ってもよい。\n" + ETB + "証拠収集を行っていた場合、カード1枚を引く。", cast(), resolve(), cast(), resolve({"you.hand": 1}), zone="hand", you={"hand": ["X"], "graveyard": ["Ox"]}),
    case("あなたがコントロールしていてこれでないクリーチャー1体が戦場を離れるたび、それが死亡していなかった場合、カード1枚を引く。", zap("Cub"), one({"stack": []}), cast("Ban", targets=["Ox"]), one({"stack": ["triggered"]}), you={"hand": ["Zap", "Ban"], "battlefield": ["Cub", "Ox"]}, more=[card("Ban", CREATURE + "それを追放する。", "Instant")]),
    case("あなたがマナ・コストに{X}を含む呪文を唱えるたび、X点のライフを得る。", cast("Much", mana="{3}", x=3), one({"you.life": 23}), you={"hand": ["Much"]}, more=[card("Much", "", cost="{X}")]),
    # Permissions and other changes to the rules
    spell("このターン、あなたが次の呪文を唱えるためのコストは{2}少なくなる。", {}, cast("Urn"), resolve(), cast("Urn", illegal=True), you={"hand": ["Urn"] * 2}),
    spell("このターンにあなたが呪文を唱えるためのコストは{1}少なくなる。", {}, cast("Cog"), until("next turn"), until("next turn"), cast("Cog", illegal=True), you={"hand": ["Cog"] * 2}),
    case("あなたはあなたの墓地からこれを、他のコストの支払いに加えてカード1枚を捨てることで唱えてもよい。", cast("X", {"you.graveyard": ["Zap"], "stack": ["spell"]}), zone="graveyard", you=ZAP),
    spell("あなたのライブラリーの一番上にあるカード1枚を追放する。このターン、あなたはそれをプレイしてもよく、それを唱えるために任意のタイプのマナを支払ってもよい。", {}, cast("Kite", mana="{1}", illegal=True), cast("Imp", {"stack": ["spell"]}, mana="{1}"), you={"library": ["Imp"], "hand": ["Kite"]}),
    case("これが攻撃してブロックされないたび、このターン、これは戦闘ダメージを割り振らない。", attack(), until("second main", {"opponent.life": 20})),
    spell("どのプレイヤーも「これは自分に5点のダメージを与える。」を選んでもよい。誰もそうしなかったなら、カード1枚を引く。", {"you.life": 20, "opponent.life": 15, "you.hand": 0}, answers={"may": {"you": False, "opponent": True}}),
    spell("対戦相手1人が選んだ土地1つを生け贄に捧げる。", {"you.battlefield": ["Forest"]}, answers={"choose": ["Island"]}, you=["Forest", "Island"]),
    spell("有色のパーマネントをすべて破壊する。", {"you.battlefield": ["Cog"]}, you=["Cub", "Cog"]),
    case("あなたのコントロール下で1つ以上のトークンを生成するなら、代わりに、その2倍の数のそのトークンを生成する。\n{0}：宝物・トークン1つを生成する。", use(), resolve({"you.battlefield": 3})),
    case("{0}：これを変身させる。", use(), resolve({"you.life": 21}), back={**BACK, "text": "このクリーチャーが《Y》に変身するたび、あなたは1点のライフを得る。"}),
    spell("《ポチ》という名前の白の1/1の犬・クリーチャー・トークン1体を生成する。", {"you.battlefield": ["Dog Token"], "ポチ.power": 1}),
    # Layers (CR 613)
    on_cub(TURN + "それは基本のパワーとタフネスが0/1になる。", {"Cub.power": 1, "Cub.toughness": 2}, until("next turn", {"Cub.power": 3}), you=[counted("Cub", plus=1)]),
    on_cub(TURN + "それのパワーとタフネスを入れ替える。" + TURN + "それは+2/+0の修整を受ける。", {"Cub.power": 2, "Cub.toughness": 4}),
    on_cub(TURN + "それのコントロールを得る。", {"you.battlefield": ["Cub"]}, attack("Cub", illegal=True), until("next turn", {"opponent.battlefield": ["Cub"]}), you=[], opponent=["Cub"]),
    spell(TURN + "あなたがコントロールしているすべてのクリーチャーは+1/+1の修整を受ける。", {"Cub.power": 3}, cast("Imp", mana="{B}"), resolve({"Imp.power": 1}), you={"battlefield": ["Cub"], "hand": ["Imp"]}),
    static("飛行を持つすべてのクリーチャーは警戒を持つ。", resolve({"Cub.keywords": ["flying", "vigilance"]}), you=["Wind", "Cub"], more=[card("Wind", "すべてのクリーチャーは飛行を持つ。")]),
    static("基本でないすべての土地は山である。", use("Vault", {"you.mana": "{R}"}), you=["Vault"], more=[card("Vault", "{T}：{C}{C}を加える。", "Land")]),
    case("これのパワーとタフネスは、あなたの手札にあるカードの枚数に等しい。", cast("Sip", {"X.power": 1}), size="*/*", you={"hand": ["Sip", "Ox"]}),
    case("あなたはこれを、戦場にあるクリーチャー1体のコピーとして戦場に出してもよい。", cast(), resolve({"you.battlefield": ["Ox"], "Ox.power": 4}), zone="hand", opponent=["Ox"]),
    # Replacement and prevention (CR 614, 615)
    static("クリーチャー1体が死亡するなら、代わりにそれを追放する。", zap("Cub"), resolve({"you.exile": ["Cub"]}), you={**ZAP, "battlefield": ["Cub"]}),
    static("あなたがコントロールしている発生源1つがプレイヤー1人にダメージを与えるなら、代わりにそれはそのプレイヤーにその点数の2倍のダメージを与える。", zap("opponent"), resolve({"opponent.life": 16}), you=ZAP),
    on_cub("このターン、それに与えられる次のダメージを1点軽減する。", {}, zap("Cub"), resolve({"Cub.damage": 1}), you={**ZAP, "battlefield": ["Cub"]}),
    spell("このターンに与えられるすべての戦闘ダメージを軽減する。", {}, attack("Cub"), until("second main", {"opponent.life": 20}), you=["Cub"]),
    static("対戦相手がコントロールしているクリーチャーはタップ状態で戦場に出る。", until("next turn"), cast("Imp", by="opponent", mana="{B}"), resolve({"Imp.tapped": True}), opponent={"hand": ["Imp"]}),
    case("{0}：これを再生する。", use(), resolve(), cast("Bury", targets=["X"]), resolve({"you.battlefield": []}), you={"hand": ["Bury"]}, more=[card("Bury", CREATURE + "それを破壊する。それは再生できない。", "Instant")]),
    # Triggers and new objects (CR 603, 400.7)
    case("これやこれでないクリーチャー1体が死亡するたび、あなたは1点のライフを得る。", cast("Wipe"), resolve({"you.life": 22}), you={"hand": ["Wipe"], "battlefield": ["Cub"]}, more=[card("Wipe", "すべてのクリーチャーを破壊する。", "Sorcery")]),
    case("あなたがコントロールしている1体以上のクリーチャーがプレイヤー1人に戦闘ダメージを与えるたび、カード1枚を引く。", attack("X", "Cub"), until("second main", {"you.hand": 1}), you=["Cub"]),
    case("これがダメージを与えるたび、あなたはその点数に等しい点数のライフを得る。", attack(), block(Imp="X", Cog="X"), until("combat damage", {"stack": ["triggered"]}), resolve({"you.life": 22}), opponent=["Imp", "Cog"]),
    case(CREATURE + "それを追放し、その後それをオーナーのコントロール下で戦場に戻す。", zap("Cub"), cast(targets=["Cub"]), resolve({"Cub.damage": 0}), zone="hand", type="Instant", you={**ZAP, "battlefield": ["Cub"]}),
    on_cub("それを追放する。次の終了ステップの開始時に、そのカードをオーナーのコントロール下で戦場に戻す。", {"you.exile": ["Cub"]}, until("end step", {"stack": ["delayed_trigger"]}), resolve({"you.battlefield": ["Cub"]})),
    case(ETB + "対戦相手がコントロールしているクリーチャー1体を対象とする。これが戦場を離れるまで、それを追放する。", cast(), resolve({"opponent.exile": ["Ox"]}, targets=["Ox"]), zap("X"), one({"opponent.battlefield": ["Ox"], "stack": []}), zone="hand", you=ZAP, opponent=["Ox"]),
    case("あなたが島をコントロールしていないとき、これを生け贄に捧げる。", cast("Doom", targets=["Island"]), resolve({"you.battlefield": []}), you={"hand": ["Doom"], "battlefield": ["Island"]}),
    case("あなたが各ターン内のあなたの2つ目の呪文を唱えるたび、カード1枚を引く。", cast("Sip", {"stack": ["spell"]}), cast("Sip", {"stack": ["spell", "spell", "triggered"]}), you={"hand": ["Sip"] * 2}),
    on_cub("それをタップする。それは、それのコントローラーの次のアンタップ・ステップにアンタップしない。", {}, until("next turn", {"Cub.tapped": True}), until("next turn"), until("next turn", {"Cub.tapped": False}), you=[], opponent=["Cub"]),
    spell("あなたのライブラリーの一番上にあるカード1枚を追放する。このターン、あなたはそのカードをプレイしてもよい。", {}, cast("Imp", mana="{B}"), resolve({"you.battlefield": ["Imp"]}), you={"library": ["Imp"]}),
    case("呪文1つを対象とする。それのコントローラーが{2}を支払わないかぎり、それを打ち消す。", cast("Sip"), cast(targets=["Sip"]), resolve({"you.life": 21, "you.mana": ""}, mana="{2}"), zone="hand", type="Instant", you={"hand": ["Sip"]}),
    static("あなたがクリーチャー・呪文を唱えるためのコストは{1}少なくなる。", cast("Urn", mana="{1}", illegal=True), cast("Cub", {"stack": ["spell"]}, mana="{G}"), you={"hand": ["Urn", "Cub"]}),
    case("あなたがインスタントやソーサリーである呪文を唱えるかコピーするたび、カード1枚を引く。", cast("Twice"), resolve({"you.hand": 2}), you={"hand": ["Twice"]}, more=[card("Twice", "複製{0}\nあなたは1点のライフを得る。", "Instant")]),
    on_cub("これはそれに5点のダメージを与える。これにより余剰のダメージが与えられたとき、カード1枚を引く。", {"you.hand": 1}),
    case("", attack(), resolve({"X.power": 3, "X.keywords": sorted(KEYWORD_COUNTERS)}), zone=None, you=[counted("X", **dict.fromkeys(KEYWORD_COUNTERS, 1))]),
    case(ETB + "カード1枚を引く。\nこれが攻撃するたび、カード1枚を引く。", cast(), resolve({"you.hand": 2}), attack(expect={"stack": ["triggered"]}), zone="hand", you=["X", "Organ"], more=[card("Organ", ORGAN)]),
    static(ELIXIR, use("Elf", {"you.mana": "{G}"}), you=[{"card": "Elf", "summoning_sick": True}], more=[card("Elf", "{T}：{G}を加える。", "Creature — Elf", size="1/1")]),
    case("これかこれでないクリーチャー1体があなたのコントロール下で戦場に出るたび、ターン終了時まで、そのクリーチャーは+2/+2の修整を受ける。", cast(), resolve({"X.power": 4}), cast("Imp", mana="{B}"), resolve({"X.power": 4, "Imp.power": 3}), zone="hand", you={"hand": ["Imp"]}),
    on_cub("それのオーナーはそれを自分のライブラリーに加えて切り直す。", {"opponent.battlefield": [], "opponent.library": 31}, you=[], opponent=["Cub"]),
    on_cub("このターン、それに与えられる次のダメージを1点軽減する。これにより軽減されたダメージ1点につき、それの上に+1/+1カウンター1個を置く。", {"Cub.power": 2}, zap("Cub"), resolve({"Cub.power": 3, "Cub.damage": 1}), you={**ZAP, "battlefield": ["Cub"]}),
    case("これが戦場に出るに際し、あなたの墓地にあるすべての熊・カードを追放する。", cast("Rise"), resolve({"you.battlefield": ["X"], "you.exile": ["Cub"]}), zone=None, you={"hand": ["Rise"], "graveyard": ["Cub", "X"]}, more=[card("Rise", "あなたの墓地にあるすべてのクリーチャー・カードを戦場に戻す。", "Instant")]),
    case("これが戦場に出るに際し、あなたの墓地にあるすべてのクリーチャー・カードを追放する。", cast("Rise", targets=["X"]), resolve({"you.battlefield": ["X"], "you.exile": ["Cub"]}), zone="graveyard", you={"hand": ["Rise"], "graveyard": ["Cub"]}, more=[card("Rise", "あなたの墓地にあるクリーチャー・カード1枚を対象とする。それを戦場に戻す。", "Instant")]),
    spell("白の1/1の犬・クリーチャー・トークン2体を生成する。あなたが島をコントロールしているなら、代わりに、そのトークン4体を生成する。", {"you.battlefield": 5}, you=["Island"]),
    spell("クリーチャー最大2体を対象とする。それらはそれぞれ、自身のパワーに等しい点数のダメージをあなたに与える。", {"you.life": 14}, targets=["Cub", "Ox"], you=["Cub", "Ox"]),
    case("これがクリーチャー1体をブロックするか、クリーチャー1体にブロックされた状態になるたび、そのクリーチャーを破壊する。", until("next turn"), attack("Ox"), block(X="Ox"), resolve({"opponent.graveyard": ["Ox"]}), opponent=["Ox"]),
    case("これがクリーチャー1体をブロックするか、クリーチャー1体にブロックされた状態になるたび、そのクリーチャーを破壊する。", attack(), block(Ox="X"), resolve({"opponent.graveyard": ["Ox"]}), opponent=["Ox"]),
    case("あなたの墓地の一番上のクリーチャー・カード1枚を追放する：カード1枚を引く。", use("X", {"you.exile": ["Ox"]}), you={"graveyard": ["Cub", "Ox", "Urn"]}),
    case("{0}：熊でない1つを対象とする。これはそれに1点のダメージを与える。", use(targets=["Cub"], illegal=True), use(targets=["Urn"], illegal=True), use(targets=["opponent"]), resolve({"opponent.life": 19}), you=["Cub", "Urn"]),
    case("あなたの墓地からカード1枚と、これを追放する：カード1枚を引く。", use("X", {"you.exile": 2, "you.battlefield": []}), you={"graveyard": ["Cub"]}),
    static("あなたがコントロールしている各クリーチャーは、あなたがコントロールしている他のクリーチャー1体につき+1/+0の修整を受ける。", until("end step", {"Cub.power": 4, "Ox.power": 6, "Imp.power": 3}), you=["Cub", "Ox", "Imp"]),
    static("{0}：" + CREATURE + "それを追放する。他の、このエンチャントによって追放されている各カードをオーナーの手札に戻す。", use(targets=["Cub"]), resolve({"you.exile": ["Cub"]}), use(targets=["Ox"]), resolve({"you.exile": ["Ox"], "you.hand": ["Cub"]}), you=["Cub", "Ox"]),
    spell("あなたの手札を公開する。その中から熊・カード1枚か、あなたの墓地から雄牛・カード1枚を選ぶ。そのカードを追放する。", {"you.exile": ["Ox"]}, you={"hand": ["Ox"], "graveyard": ["Cub", "Ox"]}),
    # Kinds of card
    case("", cast(), resolve({"X.counters": {"defense": 3}}), attack("Cub", defender="X"), until("combat damage", {"X.counters": {"defense": 1}}), zap("X"), resolve({"Y.power": 5}), zone="hand", type="Battle — Siege", defense=3, back=BACK, you={**ZAP, "battlefield": ["Cub"]}),
    case("I ― あなたは1点のライフを得る。\nII ― カード1枚を引く。", cast(), resolve({"you.life": 21}), until("next turn"), until("next turn", {"stack": ["triggered"]}), resolve({"you.graveyard": ["X"], "you.hand": 2}), zone="hand", type="Enchantment — Saga"),
    case("", cast("Y"), resolve({"you.exile": ["X"]}), cast(), resolve({"X.power": 2}), zone="hand", layout="adventure", back=card("Y", "カード1枚を引く。", "Instant — Adventure")),
    case("", cast("Y", {"you.battlefield": ["Y"]}), cast("Forest", illegal=True), zone="hand", layout="modal_dfc", back={"name": "Y", "type": "Land"}, you={"hand": ["Forest"]}),
    case("あなたがこのドアを開放したとき、カード1枚を引く。", cast(), resolve({"you.hand": 1}), step("special", "Y"), resolve({"you.hand": 1, "you.life": 21}), zone="hand", type="Enchantment — Room", layout="split", back=card("Y", "あなたがこのドアを開放したとき、あなたは1点のライフを得る。", "Enchantment — Room")),
    case("{0}：これを変身させる。", use(), use(), resolve({"Y.power": 5}), back=BACK),
    case("", cast(), resolve({"you.battlefield": 1, "you.graveyard": 1}), type="Legendary Creature — Elf", you={"hand": ["X"]}),
    case("", attack(defender="Sage"), until("combat damage", {"Sage.counters": {"loyalty": 1}, "opponent.life": 20}), opponent=["Sage"]),
]  # fmt: skip
