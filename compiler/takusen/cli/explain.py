"""`takusen explain`: how one text or card is read."""

import difflib
import re
import shutil
import sys
import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path

import click
from msgspec import json, structs

from takusen.abilities import CompiledFace, Printed
from takusen.cards import Card, Face, pasted
from takusen.cards.names import JAPANESE, clean_name
from takusen.cards.type_line import TypeLine, read_type_line
from takusen.cli.inputs import CARD_PATH, CardInput, input_options
from takusen.cli.language import language_option
from takusen.cli.output import open_output
from takusen.cli.printing import as_text
from takusen.cli.terminal import Failure, clean_exit, say
from takusen.compile import trace_face
from takusen.compile.face import MAX_TEXT_LENGTH
from takusen.compile.untyped import with_likely_type
from takusen.english import render
from takusen.english.compare import same_wording
from takusen.language import Language, Words, translated
from takusen.report.controls import printable
from takusen.report.excerpt import excerpt
from takusen.report.outline import characteristics, outline
from takusen.report.syntax import token_lines, traced_data, tree_lines

_INDENT = "  "
_WORDS = {
    "compiled": Words("compiled", "すべて解析できました（compiled）"),
    "partial": Words("partial", "解析できない部分があります（partial）"),
    "no_text": Words("the file has no Japanese text for it", "ファイルに日本語の文章がありません"),
    "as_spell": Words("no type given, so read as an instant or sorcery", "タイプの指定がないので、呪文と見なします"),
    "as_permanent": Words(
        "no type given, so read as a permanent", "タイプの指定がないので、パーマネントとして読みます"
    ),
    "normalised": Words("Normalised text", "正規化した文章"),
    "tokens": Words("Tokens", "形態素"),
    "tree": Words("Syntax tree", "構文木"),
    "abilities": Words("Abilities", "能力"),
    "english": Words("English", "英訳"),
    "same": Words("Oracle (the same wording)", "オラクル（同じ文面）"),
    "other": Words("Oracle (other wording)", "オラクル（異なる文面）"),
    "diagnostics": Words("Diagnostics", "診断"),
}


def _folded(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", clean_name(name)).replace("’", "'").casefold().split())


def _named(cards: Iterable[Card], wanted: str) -> list[Face]:
    """The faces of each card that has this name, or has a face of this name."""
    key, known, faces = _folded(wanted), dict[str, str](), list[Face]()
    for card in cards:
        japanese = [face.printed_name for face in card.faces]
        names = (card.name, " // ".join(japanese), *japanese, *(face.name for face in card.faces))
        folded = {_folded(name): name for name in names}
        known |= folded
        faces += card.faces if key in folded else ()
    if not faces:
        near = [name for name in known if key in name][:5] or difflib.get_close_matches(key, known)
        advice = f"; the nearest names are {', '.join(f'“{known[name]}”' for name in near)}" if near else ""
        raise Failure(f"no card is called “{wanted}”{advice}")
    return faces


def _pasted(text: str) -> Iterator[Card]:
    if not JAPANESE.search(text):
        raise Failure("the text holds no Japanese; to explain a card from a file, give NAME --file FILE")
    for item in pasted.read(text):
        if not isinstance(item, Card):
            raise Failure(str(item))
        yield item


def _type_line(_context: click.Context, _parameter: click.Parameter, written: str | None) -> TypeLine | None:
    if written is None:
        return None
    line = read_type_line(written)
    if line.unknown or not line.types:
        raise click.BadParameter(f"{written!r} is not a type line such as instant or 'クリーチャー ― 人間'")
    return line


def _described(face: Face, name: str | None, line: TypeLine | None) -> Face:
    """A pasted face with what the options say of it. Without a name, ~ stands for it."""
    face = structs.replace(face, printed_name=clean_name(name or "") or face.printed_name or "~")
    if line:
        return structs.replace(face, supertypes=line.supertypes, types=line.types, subtypes=line.subtypes)
    return face


def _abilities(compiled: CompiledFace) -> Iterator[str]:
    shown = None
    for ability in compiled.abilities:
        if isinstance(ability, Printed) and ability.span != shown:
            shown = ability.span
            yield from (f"# {line}" for line in ability.text.splitlines())
        yield from outline(ability)


def _diagnostics(face: Face, compiled: CompiledFace, language: Language) -> Iterator[str]:
    width = max(shutil.get_terminal_size().columns - 2 * len(_INDENT), 20)
    yield from (f"{note.code}: {translated(note.message).of(language)}" for note in face.notes)
    for note in compiled.diagnostics:
        yield f"{note.code}: {translated(note.message).of(language)}"
        yield from (_INDENT + line for line in excerpt(face.text or "", note.span, width, printable))


def _english(face: Face, compiled: CompiledFace) -> dict[str, Iterable[str]]:
    english = render(compiled.abilities, face)
    sections: dict[str, Iterable[str]] = {"english": english.splitlines()}
    if face.oracle_text and compiled.abilities:
        is_same = same_wording(english, face.oracle_text, face.name)
        sections["same" if is_same else "other"] = face.oracle_text.splitlines()
    return sections


def _explained(given: Face, language: Language, *, tokens: bool, ast: bool) -> Iterator[str]:
    face = with_likely_type(given)
    run = trace_face(face)
    names = [name for name in dict.fromkeys((face.printed_name, face.name)) if name not in ("", "~")]
    yield from [" / ".join(names)] if names else ()
    guess = "" if given.types else _WORDS["as_spell" if face.types else "as_permanent"].of(language)
    yield f"{characteristics(given)} {guess}".strip() + f": {_WORDS[run.face.status].of(language)}"
    sections: dict[str, Iterable[str]] = {}
    if (tokens or ast) and face.text and len(face.text) <= MAX_TEXT_LENGTH:
        sections["normalised"] = run.tree.normalised.text.splitlines()
        sections["tokens"] = token_lines(run.tree) if tokens else ()
        sections["tree"] = tree_lines(run.tree) if ast else ()
    sections |= {"abilities": _abilities(run.face), **_english(face, run.face)}
    sections["diagnostics"] = _diagnostics(face, run.face, language)
    for title, lines in sections.items():
        if body := [_INDENT + line if line else "" for line in lines]:
            yield from ("", _WORDS[title].of(language), *body)


def _as_json(given: Face) -> bytes:
    face = with_likely_type(given)
    run = trace_face(face)
    card = {"name": face.name, "printed_name": face.printed_name, "types": face.types, "text": face.text}
    return json.encode(card | traced_data(run) | {"english": render(run.face.abilities, face)}) + b"\n"


class _Command(click.Command):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """A text that opens with a loyalty cost, as -2：, is not an option."""
        texts = [arg for arg in args if re.match(r"-[\dXＸ]", arg)]
        if texts and "--" not in args:
            args = [*(arg for arg in args if arg not in texts), "--", *texts]
        return super().parse_args(ctx, args)


@click.command(cls=_Command)
@click.argument("text", required=False, metavar="[TEXT | NAME]")
@click.option("-f", "--file", "files", multiple=True, type=CARD_PATH, help="A card file or folder to look NAME up in.")
@click.option("--name", metavar="NAME", help="The Japanese name by which TEXT calls its card.")
@click.option("--type", "line", callback=_type_line, metavar="TYPE", help="TEXT's type line, in either language.")
@click.option("--tokens", is_flag=True, help="Show the tokens too.")
@click.option("--ast", is_flag=True, help="Show the syntax tree too.")
@click.option(
    "--format",
    "style",
    type=click.Choice(["text", "json"]),
    default="text",
    help="With json, a line for each face has its tokens, tree and objects, and the words of each object.",
)
@language_option
@input_options
@clean_exit()
def command(
    text: str | None,
    files: tuple[Path, ...],
    name: str | None,
    line: TypeLine | None,
    tokens: bool,
    ast: bool,
    style: str,
    language: Language,
    source: CardInput,
) -> None:
    """Show how a text or a card is read: its abilities, their English, and the place of anything not understood.

    TEXT is Japanese rules text, or a whole card pasted from a wiki; without it, standard input is read. With --file,
    NAME is a card's English or Japanese name, and without a name every card is shown.

    The exit status is 0 whether or not the text is understood, 1 when some records could not be read, and 2 for a
    wrong call, an unreadable file or an unknown name.
    """
    if files:
        if line or (text and name):
            raise click.UsageError("--name and --type describe pasted text; a card in a file has its own")
        cards, wanted = source.read(files), text or name
        faces = _named(cards, wanted) if wanted else [face for card in cards for face in card.faces]
    elif text is None and sys.stdin.isatty():
        raise click.UsageError("give a card's text, or its name and --file")
    else:
        cards = source.read([Path("-")]) if text in (None, "-") else _pasted(text or "")
        faces = [_described(face, name, line) for card in cards for face in card.faces]
    failed = False
    with open_output(None, files) as stream:
        # Printings that say the same are shown once.
        for number, face in enumerate(dict.fromkeys(faces)):
            try:
                shown = (
                    _as_json(face) if style == "json" else as_text(_explained(face, language, tokens=tokens, ast=ast))
                )
            except Exception as error:
                say(f"{face.name or 'Error'}: takusen failed on this text ({error!r})")
                failed = True
            else:
                stream.write(b"\n\n" * bool(number and style == "text") + shown)
    source.say_skipped()
    if source.malformed or failed:
        sys.exit(1)
