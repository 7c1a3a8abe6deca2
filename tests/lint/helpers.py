"""Invented cards, and the ways in which the tests lint them."""

import json

from click.testing import CliRunner

from takusen.cards import Card, Face
from takusen.cli.main import main
from takusen.lint import lint_cards

SWAPPED = {
    "name": "Ash Warden",
    "printed_name": "灰の番人",
    "lang": "ja",
    "set": "abc",
    "collector_number": "12",
    "type_line": "Creature — Spirit",
    "printed_text": "飛行\n灰の番人が攻撃するたび、あなたは{1}を支払ってもよい。そうしたとき、カード１枚を引く。",
    "oracle_text": "Flying\nWhenever Ash Warden attacks, you may pay {1}. If you do, draw a card.",
}
MISCOUNTED = SWAPPED | {
    "name": "Tide Regent",
    "printed_name": "潮の摂政",
    "set": "xyz",
    "type_line": "Legendary Planeswalker",
    "printed_text": "+1：あなたは３点のライフを得る。",
    "oracle_text": "+1: You gain 2 life.",
}
CLEAN = SWAPPED | {"name": "Gull", "printed_name": "鴎", "printed_text": "飛行", "oracle_text": "Flying"}


def check(text, english, *, released_at=None, language="en", **fields):
    face = Face(
        **{"name": "Ash Warden", "printed_name": "灰の番人", "types": ("creature",)} | fields,
        text=text,
        oracle_text=english,
    )
    return lint_cards([Card(faces=(face,), released_at=released_at)], lang=language).verdicts[0]


def reported(text, english, **fields):
    """The rule of each finding, with `?` after one that is only information."""
    return [finding.rule + "?" * (not finding.fails) for finding in check(text, english, **fields).findings]


def write(path, *cards):
    path.write_text("".join(json.dumps(card, ensure_ascii=False) + "\n" for card in cards), encoding="utf-8")
    return path


def lint(*arguments, **options):
    return CliRunner().invoke(main, ["lint", *map(str, arguments)], catch_exceptions=False, **options)


def found(*arguments):
    return json.loads(lint(*arguments, "--format", "json").stdout)
