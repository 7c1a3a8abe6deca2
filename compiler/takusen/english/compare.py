"""Whether two English texts are the same Oracle wording, once what Japanese cannot tell apart is folded together."""

import re

SELF = "~"

_SIGNS = str.maketrans("−‐–’‘“”", "---''\"\"")
_REMINDER = re.compile(r"\([^()]*\)")
# An ability word or flavor word. Chapter numbers and "Choose one —" are followed by a dash too, and are wording.
_LABEL = re.compile(r"^(?:• *)?(?!Choose\b|[IV][IV, ]* —)[^\n.:{•—]{1,40} — +", re.MULTILINE)
_WORD = re.compile(r"\{[^{}]*\}|[\w~'/+-]+|:")

_OBJECTS = "artifact|card|creature|enchantment|land|permanent|spell|token"
_OWN_NOUNS = f"{_OBJECTS}|aura|battle|case|class|equipment|planeswalker|room|saga|siege|spacecraft|vehicle"
# In order, on lower-case words with one space between them.
_FOLDS = tuple(
    (re.compile(rf"\b(?:{words})\b"), folded)
    for words, folded in (
        (f"this (?:{_OWN_NOUNS})", SELF),
        (f"that (?:{_OBJECTS})|he|she|him", "it"),
        (f"those (?:{_OBJECTS})s|them", "they"),
        # "That creature's power" has become "it's power" by now.
        ("his|her|it's(?= (?:controller|owner|power|toughness|mana))", "its"),
        ("(enters?) the battlefield", r"\1"),
        ("then", ""),
    )
)


def _own_names(name: str) -> list[str]:
    """The name, and the part of it by which a legend calls itself (CR 201.5c)."""
    short = re.match(r"[^,]+(?=,)|(?!The )\S+(?= (?:the|of) )", name)
    return [name, short[0]] if short else [name] if name else []


def folded_words(text: str, name: str = "") -> tuple[str, ...]:
    """The words, symbols and colons of the English `text` of the card called `name`.

    Reminder text, ability words, case, punctuation and "then" are left out; every self-reference is `SELF`, and
    pronouns have one spelling.
    """
    text = _REMINDER.sub("", text.translate(_SIGNS))
    for own in _own_names(name.translate(_SIGNS)):
        text = re.sub(rf"(?<!\w){re.escape(own)}(?!\w)", SELF, text)
    words = " ".join(_WORD.findall(_LABEL.sub("", text).lower()))
    for pattern, folded in _FOLDS:
        words = pattern.sub(folded, words)
    return tuple(words.split())


def same_wording(one: str, other: str, name: str = "") -> bool:
    """Whether two English texts of the card called `name` have the same `folded_words`."""
    return folded_words(one, name) == folded_words(other, name)
