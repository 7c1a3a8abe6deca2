"""Votes, piles and anchor words: choices.lark."""

from typing import Any, cast

from takusen import abilities as a
from takusen import lexicon
from takusen.compile import drafts as d
from takusen.compile.lowering.builders import Mismatch, builder, require
from takusen.compile.lowering.phrases.descriptions import Qualities
from takusen.compile.lowering.phrases.distribution import Actor, Effects
from takusen.compile.lowering.phrases.moods import SOMEONE
from takusen.compile.sorts import names_player


@builder
def quoted_word(quote: d.Quoted) -> a.Option:
    """The word takes the draft's place where the clause's quotations are read."""
    return cast("a.Option", d.QuotedWord(quote.index))


@builder
def ballot(one: a.Option, joiner: str, other: a.Option) -> d.Thing:
    require(joiner in ("か", "または", "あるいは"))
    return d.Thing("ballot", (one, other))


@builder
def vote_on(ballot: d.Thing, actor: Actor) -> a.Action:
    return a.Vote(ballot.value, actor=actor)


@builder
def vote(what: a.Ref, actor: Actor) -> a.Action:
    return a.Vote(what=what, actor=actor)


def _each_player(step: a.Effect) -> a.Selection | None:
    subject = step.player if isinstance(step, a.May) else getattr(step, "actor", None)
    players = subject.ref if isinstance(subject, d.Topic) else subject
    is_each = isinstance(players, a.Selection) and players.count == a.All() and names_player(players.qualities)
    return cast("a.Selection", players) if is_each else None


def _with_subject(node: Any, old: a.Ref, new: a.Ref) -> Any:
    return new if node is old else node.map(lambda part: _with_subject(part, old, new))


@builder
def choose_a_type(types: a.Ref) -> a.Effect:
    """A long list of bare subtypes names the types, and no permanents."""
    match types:
        case a.Selection((a.AnyOf(options) as among,), None) if len(options) > 2:
            creature_types = lexicon.table("types")["subtype"]["creature"].values()
            require(all(isinstance(option, a.Subtype) and option.name in creature_types for option in options))
            return a.ChooseValue("creature_type", (among,), actor=SOMEONE)
    raise Mismatch


@builder
def starting_with(first: a.Ref, steps: Effects) -> Effects:
    match steps:
        case (a.Vote(first=None) as voting, *rest):
            return (voting.replace(first=first), *rest)
        case (step, *rest) if (players := _each_player(step)) is not None:
            in_order = players.replace(qualities=(*players.qualities, a.StartingWith(first)))
            return (_with_subject(step, players, in_order), *(_with_subject(x, players, in_order) for x in rest))
    raise Mismatch


@builder
def wins_or_ties(option: a.Option) -> a.Condition:
    return a.WinsVote(option, or_tied=True)


@builder
def per_vote(votes: a.Votes) -> d.Per:
    return d.Per(votes)


@builder
def with_most_votes() -> Qualities:
    return (a.MostVotes(),)


@builder
def choose_anchor(ballot: d.Thing) -> a.Action:
    return a.ChooseAnchor(ballot.value, actor=SOMEONE)


@builder
def piles(words: str) -> d.Thing:
    return d.Thing("piles", "裏向き" in words)


@builder
def separate(what: a.Ref, into: d.Thing, actor: Actor) -> a.Action:
    return a.Separate(what, into.value, actor=actor)


@builder
def one_pile() -> a.Ref:
    """Whoever is told to do something with one of the piles chooses which."""
    return a.Pile(d.Anaphor("doer"))


@builder
def other_pile() -> a.Ref:
    return d.Anaphor("rest")
