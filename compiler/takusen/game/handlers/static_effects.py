"""Which continuous effects the rules consult, from a static ability and from a resolution."""

from collections.abc import Callable
from typing import Any

from takusen import abilities as a
from takusen.game.handlers import changes, lasting_effects
from takusen.game.handlers.actions import mana
from takusen.game.queries import amounts, continuous, events, periods, picking
from takusen.game.queries.qualities import ONE_EVENT
from takusen.game.rules import declarations, durations, payment, permissions, replacement, triggers
from takusen.game.rules.mana import SNOW_SOURCES, spending_purpose
from takusen.game.rules.mana_pool import LETTERS
from takusen.game.state.scope import Scope
from takusen.game.support import checks
from takusen.game.support.expansion import statements
from takusen.game.support.instructions import as_arrival
from takusen.game.support.intrinsic import OpeningReveal
from takusen.game.support.registry import CHANGES, CONDITIONS, COSTS, EFFECTS, EVENTS, LIMITS, STATICS
from takusen.game.support.tables import Audit, Check, Table, anything, describe, inside


def _prevented(damage: a.Event | None, audit: Audit) -> None:
    if damage is None and "a replacement" not in audit.inside:
        audit.lacks("prevent with no damage named")
    elif damage is not None:
        _DAMAGE(damage, audit)


_DAMAGE = continuous.asked("preventing", a.DealDamage)


def _permitted(node: a.Can, audit: Audit) -> None:
    for action in events.alternatives(node.action):
        match action:
            case a.Play(source=None) if permissions.is_for_more_lands(action):
                checks.described(action.actor, audit)
                checks.picked(action.what, audit)
            case a.Cast() | a.Play() if permissions.is_permission(action) and set(action.manner) <= _WAYS_TO_CAST:
                check = inside(ONE_EVENT, EVENTS) if "a lasting effect" in audit.inside else EVENTS
                check(action.replace(manner=()), audit)
            case a.Cast() if permissions.keyword_permitted(action):
                EVENTS(action.replace(manner=()), audit)
            case a.Cast(manner=(a.Paying(costs, additional),)) if not additional or permissions.opens_zone(action):
                EVENTS(action.replace(manner=()), audit)
                COSTS(costs, audit)
            case a.Cast(manner=(permissions.WITH_FLASH, a.Paying(costs)) | (a.Paying(costs), permissions.WITH_FLASH)):
                EVENTS(action.replace(manner=()), audit)
                COSTS(costs, audit)
            case a.Pay(a.AnyMana(color="any_type", of=None), manner=(a.InOrderTo(spent_on),)):
                _SPENDING(spent_on, audit)
            case a.Attack(manner=(a.AsThough(declarations.WITH_HASTE | declarations.WITHOUT_DEFENDER),)):
                EVENTS(action.replace(manner=()), audit)
            case a.Activate(manner=(a.AsThough(declarations.WITH_HASTE),)):
                EVENTS(action.replace(manner=()), audit)
            case a.Block(
                manner=(
                    a.AsThough(
                        a.HasAbility(a.Keyword("reach" | "flying" | "shadow"))
                        | a.Not(a.HasAbility(a.Keyword("shadow" | "landwalk")))
                        | a.State("untapped")
                    ),
                )
            ) if action is node.action:
                EVENTS(action.replace(manner=()), audit)
            case a.KeywordAction("assign_combat_damage", None, manner=(a.AsThough(a.Not(a.State("blocked"))),)):
                checks.described(action.actor, audit)
            case a.Block(manner=()) if node.only and action is node.action:
                EVENTS(action, audit)
            case a.Block(a.Selection((a.Type("creature"),), count), manner=manner) if action is node.action and (
                (manner, count) == ((), a.AnyNumber()) or (manner == (a.Way("additional"),) and type(count) is int)
            ):
                checks.described(action.actor, audit)
            case a.Look(manner=() | (a.Way("any_time"),)) if action is node.action:
                checks.described((action.actor, action.what), audit)
                picking.source(action.source, audit)
            case a.Pay(a.AnyMana(1, "from", sources), manner=(a.InOrderTo(spent_on), a.Way("as_any_color"))) if (
                sources == SNOW_SOURCES
            ):
                _SPENDING(spent_on, audit)
            case a.Pay(a.AnyMana(of=None) | a.Mana((_,)) as paid, manner=(*purposes, a.Way("as_any_color"))) if (
                amounts.is_spendable(paid)
            ):
                for purpose in purposes:
                    _SPENDING(spending_purpose(getattr(purpose, "purpose", purpose)), audit)  # type: ignore[arg-type]
            case _:
                audit.lacks(" ".join(("permitting", describe(action), *map(describe, getattr(action, "manner", ())))))
        if (node.only and type(action) is not a.Block) or (node.times and not isinstance(action, a.Cast | a.Play)):
            audit.lacks(f"permitting {describe(action)} only, or a number of times")


_WAYS_TO_CAST = {a.Way("without_paying"), permissions.WITH_FLASH}
_SPENDING = continuous.asked("spending mana on", a.Cast, a.Activate)


def _replaces(node: a.Replace, audit: Audit) -> None:
    if (times := triggers.extra_triggering(node)) is not None:
        inside("a replacement", EVENTS)(node.event, audit)
        checks.amount(times, audit)
        return
    if arrival := as_arrival(node):
        _accompanies(arrival, audit)
        return
    replacement.replaceable(node.event, audit)
    outer, audit.inside = audit.inside, frozenset({"a replacement"})
    EFFECTS(node.effects, audit)
    audit.inside = outer


def _accompanies(node: a.As, audit: Audit) -> None:
    continuous.asked("an effect during", a.Enter, a.Attack, (a.BecomeState, "face_up"), (a.KeywordAction, "transform"))(
        node.event, audit
    )
    (inside("an arrival", EFFECTS) if type(node.event) is a.Enter else EFFECTS)(node.effects, audit)


def _as_it_is_cast(node: a.As, audit: Audit) -> None:
    """From a resolution: what mana does to the spell that it pays for, or what the next spell brings about."""
    continuous.asked("an effect during", a.ManaSpent, a.Cast)(node.event, audit)
    for given, effect in statements(node.effects):
        CONDITIONS(given, audit)
        (STATICS if type(effect) is a.As and type(node.event) is a.ManaSpent else EFFECTS)(effect, audit)


@EFFECTS.handles(
    a.As, whole=_as_it_is_cast, event=anything, effects=anything, once=anything, duration=durations.OF_RESOLUTIONS
)
def _as(scope: Scope, node: a.As) -> bool:
    return (mana.add_rider if type(node.event) is a.ManaSpent else lasting_effects.establish)(scope, node)


def _changed_cost(action: a.Event, audit: Audit) -> None:
    if "a spell" in audit.inside and any(cast.what == a.This() for cast in action.find_all(a.Cast)):
        audit.lacks("changing the cost of a spell as it resolves")
    if type(action) is not a.Activate or type(action.what) is not a.ThisAbility or "the stack" not in audit.inside:
        check = continuous.asked("changing the cost of", a.Cast, a.Activate)
        (inside(ONE_EVENT, check) if "a lasting effect" in audit.inside else check)(action, audit)


def _added_costs(parts: tuple[a.Effect, ...], audit: Audit) -> None:
    for part in parts:
        if type(part) is a.LinkedTrigger:
            EFFECTS(part, audit)
            _added_costs(part.action, audit)
        else:
            COSTS(part.effects if type(part) is a.May else part, audit)


def _replaced_cost(cost: a.Resource, audit: Audit) -> None:
    match cost:
        case a.CostOf("mana_cost", a.This() | a.Selection() as spells):
            checks.described(spells, audit)
        case _:
            audit.lacks(f"an alternative to {describe(cost)}")


def _is_combat_tax(node: a.Unless) -> bool:
    """ "It can't attack or block unless its controller pays" (CR 508.1h, 509.1d)."""
    match node:
        case a.Unless(payment, (a.Cant(action, None, duration=None),), None) if payment:
            actors = {
                getattr(x, "actor", None) if isinstance(x, a.Attack | a.Block) else None
                for x in events.alternatives(action)
            }
            return all(isinstance(actor, a.This | a.Attached) for actor in actors)
    return False


def _exception(node: a.Cant) -> bool:
    return node.except_by is None or type(node.action) is a.Block


PLAIN_MANA: Table[None] = Table("mana")
PLAIN_MANA.accepts(a.Mana, symbols=anything, times=checks.amount, x=checks.amount, when=payment.is_payable)
# The first two are rules of deck construction (CR 903.3a, 113.6n), which is settled before a game begins.
_RULES = {
    "can_be_commander",
    "any_number_in_deck",
    "begins_on_battlefield",
    "top_card_revealed",
    "hand_revealed",
    "assigns_by_toughness",
    "crews_as_stronger",
    "crews_by_toughness",
    "saddles_and_crews_by_toughness",
    "saddles_and_crews_as_stronger",
    "ignores_legend_rule",
    "life_floor",
    "life_cant_change",
    "spared_by_this_protection",
    "untaps_with_other_players",
    "votes_again",
    "may_vote_again",
}


def _continuous(
    cls: type[a.Node], handler: Callable[..., bool] | None = lasting_effects.establish, **fields: Any
) -> None:
    """Honoured from a static ability and, where it has a handler, from a resolution."""
    STATICS.accepts(cls, duration=durations.OF_STATICS, **fields)
    if handler:
        lasting = {
            name: inside("a lasting effect", check)
            if callable(check) and name != "when" and check is not anything
            else check
            for name, check in (fields | _FROM_A_RESOLUTION.get(cls, {})).items()
        }
        EFFECTS.handles(cls, duration=durations.OF_RESOLUTIONS, **lasting)(handler)


def _of_the_next_spell(field: str, check: Check) -> dict[str, Any]:
    def whole(node: a.Modify | a.Cant, audit: Audit) -> None:
        (inside(ONE_EVENT, check) if lasting_effects.next_spell(node) else check)(getattr(node, field), audit)

    return {field: anything, "whole": whole}


def _required(node: a.Must, audit: Audit) -> None:
    (EFFECTS if lasting_effects.is_at_once(node) else continuous.REQUIRED)(node.action, audit)


_FROM_A_RESOLUTION: dict[type, dict[str, Any]] = {
    a.Modify: _of_the_next_spell("what", checks.picked)
    | {"when": lambda node: changes.goes_to_one_player(node) or changes.taker_among_all(node)},
    a.Cant: _of_the_next_spell("action", continuous.forbiddable),
    a.Must: {"action": anything, "whole": _required},
}
"""Where a resolution's effect may say more than a static ability's."""


_continuous(a.Modify, lasting_effects.modify, what=checks.described, changes=CHANGES, when=changes.goes_to_one_player)
_continuous(a.Cant, action=continuous.forbiddable, except_by=checks.counted, when=_exception)
_continuous(a.Doesnt, action=continuous.LEFT_OUT)
_continuous(a.Must, action=continuous.REQUIRED)
_continuous(a.Can, whole=_permitted, action=anything, only=anything, times=anything)
_continuous(a.Replace, whole=_replaces, event=anything, effects=anything, once=anything)
_continuous(a.As, None, whole=_accompanies, event=anything, effects=anything)
_continuous(a.Prevent, lasting_effects.prevent, damage=_prevented, amount=checks.amount)
_continuous(a.Redirect, damage=_DAMAGE, to=checks.every, amount=checks.amount, once=anything)
_continuous(a.Unpreventable, damage=_DAMAGE)
_continuous(
    a.CostChange, action=_changed_cost, by=PLAIN_MANA, direction={"less", "more"}, floor=anything, colored_only=anything
)
_continuous(a.AdditionalCost, None, action=continuous.asked("adding to the cost of", a.Cast), effects=_added_costs)
_continuous(a.CombatCost, action=continuous.asked("a cost for", a.Attack, a.Block), costs=COSTS)
_continuous(a.SpendOnX, None, action=anything, colors=anything)
_continuous(a.KeepMana, player=checks.described, color=LETTERS, becomes=LETTERS)
_continuous(a.ProduceInstead, tapping=EVENTS, mana=mana.ADDED, only_one=anything)
_continuous(a.ControlPlayer, player=checks.every)
_continuous(a.AlternativeCost, None, replaces=_replaced_cost, costs=COSTS)
_continuous(a.CastOnly, None, limits=LIMITS)
_continuous(a.HandSize, player=checks.described, size=checks.amount, change=checks.amount)
_continuous(
    a.Rule,
    name=_RULES,
    what=checks.described,
    amount=checks.amount,
    when=lambda node: (node.amount is not None) == node.name.endswith(("_as_stronger", "_floor")),
)
STATICS.accepts(
    a.Skip,
    actor=checks.described,
    period=periods.periods(),
    when=lambda node: node.period.part in ("untap_step", "upkeep", "draw_step", "combat"),
)
STATICS.accepts(
    a.May,
    player={a.You()},
    effects=STATICS,
    when=lambda node: len(node.effects) == 1 and type(node.effects[0]) is a.Doesnt,
)


STATICS.accepts(a.Unless, payment=COSTS, effects=STATICS, when=_is_combat_tax)
STATICS.accepts(OpeningReveal, effects=EFFECTS)
