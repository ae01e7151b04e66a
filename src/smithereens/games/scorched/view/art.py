"""The game's sheets of sprites, its colours and its sky."""

from pathlib import Path

from smithereens.games.scorched.rules.level import GAME_ID
from smithereens.games.scorched.rules.settings import Paint
from smithereens.games.scorched.rules.state import Tank
from smithereens.gfx.color import Color
from smithereens.kit.assets import Assets
from smithereens.profile.skies import SkySlot

ASSETS = Assets(Path(__file__).parent.parent)
TANKS = ASSETS.sheet("tanks")
LAND = ASSETS.sheet("land")
PEAKS = ASSETS.sheet("peaks")
RIDGES = ASSETS.sheet("ridges")
PROPS = ASSETS.sheet("props")
SHELLS = ASSETS.sheet("shells")
WARE_ART = ASSETS.sheet("wares")
BLASTS = ASSETS.sheet("blasts")
SKY = SkySlot(GAME_ID, "Scorched Yard", "earth")


COLORS: dict[Paint, Color] = {
    "blue": 0x3CC0FFFF,
    "red": 0xFF6258FF,
    "violet": 0xAC7CFFFF,
    "gold": 0xFFD84AFF,
    "green": 0x5CDC78FF,
    "pink": 0xFF90D0FF,
    "orange": 0xFF9C3CFF,
    "teal": 0x3CE4D0FF,
    "white": 0xF8F4ECFF,
    "slate": 0x8C98BCFF,
}
CONFETTI = (0xFF5D8FFF, 0xFFB43CFF, 0xFFE95AFF, 0x6FE06AFF, 0x4AC8FFFF, 0xB07AFFFF)
WALL_COLORS = {
    "concrete": 0xB8BCCCFF,
    "padded": 0xF0B8D8FF,
    "rubber": 0xFF7A5AFF,
    "spring": 0x8CF070FF,
    "wrap": 0x7FE0FFFF,
}

# Blasts, beams and lights.
SHOCKWAVE = 0xFFF3D4FF
WHITE_HOT = 0xFFF8DCFF
FIRELIGHT = 0xFF8A38FF
QUAKE = 0xFFD890FF
GUST = 0xBFF0FFFF
THROWN_DIRT = 0xE8C090FF
PLASMA = 0xC060FFFF
LASER = 0xFF3D6AFF
LASER_LIGHT = 0xFF7090A0
MAGMA_LIGHT = 0xA88C78FF
MAGMA_LIGHT_TOP = 0xB0786000
WATER_TOP = 0x4AC8F0A8
WATER_DEEP = 0x142C78F0
FOAM = 0xE8FBFFFF
CHAR = 0x40304CFF

# Cards and labels.
EMBER = 0xFF8A66FF
"""The game's colour in the launcher."""
GAIN = 0xB8FFB0FF
ROW = 0xFFFFFF0C
"""A row of a table, on a card."""
DISPLAY_TOP = 0x4A4F94FF
"""The top of the box that a ware is shown in."""
DISPLAY_BOTTOM = 0x262B50FF


def color_of(tank: Tank) -> Color:
    return COLORS[tank.paint]
