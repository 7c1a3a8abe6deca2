"""Keywords that stand for abilities about attacking and blocking."""

from takusen import abilities as a
from takusen.game.rules import status
from takusen.game.state.scope import objects
from takusen.game.support.checks import NUMBER
from takusen.game.support.intrinsic import (
    CREATURE,
    SACRIFICE,
    THIS,
    THIS_TURN,
    YOU,
    YOURS,
    Abilities,
    Procedure,
    Test,
    plus_counters,
)
from takusen.game.support.registry import KEYWORDS
from takusen.game.support.tables import checked

ATTACKS = a.Attack(actor=THIS)


@KEYWORDS.handles(a.Keyword, "myriad")
def _myriad(_: a.Keyword) -> Abilities:
    """CR 702.116. It triggers, though two players leave no other opponent to attack."""
    others = a.Selection((a.Category("opponent"), a.Other(a.Role("defending_player"))), a.All())
    copy = a.Create(a.Token(copy_of=THIS), manner=(a.Way("tapped"), a.Way("attacking")))
    return (a.Triggered(ATTACKS, (a.ForEach(others, (a.May(YOU, (copy,)),)),)),)


@KEYWORDS.handles(a.Keyword, "renown", amount=NUMBER)
def _renown(node: a.Keyword) -> Abilities:
    """CR 702.112."""
    hit = a.DealDamage(a.Selection((a.Category("player"),), 1), sort="combat", actor=THIS)
    famous = Procedure(lambda scope: status.become(scope.game, scope.source, "renowned"))
    unknown = a.Is(THIS, (a.Not(a.State("renowned")),))
    return (a.Triggered(hit, (plus_counters(checked(node.amount)), famous), condition=unknown),)


@KEYWORDS.handles(a.Keyword, "exalted")
def _exalted(_: a.Keyword) -> Abilities:
    """CR 702.83. An exalted counter gives the keyword without the definition that the compiler puts in it."""
    alone = a.Attack(actor=a.Selection((CREATURE, YOURS), 1, 1), manner=(a.Way("alone"),))
    return (a.Triggered(alone, (a.Modify(a.Bound(1), (a.Boost(1, 1),), duration=THIS_TURN),)),)


@KEYWORDS.handles(a.Keyword, "training")
def _training(_: a.Keyword) -> Abilities:
    """CR 702.149."""
    stronger = a.Selection((a.State("attacking"), a.HasValue("power", a.MoreThan(a.Value("power", THIS)))), 1)
    return (a.Triggered(a.EventWhile(ATTACKS, a.Exists(stronger)), (plus_counters(),)),)


@KEYWORDS.handles(a.Keyword, "dethrone")
def _dethrone(_: a.Keyword) -> Abilities:
    """CR 702.105."""
    leader = a.Selection((a.Category("player"), a.HasValue("life_total", a.AtLeast(a.Value("life_total", YOU)))), 1)
    return (a.Triggered(a.Attack(leader, actor=THIS), (plus_counters(),)),)


@KEYWORDS.handles(a.Keyword, "melee")
def _melee(_: a.Keyword) -> Abilities:
    """CR 702.121."""
    attacked = a.Such(a.Happening(a.Attack(a.Itself(), actor=YOU)))
    opponents = a.Count(a.Selection((a.Category("opponent"), attacked)))
    return (a.Triggered(ATTACKS, (a.Modify(THIS, (a.Boost(opponents, opponents),), duration=THIS_TURN),)),)


@KEYWORDS.handles(a.Keyword, "rampage", amount=NUMBER)
def _rampage(node: a.Keyword) -> Abilities:
    """CR 702.23."""
    blockers = a.Count(a.Selection((CREATURE, a.Such(a.Happening(a.Block(THIS, actor=a.Itself()))))))
    bonus = a.Product(checked(node.amount), a.Difference(blockers, 1))
    return (a.Triggered(a.BeBlocked(actor=THIS), (a.Modify(THIS, (a.Boost(bonus, bonus),), duration=THIS_TURN),)),)


@KEYWORDS.handles(a.Keyword, "provoke")
def _provoke(_: a.Keyword) -> Abilities:
    """CR 702.39."""
    victim = a.Target(1, a.Selection((CREATURE, a.ControlledBy(a.Role("defending_player"))), 1))
    forced = a.Must(a.Block(THIS, actor=a.Targeted(1)), duration=a.During(a.Period("combat", which="this")))
    return (a.Triggered(ATTACKS, (a.May(YOU, (forced, a.Untap(a.Targeted(1)))),), (victim,)),)


@KEYWORDS.handles(a.Keyword, "decayed")
def _decayed(_: a.Keyword) -> Abilities:
    """CR 702.147."""
    later = a.DelayedTrigger(a.Beginning(a.Period("end_of_combat")), (SACRIFICE,))
    return a.Static((a.Cant(a.Block(actor=THIS)),)), a.Triggered(ATTACKS, (later,))


@KEYWORDS.handles(a.Keyword, "firebending", amount=NUMBER)
def _firebending(node: a.Keyword) -> Abilities:
    """CR 702.189."""
    mana = a.AddMana(a.Mana(("R",), checked(node.amount)), kept=a.UntilEnd(a.Period("combat", which="this")))
    return (a.Triggered(ATTACKS, (mana,)),)


@KEYWORDS.handles(a.Keyword, "enlist")
def _enlist(_: a.Keyword) -> Abilities:
    """CR 702.154."""
    ready = a.Such(Test(lambda scope: not status.is_summoning_sick(scope.game, *objects([scope.itself]))))
    tap = a.Tap(a.Selection((CREATURE, YOURS, a.Not(a.State("attacking")), ready), 1, 1))
    boost = a.Modify(THIS, (a.Boost(a.Value("power", a.Bound(1)), 0),), duration=THIS_TURN)
    return (a.Static((a.LinkedTrigger((a.As(ATTACKS, (a.May(YOU, (tap,)),)),), (boost,)),)),)
