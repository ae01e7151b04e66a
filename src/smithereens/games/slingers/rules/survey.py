"""Whether a fort stands when it is left alone, and what is amiss with how it is built."""

from typing import NamedTuple

import pymunk

from smithereens.core.game import TICK_RATE, ticks
from smithereens.core.geometry import distance
from smithereens.games.slingers.rules.fort import WATER_LEVEL, Block, Fort
from smithereens.games.slingers.rules.joints import joints_of
from smithereens.games.slingers.rules.pieces import CEILING, GROUND, Piece, Pose, first_poses
from smithereens.games.slingers.rules.world import World

_OVERLAP = 0.6  # Pixels, which leaves room for rounding the place of a block that is turned.
_GAP = 1.5
_WATCHED_TICKS = ticks(15)
_DRIFT = 0.5
_SAG = 5.0
_FALL = 20.0
_TILT = 0.05  # Radians, as is the next.
_TOPPLE = 0.3


class Survey(NamedTuple):
    """What was found, in a builder's words."""

    faults: list[str]
    """Why the fort does not stand: any likely causes, and then what falls."""
    remarks: list[str]
    """What is amiss with a fort that stands all the same."""


def survey(fort: Fort) -> Survey:
    misplaced = _misplaced(fort)
    falls, stirs = _watch(fort)
    return Survey(misplaced + falls, []) if falls else Survey([], misplaced + stirs)


def _name(fort: Fort, number: int) -> str:
    if number in (GROUND, CEILING):
        return "the ground" if number == GROUND else "the ceiling"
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
    hinges = [joint.ends for joint in joints_of(fort) if joint.rope_length is None]
    hinged = {(a.block, b.block) for ends in hinges for a, b in (ends, ends[::-1])}
    overlaps = []
    floaters = []
    for piece in world.pieces:
        name = _name(fort, piece.number)
        for other, depth in _touching(world, piece).items():
            is_told_here = other.is_fixed or other.number > piece.number
            if depth > _OVERLAP and is_told_here and (piece.number, other.number) not in hinged:
                overlaps.append(f"{name} overlaps {_name(fort, other.number)} by {depth:.1f} px")
        if not (piece.rope or piece.joints or piece.mooring or _is_held_up(world, piece)):
            floaters.append(f"{name} floats, with nothing under it")
    return overlaps + floaters


def _touching(world: World, piece: Piece) -> dict[Piece, float]:
    """Each other piece that a piece touches, and how deeply."""
    depths: dict[Piece, float] = {}
    for shape in piece.shapes:
        for hit in world.space.shape_query(shape):
            if (other := world.piece_of(hit.shape)) is not piece:
                depths[other] = max(depths.get(other, 0.0), _depth(shape, hit))
    return depths


def _is_held_up(world: World, piece: Piece) -> bool:
    """Whether a piece would touch anything, water included, if it were let down a little."""
    place = piece.body.position
    piece.body.position = place - (0, _GAP)
    held = bool(_touching(world, piece)) or any(shape.bb.bottom < WATER_LEVEL for shape in piece.shapes)
    piece.body.position = place
    for shape in piece.shapes:
        shape.cache_bb()
    return held


def _watch(fort: Fort) -> tuple[list[str], list[str]]:
    """What falls, and what only stirs. Sleep is forbidden, since it would hide a slow creep."""
    built = first_poses(fort)
    world = World(fort, built)
    world.space.sleep_time_threshold = float("inf")
    for _ in range(_WATCHED_TICKS - TICK_RATE):
        world.advance()
    earlier = {pose.piece: pose for pose in world.poses()}
    for _ in range(TICK_RATE):
        world.advance()
    now = {pose.piece: pose for pose in world.poses()}
    falls = []
    stirs = []
    for was in built:
        name = _name(fort, was.piece)
        plan = fort.piece(was.piece)
        is_ball = not isinstance(plan, Block) or plan.shape == "circle"
        pose = now.get(was.piece)
        if (
            pose is None
            or distance(was, pose) > _FALL
            or (abs(pose.angle - was.angle) > _TOPPLE and not is_ball)
        ):
            falls.append(f"{name} falls by itself")
        elif stir := _stir(was, earlier[was.piece], pose):
            stirs.append(f"{name} {stir}")
    return falls, stirs


def _stir(built: Pose, a_second_ago: Pose, now: Pose) -> str | None:
    if now.hp < built.hp:
        return "is damaged before a shot"
    if distance(now, a_second_ago) >= _DRIFT:
        return "never comes to rest"
    if distance(built, now) > _SAG:
        return f"settles by {distance(built, now):.0f} px"
    return "turns on the spot" if abs(now.angle - built.angle) > _TILT else None
