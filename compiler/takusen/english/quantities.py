"""Amounts that stand on their own: "the number of creatures you control", "its power"."""

from takusen import abilities as a
from takusen.english.amounts import COUNTS, VALUES, among, quantifier, spell
from takusen.english.mentions import is_player, is_several
from takusen.english.words import listed, spaced, times, words
from takusen.english.writer import BARE, NAMED, PHRASES, Writer, placeholder, term


@PHRASES.of(a.Variable)
def _variable(w: Writer, variable: a.Variable) -> str:
    def use() -> str:
        w.said.variables.setdefault(variable, False)
        return ""

    if variable.value is not None:
        return variable.name + w.later(use)
    # "Where X is" would seem to define this X too.
    defined = any(isinstance(n, a.Variable) and n.name == variable.name and n.value is not None for n in w.said.nodes)
    return placeholder("undefined", variable.name) if defined else variable.name


@PHRASES.of(a.Value)
def _value(w: Writer, value: a.Value) -> str:
    name = term(VALUES, value.name)
    if isinstance(value.of, a.Selection) and value.of.count != 1:
        return f"the total {name} of {w.noun(value.of, BARE)}"
    if isinstance(value.of, a.Selection) or (isinstance(value.of, a.Affected) and value.of.this_way):
        return f"the {name} of {w.noun(value.of)}"
    if isinstance(value.of, a.Targeted) and is_several(w, value.of) and not is_player(w.said, value.of):
        return f"the total {name} of {w.noun(value.of, NAMED)}"
    return words(w.whose(value.of), name)


@PHRASES.of(a.Extreme)
def _extreme(w: Writer, amount: a.Extreme) -> str:
    return f"the {amount.which} {term(VALUES, amount.name)} among {among(w, amount.among)}"


@PHRASES.of(a.Devotion)
def _devotion(w: Writer, amount: a.Devotion) -> str:
    return f"{w.whose(amount.player)} devotion to {listed(amount.colors)}"


@PHRASES.of(a.ThatMuch)
def _that_much(w: Writer, amount: a.ThatMuch) -> str:
    return "that number"


@PHRASES.of(a.TheDifference)
def _the_difference(w: Writer, amount: a.TheDifference) -> str:
    return "the difference"


@PHRASES.of(a.TheLast)
def _the_last(w: Writer, amount: a.TheLast) -> str:
    return "the last"


@PHRASES.of(a.Than)
def _than(w: Writer, amount: a.Than) -> str:
    return words(f"at least {amount.by}" if amount.by != 1 else "", amount.how, "than", w.noun(amount.other))


@PHRASES.of(a.Spent)
def _spent(w: Writer, amount: a.Spent) -> str:
    mana = w.phrase(amount.mana).removeprefix("one ")
    return f"the amount of {mana} spent to cast {spell(w, amount.on)}"


@PHRASES.of(a.Sum)
def _sum(w: Writer, amount: a.Sum) -> str:
    # Oracle puts the fixed term first: "1 plus the number of…", but "its power plus 1".
    counts = any(isinstance(part, COUNTS) or isinstance(getattr(part, "of", None), a.Affected) for part in amount.terms)
    terms = sorted(amount.terms, key=lambda part: isinstance(part, int) != counts)
    return " plus ".join(map(w.phrase, terms))


@PHRASES.of(a.Larger)
def _larger(w: Writer, amount: a.Larger) -> str:
    return f"{w.phrase(amount.one)} or {w.phrase(amount.other)}, whichever is greater"


@PHRASES.of(a.Difference)
def _difference(w: Writer, amount: a.Difference) -> str:
    if amount.unsigned:
        return f"the difference between {w.phrase(amount.amount)} and {w.phrase(amount.minus)}"
    return f"{w.phrase(amount.amount)} minus {w.phrase(amount.minus)}"


@PHRASES.of(a.Product)
def _product(w: Writer, amount: a.Product) -> str:
    if amount.factor in (1, -1):
        return ("-" if amount.factor == -1 else "") + w.phrase(amount.amount)
    factor = times(amount.factor) if isinstance(amount.factor, int) else f"{w.phrase(amount.factor)} times"
    return f"{factor} {w.phrase(amount.amount)}"


@PHRASES.of(a.Half)
def _half(w: Writer, amount: a.Half) -> str:
    return f"half {w.phrase(amount.amount)}, rounded {amount.rounding}"


@PHRASES.of(a.All, a.AnyNumber, a.Between, a.UpTo, a.AtLeast, a.AtMost, a.MoreThan, a.LessThan, a.Exactly)
def _range(w: Writer, amount: a.Quantity) -> str:
    return quantifier(w, amount, True).removesuffix(" of")


@PHRASES.of(a.Parity)
def _parity(w: Writer, amount: a.Parity) -> str:
    return amount.name


@PHRASES.of(a.ChosenNumber)
def _chosen_number(w: Writer, amount: a.ChosenNumber) -> str:
    return "the chosen number"


@PHRASES.of(a.Quotient)
def _quotient(w: Writer, amount: a.Quotient) -> str:
    return f"{w.phrase(amount.amount)} divided by {amount.divisor}, rounded {amount.rounding}"


@PHRASES.of(a.LargestGroup)
def _largest_group(w: Writer, amount: a.LargestGroup) -> str:
    return f"the greatest number of {among(w, amount.among)} that have a {spaced(amount.characteristic)} in common"
