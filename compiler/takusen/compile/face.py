"""One face from its text as given to its abilities and diagnostics."""

import re
from collections.abc import Sequence
from functools import cache, partial
from itertools import chain

from takusen import abilities as a
from takusen.cards.card import Face
from takusen.compile.anchors import Abilities, Diagnostics, Placed, anchored
from takusen.compile.context import Context, Setting
from takusen.compile.levels import in_levels
from takusen.compile.lowering.clauses import lower, lower_all
from takusen.compile.new_words import advised
from takusen.compile.pipeline import Compiled, compile_units, definitions
from takusen.compile.reminder_keywords import through_reminders
from takusen.compile.spans import Placer
from takusen.syntax import skeleton
from takusen.syntax.tree import Broken, Problem, SyntaxTree, clauses_in
from takusen.text.anchors import quote_anchors
from takusen.text.cleave import without_brackets
from takusen.text.dialects import modernise
from takusen.text.lines import restore_breaks
from takusen.text.mapped import MappedText
from takusen.text.normalise import normalise

MAX_TEXT_LENGTH = 10_000
"""In characters. The longest real text is under a thousand."""
_TOO_LONG = f"the text is longer than {MAX_TEXT_LENGTH} characters"
_X = re.compile("[XＸ]")
_CHOOSES = re.compile(r"選[ぶび]|選んで")
_BECOMES_AURA = re.compile(r"授与\s*[{(（―—]|オーラ(?:・エンチャント)?になる")


def setting_of(face: Face) -> Setting:
    text = face.text or ""
    return Setting(
        face.types,
        aura="Aura" in face.subtypes or bool(_BECOMES_AURA.search(text)),
        x="not_in_cost" if _X.search(text) and face.mana_cost and "X" not in face.mana_cost else "may_be_paid",
        chooses="選" not in text or bool(_CHOOSES.search(text)),
    )


def _normalised(face: Face, *, cleaved: bool = False) -> MappedText:
    legendary = "legendary" in face.supertypes or "planeswalker" in face.types
    keep = partial(through_reminders, face=face, compile_=compile_face)
    text = modernise(normalise(face.text or "", face.printed_name, legendary=legendary, keep=keep))
    text = quote_anchors(without_brackets(text, cleaved=cleaved))
    return restore_breaks(text, permanent=not setting_of(face).spell)


def outline_face(face: Face) -> SyntaxTree:
    """The skeleton alone: its clauses are not read, and it has no tokens."""
    if not _is_readable(face):
        whole = a.Span(0, len(face.text or ""))
        return SyntaxTree(MappedText(face.text or ""), (Broken(whole, Problem(_TOO_LONG, whole)),))
    text = _normalised(face)
    return SyntaxTree(text, skeleton.parse(text.text, spell=setting_of(face).spell))


_Unit = tuple[str, Setting]
"""A paragraph, or all those of a spell, since they resolve as one and so share targets and pronouns."""
_MOST_KNOWN = 20_000


@cache
def _known() -> dict[_Unit, Compiled]:
    """Half of all paragraphs stand on more than one card, so each is compiled once, with spans of its own."""
    return {}


def compile_face(face: Face) -> a.CompiledFace:
    """The abilities of one face. Any text gets an answer: what is not understood is `Unsupported`."""
    return compile_faces([face])[0]


def compile_faces(faces: Sequence[Face]) -> list[a.CompiledFace]:
    """`compile_face` for each. Taking a few hundred faces through one stage at a time is a third faster."""
    texts = [_normalised(face) if _is_readable(face) else MappedText("") for face in faces]
    units = [_units(text.text, setting_of(face)) for face, text in zip(faces, texts, strict=True)]
    compiled = _compiled([unit for of_face in units for unit in of_face.values()])
    return [
        assembled(face, text, [(start, compiled[unit]) for start, unit in of_face.items()])
        for face, text, of_face in zip(faces, texts, units, strict=True)
    ]


def _is_readable(face: Face) -> bool:
    return len(face.text or "") <= MAX_TEXT_LENGTH


def _units(text: str, setting: Setting) -> dict[int, _Unit]:
    """By where each starts."""
    ranges = [(0, len(text))] if setting.spell else skeleton.paragraph_ranges(text)
    return {start: (text[start:end], setting) for start, end in ranges}


def _compiled(units: list[_Unit]) -> dict[_Unit, Compiled]:
    known = _known()
    found = {unit: known[unit] for unit in units if unit in known}
    new = [unit for unit in dict.fromkeys(units) if unit not in found]
    trees = [skeleton.parse(text, spell=setting.spell) for text, setting in new]
    lower_all(clauses_in(chain.from_iterable(trees)))
    contexts = [Context(*unit, lower, definitions) for unit in new]
    found.update(zip(new, compile_units(list(zip(trees, contexts, strict=True))), strict=True))
    if len(known) > _MOST_KNOWN:
        known.clear()
    known.update(found)
    return found


def assembled(face: Face, text: MappedText, parts: list[tuple[int, Compiled]]) -> a.CompiledFace:
    """Each part comes with the place in `text` that its spans count from."""
    if face.text is None:
        return a.CompiledFace("no_text")
    if not _is_readable(face):
        whole = a.Span(0, len(face.text))
        refusal = a.Unsupported(_TOO_LONG, face.text, span=whole)
        return a.CompiledFace("partial", (refusal,), (a.Diagnostic("unsupported", _TOO_LONG, whole),))
    abilities, diagnostics = _placed(face.text, text, parts)
    if "切除" in text.text:
        abilities, diagnostics = _with_cleaved(face, text, abilities, diagnostics)
    if "選ぶ" in text.text and "「" in text.text:
        abilities, diagnostics = anchored(abilities, diagnostics)
    is_partial = any(note.code in ("unsupported", "ambiguous") for note in diagnostics)
    return a.CompiledFace("partial" if is_partial else "compiled", abilities, diagnostics)


def _placed(given: str, text: MappedText, parts: list[tuple[int, Compiled]]) -> Placed:
    nodes: list[a.Node] = []
    diagnostics: list[a.Diagnostic] = []
    for start, (found, notes) in parts:
        place = Placer(given, text, start, deep=bool(notes) or "「" in text.text)
        nodes += map(place.node, found)
        diagnostics += [
            a.Diagnostic(note.code, advised(note, text.text, start), place.span(note.span)) for note in notes
        ]
    return in_levels(nodes), tuple(diagnostics)


def _with_cleaved(face: Face, whole: MappedText, abilities: Abilities, diagnostics: Diagnostics) -> Placed:
    """A spell with cleave is read a second time, without the words in square brackets (CR 702.148a)."""
    text = _normalised(face, cleaved=True)
    if text.text == whole.text:
        return abilities, diagnostics
    units = _units(text.text, setting_of(face))
    compiled = _compiled(list(units.values()))
    second, notes = _placed(face.text or "", text, [(start, compiled[unit]) for start, unit in units.items()])
    cleaved = tuple(ability for ability in second if not isinstance(ability, a.Keyword))
    return (
        tuple(x.replace(cleaved=cleaved) if isinstance(x, a.Keyword) and x.name == "cleave" else x for x in abilities),
        tuple(dict.fromkeys(diagnostics + notes)),
    )


def warm_up() -> None:
    """Load the dictionary and the parse tables, building the tables if the cache has none."""
    compile_face(Face(text="カード1枚を引く。", types=("sorcery",)))
