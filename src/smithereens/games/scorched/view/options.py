"""How a player likes the game shown and worked. None of it reaches the rules."""

from typing import Literal

from msgspec import Struct

from smithereens.games.scorched.rules.start import GAME_ID
from smithereens.gfx.skies.options import Percent
from smithereens.profile.document import Document
from smithereens.profile.profile import Profile

Grid = Literal["off", "white", "cyan", "gold", "pink"]


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    guide: Literal["off", "short", "full"] = "short"
    correction: Literal[25, 50, 75, 100] = 50
    """The per cent of a miss that one correction closes."""
    confirm_last: bool = True
    talk: bool = True
    close_ups: bool = True
    grid: Grid = "off"
    grid_brightness: Percent = 40
    neon: bool = False


def options_of(profile: Profile) -> Document[Options]:
    return profile.document(f"{GAME_ID}-options", Options)
