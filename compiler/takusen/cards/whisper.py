"""The text export of Wisdom Guild's WHISPER: labelled lines, with the rules text unlabelled among them."""

import re
from collections.abc import Iterator

from msgspec import Struct

from takusen.cards.fields import Fields, make_card
from takusen.cards.problems import Item, RecordError, Skipped, attempt

_NAMES = {"英語名": "name", "日本語名": "printed_name"}
_FIELDS = _NAMES | {
    "コスト": "mana_cost",
    "色指標": "color_indicator",
    "タイプ": "printed_type_line",
    "忠誠度": "loyalty",
    "守備値": "defense",
}
_CREDITS = ("イラスト", "デザイン", "フレーバー", "セット", "稀少度", "希少度")
_LABELLED = re.compile(f"({'|'.join([*_FIELDS, *_CREDITS])}|[ＰP][／/][ＴT])\\s*[：:](.*)")
_LEVEL_BAND = re.compile(r"[LＬ][vｖ]\s*\d")


class _Entry(Struct):
    """The lines of one face. A line of rules text has the label `""`."""

    line: int
    lines: list[tuple[str, str]] = []
    labels: dict[str, str] = {}
    follows_face: bool = False


def is_export(head: str) -> bool:
    return bool(re.search(r"^[ \t\u3000]*(?:英語名|日本語名)[ \u3000]*[：:]", head, re.MULTILINE))


def _fields(entry: _Entry) -> Fields:
    if "タイプ" not in entry.labels:
        raise RecordError("the card has no タイプ line, so the file may be cut short")
    corners = [value for label, value in entry.lines if label.startswith(("Ｐ", "P"))]
    # A leveler has a Ｐ／Ｔ line for each level band (CR 711.2), and those belong to its rules text.
    leveler = any(_LEVEL_BAND.match(value) for label, value in entry.lines if not label)
    text = [value for label, value in entry.lines if not label or (leveler and label.startswith(("Ｐ", "P")))]
    return Fields.of(
        {field: entry.labels.get(label, "") for label, field in _FIELDS.items()},
        text="\n".join(text),
        pt=corners[0] if corners else "",
    )


def _card(faces: list[_Entry]) -> Item:
    return make_card([_fields(face) for face in faces], set_code=faces[-1].labels.get("セット", ""))


def _entries(text: str) -> Iterator[_Entry | Skipped]:
    entry, after_blank = None, True
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        if line:
            match = _LABELLED.fullmatch(line)
            label, value = (match[1], match[2].strip()) if match else ("", line)
            if label in _NAMES and (entry is None or label in entry.labels or "タイプ" in entry.labels):
                if entry:
                    yield entry
                # The set is named once, below a card's last face.
                entry = _Entry(number, follows_face=not (entry is None or after_blank or "セット" in entry.labels))
            if entry is None or (not label and not entry.labels.keys().isdisjoint(_CREDITS)):
                yield Skipped("malformed", "the line is part of no card", f"line {number}")
            else:
                entry.lines.append((label, value))
                entry.labels.setdefault(label, value)
        after_blank = not line
    if entry:
        yield entry


def read(text: str) -> Iterator[Item]:
    faces: list[_Entry] = []
    for entry in _entries(text):
        if isinstance(entry, Skipped):
            yield entry
            continue
        if faces and not entry.follows_face:
            yield attempt(f"line {faces[0].line}", _card, faces)
            faces = []
        faces.append(entry)
    if faces:
        yield attempt(f"line {faces[0].line}", _card, faces)
