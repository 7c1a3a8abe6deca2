"""Sentences about costs, modes, limits and other rules of the ability itself: sentences.lark."""

from typing import Any, Literal, cast

from takusen import abilities as a
from takusen.abilities import terms
from takusen.compile import drafts as d
from takusen.compile.lowering.builders import Mismatch, builder, require
from takusen.compile.lowering.phrases import moods
from takusen.compile.lowering.phrases.amounts import fixed_number
from takusen.compile.lowering.phrases.costs import action_cost
from takusen.compile.lowering.phrases.distribution import Effects, scaled, supply
from takusen.compile.lowering.valency import Clause
from takusen.compile.sorts import names_ability, parts_of, sorts_of


@builder
def define(variable: a.Amount, value: a.Amount) -> Effects:
    if not isinstance(variable, a.Variable):
        raise Mismatch
    return (d.Define(variable.name, value),)


@builder
def amend(of: str, field: str, value: object) -> a.Effect:
    return d.Amend(of, field, value)


@builder
def spend_only(purpose: a.Event) -> Effects:
    return (d.Amend("add_mana", "spend_only", purpose),)


@builder
def either_purpose(left: a.Event, right: a.Event) -> a.Event:
    return a.AnyEvent((left, *(right.options if isinstance(right, a.AnyEvent) else (right,))))


@builder
def modal_head(count: a.Amount) -> a.Effect:
    return a.Modal(count, chooser=moods.SOMEONE)


@builder
def modal_with_rule(words: str, count: a.Amount) -> a.Effect:
    return modal_head(count).replace(rule="not_chosen_this_turn" if "ターン" in words else "not_chosen_before")


@builder
def modal_at_random(count: a.Amount) -> a.Effect:
    return modal_head(count).replace(rule="at_random")


def _direction(word: str) -> Literal["less", "more"]:
    return "less" if "少" in word or "減" in word else "more"


@builder
def change_cost(action: a.Event, by: a.Resource, word: str) -> a.Effect:
    match action:
        case d.NextEvent(a.EventWhile(event, a.During() as during)):
            return change_cost(d.NextEvent(event), by, word).replace(duration=during)
        case d.NextEvent(a.Cast(a.Selection() as spell) as casting):
            action = casting.replace(what=spell.replace(qualities=(a.Next(), *spell.qualities)))
        case a.NthTime(a.Cast(a.Selection() as spell) as casting, number, period):
            # 各ターンで初めて呪文を唱えるためのコスト is that of the first spell.
            action = casting.replace(what=spell.replace(qualities=(a.Ordinal(number, period), *spell.qualities)))
        case a.Activate(a.This()):
            action = action.replace(what=a.ThisAbility())
    require(
        isinstance(action, (a.Cast, a.Play, a.Activate, a.Pay, a.KeywordAction, a.EventWhile, a.AnyEvent, d.ThisWay))
    )
    if isinstance(action, a.Action) and isinstance(action.actor, d.Unsaid):
        # あなたの1つ目の呪文 is the first that you cast.
        yours = any(action.find_all(a.Ordinal)) and not any(action.find_all(a.Such))
        action = action.replace(actor=a.You() if yours else None)
    return a.CostChange(action, by, _direction(word))


@builder
def cost_to_use(what: a.Ref) -> a.Event:
    require("object" in sorts_of(what))
    if not isinstance(what, a.Selection):
        return a.Activate(what) if isinstance(what, a.ThisAbility) else a.Cast(what)
    for quality in what.qualities:
        match quality:
            case a.Such(a.Happening(a.Cast(a.Itself()) | a.Play(a.Itself()) | a.Activate(a.Itself()) as action, way)):
                use = action.replace(what=what.replace(qualities=tuple(q for q in what.qualities if q is not quality)))
                return d.ThisWay(use) if way else use
    return a.Activate(what) if names_ability(what.qualities) else a.Cast(what)


@builder
def change_its_cost(what: a.Ref, per: d.Per | None, by: a.Resource, word: str) -> a.Effect:
    return change_cost(cost_to_use(what), per_price(per, by) if per else by, word)


@builder
def vigilant(what: a.Ref) -> a.Effect:
    """Before 2004 vigilance was spelled out."""
    require("object" in sorts_of(what))
    return a.Modify(what, (a.Gain((a.Keyword("vigilance"),)),))


@builder
def per_price(per: d.Per, price: a.Resource) -> a.Resource:
    return scaled(price, per.amount)  # type: ignore[no-any-return]


@builder
def rather_than(clause: Clause, steps: Effects) -> Effects:
    """マナ・コストを支払うのではなく、～してもよい, and 墓地に置く代わりに～."""
    match moods.event(clause), steps:
        case d.NextEvent(a.EventWhile(event, a.During() as during)), _:
            return (a.Replace(event, steps, once=True, duration=during),)
        case d.NextEvent(event), _:
            return (a.Replace(event, steps, once=True),)
        case a.Pay(cost), (a.May(_, (d.Quoted() as quoted,)),):
            return (a.AlternativeCost(cost, (d.QuotedCost(quoted.index),)),)
        case a.Pay(cost), (a.May(_, effects),):
            return (a.AlternativeCost(cost, action_cost(effects)),)
        case a.Pay(a.CostOf(of=a.Itself() | d.Anaphor()) as cost), (a.Pay(a.Life()),):
            return (a.AlternativeCost(cost, action_cost(steps), mandatory=True),)
        case a.Move(what, to, manner=()), (a.Exile() | a.Move() | a.Shuffle() | a.May() | a.Reveal(), *_):
            steps = tuple(_owned_as(to, step) for step in steps)
            return (d.Instead(to), *(supply(what, steps, subjects=False) or steps))
    raise Mismatch


def _owned_as(replaced: a.Ref, node: Any) -> Any:
    """In オーナーの墓地に置く代わりにそのプレイヤーのライブラリーに, that player is the owner."""
    if isinstance(node, a.Zone) and isinstance(replaced, a.Zone) and isinstance(replaced.owner, a.OwnerOf):
        return node.replace(owner=replaced.owner) if isinstance(node.owner, d.Anaphor) else node
    return node.map(lambda part: _owned_as(replaced, part))


@builder
def additional_cost(clause: Clause, steps: Effects) -> Effects:
    action = moods.event(clause)
    if not isinstance(action, (a.Cast, a.Play, a.Activate)):
        raise Mismatch
    if isinstance(action, a.Play):
        action = a.Cast(action.what, actor=action.actor)
    return (a.AdditionalCost(action.replace(actor=None) if isinstance(action.actor, d.Unsaid) else action, steps),)


@builder
def no_hand_size(player: a.Ref) -> a.HandSize:
    require("player" in sorts_of(player))
    return a.HandSize(player)


@builder
def change_hand_size(player: a.Ref, amount: a.Amount, word: str) -> a.Effect:
    return no_hand_size(player).replace(change=fixed_number(amount) * (-1 if _direction(word) == "less" else 1))


@builder
def set_hand_size(player: a.Ref, amount: a.Amount) -> a.Effect:
    return no_hand_size(player).replace(size=amount)


@builder
def set_value(value: a.Value, amount: a.Amount) -> a.Effect:
    require(value.name == "life_total" and value.of != a.Itself())
    return a.SetLife(amount, actor=value.of)


@builder
def one_or_both() -> a.Effect:
    return modal_head(a.Between(1, 2))


@builder
def both_modes() -> int:
    return 2


@builder
def more_modes(condition: a.Condition, count: a.Amount, verb: str) -> Effects:
    optional = "もよい" in verb and isinstance(count, int)
    more = a.Between(1, fixed_number(count)) if optional else count
    return (d.Amend("modal", "more_if", condition), d.Amend("modal", "more", more))


@builder
def allot(amount: a.Amount) -> Effects:
    return (d.Allot(amount),)


@builder
def mana_stays(duration: a.Duration) -> Effects:
    return (d.Amend("add_mana", "kept", duration),)


@builder
def crews_stronger(amount: a.Amount, words: str) -> a.Effect:
    name: terms.RuleName = "saddles_and_crews_as_stronger" if "騎乗" in words else "crews_as_stronger"
    return a.Rule(name, d.Unsaid("object", subject=True), amount)


@builder
def fixed_rule(name: terms.RuleName, what: a.Ref) -> a.Effect:
    return a.Rule(name, what)


@builder
def recolored(what: a.Ref, color: a.Quality) -> a.Effect:
    require("object" in sorts_of(what) and not isinstance(color, (a.State, a.Size, a.Named)))
    return a.Modify(what, (a.Become(parts_of(color)),))


@builder
def cost_equals(keyword: d.KeywordEntry, cost: a.Resource) -> a.Effect:
    """Of a keyword that the sentence before has granted."""
    require(isinstance(cost, a.CostOf))
    return d.Amend(keyword.name, "costs", (a.Pay(cost.replace(of=a.Itself()), actor=a.You()),))


@builder
def may_repeat(times: a.Amount | None) -> a.Effect:
    return a.May(moods.SOMEONE, (a.Repeat(times),))


@builder
def likewise(abilities: d.Abilities) -> a.Effect:
    require(abilities.items and all(isinstance(ability, a.Keyword) for ability in abilities.items))
    return d.Likewise(abilities.items)


@builder
def one_or_more() -> a.Effect:
    return modal_head(a.AtLeast(1))


@builder
def define_and(variable: a.Amount, value: a.Amount, others: Effects) -> Effects:
    require(isinstance(others[0], d.Define))
    return define(variable, value) + others


@builder
def keyword_price(player: a.Ref, keyword: d.KeywordEntry) -> a.Event:
    require("player" in sorts_of(player) and keyword.shape == "cost")
    if keyword.name == "equip":
        return a.Activate(a.Selection((a.OfKeyword(keyword.name), a.Category("ability"))), actor=player)
    return a.Pay(a.CostOf(keyword.name, a.Itself()), actor=player)


@builder
def cost_and_more(keyword: d.KeywordEntry, cost: a.Resource, more: d.Quoted) -> a.Effect:
    amendment = cost_equals(keyword, cost)
    return amendment.replace(value=(*cast("Any", amendment).value, d.QuotedCost(more.index)))


@builder
def change_cost_of_such(action: a.Event, condition: a.Condition, by: a.Resource, word: str) -> a.Effect:
    match action, condition:
        case a.Activate(a.Selection(nouns) as what), a.Is(d.Anaphor("it"), (a.Not(a.Category()) as sort,)):
            return change_cost(action.replace(what=what.replace(qualities=(sort, *nouns))), by, word)
    raise Mismatch
