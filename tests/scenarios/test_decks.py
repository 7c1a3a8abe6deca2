"""Deck lists in their usual forms, against a few invented cards."""

from collections import Counter

import pytest

from takusen import Card, Face
from takusen.scenarios import DeckError, parse_deck, read_deck


def spell(name, printed_name, text="カード１枚を引く。"):
    return Face(name=name, printed_name=printed_name, text=text, mana_cost="{R}", types=("sorcery",))


CARDS = [
    Card(faces=(spell("Ash Rite", "灰の儀式", "くすぐる。"),), layout="token"),
    Card(faces=(spell("Ash Rite", "灰の儀式", "くすぐる。"),), set="old", released_at="1999-01-01"),
    Card(faces=(spell("Ash Rite", "灰の儀式"),), set="new", released_at="2031-01-01"),
    Card(faces=(spell("Soot", "煤"), spell("Smoke", "煙")), layout="split"),
    Card(faces=(spell("Tickle", "くすぐり", "くすぐる。"),)),
]
LISTS = {
    "plain": "4 Ash Rite\n20 Mountain\n\n2 Soot // Smoke\n",
    "Arena": "About\nName Ash\n\nDeck\n4 Ash Rite (OLD) 149\n20 Mountain (NEW) 2★ *F*\n\n"
    "Sideboard\n2 Soot /// Smoke (NEW) 3",
    "Arena in Japanese": "デッキ\n4 灰の儀式 (NEW) 1\n\n20 山 (NEW) 2\n\nサイドボード\n2 煤 // 煙 (NEW) 3",
    "Workstation": "// Ash\n// Lands\n20 [NEW] Mountain\n\n4 [] ash rite\nSB:  2 [NEW] Soot/Smoke",
    "Forge": "[metadata]\nName=Ash\n[Main]\n4 Ash Rite|NEW|1\n20 Mountain|NEW\n[Sideboard]\n2 Soot // Smoke|NEW",
    "groups": "Spells (4)\n4x Ash Rite\n\n20 Lands\nMountain x20\n\nSIDEBOARD:\nSoot\nSoot",
    "typed": "\ufeff灰の儀式×４\r\n２０枚　山\r\n【サイド】\r\n2:《煤/Soot》\r\n",
    "headings below": "20 《山》\n-土地（20）-\n\n4《灰の儀式/Ash Rite》\n-呪文（4）-\n2 《煤》\n-サイドボード（2）-\n",
}


def counted(cards):
    return Counter(card.name for card in cards)


@pytest.mark.parametrize("form", LISTS)
def test_every_form_gives_the_same_deck(form):
    deck = parse_deck(LISTS[form], CARDS)
    assert list(map(counted, deck)) == [{"Ash Rite": 4, "Mountain": 20}, {"Soot // Smoke": 2}, {}]


def test_empty_lines_between_groups_make_no_sideboard():
    assert [len(part) for part in parse_deck("4 Ash Rite\n\n4 Soot\n\n9 Mountain", CARDS)] == [17, 0, 0]


def test_a_commander_stands_apart():
    assert [len(part) for part in parse_deck("Commander\n1 Ash Rite\n\n99 Mountain", CARDS)] == [99, 0, 1]


def test_each_card_that_is_unknown_or_cannot_run_is_named():
    text = "4 Ash Right\n20 山\n1 くすぐり\n99999 山"
    with pytest.raises(DeckError) as raised:
        parse_deck(text, CARDS)
    unknown, stuck, huge = raised.value.problems
    assert (unknown, huge) == ("line 1: there is no card named Ash Right", "line 4: there is no card named 99999 山")
    assert stuck.startswith("line 3: Tickle is not executable")
    told = []
    assert counted(parse_deck(text, CARDS, on_problem=told.append).main) == {"Mountain": 20}
    assert tuple(told) == raised.value.problems


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp932"])
def test_a_file_as_windows_saves_it(tmp_path, encoding):
    (tmp_path / "deck.txt").write_text(LISTS["Arena in Japanese"], encoding, newline="\r\n")
    assert [len(part) for part in read_deck(tmp_path / "deck.txt", CARDS)] == [24, 2, 0]
