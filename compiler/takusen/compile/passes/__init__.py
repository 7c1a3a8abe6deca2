"""Draft abilities into finished ones. Each pass takes the abilities of a paragraph or a spell, and returns new ones."""

from collections.abc import Callable

from takusen.compile.context import Context, Nodes
from takusen.compile.passes.backfill import backfill
from takusen.compile.passes.canonicalise import canonicalise
from takusen.compile.passes.check import check
from takusen.compile.passes.functioning import add_functioning
from takusen.compile.passes.keywords import define_keywords
from takusen.compile.passes.resolve import resolve
from takusen.compile.passes.statics import settle_statics

PASSES: tuple[Callable[[Nodes, Context], Nodes], ...] = (
    resolve,
    backfill,
    settle_statics,
    canonicalise,
    add_functioning,
    define_keywords,
    check,
)
