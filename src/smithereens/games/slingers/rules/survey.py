"""Whether a fort stands when it is left alone, and what is amiss with how it is built."""

from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from math import inf
from typing import NamedTuple

from smithereens.core.game import TICK_RATE, ticks
from smithereens.core.geometry import distance
from smithereens.games.slingers.rules.fort import WATER_LEVEL, WORLD_WIDTH, Block, Enemy, Fort
from smithereens.games.slingers.rules.joints import joints_of
from smithereens.games.slingers.rules.kinds import BALLOON, ROCK
from smithereens.games.slingers.rules.pieces import CEILING, GROUND, LAND_DEPTH, Bodies, Pose, first_poses
from smithereens.games.slingers.rules.solids import depth_of_overlap, ground_between, solids_of
from smithereens.games.slingers.rules.world import World

_WATCHED_TICKS = ticks(15)
_OVERLAP = 0.6  # Pixels, which leaves room for rounding the place of a block that is turned.
_GAP = 1.5
_DRIFT = 0.5
_SAG = 5.0
_FALL = 20.0
_TILT = 0.05  # Radians, as is the next.
_TOPPLE = 0.3
_LAND_NAMES = {GROUND: "the ground", CEILING: "the ceiling"}


class Flaw(NamedTuple):
    """Something that is amiss with one piece."""

    piece: int
    words: str
    """The rest of a sentence that begins with the piece. A `{}` in it stands for `other`."""
    other: int = GROUND

    def told(self, name: Callable[[int], str]) -> str:
        other = _LAND_NAMES.get(self.other) or name(self.other)
        return f"{name(self.piece)} {self.words.format(other)}"


class Survey(NamedTuple):
    """What was found, in a builder's words."""

    faults: list[str]
    """Why the fort does not stand: any likely causes, and then what falls."""
    remarks: list[str]
    """What is amiss with a fort that stands all the same."""


def survey(fort: Fort) -> Survey:
    check = StabilityCheck(fort)
    for _ in check.run():
        pass
    told = [flaw.told(partial(_name, fort)) for flaw in misplaced(fort) + (check.falls or check.stirs)]
    return Survey(told, []) if check.falls else Survey([], told)


def _name(fort: Fort, number: int) -> str:
    plan = fort.piece(number)
    place = f"at x = {plan.x:g}, y = {plan.y:g}"
    if isinstance(plan, Block):
        return f"block {number + 1} ({plan.material} {place})"
    return f"enemy {number - len(fort.blocks) + 1} ({plan.kind} {place})"


# How it is built, which takes no physics.


class _Footprint(NamedTuple):
    """The box round a piece, or round some land."""

    left: float
    right: float
    bottom: float
    top: float
    number: int
    plan: Block | Enemy
    is_loose: bool


@lru_cache(maxsize=1024)
def _footprint(number: int, plan: Block | Enemy) -> _Footprint:
    lefts, rights, bottoms, tops, *_ = zip(*solids_of(plan), strict=True)
    is_loose = isinstance(plan, Enemy) or not plan.is_fixed
    return _Footprint(min(lefts), max(rights), min(bottoms), max(tops), number, plan, is_loose)


@lru_cache(maxsize=4096)
def _depth(plan: Block | Enemy, other: Block | Enemy, drop: float = 0.0) -> float:
    return max(depth_of_overlap(a, b, drop) for a in solids_of(plan) for b in solids_of(other))


def _footprints(fort: Fort) -> list[_Footprint]:
    plans = [*enumerate[Block | Enemy]((*fort.blocks, *fort.enemies))]
    plans += [(GROUND, ground) for ground in ground_between(fort.pools)]
    if fort.ceiling is not None:
        roof = Block(ROCK, WORLD_WIDTH / 2, fort.ceiling + LAND_DEPTH / 2, 2 * WORLD_WIDTH, LAND_DEPTH)
        plans.append((CEILING, roof))
    return [_footprint(number, plan) for number, plan in plans]


def _neighbours(footprints: list[_Footprint]) -> Iterator[tuple[_Footprint, _Footprint]]:
    """Each loose piece with each thing that is near it. It sweeps upward, since a fort is built in rows."""
    below: list[_Footprint] = []
    for upper in sorted(footprints, key=lambda each: each.bottom):
        left, right = upper.left, upper.right
        floor = upper.bottom - _GAP
        below = [each for each in below if each.top >= floor]
        for lower in [each for each in below if each.left <= right and left <= each.right]:
            if upper.is_loose:
                yield upper, lower
            if lower.is_loose:
                yield lower, upper
        below.append(upper)


def misplaced(fort: Fort) -> list[Flaw]:
    """The pieces that overlap, and then those that float."""
    joints = joints_of(fort)
    hinges = [joint.ends for joint in joints if joint.rope_length is None]
    hinged = {(a.block, b.block) for ends in hinges for a, b in (ends, ends[::-1])}
    held = {end.block for joint in joints for end in joint.ends}
    held |= {number for number, block in enumerate(fort.blocks) if block.rope or block.material == BALLOON}
    footprints = _footprints(fort)
    overlaps = []
    for piece, other in _neighbours(footprints):
        shared = min(piece.top - other.bottom, other.top - piece.bottom)
        is_told_here = shared > _OVERLAP and (other.number > piece.number or not other.is_loose)
        may_overlap = is_told_here and (piece.number, other.number) not in hinged
        if may_overlap and (depth := _depth(piece.plan, other.plan)) > _OVERLAP:
            overlaps.append(Flaw(piece.number, f"overlaps {{}} by {depth:.1f} px", other.number))
        if piece.number not in held and _depth(piece.plan, other.plan, _GAP) > 0:
            held.add(piece.number)
    floaters = [
        Flaw(piece.number, "floats, with nothing under it")
        for piece in footprints
        if piece.is_loose and piece.number not in held and piece.bottom - _GAP >= WATER_LEVEL
    ]
    return sorted(overlaps) + floaters


# What it does when it is left alone.


class StabilityCheck:
    """A fort that is watched with nothing thrown at it."""

    def __init__(self, fort: Fort) -> None:
        self._fort = fort
        self.falls: list[Flaw] = []
        self.stirs: list[Flaw] = []

    def run(self) -> Iterator[None]:
        """Yields after each tick, and then notes the flaws. No piece sleeps, which would hide a creep."""
        built = first_poses(self._fort)
        bodies = Bodies(self._fort, built)
        yield from bodies.add()
        world = World(self._fort, built, bodies)
        world.space.sleep_time_threshold = inf
        earlier: dict[int, Pose] = {}
        for tick in range(_WATCHED_TICKS):
            if tick == _WATCHED_TICKS - TICK_RATE:
                earlier = {pose.piece: pose for pose in world.poses()}
            yield
            world.advance()
        now = {pose.piece: pose for pose in world.poses()}
        for was in built:
            pose = now.get(was.piece)
            if pose is None or self._has_fallen(was, pose):
                self.falls.append(Flaw(was.piece, "falls by itself"))
            elif stir := _stir(was, earlier[was.piece], pose):
                self.stirs.append(Flaw(was.piece, stir))

    def _has_fallen(self, built: Pose, now: Pose) -> bool:
        plan = self._fort.piece(built.piece)
        is_ball = not isinstance(plan, Block) or plan.shape == "circle"
        return distance(built, now) > _FALL or (abs(now.angle - built.angle) > _TOPPLE and not is_ball)


def _stir(built: Pose, a_second_ago: Pose, now: Pose) -> str | None:
    if now.hp < built.hp:
        return "is damaged before a shot"
    if distance(now, a_second_ago) >= _DRIFT:
        return "never comes to rest"
    if distance(built, now) > _SAG:
        return f"settles by {distance(built, now):.0f} px"
    return "turns on the spot" if abs(now.angle - built.angle) > _TILT else None
