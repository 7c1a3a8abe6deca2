"""How syrupy stores the meaning of a face: in its amber format, one file for each set."""

import os
import re
from functools import cache
from pathlib import Path
from typing import Any

from syrupy.extensions.amber import AmberSnapshotExtension
from syrupy.extensions.amber.serializer import AmberDataSerializer
from syrupy.location import PyTestLocation

from takusen.cards import Face
from takusen.compile import compile_faces
from takusen.report.outline import meaning

SNAPSHOT_VERSION = 1
_HEADER = re.compile(rb"serializer version: takusen-(\d{1,9})")


class _Serializer(AmberDataSerializer):
    VERSION = f"takusen-{SNAPSHOT_VERSION}"


@cache
def _location(snapshots: str | Path, module: str, file: str = "") -> str:
    """Cached, because syrupy asks several times for each test and paths are slow to build."""
    return str(Path(module).parent / snapshots / Path(module).stem / file)


def folder_for(module: Path) -> Path:
    """Where the snapshots of a test module are. syrupy knows a folder with the module's name to be that module's."""
    return Path(_location(AmberSnapshotExtension.snapshot_dirname, str(module)))


def version_of(file: Path) -> int | None:
    """`None` for a file that is not takusen's."""
    with file.open("rb") as lines:
        header = _HEADER.search(lines.readline(100))
    return int(header[1]) if header else None


def meanings(faces: list[Face]) -> list[str]:
    return ["\n".join(meaning(face, one.abilities)) for face, one in zip(faces, compile_faces(faces), strict=True)]


class MeaningExtension(AmberSnapshotExtension):
    serializer_class = _Serializer

    def serialize(self, data: Face | str, **kwargs: Any) -> str:
        """A face, or its meaning where that is worked out already."""
        return data if isinstance(data, str) else meanings([data])[0]

    @classmethod
    def dirname(cls, *, test_location: PyTestLocation) -> str:
        return _location(cls.snapshot_dirname, test_location.filepath)

    @classmethod
    def get_location(cls, *, test_location: PyTestLocation, index: object) -> str:
        group = test_location.item.group  # type: ignore[attr-defined]
        return _location(cls.snapshot_dirname, test_location.filepath, f"{group}.{cls.file_extension}")

    @classmethod
    def matches_test_location(cls, *, test_location: PyTestLocation, snapshot_location: str) -> bool:
        return snapshot_location.startswith(cls.dirname(test_location=test_location) + os.sep)
