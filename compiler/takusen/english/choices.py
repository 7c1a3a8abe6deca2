"""Votes, piles and anchor words."""

from takusen import abilities as a
from takusen.english.discourse import verbatim
from takusen.english.selections import Place
from takusen.english.voice import acts, without
from takusen.english.words import listed, words
from takusen.english.writer import CLAUSES, NOUNS, PARTS, PHRASES, YOU, Clause, Form, Noun, Part, Writer

_SECRETLY = a.Way("secretly")


@PHRASES.of(a.Option)
def _option(w: Writer, option: a.Option) -> str:
    return verbatim(option.flavor_word)


def _options(w: Writer, options: tuple[a.Option, ...]) -> str:
    return listed(map(w.phrase, options), "or")


@CLAUSES.of(a.Vote)
def _vote(w: Writer, vote: a.Vote) -> Clause:
    ballot = words("for", _options(w, vote.options), w.noun(vote.what))
    clause = acts(w, without(vote, _SECRETLY), "vote", ballot)
    front = f"starting with {w.noun(vote.first)}," if vote.first else ""
    return clause._replace(predicate=words("secretly" * (_SECRETLY in vote.manner), clause.predicate), front=front)


@CLAUSES.of(a.WinsVote)
def _wins(w: Writer, result: a.WinsVote) -> Clause:
    return Clause(None, words(w.phrase(result.option), "gets more votes", "or the vote is tied" * result.or_tied))


@PARTS.of(a.MostVotes)
def _most_votes(w: Writer, quality: a.MostVotes, form: Form) -> Part:
    return Part(Place.WITH, "with the most votes or tied for most votes")


@PARTS.of(a.StartingWith)
def _starting_with(w: Writer, order: a.StartingWith, form: Form) -> Part:
    """Of a subject, `Writer.whole` says it in front of the clause."""
    return Part(Place.CLAUSE, f"starting with {w.noun(order.player)}")


@CLAUSES.of(a.ChooseAnchor)
def _choose_anchor(w: Writer, choice: a.ChooseAnchor) -> Clause:
    return acts(w, choice, "choose", _options(w, choice.options))


@CLAUSES.of(a.Separate)
def _separate(w: Writer, action: a.Separate) -> Clause:
    piles = "a face-down pile and a face-up pile" if action.hidden else "two piles"
    return acts(w, action, "separate", action.what, "into", piles)


@NOUNS.of(a.Pile)
def _pile(w: Writer, pile: a.Pile, form: Form) -> Noun:
    if pile.other:
        return Noun("the other")
    if pile.chooser is None:
        return Noun("that pile")
    if w.said.ability and any(choice.what == pile for choice in w.said.ability.find_all(a.Choose)):
        return Noun("one of those piles")
    return Noun("one pile" if pile.chooser == YOU else f"the pile of {w.whose(pile.chooser)} choice")


@PARTS.of(a.AtRandom)
def _at_random(w: Writer, quality: a.AtRandom, form: Form) -> Part:
    return Part(Place.WITH, "chosen at random")
