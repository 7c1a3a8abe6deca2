"""Objects, players and zones, named in full."""

from takusen import abilities as a
from takusen.english.amounts import counted
from takusen.english.discourse import own_nodes
from takusen.english.mentions import is_player, own_name
from takusen.english.selections import described, description
from takusen.english.words import inflected, listed, ordinal, pluralised, spaced, words
from takusen.english.writer import BARE, NOUNS, YOU, Form, Noun, Writer, placeholder, plain_terms, term

_ROLES = plain_terms("defending_player your_team") | {
    "attacking_player": "the attacking player",
    "active_player": "that player",
    "monarch": "the monarch",
}
_SHARED_ZONES = {
    "battlefield": "the battlefield",
    "exile": "exile",
    "stack": "the stack",
    "command": "the command zone",
    "outside_the_game": "outside the game",
    "anywhere": "anywhere",
}
_OWNED_ZONES = plain_terms("graveyard hand library mana_pool")
POSITIONS = plain_terms("top bottom top_or_bottom")
_DONE = {"move": "put", "deal_damage": "deal", "manifest_dread": "manifest", "look": "look at"}


@NOUNS.of(a.ThisAbility)
def _this_ability(w: Writer, ref: a.ThisAbility, form: Form) -> Noun:
    return Noun("this ability")


@NOUNS.of(a.Granter)
def _granter(w: Writer, ref: a.Granter, form: Form) -> Noun:
    return Noun(own_name(w.said, by_name=True))


@NOUNS.of(a.Attached)
def _attached(w: Writer, ref: a.Attached, form: Form) -> Noun:
    return Noun(f"{ref.how} {ref.noun}")


@NOUNS.of(a.Role)
def _role(w: Writer, ref: a.Role, form: Form) -> Noun:
    return Noun(term(_ROLES, ref.name))


@NOUNS.of(a.ControllerOf, a.OwnerOf)
def _holder(w: Writer, ref: a.ControllerOf | a.OwnerOf, form: Form) -> Noun:
    whose = w.said.read(w.whose(ref.of))
    plural = w.said.plural.get(ref.of, False)
    noun = "owner" if isinstance(ref, a.OwnerOf) else "controller"
    return Noun(f"{whose} {pluralised(noun) if plural else noun}", plural)


@NOUNS.of(a.Zone)
def _zone(w: Writer, zone: a.Zone, form: Form) -> Noun:
    plural = False
    if zone.name in _SHARED_ZONES:
        text = words(_SHARED_ZONES[zone.name], w.after("of", zone.owner) if zone.owner != YOU else "")
    elif zone.owner is None:
        plural = form.plural and not zone.single
        name = term(_OWNED_ZONES, zone.name)
        text = f"all {pluralised(name)}" if plural else words("a", "single" if zone.single else "", name)
    else:
        whose, name = w.said.read(w.whose(zone.owner)), term(_OWNED_ZONES, zone.name)
        plural = whose.endswith("s'")
        text = words(whose, "single" if zone.single else "", pluralised(name) if plural else name)
    if zone.position is None:
        return Noun(text, plural)
    position = term(POSITIONS, zone.position)
    if zone.depth == 1:
        return Noun(f"the {position} of {text}")
    depth = ordinal(zone.depth) if isinstance(zone.depth, int) else w.phrase(zone.depth)
    return Noun(f"{text} {depth} from the {position}")


def _one_player_s_zones(w: Writer, parts: tuple[a.Ref, ...]) -> list[str] | None:
    """Words for "your hand or graveyard", where the owner is said once."""
    zones = [part for part in parts if isinstance(part, a.Zone) and part == a.Zone(part.name, part.owner)]
    if len(zones) < len(parts) or len({zone.owner for zone in zones}) > 1 or not zones[0].owner:
        return None
    if any(zone.name not in _OWNED_ZONES for zone in zones):
        return None
    return [w.noun(zones[0]), *(_OWNED_ZONES[zone.name] for zone in zones[1:])]


def _merged(parts: tuple[a.Ref, ...]) -> a.Selection | None:
    """One selection for "all artifacts and enchantments": the parts differ in one word, and take everything."""
    selections = [p for p in parts if isinstance(p, a.Selection) and p.count in (None, a.All()) and p.label is None]
    if len(selections) < len(parts) or len({selection.count for selection in selections}) > 1:
        return None
    shared = [q for q in selections[0].qualities if all(q in selection.qualities for selection in selections)]
    own = [[q for q in selection.qualities if q not in shared] for selection in selections]
    if any(len(qualities) != 1 or not isinstance(qualities[0], a.Type | a.Subtype) for qualities in own):
        return None
    return a.Selection((a.AnyOf(tuple(qualities[0] for qualities in own)), *shared), selections[0].count)


@NOUNS.of(a.Together)
def _together(w: Writer, ref: a.Together, form: Form) -> Noun:
    if not (form.every == "each" and form.case == "object") and (merged := _merged(ref.parts)):
        return NOUNS(w, merged, form)
    inner = form._replace(case="object" if form.case == "possessive" else form.case)
    return Noun(listed(_one_player_s_zones(w, ref.parts) or [w.noun(part, inner) for part in ref.parts]), True)


@NOUNS.of(a.OneOf)
def _one_of(w: Writer, ref: a.OneOf, form: Form) -> Noun:
    inner = form._replace(case="object" if form.case == "possessive" else form.case)
    if form.target:
        rest = [w.noun(part, inner._replace(target=False, determiner="")) for part in ref.options[1:]]
        if all(isinstance(part, a.Selection) and part.count == 1 for part in ref.options):
            return Noun(listed([w.noun(ref.options[0], inner), *rest], "or"))
    options = _one_player_s_zones(w, ref.options) or [w.noun(part, inner) for part in ref.options]
    return Noun(w.said.read(listed(options, "or")), w.said.plural.get(ref.options[-1], False))


def _performed(w: Writer, kind: str) -> a.Node | None:
    nodes = own_nodes(w.said.ability) if w.said.ability else ()
    return next((n for n in nodes if n.kind == kind or (isinstance(n, a.KeywordAction) and n.name == kind)), None)


def is_several(w: Writer, ref: a.Node | None) -> bool:
    """Whether a reference may be to more than one thing, as far as the objects tell."""
    match ref:
        case a.Targeted() | a.Bound():
            return is_several(w, w.said.declared.get(ref))
        case a.Selection() | a.Token():
            return ref.count not in (1, a.UpTo(1))
        case a.Affected():
            action = _performed(w, ref.action)
            actor = action.actor if isinstance(action, a.Action) else None
            what = getattr(action, "what", None)
            return isinstance(action, a.Dig) or is_several(w, actor) or (what != ref and is_several(w, what))
    return isinstance(ref, a.Together | a.Zone | a.Rest)


@NOUNS.of(a.Affected)
def _affected(w: Writer, ref: a.Affected, form: Form) -> Noun:
    done = inflected(_DONE.get(ref.action, spaced(ref.action)), "participle")
    plural = is_several(w, ref) if form.determiner is None else form.plural
    noun = description(w, ref.qualities or (a.Category("card"),), BARE, plural)
    if not ref.this_way and form.determiner is None:
        return Noun(f"the {done} {noun}", plural)
    determiner = ("all" if plural else "the") if form.determiner is None else form.determiner
    return Noun(words(determiner, noun, done, "this way"), plural)


@NOUNS.of(a.Linked)
def _linked(w: Writer, ref: a.Linked, form: Form) -> Noun:
    done = inflected(spaced(ref.action), "participle")
    qualities = ref.qualities or (a.Category("card"),)
    if form.determiner is None or is_player(w.said, ref):
        return Noun(f"the {done} {description(w, qualities, BARE, False)}")
    noun = description(w, qualities, BARE, form.plural)
    return Noun(words(form.determiner, noun, done, w.after("with", a.This())), form.plural)


@NOUNS.of(a.Rest)
def _rest(w: Writer, ref: a.Rest, form: Form) -> Noun:
    whole = w.said.declared.get(ref.of)
    if isinstance(whole, a.Selection) and whole.count == 2:
        return Noun("the other")
    return Noun("the rest", True)


@NOUNS.of(a.Selection)
def _selection(w: Writer, ref: a.Selection, form: Form) -> Noun:
    return described(w, ref, form)


@NOUNS.of(a.Token)
def _token(w: Writer, token: a.Token, form: Form) -> Noun:
    """`form.determiner` is an adjective here: "a tapped Treasure token"."""

    def noun(plural: bool) -> str:
        text = words(form.determiner or "", description(w, (*token.qualities, a.Category("token")), BARE, plural))
        return words(text, w.after("that are copies of" if plural else "that's a copy of", token.copy_of))

    if not token.qualities and token.copy_of is None:
        return Noun(placeholder(token))
    return counted(w, token.count, noun)
