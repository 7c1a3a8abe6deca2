"""Feeds damaged texts, card files, lexicons and page requests to takusen. It fails on an exception or a hang.

python benchmarks/fuzz.py FILE... [--seconds 600] [--seed 0]
"""

import argparse
import faulthandler
import gzip
import random
import sys
import tempfile
import time
import traceback
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import count, islice
from pathlib import Path
from typing import TypeVar

from flask.testing import FlaskClient
from msgspec import json, structs

import takusen
from takusen.cards.options import Options
from takusen.english import render
from takusen.lint.checking import check_faces
from takusen.lint.fixing import fixed
from takusen.lint.rules import RULES
from takusen.search import Index
from takusen.syntax.tokens import tokenize
from takusen.workbench import Desk, create_app
from takusen.writing import Document

S = TypeVar("S", str, bytes)
Trial = Callable[[], None]
HANG_SECONDS = 30
LEXICON = Path(__file__).resolve().parents[1] / "examples" / "lexicon.toml"


def damaged(chance: random.Random, sample: S, other: S) -> S:
    """The sample with a few pieces cut out, repeated, or taken from the other."""
    for _ in range(chance.randint(1, 4)):
        start, source = chance.randint(0, len(sample)), chance.randint(0, len(other))
        end = start + chance.choice((0, 1, 2, 8, 40))
        pieces = (
            sample[:0],
            sample[start:end] * chance.choice((2, 50)),
            other[source : source + chance.randint(1, 20)],
        )
        sample = sample[:start] + chance.choice(pieces) + sample[end:]
    return sample


def opening(path: Path) -> tuple[str, bytes]:
    """The name and the first part of a file, unpacked."""
    with (gzip.open if path.suffix == ".gz" else open)(path, "rb") as file:
        return path.name.removesuffix(".gz"), file.read(60_000)


def try_text(face: takusen.Face) -> None:
    """The tokeniser, the parser, the compiler and the renderer."""
    text = face.text or ""
    surfaces = "".join(token.surface for token in tokenize(text, 0, len(text)))
    assert "".join(surfaces.split()) == "".join(text.split())
    abilities = takusen.compile_face(face).abilities
    assert takusen.from_json(takusen.to_json(abilities)) == abilities
    assert takusen.trace_face(face).tree
    render(abilities, face)


def try_file(path: Path) -> None:
    """The readers, and `fix` on the first cards."""
    with suppress(takusen.CardFileError):
        for card in islice(takusen.read_cards(path), 20):
            takusen.compile_card(card)
        document, rules = Document(path.name, path.read_bytes(), Options()), list(RULES.values())
        places = [(card, 0) for card in document.cards[:5]]
        texts = (fixed(place, one, rules).text for place, one in zip(places, check_faces(places, rules), strict=True))
        document.written({(number, 0): f"{text or ''}\n飛行" for number, text in enumerate(texts)})


def try_lexicon(path: Path, face: takusen.Face) -> None:
    try:
        with suppress(takusen.LexiconError):
            takusen.use_lexicon(path)
            try_text(face)
    finally:
        takusen.use_lexicon()


def try_request(client: FlaskClient, path: str, body: bytes) -> None:
    """A file that is taken is then listed, checked, searched and downloaded."""
    response = client.post(path, data=body)
    if path.startswith("/api/files") and response.status_code == 200:
        file = response.json
        client.get(f"/api/files/{file}")
        client.post(f"/api/files/{file}/standings", json=0)
        client.post("/api/search", json={"query": "を", "file": file})
        client.post(f"/api/files/{file}/download", json={0: "飛行"})


def trials(chance: random.Random, paths: list[Path], folder: Path) -> Iterator[tuple[str, Trial, object]]:
    """Without end: the sort of each, the trial, and what it is given."""
    faces = [face for card in takusen.read_cards(*paths) for face in card.faces if face.text]
    files, words = [opening(path) for path in paths], LEXICON.read_text("utf-8")
    desk = Desk(list(RULES.values()))
    desk.official = Index(takusen.Card(faces=(face,)) for face in faces[:200])
    app = create_app(desk)
    app.testing = True  # An exception then comes through, in place of status 500.
    request = partial(try_request, app.test_client())
    for turn in count():
        for face, other in (chance.choices(faces, k=2) for _ in range(10)):
            text = damaged(chance, face.text or "", other.text or "")
            yield "texts", partial(try_text, structs.replace(face, text=text)), text
        english = damaged(chance, face.oracle_text or "", other.oracle_text or "")
        check = {"text": text, "english": english, "name": face.printed_name, "type_line": " ".join(face.types)}
        search = {"query": chance.choice((text, english, "kind:draw"))[: chance.randint(0, 20)]}
        for path, question in (("/api/check", check), ("/api/search", search)):
            body = json.encode(question)
            for one in (body, damaged(chance, body, body)):
                yield "requests", partial(request, path, one), one.decode(errors="replace")
        (name, data), (_, more) = chance.choices(files, k=2)
        (folder / name).write_bytes(data := damaged(chance, data, more))
        yield "files", partial(try_file, folder / name), name
        yield "requests", partial(request, f"/api/files?name={name}", data), name
        # Each new lexicon empties the caches.
        if turn % 10 == 0:
            (folder / "words.toml").write_text(lexicon := damaged(chance, words, words + text), "utf-8")
            yield "lexicons", partial(try_lexicon, folder / "words.toml", face), lexicon


def fails(trial: Trial, given: object) -> bool:
    try:
        trial()
    except Exception:
        print(f"FAIL {given!r}\n{traceback.format_exc(limit=-3)}", flush=True)
        return True
    return False


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--seconds", type=float, default=600)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    tally, end = Counter[str](), time.monotonic() + options.seconds
    with tempfile.TemporaryDirectory() as folder:
        for sort, trial, given in trials(random.Random(options.seed), options.files, Path(folder)):
            faulthandler.dump_traceback_later(HANG_SECONDS, exit=True)
            tally.update({sort: 1, "failures": fails(trial, given)})
            if time.monotonic() > end:
                break
    faulthandler.cancel_dump_traceback_later()
    print(", ".join(f"{tally[sort]:,} {sort}" for sort in ("texts", "files", "lexicons", "requests", "failures")))
    return int(bool(tally["failures"]))


if __name__ == "__main__":
    sys.exit(main())
