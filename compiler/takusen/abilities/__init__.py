"""Ability objects: frozen data that imports no other stage. docs/ability-model.md is the guide."""

from takusen.abilities.actions import *
from takusen.abilities.amounts import *
from takusen.abilities.choices import *
from takusen.abilities.conditions import *
from takusen.abilities.continuous import *
from takusen.abilities.face import *
from takusen.abilities.flow import *
from takusen.abilities.kinds import *
from takusen.abilities.mana import *
from takusen.abilities.manners import *
from takusen.abilities.node import *
from takusen.abilities.qualities import *
from takusen.abilities.references import *
from takusen.abilities.resources import *
from takusen.abilities.times import *

__all__ = [
    name for name, value in globals().items() if isinstance(value, type) and value.__module__.startswith(__name__)
]
__all__ += ["Amount", "Span"]
