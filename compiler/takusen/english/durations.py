"""Where a duration stands: before the clause or after it."""

from takusen import abilities as a
from takusen.english.discourse import own_nodes
from takusen.english.events import extended
from takusen.english.writer import THIS, YOU, Clause, Writer


def leads(w: Writer, effect: a.Continuous) -> bool:
    """Whether Oracle puts the duration first."""
    changes = effect.changes if isinstance(effect, a.Modify) else ()
    match effect.duration:
        case None:
            return False
        case a.While(condition=condition) if isinstance(w.said.ability, a.Static):
            return _condition_leads(effect, condition, changes)
        case a.While() as duration:
            return duration.is_any_such_turn
        case a.During(period=period):
            return period == a.Period("turn", YOU)
        case a.Until() if changes and isinstance(w.said.ability, a.Activated) and w.said.ability.is_loyalty_ability:
            return True
    if isinstance(effect, a.Modify):
        # A duration cannot follow a quotation, and would part "for each" from its boost.
        rated = len(changes) > 1 and any(
            isinstance(change, a.Boost) and any(change.find_all(a.Count)) for change in changes
        )
        rated = rated and not any(isinstance(node, a.Variable) for change in changes for node in change.walk())
        return rated or any(map(_is_quoted, changes)) or _is_makeover(changes)
    return isinstance(effect, a.Can | a.Replace | a.Cant | a.Prevent)


def _is_makeover(changes: tuple[a.Change, ...]) -> bool:
    """Whether the changes are so many words that a duration after them would be far from its verb."""
    sized = any(isinstance(node, a.Size | a.SetSize) for change in changes for node in change.walk())
    return len(changes) > 1 and (sized or isinstance(changes[0], a.Become | a.LoseAbilities))


def _condition_leads(effect: a.Continuous, condition: a.Condition, changes: tuple[a.Change, ...]) -> bool:
    if isinstance(condition, a.During) or len(changes) > 1 or any(map(_is_quoted, changes)):
        return True
    if condition == a.Negation(a.During(a.Period("turn", YOU))):
        return True
    is_own_state = isinstance(condition, a.Is) and condition.subject == THIS
    if isinstance(effect, a.Cant):
        return is_own_state
    if not isinstance(effect, a.Modify):
        return isinstance(condition, a.Is | a.Happened)
    if effect.what == THIS:
        if isinstance(condition, a.Compare):
            return not isinstance(condition.amount, a.Kinds | a.Value)
        return is_own_state and isinstance(changes[0], a.Become | a.GainFrom)
    return isinstance(condition, a.Is) or not isinstance(effect.what, a.Attached)


def _is_quoted(change: a.Change) -> bool:
    return any(not isinstance(ability, a.Keyword) for ability in own_nodes(change) if isinstance(ability, a.Printed))


def lasting(w: Writer, effect: a.Continuous, clause: Clause) -> Clause:
    duration = effect.duration
    match effect, duration:
        case a.Cant() | a.Doesnt() | a.Replace(event=a.Enter()), a.While(a.Negation(condition)):
            return extended(clause, "unless", w.statement(condition))
        case a.Cant() | a.Doesnt(), a.While(a.Is(qualities=(a.Not(quality),)) as state):
            return extended(clause, "unless", w.statement(state.replace(qualities=(quality,))))
    if leads(w, effect):
        return extended(clause, w.resume())._replace(front=f"{w.phrase(duration)},")
    if isinstance(duration, a.While) and isinstance(w.said.ability, a.Static):
        return extended(clause, w.resume(), w.phrase(duration))
    return extended(clause, w.phrase(duration), w.resume())
