"""The player's options for aiming and for the look. None of it reaches the rules."""

from typing import Literal

from msgspec import Struct

from smithereens.games.scorched.rules.level import GAME_ID
from smithereens.gfx.skies.options import Percent
from smithereens.profile.document_format import DocumentFormat

Grid = Literal["off", "white", "cyan", "gold", "pink"]


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    guide: Literal["off", "short", "full"] = "short"
    """How much of a shot's arc is shown. The whole of it is an exact aim, and so is help."""
    correction: Literal[25, 50, 75, 100] = 50
    """The per cent of a miss that one correction closes. To close all of it is help too."""
    confirm_last: bool = True
    talk: bool = True
    close_ups: bool = True
    grid: Grid = "off"
    grid_brightness: Percent = 40
    neon: bool = False


OPTIONS = DocumentFormat(f"{GAME_ID}-options", Options)
