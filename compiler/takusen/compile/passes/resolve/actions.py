"""Actions: their arguments in the order of the text, and what they leave for later words to refer to."""

from functools import cache, partial
from typing import Any, Literal

from takusen import abilities as a
from takusen.compile import drafts as d
from takusen.compile import whereabouts as w
from takusen.compile.passes.resolve import selections
from takusen.compile.passes.resolve.mentions import Mention, Unresolved
from takusen.compile.passes.resolve.participles import participle
from takusen.compile.passes.resolve.pronouns import IN_COMBAT
from takusen.compile.passes.resolve.references import Deed
from takusen.compile.passes.resolve.resolver import Resolver, handles
from takusen.compile.sorts import names_player

_ONE_BY_DEFAULT = (a.Draw, a.Search, a.Sacrifice, a.Discard, a.Choose, a.Cast, a.Play, a.Mill, a.Dig, a.PutCounters)
_PERSONAL = (
    a.Draw,
    a.Discard,
    a.Mill,
    a.GainLife,
    a.LoseLife,
    a.Sacrifice,
    a.Search,
    a.Reveal,
    a.Move,
    a.Pay,
    a.Create,
)
"""What a player does with their own cards and life. Card text gives the other verbs to you as plain orders."""
_PARTIES: tuple[Literal["actor", "to"], ...] = ("actor", "to")
_LEAVING = (a.Die, a.Move, a.Discard, a.Sacrifice, a.Exile)
_GROUPS = (a.Bound, a.Affected, a.Linked, a.Rest, a.Targeted, a.Selection)
_A_LIBRARY = a.Zone("library")
_NAMED_CARD = a.Selection((a.Chosen("name"), a.Category("card")))
_ONESELF, _SOMEONE = d.Anaphor("oneself"), d.Unsaid("player", subject=True)


@handles(a.Action)
def _action(r: Resolver, node: a.Action) -> a.Action:
    refs = r.refs
    doing = refs.use == "instruction"
    if isinstance(node, (a.Win, a.Lose)) and node.what != "game":
        node = node.replace(what=node.what or _contest(r))
        refs.recall("flip_coin" if node.what == "flip" else "clash")
    node = _under_its_owner(selections.with_adverbs(node))
    if isinstance(node, a.Search) and node.source == _A_LIBRARY and node.actor == a.Itself():
        # ライブラリーを探した各プレイヤー searched their own.
        node = node.replace(source=a.Zone("library", a.Itself()))
    if doing:
        node = _as_instruction(r, node)
    elif selections.is_dying(node, creature=refs.setting.creature):
        node = a.Die(actor=node.what)  # type: ignore[attr-defined]
    elif isinstance(node, (a.Cast, a.Play)) and refs.use == "rule":
        node = selections.with_source(node)
    named = len(refs.mentions.all)
    actor = node.actor and _subject(r, node, _own(r, _actor(r, node, node.actor)))
    if isinstance(node, a.Block) and isinstance(actor, a.Selection) and len(refs.mentions.all) > named:
        refs.mentions.all[-1].qualities += (a.State("blocking"),)
    if isinstance(node, a.BecomeState) and node.name == "unblocked" and len(refs.mentions.all) > named:
        refs.mentions.all[-1].qualities += (a.State("attacking"),)
    if isinstance(node, a.Block) and node.what == d.Anaphor("it") and isinstance(actor, a.Selection):
        # ～をブロックできるクリーチャーはすべてそれをブロックする.
        blocked = next((block.what for block in actor.find_all(a.Block) if block.what), None)
        if isinstance(blocked, (a.This, a.Attached, a.Targeted, a.Bound, a.OneOf)):
            node = node.replace(what=blocked)
    fields: dict[str, Any] = {"actor": actor}
    outer = refs.avoid
    for name in _argument_order(type(node), _surest(node)):
        value = getattr(node, name)
        if value is None or value == ():
            continue
        refs.avoid = actor if name in ("to", "other", "by") or isinstance(node, (a.Attack, a.Block)) else None
        if isinstance(node, a.KeywordAction) and isinstance(actor, a.Selection):
            refs.avoid = actor
        if isinstance(node, a.Attach):
            refs.avoid = fields.get("what") or fields.get("to")
        if isinstance(value, a.Ref):
            fields[name] = _argument(r, node, name, value)
        elif isinstance(value, a.Node):
            fields[name] = r.amount(value) if isinstance(value, a.Quantity) else r.visit(value)
        elif isinstance(value, tuple) and value:
            with refs.within("event"):
                fields[name] = tuple(r.visit(item) if isinstance(item, a.Node) else item for item in value)
    refs.avoid = outer
    if isinstance(node, a.DealDamage) and fields.get("to"):
        r.damaged = refs.bound(fields["to"])
    if isinstance(node, a.DealDamage) and actor and not (doing and r.replacing):
        r.dealer = refs.bound(actor)
    resolved = node.replace(**fields)
    if not doing:
        if isinstance(resolved, _LEAVING) and refs.use == "event" and not refs.depth and not r.replacing:
            refs.mentions.move(getattr(resolved, "what", actor), w.destination(resolved))
        if isinstance(resolved, a.LoseControl):
            for mention in refs.mentions.all[named:]:
                mention.weak |= mention.this  # It is no longer yours to act on.
        if isinstance(resolved, (a.Block, a.BeBlocked)) and not refs.depth:
            # The two creatures of a block play parts of equal weight.
            refs.mentions.side_by_side([m for m in refs.mentions.all[named:] if isinstance(m.node, a.Selection)])
        return resolved
    _after(r, resolved)
    return _member_by_member(r, resolved)


def _subject(r: Resolver, action: a.Action, actor: a.Ref) -> a.Ref:
    """Where several players act, 自分 is each of them in turn."""
    refs = r.refs
    resolved = refs.as_subject(actor, w.wanted(action, "actor"))
    holders = isinstance(resolved, (a.ControllerOf, a.OwnerOf)) and _are_several(r, resolved.of)
    own = action.find_all(a.Count) if holders else (action,) if _are_several(r, resolved) else ()
    if refs.use == "instruction" and any(_ONESELF in part.walk() for part in own):
        resolved = a.Selection((a.Category("player"), a.Among(resolved)), a.All())
        refs.subject = refs.player = refs.said_player = refs.bound(resolved)
    return resolved


def _are_several(r: Resolver, ref: a.Ref | None) -> bool:
    if isinstance(ref, a.Targeted):
        return any(mention.plural for mention in r.refs.mentions.of(ref))
    return isinstance(ref, a.Together)


def _is_group(r: Resolver, ref: a.Ref | None) -> bool:
    return isinstance(ref, a.Together) or (ref != a.You() and any(m.plural for m in r.refs.mentions.of(ref)))


def _member_by_member(r: Resolver, action: a.Action) -> a.Action:
    """An amount that measures the action's own several objects is each one's own, and not their total."""
    for field in ("actor", "to", "on"):
        group = getattr(action, field, None)
        if _are_several(r, group) and any(value.of == group for value in action.find_all(a.Value)):
            each = a.Selection((a.Among(group),), a.All())  # type: ignore[arg-type]
            return _measuring(r.refs.bound(each)(), group, action).replace(**{field: each})  # type: ignore[no-any-return]
    return action


def _measuring(member: a.Ref, group: a.Ref | None, node: Any) -> Any:
    if isinstance(node, a.Value) and node.of == group:
        return node.replace(of=member)
    return node.map(lambda part: _measuring(member, group, part))


def _actor(r: Resolver, action: a.Action, actor: a.Ref) -> a.Ref:
    """In a replacement, それは…ダメージを与える is the source that would have. 自分 shows an unsaid subject."""
    if actor == _SOMEONE and r.refs.said_player and is_theirs(r, action):
        return _ONESELF
    if actor == a.Selection((a.Category("opponent"),)) and isinstance(action, a.Choose) and action.source:
        return actor.replace(count=1)
    if actor == d.Anaphor("it") and isinstance(action, a.DealDamage) and r.replacing and r.dealer:
        return r.dealer()
    if isinstance(action, a.Fight) and getattr(actor, "word", None) == "targeted" and action.other is None:
        targets = r.refs.mentions.targets
        return a.Together(tuple(map(r.refs.mentions.use, targets))) if len(targets) == 2 else actor
    return actor


def is_theirs(r: Resolver, action: a.Node) -> bool:
    """Whether an action with no subject is that of the player named before. Otherwise it is yours."""
    if getattr(action, "what", None) in (a.This(), d.OwnName()) and _ONESELF not in action.walk():
        return False
    if _ONESELF in action.walk() or (r.refs.goes_on and isinstance(action, _PERSONAL) and r.refs.use == "instruction"):
        return True
    if r.before is None or r.before.actor == a.You() or a.You() in action.walk():
        return False
    # Only the player who has just looked at cards or chosen among them can deal with them.
    words = {part.word for part in action.find_all(d.Anaphor)}
    if isinstance(r.before, a.Look) or isinstance(action, (a.Sacrifice, a.Discard)):
        return bool(words)
    return "rest" in words and isinstance(action, a.Move) and isinstance(r.before, a.Move)


def _contest(r: Resolver) -> str:
    taken = r.refs.done.keys() | r.refs.awaited
    if not taken & {"clash", "flip_coin"}:
        raise Unresolved("there is no clash or coin flip to win or lose")
    return "clash" if "clash" in taken else "flip"


def _own(r: Resolver, ref: a.Ref) -> a.Ref:
    """コントローラー with no possessor, where nothing is being acted on."""
    if isinstance(ref, d.Topic):
        return d.Topic(_own(r, ref.ref))
    bare = isinstance(ref, (a.ControllerOf, a.OwnerOf)) and ref.of == a.Itself() and not r.refs.in_selection
    return ref.replace(of=d.Anaphor("it")) if bare else ref


def _argument(r: Resolver, action: a.Action, name: str, ref: a.Ref) -> a.Ref:
    refs = r.refs
    if name == "source" and ref == d.Anaphor("it"):
        ref = d.Anaphor("they")
    if type(ref) is d.Unsaid and isinstance(action, a.Cast) and refs.setting.spell and not _names_an_object(r):
        ref = a.This()
    if name == "to" and isinstance(action, a.Move):
        with refs.within("event"):
            return r.visit(_destination(ref))  # type: ignore[no-any-return]
    if isinstance(ref, a.Selection) and ref.count is None and refs.use == "instruction":
        said = selections.ordered(ref.qualities)
        again = next((m for m in refs.mentions.recent() if m.qualities == said and not m.plural), None)
        if again and len(said) > 1 and isinstance(action, _LEAVING) and not getattr(action, "source", None):
            # A description that is said again, with no count, means the same card.
            return refs.mentions.use(again, w.wanted(action, name))
        one = isinstance(action, (a.Tap, a.Move)) and (
            refs.in_cost or any(type(part) is a.AdditionalCost for part in getattr(r.ability, "effects", ()))
        )
        ref = ref.replace(count=1 if one else _implied_count(action, name, ref, aura=refs.setting.aura))
    if isinstance(ref, a.Together) and refs.in_cost and isinstance(action, _ONE_BY_DEFAULT):
        ref = ref.map(lambda part: part.replace(count=1) if getattr(part, "count", 1) is None else part)
    named = len(refs.mentions.all)
    resolved = refs.filling(_own(r, ref), w.wanted(action, name))
    if isinstance(action, a.Attack) and name == "what":
        # それ after an attack is the attacker, not the planeswalker that it attacks.
        for mention in refs.mentions.all[named:]:
            mention.weak |= mention.player is not True and not mention.target
    source = getattr(action, "source", None)
    if name == "what" and isinstance(source, a.Zone) and getattr(source.owner, "count", None) == a.All():
        refs.mentions.all[-1].plural = True
    if name == "what" and refs.use == "instruction" and getattr(refs.subject_node, "count", None) == a.All():
        for mention in refs.mentions.of(resolved) if isinstance(resolved, a.Selection) else ():
            mention.either_number = True  # Each player has one.
    if name == "what" and isinstance(resolved, a.Zone):
        refs.mention(resolved, (a.Category("card"),), plural=True)
    return resolved


def _names_an_object(r: Resolver) -> bool:
    """Whether something that could be cast has been named. An attacking or blocking creature cannot."""
    named = (mention for mention in r.refs.mentions.all if mention.player is not True and not mention.weak)
    return any(IN_COMBAT.isdisjoint(mention.qualities) for mention in named)


def _implied_count(action: a.Action, field: str, what: a.Selection, *, aura: bool) -> a.Amount | None:
    """What a noun with no count and no 各 means as the object of an instruction. `None` is all of them."""
    if field == "source" and all(isinstance(quality, a.AnyOf) for quality in what.qualities):
        raise Unresolved("these may be types to choose from, and not objects")
    if field == "source" or participle(what.qualities) or (aura and a.State("enchanted") in what.qualities):
        return None
    if a.Way("divided") in action.manner:
        return a.AnyNumber()
    if isinstance(action, (a.RemoveCounters, a.MoveCounters)) and isinstance(action.counters, a.Counters):
        count = action.counters.count
        return None if count == a.All() else 1 if count in (1, d.UNCOUNTED) else a.AnyNumber()
    source = getattr(action, "source", None)
    from_top = isinstance(source, a.Zone) and source.position
    if isinstance(action, _ONE_BY_DEFAULT) or from_top or getattr(action, "name", None) in ("behold", "clash"):
        return 1
    if a.Category("commander") in what.qualities and isinstance(action, a.Move):
        return 1
    if field == "to" and isinstance(action, (a.Attach, a.Retarget)):
        return 1
    if source is None and (
        what == _NAMED_CARD or all(isinstance(q, (a.Type, a.Subtype, a.Other)) for q in what.qualities)
    ):
        raise Unresolved("the noun does not say how many")
    return None


def _sort_of_types(options: tuple[a.Quality, ...]) -> Literal["card_type", "type"] | None:
    """With no count, 島か沼を選ぶ chooses a type and not an object."""
    kinds = set(map(type, options))
    return "card_type" if kinds == {a.Type} else "type" if kinds == {a.Subtype} else None


def _as_instruction(r: Resolver, node: a.Action) -> a.Action:
    if isinstance(node, (a.DealDamage, a.PutCounters)) and r.allotment and next(node.find_all(d.Allotted), None):
        node = node.replace(manner=(*node.manner, a.Way("divided")))
        r.credit(node, r.allotment[1])
        return node
    if isinstance(node, a.DealDamage) and node.to is None:
        # 代わりに4点のダメージを与える: to the same as before.
        if r.damaged is None:
            raise Unresolved("it does not say what is dealt the damage")
        same = isinstance(node.actor, d.Unsaid) or node.actor == d.Anaphor("it")
        dealer = r.dealer() if r.dealer and same else node.actor
        return node.replace(to=r.damaged(), actor=dealer)
    if isinstance(node, a.Attach) and getattr(node.to, "word", None) in ("they", "those"):
        raise Unresolved("one object cannot be attached to several")
    if isinstance(node, a.Move) and node.to == a.Zone("anywhere"):
        raise Unresolved("it does not say where to")
    match node:
        case a.RemoveCounters(_, a.SameCounters(d.Anaphor("counted"))):
            return node.replace(counters=d.ThoseCounters())
        case a.Choose(a.Selection((a.AnyOf(types) as among,), None), None) if what := _sort_of_types(types):
            return a.ChooseValue(what, (among,), actor=node.actor, manner=node.manner)
        case a.SetLife(a.Product(int(factor), a.ThatMuch()), actor=a.Ref() as player) if not r.replacing:
            return a.Multiply(a.Value("life_total", player), factor, actor=a.You())
        case a.Move(a.Selection((a.Other(d.Anaphor("other")),), 1), source=None):
            return node.replace(what=d.Anaphor("rest"))
        case a.Move(a.Selection(()), source=None) | a.Exile(a.Selection(()), source=None):
            # 1枚をあなたの手札に、1枚を墓地に: a bare count picks from the cards just named, or from what is left.
            picked = r.refs.mentions.all and r.refs.mentions.all[-1].picked
            return node.replace(source=d.Anaphor("rest" if picked else "they"))
    if isinstance(node, a.Create):
        return selections.as_tokens(node)
    after_search = isinstance(node, a.Shuffle) and node.zone == _A_LIBRARY and node.what is None
    if after_search and not r.searched and "search" not in r.refs.done:
        r.refs.recall("look", "settles") or r.refs.recall("reveal", "settles")
    if after_search and r.searched and not isinstance(node.actor, a.Selection):
        searcher, library = r.searched
        r.refs.recall("search", "settles") or r.refs.recall("reveal", "settles")
        return node.replace(zone=library, actor=searcher() if isinstance(node.actor, d.Unsaid) else node.actor)
    if isinstance(node, a.Shuffle) and node.what:
        node = node.replace(zone=_destination(node.zone) if node.zone != _A_LIBRARY else node.zone)
    return selections.with_source(node)


def _after(r: Resolver, action: a.Action) -> None:
    """What later words may refer to once an action is taken."""
    refs = r.refs
    path = refs.measured = refs.mentions.path
    groups = (field for field in _PARTIES if _is_group(r, getattr(action, field, None)))
    name = selections.name_of(action)
    if name not in refs.done or a.Way("additional") not in action.manner:
        refs.done[name] = Deed(path, next(groups, None))
    r.before = action
    match action:
        case a.Search(source=a.Zone("library", owner) as library) | a.Dig(source=a.Zone("library", owner) as library):
            if action.actor and not isinstance(owner, a.Selection):
                r.searched = refs.bound(action.actor), library.replace(position=None)
    match action:
        case a.Choose(a.Selection(qualities) as chosen, None | a.Zone(position=None) as zone) if _is_among_all(
            r, qualities
        ):
            others, picked_ones = (*qualities, a.InZone(zone)) if zone else qualities, refs.bound(chosen)
            refs.unchosen = lambda: a.Selection((a.Other(picked_ones()), *others), a.All())
        case a.Look() | a.Reveal() | a.Search():
            refs.unchosen = None
        case a.Dig(how):
            cards = a.Affected(how, (a.Category("card"),))
            refs.mentions.all.insert(-1, Mention(lambda: cards, (a.Category("card"),), w.CARD, True, path=path))
        case a.Move(moved, a.Zone(owner=a.OwnerOf(a.Itself()))) if isinstance(moved, (a.Targeted, a.Bound)):
            refs.mention_player(lambda: a.OwnerOf(moved), weak=isinstance(action.actor, a.Targeted))
        case a.Move(a.Together() as both, a.Zone(owner=a.OwnerOf(a.Itself()))):
            group = refs.bound(both)
            refs.mention_player(lambda: a.OwnerOf(group()))
        case a.Copy(copied):
            plural = isinstance(copied, a.Linked) and refs.mentions.all[-1].plural
            refs.mention(action, (a.Category("copy"),), plural=plural)
            refs.mentions.all[-1].places = frozenset({"copy"})
        case a.AddMana() | a.ChooseValue() | a.Counter() | a.DealDamage() | a.RemoveCounters() | a.RollDice():
            r.latest[action.kind] = action
        case a.KeywordAction("manifest_dread" | "amass" | "earthbend" | "investigate" | "incubate" | "populate"):
            made = a.Affected(name)
            refs.mentions.add(
                Mention(lambda: made, (), w.PERMANENT, weak=name in ("investigate", "incubate", "earthbend"), path=path)
            )
    what, source = getattr(action, "what", None), getattr(action, "source", None)
    if isinstance(source, _GROUPS) and isinstance(what, (a.Selection, a.Together)):
        # What is picked from a group is not itself the group that 残り is the rest of.
        several = len(what.parts) + 1 if isinstance(what, a.Together) else 1
        for picked in refs.mentions.all[-several:]:
            picked.qualities, picked.picked = picked.qualities + refs.mentions.qualities_of(source), True
    if isinstance(what, a.Ref) and (to := w.destination(action)):
        refs.mentions.move(what, to)
        for mention in refs.mentions.of(what) if isinstance(what, a.Zone) else ():
            # They are no longer that zone's.
            mention.ref = partial(a.Affected, selections.name_of(action), mention.qualities)
    if what == a.This() and not refs.in_cost:
        for mention in refs.mentions.of(what)[:1]:
            mention.node = what


def _is_among_all(r: Resolver, qualities: tuple[a.Quality, ...]) -> bool:
    """Whether objects are chosen by their description alone, and not from cards that have been shown."""
    return names_player(qualities) is False and r.refs.done.keys().isdisjoint(("look", "reveal", "search", "exile"))


@handles(d.ThisWay)
def _unwrapped(r: Resolver, node: d.ThisWay) -> a.Event:
    return r.visit(_this_way(node.event))  # type: ignore[no-any-return]


@handles(a.Paying)
def _paying(r: Resolver, node: a.Paying) -> a.Manner:
    return node.replace(costs=r.costs(node.costs, r.span))


@handles(a.CausedBy)
def _caused_by(r: Resolver, node: a.CausedBy) -> a.Manner:
    """それ after 呪文や能力によってこれを捨てる is what was discarded."""
    named = len(r.refs.mentions.all)
    resolved = node.map(r.visit)
    for mention in r.refs.mentions.all[named:] if isinstance(node.cause, a.Ref) else ():
        mention.weak |= mention.player is not True and not mention.this
    return resolved


def _this_way(event: Any) -> Any:
    if isinstance(event, a.Action):
        return event.replace(manner=(*event.manner, a.Way("this_way")))
    return event.map(lambda part: _this_way(part) if isinstance(part, a.Event) else part)


def _under_its_owner(action: a.Action) -> a.Action:
    """In それのオーナーのコントロール下で the pronoun is whichever card moves, unless a token is made."""
    if not action.manner or isinstance(action, a.Create):
        return action
    return action.map(lambda way: way.replace(player=_destination(way.player)) if type(way) is a.UnderControl else way)


def _destination(ref: a.Ref) -> a.Ref:
    """Each card goes to its own owner's zone (CR 400.3), however the text puts it."""
    match ref:
        case a.OwnerOf(d.Anaphor("it" | "they" | "itself")):
            return a.OwnerOf(a.Itself())
        case a.Zone("hand", None):
            return ref.replace(owner=a.OwnerOf(a.Itself()))
        case a.Zone() | a.OneOf():
            return ref.map(_destination)
    return ref


def _surest(action: a.Action) -> str | None:
    """The field to resolve before the object, where the object must not be what it means."""
    if isinstance(action, a.Attach) and action.what == d.Anaphor("it") and isinstance(action.to, d.Anaphor):
        return "to" if action.to.qualities else None
    # In オーラ・カード1枚をそれについた状態で, それ is not that Aura.
    is_new = action.manner and isinstance(getattr(action, "what", None), (a.Selection, a.Token))
    onto = any(type(way) is a.AttachedOnto and type(way.to) is d.Anaphor for way in action.manner)
    onto |= any(type(way) in (a.Attacking, a.Blocking) and type(way.what) is d.Anaphor for way in action.manner)  # type: ignore[attr-defined]
    owned = isinstance(action, a.Create) and any(type(way) is a.UnderControl for way in action.manner)
    return "manner" if is_new and (onto or owned) else None


@cache
def _argument_order(cls: type, first: str | None) -> tuple[str, ...]:
    """The fields as the text has them: from where, what, and how."""
    names = [name for name in cls.__struct_fields__ if name != "actor"]  # type: ignore[attr-defined]
    return tuple(sorted(names, key=lambda name: (name != "source", name != first, name != "what")))
