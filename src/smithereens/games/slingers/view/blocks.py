"""Blocks, ropes and rock. Places and angles are the world's."""

from functools import lru_cache
from math import cos, dist, hypot, log, pi, radians, sin
from random import Random
from typing import NamedTuple

from smithereens.games.slingers.rules.kinds import KEG, MATERIALS, ROCK
from smithereens.games.slingers.rules.level import Block, Fort
from smithereens.games.slingers.view.art import BITS, BLOCK_ART, CRACK_COLORS, HOOK, ROPE
from smithereens.games.slingers.view.looks import Isle
from smithereens.gfx.camera import Rect
from smithereens.gfx.color import Color, ink, lit, shaded
from smithereens.gfx.layer import Layer
from smithereens.gfx.pictures import Sprite

_PLANKS = ((400, 22), (260, 22), (180, 20), (120, 20), (80, 20), (100, 40), (56, 40), (40, 40))
_ART_SIZES = {"triangle": (100, 64), "circle": (80, 80), "box": (40, 52)}  # The box is a keg.
_TURF = 44
_OUTLINE = 2.6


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


def draw_rope(layer: Layer, block: Block, end: tuple[float, float] | None, clock: float) -> None:
    """Draws a block's rope. One with no `end` has been cut, and a stub dangles."""
    hook = block.x, -block.y - block.rope
    stub = hook[0] + 5 * sin(3 * clock + block.x), hook[1] + min(40, block.rope / 2)
    tip = (end[0], -end[1]) if end else stub
    layer.line(hook, tip, 8, ROPE["edge"])
    layer.line(hook, tip, 4.5, ROPE["strand"])
    twists = int(dist(hook, tip) / 16)
    for twist in range(1, twists):
        x, y = (a + (b - a) * twist / twists for a, b in zip(hook, tip, strict=True))
        layer.line((x - 2, y + 2), (x + 2, y - 2), 1.6, ROPE["twist"])
    layer.disc(*hook, 9, HOOK["edge"])
    layer.disc(*hook, 6, HOOK["top"], bottom=HOOK["bottom"])


def _place(rock: Block, across: float, up: float) -> tuple[float, float]:
    c, s = cos(radians(rock.angle)), sin(radians(rock.angle))
    return rock.x + across * c - up * s, rock.y + across * s + up * c


def _is_inside(rock: Block, x: float, y: float, margin: float = 0.0) -> bool:
    c, s = cos(radians(rock.angle)), sin(radians(rock.angle))
    across, up = (x - rock.x) * c + (y - rock.y) * s, (y - rock.y) * c - (x - rock.x) * s
    if rock.shape == "circle":
        return hypot(across, up) < rock.w / 2 - margin
    half = rock.w / 2 * (0.5 - up / rock.h if rock.shape == "triangle" else 1)
    return abs(across) < half - margin and abs(up) < rock.h / 2 - margin


def _draw_mass(layer: Layer, rock: Block, grown: float, color: Color, shift: float = 0.0) -> None:
    x, y = rock.x + shift, shift - rock.y
    angle = -radians(rock.angle)
    w, h = rock.w + 2 * grown, rock.h + 2 * grown
    if rock.shape == "triangle":
        w, h = w + 2 * grown, h + grown
        layer.sprite(BITS["crag"], x, y, h / 200, angle, color, stretch=w / h)
    else:
        layer.box(Rect.around(x, y, w, h), color, w if rock.shape == "circle" else 6 + grown, angle=angle)


def draw_rocks(layer: Layer, fort: Fort, isle: Isle) -> None:
    """Draws the rocks coat by coat, so that those which touch become one crag, and then their turf."""
    rocks = [block for block in fort.blocks if block.material == ROCK]
    rng = Random(1)
    coats = (
        (_OUTLINE, ink(isle.rock), 0),
        (0, shaded(isle.rock, 0.28), 0),
        (-2, lit(isle.rock, 0.3), -2),
        (-3.5, isle.rock, -1),
    )
    for grown, color, shift in coats:
        for rock in rocks:
            _draw_mass(layer, rock, grown, color, shift)
    for rock in rocks:
        for _ in range(min(40, int(rock.w * rock.h / 800))):
            x, y = _place(rock, rock.w * rng.uniform(-0.5, 0.5), rock.h * rng.uniform(-0.5, 0.5))
            if _is_inside(rock, x, y, 15):
                layer.sprite(isle.art["pebble"], x, -y, 0.3 + 0.7 * rng.random() ** 2, rng.uniform(-0.5, 0.5))
    for rock in rocks:
        if rock.shape == "box" and abs(rock.angle) < 50:
            _draw_turf(layer, rock, rocks, isle)


def _draw_turf(layer: Layer, rock: Block, rocks: list[Block], isle: Isle) -> None:
    count = max(1, round(rock.w / _TURF))
    for number in range(count):
        across = rock.w * ((number + 0.5) / count - 0.5)
        if not any(_is_inside(other, *_place(rock, across, rock.h / 2 + 3)) for other in rocks):
            x, y = _place(rock, across, rock.h / 2)
            stretch = (rock.w / count + 2) / _TURF
            layer.sprite(isle.art["turf"], x, -y, 1, -radians(rock.angle), stretch=stretch)
