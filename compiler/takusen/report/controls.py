"""Control and direction characters in users' text, spelt out so that no terminal or page obeys them."""

import re

# C0 and C1, the line separators, all of Unicode's Bidi_Control, and the surrogates that stand for undecoded bytes.
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
# Those of them that a JSON encoder leaves as they are, in UTF-8.
_UNESCAPED = re.compile(rb"\x7f|\xc2[\x80-\x9f]|\xd8\x9c|\xe2(?:\x80[\x8e\x8f\xa8-\xae]|\x81[\xa6-\xa9])")


def printable(text: str) -> str:
    """`text` on one line, with each control as an escape such as `\\x1b`."""
    return _CONTROL.sub(lambda match: ascii(match[0])[1:-1], text)


def printable_lines(text: str) -> str:
    """As `printable`, but the line breaks stay."""
    return "\n".join(map(printable, re.split("\r\n|[\r\n\u2028\u2029]", text)))


def inert_json(encoded: bytes) -> bytes:
    """The same JSON value with each control as a JSON escape, so also for readers that break lines at U+2028."""
    return _UNESCAPED.sub(lambda match: b"\\u%04x" % ord(match[0].decode()), encoded)
