"""Conditions that test the same thing in other words."""

from takusen import abilities as a
from takusen.compile.passes.canonicalise.rewrites import Site, rewrites
from takusen.compile.passes.resolve.selections import ordered

_ON_THE_BATTLEFIELD, _IN_EXILE = a.InZone(a.Zone("battlefield")), a.InZone(a.Zone("exile"))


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


def _state_left_by(happened: a.Node) -> tuple[a.Ref, tuple[a.Quality, ...]] | None:
    """With no period, ブロックされた and カウンターが置かれた状態で追放されている say how a thing now is."""
    match happened:
        case a.Happened(a.BeBlocked(None, actor=a.Ref() as attacker, manner=()), None, False):
            return attacker, (a.State("blocked"),)
        case a.Happened(a.Exile(card, None, actor=None, manner=(a.WithCounters(counters),)), None, False):
            return card, (a.HasCounters(counters), _IN_EXILE)
    return None


@rewrites(a.Happened)
def _in_a_state(happened: a.Happened, site: Site) -> a.Node | None:
    state = _state_left_by(happened)
    return a.Is(*state) if state and state[0] != a.Itself() else None


@rewrites(a.Selection)
def _things_in_a_state(things: a.Selection, site: Site) -> a.Node | None:
    for quality in things.qualities:
        clause = quality.quality if type(quality) is a.Not else quality
        if type(clause) is a.Such and (state := _state_left_by(clause.that)) and state[0] == a.Itself():
            now = state[1] if clause is quality else (a.Not(state[1][0] if len(state[1]) == 1 else a.AllOf(state[1])),)
            return things.replace(qualities=ordered((*now, *(q for q in things.qualities if q is not quality))))
    return None


@rewrites(a.Static)
def _triggers_again(ability: a.Static, site: Site) -> a.Node | None:
    """誘発したなら、追加でもう1回誘発する waits for the event, as 誘発するなら does."""
    match ability.effects:
        case (a.If(a.Happened(a.Trigger() as event, None, False), (a.Trigger(),) as again, (), False),):
            return ability.replace(effects=(a.Replace(event, again),))
    return None


@rewrites(a.Activated)
def _who_activates(ability: a.Activated, site: Site) -> a.Node | None:
    """Who may activate an ability, and when, holds before it ever resolves (CR 602.5)."""
    limit: a.Limit
    match ability.effects[-1] if ability.effects else None:
        case a.May(_, (a.Activate(a.ThisAbility(), actor=a.Role("any_player")),)) | a.Can(
            a.Activate(a.ThisAbility(), actor=a.Role("any_player")), duration=None
        ):
            limit = a.OpenTo(a.Selection((a.Category("player"),), 1))
        case a.Can(a.Activate(a.ThisAbility(), actor=a.Ref() as players), only=True, duration=None):
            limit = a.OpenTo(players)
        case a.Cant(a.Activate(a.ThisAbility(), actor=a.You() | None), duration=a.During(a.Period(which=None)) as time):
            limit = a.OnlyIf(a.Negation(time))
        case _:
            return None
    return ability.replace(effects=ability.effects[:-1], limits=(*ability.limits, limit))


@rewrites(a.Is)
def _as_you_are(test: a.Is, site: Site) -> a.Node | None:
    """あなたが統治者であった場合 asks how you are: only an object has last known information (CR 608.2h)."""
    return test.replace(past=False) if test.past and test.subject == a.You() else None


@rewrites(a.Is)
def _shown_card(test: a.Is, site: Site) -> a.Node | None:
    """Of a card that has only been looked at or revealed, それが土地である is それが土地・カードである (CR 109.2)."""
    if not isinstance(test.subject, a.Bound) or {*map(type, test.qualities)} != {a.Type}:
        return None
    card = site.antecedent(test.subject)
    actions = (node for ability in site.abilities for node in ability.walk() if isinstance(node, a.Action))
    done = [action for action in actions if getattr(action, "what", None) in (card, test.subject)]
    if done and all(isinstance(action, (a.Look, a.Reveal)) and action.source for action in done):
        return test.replace(qualities=(*test.qualities, a.Category("card")))
    return None
