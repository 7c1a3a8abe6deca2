"""Keyword abilities: keywords.lark."""

from functools import cache

from takusen import abilities as a
from takusen import lexicon
from takusen.compile import drafts as d
from takusen.compile.lowering.builders import Mismatch, builder, require
from takusen.compile.lowering.phrases.descriptions import Qualities, any_of, qualities_of
from takusen.compile.lowering.phrases.relatives import described
from takusen.compile.lowering.valency import Clause
from takusen.compile.sorts import names_player

_LINKS = {
    "": ("landwalk", "cycling"),
    "(": ("enchant", "protection", "affinity", "offering", "champion", "splice"),
    "からの": ("hexproof", "emerge", "protection"),
    "への": ("hexproof",),
    "に対する": ("protection",),
    "に": ("equip",),
    "の": ("devour", "landwalk"),
    "越え": ("trample",),
}
_NUMBERED = ("number", "optional_number", "number_and_cost")
_COSTED = ("cost", "number_and_cost")


@cache
def _shapes() -> dict[str, str]:
    return {name: shape for shape, entries in lexicon.table("keywords").items() for name in entries.values()}


def _shape(keyword: a.Keyword) -> str:
    """Its table in keywords.toml, which says what arguments it takes."""
    return _shapes()[keyword.name]


@builder
def keyword_word(entry: d.KeywordEntry) -> a.Keyword:
    return a.Keyword(entry.name)


@builder
def keyword_amount(keyword: a.Keyword, amount: a.Amount) -> a.Keyword:
    require(_shape(keyword) in _NUMBERED and keyword.amount is None)
    return keyword.replace(amount=amount)


@builder
def keyword_cost(keyword: a.Keyword, costs: tuple[a.Cost, ...]) -> a.Keyword:
    require(_shape(keyword) in _COSTED and not keyword.costs)
    return keyword.replace(costs=costs)


@builder
def keyword_mana(keyword: a.Keyword, mana: a.Mana) -> a.Keyword:
    return keyword_cost(keyword, (a.Pay(mana, actor=a.You()),))


@builder
def keyword_more_mana(keyword: a.Keyword, joiner: str, mana: a.Mana) -> a.Keyword:
    """キッカー{W}/{B} is "and/or" (CR 702.33b)."""
    match keyword.costs:
        case (a.Pay(a.Mana() as first) as pay,):
            return keyword.replace(costs=(pay.replace(what=a.OneResource((first, mana))),))
    raise Mismatch


@builder
def keyword_variant(keyword: a.Keyword, entry: d.KeywordEntry) -> a.Keyword:
    """CR 702.44c: sunburst as the number of another keyword."""
    require(entry.name == "sunburst")
    return keyword_amount(keyword, a.ColorsSpent(a.This()))


@builder
def keyword_size(keyword: a.Keyword, size: a.Size) -> a.Keyword:
    require(keyword.name == "prototype" and keyword.costs)
    return keyword.replace(qualities=(size,))


@builder
def keyword_linked(qualities: Qualities, link: str, entry: d.KeywordEntry) -> a.Keyword:
    require(entry.name in _LINKS[link])
    return a.Keyword(entry.name, qualities=qualities)


@builder
def keyword_prefix(qualities: Qualities, entry: d.KeywordEntry) -> a.Keyword:
    return keyword_linked(qualities, "", entry)


@builder
def keyword_about(keyword: a.Keyword, qualities: Qualities) -> a.Keyword:
    require(keyword.name in _LINKS["("] and not keyword.qualities)
    return keyword.replace(qualities=qualities)


@builder
def keyword_partner(name: a.Named, entry: d.KeywordEntry) -> a.Keyword:
    require(entry.name == "partner")
    return a.Keyword(entry.name, qualities=(name,))


@builder
def keyword_using(materials: a.Ref, entry: d.KeywordEntry) -> a.Keyword:
    require(entry.name == "craft")
    return a.Keyword(entry.name, what=materials)


@builder
def gift(what: a.Ref) -> a.Keyword:
    return a.Keyword("gift", what=what)


@builder
def about_phrase(ref: a.Ref) -> Qualities:
    if isinstance(ref, a.Together):
        return (any_of([qualities_of(part) for part in ref.parts]),)
    if isinstance(ref, d.Anaphor) and ref.qualities:
        return (a.Among(ref),)
    if isinstance(ref, a.Selection) and ref.count == a.All() and names_player(ref.qualities):
        return (a.ControlledBy(ref.replace(count=None)),)  # プロテクション(各対戦相手), CR 702.16k
    require(ref != a.Selection((), 1))
    return qualities_of(ref)


@builder
def about_everything() -> Qualities:
    return (a.Every("quality"),)


@builder
def complete_keyword(keyword: a.Keyword) -> a.Keyword:
    shape = _shape(keyword)
    require(keyword.costs or shape not in _COSTED)
    require(keyword.amount is not None or shape not in ("number", "number_and_cost"))
    require(keyword.qualities or shape != "quality")
    return keyword


@builder
def one_ability(ability: a.Ability) -> d.Abilities:
    # Alone, エンチャント is the card type.
    require(ability != a.Keyword("enchant"))
    return d.Abilities((ability,))


@builder
def more_abilities(ability: a.Ability, joiner: str, others: d.Abilities) -> d.Abilities:
    require(others.items)
    choice = joiner in ("か", "や", "も", "または", "、または") or (joiner == "、" and others.choice)
    require(len(others.items) == 1 or choice == others.choice)
    return d.Abilities(one_ability(ability).items + others.items, choice)


@builder
def all_abilities() -> d.Abilities:
    return d.Abilities(())


@builder
def chosen_ability(abilities: d.Abilities) -> d.Abilities:
    require(len(abilities.items) > 1)
    return abilities._replace(choice=True)


@builder
def keyword_modified(modifier: Qualities, nouns: Qualities, entry: d.KeywordEntry) -> a.Keyword:
    require(entry.name == "landwalk" and isinstance(modifier[0], (a.Supertype, a.Not, a.Chosen)))
    return keyword_prefix(modifier + nouns, entry)


@builder
def keyword_such(clause: Clause, nouns: Qualities, entry: d.KeywordEntry) -> a.Keyword:
    require(clause.predicate.verb.copula)
    return keyword_modified(described(clause, frozenset({"anything"})), nouns, entry)


@builder
def keyword_or_both(keyword: a.Keyword) -> a.Keyword:
    require(any(keyword.find_all(a.OneResource)))
    return keyword


@builder
def side_by_side(ability: a.Ability, others: d.Abilities) -> d.Abilities:
    return more_abilities(ability, "、", others)
