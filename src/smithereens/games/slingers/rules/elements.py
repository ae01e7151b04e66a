"""What fans and water do to a fort's loose pieces. flight.py has what they do to a bird."""

from typing import NamedTuple

import pymunk

from smithereens.core.geometry import length
from smithereens.games.slingers.rules.flight import GRAVITY, draught_at
from smithereens.games.slingers.rules.fort import WATER_LEVEL, Block, Fan, Fort, Point, Pool
from smithereens.games.slingers.rules.kinds import MATERIALS
from smithereens.games.slingers.rules.pieces import Piece

_SLICES = (-0.375, -0.125, 0.125, 0.375)  # Where a block's lift is sampled, along its longer side.
_BOBBING_DRAG = 7.0  # A second, for each unit of mass that the water bears.
_DRIFTING_DRAG = 2.5
_BLOWN_MASS = 2.0  # A draught moves a piece this light as it does a bird, and a heavier one less.
_MOST_BLOWN = 0.8 * GRAVITY  # Under its weight, so that nothing hovers and holds a shot open.
_AIRBORNE_SPEED = 60.0


class Push(NamedTuple):
    """A force on a body, which lasts for one tick."""

    body: pymunk.Body
    force: Point
    torque: float = 0.0


def bounds_of_water(pool: Pool) -> pymunk.BB:
    return pymunk.BB(pool.left + 1, WATER_LEVEL - 400, pool.right - 1, WATER_LEVEL)


def bounds_of_draught(fan: Fan) -> pymunk.BB:
    dx, dy = fan.heading
    x, y = fan.x + dx * fan.reach / 2, fan.y + dy * fan.reach / 2
    across = abs(dx) * fan.reach + abs(dy) * fan.w
    up = abs(dy) * fan.reach + abs(dx) * fan.w
    return pymunk.BB(x - across / 2, y - up / 2, x + across / 2, y + up / 2)


def buoyancy(piece: Piece, block: Block) -> Push:
    """The water's push on a block. Each slice is borne by how deep it lies, so a raft tips and rights."""
    body = piece.body
    cosine, sine = body.rotation_vector
    if block.h > block.w:
        cosine, sine = -sine, cosine
    long = max(block.w, block.h)
    slice_height = min(block.w, block.h) * abs(cosine) + long * abs(sine) / len(_SLICES)
    slice_lift = piece.mass * MATERIALS[block.material].buoyancy / len(_SLICES)
    depth = WATER_LEVEL - body.position.y
    vx, vy = body.velocity
    spin = body.angular_velocity
    drag = lift = torque = 0.0
    for share in _SLICES:
        under = min(1.0, 0.5 + (depth - share * long * sine) / slice_height)
        if under > 0:
            arm = share * long * cosine
            up = under * slice_lift * (GRAVITY - _BOBBING_DRAG * (vy + spin * arm))
            drag -= under * slice_lift * _DRIFTING_DRAG * vx
            lift += up
            torque += up * arm
    return Push(body, (drag, lift), torque - _DRIFTING_DRAG * spin * body.moment)


def blown(piece: Piece, fort: Fort) -> Push | None:
    """The fans' push on a piece. One that lies still is left to lie."""
    body = piece.body
    if length(*body.velocity) < _AIRBORNE_SPEED:
        return None
    ax, ay = draught_at(fort, *body.position)
    mass = min(piece.mass, _BLOWN_MASS, piece.mass * _MOST_BLOWN / max(1.0, length(ax, ay)))
    return Push(body, (mass * ax, mass * ay))
