"""The clauses of a paragraph as drafts, with their quotations, modes and table rows in place."""

from collections.abc import Callable, Iterable
from typing import Any

from takusen import abilities as a
from takusen.compile.flow import Effects, Flow
from takusen.compile.resolving import Resolver, Setting
from takusen.syntax import drafts as d
from takusen.syntax import tree as t

_PAYMENTS = (a.Pay, a.Sacrifice, a.Discard, a.Tap, a.RemoveCounters)


class Reader:
    """Reads the clauses of one text, and gathers what it has to say about them."""

    def __init__(self, text: str, setting: Setting, paragraph: Callable[[t.Paragraph], Iterable[a.Node]]) -> None:
        self.text, self.setting = text, setting
        self.paragraph = paragraph
        """Compiles a quoted ability."""
        self.diagnostics: list[a.Diagnostic] = []
        self.quoting = 0

    def refuse(self, span: a.Span, reason: str, place: a.Span | None = None) -> a.Unsupported:
        self._note("unsupported", reason, place or span)
        return a.Unsupported(reason, span=span)

    def _note(self, code: str, message: str, span: a.Span) -> None:
        diagnostic = a.Diagnostic(code, message, span)
        if diagnostic not in self.diagnostics:
            self.diagnostics.append(diagnostic)

    def resolver(self) -> Resolver:
        return Resolver(self.refuse, self._note, Setting(granted=True) if self.quoting else self.setting)

    def read(self, clause: t.Clause) -> Any:
        if clause.problem:
            refusal = self.refuse(clause.span, clause.problem.reason, clause.problem.place)
            quoted = (ability for quote in clause.quotes for ability in self._quoted_anyway(quote))
            return refusal.replace(quoted=tuple(quoted))
        if clause.quotes:
            return self._unquoted(clause.reading, clause)
        on_an_aura = self.setting.aura and not self.setting.creature and not self.quoting
        if on_an_aura and "このクリーチャー" in self.text[clause.span.start : clause.span.end]:
            return self.refuse(clause.span, "このクリーチャー cannot mean an Aura")
        return clause.reading

    def _quoted_anyway(self, quote: t.Paragraph) -> tuple[a.Ability, ...]:
        if isinstance(quote, t.PlainParagraph) and self.text.startswith("」を選んで", quote.span.end):
            effects, targets = self.resolver().owning(self.flow(quote.body).effects)
            return (a.Spell(effects, targets, span=quote.span),)
        return self._granted(quote)

    def _granted(self, quote: t.Paragraph) -> tuple[a.Ability, ...]:
        self.quoting += 1
        nodes = tuple(self.paragraph(quote))
        self.quoting -= 1
        if all(isinstance(node, a.Ability) for node in nodes):
            return nodes  # type: ignore[return-value]
        return (self.refuse(quote.span, "this is not an ability"),)

    def _unquoted(self, value: Any, clause: t.Clause) -> Any:
        """The reading with what each quotation holds in its place."""
        match value:
            case tuple():
                parts = [self._unquoted(item, clause) for item in value]
                return tuple(item for part in parts for item in (part if isinstance(part, tuple) else (part,)))
            case a.May(player, (*before, d.Quoted(index))):
                return self._option(player, tuple(before), clause.quotes[index])
            case a.HasAbility(d.Quoted(index)):
                return tuple(map(a.HasAbility, self._granted(clause.quotes[index])))
            case d.Quoted(index):
                return self._granted(clause.quotes[index])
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
            flow.attach(lambda effects: (*effects, a.Results(rows)))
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


def _is_payment(effect: a.Effect) -> bool:
    """Discarding a whole hand costs nothing that one could lack."""
    return isinstance(effect, _PAYMENTS) and not isinstance(getattr(effect, "what", None), a.Zone)


def _in_zone(ability: a.Ability, zone: str) -> a.Ability:
    return ability.replace(zone=zone) if isinstance(ability, (a.Activated, a.Triggered, a.Static)) else ability


def _done_by(node: Any) -> Any:
    """Inside the quote, an action with no subject is the chooser's."""
    return d.Anaphor("doer") if node == d.Unsaid("player", subject=True) else node.map(_done_by)
