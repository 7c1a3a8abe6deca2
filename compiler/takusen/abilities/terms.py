"""The closed sets of values that fields hold. What each card set adds to (keywords, subtypes, counters) is a `str`."""

from typing import Literal

# fmt: off
ZoneName = Literal["battlefield", "graveyard", "hand", "library", "exile", "stack", "command", "outside_the_game"]
"""A zone (CR 400.1)."""
Place = Literal[ZoneName, "anywhere", "mana_pool"]
"""A zone, any zone, or the mana pool."""
TurnPart = Literal[
    "game", "turn", "phase", "step", "untap_step", "upkeep", "draw_step", "main_phase", "precombat_main_phase",
    "postcombat_main_phase", "combat", "declare_attackers_step", "declare_blockers_step", "combat_damage_step",
    "end_of_combat", "end_step", "cleanup_step", "beginning_phase",
]
"""The game, a turn, a phase or a step (CR 500)."""
WhichPeriod = Literal["this", "that", "next", "last", "first", "next_turn"]
"""Which occurrence of a period is meant."""
CardType = Literal[
    "artifact", "battle", "conspiracy", "creature", "dungeon", "enchantment", "instant", "kindred", "land",
    "phenomenon", "plane", "planeswalker", "scheme", "sorcery", "vanguard",
]
"""A card type (CR 205.2a)."""
SupertypeName = Literal["basic", "legendary", "ongoing", "snow", "world"]
"""A supertype (CR 205.4a)."""
ColorName = Literal["white", "blue", "black", "red", "green", "colorless", "monocolored", "multicolored", "all_colors"]
"""A colour, or how many an object has (CR 105.2)."""
CategoryName = Literal[
    "card", "spell", "permanent", "token", "source", "commander", "emblem", "copy", "effect", "ability",
    "activated_ability", "triggered_ability", "mana_ability", "loyalty_ability", "chapter_ability",
    "player", "opponent", "teammate",
]
"""What sort of object, ability or player something is."""
PlayerRole = Literal[
    "defending_player", "attacking_player", "active_player", "monarch", "your_team", "any_player", "any_opponent",
]
"""A part that a player has in the game or the turn."""
StateName = Literal[
    "tapped", "untapped", "face_down", "face_up", "flipped", "phased_out", "transformed",
    "attacking", "blocking", "blocked", "unblocked", "enchanted", "equipped", "fortified", "unattached", "modified",
    "bargained", "foretold", "goaded", "harnessed", "kicked", "monstrous", "plotted", "prepared", "renowned",
    "ring_bearer", "saddled", "solved", "suspected", "unprepared",
    "suspended", "colored", "door", "double_faced", "historic", "in_party", "outlaw",
    "additional", "citys_blessing", "full_party", "initiative", "poisoned", PlayerRole,
]
"""A status (CR 110.5), a part in combat, a designation, or a term that the rules define for objects or players."""
DayOrNight = Literal["day", "night", "neither_day_nor_night"]
"""The game's designation (CR 731)."""
ValueName = Literal[
    "power", "toughness", "base_power", "base_toughness", "mana_value", "loyalty", "life_total", "starting_life_total",
    "speed",
]
"""A number that an object or a player has."""
Characteristic = Literal[
    ValueName, "name", "number", "color", "type", "card_type", "permanent_type", "creature_type", "land_type",
    "basic_land_type", "controller", "quality", "object", "adventure", "single_target", "x", CategoryName,
    "colors", "counter", "nonbasic_land_type", "planeswalker_type", "parity",
]
"""What objects are compared or chosen by. It is wider than the characteristics of CR 109.3."""
WayName = Literal[
    "tapped", "untapped", "attacking", "saddled", "prepared", "face_down", "face_up", "transformed", "converted",
    "flipped",
    "at_random", "any_order", "random_order", "secretly", "divided", "divided_evenly", "mutually", "fully",
    "additional", "alone", "any_time", "without_paying", "as_though_flash", "as_adventure", "as_any_color",
    "as_any_type", "for_mana", "into_this", "resolving", "this_way", "as_instant", "any_turn",
    "from_opening_hand", "out_of_sorcery_timing",
]
"""A manner that is one word."""
ManaColor = Literal[
    ColorName, "any", "any_one_color", "any_combination", "any_type", "different_colors", "chosen_color",
    "commander_identity", "could_produce", "could_produce_type", "produced", "from", "each_color", "among",
]
"""Which colours or types of mana are meant."""
RuleName = Literal[
    "crews_by_toughness", "saddles_and_crews_by_toughness",
    "any_number_in_deck", "assigns_by_toughness", "begins_on_battlefield", "can_be_commander", "crews_as_stronger",
    "saddles_and_crews_as_stronger", "hand_revealed", "top_card_revealed", "votes_again", "may_vote_again",
    "ignores_legend_rule", "life_floor", "life_cant_change", "spared_by_this_protection",
    "untaps_with_other_players",
]
"""A fixed change to the rules."""
ModeRule = Literal["repeatable", "at_random", "not_chosen_before", "not_chosen_this_turn", "different_players"]
"""A further rule for choosing modes (CR 700.2)."""
Attachment = Literal["enchanted", "equipped", "fortified"]
"""How one permanent is attached to another."""
Contest = Literal["game", "flip", "clash"]
"""What can be won or lost."""
DamageSort = Literal["combat", "noncombat", "excess"]
"""A sort of damage (CR 120)."""
Position = Literal["top", "bottom", "top_or_bottom"]
"""An end of a library or a graveyard."""
Superlative = Literal["greatest", "least"]
"""An end of a range of values."""
# fmt: on
