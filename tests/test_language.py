"""Every reason that the parser and the compiler can give has its Japanese in diagnostics.ja.toml."""

import ast
import re
from pathlib import Path

import pytest

import takusen
from support import TICKLING, run
from takusen.language import translated
from takusen.syntax import preferences

PACKAGE = Path(takusen.__file__).parent
SENTENCE = re.compile(r"(?=.*\b(?:an?|the|is|are|was|has|not?|cannot|needs?|nothing|than)\b)\S+ \S+ .*")


def is_for_users(node):
    """A docstring is not, nor the message of a fault in takusen itself."""
    if isinstance(node, ast.Expr):
        return not isinstance(node.value, ast.Constant)
    raised = isinstance(node, ast.Raise) and isinstance(node.exc, ast.Call) and ast.unparse(node.exc.func)
    return not isinstance(node, ast.Assert) and not (raised and raised.endswith("Error"))


def strings(node):
    if isinstance(node, ast.JoinedStr):
        yield "".join(part.value if isinstance(part, ast.Constant) else "9" for part in node.values)
    elif isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield node.value
    else:
        yield from (one for child in filter(is_for_users, ast.iter_child_nodes(node)) for one in strings(child))


def test_every_reason_has_its_japanese():
    files = [*PACKAGE.glob("compile/**/*.py"), *PACKAGE.glob("syntax/*.py")]
    reasons = {one for file in files for one in strings(ast.parse(file.read_text("utf-8"))) if SENTENCE.fullmatch(one)}
    reasons |= {one.__doc__ for group in preferences._PREFERENCES.values() for one in group}
    assert len(reasons) > 80
    assert sorted(reason for reason in reasons if translated(reason).ja == reason) == []


def test_a_reason_within_another():
    message = takusen.compile_text("{T}：これの上に煤カウンター１個を置く。").diagnostics[0].message
    assert translated(message).ja.startswith("「煤」は辞書にない語です。新しいカウンターなら")


@pytest.mark.parametrize(
    ("options", "variables"), [(["--lang", "ja"], {"LC_ALL": "C"}), ([], {"LC_ALL": "ja_JP.UTF-8"})]
)
def test_explain_follows_the_option_and_the_locale(options, variables):
    shown = run("explain", TICKLING, *options, env=variables).stdout
    assert "診断\n  unsupported: 「くすぐる」は辞書にない語です" in shown


def test_lint_gives_the_reason_in_japanese():
    shown = run(
        "lint", "--text", TICKLING, "--english", "{T}: Tickle target creature.", "--unverified", "--lang", "ja"
    ).stdout
    assert "「くすぐる」は辞書にない語です" in shown
