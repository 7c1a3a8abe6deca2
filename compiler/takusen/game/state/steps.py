"""The steps and phases of a turn (CR 500)."""

from typing import Literal, get_args

CombatStep = Literal[
    "beginning_of_combat",
    "declare_attackers_step",
    "declare_blockers_step",
    "first_strike_damage_step",
    "combat_damage_step",
    "end_of_combat",
]
Step = Literal[
    "untap_step",
    "upkeep",
    "draw_step",
    "precombat_main_phase",
    CombatStep,
    "postcombat_main_phase",
    "end_step",
    "cleanup_step",
]
COMBAT: tuple[Step, ...] = get_args(CombatStep)
STEPS: tuple[Step, ...] = get_args(Step)
PARTS: dict[str, tuple[Step, ...]] = {
    **{step: (step,) for step in STEPS},
    "turn": STEPS,
    "combat": COMBAT,
    "main_phase": ("precombat_main_phase", "postcombat_main_phase"),
    "combat_damage_step": ("first_strike_damage_step", "combat_damage_step"),
}
