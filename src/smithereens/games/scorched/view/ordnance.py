"""Shells and their trails, liquids, and the traces of earlier shots."""

from collections import deque
from collections.abc import Collection
from dataclasses import dataclass
from itertools import pairwise
from math import atan2, hypot, sin

import numpy as np

from smithereens.core.game import TICK_RATE
from smithereens.games.scorched.rules.catalogue import WEAPONS
from smithereens.games.scorched.rules.liquids import LICKS
from smithereens.games.scorched.rules.state import BARREL_LENGTH, WIDTH, Flow, Point, Shell, Yard
from smithereens.games.scorched.view.art import CONFETTI, SHELLS, TANKS, WHITE_HOT, color_of
from smithereens.games.scorched.view.camera import CELL, FLOOR, place
from smithereens.gfx.camera import Rect
from smithereens.gfx.color import WHITE, Color, fade, lit, mix
from smithereens.gfx.layer import Floats, Layer

_TICKS_PER_TRAIL_POINT = 4
_TRAIL_POINTS = 14
_MOST_FINE_TRAILS = 6  # Any more are drawn with half of their points, and no hot core.
_DOT_GAP = 13.0
_ROCKETS = ("missile", "nuke", "mirv")
_TRAIL_COLORS = {
    "tracer": 0x8CFF7AFF,
    "frog": 0x8CE860FF,
    "riot_bomb": 0x7FD8FFFF,
    "dirt": 0xC89460FF,
    "mud": 0xA8683CFF,
    "napalm": 0xFF6A2AFF,
    "roller": 0xD8D0E8FF,
    "digger": 0xF0D070FF,
    "sandhog": 0xFF9FB0FF,
    "funky": 0xD890FFFF,
}
_BURNING = 0xFFA83CFF
_TRAIL_END = 0xFF6A8A90
_EXHAUST_GLOW = 0xFF9A3CC0
_MUD = 0x8E5430FF
_NAPALM = (0xFF5A1CFF, 0xFFE23AFF)  # At the surface, and deep down.
_HOT_NAPALM = (0x8A64FFFF, 0xF4FCFFFF)


@dataclass
class _Trail:
    color: Color
    points: deque[Point]


def trail_color(shell: Shell) -> Color:
    family = WEAPONS[shell.weapon].family
    if family == "funky" and shell.part:
        return CONFETTI[shell.part % len(CONFETTI)]
    return _TRAIL_COLORS.get(family, _BURNING)


def dots(path: list[Point]) -> tuple[Floats, Floats]:
    """Points of the picture, evenly along a path of the field. A jump across the field is left blank."""
    x, y = np.array(path).T
    steps = np.hypot(np.diff(x), np.diff(y))
    along = np.concatenate([[0], np.cumsum(np.where(steps < WIDTH / 2, steps * CELL, 1e-3))])
    wanted = np.arange(0, along[-1], _DOT_GAP)
    return np.interp(wanted, along, x) * CELL, FLOOR - np.interp(wanted, along, y) * CELL


class Ordnance:
    def __init__(self) -> None:
        self._trails: dict[int, _Trail] = {}
        self._traces: tuple[object, Layer] = (None, Layer())

    def observe(self, yard: Yard) -> None:
        flying = {shell.id: shell for shell in yard.shells if shell.mode == "fly" and shell.has_left_owner}
        for number, shell in flying.items():
            if number not in self._trails or not shell.age % _TICKS_PER_TRAIL_POINT:
                trail = self._trails.setdefault(
                    number, _Trail(trail_color(shell), deque(maxlen=_TRAIL_POINTS))
                )
                trail.points.append(place(shell.x, shell.y))
        for number in [number for number in self._trails if number not in flying and not yard.tick % 2]:
            self._trails[number].points.popleft()
            if not self._trails[number].points:
                del self._trails[number]

    def draw_traces(self, layer: Layer, yard: Yard, own_seats: Collection[int]) -> None:
        """Draws the last shot's trace, those of whoever is aiming and of `own_seats`, and every tracer's."""
        is_aiming = yard.phase == "aim" and not yard.together
        aimers = {*own_seats, yard.turn} if is_aiming else set(own_seats)
        wanted = (
            each for each in yard.traces if each.lasting or each is yard.traces[-1] or each.owner in aimers
        )
        shown = [trace for trace in wanted if len(trace.points) > 1]
        if (
            key := [(trace.owner, trace.points[-1], yard.turn, trace.owner in aimers) for trace in shown]
        ) != self._traces[0]:
            self._traces = key, Layer()
            for trace in shown:
                color = lit(color_of(yard.tanks[trace.owner]), 0.1 if trace.lasting else 0.75)
                is_bright = trace.lasting or trace.owner in aimers or trace.owner == yard.turn
                opacity = 0.9 if is_bright else 0.4
                self._traces[1].batch(
                    TANKS["dot"], *dots(trace.points), 1.25 if trace.lasting else 0.9, fade(color, opacity)
                )
        layer.add(self._traces[1])

    def draw(
        self, ribbons: Layer, layer: Layer, bloom: Layer, yard: Yard, blend: float, clock: float
    ) -> None:
        heads = {shell.id: _drawn_place(shell, blend) for shell in yard.shells}
        stride = 1 if len(self._trails) <= _MOST_FINE_TRAILS else 2
        for number, trail in self._trails.items():
            points = [*trail.points, heads[number]] if number in heads else [*trail.points]
            _draw_trail(ribbons, points[(len(points) - 1) % stride :: stride], trail.color, stride)
        for shell in yard.shells:
            pivot = yard.tanks[shell.owner].pivot
            if shell.has_left_owner or hypot(shell.x - pivot[0], shell.y - pivot[1]) > BARREL_LENGTH:
                _draw_shell(layer, bloom, shell, *heads[shell.id], clock)


def _drawn_place(shell: Shell, blend: float) -> Point:
    seconds_behind = (1 - blend) / TICK_RATE if shell.age else 0.0
    return place(shell.x - shell.vx * seconds_behind, shell.y - shell.vy * seconds_behind)


def _draw_trail(layer: Layer, points: list[Point], color: Color, stride: int) -> None:
    """`points` has one in every `stride` of a trail's."""
    stretches = [
        (n, a, b) for n, (a, b) in enumerate(pairwise(points)) if abs(a[0] - b[0]) < WIDTH * CELL / 2
    ]
    step = stride / _TRAIL_POINTS
    for n, start, end in stretches:
        tint = mix(_TRAIL_END, color, (n + 1) * step * 1.6)
        layer.line(start, end, 0.8 + 5.2 * (n + 1) * step, tint, tail=(0.8 + 5.2 * n * step, tint))
    for n, start, end in stretches[4:] if stride == 1 else ():
        layer.line(start, end, 2.6 * (n + 1) * step, WHITE_HOT, tail=(2.6 * n * step, WHITE_HOT))


def _draw_shell(layer: Layer, bloom: Layer, shell: Shell, x: float, y: float, clock: float) -> None:
    weapon = WEAPONS[shell.weapon]
    name: str = weapon.family
    angle = atan2(-shell.vy, shell.vx)
    tint = WHITE
    scale = 0.8 + min(0.5, weapon.radius / 120)
    if name in _ROCKETS or shell.locked:
        layer.sprite(
            SHELLS["exhaust"], x, y, scale * 0.85, angle, stretch=1 + 0.12 * sin(clock * 60 + shell.id)
        )
        bloom.glow(x, y, 26, _EXHAUST_GLOW)
    if shell.weapon == "deaths_head":
        name = "skull"
        angle = 0.3 * sin(clock * 9 + shell.id)
    elif name == "funky" and shell.part:
        name = "bomblet"
        tint = trail_color(shell)
        scale = 1.0
        bloom.glow(x, y, 22, tint)
    elif name == "frog":
        angle = 0.012 * shell.vx
    elif name in ("roller", "funky", "dirt", "riot_bomb", "napalm"):
        angle = x / 9 if shell.mode == "roll" else x / 30
    elif shell.mode == "dig":
        angle += 0.25 * sin(clock * 50 + shell.id)
    layer.sprite(SHELLS[name], x, y, scale, angle, tint)


def draw_flow(layer: Layer, lights: Layer, bloom: Layer, flow: Flow, clock: float) -> None:
    burns = WEAPONS[flow.weapon].family == "napalm"
    hot = flow.weapon == "hot_napalm"
    surface_color, deep_color = _HOT_NAPALM if hot else _NAPALM
    color = surface_color if burns else _MUD
    left = min(1.0, 3 * (1 - flow.licks / LICKS))
    pool = set(flow.pool)
    for column, row in flow.pool:
        x, y = place(column, row + 1)
        depth = sum((column, row + up) in pool for up in (1, 2, 3))
        tint = fade(mix(color, deep_color, 0.35 * depth), left)
        layer.box(Rect(x - 1, y + 3, CELL + 2, CELL + 1), tint, radius=3)
    for drop in flow.drops:
        x, y = place(drop.x + 0.5, drop.y + 0.3)
        layer.disc(x, y, 8, lit(color, 0.3), bottom=color)
    if not burns:
        return
    surface = [cell for cell in flow.pool if (cell[0], cell[1] + 1) not in pool]
    for n, (column, row) in enumerate(surface + [(drop.x, drop.y) for drop in flow.drops]):
        x, y = place(column + 0.5, row + 0.6)
        size = left * (1.15 + 0.4 * sin(clock * 11 + column * 2.3))
        layer.sprite(SHELLS["hot-flame" if hot else "flame"], x, y, size, 0.15 * sin(clock * 7 + column))
        if not n % 4:
            bloom.glow(x, y - 6, 34, fade(color, 0.6 * left))
            lights.glow(x, y, 110, fade(color, 0.16 * left))
