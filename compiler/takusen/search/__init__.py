"""How a thing is said officially: the abilities of a card file, each beside its English."""

from takusen.search.index import Hit, Index, Results
from takusen.search.queries import QueryError, node_kinds

__all__ = ["Hit", "Index", "QueryError", "Results", "node_kinds"]
