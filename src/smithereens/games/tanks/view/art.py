"""The game's sheets of sprites, its colours and its sky."""

from pathlib import Path

from smithereens.games.tanks.rules.kinds import KINDS, PLAYER
from smithereens.games.tanks.rules.level import GAME_ID
from smithereens.games.tanks.rules.state import Tank
from smithereens.gfx.color import Color
from smithereens.kit.assets import Assets
from smithereens.profile.skies import SkySlot

SKY = SkySlot(GAME_ID, "Toy Tanks", "galaxy")
ASSETS = Assets(Path(__file__).parent.parent)
BITS = ASSETS.sheet("bits")
TABLETOP = ASSETS.sheet("table")
KIND_ART = {kind: ASSETS.sheet(f"kinds/{kind}") for kind in KINDS}

SKY_BLUE = 0x5CC8FFFF
SHADOW = 0x2A123800
"""The colour of shadows, without an alpha: each use adds its own."""
PLAYER_COLORS = (0x2F8CF5FF, 0xF0483EFF, 0xFF9A26FF, 0x35C98AFF)
KIND_COLORS = {
    PLAYER: PLAYER_COLORS[0],
    "brown": 0xA4683CFF,
    "ash": 0x929AACFF,
    "teal": 0x16C2B0FF,
    "yellow": 0xFFCC2AFF,
    "pink": 0xFF6699FF,
    "green": 0x62C43AFF,
    "violet": 0x9A5CF0FF,
    "white": 0xEEEAF4FF,
    "black": 0x45405EFF,
}


def color_of(tank: Tank) -> Color:
    return PLAYER_COLORS[tank.seat] if tank.kind == PLAYER else KIND_COLORS[tank.kind]
