"""The light that falls on the table."""

from smithereens.games.tanks.rules.lamp import lamp_radius
from smithereens.games.tanks.rules.state import Battlefield
from smithereens.games.tanks.rules.table import Table
from smithereens.games.tanks.view.camera import CELL, SQUASH, table_rect
from smithereens.games.tanks.view.places import Look
from smithereens.games.tanks.view.tabletop import RIM, RIM_HEIGHT
from smithereens.gfx.color import Color, fade, lit, mix
from smithereens.gfx.layer import Layer

_DARK = 0x26284AFF
_LAMP_LIGHT = 0x8E8678FF
_LANTERN_LIGHT = 0xB89060B0
_LANTERN_COLORS = (0xFFD060FF, 0xFF7A6AFF, 0x7AE0B0FF, 0x8AB8FFFF)
_LANTERN_SPACING = 150


def light(lights: Layer, state: Battlefield, look: Look, dusk: float) -> Color:
    """Lays the window's light on the table, or the lamp's as `dusk` goes from 0 to 1. Returns the ambient."""
    top = table_rect(state.table)
    day = round(1 - dusk, 2)
    window = look.sprite("light" if look.sprites("prop") else "window-light")
    lights.disc(
        top.w * 0.45, top.h * 0.45, top.w * 0.52, fade(look.room_light, day), squash=0.7, soft=top.w * 0.55
    )
    lights.sprite(window, -40, -50, top.w / 260, color=fade(look.window_light, day))
    for x, y in _lanterns(state.table) if look.lanterns else ():
        lights.disc(x, y, 70, fade(_LANTERN_LIGHT, day), squash=SQUASH, soft=110)
    if (radius := lamp_radius(state)) is not None:
        lights.disc(top.cx, top.cy, radius * CELL, _LAMP_LIGHT, squash=SQUASH, soft=10)
    return mix(look.ambient, _DARK, round(dusk, 2))


def _lanterns(table: Table) -> list[tuple[float, float]]:
    top = table_rect(table)
    count = max(1, round(top.w / _LANTERN_SPACING))
    return [((n + 0.5) * top.w / count, y) for y in (-RIM_HEIGHT + 4, top.h + RIM / 2) for n in range(count)]


def draw_lanterns(layer: Layer, table: Table) -> None:
    for number, (x, y) in enumerate(_lanterns(table)):
        color = _LANTERN_COLORS[number % len(_LANTERN_COLORS)]
        layer.glow(x, y, 30, fade(color, 0.6))
        layer.disc(x, y, 6.5, lit(color, 0.7), bottom=color)
