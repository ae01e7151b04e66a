"""The game's sheets of sprites, and the colours that several of its pictures share."""

from pathlib import Path

from smithereens.gfx.pictures import Sheet

ART = Path(__file__).parent.parent / "art"
TOWER_ART = Sheet(ART / "towers.svg")
ENEMY_ART = Sheet(ART / "enemies.svg")
SCENERY = Sheet(ART / "scenery.svg")
KEEP_ART = Sheet(ART / "keep.svg")

VIOLET = 0xB094FFFF
PLAYER_COLORS = (0x5CC8FFFF, 0xFF7A9CFF, 0x8CE070FF, 0xFFD040FF)
PORTRAIT_DISC = 0x2E365AFF
BUTTON_LIGHT = 0x333C64FF
BUTTON_DARK = 0x20263FFF
