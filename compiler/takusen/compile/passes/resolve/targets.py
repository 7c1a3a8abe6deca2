"""Target declarations: each gets its index, and goes to the ability, mode or trigger that owns it."""

from takusen import abilities as a
from takusen.compile import drafts as d
from takusen.compile.passes.resolve.mentions import Mention, is_plural
from takusen.compile.passes.resolve.others import ANOTHER
from takusen.compile.passes.resolve.resolver import Resolver, handles
from takusen.compile.sorts import names_player
from takusen.compile.whereabouts import PERMANENT, PLAYER, described


@handles(d.Declare)
def _declare(r: Resolver, node: d.Declare) -> a.Effect | None:
    span = node.span or r.span
    if r.after_branch:
        message = "the target is declared after そうしたなら, but it is chosen with the ability's other targets"
        r.note("late-target", message, span)
    each = r.each(node.each) if node.each else None
    parts = node.what.parts if isinstance(node.what, a.Together) else (node.what,)
    r.refs.mentions.side_by_side([_target(r, what, span, each) for what in parts])
    pronouns = r.ability.find_all(d.Anaphor) if r.ability else ()
    r.refs.mentions.told_apart = any(pronoun.word == "targeted" for pronoun in pronouns)
    return None


def _target(r: Resolver, what: a.Ref, span: a.Span, each: a.Ref | None) -> Mention:
    mentions = r.refs.mentions
    of_players = isinstance(what, a.Selection) and bool(names_player(what.qualities))
    before, earlier = len(mentions.all), [m for m in mentions.targets if m.player in (of_players, None)]
    if isinstance(what, a.Selection) and earlier:
        # After another target, 他の means other than that one, and than those that it is other than.
        all_earlier = a.Together(tuple(m.ref() for m in earlier)) if len(earlier) > 1 else earlier[0].ref()
        in_a_row = len(earlier) > 1 and a.Other(earlier[-2].ref()) in earlier[-1].qualities
        what = what.map(lambda quality: _other_than(all_earlier if in_a_row else earlier[-1].ref(), quality))
        # 2体目の is other than all those before it.
        what = what.map(lambda quality: a.Other(all_earlier) if quality == a.Ordinal(len(earlier) + 1) else quality)
    unused = [m for m in mentions.targets if m.fresh and m.player is True]
    what = r.part(what, span, "event")
    if not isinstance(what, (a.Selection, a.OneOf, a.Unsupported)):
        what = r.refuse(span, "a target must be described, not pointed to")
    del mentions.all[before:]
    for mention in unused:
        mention.fresh = True
    ref = a.Targeted(len(r.declared) + 1)
    r.declared.append(a.Target(ref.index, what, each, span=span))
    r.targets.append(r.declared[-1])
    if isinstance(what, a.Selection):
        r.refs.mention_holder(what, lambda: ref)
        chooser = next((q.player for q in what.qualities if isinstance(q, a.OfChoice)), None)
        if isinstance(chooser, a.ControllerOf):
            r.refs.mention_player(lambda: chooser)
        qualities, plural = what.qualities, is_plural(what.count) or each is not None
    else:
        qualities, plural = (a.AnyOf(tuple(a.AllOf(s.qualities) for s in what.find_all(a.Selection))),), False
    places = PERMANENT | PLAYER if _is_any_target(qualities) else described(qualities)
    mention = Mention(lambda: ref, qualities, places, plural, path=mentions.path, target=True, fresh=True)
    mention.declared_at, mention.served = span.start, False
    mentions.add(mention)
    return mention


def _other_than(target: a.Ref, quality: a.Node) -> a.Node:
    if isinstance(quality, (a.AnyOf, a.AllOf)):
        return quality.map(lambda part: _other_than(target, part))
    return a.Other(target) if quality == ANOTHER else quality


def _is_any_target(qualities: tuple[a.Quality, ...]) -> bool:
    return all(isinstance(quality, (a.Other, a.Not)) for quality in qualities)
