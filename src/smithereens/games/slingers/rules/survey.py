"""Whether a fort is sound: nothing in it overlaps, floats or falls by itself."""

import pymunk

from smithereens.core.game import TICK_RATE, ticks
from smithereens.core.geometry import distance
from smithereens.games.slingers.rules.level import Block, Fort
from smithereens.games.slingers.rules.pieces import GROUND, Piece, first_poses
from smithereens.games.slingers.rules.world import World

_OVERLAP = 0.6  # Pixels, which leaves room for rounding the place of a block that is turned.
_GAP = 1.5
_WATCHED_TICKS = ticks(15)
_SAG = 5.0
_DRIFT = 0.5
_TILT = 0.05  # Radians.


def faults(fort: Fort) -> list[str]:
    """A fort's faults, in a builder's words. Only the first kind is told, since it causes the others."""
    return _misplaced(fort) or _unsteady(fort)


def _name(fort: Fort, number: int) -> str:
    if number == GROUND:
        return "the ground"
    plan = fort.piece(number)
    place = f"at x = {plan.x:g}, y = {plan.y:g}"
    if isinstance(plan, Block):
        return f"block {number + 1} ({plan.material} {place})"
    return f"enemy {number - len(fort.blocks) + 1} ({plan.kind} {place})"


def _depth(shape: pymunk.Shape, hit: pymunk.ShapeQueryInfo) -> float:
    """Pymunk's own figure is wrong for a circle that is deep in, or in line with an edge."""
    for ball, other in ((shape, hit.shape), (hit.shape, shape)):
        if isinstance(ball, pymunk.Circle):
            return ball.radius - other.point_query(ball.bb.center()).distance
    return max(-point.distance for point in hit.contact_point_set.points)


def _misplaced(fort: Fort) -> list[str]:
    world = World(fort, first_poses(fort))
    numbers = {piece.shape: piece.number for piece in world.terrain + world.pieces}
    fixed = {piece.shape for piece in world.terrain}
    overlaps = []
    floaters = []
    for piece in world.pieces:
        name = _name(fort, piece.number)
        for hit in world.space.shape_query(piece.shape):
            depth = _depth(piece.shape, hit)
            other = numbers[hit.shape]
            if depth > _OVERLAP and (hit.shape in fixed or other > piece.number):
                overlaps.append(f"{name} overlaps {_name(fort, other)} by {depth:.1f} px")
        if not piece.rope and not _is_held_up(world.space, piece):
            floaters.append(f"{name} floats, with nothing under it")
    return overlaps or floaters


def _is_held_up(space: pymunk.Space, piece: Piece) -> bool:
    """Whether a piece would touch anything if it were let down a little."""
    place = piece.body.position
    piece.body.position = place - (0, _GAP)
    held = bool(space.shape_query(piece.shape))
    piece.body.position = place
    piece.shape.cache_bb()
    return held


def _unsteady(fort: Fort) -> list[str]:
    """Runs the physics with sleep forbidden, which would otherwise hide a slow creep."""
    built = first_poses(fort)
    world = World(fort, built)
    world.space.sleep_time_threshold = float("inf")
    for _ in range(_WATCHED_TICKS - TICK_RATE):
        world.advance()
    earlier = {pose.piece: pose for pose in world.poses()}
    for _ in range(TICK_RATE):
        world.advance()
    now = {pose.piece: pose for pose in world.poses()}
    found = []
    for was in built:
        name = _name(fort, was.piece)
        pose = now.get(was.piece)
        if pose is None or distance(was, pose) > _SAG or abs(pose.angle - was.angle) > _TILT:
            found.append(f"{name} falls by itself")
        elif pose.hp < was.hp:
            found.append(f"{name} is damaged before a shot")
        elif distance(pose, earlier[was.piece]) >= _DRIFT:
            found.append(f"{name} never comes to rest")
    return found
