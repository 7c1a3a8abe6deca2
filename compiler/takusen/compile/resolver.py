"""Effects in the order of the text: targets go to their owners, X gets its value, and drafts become objects."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import force_setattr

from takusen import abilities as a
from takusen.compile import selections
from takusen.compile.definitions import expanded
from takusen.compile.mentions import Mention, Unresolved, is_plural
from takusen.compile.references import References, Setting, Use
from takusen.syntax import drafts as d
from takusen.syntax.phrases.nouns import ATTACHING
from takusen.syntax.sorts import names_player

Effects = tuple[a.Effect, ...]
Refuse = Callable[[a.Span, str], a.Unsupported]
_YOU, _ITSELF = a.You(), a.Itself()
_ONE_BY_DEFAULT = (a.Draw, a.Search, a.Sacrifice, a.Discard, a.Choose, a.Cast, a.Play, a.Mill, a.Dig)
_SAME = (
    *(a.You, a.Itself, a.Type, a.Subtype, a.Supertype, a.Color, a.Category, a.Named, a.Unsupported, a.All, a.Affected),
    *(a.Linked, a.Bound, a.Targeted, a.Activated, a.Triggered, a.Static, a.Spell, a.Way, a.TapSymbol),
)
_MISPLACED = {
    d.Asserted: "this statement cannot be a condition",
    d.BaseSize: "base power and toughness cannot be tested here",
    d.Extra: "追加の is not understood with this verb",
    d.Instead: "代わりに has nothing to replace",
    d.Keeping: "に加えて needs になる or である",
    d.Placed: "these counters are not understood here",
}


class Resolver:
    """Resolves one ability, or all the paragraphs of one spell."""

    def __init__(self, refuse: Refuse, note: Callable[[str, str, a.Span], None], setting: Setting) -> None:
        self.refuse, self.note = refuse, note
        self.refs = References(self.visit, setting=setting)
        self.span = a.Span(0, 0)
        self.targets: list[a.Target] = []
        """Those of the innermost ability, mode or trigger."""
        self.declared = 0
        self.limits: list[a.Limit] = []
        self.after_branch = False
        self.variables: list[a.Variable | a.Mana] = []
        self.defined: dict[str, a.Amount] = {}
        self.latest: dict[str, a.Node] = {}
        """The latest node of each kind that a later sentence may complete."""
        self.allotment: a.Amount | None = None
        self.awaits_x = False
        """Modes follow, in which an X that is defined here may be used."""
        self.replacing = False
        self.dealer: Callable[[], a.Ref] | None = None
        """The source in the latest damage event."""
        self.searched: tuple[Callable[[], a.Ref], a.Ref] | None = None

    def visit(self, node: Any) -> Any:
        return _handler(type(node))(self, node)

    def _children(self, node: a.Node) -> a.Node:
        return node.map(self.visit)

    def part(self, node: Any, span: a.Span, use: Use) -> Any:
        """A cost, event or condition, which is `Unsupported` if it cannot be resolved."""
        self.span = span
        try:
            with self.refs.within(use):
                return self.visit(node)
        except Unresolved as problem:
            return self.refuse(span, str(problem))

    def costs(self, costs: tuple[a.Cost, ...], span: a.Span) -> tuple[a.Cost, ...]:
        self.refs.in_cost = True
        resolved = tuple(self.part(cost, span, "instruction") for cost in costs)
        self.refs.in_cost = False
        return resolved

    def event(self, event: a.Event, span: a.Span) -> a.Event:
        self.refs.awaited |= {selections.name_of(action) for action in event.find_all(a.Action)}
        named = len(self.refs.mentions.all)
        resolved: a.Event = self.part(event, span, "event")
        self.refs.of_event = self.refs.mentions.all[named:]
        return resolved

    def effects(self, effects: Effects) -> Effects:
        resolved: list[a.Effect] = []
        for effect in effects:
            try:
                with self.refs.within("instruction"):
                    result = self.visit(effect)
            except Unresolved as problem:
                result = self.refuse(self.span, str(problem))
            if result is not None:
                resolved.append(result)
        return tuple(resolved)

    def owning(self, effects: Effects) -> tuple[Effects, tuple[a.Target, ...]]:
        """The effects of something that chooses its own targets, and those targets."""
        outer = self.targets, self.after_branch
        self.targets, self.after_branch = [], False
        resolved, targets = self.effects(effects), tuple(self.targets)
        self.targets, self.after_branch = outer
        return resolved, targets

    # Marks between effects

    def _at(self, node: d.At) -> None:
        self.span = node.span
        self.refs.topics.clear()

    def _allot(self, node: d.Allot) -> None:
        self.allotment = self._amount(node.amount)

    def _allotted(self, node: d.Allotted) -> a.Amount:
        if self.allotment is None:
            raise Unresolved("nothing was divided before")
        return self.allotment

    def _declare(self, node: d.Declare) -> a.Effect | None:
        span = node.span or self.span
        if self.after_branch:
            message = "the target is declared after そうしたなら, but it is chosen with the ability's other targets"
            self.note("late-target", message, span)
        each = self._each(node.each) if node.each else None
        for what in node.what.parts if isinstance(node.what, a.Together) else (node.what,):
            self._target(what, span, each)
        return None

    def _target(self, what: a.Ref, span: a.Span, each: a.Ref | None) -> None:
        mentions = self.refs.mentions
        before, earlier = len(mentions.all), [m for m in mentions.targets if m.player is not True]
        if isinstance(what, a.Selection) and earlier:
            # After another target, 他の means other than that one.
            other = a.Other(d.Anaphor("other"))
            what = what.replace(
                qualities=tuple(a.Other(earlier[-1].ref()) if q == other else q for q in what.qualities)
            )
        unused = [m for m in mentions.targets if m.fresh and m.player is True]
        what = self.part(what, span, "event")
        if not isinstance(what, (a.Selection, a.OneOf, a.Unsupported)):
            what = self.refuse(span, "a target must be described, not pointed to")
        del mentions.all[before:]
        for mention in unused:
            mention.fresh = True
        self.declared += 1
        ref = a.Targeted(self.declared)
        self.targets.append(a.Target(self.declared, what, each, span=span))
        if isinstance(what, a.Selection):
            self.refs.mention_holder(what, lambda: ref)
            qualities, plural = what.qualities, is_plural(what.count) or each is not None
        else:
            qualities, plural = (a.AnyOf(tuple(a.AllOf(s.qualities) for s in what.find_all(a.Selection))),), False
        player = names_player(qualities)
        if player is None and qualities and not isinstance(qualities[0], a.AnyOf) and not _is_any_target(qualities):
            player = False
        mentions.add(Mention(lambda: ref, qualities, player, plural, target=True, fresh=True))

    def _define(self, node: d.Define) -> None:
        waiting, self.variables = self.variables, []
        value = self._amount(node.value)
        uses = [use for use in waiting if getattr(use, "name", "X") == node.name]
        if not uses and not self.awaits_x:
            raise Unresolved(f"{node.name} is defined but not used")
        for use in uses:
            force_setattr(use, "value" if isinstance(use, a.Variable) else "x", value)
        self.variables = [use for use in waiting if getattr(use, "name", "X") != node.name]
        self.defined[node.name] = value

    def _variable(self, node: a.Variable) -> a.Variable:
        use = a.Variable(node.name, self.defined.get(node.name))
        self.variables.append(use)
        return use

    def _mana(self, node: a.Mana) -> a.Mana:
        node = node.map(self.visit)
        if "X" in node.symbols:
            node = node.replace(x=self.defined.get("X"))
            self.variables.append(node)
        return node

    def _limited(self, node: d.Limited) -> None:
        with self.refs.within("event", deeper=True):
            self.limits += map(self.visit, node.limits)

    def _amend(self, node: d.Amend) -> None:
        if node.of not in self.latest:
            raise Unresolved("this sentence has nothing before it to complete")
        with self.refs.within("event", deeper=True):
            value = self.visit(node.value) if isinstance(node.value, a.Node) else node.value
        if isinstance(value, tuple):
            value = self.effects(value)
        force_setattr(self.latest[node.of], node.field, value)

    # Effects that hold effects

    def _steps(self, node: a.Steps) -> a.Effect | None:
        effects = self.effects(node.effects)
        return a.Steps(effects) if len(effects) > 1 else effects[0] if effects else None

    def _may(self, node: a.May) -> a.Effect:
        return a.May(self.refs.as_subject(node.player), self.effects(node.effects))

    def _condition(self, condition: a.Condition | None) -> Any:
        return condition and self.part(condition, self.span, "event")

    def _if(self, node: a.If) -> a.Effect:
        span = self.span
        otherwise = self.effects(node.otherwise) if node.instead else ()
        self.span = span
        condition, then = self._condition(node.condition), self.effects(node.then)
        return a.If(condition, then, otherwise if node.instead else self.effects(node.otherwise), node.instead)

    def _unless(self, node: a.Unless) -> a.Effect:
        named = len(self.refs.mentions.all)
        payment, condition = self.effects(node.payment), self._condition(node.condition)
        # What is paid is not what the sentence is about.
        later = self.refs.mentions.all[named:]
        for mention in later:
            if mention.player is False and mention not in self.refs.mentions.all[:named] and not mention.this:
                mention.weak = True
        return a.Unless(payment, self.effects(node.effects), condition)

    def _each(self, members: a.Ref) -> a.Ref:
        """The words after it speak of one member."""
        each: a.Ref = self.visit(members.replace(count=a.All()) if isinstance(members, a.Selection) else members)
        mentions = self.refs.mentions.all
        if not mentions:
            raise Unresolved("nothing named before it fits this pronoun")
        whole = mentions[-1]
        if not isinstance(each, a.Selection):
            each = a.Selection((a.Among(each),), a.All())
        mentions.append(Mention(self.refs.bound(each), whole.qualities, whole.player))
        return each

    def _for_each(self, node: a.ForEach) -> a.Effect:
        each = self._each(node.each) if isinstance(node.each, a.Ref) else self._amount(node.each)
        declared, named = len(self.targets), len(self.refs.mentions.all)
        effects = self.effects(node.effects)
        inside = self.refs.mentions.all[named:]
        made = [mention for mention in inside if mention not in self.refs.mentions.all[:named]]
        for mention in made:
            mention.plural = True
        self.refs.mentions.all += made
        if len(self.targets) > declared:
            raise Unresolved("a target for each of several things")
        return a.ForEach(each, effects)

    def _branch(self, node: a.IfYouDo | a.IfYouDont) -> a.Effect:
        action = self._action_before(node)
        outer, self.after_branch = self.after_branch, True
        node = node.replace(action=action, then=self.effects(node.then))
        if isinstance(node, a.IfYouDo):
            node = node.replace(otherwise=self.effects(node.otherwise))
        self.after_branch = outer
        return node

    def _action_before(self, node: Any) -> Effects:
        return self.effects(node.action) or (self.refuse(node.span, "there is no action before it"),)

    def _reflexive(self, node: a.ReflexiveTrigger | a.LinkedTrigger) -> a.Effect:
        action = self._action_before(node)
        event = node.event and self.part(_bare(node.event), node.span or self.span, "event")
        condition = self._condition(node.condition)
        effects, targets = self.owning(node.effects)
        return node.replace(action=action, event=event, condition=condition, effects=effects, targets=targets)

    def _delayed(self, node: a.DelayedTrigger) -> a.Effect:
        event, repeats = node.event, node.repeats
        if isinstance(event, d.NextEvent):
            event, repeats = event.event, False
        duration = node.duration
        match event:
            case a.EventWhile(inner, a.During() as during) if duration is None:
                event, duration = inner, during
        if isinstance(event, d.NextEvent):
            event, repeats = event.event, False
        event, condition = self.event(event, node.span or self.span), self._condition(node.condition)
        effects, targets = self.owning(node.effects)
        duration = duration and self.visit(duration)
        return a.DelayedTrigger(event, effects, targets, duration, repeats, condition, span=node.span)

    def _modal(self, node: a.Modal) -> a.Effect:
        chooser = node.chooser and self.refs.as_subject(node.chooser)
        mentions = self.refs.mentions
        modes = []
        for mode in node.modes:
            saved = list(mentions.all), list(mentions.targets), dict(self.defined), [m.fresh for m in mentions.targets]
            effects, targets = self.owning(mode.effects)
            modes.append(mode.replace(effects=effects, targets=targets, costs=self.costs(mode.costs, self.span)))
            mentions.all, mentions.targets, self.defined, fresh = saved
            for mention, was in zip(mentions.targets, fresh, strict=True):
                mention.fresh = was
        if not modes:
            raise Unresolved("no modes follow")
        count = self._amount(node.count)
        more_if = self._condition(node.more_if)
        modal = node.replace(
            count=count, modes=tuple(modes), chooser=None if chooser == _YOU else chooser, more_if=more_if
        )
        self.latest["modal"] = modal
        return modal

    def _row(self, node: a.Row) -> a.Row:
        fresh = [mention for mention in self.refs.mentions.targets if mention.fresh]
        row = node.replace(effects=self.effects(node.effects))
        for mention in fresh:
            mention.fresh = True
        return row

    def _replacing(self, node: a.Replace | a.As | a.AdditionalCost) -> a.Effect:
        field = "action" if isinstance(node, a.AdditionalCost) else "event"
        event = self.event(getattr(node, field), self.span)
        outer, self.replacing = self.replacing, isinstance(node, a.Replace)
        effects = self.effects(node.effects)
        self.replacing = outer
        return node.replace(**{field: event}, effects=effects, duration=self._duration(node))

    # Actions and continuous effects

    def _action(self, node: a.Action) -> a.Action:
        refs = self.refs
        doing = refs.use == "instruction"
        if isinstance(node, (a.Win, a.Lose)) and not node.what:
            node = node.replace(what=self._contest())
        if doing:
            node = self._as_instruction(node)
        elif selections.is_dying(node, creature=refs.setting.creature):
            node = a.Die(actor=node.what)  # type: ignore[attr-defined]
        elif isinstance(node, (a.Cast, a.Play)) and refs.use == "rule":
            node = selections.with_source(node)
        actor = node.actor and refs.as_subject(self._own(self._actor(node, node.actor)))
        acting = refs.acting
        if doing and isinstance(actor, (a.Targeted, a.Bound, a.Attached)) and isinstance(node, (a.DealDamage, a.Fight)):
            refs.acting = actor
        fields: dict[str, Any] = {"actor": actor}
        outer = refs.avoid
        for name in _argument_order(type(node)):
            value = getattr(node, name)
            refs.avoid = actor if name in ("to", "other") else None
            if isinstance(node, a.Attach) and name == "to":
                refs.avoid = fields["what"]
            if isinstance(value, a.Ref):
                fields[name] = self._argument(node, name, value)
            elif isinstance(value, a.Node):
                fields[name] = self._amount(value) if isinstance(value, a.Quantity) else self.visit(value)
            elif isinstance(value, tuple) and value:
                with refs.within("event"):
                    fields[name] = tuple(self.visit(item) if isinstance(item, a.Node) else item for item in value)
        refs.avoid, refs.acting = outer, acting
        if not doing and isinstance(node, a.DealDamage) and actor:
            self.dealer = refs.bound(actor)
        resolved = node.replace(**fields)
        if doing:
            self._after(resolved)
        return resolved

    def _actor(self, action: a.Action, actor: a.Ref) -> a.Ref:
        """In a replacement, それは…ダメージを与える is the source that would have."""
        if actor == d.Anaphor("it") and isinstance(action, a.DealDamage) and self.replacing and self.dealer:
            return self.dealer()
        return actor

    def _contest(self) -> str:
        taken = self.refs.done | self.refs.awaited
        if not taken & {"clash", "flip_coin"}:
            raise Unresolved("there is no clash or coin flip to win or lose")
        return "clash" if "clash" in taken else "flip"

    def _own(self, ref: a.Ref) -> a.Ref:
        """コントローラー with no possessor, where nothing is being acted on."""
        bare = isinstance(ref, (a.ControllerOf, a.OwnerOf)) and ref.of == _ITSELF and not self.refs.in_selection
        return ref.replace(of=d.Anaphor("it")) if bare else ref

    def _argument(self, action: a.Action, name: str, ref: a.Ref) -> a.Ref:
        refs = self.refs
        if name == "source" and ref == d.Anaphor("it"):
            ref = d.Anaphor("they")
        if name == "to" and isinstance(action, a.Move):
            with refs.within("event"):
                return self.visit(_destination(ref))  # type: ignore[no-any-return]
        if isinstance(ref, a.Selection) and ref.count is None and refs.use == "instruction":
            source = getattr(action, "source", None)
            one = isinstance(action, _ONE_BY_DEFAULT) or (isinstance(source, a.Zone) and source.position)
            if one and not selections.participle(ref.qualities):
                ref = ref.replace(count=1)
        resolved: a.Ref = self.visit(self._own(ref))
        if name == "what" and isinstance(resolved, a.Zone):
            refs.mention(resolved, (a.Category("card"),), plural=True)
        return resolved

    def _as_instruction(self, node: a.Action) -> a.Action:
        if isinstance(node, (a.DealDamage, a.PutCounters)) and self.allotment and next(node.find_all(d.Allotted), None):
            return node.replace(manner=(*node.manner, a.Way("divided")))
        if isinstance(node, a.Create):
            return selections.as_tokens(node)
        if isinstance(node, a.Shuffle) and node.zone == a.Zone("library") and self.searched and node.what is None:
            searcher, library = self.searched
            return node.replace(zone=library, actor=searcher() if isinstance(node.actor, d.Unsaid) else node.actor)
        if isinstance(node, a.Shuffle) and node.what:
            node = node.replace(zone=_destination(node.zone) if node.zone != a.Zone("library") else node.zone)
        return selections.with_source(node)

    def _after(self, action: a.Action) -> None:
        """What later words may refer to once an action is taken."""
        refs = self.refs
        refs.done.add(selections.name_of(action))
        match action:
            case a.Search(a.Zone("library", a.You() | a.Targeted()) as library, actor=a.Ref() as actor):
                self.searched = refs.bound(actor), library
            case a.Dig(how):
                cards = a.Affected(how, (a.Category("card"),))
                refs.mentions.all.insert(-1, Mention(lambda: cards, (a.Category("card"),), plural=True))
            case a.Copy():
                refs.mention(action, (a.Category("copy"),))
            case a.AddMana() | a.Counter() | a.DealDamage():
                self.latest[action.kind] = action
            case a.KeywordAction("manifest_dread" | "amass" | "investigate" | "incubate" | "populate" as name):
                made = a.Affected(name)
                refs.mentions.add(Mention(lambda: made))
        if isinstance(getattr(action, "source", None), (a.Bound, a.Affected, a.Linked, a.Rest, a.Targeted)):
            # What is picked from a group is not itself the group that 残り is the rest of.
            picked = refs.mentions.all[-1]
            if isinstance(getattr(action, "what", None), a.Selection):
                picked.qualities += (a.Among(_ITSELF), *refs.mentions.qualities_of(action.source))  # type: ignore[attr-defined]

    def _duration(self, node: a.Continuous) -> Any:
        with self.refs.within("event"):
            return node.duration and self.visit(node.duration)

    def _modify(self, node: a.Modify) -> a.Effect | None:
        # かぎり comes first in the text, and may name what the effect is about.
        duration = self._duration(node) if isinstance(node.duration, a.While) and _is_pronoun(node.what) else None
        what = self.refs.as_subject(node.what)
        with self.refs.within("event"):
            changes = tuple(map(self.visit, node.changes))
        match changes:
            case (a.Become((), still=still),) if "become" in self.latest:
                force_setattr(self.latest["become"], "still", still)
                return None
        return a.Modify(what, _with_still(changes), duration=duration or self._duration(node))

    def _become(self, node: a.Become) -> a.Become:
        with self.refs.within("event", deeper=True):
            resolved = node.replace(qualities=selections.ordered(tuple(map(self.visit, node.qualities))))
        if node.qualities:
            self.latest["become"] = resolved
        return resolved

    def _rule(self, node: Any) -> a.Effect:
        first = isinstance(node.duration, a.While) or _is_anyones_turn(node.duration)
        duration = self._duration(node) if first else None
        with self.refs.within("rule"):
            resolved = node.replace(duration=None).map(self.visit)
        return resolved.replace(duration=duration or self._duration(node))  # type: ignore[no-any-return]

    def _alternative(self, node: a.AlternativeCost) -> a.Effect:
        replaces = self.visit(node.replaces)
        return node.replace(replaces=replaces, costs=self.costs(node.costs, self.span), duration=self._duration(node))

    # Conditions, amounts and the rest

    def _is(self, node: a.Is) -> a.Condition:
        subject = self.refs.as_subject(node.subject)
        match node.qualities:
            case (a.HasCounters(a.Counters(name)),):
                self.refs.counted = self.refs.bound(subject), name
            case (a.PairedWith(),):
                pair = a.Together((subject, a.Selection((a.Type("creature"), a.PairedWith(subject)), a.All())))
                self.refs.mentions.add(Mention(lambda: pair, (a.Type("creature"),), plural=True))
        with self.refs.within("event", deeper=True):
            return node.replace(subject=subject, qualities=selections.ordered(tuple(map(self.visit, node.qualities))))

    def _in_passing(self, node: a.Condition) -> a.Condition:
        named = len(self.refs.mentions.all)
        resolved = node.map(self.visit)
        for mention in self.refs.mentions.all[named:]:
            if mention.player is False and mention not in self.refs.mentions.all[:named]:
                mention.weak = True
        return resolved

    def _happened(self, node: a.Happened) -> a.Condition:
        if node.this_way and getattr(node.event, "actor", None) == d.Unsaid("player", subject=True):
            node = node.replace(event=node.event.replace(actor=d.Anaphor("oneself")))
        return node.map(self.visit)

    def _ability_of(self, node: a.AbilityOf) -> a.Quality:
        with self.refs.within("description"):
            return node.map(self.visit)

    def _paying(self, node: a.Paying) -> a.Manner:
        return node.replace(costs=self.costs(node.costs, self.span))

    def _would(self, node: d.Would) -> a.Condition:
        if node.period or node.upcoming:
            raise Unresolved("a future event is no condition")
        return a.Happening(self.visit(node.event), node.this_way)

    def _unwrapped(self, node: d.ThisWay) -> a.Event:
        return self.visit(_this_way(node.event))  # type: ignore[no-any-return]

    def _beginning(self, node: a.Beginning) -> a.Event:
        resolved = node.map(self.visit)
        if resolved.period.whose != _YOU:
            self.refs.mention_player(lambda: a.Role("active_player"))
        return resolved

    def _period(self, node: a.Period) -> a.Period:
        if node.part == "untap_step" and node.whose == a.ControllerOf(d.Anaphor("it")):
            return node.replace(whose=a.ControllerOf(_ITSELF))
        with self.refs.within("description", deeper=True):
            resolved = node.map(self.visit)
        if isinstance(node.whose, a.Selection):
            self.refs.mention_player(lambda: a.Role("active_player"))
        return resolved

    def _amount(self, amount: Any) -> Any:
        if isinstance(amount, int):
            return amount
        with self.refs.within("description", deeper=True):
            return self.visit(amount)

    def _quantity(self, node: a.Quantity) -> a.Quantity:
        if isinstance(node, a.Value) and node.of == _ITSELF and not self.refs.in_selection:
            of_player = node.name in ("life_total", "starting_life_total", "speed")
            node = node.replace(of=d.Anaphor("oneself" if of_player else "it"))
        with self.refs.within("description", deeper=True):
            return node.map(self.visit)

    def _those_counters(self, node: d.ThoseCounters) -> a.Resource:
        if self.refs.counted is None:
            raise Unresolved("no counters are named before")
        return a.Counters(self.refs.counted[1], a.All())

    def _all_of(self, node: a.AllOf) -> a.Quality:
        return a.AllOf(selections.ordered(tuple(map(self.visit, node.qualities))))

    def _uncounted(self, node: d.Uncounted) -> int:
        return 1

    def _has_ability(self, node: a.HasAbility) -> a.Quality:
        return node if self.refs.in_selection else node.map(self.visit)

    def _keyword(self, node: a.Keyword) -> a.Keyword:
        qualities, costs = self.refs.qualities(node.qualities), self.costs(node.costs, self.span)
        with self.refs.within("event", deeper=True):
            rest = node.replace(qualities=(), costs=(), effects=(), abilities=()).map(self.visit)
        return expanded(rest.replace(qualities=qualities, costs=costs, effects=node.effects))

    def _state(self, node: a.State) -> a.Quality:
        return a.State(ATTACHING.get(node.name, node.name))

    def _under_control(self, node: a.UnderControl) -> a.Manner:
        return a.UnderControl(self.visit(_destination(node.player)))

    def _draft(self, node: a.Node) -> None:
        raise Unresolved(_MISPLACED.get(type(node), "these words are not understood in this place"))


def _is_anyones_turn(duration: a.Duration | None) -> bool:
    return isinstance(duration, a.During) and isinstance(duration.period.whose, a.Selection)


def _this_way(event: Any) -> Any:
    if isinstance(event, a.Action):
        return event.replace(manner=(*event.manner, a.Way("this_way")))
    return event.map(lambda part: _this_way(part) if isinstance(part, a.Event) else part)


def _bare(event: a.Event) -> a.Event:
    """Without its これにより, which a reflexive trigger means in any case."""
    if isinstance(event, a.EventWhile):
        return event.replace(event=_bare(event.event))
    return event.event if isinstance(event, d.ThisWay) else event


def _is_pronoun(ref: a.Ref) -> bool:
    return isinstance(ref.ref if isinstance(ref, d.Topic) else ref, d.Anaphor)


def _is_any_target(qualities: tuple[a.Quality, ...]) -> bool:
    return all(isinstance(quality, a.Other) for quality in qualities)


def _with_still(changes: tuple[a.Change, ...]) -> tuple[a.Change, ...]:
    """…になり、土地でもある is one change; でもある alone adds the types."""
    match changes:
        case (a.Become() as become, a.Become((), still=still)):
            return (become.replace(still=still),)
    return tuple(a.Become(c.still, "types") if isinstance(c, a.Become) and not c.qualities else c for c in changes)


def _destination(ref: a.Ref) -> a.Ref:
    """Each card goes to its own owner's zone (CR 400.3), however the text puts it."""
    match ref:
        case a.OwnerOf(d.Anaphor("it" | "they" | "itself")):
            return a.OwnerOf(_ITSELF)
        case a.Zone("hand", None):
            return ref.replace(owner=a.OwnerOf(_ITSELF))
        case a.Zone() | a.OneOf():
            return ref.map(_destination)
    return ref


_ARGUMENTS: dict[type, tuple[str, ...]] = {}


def _argument_order(cls: type[a.Action]) -> tuple[str, ...]:
    """The fields as the text has them: from where, what, and how."""
    if cls not in _ARGUMENTS:
        names = [name for name in cls.__struct_fields__ if name != "actor"]
        _ARGUMENTS[cls] = tuple(sorted(names, key=lambda name: (name != "source", name != "what")))
    return _ARGUMENTS[cls]


Handler = Callable[[Resolver, Any], Any]
_HANDLERS: dict[type, Handler] = {
    **dict.fromkeys(_SAME, lambda _, node: node),
    d.At: Resolver._at,
    d.Allot: Resolver._allot,
    d.Allotted: Resolver._allotted,
    d.ThoseCounters: Resolver._those_counters,
    a.AllOf: Resolver._all_of,
    a.Happened: Resolver._happened,
    a.AbilityOf: Resolver._ability_of,
    a.Paying: Resolver._paying,
    d.Then: lambda _, node: None,
    d.Declare: Resolver._declare,
    d.Define: Resolver._define,
    d.Limited: Resolver._limited,
    d.Amend: Resolver._amend,
    d.Would: Resolver._would,
    d.ThisWay: Resolver._unwrapped,
    d.Uncounted: Resolver._uncounted,
    d.InPeriod: Resolver._children,
    d.Anaphor: lambda self, node: self.refs.anaphor(node),
    d.Unsaid: lambda self, node: self.refs.unsaid(node),
    d.Topic: lambda self, node: self.refs.topic_of(node),
    d.OwnName: lambda self, node: self.refs.this(node),
    a.This: lambda self, node: self.refs.this(node),
    a.Selection: lambda self, node: self.refs.selection(node),
    a.Attached: lambda self, node: self.refs.attached(node),
    a.Role: lambda self, node: self.refs.role(node),
    a.Zone: lambda self, node: self.refs.zone(node),
    a.Token: lambda self, node: self.refs.token(node),
    **dict.fromkeys((a.ControllerOf, a.OwnerOf), lambda self, node: self.refs.holder(node)),
    **dict.fromkeys((a.Together, a.OneOf), lambda self, node: self.refs.several(node)),
    a.Variable: Resolver._variable,
    a.Mana: Resolver._mana,
    a.Steps: Resolver._steps,
    a.May: Resolver._may,
    a.If: Resolver._if,
    a.Unless: Resolver._unless,
    a.ForEach: Resolver._for_each,
    **dict.fromkeys((a.IfYouDo, a.IfYouDont), Resolver._branch),
    **dict.fromkeys((a.ReflexiveTrigger, a.LinkedTrigger), Resolver._reflexive),
    a.DelayedTrigger: Resolver._delayed,
    a.Modal: Resolver._modal,
    a.Row: Resolver._row,
    **dict.fromkeys((a.Replace, a.As, a.AdditionalCost), Resolver._replacing),
    a.AlternativeCost: Resolver._alternative,
    a.Modify: Resolver._modify,
    a.Become: Resolver._become,
    a.Continuous: Resolver._rule,
    a.Action: Resolver._action,
    a.Is: Resolver._is,
    **dict.fromkeys((a.Controls, a.Exists), Resolver._in_passing),
    a.Beginning: Resolver._beginning,
    a.Period: Resolver._period,
    a.Quantity: Resolver._quantity,
    a.HasAbility: Resolver._has_ability,
    a.Keyword: Resolver._keyword,
    a.State: Resolver._state,
    a.UnderControl: Resolver._under_control,
}


def _handler(cls: type) -> Handler:
    """That of the class, or of its nearest base that has one."""
    found = _HANDLERS.get(cls)
    if found is None:
        inherited = next((_HANDLERS[base] for base in cls.__mro__ if base in _HANDLERS), Resolver._children)
        found = _HANDLERS[cls] = Resolver._draft if cls.__module__ == d.__name__ else inherited
    return found
