"""The entry point by which pytest finds `CardSnapshots`."""

import pytest

from takusen.testing import CardSnapshots


def pytest_pycollect_makeitem(
    collector: pytest.Module | pytest.Class, name: str, obj: object
) -> pytest.Collector | None:
    # Not isinstance, which would wake a lazy proxy among the module's names.
    if not issubclass(type(obj), CardSnapshots):
        return None
    if not hasattr(collector.config.option, "update_snapshots"):
        raise collector.CollectError("CardSnapshots needs syrupy: pip install 'takusen[pytest]'")
    from takusen.testing.collection import CardFiles

    return CardFiles.from_parent(collector, name=name, request=obj)
