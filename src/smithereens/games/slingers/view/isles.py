"""The three isles, and the art that every part of the picture shares."""

from pathlib import Path
from typing import NamedTuple

from smithereens.games.slingers.rules.kinds import GAME_ID
from smithereens.games.slingers.rules.level import LEVELS
from smithereens.gfx.color import Color
from smithereens.gfx.pictures import Sheet
from smithereens.profile.skies import SkySlot

ART = Path(__file__).parent.parent / "art"
BIRD_ART, IMP_ART, BLOCK_ART, BITS = (Sheet(ART / f"{n}.svg") for n in ("birds", "imps", "blocks", "bits"))
SKY = SkySlot(GAME_ID, "Isle Slingers", "earth")
LEVELS_AN_ISLE = 10
SHADOW = 0x2A123868


class Isle(NamedTuple):
    name: str
    art: Sheet
    hour: float
    sea: tuple[Color, Color, Color, Color]
    """From the horizon to the shore."""
    rock: Color
    bedrock: Color
    """What the ground's art ends in."""


ISLES = (
    Isle(
        "Palm Cay",
        Sheet(ART / "isle-1.svg"),
        15.0,
        (0x7FD6E4FF, 0x35AEDEFF, 0x1DBBD4FF, 0x7CEED8FF),
        0xB87A4CFF,
        0x6A403CFF,
    ),
    Isle(
        "Frost Reach",
        Sheet(ART / "isle-2.svg"),
        7.0,
        (0xB4D4ECFF, 0x4C8CD0FF, 0x3A78C0FF, 0x8CD0F0FF),
        0x4A5078FF,
        0x3A406CFF,
    ),
    Isle(
        "Cinder Peak",
        Sheet(ART / "isle-3.svg"),
        17.7,
        (0xF8A888FF, 0xA85C78FF, 0x34406CFF, 0x3C6078FF),
        0x8E5044FF,
        0x38203CFF,
    ),
)


def isle_of(level: str) -> Isle:
    """A player's own fort stands on the first."""
    return ISLES[LEVELS.index(level) // LEVELS_AN_ISLE if level in LEVELS else 0]
