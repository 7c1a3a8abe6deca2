"""English morphology: plurals, verb forms, numerals and lists."""

import re
from collections.abc import Iterable
from functools import lru_cache

_UNITS = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
_NUMERALS = dict(enumerate(f"{_UNITS} seventeen eighteen nineteen twenty".split())) | {
    30: "thirty",
    40: "forty",
    50: "fifty",
}
_ORDINALS = dict(
    enumerate(("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"), 1)
)
_ROMAN = dict(enumerate(("I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X"), 1))

_UNINFLECTED = re.compile(
    r"\w*(folk|fish|Fish|kin)|Aetherborn|Djinn|Efreet|Eldrazi|Elk|Equipment|Kavu|Kor|Myr|Naga|Plains|Samurai"
    r"|Sheep|Spawn|Squid|Zubera|Thalakos|Soltari|Dauthi|Nephilim|Kirin|Graveborn|Vedalken|Pegasus|Astartes"
)
_PLURALS = {
    "Cyclops": "Cyclopes",
    "Fungus": "Fungi",
    "Hero": "Heroes",
    "Homunculus": "Homunculi",
    "Locus": "Loci",
    "Mouse": "Mice",
    "Ox": "Oxen",
    "die": "dice",
}
_PAST = {
    "be": ("was", "been"),
    "become": ("became", "become"),
    "behold": ("beheld", "beheld"),
    "cast": ("cast", "cast"),
    "choose": ("chose", "chosen"),
    "cost": ("cost", "cost"),
    "deal": ("dealt", "dealt"),
    "do": ("did", "done"),
    "draw": ("drew", "drawn"),
    "fight": ("fought", "fought"),
    "foretell": ("foretold", "foretold"),
    "get": ("got", "gotten"),
    "give": ("gave", "given"),
    "have": ("had", "had"),
    "leave": ("left", "left"),
    "lose": ("lost", "lost"),
    "make": ("made", "made"),
    "pay": ("paid", "paid"),
    "put": ("put", "put"),
    "spend": ("spent", "spent"),
    "take": ("took", "taken"),
    "win": ("won", "won"),
}
_DOUBLING = {"commit", "control", "equip", "flip", "get", "plot", "put", "skip", "tap", "untap", "win"}


def words(*parts: str) -> str:
    return " ".join([part for part in parts if part])


def spaced(identifier: str) -> str:
    return identifier.replace("_", " ")


def listed(items: Iterable[str], conjunction: str = "and") -> str:
    """With the serial comma, as Oracle writes lists."""
    *first, last = [*items] or [""]
    if len(first) > 1:
        return f"{', '.join(first)}, {conjunction} {last}"
    return f"{first[0]} {conjunction} {last}" if first else last


def numeral(number: int) -> str:
    return _NUMERALS.get(number) or str(number)


def ordinal(number: int) -> str:
    return _ORDINALS.get(number) or f"{number}th"


def roman(number: int) -> str:
    return _ROMAN.get(number) or str(number)


def times(number: int) -> str:
    return {1: "once", 2: "twice"}.get(number) or f"{numeral(number)} times"


def indefinite(noun: str) -> str:
    return f"an {noun}" if re.match(r"(?!Uni|one)[aeiouAEIOU]|X\b|8|1[18]\b|hour", noun) else f"a {noun}"


def possessive(noun: str, plural: bool = False) -> str:
    return f"{noun}'" if plural and noun.endswith("s") else f"{noun}'s"


def _with_s(word: str) -> str:
    if re.search(r"(s|x|ch|sh)$", word):
        return f"{word}es"
    return f"{word[:-1]}ies" if re.search(r"[^aeiou]y$", word) else f"{word}s"


@lru_cache(maxsize=2_000)
def pluralised(noun: str) -> str:
    front, space, head = noun.rpartition(" ")
    if _UNINFLECTED.fullmatch(head):
        return noun
    return front + space + (_PLURALS.get(head) or (f"{head[:-1]}ves" if head.endswith(("lf", "rf")) else _with_s(head)))


def _suffixed(verb: str, suffix: str) -> str:
    if verb in _DOUBLING:
        return verb + verb[-1] + suffix
    if suffix == "ed" and re.search(r"[^aeiou]y$", verb):
        return f"{verb[:-1]}ied"
    return verb.removesuffix("e") + suffix


@lru_cache(maxsize=2_000)
def inflected(phrase: str, form: str) -> str:
    """A verb, with any particles after it, as its `singular`, `past`, `participle` or `gerund`."""
    verb, space, particles = phrase.partition(" ")
    if verb.startswith("["):
        return phrase
    if verb == "fully":
        return f"{verb} {inflected(particles, form)}"
    if form == "singular":
        verb = {"be": "is", "have": "has", "do": "does"}.get(verb) or _with_s(verb)
    elif form == "gerund":
        verb = {"be": "being", "die": "dying"}.get(verb) or _suffixed(verb, "ing")
    else:
        verb = _PAST[verb][form == "participle"] if verb in _PAST else _suffixed(verb, "ed")
    return verb + space + particles
