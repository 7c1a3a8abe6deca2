"""The builders of verbs that move cards or make tokens."""

from typing import Literal

from takusen import abilities as a
from takusen.compile import drafts as d
from takusen.compile.lowering.builders import Mismatch, builder, require
from takusen.compile.lowering.phrases.distribution import Actor, Manners


@builder
def put_out(what: a.Ref, to: a.Zone, source: Actor, actor: Actor) -> a.Action:
    """トークンを戦場に出す is the old wording for creating it."""
    if source is None and any(a.Category("token") in part.qualities for part in _parts(what)):
        return create(what, actor)
    return a.Move(what, to, source, actor=actor)


def _parts(what: a.Ref) -> list[a.Selection]:
    parts = what.parts if isinstance(what, a.Together) else what.options if isinstance(what, a.OneOf) else (what,)
    return [part for part in parts if isinstance(part, a.Selection)]


@builder
def create(what: a.Ref, actor: Actor) -> a.Action:
    return a.Create(what, actor=actor)


@builder
def exile_by(by: a.Ref, what: a.Ref, source: Actor) -> a.Action:
    """これによって追放されたカード: the object whose linked ability did it."""
    require(isinstance(by, (a.This, d.OwnName)) or by == d.Anaphor("it"))
    return a.Exile(what, source, actor=by)


@builder
def discard(what: a.Ref, source: Actor, actor: Actor) -> a.Action:
    if isinstance(source, a.Zone):
        require(source.name == "hand")
    elif source:
        require(isinstance(what, a.Selection))
        what = what.replace(qualities=(a.Among(source), *what.qualities))  # type: ignore[attr-defined]
    return a.Discard(what, actor=actor)


@builder
def dig(source: a.Zone, until: d.Thing, what: Actor, how: Literal["reveal", "exile"], actor: Actor) -> a.Action:
    require(source.name == "library" and what in (None, a.Selection((a.Category("card"),))))
    match until.value:
        case a.Reveal(found, None) | a.Exile(found, None) if until.value.kind == how:
            return a.Dig(how, source.replace(position="top"), found, actor=actor)
    raise Mismatch


@builder
def enter(actor: Actor, to: a.Zone, source: Actor) -> a.Action:
    return a.Enter(source, actor=actor)


@builder
def dig_cards(
    what: a.Ref, until: d.Thing, source: a.Zone | None, how: Literal["reveal", "exile"], actor: Actor
) -> a.Action:
    """ライブラリーの一番上のカードを、…まで公開し続ける."""
    match what:
        case a.Selection((a.InZone(a.Zone() as zone), *rest), None) if source is None:
            return dig(zone, until, a.Selection(tuple(rest)), how, actor)
    if source is None:
        raise Mismatch
    return dig(source, until, what, how, actor)


@builder
def search_somewhere(what: a.Ref, actor: Actor) -> a.Action:
    """これによりカードを探した."""
    return a.Search(a.Zone("library"), what, actor=actor)


@builder
def comes_off(what: a.Ref, source: Actor) -> a.Action:
    return a.Unattach(what, source)


@builder
def put_back(what: a.Ref, actor: Actor, manner: Manners) -> a.Action:
    """戻す with no place: in some order it is back on the library, and otherwise it recalls a move (戻されたカード)."""
    if any(getattr(way, "name", "").endswith("_order") for way in manner):
        return a.Reorder(what, actor=actor, manner=manner)
    return a.Move(what, a.Zone("anywhere"), back=True, actor=actor, manner=manner)


@builder
def caused_discard(what: a.Ref, cause: a.Ref, actor: Actor) -> a.Action:
    return a.Discard(what, actor=actor, manner=(a.CausedBy(cause),))


@builder
def caused_creation(what: a.Ref, cause: a.Ref, actor: Actor) -> a.Action:
    return a.Create(what, actor=actor, manner=(a.CausedBy(cause),))
