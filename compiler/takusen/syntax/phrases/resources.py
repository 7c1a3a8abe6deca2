"""Damage, life, mana and counters: resources.lark."""

from takusen import abilities as a
from takusen.syntax import drafts as d
from takusen.syntax.builders import Mismatch, builder, require
from takusen.syntax.sorts import sorts_of

_MANA_COLORS = {
    "統率者": "commander_identity",
    "組み合わせ": "any_combination",
    "異なる": "different_colors",
    "タイプ": "any_type",
    "選ばれた": "chosen_color",
    "その色": "chosen_color",
    "色": "any_one_color",
}


@builder
def damage_word(word: str) -> d.Damage:
    if "余剰" in word:
        return d.Damage("excess")
    return d.Damage(None if word == "ダメージ" else "combat" if word == "戦闘ダメージ" else "noncombat")


@builder
def counted_damage(word: str, count: a.Amount) -> d.Damage:
    return damage_word(word)._replace(amount=count)


@builder
def that_damage(damage: d.Damage) -> d.Damage:
    return damage._replace(that=True)


@builder
def next_damage(damage: d.Damage) -> d.Damage:
    return damage._replace(next=True)


@builder
def joined_resources(left: a.Resource, joiner: str, right: a.Resource) -> a.Resource:
    require(isinstance(left, a.Resource) and isinstance(right, a.Resource))
    if joiner == "と" or (joiner == "、" and isinstance(right, a.AllResources)):
        return a.AllResources((left, *(right.parts if isinstance(right, a.AllResources) else (right,))))
    return a.OneResource((left, *(right.options if isinstance(right, a.OneResource) else (right,))))


@builder
def cost_named(of: a.Ref, word: str) -> a.Resource:
    require("object" in sorts_of(of))
    return a.CostOf("mana_cost", of)


@builder
def own_cost(word: str) -> a.Resource:
    return a.CostOf("mana_cost", a.Itself())


@builder
def life_word(count: a.Amount = d.UNCOUNTED) -> a.Resource:
    return a.Life(count)


@builder
def mana_word(count: a.Amount | None) -> a.AnyMana:
    return a.AnyMana(d.UNCOUNTED if count is None else count)


@builder
def colored_mana(color: a.Color, count: a.Amount | None) -> a.AnyMana:
    return mana_word(count).replace(color=color.name)


@builder
def mana_of(words: str, mana: a.AnyMana) -> a.AnyMana:
    require(mana.color == "any")
    return mana.replace(color=next(name for word, name in _MANA_COLORS.items() if word in words))


@builder
def more_symbols(mana: a.Mana, joiner: str, others: tuple[a.Mana, ...]) -> tuple[a.Mana, ...]:
    return (mana, *others)


@builder
def combination_of(first: a.Mana, joiner: str, others: tuple[a.Mana, ...], mana: a.AnyMana) -> a.AnyMana:
    require(mana.color == "any")
    return mana.replace(color="any_combination", symbols=tuple(s for one in (first, *others) for s in one.symbols))


@builder
def produced_by(source: a.Ref, words: str, mana: a.AnyMana) -> a.AnyMana:
    require(mana.color == "any" and "object" in sorts_of(source))
    if "生み出した" in words:
        return mana.replace(color="produced", of=source)
    return mana.replace(color="could_produce" if "色" in words else "could_produce_type", of=source)


@builder
def counters_of(name: str, count: a.Amount = d.UNCOUNTED) -> a.Counters:
    return a.Counters(name or None, count)


@builder
def keyword_counter(keyword: d.KeywordEntry) -> str:
    require(keyword.shape == "plain")
    return keyword.name


@builder
def any_counter() -> str:
    return ""


@builder
def counters_on(on: a.Ref, name: str) -> a.CountersOn:
    require("any" in sorts_of(on))
    return a.CountersOn(on, name or None)


@builder
def counters_from(placed: a.CountersOn, count: a.Amount | None) -> d.Placed:
    return d.Placed(placed.on, a.Counters(placed.name, d.UNCOUNTED if count is None else count))


@builder
def extra_resource(resource: a.Resource) -> a.Resource:
    if not isinstance(resource, a.Counters):
        raise Mismatch
    return d.Extra(resource)
