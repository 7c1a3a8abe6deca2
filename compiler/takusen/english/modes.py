"""Bulleted modes and results tables, which take a line each."""

from takusen import abilities as a
from takusen.english.amounts import quantifier
from takusen.english.discourse import CAPITAL
from takusen.english.flow import declaring, ordered, sentences
from takusen.english.keywords import costs
from takusen.english.writer import CLAUSES, PHRASES, YOU, Clause, Writer, placeholder

_QUALIFIERS = {
    "at_random": "at random",
    "not_chosen_before": "that hasn't been chosen",
    "not_chosen_this_turn": "that hasn't been chosen this turn",
}
_RIDERS = {
    "repeatable": "you may choose the same mode more than once",
    "different_players": "each mode must target a different player",
}


def _how_many(w: Writer, count: a.Amount, modes: int) -> str:
    if modes == 2 and count in (2, a.Between(1, 2), a.AtLeast(1)):
        return "both" if count == 2 else "one or both"
    return quantifier(w, count).removesuffix(" of")


def _line(w: Writer, text: str) -> str:
    def forget() -> str:
        w.said.topic, w.said.mentioned = None, []
        return ""

    return f"\n{w.later(forget)}{text}"


@PHRASES.of(a.Mode)
def _mode(w: Writer, mode: a.Mode, bullet: str = "•") -> str:
    heads = [w.said.flavor(mode.flavor_word), costs(w, mode.costs)]
    body = declaring(w, mode.targets, mode.effects)
    return _line(w, f"{bullet} {''.join(f'{head} — ' for head in heads if head)}{CAPITAL}{body}")


@CLAUSES.of(a.Modal)
def _modal(w: Writer, modal: a.Modal) -> Clause:
    modes = w.stop().join(map(w.phrase, modal.modes))
    spree_or_tiered = (a.Modal(a.AtLeast(1), modal.modes), a.Modal(1, modal.modes))
    if modal in spree_or_tiered and modal.modes and all(mode.costs for mode in modal.modes):
        # Spree and tiered say how many to choose (CR 702.172, 702.183).
        return Clause(None, w.stop().join(_mode(w, mode, "•" if modal.count == 1 else "+") for mode in modal.modes))
    riders = [_RIDERS[modal.rule]] if modal.rule in _RIDERS else []
    qualifier = "" if riders or modal.rule is None else _QUALIFIERS.get(modal.rule) or placeholder(modal.rule)
    if modal.more is not None:
        condition = f"if {w.statement(modal.more_if)}, " if modal.more_if else ""
        more = _how_many(w, modal.more, len(modal.modes))
        riders.append(f"{condition}you may choose {'both' if more == 'one or both' else more} instead")
    count = _how_many(w, modal.count, len(modal.modes))
    choice = ordered(w, w.states(modal.chooser or YOU, "choose", count, qualifier)._replace(command=True))
    return Clause(None, w.next_sentence().join([choice, *riders]) + w.stop("." if riders else " —") + modes)


@PHRASES.of(a.Row)
def _row(w: Writer, row: a.Row) -> str:
    high = "+" if row.high is None else "" if row.high == row.low else f"—{row.high}"
    return _line(w, f"{row.low}{high} | {CAPITAL}{sentences(w, row.effects)}")


@CLAUSES.of(a.Results)
def _results(w: Writer, results: a.Results) -> Clause:
    return Clause(None, w.stop().join(map(w.phrase, results.rows)))
