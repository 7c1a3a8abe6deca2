import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import takusen
from takusen.syntax import tables, tree

ROOT = Path(__file__).parents[2]


def test_every_exported_name_loads():
    assert all(callable(getattr(takusen, name)) for name in takusen.__all__)


def test_parse_gives_a_typed_tree_whose_spans_lead_back():
    text = "(Ｔ)：(１)を支払ってもよい。そうしたとき、調査を行う。"
    parsed = takusen.parse(text)
    (paragraph,) = parsed.paragraphs
    connective = paragraph.body[1].connective
    assert isinstance(paragraph, tree.ActivatedParagraph)
    assert isinstance(connective, tree.Reflexive)
    assert text[slice(*parsed.normalised.source(connective.span.start, connective.span.end))] == "そうしたとき、"


def test_an_unknown_type_is_named():
    with pytest.raises(ValueError, match="ふにゃ"):
        takusen.compile_text("飛行", type_line="ふにゃ")


def test_threads_agree():
    texts = [f"{{{n}}}：あなたの墓地からカード{n}枚を追放する。" for n in range(1, 60)]
    with ThreadPoolExecutor(4) as pool:
        compiled = list(pool.map(takusen.compile_text, texts))
    assert [face.abilities[0].effects[0].what.count for face in compiled] == list(range(1, 60))


def test_a_damaged_table_cache_is_built_again(tmp_path, monkeypatch):
    monkeypatch.setattr(tables.platformdirs, "user_cache_path", lambda name: tmp_path)
    sound = tables.tables()
    monkeypatch.setattr(tables, "build", lambda source: sound)
    tables.tables.__wrapped__()
    (cached,) = tmp_path.iterdir()
    whole = cached.read_bytes()
    cached.write_bytes(whole[:100] + b"\0" * 50 + whole[150:])
    assert tables.tables.__wrapped__() is sound
    assert cached.read_bytes() == whole
    assert tables.tables.__wrapped__() == sound


@pytest.mark.parametrize("page", ["docs/python.md", "README.md"])
def test_the_documented_examples_print_what_they_say(page, capsys, monkeypatch):
    monkeypatch.chdir(ROOT)
    examples = re.findall(r"```python\n([^`]*?)```\n\n```text\n(.*?)```", (ROOT / page).read_text("utf-8"), re.S)
    assert examples
    for code, output in examples:
        exec(code, {})
        assert capsys.readouterr().out == output
