"""An enemy is four pieces and a pair of eyes. They swing as it walks, and fly apart when it dies."""

from functools import cache

from msgspec import Struct

from smithereens.core.content import load
from smithereens.games.nightfall.rules.roster import CONTENT
from smithereens.games.nightfall.view.board import ENEMY_ART
from smithereens.gfx.color import Color
from smithereens.gfx.layer import Layer
from smithereens.gfx.pictures import Sprite

PIECES = 4


class Rig(Struct, frozen=True, forbid_unknown_fields=True):
    joints: tuple[tuple[float, float, float], ...]
    """For each piece and then the eyes: its place from the feet, and the radians that it swings."""
    height: float
    girth: float
    """The radius of its shadow."""
    stride: float
    """The units of road that it covers in one swing there and back."""
    color: Color


@cache
def rigs() -> dict[str, Rig]:
    return load(CONTENT / "rigs.toml", dict[str, Rig])


def sprites_of(kind: str) -> list[Sprite]:
    return [ENEMY_ART[f"{kind}-{piece}"] for piece in (*range(PIECES), "eyes")]


def draw_portrait(layer: Layer, kind: str, x: float, y: float, size: float) -> None:
    """About `size` tall, and centred on (x, y)."""
    rig = rigs()[kind]
    floor = 0.4 * rig.height if kind == "moth" else 0.0
    scale = size / max(rig.height - floor, 40)
    for sprite, (dx, dy, _) in zip(sprites_of(kind), rig.joints, strict=True):
        layer.sprite(sprite, x + (dx - 2) * scale, y + (dy + (rig.height + floor) / 2) * scale, scale)
