"""Abilities that were spelt out before they had a keyword.

Only an object's own ability is the keyword. What another effect says of it is a rule, which losing abilities does not
end, and today's Oracle text keeps the two apart.
"""

from takusen import abilities as a
from takusen.compile.passes.canonicalise.rewrites import Site, rewrites
from takusen.compile.spans import printed_as

_THIS, _YOU = a.This(), a.You()
_SPELL_OR_ABILITY = {a.Category("spell"), a.Category("ability")}


def _sources(ref: a.Ref | None) -> tuple[a.Quality, ...] | None:
    """What else is said of 呪文や能力; `None` for any other phrase."""
    match ref:
        case a.Selection((a.AnyOf(options), *rest), None) if set(options) == _SPELL_OR_ABILITY:
            return tuple(rest)
    return None


def _keyword_for(rule: a.Effect, holder: a.Ref) -> str | None:
    match rule:
        case a.Cant(a.Targets(what, False, actor=actor, manner=()), None) if what == holder:
            match _sources(actor):
                case ():
                    return "shroud"  # CR 702.18a
                case (a.ControlledBy(a.Selection((a.Category("opponent"),))),):
                    return "hexproof"  # CR 702.11b
        case a.Cant(a.Destroy(what, actor=None, manner=()), None) if what == holder:
            return "indestructible"  # CR 702.12b
        case a.Cant(a.Block(what, actor=None, manner=()), a.Selection((a.Type("creature"),), a.AtLeast(2))):
            return "menace" if what == holder else None  # CR 702.111b
        case a.Can(a.Cast(what, None, manner=(a.AsThough(a.HasAbility(a.Keyword("flash"))),)), False, None):
            return "flash" if what == holder else None  # CR 702.8a
    return None


@rewrites(a.Static)
def _spelt_out(ability: a.Static, site: Site) -> a.Node | None:
    match ability.effects:
        case (a.Modify(a.This(), (a.Gain((a.Keyword("vigilance") as keyword,)),), duration=None),):
            return printed_as(ability, keyword)
        case (a.CostChange(a.Cast(a.This(), None), a.Mana(("1",), a.Product(1, a.Count(things))), "less") as change,):
            match things:
                case a.Selection((a.Type() | a.Subtype() as sort, a.ControlledBy(a.You()))) if not change.duration:
                    return printed_as(ability, a.Keyword("affinity", qualities=(sort,)))  # CR 702.41a
        case (a.Continuous(duration=None) as rule,):
            if name := _keyword_for(rule, _THIS):
                return printed_as(ability, a.Keyword(name))
            if name := _keyword_for(rule, _YOU):
                return ability.replace(effects=(a.Modify(_YOU, (a.Gain((a.Keyword(name),)),)),))
    return None


@rewrites(a.Cant)
def _uncounterable(rule: a.Cant, site: Site) -> a.Node | None:
    """Nothing but a spell or ability counters a spell (CR 701.6a)."""
    if isinstance(rule.action, a.Counter) and _sources(rule.action.actor) == ():
        return rule.replace(action=rule.action.replace(actor=None))
    return None
