"""Keywords that the rules look for by name."""

from takusen import abilities as a
from takusen.game.support.checks import COST, NUMBER, QUALITY
from takusen.game.support.expansion import spell_text
from takusen.game.support.registry import ABILITIES, KEYWORDS, QUALITIES
from takusen.game.support.tables import Audit, Required, anything


def _protected_from(qualities: tuple[a.Quality, ...], audit: Audit) -> None:
    QUALITIES(tuple(q for q in qualities if q not in (a.Every("quality"), a.Every("color"))), audit)


def _second_text(abilities: tuple[a.Ability, ...], audit: Audit) -> None:
    ABILITIES((spell_text(abilities), *(ability for ability in abilities if type(ability) is not a.Spell)), audit)


# declaring, combat, damage
KEYWORDS.accepts(
    a.Keyword,
    "flying",
    "reach",
    "fear",
    "intimidate",
    "horsemanship",
    "shadow",
    "skulk",
    "menace",
    "defender",
    "vigilance",
    "haste",
)
KEYWORDS.accepts(a.Keyword, "banding")
KEYWORDS.accepts(a.Keyword, "landwalk", qualities=QUALITY)
KEYWORDS.accepts(a.Keyword, "first_strike", "double_strike", "trample", "deathtouch", "lifelink", "wither", "infect")
KEYWORDS.accepts(a.Keyword, "toxic", amount=NUMBER)
# targeting, permanents
KEYWORDS.accepts(a.Keyword, "shroud", "indestructible", "umbra_armor")
KEYWORDS.accepts(a.Keyword, "hexproof", qualities=_protected_from)
KEYWORDS.accepts(a.Keyword, "protection", qualities=Required(_protected_from))
KEYWORDS.accepts(a.Keyword, "enchant", qualities=QUALITY)
# card, layers, turns, state_based
KEYWORDS.accepts(a.Keyword, "devoid", "changeling", "phasing", "nightbound", "ascend", "start_your_engines")
# permissions, options
KEYWORDS.accepts(a.Keyword, "flash", "split_second", "retrace", "jump_start", "aftermath", "fuse")
KEYWORDS.accepts(
    a.Keyword,
    "flashback",
    "escape",
    "disturb",
    "surge",
    "spectacle",
    "prowl",
    "freerunning",
    "mayhem",
    "overload",
    "bestow",
    "more_than_meets_the_eye",
    costs=COST,
)
KEYWORDS.accepts(a.Keyword, "harmonize", "sneak", "web_slinging", costs=COST)
KEYWORDS.accepts(a.Keyword, "mutate", costs=COST)
KEYWORDS.accepts(a.Keyword, "cleave", costs=COST, cleaved=Required(_second_text))
KEYWORDS.accepts(a.Keyword, "offering", qualities=QUALITY)
KEYWORDS.accepts(a.Keyword, "emerge", costs=COST, qualities=QUALITIES)
KEYWORDS.accepts(a.Keyword, "morph", "megamorph", "disguise", "foretell", "plot", costs=COST)
KEYWORDS.accepts(a.Keyword, "prototype", costs=COST, qualities=Required(anything))
# casting, payment, stack
KEYWORDS.accepts(
    a.Keyword, "assist", "convoke", "improvise", "delve", "bargain", "rebound", "spree", "compleated", "tiered"
)
KEYWORDS.accepts(a.Keyword, "multikicker", "buyback", "entwine", "escalate", costs=COST)
KEYWORDS.accepts(a.Keyword, "kicker", costs=COST)
# CR 702.124: these are rules of deck construction, which is settled before a game begins.
KEYWORDS.accepts(a.Keyword, "choose_a_background", "doctors_companion", "friends_forever")


KEYWORDS.accepts(a.Keyword, "splice", costs=COST, qualities=QUALITY)
