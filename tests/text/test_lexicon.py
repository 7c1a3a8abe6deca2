"""The lexicon against the lists of the Comprehensive Rules, which are read in place and skipped where absent."""

import re
from functools import cache
from pathlib import Path

import pytest

from takusen import abilities as a
from takusen import compile_text, lexicon

RULES = Path(__file__).parents[3] / "shared/rules/comprehensive-rules.txt"
pytestmark = pytest.mark.skipif(not RULES.is_file(), reason="the Comprehensive Rules are not here")


@cache
def rules():
    return RULES.read_text("utf-8").replace("’", "'")


def rule(number):
    return re.sub(r" \(see [^)]*\)", "", re.search(rf"(?m)^{re.escape(number)} (.*)", rules())[1])


def snake(name):
    return re.sub(r"\W+", "_", name.lower().replace("'", "")).strip("_")


def listed(sentence):
    return set(re.split(r",? and |, ", sentence.split(". ")[0].strip(". ")))


def headings(section):
    """The first rule of each section is its introduction."""
    return {snake(name) for name in re.findall(rf"(?m)^{section}\.\d+\. (.*\S)", rules())[1:]}


def names(*tables):
    return {name for table in tables for name in table.values()}


@pytest.mark.parametrize(
    ("group", "letter"),
    [("artifact", "g"), ("enchantment", "h"), ("land", "i"), ("planeswalker", "j"), ("spell", "k"), ("creature", "m")],
)
def test_subtypes(group, letter):
    official = listed(re.split(r"types are (?!one|called)|one word long: ", rule(f"205.3{letter}"))[-1])
    assert names(lexicon.table("types")["subtype"][group]) - {"Time Lord"} == official


def test_ability_words():
    official = {snake(word) for word in listed(rule("207.2c").split("The ability words are ")[1])}
    # Corrupted is printed as one, though the rule leaves it out.
    assert names(lexicon.table("ability_words")["ability_word"]) - {"corrupted"} == official


def test_keyword_abilities():
    known = names(*lexicon.table("keywords").values(), lexicon.table("ability_words")["keyword"])
    # Gift is a phrase of the grammar.
    assert headings(702) - known == {"daybound_and_nightbound", "gift"}
    assert {"daybound", "nightbound"} <= known


def test_keyword_actions():
    verbs = lexicon.table("verbs")
    frames = [frame for frames in verbs["verbs"].values() for frame in frames]
    known = {word for frame in frames for word in (frame.split()[0], *re.findall(r"name=(\w+)", frame))}
    called = {
        "double": "multiply",
        "triple": "multiply",
        "exchange": "exchange_control",
        "open_an_attraction": "open_attraction",
        "play": "play_or_cast",
        "roll_to_visit_your_attractions": "roll_to_visit",
        "tap_and_untap": "untap",
        "the_ring_tempts_you": "ring_tempts",
        "venture_into_the_dungeon": "venture",
    }
    unread = {called.get(name, name) for name in headings(701)} - known - names(*verbs["deeds"].values())
    of_other_games = {"abandon", "assemble", "set_in_motion"}
    assert unread - of_other_games == {"face_a_villainous_choice"}


def test_predefined_tokens():
    known = names(*lexicon.table("types")["subtype"].values(), lexicon.table("nouns")["predefined"])
    official = re.findall(r"(?m)^111\.10[a-z] An? (.+?)(?: Role)? token is", rules())
    assert len(official) > 15
    assert set(official) <= known


def test_counters_with_rules_of_their_own():
    text = " ".join(rule(f"122.1{letter}") for letter in "cdefghi")
    official = set(re.findall(r"(?:or more|number of) (\w+) counters", text))
    assert len(official) == 7
    assert official <= names(lexicon.table("counters")["counter"])


def test_keyword_counters():
    spelling = {name: word for table in lexicon.table("keywords").values() for word, name in table.items()}
    for name in map(snake, listed(rule("122.1b").split("can be are ")[1].split(", as well as")[0])):
        (static,) = compile_text(f"これは{spelling[name]}・カウンター１個が置かれた状態で戦場に出る。").abilities
        assert list(static.find_all(a.Counters)) == [a.Counters(name)]
