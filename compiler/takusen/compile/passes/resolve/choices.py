"""Words that speak of a vote or of piles, which must come before them."""

from takusen import abilities as a
from takusen.compile import whereabouts as w
from takusen.compile.passes.resolve.mentions import Mention, Unresolved
from takusen.compile.passes.resolve.resolver import Resolver, handles


@handles(a.Votes, a.WinsVote, a.MostVotes)
def _result(r: Resolver, node: a.Votes | a.WinsVote | a.MostVotes) -> a.Node:
    if not r.refs.recall("vote") or r.ability is None:
        raise Unresolved("no vote comes before these words")
    offered = {option for vote in r.ability.find_all(a.Vote) for option in vote.options}
    named = set(node.find_all(a.Option))
    if not named <= offered or (offered and not named):
        raise Unresolved("this was not a choice in the vote")
    return node.map(r.visit)


@handles(a.Pile)
def _pile(r: Resolver, node: a.Pile) -> a.Ref:
    if not r.refs.recall("separate"):
        raise Unresolved("no piles are made before 束")
    if not r.refs.in_selection:
        same = a.Pile(other=node.other)
        r.refs.mentions.add(Mention(lambda: same, (), w.OBJECT, plural=True, known=same, picked=True))
    return node.map(r.visit)
