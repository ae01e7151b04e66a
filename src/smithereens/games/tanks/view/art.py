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
TERRAIN = ASSETS.sheet("terrain")
UPGRADE_ART = ASSETS.sheet("upgrades")
KIND_ART = {kind: ASSETS.sheet(f"kinds/{kind}") for kind in KINDS}

SKY_BLUE = 0x5CC8FFFF
SHADOW = 0x2A123800
"""The colour of shadows, without an alpha: each use adds its own."""
SHADE = 0x3A1C4800
"""The colour of the shade that is painted into the scenery, likewise."""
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
    "knight": 0x6478B8FF,
    "winder": 0xF08A3CFF,
    "lobber": 0x8A9A3CFF,
    "box": 0xD8387CFF,
    "tiddler": 0xF078A8FF,
    "ward": 0x58B8F0FF,
    "pony": 0xF080A0FF,
    "lancer": 0x7A6AD8FF,
    "carousel": 0xE8483EFF,
    "wagon": 0x38A890FF,
    "tender": 0x8A6AC8FF,
    "engine": 0xD8443CFF,
    "tower": 0xD8B070FF,
    "gate": 0xB88450FF,
    "king": 0x9A3CB8FF,
    "hand": 0xC8A060FF,
    "bell": 0xC87840FF,
    "cuckoo": 0x4F9860FF,
    "clock": 0x8A4A3CFF,
}


def color_of(tank: Tank) -> Color:
    return PLAYER_COLORS[tank.seat] if tank.kind == PLAYER else KIND_COLORS[tank.kind]
