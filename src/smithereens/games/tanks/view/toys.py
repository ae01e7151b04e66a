"""A tank as a stack of slices: each is turned and squashed, so the light on it stays at the upper left."""

from dataclasses import dataclass
from functools import cache
from math import cos, pi, sin

from smithereens.games.tanks.rules.kinds import KINDS, PLAYER
from smithereens.games.tanks.view.art import BITS, KIND_ART, KIND_COLORS, SHADOW
from smithereens.games.tanks.view.camera import SQUASH
from smithereens.gfx.color import WHITE, Color, fade, ink, lit, mix, shaded
from smithereens.gfx.fireballs import SPARKS
from smithereens.gfx.layer import Layer, Slice, Solid
from smithereens.ui.theme import TEXT

_RUBBER = 0x565470FF
_STEEL = 0xCFD6E6FF
_WARHEAD = 0xFF6A4DFF
_TURRET_TOP = 24
# The bottom and top of each part.
_HEIGHTS = {
    "tracks": (0, 7),
    "hull": (5, 13),
    "barrel": (16, 18),
    "muzzle": (15, 19),
    "turret": (14, _TURRET_TOP),
}
_RUST = 0xA8400CFF
_INDIGO = 0x241458FF


@dataclass
class Pose:
    """Where and how to draw a tank. Angles are in radians."""

    x: float
    y: float
    hull: float
    turret: float
    recoil: float = 0.0
    """The gun's recoil, from 1 as it fires down to 0."""
    wound: float = 0.0
    """How far the wind-up key has turned."""
    lift: float = 0.0
    opacity: float = 1.0


@cache
def _part(kind: str, part: str, color: Color) -> Solid:
    """A part from the bottom up: its outline, its sides, a bright rim, its top and its trim."""
    art = KIND_ART[kind]
    bottom, top = _HEIGHTS[part]
    shape = art[part]
    steps = (top - bottom + 1) // 2
    deep = _RUST if color == KIND_COLORS["yellow"] else _INDIGO  # Yellow shades toward rust.
    heights = (bottom, (bottom + top) / 2, top) if steps > 2 else (bottom, top)
    slices = [Slice(art[f"{part}-edge"], z, 1, ink(color), ink(color)) for z in heights]
    for step in range(steps):
        side = mix(color, deep, 0.46 - 0.3 * step / steps)
        slices.append(Slice(shape, bottom + (top - bottom) * step / steps, 1, side, side))
    if part in ("hull", "turret"):
        slices.append(Slice(shape, top, 1, lit(color, 0.9), lit(color, 0.1)))
        slices.append(Slice(shape, top - 0.3, 0.9, lit(color, 0.42), shaded(color, 0.08)))
    else:
        slices.append(Slice(shape, top, 1, lit(color, 0.3), color))
    if trim := art.sprites.get(f"{part}-trim"):
        slices.append(Slice(trim, top, 1, WHITE, WHITE))
    return Solid(slices)


def _solid(
    layer: Layer, kind: str, part: str, x: float, y: float, angle: float, color: Color, opacity: float
) -> None:
    if opacity == 1:
        layer.solid(_part(kind, part, color), x, y, angle, SQUASH)
        return
    # Faint slices would add up to something solid, so a ghost is only its top.
    for name, tint in ((f"{part}-edge", shaded(color)), (part, color)):
        layer.sprite(
            KIND_ART[kind][name], x, y - _HEIGHTS[part][1], 1, angle, fade(tint, opacity), squash=SQUASH
        )


def draw_shadow(layer: Layer, pose: Pose) -> None:
    layer.sprite(
        SPARKS["blob"], pose.x + 7, pose.y + 4, 1.85, 0, fade(SHADOW | 0x90, pose.opacity), squash=0.7
    )


def draw_tank(layer: Layer, kind: str, color: Color, pose: Pose, number: int | None = None) -> None:
    """Draws a tank. `number` takes the emblem's place, where several players need telling apart."""
    art = KIND_ART[kind]
    opacity = pose.opacity
    aim_x, aim_y = cos(pose.turret), sin(pose.turret) * SQUASH
    x, y = pose.x - aim_x * 2 * pose.recoil, pose.y - pose.lift - aim_y * 2 * pose.recoil
    _solid(layer, kind, "tracks", x, y, pose.hull, _RUBBER, opacity)
    drives = KINDS[kind].speed > 0 and opacity == 1
    if drives:
        _wheels(layer, x, y, pose.hull)
    _solid(layer, kind, "hull", x, y, pose.hull, color, opacity)
    if drives:
        key_x, key_y = x - 22 * cos(pose.hull), y - 22 * sin(pose.hull) * SQUASH - 12
        spin = 0.35 + 0.65 * abs(cos(pose.wound))
        layer.sprite(BITS["key"], key_x, key_y, spin, pose.hull, squash=SQUASH, stretch=1 / spin)

    kick = 7 * pose.recoil
    gun_x, gun_y = x - aim_x * kick, y - aim_y * kick
    tip = _WARHEAD if kind in ("teal", "black") else color
    parts = [
        ("barrel", gun_x, gun_y, lit(color, 0.5) if kind == PLAYER else _STEEL),
        ("muzzle", gun_x, gun_y, tip),
    ]
    parts.insert(0 if aim_y > 0.45 * SQUASH else 2, ("turret", x, y, color))
    layer.sprite(SPARKS["blob"], x + 4, y - 10, 0.95, 0, fade(SHADOW | 0x60, opacity), squash=0.7)
    for part, part_x, part_y, tint in parts:
        _solid(layer, kind, part, part_x, part_y, pose.turret, tint, opacity)
    if number is None:
        layer.sprite(art["emblem"], x, y - _TURRET_TOP, 1, 0, fade(WHITE, opacity), squash=0.86)
    else:
        layer.text(str(number), x, y - _TURRET_TOP, 17, TEXT, "heading", "centre")
    if kind == PLAYER:
        layer.sprite(
            BITS["flag"], x - 9, y - _TURRET_TOP + 3, 0.85, 0.1 * sin(pose.wound * 1.7) - 0.3 * pose.recoil
        )


def _wheels(layer: Layer, x: float, y: float, hull: float) -> None:
    """Draws the wheels along whichever side faces the viewer."""
    if cos(hull) < 0:
        hull += pi
    c, s = cos(hull), sin(hull)
    if c > 0.35:
        for along in (-16, -5.5, 5.5, 16):
            layer.sprite(BITS["wheel"], x + along * c - 21 * s, y + (along * s + 21 * c) * SQUASH - 3.2, 0.9)
