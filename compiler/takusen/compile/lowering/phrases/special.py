"""Special actions, and exceptions to rules of the game: special.lark."""

from takusen import abilities as a
from takusen.compile.lowering.builders import builder, require
from takusen.compile.lowering.phrases.descriptions import qualities_of
from takusen.compile.sorts import sorts_of


@builder
def may_end(mana: a.Mana) -> a.Effect:
    return a.MayEnd((a.Pay(mana, actor=a.You()),))


@builder
def no_legend_rule() -> a.Effect:
    return a.Rule("ignores_legend_rule", a.Selection((a.Category("permanent"),)))


@builder
def clear_suspicion(what: a.Ref) -> a.Effect:
    require("object" in sorts_of(what))
    return a.KeywordAction("unsuspect", what)


@builder
def bands_with(others: a.Ref) -> a.Keyword:
    """CR 702.22b: "bands with other" is a form of banding."""
    return a.Keyword("banding", qualities=qualities_of(others))
