"""Which mention a pronoun means: the nearest that fits its noun, its verb's slot and its number."""

from collections.abc import Callable
from itertools import islice

from takusen import abilities as a
from takusen.compile.drafts import Anaphor
from takusen.compile.passes.resolve.mentions import Ambiguous, Mention, Mentions, Misfit, Qualities, Unresolved, nouns
from takusen.compile.sorts import names_player
from takusen.compile.whereabouts import RECIPIENT, Places

IN_COMBAT = {a.State("attacking"), a.State("blocking")}
_CARD, _PERMANENT = a.Category("card"), a.Category("permanent")
_NTH = {"first": -3, "second": -2, "third": -1}
_MAX_REFERENT_NODES = 200


def within_limit(referent: a.Ref) -> a.Ref:
    """A phrase with two pronouns holds two earlier phrases, so repeating it would double what they mean each time."""
    if next(islice(referent.walk(), _MAX_REFERENT_NODES, None), None) is not None:
        raise Unresolved(f"what the pronoun means has more than {_MAX_REFERENT_NODES} parts")
    return referent


def is_called(mention: Mention, qualities: Qualities) -> bool:
    """Whether the nouns that follow その are the mention's own, or are what it is called where it is by now."""
    said = set(nouns(mention.qualities))
    was = mention.moved[1] if mention.moved else mention.places
    if said and "battlefield" in mention.places | was:
        said.add(_PERMANENT)
    if mention.places == {"exile"} and not mention.this:
        said.add(_CARD)
    if len(qualities) == 1 and isinstance(qualities[0], a.AnyOf):
        return (not said and mention.target) or bool(said & set(nouns(qualities)))
    return all(quality in said for quality in qualities if isinstance(quality, (a.Type, a.Subtype, a.Category)))


def _could_be(mention: Mention, qualities: Qualities) -> bool:
    said, wanted = ({q for q in nouns(side) if isinstance(q, a.Type)} for side in (mention.qualities, qualities))
    if wanted and not said and {a.Category("spell"), a.Category("ability")} & set(nouns(mention.qualities)):
        return False
    return not said or not wanted or bool(said & wanted)


def _preferring(mentions: list[Mention], fits: Callable[[Mention], object]) -> list[Mention]:
    return [mention for mention in mentions if fits(mention)] or mentions


def _by_salience(mentions: Mentions, player: bool | None, avoid: a.Ref | None) -> list[Mention]:
    """Unused targets in order, then all else from the latest back, with what was named in passing last."""
    fitting = [m for m in mentions.recent() if player is None or m.player in (player, None)]
    if avoid is not None:
        fitting = [m for m in fitting if not m.is_meant_by(avoid)]
    has_target = any(m.target for m in fitting)
    fresh = [m for m in mentions.targets if m.fresh and m in fitting and not mentions.told_apart]
    return list(dict.fromkeys(fresh + sorted(fitting, key=lambda m: m.weak or (m.this and has_target and not m.node))))


def _by_noun(ranked: list[Mention], qualities: Qualities) -> list[Mention]:
    called = [m for m in ranked if is_called(m, qualities) or (m.player and names_player(qualities))]
    if a.Category("opponent") in qualities:
        called = _preferring(called, lambda m: is_called(m, qualities))
    elif names_player(qualities):
        called = _preferring(called, lambda m: not m.called_opponent)
    # Within a sentence, その射手 and そのクリーチャー are two.
    called = _preferring(
        called, lambda m: m.called in ((), qualities) or not set(nouns(qualities)) < set(nouns(m.called))
    )
    called = _preferring(called, lambda m: IN_COMBAT.intersection(qualities).issubset(m.qualities))
    return called or sorted((m for m in ranked if _could_be(m, qualities)), key=lambda m: m.this)


def antecedent(mentions: Mentions, anaphor: Anaphor, slot: Places, avoid: a.Ref | None, *, now: bool) -> a.Ref:
    """`avoid` is the other party of the same action, which the pronoun therefore does not mean.

    It must fit the `slot` if the verb is to be done `now`. A condition or an event may speak of where it once was.
    """
    if anaphor.word in ("former", "latter"):
        return mentions.use(_pair(mentions)[anaphor.word == "latter"], slot)
    if anaphor.word in _NTH:
        if len(mentions.targets) < 3:
            raise Unresolved("第一者 to 第三者 need three targets")
        return mentions.use(mentions.targets[_NTH[anaphor.word]], slot)
    if anaphor.word == "targeted":
        return among(mentions, mentions.targets, anaphor.qualities)
    qualities, plural = anaphor.qualities, anaphor.word in ("they", "those")
    player = names_player(qualities) if qualities else None if plural else False
    ranked = [m for m in _by_salience(mentions, player, avoid) if plural or not m.counted]
    ranked = _by_noun(ranked, qualities) if qualities else ranked
    if player and not ranked:
        return _holder_of_latest(mentions)
    if anaphor.word == "it" and (slot == RECIPIENT or not ranked):
        ranked = _with_player(mentions, ranked, slot)
    if not ranked:
        raise Unresolved("nothing named before it fits this pronoun")
    ranked = [mention for mention in ranked if mentions.places(mention) & slot] or ([] if now else ranked)
    if not ranked:
        raise Misfit("nothing named before it can be what this verb asks for")
    if _PERMANENT in qualities and any(m.is_ability for m in (mentions.targets if ranked[0].this else ranked[:1])):
        raise Unresolved("the permanent whose ability was named cannot be referred to")
    if plural:
        return _several(mentions, ranked, slot)
    one = _one(ranked, anaphor)
    one.plural &= not isinstance(one.known, a.Rest)  # 残り may be one card, and それ shows that it is.
    one.called_opponent |= a.Category("opponent") in qualities
    one.called = one.called if player else qualities or one.called
    mentions.depend("tests", one.path if mentions.in_condition and not one.player else None)
    return mentions.use(one, slot)


def _with_player(mentions: Mentions, objects: list[Mention], slot: Places) -> list[Mention]:
    """それ is a player only where the text has singled one out: as the one unused target, or by choosing just now."""
    named = [m for m in mentions.recent() if not m.this]
    singled_out = [m for m in mentions.targets if m.fresh] or [m for m in named[:1] if m.node and not m.plural]
    if len(singled_out) == 1 and singled_out[0].player and slot == RECIPIENT:
        return singled_out
    return objects or [m for m in named if m.player and m.target]


def _one(ranked: list[Mention], anaphor: Anaphor) -> Mention:
    """Card text is loose about number, so a plural that is nearer than any singular may be meant member by member."""
    best = ranked[0]
    if best.fresh and anaphor.word == "it":
        # Of two separate declarations, それ follows on from the later.
        best = max((m for m in ranked if m.fresh), key=lambda m: m.declared_at)
    single = next(iter(sorted((m for m in ranked if not m.plural), key=lambda m: m.weak)), None)
    if single and not (single.weak and (single.this or anaphor.word != "it")) and not best.target:
        best = single
    elif single and best.plural and a.Category("player") in best.qualities and not best.player:
        best = single  # Creatures and players together are never それ.
    level = [m for m in best.peers if m.level and m in ranked and not m.plural and not m.this]
    if best in level and (rival := next((m for m in level if m is not best), None)):
        first, second = sorted((best, rival), key=best.peers.index)
        raise Ambiguous(f"the pronoun may mean the first ({_name(first)}) or the second ({_name(second)}) of two")
    return best


def _name(mention: Mention) -> str:
    said = (quality for quality in mention.qualities if isinstance(quality, (a.Subtype, a.Type, a.Category)))
    return " ".join(["target"] * mention.target + [quality.name for quality in said]) or "object"


def among(mentions: Mentions, candidates: list[Mention], qualities: Qualities) -> a.Ref:
    """The one of these that a noun names."""
    player = names_player(qualities)
    fitting = [m for m in candidates if m.player in (player, None) or player is None]
    called = [m for m in fitting if is_called(m, qualities)] or [m for m in fitting if _could_be(m, qualities)]
    if not called:
        raise Unresolved("nothing named before it fits this noun")
    return mentions.use(next((m for m in called if m.fresh), called[-1]))


def _several(mentions: Mentions, ranked: list[Mention], slot: Places) -> a.Ref:
    first = ranked[0]
    group = [m for m in mentions.targets if m.fresh and m in ranked]
    if len(group) < 2 and not first.plural:
        if plural := next((m for m in ranked if m.plural or (m.either_number and (m is first or first.tested))), None):
            return mentions.use(plural, slot)
        group = [m for m in mentions.targets if m in ranked]
        group = group if len(group) > 1 else [m for m in ranked if m.player is not True][1::-1]
    if len(group) < 2:
        return mentions.use(first, slot)
    oldest = mentions.use(group[0], slot)
    needed = len(mentions.dependencies)
    together = a.Together((oldest, *(mentions.use(mention, slot) for mention in group[1:])))
    if not group[0].target:
        del mentions.dependencies[needed:]  # What a later branch adds to the group need not be there.
    mentions.side_by_side(group)
    qualities, places = tuple(q for m in group for q in m.qualities), frozenset().union(*(m.places for m in group))
    mentions.add(Mention(lambda: together, qualities, places, plural=True, node=together))
    return together


def _pair(mentions: Mentions) -> list[Mention]:
    """What 前者 and 後者 tell apart: the latest two targets, or two things that were named side by side."""
    named = list(dict.fromkeys(mentions.all))
    peers = next((list(m.peers) for m in reversed(named) if m.peers and not any(p.this for p in m.peers)), None)
    pair = mentions.targets[-2:] if len(mentions.targets) > 1 else peers or [m for m in named if not m.this][:2]
    if len(pair) < 2:
        raise Unresolved("前者 and 後者 need two things named before")
    mentions.told_apart = True
    return pair


def _holder_of_latest(mentions: Mentions) -> a.Ref:
    """そのプレイヤー where only an object of theirs was named."""
    latest = next((m for m in _by_salience(mentions, False, None) if not m.this), None)
    if latest is None or a.ControlledBy(a.You()) in latest.qualities:
        raise Unresolved("no player is named before そのプレイヤー")
    return (a.OwnerOf if _CARD in latest.qualities else a.ControllerOf)(latest.ref())


def whole_group(mentions: Mentions) -> a.Ref:
    """What 残り is the rest of. これにより公開された土地・カード are only some of those revealed."""

    def is_a_part(mention: Mention) -> bool:
        narrowed = isinstance(mention.known, a.Affected) and bool(set(mention.known.qualities) - {_CARD})
        narrowed |= any(past.this_way for quality in mention.qualities for past in quality.find_all(a.Happened))
        return mention.counted or mention.tested or narrowed

    groups = (m for m in mentions.recent() if m.plural and m.player is False and not m.picked)
    group = min(groups, key=is_a_part, default=None)
    if group is None:
        raise Unresolved("no group is named before 残り")
    mentions.depend("settles", group.path)
    return group.ref()
