"""The game's sheets of sprites, and the colours that several of its pictures share."""

from pathlib import Path

from smithereens.kit.assets import Assets

ASSETS = Assets(Path(__file__).parent.parent)
TOWER_ART = ASSETS.sheet("towers")
ENEMY_ART = ASSETS.sheet("enemies")
SCENERY = ASSETS.sheet("scenery")
KEEP_ART = ASSETS.sheet("keep")
HERO_ART = ASSETS.sheet("heroes")
LANDMARKS = ASSETS.sheet("landmarks")

VIOLET = 0xB094FFFF
PLAYER_COLORS = (0x5CC8FFFF, 0xFF7A9CFF, 0x8CE070FF, 0xFFD040FF)
PORTRAIT_DISC = 0x2E365AFF
BUTTON_LIGHT = 0x333C64FF
BUTTON_DARK = 0x20263FFF
