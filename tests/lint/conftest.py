import pytest


@pytest.fixture(autouse=True)
def _own_folder_and_locale(tmp_path, monkeypatch):
    """The command looks for settings from the current folder, and takes its language from the locale."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.setenv("COLUMNS", "120")
