"""Relative clauses: what a clause in front of a noun says about it."""

from typing import cast

from msgspec.structs import replace

from takusen import abilities as a
from takusen.abilities import terms
from takusen.compile import drafts as d
from takusen.compile.lowering.builders import Mismatch, builder, require
from takusen.compile.lowering.phrases import moods
from takusen.compile.lowering.phrases.descriptions import NOUNS, STATUSES, Qualities, any_of, as_one, negated
from takusen.compile.lowering.phrases.nouns import modified, remaining, that
from takusen.compile.lowering.valency import Clause
from takusen.compile.sorts import Sorts, names_ability, sorts_of

IT = a.Itself()
_OF_THE_HEAD: tuple[type, ...] = (
    *(a.Such, a.InZone, a.ControlledBy, a.OwnedBy, a.Other, a.Among, a.HasValue, a.HasCounters),
    *(a.Ordinal, a.Chosen, a.Shares, a.AttachedTo, a.Named, a.Not, a.Next, a.OfChoice, a.AbilityOf),
)
_THERE = a.InZone(a.Zone(cast("terms.Place", "there")))
_NOTES = frozenset({"this_way", "only", "next", "each"})


def _check(clause: Clause) -> None:
    require(clause.per is None and clause.notes <= _NOTES)
    require(not any(case == "が" and isinstance(value, a.Together) for case, value in clause.arguments))
    # In 各対戦相手にそれぞれ、追放されたカードの… the players are no agent.
    require(not ("each" in clause.notes and clause.predicate.form.passive and "に" in dict(clause.arguments)))


def _has_swallowed(complement: object, *, negative: bool) -> bool:
    """In あなたの墓地にある土地でないカード the first clause is the card's, not the land's."""
    if isinstance(complement, a.Together) and negative:
        return True
    if isinstance(complement, (a.OneOf, a.Together)):
        complement = next(complement.children())
    if not isinstance(complement, a.Selection):
        return False
    qualities = complement.qualities
    if negative and any(isinstance(q, a.AnyOf) and isinstance(q.options[-1], a.Supertype) for q in qualities):
        return True  # 機体か基本でない土地
    if qualities and isinstance(qualities[-1], a.AnyOf) and isinstance(qualities[-1].options[0], a.AllOf):
        qualities += qualities[-1].options[0].qualities
    if negative and a.Ordinal(1) in qualities and a.Category("card") in qualities:
        return False  # 各ドロー・ステップで引く1枚目のカードでないカード
    if negative and not STATUSES.isdisjoint(qualities):
        return True
    if negative and _mixes_abilities_with_types(complement):
        return True
    outer = _OF_THE_HEAD + ((a.HasAbility, a.Color, a.Some, a.Extremal) if negative else ())
    return any(isinstance(quality, outer) for quality in qualities)


def _mixes_abilities_with_types(complement: a.Selection) -> bool:
    """In 誘発型能力かクリーチャーでない呪文 and 土地のマナ能力でない能力 only the last noun is denied."""
    return any(complement.find_all(a.Type)) and any(names_ability((q,)) for q in complement.find_all(a.Category))


def described(clause: Clause, sorts: Sorts) -> Qualities:
    if "first_time" in clause.notes:
        # 各ターン、あなたが最初に唱える呪文.
        untimed = replace(clause, notes=clause.notes - {"first_time"}, period=None)
        require(clause.period)
        return (a.Ordinal(1, clause.period), *described(untimed, sorts))
    if constraints := tuple(way.quality for way in clause.manner if isinstance(way, d.Constraint)):
        # これを対象として唱える呪文.
        require(not any(case == "を" for case, _ in clause.arguments))
        manner = tuple(way for way in clause.manner if not isinstance(way, d.Constraint))
        if isinstance(constraints[0], a.Ordinal):
            require(clause.period)
            clause, constraints = replace(clause, period=None), (constraints[0].replace(period=clause.period),)
            require(len(clause.manner) == 1)
        return (*described(replace(clause, manner=manner), sorts), *constraints)
    if any(case == "が" and getattr(value, "of", None) == IT for case, value in clause.arguments):
        clause = replace(clause, notes=clause.notes - {"far"})  # パワーが、… can be said only of the noun.
    _check(clause)
    form = clause.predicate.form
    require(not (clause.predicate.verb.copula and _has_swallowed(clause.arguments[0][1], negative=form.negative)))
    if form.linking and not form.progressive and (clause.period or "this_way" in clause.notes):
        # これにより公開して戦場に出さなかった: the linking form takes its tense from the clause after it.
        clause = replace(clause, predicate=clause.predicate._replace(form=form._replace(past=True)))
    found = [_about(one, sorts) for one in (*map(clause.for_verb, clause.also), clause)]
    if len(found) == 1 or clause.predicate.form.negative:
        return tuple(quality for qualities in found for quality in qualities)
    return (any_of(found),)


def _about(clause: Clause, sorts: Sorts) -> Qualities:
    def convert(node: a.Node, clause: Clause) -> Qualities:
        if isinstance(node, a.Choose) and clause.period:
            raise Mismatch  # In このターン、あなたが選んだ発生源 the period is the main verb's.
        require(not any(isinstance(way, a.Except) for way in getattr(node, "manner", ())))
        require(a.CausedBy(IT) not in getattr(node, "manner", ()) or not clause.predicate.form.passive)
        if clause.predicate.form.passive and isinstance(node, a.DealDamage) and node.actor == IT and node.to:
            node = node.replace(actor=node.to, to=IT)  # これにダメージを与えられたクリーチャー: に marks the source.
        return _qualities(moods.as_condition(node, clause))

    try:
        return moods.first_fit(clause.nodes_about(IT, sorts), convert, clause)
    except Mismatch:
        # パワーが4以上である: the clause is whole, and speaks of the noun through a bare characteristic.
        whole = (_of_own_hand(node) if "player" in sorts else node for node in clause.nodes())
        about_it = (
            node for node in whole if _has_own_value(node) or ("ability_objects" in sorts and _is_of_source(node))
        )
        return moods.first_fit(about_it, convert, clause)


def _of_own_hand(node: a.Node) -> a.Node:
    """手札が1枚以下であるプレイヤー, 手札にカードがないプレイヤー."""
    cards, own = (a.InZone(a.Zone("hand")), a.Category("card")), a.Count(a.Zone("hand", IT))
    match node:
        case a.Compare(a.Count(things), bound) if things in (a.Zone("hand"), a.Selection(cards)):
            return a.Compare(own, bound)
        case a.Exists(a.Selection(qualities, None | a.AtLeast() as count)) if qualities == cards:
            return a.Compare(own, count or a.AtLeast(1))
    return node


def _has_own_value(node: a.Node) -> bool:
    match node:
        case a.Compare(a.Value(_, a.Itself())) | a.Is(d.Unsaid(), (d.BaseSize(),)) | a.Is(a.Itself(), (a.Distinct(),)):
            return True
        case a.PutCounters(d.Anaphor("it"), actor=None) | a.Is(d.Anaphor("it"), (a.HasCounters(),)):
            return True  # その上にカウンターが置かれている
        case a.Compare(a.Count(a.Zone("hand", a.Itself()))) | a.Controls(
            a.Itself(), a.Selection(count=a.Than() | a.Most())
        ):
            return True
        case a.Compare(a.Sum((a.Value(_, a.Itself()), *_))) | a.Controls(a.ControllerOf(a.Itself())):
            return True
    return False


def _is_of_source(node: a.Node) -> bool:
    return isinstance(node, a.Is) and node.subject == a.Selection((a.Category("source"),))


def _qualities(condition: a.Condition) -> Qualities:
    match condition:
        case a.Is(a.Itself() | d.Unsaid(), qualities, False):
            return qualities
        case a.Is(d.Anaphor("it"), (a.HasCounters(),) as qualities, False):
            return qualities
        case a.Is(a.Selection((a.Category("source"),), None) as source, qualities, False):
            return (a.AbilityOf(source.replace(qualities=qualities + source.qualities)),)  # 発生源が土地である能力
        case a.Negation(a.Is(a.Selection((a.Category("source"),), None), qualities) as test):
            return _qualities(test.replace(qualities=negated(qualities)))
        case a.Controls(player, a.Itself(), False):
            require(not isinstance(player, a.OneOf) or isinstance(player.options[-1], a.ControllerOf))
            return (a.ControlledBy(player),)
        case a.Compare(a.Value(name, a.Itself()), amount):
            return (a.HasValue(name, amount),)
        case d.Asserted():
            raise Mismatch
        case a.Negation(a.Happened(a.Draw(a.Itself()))):
            raise Mismatch  # 引かなかったカード are a number, and no cards.
        case a.Negation(inner):
            return negated(_qualities(inner))
        case d.Would(event, period, this_way, upcoming):
            if upcoming and isinstance(event, a.Cast) and event.actor is None:
                event = event.replace(actor=d.Anaphor("doer"))
            found = a.Such(a.Happening(a.EventWhile(event, a.During(period)) if period else event, this_way))
            require(not this_way or period is None)
            return (found, a.Next()) if upcoming else (found,)
    return (a.Such(condition),)


def _is_parallel(argument: object, head: a.Selection) -> bool:
    """In …鳥1体かこれにブロックされている鳥1体 it is the two birds that か joins."""
    first = argument.options[0] if isinstance(argument, a.OneOf) else None
    if not isinstance(first, a.Selection) or first.count is None or not head.qualities:
        return False
    return first.count == head.count and set(head.qualities) <= set(first.qualities)


@builder
def relative(clause: Clause, head: a.Selection) -> a.Selection:
    require(not any(_is_parallel(argument, head) for _, argument in clause.arguments))
    qualities = described(clause, sorts_of(head))
    match qualities:
        case (a.Such(a.Happening(a.Play() as play)), *rest) if a.Category("spell") in head.qualities:
            qualities = (a.Such(a.Happening(a.Cast(play.what, play.source, actor=play.actor))), *rest)
        case (a.Other(d.Anaphor("that" | "those", (*_, a.Type()) | (a.Type(), a.Such()))),) if (
            head.count is None and a.Category("card") in head.qualities
        ):
            raise Mismatch  # In その土地でないカード the その is the card's.
        case (*_, a.Such(a.Happening(a.Activate(a.Itself())))) if not names_ability(head.qualities):
            raise Mismatch  # Only an ability is activated (CR 602.1).
        case (a.Not(a.Such(a.Happened(a.Attack(a.Itself())))),) if head.qualities == (a.Type("creature"),):
            raise Mismatch  # A creature is never attacked (CR 506.3).
        case (a.Such(a.Happened(a.Move(a.Itself(), to))),) if _THERE in head.qualities:
            # 墓地に置かれてそこにある.
            head = head.replace(qualities=tuple(a.InZone(to) if q == _THERE else q for q in head.qualities))
    return modified(qualities, head)


@builder
def further_relative(clause: Clause, head: a.Selection) -> a.Selection:
    """The linking form needs a second modifier after it."""
    # それは基本のパワーとタフネスが7/7であり、… is a main clause.
    require(
        not (
            clause.predicate.pause
            and any(
                isinstance(value, d.Description) and isinstance(value.qualities[0], d.BaseSize)
                for _, value in clause.arguments
            )
        )
    )
    require(head.qualities and (not isinstance(head.qualities[0], NOUNS) or len(head.qualities) > 1 or head.count))
    match head.qualities:
        case (a.Not(a.Such(a.Happened(event, None, False))), *rest) if clause.period and clause.predicate.form.negative:
            # このターンに攻撃しておらず、ブロックしていない.
            head = head.replace(qualities=(a.Not(a.Such(a.Happened(event, clause.period))), *rest))
    return relative(clause, head)


@builder
def either_relative(left: Clause, right: Clause, head: a.Selection) -> a.Selection:
    one, other = left.predicate, right.predicate
    require(one.verb == other.verb or (one.form.progressive and other.form.progressive) or one.verb.stative)
    sorts = sorts_of(head)
    if left.period and right.period is None and other.form.past:
        right = replace(right, period=left.period)
    first = described(left, sorts)
    # In 土地・カードであるか、…であるクリーチャー・カード the first clause is whole.
    require(a.Category("card") not in first or a.Category("card") not in head.qualities)
    return modified((a.AnyOf((as_one(first), as_one(described(right, sorts)))),), head)


@builder
def characteristic_such(clause: Clause, head: d.Characteristic) -> d.Characteristic:
    require(clause.predicate.verb.copula)
    return head._replace(among=described(clause, frozenset({"anything"})) + head.among)


@builder
def damage_such(clause: Clause, head: d.Damage) -> d.Damage:
    require(clause.per is None and clause.notes <= _NOTES | {"far"})
    require(head.event is None and not clause.predicate.form.negative and not clause.also)
    for node in clause.nodes_about(d.Damage(), frozenset({"damage"})):
        if isinstance(node, a.Prevent) and "this_way" in clause.notes:
            return head._replace(prevented=True, past=True)
        if isinstance(node, a.DealDamage):
            return head._replace(
                event=node,
                period=clause.period,
                past=clause.predicate.form.past,
                next=head.next or "next" in clause.notes,
            )
    raise Mismatch


@builder
def resource_amount(clause: Clause, head: a.Resource) -> a.Amount:
    """あなたが得たライフ, これにより取り除かれたカウンター, これを唱えるために支払われたマナ."""
    _check(clause)
    require(clause.predicate.form.past or clause.predicate.form.progressive)
    require(head in (a.Life(d.UNCOUNTED), a.AnyMana(d.UNCOUNTED)) or isinstance(head, (a.Counters, a.Mana, a.AnyMana)))
    for node in clause.nodes_about(head, sorts_of(head)):
        match node:
            case a.Pay(manner=(a.InOrderTo(a.Cast(spell)),)):
                return a.Spent(head, spell)
            case a.Pay(a.AnyMana() as mana, actor=None, manner=()) if mana != a.AnyMana(d.UNCOUNTED):
                return a.Spent(head, a.This())
            case a.Action(manner=()) if clause.period:
                return a.Tally(a.Happened(node, clause.period))
            case a.GainLife() | a.LoseLife() | a.Pay() | a.RemoveCounters() if not node.manner:
                return a.Tally(a.Happened(node, this_way=True)) if node.actor else a.Outcome(node.kind)
    raise Mismatch


@builder
def occasions(clause: Clause) -> a.Amount:
    happened = moods.condition(clause)
    require(isinstance(happened, a.Happened) and happened.period and a.Way("additional") not in clause.manner)
    return a.Tally(happened)


@builder
def per_occasion(clause: Clause) -> d.Per:
    return d.Per(occasions(clause))


@builder
def done_so_many(clause: Clause) -> a.Amount:
    """その捨てた枚数, その支払った数."""
    require(clause.predicate.form.past and not clause.predicate.form.negative and not clause.period)
    require(all(argument == ("が", a.You()) for argument in clause.arguments) and not clause.manner)
    match clause.readings[0][0].builder:
        case "pay" | "gain_life" | "lose_life" as action:
            return a.Outcome(action)
        case "discard" | "sacrifice" | "exile" | "mill" as action:
            return a.Count(a.Affected(action, this_way=True))
    raise Mismatch


@builder
def paused_relative(clause: Clause, head: a.Selection) -> a.Selection:
    """あなたの墓地にあり、…: before a comma, a linking form is the noun's only where it could be no main clause."""
    form = clause.predicate.form
    in_this_way = "this_way" in clause.notes and not any(case == "を" for case, _ in clause.arguments)
    compares = any(isinstance(value, d.Description) and _is_likeness(value) for _, value in clause.arguments)
    located = clause.predicate.verb.lemma in ("ある", "等しい", "オーナーである")
    require(form.mood is None and (in_this_way or located or compares or (form.progressive and form.passive)))
    return further_relative(clause, head)


@builder
def contrasted(clause: Clause, head: a.Selection) -> a.Selection:
    """あなたがオーナーであるがコントロールしていない: the second clause has the subject of the first."""
    subject = dict(clause.arguments).get("が")
    require(clause.predicate.verb.stative and subject and head.qualities and isinstance(head.qualities[0], a.Not))
    denied = head.qualities[0].quality  # type: ignore[attr-defined]
    require(isinstance(denied, (a.ControlledBy, a.OwnedBy)) and isinstance(denied.player, (d.Unsaid, d.Anaphor)))
    return relative(clause, head.replace(qualities=(a.Not(denied.replace(player=subject)), *head.qualities[1:])))


@builder
def remaining_such(clause: Clause, head: a.Selection) -> a.Ref:
    """公開された残りのカード."""
    require(clause.predicate.form.passive and not clause.arguments)
    return remaining(relative(clause, head))


@builder
def all_occasions(clause: Clause) -> a.Amount:
    """Since the object came to be where it is."""
    happened = moods.condition(clause)
    require(isinstance(happened, a.Happened) and happened.period is None)
    return a.Tally(happened)


@builder
def headless(clause: Clause) -> a.Selection:
    return relative(clause, a.Selection())


@builder
def blockers_of(head: a.Selection) -> a.Selection:
    """Those of the sentence's subject."""
    return modified((a.Such(a.Happening(a.Block(d.Anaphor("subject"), actor=IT))),), head)


@builder
def those_such(clause: Clause, head: a.Selection) -> a.Ref:
    """The clause picks some of them out."""
    require(head.count in (None, a.All()))
    return relative(clause, a.Selection((a.Among(d.Anaphor("those", head.qualities)),), head.count))


@builder
def that_such(clause: Clause, head: a.Selection) -> a.Ref:
    require(not clause.predicate.verb.copula and clause.readings[0][0].builder != "choose_targets")
    return that(relative(clause, head))


@builder
def denied_relative(clause: Clause, head: a.Selection) -> a.Selection:
    require(clause.predicate.form.past)
    return modified(negated(described(clause, sorts_of(head))), head)


def _is_likeness(description: d.Description) -> bool:
    return any(any(quality.find_all(kind)) for quality in description.qualities for kind in (a.Shares, a.Distinct))
