"""The parse tables in the user's cache folder."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from takusen.syntax import tables

load = tables.tables.__wrapped__


@pytest.fixture
def sound(tmp_path, monkeypatch):
    """The real tables, which stand in for the slow build."""
    built = tables.tables()
    monkeypatch.setattr(tables.platformdirs, "user_cache_path", lambda name: tmp_path / "cache")
    monkeypatch.setattr(tables, "build", lambda source: built)
    return built


@pytest.mark.parametrize(
    "damage", [lambda data: data[:100] + b"\0" * 50 + data[150:], lambda data: data[:500], bytes.upper]
)
def test_a_damaged_cache_is_built_again(sound, tmp_path, damage):
    load()
    (cached,) = (tmp_path / "cache").iterdir()
    whole = cached.read_bytes()
    cached.write_bytes(damage(whole))
    assert load() is sound
    assert cached.read_bytes() == whole
    from_cache = load()
    assert from_cache == sound
    assert from_cache is not sound


def test_a_folder_that_cannot_be_written_only_costs_time(sound, tmp_path):
    # A file in the folder's place stops root too, as permissions would not.
    (tmp_path / "cache").write_text("")
    assert load() is sound


def test_writers_at_the_same_time_leave_one_whole_file(sound, tmp_path):
    with ThreadPoolExecutor(4) as pool:
        assert all(loaded == sound for loaded in pool.map(lambda _: load(), range(4)))
    assert len(list((tmp_path / "cache").iterdir())) == 1
    assert load() is not sound


def test_another_grammar_or_library_has_its_own_file(sound, tmp_path, monkeypatch):
    load()
    monkeypatch.setattr(tables.lark, "__version__", "0")
    load()
    monkeypatch.setattr(tables, "TOPICS", tables.TOPICS[1:])
    load()
    assert len(list((tmp_path / "cache").iterdir())) == 3
