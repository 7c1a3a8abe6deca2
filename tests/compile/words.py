"""The content words of a text that cannot be found again in its objects."""

from takusen import abilities as a
from takusen.syntax import Token
from takusen.syntax import phrases as p

_CONTENT = (p.Noun, p.Pronoun, p.AdjectivalNoun, p.Adverb, p.Numeral, p.Symbol, p.Name, p.Predicate)
_POINTERS = (a.Targeted, a.Bound, a.Affected, a.Linked, a.Rest, a.This, a.ThisAbility, a.Attached, a.Role, a.Itself)
_IMPLIED_BY = {
    "power": "set_size size switch_size scale",
    "toughness": "set_size size switch_size scale",
    "base_power": "set_size size",
    "base_toughness": "set_size size",
    "life_total": "set_life exchange",
    "turn": "period",
    "combat": "end_of_combat",
    "player": "owner_of controller_of opponent target any_player any_opponent",
    "card": "zone top_card_revealed",
    "creature": "attack block",
    "graveyard": "counter die replace",
    "spell": "cast",
    "mana_pool": "add_mana",
    "library": "top_card_revealed",
    "there": "zone",
    "anywhere": "replace",
    "battlefield": "enter die creature",
    "hand": "discard hand_revealed",
    "ability": "lose_this_ability lose_abilities",
    "activated_ability": "activate",
    "flip_coin": "flip",
    "mutually": "shares",
}
"""Nouns that a node says without naming them: a size is a power and a toughness, and a hand holds only cards."""


def _values(nodes):
    """All that these nodes say: their kinds, and the words and numbers in their fields."""
    found = set()
    for node in nodes:
        if isinstance(node, a.Between) and isinstance(node.low, int) and isinstance(node.high, int):
            found.update(range(node.low, node.high))
        found.add(node.kind)
        for name in node.__struct_fields__:
            value = getattr(node, name)
            for item in value if isinstance(value, tuple) else (value,):
                if isinstance(item, str | int):
                    found |= {name, abs(item) if isinstance(item, int) else item}
    return found


def _is_shown(word, values):
    lemma, gloss = word.lexeme.lemma, word.lexeme.gloss
    if isinstance(word, p.Numeral):
        return not lemma.lstrip("+-").isdigit() or abs(int(lemma)) in (1, *values)
    if isinstance(word, p.Pronoun) or not gloss:
        return True
    return gloss in values or not values.isdisjoint(_IMPLIED_BY.get(gloss, "").split())


def lost_words(run):
    """Those that no part of an ability comes from, and those whose meaning is in none of the nodes that do."""
    nodes = [(node, set(run.tokens_of(node))) for ability in run.face.abilities for node in ability.walk()]
    for word in run.tree.find_all(p.Word):
        if not isinstance(word, _CONTENT):
            continue
        last = list(word.find_all(Token))[-1]
        around = [node for node, tokens in nodes if last in tokens]
        traced = any(isinstance(node, a.Keyword) or not isinstance(node, a.Printed) for node in around)
        pointer = any(isinstance(node, _POINTERS) for node in around)
        if not (traced and (pointer or _is_shown(word, _values(part for node in around for part in node.walk())))):
            yield word
