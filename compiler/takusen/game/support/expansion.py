"""Ability objects as an object has them: keywords spelt out, and every other kind reduced to the four of CR 113.3."""

from collections.abc import Hashable, Iterable, Iterator
from typing import Any

from takusen import abilities as a
from takusen.game.state.objects import GameObject, Held, Statement
from takusen.game.state.occurrences import Occurrence
from takusen.game.state.scope import Scope
from takusen.game.support.instructions import as_arrival, substituted, with_terms
from takusen.game.support.intrinsic import ENTERS, ESCAPES, SORCERY, THIS, YOU, Moment, OpeningReveal, Procedure, Test
from takusen.game.support.registry import stands_for

# The keywords that are written in the place of an ability word, with the limits that they put on an activated ability.
WORD_LIMITS: dict[str, tuple[a.Limit, ...]] = {
    "boast": (a.Frequency(1), a.OnlyIf(a.Happened(a.Attack(actor=THIS), a.Period("turn", which="this")))),
    "exhaust": (a.Frequency(1, per=None),),
    "forecast": (a.Frequency(1), a.OnlyIf(a.During(a.Period("upkeep", YOU)))),
}
# Those with which an object has the ability only at some times, as it has those of a level.
_WORD_LEVELS = {
    "max_speed": a.Level("speed", 4),  # type: ignore[arg-type]
    "solved": a.Level("solved", 1),  # type: ignore[arg-type]
    "infinity": a.Level("harnessed", 1),  # type: ignore[arg-type]
}


def hold(abilities: Iterable[a.Ability], origin: Hashable, granter: GameObject | None = None) -> tuple[Held, ...]:
    held: list[Held] = []

    def add(node: a.Ability, keyword: a.Keyword | None, level: a.Level | None) -> None:
        effects = tuple(statements(node.effects)) if type(node) is a.Static else ()
        held.append(Held(node, origin, len(held), granter, keyword, level, effects, tuple(filter(_is_rider, effects))))
        if type(node) is a.Keyword:
            for part in stands_for(node):
                add(part, keyword or node, level)

    for ability in abilities:
        assert isinstance(ability, a.Printed)
        for part in _reduced(ability):
            add(part, None, _WORD_LEVELS.get(ability.ability_word or "", ability.level))
    return tuple(held)


def _is_rider(statement: Statement) -> bool:
    found = (node for part in (*statement[0], statement[1]) for node in part.find_all(a.Happened))
    return any(node.this_way and isinstance(node.event, a.Cast | a.Play) for node in found)


def _reduced(ability: a.Printed) -> Iterator[a.Ability]:
    if isinstance(ability, a.Chapter):
        for number in ability.chapters:
            yield a.Triggered(_chapter(number), ability.effects, ability.targets, ability_word=f"chapter {number}")
    elif isinstance(ability, a.ClassLevel):
        yield _level_up(ability)
    elif isinstance(ability, a.Requirement) and ability.ability_word == "to_solve":
        # CR 719.3a
        due = a.AllConditions((ability.condition, a.Is(THIS, (a.Not(a.State("solved")),))))
        yield a.Triggered(a.Beginning(a.Period("end_step", YOU)), (a.BecomeState("solved", actor=THIS),), condition=due)
    elif isinstance(ability, a.Activated) and ability.ability_word in WORD_LIMITS:
        added = tuple(limit for limit in WORD_LIMITS[ability.ability_word] if limit not in ability.limits)
        yield ability.replace(limits=ability.limits + added)
    elif isinstance(ability, a.Triggered) and ability.event == a.BecomeState("plotted", actor=THIS):
        # CR 113.6k: it functions where it can trigger.
        yield ability.replace(zone="exile")
    else:
        yield ability


def _chapter(number: int) -> a.Event:
    """CR 714.2b."""

    def reached(scope: Scope, event: Occurrence) -> bool:
        saga, lore = scope.source, scope.source.counters.get("lore", 0)
        # CR 702.155a
        skips = scope.game.traits(saga).has("read_ahead") and saga.timestamp > scope.game.active.turn_began
        before = lore - 1 if skips else lore - (event.amount or 0)
        return event.what is saga and event.name == "lore" and before < number <= lore

    return Moment("put_counters", reached)


def chapter_of(held: Held | None) -> int:
    """The number of a chapter ability; 0 for any other."""
    word = held.node.ability_word if held and type(held.node) is a.Triggered else None
    return int(word.split()[1]) if word and word.startswith("chapter ") else 0


def _level_up(bar: a.ClassLevel) -> a.Activated:
    """CR 716.2a."""

    def advance(scope: Scope) -> None:
        scope.source.class_level = bar.number
        scope.game.emit(Occurrence("gain_level", scope.source, amount=bar.number))

    ready = a.OnlyIf(Test(lambda scope: scope.source.class_level == bar.number - 1))
    return a.Activated(bar.costs, (Procedure(advance),), limits=(SORCERY, ready))


def statements(effects: Iterable[a.Effect], conditions: tuple[a.Condition, ...] = ()) -> Iterator[Statement]:
    """The effects of a static ability, out of their branches."""
    for effect in with_terms(tuple(effects)):
        match effect:
            case a.Steps((a.Modify(changes=(a.SetSize(a.Quantity() as power),)) as first, second)):
                # "Its power is equal to …, and its toughness is equal to that number plus 1."
                yield from statements((first, substituted(second, a.ThatMuch(), power)), conditions)
            case a.Steps():
                yield from statements(effect.effects, conditions)
            case a.If(a.Happened(a.Trigger() as trigger, None), (a.Trigger(),), ()):
                yield conditions, a.Replace(trigger, effect.then)
            case a.Trigger():
                # "These abilities trigger an additional time."
                yield conditions, a.Replace(effect.replace(manner=()), (effect,))
            case a.Can(a.EventWhile(action, condition)):
                yield (*conditions, condition), effect.replace(action=action)
            case a.IfYouDo((a.Can(a.Cast(what) as cast) as permission,), riders, ()):
                yield conditions, permission
                yield from statements(riders, (a.Happened(a.Cast(what, actor=cast.actor), this_way=True),))
            case a.If():
                yield from statements(effect.then, (*conditions, effect.condition))
                yield from statements(effect.otherwise, (*conditions, a.Negation(effect.condition)))
            case a.Unless((), _, condition) if condition is not None:
                yield from statements(effect.effects, (*conditions, a.Negation(condition)))
            case a.LinkedTrigger(action=(action,)):
                yield from ((given, _linked(effect, part)) for given, part in statements((action,), conditions))
            case a.IfYouDo((a.May(_, (a.Reveal(manner=(a.Way("from_opening_hand"),)),)),), then, ()):
                # CR 103.6b. Before the game, the first of anything is the next.
                yield conditions, OpeningReveal(tuple(map(_first_as_next, then)))
            case a.KeywordAction("escape", None, actor=a.This()) if effect.manner:
                # CR 702.138c
                yield from statements((a.Enter(actor=THIS, manner=effect.manner),), (*conditions, a.Happened(ESCAPES)))
            case a.Can(a.Enter(actor=a.You() | a.This(), manner=manner), False, None, duration=None) if manner:
                # "You may have this enter as a copy."
                yield conditions, a.As(ENTERS, (a.May(YOU, (a.Enter(actor=THIS, manner=manner),)),))
            case a.Enter():
                yield conditions, a.As(a.Enter(actor=effect.actor), (effect,))
            case a.Replace() if arrival := as_arrival(effect):
                yield conditions, arrival
            case _:
                yield conditions, effect


def _first_as_next(node: Any) -> Any:
    return node.replace(which="next") if type(node) is a.Period and node.which == "first" else node.map(_first_as_next)


def _linked(trigger: a.LinkedTrigger, static: a.Effect) -> a.Effect:
    """CR 603.11: it triggers when the static ability's action is taken, so it goes inside."""
    if not isinstance(static, a.As | a.Replace | a.AdditionalCost):
        return trigger
    # "When it enters this way" is settled by the way of entering, before it is there.
    event = None if type(static) is a.As and trigger.event == static.event else trigger.event
    return static.replace(effects=(trigger.replace(action=static.effects, event=event),))


def spell_text(abilities: Iterable[a.Ability]) -> a.Spell:
    """The spell abilities of a face as the one that resolves. A paragraph may replace the one before (CR 614.15)."""
    paragraphs: list[tuple[a.Effect, ...]] = []
    targets: tuple[a.Target, ...] = ()
    for ability in abilities:
        if type(ability) is a.Spell:
            targets += ability.targets
            match ability.effects:
                case (a.If(instead=True, otherwise=()) as first, *rest) if paragraphs:
                    paragraphs[-1] = (first.replace(otherwise=paragraphs[-1]), *rest)
                case effects:
                    paragraphs.append(effects)
    return a.Spell(tuple(effect for paragraph in paragraphs for effect in paragraph), targets)
