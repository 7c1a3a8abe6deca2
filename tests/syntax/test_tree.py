"""The syntax tree, down to its tokens."""

import pytest

import takusen
from support import CORPUS
from takusen import abilities as a
from takusen.compile import parse_face
from takusen.syntax import Token, phrases, tree
from takusen.syntax.inflection import Inflection

FACES = [face for card in takusen.read_cards(CORPUS) for face in card.faces if face.text]


def words(parsed, node):
    return parsed.normalised.text[node.span.start : node.span.end]


def test_the_leaves_are_tokens_that_spell_the_text():
    for parsed in map(parse_face, FACES):
        leaves = [node for node in parsed.walk() if not node.children()]
        assert all(type(leaf) is Token and leaf.surface == words(parsed, leaf) for leaf in leaves)
        assert "".join(leaf.surface for leaf in leaves) == "".join(parsed.normalised.text.split())


def test_each_node_lies_within_its_parent_and_holds_no_ability_object():
    for node in (node for face in FACES for node in parse_face(face).walk()):
        assert all(node.span.covers(child.span) for child in node.children())
        assert not any(isinstance(getattr(node, name), a.Node) for name in node.__struct_fields__)


def test_a_clause_without_a_reading_keeps_its_tokens():
    (clause,) = takusen.parse("それをくすぐった。").find_all(tree.Clause)
    assert clause.problem.reason == "unknown word 「くすぐる」"
    assert [(token.lemma, token.part_of_speech) for token in clause.find_all(Token)] == [
        ("それ", "代名詞"),
        ("を", "助詞"),
        ("くすぐる", "動詞"),
        ("た", "助動詞"),
    ]


def test_arguments_stand_side_by_side_before_their_predicate():
    parsed = takusen.parse("あなたがコントロールしている鳥１体の上に、飛行カウンターを１個置く。")
    main = next(parsed.find_all(phrases.VerbPhrase))
    assert [words(parsed, part) for part in main.arguments] == [
        "あなたがコントロールしている鳥1体の上に、",
        "飛行カウンターを1個",
    ]
    assert main.predicate.lexeme.lemma == "置く"
    assert words(parsed, next(main.find_all(phrases.RelativeClause)).head) == "鳥1体"


def test_a_quotation_holds_its_paragraph():
    (quotation,) = takusen.parse("それは「{T}：カード１枚を引く。」を得る。").find_all(phrases.Quotation)
    assert [type(part) for part in quotation.parts] == [Token, tree.ActivatedParagraph, Token]


@pytest.mark.parametrize(
    ("text", "surfaces"),
    [
        ("その鳥をタップする", ["その", "鳥"]),
        ("その上に飛行カウンターを置く", ["そ", "の"]),
        ("白黒の鳥をタップする", ["白", "黒"]),
    ],
)
def test_a_word_may_end_inside_one_of_sudachis(text, surfaces):
    assert [token.surface for token in takusen.parse(text + "。").find_all(Token)][:2] == surfaces


@pytest.mark.parametrize(
    ("text", "lemma", "inflection"),
    [
        ("カード１枚を引いてもよい", "引く", Inflection(mood="may")),
        ("ライフを支払えない", "支払う", Inflection(potential=True, negative=True)),
        ("これはブロックできない", "ブロックする", Inflection(potential=True, negative=True)),
        ("これは打ち消されない", "打ち消す", Inflection(passive=True, negative=True)),
        ("これはブロックされなければならない", "ブロックする", Inflection(passive=True, mood="must")),
        ("調査を行ったなら、占術１を行う", "行う", Inflection(past=True)),
        ("{1}を支払い、占術１を行う", "支払う", Inflection(linking=True)),
        ("これが鳥ではないなら、占術１を行う", "である", Inflection(negative=True)),
        (
            "これが攻撃していなかったなら、占術１を行う",
            "攻撃する",
            Inflection(progressive=True, past=True, negative=True),
        ),
    ],
)
def test_a_verb_is_found_by_its_dictionary_form(text, lemma, inflection):
    lexeme = next(takusen.parse(text + "。").find_all(phrases.Predicate)).lexeme
    assert (lexeme.lemma, lexeme.inflection) == (lemma, inflection)


@pytest.mark.parametrize("ending", ["引きない", "引いない", "引かた", "引け", "引かなくてもよい"])
def test_auxiliaries_that_do_not_fit_are_not_read(ending):
    assert takusen.compile_text(f"カード１枚を{ending}。", type_line="sorcery").status == "partial"
