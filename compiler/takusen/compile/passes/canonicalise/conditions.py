"""Conditions that test the same thing in other words."""

from takusen import abilities as a
from takusen.compile.passes.canonicalise.rewrites import Site, rewrites

_ON_THE_BATTLEFIELD = a.InZone(a.Zone("battlefield"))


@rewrites(a.Triggered)
def _intervening_if(ability: a.Triggered, site: Site) -> a.Node | None:
    """A なら that governs all of a triggered ability is its 場合 (CR 603.4)."""
    match ability:
        case a.Triggered(effects=(a.If(condition, then, (), False),), condition=None):
            return ability.replace(condition=condition, effects=then)
    return None


@rewrites(a.Compare)
def _counted(comparison: a.Compare, site: Site) -> a.Node | None:
    """あなたがコントロールしている土地が3つ以上である is あなたが3つ以上の土地をコントロールしている."""
    match comparison:
        case a.Compare(a.Count(a.Zone("hand", a.You()) as hand), a.AtLeast(int()) as bound):
            return a.Exists(a.Selection((a.Category("card"), a.InZone(hand)), bound))
        case a.Compare(a.Count(a.Selection(qualities, None, None) as things), a.AtLeast(int()) as bound):
            things = things.replace(count=bound)
            if a.ControlledBy(a.You()) in qualities:
                rest = tuple(quality for quality in qualities if quality != a.ControlledBy(a.You()))
                return a.Controls(a.You(), things.replace(qualities=rest))
            zones = [quality.zone for quality in qualities if isinstance(quality, a.InZone)]
            if zones and isinstance(getattr(zones[0], "owner", None), a.You):
                return a.Exists(things)
    return None


@rewrites(a.Is)
def _on_the_battlefield(test: a.Is, site: Site) -> a.Node | None:
    """5つ以上の島が戦場に出ている is 戦場に島が5つ以上ある."""
    match test:
        case a.Is(a.Selection(qualities, a.AtLeast()) as things, (place,), False) if place == _ON_THE_BATTLEFIELD:
            return a.Exists(things.replace(qualities=(*qualities, place)))
    return None


@rewrites(a.Happened)
def _kicked(happened: a.Happened, site: Site) -> a.Node | None:
    """キッカー・コストが支払われている is キッカーされている (CR 702.33d)."""
    match happened:
        case a.Happened(a.Pay(a.CostOf("kicker", spell), actor=None | a.You(), manner=()), None, False):
            return a.Is(spell, (a.State("kicked"),))
    return None


@rewrites(a.Negation)
def _no_more_than(negation: a.Negation, site: Site) -> a.Node | None:
    """土地を3つ以下しかコントロールしていない is 3つ以下の土地をコントロールしている."""
    match negation.condition:
        case a.Controls(_, a.Selection(count=a.MoreThan(int(most))) as what) as controls:
            return controls.replace(what=what.replace(count=a.AtMost(most)))
    return None


@rewrites(a.Is)
def _one_that(test: a.Is, site: Site) -> a.Node | None:
    """それがあなたが唱えたものである is あなたがそれを唱えた."""
    match test:
        case a.Is(a.This() | a.Bound() as subject, (a.Such(a.Happened(a.Cast(a.Itself()) as cast) as happened),)):
            return happened.replace(event=cast.replace(what=subject))
    return None
