"""An enemy is four pieces and a pair of eyes. They swing as it walks, and fly apart when it dies."""

from functools import cache

from msgspec import Struct

from smithereens.core.content import load
from smithereens.games.nightfall.rules.roster import CONTENT
from smithereens.games.nightfall.view.art import ENEMY_ART
from smithereens.gfx.color import Color
from smithereens.gfx.layer import Layer
from smithereens.gfx.pictures import Sprite

PIECES = 4
_WADDLE = 0.07


class Rig(Struct, frozen=True, forbid_unknown_fields=True):
    """How the pieces of one kind of enemy are joined, and how they swing."""

    joints: tuple[tuple[float, float, float], ...]
    """The place from the feet, and the radians of swing, of each piece and then of the eyes."""
    height: float
    girth: float
    """The radius of the enemy's shadow."""
    stride: float
    """The units of road that the enemy covers in one swing there and back."""
    color: Color


@cache
def rigs() -> dict[str, Rig]:
    return load(CONTENT / "rigs.toml", dict[str, Rig])


def sprites_of(kind: str) -> list[Sprite]:
    return [ENEMY_ART[f"{kind}-{piece}"] for piece in (*range(PIECES), "eyes")]


def in_one_piece(kind: str) -> tuple[list[Sprite], list[tuple[float, float, float]]]:
    """An enemy's sprites and joints for where limbs would be too small or too many to see."""
    return [ENEMY_ART[f"{kind}-whole"], ENEMY_ART[f"{kind}-eyes"]], [(0, 0, _WADDLE), rigs()[kind].joints[-1]]


def draw_portrait(layer: Layer, kind: str, x: float, y: float, size: float) -> None:
    """Draws an enemy about `size` tall, centred on (x, y)."""
    sprites, joints = in_one_piece(kind)
    bounds = sprites[0].bounds
    scale = size / max(bounds.h, 0.85 * bounds.w)
    for sprite, (dx, dy, _) in zip(sprites, joints, strict=True):
        layer.sprite(sprite, x + (dx - bounds.cx) * scale, y + (dy - bounds.cy) * scale, scale)
