"""A bad record costs only itself, and a bad file gets a message."""

import gzip
import random

import pytest

from cards import samples
from cards.samples import MTGJSON_SET, SCRYFALL, SHEET, as_csv, as_json, as_lines, as_xlsx, read, write
from takusen.cards import CardFileError, read_cards

GOOD = as_json(SCRYFALL[0])
BAD_RECORDS = {
    "must be a JSON object": "42",
    "neither a name nor rules text": "{}",
    "printed_text": '{"name": "Ash", "printed_text": ["飛行"]}',
    "Scryfall error object": '{"object": "error", "status": 404}',
    "limit of 64 levels": '{"name": "Ash", "x": ' + "[" * 5000 + "]" * 5000 + "}",
    "limit of 1,000,000 characters": as_json({"name": "Ash", "x": ["a" * 1000] * 1000}),
    "limit of 1,000 characters": as_json({"name": "灰" * 1001}),
    "limit of 16 faces": as_json({"card_faces": [{"name": "Ash"}] * 17}),
}


@pytest.mark.parametrize("reason", BAD_RECORDS)
@pytest.mark.parametrize(("shape", "place"), [("{0}\n{1}\n{0}\n", "line 2"), ("[{0},{1},{0}]", "record 2")])
def test_a_bad_record_is_refused_alone(tmp_path, reason, shape, place):
    cards, (malformed,) = read(tmp_path, shape.format(GOOD, BAD_RECORDS[reason]))
    assert len(cards) == 2
    assert malformed.startswith(place)
    assert reason in malformed


@pytest.mark.parametrize("line", [b'{"name": "Ash', b"not JSON", b'{"name": "\xff"}'])
@pytest.mark.parametrize("position", [0, 1, 2])
def test_a_broken_line_is_refused_alone(tmp_path, line, position):
    lines = [GOOD.encode()] * 2
    lines.insert(position, line)
    cards, (malformed,) = read(tmp_path, b"\n".join(lines))
    assert len(cards) == 2
    assert malformed.startswith(f"line {position + 1}: the line is not")


def test_without_a_listener_a_bad_record_raises(tmp_path):
    with pytest.raises(CardFileError, match=r"cards\.jsonl: line 2"):
        list(read_cards(write(tmp_path, f"{GOOD}\n42\n", "cards.jsonl")))


ENTITY = '<?xml version="1.0"?><!DOCTYPE cards [<!ENTITY a "飛行">]><cards><card name="Ash">&a;</card></cards>'
BAD_FILES = {
    "no cards in it": b"",
    "JSON is broken or cut short at record 3": as_json(SCRYFALL)[:-30],
    "JSON is broken": f"```json\n{as_json(SCRYFALL, indent=1)}\n```",
    "compressed file is damaged or cut short": gzip.compress(as_lines(SCRYFALL).encode())[:-20],
    "integer overflow": f'[{{"name": "Ash", "cmc": {"9" * 5000}}}]',
    "XML is broken": samples.MOJP[:-20],
    "entities are never expanded": ENTITY,
    "NUL characters": b"SQLite format 3\0" + bytes(range(256)),
    "no known card format": "4 Ash Keeper\n20 Plains\n",
    "no record could be read": '{"unrelated": true}',
    "stray one far out": as_xlsx(cards=[*SHEET, *[[]] * 1000, [None] * 16000 + ["x"]]),
}


@pytest.mark.parametrize("reason", BAD_FILES)
def test_a_bad_file_is_named_with_the_cause(tmp_path, reason):
    with pytest.raises(CardFileError, match=f"cards: .*{reason}"):
        read(tmp_path, BAD_FILES[reason])


def test_a_bad_file_does_not_stop_its_folder(tmp_path):
    write(tmp_path, "[{", "a.json")
    write(tmp_path, GOOD, "b.json")
    skipped = []
    assert len(list(read_cards(tmp_path, on_skip=skipped.append))) == 1
    assert [skip.file for skip in skipped] == [str(tmp_path / "a.json")]


SEEDS = [as_lines(SCRYFALL), as_json(MTGJSON_SET), samples.WHISPER, samples.PASTED, samples.MOJP, samples.FORGE]
SEEDS = [*map(str.encode, [*SEEDS, as_csv(SHEET)]), as_xlsx(cards=SHEET), gzip.compress(GOOD.encode(), mtime=0)]


@pytest.mark.parametrize("seed", range(len(SEEDS)))
def test_damaged_files_give_cards_or_a_message(tmp_path, seed):
    chooser = random.Random(seed)
    for _ in range(60):
        data = bytearray(SEEDS[seed])
        for _ in range(chooser.randint(1, 4)):
            at, source = chooser.randrange(len(data)), chooser.randrange(len(data))
            data[at : at + chooser.choice([0, 1, 6])] = data[source : source + chooser.choice([0, 1, 6])]
        try:
            cards, _ = read(tmp_path, bytes(data))
        except CardFileError as error:
            assert str(error).startswith(str(tmp_path))
        else:
            assert cards
