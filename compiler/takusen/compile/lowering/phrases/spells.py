"""The builders of verbs about casting and targets."""

from takusen import abilities as a
from takusen.compile import drafts as d
from takusen.compile.lowering.builders import Mismatch, builder, require
from takusen.compile.lowering.phrases.distribution import Actor
from takusen.compile.sorts import names_ability, names_player, sorts_of


@builder
def declare(what: a.Ref, source: Actor) -> a.Effect:
    require(not isinstance(what, (d.Unsaid, a.Itself)))
    placed = _from(what, source) if source else what
    require(not source or placed != what)
    return d.Declare(placed)


def _from(what: a.Ref, source: a.Ref) -> a.Ref:
    if isinstance(what, (a.Together, a.OneOf)):
        # 墓地からカード1枚と、クリーチャー1体: beside a card, what is no card is on the battlefield.
        cards = [part for part in what.children() if a.Category("card") in getattr(part, "qualities", ())]
        alone = "zones" in sorts_of(source) and next(what.children()) in cards
        return what.map(lambda part: part if alone and part not in cards else _from(part, source))
    if not isinstance(what, a.Selection):
        raise Mismatch
    if "zones" in sorts_of(source) and (
        names_player(what.qualities) or any(isinstance(quality, a.InZone) for quality in what.qualities)
    ):
        return what
    place = a.InZone(source) if "zones" in sorts_of(source) else a.Among(source)
    return what.replace(qualities=(place, *what.qualities))


@builder
def choose_targets(aim: d.Thing, actor: Actor) -> a.Action:
    require(aim.detail == "new")
    return a.Retarget(aim.value, actor=actor)


@builder
def change_targets(aim: d.Thing, to: Actor, actor: Actor) -> a.Action:
    require(aim.detail != "new")
    return a.Retarget(aim.value, True, to, aim.detail == "one", actor=actor)


@builder
def becomes_target(what: a.Ref, aim: d.Thing) -> a.Action:
    require(aim.detail is None)
    return a.Targets(what, actor=aim.value)


@builder
def play_or_cast(what: a.Ref, source: Actor, actor: Actor) -> a.Action:
    """Before 2009 spells and abilities were "played" too."""
    qualities = getattr(what, "qualities", ())
    if isinstance(what, a.ThisAbility) or names_ability(qualities):
        require(source is None)
        return a.Activate(what, actor=actor)
    spell = a.Category("spell") in qualities or isinstance(what, (a.This, d.OwnName))
    return (a.Cast if spell else a.Play)(what, source, actor=actor)


@builder
def declare_at_random(what: a.Ref) -> a.Effect:
    if not isinstance(what, a.Selection):
        raise Mismatch
    return declare(what.replace(qualities=(*what.qualities, a.AtRandom())), None)
