"""Loose blocks. Places and angles are the world's."""

from functools import lru_cache
from math import cos, log, pi, sin
from typing import NamedTuple

from smithereens.games.slingers.rules.fort import FRAME_BAR, Block
from smithereens.games.slingers.rules.kinds import BALLOON, KEG, MATERIALS
from smithereens.games.slingers.view.art import BLOCK_ART, CRACK_COLORS, GEAR
from smithereens.gfx.camera import Rect
from smithereens.gfx.color import fade
from smithereens.gfx.layer import Layer
from smithereens.gfx.pictures import Sprite

_PLANKS = ((400, 22), (260, 22), (180, 20), (120, 20), (80, 20), (100, 40), (56, 40), (40, 40))
_ART_SIZES = {"triangle": (100, 64), "circle": (80, 80), "box": (40, 52)}  # The box is a keg.
_BALLOON_ART = 80
_BALLOON_COLORS = 3


class _Fit(NamedTuple):
    """How a sprite is stretched to cover a block exactly."""

    sprite: Sprite
    scale: float
    stretch: float
    turn: float = 0.0


@lru_cache(maxsize=1024)
def _fit(block: Block) -> _Fit:
    if block.shape != "box" or block.material == KEG:
        w, h = _ART_SIZES[block.shape]
        sprite = BLOCK_ART[KEG if block.shape == "box" else f"{block.material}-{block.shape}"]
        return _Fit(sprite, block.h / h, block.w / w * h / block.h)
    short, long = sorted((block.w, block.h))
    w, h = min(
        _PLANKS, key=lambda size: abs(log(size[0] / size[1] * short / long)) + abs(log(size[1] / short)) / 3
    )
    turn = -pi / 2 if block.h > block.w else 0.0
    return _Fit(BLOCK_ART[f"{block.material}-{w}x{h}"], short / h, long / w * h / short, turn)


def draw_block(layer: Layer, block: Block, x: float, y: float, angle: float, hp: float) -> None:
    if block.material == BALLOON:
        layer.sprite(GEAR[f"balloon-{int(block.x // 50) % _BALLOON_COLORS}"], x, -y, block.w / _BALLOON_ART)
    elif block.shape == "frame":
        _draw_frame(layer, block, x, y, angle, hp)
    else:
        _draw_solid(layer, block, x, y, angle, hp)


@lru_cache(maxsize=256)
def _bars(frame: Block) -> list[Block]:
    """A frame's four sides, each placed from its centre."""
    across, up = (frame.w - FRAME_BAR) / 2, (frame.h - FRAME_BAR) / 2
    walls = [Block(frame.material, side * across, 0, FRAME_BAR, frame.h) for side in (-1, 1)]
    return walls + [Block(frame.material, 0, side * up, frame.w, FRAME_BAR) for side in (-1, 1)]


def _draw_frame(layer: Layer, frame: Block, x: float, y: float, angle: float, hp: float) -> None:
    c, s = cos(angle), sin(angle)
    layer.box(
        Rect.around(x, -y, frame.w - 4, frame.h - 4), fade(CRACK_COLORS[frame.material], 0.2), angle=-angle
    )
    for bar in _bars(frame):
        _draw_solid(layer, bar, x + bar.x * c - bar.y * s, y + bar.x * s + bar.y * c, angle, hp)


def _draw_solid(layer: Layer, block: Block, x: float, y: float, angle: float, hp: float) -> None:
    sprite, scale, stretch, turn = _fit(block)
    lit_keg = hp <= 0
    layer.sprite(sprite, x, -y, scale * (1.15 if lit_keg else 1), turn - angle, stretch=stretch)
    if (harm := 1 - hp / MATERIALS[block.material].hp) < 0.08:
        return
    short, long = sorted((block.w, block.h))
    along = turn - angle
    size = min(short / 21, 1.7) * (0.6 if block.shape == "triangle" else 1)
    spread = (long - 30 * size) / 2 if block.shape == "box" else short / 5
    for number in range(1 + int(harm * (2 + long / 55))):
        offset = max(0.0, spread) * sin(number * 2.4 + block.x)
        at = x + cos(along) * offset, sin(along) * offset - y
        layer.sprite(BLOCK_ART[f"crack-{number % 3}"], *at, size, along, CRACK_COLORS[block.material])
