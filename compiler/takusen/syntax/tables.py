"""The phrase grammar as parse tables: Lark's LALR analysis of the reversed rules, with its conflicts kept.

Japanese puts the head last. Read backwards the head comes first, so one token of lookahead is enough to know what
may attach to it, and "prefer shift" means "attach to the nearest word". The `.lark` files are in reading order.
"""

import hashlib
import os
import re
import tempfile
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple, TypeVar, get_args

import lark
import msgspec
import platformdirs

from takusen import lexicon
from takusen.syntax.tree import ClauseRule

TOPICS = (
    *("sentences", "clauses", "nouns", "amounts", "resources", "times", "keywords", "costs"),
    *("chance", "choices", "decks", "mana", "special"),
    "ellipsis",
)
"""The files of the second line extend the rules of the first, each for some mechanics. The last is tried last."""
STARTS = get_args(ClauseRule)
END = "$END"
T = TypeVar("T")


class Production(NamedTuple):
    origin: str
    alias: str | None
    """The name after `->`."""
    shape: tuple[int, ...]
    """In reading order: 1 for a symbol whose value is kept, 0 for one that is not, -1 for an absent `[option]`."""


class Tables(msgspec.Struct):
    productions: list[Production]
    shifts: list[dict[str, int]]
    """For each state, the next state by terminal or nonterminal."""
    reductions: list[list[tuple[int, int]]]
    """For each state, each production that is complete there, with its entry in `lookaheads`."""
    lookaheads: list[frozenset[str]]
    starts: dict[str, int]
    words: dict[str, list[str]]
    """The terminals of each word that the rules spell out."""


def cached(source: str, build: Callable[[str], T], encode: Callable[[T], bytes], decode: Callable[[bytes], T]) -> T:
    """What is built from a grammar: from the user's cache where it is there and sound.

    A cache that cannot be used only costs time.
    """
    key = hashlib.sha256((source + lark.__version__ + Path(__file__).read_text("utf-8")).encode()).hexdigest()
    path = platformdirs.user_cache_path("takusen") / f"tables-{key[:20]}.msgpack"
    with suppress(OSError, msgspec.MsgspecError):
        digest, data = msgspec.msgpack.decode(path.read_bytes(), type=tuple[bytes, bytes])
        if hashlib.sha256(data).digest() == digest:
            return decode(data)
    built = build(source)
    data = encode(built)
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        handle, temporary = tempfile.mkstemp(dir=path.parent)
        with os.fdopen(handle, "wb") as file:
            file.write(msgspec.msgpack.encode((hashlib.sha256(data).digest(), data)))
        Path(temporary).replace(path)
    return built


@cache
def tables() -> Tables:
    source = "\n".join(map(lexicon.rules, TOPICS))
    found: Tables = cached(source, build, msgspec.msgpack.encode, msgspec.msgpack.Decoder(Tables).decode)
    return found


def build(source: str) -> Tables:
    from lark.common import ParserConf
    from lark.grammar import Rule
    from lark.load_grammar import load_grammar
    from lark.parsers.lalr_analysis import LALR_Analyzer

    grammar, _ = load_grammar(source, "<grammar>", None, False)  # type: ignore[no-untyped-call]
    terminals, forward, _ = grammar.compile(list(STARTS), set())
    rules = [Rule(rule.origin, rule.expansion[::-1], order, rule.alias) for order, rule in enumerate(forward)]
    analysis = LALR_Analyzer(ParserConf(rules, {}, list(STARTS)))
    analysis.compute_lr0_states()
    analysis.compute_reads_relations()  # type: ignore[no-untyped-call]
    analysis.compute_includes_lookback()  # type: ignore[no-untyped-call]
    analysis.compute_lookaheads()  # type: ignore[no-untyped-call]

    states = {state: number for number, state in enumerate(analysis.lr0_itemsets)}
    lookaheads: dict[frozenset[str], int] = {}
    reductions = []
    for state in states:
        follows: dict[int, set[str]] = {}
        for terminal, complete in state.lookaheads.items():
            for rule in complete:
                follows.setdefault(rule.order, set()).add(str(terminal.name))
        reductions.append(
            [(order, lookaheads.setdefault(frozenset(follows[order]), len(lookaheads))) for order in sorted(follows)]
        )
    words: dict[str, list[str]] = {}
    for terminal in terminals:
        pattern = terminal.pattern.value
        for word in (
            [pattern] if terminal.pattern.type == "str" else re.sub(r"\(\?:|(?<!\\)\)|\\", "", pattern).split("|")
        ):
            words.setdefault(word, []).append(str(terminal.name))
    productions = []
    for rule in forward:
        kept = iter([0 if getattr(symbol, "filter_out", False) else 1 for symbol in rule.expansion])
        shape = [-1 if absent else next(kept) for absent in rule.options.empty_indices] + list(kept)
        productions.append(Production(str(rule.origin.name), rule.alias and str(rule.alias), tuple(shape)))
    return Tables(
        productions,
        [{str(symbol.name): states[to] for symbol, to in state.transitions.items()} for state in states],
        reductions,
        list(lookaheads),
        {start: states[state] for start, state in analysis.lr0_start_states.items()},
        words,
    )
