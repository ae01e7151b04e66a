"""The pieces in orbit and in flight. An orbit is posed as arrays, since it has up to eighty."""

from collections.abc import Sequence
from math import tau

import numpy as np

from smithereens.core.game import TICK_RATE, ticks
from smithereens.core.trig import TURN
from smithereens.games.eyewall.rules.orbit import CLIMB, ELLIPSE, NARROWEST, fan_offset, spin_share
from smithereens.games.eyewall.rules.state import Missile, Piece, Storm
from smithereens.games.eyewall.view.art import SHADOW, STORM, draw_loose, loose_parts
from smithereens.games.eyewall.view.funnel import Funnel, Point
from smithereens.gfx.camera import Rect
from smithereens.gfx.color import WHITE
from smithereens.gfx.ease import settle
from smithereens.gfx.fireballs import SPARKS
from smithereens.gfx.layer import QUAD, Colors, Floats, Layer, sprite_quads
from smithereens.gfx.pictures import Sprite

_CAPTURE_TICKS = ticks(0.6)
_READYING_TICKS = ticks(0.2)
_CLIMBS_TO = 0.62
"""The share of the funnel's height that the highest piece reaches."""
_GOLD = 0xFFD060FF
_EMBER = 0xFF8850FF
_READY_GLOW = 0xFFB030E0
_FAR_SIDE = np.uint32(0xDCDCEC00)
_NEAR_SIDE = np.uint32(0xFFFFFF00)
_THROWN_STREAK = 0xFFE0A0C0
_THROWN_TAIL = 0xFFC24700
_PARTS = 3
"""A piece is a streak, a backing and a picture."""
_WHOLE_PIECE = np.dtype((np.void, _PARTS * QUAD.size))
_STREAK_SCALE = 1.5
_RADIANS = tau / TURN


def _row_of(piece: Piece) -> tuple[float, ...]:
    """A piece's orbit, then the slot of each of its parts, then their scales."""
    (backing, backing_scale), (picture, scale) = loose_parts(piece.kind, piece.cell)
    start = piece.angle * _RADIANS
    pace = spin_share(piece.crest) * _RADIANS
    tumble = (1.2 + piece.id % 5) * (-1) ** piece.id * min(1.0, 9 / (piece.mass + 1))
    orbit = start, pace, piece.crest, piece.taken_at, piece.from_x, piece.from_y, tumble
    return *orbit, STORM["rain"].slot, backing.slot, picture.slot, _STREAK_SCALE, backing_scale, scale


def _alphas(x: Floats, y: Floats, creatures: Sequence[Rect]) -> Colors:
    if not creatures:
        return 0xFF
    middles = np.array([(left + w / 2, top + h / 2) for left, top, w, h in creatures])
    gap = np.maximum(abs(x - middles[:, :1]), abs(y - middles[:, 1:])).min(axis=0)
    return np.array(np.interp(gap, (26, 46), (90, 255)), np.uint32)


class Debris:
    """One storm's orbit, as one frame shows it."""

    def __init__(self) -> None:
        self.back = Layer()
        """What is behind the funnel."""
        self.front = Layer()
        self.roped: list[tuple[Piece, Point]] = []
        self._ids: list[int] = []
        self._rows: dict[int, tuple[float, ...]] = {}
        self._columns: Floats = np.zeros((0, 0))
        self._pictures: set[Sprite] = {STORM["rain"]}

    def _note(self, pieces: Sequence[Piece]) -> None:
        ids = [piece.id for piece in pieces]
        if ids == self._ids:
            return
        for piece in pieces:
            if piece.id not in self._rows:
                self._pictures.update(sprite for sprite, _ in loose_parts(piece.kind, piece.cell))
        self._ids = ids
        self._rows = {piece.id: self._rows.get(piece.id) or _row_of(piece) for piece in pieces}
        self._columns = np.array(list(self._rows.values())).T

    def pose(self, storm: Storm, funnel: Funnel, clock: float, creatures: Sequence[Rect]) -> None:
        """`clock` is the match's, to a fraction of a tick. A piece fades as it crosses one of `creatures`."""
        self.back = Layer()
        self.front = Layer()
        self.roped = []
        if not storm.pieces:
            return
        self._note(storm.pieces)
        start, pace, crest, taken_at, from_x, from_y, tumble = self._columns[: -2 * _PARTS]
        slots, scales = self._columns[-2 * _PARTS : -_PARTS], self._columns[-_PARTS:]
        age = np.maximum(0, clock - taken_at)
        rise = np.minimum(crest, age * CLIMB)
        angle = start + funnel.spin * pace
        across, near = np.cos(angle), np.sin(angle)
        foot = funnel.orbit * NARROWEST
        width = np.maximum(foot + (funnel.orbit - foot) * rise, 1.15 * funnel.radius(_CLIMBS_TO) * rise)
        loose = np.maximum(0, 1 - age / _CAPTURE_TICKS) ** 2
        x = funnel.x + 0.3 * funnel.lean_x * _CLIMBS_TO * rise + across * width
        y = funnel.y - 14 - funnel.height * _CLIMBS_TO * rise + near * width * ELLIPSE * (1 - 0.4 * rise)
        x += (from_x - x) * loose
        y += (from_y - y) * loose
        scales = scales * (funnel.stature.debris * funnel.grown)
        self._draw_marked(storm, funnel, clock, (x, y), scales)
        is_behind = near < 0
        colors = (np.where(is_behind, _FAR_SIDE, _NEAR_SIDE) | _alphas(x, y, creatures)).astype(np.uint32)
        spin = funnel.clock * tumble
        angles = np.array((np.arctan2(across * (ELLIPSE * 0.7), -near), spin + 0.6, spin))
        quads = sprite_quads(slots, np.array([x] * _PARTS), y, scales, colors, angles, 1.0)
        far_to_near = np.frombuffer(quads, _WHOLE_PIECE)[near.argsort()]
        behind = np.count_nonzero(is_behind)
        self.back.quads.append(far_to_near[:behind].tobytes())
        self.front.quads.insert(0, far_to_near[behind:].tobytes())
        self.back.pictures |= self._pictures

    def _draw_marked(
        self, storm: Storm, funnel: Funnel, clock: float, at: tuple[Floats, Floats], scales: Floats
    ) -> None:
        """Ready pieces are gold, and drop to a fan; roped ones are ember. Each has its `scales` zeroed."""
        ready = 0
        for index, piece in enumerate(storm.pieces):
            if piece.ready_at is None and piece.roped_to is None:
                continue
            x, y = float(at[0][index]), float(at[1][index])
            scale = funnel.stature.debris * funnel.grown
            scales[:, index] = 0
            if piece.ready_at is not None:
                dx, dy = fan_offset(storm, ready)
                dropped = settle((clock - piece.ready_at) / _READYING_TICKS)
                x, y = x + (funnel.x + dx - x) * dropped, y + (funnel.y + dy - 14 - y) * dropped
                ready += 1
                self.front.glow(x, y, 34 * scale, _READY_GLOW)
                self.front.arc(x, y, 24 * scale, 2.5 * scale, _GOLD)
            if piece.roped_to is not None:
                self.roped.append((piece, (x, y)))
            color = _EMBER if piece.ready_at is None else _GOLD
            draw_loose(self.front, piece.kind, piece.cell, x, y, scale, 2 * funnel.clock + piece.id, color)


def draw_thrown(layer: Layer, missile: Missile, behind: float, funnel: Funnel) -> None:
    x, y = missile.x - missile.vx * behind, missile.y - missile.vy * behind
    scale = funnel.stature.debris
    layer.sprite(SPARKS["blob"], x, y + 4, 0.8 * scale, color=SHADOW | 0x70, squash=0.5)
    y -= 24
    streak_seconds = min(0.13, missile.age / TICK_RATE)
    start = x - missile.vx * streak_seconds, y - missile.vy * streak_seconds
    layer.line(start, (x, y), 14 * scale, _THROWN_STREAK, tail=(1, _THROWN_TAIL))
    draw_loose(layer, missile.kind, missile.cell, x, y, scale, funnel.clock * 14 + missile.id, WHITE)
