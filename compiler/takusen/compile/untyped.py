"""A text that comes without its type line, as it does from a sheet with no such column or from a keyboard."""

from msgspec import structs

from takusen import abilities as a
from takusen.cards.card import Face
from takusen.compile.face import compile_face


def _faults(face: Face) -> int:
    compiled = compile_face(face)
    refusals = [note for note in compiled.diagnostics if note.code in ("unsupported", "ambiguous")]
    targeting = [ability for ability in compiled.abilities if isinstance(ability, a.Static) and ability.targets]
    return len(refusals) + len(targeting)


def with_likely_type(face: Face) -> Face:
    """A face without a type is a spell if more of its text can be read so, and else a permanent."""
    if face.types or not (faults := _faults(face)):
        return face
    spell = structs.replace(face, types=("sorcery",))
    return spell if _faults(spell) < faults else face
