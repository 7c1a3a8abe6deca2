"""When a thing is named in full, and when it is "it", "that creature" or "they"."""

from takusen import abilities as a
from takusen.abilities.storage import node_classes
from takusen.english import anaphora
from takusen.english.discourse import Discourse, performed
from takusen.english.words import listed, ordinal, pluralised, possessive
from takusen.english.writer import AMONG, ITSELF, MENTIONS, NOUNS, THIS, YOU, Form, Noun, Writer, placeholder

_PLAYERS = ("player", "opponent", "teammate")
_IT = {"subject": "it", "object": "it", "possessive": "its"}
_THEY = {"subject": "they", "object": "them", "possessive": "their"}
_ANY_OBJECT = {"card", "permanent"}


def head_noun(said: Discourse, node: a.Node | None) -> str:
    """The noun of "that creature"."""
    match node:
        case a.Targeted() | a.Bound():
            return head_noun(said, said.declared.get(node))
        case a.Token():
            return "token"
        case a.Copy():
            return "copy"
        case a.Attached():
            return node.noun
        case a.This() if said.granted:
            return said.holder
        case a.You() | a.Role() | a.ControllerOf() | a.OwnerOf():
            return "player"
        case a.OneOf(options=parts) | a.Together(parts=parts):
            return _common([head_noun(said, part) for part in parts])
        case a.Selection(qualities=()):
            targets = (what for ref, what in said.declared.items() if isinstance(ref, a.Targeted))
            return "permanent or player" if node in targets else "card"
        case a.Selection() | a.Affected() | a.Linked():
            return _head_of(said, node.qualities)
    return "permanent"


def _common(nouns: list[str]) -> str:
    distinct = list(dict.fromkeys(nouns))
    if len(distinct) == 1 or {"player", "spell", "ability"} & {*distinct}:
        return listed(distinct, "or")
    return "permanent"


def _head_of(said: Discourse, qualities: tuple[a.Quality, ...]) -> str:
    for quality in reversed(qualities):
        if isinstance(quality, a.Category) and quality.name != "commander":
            return "player" if quality.name in _PLAYERS else quality.name.rpartition("_")[2]
    if a.Type("creature") in qualities:
        return "creature"
    for quality in reversed(qualities):
        match quality:
            case a.Type() | a.Subtype():
                return quality.name if isinstance(quality, a.Type) else "permanent"
            case a.AnyOf() if any(isinstance(option, a.Category | a.Type | a.AllOf) for option in quality.options):
                options = [option.qualities if isinstance(option, a.AllOf) else (option,) for option in quality.options]
                return _common([_head_of(said, option) for option in options])
            case a.Among():
                return head_noun(said, quality.of)
    return "permanent"


def is_player(said: Discourse, ref: a.Ref | None) -> bool:
    return head_noun(said, ref) == "player"


def is_several(w: Writer, ref: a.Node | None) -> bool:
    """Whether a reference may be to more than one thing, as far as the objects tell."""
    match ref:
        case a.Targeted() | a.Bound():
            return is_several(w, w.said.declared.get(ref))
        case a.Selection() | a.Token():
            return ref.count not in (1, a.UpTo(1))
        case a.Affected():
            action = performed(w.said, ref.action) or performed(w.said, "dig")
            actor = action.actor if isinstance(action, a.Action) else None
            what = getattr(action, "what", None)
            return isinstance(action, a.Dig) or is_several(w, actor) or (what != ref and is_several(w, what))
    return isinstance(ref, a.Together | a.Zone | a.Rest)


def own_name(said: Discourse, by_name: bool = False) -> str:
    """How a card calls itself."""
    return "~" if said.annotated else (by_name and said.card.name) or said.card.called


def _cased(noun: Noun, form: Form) -> Noun:
    return Noun(possessive(*noun), noun.plural) if form.case == "possessive" else noun


def _note(w: Writer, ref: a.Ref, form: Form, plural: bool) -> None:
    said = w.said
    said.plural[ref] = plural
    said.sentence.add(ref)
    said.mentioned.append(ref)
    if not is_player(said, ref):
        said.topic, said.last_subject = ref, ref if form.case == "subject" else None
        if form.case == "subject":
            said.subjects.add(ref)
    elif form.case == "object" and form.every == "each":
        said.recipient = ref
    elif form.case == "subject":
        said.agents.append(ref)
        if form.every == "each":
            said.speaker = ref


def take_up(w: Writer, selection: a.Selection, plural: bool = False) -> str:
    """Lets pronouns refer to a selection that has been said in other words."""
    _note(w, selection if selection.label is None else a.Bound(selection.label), Form(), plural)
    w.said.plural[selection] = plural
    return ""


def _in_full(w: Writer, ref: a.Ref, form: Form) -> Noun:
    # A clause inside this noun must not take what is postponed to the end of the clause around it.
    outer, w.said.postponed = w.said.postponed, []
    text, plural = NOUNS(w, ref, form)
    noun = _cased(Noun(w.said.read(text), plural), form)
    w.said.postponed = outer + w.said.postponed
    return noun


def _nouns(said: Discourse, ref: a.Ref) -> set[str]:
    """Every noun by which "that…" could pick it up."""
    what = said.declared.get(ref, ref)
    named = (node.name.lower() for node in what.walk() if isinstance(node, a.Type | a.Subtype | a.Category))
    return {*head_noun(said, ref).split(" or "), *named}


def _annotated(said: Discourse, ref: a.Ref, form: Form) -> str:
    """A pronoun, with the words that an English reader would take for another antecedent."""
    if is_player(said, ref):
        return anaphora.token("player", possessive=form.case == "possessive")
    rivals = {other for other in said.mentioned if other not in (ref, THIS) and not is_player(said, other)}
    misleading = {noun for other in rivals for noun in _nouns(said, other)} - _nouns(said, ref) - _ANY_OBJECT
    # In "Whenever this creature blocks a creature, it gets", the subject carries on.
    if form.case == "subject" and said.subjects == {THIS} and ref in said.sentence and isinstance(ref, a.Bound):
        misleading |= {"it"} if isinstance(said.declared.get(ref), a.Selection) else set()
    return anaphora.token("other", misleading, possessive=form.case == "possessive")


def _rank(said: Discourse, ref: a.Ref, form: Form) -> int:
    """Its place among the things that "that…" could mean, where a reader would take it for a later one; else 0."""
    if form == AMONG:
        return 0
    # An object that was the clause's subject would be "itself".
    rivals = {other for other in said.mentioned if isinstance(other, a.Targeted | a.Bound)} - said.subjects
    noun, plural = head_noun(said, ref), said.plural.get(ref, False)
    rivals = {other for other in rivals if head_noun(said, other) == noun and said.plural[other] == plural}
    alike = [other for other in said.mentioned if other == ref or other in rivals]
    return list(dict.fromkeys(alike)).index(ref) + 1 if ref in alike and alike[-1] != ref else 0


def _again(w: Writer, ref: a.Ref, form: Form) -> Noun:
    noun = _pronoun(w, ref, form)
    if noun.text.startswith(("that ", "those ", "each of those ")) and (rank := _rank(w.said, ref, form)):
        head = head_noun(w.said, ref)
        return _cased(Noun(f"the {ordinal(rank)} {pluralised(head) if noun.plural else head}", noun.plural), form)
    if not w.said.annotated:
        return noun
    return Noun("each of " * noun.text.startswith("each of ") + _annotated(w.said, ref, form), noun.plural)


def _pronoun(w: Writer, ref: a.Ref, form: Form) -> Noun:
    said, noun = w.said, head_noun(w.said, ref)
    if noun == "player":
        pronoun = said.agents[-1:] == [ref] and (form.case != "object" or isinstance(ref, a.Role))
        # "Damage to that player equal to the number of cards in their hand".
        pronoun = pronoun or (said.recipient == ref and ref in said.sentence and form.case != "object")
        said.recipient = ref if form.case == "object" or said.recipient == ref else None
        return Noun(_THEY[form.case], True) if pronoun else _cased(Noun("that player"), form)
    plural = said.plural.get(ref, False) or (ref not in said.sentence and ref in said.distributed)
    if noun == "ability" and form.case != "possessive":
        return Noun("those abilities" if plural else "that ability", plural)
    if noun == "copy" and ref not in said.sentence:
        return _cased(Noun("the copies" if plural else "the copy", plural), form)
    each = "each of " if plural and form.every == "each" and form.case == "object" else ""
    carried_on = form.case == "subject" and ref in said.sentence and noun == "source"
    is_near = " or " not in noun or (ref in said.sentence and noun != "spell or ability")
    if (said.topic == ref or carried_on) and not form.named and (is_near or form.case == "possessive"):
        return Noun(each + (_THEY if plural else _IT)[form.case], plural)
    return _cased(Noun(f"{each}those {pluralised(noun)}" if plural else f"that {noun}", plural), form)


@MENTIONS.of(*node_classes(a.Ref).values())
def _described(w: Writer, ref: a.Ref, form: Form) -> str:
    """A reference that is said in full each time."""
    text, plural = _in_full(w, ref, form)
    w.said.plural[ref] = plural
    if isinstance(ref, a.Selection | a.Token) and ref.label is not None:
        _note(w, a.Bound(ref.label), form, plural)
        if isinstance(ref, a.Selection) and ref.count == a.All() and form.determiner is None:
            w.said.distributed.add(a.Bound(ref.label))
    elif isinstance(ref, a.Selection | a.Token | a.Affected | a.Linked | a.Rest):
        _note(w, ref, form, plural)
    return text


@MENTIONS.of(a.Targeted, a.Bound)
def _declared(w: Writer, ref: a.Targeted | a.Bound, form: Form) -> str:
    what = w.said.declared.get(ref)
    if what is None:
        return placeholder("undeclared", ref)
    if isinstance(ref, a.Targeted) and ref not in w.said.plural and isinstance(what, a.Ref):
        w.said.plural[ref] = False
        text, plural = _in_full(w, what, form._replace(target=True, determiner=None))
    else:
        text, plural = _again(w, ref, form)
    _note(w, ref, form, plural)
    return text


def _is_implied(said: Discourse, ref: a.Ref, form: Form) -> bool:
    """Whether "a creature an opponent controls" or "its owner's hand" has already brought the player in."""
    if not isinstance(ref, a.ControllerOf | a.OwnerOf):
        return False
    if form.case == "subject" and a.OwnerOf(ITSELF) in said.plural and isinstance(ref, a.OwnerOf):
        return ref.of in said.plural
    held = a.ControlledBy if isinstance(ref, a.ControllerOf) else a.OwnedBy
    qualities = getattr(said.declared.get(ref.of), "qualities", ())
    is_just_said = isinstance(ref.of, a.Bound) and said.mentioned.count(ref.of) == 1
    return is_just_said and any(isinstance(one, held) and isinstance(one.player, a.Selection) for one in qualities)


@MENTIONS.of(a.Attached, a.ControllerOf, a.OwnerOf, a.Role)
def _definite(w: Writer, ref: a.Ref, form: Form) -> str:
    """A reference that names the same thing each time, so that a pronoun can stand for it."""
    said = w.said
    if is_player(said, ref):
        repeated = said.agents[-1:] == [ref] or (ref in said.plural and not isinstance(ref, a.OwnerOf))
        repeated = repeated or _is_implied(said, ref, form)
    else:
        repeated = ref in said.sentence or said.topic == ref
    text, plural = _again(w, ref, form) if repeated else _in_full(w, ref, form)
    _note(w, ref, form, plural)
    return text


@MENTIONS.of(a.You)
def _you(w: Writer, ref: a.You, form: Form) -> str:
    w.said.plural[YOU] = True
    if form.case == "subject" and form.every == "each":
        w.said.speaker = None
    return "your" if form.case == "possessive" else "you"


def _is_in_passing(said: Discourse, ref: a.Ref | None) -> bool:
    """Whether a thing is too unlike a permanent for "it" to mean it: "…becomes the target of a spell, sacrifice it"."""
    nouns = ("card", "token", "spell", "ability", "spell or ability")
    return isinstance(ref, a.Selection | a.Token) and head_noun(said, ref) in nouns


def _is_it(said: Discourse, form: Form) -> bool:
    if form.named:
        return False
    if said.topic != THIS:
        if THIS in said.subjects and _is_in_passing(said, said.topic):
            return True
        return (form.pronoun and THIS in said.sentence) or (form.known and THIS in said.mentioned)
    # Across a full stop or a colon, an object is usually named again.
    if THIS in said.sentence or form.pronoun or form.known:
        return True
    return not said.granted if form.case != "object" else said.last_subject == THIS


@MENTIONS.of(a.This)
def _this(w: Writer, ref: a.This, form: Form) -> str:
    said = w.said
    name = form.determiner or (f"this {said.holder}" if said.granted else own_name(said))
    text = _IT[form.case] if _is_it(said, form) else _cased(Noun(name), form).text
    if said.annotated:
        # A token that is being created is no antecedent yet: "create a Role token attached to it".
        is_new = isinstance(said.declared.get(said.topic or THIS, said.topic), a.Token) and said.topic in said.sentence
        unrivalled = said.topic in (None, THIS) or THIS in said.subjects or is_new or _is_it(said, form)
        text = anaphora.token("this", () if unrivalled else ("it", "they"), possessive=form.case == "possessive")
    # A legend that is two characters takes a plural verb.
    _note(w, THIS, form, " & " in name and text == name)
    return text


@MENTIONS.of(a.Itself)
def _itself(w: Writer, ref: a.Itself, form: Form) -> str:
    if w.itself is None and form.case == "object":
        return ""
    plural = w.said.plural[ITSELF] = w.said.plural.get(w.itself or ITSELF, False)
    return (_THEY if plural or (w.itself is None and w.said.describes_player) else _IT)[form.case]


@MENTIONS.of(a.OneOf)
def _either(w: Writer, ref: a.OneOf, form: Form) -> str:
    """After "this creature or another creature", the one that it was is "it"."""
    if all(isinstance(option, a.This | a.Bound) and option in w.said.plural for option in ref.options):
        w.said.topic, w.said.plural[ref] = ref, False
        return _IT[form.case]
    return _described(w, ref, form)


@MENTIONS.of(a.Zone)
def _zone(w: Writer, ref: a.Zone, form: Form) -> str:
    """A hand that was just shown is "it"."""
    if w.said.shown == ref and form.origin:
        return "it"
    return _described(w, ref, form)


@MENTIONS.of(a.Together)
def _both(w: Writer, ref: a.Together, form: Form) -> str:
    """Objects that have all been mentioned are "they", if they are all that the ability has picked."""
    said = w.said
    picked = {known for known in said.declared if known in said.plural and not is_player(said, known)}
    if picked == set(ref.parts):
        said.topic, said.plural[ref] = ref, True
        return _THEY[form.case]
    return _described(w, ref, form)
