"""The English shows the structure: objects that differ in a scope or an antecedent never render alike."""

from itertools import product

import pytest

from takusen import abilities as a
from takusen.cards import Face
from takusen.english import render
from takusen.english.compare import folded_words

FACE = Face(name="Lantern Rite", types=("sorcery",))
YOU, THIS_TURN = a.You(), a.Period("turn", which="this")
CREATURE = a.Selection((a.Type("creature"),), 1)
PLAYER = a.Selection((a.Category("player"),), 1)
FIRST, SECOND = a.Targeted(1), a.Targeted(2)
PAY = a.Pay(a.Mana(("1",)), actor=YOU)
OFFER = (a.May(YOU, (PAY,)),)
DAY = a.GameState("day")
DRAW = a.Draw(a.Selection((a.Category("card"),), 1), actor=YOU)
GAIN = a.GainLife(2, actor=YOU)
CREATE = a.Create(a.Token((a.Subtype("Food"),), label=1), actor=YOU)

OPENERS = {
    "if": lambda body: a.If(DAY, body),
    "otherwise": lambda body: a.If(DAY, (PAY,), body),
    "instead": lambda body: a.If(DAY, body, (PAY,), instead=True),
    "if you do": lambda body: a.IfYouDo(OFFER, body),
    "if you don't": lambda body: a.IfYouDont(OFFER, body),
    "when you do": lambda body: a.ReflexiveTrigger(OFFER, body),
    "delayed": lambda body: a.DelayedTrigger(a.Die(actor=CREATURE), body, duration=a.During(THIS_TURN)),
    "end step": lambda body: a.DelayedTrigger(a.Beginning(a.Period("end_step", which="next")), body),
    "for each": lambda body: a.ForEach(a.Selection((a.Category("opponent"),), a.All(), 9), body),
    "replacement": lambda body: a.Replace(a.Die(actor=CREATURE), body, duration=a.During(THIS_TURN)),
    "may": lambda body: a.May(YOU, body),
    "unless": lambda body: a.Unless((PAY,), body),
}
SEQUELS = {
    "independent": (DRAW, GAIN),
    "dependent": (CREATE, a.Tap(a.Bound(1), actor=YOU)),
    "conditional": (DRAW, a.If(a.GameState("night"), (GAIN,))),
}


def english(*effects, targets=()):
    return render([a.Spell(effects, tuple(a.Target(index, what) for index, what in enumerate(targets, 1)))], FACE)


def words(*effects, **more):
    """As they are compared with Oracle: without punctuation, and with "it" for "that creature"."""
    return folded_words(english(*effects, **more))


@pytest.mark.parametrize(("opener", "sequel"), list(product(OPENERS, SEQUELS)))
def test_an_effect_inside_a_scope_reads_otherwise_than_one_after_it(opener, sequel):
    around, (first, second) = OPENERS[opener], SEQUELS[sequel]
    # A "may" or an "unless" ends with its sentence, so there the full stop tells.
    shown = english if opener in ("may", "unless") else words
    inside = {shown(around((first, second))), shown(around((a.Steps((first, second)),)))}
    outside = {shown(around((first,)), second), shown(a.Steps((around((first,)), second)))}
    assert not inside & outside


@pytest.mark.parametrize(
    ("effects", "expected"),
    [
        ((a.If(DAY, (DRAW,)), GAIN), "If it's day, draw a card. You gain 2 life."),
        ((a.If(DAY, (DRAW, GAIN)),), "If it's day, draw a card. In that case, you gain 2 life."),
        ((a.If(DAY, SEQUELS["dependent"]),), "If it's day, create a Food token. Tap it."),
        ((a.IfYouDo(OFFER, (DRAW, GAIN)),), "You may pay {1}. If you do, draw a card. You gain 2 life."),
        ((a.IfYouDo(OFFER, (DRAW,)), GAIN), "You may pay {1}. If you do, draw a card. In any case, you gain 2 life."),
    ],
)
def test_the_plain_wording_goes_to_what_a_reader_would_take(effects, expected):
    assert english(*effects) == expected


@pytest.mark.parametrize(
    ("what", "first", "last"),
    [
        (CREATURE, lambda ref: a.Tap(ref, actor=YOU), lambda ref: a.Destroy(ref, actor=YOU)),
        (CREATURE, lambda ref: a.Tap(ref, actor=YOU), lambda ref: a.GainLife(a.Value("power", ref), actor=YOU)),
        (CREATURE, lambda ref: a.KeywordAction("explore", actor=ref), lambda ref: a.Tap(ref, actor=YOU)),
        (PLAYER, lambda ref: a.LoseLife(1, actor=ref), lambda ref: a.GainLife(2, actor=ref)),
    ],
)
def test_two_antecedents_of_one_kind_are_told_apart(what, first, last):
    one, other = (words(first(FIRST), first(SECOND), last(ref), targets=(what, what)) for ref in (FIRST, SECOND))
    assert one != other
    assert "first" in one


def test_a_target_is_chosen_by_whatever_owns_it():
    tap = (a.Tap(FIRST, actor=YOU),)
    late = english(a.ReflexiveTrigger(OFFER, tap, (a.Target(1, CREATURE),)))
    early = english(a.ReflexiveTrigger(OFFER, tap), targets=(CREATURE,))
    assert late == "You may pay {1}. When you do, tap target creature."
    assert early == "Choose target creature. You may pay {1}. When you do, tap it."
