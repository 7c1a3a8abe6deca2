"""Keywords that are rules of the game, by the module that looks for them."""

from typing import Any

from takusen import abilities as a
from takusen.game.keywords.table import rule
from takusen.game.roles import COSTS, QUALITIES
from takusen.game.tables import Audit, anything


def _protected_from(qualities: tuple[a.Quality, ...], audit: Audit) -> None:
    QUALITIES(tuple(q for q in qualities if q not in (a.Every("quality"), a.Every("color"))), audit)


def _one_cost(costs: tuple[Any, ...], audit: Audit) -> None:
    if any(type(getattr(cost, "what", None)) is a.OneResource for cost in costs):
        audit.lacks("keyword kicker with two costs")
    COSTS(costs, audit)


# declaring, combat, damage
rule("flying reach fear intimidate horsemanship shadow skulk menace defender vigilance haste")
rule("landwalk", "qualities")
rule("first_strike double_strike trample deathtouch lifelink wither infect")
rule("toxic", "amount")
# targeting, permanents
rule("shroud indestructible umbra_armor")
rule("hexproof", qualities=_protected_from)
rule("protection", "qualities", qualities=_protected_from)
rule("enchant", "qualities")
# card, layers, turns, state_based
rule("devoid changeling phasing nightbound ascend start_your_engines")
# permissions, options
rule("flash split_second retrace jump_start aftermath fuse")
rule(
    "flashback escape disturb surge spectacle prowl freerunning mayhem overload bestow more_than_meets_the_eye", "costs"
)
rule("harmonize", "costs")
rule("emerge", "costs", qualities=QUALITIES)
rule("morph megamorph disguise foretell plot", "costs")
rule("prototype", "costs", "qualities", qualities=anything)
# casting, payment, stack
rule("convoke improvise delve bargain rebound spree tiered")
rule("multikicker buyback entwine escalate", "costs")
rule("kicker", "costs", costs=_one_cost)
# CR 702.124: these are rules of deck construction, which is settled before a game begins.
rule("choose_a_background doctors_companion friends_forever")
