"""What 他の leaves out, and what 同じ is the same as."""

from collections.abc import Callable

from takusen import abilities as a
from takusen.compile import drafts as d
from takusen.compile.context import Setting
from takusen.compile.passes.resolve.mentions import Mention, Mentions, Qualities, Unresolved, is_plural, nouns
from takusen.compile.passes.resolve.pronouns import is_called
from takusen.compile.sorts import names_player, parts_of
from takusen.compile.whereabouts import described

ANOTHER = a.Other(d.Anaphor("other"))


def settled(qualities: Qualities, left_out: Callable[[Qualities], a.Ref], around: Qualities = ()) -> Qualities:
    """With 他の made definite, in each option of a choice too. What is likened to a thing is other than that."""

    def within(quality: a.Quality) -> a.Quality:
        if isinstance(quality, a.AnyOf) and ANOTHER in quality.walk():
            shared = tuple(other for other in (*around, *qualities) if other is not quality)
            options = (settled(parts_of(option), left_out, shared) for option in quality.options)
            return quality.replace(options=tuple(one[0] if len(one) == 1 else a.AllOf(one) for one in options))
        return quality

    qualities = tuple(map(within, qualities))
    if ANOTHER not in qualities:
        return qualities
    than = next((q.other for q in qualities if isinstance(q, a.Shares) and q.other), None) or left_out(
        qualities + around
    )
    # その他の共通の色を持つ各クリーチャー shares it with what it is other than.
    alike = (q.replace(other=q.other or than) if isinstance(q, a.Shares) else q for q in qualities)
    return tuple(quality.replace(than=than) if quality == ANOTHER else quality for quality in alike)


def left_out(
    mentions: Mentions, setting: Setting, subject: a.Node | None, of_event: list[Mention], qualities: Qualities
) -> a.Ref:
    """The latest thing that the noun could itself mean; failing that you, this object, or what this Aura enchants."""
    named = [
        m for m in mentions.recent() if not m.counted and (not m.weak or m.this or isinstance(m.known, a.Attached))
    ]
    if names_player(qualities):
        player = next((m for m in named if m.player and not m.plural), None)
        return player.ref() if player else a.You()
    types = {noun.name for noun in nouns(qualities) if isinstance(noun, a.Type)}
    could_be_this = not types or not setting.types or not types.isdisjoint(setting.types)

    def is_one(mention: Mention) -> bool:
        if mention.this:
            return could_be_this and not setting.spell
        if mention.plural and not mention.target and mention.node is not subject and _is_everything(mention):
            return False
        # What the trigger event took away is left out in any case, so 他の would say nothing of it.
        gone = mention in of_event and could_be_this
        was = mention.moved[1] if mention.moved and not gone else mention.places
        kind = tuple(quality for quality in qualities if isinstance(quality, (a.Type, a.Subtype, a.Category)))
        return (
            mention.player is not True
            and bool((mention.places | was) & described(qualities))
            and (is_called(mention, kind) or not mention.qualities)
        )

    if latest := next(filter(is_one, named), None):
        # A third target is other than the first too.
        earlier = [q.than for q in latest.qualities if isinstance(q, a.Other) and isinstance(q.than, a.Targeted)]
        return a.Together((*earlier, latest.ref())) if earlier and latest.target else latest.ref()
    if setting.spell and (passing := next((m for m in mentions.recent() if not m.counted and is_one(m)), None)):
        return passing.ref()
    inner = (part for mention in named for quality in mention.qualities for part in quality.find_all(a.Selection))
    if not could_be_this and any(set(nouns(part.qualities)) == set(nouns(qualities)) for part in inner):
        raise Unresolved("what 他の leaves out is named only within another description")
    if setting.aura and not could_be_this and len(types) == 1:
        return a.Attached("enchanted", types.pop())
    return a.This()


def _is_everything(mention: Mention) -> bool:
    """Nothing is "other" than all of some description, unless that is what the sentence is about."""
    return not isinstance(mention.known, a.Affected) and getattr(mention.node, "count", a.All()) in (a.All(), None)


def likened(selection: a.Selection) -> a.Selection:
    """One thing cannot be 同じ among themselves, so 同じ名前のカード1枚 has the name of the latest object."""
    bare = next((q for q in selection.qualities if isinstance(q, a.Shares) and q.other is None), None)
    if bare is None or is_plural(selection.count) or ANOTHER in selection.qualities:
        return selection
    return selection.map(lambda quality: bare.replace(other=d.Anaphor("it")) if quality is bare else quality)
