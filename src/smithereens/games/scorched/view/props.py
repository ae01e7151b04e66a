"""What stands on the field besides tanks: dummies, fires, finds and the sea."""

from math import sin

import numpy as np

from smithereens.core.game import TICK_RATE
from smithereens.games.scorched.rules.state import Find, FindKind, Tank, Yard
from smithereens.games.scorched.view import art
from smithereens.games.scorched.view.art import LAND, PROPS, SHELLS, TANKS
from smithereens.games.scorched.view.camera import CELL, FLOOR, place
from smithereens.games.scorched.view.tanks import TankView
from smithereens.gfx.camera import Rect
from smithereens.gfx.color import WHITE, fade
from smithereens.gfx.layer import Layer
from smithereens.gfx.pictures import Sprite

FIND_ART: dict[FindKind, tuple[Sprite, float]] = {
    "chest": (LAND["chest"], 0),
    "crystal": (LAND["crystal-pink"], 8),
    "keg": (PROPS["keg"], -2),
    "crate": (PROPS["crate"], -5),
}
"""Each find's picture, and how far below the middle of its cell that is placed."""
_DESCENT_CELLS_PER_SECOND = 14
_DESCENT_SECONDS = 3.2
_WAVE_GAP = 20.0
_PRIZE_GLOW = 0xFFD87060


def draw_target(layer: Layer, lights: Layer, tank: Tank, view: TankView, clock: float) -> None:
    x, y = view.feet
    if tank.role == "dummy":
        layer.sprite(PROPS["dummy"], x, y + 1, angle=0.2 * view.rattle * sin(clock * 30))
        return
    lights.glow(x, y - 14, 120, fade(art.FIRELIGHT, 0.35))
    for aside, size in ((-10, 1.2), (10, 1.1), (0, 1.9)):
        flicker = 1 + 0.15 * sin(clock * 11 + aside + tank.seat)
        layer.sprite(SHELLS["flame"], x + aside, y - 6, size * flicker, 0.1 * sin(clock * 6 + aside))
    layer.sprite(PROPS["logs"], x, y + 1)


class FindsView:
    """A crate is on the ground as far as the rules go. Here it is seen to come down."""

    def __init__(self) -> None:
        self._dropped_at: dict[int, int] = {}
        """The tick on which a crate was dropped, by its column."""

    def drop(self, column: int, tick: int) -> None:
        self._dropped_at[column] = tick

    def draw(self, layer: Layer, lights: Layer, yard: Yard, clock: float) -> None:
        for find in yard.finds:
            picture, sunk = FIND_ART[find.kind]
            height = self._height(find, yard.tick)
            x, y = place(find.x + 0.5, find.y + 0.5 + height)
            sway = 0.12 * sin(clock * 3) if height else 0.0
            if height:
                layer.sprite(TANKS["parachute"], x, y - 12, angle=sway)
            if find.kind != "keg" and not height:  # A light that moved would redraw the whole light map.
                lights.glow(x, y, 46, _PRIZE_GLOW)
            layer.sprite(picture, x, y + sunk, 0.9 if find.struck_by is None else 1.1, sway)

    def _height(self, find: Find, tick: int) -> float:
        if find.kind != "crate" or find.x not in self._dropped_at:
            return 0.0
        seconds_left = _DESCENT_SECONDS - (tick - self._dropped_at[find.x]) / TICK_RATE
        return max(0.0, seconds_left * _DESCENT_CELLS_PER_SECOND)


def draw_sea(layer: Layer, seen: Rect, rows: int, clock: float) -> None:
    """Draws the water over all that is under it, across the part of the picture that is `seen`."""
    surface = FLOOR - rows * CELL + 5
    layer.box(Rect(seen.x, surface, seen.w, seen.bottom - surface), art.WATER_TOP, bottom=art.WATER_DEEP)
    layer.box(Rect(seen.x, surface - 1, seen.w, 2.5), fade(art.FOAM, 0.85))
    x = np.arange(seen.x, seen.right, _WAVE_GAP)
    swell = np.sin(x / 37 + clock * 1.8) + np.sin(x / 13 - clock)
    layer.batch(
        PROPS["drift"], x, np.full_like(x, surface), 0.7, fade(WHITE, 0.8), squash=0.35 + 0.15 * swell
    )
