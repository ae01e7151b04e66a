"""The hats and paints that trophies open. They change the picture, and nothing else."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from smithereens.core.game import PERSON, Setup
from smithereens.gfx.color import WHITE, Color, fade
from smithereens.gfx.layer import Layer
from smithereens.gfx.pictures import Sheet
from smithereens.profile.profile import Profile
from smithereens.profile.trophies import CABINET


class Paint(NamedTuple):
    name: str
    color: Color


HAT_ART = Sheet(Path(__file__).parent / "art" / "hats.svg")
"""Each hat is about 44 wide, with its origin in the middle of its brim."""
HATS = {
    "party": "party hat",
    "top-hat": "top hat",
    "viking": "horned helmet",
    "chef": "chef's hat",
    "pirate": "pirate's hat",
    "propeller": "propeller cap",
    "wizard": "wizard's hat",
    "crown": "crown",
    "cowboy": "cowboy hat",
}
PAINTS = {
    "midnight": Paint("midnight paint", 0x3440A8FF),
    "mint": Paint("mint paint", 0x9CF0D8FF),
    "cherry": Paint("cherry paint", 0xB81C48FF),
}
"""These are for a game whose players' colour is free to change, while one person plays alone."""


def name_of(piece: str) -> str:
    return HATS[piece] if piece in HATS else PAINTS[piece].name


@dataclass
class Outfit:
    """What one seat wears in a scene."""

    seat: int | None
    hat: str = ""
    paint: Color | None = None

    def hat_of(self, seat: int) -> str:
        return self.hat if seat == self.seat else ""

    def paint_of(self, seat: int) -> Color | None:
        return self.paint if seat == self.seat else None


def outfit_for(profile: Profile, setup: Setup) -> Outfit:
    """The first person wears it. Where there are several players, their colours tell them apart, and stay."""
    cabinet = profile.open(CABINET).value
    paint = PAINTS.get(cabinet.paint) if len(setup.players) == 1 else None
    return Outfit(
        seat=setup.players.index(PERSON) if PERSON in setup.players else None,
        hat=cabinet.hat if cabinet.hat in HATS else "",
        paint=paint.color if paint else None,
    )


def draw_hat(
    layer: Layer, hat: str, x: float, y: float, scale: float, angle: float = 0.0, opacity: float = 1.0
) -> None:
    """Draws a hat with the middle of its brim on (x, y). The hat "" is none."""
    if hat:
        layer.sprite(HAT_ART[hat], x, y, scale, angle, fade(WHITE, opacity))
