"""X, divided amounts and the other numbers that are worked out."""

from typing import Any, cast

from takusen import abilities as a
from takusen.compile import drafts as d
from takusen.compile.passes.resolve.mentions import Unresolved
from takusen.compile.passes.resolve.resolver import Resolver, handles
from takusen.compile.passes.resolve.selections import name_of, ordered
from takusen.compile.whereabouts import OBJECT

_WITHOUT_AMOUNT = {"die", "enter", "leave", "move"}


@handles(d.Define)
def _define(r: Resolver, node: d.Define) -> None:
    waiting, r.variables = r.variables, []
    uses = [use for use in waiting if getattr(use, "name", "X") == node.name]
    # What describes a target, or counts some cards, cannot be worked out from those.
    described = [a.Targeted(t.index) for t in r.declared if any(part is use for part in t.walk() for use in uses)]
    counted = [
        m for m in r.refs.mentions.all if type(m.node) is a.Selection and any(m.node.count is use for use in uses)
    ]
    with r.refs.mentions.hiding(counted + [m for m in r.refs.mentions.targets if m.ref() in described]):
        value = r.amount(node.value)
    # Modes or a table may follow, in which it is used.
    if not uses and not (r.ability and any(isinstance(part, (a.Mode, a.Results)) for part in r.ability.walk())):
        raise Unresolved(f"{node.name} is defined but not used")
    if r.ability and any(_is_quoted_with(part, node.name) for part in r.ability.walk() if part is not r.ability):
        raise Unresolved(f"{node.name} is defined outside the quotation that uses it")
    for use in uses:
        r.backfill(use, **{"value" if isinstance(use, a.Variable) else "x": value})
    r.variables = [use for use in waiting if getattr(use, "name", "X") != node.name]
    r.defined[node.name] = value


def _is_quoted_with(part: a.Node, name: str) -> bool:
    return isinstance(part, (a.Static, a.Triggered)) and a.Variable(name) in part.walk()


@handles(a.Variable)
def _variable(r: Resolver, node: a.Variable) -> a.Variable:
    use = a.Variable(node.name, r.defined.get(node.name))
    r.variables.append(use)
    return use


@handles(a.Mana)
def _mana(r: Resolver, node: a.Mana) -> a.Mana:
    node = node.map(r.visit)
    if "X" in node.symbols:
        node = node.replace(x=r.defined.get("X"))
        r.variables.append(node)
    return node


@handles(d.Allot)
def _allot(r: Resolver, node: d.Allot) -> None:
    r.allotment = r.amount(node.amount), r.span


@handles(d.Allotted)
def _allotted(r: Resolver, node: d.Allotted) -> a.Amount:
    if r.allotment is None:
        raise Unresolved("nothing was divided before")
    return r.allotment[0]


@handles(a.Quantity)
def _quantity(r: Resolver, node: a.Quantity) -> a.Quantity:
    if isinstance(node, a.Value) and node.of == a.Itself() and not r.refs.in_selection:
        of_player = node.name in ("life_total", "starting_life_total", "speed")
        node = node.replace(of=d.Anaphor("doer" if of_player else "it"))
    with r.refs.within("description", deeper=True):
        resolved = node.map(lambda part: r.refs.filling(part, OBJECT) if type(node) is a.Kinds else r.visit(part))
    match node, resolved:
        case a.Value("power" | "toughness" | "mana_value", d.Anaphor("itself")), a.Value(_, a.You()):
            # 各クリーチャーの上に、自身のタフネスに等しい個数の…: a player has none, so it is each creature's.
            return resolved.replace(of=a.Itself())
    return resolved


@handles(a.ThatMuch)
def _that_much(r: Resolver, node: a.ThatMuch) -> a.Amount:
    refs = r.refs
    if (
        r.before
        and name_of(r.before) not in refs.done
        and not refs.in_cost
        and (said := getattr(r.before, "amount", None))
    ):
        return said  # type: ignore[no-any-return]  # The other side of the branch said it, and was not taken.
    tested = _bounded(r, r.tested) if refs.awaited <= _WITHOUT_AMOUNT else None
    if tested and (not refs.done or getattr(r.before, "amount", None) == tested):
        return tested
    refs.mentions.depend("names", refs.measured)
    return node


def _bounded(r: Resolver, condition: a.Condition | None) -> a.Amount | None:
    """After 5つ以上の島をコントロールしている場合, その数 is how many there are."""
    match condition:
        case a.Compare(amount, a.AtLeast() | a.AtMost()):
            return amount
        case a.Controls(a.You() as you, a.Selection(qualities, a.AtLeast())):
            return a.Count(a.Selection(ordered((*qualities, a.ControlledBy(you)))))
        case a.Is(subject, (a.HasCounters(a.Counters(name, a.AtLeast())),)):
            return a.CountersOn(r.refs.bound(subject)(), name)
        case a.Happened(a.Die(actor=a.Selection(qualities, a.AtLeast())), a.Period() as period):
            return a.Count(a.Selection((*qualities, a.Such(a.Happened(a.Die(actor=a.Itself()), period)))))
    return None


@handles(a.Outcome)
def _outcome(r: Resolver, node: a.Outcome) -> a.Quantity:
    """Where only a condition has spoken of the action, it is the total in that condition's period."""
    match r.tested:
        case a.Happened(event, a.Period()) if event.kind == node.action and node.action not in {
            *r.refs.done,
            *r.refs.awaited,
        }:
            return a.Tally(r.tested)
    r.refs.recall(node.action)
    return node


@handles(a.Tally)
def _tally(r: Resolver, node: a.Tally) -> a.Quantity:
    """対戦相手が失ったライフ is the whole outcome of the earlier action, unless that had other parties too."""
    match node.of:
        case a.Happened(a.Action() as event, None, True):
            deed = r.refs.done.get(event.kind)
            if (
                deed is None
                or not deed.several
                or not (event.actor if deed.several == "actor" else getattr(event, "to", None))
            ):
                return _outcome(r, a.Outcome(cast("Any", event.kind)))
    return _quantity(r, node)


@handles(d.Totalled)
def _totalled(r: Resolver, node: d.Totalled) -> a.Amount:
    """Where there is one holder, the total is its own number."""
    return r.amount(node.count)  # type: ignore[no-any-return]


@handles(a.MoreThan, a.AtLeast, a.LessThan, a.AtMost)
def _bound(r: Resolver, node: a.MoreThan | a.AtLeast | a.LessThan | a.AtMost) -> a.Quantity:
    """To be greater than the power of each creature is to be greater than the greatest."""
    match next(node.children(), None):
        case a.Value(name, a.Selection(_, a.All()) as each):
            end = a.Extreme("greatest" if isinstance(node, (a.MoreThan, a.AtLeast)) else "least", name, each)
            node = node.map(lambda _: end.replace(among=each.replace(count=None)))
    return _quantity(r, node)


@handles(d.Uncounted)
def _uncounted(r: Resolver, node: d.Uncounted) -> int:
    return 1


@handles(a.Life)
def _life(r: Resolver, node: a.Life) -> a.Life:
    """ライフを支払うたび is about any amount."""
    return a.Life(a.AnyNumber()) if node.amount == d.UNCOUNTED else node.map(r.visit)


@handles(d.ThoseCounters)
def _those_counters(r: Resolver, node: d.ThoseCounters) -> a.Resource:
    if r.refs.counted is None:
        raise Unresolved("no counters are named before")
    return a.Counters(r.refs.counted[1], a.All())


@handles(a.ThatKind)
def _that_kind(r: Resolver, node: a.ThatKind) -> a.Resource:
    if not (r.refs.recall("choose_value") or (r.replacing and r.refs.awaited & {"put_counters", "get_counters"})):
        raise Unresolved("no kind of counter is named before")
    return node.map(r.visit)


@handles(a.ChosenNumber)
def _chosen_number(r: Resolver, node: a.ChosenNumber) -> a.Quantity:
    """After 奇数か偶数を選ぶ, その選ばれた値 is odd or even."""
    return a.Parity("chosen") if getattr(r.latest.get("choose_value"), "characteristic", None) == "parity" else node
