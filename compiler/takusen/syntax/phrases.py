"""The nodes of the syntax tree inside a clause: words, and the phrases that the grammar makes of them."""

from collections.abc import Callable
from functools import cache
from typing import TypeVar

from takusen.span import Span
from takusen.syntax.node import Tree
from takusen.syntax.vocabulary import Lexeme

WORD_CLASSES: dict[str, type["Word"]] = {}
"""By terminal. Any other word is a `FixedWord`."""
_PHRASES: dict[str, type["Phrase"]] = {}
C = TypeVar("C", bound=type[Tree])


def _made_by(names: str) -> Callable[[C], C]:
    """The terminals of a class of word, or the rules and aliases of a class of phrase. An alias overrides its rule."""

    def register(cls: C) -> C:
        (WORD_CLASSES if issubclass(cls, Word) else _PHRASES).update(dict.fromkeys(names.split(), cls))  # type: ignore[arg-type]
        return cls

    return register


class Word(Tree, frozen=True):
    """One entry of the lexicon, or a word that a rule spells out, over one or more tokens."""

    lexeme: Lexeme
    parts: tuple[Tree, ...]

    def children(self) -> tuple[Tree, ...]:
        return self.parts


@_made_by("VERB LINKING_VERB STATE_VERB UNLESS_VERB COPULA LINKING_COPULA UNLESS_COPULA")
class Predicate(Word, frozen=True):
    """A verb, adjective or copula with its auxiliaries: 引いてもよい. `lexeme.inflection` has what they say."""


@_made_by("NOUN VERBAL_NOUN ZONE VALUE CHARACTERISTIC PERIOD COUNTER DEED DAMAGE COST_NAME POSITION GAME_STATE")
@_made_by("DESIGNATION KEYWORD")
class Noun(Word, frozen=True):
    """クリーチャー, 墓地, 飛行."""


@_made_by("PRONOUN")
class Pronoun(Word, frozen=True):
    """それ, あなた."""


@_made_by("COLOR STATE")
class AdjectivalNoun(Word, frozen=True):
    """白, タップ状態."""


@_made_by("WAY")
class Adverb(Word, frozen=True):
    """無作為に."""


@_made_by("CASE TOPIC _OF _TOPIC ONLY")
class Particle(Word, frozen=True):
    """が, を, の上に, は."""


@_made_by("JOINER WIDE_JOINER VERB_JOINER ABILITY_JOINER COST_JOINER _OR_CLAUSE _AND")
class Conjunction(Word, frozen=True):
    """と, か, や."""


@_made_by("NUMBER SIGNED")
class Numeral(Word, frozen=True):
    """2, X."""


@_made_by("MANA ENERGY TAP BOOST SIZE DIE")
class Symbol(Word, frozen=True):
    """{2}{W}, +1/+1."""


@_made_by("NAME")
class Name(Word, frozen=True):
    """《泉の杯》."""


@_made_by("QUOTE")
class Quotation(Word, frozen=True):
    """「…」. Its parts are the two marks and the paragraph between them."""


class FixedWord(Word, frozen=True):
    """Any other word that a rule spells out: 代わりに, につき."""


class Phrase(Tree, frozen=True):
    rule: str
    """The alias of the grammar rule that made it, or else that rule's name."""
    parts: tuple[Tree, ...]

    def children(self) -> tuple[Tree, ...]:
        return self.parts


# Sentences and clauses


@_made_by("steps")
class MainClause(Phrase, frozen=True):
    """A clause as an instruction or a statement, with any adverb that governs all of it: その後、カード1枚を引く."""


@_made_by("sentence statement_of_rule linking_rule limits limit frequency mode_count more_times priced first_limits")
class Formula(Phrase, frozen=True):
    """A set sentence of the game that is not a verb with its arguments: 起動はソーサリーとしてのみ行う."""


@_made_by("chain together_with rule_and linked_event both_conditions payments")
class ClauseChain(Phrase, frozen=True):
    """それをタップし、カード1枚を引く."""


@_made_by("topic wide_topic commented")
class TopicComment(Phrase, frozen=True):
    """それは + 飛行を得る."""


@_made_by("conditional as_long_as as_ delayed rather_than additional_cost trigger_while")
class Subordination(Phrase, frozen=True):
    """それが土地であるなら、 + それをタップする."""


@_made_by("gap gapped gapped_damage gap_damage")
class Gapping(Phrase, frozen=True):
    """Clauses that share the last one's verb: 1枚をあなたの手札に、残りをあなたの墓地に置く."""


@_made_by("happening statement")
class SubordinateClause(Phrase, frozen=True):
    """A clause as an event or as something true or false: これが死亡する."""


@_made_by("trigger")
class TemporalClause(Phrase, frozen=True):
    """これが死亡したとき."""


@_made_by("if_clause")
class ConditionalClause(Phrase, frozen=True):
    """あなたが沼をコントロールしているなら."""


@_made_by("purpose spent_on prevention")
class PurposeClause(Phrase, frozen=True):
    """クリーチャー・呪文を唱えるため."""


@_made_by("clause slot")
class VerbPhrase(Phrase, frozen=True):
    """A predicate, with its arguments and adverbs side by side in front of it."""

    @property
    def predicate(self) -> Tree:
        return self.parts[-1]

    @property
    def arguments(self) -> tuple["Argument", ...]:
        return tuple(part for part in self.parts if isinstance(part, Argument))


class Argument(Phrase, frozen=True):
    """A phrase with its case particle, and any count that floats after it: カードを1枚."""


@_made_by("adverb keeping times in_sum")
class Adverbial(Phrase, frozen=True):
    """あなたのコントロール下で."""


@_made_by("coordinate coordinate_under coordinate_so wide wide_under wide_from")
@_made_by("either_step either_event either_condition either_trigger either_purpose")
@_made_by("joined_adjectives both_colors joined_resources more_abilities both_damages both_values either_boost")
@_made_by("also_list exceptions limit_list timings devoted symbols counter_list sizes keyword_line more_costs")
@_made_by("aspects deeds")
class Coordination(Phrase, frozen=True):
    """アーティファクトかクリーチャー, and any other list."""


# Nouns


@_made_by("simple nominal filler complement copy_phrase size_phrase extra_period deed dice emblem aim valued")
@_made_by("resource characteristics damage single_resource named_cost life mana counters counter placed_counters about")
@_made_by(
    "option ballot votes pile rewriting text_word unspent mana_colors losses aspect held_counters same_for_others"
)
class NounPhrase(Phrase, frozen=True):
    """クリーチャー1体, 3点のライフ."""


@_made_by("compound")
class Compound(Phrase, frozen=True):
    """ゴブリン・クリーチャー."""


@_made_by("that those this_noun the_targeted that_damage that_zone every_one any_one")
class Determination(NounPhrase, frozen=True):
    """そのクリーチャー, 各プレイヤー."""


@_made_by("controller_of owner_of abilities_of opponent_of value_of cost_named control_of targets_of sizes_of")
class Genitive(NounPhrase, frozen=True):
    """それのコントローラー."""


@_made_by("modified measured characteristic_among")
class Modification(NounPhrase, frozen=True):
    """白の + クリーチャー."""


@_made_by("relative either_relative further_relative damage_such characteristic_such resource_amount")
class RelativeClause(NounPhrase, frozen=True):
    """あなたがコントロールしている + クリーチャー."""

    @property
    def head(self) -> Tree:
        return self.parts[-1]


@_made_by("modifier ordinal")
class Modifier(Phrase, frozen=True):
    """What stands in front of a noun, other than a clause: パワーが4以上の."""


@_made_by("adjective")
class AdjectivePhrase(Phrase, frozen=True):
    """それと同じ名前."""


@_made_by("zone")
class ZonePhrase(NounPhrase, frozen=True):
    """あなたのライブラリーの一番上."""


# Numbers, times, keywords and costs


@_made_by("count exact_count measure floating loose_count same_number")
class Quantifier(Phrase, frozen=True):
    """最大2体."""


@_made_by("amount value computed multiple quantity_of kinds size_value")
class Quantity(Phrase, frozen=True):
    """あなたの墓地にあるカードの枚数."""


@_made_by("bound")
class Comparison(Phrase, frozen=True):
    """4以上."""


@_made_by("per price")
class Distributive(Phrase, frozen=True):
    """クリーチャー1体につき."""


@_made_by("period")
class TimePhrase(NounPhrase, frozen=True):
    """あなたの次のアップキープ."""


@_made_by("duration period_adverb timing")
class TimeAdverbial(Adverbial, frozen=True):
    """ターン終了時まで."""


@_made_by("keyword stated_keyword abilities ability")
class KeywordPhrase(Phrase, frozen=True):
    """装備{2}, プロテクション(赤)."""


@_made_by("cost_line cost")
class CostPhrase(Phrase, frozen=True):
    """{T}, カード1枚を捨てる."""


Make = Callable[[Span, str, tuple[Tree, ...]], Phrase]


def _with_argument(span: Span, rule: str, parts: tuple[Tree, ...]) -> Phrase:
    """The grammar reads a particle with the verb, which must take it. In the tree it goes back to its noun."""
    filler, slot = parts
    *marks, rest = slot.children()
    argument = Argument(Span(span.start, marks[-1].span.end), rule, (filler, *marks))
    return _with_dependent(span, rule, (argument, rest))


def _with_dependent(span: Span, rule: str, parts: tuple[Tree, ...]) -> Phrase:
    dependent, rest = parts
    return VerbPhrase(span, rule, (dependent, *rest.parts) if type(rest) is VerbPhrase else parts)


@cache
def maker(origin: str, alias: str | None) -> Make:
    """How a rule of the grammar makes its node."""
    regrouping: dict[str | None, Make] = {"fill_slot": _with_argument, "with_adverb": _with_dependent}
    if origin.startswith("clause") and alias in regrouping:
        return regrouping[alias]
    return _PHRASES.get(alias or "") or _PHRASES[origin.partition("{")[0]]
