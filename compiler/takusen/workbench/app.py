"""The page's requests, and the guards that keep other sites out."""

import mimetypes
from typing import Annotated, TypeVar

import msgspec
from flask import Flask, Response, abort, request
from msgspec import Meta, Struct
from werkzeug.exceptions import HTTPException

from takusen.cards import Card, CardFileError, Face
from takusen.cards.card import Place
from takusen.cards.names import split_names
from takusen.cards.type_line import read_type_line
from takusen.compile.face import MAX_TEXT_LENGTH
from takusen.language import Language
from takusen.report.controls import printable
from takusen.search import Index, QueryError, node_kinds
from takusen.workbench.answers import answer
from takusen.workbench.desk import Desk
from takusen.workbench.files import OpenFile

T = TypeVar("T")
MAX_FILE_BYTES = 50_000_000
_MAX_QUESTION_BYTES = 200_000
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
_Text = Annotated[str, Meta(max_length=MAX_TEXT_LENGTH)]
_Line = Annotated[str, Meta(max_length=200)]
_Count = Annotated[int, Meta(ge=0, le=10_000_000)]


class _Check(Struct):
    """A row of an open file with this text, or else a card that is typed in."""

    text: _Text
    language: Language = "en"
    file: str | None = None
    row: _Count = 0
    english: _Text = ""
    name: _Line = ""
    type_line: _Line = ""


class _Search(Struct):
    query: str = ""
    file: str | None = None
    limit: _Count = 30


def _asked(shape: type[T], most_bytes: int = _MAX_QUESTION_BYTES) -> T:
    request.max_content_length = most_bytes
    try:
        return msgspec.json.decode(request.get_data(), type=shape)
    except (ValueError, RecursionError) as error:
        abort(400, str(error))


def _json(value: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(value), status, mimetype="application/json")


def _typed_in(asked: _Check) -> Place:
    name, printed_name = split_names(asked.name)
    line = read_type_line(asked.type_line)
    face = Face(
        name=name or printed_name,
        printed_name=printed_name,
        text=asked.text,
        oracle_text=asked.english if asked.english.strip() else None,
        supertypes=line.supertypes,
        types=line.types,
        subtypes=line.subtypes,
        notes=line.notes,
    )
    return Card(faces=(face,)), 0


def _guard(app: Flask) -> None:
    """A site that the user visits can send requests to loopback, or give loopback a name of its own."""
    app.config.update(TRUSTED_HOSTS=["127.0.0.1", "localhost"], MAX_CONTENT_LENGTH=MAX_FILE_BYTES)

    @app.before_request
    def refuse_other_origins() -> None:
        is_foreign = request.headers.get("Sec-Fetch-Site", "none") not in ("same-origin", "none")
        if request.origin not in (None, f"http://{request.host}") or (is_foreign and request.path != "/"):
            abort(403, "only the workbench's own page may ask")

    @app.after_request
    def with_headers(response: Response) -> Response:
        response.headers.update(_HEADERS)
        return response

    @app.errorhandler(HTTPException)
    def refusal(error: HTTPException) -> Response:
        return _json({"error": error.description}, error.code or 500)

    @app.errorhandler(CardFileError)
    @app.errorhandler(QueryError)
    def bad_input(error: ValueError) -> Response:
        return _json({"error": printable(str(error))}, 422)


def create_app(desk: Desk) -> Flask:
    # The registry of Windows may call scripts text/plain, which a browser refuses to run.
    mimetypes.add_type("text/javascript", ".js")
    app = Flask(__name__)
    _guard(app)

    def opened(identifier: str, *rows: int) -> OpenFile:
        if not (file := desk.file(identifier)):
            abort(404, "the file is not open")
        return file if max(rows, default=0) < len(file) else abort(400, "the file has no such row")

    def searched(asked: _Search) -> Index:
        return desk.official or (opened(asked.file).index if asked.file else abort(409, "there are no cards to search"))

    @app.get("/")
    def page() -> Response:
        return app.send_static_file("index.html")

    @app.get("/api/start")
    def start() -> Response:
        held = {"file": desk.given and desk.given.id, "official": desk.official is not None}
        limits = {"text": MAX_TEXT_LENGTH, "file": MAX_FILE_BYTES}
        return _json({"language": desk.language, "kinds": node_kinds(), "limits": limits, **held})

    @app.post("/api/check")
    def check() -> Response:
        asked = _asked(_Check)
        place = opened(asked.file, asked.row).edited(asked.row, asked.text) if asked.file else _typed_in(asked)
        return _json(answer(place, desk.rules, asked.language))

    @app.post("/api/files")
    def drop() -> Response:
        return _json(desk.drop(request.args["name"], request.get_data()).id)

    @app.get("/api/files/<identifier>")
    def listing(identifier: str) -> Response:
        return _json(opened(identifier).listing())

    @app.post("/api/files/<identifier>/standings")
    def standings(identifier: str) -> Response:
        return _json(desk.standings(opened(identifier), _asked(_Count)))

    @app.post("/api/files/<identifier>/download")
    def download(identifier: str) -> Response:
        texts = _asked(dict[_Count, _Text], MAX_FILE_BYTES)
        return _json(opened(identifier, *texts).download(texts))

    @app.post("/api/official")
    def drop_official() -> Response:
        desk.drop_official(request.args["name"], request.get_data())
        return _json(True)

    @app.post("/api/prepare")
    def prepare() -> Response:
        return _json(desk.prepare(searched(_asked(_Search))))

    @app.post("/api/search")
    def search() -> Response:
        asked = _asked(_Search)
        return _json(searched(asked).search(asked.query, asked.limit))

    return app
