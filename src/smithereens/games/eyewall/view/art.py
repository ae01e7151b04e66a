"""The game's sheets of sprites, by the names that the rules use, and its shared colours."""

from functools import cache
from pathlib import Path

from smithereens.games.eyewall.rules.kinds import KINDS
from smithereens.games.eyewall.rules.props import WHOLE
from smithereens.gfx.color import WHITE, Color
from smithereens.gfx.layer import Layer
from smithereens.gfx.pictures import Sprite
from smithereens.kit.assets import Assets

ASSETS = Assets(Path(__file__).parent.parent)
BUILDINGS = ASSETS.sheet("buildings")
THINGS = ASSETS.sheet("things")
FOLK = ASSETS.sheet("folk")
WORKS = ASSETS.sheet("works")
CARD_ART = ASSETS.sheet("cards")
STORM = ASSETS.sheet("storm")
FACES = ASSETS.sheet("faces")
UNDERGROWTH = ASSETS.sheet("undergrowth")

SHADOW = 0x161C3000
"""The colour of shadows, without an alpha: each use adds its own."""
STORM_TEAL = 0x5CE0C8FF
MAGIC = 0x90F0FFFF
SPARED_GREEN = 0x8CE0A0FF
SEAT_COLORS = (0x5CE0C8FF, 0xFF9FD0FF)
FAMILY_COLORS = {"hurl": 0xFFC247FF, "surge": 0x8CC8FFFF, "orbit": 0xC8A8FFFF, "feed": 0x8CE0A0FF}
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


@cache
def _pictures() -> dict[str, Sprite]:
    return THINGS.sprites | BUILDINGS.sprites | FOLK.sprites | WORKS.sprites


def picture_of(kind: str) -> Sprite:
    return _pictures()[kind]


def frame_of(kind: str) -> Sprite | None:
    """What is under a building's roof, if it has a picture of that."""
    return _pictures().get(f"{kind}-frame")


def card_picture(card: str) -> Sprite:
    """The picture of a card or a form."""
    return STORM["funnel"] if card == "wind" else CARD_ART.sprites.get(card) or STORM[card]


def is_timber(kind: str) -> bool:
    return kind in ("coop", "tent") or (frame_of(kind) is not None and kind != "nave")


def ruin_of(kind: str) -> tuple[Sprite, float]:
    """What a building leaves, and its scale."""
    radius = KINDS[kind].radius
    return (BUILDINGS["ruin"], radius / 52) if is_timber(kind) else (BUILDINGS["rubble"], radius / 40)


@cache
def fragments_of(kind: str) -> list[Sprite]:
    return picture_of(kind).fragments(KINDS[kind].columns, KINDS[kind].rows)


def draw_loose(
    layer: Layer, kind: str, cell: int, x: float, y: float, scale: float, angle: float, color: Color
) -> None:
    """Draws a whole thing, or one cell of a building, about its own middle."""
    (backing, backing_scale), (picture, picture_scale) = loose_parts(kind, cell)
    if backing_scale:
        layer.sprite(backing, x, y, scale * backing_scale, angle + 0.6, color)
    layer.sprite(picture, x, y, scale * picture_scale, angle, color)


@cache
def loose_parts(kind: str, cell: int) -> tuple[tuple[Sprite, float], tuple[Sprite, float]]:
    """A loose thing's two sprites and scales. A plank or stone backs a fragment, which may be empty."""
    backing = centred(THINGS["plank" if is_timber(kind) else "rock"])
    if cell == WHOLE:
        sprite = frame_of(kind) or picture_of(kind)
        return (backing, 0.0), (centred(sprite), min(1.0, 62 / sprite.bounds.h) ** 0.6)
    fragment = fragments_of(kind)[cell]
    return (backing, 1.0), (fragment, min(0.8, 29 / fragment.bounds.w))


@cache
def centred(sprite: Sprite) -> Sprite:
    return sprite.fragments(1, 1)[0]


def draw_fitted(
    layer: Layer, sprite: Sprite, x: float, y: float, size: float, color: Color = WHITE, most: float = 1.7
) -> None:
    """Draws a sprite as large as fits a square of side `size`, at a scale of `most` at the most."""
    layer.sprite(centred(sprite), x, y, min(most, size / max(sprite.bounds.w, sprite.bounds.h)), 0, color)
