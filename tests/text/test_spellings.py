"""One meaning, one form: dialects and dirt give the objects that clean text gives."""

import pytest

from takusen import compile_text

SAME = [
    ("カードを１枚引く。", "カード１枚を引く。"),
    ("カードを2枚引く。", "カード２枚を引く。"),
    ("あなたはライフを３点得る。", "あなたは３点のライフを得る。"),
    ("土地１つを対象とし、それを破壊する。", "土地１つを対象とする。その土地を破壊する。"),
    ("カード１枚を引き、その後カード１枚を捨てる。", "カード１枚を引く。 その後、カード１枚を捨てる。"),
    ("すべての土地をゲームから取り除く。", "土地をすべて追放する。"),
    ("各クリーチャーをそれぞれタップする。", "すべてのクリーチャーをタップする。"),
    ("あなたの墓地にあるカード１枚を追放する。", "あなたの墓地からカード１枚を追放する。"),
    ("あなたのマナ・プールに(緑)(緑)を加える。", "{GG}を加える。"),
    ("白の１/１の鳥・クリーチャー・トークンを１体場に出す。", "白の1/1の鳥・クリーチャー・トークン１体を生成する。"),
    (
        "以下の２つから１つを選ぶ。「占術１を行う。」「調査を行う。」",
        "以下から１つを選ぶ。\n・占術１を行う。\n・調査を行う。",
    ),
    ("以下から１つを選ぶ。・占術１を行う。・調査を行う。", "以下から１つを選ぶ。\n• 占術１を行う。\n• 調査を行う。"),
    (
        "あなたは「土地１つを生け贄に捧げ、カード１枚を引く。」を選んでもよい。",
        "あなたは土地１つを生け贄に捧げてもよい。そうしたなら、カード１枚を引く。",
    ),
]
SAME_ON_A_CREATURE = [
    ("苔の見張りが場に出たとき、占術１を行う。", "このクリーチャーが戦場に出たとき、占術１を行う。"),
    ("苔の見張りが場から墓地に置かれたとき、占術１を行う。", "これが死亡したとき、占術１を行う。"),
    ("あなたが赤の呪文をプレイするたび、占術１を行う。", "あなたが赤の呪文１つを唱えるたび、占術１を行う。"),
    ("(１)(青/黒),(Ｔ)：占術１を行う。", "{1}{U/B}, {t}: 占術1を行う。"),
    ("{G}：ターン終了時まで、これは＋２/ －１の修正を受ける。", "{G}：ターン終了時まで、これは+2/-1の修整を受ける。"),
    ("−３：占術１を行う。", "[-3]：占術１を行う。"),
    ("これは攻撃に参加できない。", "これでは攻撃できない。"),
    (
        "{T}：占術１を行う。あなたが島をコントロールしていなければ起動できない。",
        "{T}：占術１を行う。あなたが島をコントロールしているときにのみ起動できる。",
    ),
    ("到達、速攻{2}：占術１を行う。", "到達、速攻\n{2}：占術１を行う。"),
    ("到達（飛行を持つクリーチャーをブロックできる。）速攻", "到達\n速攻"),
    ("到達 (飛行を持つクリーチャーをブロックできる。\n速攻", "到達\n速攻"),
    (
        "これが死亡したとき、占術１を行う。これが攻撃するたび、調査を行う。",
        "これが死亡したとき、占術１を行う。\nこれが攻撃するたび、調査を行う。",
    ),
    ("到達\u2028速攻\r\n接死", "到達\n速攻\n接死"),
    ("<i>上陸</i> — 土地１つが戦場に出るたび、調査を行う。", "上陸 ― 土地１つが戦場に出るたび、調査を行う。"),
    ("フ\u309aロテクション(緑)", "プロテクション（緑）"),
    ("ﾄﾗﾝﾌﾟﾙ", "トランプル"),
]


@pytest.mark.parametrize(
    ("left", "right", "type_line"),
    [(*pair, "ソーサリー") for pair in SAME] + [(*pair, "クリーチャー") for pair in SAME_ON_A_CREATURE],
)
def test_equivalent_spellings_give_equal_objects(left, right, type_line):
    one, other = (compile_text(text, name="苔の見張り", type_line=type_line) for text in (left, right))
    assert one.status == other.status == "compiled"
    assert one.abilities == other.abilities


def test_a_legend_is_also_called_by_its_short_name():
    short = compile_text(
        "ミロガが死亡したとき、調査を行う。", name="霧の渡し守、ミロガ", type_line="伝説のクリーチャー"
    )
    assert short.abilities == compile_text("これが死亡したとき、調査を行う。").abilities


def test_a_name_that_is_a_game_word_keeps_its_own_sense():
    text = "エンチャントしているクリーチャーは到達を持つ。"
    assert compile_text(text, name="到達").abilities == compile_text(text).abilities


def test_spans_count_the_text_as_given():
    text = "到達（注釈。）\n(Ｔ)：苔の見張りは (青) をふにゃる。"
    compiled = compile_text(text, name="苔の見張り")
    assert [text[ability.span.start : ability.span.end] for ability in compiled.abilities] == ["到達", text[8:]]
    (note,) = compiled.diagnostics
    assert text[note.span.start : note.span.end] in "ふにゃる"
    assert note.span.start >= text.index("ふ")


DRAW = "カード１枚を引く。"
TYPED = [
    *((f"{cost}：{DRAW}", f"{{2}}{{U/R}}：{DRAW}") for cost in ("{2(u/r)}", "(2)(U/R)", "{2}{R/U}", "{2}{(}u/r)}")),
    *((f"{cost}：{DRAW}", f"{{2/W}}：{DRAW}") for cost in ("{(2/w)}", "（２／Ｗ）", "(２/白)", "{W/2}", "[2/W]")),
    (f"{{(g/p)(g/p)}}(R)：{DRAW}", f"{{G/P}}{{G/P}}{{R}}：{DRAW}"),
    (f"{{2G}}: ：{DRAW}", f"{{2}}{{G}}：{DRAW}"),
    ("{T}：{UR}を加える。", "{T}：{U}{R}を加える。"),
    *((f"消尽{dash}{{2}}：{DRAW}", f"消尽―{{2}}：{DRAW}") for dash in (" - ", "-", "--", "－", "ー", " ー ")),
    ("護法 - ２点のライフを支払う。", "護法―２点のライフを支払う。"),
    ("待機４ - {1}", "待機４―{1}"),
    ("エンジン始動（あなたに速度がないなら、速度を１にする。）", "エンジン始動！"),
    (f"'+1：{DRAW}", f"+1：{DRAW}"),
    *((f"{name}が死亡したとき、{DRAW}", f"これが死亡したとき、{DRAW}") for name in ("~", "～", "CARDNAME")),
    ("被覆（このクリーチャーは呪文や能力の対象にならない）", "被覆"),
    ("島(Island)１つを生け贄（にえ）に捧げる：" + DRAW, "島１つを生け贄に捧げる：" + DRAW),
]


@pytest.mark.parametrize(("typed", "standard"), TYPED)
def test_ordinary_spellings_are_read(typed, standard):
    one, other = (compile_text(text, name="", type_line="クリーチャー") for text in (typed, standard))
    assert one.status == other.status == "compiled"
    assert one.abilities == other.abilities


@pytest.mark.parametrize(
    "text",
    [
        *(f"{cost}：{DRAW}" for cost in ("{WU}", "{W/U/B}", "{2(u/x)}", "{2}(白青)", "{2}(W/)")),
        *(
            f"{{T}}：クリーチャー{aside}１体を対象とする。それを破壊する。"
            for aside in ("（黒でないもの）", "(赤以外。)")
        ),
        *(f"{{T}}：{DRAW}{aside}" for aside in ("（毎ターン１回）", "（それは再生できない）", "(2/2)", "<TBD>")),
        "{T}：クリーチャー１体（まで）を対象とする。それを破壊する。",
        "{T}：カード<s>１枚</s>を引く。",
        "飛行（あなたのターンのみ）",
        "飛行\n（未訳）",
        "飛行（残りの能力は未訳。）",
    ],
)
def test_what_is_not_understood_is_not_half_read(text):
    assert compile_text(text, type_line="クリーチャー").status == "partial"


@pytest.mark.parametrize(
    ("name", "in_text"),
    [("ﾓｽｶﾞｰﾄﾞ", "モスガード"), ("モスガード", "ﾓｽｶﾞｰﾄﾞ"), ("A-苔守", "苔守"), ("Ａ－苔守", "A-苔守"), ("苔守", "A-苔守")],
)
def test_a_name_is_found_however_it_is_spelt(name, in_text):
    text = "{}が死亡したとき、調査を行う。"
    assert compile_text(text.format(in_text), name=name).abilities == compile_text(text.format("これ")).abilities
