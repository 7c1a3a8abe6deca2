"""Continuous effects."""

from typing import Any

from takusen import abilities as a
from takusen.compile import drafts as d
from takusen.compile.passes.resolve import selections
from takusen.compile.passes.resolve.mentions import Mention, Unresolved
from takusen.compile.passes.resolve.references import Deed
from takusen.compile.passes.resolve.resolver import Resolver, handles
from takusen.compile.whereabouts import wanted

_THAT_ABILITY = d.Anaphor("that", (a.Category("ability"),))


@handles(a.Replace, a.As, a.AdditionalCost)
def _replacing(r: Resolver, node: a.Replace | a.As | a.AdditionalCost) -> a.Effect:
    field = "action" if isinstance(node, a.AdditionalCost) else "event"
    outer, r.replacing = r.replacing, isinstance(node, a.Replace)
    with r.branching(
        "effects",
        links=() if isinstance(node, a.As) and isinstance(r.ability, a.Static) else ("names", "follows", "settles"),
    ):
        event = r.event(getattr(node, field), r.span)
        effects = r.effects(node.effects)
    r.replacing = outer
    return node.replace(**{field: event}, effects=effects, duration=r.duration(node))


@handles(a.Modify)
def _modify(r: Resolver, node: a.Modify) -> a.Effect | None:
    before = r.preceding
    # かぎり comes first in the text, and may name what the effect is about.
    duration = r.duration(node) if isinstance(node.duration, a.While) and _points_back(node) else None
    if isinstance(node.changes[0], a.Control) and d.Anaphor("oneself") in node.what.walk():
        # 各プレイヤーは、自分がオーナーである…のコントロールを得る: the player is named first.
        changes: tuple[a.Change, ...] = (a.Control(r.refs.as_subject(node.changes[0].player)),)
        what, later = r.refs.as_subject(node.what), node.changes[1:]
    else:
        changes, what, later = (), r.refs.as_subject(_topic(r, node.what), wanted(node, "what")), node.changes
    subject = _told_apart(r, node, what)
    with r.refs.within("event"), r.refs.mentions.hiding(subject):
        changes += tuple(map(r.visit, later))
    r.refs.mentions.all += subject  # The next それ is the subject again.
    match changes:
        case (a.Become((), still=still),) if "become" in r.latest:
            r.backfill(r.latest["become"], still=still)
            return None
    if any(isinstance(change, (a.Control, a.Become, a.BecomeCopy)) for change in changes):
        r.refs.mentions.move(what)
    if any(isinstance(change, a.GainFrom) and a.AbilityOf(what) in change.walk() for change in changes):
        raise Unresolved("an object cannot gain its own abilities")
    modify = a.Modify(what, _losing_first(_with_still(changes)), duration=duration or r.duration(node))
    alike = isinstance(before, a.Modify) and before.replace(changes=modify.changes) == modify
    if alike and isinstance(before, a.Modify) and _grants(before) and all(map(_is_loss, modify.changes)):
        # 他のすべての能力を失う in a clause of its own.
        r.backfill(before, changes=(*modify.changes[::-1], *before.changes))
        return None
    return modify


def _grants(modify: a.Modify) -> bool:
    return any(map(_is_grant, modify.changes))


def _is_loss(change: a.Change) -> bool:
    if isinstance(change, a.Become):
        return all(isinstance(quality, a.Not) and isinstance(quality.quality, a.Every) for quality in change.qualities)
    return change == a.LoseAbilities()


def _is_grant(change: a.Change) -> bool:
    return any(isinstance(node, (a.Gain, a.HasAbility)) for node in change.walk())


def _topic(r: Resolver, what: a.Ref) -> a.Ref:
    """The subject of a change, where its words mean something else than they would as an object."""
    if isinstance(what, a.OneOf) and a.You() in what.options:
        return a.Together(what.options)  # あなたやあなたの鳥は leaves nothing to choose.
    # After これが鳥にブロックされた状態になるたび, それは goes on about this object. The bird would be その鳥.
    at_once = r.refs.awaited == {"be_blocked"} and not r.refs.done and not r.refs.mentions.targets
    return a.This() if what == d.Anaphor("it") and at_once and r.refs.subject and r.refs.subject() == a.This() else what


def _told_apart(r: Resolver, node: a.Modify, what: a.Ref) -> list[Mention]:
    """In それのパワーはそのクリーチャーのパワーに等しい the two are not the same."""
    if node.what != d.Anaphor("it") or not isinstance(node.changes[0], a.SetSize):
        return []
    if {part.word for part in node.changes[0].find_all(d.Anaphor)} != {"that"}:
        return []
    return [mention for mention in r.refs.mentions.all if mention.known == what]


@handles(a.Become)
def _become(r: Resolver, node: a.Become) -> a.Become:
    with r.refs.within("event", deeper=True):
        qualities = selections.ordered(tuple(map(r.visit, node.qualities)))
        resolved = node.replace(qualities=qualities, still=tuple(map(r.visit, node.still)))
    if node.qualities:
        r.latest["become"] = resolved
    return resolved


@handles(a.BecomeCopy)
def _become_copy(r: Resolver, node: a.BecomeCopy) -> a.Change:
    return a.BecomeCopy(r.refs.original(node.of), tuple(map(r.visit, node.exceptions)))


@handles(a.Continuous)
def _rule(r: Resolver, node: Any) -> a.Effect:
    match node:
        case a.Cant(a.Activate(actor=d.Unsaid()) | a.PutCounters(actor=d.Unsaid()) as action):
            # その起動型能力を起動できない, with nobody named, binds everybody.
            node = node.replace(action=action.replace(actor=None))
        case a.Can(a.Pay(actor=d.Unsaid()) as action):
            # How mana may be spent is said to whoever was just allowed to cast.
            node = node.replace(action=action.replace(actor=d.Anaphor("doer")))
        case a.Can(
            a.Cast(a.Selection(count=1)) | a.Play(a.Selection(count=1), a.Ref()),
            times=None,
            duration=a.During(a.Period("turn", which=None)),
        ):
            # あなたの各ターンの間、呪文を1つ唱えてもよい.
            node = node.replace(times=1)
        case a.Cant(a.KeywordAction("regenerate")) | a.Doesnt(a.Untap()):
            # These are riders on the destroying or the tapping.
            r.refs.recall("destroy" if isinstance(node, a.Cant) else "tap", "names")
        case a.Prevent():
            r.refs.done["prevent"] = Deed(r.refs.mentions.path)
    if isinstance(node, (a.Prevent, a.Redirect)) and not (node.duration or isinstance(r.ability, a.Static)):
        # A shield must end, so the このターン that opens its sentence is said of it too.
        period = next((past.period for past in node.find_all(a.Happened) if past.period), None)
        node = node.replace(duration=period and a.During(period))
    first = isinstance(node.duration, a.While) or _is_anyones_turn(node.duration)
    duration = r.duration(node) if first else None
    with r.refs.within("rule"):
        resolved = node.replace(duration=None).map(r.visit)
    resolved = resolved.replace(duration=duration or r.duration(node))
    if isinstance(resolved, a.CostChange) and resolved.direction == "less":
        r.latest["cost_change"] = resolved
    return resolved  # type: ignore[no-any-return]


@handles(a.ManaSpent)
def _mana_spent(r: Resolver, node: a.ManaSpent) -> a.Event:
    if not r.refs.recall("add_mana"):
        raise Unresolved("no mana is added before these words")
    return node.map(r.visit)


@handles(a.Prevented)
def _prevented(r: Resolver, node: a.Prevented) -> a.Event:
    """同じ点数 after it is the damage that it speaks of."""
    if not r.refs.recall("prevent"):
        raise Unresolved("no damage is prevented before these words")
    r.refs.measured = r.refs.mentions.path
    return node.map(r.visit)


@handles(a.SpendOnX)
def _x_paid_with(r: Resolver, node: a.SpendOnX) -> a.Effect:
    if isinstance(r.ability, a.Activated):
        return node.replace(action=a.Activate(a.ThisAbility()))
    if r.refs.setting.x == "not_in_cost":
        raise Unresolved("X is neither paid nor defined")
    return node


@handles(a.CombatCost)
def _combat_cost(r: Resolver, node: a.CombatCost) -> a.Effect:
    """Lowering has left `Itself` for the creature that is paid for."""
    duration = r.duration(node)
    with r.refs.within("rule"):
        action = r.visit(node.action)
    creature = r.refs.bound(action.actor)

    def paid_for(part: Any) -> Any:
        return creature() if part == a.Itself() else part.map(paid_for)

    return a.CombatCost(action, r.costs(tuple(map(paid_for, node.costs)), r.span), duration=duration)


@handles(a.AlternativeCost)
def _alternative(r: Resolver, node: a.AlternativeCost) -> a.Effect:
    replaces = r.visit(node.replaces)
    return node.replace(replaces=replaces, costs=r.costs(node.costs, r.span), duration=r.duration(node))


def _is_anyones_turn(duration: a.Duration | None) -> bool:
    return isinstance(duration, a.During) and isinstance(duration.period.whose, a.Selection)


def _points_back(node: a.Modify) -> bool:
    subject = node.what.ref if isinstance(node.what, d.Topic) else node.what
    pronouns = node.replace(duration=None).find_all(d.Anaphor)
    return isinstance(subject, d.Anaphor) or any(pronoun.word == "that" for pronoun in pronouns)


def _with_still(changes: tuple[a.Change, ...]) -> tuple[a.Change, ...]:
    """…になり、土地でもある is one change; でもある alone adds the types."""
    match changes:
        case (a.Become() as become, a.Become((), still=still)):
            return (become.replace(still=still),)
    return tuple(a.Become(c.still, "types") if isinstance(c, a.Become) and not c.qualities else c for c in changes)


def _losing_first(changes: tuple[a.Change, ...]) -> tuple[a.Change, ...]:
    """Changes apply in order, and 飛行を得て、他のすべての能力を失う keeps what is gained."""
    gains = [i for i, change in enumerate(changes) if _is_grant(change)]
    if not gains or a.LoseAbilities() not in changes[gains[0] :]:
        return changes
    kept = (change for change in changes[gains[0] :] if change != a.LoseAbilities())
    return (*changes[: gains[0]], a.LoseAbilities(), *kept)


@handles(a.GainFrom)
def _gain_from(r: Resolver, node: a.GainFrom) -> a.Change:
    abilities = node.abilities
    if abilities == _THAT_ABILITY and isinstance(offered := r.latest.get("offered"), a.Gain):
        return offered
    if isinstance(abilities, a.Selection) and abilities.count is None:
        abilities = abilities.replace(count=a.All())
    return a.GainFrom(r.visit(abilities))


@handles(d.Offered)
def _offered(r: Resolver, node: d.Offered) -> None:
    if not r.ability or a.GainFrom(_THAT_ABILITY) not in r.ability.walk():
        raise Unresolved("nothing gains the ability that is chosen")
    r.latest["offered"] = a.Gain(tuple(map(r.visit, node.abilities)), choice=True)
