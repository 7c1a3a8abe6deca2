"""Amounts of something: before a noun ("two cards"), as a rate ("for each"), as a count and as a bound."""

from collections.abc import Callable
from functools import partial

from takusen import abilities as a
from takusen.english.discourse import performed
from takusen.english.mentions import take_up
from takusen.english.words import indefinite, listed, numeral, pluralised, spaced, times, words
from takusen.english.writer import BARE, NAMED, NOUNS, PHRASES, SUBJECT, Form, Noun, Writer, plain_terms, term

VALUES = plain_terms(
    "power toughness base_power base_toughness mana_value loyalty life_total starting_life_total speed"
)
_OUTCOMES = {
    "roll_dice": "the result",
    "deal_damage": "the damage dealt this way",
    "prevent": "the damage prevented this way",
    "lose_life": "the life lost this way",
    "gain_life": "the life gained this way",
    "excess_damage": "the excess damage dealt this way",
    "pay": "the amount paid this way",
    "scry": "the number of cards looked at while scrying this way",
}
_SINGULAR, _PLURAL = Form(determiner=""), Form(determiner="", plural=True)
COUNTS = (
    *(a.Count, a.CountersOn, a.Kinds, a.ColorsSpent, a.Resolutions, a.TimesKicked, a.ExtraTargets, a.Symbols),
    a.Votes,
)


def is_short(amount: a.Amount | None) -> bool:
    """Whether an amount goes before its noun, as against after "equal to"."""
    match amount:
        case a.UpTo() | a.AtLeast() | a.AtMost() | a.MoreThan() | a.LessThan() | a.Exactly() | a.Half():
            return is_short(amount.amount)
        case a.Product():
            return isinstance(amount.factor, int) and isinstance(amount.amount, a.Variable | a.ThatMuch)
    return isinstance(amount, int | a.Variable | a.ThatMuch | a.All | a.AnyNumber | a.Between)


def quantifier(w: Writer, amount: a.Amount, mass: bool = False) -> str:
    """An amount before its noun. Damage and life are `mass` nouns, and take digits."""
    match amount:
        case int():
            return str(amount) if mass else numeral(amount)
        case a.ThatMuch():
            return "that much" if mass else "that many"
        case a.All():
            return "all"
        case a.AnyNumber():
            return "any amount of" if mass else "any number of"
        case a.Between():
            return listed(
                (quantifier(w, n, mass) for n in range(amount.low, min(amount.high, amount.low + 9) + 1)), "or"
            )
        case a.UpTo() | a.AtLeast() | a.AtMost() | a.MoreThan() | a.LessThan() | a.Exactly():
            less = "less" if mass else "fewer"
            patterns = {
                a.UpTo: "up to {}",
                a.AtLeast: "{} or more",
                a.AtMost: f"{{}} or {less}",
                a.MoreThan: "more than {}",
                a.LessThan: f"{less} than {{}}",
                a.Exactly: "exactly {}",
            }
            return patterns[type(amount)].format(quantifier(w, amount.amount, mass))
        case a.Product(factor=int() as factor) if factor > 1:
            return f"{times(factor)} {quantifier(w, amount.amount, mass)}"
        case a.Half():
            return f"half {quantifier(w, amount.amount, mass)}{w.postpone(f', rounded {amount.rounding}')}"
    return w.phrase(amount)


def rate(w: Writer, amount: a.Amount) -> tuple[a.Amount, str]:
    """So much "for each" of something; or the amount itself and no words."""
    if isinstance(amount, a.Product) and is_short(amount.factor) and (each := unit(w, amount.amount)):
        return amount.factor, f"for each {each}"
    return amount, ""


def counted(w: Writer, amount: a.Amount, noun: Callable[[bool], str], lead: str = "a number of") -> Noun:
    """So many of a noun, which is given by number. "For each" and "equal to" wait for the end of the clause."""
    amount, each = rate(w, amount)
    if amount == 1:
        return Noun(indefinite(noun(False)) + w.postpone(each), bool(each))
    if isinstance(amount, a.Than):
        margin = f"at least {numeral(amount.by)}" if amount.by != 1 else ""
        return Noun(words(margin, amount.how, noun(True), "than", rival(w, amount.other)), True)
    if isinstance(amount, a.Most):
        return Noun(f"{w.phrase(amount)} {noun(True)}", True)
    if isinstance(amount, a.TheLast):
        return Noun(f"the last {noun(False)}")
    if amount == 0:
        return Noun(f"no {noun(True)}", True)
    if is_short(amount):
        plural = not (isinstance(amount, a.UpTo | a.Exactly | a.MoreThan) and amount.amount == 1)
        return Noun(f"{quantifier(w, amount)} {noun(plural)}{w.postpone(each)}", plural)
    if offset := _offset(w, amount, False):
        return Noun(
            f"that many {offset} {noun(True)}"
            if noun(True).endswith("counters")
            else f"that many {noun(True)} {offset}",
            True,
        )
    if isinstance(amount, a.MoreThan | a.LessThan):
        more = "more" if isinstance(amount, a.MoreThan) else "fewer"
        return Noun(f"{more} {noun(True)} than {w.phrase(amount.amount)}", True)
    return Noun(words(lead, noun(True)) + w.postpone(bound(w, amount)), True)


def rival(w: Writer, other: a.Ref) -> str:
    everyone = other == a.Selection((a.Category("player"),), a.All())
    return "each other player" if everyone else w.noun(other, Form(every="each"))


def measured(w: Writer, amount: a.Amount | None, noun: str) -> str:
    """So much of a mass noun."""
    if amount is None:
        return noun
    amount, each = rate(w, amount)
    if is_short(amount):
        return f"{quantifier(w, amount, True)} {noun}{w.postpone(each)}"
    if isinstance(amount, a.Than):
        margin = f"at least {amount.by}" if amount.by != 1 else ""
        return words(margin, "less" if amount.how == "fewer" else amount.how, noun, "than", rival(w, amount.other))
    if offset := _offset(w, amount, True):
        return f"that much {noun} {offset}"
    return noun + w.postpone(bound(w, amount))


def _offset(w: Writer, amount: a.Amount, mass: bool) -> str:
    """The "plus 1" of "that much damage plus 1"."""
    match amount:
        case a.Sum(terms=(a.ThatMuch(), other)) | a.Sum(terms=(other, a.ThatMuch())):
            return f"plus {quantifier(w, other, mass)}"
        case a.Difference(amount=a.ThatMuch()):
            return f"minus {quantifier(w, amount.minus, mass)}"
    return ""


def bound(w: Writer, amount: a.Amount) -> str:
    """What a value is: "3", "4 or greater", "less than or equal to its power"."""
    match amount:
        case a.AtLeast() | a.AtMost() | a.UpTo():
            side = "greater" if isinstance(amount, a.AtLeast) else "less"
            if isinstance(amount.amount, int | a.Variable):
                return f"{w.phrase(amount.amount)} or {side}"
            return f"{side} than or equal to {w.phrase(amount.amount)}"
        case a.MoreThan() | a.LessThan():
            return f"{'greater' if isinstance(amount, a.MoreThan) else 'less'} than {w.phrase(amount.amount)}"
        case int() | a.Variable() | a.Exactly() | a.Parity() | a.Between():
            return w.phrase(amount)
    return f"equal to {w.phrase(amount)}"


def signed(w: Writer, amount: a.Amount, negative: bool = False) -> str:
    """One side of "+1/-1". A zero takes the sign of the other side, which `negative` gives."""
    if isinstance(amount, int):
        return f"-{-amount}" if amount < 0 or (amount == 0 and negative) else f"+{amount}"
    if isinstance(amount, a.Product) and amount.factor == -1:
        return f"-{as_variable(w, amount.amount)}"
    return f"+{as_variable(w, amount)}"


def as_variable(w: Writer, amount: a.Amount) -> str:
    """Where English has room only for a number or a letter, anything else is X with its definition."""
    return w.phrase(amount if isinstance(amount, int | a.Variable) else a.Variable(value=amount))


def things(w: Writer, amount: a.Amount, plural: bool) -> str:
    """What an amount counts, with no determiner; nothing where it is not a count."""
    s = "s" if plural else ""
    match amount:
        case a.Count(of=a.EachValue(characteristic, None)):
            return f"{spaced(characteristic)}{s}"
        case a.Count(of=a.EachValue(characteristic, a.Ref() as holders)):
            return things(w, a.Kinds(characteristic, holders), plural)
        case a.Kinds("counter", a.Selection() as holders):
            return f"kind{s} of counter{s} among {among(w, holders)}"
        case a.Kinds("counter", holder):
            return f"kind{s} of counter{s} on {w.noun(holder)}"
        case a.Count(of=a.Zone() as zone):
            return f"card{s} in {w.noun(zone, Form(plural=True))}"
        case a.Count(of=a.Bound() | a.Targeted()):
            return w.noun(amount.of, NAMED) if plural else w.after("of", amount.of, NAMED)
        case a.Count(of=a.Selection(qualities=(a.Among(of=a.Bound() | a.Targeted() as whole),)) as each):
            return things(w, a.Count(whole), plural) + w.later(partial(take_up, w, each))
        case a.Count(of=a.Selection(qualities=(a.Among(of=a.Affected() | a.Linked() as whole),)) as each):
            return w.noun(whole, _PLURAL if plural else _SINGULAR) + w.later(partial(take_up, w, each))
        case a.Count(of=a.Selection(qualities=(a.Category("opponent"),), count=None)):
            return f"opponent{s} you have"
        case a.Count():
            return w.noun(amount.of, _PLURAL if plural else _SINGULAR)
        case a.Votes(of=a.Ref() as candidate):
            return f"vote{s} {w.noun(candidate, SUBJECT)} received"
        case a.Votes():
            return f"{w.phrase(amount.of)} vote{s}"
        case a.CountersOn():
            counter = words(spaced(amount.name or ""), f"counter{s}")
            if amount.name in ("experience", "poison", "rad", "energy"):
                return f"{counter} {w.whole(w.states(amount.on, 'have'))}"
            return words(
                counter, w.after("on", amount.on, BARE._replace(pronoun=isinstance(w.said.ability, a.Triggered)))
            )
        case a.Kinds(characteristic="color", among=a.Bound() | a.Targeted() | a.This()):
            return f"colors {w.whole(w.states(amount.among, 'be'))}" if plural else f"of {w.whose(amount.among)} colors"
        case a.Kinds():
            different = "different " * (amount.characteristic in VALUES and not isinstance(w.said.ability, a.Static))
            return f"{different}{spaced(amount.characteristic)}{s} among {among(w, amount.among)}"
        case a.Resolutions():
            return f"time{s} this ability has resolved this turn"
        case a.TimesKicked():
            return f"time{s} {spell(w, amount.of)} was kicked"
        case a.ExtraTargets():
            return f"target{s} beyond the first"
        case a.Symbols():
            return f"{amount.color} mana symbol{s} in the mana costs of {among(w, amount.of)}"
        case a.Outcome(action="remove_counters"):
            removal = performed(w.said, amount.action)
            resource = removal.counters if isinstance(removal, a.RemoveCounters) else None
            name = resource.name if isinstance(resource, a.Counters) else None
            return words(spaced(name or ""), f"counter{s} removed this way")
        case a.ColorsSpent():
            return f"color{s} of mana spent to cast {spell(w, amount.on)}"
    return ""


def unit(w: Writer, amount: a.Amount) -> str:
    """What follows "for each"."""
    match amount:
        case a.Outcome(action="lose_life" | "gain_life" | "deal_damage" | "prevent"):
            return f"1 {_OUTCOMES[amount.action].removeprefix('the ')}"
        case a.Tally(of=a.Happened(event=a.GainLife() | a.LoseLife())):
            return f"1 {_tallied(w, amount)}"
        case a.Tally():
            return f"time {w.statement(amount.of)}"
        case a.Quotient(rounding="down"):
            return f"{amount.divisor} {w.phrase(amount.amount).removeprefix('the number of ')}"
        case a.Outcome(action="scry"):
            return "card looked at while scrying this way"
        case a.Spent():
            return w.phrase(amount).removeprefix("the amount of ")
    return things(w, amount, False)


def among(w: Writer, ref: a.Ref) -> str:
    if isinstance(ref, a.Zone):
        return f"cards in {w.noun(ref, Form(plural=True))}"
    return w.noun(ref, _PLURAL if isinstance(ref, a.Selection | a.Affected | a.Linked) else BARE)


@PHRASES.of(*COUNTS)
def _count(w: Writer, amount: a.Quantity) -> str:
    return f"the number of {things(w, amount, True)}"


@PHRASES.of(a.Outcome)
def _outcome(w: Writer, amount: a.Outcome) -> str:
    return _count(w, amount) if things(w, amount, True) else term(_OUTCOMES, amount.action)


def _tallied(w: Writer, tally: a.Tally) -> str:
    """The noun that is summed, then the clause without it: "life you gained this turn"."""
    noun = "damage" if isinstance(getattr(tally.of, "event", None), a.DealDamage) else "life"
    return w.later(lambda: f"{noun} {w.said.read(w.statement(tally.of)).replace(f' {noun}', '', 1)}")


@PHRASES.of(a.Tally)
def _tally(w: Writer, tally: a.Tally) -> str:
    if isinstance(tally.of, a.Happened) and isinstance(tally.of.event, a.GainLife | a.LoseLife | a.DealDamage):
        return f"the amount of {_tallied(w, tally)}"
    return f"the number of times {w.statement(tally.of)}"


def so_many(w: Writer, amount: a.Amount, noun: str) -> Noun:
    return counted(w, amount, lambda plural: pluralised(noun) if plural else noun)


def spell(w: Writer, ref: a.Ref) -> str:
    """An object as the spell that it is, or was."""
    return w.noun(ref, Form(determiner="this spell") if ref == a.This() else Form())


@NOUNS.of(a.EachValue)
def _each_value(w: Writer, values: a.EachValue, form: Form) -> Noun:
    return Noun(f"each {things(w, a.Count(values), False)}")


@PHRASES.of(a.Utmost)
def _utmost(w: Writer, amount: a.Utmost) -> str:
    match amount.amount:
        case a.Count(a.Selection((*sort, a.ControlledBy(player)))):
            counted = f"{things(w, a.Count(a.Selection(tuple(sort))), True)} {w.whole(w.states(player, 'control'))}"
            return f"the {amount.which} number of {counted}"
    return f"the {amount.which} {w.phrase(amount.amount).removeprefix('the ')}"


@PHRASES.of(a.WhenCast)
def _when_cast(w: Writer, amount: a.WhenCast) -> str:
    return f"{w.phrase(amount.amount)} as you cast this spell"


@PHRASES.of(a.Most)
def _most(w: Writer, amount: a.Most) -> str:
    return "the most" if amount.which == "greatest" else "the fewest"
