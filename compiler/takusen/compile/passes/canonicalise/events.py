"""Events, and the times at which they happen."""

from typing import Any

from takusen import abilities as a
from takusen.compile.passes.canonicalise.rewrites import Site, rewrites
from takusen.compile.passes.resolve.selections import ordered

_CREATURE = a.Type("creature")
_BATTLEFIELD, _A_GRAVEYARD = a.Zone("battlefield"), a.Zone("graveyard")


@rewrites(a.Move)
def _dies(move: a.Move, site: Site) -> a.Node | None:
    """A creature that is put into a graveyard dies (CR 700.4). One that is no card can only come from play."""
    if move.to != _A_GRAVEYARD or move.actor or move.manner or move.source not in (None, _BATTLEFIELD):
        return None
    return a.Die(actor=move.what) if _is_creature(move.what, site, in_play=move.source is not None) else None


def _is_creature(ref: a.Ref, site: Site, *, in_play: bool) -> bool:
    match site.antecedent(ref):
        case a.Selection(qualities) | a.Token(qualities):
            return _CREATURE in qualities and not any(isinstance(quality, a.Category) for quality in qualities)
        case a.OneOf(options):
            return all(_is_creature(option, site, in_play=in_play) for option in options)
        case a.Attached(_, noun):
            return noun == "creature"
        case a.This():
            return in_play and site.context.setting.creature
    return False


@rewrites(a.Triggered, a.DelayedTrigger)
def _enters_under_control(trigger: a.Triggered | a.DelayedTrigger, site: Site) -> a.Node | None:
    """A trigger sees a permanent just after it enters (CR 603.6a), so who controls it is under whom it entered."""
    event = _with_controller(trigger.event)
    return None if event is trigger.event else trigger.replace(event=event)


def _with_controller(event: Any) -> Any:
    match event:
        case a.AnyEvent() | a.EventWhile() | a.NthTime():
            return event.map(_with_controller)
        case a.Enter(actor=a.Ref() as actor, manner=manner):
            control = next((way for way in manner if isinstance(way, a.UnderControl)), None)
            if control and (controlled := _controlled(actor, control.player)):
                return event.replace(actor=controlled, manner=tuple(way for way in manner if way is not control))
    return event


def _controlled(ref: a.Ref, player: a.Ref) -> a.Ref | None:
    match ref:
        case a.Selection(qualities) if not any(isinstance(q, (a.ControlledBy, a.Among)) for q in qualities):
            return ref.replace(qualities=ordered((*qualities, a.ControlledBy(player))))
        case a.OneOf(options):
            # You control the object whose ability it is.
            parts = [part if part == a.This() and player == a.You() else _controlled(part, player) for part in options]
            return ref.replace(options=tuple(parts)) if all(parts) else None
    return None


@rewrites(a.Happened)
def _left_under_control(happened: a.Happened, site: Site) -> a.Node | None:
    """あなたがコントロールするパーマネントが戦場を離れていた speaks of who controlled it as it left."""
    match happened.event:
        case a.Leave(actor=a.Selection(qualities) as actor, manner=()) as leaving:
            if control := next((quality for quality in qualities if isinstance(quality, a.ControlledBy)), None):
                actor = actor.replace(qualities=tuple(quality for quality in qualities if quality is not control))
                return happened.replace(event=leaving.replace(actor=actor, manner=(a.UnderControl(control.player),)))
    return None


@rewrites(a.Happened)
def _attacked(happened: a.Happened, site: Site) -> a.Node | None:
    """A player attacks with nothing but creatures (CR 508.6)."""
    match happened.event:
        case a.Attack(using=a.Selection((a.Type("creature"),), 1 | None, None)) as attack:
            return happened.replace(event=attack.replace(using=None))
    return None


@rewrites(a.DelayedTrigger)
def _next_end_step(trigger: a.DelayedTrigger, site: Site) -> a.Node | None:
    """ターン終了時に within an effect triggers once, the next time that the step begins (CR 603.7b)."""
    match trigger:
        case a.DelayedTrigger(a.Beginning(a.Period("end_step", None, None) as period), duration=None, repeats=False):
            return trigger.replace(event=a.Beginning(period.replace(which="next")))
    return None


@rewrites(a.Must)
def _each_combat(must: a.Must, site: Site) -> a.Node | None:
    """What must attack or block each turn must do so in each combat of it (CR 508.1d, 509.1c)."""
    options = must.action.options if isinstance(must.action, a.AnyEvent) else (must.action,)
    if must.duration == a.During(a.Period("turn")) and all(isinstance(act, (a.Attack, a.Block)) for act in options):
        return must.replace(duration=a.During(a.Period("combat")))
    return None


@rewrites(a.While)
def _during(duration: a.While, site: Site) -> a.Node | None:
    """あなたのターンであるかぎり is あなたのターンの間."""
    condition = duration.condition
    return condition if isinstance(condition, a.During) and condition.period.which is None else None


@rewrites(a.AnyEvent)
def _damage_both_ways(event: a.AnyEvent, site: Site) -> a.Node | None:
    """The damage dealt to a thing is named before the damage that it deals."""
    match event.options:
        case (a.DealDamage(None, actor=a.Ref() as one) as by, a.DealDamage(other, actor=None) as to) if one == other:
            return event.replace(options=(to, by))
    return None
