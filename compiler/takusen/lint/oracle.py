"""English rules text as passages. Oracle's templating is strict enough for patterns to find its skeleton."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import chain

from takusen import lexicon
from takusen.abilities import Span
from takusen.cards import Face
from takusen.lint.passage import Connective, Form, Hit, Kind, Passage, hits, masked, stretch
from takusen.text.mapped import MappedText

_NARROW = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
_CHARACTERS = _NARROW | str.maketrans("−–―’‘“”\xa0\u3000\r\u2028・", "-——''\"\"  \n\n•")
_LOWER = str.maketrans("ABCDEFGHIJKLMNOPQRSTUVWXYZ", "abcdefghijklmnopqrstuvwxyz")
_REMINDER = re.compile(r" ?(?<!\{)\((?:[^()\n]|\([^()\n]*\))*\)")
_LINE_END = re.compile(r"\\n|<br ?/?>")
# Where a scraper has dropped a line break, two words or sentences touch: FlyingWhen, card.{T}.
_LOST_BREAK = re.compile(
    r'(?:[a-z\d.)}—]|\.")(?=•)|(?:[a-z\d.)}]|\.")(?=[A-Z][a-z ])|(?:[a-z.)]|\.")(?=\{[^.\n]*:|\[?[+-][\dX]+\]?:)'
)
_CAPITALISED = r"[A-Z][\w'-]*(?:,? (?:(?:of|the|to|in) )*[A-Z][\w'-]*)*"
_PROPER_NAME = re.compile(
    rf"(?<=named ){_CAPITALISED}(?: (?:and|or) {_CAPITALISED})?"
    rf"|(?:(?<=artner with )|(?<=meld them into )){_CAPITALISED}|(?<=reate ){_CAPITALISED}(?=, an? )"
    r"|(?<=[a-z,] )(?:White|Blue|Black|Red|Green) [A-Z]\w+|(?<=choose )[A-Z]\w+ or [A-Z]\w+(?=\.\n•)"
)
_MAY_NAME = re.compile("named |reate |artner with |meld |among |•")
_LABEL = re.compile(
    r'(?m)(?:^|(?<=^• )|(?<=[IV] — )|(?<= ")|(?<= \| ))'
    r'(?![IV, ]+ —|Choose|Ward )(?:[A-Z\d][^.:|•{\n"—]{1,40}|[A-Z][A-Z. ]{1,40}[.!])(?<! choice) — '
)
_PARAGRAPH = re.compile(r"\S.*(?:\n+ *(?:•|\+ ?\{|(?:\{p\})+ —|\d+(?:[-—]\d+| or \w+)? \|).*)*")
_ROW = re.compile(r"\n+\d+\+ \|.*")
_NUMBER_NAMES = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
    "eighteen nineteen twenty"
)
NUMBERS = {name: number for number, name in enumerate(_NUMBER_NAMES.split())}
_LAND_SYMBOL = re.compile(r"\A[WUBRGC]\Z")
_THOUSANDS = re.compile(r",(?<=\d,)(?=\d{3})")
_ITSELF = re.compile(
    r"this (?:artifact|enchantment|planeswalker|aura|token|equipment|vehicle|spacecraft|saga|class|case|room|siege)\b"
)
_ENERGY = re.compile(rf"\b({'|'.join(list(NUMBERS)[2:])}) \{{E\}}")
_KINDS: tuple[tuple[Kind, re.Pattern[str]], ...] = (
    ("layout", re.compile(r"level \d+(?:-\d+|\+)$|[\d*]+/[\d*]+$")),
    ("chapter", re.compile(r"[iv, ]+ —")),
    ("activated", re.compile(r"[^.\"\n]*:")),
    ("triggered", re.compile(r"(?:\d+\+ \| )?(?:[a-z ]{4,9} — )?(?:when|whenever|at) ")),
)
_CONNECTIVE = re.compile(
    r"\b(?:if|when) (?:(?:you|they|it|he or she|no one|(?:a|no|the|that|the first) (?:player|opponent)) "
    r"(?:do|does|don't|doesn't|can't)|[^,.\"]* this way(?: or [^,.\"]*)?|you pay this cost[^,.]*),"
)
_FORMS: dict[str, Form] = {"do": "did", "does": "did", "don't": "did_not", "doesn't": "did_not", "can't": "could_not"}
_DELAYED = re.compile(r"this turn|this combat")
_SCOPE_END = re.compile(r"\n|\"|\. (?:then )?(?:when|whenever|at) |$")
# The noun ("becomes the target of", "new targets") and the verb ("that targets") declare nothing.
_TARGET = re.compile(
    r"(?=target)(?:(?<!the )(?<!\ba )(?<!new )(?<!single )(?<!could )(?<!can't )(?<!that )(?<!n't )"
    r"(?<!each )(?<!first )\btarget\b(?!')|(?:(?<=number of )|(?<=two )|(?<=three )|(?<=\bx ))targets)"
)
_KEYWORD_BREAK = re.compile(r"[,;] ")
_AS_VERB = re.compile(r" (?:target|all|each|\{)")
_AS_TYPE = re.compile(r"(?:\b(?:an?|another|other|target|each|all|attacking|white|blue|black|red|green) |non-)$")
_ARGUMENT = r"(?=$|[ —!.{])"


@cache
def _keyword_labels() -> frozenset[str]:
    """The keywords that are written like an ability word, and unlike one have a meaning in the rules."""
    return frozenset(name.replace("_", " ") for name in lexicon.table("ability_words")["keyword"].values())


@cache
def _keyword() -> re.Pattern[str]:
    names = {name for group in lexicon.table("keywords").values() for name in group.values()}
    spelt = "|".join(name.replace("_", "[ -]") for name in sorted(names, key=lambda name: (-len(name), name)))
    return re.compile(rf"(?:\d+\+ \| )?(?:({spelt})|(?:\w+ )?\w+(walk|cycling)|\w+ (offering)){_ARGUMENT}")


def english_of(face: Face, given: str) -> tuple[Passage, ...]:
    """`read_english` for a text of this face."""
    # A rebalanced card, A-Name, calls itself Name.
    name = face.name if face.name in given else face.name.removeprefix("A-")
    is_legend = "legendary" in face.supertypes or "planeswalker" in face.types or "," in name
    return read_english(given, name, _short_name(name, given.replace(name, "")) if is_legend else "")


def _short_name(name: str, text: str) -> str:
    """The part of its name by which a legend calls itself (CR 201.5c): King Darien XLVIII is King Darien."""
    parts = name.partition(",")[0].split()
    runs = (parts[:end] for end in range(len(parts), 0, -1)), (parts[start:] for start in range(1, len(parts)))
    names = (" ".join(run) for run in chain(*runs) if run[0][0].isupper() and run[-1][0].isupper())
    return next((one for one in names if one != "The" and one not in _subtypes() and _occurrences(text, one)), "")


@cache
def _subtypes() -> frozenset[str]:
    """A planeswalker's subtype is its short name. No other is: Sliver Queen's Slivers are not herself."""
    groups = lexicon.table("types")["subtype"]
    return frozenset(name for kind, group in groups.items() if kind != "planeswalker" for name in group.values())


@lru_cache(maxsize=1_500)
def read_english(given: str, name: str = "", short_name: str = "") -> tuple[Passage, ...]:
    """The passages of `given`. Their words are in lower case, without reminder text, and with `~` for the name."""
    text = MappedText(given if given.isascii() and "\r" not in given else given.translate(_CHARACTERS))
    text = text.sub(_LINE_END, "\n")
    if "\n" not in text.text.strip():
        text = text.edited([(end.end(), end.end(), "\n") for end in _LOST_BREAK.finditer(text.text)])
    if "(" in text.text:
        text = text.sub(_REMINDER, "")
    text = text.sub(_THOUSANDS, "")
    text = text.sub(_LAND_SYMBOL, lambda letter: f"{{{letter[0]}}}")
    if "{E}" in given:
        text = text.sub(_ENERGY, lambda amount: "{E}" * NUMBERS[amount[1]])
    text = _without_name(text, name)
    if _MAY_NAME.search(given):
        text = masked(text, _PROPER_NAME)
    text = _without_name(text, short_name)
    if " — " in text.text:
        text = text.sub(_LABEL, lambda label: label[0] if label[0][:-3].lower() in _keyword_labels() else "")
    text = text._replace(text=text.text.lower()) if text.text.isascii() else text.translate(_LOWER)
    text = text.sub(_ITSELF, "~")
    passages = []
    place = 0
    while match := _PARAGRAPH.search(text.text, place):
        # 20+ | is the last row of a results table, but after any other paragraph a station band.
        last_row = _ROW.match(text.text, match.end()) if " | " in match[0] and "roll" in match[0] else None
        place = (last_row or match).end()
        passages.append(_passage(stretch(text, match.start(), len(text.text[:place].rstrip()))))
    return tuple(passages)


def english_reminders(given: str) -> list[Span]:
    """The insides of the brackets that hold a sentence."""
    brackets = _REMINDER.finditer(given.translate(_NARROW)) if "(" in given or "（" in given else ()
    return [Span(one.start() + one[0].index("(") + 1, one.end() - 1) for one in brackets if "." in one[0]]


def _without_name(text: MappedText, name: str) -> MappedText:
    places = _occurrences(text.text, name) if name else []
    if " " not in name:
        places = [start for start in places if not _is_common_word(text.text, start, start + len(name))]
    return text.edited([(start, start + len(name), "~") for start in places])


def _is_common_word(text: str, start: int, end: int) -> bool:
    """A card such as Exile uses its name as a verb too, and one such as Aurochs as a type."""
    return bool(_AS_VERB.match(text, end) or _AS_TYPE.search(text, max(start - 20, 0), start))


def _occurrences(text: str, word: str) -> list[int]:
    places = []
    start = text.find(word)
    while start >= 0:
        end = start + len(word)
        if not text[end : end + 1].isalpha() and text[start - 1 : start] in ("", " ", "\n", '"', "—"):
            places.append(start)
        start = text.find(word, end)
    return places


def _passage(whole: Hit) -> Passage:
    words = whole.words
    keywords = _keywords(words)
    kind: Kind = next((kind for kind, start in _KINDS if start.match(words)), "plain")
    connectives = tuple(_connectives(whole)) if "if " in words or "when " in words else ()
    targets = tuple(hits(_TARGET, whole)) if "target" in words else ()
    return Passage(kind if keywords == () else "keyword", whole, connectives, targets, keywords)


def _keywords(words: str) -> tuple[str, ...] | None:
    """The keywords of a line that is made of them: `None` if one is unknown, and none if it is a sentence."""
    line = words.partition("\n")[0]
    head = re.split(r"—|\. ", line)[0]
    if head.endswith((".", '"', " ")) or ":" in head or _KINDS[0][1].match(head):
        return ()
    found = [_keyword().match(part) for part in _KEYWORD_BREAK.split(head)]
    if not found[0]:
        return None if head == line else ()
    if head != line and "{" not in head and line.startswith(". ", len(head)):
        return ()
    names = (re.sub("[ -]", "_", match[match.lastindex or 0]) for match in found if match)
    return tuple("landwalk" if name == "walk" else name for name in names)


def _connectives(whole: Hit) -> Iterator[Connective]:
    found = [hit for hit in hits(_CONNECTIVE, whole) if not (hit.words[0] == "w" and _DELAYED.search(hit.words))]
    for hit in found:
        ending = _SCOPE_END.search(whole.words, hit.end - whole.start)
        assert ending
        end = min([whole.start + ending.start(), *(later.start for later in found if later.start > hit.start)])
        verb = hit.words[:-1].rpartition(" ")[2]
        yield Connective(hit, hit.words[0] == "w", _FORMS.get(verb, "this_way"), end)
