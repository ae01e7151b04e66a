"""The game's sheets of sprites, its colours and its sky."""

from pathlib import Path

from smithereens.games.slingers.rules.kinds import GAME_ID
from smithereens.kit.assets import Assets
from smithereens.profile.skies import SkySlot

SKY = SkySlot(GAME_ID, "Isle Slingers", "earth")
ASSETS = Assets(Path(__file__).parent.parent)
BIRD_ART = ASSETS.sheet("birds")
IMP_ART = ASSETS.sheet("imps")
BLOCK_ART = ASSETS.sheet("blocks")
GEAR = ASSETS.sheet("gear")
BITS = ASSETS.sheet("bits")

LEAF_GREEN = 0x7CDC64FF
SHADOW = 0x2A123868
CAVE_LIGHT = 0x80808CFF
GLOW_WORM = 0x90FFE8FF
STARLIGHT = 0x585C7AFF
PORTRAIT = 0x353D62FF
KILL_POINTS = 0xE8B8FFFF
POINT_COLORS = {
    "wood": 0xFFE69AFF,
    "ice": 0xB0ECFFFF,
    "stone": 0xE0E4F4FF,
    "keg": 0xFFA078FF,
    "balloon": 0xFFC0D0FF,
}
CRACK_COLORS = {"wood": 0x5C2E22FF, "ice": 0x1C5898FF, "stone": 0x35345AFF, "keg": 0x481A28FF}
UNFOUND = 0x98A8FFB8
WATER = {"top": 0x48C8E0B0, "bottom": 0x14508CFF, "foam": 0xF0FFFFE0}
TRESTLE = {"edge": 0x4A3038FF, "timber": 0x8C6450FF}
RING_COLORS = {"blast": 0xFFE0A0FF, "snatch": 0xB8F8F0FF}
ROPE = {"edge": 0x4A2626FF, "strand": 0xECD09AFF, "twist": 0x9C6C44FF}
HOOK = {"edge": 0x35345AFF, "top": 0xD4D8E8FF, "bottom": 0x80849CFF}
BAND = {"edge": 0x5A1A30FF, "stretched": 0xFF8078FF, "slack": 0xF0585AFF}
