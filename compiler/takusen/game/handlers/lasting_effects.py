"""Continuous effects (CR 611): how a resolution puts one in force."""

from typing import Any

from takusen import abilities as a
from takusen.game.handlers import changes, text_changes
from takusen.game.handlers.actions import choosing
from takusen.game.queries import amounts, picking, qualities, refs
from takusen.game.queries.asking import decide
from takusen.game.rules import characteristics, durations, replacement, resolution
from takusen.game.state.objects import Thing
from takusen.game.state.scope import ActiveEffect, Scope, any_done, objects
from takusen.game.support import checks
from takusen.game.support.instructions import as_arrival, has_way, substituted
from takusen.game.support.intrinsic import THIS_TURN, YOURS, Endable, Moment, Rewording
from takusen.game.support.registry import COSTS, EFFECTS, QUALITIES
from takusen.game.support.tables import checked

# Labels for what is settled as an effect begins. The compiler's own are positive.
_SUBJECT, _PLAYER, _OBJECT, _EARLIER = a.Bound(-1), a.Bound(-2), a.Bound(-3), a.Bound(-4)
_TAKER, _NEXT = a.Bound(-5), a.Bound(-19)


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
        case a.ChangeText():
            return text_changes.chosen(scope, node)
        case a.Become((a.AnyOf(forms), *rest)):
            options = [picking.Alternative(changes.as_option(form)) for form in forms]
            node = node.replace(qualities=(decide(scope, scope.controller, "option", options).node, *rest))
        case a.Gain(abilities, choice=True):
            options = [picking.Alternative(ability) for ability in abilities]
            node = a.Gain((decide(scope, scope.controller, "option", options).node,))  # type: ignore[arg-type]
    return node.map(lambda part: _decided(scope, part))


def _may_be_chosen(_scope: Scope, node: a.OfChoice, _thing: Thing) -> bool:
    assert node.characteristic == "object", "a value is chosen as the effect begins"
    return True


QUALITIES.handles(
    a.OfChoice, characteristic=qualities.CHOOSABLE | {"object"}, player=checks.every, needs="a lasting effect"
)(_may_be_chosen)


def fixed(scope: Scope, node: Any, thing: Thing) -> Any:
    """CR 608.2h: its numbers are worked out once."""
    if type(node) is a.Scale:
        return changes.as_boost(node, scope.game.traits(thing))
    if isinstance(node, a.Quantity):
        return amounts.value(scope, node)
    if type(node) is a.Control:
        scope.bound[_PLAYER.label] = refs.known(scope, node.player)
        return a.Control(_PLAYER)
    keeps_its_words = isinstance(node, a.Activated | a.Triggered | a.Static | a.Ref)
    return node if keeps_its_words else node.map(lambda part: fixed(scope, part, thing))


def is_at_once(node: a.Must) -> bool:
    """Whether "if able" is about something that is done now, as in "cast the copies if able"."""
    return node.duration is None and isinstance(node.action, a.Cast | a.Retarget)


def next_spell(node: a.Modify | a.Cant) -> a.Selection | None:
    """The words "the next spell you cast this turn", where the effect is about that."""
    match node:
        case a.Modify(a.Selection() as spell) | a.Cant(a.Counter(a.Selection() as spell)) if a.Next() in spell.walk():
            periods = [period for _, period in filter(None, map(qualities.occasion, spell.qualities))]
            return (
                spell if periods and THIS_TURN.period in (periods[0], getattr(node.duration, "period", None)) else None
            )
    return None


def _await(scope: Scope, node: a.Modify | a.Cant, spell: a.Selection) -> bool:
    """CR 611.2f: it begins to apply as that spell is put on the stack."""
    plain = (*(quality for quality in spell.qualities if not qualities.occasion(quality)), YOURS)
    wanted = a.Selection(plain, 1, _NEXT.label)
    proposed = Moment("propose", lambda own, event: refs.fits(own, wanted, event.new))
    effect = substituted(node, spell, _NEXT).replace(duration=THIS_TURN if type(node) is a.Cant else None)
    waiting = a.As(proposed, (effect,), once=True, duration=THIS_TURN)
    durations.start(scope.game, ActiveEffect(waiting, scope.copy(), scope.game.tick()))
    return True


def _is_copiable(node: a.Modify) -> bool:
    """CR 707.2: a size that a permanent sets for itself as it enters, with what else that sets."""
    return node.duration is None and any(isinstance(part, a.Size | a.SetSize) for part in node.walk())


def modify(scope: Scope, node: a.Modify) -> bool:
    if spell := next_spell(node):
        return _await(scope, node, spell)
    if each := changes.taker_among_all(node):
        # "Each player gains control of all that they own."
        single = substituted(substituted(node, each, _TAKER), a.Bound(checked(each.label)), _TAKER)
        return any_done(modify(scope, single) for _ in picking.one_by_one(scope, _TAKER, refs.players(scope, each)))
    game, timestamp = scope.game, scope.game.tick()
    things = picking.pick(scope, scope.controller, _decided(scope, node.what))
    node = node.replace(changes=tuple(_decided(scope, change) for change in node.changes)) if things else node
    if things == [scope.arriving] == [scope.source] and _is_copiable(node):
        scope.source.printed = characteristics.shaped(scope, scope.source.printed, node.changes)
        return True
    copied = donated = None
    for change in node.changes if things else ():
        if type(change) is a.BecomeCopy:
            chosen = picking.pick(scope, scope.controller, change.of) if type(change.of) is a.Selection else None
            originals = objects(refs.known(scope, change.of) if chosen is None else chosen)
            if not originals:
                return False
            copied = characteristics.shaped(scope, characteristics.copiable(scope, originals[0]), change.exceptions)
        elif type(change) is Rewording:
            for item in objects(things):
                text_changes.reword_spell(item, change)
        elif type(change) is a.GainFrom:
            donated = tuple(characteristics.donated(scope, change))
    made = []
    for thing in picking.one_by_one(scope, node.what, things):
        own = scope.copy()
        settled = node.replace(changes=tuple(fixed(own, change, thing) for change in node.changes))
        made.append(ActiveEffect(settled, own, timestamp, affected=(thing,), copied=copied, donated=donated))
    for effect in made:
        durations.start(game, effect)
    return bool(things)


def establish(scope: Scope, node: a.Continuous) -> bool:
    """A change to the rules. It goes on applying to whatever fits its words (CR 611.2c)."""
    if resolution.forbids_regeneration(node) and scope.game.no_regeneration:
        return True
    if type(node) is a.Cant and (spell := next_spell(node)):
        return _await(scope, node, spell)
    if type(node) is a.Must and is_at_once(node):
        return resolution.run(scope, node.action)
    node = _decided(scope, (type(node) is a.Replace and as_arrival(node)) or node)
    if type(node) is a.Replace and (earlier := next(node.event.find_all(a.Affected), None)):
        # "A spell cast this way" is settled now. Later, "this way" would mean the replacement.
        scope.bound[_EARLIER.label] = refs.named(scope, earlier)
        node = substituted(node, earlier, _EARLIER)
    subjects: list[list[Thing]] = [[]]
    action = getattr(node, "action", None) or getattr(node, "damage", None)
    subject = getattr(action, "to" if type(action) is a.DealDamage else "what", None)
    amount = getattr(node, "amount", None) if isinstance(node, a.Prevent | a.Redirect) else None
    # Each thing has a shield, or a next untap step, of its own.
    if subject and (amount is not None or (node.duration and a.Itself() in node.duration.walk())):
        subjects = [[thing] for thing in picking.pick(scope, scope.controller, subject)]
        node = substituted(node, subject, _SUBJECT)
        node = node.replace(duration=node.duration and substituted(node.duration, a.Itself(), _SUBJECT))
    if type(node) is a.Can and isinstance(action, a.Cast | a.Play) and not has_way(action, "additional"):  # noqa: SIM102
        if getattr(action.what, "count", None) in (1, a.UpTo(1)):
            node = node.replace(times=1)
    for things in subjects:
        own = scope.copy()
        own.bound[_SUBJECT.label] = things
        shield = None if amount is None else amounts.natural(scope, amount)
        if shield != 0:
            durations.start(scope.game, ActiveEffect(node, own, scope.game.tick(), shield=shield))
    return True


def prevent(scope: Scope, node: a.Prevent) -> bool:
    event = scope.replacing
    if node.damage is not None:
        return establish(scope, node)
    assert event is not None
    replacement.prevent(
        scope.game, event, (event.amount or 0) if node.amount is None else amounts.natural(scope, node.amount)
    )
    return True


@EFFECTS.handles(a.MayEnd, costs=COSTS, needs="the stack")
def _may_end(scope: Scope, node: a.MayEnd) -> bool:
    """The offer stands for as long as there is something to end."""
    made = (e for e in scope.game.standing if (e.scope.author, e.scope.since) == (scope.author, scope.since))
    affected = tuple(thing for effect in made for thing in effect.affected or ())
    durations.start(
        scope.game, ActiveEffect(Endable(node.costs), scope.copy(), scope.game.tick(), affected=affected or None)
    )
    return True
