"""代わりに: only one side happens, so no pronoun may depend on the side that does not."""

from typing import Any

from takusen import abilities as a
from takusen.compile.passes.resolve.mentions import Unresolved
from takusen.compile.passes.resolve.references import References

Effects = tuple[a.Effect, ...]


def either_way(refs: References, choice: a.If) -> a.Effect:
    share_result(refs, choice.then, choice.otherwise)
    choice = _completed(choice)
    labelled = {refs.labels.get(id(node)): node for node in _nodes(choice.otherwise)}
    # Tokens "like" those of the other side take only their description from it.
    models = {node.like for node in _nodes(choice.then) if isinstance(node, a.Token)}
    used = {node for node in _nodes((choice.condition, *choice.then)) if isinstance(node, a.Bound)} - models
    needed = {bound: labelled[bound.label] for bound in used if bound.label in labelled}
    if not needed:
        return choice
    if all(isinstance(node, a.Selection) and node.count == a.All() for node in needed.values()):
        # それらのクリーチャー is all that fit the description.
        def described(node: Any) -> Any:
            return needed[node].replace() if type(node) is a.Bound and node in needed else node.map(described)

        return choice.replace(condition=described(choice.condition), then=tuple(map(described, choice.then)))
    return _after_the_choosing(choice, list(needed.values()))


def _completed(choice: a.If) -> a.If:
    """It keeps what it does not say anew of the effect that it replaces: the duration, and the other changes."""
    match choice.then, choice.otherwise:
        case (a.Continuous() as new,), (a.Continuous() as old,) if type(new) is type(old):
            if isinstance(new, a.Modify) and isinstance(old, a.Modify):
                said = set(map(type, new.changes))
                kept = tuple(change for change in old.changes if type(change) not in said)
                new = new.replace(changes=new.changes + kept) if len(kept) < len(old.changes) else new
            if isinstance(new, a.Prevent) and isinstance(old, a.Prevent) and new.damage == a.DealDamage():
                new = new.replace(damage=old.damage)
            return choice.replace(then=(new.replace(duration=new.duration or old.duration),))
    return choice


def _nodes(parts: tuple[a.Node, ...]) -> list[a.Node]:
    return [node for part in parts for node in part.walk()]


def _steps(effects: Effects) -> list[a.Effect]:
    return [step for effect in effects for step in (_steps(effect.effects) if type(effect) is a.Steps else (effect,))]


def _after_the_choosing(choice: a.If, chosen: list[a.Node]) -> a.Effect:
    """In カードを探し、公開し、手札に加える。…代わりにそれを戦場に出す the search happens either way."""
    steps = _steps(choice.otherwise)
    kept = 1 + max(i for i, step in enumerate(steps) if any(node is one for node in step.walk() for one in chosen))
    kept += kept < len(steps) and isinstance(steps[kept], a.Reveal)
    if kept == len(steps):
        raise Unresolved("代わりに refers to something that only the effect it replaces would choose")
    return a.Steps((*steps[:kept], choice.replace(otherwise=tuple(steps[kept:]))))


def share_result(refs: References, later: Effects, earlier: Effects) -> None:
    """After two searches, そのカード is what the one that happened found."""
    if not (later and earlier and refs.mentions.all):
        return
    last, other = _steps(later)[-1], _steps(earlier)[-1]
    if type(last) is not type(other) or not isinstance(last, (a.Search, a.Copy, a.Create, a.Choose)):
        return
    ours, theirs = (action if isinstance(action, a.Copy) else action.what for action in (last, other))  # type: ignore[attr-defined]
    if not all(hasattr(node, "label") for node in (ours, theirs)):
        return
    first = refs.bound(theirs)

    def both() -> a.Ref:
        bound = first()
        refs.label(ours, refs.labels[id(theirs)])
        return bound

    if id(ours) not in refs.labels:
        latest = refs.mentions.all[-1]
        latest.ref, latest.plural = both, latest.plural or isinstance(last, a.Copy)
        latest.path = refs.mentions.path
