"""Votes (CR 701.38), piles (CR 700.3) and anchor words (CR 614.12c)."""

from collections import Counter
from collections.abc import Iterable

from takusen import abilities as a
from takusen.game.handlers.actions.libraries import show
from takusen.game.queries import continuous, picking, refs
from takusen.game.queries.asking import agrees, decide, several
from takusen.game.state.objects import Seat, Thing
from takusen.game.state.occurrences import Occurrence
from takusen.game.state.scope import Scope, objects
from takusen.game.support import checks
from takusen.game.support.instructions import has_way
from takusen.game.support.registry import ACTIONS, CONDITIONS, EFFECTS, QUALITIES, QUANTITIES, REFS
from takusen.game.support.tables import Audit, anything


def _word(scope: Scope, seat: Seat, options: tuple[a.Option, ...]) -> a.Option:
    return a.Option(decide(scope, seat, "option", [option.flavor_word for option in options]))


def _votes_of(scope: Scope, seat: Seat) -> int:
    """CR 701.38d."""
    optional = (agrees(scope, seat, purpose="vote") for _ in continuous.rules_for(scope.game, "may_vote_again", seat))
    return 1 + len(continuous.rules_for(scope.game, "votes_again", seat)) + sum(optional)


def _announce(scope: Scope, seat: Seat, votes: Iterable[a.Option | Thing]) -> None:
    for vote in votes:
        word = vote.flavor_word if isinstance(vote, a.Option) else None
        scope.game.record(Occurrence("vote", seat, None if isinstance(vote, a.Option) else vote, name=word))


@EFFECTS.handles(
    a.Vote,
    options=anything,
    what=checks.picked,
    first=checks.every,
    actor=checks.every,
    manner=checks.manners("secretly"),
)
def _vote(scope: Scope, node: a.Vote) -> bool:
    """A secret vote enters the log only once all have voted."""
    first, cast = refs.players(scope, node.first), dict[Seat, list[a.Option | Thing]]()
    voters = sorted(refs.players(scope, node.actor), key=lambda seat: seat not in first)
    for seat in picking.one_by_one(scope, node.actor, voters):
        cast[seat] = []
        for _ in range(_votes_of(scope, seat)):
            cast[seat] += picking.pick(scope, seat, node.what) if node.what else [_word(scope, seat, node.options)]
        _announce(scope, seat, () if has_way(node, "secretly") else cast[seat])
    for seat in voters if has_way(node, "secretly") else ():
        _announce(scope, seat, cast[seat])
    scope.votes = tuple(vote for votes in cast.values() for vote in votes)
    return True


EFFECTS.handles(a.KeywordAction, "reveal_votes", actor=anything)(lambda scope, _: bool(scope.votes))


def _voted_for(value: a.Option | a.Ref, audit: Audit) -> None:
    checks.every(None if isinstance(value, a.Option) else value, audit)


@QUANTITIES.handles(a.Votes, of=_voted_for)
def _votes(scope: Scope, node: a.Votes) -> int:
    meant = [node.of] if isinstance(node.of, a.Option) else refs.named(scope, node.of)
    return sum(vote in meant for vote in scope.votes)


@CONDITIONS.handles(a.WinsVote, option=anything, or_tied=anything)
def _wins(scope: Scope, node: a.WinsVote) -> bool:
    tally = Counter(scope.votes)
    own, best_other = tally.pop(node.option, 0), max(tally.values(), default=0)
    return own > best_other or (node.or_tied and own == best_other)


@QUALITIES.handles(a.MostVotes)
def _has_most_votes(scope: Scope, _node: a.MostVotes, thing: Thing) -> bool:
    tally = Counter(scope.votes)
    return tally[thing] == max(tally.values(), default=1)


def _is_done_once(node: a.Separate) -> bool:
    """Where both players make piles, words would have to say whose they mean."""
    return not (
        type(node.actor) is a.Selection and node.actor.count != 1 and a.Category("player") in node.actor.qualities
    )


@ACTIONS.handles(a.Separate, what=checks.every, hidden=anything, manner=checks.manners("face_up"), when=_is_done_once)
def _separate(scope: Scope, node: a.Separate, seat: Seat) -> None:
    things = refs.present(scope, node.what)
    first = several(scope, seat, "spare", things, 0, len(things))
    scope.piles, scope.pile = (tuple(first), tuple(thing for thing in things if thing not in first)), None
    if node.hidden:
        show(scope, seat, objects(scope.piles[1]), "reveal")


@REFS.handles(a.Pile, chooser=checks.players, other=anything)
def _pile(scope: Scope, ref: a.Pile) -> Iterable[Thing]:
    """The choice is made when the words are first needed, and holds from then on."""
    if scope.piles and scope.pile is None and ref.chooser:
        offered = [picking.Alternative(a.Subtype(f"pile {n}"), pile) for n, pile in enumerate(scope.piles, 1)]
        for seat in refs.players(scope, ref.chooser)[:1]:
            scope.pile = offered.index(decide(scope, seat, "option", offered, "pile"))
    return () if scope.pile is None else scope.piles[scope.pile != ref.other]


@ACTIONS.handles(a.ChooseAnchor, options=anything, needs="an arrival")
def _choose_anchor(scope: Scope, node: a.ChooseAnchor, seat: Seat) -> None:
    scope.source.marks |= {f"anchor {node.options.index(_word(scope, seat, node.options)) + 1}"}
    scope.game.touch()
