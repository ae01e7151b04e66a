"""A tank as a stack of slices: each is turned and squashed, so the light on it stays at the upper left."""

from dataclasses import dataclass
from functools import cache
from math import cos, pi, sin

from smithereens.games.tanks.rules.kinds import KINDS, PLAYER
from smithereens.games.tanks.view.board import BITS, KIND_ART, KIND_COLORS, SHADOW, SQUASH
from smithereens.gfx.art import Sheet
from smithereens.gfx.color import WHITE, Color, fade, ink, lit, mix, shaded
from smithereens.gfx.layer import Layer

_RUBBER, _STEEL, _WARHEAD = 0x565470FF, 0xCFD6E6FF, 0xFF6A4DFF
_TURRET_TOP = 24
# The bottom and top of each part.
_HEIGHTS = {"tracks": (0, 7), "hull": (5, 13), "barrel": (16, 18), "muzzle": (15, 19), "turret": (14, _TURRET_TOP)}


@dataclass
class Pose:
    """Where and how to draw a tank. Angles are in radians."""

    x: float
    y: float
    hull: float
    turret: float
    recoil: float = 0.0
    """From 1 as it fires down to 0."""
    wound: float = 0.0
    """How far its key has turned."""
    lift: float = 0.0
    opacity: float = 1.0


@cache
def _slices(part: str, color: Color) -> tuple[list[tuple[float, Color]], list[tuple[float, Color]]]:
    """The heights and colours of a part's outline, then of its sides."""
    bottom, top = _HEIGHTS[part]
    steps = (top - bottom + 1) // 2
    deep = 0xA8400CFF if color == KIND_COLORS["yellow"] else 0x241458FF  # Yellow shades toward rust.
    outline = [(bottom + (top - bottom) * n / 3, ink(color)) for n in ((0, 1, 2, 3) if steps > 2 else (0, 3))]
    return outline, [(bottom + (top - bottom) * n / steps, mix(color, deep, 0.5 - 0.3 * n / steps)) for n in range(steps)]


def _solid(layer: Layer, art: Sheet, part: str, x: float, y: float, angle: float, color: Color, opacity: float) -> None:
    shape, top = art[part], y - _HEIGHTS[part][1]
    if opacity < 1:  # Slices would add up to something solid, so a ghost is only its top.
        layer.sprite(art[f"{part}-edge"], x, top, 1, angle, fade(shaded(color), opacity), squash=SQUASH)
        layer.sprite(shape, x, top, 1, angle, fade(color, opacity), squash=SQUASH)
        return
    outline, sides = _slices(part, color)
    layer.stack(art[f"{part}-edge"], x, y, angle, SQUASH, outline)
    layer.stack(shape, x, y, angle, SQUASH, sides)
    if part in ("hull", "turret"):
        layer.sprite(shape, x, top, 1, angle, lit(color, 0.9), squash=SQUASH, shade=color)
        layer.sprite(shape, x + 0.3, top + 0.4, 0.91, angle, lit(color, 0.42), squash=SQUASH, shade=shaded(color, 0.16))
    else:
        layer.sprite(shape, x, top, 1, angle, lit(color, 0.3), squash=SQUASH, shade=color)
    if trim := art.sprites.get(f"{part}-trim"):
        layer.sprite(trim, x, top, 1, angle, squash=SQUASH)


def draw_shadow(layer: Layer, pose: Pose) -> None:
    layer.sprite(BITS["blob"], pose.x + 7, pose.y + 4, 1.85, 0, fade(SHADOW | 0x90, pose.opacity), squash=0.7)


def draw_tank(layer: Layer, kind: str, color: Color, pose: Pose, number: int | None = None) -> None:
    """`number` goes on the turret in place of the emblem, where several players need telling apart."""
    art, opacity = KIND_ART[kind], pose.opacity
    aim_x, aim_y = cos(pose.turret), sin(pose.turret) * SQUASH
    x, y = pose.x - aim_x * 2 * pose.recoil, pose.y - pose.lift - aim_y * 2 * pose.recoil
    _solid(layer, art, "tracks", x, y, pose.hull, _RUBBER, opacity)
    drives = KINDS[kind].speed > 0 and opacity == 1
    if drives:
        _wheels(layer, x, y, pose.hull)
    _solid(layer, art, "hull", x, y, pose.hull, color, opacity)
    if drives:
        key_x, key_y = x - 22 * cos(pose.hull), y - 22 * sin(pose.hull) * SQUASH - 12
        spin = 0.35 + 0.65 * abs(cos(pose.wound))
        layer.sprite(BITS["key"], key_x, key_y, spin, pose.hull, squash=SQUASH, stretch=1 / spin)

    kick = 7 * pose.recoil
    gun_x, gun_y = x - aim_x * kick, y - aim_y * kick
    tip = _WARHEAD if kind in ("teal", "black") else color
    parts = [("barrel", gun_x, gun_y, lit(color, 0.5) if kind == PLAYER else _STEEL), ("muzzle", gun_x, gun_y, tip)]
    parts.insert(0 if aim_y > 0.45 * SQUASH else 2, ("turret", x, y, color))
    layer.sprite(BITS["blob"], x + 4, y - 10, 0.95, 0, fade(SHADOW | 0x60, opacity), squash=0.7)
    for part, part_x, part_y, tint in parts:
        _solid(layer, art, part, part_x, part_y, pose.turret, tint, opacity)
    if number is None:
        layer.sprite(art["emblem"], x, y - _TURRET_TOP, 1, 0, fade(WHITE, opacity), squash=0.86)
    else:
        layer.text(str(number), x, y - _TURRET_TOP, 17, 0xFFF4E0FF, "heading", "centre")
    if kind == PLAYER:
        layer.sprite(BITS["flag"], x - 9, y - _TURRET_TOP + 3, 0.85, 0.1 * sin(pose.wound * 1.7) - 0.3 * pose.recoil)


def _wheels(layer: Layer, x: float, y: float, hull: float) -> None:
    """Along whichever side faces the viewer."""
    if cos(hull) < 0:
        hull += pi
    c, s = cos(hull), sin(hull)
    if c > 0.35:
        for along in (-16, -5.5, 5.5, 16):
            layer.sprite(BITS["wheel"], x + along * c - 21 * s, y + (along * s + 21 * c) * SQUASH - 3.2, 0.9)
