"""Small invented cards, and ways to run the command on them."""

import json
import os
import subprocess
import sys
from pathlib import Path

from click.testing import CliRunner

from takusen.cli.main import main

CORPUS = Path(__file__).resolve().parents[1] / "corpus"

BRANCH = "これが攻撃するたび、あなたは{1}を支払ってもよい。そうしたなら、カード１枚を引く。"
REFLEXIVE = BRANCH.replace("そうしたなら", "そうしたとき")
TICKLING = "{T}：クリーチャー１体を対象とする。それをくすぐる。"
HUMMING = "{T}：鼻歌を歌う。"

# These change what pytest prints: on a build server, for one, its summary repeats each failure in full.
OUTPUT_SETTINGS = ("CI", "BUILD_NUMBER", "FORCE_COLOR", "PY_COLORS", "PYTEST_ADDOPTS", "PYTEST_XDIST_WORKER")


def card(name, text, **fields):
    record = {"name": name, "printed_name": "灰の斥候", "lang": "ja", "type_line": "Creature — Goblin", "set": "aaa"}
    return record | {"printed_text": text, "power": "1", "toughness": "1"} | fields


def write_cards(path, *cards):
    path.write_text("".join(json.dumps(card, ensure_ascii=False) + "\n" for card in cards), encoding="utf-8")
    return path


def run(*arguments, **options):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False, **options)


def run_python(*arguments, cwd=None, **environment):
    inherited = {name: value for name, value in os.environ.items() if name not in OUTPUT_SETTINGS}
    environment = inherited | {"PYTHONUTF8": "1"} | environment
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, cwd=cwd, env=environment, capture_output=True, encoding="utf-8")
