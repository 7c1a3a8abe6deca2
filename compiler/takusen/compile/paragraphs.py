"""Each kind of paragraph into its ability."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from takusen import abilities as a
from takusen.compile import functioning, statics
from takusen.compile.definitions import expanded
from takusen.compile.flow import Effects, Flow
from takusen.compile.resolving import Resolver, Setting
from takusen.syntax import drafts as d
from takusen.syntax import tree as t
from takusen.text import lexicon

_ABOUT_CASTING = re.compile(r"この呪文を唱える|追加コストとして|この呪文は|~は打ち消され")
_MODE_COUNTS: dict[str, a.Amount] = {"spree": a.AtLeast(1), "tiered": 1}
_PAYMENTS = (a.Pay, a.Sacrifice, a.Discard, a.Tap, a.RemoveCounters)


class Bar(a.Node, frozen=True):
    """The abilities after it are those of this level."""

    level: a.Level


class Compiler:
    def __init__(self, text: str, setting: Setting) -> None:
        self.text, self.setting = text, setting
        self.diagnostics: list[a.Diagnostic] = []
        self.quoting = 0
        self._spell: Resolver | None = None

    def compile(self, paragraphs: Iterable[t.Paragraph]) -> tuple[a.Node, ...]:
        nodes = tuple(node for paragraph in paragraphs for node in self._paragraph(paragraph))
        self.diagnostics.sort(key=lambda note: note.span.start)
        return nodes

    def refuse(self, span: a.Span, reason: str, place: a.Span | None = None) -> a.Unsupported:
        self._note("unsupported", reason, place or span)
        return a.Unsupported(reason, span=span)

    def _note(self, code: str, message: str, span: a.Span) -> None:
        diagnostic = a.Diagnostic(code, message, span)
        if diagnostic not in self.diagnostics:
            self.diagnostics.append(diagnostic)

    def _resolver(self) -> Resolver:
        return Resolver(self.refuse, self._note, Setting(granted=True) if self.quoting else self.setting)

    def _paragraph(self, paragraph: t.Paragraph) -> Iterator[a.Node]:
        words = lexicon.table("ability_words")
        word = paragraph.label and (words["ability_word"].get(paragraph.label) or words["keyword"].get(paragraph.label))
        if paragraph.station is not None:
            yield Bar(a.Level("station", paragraph.station))
        for node in _BY_KIND[type(paragraph)](self, paragraph):
            if isinstance(node, a.Printed):
                node = node.replace(
                    span=paragraph.span, ability_word=word, flavor_word=None if word else paragraph.label
                )
            yield node

    # Clauses and the quotes in them

    def _read(self, clause: t.Clause) -> Any:
        if clause.problem:
            refusal = self.refuse(clause.span, clause.problem.reason, clause.problem.place)
            quoted = (ability for quote in clause.quotes for ability in self._quoted_anyway(quote))
            return refusal.replace(quoted=tuple(quoted))
        return self._unquoted(clause.reading, clause) if clause.quotes else clause.reading

    def _quoted_anyway(self, quote: t.Paragraph) -> tuple[a.Ability, ...]:
        if isinstance(quote, t.PlainParagraph) and self.text.startswith("」を選んで", quote.span.end):
            effects, targets = self._resolver().owning(self._flow(quote.body).effects)
            return (a.Spell(effects, targets, span=quote.span),)
        return self._granted(quote)

    def _granted(self, quote: t.Paragraph) -> tuple[a.Ability, ...]:
        self.quoting += 1
        nodes = tuple(self._paragraph(quote))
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
        effects = self._flow(quote.body).effects
        if player != d.Unsaid("player", subject=True):
            effects = tuple(_done_by(effect) for effect in effects)
        match effects:
            case (d.At() as at, a.Steps((payment, *then)), *more) if _is_payment(payment) and not before:
                rest = then[0] if len(then) == 1 else a.Steps(tuple(then))
                return a.IfYouDo((a.May(player, (at, payment)),), (rest, *more), span=quote.span)
        return a.May(player, (*before, *effects))

    def _flow(self, body: tuple[t.Sentence, ...], options: tuple[t.Option, ...] = (), *, static: bool = False) -> Flow:
        flow = Flow(self._read, self.refuse, static=static)
        for sentence in body:
            flow.add(sentence)
        if options:
            self._attach(flow, options)
        return flow

    def _mode(self, option: t.Option) -> a.Mode:
        costs = self._costs(option.cost) if option.cost else ()
        return a.Mode(self._flow(option.body).effects, (), costs, option.label, span=option.span)

    def _attach(self, flow: Flow, options: tuple[t.Option, ...]) -> None:
        if all(option.results for option in options):
            rows = tuple(
                a.Row(*option.results, self._flow(option.body).effects) for option in options if option.results
            )
            flow.attach(lambda effects: (*effects, a.Results(rows)))
            return
        modes = tuple(map(self._mode, options))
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

    def _costs(self, clause: t.Clause) -> tuple[a.Cost, ...]:
        read = self._read(clause)
        return (read,) if isinstance(read, a.Unsupported) else read

    def _body(
        self, resolver: Resolver, paragraph: Any, *, static: bool = False
    ) -> tuple[Effects, tuple[a.Target, ...]]:
        resolver.awaits_x = bool(paragraph.options)
        effects = self._flow(paragraph.body, paragraph.options, static=static).effects
        return resolver.owning(statics.permitted(effects) if static else effects)

    def _check_used(self, resolver: Resolver, effects: Effects, span: a.Span, *, limits: bool) -> Effects:
        """A target that nothing uses, or a limit on an ability that has none, shows a misreading."""
        if any(note.code == "unsupported" for note in self.diagnostics):
            return effects
        if resolver.limits and not limits:
            return (*effects, self.refuse(span, "a limit on activation, in an ability that is not activated"))
        if any(not mention.used for mention in resolver.refs.mentions.declared):
            return (*effects, self.refuse(span, "a target is declared, but no words seem to use it"))
        return effects

    # The kinds of paragraph

    def _keywords(self, paragraph: t.KeywordParagraph) -> Iterator[a.Node]:
        keywords = self._read(paragraph.keywords)
        resolver = self._resolver()
        if isinstance(keywords, a.Unsupported):
            effects, _ = self._body(resolver, paragraph)
            yield keywords
            if effects:
                yield a.Static(effects)
            return
        *others, last = keywords
        yield from (self._resolver().part(keyword, paragraph.keywords.span, "event") for keyword in others)
        resolver.variables = []
        last = resolver.part(last, paragraph.keywords.span, "event")
        effects = resolver.effects(self._flow(paragraph.body).effects)
        if isinstance(last, a.Keyword) and (effects or resolver.limits or resolver.defined):
            last = expanded(last.replace(effects=effects, limits=tuple(resolver.limits), abilities=()))
        yield last
        if paragraph.options:
            # Spree and tiered are their own instruction to choose (CR 702.172a, 702.183a).
            count = _MODE_COUNTS.get(getattr(last, "name", ""))
            modal = a.Modal(count or 1, tuple(map(self._mode, paragraph.options)))
            refusal = () if count else (self.refuse(paragraph.span, "nothing says how to choose among these modes"),)
            yield a.Spell(*resolver.owning((*refusal, modal)))

    def _activated(self, paragraph: t.ActivatedParagraph) -> Iterator[a.Node]:
        old_cost = self.setting.spell and not self.quoting and not paragraph.label
        if old_cost and not re.search(
            r"~[をが]|このカード|起動|これを", self.text[paragraph.span.start : paragraph.span.end]
        ):
            yield from self._spell_with_cost(paragraph)
            return
        resolver = self._resolver()
        costs = resolver.costs(self._costs(paragraph.cost), paragraph.cost.span)
        effects, targets = self._body(resolver, paragraph)
        effects, limits = self._check_used(resolver, effects, paragraph.span, limits=True), tuple(resolver.limits)
        loyalty = any(isinstance(cost, a.Loyalty) for cost in costs)
        mana = not loyalty and not resolver.declared - _later_targets(effects) and functioning.adds_mana(effects)
        yield a.Activated(
            costs, effects, targets, limits, functioning.activated_zone(costs, limits, effects), mana, loyalty
        )

    def _spell_with_cost(self, paragraph: t.ActivatedParagraph) -> Iterator[a.Node]:
        """An old instant or sorcery printed as 追加コスト：効果."""
        resolver = self._spell = self._spell or self._resolver()
        costs = resolver.costs(self._costs(paragraph.cost), paragraph.cost.span)
        payments: Effects = tuple(cost for cost in costs if isinstance(cost, a.Effect))
        if len(payments) < len(costs):
            payments = (self.refuse(paragraph.cost.span, "a spell cannot have this cost"),)
        yield a.Static((a.AdditionalCost(a.Cast(a.This()), payments),), "stack")
        yield a.Spell(*self._body(resolver, paragraph))

    def _triggered(self, paragraph: t.TriggeredParagraph) -> Iterator[a.Node]:
        resolver, trigger = self._resolver(), paragraph.trigger
        opening = self._read(trigger.event)
        understood = isinstance(opening, d.Opening)
        event = resolver.event(opening.event, trigger.span) if understood else opening
        test = trigger.condition
        condition = resolver.part(self._read(test), test.span, "event") if test else None
        effects, targets = self._body(resolver, paragraph)
        effects = self._check_used(resolver, effects, paragraph.span, limits=True)
        match effects:
            case (a.If(only_if, then, (), False),) if condition is None:
                condition, effects = only_if, then
        mana = not targets and functioning.is_about_mana(event) and functioning.adds_mana(effects)
        zone = functioning.triggered_zone(event, condition, effects)
        once = not opening.repeats if understood else "たび" not in trigger.event.text
        yield a.Triggered(event, effects, targets, condition, tuple(resolver.limits), zone, mana, once)

    def _plain(self, paragraph: t.PlainParagraph) -> Iterator[a.Node]:
        first = paragraph.body[0].parts[0]
        if isinstance(first, t.Clause) and first.rule == "statement":
            yield a.Requirement(self._resolver().part(self._read(first), first.span, "event"))
            return
        spell = self.setting.spell and not self.quoting
        resolver = self._resolver()
        if spell:
            resolver = self._spell = self._spell or resolver
        about_casting = isinstance(first, t.Clause) and bool(_ABOUT_CASTING.match(first.text))
        effects, targets = self._body(resolver, paragraph, static=not spell or about_casting)
        if paragraph.label == "観覧":
            yield a.Triggered(a.KeywordAction("visit", a.This(), actor=a.You()), effects, targets)
        elif spell and not statics.is_about_the_spell(effects):
            yield a.Spell(self._check_used(resolver, effects, paragraph.span, limits=False), targets)
        else:
            reason = "an instruction, where a static ability can only state something"
            if not any(isinstance(node, a.Unsupported) for effect in effects for node in effect.walk()):
                effects = statics.stated(effects, lambda: self.refuse(paragraph.span, reason))
            effects = self._check_used(resolver, effects, paragraph.span, limits=False)
            yield a.Static(
                effects,
                "stack"
                if spell and functioning.static_zone(effects) == "battlefield"
                else functioning.static_zone(effects),
                targets,
            )

    def _chapter(self, paragraph: t.ChapterParagraph) -> Iterator[a.Node]:
        resolver = self._resolver()
        effects, targets = self._body(resolver, paragraph)
        yield a.Chapter(paragraph.chapters, self._check_used(resolver, effects, paragraph.span, limits=False), targets)

    def _class_bar(self, paragraph: t.ClassBar) -> Iterator[a.Node]:
        yield a.ClassLevel(self._resolver().costs(self._costs(paragraph.cost), paragraph.cost.span), paragraph.number)
        yield Bar(a.Level("class", paragraph.number))

    def _level_bar(self, paragraph: t.LevelBar) -> Iterator[a.Node]:
        yield Bar(a.Level("level", paragraph.low, paragraph.high))

    def _size_box(self, paragraph: t.SizeBox) -> Iterator[a.Node]:
        if paragraph.power.isdigit() and paragraph.toughness.isdigit():
            yield a.Static((a.Modify(a.This(), (a.SetSize(int(paragraph.power), int(paragraph.toughness)),)),))
        else:
            yield self.refuse(paragraph.span, "a power and toughness box with * in it")

    def _broken(self, paragraph: t.Broken) -> Iterator[a.Node]:
        yield self.refuse(paragraph.span, paragraph.problem.reason, paragraph.problem.place)


_BY_KIND: dict[type, Any] = {
    t.KeywordParagraph: Compiler._keywords,
    t.ActivatedParagraph: Compiler._activated,
    t.TriggeredParagraph: Compiler._triggered,
    t.PlainParagraph: Compiler._plain,
    t.ChapterParagraph: Compiler._chapter,
    t.ClassBar: Compiler._class_bar,
    t.LevelBar: Compiler._level_bar,
    t.SizeBox: Compiler._size_box,
    t.Broken: Compiler._broken,
}


def _is_payment(effect: a.Effect) -> bool:
    """Discarding a whole hand costs nothing that one could lack."""
    return isinstance(effect, _PAYMENTS) and not isinstance(getattr(effect, "what", None), a.Zone)


def _later_targets(effects: Effects) -> int:
    triggers = (node for effect in effects for node in effect.walk())
    return sum(len(node.targets) for node in triggers if isinstance(node, (a.ReflexiveTrigger, a.DelayedTrigger)))


def _in_zone(ability: a.Ability, zone: str) -> a.Ability:
    return ability.replace(zone=zone) if isinstance(ability, (a.Activated, a.Triggered, a.Static)) else ability


def _done_by(node: Any) -> Any:
    """Inside the quote, an action with no subject is the chooser's."""
    return d.Anaphor("oneself") if node == d.Unsaid("player", subject=True) else node.map(_done_by)


def in_levels(nodes: list[a.Node]) -> tuple[a.Ability, ...]:
    """Each ability with the level of the bar above it."""
    abilities: list[Any] = []
    level = None
    for node, following in zip(nodes, [*nodes[1:], None], strict=False):
        if isinstance(node, Bar):
            level = node.level
        elif level is None and isinstance(following, Bar) and following.level.system == "level" and _is_box(node):
            continue  # The box above the first level is the card's own power and toughness.
        elif level and isinstance(node, a.Printed) and not isinstance(node, a.ClassLevel):
            abilities.append(node.replace(level=level))
        else:
            abilities.append(node)
    return tuple(abilities)


def _is_box(node: a.Node) -> bool:
    return isinstance(node, a.Static) and "。" not in node.text
