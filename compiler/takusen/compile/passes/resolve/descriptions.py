"""Conditions, qualities, periods and keywords."""

from takusen import abilities as a
from takusen.abilities import terms
from takusen.compile import drafts as d
from takusen.compile.passes.resolve import selections
from takusen.compile.passes.resolve.mentions import Mention, Unresolved
from takusen.compile.passes.resolve.others import ANOTHER
from takusen.compile.passes.resolve.participles import UNTIMED
from takusen.compile.passes.resolve.paths import Path
from takusen.compile.passes.resolve.pronouns import IN_COMBAT
from takusen.compile.passes.resolve.resolver import Resolver, handles
from takusen.compile.sorts import names_player
from takusen.compile.whereabouts import PERMANENT, wanted

_OF_THE_CHOSEN = (
    a.Shares("color", d.Anaphor("it")),
    a.Shares("name", a.Selection((a.Such(a.Happened(a.Choose(a.Itself()))), a.Category("card")))),
)


@handles(a.Is)
def _is(r: Resolver, node: a.Is) -> a.Condition:
    match node:
        case a.Is(a.Selection(_, None) as group, (a.HasCounters(a.Counters(name, d.Totalled(bound))),), False):
            return r.visit(a.Compare(a.CountersOn(group, name), bound))  # type: ignore[no-any-return]
    subject = r.refs.as_subject(node.subject, wanted(node, "subject"))
    match node.qualities:
        case (state,) if state in IN_COMBAT and isinstance(subject, a.Selection) and not r.refs.depth:
            r.refs.mentions.all[-1].qualities += (state,)
        case (a.HasCounters(a.Counters(name)),):
            r.refs.counted = r.refs.bound(subject), name
        case (a.AttachedTo(a.Selection(qualities)),) if subject == a.This() and a.Type("creature") in qualities:
            how: terms.Attachment = "enchanted" if r.refs.setting.aura or r.refs.setting.creature else "equipped"
            r.refs.attached(a.Attached(how, "creature"))
        case (a.AttachedTo(a.Attached() as host),) if isinstance(subject, a.Selection) and not r.refs.depth:
            r.refs.mentions.all[-1].weak = True
            r.refs.attached(host)
    # Nothing is attached to itself.
    itself = r.refs.mentions.of(subject) if [type(quality) for quality in node.qualities] == [a.AttachedTo] else []
    with r.refs.within("event", deeper=True), r.refs.mentions.hiding(itself):
        qualities = selections.ordered(tuple(map(r.visit, r.refs.settled(node.qualities))))
    if [type(quality) for quality in qualities] == [a.PairedWith]:
        partner = a.Selection((a.Type("creature"), a.PairedWith(subject)), a.All())
        r.refs.mentions.add(Mention(lambda: partner, (a.Type("creature"),)))
        r.refs.mentions.add(Mention(lambda: a.Together((subject, partner)), (a.Type("creature"),), plural=True))
    return node.replace(subject=subject, qualities=qualities)


@handles(a.Controls, a.Exists, a.Happening)
def _in_passing(r: Resolver, node: a.Condition) -> a.Condition:
    named = len(r.refs.mentions.all)
    resolved = node.map(r.visit)
    if isinstance(node, a.Happening) and node.this_way:
        return resolved
    for mention in r.refs.mentions.all[named:]:
        if mention.player is not True and not mention.this and mention not in r.refs.mentions.all[:named]:
            mention.weak = True
    if isinstance(resolved, a.Controls) and resolved.what == a.This() and not r.refs.setting.spell:
        r.refs.mentions.all[-1].places = PERMANENT
    return resolved


@handles(a.Happened)
def _happened(r: Resolver, node: a.Happened) -> a.Condition:
    match node:
        case a.Happened(a.Pay(a.Mana(), actor=a.Selection(), manner=()) | a.Targets(actor=a.This()), None, False):
            raise Unresolved(UNTIMED)
    if node.this_way and isinstance(node.event, (a.Create, a.Exile)) and r.refs.awaited and not r.refs.done:
        raise Unresolved("これにより seems to mean another ability, since this one has done nothing yet")
    removal = r.latest.get("remove_counters")
    if node.this_way and isinstance(removal, a.RemoveCounters) and isinstance(removal.on, a.This):
        match node.event:
            case a.RemoveCounters(d.Unsaid()) as event:
                node = node.replace(event=event.replace(on=removal.on))
    if node.this_way and getattr(node.event, "actor", None) == d.Unsaid("player", subject=True):
        node = node.replace(event=node.event.replace(actor=d.Anaphor("doer")))
    if node.this_way:
        r.refs.recall(selections.name_of(node.event) if isinstance(node.event, a.Action) else node.event.kind)
    return node.map(r.visit) if node.this_way or not node.period else _in_passing(r, node)


@handles(a.Negation)
def _negation(r: Resolver, node: a.Negation) -> a.Condition:
    """これにより～しなかったなら must also be tested where the branch that would have done it was not taken."""
    dependencies = r.refs.mentions.dependencies
    earlier, resolved = len(dependencies), node.map(r.visit)
    if isinstance(node.condition, (a.Happened, d.Would)) and r.refs.done and not r.refs.in_selection:
        dependencies[earlier:] = [("settles", Path())]
    return resolved


@handles(d.Would)
def _would(r: Resolver, node: d.Would) -> a.Condition:
    if node.period or node.upcoming:
        raise Unresolved("a future event is no condition")
    return _in_passing(r, a.Happening(node.event, node.this_way))


@handles(a.AnyEvent)
def _any_event(r: Resolver, node: a.AnyEvent) -> a.Event:
    """After クリーチャーをブロックするかクリーチャーにブロックされるたび, a pronoun is whichever of them it was."""
    mentions = r.refs.mentions.all
    named = len(mentions)

    def option(event: a.Event) -> a.Event:
        """他の in one of them is not other than the object of another, since only one of them has happened."""
        siblings = [m for m in mentions[named:] if m.known is None and m.node is not r.refs.subject_node]
        with r.refs.mentions.hiding(siblings if ANOTHER in event.walk() else []):
            return r.visit(event)  # type: ignore[no-any-return]

    resolved = node.map(option)
    found = [_objects(option) for option in resolved.options]
    if all(len(objects) == 1 for objects in found):
        r.refs.twins.append([objects[0] for objects in found])
        alike = [m for m in mentions[named:] if m.qualities == found[0][0].qualities and m.known is None]
        mentions[named:] = [m for m in mentions[named:] if m not in alike[:-1]]
    elif not all(found) and not any(resolved.find_all(a.Bound)):
        # What only some of the events have is not there after the others.
        for mention in mentions[named:]:
            mention.weak |= mention.player is False and isinstance(mention.node, a.Selection)
    return resolved


def _objects(event: a.Event) -> list[a.Selection]:
    if isinstance(event, a.EventWhile):
        return _objects(event.event)
    return [part for part in event.children() if isinstance(part, a.Selection) and not names_player(part.qualities)]


@handles(a.Beginning)
def _beginning(r: Resolver, node: a.Beginning) -> a.Event:
    resolved = node.map(r.visit)
    r.refs.period = r.refs.mentions.path
    if resolved.period.whose != a.You():
        # 次の終了ステップ names no player, so そのプレイヤー after it is one who was named before.
        r.refs.mention_player(lambda: a.Role("active_player"), weak=resolved.period.whose is None)
    return resolved


@handles(a.Period)
def _period(r: Resolver, node: a.Period) -> a.Period:
    if node.which == "that":
        r.refs.mentions.depend("names", r.refs.period)
    if node.part == "untap_step" and node.whose == a.ControllerOf(d.Anaphor("it")):
        return node.replace(whose=a.ControllerOf(a.Itself()))
    with r.refs.within("description", deeper=True):
        resolved = node.map(r.visit)
    if isinstance(node.whose, a.Selection):
        r.refs.mention_player(lambda: a.Role("active_player"))
    return resolved


@handles(a.AbilityOf, a.Extremal)
def _of_any(r: Resolver, node: a.AbilityOf | a.Extremal) -> a.Quality:
    with r.refs.within("description"):
        return node.map(r.visit)


@handles(a.Chosen)
def _chosen(r: Resolver, node: a.Chosen) -> a.Quality:
    """On a spell that has chosen no name, その名前 is that of the object named before."""
    if not r.refs.recall("choose_value", "names", "needs") and node == a.Chosen("name") and r.refs.setting.spell:
        named = next((m for m in reversed(r.refs.mentions.all) if m.player is False and not m.plural), None)
        if named:
            return a.Shares("name", other=named.ref())
    return node


@handles(a.Shares)
def _shares(r: Resolver, node: a.Shares) -> a.Quality:
    """Once a colour is chosen, その色 is that one. Once a name is, 選ばれたカード is any that has it."""
    chosen = node in _OF_THE_CHOSEN and "choose_value" in r.refs.done and "choose" not in r.refs.done
    return a.Chosen(node.characteristic) if chosen else node.map(r.visit)


@handles(a.AllOf)
def _all_of(r: Resolver, node: a.AllOf) -> a.Quality:
    return a.AllOf(selections.ordered(tuple(map(r.visit, node.qualities))))


@handles(a.HasAbility)
def _has_ability(r: Resolver, node: a.HasAbility) -> a.Quality:
    return node if r.refs.in_selection else node.map(r.visit)


@handles(a.Keyword)
def _keyword(r: Resolver, node: a.Keyword) -> a.Keyword:
    qualities, costs = r.refs.qualities(node.qualities), r.costs(node.costs, r.span)
    with r.refs.within("event", deeper=True):
        rest = node.replace(qualities=(), costs=(), effects=(), abilities=()).map(r.visit)
    keyword = r.latest[node.name] = rest.replace(qualities=qualities, costs=costs, effects=node.effects)
    return keyword


@handles(a.State)
def _state(r: Resolver, node: a.State) -> a.Quality:
    return a.State(d.ATTACHING[node.name]) if node.name in d.ATTACHING else node


@handles(a.Compare)
def _compare(r: Resolver, node: a.Compare) -> a.Condition:
    """After あなたのクリーチャーがちょうど1体である, そのクリーチャー is that one."""
    named, resolved = len(r.refs.mentions.all), node.map(r.visit)
    for mention in r.refs.mentions.all[named:] if isinstance(node.amount, a.Count) and node.to == a.Exactly(1) else ():
        mention.counted = mention.plural = False
    return resolved


@handles(a.Other)
def _other(r: Resolver, node: a.Other) -> a.Quality:
    """This object would be これでない, so それでない leaves out another where one has been named."""
    named = r.refs.mentions.recent() if node.than == d.Anaphor("it") else []
    another = any(mention.player is False and not mention.this and not mention.weak for mention in named)
    with r.refs.mentions.hiding([mention for mention in named if another and mention.this]):
        return node.map(r.visit)


@handles(a.AllConditions)
def _all_conditions(r: Resolver, node: a.AllConditions) -> a.Condition:
    """In これをコントロールし続け、それがタップ状態であるかぎり the pronoun goes on from the clause before it."""
    match node.parts:
        case (a.Controls(_, a.This() | d.OwnName() as this) as first, a.Is(d.Anaphor("it")) as second):
            node = a.AllConditions((first, second.replace(subject=this)))
    return node.map(r.visit)
