"""Each kind of paragraph into its ability."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

from takusen import abilities as a
from takusen.compile import functioning, statics
from takusen.compile.clauses import Reader
from takusen.compile.definitions import expanded
from takusen.compile.flow import Effects
from takusen.compile.levels import Bar
from takusen.compile.resolving import Resolver, Setting
from takusen.syntax import drafts as d
from takusen.syntax import tree as t
from takusen.text import lexicon

_ABOUT_CASTING = re.compile(r"この呪文を唱える|追加コストとして|この呪文は|~は打ち消され")
_REALLY_ACTIVATED = re.compile(r"~[をが]|このカード|これを|起動")
_MODE_COUNTS: dict[str, a.Amount] = {"spree": a.AtLeast(1), "tiered": 1}
_MAX_DEPTH = 80
"""Below the limit of `abilities.storage`, so that whatever is compiled can be loaded again."""


def _depth(node: a.Node) -> int:
    depth, level = 0, [node]
    while level:
        depth, level = depth + 1, [child for parent in level for child in parent.children()]
    return depth


class Compiler:
    def __init__(self, text: str, setting: Setting) -> None:
        self.text, self.setting = text, setting
        self.reader = Reader(text, setting, self._paragraph)
        self._spell: Resolver | None = None

    def compile(self, paragraphs: Iterable[t.Paragraph]) -> tuple[tuple[a.Node, ...], tuple[a.Diagnostic, ...]]:
        nodes = tuple(node for paragraph in paragraphs for node in self._storable(paragraph))
        return nodes, tuple(sorted(self.reader.diagnostics, key=lambda note: note.span.start))

    def _storable(self, paragraph: t.Paragraph) -> list[a.Node]:
        earlier = len(self.reader.diagnostics)
        with suppress(RecursionError):
            nodes = list(self._paragraph(paragraph))
            # A level takes at least a character, so most texts need not be measured.
            if len(self.text) <= _MAX_DEPTH or all(_depth(node) <= _MAX_DEPTH for node in nodes):
                return nodes
        del self.reader.diagnostics[earlier:]
        return [self.reader.refuse(paragraph.span, f"the meaning is nested more than {_MAX_DEPTH} levels deep")]

    def _paragraph(self, paragraph: t.Paragraph) -> Iterator[a.Node]:
        words = lexicon.table("ability_words")
        word = paragraph.label and (words["ability_word"].get(paragraph.label) or words["keyword"].get(paragraph.label))
        if paragraph.station is not None:
            yield Bar(a.Level("station", paragraph.station))
        if paragraph.options and (not hasattr(paragraph, "body") or word in ("to_solve", "companion")):
            yield self.reader.refuse(paragraph.options[0].span, "nothing says how to choose among these modes")
        for node in _BY_KIND[type(paragraph)](self, paragraph):
            if isinstance(node, a.Printed):
                node = node.replace(
                    span=paragraph.span, ability_word=word, flavor_word=None if word else paragraph.label
                )
            yield node

    def _body(
        self, resolver: Resolver, paragraph: Any, *, static: bool = False
    ) -> tuple[Effects, tuple[a.Target, ...]]:
        resolver.awaits_x = bool(paragraph.options)
        effects = self.reader.flow(paragraph.body, paragraph.options, static=static).effects
        return resolver.owning(statics.permitted(effects) if static else effects)

    def _check_used(self, resolver: Resolver, effects: Effects, span: a.Span, *, limits: bool) -> Effects:
        """A target that nothing uses, or a limit on an ability that has none, shows a misreading."""
        if any(note.code == "unsupported" for note in self.reader.diagnostics):
            return effects
        if resolver.limits and not limits:
            return (*effects, self.reader.refuse(span, "a limit on activation, in an ability that is not activated"))
        if any(not mention.used for mention in resolver.refs.mentions.declared):
            return (*effects, self.reader.refuse(span, "a target is declared, but no words seem to use it"))
        return effects

    def _keywords(self, paragraph: t.KeywordParagraph) -> Iterator[a.Node]:
        keywords = self.reader.read(paragraph.keywords)
        resolver = self.reader.resolver()
        if isinstance(keywords, a.Unsupported):
            effects, _ = self._body(resolver, paragraph)
            yield keywords
            if effects:
                yield a.Static(effects)
            return
        *others, last = keywords
        yield from (self.reader.resolver().part(keyword, paragraph.keywords.span, "event") for keyword in others)
        resolver.variables = []
        last = resolver.part(last, paragraph.keywords.span, "event")
        effects, targets = resolver.owning(self.reader.flow(paragraph.body).effects)
        if targets:
            effects += (self.reader.refuse(paragraph.span, "a target in a sentence about a keyword"),)
        if not isinstance(last, a.Keyword):
            yield from (last, *([a.Static(effects)] if effects else []))
        elif effects or resolver.limits or resolver.defined:
            yield expanded(last.replace(effects=effects, limits=tuple(resolver.limits), abilities=()))
        else:
            yield last
        if paragraph.options:
            # Spree and tiered are their own instruction to choose (CR 702.172a, 702.183a).
            count = _MODE_COUNTS.get(getattr(last, "name", ""))
            modal = a.Modal(count or 1, tuple(map(self.reader.mode, paragraph.options)))
            refusal = (
                () if count else (self.reader.refuse(paragraph.span, "nothing says how to choose among these modes"),)
            )
            yield a.Spell(*resolver.owning((*refusal, modal)))

    def _activated(self, paragraph: t.ActivatedParagraph) -> Iterator[a.Node]:
        old_cost = self.setting.spell and not self.reader.quoting and not paragraph.label
        if old_cost and not _REALLY_ACTIVATED.search(self.text, paragraph.span.start, paragraph.span.end):
            yield from self._spell_with_cost(paragraph)
            return
        resolver = self.reader.resolver()
        costs = resolver.costs(self.reader.costs(paragraph.cost), paragraph.cost.span)
        effects, targets = self._body(resolver, paragraph)
        effects, limits = self._check_used(resolver, effects, paragraph.span, limits=True), tuple(resolver.limits)
        loyalty = any(isinstance(cost, a.Loyalty) for cost in costs)
        mana = not loyalty and functioning.adds_mana(effects) and resolver.declared == _later_targets(effects)
        yield a.Activated(
            costs, effects, targets, limits, functioning.activated_zone(costs, limits, effects), mana, loyalty
        )

    def _spell_with_cost(self, paragraph: t.ActivatedParagraph) -> Iterator[a.Node]:
        """An old instant or sorcery printed as 追加コスト：効果."""
        resolver = self._spell = self._spell or self.reader.resolver()
        costs = resolver.costs(self.reader.costs(paragraph.cost), paragraph.cost.span)
        payments: Effects = tuple(cost for cost in costs if isinstance(cost, a.Effect))
        if len(payments) < len(costs):
            payments = (self.reader.refuse(paragraph.cost.span, "a spell cannot have this cost"),)
        yield a.Static((a.AdditionalCost(a.Cast(a.This()), payments),), "stack")
        yield a.Spell(*self._body(resolver, paragraph))

    def _triggered(self, paragraph: t.TriggeredParagraph) -> Iterator[a.Node]:
        resolver, trigger = self.reader.resolver(), paragraph.trigger
        opening = self.reader.read(trigger.event)
        understood = isinstance(opening, d.Opening)
        event = resolver.event(opening.event, trigger.span) if understood else opening
        test = trigger.condition
        condition = resolver.part(self.reader.read(test), test.span, "event") if test else None
        effects, targets = self._body(resolver, paragraph)
        effects = self._check_used(resolver, effects, paragraph.span, limits=True)
        match effects:
            case (a.If(only_if, then, (), False),) if condition is None:
                condition, effects = only_if, then
        mana = not targets and functioning.adds_mana(effects) and functioning.is_about_mana(event)
        zone = functioning.triggered_zone(event, condition, effects)
        once = not opening.repeats if understood else "たび" not in trigger.event.text
        yield a.Triggered(event, effects, targets, condition, tuple(resolver.limits), zone, mana, once)

    def _plain(self, paragraph: t.PlainParagraph) -> Iterator[a.Node]:
        first = paragraph.body[0].parts[0]
        if isinstance(first, t.Clause) and first.rule == "statement":
            yield a.Requirement(self.reader.resolver().part(self.reader.read(first), first.span, "event"))
            return
        spell = self.setting.spell and not self.reader.quoting
        resolver = self.reader.resolver()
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
                effects = statics.stated(effects, lambda: self.reader.refuse(paragraph.span, reason))
            effects = self._check_used(resolver, effects, paragraph.span, limits=False)
            zone = functioning.static_zone(effects)
            yield a.Static(effects, "stack" if spell and zone == "battlefield" else zone, targets)

    def _chapter(self, paragraph: t.ChapterParagraph) -> Iterator[a.Node]:
        resolver = self.reader.resolver()
        effects, targets = self._body(resolver, paragraph)
        yield a.Chapter(paragraph.chapters, self._check_used(resolver, effects, paragraph.span, limits=False), targets)

    def _class_bar(self, paragraph: t.ClassBar) -> Iterator[a.Node]:
        yield a.ClassLevel(
            self.reader.resolver().costs(self.reader.costs(paragraph.cost), paragraph.cost.span), paragraph.number
        )
        yield Bar(a.Level("class", paragraph.number))

    def _level_bar(self, paragraph: t.LevelBar) -> Iterator[a.Node]:
        yield Bar(a.Level("level", paragraph.low, paragraph.high))

    def _size_box(self, paragraph: t.SizeBox) -> Iterator[a.Node]:
        if paragraph.power.isdigit() and paragraph.toughness.isdigit():
            yield a.Static((a.Modify(a.This(), (a.SetSize(int(paragraph.power), int(paragraph.toughness)),)),))
        else:
            yield self.reader.refuse(paragraph.span, "a power and toughness box with * in it")

    def _broken(self, paragraph: t.Broken) -> Iterator[a.Node]:
        yield self.reader.refuse(paragraph.span, paragraph.problem.reason, paragraph.problem.place)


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


def _later_targets(effects: Effects) -> int:
    triggers = (node for effect in effects for node in effect.walk())
    return sum(len(node.targets) for node in triggers if isinstance(node, (a.ReflexiveTrigger, a.DelayedTrigger)))
