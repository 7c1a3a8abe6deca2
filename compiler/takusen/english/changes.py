"""What a continuous effect does to an object, as a predicate. In a static ability it is a state: "has", not "gains"."""

from takusen import abilities as a
from takusen.english.amounts import rate, signed
from takusen.english.conditions import complement
from takusen.english.keywords import ability_list
from takusen.english.manners import exceptions
from takusen.english.mentions import head_noun
from takusen.english.qualities import size_values
from takusen.english.selections import description
from takusen.english.words import inflected, listed, spaced, words
from takusen.english.writer import BARE, PREDICATES, THIS, Writer, placeholder, term

_KEEPING = {
    "types": "types",
    "colors": "colors",
    "colors_and_types": "colors and types",
    "creature_types": "creature types",
}


def is_state(w: Writer) -> bool:
    static = isinstance(w.said.ability, a.Static) and w.tense == "present" and not w.resolving
    return w.event or w.lasting or static


def _is_negative(amount: a.Amount) -> bool:
    factor = amount.factor if isinstance(amount, a.Product) else amount
    return isinstance(factor, int) and factor < 0


@PREDICATES.of(a.Boost)
def _boost(w: Writer, change: a.Boost, subject: a.Ref) -> str:
    sides, each = [change.power, change.toughness], ""
    if len({side.amount if isinstance(side, a.Product) else side for side in sides if side != 0}) == 1:
        rates = [rate(w, side) for side in sides]
        sides, each = [side for side, _ in rates], rates[0][1] or rates[1][1]
    negative = any(map(_is_negative, sides))
    size = "/".join(signed(w, side, negative) for side in sides)
    return words(w.verb(subject, "get"), "an additional" * change.additional, size) + w.postpone(each)


def is_fixed(change: a.SetSize) -> bool:
    return all(isinstance(value, int | a.Variable | None) for value in (change.power, change.toughness))


@PREDICATES.of(a.SetSize)
def _set_size(w: Writer, change: a.SetSize, subject: a.Ref) -> str:
    base = "base" if change.base else ""
    power, toughness = change.power, change.toughness
    if power is not None and toughness is not None:
        values = (
            f"power and toughness {w.phrase(power)}/{w.phrase(toughness)}"
            if is_fixed(change)
            else size_values(w, power, toughness)
        )
    else:
        values = words(
            "toughness" if power is None else "power",
            "" if is_fixed(change) else "equal to",
            w.phrase(toughness if power is None else power),
        )
    return words(w.verb(subject, "have"), base, values)


@PREDICATES.of(a.SwitchSize)
def _switch_size(w: Writer, change: a.SwitchSize, subject: a.Ref) -> str:
    return f"{w.verb(subject, 'have')} {w.agreeing(subject, 'its', 'their')} power and toughness switched"


def _abilities(w: Writer, abilities: tuple[a.Ability, ...], subject: a.Ref, conjunction: str = "and") -> str:
    return ability_list(w, abilities, head_noun(w.said, subject), conjunction)


@PREDICATES.of(a.Gain)
def _gain(w: Writer, change: a.Gain, subject: a.Ref) -> str:
    match change.abilities:
        case (a.Keyword(name, (a.Pay(a.CostOf("mana_cost", a.Itself())),)) as keyword,) if keyword == a.Keyword(
            name, keyword.costs
        ):
            price = f"the {spaced(name)} cost is equal to {w.agreeing(subject, 'its', 'their')} mana cost"
            return words(w.verb(subject, "have" if is_state(w) else "gain"), spaced(name)) + w.postpone(
                w.next_sentence() + price
            )
    abilities = _abilities(w, change.abilities, subject, "or" if change.choice else "and")
    return words(w.verb(subject, "have" if is_state(w) else "gain"), "your choice of" * change.choice, abilities)


@PREDICATES.of(a.GainFrom)
def _gain_from(w: Writer, change: a.GainFrom, subject: a.Ref) -> str:
    return words(w.verb(subject, "have" if is_state(w) else "gain"), w.noun(change.abilities))


@PREDICATES.of(a.LoseAbilities)
def _lose_abilities(w: Writer, change: a.LoseAbilities, subject: a.Ref) -> str:
    abilities = "all abilities" if change.abilities is None else _abilities(w, change.abilities, subject)
    return f"{w.verb(subject, 'lose')} {abilities}"


def rewriting(w: Writer, change: a.ChangeText) -> str:
    new = description(w, (change.to,), BARE, False) if change.to else "another"
    sorts = (f"one {spaced(word)}{' word' * (word == 'color')} with {new}" for word in change.words)
    return f"by replacing all instances of {' or '.join(sorts)}"


@PREDICATES.of(a.ChangeText)
def _change_text(w: Writer, change: a.ChangeText, subject: a.Ref) -> str:
    return f"{w.verb(subject, 'have')} its text changed {rewriting(w, change)}"


@PREDICATES.of(a.CantHave)
def _cant_have(w: Writer, change: a.CantHave, subject: a.Ref) -> str:
    return f"can't have or gain {_abilities(w, change.abilities, subject)}"


@PREDICATES.of(a.LoseThisAbility)
def _lose_this_ability(w: Writer, change: a.LoseThisAbility, subject: a.Ref) -> str:
    return f"{w.verb(subject, 'lose')} this ability"


def _is_already_a_creature(w: Writer, subject: a.Ref, change: a.Become) -> bool:
    """A creature's new size is spelt out: "a Frog with base power and toughness 1/1"."""
    plain = all(isinstance(quality, a.Size | a.Type | a.Subtype | a.Color) for quality in change.qualities)
    creature = "creature" in w.said.card.types if subject == THIS else head_noun(w.said, subject) == "creature"
    return plain and creature and len(change.qualities) > 1


@PREDICATES.of(a.Become)
def _become(w: Writer, change: a.Become, subject: a.Ref) -> str:
    verb, qualities = "be" if is_state(w) else "become", change.qualities
    if lost := [q.quality for q in qualities if isinstance(q, a.Not) and isinstance(q.quality, a.Every)]:
        kept = change.replace(qualities=tuple(q for q in qualities if getattr(q, "quality", None) not in lost))
        names = listed(f"{spaced(every.characteristic)}s" for every in lost)
        loss = words(w.verb(subject, "lose"), "all", "other" * bool(kept.qualities), names)
        return f"{_become(w, kept, subject)} and {loss}" if kept.qualities else loss
    if len(qualities) == 1 and isinstance(qualities[0], a.Not) and verb == "be":
        w, qualities = w._replace(negated=True), (qualities[0].quality,)
    if qualities == (a.Every("creature_type"),) and verb == "become" and change.keeping == "types":
        return f"{w.verb(subject, 'gain')} all creature types"
    sizes = [quality for quality in qualities if isinstance(quality, a.Size)]
    if len(sizes) == 1 and _is_already_a_creature(w, subject, change):
        others = tuple(quality for quality in qualities if quality not in sizes)
        size = f"{w.phrase(sizes[0].power)}/{w.phrase(sizes[0].toughness)}"
        text = words(
            w.verb(subject, verb), complement(w.afresh, others, subject), "with base power and toughness", size
        )
    else:
        text = words(w.verb(subject, verb), complement(w.afresh, qualities, subject))
    if change.keeping:
        text += f" in addition to {w.agreeing(subject, 'its', 'their')} other {term(_KEEPING, change.keeping)}"
    if change.still:
        still = words(w.agreeing(subject, "it's", "they're"), "still", complement(w.afresh, change.still, subject))
        text += w.postpone(w.next_sentence() + still)
    return text


@PREDICATES.of(a.BecomeCopy)
def _become_copy(w: Writer, change: a.BecomeCopy, subject: a.Ref) -> str:
    copy = w.after(w.agreeing(subject, "a copy of", "copies of"), change.of)
    differences = w.postpone(exceptions(w._replace(itself=subject), change.exceptions))
    return f"{w.verb(subject, 'be' if is_state(w) else 'become')} {copy}{differences}"


@PREDICATES.of(a.Control)
def _control(w: Writer, change: a.Control, subject: a.Ref) -> str:
    return f"{w.verb(subject, 'come')} under {w.whose(change.player)} control"


@PREDICATES.of(a.Scale)
def _scale(w: Writer, change: a.Scale, subject: a.Ref) -> str:
    return words(
        w.verb(subject, "have"),
        w.agreeing(subject, "its", "their"),
        listed(change.names),
        inflected(multiplying(change.factor), "participle"),
    )


def multiplying(factor: int) -> str:
    return {2: "double", 3: "triple"}.get(factor) or placeholder("factor", factor)
