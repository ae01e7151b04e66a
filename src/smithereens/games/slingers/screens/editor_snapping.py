"""Where pieces that are being carried come to rest: lined up with their neighbours, and on what is below."""

from collections.abc import Iterable, Iterator, Sequence
from math import dist, inf

from msgspec.structs import replace

from smithereens.games.slingers.rules.fort import (
    WATER_LEVEL,
    WORLD_WIDTH,
    Block,
    Enemy,
    Fan,
    Hinge,
    Point,
    Pool,
    Rope,
)
from smithereens.games.slingers.rules.kinds import BALLOON, MATERIALS
from smithereens.games.slingers.rules.solids import Solid, blocked_rises, ground_between, solids_of
from smithereens.games.slingers.screens.editor_pieces import well_inside
from smithereens.games.slingers.view.pieces import Entry, entry_of, legible
from smithereens.gfx.ease import clamp
from smithereens.kit.editor.pieces import Piece

GRID = 10.0
_SIDE_PULL = 9.0
"""How far a piece is drawn sideways to line up. The next two are how far it is drawn to rest on a thing."""
_LOOSE_PULL = 110.0
_FIXED_PULL = 25.0
_PIN_PULL = 22.0
_NEIGHBOURLY = 130.0
"""How far above or below a piece its neighbours may be."""
_SNUG = 0.3  # A gap this much too small still takes a piece.
_MOST_FELT = 16
"""Of many pieces, only so many of the lowest feel for what is under them, so that carrying stays quick."""


class Surroundings:
    """The pieces that stay where they are."""

    def __init__(self, pieces: Sequence[Piece]) -> None:
        self.pieces = pieces
        entries = _entries(pieces)
        self._blocks = [entry for entry in entries if isinstance(entry, Block) and not entry.is_fixed]
        self._pools = [entry for entry in entries if isinstance(entry, Pool)]
        self._solids = list(_solids(entries))

    def shift_for(self, carried: Sequence[Piece]) -> Point:
        """How far right and up some pieces should go from where the hand has them."""
        entries = _entries(carried)
        match entries:
            case [Hinge(x, y)]:
                pin_x, pin_y = self._pin_near((x, y))
                return pin_x - x, pin_y - y
            case [Fan(x, y)]:
                return _to_grid(x), -y if y < _LOOSE_PULL else _to_grid(y)
        first = entries[0]
        across, up = _to_grid(first.x), 0.0 if isinstance(first, Pool) else _to_grid(first.y)
        solids = list(_solids(entries))
        if solids:
            across = self._lined_up(solids, across)
        if pools := [piece for piece in carried if isinstance(piece.data.entry, Pool)]:
            return across, pools[0].points[0][1] - pools[0].size[1] / 2  # A pool stays at the surface.
        if solids:
            bodies = [entry for entry in entries if isinstance(entry, Block | Enemy)]
            lowest = sorted(bodies, key=lambda body: solids_of(body)[0].bottom)[:_MOST_FELT]
            rests = self._rests([replace(body, x=body.x + across) for body in lowest], _pull_on(entries))
            up = min(rests, key=abs, default=up)
        return across, up

    def _pin_near(self, point: Point) -> Point:
        """The middle or an end of the nearest block, or else the nearest place well inside it."""
        near = [block for block in self._blocks if dist(point, (block.x, block.y)) < block.w + block.h]
        block = min(near, key=lambda each: dist(point, well_inside(each, point)), default=None)
        if block is None or dist(point, well_inside(block, point)) > 2 * _PIN_PULL:
            return point
        ends = [(side * block.w, 0.0) if block.w > block.h else (0.0, side * block.h) for side in (-1, 0, 1)]
        pins = [well_inside(block, block.in_world(end)) for end in ends]
        pin = min(pins, key=lambda each: dist(each, point))
        return pin if dist(pin, point) <= _PIN_PULL else well_inside(block, point)

    def _lined_up(self, solids: Sequence[Solid], to_grid: float) -> float:
        """The shift that lines up a side or the middle with a neighbour's, and keeps all in the world."""
        left = min(solid.left for solid in solids)
        right = max(solid.right for solid in solids)
        foot = min(solid.bottom for solid in solids)
        shifts = [
            shift
            for other in _between(self._solids, left - _SIDE_PULL, right + _SIDE_PULL)
            if other.top > foot - _NEIGHBOURLY and other.bottom < foot + _NEIGHBOURLY
            for shift in (
                other.left - left,
                other.right - right,
                other.left - right,
                other.right - left,
                (other.left + other.right - left - right) / 2,
            )
            if abs(shift) <= _SIDE_PULL
        ]
        shift = min(shifts, key=abs, default=to_grid)
        return clamp(shift, -left, WORLD_WIDTH - right)

    def _rests(self, bodies: Sequence[Block | Enemy], pull: float) -> Iterator[float]:
        """Each rise that rests some pieces on a thing, if it is within `pull` or gets them out of it."""
        is_land = all(isinstance(body, Block) and body.is_fixed for body in bodies)
        spans = sorted(self._blocked(bodies))
        low, high = spans[0]
        for start, end in (*spans, (inf, inf)):
            if start >= high - _SNUG:
                if abs(high) <= pull or (low < 0 < high and not is_land):
                    yield high
                low = start
            high = max(high, end)

    def _blocked(self, bodies: Sequence[Block | Enemy]) -> Iterator[tuple[float, float]]:
        """The spans of rises at which one of some pieces would be in a thing, the ground or the water."""
        ground = list(_solids(ground_between(self._pools)))
        carried = list(_solids(bodies))
        column = _between(
            self._solids, min(each.left for each in carried), max(each.right for each in carried)
        )
        for body in bodies:
            for solid in solids_of(body):
                yield -inf, WATER_LEVEL - _draught(body) - solid.bottom
                if _between(ground, solid.left, solid.right):
                    yield -inf, -solid.bottom
                for other in _between(column, solid.left, solid.right):
                    if span := blocked_rises(solid, other):
                        yield span


def _entries(pieces: Iterable[Piece]) -> list[Entry]:
    return [legible(entry_of(piece)) for piece in pieces]


def _solids(entries: Iterable[Entry]) -> Iterator[Solid]:
    return (solid for entry in entries if isinstance(entry, Block | Enemy) for solid in solids_of(entry))


def _between(solids: Iterable[Solid], left: float, right: float) -> list[Solid]:
    return [solid for solid in solids if solid.left < right and left < solid.right]


def _to_grid(number: float) -> float:
    return round(number / GRID) * GRID - number


def _draught(body: Block | Enemy) -> float:
    """How deep a piece lies in water by itself. One that would sink is held at the surface."""
    if isinstance(body, Enemy) or (buoyancy := MATERIALS[body.material].buoyancy) <= 1:
        return 0.0
    solids = solids_of(body)
    return (max(solid.top for solid in solids) - min(solid.bottom for solid in solids)) / buoyancy


def _pull_on(entries: Sequence[Entry]) -> float:
    """Imps and buildings drop from any height. A lone block can be left in the air, to be hung or hinged."""
    blocks = [entry for entry in entries if isinstance(entry, Block)]
    if blocks and all(block.is_fixed or block.rope or block.material == BALLOON for block in blocks):
        return _FIXED_PULL
    is_rigged = any(isinstance(entry, Hinge | Rope) for entry in entries)
    return _LOOSE_PULL if is_rigged or len(entries) == len(blocks) == 1 else inf
