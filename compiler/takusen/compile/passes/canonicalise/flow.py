"""Choices and branches that come to the same."""

from collections.abc import Iterator

from takusen import abilities as a
from takusen.compile.passes.canonicalise.rewrites import Site, rewrites
from takusen.compile.passes.resolve.selections import ordered

Effects = tuple[a.Effect, ...]
_OF_A_SEARCH = (a.Search, a.Reveal, a.Move, a.Exile, a.Shuffle)


def _in_order(effects: Effects) -> Iterator[a.Effect]:
    for effect in effects:
        match effect:
            case a.Steps(steps):
                yield from steps
            case a.IfYouDo(action, (a.Shuffle(what=None) as shuffle,), ()):
                yield from (*_in_order(action), shuffle)
            case _:
                yield effect


def _as_sentences(effects: Effects) -> Effects | None:
    """探し、…する。その後、ライブラリーを切り直す, however the text cuts it; `None` for anything else."""
    steps = tuple(_in_order(effects))
    if not (steps and isinstance(steps[0], a.Search) and all(isinstance(step, _OF_A_SEARCH) for step in steps)):
        return None
    cut = next((n for n, step in enumerate(steps) if isinstance(step, a.Shuffle) and step.what is None), None)
    if cut is None or len(steps) - cut > 2 or not all(isinstance(step, a.Move) for step in steps[cut + 1 :]):
        return None
    return tuple(a.Steps(run) if len(run) > 1 else run[0] for run in (steps[:cut], steps[cut:]))


@rewrites(a.IfYouDo)
def _able_to(branch: a.IfYouDo, site: Site) -> a.Node | None:
    """支払うことができる before そうしたなら is 支払ってもよい: only an act that is taken now can decide a branch."""
    match branch.action:
        case (a.Can(a.Action(actor=a.You() as you) as act, False, None, duration=None),) if not isinstance(
            act, a.Cast | a.Play
        ):
            return branch.replace(action=(a.May(you, (act,)),))
    return None


@rewrites(a.IfYouDo)
def _optional_search(branch: a.IfYouDo, site: Site) -> a.Node | None:
    """A search cannot fail to be made, so 探してもよい。そうした場合、…切り直す is one choice."""
    match branch:
        case a.IfYouDo((a.May(_, offered) as may,), then, ()) if effects := _as_sentences(offered + then):
            return may.replace(effects=effects)
    return None


@rewrites(a.May, a.Spell, a.Activated, a.Triggered)
def _search(whole: a.May | a.Spell | a.Activated | a.Triggered, site: Site) -> a.Node | None:
    effects = _as_sentences(whole.effects)
    return whole.replace(effects=effects) if effects and effects != whole.effects else None


@rewrites(a.May)
def _permission(may: a.May, site: Site) -> a.Node | None:
    """…かのように割り振ってもよい: a permission is optional as it is."""
    match may.effects:
        case (a.Can(a.KeywordAction("assign_combat_damage")) as permission,):
            return permission
    return None


@rewrites(a.As)
def _clone(entering: a.As, site: Site) -> a.Node | None:
    """…1体を選んでもよい。そうした場合、それのコピーとして戦場に出る is …1体のコピーとして戦場に出してもよい."""
    match entering.effects:
        case (a.IfYouDo((a.May(_, (a.Choose(a.Selection() as what, a.Zone() as zone),)) as may,), (enter,), ()),):
            if what.label and enter == a.Enter(actor=a.This(), manner=(a.AsCopy(a.Bound(what.label)),)):
                original = what.replace(qualities=ordered((*what.qualities, a.InZone(zone))))
                return entering.replace(effects=(may.replace(effects=(enter.replace(manner=(a.AsCopy(original),)),)),))
    return None


@rewrites(a.Steps)
def _choose_and_reveal(steps: a.Steps, site: Site) -> a.Node | None:
    """Whoever reveals a card from outside the game chooses it."""
    match steps.effects:
        case (
            a.Choose(a.Selection(label=int(label)) as card, a.Zone("outside_the_game") as zone) as choice,
            shown,
            *rest,
        ):
            if shown == a.Reveal(a.Bound(label), actor=choice.actor) and rest and not choice.manner:
                return steps.replace(effects=(shown.replace(what=card, source=zone), *rest))
    return None


@rewrites(a.Static)
def _as_long_as(ability: a.Static, site: Site) -> a.Node | None:
    """A static ability is never locked in (CR 611.3a), so its なら is かぎり."""
    match ability.effects:
        case (a.If(condition, (a.Modify(duration=None) as modify,), (), False),) if not isinstance(
            condition, (a.Is, a.Happening, a.During)
        ):
            return ability.replace(effects=(modify.replace(duration=a.While(condition)),))
    return None


@rewrites(a.May)
def _optional_payment(may: a.May, site: Site) -> a.Node | None:
    """「{1}を支払う。…」を選んでもよい: only a player who can pay may choose it (CR 608.2d)."""
    match may.effects:
        case (a.Pay() as payment, *rest) if rest and not any(any(step.find_all(a.Pay)) for step in rest):
            return a.IfYouDo((may.replace(effects=(payment,)),), tuple(rest))
    return None
