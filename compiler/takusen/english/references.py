"""Objects, players and zones, named in full."""

from takusen import abilities as a
from takusen.english.amounts import counted, quantifier
from takusen.english.discourse import performed
from takusen.english.mentions import is_player, is_several, own_name
from takusen.english.selections import described, description
from takusen.english.words import inflected, listed, numeral, ordinal, pluralised, spaced, words
from takusen.english.writer import (
    BARE,
    ITSELF,
    NAMED,
    NOUNS,
    POSSESSIVE,
    YOU,
    Form,
    Noun,
    Writer,
    plain_terms,
    term,
)

_ROLES = plain_terms("defending_player your_team") | {
    "attacking_player": "the attacking player",
    "active_player": "that player",
    "any_player": "any player",
    "any_opponent": "any opponent",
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
_MADE = {"manifest": "creature", "manifest_dread": "creature", "earthbend": "land", "populate": "token"}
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


def _is_one_player_s(w: Writer, ref: a.Ref) -> bool:
    what = w.said.declared.get(ref, ref)
    if isinstance(what, a.Selection):
        return any(isinstance(q, a.ControlledBy) and isinstance(q.player, a.You | a.Targeted) for q in what.qualities)
    return False


def _is_one_permanent(what: a.Node | None) -> bool:
    return isinstance(what, a.Selection) and what.count == 1 and a.Category("permanent") in what.qualities


@NOUNS.of(a.ControllerOf, a.OwnerOf)
def _holder(w: Writer, ref: a.ControllerOf | a.OwnerOf, form: Form) -> Noun:
    declared = w.said.declared.get(ref.of)
    is_new = isinstance(ref.of, a.Targeted) and ref.of not in w.said.plural
    if isinstance(ref, a.OwnerOf) and is_new and form.case == "subject" and _is_one_permanent(declared):
        return Noun(w.after("the owner of", ref.of))
    whose = w.said.read(w.whose(ref.of))
    named = (w.itself or ref.of) if ref.of == ITSELF else ref.of
    # What one player controls is taken to have one owner.
    plural = w.said.plural.get(ref.of, False) and not _is_one_player_s(w, named)
    noun = "owner" if isinstance(ref, a.OwnerOf) else "controller"
    return Noun(f"{whose} {pluralised(noun) if plural else noun}", plural)


def _owned_zone(w: Writer, zone: a.Zone, form: Form) -> Noun:
    name, single = term(_OWNED_ZONES, zone.name), "single" if zone.single else ""
    owner = zone.owner
    everyone = isinstance(owner, a.Selection) and owner.count in (None, a.All()) and owner.label is None
    if owner is None or (everyone and owner == a.Selection((a.Category("player"),), getattr(owner, "count", None))):
        if everyone and (zone.position or zone.name != "graveyard"):
            return Noun(words("each player's", single, name))
        plural = (form.plural or everyone) and not zone.single
        return Noun(f"all {pluralised(name)}", True) if plural else Noun(words("a", single, name))
    whose = w.said.read(w.noun(owner, Form("possessive", "bare") if everyone and form.plural else POSSESSIVE))
    plural = whose.endswith("s'")
    return Noun(words(whose, single, pluralised(name) if plural else name), plural)


@NOUNS.of(a.Zone)
def _zone(w: Writer, zone: a.Zone, form: Form) -> Noun:
    if zone.name in _SHARED_ZONES:
        owner = w.after("of", zone.owner) if zone.owner != YOU else ""
        text, plural = words(_SHARED_ZONES[zone.name], owner), False
    else:
        text, plural = _owned_zone(w, zone, form)
    if zone.position is not None:
        position = term(POSITIONS, zone.position)
        depth = ordinal(zone.depth) if isinstance(zone.depth, int) else w.phrase(zone.depth)
        text = f"the {position} of {text}" if zone.depth == 1 else f"{text} {depth} from the {position}"
    return Noun(f"anywhere other than {text}" if zone.excluded else text, plural)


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
    if a.Category("spell") in shared and isinstance(own[0][0], a.Subtype):
        return None
    return a.Selection((a.AnyOf(tuple(qualities[0] for qualities in own)), *shared), selections[0].count)


def _say_zone_last(w: Writer, parts: tuple[a.Ref, ...]) -> None:
    """Targets in one zone name it once: "target artifact card and target land card from your graveyard"."""
    *others, last = (w.said.declared.get(part) if isinstance(part, a.Targeted) else None for part in parts)
    zones = [quality for quality in getattr(last, "qualities", ()) if isinstance(quality, a.InZone)]
    selections = [one for one in others if isinstance(one, a.Selection) and zones and zones[0] in one.qualities]
    for part, one in zip(parts, selections if len(selections) == len(others) else (), strict=False):
        w.said.declared[part] = one.replace(qualities=tuple(q for q in one.qualities if q != zones[0]))


@NOUNS.of(a.Together)
def _together(w: Writer, ref: a.Together, form: Form) -> Noun:
    if not (form.every == "each" and form.case == "object") and (merged := _merged(ref.parts)):
        return NOUNS(w, merged, form)
    inner = form._replace(case="object" if form.case == "possessive" else form.case)
    _say_zone_last(w, ref.parts)
    are_optional = all(isinstance(part, a.Selection) and part.count == a.UpTo(1) for part in ref.parts)
    if are_optional and performed(w.said, "may"):
        return Noun(listed((w.noun(part.replace(count=1), inner) for part in ref.parts), "and/or"), True)
    match ref.parts:
        case (a.This(), a.Selection(count=a.AtLeast(int() as least)) as others):
            at_least = inner._replace(determiner=f"at least {numeral(least)}", plural=least > 1)
            return Noun(f"{w.noun(ref.parts[0], inner)} and {w.noun(others, at_least)}", True)
    return Noun(listed(_one_player_s_zones(w, ref.parts) or [w.noun(part, inner) for part in ref.parts]), True)


@NOUNS.of(a.OneOf)
def _one_of(w: Writer, ref: a.OneOf, form: Form) -> Noun:
    inner = form._replace(case="object" if form.case == "possessive" else form.case)
    if form.target and all(isinstance(part, a.Selection) and part.count == 1 for part in ref.options):
        rest = [w.noun(part, inner._replace(target=False, determiner="")) for part in ref.options[1:]]
        return Noun(listed([w.noun(ref.options[0], inner), *rest], "or"))
    options = _one_player_s_zones(w, ref.options) or [w.noun(part, inner) for part in ref.options]
    return Noun(w.said.read(listed(options, "or")), w.said.plural.get(ref.options[-1], False))


def _participle(action: str) -> str:
    return inflected(_DONE.get(action, spaced(action)), "participle")


def history(w: Writer, ref: a.Affected | a.Linked) -> str:
    """What was done to them: "destroyed this way", "exiled with this artifact"."""
    return words(
        _participle(ref.action), "this way" if isinstance(ref, a.Affected) else w.after("with", a.This(), NAMED)
    )


@NOUNS.of(a.Affected)
def _affected(w: Writer, ref: a.Affected, form: Form) -> Noun:
    plural = is_several(w, ref) if form.determiner is None else form.plural
    if ref.action in _MADE and not (ref.qualities or ref.this_way or plural) and form.determiner is None:
        return Noun(f"that {_MADE[ref.action]}")
    noun = description(w, ref.qualities or (a.Category("card"),), BARE, plural)
    if not ref.this_way and form.determiner is None:
        return Noun(f"the {_participle(ref.action)} {noun}", plural)
    if form.determiner is None and plural and form.every == "each":
        return _affected(w, ref, form._replace(determiner="each", plural=False))
    determiner = form.determiner
    if determiner is None:
        determiner = "the" if not plural else "all" if form.every == "all" else "" if not form.plural else "the"
    return Noun(words(determiner, noun, history(w, ref)), plural)


@NOUNS.of(a.Linked)
def _linked(w: Writer, ref: a.Linked, form: Form) -> Noun:
    qualities = ref.qualities or (a.Category("card"),)
    if is_player(w.said, ref) or (form.determiner is None and not form.plural):
        return Noun(f"the {_participle(ref.action)} {description(w, qualities, BARE, False)}")
    noun = description(w, qualities, BARE, form.plural)
    return Noun(words(form.determiner or "", noun, history(w, ref)), form.plural)


def is_pair(whole: a.Node | None) -> bool:
    return isinstance(whole, a.Selection) and whole.count in (2, a.UpTo(2))


@NOUNS.of(a.Rest)
def _rest(w: Writer, ref: a.Rest, form: Form) -> Noun:
    if not isinstance(ref.of, a.Bound | a.Targeted | a.Affected | a.Linked | a.Rest | a.Together | a.Zone):
        return Noun(w.after("the rest of", ref.of), True)
    whole = w.said.declared.get(ref.of)
    if (is_pair(whole) and not performed(w.said, "choose")) or performed(w.said, "separate"):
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
        return words(
            text,
            w.after("like", token.like),
            w.after("that are copies of" if plural else "that's a copy of", token.copy_of, NAMED),
        )

    if token.like is not None and not token.qualities and token.copy_of is None:
        count = "one" if token.count == 1 else quantifier(w, token.count)
        return Noun(f"{count} of those tokens", token.count != 1)
    return counted(w, token.count, noun)
