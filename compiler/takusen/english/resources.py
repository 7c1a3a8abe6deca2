"""Mana, life and counters."""

from takusen import abilities as a
from takusen.english.amounts import as_variable, bound, counted, is_short, measured, quantifier, rate, signed
from takusen.english.words import listed, spaced, words
from takusen.english.writer import BARE, CLAUSES, PHRASES, POSSESSIVE, THIS, Clause, Form, Writer, term

_MANA_COLORS = {
    "any": "",
    "any_one_color": "of any one color",
    "any_combination": "in any combination of colors",
    "any_type": "of any type",
    "different_colors": "of different colors",
    "chosen_color": "of the chosen color",
    "commander_identity": "of any color in your commander's color identity",
    "could_produce": "of any color that {} could produce",
    "could_produce_type": "of any type that {} could produce",
    "produced": "of any type {} produced",
    "from": "from {}",
    "among": "of any color among {}",
    "each_color": "of each color among {}",
}
_ENERGY = "{E}"
_COLORS = ("white", "blue", "black", "red", "green", "colorless")


def _symbols(symbols: tuple[str, ...]) -> str:
    return "".join(f"{{{symbol}}}" for symbol in symbols)


def _repeated(w: Writer, symbols: str, amount: a.Amount) -> str:
    amount, each = rate(w, amount)
    if isinstance(amount, int) and 0 < amount <= 5:
        return symbols * amount + w.postpone(each)
    if is_short(amount):
        is_mass = not isinstance(amount, int | a.AtLeast) and symbols != _ENERGY
        return f"{quantifier(w, amount, is_mass)} {symbols}{w.postpone(each)}"
    return f"an amount of {symbols}{w.postpone(bound(w, amount))}"


@PHRASES.of(a.Mana)
def _mana(w: Writer, mana: a.Mana) -> str:
    definition = "" if mana.x is None else w.phrase(a.Variable(value=mana.x)).removeprefix("X")
    return _repeated(w, _symbols(mana.symbols), mana.times) + definition


def _follows_a_casting(w: Writer) -> bool:
    """Oracle has "five or more mana" in the effect of a cast trigger, and "at least five" in an intervening "if"."""
    ability = w.said.ability
    return isinstance(ability, a.Triggered) and isinstance(ability.event, a.Cast) and ability.condition is None


@PHRASES.of(a.AnyMana)
def _any_mana(w: Writer, mana: a.AnyMana) -> str:
    amount, each = rate(w, mana.amount)
    if isinstance(amount, a.AtLeast) and not (mana.color == "any" and _follows_a_casting(w)):
        number = f"at least {quantifier(w, amount.amount)}"
    elif isinstance(amount, a.AtLeast):
        number = f"{quantifier(w, amount.amount)} or more"
    elif is_short(amount):
        number = "no" if amount == 0 else quantifier(w, amount, not isinstance(amount, int))
    else:
        number = as_variable(w, amount)
    if mana.color == "from" and amount == 1:
        number = ""
    if mana.color in _COLORS:
        return words(number, mana.color, "mana", w.after("of", mana.of)) + w.postpone(each)
    color = term(_MANA_COLORS, mana.color)
    if mana.symbols:
        color = f"{color.removesuffix(' colors')} {listed((f'{{{symbol}}}' for symbol in mana.symbols), 'and/or')}"
    elif amount == 1:
        color = color.replace("any one", "any")
    sources = mana.of
    if isinstance(sources, a.Selection) and sources.count in (None, a.All()) and "could" in color:
        # What any of some lands could produce is what "a land" could.
        sources = sources.replace(count=1)
    color = color.replace("{}", w.noun(sources)) if "{}" in color else words(color, w.after("among", sources, BARE))
    return words(number, "mana", color) + w.postpone(each)


@PHRASES.of(a.Life)
def _life(w: Writer, life: a.Life) -> str:
    return life_amount(w, life.amount)


def life_amount(w: Writer, amount: a.Amount | None) -> str:
    if isinstance(amount, a.Half) and isinstance(whole := amount.amount, a.Value) and whole.name == "life_total":
        return f"half {w.whose(whole.of)} life, rounded {amount.rounding}"
    return measured(w, amount, "life")


def counters_phrase(w: Writer, resource: a.Resource, adjective: str = "") -> str:
    if isinstance(resource, a.ThatKind):
        return f"{counters_phrase(w, a.Counters(None, resource.count), adjective)} of that kind"
    if not isinstance(resource, a.Counters):
        return words(adjective, w.phrase(resource))
    if resource.name == "energy":
        return words(adjective, _repeated(w, _ENERGY, resource.count))
    name = words(adjective, spaced(resource.name or ""))
    return counted(w, resource.count, lambda plural: words(name, "counters" if plural else "counter")).text


@PHRASES.of(a.Counters)
def _counters(w: Writer, resource: a.Counters) -> str:
    return counters_phrase(w, resource)


@PHRASES.of(a.CostOf)
def _cost_of(w: Writer, cost: a.CostOf) -> str:
    if cost.name == "this":
        return "this cost"
    if cost.name == "tribute":
        return cost.name
    name = f"{spaced(cost.name).removesuffix(' cost')} cost"
    if isinstance(cost.of, a.Selection):
        return f"the {name} for {w.noun(cost.of, Form(determiner='', plural=True))}"
    return f"{w.noun(cost.of, POSSESSIVE._replace(determiner='this spell' if cost.of == THIS else None))} {name}"


@PHRASES.of(a.AllResources)
def _all_resources(w: Writer, resource: a.AllResources) -> str:
    return listed(map(w.phrase, resource.parts))


@PHRASES.of(a.OneResource)
def _one_resource(w: Writer, resource: a.OneResource) -> str:
    options = listed(map(w.phrase, resource.options), "or")
    return f"your choice of {options}" if isinstance(resource.options[0], a.Counters) else options


@CLAUSES.of(a.TapSymbol, a.UntapSymbol)
def _symbol(w: Writer, cost: a.TapSymbol | a.UntapSymbol) -> Clause:
    return Clause(None, "{T}" if isinstance(cost, a.TapSymbol) else "{Q}")


@CLAUSES.of(a.Loyalty)
def _loyalty(w: Writer, cost: a.Loyalty) -> Clause:
    return Clause(None, "0" if cost.change == 0 else signed(w, cost.change).replace("-", "−"))


@PHRASES.of(a.SameCounters)
def _same_counters(w: Writer, resource: a.SameCounters) -> str:
    return f"{w.whose(resource.on)} counters"


@PHRASES.of(a.ThatKind)
def _that_kind(w: Writer, resource: a.ThatKind) -> str:
    return counters_phrase(w, resource)
