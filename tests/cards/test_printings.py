"""`--unique`: the newest printing of each card, and never one card for another."""

import pytest

from cards.samples import SCRYFALL, as_lines, read

KEEPER = SCRYFALL[0]


def kept(folder, *changes):
    records = (KEEPER | {"collector_number": str(number)} | change for number, change in enumerate(changes))
    return [int(card.collector_number) for card in read(folder, as_lines(records), unique=True)[0]]


def test_the_newest_printing_with_text_is_kept(tmp_path):
    dates = [{"released_at": f"{year}-01-01", "set": str(year)} for year in (1999, 2024, 2010, 2030)]
    assert kept(
        tmp_path, dates[0], dates[1] | {"printed_name": "灰守り"}, dates[2], dates[3] | {"printed_text": ""}
    ) == [1]
    assert kept(tmp_path, {"released_at": None}, {"released_at": None}) == [0]


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ({"name": "TBD"}, {"name": "TBD", "printed_name": "沼の予見者", "set": "xyz"}),
        ({"name": "???", "printed_name": "（仮）"}, {"name": "???", "printed_name": "（仮）", "printed_text": "速攻"}),
        ({"name": "New card"}, {"name": "New card", "printed_name": "沼の予見者"}),
        ({}, {"mana_cost": "{R}"}),
        ({}, {"type_line": "Sorcery"}),
        ({"oracle_id": "a"}, {"oracle_id": "b"}),
        ({}, {"layout": "token"}),
        ({}, {"type_line": "Token Enchantment Creature — Human"}),
        ({"layout": "token"}, {"layout": "token", "oracle_text": "Haste"}),
    ],
)
def test_different_cards_of_one_name_are_both_kept(tmp_path, one, other):
    assert kept(tmp_path, one, other, one) == [0, 1]
