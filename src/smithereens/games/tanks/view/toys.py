"""A tank as a stack of slices: each is turned and squashed, so the light on it stays at the upper left."""

from dataclasses import dataclass
from functools import cache
from math import cos, pi, sin

from smithereens.games.tanks.rules.hulls import TRACKS_FOOT, TRACKS_TOP, TURRET_TOP
from smithereens.games.tanks.rules.kinds import KINDS, PLAYER
from smithereens.games.tanks.view.art import BITS, KIND_ART, KIND_COLORS, SHADOW, TERRAIN, UPGRADE_ART
from smithereens.games.tanks.view.camera import DEPTH, SQUASH
from smithereens.gfx.color import WHITE, Color, fade, ink, lit, mix, shaded
from smithereens.gfx.fireballs import SPARKS
from smithereens.gfx.layer import Layer, Slice, Solid
from smithereens.ui.theme import TEXT

BODY_SCALE = 0.88
"""How large the sheets are drawn, so that a tank is as long as the room that it takes on the table."""
HEIGHTS = {
    "tracks": (TRACKS_FOOT * DEPTH, TRACKS_TOP * DEPTH),
    "hull": (7.0, 14.0),
    "barrel": (14.5, 16.5),
    "muzzle": (13.5, 17.5),
    "turret": (14.0, TURRET_TOP * DEPTH),
}
"""The bottom and top of each part."""
_RUBBER = 0x565470FF
_STEEL = 0xCFD6E6FF
_WARHEAD = 0xFF6A4DFF
_RUST = 0xA8400CFF
_INDIGO = 0x241458FF
_WORN_ON_TURRET = ("ricochet", "splitter", "rockets", "fan", "magazine", "drill", "caps", "helmet")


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
    opened: float = 0.0
    """How far a lid is open, from 0 to 1."""
    upgrades: tuple[str, ...] = ()


def scale_of(kind: str) -> float:
    """The sheet of a kind that is larger than usual is drawn at its size already, to keep it sharp."""
    return BODY_SCALE * min(1.0, KINDS[kind].size)


@cache
def _part(kind: str, part: str, color: Color) -> Solid:
    """A part from the bottom up: its outline, its sides, a bright rim, its top and its trim."""
    art = KIND_ART[kind]
    bottom, top = (height * KINDS[kind].size for height in HEIGHTS[part])
    scale = scale_of(kind)
    shape = art[part]
    steps = int(top - bottom + 1) // 2
    deep = _RUST if color == KIND_COLORS["yellow"] else _INDIGO  # Yellow shades toward rust.
    heights = (bottom, (bottom + top) / 2, top) if steps > 3 else (bottom, top)
    slices = [Slice(art[f"{part}-edge"], z, scale, ink(color), ink(color)) for z in heights]
    for step in range(steps):
        side = mix(color, deep, 0.46 - 0.3 * step / steps)
        slices.append(Slice(shape, bottom + (top - bottom) * step / steps, scale, side, side))
    if part in ("hull", "turret"):
        slices.append(Slice(shape, top, scale, lit(color, 0.9), lit(color, 0.1)))
        slices.append(Slice(shape, top - 0.3, 0.9 * scale, lit(color, 0.42), shaded(color, 0.08)))
    else:
        slices.append(Slice(shape, top, scale, lit(color, 0.3), color))
    if trim := art.sprites.get(f"{part}-trim"):
        slices.append(Slice(trim, top, scale, WHITE, WHITE))
    return Solid(slices)


@cache
def _shield() -> Solid:
    edges = [Slice(TERRAIN["shield-edge"], z, 1, ink(_STEEL), ink(_STEEL)) for z in (6, 10, 14, 18)]
    sides = [
        Slice(TERRAIN["shield"], z, 1, shaded(_STEEL, 0.5 - z / 45), shaded(_STEEL, 0.6 - z / 45))
        for z in range(6, 18, 2)
    ]
    return Solid([*edges, *sides, Slice(TERRAIN["shield"], 18, 1, WHITE, _STEEL)])


def draw_part(
    layer: Layer, kind: str, part: str, x: float, y: float, angle: float, color: Color, opacity: float
) -> None:
    if opacity == 1:
        layer.solid(_part(kind, part, color), x, y, angle, SQUASH)
        return
    # Faint slices would add up to something solid, so a ghost is only its top.
    top = y - HEIGHTS[part][1] * KINDS[kind].size
    for name, tint in ((f"{part}-edge", shaded(color)), (part, color)):
        layer.sprite(KIND_ART[kind][name], x, top, scale_of(kind), angle, fade(tint, opacity), squash=SQUASH)


def draw_shadow(layer: Layer, kind: str, pose: Pose) -> None:
    color = fade(SHADOW | 0x90, pose.opacity)
    layer.sprite(SPARKS["blob"], pose.x + 6, pose.y + 2, 1.7 * KINDS[kind].size, 0, color, squash=0.7)


def draw_tank(layer: Layer, kind: str, color: Color, pose: Pose, number: int | None = None) -> None:
    """Draws a tank. `number` takes the emblem's place, where several players need telling apart."""
    figures = KINDS[kind]
    aim_x, aim_y = cos(pose.turret), sin(pose.turret) * SQUASH
    x, y = pose.x - aim_x * 2 * pose.recoil, pose.y - pose.lift - aim_y * 2 * pose.recoil
    has_shield = figures.shield and pose.opacity == 1
    if has_shield and aim_y < 0:
        layer.solid(_shield(), x, y, pose.turret, SQUASH)
    _draw_chassis(layer, kind, color, pose, x, y)
    if has_shield and aim_y >= 0:
        layer.solid(_shield(), x, y, pose.turret, SQUASH)
    _draw_turret(layer, kind, color, pose, x, y)
    _draw_top(layer, kind, pose, x, y - HEIGHTS["turret"][1] * figures.size, number)


def _draw_chassis(layer: Layer, kind: str, color: Color, pose: Pose, x: float, y: float) -> None:
    size = KINDS[kind].size
    drives = KINDS[kind].speed > 0 and pose.opacity == 1
    draw_part(layer, kind, "tracks", x, y, pose.hull, _RUBBER, pose.opacity)
    if drives:
        _wheels(layer, x, y, pose.hull, size * BODY_SCALE)
    draw_part(layer, kind, "hull", x, y, pose.hull, color, pose.opacity)
    if pose.upgrades:
        _draw_worn(layer, pose, x, y - HEIGHTS["hull"][1] + 2, on_turret=False)
    if drives:
        back = 19 * size
        key_x, key_y = x - back * cos(pose.hull), y - back * sin(pose.hull) * SQUASH - 13 * size
        spin = 0.35 + 0.65 * abs(cos(pose.wound))
        layer.sprite(BITS["key"], key_x, key_y, spin * size, pose.hull, squash=SQUASH, stretch=1 / spin)


def _draw_turret(layer: Layer, kind: str, color: Color, pose: Pose, x: float, y: float) -> None:
    parts = [("turret", x, y, color)]
    if KINDS[kind].shells:
        kick = 7 * pose.recoil
        gun_x, gun_y = x - cos(pose.turret) * kick, y - sin(pose.turret) * SQUASH * kick
        gun = [
            ("barrel", gun_x, gun_y, lit(color, 0.5) if kind == PLAYER else _STEEL),
            ("muzzle", gun_x, gun_y, _WARHEAD if kind in ("teal", "black") else color),
        ]
        parts = parts + gun if sin(pose.turret) > 0.45 else gun + parts
    layer.sprite(SPARKS["blob"], x + 4, y - 11, 0.85, 0, fade(SHADOW | 0x60, pose.opacity), squash=0.7)
    for part, part_x, part_y, tint in parts:
        draw_part(layer, kind, part, part_x, part_y, pose.turret, tint, pose.opacity)
    if pose.upgrades:
        _draw_worn(layer, pose, x, y - HEIGHTS["muzzle"][1] - 1, on_turret=True)


def _draw_worn(layer: Layer, pose: Pose, x: float, y: float, on_turret: bool) -> None:
    angle = pose.turret if on_turret else pose.hull
    for name in dict.fromkeys(pose.upgrades):
        if (name in _WORN_ON_TURRET) == on_turret:
            layer.sprite(
                UPGRADE_ART[f"{name}-worn"], x, y, 0.95, angle, fade(WHITE, pose.opacity), squash=SQUASH
            )


def _draw_top(layer: Layer, kind: str, pose: Pose, x: float, y: float, number: int | None) -> None:
    """Draws what is on top of the turret: a crest, an emblem or a number, and whatever pops out of a lid."""
    sprites = KIND_ART[kind].sprites
    tint = fade(WHITE, pose.opacity)
    if number is not None:
        layer.text(str(number), x, y, 16, fade(TEXT, pose.opacity), "heading", "centre")
    elif "crest" in sprites:
        layer.sprite(sprites["crest"], x, y, color=tint)
    else:
        layer.sprite(sprites["emblem"], x, y, scale_of(kind), 0, tint, squash=0.86)
    if pose.opened:
        layer.sprite(sprites["open"], x, y, pose.opened, color=tint)
    if kind == PLAYER:
        layer.sprite(BITS["flag"], x - 8, y + 3, 0.8, 0.1 * sin(pose.wound * 1.7) - 0.3 * pose.recoil, tint)


def _wheels(layer: Layer, x: float, y: float, hull: float, scale: float) -> None:
    """Draws the wheels along whichever side faces the viewer."""
    if cos(hull) < 0:
        hull += pi
    c, s = cos(hull) * scale, sin(hull) * scale
    if cos(hull) > 0.35:
        for along in (-16, -5.5, 5.5, 16):
            down = (along * s + 21 * c) * SQUASH - 6.4 * scale
            layer.sprite(BITS["wheel"], x + along * c - 21 * s, y + down, 0.9 * scale)
