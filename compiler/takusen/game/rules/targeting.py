"""Modes and targets: choosing them (CR 601.2b to 601.2d), and whether they are legal (CR 115)."""

from collections.abc import Iterable, Iterator, Sequence

from takusen import abilities as a
from takusen.game.queries import conditions, continuous, groups, picking, refs
from takusen.game.queries.asking import decide, several
from takusen.game.state.choices import Choice
from takusen.game.state.errors import countable
from takusen.game.state.objects import GameObject, Seat, Thing, Traits
from takusen.game.state.occurrences import Occurrence
from takusen.game.state.scope import Scope, TargetChoice, all_done
from takusen.game.support.instructions import has_way, own_effects
from takusen.game.support.tables import checked


def is_protected(
    thing: Thing, source: GameObject, scope: Scope, keyword: str = "protection", but: Sequence[GameObject] = ()
) -> bool:
    """CR 702.16a. What the objects in `but` have given it does not count."""
    game, traits = scope.game, scope.game.traits(thing)
    for held in traits.abilities if traits.has(keyword) else ():
        if type(found := held.node) is not a.Keyword or found.name != keyword or held.granter in but:
            continue
        own = Scope(game, thing if isinstance(thing, GameObject) else source, game.controller(thing), itself=thing)
        if a.Every("quality") in found.qualities or refs.has_all(own, map(_any_color, found.qualities), source):
            return True
    return False


def _any_color(quality: a.Quality) -> a.Quality:
    return a.Not(a.Color("colorless")) if quality == a.Every("color") else quality


def _aimers(item: GameObject, scope: Scope, traits: Traits) -> list[GameObject]:
    nouns = (node.name for keyword in traits.keywords("hexproof") for node in keyword.find_all(a.Category))
    return [scope.source, item] if any(noun.endswith("ability") for noun in nouns) else [scope.source]


def can_target(item: GameObject, scope: Scope, thing: Thing) -> bool:
    game = scope.game
    if thing is item or thing.gone or "phased_out" in thing.marks:
        return False
    if thing.zone in ("battlefield", "players") and (traits := game.traits(thing)).abilities:
        hostile = game.controller(thing) is not scope.controller
        if traits.has("shroud") or is_protected(thing, scope.source, scope):
            return False
        # CR 702.11d: hexproof may be from a sort of ability, as well as from a sort of source.
        if hostile and any(is_protected(thing, by, scope, "hexproof") for by in _aimers(item, scope, traits)):
            return False
    return not continuous.forbidden(game, Occurrence("targets", item, thing))


def _legal(item: GameObject, scope: Scope, declaration: a.Target) -> list[Thing]:
    found = dict.fromkeys(refs.named(scope, declaration.what))
    return [thing for thing in found if can_target(item, scope, thing)]


def _limits(scope: Scope, declaration: a.Target) -> tuple[int, int]:
    what = declaration.what
    return (picking.limits(scope, what.count) if type(what) is a.Selection else None) or (1, 1)


def _divided(scope: Scope, effects: Iterable[a.Node], declaration: a.Target) -> int | None:
    for node in own_effects(effects):
        if isinstance(node, a.Action) and has_way(node, "divided"):
            match node:
                case a.DealDamage(a.Targeted(declaration.index), amount) | a.PutCounters(
                    a.Targeted(declaration.index), a.Counters(count=amount)
                ):
                    return picking.settled_number(scope, amount or 0)
    return None


def shares(scope: Scope, seat: Seat, total: int, parts: int) -> tuple[int, ...]:
    """CR 601.2d: each gets at least one."""
    given: list[int] = []
    for left in range(parts - 1, 0, -1):
        given.append(decide(scope, seat, "number", range(1, total - sum(given) - left + 1), "divide"))
    return (*given, total - sum(given)) if parts else ()


def _is_needed(scope: Scope, effects: tuple[a.Effect, ...], declaration: a.Target) -> bool:
    """CR 601.2c: a target that only an unpaid optional cost would use is not chosen."""

    def uses(node: a.Node) -> bool:
        match node:
            case a.If(
                (
                    a.Is(a.This(), (a.State("kicked" | "bargained"),))
                    | a.Happened(a.Pay(a.CostOf()) | a.KeywordAction("promise_gift"))
                ) as paid
            ):
                return any(map(uses, node.then if conditions.holds(scope, paid) else node.otherwise))
        return node == a.Targeted(declaration.index) or any(map(uses, node.children()))

    mentioned = any(a.Targeted(declaration.index) in effect.walk() for effect in effects)
    return not mentioned or any(map(uses, effects))


def _aim(
    item: GameObject, scope: Scope, declarations: Iterable[a.Target], effects: tuple[a.Effect, ...], mode: int
) -> bool:
    scope.mode = mode
    needed = (declaration for declaration in declarations if _is_needed(scope, effects, declaration))
    is_done = all(_aim_one(item, scope, d, effects, member) for d in needed for member in _members(scope, d))
    scope.mode = 0
    return is_done


def _members(scope: Scope, declaration: a.Target) -> Iterator[Thing | None]:
    """Each of those for whom the targets are chosen apart, as in "for each player, target creature they control"."""
    if declaration.each is None:
        return iter([None])
    return picking.one_by_one(scope, declaration.each, refs.named(scope, declaration.each))


def _aim_one(
    item: GameObject, scope: Scope, declaration: a.Target, effects: tuple[a.Effect, ...], member: Thing | None
) -> bool:
    options, (low, high) = _legal(item, scope, declaration), _limits(scope, declaration)
    total = _divided(scope, effects, declaration)
    if total is not None:
        low, high = min(low, total), min(high, total)
    if len(options) < low:
        return False
    users = (part for effect in effects for part in effect.walk() if isinstance(part, a.Action | a.Continuous))
    if a.AtRandom() in getattr(declaration.what, "qualities", ()):
        chosen = scope.game.random.sample(options, low)
    else:
        with scope.following(next((p for p in users if a.Targeted(declaration.index) in p.walk()), declaration)):
            chosen = groups.choose(scope, scope.controller, "targets", declaration.what, options, low, high)
    if len(chosen) < low:
        return False
    split = shares(scope, scope.controller, total, len(chosen)) if total is not None else ()
    scope.aims += (TargetChoice(declaration, tuple(chosen), scope.mode, split, member),)
    _bind(scope, scope.aims[-1])
    return True


def _for_its_member(scope: Scope, aim: TargetChoice) -> Scope:
    label = getattr(aim.declaration.each, "label", None)
    if label is None or aim.member is None:
        return scope
    own = scope.copy()
    own.bound[label] = [aim.member]
    return own


def _bind(scope: Scope, aim: TargetChoice) -> None:
    what = aim.declaration.what
    for thing in aim.things:
        refs.fits(scope, what, thing)
    if type(what) is a.Selection and what.label is not None:
        scope.bound[what.label] = list(aim.things)


def choose_modes(item: GameObject, *, entwined: bool = False) -> bool:
    """CR 700.2. A mode without legal targets cannot be chosen."""
    assert item.work is not None
    scope, game = item.work.scope, item.work.scope.game
    for modal in (node for node in own_effects(item.work.effects) if type(node) is a.Modal):
        key = (scope.link("modes"), modal)
        used = [n for n, turn in game.links.get(key, ()) if modal.rule == "not_chosen_before" or turn == game.turn]
        numbers = [
            number
            for number, mode in enumerate(modal.modes, 1)
            if number not in used and all(len(_legal(item, scope, t)) >= _limits(scope, t)[0] for t in mode.targets)
        ]
        low, high = picking.limits(scope, modal.count) or (len(modal.modes),) * 2
        if modal.more_if and conditions.holds(scope, modal.more_if):
            high = (picking.limits(scope, modal.more) or (0, len(modal.modes)))[1]
        if (low and not numbers) or (len(numbers) < low and not item.is_ability and modal.rule != "repeatable"):
            return False
        chooser = next(iter(refs.players(scope, modal.chooser)), scope.controller)
        if entwined:
            chosen = list(range(1, len(modal.modes) + 1))
        elif modal.rule == "at_random":
            chosen = game.random.sample(numbers, min(high, len(numbers)))
        elif modal.rule == "repeatable":
            chosen = []
            while len(chosen) < high and (more := several(scope, chooser, "modes", numbers, int(len(chosen) < low), 1)):
                chosen += more
                countable(len(chosen), "modes")
        else:
            chosen = several(scope, chooser, "modes", numbers, low, high)
        if modal.rule in ("not_chosen_before", "not_chosen_this_turn"):
            game.links[key] = (*game.links.get(key, ()), *((number, game.turn) for number in chosen))
        scope.modes += tuple((modal, modal.modes[number - 1]) for number in sorted(chosen))
    return True


def has_targets(item: GameObject, scope: Scope) -> bool:
    """Whether there are enough for the first declaration. Later ones may depend on what is chosen for it."""
    work = checked(item.work)
    asked = (target for target in work.targets[:1] if _is_needed(scope, work.effects, target))
    each = (target for target in asked for _ in _members(scope, target))
    return all_done(len(_legal(item, scope, target)) >= _limits(scope, target)[0] for target in each)


def choose_targets(item: GameObject) -> bool:
    assert item.work is not None
    scope = item.work.scope
    item.inherited_aims = len(scope.aims)
    return _aim(item, scope, item.work.targets, item.work.effects, 0) and all(
        _aim(item, scope, mode.targets, mode.effects, number) for number, (_, mode) in enumerate(scope.modes, 1)
    )


def announce(item: GameObject) -> bool:
    return choose_modes(item) and choose_targets(item)


def own_aims(item: GameObject) -> tuple[TargetChoice, ...]:
    """Not those of the ability that created this one, which it only remembers."""
    return item.work.scope.aims[item.inherited_aims :] if item.work else ()


def report(item: GameObject, but: Iterable[Thing] = ()) -> None:
    """Each target becomes the target, once however often it was chosen."""
    assert item.work is not None
    game = item.work.scope.game
    aimed = dict.fromkeys(thing for aim in own_aims(item) for thing in aim.things)
    with game.simultaneously():
        for thing in (thing for thing in aimed if thing not in but):
            game.emit(Occurrence("targets", item, thing, tags=("only",) * (len(aimed) == 1)))
        # CR 700.13
        if not but and any(game.controller(t) is not item.controller and t.zone != "exile" for t in aimed):
            game.emit(Occurrence("commit_crime", item.controller))


def illegal_targets(item: GameObject) -> frozenset[tuple[int, Thing]]:
    """CR 608.2b."""
    assert item.work is not None
    scope = item.work.scope.copy()
    found = set(scope.illegal)
    for aim in own_aims(item):
        scope.mode = aim.mode
        for thing in aim.things:
            if not (
                can_target(item, scope, thing) and refs.fits(_for_its_member(scope, aim), aim.declaration.what, thing)
            ):
                found.add((aim.declaration.index, thing))
    return frozenset(found)


def retarget(item: GameObject, seat: Seat, *, must_change: bool = False, to: Iterable[Thing] | None = None) -> bool:
    """CR 115.7: each target may stay, even an illegal one, or become another legal one."""
    if item.work is None or item.gone:
        return False
    scope, before = item.work.scope.copy(), [thing for aim in own_aims(item) for thing in aim.things]
    aims = list(scope.aims)
    for index in range(item.inherited_aims, len(aims)):
        things = list(aims[index].things)
        for place, old in enumerate(things):
            legal = _legal(item, _for_its_member(scope, aims[index]), aims[index].declaration)
            others = [thing for thing in legal if thing not in things and (to is None or thing in to)]
            options = others if must_change and others else [old, *others]
            things[place] = scope.game.ask(Choice(seat, "new_targets", options, source=item, purpose="retarget"))[0]
        aims[index] = aims[index]._replace(things=tuple(things))
        scope.aims = tuple(aims)
        _bind(scope, aims[index])
    item.work = item.work._replace(scope=scope)
    report(item, before)
    return True
