"""What may stand between a case particle and its verb: clauses.lark."""

from takusen import abilities as a
from takusen.compile import drafts as d
from takusen.compile.lowering.builders import builder, require
from takusen.compile.lowering.phrases.clauses import open_counted, open_slot, with_adverb
from takusen.compile.lowering.phrases.times import within
from takusen.compile.lowering.valency import Clause


@builder
def open_counted_so(case: d.Case, way: a.Manner, count: a.Amount, clause: Clause) -> object:
    return open_counted(case, count, with_adverb(way, clause))


@builder
def open_timed(case: d.Case, period: a.Period, clause: Clause) -> object:
    """After the subject, a bare このターン can belong to no other clause."""
    require(case.name == "が" and not case.pause and period == a.Period("turn", which="this"))
    return open_slot(case, with_adverb(within(period), clause))
