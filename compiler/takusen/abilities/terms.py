"""The closed sets of values that fields hold. What each card set adds to (keywords, subtypes, counters) is a `str`."""

from typing import Literal

# fmt: off
ZoneName = Literal["battlefield", "graveyard", "hand", "library", "exile", "stack", "command", "outside_the_game"]
"""CR 400.1."""
Place = Literal[ZoneName, "anywhere", "mana_pool"]
TurnPart = Literal[
    "game", "turn", "phase", "step", "untap_step", "upkeep", "draw_step", "main_phase", "precombat_main_phase",
    "postcombat_main_phase", "combat", "declare_attackers_step", "declare_blockers_step", "combat_damage_step",
    "end_of_combat", "end_step", "cleanup_step",
]
"""CR 500."""
WhichPeriod = Literal["this", "that", "next", "last", "first", "next_turn"]
CardType = Literal[
    "artifact", "battle", "conspiracy", "creature", "dungeon", "enchantment", "instant", "kindred", "land",
    "phenomenon", "plane", "planeswalker", "scheme", "sorcery", "vanguard",
]
"""CR 205.2a."""
SupertypeName = Literal["basic", "legendary", "ongoing", "snow", "world"]
"""CR 205.4a."""
ColorName = Literal["white", "blue", "black", "red", "green", "colorless", "monocolored", "multicolored", "all_colors"]
CategoryName = Literal[
    "card", "spell", "permanent", "token", "source", "commander", "emblem", "copy", "effect", "ability",
    "activated_ability", "triggered_ability", "mana_ability", "loyalty_ability", "chapter_ability",
    "player", "opponent", "teammate",
]
PlayerRole = Literal[
    "defending_player", "attacking_player", "active_player", "monarch", "your_team", "any_player", "any_opponent",
]
StateName = Literal[
    "tapped", "untapped", "face_down", "face_up", "flipped", "phased_out", "transformed",
    "attacking", "blocking", "blocked", "unblocked", "enchanted", "equipped", "fortified", "unattached", "modified",
    "bargained", "foretold", "goaded", "kicked", "monstrous", "plotted", "renowned", "saddled", "suspected",
    "suspended", "colored", "door", "double_faced", "historic", "in_party", "outlaw",
    "additional", "citys_blessing", "full_party", "initiative", "poisoned", PlayerRole,
]
"""A status (CR 110.5), a part in combat, a designation, or a term that the rules define for objects or players."""
DayOrNight = Literal["day", "night", "neither_day_nor_night"]
"""CR 731."""
ValueName = Literal[
    "power", "toughness", "base_power", "base_toughness", "mana_value", "loyalty", "life_total", "starting_life_total",
    "speed",
]
Characteristic = Literal[
    ValueName, "name", "number", "color", "type", "card_type", "permanent_type", "creature_type", "land_type",
    "basic_land_type", "controller", "quality", "object", "adventure", "single_target", "x", CategoryName,
]
"""What objects are compared or chosen by. It is wider than the characteristics of CR 109.3."""
WayName = Literal[
    "tapped", "untapped", "attacking", "saddled", "face_down", "face_up", "transformed", "converted",
    "at_random", "any_order", "random_order", "secretly", "divided", "divided_evenly", "mutually", "fully",
    "additional", "alone", "any_time", "without_paying", "as_though_flash", "as_adventure", "as_any_color",
    "as_any_type", "for_mana", "into_this", "this_way",
]
ManaColor = Literal[
    ColorName, "any", "any_one_color", "any_combination", "any_type", "different_colors", "chosen_color",
    "commander_identity", "could_produce", "could_produce_type", "produced", "from", "each_color",
]
RuleName = Literal[
    "any_number_in_deck", "assigns_by_toughness", "begins_on_battlefield", "can_be_commander", "crews_as_stronger",
    "saddles_and_crews_as_stronger", "hand_revealed", "top_card_revealed",
]
ModeRule = Literal["repeatable", "at_random", "not_chosen_before", "not_chosen_this_turn", "different_players"]
Attachment = Literal["enchanted", "equipped", "fortified"]
Contest = Literal["game", "flip", "clash"]
DamageSort = Literal["combat", "noncombat", "excess"]
Position = Literal["top", "bottom", "top_or_bottom"]
Superlative = Literal["greatest", "least"]
# fmt: on
