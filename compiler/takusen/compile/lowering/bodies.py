"""The clauses of a paragraph as drafts, with their quotations, modes and table rows in place."""

from collections.abc import Callable
from typing import Any, cast

from takusen import abilities as a
from takusen.compile import drafts as d
from takusen.compile.context import Context
from takusen.compile.lowering.scope import Effects, Flow
from takusen.syntax import tree as t

Quote = Callable[[t.Paragraph, Context], tuple[a.Node, ...]]
"""Takes a quoted paragraph through the whole compiler."""
_PAYMENTS = (a.Pay, a.Sacrifice, a.Discard, a.Tap, a.RemoveCounters)


class Reader:
    def __init__(self, context: Context, quote: Quote) -> None:
        self.context, self.refuse, self._quote = context, context.refuse, quote

    def read(self, clause: t.Clause) -> Any:
        meaning, setting = self.context.lower(clause), self.context.setting
        if isinstance(meaning, t.Problem):
            refusal = self.refuse(clause.span, meaning.reason, meaning.place, meaning.code)
            return refusal.replace(quoted=tuple(ability for quote in clause.quotes for ability in self._quoted(quote)))
        if clause.quotes:
            return self._unquoted(meaning, clause)
        if setting.aura and not setting.creature and "このクリーチャー" in clause.text:
            return self.refuse(clause.span, "このクリーチャー cannot mean an Aura")
        return meaning

    def _quoted(self, quote: t.Paragraph) -> tuple[a.Ability, ...]:
        chosen = self.context.text.startswith("」を選んで", quote.span.end)
        nodes = self._quote(quote, self.context.quoting(chosen=chosen and isinstance(quote, t.PlainParagraph)))
        abilities = tuple(node for node in nodes if isinstance(node, a.Ability))
        return abilities if len(abilities) == len(nodes) else (self.refuse(quote.span, "this is not an ability"),)

    def _unquoted(self, value: Any, clause: t.Clause) -> Any:
        """The reading with what each quotation holds in its place."""
        match value:
            case tuple():
                parts = [self._unquoted(item, clause) for item in value]
                return tuple(item for part in parts for item in (part if isinstance(part, tuple) else (part,)))
            case a.May(player, (*before, d.Quoted(index))):
                return self._option(player, tuple(before), clause.quotes[index])
            case d.QuotedCost(index):
                return self._chosen_costs(clause.quotes[index])
            case a.HasAbility(d.Quoted(index)):
                return tuple(map(a.HasAbility, self._quoted(clause.quotes[index])))
            case d.QuotedWord(index):
                words = clause.quotes[index].span
                return a.Option(self.context.text[words.start : words.end])
            case d.Quoted(index):
                return self._quoted(clause.quotes[index])
            case a.Node():
                fields = {name: self._unquoted(getattr(value, name), clause) for name in value.__struct_fields__}
                single = {name: new for name, new in fields.items() if not isinstance(getattr(value, name), tuple)}
                fields |= {name: new[0] for name, new in single.items() if isinstance(new, tuple)}
                if isinstance(value, a.GetEmblem):
                    fields["abilities"] = tuple(_in_zone(ability, "command") for ability in fields["abilities"])
                return value.replace(**fields)
        return value

    def _option(self, player: a.Ref, before: Effects, quote: t.Paragraph) -> a.Effect:
        """「…」を選んでもよい. Where the quote opens with a cost, it is the 2021 spelling of そうしたなら."""
        if not isinstance(quote, t.PlainParagraph):
            return a.May(player, (*before, self.refuse(quote.span, "this is not something to choose to do")))
        effects = self.flow(quote.body).effects
        if player not in (a.You(), d.Unsaid("player", subject=True)):
            effects = tuple(_done_by(effect) for effect in effects)
        match effects:
            case (d.At() as at, a.Steps((payment, *then)), *more) if _is_payment(payment) and not before:
                rest = then[0] if len(then) == 1 else a.Steps(tuple(then))
                return a.IfYouDo((a.May(player, (at, payment)),), (rest, *more), span=quote.span)
        return a.May(player, (*before, *effects))

    def _chosen_costs(self, quote: t.Paragraph) -> tuple[a.Cost, ...]:
        match self.flow(quote.body).effects if isinstance(quote, t.PlainParagraph) else ():
            case (d.At(), a.Steps(steps)) if all(isinstance(step, a.Action) for step in steps):
                return cast("tuple[a.Cost, ...]", steps)
            case (d.At(), a.Action() as action):
                return (action,)
        return (self.refuse(quote.span, "this is not a cost"),)

    def flow(self, body: tuple[t.Sentence, ...], options: tuple[t.Option, ...] = (), *, static: bool = False) -> Flow:
        flow = Flow(self.read, self.refuse, static=static)
        for sentence in body:
            flow.add(sentence)
        if options:
            self._attach(flow, options)
        return flow

    def mode(self, option: t.Option) -> a.Mode:
        costs = self.costs(option.cost) if option.cost else ()
        return a.Mode(self.flow(option.body).effects, (), costs, option.label, span=option.span)

    def _attach(self, flow: Flow, options: tuple[t.Option, ...]) -> None:
        if all(option.results for option in options):
            rows = tuple(a.Row(*option.results, self.flow(option.body).effects) for option in options if option.results)
            flow.attach(lambda effects: (*effects, a.Results(rows)), _rolls)
            return
        modes = tuple(map(self.mode, options))
        head = next((modal for effect in flow.effects for modal in effect.find_all(a.Modal) if not modal.modes), None)
        if head is None:
            if not any(isinstance(node, a.Unsupported) for effect in flow.effects for node in effect.walk()):
                refusal = self.refuse(options[0].span, "nothing says how to choose among these modes")
                flow.attach(lambda effects: (*effects, refusal))
            flow.attach(lambda effects: (*effects, a.Modal(1, modes)))
            return

        def fill(node: Any) -> Any:
            return node.replace(modes=modes) if node is head else node.map(fill)

        flow.effects = tuple(map(fill, flow.effects))

    def costs(self, clause: t.Clause) -> tuple[a.Cost, ...]:
        read = self.read(clause)
        return (read,) if isinstance(read, a.Unsupported) else read


def _rolls(effect: a.Effect) -> bool:
    """A table stands beside its roll, and not in a branch that comes between them."""
    return any(effect.find_all(a.RollDice))


def _is_payment(effect: a.Effect) -> bool:
    """Discarding a whole hand costs nothing that one could lack."""
    return isinstance(effect, _PAYMENTS) and not isinstance(getattr(effect, "what", None), a.Zone)


def _in_zone(ability: a.Ability, zone: str) -> a.Ability:
    return ability.replace(zone=zone) if isinstance(ability, (a.Activated, a.Triggered, a.Static)) else ability


def _done_by(node: Any) -> Any:
    """Inside the quote, an action with no subject is the chooser's."""
    return d.Anaphor("doer") if node == d.Unsaid("player", subject=True) else node.map(_done_by)
