"""The meanings of the faces that are about to be tested, worked out in other processes while pytest runs."""

import gc
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager

from takusen.cards import Face
from takusen.testing.extension import meanings
from takusen.workers import map_batches


def _meanings(faces: list[Face]) -> Sequence[str | None]:
    """A fault is left for the test of the face that has it."""
    try:
        return meanings(faces)
    except Exception:
        return [None] * len(faces)


@contextmanager
def meanings_ahead(faces: Sequence[Face]) -> Iterator[Iterator[tuple[Face, str | None]]]:
    """Afterwards the cycle collector is as the user's other tests had it."""
    thresholds = gc.get_threshold()
    try:
        with closing(map_batches(_meanings, faces)) as found:
            yield zip(faces, found, strict=True)
    finally:
        gc.unfreeze()
        gc.set_threshold(*thresholds)
