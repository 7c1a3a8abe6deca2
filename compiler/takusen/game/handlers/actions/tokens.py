"""Creating tokens (CR 111), the predefined ones included."""

from collections.abc import Iterator

from msgspec import structs

from takusen import abilities as a
from takusen import lexicon
from takusen.compile.passes.keywords import unplaced
from takusen.compile.pipeline import definitions
from takusen.game.handlers import changes
from takusen.game.handlers.actions.moving import ENTERING, entry
from takusen.game.queries import amounts, picking, refs
from takusen.game.queries.asking import decide
from takusen.game.rules import characteristics, replacement, status, zones
from takusen.game.state.objects import BLANK, Entry, GameObject, Seat, Traits
from takusen.game.state.occurrences import Occurrence
from takusen.game.state.scope import Scope, objects
from takusen.game.support import checks
from takusen.game.support.checks import manners
from takusen.game.support.instructions import manner_of
from takusen.game.support.intrinsic import (
    CARD,
    CREATURE,
    SORCERY,
    THIS,
    THIS_TURN,
    YOU,
    YOURS,
    Moment,
    cards,
    pay,
    plus_counters,
)
from takusen.game.support.registry import ACTIONS
from takusen.game.support.tables import Audit, Table, anything, checked_as

_TAP, _SACRIFICE, _DRAW = a.TapSymbol(), a.Sacrifice(THIS, actor=YOU), a.Draw(cards(), actor=YOU)
_ANY_COLOR = (a.AddMana(a.AnyMana(color="any_one_color"), actor=YOU),)
_LIBRARY, _HOST, _TARGET, _FOUND = (
    a.Zone("library", YOU),
    a.Attached("enchanted", "creature"),
    a.Targeted(1),
    a.Bound(1),
)


def _on_a_creature(effect: a.Effect, *qualities: a.Quality) -> a.Activated:
    target = a.Target(1, a.Selection((CREATURE, *qualities), 1))
    return a.Activated((pay("1"), _TAP, _SACRIFICE), (effect,), (target,), (SORCERY,))


_OTHER_COSTS = ("pay", "become", "unlock", "foretell", "plot", "suspend", "companion", "end_effect")
"""What mana is spent on besides spells and activated abilities: a resolution's payments, and special actions."""
# CR 111.10, by subtype.
ARTIFACTS: dict[str, a.Ability] = {
    "Treasure": a.Activated((_TAP, _SACRIFICE), _ANY_COLOR, is_mana_ability=True),
    "Gold": a.Activated((_SACRIFICE,), _ANY_COLOR, is_mana_ability=True),
    "Food": a.Activated((pay("2"), _TAP, _SACRIFICE), (a.GainLife(3, actor=YOU),)),
    "Clue": a.Activated((pay("2"), _SACRIFICE), (_DRAW,)),
    "Blood": a.Activated((pay("1"), _TAP, a.Discard(cards(), actor=YOU), _SACRIFICE), (_DRAW,)),
    "Powerstone": a.Activated(
        (_TAP,),
        (
            a.AddMana(
                a.Mana(("C",)),
                a.AnyEvent(
                    (
                        a.Cast(a.Selection((a.Type("artifact"),), 1)),
                        a.Activate(a.Selection((a.Category("ability"),), 1)),
                        *(Moment(kind, lambda _scope, _event: True) for kind in _OTHER_COSTS),
                    )
                ),
                actor=YOU,
            ),
        ),
        is_mana_ability=True,
    ),
    "Incubator": a.Activated((pay("2"),), (a.KeywordAction("transform", THIS),)),
    "Map": _on_a_creature(a.KeywordAction("explore", actor=_TARGET), YOURS),
    "Mutagen": _on_a_creature(plus_counters(on=_TARGET)),
    "Junk": a.Activated(
        (_TAP, _SACRIFICE),
        (
            a.Exile(a.Selection((CARD,), 1, 1), _LIBRARY.replace(position="top"), actor=YOU),
            a.Can(a.Play(_FOUND, actor=YOU), duration=THIS_TURN),
        ),
        limits=(SORCERY,),
    ),
    "Lander": a.Activated(
        (pay("2"), _TAP, _SACRIFICE),
        (
            a.Search(_LIBRARY, a.Selection((a.Supertype("basic"), a.Type("land"), CARD), 1, 1), actor=YOU),
            a.Move(_FOUND, a.Zone("battlefield"), actor=YOU, manner=(a.Way("tapped"),)),
            a.Shuffle(_LIBRARY, actor=YOU),
        ),
    ),
}


_SHARD = a.Activated((pay("2"), _SACRIFICE), (a.KeywordAction("scry", amount=1, actor=YOU), _DRAW))


def _role(*parts: a.Change, also: tuple[a.Ability, ...] = ()) -> tuple[a.Ability, ...]:
    return (a.Keyword("enchant", qualities=(CREATURE,)), a.Static((a.Modify(_HOST, parts),)), *also)


def _on_attack(effect: a.Effect, condition: a.Condition | None = None) -> a.Gain:
    return a.Gain((a.Triggered(a.Attack(actor=THIS), (effect,), condition=condition),))


_PLUS_ONE, _ENCHANTMENTS = a.Boost(1, 1), a.Count(a.Selection((a.Type("enchantment"), YOURS)))
_DRAIN = a.LoseLife(1, actor=a.Selection((a.Category("opponent"),), a.All()))
ROLES = {
    "Cursed": _role(a.SetSize(1, 1)),
    "Monster": _role(_PLUS_ONE, a.Gain((a.Keyword("trample"),))),
    "Royal": _role(_PLUS_ONE, a.Gain((a.Keyword("ward", (pay("1"),)),))),
    "Sorcerer": _role(_PLUS_ONE, _on_attack(a.KeywordAction("scry", amount=1, actor=YOU))),
    "Virtuous": _role(a.Boost(_ENCHANTMENTS, _ENCHANTMENTS)),
    "Wicked": _role(_PLUS_ONE, also=(a.Triggered(a.Die(actor=THIS), (_DRAIN,)),)),
    "Young Hero": _role(_on_attack(plus_counters(), a.Compare(a.Value("toughness", THIS), a.AtMost(3)))),
}


def _users_token(name: str) -> tuple[a.Quality, ...]:
    form = lexicon.table("token_forms")[name]
    size = [a.Size(*form["size"])] if form["size"] else []
    abilities = (a.HasAbility(unplaced(ability)) for ability in definitions(name))
    return (a.Type(form["type"]), *size, *map(a.Color, form["colors"]), *abilities)


def _written_out(parts: tuple[a.Quality, ...]) -> tuple[a.Quality, ...]:
    """With what the rules say of a predefined token."""
    match [part for part in parts if isinstance(part, a.Type | a.Subtype | a.Predefined)]:
        case [a.Subtype(name)] | [a.Subtype(name), a.Type("artifact")] if name in ARTIFACTS and not any(
            type(part) is a.HasAbility for part in parts
        ):
            return (*parts, a.Type("artifact"), a.HasAbility(ARTIFACTS[name]))
        case [a.Subtype(name)] if name in lexicon.table("token_forms"):
            return (*parts, *_users_token(name))
        case [a.Subtype("Shard")]:
            return (*parts, a.Type("enchantment"), a.HasAbility(_SHARD))
        case [a.Predefined("Walker")]:
            return (a.Named("Walker"), a.Size(2, 2), a.Color("black"), a.Subtype("Zombie"), CREATURE)
        case found if role := next((p.name for p in found if type(p) is a.Predefined and p.name in ROLES), None):
            types = (a.Named(role), a.Type("enchantment"), a.Subtype("Aura"), a.Subtype("Role"))
            return (*types, *map(a.HasAbility, ROLES[role]))
    return parts


def _token_qualities(token: a.Token, audit: Audit) -> None:
    parts = _written_out(token.qualities)
    changes.FORMS(parts, audit)
    is_like_others = token.copy_of or token.like or (not parts and "a replacement" in audit.inside)
    if not is_like_others and not any(type(part) is a.Type for part in parts):
        audit.lacks("a token that is not defined")


_TOKENS: Table[None] = Table("token")
_TOKENS.accepts(
    a.Token,
    whole=_token_qualities,
    qualities=anything,
    count=checks.amount,
    copy_of=checks.picked,
    like=checks.described,
    label=anything,
)
_TOKENS.accepts(a.Together, parts=_TOKENS, when=lambda node: all(type(part) is a.Token for part in node.parts))
_TOKENS.accepts(a.OneOf, options=_TOKENS)


def design(scope: Scope, parts: tuple[a.Quality, ...]) -> Traits:
    parts = _written_out(parts)
    traits = characteristics.shaped(scope, BLANK, (a.Become(parts, "types"),))
    # CR 111.4
    name = " ".join(part.name for part in parts if type(part) is a.Subtype) or " ".join(sorted(traits.subtypes))
    return traits if traits.name else structs.replace(traits, name=f"{name} Token".strip())


def _models(scope: Scope, seat: Seat, token: a.Token, differences: tuple[a.Change, ...]) -> Iterator[GameObject]:
    ref = token.copy_of or token.like
    if not token.copy_of and (token.like or not token.qualities) and scope.replacing and scope.replacing.new:
        originals = [scope.replacing.new]
    elif ref is None:
        yield model(seat, design(scope, token.qualities))
        return
    else:
        originals = objects(picking.pick(scope, seat, ref) if type(ref) is a.Selection else refs.known(scope, ref))
    changes = ((a.Become(token.qualities, "types"),) if token.qualities else ()) + differences
    for original in originals[:1] if token.like else originals:
        made = model(seat, characteristics.shaped(scope, characteristics.copiable(scope, original), changes))
        if not original.face_down and (back := status.other_side(original)):
            # CR 707.8a
            made.other_side, made.face = characteristics.shaped(scope, back, changes), original.face
        yield made


def model(seat: Seat, traits: Traits) -> GameObject:
    """A token as it would be."""
    return GameObject(traits, seat, "battlefield", seat, seat, 0, "token")


def make(scope: Scope, token: GameObject, number: int = 1, way: Entry = Entry()) -> list[GameObject]:  # noqa: B008
    """The tokens that are created after this model, with any replacement."""
    game, start = scope.game, len(scope.game.log)
    proposed = Occurrence("create", token.owner, token, amount=number, new=token)
    with game.setting(entering=way if scope.replacing is None else game.entering):
        if number > 0 and not replacement.replaced(game, proposed):
            zones.create(game, token, number, game.entering or way)
    return objects(event.what for event in game.log[start:] if event.kind == "create")


@ACTIONS.handles(
    a.Create,
    possible=lambda _scope, _node, _seat: True,
    what=_TOKENS,
    manner=manners("tapped", "attacking", "additional", Except={"changes": changes.exceptions}, **ENTERING),  # type: ignore[arg-type]
)
def _create(scope: Scope, node: a.Create, seat: Seat) -> bool:
    what: a.Node = node.what
    if type(what) is a.OneOf:
        what = decide(scope, seat, "option", [picking.Alternative(option) for option in what.options]).node
    differences, way, made = manner_of(node, a.Except), entry(scope, node, seat), []
    if manner_of(node, a.AttachedOnto) and way.attached_to is None:
        return False
    with scope.game.simultaneously():
        for token in (checked_as(a.Token, part) for part in getattr(what, "parts", (what,))):
            number = amounts.natural(scope, token.count)
            models = list(_models(scope, seat, token, differences.changes if differences else ()))
            new = [item for each in models for item in make(scope, each, number, way)]
            if token.label is not None:
                scope.bound[token.label] = list(new)
            made += new
    return bool(made)
