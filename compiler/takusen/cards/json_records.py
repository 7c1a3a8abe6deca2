"""The card objects in a JSON document of any size, whatever wraps them."""

import re
from collections.abc import Hashable, Iterator
from itertools import count
from typing import IO, Any, NamedTuple

import ijson
import msgspec
from msgspec import structs

from takusen.cards import mtgjson, scryfall
from takusen.cards.problems import (
    MAX_JSON_DEPTH,
    MAX_LINES,
    MAX_RECORD_CHARS,
    TOO_LARGE,
    CardFileError,
    Item,
    RecordError,
    Skipped,
    attempt,
)

_KEPT = scryfall.KEYS | mtgjson.KEYS | {"code", "releaseDate", "schema", "has_more"}
_HOLDERS = mtgjson.CARD_LISTS | {"data"}
# Both vendors' own keys look like this. Any other key is a set code, a card name or a UUID, with cards below it.
_FIELD_NAME = re.compile("[a-z][A-Za-z0-9_]*")
_NESTING = {"start_map": 1, "start_array": 1, "end_map": -1, "end_array": -1}
_UNPARSED = (ijson.JSONError, ValueError)
_TOO_DEEP = f"the record is nested deeper than the limit of {MAX_JSON_DEPTH} levels"
_MORE_PAGES = Skipped("notice", "this page of a Scryfall list is not its last (has_more); give the further pages too")


class _Record(NamedTuple):
    place: str
    fields: dict[str, Any]
    skipped: Skipped | None = None


def _fault(place: str, reason: str) -> _Record:
    return _Record(place, {}, Skipped("malformed", reason))


class _Utf8:
    """A text stream as the bytes that ijson reads."""

    def __init__(self, text: IO[str]) -> None:
        self.text = text

    def read(self, size: int) -> bytes:
        return self.text.read(size).encode()


class _Walker:
    """Follows parser events, and builds only the fields that the readers use."""

    def __init__(self, source: _Utf8 | bytes, place: str = "") -> None:
        # With floats, a huge number is a syntax error; with decimals it leaves ijson's C code in a broken state.
        self.events: Iterator[tuple[str, Any]] = ijson.basic_parse(
            source, multiple_values=True, use_float=True, buf_size=1 << 20
        )
        self.places = (f"{place} record {number}".strip() for number in count(1))

    def records(self) -> Iterator[_Record]:
        for event, value in self.events:
            yield from self._within(event, value, 0)

    def _within(self, event: str, value: Any, depth: int) -> Iterator[_Record]:
        if depth >= MAX_JSON_DEPTH:
            self._consume(event, value, depth, None)
            yield _fault(next(self.places), _TOO_DEEP)
        elif event == "start_map":
            yield from self._object(depth + 1)
        elif event == "start_array":
            for event, value in self.events:
                if event == "end_array":
                    break
                yield from self._within(event, value, depth + 1)
        else:
            yield _fault(next(self.places), "a card must be a JSON object")

    def _object(self, depth: int) -> Iterator[_Record]:
        fields: dict[str, Any] = {}
        others: dict[str, str] = {}
        listed: list[_Record] = []
        size, too_deep, holds_cards = 0, False, False
        for event, key in self.events:
            if event == "end_map":
                break
            event, value = next(self.events)
            if event in _NESTING and (key in _HOLDERS or not (fields or _FIELD_NAME.fullmatch(key))):
                holds_cards = True
                if key in mtgjson.CARD_LISTS:
                    # A set states its code and date after its cards, so one set at a time waits in memory.
                    records = self._within(event, value, depth)
                    listed += (record for record in records if key != "tokens" or record.fields.get("foreignData"))
                else:
                    yield from self._within(event, value, depth)
                continue
            builder = ijson.ObjectBuilder() if key in _KEPT and size <= MAX_RECORD_CHARS else None
            length, deepest, foreign = self._consume(event, value, depth, builder)
            size, too_deep = size + length + len(key), too_deep or deepest > MAX_JSON_DEPTH
            if builder:
                fields[key] = mtgjson.only_japanese(builder.value) if key == "foreignData" else builder.value
            elif foreign and size <= MAX_RECORD_CHARS:
                others[key] = foreign
        if holds_cards:
            if fields.get("has_more") is True:
                yield _Record("", {}, _MORE_PAGES)
            printing = {"setCode": fields.get("code"), "releaseDate": fields.get("releaseDate")}
            yield from (record._replace(fields=printing | record.fields) for record in listed)
        else:
            fault = _TOO_DEEP if too_deep else TOO_LARGE if size > MAX_RECORD_CHARS else ""
            yield _fault(next(self.places), fault) if fault else _Record(next(self.places), others | fields)

    def _consume(self, event: str, value: Any, depth: int, builder: Any) -> tuple[int, int, str]:
        """Passes one whole value to any `builder`, and gives its length, its depth and its longest non-ASCII text."""
        length, level, deepest, foreign = 0, depth, depth, ""
        while True:
            length += 1
            if type(value) is str:
                length += len(value)
                if not value.isascii() and len(value) > len(foreign):
                    foreign = value
            if builder and length <= MAX_RECORD_CHARS and deepest <= MAX_JSON_DEPTH:
                builder.event(event, value)
            if event in _NESTING:
                level += _NESTING[event]
                deepest = max(deepest, level)
            if level == depth:
                return length, deepest, foreign
            event, value = next(self.events)


def _items(records: Iterator[_Record], english: bool) -> Iterator[Item]:
    """MTGJSON has an object for each face, far apart in AllIdentifiers, so they wait here until their card is whole."""
    waiting: dict[Hashable, dict[str, _Record]] = {}

    def card(sides: dict[str, _Record]) -> Item:
        faces = [sides[side] for side in sorted(sides)]
        return attempt(faces[0].place, mtgjson.read_card, [face.fields for face in faces], english)

    for record in records:
        fields = record.fields
        if "schema" in fields and fields.keys() >= {"printed_name", "supertypes"}:
            raise CardFileError("this is the output of takusen convert, not a file of cards")
        if record.skipped:
            yield structs.replace(record.skipped, place=record.place)
        elif mtgjson.is_card(fields):
            key, side = mtgjson.card_key(fields), str(fields.get("side"))
            if side in waiting.get(key, ()):
                yield card(waiting.pop(key))
            waiting.setdefault(key, {})[side] = record
            if len(waiting[key]) >= mtgjson.faces_of_card(fields):
                yield card(waiting.pop(key))
        else:
            yield attempt(record.place, scryfall.read_card, fields, english)
    yield from map(card, waiting.values())


def _syntax_error(error: Exception) -> str:
    if not isinstance(error, ijson.JSONError | msgspec.DecodeError):
        return "a string is not valid Unicode"
    message = error.args[0].decode(errors="replace") if isinstance(error.args[0], bytes) else str(error)
    return " near ".join(line.strip() for line in message.split("\n")[:2] if line.strip())


def read_document(text: IO[str], english: bool) -> Iterator[Item]:
    walker = _Walker(_Utf8(text))
    try:
        yield from _items(walker.records(), english)
    except (CardFileError, UnicodeEncodeError):
        raise
    except _UNPARSED as error:
        place = next(walker.places)
        raise CardFileError(f"the JSON is broken or cut short at {place}: {_syntax_error(error)}") from None


def _line_records(line: str, place: str) -> list[_Record]:
    try:
        data = line.encode()
        # Nearly every line is one shallow card, which msgspec reads several times faster.
        if line.count("{") + line.count("[") <= MAX_JSON_DEPTH:
            fields = msgspec.json.decode(data)
            if isinstance(fields, dict) and fields.keys().isdisjoint(_HOLDERS):
                return [_Record(place, fields)]
        records = list(_Walker(data, place).records())
    except UnicodeEncodeError:
        raise RecordError("the line is not in the file's encoding; name the right one with --encoding") from None
    except _UNPARSED as error:
        raise RecordError(f"the line is not valid JSON: {_syntax_error(error)}") from None
    return [records[0]._replace(place=place)] if len(records) == 1 else records


def _lines(text: IO[str]) -> Iterator[_Record]:
    empty = 0
    for number, line in enumerate(iter(lambda: text.readline(MAX_RECORD_CHARS + 1), ""), 1):
        if line.isspace():
            if (empty := empty + 1) > MAX_LINES:
                raise CardFileError(f"it has more than the limit of {MAX_LINES:,} empty lines")
            continue
        place = f"line {number}"
        if len(line) > MAX_RECORD_CHARS:
            while line and not line.endswith("\n"):
                line = text.readline(MAX_RECORD_CHARS)
            yield _fault(place, TOO_LARGE)
        # Files joined with `cat` have a byte order mark at the start of each.
        elif line := line.lstrip("\ufeff").strip():
            try:
                yield from _line_records(line, place)
            except RecordError as error:
                yield _fault(place, str(error))


def read_lines(text: IO[str], english: bool) -> Iterator[Item]:
    return _items(_lines(text), english)
