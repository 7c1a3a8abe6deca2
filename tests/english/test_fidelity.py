"""The English says everything that the objects say, and marks what it cannot say."""

import random
from types import NoneType, UnionType
from typing import Literal, Union, get_args, get_origin

import pytest
from msgspec import structs

from takusen import abilities as a
from takusen.abilities.storage import node_classes
from takusen.cards import Face
from takusen.english import render, render_ability, writer

FACE = Face(name="Lantern Rite", types=("creature",))
NODES = list(node_classes(a.Node).values())
CREATURE = a.Selection((a.Type("creature"),), 1)
TURN = a.Period("turn", which="this")

# Fields that Oracle has no words for: places in the text, the numbers that bind references, and what follows from
# the rest of the ability.
UNSPOKEN = {"span", "text", "label", "index", "is_mana_ability", "is_loyalty_ability"}
UNSPOKEN_IN = {
    *((cls, "zone") for cls in (a.Activated, a.Triggered, a.Static)),
    (a.Keyword, "abilities"),
    (a.Keyword, "cleaved"),  # It shows as brackets in the other paragraphs.
    (a.Unsupported, "quoted"),
}

# Two members of each family that differ in their English.
SAMPLES = {
    a.Ref: (CREATURE, a.Role("defending_player")),
    a.Quality: (a.Type("land"), a.Subtype("Otter")),
    a.Resource: (a.Mana(("G",)), a.Life(3)),
    a.Condition: (a.GameState("day"), a.GameState("night")),
    a.Duration: (a.UntilEnd(TURN), a.Until(a.Period("turn", a.You(), "next"))),
    a.Manner: (a.Way("face_down"), a.Way("alone")),
    a.Change: (a.Boost(1, 2), a.Gain((a.Keyword("reach"),))),
    a.Event: (a.Die(actor=CREATURE), a.Attack(actor=CREATURE)),
    a.Cost: (a.TapSymbol(), a.UntapSymbol()),
    a.Effect: (a.GainLife(3, actor=a.You()), a.Destroy(CREATURE, actor=a.You())),
    a.Limit: (a.Timing("sorcery"), a.Frequency(1)),
    a.Ability: (a.Keyword("flying"), a.Keyword("reach")),
    a.Period: (TURN, a.Period("upkeep", a.You())),
    a.Target: (a.Target(1, CREATURE), a.Target(1, a.Selection((a.Type("land"),), 1))),
    a.Mode: (a.Mode((a.GainLife(1, actor=a.You()),)), a.Mode((a.GainLife(2, actor=a.You()),))),
    a.Row: (a.Row(1, 9, ()), a.Row(10, None, ())),
    a.Level: (a.Level("level", 1, 2), a.Level("station", 5)),
    a.Option: (a.Option("dawn"), a.Option("dusk")),
    a.Span: (a.Span(0, 1), a.Span(0, 2)),
    int: (2, 3),
    bool: (True, False),
    str: ("unheard_of", "unknown"),
    NoneType: (None, None),
}
# An ability around a node of each family.
HOSTS = {
    a.Ability: lambda node: node,
    a.Effect: lambda node: a.Spell((node,)),
    a.Condition: lambda node: a.Requirement(node),
    a.Event: lambda node: a.Triggered(node, ()),
    a.Cost: lambda node: a.Activated((node,), ()),
    a.Limit: lambda node: a.Triggered(a.Die(actor=CREATURE), (), limits=(node,)),
    a.Ref: lambda node: host(a.Destroy(node, actor=a.You())),
    a.Quality: lambda node: host(a.Selection((a.Type("creature"), node), 1)),
    a.Quantity: lambda node: host(a.GainLife(node, actor=a.You())),
    a.Resource: lambda node: host(a.Pay(node, actor=a.You())),
    a.Duration: lambda node: host(a.Modify(CREATURE, (a.Boost(1, 1),), duration=node)),
    a.Manner: lambda node: host(a.Destroy(CREATURE, actor=a.You(), manner=(node,))),
    a.Change: lambda node: host(a.Modify(CREATURE, (node,))),
    a.Period: lambda node: host(a.Beginning(node)),
    a.Target: lambda node: a.Spell((), (node,)),
    a.Mode: lambda node: host(a.Modal(1, (node,))),
    a.Row: lambda node: host(a.Results((node,))),
    a.Option: lambda node: host(a.WinsVote(node)),
    a.Level: lambda node: a.Keyword("flying", level=node),
}
TABLES = {
    a.Ref: writer.MENTIONS,
    a.Quality: writer.PARTS,
    a.Change: writer.PREDICATES,
    **dict.fromkeys((a.Effect, a.Event, a.Condition, a.Cost), writer.CLAUSES),
    **dict.fromkeys((a.Ability, a.Quantity, a.Resource, a.Duration, a.Manner, a.Limit), writer.PHRASES),
    **dict.fromkeys((a.Period, a.Mode, a.Row, a.Level, a.Option), writer.PHRASES),
}


def host(node):
    return next(around(node) for family, around in HOSTS.items() if isinstance(node, family))


def samples(annotation):
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Literal:
        return ("graveyard", "hand") if "graveyard" in arguments else (arguments[0], arguments[-1])
    if origin is tuple:
        first, second = samples(arguments[0])
        return (first,), (second,)
    return samples(arguments[0]) if origin in (Union, UnionType) else SAMPLES[annotation]


def fields(cls):
    return [field for field in structs.fields(cls) if field.name not in UNSPOKEN or field.required]


def full(cls):
    return cls(**{field.name: samples(field.type)[0] for field in fields(cls)})


def least(cls):
    return cls(**{field.name: samples(field.type)[0] for field in fields(cls) if field.required})


def english(node):
    return render_ability(host(node), FACE)


@pytest.mark.parametrize("cls", NODES, ids=lambda cls: cls.__name__)
def test_every_node_has_wording(cls):
    """`Unsupported` is a placeholder by nature, and a `Target` is said where it is first mentioned."""
    tables = [table for family, table in TABLES.items() if issubclass(cls, family)]
    if cls not in (a.Unsupported, a.Target):
        assert tables and all(cls in table.functions for table in tables)
    for node in (least(cls), full(cls)):
        assert f"[no wording: {node.kind}]" not in english(node)
        assert "failed with" not in english(node)


@pytest.mark.parametrize("cls", NODES, ids=lambda cls: cls.__name__)
def test_every_field_shows_in_the_english(cls):
    silent = [
        field.name
        for field in fields(cls)
        if field.name not in UNSPOKEN
        and (cls, field.name) not in UNSPOKEN_IN
        and all(
            len({english(node.replace(**{field.name: value})) for value in samples(field.type)}) == 1
            for node in (least(cls), full(cls))
        )
    ]
    assert silent == []


@pytest.mark.parametrize(
    ("node", "expected"),
    [
        (a.Unsupported("an unknown word", "ふにゃ"), "[unsupported: an unknown word]"),
        (a.Destroy(a.Unsupported("no noun", "ふにゃ"), actor=a.You()), "Destroy [unsupported: no noun]."),
        (a.Way("sideways"), "Destroy a creature [no wording: sideways]."),
        (a.Targeted(4), "Destroy [no wording: undeclared targeted]."),
        (a.KeywordAction("juggle", actor=a.You()), "[no wording: juggle]."),
    ],
)
def test_what_has_no_wording_is_marked(node, expected):
    assert english(node) == expected


def test_a_target_that_is_never_used_is_still_said():
    spell = a.Spell((a.GainLife(1, actor=a.You()),), (a.Target(1, CREATURE),))
    assert english(spell) == "Choose target creature. You gain 1 life."


def test_a_duration_does_not_seem_to_cover_an_effect_that_lacks_it():
    boost, gain = SAMPLES[a.Change]
    steps = a.Steps((a.Modify(a.This(), (boost,)), a.Modify(a.This(), (gain,), duration=a.UntilEnd(TURN))))
    assert english(steps) == "This creature gets +1/+2. It gains reach until end of turn."


def test_a_definition_does_not_seem_to_cover_an_undefined_x():
    defined = a.Variable(value=a.Value("power", CREATURE))
    assert "[no wording: undefined X]" in english(a.Boost(defined, a.Variable()))


def test_a_name_stays_text():
    face = Face(name="Odd\n\ufdd20\ufdd3Name", types=("sorcery",))
    spell = a.Spell((a.Exile(a.This(), actor=a.You()),))
    assert render([spell], face) == "Exile Odd 0 Name."


def random_value(annotation, chooser, depth):
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin in (Union, UnionType):
        return random_value(chooser.choice(arguments), chooser, depth)
    if origin is tuple:
        return tuple(random_value(arguments[0], chooser, depth) for _ in range(chooser.randint(1, 2)))
    if origin is None and issubclass(annotation, a.Node) and (depth > 0 or annotation not in SAMPLES):
        cls = chooser.choice([cls for cls in node_classes(annotation).values() if cls is not a.Targeted])
        # A label or an index at random could make a reference to itself.
        chosen = [field for field in fields(cls) if field.required or (depth > 0 and chooser.random() < 0.4)]
        return cls(**{field.name: random_value(field.type, chooser, depth - 1) for field in chosen})
    return chooser.choice(samples(annotation))


def test_any_objects_have_wording_and_leak_no_marks():
    """A renderer that fails gives a placeholder, so it is the placeholder that shows a failure."""
    chooser = random.Random(0)
    texts = [render([random_value(a.Ability, chooser, 4)], FACE) for _ in range(500)]
    assert [text for text in texts if "failed with" in text] == []
    assert not {"\ufdd0", "\ufdd1", "\ufdd2", "\ufdd3"} & set("".join(texts))
