"""The game's sheets of sprites, by the names that the rules use, and its shared colours."""

from functools import cache
from pathlib import Path

from smithereens.games.eyewall.rules.campaign import Campaign
from smithereens.games.eyewall.rules.kinds import KINDS
from smithereens.games.eyewall.rules.state import WHOLE
from smithereens.gfx.color import WHITE, Color
from smithereens.gfx.layer import Layer
from smithereens.gfx.pictures import Sprite
from smithereens.kit.assets import Assets

ASSETS = Assets(Path(__file__).parent.parent)
BUILDINGS = ASSETS.sheet("buildings")
THINGS = ASSETS.sheet("things")
STORM = ASSETS.sheet("storm")
FACES = ASSETS.sheet("faces")
UNDERGROWTH = ASSETS.sheet("undergrowth")

SHADOW = 0x161C3000
"""The colour of shadows, without an alpha: each use adds its own."""
STORM_TEAL = 0x5CE0C8FF
MAGIC = 0x90F0FFFF
SPARED_GREEN = 0x8CE0A0FF
SLATE = 0x39416AFF
# Things are drawn larger than the ground that they take up, to be seen from as far off as a storm is.
BUILDING_SCALE = 1.2
UNIT_SCALE = 1.25
LANDMARKS = {
    "hamlet": "cottage",
    "fields": "mill",
    "market": "townhouse",
    "castle": "keep",
    "cathedral": "minster",
}
"""The building that stands for each node in the menus."""


def picture_of(kind: str) -> Sprite:
    return (BUILDINGS if KINDS[kind].role == "building" else THINGS)[kind]


def is_timber(kind: str) -> bool:
    return f"{kind}-frame" in BUILDINGS.sprites or kind == "coop"


def landmark_of(node: str, campaign: Campaign) -> Sprite:
    """The picture of a node's landmark, in ruins if the campaign has razed the node."""
    kind = LANDMARKS[node]
    if campaign.cleared.get(node) == "razed":
        return BUILDINGS["ruin" if is_timber(kind) else "rubble"]
    return picture_of(kind)


@cache
def fragments_of(kind: str) -> list[Sprite]:
    return picture_of(kind).fragments(KINDS[kind].columns, KINDS[kind].rows)


def draw_loose(
    layer: Layer, kind: str, cell: int, x: float, y: float, scale: float, angle: float, color: Color
) -> None:
    """Draws a whole thing, or one cell of a building, about its own middle."""
    for sprite, size, turn in _loose(kind, cell):
        layer.sprite(sprite, x, y, scale * size, angle + turn, color)


@cache
def _loose(kind: str, cell: int) -> list[tuple[Sprite, float, float]]:
    """A loose thing's sprites, scales and angles. A plank or stone backs a fragment, which may be empty."""
    if cell == WHOLE:
        sprite = picture_of(kind)
        return [(centred(sprite), min(1.0, 62 / sprite.bounds.h) ** 0.6, 0.0)]
    backing = centred(THINGS["plank" if is_timber(kind) else "rock"])
    fragment = fragments_of(kind)[cell]
    return [(backing, 1.0, 0.6), (fragment, min(0.8, 29 / fragment.bounds.w), 0.0)]


@cache
def centred(sprite: Sprite) -> Sprite:
    return sprite.fragments(1, 1)[0]


def draw_fitted(
    layer: Layer, sprite: Sprite, x: float, y: float, size: float, color: Color = WHITE, most: float = 1.7
) -> None:
    """Draws a sprite as large as fits a square of side `size`, at a scale of `most` at the most."""
    layer.sprite(centred(sprite), x, y, min(most, size / max(sprite.bounds.w, sprite.bounds.h)), 0, color)
