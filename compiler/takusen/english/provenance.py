"""Which node each part of a rendering came from."""

from collections.abc import Iterator

from takusen import abilities as a
from takusen.cards import Face
from takusen.english.discourse import Bearer, Discourse, finished
from takusen.english.paragraphs import paragraph


def wordings(compiled: a.CompiledFace, face: Face, *, annotated: bool = True) -> Iterator[tuple[a.Node, str]]:
    """Each node that has words of its own in the rendering, with those words.

    A clause is given without its subject. `annotated` is as in `Discourse`.
    """
    # The renderer words changed copies of nodes too.
    own = {id(node) for ability in compiled.abilities for node in ability.walk()}
    spell = Discourse(Bearer.of(face), annotated=annotated)
    for ability in compiled.abilities:
        said = spell if isinstance(ability, a.Spell) else Discourse(Bearer.of(face), annotated=annotated)
        said.record = []
        paragraph(ability, said)
        yield from ((node, finished(said.reread(text))) for node, text in said.record if id(node) in own)
