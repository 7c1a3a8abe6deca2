"""How syrupy stores the meaning of a face: in its amber format, one file for each set."""

import re
from pathlib import Path
from typing import Any

from syrupy.extensions.amber import AmberSnapshotExtension
from syrupy.extensions.amber.serializer import AmberDataSerializer
from syrupy.location import PyTestLocation

from takusen.cards import Face
from takusen.compile import compile_face
from takusen.report.outline import meaning

SNAPSHOT_VERSION = 1
_HEADER = re.compile(rb"serializer version: takusen-(\d{1,9})")


class _Serializer(AmberDataSerializer):
    VERSION = f"takusen-{SNAPSHOT_VERSION}"


def folder_for(module: Path) -> Path:
    """Where the snapshots of a test module are. syrupy knows a folder with the module's name to be that module's."""
    return module.parent / AmberSnapshotExtension.snapshot_dirname / module.stem


def version_of(file: Path) -> int | None:
    """`None` for a file that is not takusen's."""
    with file.open("rb") as lines:
        header = _HEADER.search(lines.readline(100))
    return int(header[1]) if header else None


class MeaningExtension(AmberSnapshotExtension):
    serializer_class = _Serializer

    def serialize(self, data: Face, **kwargs: Any) -> str:
        return "\n".join(meaning(data, compile_face(data).abilities))

    @classmethod
    def dirname(cls, *, test_location: PyTestLocation) -> str:
        return str(folder_for(Path(test_location.filepath)))

    @classmethod
    def get_file_basename(cls, *, test_location: PyTestLocation, index: object) -> str:
        return str(test_location.item.group)  # type: ignore[attr-defined]
