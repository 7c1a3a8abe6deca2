"""Damage, life, mana and counters: resources.lark."""

from takusen import abilities as a
from takusen.compile import drafts as d
from takusen.compile.lowering.builders import Mismatch, builder, require
from takusen.compile.lowering.phrases.amounts import counted, halved
from takusen.compile.lowering.phrases.distribution import scaled
from takusen.compile.lowering.phrases.nouns import an_object
from takusen.compile.sorts import sorts_of

_MANA_COLORS = {
    "統率者": "commander_identity",
    "組み合わせ": "any_combination",
    "異なる": "different_colors",
    "タイプ": "any_type",
    "好きな": "any_one_color",
    "選": "chosen_color",
    "その色": "chosen_color",
    "色": "any_one_color",
}

# CR 122.1b
_KEYWORD_COUNTERS = frozenset(
    {"flying", "first_strike", "double_strike", "deathtouch", "decayed", "exalted", "haste", "hexproof"}
    | {"indestructible", "lifelink", "menace", "reach", "shadow", "trample", "vigilance"}
)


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
    # In {U}や{B}や{R}の好きな組み合わせのマナ all three are its colours.
    require(not (isinstance(left, a.Mana) and isinstance(right, a.AnyMana) and right.symbols))
    if joiner in ("と", "と、") or (joiner == "、" and not isinstance(right, a.OneResource)):
        return a.AllResources((left, *(right.parts if isinstance(right, a.AllResources) else (right,))))
    return a.OneResource((left, *(right.options if isinstance(right, a.OneResource) else (right,))))


@builder
def cost_named(of: a.Ref, word: str) -> a.Resource:
    require("object" in sorts_of(of))
    return a.CostOf("activation_cost" if "起動" in word else "mana_cost", of)


@builder
def own_cost(word: str) -> a.Resource:
    return cost_named(a.Itself(), word)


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
def more_symbols(item: object, joiner: str, others: tuple[object, ...]) -> tuple[object, ...]:
    return (item, *others)


@builder
def combination_of(first: a.Mana, joiner: str, others: tuple[a.Mana, ...], mana: a.AnyMana) -> a.AnyMana:
    require(mana.color == "any")
    return mana.replace(color="any_combination", symbols=tuple(s for one in (first, *others) for s in one.symbols))


@builder
def produced_by(source: a.Ref, words: str, mana: a.AnyMana) -> a.AnyMana:
    require(mana.color in ("any", "any_one_color", "any_type") and "object" in sorts_of(source))
    if "生み出した" in words:
        return mana.replace(color="produced", of=source)
    return mana.replace(
        color="could_produce" if "色" in words or mana.color == "any_one_color" else "could_produce_type", of=source
    )


@builder
def counters_of(name: str, count: a.Amount = d.UNCOUNTED) -> a.Counters:
    return a.Counters(name or None, count)


@builder
def keyword_counter(keyword: d.KeywordEntry) -> str:
    require(keyword.name in _KEYWORD_COUNTERS)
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


@builder
def both_damages(left: d.Damage, right: d.Damage) -> d.Damage:
    require(left.event and right.event and not right.also and not left.also)
    match left.event, right.event:
        case a.DealDamage(to, actor=actor), a.DealDamage(None, actor=None) as bare if bool(to) != bool(actor):
            # それが与えるダメージと与えられるダメージ: the same thing is on the other side.
            right = right._replace(event=bare.replace(to=actor, actor=to))
    return right._replace(also=left, period=left.period or right.period)


@builder
def glossed(energy: a.Counters, gloss: a.Counters) -> a.Counters:
    """The words in brackets must say what the symbols do."""
    require(gloss in (energy, a.Counters("energy", d.UNCOUNTED)))
    return energy


@builder
def measured_gloss(count: a.Amount, energy: a.Counters, gloss: a.Counters) -> a.Resource:
    return counted_gloss(energy, gloss, count)


@builder
def counted_gloss(energy: a.Counters, gloss: a.Counters, count: a.Amount) -> a.Resource:
    return counted(glossed(energy, gloss), count)  # type: ignore[no-any-return]


@builder
def energy_held(player: a.Ref, energy: a.Counters) -> a.CountersOn:
    require("player" in sorts_of(player))
    return a.CountersOn(player, "energy")


@builder
def this_cost() -> a.Resource:
    return a.CostOf("this", a.This())


@builder
def cost_word(name: str) -> a.Resource:
    return a.CostOf(name, a.This())


@builder
def keyword_own_cost(keyword: d.KeywordEntry) -> a.Resource:
    return cost_word(keyword.name)


@builder
def keyword_cost_of(of: a.Ref, keyword: d.KeywordEntry) -> a.Resource:
    require("object" in sorts_of(of))
    return a.CostOf(keyword.name, of)


@builder
def commander_mana(mana: a.AnyMana) -> a.AnyMana:
    require(mana.color in ("any", "any_one_color"))
    return mana.replace(color="commander_identity")


@builder
def mana_from(source: a.Ref, mana: a.AnyMana) -> a.AnyMana:
    require(mana.color == "any" and "object" in sorts_of(source))
    return mana.replace(color="from", of=source)


@builder
def measured_on(on: a.Ref, count: a.Amount, name: str) -> d.Placed:
    return counters_from(counters_on(on, name), count)


@builder
def those_counters() -> a.Resource:
    return a.SameCounters(d.Anaphor("counted"))


@builder
def one_counter(first: str, joiner: str, others: tuple[str, ...], count: a.Amount) -> a.Resource:
    return a.OneResource(tuple(counters_of(name, count) for name in (first, *others)))


@builder
def additional_cost_of(of: a.Ref) -> a.Resource:
    return a.CostOf("additional", of)


@builder
def noncombat(damage: d.Damage) -> d.Damage:
    require(damage.sort is None and damage.event is None)
    return damage._replace(sort="noncombat")


@builder
def chosen_resource(options: a.Resource) -> a.Resource:
    require(isinstance(options, a.OneResource))
    return options


@builder
def measured_mix(count: a.Amount, first: a.Mana, joiner: str, others: tuple[a.Mana, ...]) -> a.Resource:
    return combination_of(first, joiner, others, a.AnyMana(count))


@builder
def every_kind_on(on: a.Ref) -> a.CountersOn:
    return counters_on(on, "")


@builder
def half_damage(damage: d.Damage, rounding: str) -> d.Damage:
    require(damage == d.Damage(that=True))
    return damage._replace(amount=halved(a.ThatMuch(), rounding))


@builder
def one_keyword_counter(keywords: d.Abilities, count: a.Amount) -> a.Resource:
    names = [getattr(keyword, "name", "") for keyword in keywords.items]
    require(len(names) > 1 and _KEYWORD_COUNTERS.issuperset(names))
    return a.OneResource(tuple(counters_of(name, count) for name in names))


@builder
def mana_among(objects: a.Ref, mana: a.AnyMana) -> a.AnyMana:
    require(mana.color == "any" and "object" in sorts_of(objects))
    return mana.replace(color="among", of=objects)


@builder
def keyword_cost_named(keyword: str, of: a.Ref) -> a.Resource:
    return a.CostOf(keyword, an_object(of))


@builder
def its_counters(on: a.Ref, count: a.Amount, name: str) -> d.Placed:
    """それらのカウンター are "those counters"."""
    require(on != d.Anaphor("they"))
    return measured_on(on, count, name)


@builder
def that_kind(count: a.Amount | None) -> a.Resource:
    return a.ThatKind(d.UNCOUNTED if count is None else count)


@builder
def dealt_both_ways(party: a.Ref, damage: d.Damage) -> d.Damage:
    require("object" in sorts_of(party) and damage.event is None)
    return both_damages(damage._replace(event=a.DealDamage(actor=party)), damage._replace(event=a.DealDamage(party)))


@builder
def and_for_each(first: a.Resource, per: d.Per, more: a.Resource) -> a.Resource:
    if isinstance(first, a.Counters) and isinstance(more, a.Counters) and first.name == more.name:
        return first.replace(count=a.Sum((first.count, scaled(more, per.amount).count)))
    return a.AllResources((first, scaled(more, per.amount)))


@builder
def boost_or_keyword_counter(name: str, joiner: str, keywords: d.Abilities, count: a.Amount) -> a.Resource:
    return joined_resources(counters_of(name, count), "か", one_keyword_counter(keywords, count))
