"""The rules, on the invented texts of cases.txt and of their own documentation."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lint.helpers import check, reported
from takusen.lint import reading
from takusen.lint.pages import all_pages
from takusen.lint.rules import RULES

HERE = Path(__file__).parent


def cases():
    for block in (HERE / "cases.txt").read_text(encoding="utf-8").split("\n##")[1:]:
        heading, text, *rest = (line.replace("⏎", "\n") for line in block.rstrip().split("\n"))
        given = dict(line.split(" ", 1) for line in rest)
        fields = {"original_text": given.get("~="), "types": ("instant" if "spell" in heading else "creature",)}
        wanted = heading.replace("spell", "").split()
        yield pytest.param(text, given.get("="), fields, wanted, given.get(">"), id="+".join(wanted) or "silent")


CASES = list(cases())


@pytest.mark.parametrize(("text", "english", "fields", "wanted", "corrected"), CASES)
def test_case(text, english, fields, wanted, corrected):
    assert reported(text, english, **fields) == wanted
    findings = check(text, english, **fields).findings
    if corrected:
        assert findings[0].corrected == corrected
    for finding in findings:
        if finding.fix:
            assert finding.rule not in [
                one.rule for one in check(finding.fix.applied(text), english, **fields).findings
            ]


@pytest.mark.parametrize("rule", RULES.values(), ids=RULES)
def test_documented_example(rule):
    wrong, english, right, released_at = rule.example
    (finding,) = check(wrong, english, released_at=released_at).findings
    assert (finding.rule, finding.severity) == (rule.name, rule.severity)
    assert finding.fix is None or finding.fix.applied(wrong) == right
    assert reported(right, english, released_at=released_at) == []
    (japanese,) = check(wrong, english, released_at=released_at, language="ja").findings
    assert japanese.problem.endswith(("す。", "せん。", "ください。"))
    assert japanese.span == finding.span


def test_rule_pages_are_current():
    written = (HERE.parents[1] / "docs" / "lint-rules.md").read_text(encoding="utf-8")
    assert written == all_pages(), "run: python -m takusen.lint.pages > docs/lint-rules.md"


def test_reflexive_wording_is_anachronistic_only_before_amonkhet_and_without_english():
    text = RULES["anachronistic-reflexive"].example.wrong
    english = "Whenever this creature attacks, you may pay {1}. When you do, draw a card."
    linked = "灰の番人が攻撃するに際し、あなたはこれを督励してもよい。そうしたとき、カード１枚を引く。"
    assert reported(text, None, released_at="2017-04-27") == ["anachronistic-reflexive"]
    assert reported(text, None, released_at="2017-04-28") == []
    assert reported(text, None) == []
    assert reported(text, english, released_at="2010-01-01") == []
    assert reported(linked, None, released_at="2010-01-01") == []


def test_message_has_problem_evidence_effect_rule_number_and_correction():
    text = "飛行\n{T}：あなたは(１)を支払ってもよい。そうしたとき、カード１枚を引く。"
    english = "Flying (It soars.)\n{T}: You may pay {1}. If you do, draw a card."
    (finding,) = check(text, english).findings
    assert finding.message.split("\n") == [
        '「そうしたとき」 makes a reflexive trigger, but "If you do" is a branch.',
        "Japanese: {T}：あなたは(１)を支払ってもよい。そうしたとき、カード１枚を引く。",
        "English: {T}: You may pay {1}. If you do, draw a card.",
        f"In play: {RULES['reflexive-for-branch'].consequence.en} (CR 603.12)",
        "Suggested: {T}：あなたは(１)を支払ってもよい。そうしたなら、カード１枚を引く。",
    ]
    assert text[finding.span.start : finding.span.end] == "そうしたとき、"
    assert english[finding.english_span.start : finding.english_span.end] == "If you do,"


@pytest.mark.parametrize("wrong", ["", "{9}: Each opponent may sacrifice two other nontoken artifacts at random."])
def test_a_wrong_rendering_accuses_no_one(monkeypatch, wrong):
    monkeypatch.setattr(reading, "paragraphs", lambda abilities, *_, **__: [(one, wrong) for one in abilities])
    for case in CASES:
        text, english, fields, wanted, _ = case.values
        assert wanted or reported(text, english, **fields) == []


def test_text_without_a_type_is_read_as_a_spell_where_it_is_one():
    assert check("カード２枚を引く。", "Draw two cards.", types=()).outcome == "clean"
    assert reported("カード１枚を引く。", "Draw two cards.", types=()) == ["number-mismatch"]


@pytest.mark.parametrize(
    ("text", "english", "marked"),
    [
        ("{7}：クリーチャー１体を対象とする。それをタップする。", "{7}: Tap target nontoken creature.", "nontoken"),
        ("クリーチャー１体が死亡するたび、占術７を行う。", "Whenever another creature dies, scry 7.", "another"),
        ("{7}：土地１つを対象とする。これをタップする。", "{7}: Tap target land.", "target"),
    ],
)
def test_the_english_word_is_marked(text, english, marked):
    (finding,) = check(text, english).findings
    assert english[finding.english_span.start : finding.english_span.end] == marked


@pytest.mark.parametrize(
    ("text", "english", "reading", "theirs"),
    [
        (
            "以下から１つを選ぶ。\n・占術７を行う。\n・土地１つを対象とする。それをタップする。",
            "Choose one —\n• Scry 7.\n• Tap target land, as is the custom.",
            "• Tap target land.",
            "• Tap target land, as is the custom.",
        ),
        (
            "土地１つを対象とする。それをタップする。\nそれをオーナーの手札に戻す。",
            "Tap target land.\nReturn it to its owner's hand, as is the custom.",
            "Return that land to its owner's hand.",
            "Return it to its owner's hand, as is the custom.",
        ),
    ],
)
def test_a_doubt_shows_its_own_line_on_both_sides(text, english, reading, theirs):
    (doubt,) = check(text, english, types=("sorcery",)).doubts
    assert f'reads the Japanese as "{reading}"' in doubt.problem
    assert doubt.english_ability == theirs


def test_a_legend_goes_by_any_part_of_its_name_but_a_creature_type():
    legend = {"name": "Sliver Warden Orrel", "supertypes": ("legendary",)}
    assert check("灰の番人が死亡したとき、占術７を行う。", "When Orrel dies, scry 7.", **legend).outcome == "clean"
    assert check("スリヴァー・クリーチャーは飛行を持つ。", "Sliver creatures have flying.", **legend).outcome == "clean"


PIECES = st.sampled_from([piece for case in CASES for text in case.values[:2] for piece in (text or "").split("、")])
SCRAPS = st.lists(PIECES | st.sampled_from([*'\n。、：「」（）(){}•"— \0²٣İ', "9" * 5000]), max_size=6).map("".join)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(SCRAPS, st.none() | SCRAPS, st.none() | SCRAPS)
def test_any_texts_give_findings_that_point_into_them(text, english, printed):
    for finding in check(text, english, original_text=printed).findings:
        assert 0 <= finding.span.start <= finding.span.end <= len(text)
        assert finding.english_span is None or finding.english_span.end <= len(finding.english)
