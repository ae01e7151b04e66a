"""The pieces in orbit and in flight. Orbits are posed as arrays, since each has up to eighty."""

from collections.abc import Sequence
from itertools import chain
from math import tau

import numpy as np
from numpy.typing import NDArray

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
_FAR_SIDE = np.uint32(0xDCDCECFF)
_NEAR_SIDE = np.uint32(0xFFFFFFFF)
_THROWN_STREAK = 0xFFE0A0C0
_THROWN_TAIL = 0xFFC24700
_PARTS = 3
"""A piece is a streak, a backing and a picture."""
_WHOLE_QUAD = np.dtype((np.void, QUAD.size))
_STREAK_SCALE = 1.5
_RADIANS = tau / TURN
_THINNING_BY_GAP = np.interp(range(47), (26, 46), (165, 0)).astype(np.uint32)
_SEAT_GAP = 4
"""What a seat adds to a piece's nearness, which runs from -1 to 1, so that one sort parts the orbits too."""

PieceKey = tuple[int, int, str, int, int]
"""A piece's seat, id, kind, cell and angle. In a room, a wrong guess gives one id to different pieces."""


def _row_of(piece: Piece, seat: int) -> Floats:
    """A piece's orbit, then the slot of each of its parts, then their scales."""
    (backing, backing_scale), (picture, scale) = loose_parts(piece.kind, piece.cell)
    start = piece.angle * _RADIANS
    pace = spin_share(piece.crest) * _RADIANS
    tumble = (1.2 + piece.id % 5) * (-1) ** piece.id * min(1.0, 9 / (piece.mass + 1))
    orbit = _SEAT_GAP * seat, start, pace, piece.crest, piece.taken_at, piece.from_x, piece.from_y, tumble
    return np.array(
        (*orbit, STORM["rain"].slot, backing.slot, picture.slot, _STREAK_SCALE, backing_scale, scale)
    )


def _shape_of(funnel: Funnel) -> tuple[float, ...]:
    """What an orbit takes from its funnel: its foot, what its rise multiplies, its turning and its size."""
    foot = funnel.x, funnel.y - 14, funnel.orbit * NARROWEST
    lean = 0.3 * funnel.lean_x * _CLIMBS_TO
    by_rise = (
        lean,
        funnel.height * _CLIMBS_TO,
        funnel.orbit * (1 - NARROWEST),
        1.15 * funnel.radius(_CLIMBS_TO),
    )
    return *foot, *by_rise, funnel.spin, funnel.clock, funnel.stature.debris * funnel.grown


class Orbit:
    """One storm's pieces, as one frame shows them."""

    def __init__(self) -> None:
        self.back = b""
        """The quads of what is behind the funnel."""
        self.front = b""
        self.marked = Layer()
        self.roped: list[tuple[Piece, Point]] = []


class Debris:
    """Every storm's orbit. They are posed together, since numpy costs more by the call than the piece."""

    def __init__(self) -> None:
        self.pictures: set[Sprite] = {STORM["rain"]}
        self._keys: list[PieceKey] = []
        self._rows: dict[PieceKey, Floats] = {}
        self._columns: Floats = np.zeros((0, 0))
        self._middles: Floats | None = None

    def keep_clear_of(self, creatures: Sequence[Rect]) -> None:
        """A piece fades as it crosses one of these."""
        middles = [(left + w / 2, top + h / 2) for left, top, w, h in creatures]
        self._middles = np.array(middles).T[..., None] if middles else None

    def _colors(self, x: Floats, y: Floats, near: Floats) -> Colors:
        """A piece is darker on the far side, and thinner over a creature."""
        colors: NDArray[np.uint32] = np.where(near < 0, _FAR_SIDE, _NEAR_SIDE)
        if self._middles is not None:
            gap = np.maximum(abs(x - self._middles[0]), abs(y - self._middles[1])).min(axis=0)
            colors -= _THINNING_BY_GAP.take(gap.astype(np.intp), mode="clip")
        return colors

    def _note(self, storms: Sequence[Storm]) -> None:
        keys = [
            (storm.seat, piece.id, piece.kind, piece.cell, piece.angle)
            for storm in storms
            for piece in storm.pieces
        ]
        if keys == self._keys:
            return
        self._keys = keys
        known = self._rows
        self._rows = {}
        for key, piece in zip(keys, chain.from_iterable(storm.pieces for storm in storms), strict=True):
            if key not in known:
                known[key] = _row_of(piece, seat=key[0])
                self.pictures.update(sprite for sprite, _ in loose_parts(piece.kind, piece.cell))
            self._rows[key] = known[key]
        self._columns = np.array(list(self._rows.values())).T.copy()

    def pose(self, storms: Sequence[Storm], funnels: Sequence[Funnel], clock: float) -> list[Orbit]:
        """`clock` is the match's, to a fraction of a tick."""
        orbits = [Orbit() for _ in storms]
        counts = [len(storm.pieces) for storm in storms]
        if not any(counts):
            return orbits
        self._note(storms)
        seat_gap, start, pace, crest, taken_at, from_x, from_y, tumble = self._columns[: -2 * _PARTS]
        shapes = np.array([_shape_of(funnel) for funnel in funnels]).T.repeat(counts, axis=1)
        foot_x, foot_y, foot_width, lean, height, flare, clearance, turned, seconds, size = shapes
        age = np.maximum(0, clock - taken_at)
        rise = np.minimum(crest, age * CLIMB)
        angle = start + turned * pace
        across, near = np.cos(angle), np.sin(angle)
        width = np.maximum(foot_width + flare * rise, clearance * rise)
        loose = np.maximum(0, 1 - age / _CAPTURE_TICKS) ** 2
        x = foot_x + lean * rise + across * width
        y = foot_y - height * rise + near * width * (ELLIPSE - 0.4 * ELLIPSE * rise)
        x += (from_x - x) * loose
        y += (from_y - y) * loose
        scales = self._columns[-_PARTS:] * size
        first = 0
        for storm, funnel, orbit in zip(storms, funnels, orbits, strict=True):
            for index in _draw_marked(orbit, storm, funnel, clock, (x[first:], y[first:])):
                scales[:, first + index] = 0
            first += len(storm.pieces)
        colors = self._colors(x, y, near)
        spin = seconds * tumble
        angles = np.array((np.arctan2(across * (ELLIPSE * 0.7), -near), spin + 0.6, spin))
        slots = self._columns[-2 * _PARTS : -_PARTS]
        quads = sprite_quads(slots, np.array([x] * _PARTS), y, scales, colors, angles, 1.0)
        _part(orbits, quads, near + seat_gap, scales)
        return orbits


def _part(orbits: list[Orbit], quads: bytes, nearness: Floats, scales: Floats) -> None:
    """Shares the quads that have a size among the backs and the fronts of the orbits, from far to near."""
    depths = np.where(scales, nearness, np.inf).ravel("F")
    order = depths.argsort(kind="stable")
    packed = np.frombuffer(quads, _WHOLE_QUAD)[order].tobytes()
    edges = range(-_SEAT_GAP // 2, _SEAT_GAP * len(orbits), _SEAT_GAP // 2)
    cuts = (QUAD.size * depths.searchsorted(edges, sorter=order)).tolist()
    for seat, orbit in enumerate(orbits):
        first, middle, end = cuts[2 * seat : 2 * seat + 3]
        orbit.back = packed[first:middle]
        orbit.front = packed[middle:end]


def _draw_marked(
    orbit: Orbit, storm: Storm, funnel: Funnel, clock: float, at: tuple[Floats, Floats]
) -> list[int]:
    """Ready pieces are gold, and drop to a fan; roped ones are ember. Returns the index of each."""
    marked = [
        index
        for index, piece in enumerate(storm.pieces)
        if piece.ready_at is not None or piece.roped_to is not None
    ]
    layer = orbit.marked
    scale = funnel.stature.debris * funnel.grown
    ready = 0
    for index in marked:
        piece = storm.pieces[index]
        x, y = at[0].item(index), at[1].item(index)
        if piece.ready_at is not None:
            dx, dy = fan_offset(storm, ready)
            dropped = settle((clock - piece.ready_at) / _READYING_TICKS)
            x, y = x + (funnel.x + dx - x) * dropped, y + (funnel.y + dy - 14 - y) * dropped
            ready += 1
            layer.glow(x, y, 34 * scale, _READY_GLOW)
            layer.arc(x, y, 24 * scale, 2.5 * scale, _GOLD)
        if piece.roped_to is not None:
            orbit.roped.append((piece, (x, y)))
        color = _EMBER if piece.ready_at is None else _GOLD
        draw_loose(layer, piece.kind, piece.cell, x, y, scale, 2 * funnel.clock + piece.id, color)
    return marked


def draw_thrown(layer: Layer, missile: Missile, behind: float, funnel: Funnel) -> None:
    x, y = missile.x - missile.vx * behind, missile.y - missile.vy * behind
    scale = funnel.stature.debris
    layer.sprite(SPARKS["blob"], x, y + 4, 0.8 * scale, color=SHADOW | 0x70, squash=0.5)
    y -= 24
    streak_seconds = min(0.13, missile.age / TICK_RATE)
    start = x - missile.vx * streak_seconds, y - missile.vy * streak_seconds
    layer.line(start, (x, y), 14 * scale, _THROWN_STREAK, tail=(1, _THROWN_TAIL))
    draw_loose(layer, missile.kind, missile.cell, x, y, scale, funnel.clock * 14 + missile.id, WHITE)
