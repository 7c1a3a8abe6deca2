"""Continuous effects (CR 611): which ones the game honours, and how a resolution puts one in force."""

from typing import Any

from takusen import abilities as a
from takusen.game import (
    changes,
    declaring,
    durations,
    effects,
    payment,
    permissions,
    replacement,
    roles,
    rules,
    triggers,
)
from takusen.game.actions import choosing
from takusen.game.choices import decide
from takusen.game.objects import Thing
from takusen.game.reading import amounts, events, periods, picking, qualities, refs
from takusen.game.roles import CHANGES, COSTS, EFFECTS, EVENTS, LIMITS, QUALITIES, STATICS, has_way
from takusen.game.scope import Scope, Standing, objects
from takusen.game.tables import Audit, Field, Table, anything, describe, inside

# Labels for what is settled as an effect begins. The compiler's own are positive.
_SUBJECT, _PLAYER, _OBJECT = a.Bound(-1), a.Bound(-2), a.Bound(-3)


def _decided(scope: Scope, node: Any) -> Any:
    """With every choice made that the effect's words leave open."""
    match node:
        case a.Activated() | a.Triggered() | a.Static():
            return node
        case a.Selection(found) if any(type(q) is a.OfChoice and q.characteristic == "object" for q in found):
            # CR 609.7a
            open_ = node.replace(
                qualities=tuple(_decided(scope, q) for q in found if type(q) is not a.OfChoice), count=1
            )
            eligible = ("battlefield", "stack", "command")
            scope.bound[_OBJECT.label] = picking.pick(
                scope, scope.controller, open_, None, lambda t: t.zone in eligible
            )
            return _OBJECT
        case a.OfChoice(characteristic, player):
            return choosing.value(scope, next(iter(refs.players(scope, player)), scope.controller), characteristic)
        case a.Chosen(characteristic):
            return qualities.chosen(scope, characteristic) or node
        case a.Gain(abilities, choice=True):
            options = [picking.Alternative(ability) for ability in abilities]
            node = a.Gain((decide(scope, scope.controller, "option", options).node,))  # type: ignore[arg-type]
    return node.map(lambda part: _decided(scope, part))


def _settled_first(_scope: Scope, _node: a.OfChoice, _thing: Thing) -> bool:
    raise AssertionError("the choice is made as the effect begins")


QUALITIES.add(
    _settled_first,
    a.OfChoice,
    characteristic=qualities.CHOOSABLE | {"object"},
    player=roles.every,
    needs="a lasting effect",
)


def _fixed(scope: Scope, node: Any, thing: Thing) -> Any:
    """CR 608.2h: its numbers are worked out once."""
    if type(node) is a.Scale:
        return changes.as_boost(node, scope.game.traits(thing))
    if isinstance(node, a.Quantity):
        return amounts.value(scope, node)
    if type(node) is a.Control:
        scope.bound[_PLAYER.label] = refs.known(scope, node.player)
        return a.Control(_PLAYER)
    keeps_its_words = isinstance(node, a.Activated | a.Triggered | a.Static | a.Ref)
    return node if keeps_its_words else node.map(lambda part: _fixed(scope, part, thing))


def _modify(scope: Scope, node: a.Modify) -> bool:
    game, timestamp = scope.game, scope.game.tick()
    things = picking.pick(scope, scope.controller, _decided(scope, node.what))
    node = node.replace(changes=tuple(_decided(scope, change) for change in node.changes)) if things else node
    copied = donated = None
    for change in node.changes if things else ():
        if type(change) is a.BecomeCopy:
            chosen = picking.pick(scope, scope.controller, change.of) if type(change.of) is a.Selection else None
            originals = objects(refs.known(scope, change.of) if chosen is None else chosen)
            if not originals:
                return False
            copied = changes.shaped(scope, changes.copiable(scope, originals[0]), change.exceptions)
        elif type(change) is a.GainFrom:
            donated = tuple(changes.donated(scope, change))
    made = []
    for thing in picking.one_by_one(scope, node.what, things):
        own = scope.copy()
        fixed = node.replace(changes=tuple(_fixed(own, change, thing) for change in node.changes))
        made.append(Standing(fixed, own, timestamp, affected=(thing,), copied=copied, donated=donated))
    for effect in made:
        durations.start(game, effect)
    return bool(things)


def _establish(scope: Scope, node: Any) -> bool:
    """A change to the rules. It goes on applying to whatever fits its words (CR 611.2c)."""
    if effects.forbids_regeneration(node) and scope.game.burying:
        return True
    node = _decided(scope, node)
    subjects: list[list[Thing]] = [[]]
    action = getattr(node, "action", None) or getattr(node, "damage", None)
    subject = getattr(action, "to" if type(action) is a.DealDamage else "what", None)
    amount = getattr(node, "amount", None) if isinstance(node, a.Prevent | a.Redirect) else None
    # Each thing has a shield, or a next untap step, of its own.
    if subject and (amount is not None or (node.duration and a.Itself() in node.duration.walk())):
        subjects = [[thing] for thing in picking.pick(scope, scope.controller, subject)]
        node = effects.substituted(node, subject, _SUBJECT)
        node = node.replace(duration=node.duration and effects.substituted(node.duration, a.Itself(), _SUBJECT))
    if type(node) is a.Can and isinstance(action, a.Cast | a.Play) and not has_way(action, "additional"):  # noqa: SIM102
        if getattr(action.what, "count", None) in (1, a.UpTo(1)):
            node = node.replace(times=1)
    for things in subjects:
        own = scope.copy()
        own.bound[_SUBJECT.label] = things
        shield = None if amount is None else amounts.natural(scope, amount)
        if shield != 0:
            durations.start(scope.game, Standing(node, own, scope.game.tick(), shield=shield))
    return True


def _prevent(scope: Scope, node: a.Prevent) -> bool:
    event = scope.replacing
    if node.damage is not None:
        return _establish(scope, node)
    assert event is not None
    replacement.prevent(
        scope.game, event, (event.amount or 0) if node.amount is None else amounts.natural(scope, node.amount)
    )
    return True


def _prevented(damage: Any, audit: Audit) -> None:
    if damage is None and "a replacement" not in audit.inside:
        audit.lacks("prevent with no damage named")
    elif damage is not None:
        _DAMAGE(damage, audit)


_DAMAGE = rules.asked("preventing", a.DealDamage)


def _permitted(node: a.Can, audit: Audit) -> None:
    for action in events.alternatives(node.action):
        match action:
            case a.Play(manner=(a.Way("additional"),), source=None):
                roles.described(action.actor, audit)
                roles.picked(action.what, audit)
            case a.Cast() | a.Play() if permissions.is_permission(action) and set(action.manner) <= _WAYS_TO_CAST:
                EVENTS(action.replace(manner=()), audit)
            case a.Attack(manner=(a.AsThough(declaring.WITH_HASTE | declaring.WITHOUT_DEFENDER),)):
                EVENTS(action.replace(manner=()), audit)
            case a.Activate(manner=(a.AsThough(declaring.WITH_HASTE),)):
                EVENTS(action.replace(manner=()), audit)
            case a.Block(manner=()) if node.only and action is node.action:
                EVENTS(action, audit)
            case a.Block(a.Selection((a.Type("creature"),), count), manner=manner) if action is node.action and (
                (manner, count) == ((), a.AnyNumber()) or (manner == (a.Way("additional"),) and type(count) is int)
            ):
                roles.described(action.actor, audit)
            case a.Look(manner=() | (a.Way("any_time"),)) if action is node.action:
                roles.described((action.actor, action.what), audit)
                picking.source(action.source, audit)
            case a.Pay(a.AnyMana(of=None) as mana, manner=(*purposes, a.Way("as_any_color"))) if amounts.is_spendable(
                mana
            ):
                for purpose in purposes:
                    _SPENDING(payment.spending_purpose(getattr(purpose, "purpose", purpose)), audit)  # type: ignore[arg-type]
            case _:
                audit.lacks(" ".join(("permitting", describe(action), *map(describe, getattr(action, "manner", ())))))
        if (node.only and type(action) is not a.Block) or (node.times and not isinstance(action, a.Cast | a.Play)):
            audit.lacks(f"permitting {describe(action)} only, or a number of times")


_WAYS_TO_CAST = {a.Way("without_paying"), permissions.WITH_FLASH}
_SPENDING = rules.asked("spending mana on", a.Cast, a.Activate)


def _replaces(node: a.Replace, audit: Audit) -> None:
    if (times := triggers.extra_triggering(node)) is not None:
        inside("a replacement", EVENTS)(node.event, audit)
        roles.amount(times, audit)
        return
    replacement.replaceable(node.event, audit)
    outer, audit.inside = audit.inside, frozenset({"a replacement"})
    EFFECTS(node.effects, audit)
    audit.inside = outer


def _accompanies(node: a.As, audit: Audit) -> None:
    rules.asked("an effect during", a.Enter, a.Attack)(node.event, audit)
    (inside("an arrival", EFFECTS) if type(node.event) is a.Enter else EFFECTS)(node.effects, audit)


def _changed_cost(action: Any, audit: Audit) -> None:
    if type(action) is not a.Activate or type(action.what) is not a.ThisAbility or "the stack" not in audit.inside:
        rules.asked("changing the cost of", a.Cast, a.Activate)(action, audit)


def _added_costs(parts: tuple[a.Effect, ...], audit: Audit) -> None:
    for part in parts:
        COSTS(part.effects if type(part) is a.May else part, audit)


def _exception(node: a.Cant) -> bool:
    return node.except_by is None or type(node.action) is a.Block


PLAIN_MANA: Table[None] = Table("mana")
PLAIN_MANA.add(None, a.Mana, symbols=anything, times=roles.amount, x=roles.amount, when=payment.is_payable)
# `can_be_commander` is a rule of deck construction (CR 903.3a), which is settled before a game begins.
_RULES = {"can_be_commander", "top_card_revealed", "hand_revealed", "assigns_by_toughness"}


def _continuous(cls: type[a.Node], consulted_by: str, handler: Any = _establish, **fields: Any) -> None:
    """Honoured from a static ability and, where it has a handler, from a resolution."""
    STATICS.add(consulted_by, cls, duration=durations.OF_STATICS, **fields)
    if handler:
        lasting: dict[str, Field] = {
            name: inside("a lasting effect", check)
            if callable(check) and name != "when" and check is not anything
            else check
            for name, check in fields.items()
        }
        if cls is a.Modify:
            lasting["what"] = inside("a lasting effect", roles.picked)
        EFFECTS.add(handler, cls, duration=durations.OF_RESOLUTIONS, **lasting)  # type: ignore[arg-type]


_continuous(a.Modify, "layers", _modify, what=roles.described, changes=CHANGES)
_continuous(a.Cant, "rules", action=rules.FORBIDDEN, except_by=roles.counted, when=_exception)
_continuous(a.Doesnt, "turns", action=rules.LEFT_OUT)
_continuous(a.Must, "declaring", action=rules.REQUIRED)
_continuous(a.Can, "permissions", whole=_permitted, action=anything, only=anything, times=anything)
_continuous(a.Replace, "replacement", whole=_replaces, event=anything, effects=anything, once=anything)
_continuous(a.As, "arrival", None, whole=_accompanies, event=anything, effects=anything)
_continuous(a.Prevent, "replacement", _prevent, damage=_prevented, amount=roles.amount)
_continuous(a.Redirect, "replacement", damage=_DAMAGE, to=roles.every, amount=roles.amount, once=anything)
_continuous(a.Unpreventable, "damage", damage=_DAMAGE)
_continuous(a.CostChange, "payment", action=_changed_cost, by=PLAIN_MANA, direction={"less", "more"})
_continuous(
    a.AdditionalCost, "casting", None, action=rules.asked("adding to the cost of", a.Cast), effects=_added_costs
)
_continuous(a.AlternativeCost, "permissions", None, replaces={a.CostOf("mana_cost", a.This())}, costs=COSTS)
_continuous(a.CastOnly, "permissions", None, limits=LIMITS)
_continuous(a.HandSize, "rules", player=roles.described, size=roles.amount, change=roles.amount)
_continuous(a.Rule, "rules", name=_RULES, what=roles.described)
STATICS.add(
    "turns",
    a.Skip,
    actor=roles.described,
    period=periods.periods(),
    when=lambda node: node.period.part in ("untap_step", "upkeep", "draw_step", "combat"),
)
STATICS.add(
    "turns",
    a.May,
    player={a.You()},
    effects=STATICS,
    when=lambda node: len(node.effects) == 1 and type(node.effects[0]) is a.Doesnt,
)
