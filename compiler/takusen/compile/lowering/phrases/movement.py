"""The builders of verbs that move cards or make tokens."""

from typing import Literal

from takusen import abilities as a
from takusen.abilities import terms
from takusen.compile import drafts as d
from takusen.compile.lowering.builders import Mismatch, builder, require
from takusen.compile.lowering.phrases.distribution import Actor, Manners

_THOSE_TOKENS = a.Among(d.Anaphor("those", (a.Category("token"),)))


@builder
def put_out(what: a.Ref, to: a.Zone, source: Actor, actor: Actor) -> a.Action:
    """トークンを戦場に出す is the old wording for creating it."""
    if source is None and any(map(_names_tokens, _parts(what))):
        return create(what, actor)
    return a.Move(what, to, source, actor=actor)


def _names_tokens(what: a.Selection) -> bool:
    return a.Category("token") in what.qualities or what.qualities == (_THOSE_TOKENS,)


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
def dig_cards(
    what: Actor, until: d.Thing, how: Literal["reveal", "exile"], actor: Actor, source: a.Zone | None = None
) -> a.Action:
    """…まで公開し続ける. The library is named by から, by the object, or by both: ライブラリーのカードを一番上から."""
    cards = a.Selection((a.Category("card"),))
    if source in (None, a.Zone("library", position="top")):
        match what:
            case a.Zone():
                what, source = None, what
            case a.Selection((a.InZone(a.Zone() as source), *rest), None):
                what = a.Selection(tuple(rest))
    if source is None or source.name != "library" or what not in (None, cards):
        raise Mismatch
    match until.value:
        case a.Reveal(found, None) | a.Exile(found, None) if until.value.kind == how:
            return a.Dig(how, source.replace(position="top"), found, actor=actor)
    raise Mismatch


@builder
def enter(actor: Actor, to: a.Zone, source: Actor) -> a.Action:
    return a.Enter(source, actor=actor)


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
def returns(what: a.Ref, to: a.Ref, source: Actor) -> a.Action:
    return a.Move(what, to, source, back=True)


@builder
def face_down_action(what: a.Ref, source: a.Zone | None, name: str, actor: Actor) -> a.Action:
    """ライブラリーの一番上からカード2枚を予示する: the action has no field for the place, so the cards say it."""
    if source:
        if not isinstance(what, a.Selection):
            raise Mismatch
        what = what.replace(qualities=(a.InZone(source), *what.qualities))
    return a.KeywordAction(name, what, actor=actor)


@builder
def plays_revealed(what: a.Ref, actor: Actor) -> a.Effect:
    name: terms.RuleName
    match what:
        case a.Zone("hand", owner):
            name = "hand_revealed"
        case a.Selection((a.InZone(a.Zone("library", owner, "top", 1)), a.Category("card")), None | 1):
            name = "top_card_revealed"
        case _:
            raise Mismatch
    player = actor if owner in (None, d.Anaphor("oneself")) else owner
    require(player and (isinstance(actor, d.Unsaid) or player == actor))
    return a.Rule(name, player)  # type: ignore[arg-type]


@builder
def enter_from(actor: Actor, source: a.Zone) -> a.Action:
    require(source.name != "battlefield")
    return a.Enter(source, actor=actor)


@builder
def shuffle_it(what: a.Ref, actor: Actor) -> a.Action:
    """ライブラリーからカードを探したなら、それを切り直す."""
    require(what == d.Anaphor("it"))
    return a.Shuffle(a.Zone("library"), actor=actor)
