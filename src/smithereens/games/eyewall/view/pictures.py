"""The art, by the names that the rules use."""

from functools import cache
from pathlib import Path

from smithereens.games.eyewall.rules.kinds import KINDS
from smithereens.games.eyewall.rules.state import WHOLE
from smithereens.gfx.layer import Layer
from smithereens.gfx.pictures import Sheet, Sprite

ART = Path(__file__).parent.parent / "art"
BUILDINGS, THINGS, STORM, FACES, UNDERGROWTH = (
    Sheet(ART / f"{name}.svg") for name in ("buildings", "things", "storm", "faces", "undergrowth")
)
SHADOW = 0x161C3000
BUILDING_SCALE, UNIT_SCALE = 1.2, 1.25
"""They are drawn larger than the ground that they take up, to be seen from as far off as a storm is."""


def picture_of(kind: str) -> Sprite:
    return (BUILDINGS if KINDS[kind].role == "building" else THINGS)[kind]


def is_timber(kind: str) -> bool:
    return f"{kind}-frame" in BUILDINGS.sprites or kind == "coop"


@cache
def fragments_of(kind: str) -> list[Sprite]:
    return picture_of(kind).fragments(KINDS[kind].columns, KINDS[kind].rows)


def draw_loose(
    layer: Layer, kind: str, cell: int, x: float, y: float, scale: float, angle: float, color: int
) -> None:
    """About its own middle."""
    for sprite, size, turn in _loose(kind, cell):
        layer.sprite(sprite, x, y, scale * size, angle + turn, color)


@cache
def _loose(kind: str, cell: int) -> list[tuple[Sprite, float, float]]:
    """Sprites, scales and angles. A fragment is backed by a plank or stone, as a corner may be empty."""
    if cell == WHOLE:
        return [(centred(sprite := picture_of(kind)), min(1.0, 62 / sprite.bounds.h) ** 0.6, 0.0)]
    backing, fragment = centred(THINGS["plank" if is_timber(kind) else "rock"]), fragments_of(kind)[cell]
    return [(backing, 1.0, 0.6), (fragment, min(0.8, 29 / fragment.bounds.w), 0.0)]


@cache
def centred(sprite: Sprite) -> Sprite:
    return sprite.fragments(1, 1)[0]


def draw_fitted(
    layer: Layer, sprite: Sprite, x: float, y: float, size: float, color: int = 0xFFFFFFFF, most: float = 1.7
) -> None:
    """As large as fits a square, up to `most` times the size that it was drawn."""
    layer.sprite(centred(sprite), x, y, min(most, size / max(sprite.bounds.w, sprite.bounds.h)), 0, color)
