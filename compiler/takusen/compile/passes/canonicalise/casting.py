"""Playing and casting, which older texts said of cards and today's say of lands and spells."""

from takusen import abilities as a
from takusen.compile.passes.canonicalise.rewrites import Site, rewrites

_CARD, _SPELL, _LAND = a.Category("card"), a.Category("spell"), a.Type("land")
_ANY_CARD = a.Selection((_CARD,))
_TOP = a.Zone("library", a.You(), "top")


def _as_spells(cards: a.Selection) -> a.Selection:
    """No land is cast (CR 305.9)."""
    kept = (_SPELL if quality == _CARD else quality for quality in cards.qualities if quality != a.Not(_LAND))
    return cards.replace(qualities=tuple(kept))


@rewrites(a.Cast)
def _cast_card(cast: a.Cast, site: Site) -> a.Node | None:
    """A card that is cast is judged as the spell that it would be (CR 601.3e)."""
    match cast.what:
        case a.Selection(qualities) as cards if _CARD in qualities and not any(cards.find_all(a.Such)):
            is_lying = any(isinstance(quality, (a.InZone, a.Among)) for quality in qualities)
            if cast.source or a.Not(_LAND) in qualities or (cards.count is None and not is_lying):
                return cast.replace(what=_as_spells(cards))
    return None


@rewrites(a.Play)
def _played(play: a.Play, site: Site) -> a.Node | None:
    """To play a card is to play it as a land or to cast it, whichever fits (CR 701.18b)."""
    types = site.context.setting.types
    match play.what:
        case a.This() if types and "land" not in types:
            return a.Cast(play.what, play.source, actor=play.actor, manner=play.manner)
        case a.Selection(qualities) if _SPELL in qualities:
            return a.Cast(play.what, play.source, actor=play.actor, manner=play.manner)
        case a.Selection((a.Type("land"), a.Category("card"))) as lands if isinstance(play.source, a.Zone):
            return play.replace(what=lands.replace(qualities=(_LAND,)))
    return None


@rewrites(a.Can)
def _play_cards(permission: a.Can, site: Site) -> a.Node | None:
    """墓地からカードをプレイしてもよい is 土地をプレイしても呪文を唱えてもよい."""
    match permission.action:
        case a.Play(what, a.Zone() as source, manner=()) as play if what == _ANY_CARD and permission.times is None:
            cast = a.Cast(a.Selection((_SPELL,)), source, actor=play.actor)
            return permission.replace(action=a.AnyEvent((play.replace(what=a.Selection((_LAND,))), cast)))
    return None


@rewrites(a.Static)
def _from_the_top(ability: a.Static, site: Site) -> a.Node | None:
    """ライブラリーの一番上のカードが土地・カードであるなら、それをプレイしてもよい permits lands from the top."""
    match ability.effects:
        case (a.If(a.Is(a.Selection(top, 1, int(label)), sort), (a.Can(action, duration=None) as permission,), ()),):
            if top != (_CARD, a.InZone(_TOP)) or getattr(action, "what", None) != a.Bound(label):
                return None
            if isinstance(action, a.Cast) and _CARD in sort:
                action = action.replace(what=_as_spells(a.Selection(sort)), source=_TOP)
            elif isinstance(action, a.Play) and sort == (_LAND, _CARD):
                action = action.replace(what=a.Selection((_LAND,)), source=_TOP)
            else:
                return None
            return ability.replace(effects=(permission.replace(action=action),))
    return None


@rewrites(a.CostChange)
def _caster_in_relative_clause(change: a.CostChange, site: Site) -> a.Node | None:
    """あなたが唱える呪文を唱えるためのコスト is あなたが呪文を唱えるためのコスト."""
    match change.action:
        case a.Cast(a.Selection(qualities) as spells, None, actor=None, manner=()) as cast:
            for quality in qualities:
                match quality:
                    case a.Such(a.Happening(a.Cast(a.Itself(), source, actor=caster, manner=()))):
                        spells = spells.replace(qualities=tuple(q for q in qualities if q is not quality))
                        return change.replace(action=cast.replace(what=spells, source=source, actor=caster))
    return None


@rewrites(a.Static)
def _looking_at_the_top(ability: a.Static, site: Site) -> a.Node | None:
    """A lasting permission to look holds at any time, whether or not the text says いつでも (CR 401.5)."""
    match ability.effects:
        case (a.Can(a.Look(a.Selection(top, 1), None, manner=()) as look, duration=None) as permission,):
            if top == (_CARD, a.InZone(_TOP)):
                look = look.replace(manner=(a.Way("any_time"),))
                return ability.replace(effects=(permission.replace(action=look),))
    return None
