"""Blocks, enemies and birds as plain data, and as pymunk's bodies."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from math import inf, pi

import pymunk
from msgspec import Struct

from smithereens.core.geometry import length
from smithereens.games.slingers.rules.flight import AIR, GRAVITY, Flight
from smithereens.games.slingers.rules.fort import FRAME_BAR, WORLD_WIDTH, Block, Fort, Pool
from smithereens.games.slingers.rules.joints import joints_of
from smithereens.games.slingers.rules.kinds import BALLOON, ENEMIES, MATERIALS, BirdKind, EnemyKind

WEST_SHORE = -600.0
BIRD = -1  # Birds, the ground and the ceiling are numbered apart from the fort's pieces.
GROUND = -2
CEILING = -3
BIRD_FILTER = pymunk.ShapeFilter(group=1)
"""Birds pass through each other."""
BALLOON_LIFT = 0.008
"""The mass that a square pixel of balloon can carry."""
RADIANS = pi / 180
LAND_DEPTH = 400.0
_BALLOON_SPEED = 70.0  # How fast one drifts back to its place.
# Rolling resistance, as the steepest slope that each would stand on.
_BIRD_GRIP = 0.55
_ENEMY_GRIP = 0.5
_BALL_GRIP = 0.025


class Pose(Struct, frozen=True):
    """One loose piece of a fort at one moment."""

    piece: int
    hp: float
    x: float
    y: float
    angle: float = 0.0
    vx: float = 0.0
    vy: float = 0.0
    spin: float = 0.0
    tied: bool = False
    """Whether the block still hangs by its own `rope`."""
    joints: tuple[int, ...] = ()
    """The numbers of the fort's joints that still hold it."""


@dataclass(slots=True, eq=False)
class Piece:
    """A block, an enemy or a bird as a body in the space."""

    number: int
    stuff: str
    """The piece's material, or its kind of enemy or bird."""
    body: pymunk.Body
    shapes: list[pymunk.Shape]
    mass: float = inf
    hp: float = inf
    enemy: EnemyKind | None = None
    brake: pymunk.Constraint | None = None
    rope: pymunk.SlideJoint | None = None
    mooring: pymunk.Constraint | None = None
    """What keeps a balloon at its place, for as long as its load is within its lift."""
    joints: tuple[int, ...] = ()
    touched: bool = False
    wet: bool = False
    hurt_at: int = -1000
    pecked: float = 0.0
    """The hit points that the piece has lost to the bird now flying."""

    @property
    def is_fixed(self) -> bool:
        return self.mass == inf

    @property
    def parts(self) -> list[pymunk.Body | pymunk.Shape | pymunk.Constraint]:
        """All that the piece has in the space."""
        return [self.body, *self.shapes, *filter(None, (self.brake, self.rope, self.mooring))]

    def pose(self) -> Pose:
        body = self.body
        motion = (*body.position, body.angle, *body.velocity, body.angular_velocity)
        return Pose(self.number, self.hp, *motion, self.rope is not None, self.joints)


def first_poses(fort: Fort) -> tuple[Pose, ...]:
    joints: defaultdict[int | None, tuple[int, ...]] = defaultdict(tuple)
    for number, joint in enumerate(joints_of(fort)):
        for end in joint.ends:
            joints[end.block] += (number,)
    blocks = (
        Pose(
            number,
            MATERIALS[b.material].hp,
            b.x,
            b.y,
            b.angle * RADIANS,
            tied=b.rope > 0,
            joints=joints[number],
        )
        for number, b in enumerate(fort.blocks)
        if not b.is_fixed
    )
    enemies = (Pose(n, ENEMIES[e.kind].hp, e.x, e.y) for n, e in enumerate(fort.enemies, len(fort.blocks)))
    return (*blocks, *enemies)


def new_space() -> pymunk.Space:
    space = pymunk.Space()
    space.gravity = (0, -GRAVITY)
    space.damping = AIR
    space.iterations = 16
    space.collision_slop = 0.2
    space.idle_speed_threshold = 5.0
    space.sleep_time_threshold = 0.35
    return space


class Bodies:
    """A fort's bodies in a new space. They can be added a few on each frame, as hundreds take too long."""

    def __init__(self, fort: Fort, poses: Iterable[Pose]) -> None:
        self.space = new_space()
        self.terrain = add_terrain(self.space, fort)
        self.pieces: list[Piece] = []
        self._fort = fort
        self._waiting = iter(poses)

    def add(self) -> Iterator[None]:
        """Yields after each loose piece that was still to be added."""
        for pose in self._waiting:
            self.pieces.append(add_piece(self.space, self._fort, pose))
            yield


def shores(pools: Sequence[Pool]) -> list[tuple[float, float]]:
    """The left and the right of each stretch of dry ground."""
    ends = [WEST_SHORE, *sorted(x for pool in pools for x in (pool.left, pool.right)), WORLD_WIDTH]
    return [(left, right) for left, right in zip(ends[::2], ends[1::2], strict=True) if left < right]


def add_terrain(space: pymunk.Space, fort: Fort) -> list[Piece]:
    """Adds the ground between the pools, any ceiling, and the fixed blocks."""
    terrain = [
        _land(space, GROUND, pymunk.BB(left, -LAND_DEPTH, right, 0)) for left, right in shores(fort.pools)
    ]
    if fort.ceiling is not None:
        roof = pymunk.BB(WEST_SHORE, fort.ceiling, WORLD_WIDTH - WEST_SHORE, fort.ceiling + LAND_DEPTH)
        terrain.append(_land(space, CEILING, roof))
    for number, block in enumerate(fort.blocks):
        if block.is_fixed:
            body = pymunk.Body(body_type=pymunk.Body.STATIC)
            body.angle = block.angle * RADIANS
            body.position = (block.x, block.y)
            terrain.append(Piece(number, block.material, body, _outline(body, block)))
            space.add(*terrain[-1].parts)
    return terrain


def _land(space: pymunk.Space, number: int, bounds: pymunk.BB) -> Piece:
    land = pymunk.Poly.create_box_bb(space.static_body, bounds)
    land.elasticity = 0.42
    land.friction = 1.0
    space.add(land)
    return Piece(number, "ground", space.static_body, [land])


def _outline(body: pymunk.Body, block: Block) -> list[pymunk.Shape]:
    w, h = block.w / 2, block.h / 2
    shapes: list[pymunk.Shape]
    if block.shape == "circle":
        shapes = [pymunk.Circle(body, w)]
    elif block.shape == "frame":
        inner_w, inner_h = w - FRAME_BAR, h - FRAME_BAR
        floor_and_roof = (-w, -h, w, -inner_h), (-w, inner_h, w, h)
        walls = (-w, -inner_h, -inner_w, inner_h), (inner_w, -inner_h, w, inner_h)
        shapes = [pymunk.Poly.create_box_bb(body, pymunk.BB(*bar)) for bar in (*floor_and_roof, *walls)]
    else:
        top = [(0.0, h)] if block.shape == "triangle" else [(w, h), (-w, h)]
        shapes = [pymunk.Poly(body, [(-w, -h), (w, -h), *top])]
    for shape in shapes:
        shape.elasticity = MATERIALS[block.material].bounce
        shape.friction = MATERIALS[block.material].friction
    return shapes


def area_of(block: Block) -> float:
    if block.shape == "frame":
        return 2 * FRAME_BAR * (block.w + block.h - 2 * FRAME_BAR)
    return block.w * block.h * {"box": 1.0, "triangle": 0.5, "circle": pi / 4}[block.shape]


def add_piece(space: pymunk.Space, fort: Fort, pose: Pose) -> Piece:
    plan = fort.piece(pose.piece)
    if isinstance(plan, Block):
        piece = _block(space, plan, pose)
    else:
        kind = ENEMIES[plan.kind]
        piece = _ball(space, pose.piece, plan.kind, kind, _ENEMY_GRIP)
        piece.shapes[0].elasticity = 0.3
        piece.shapes[0].friction = 0.8
        piece.enemy = kind
    piece.hp = pose.hp
    piece.joints = pose.joints
    body = piece.body
    # A triangle turns about its centre of gravity, so its angle must be set before its place.
    body.angle = pose.angle
    body.position = (pose.x, pose.y)
    body.velocity = (pose.vx, pose.vy)
    body.angular_velocity = pose.spin
    space.add(*piece.parts)
    return piece


def _block(space: pymunk.Space, block: Block, pose: Pose) -> Piece:
    body = pymunk.Body()
    shapes = _outline(body, block)
    shape = shapes[0]
    is_frame = block.shape == "frame"
    body.mass = mass = (area_of(block) if is_frame else shape.area) * MATERIALS[block.material].density
    body.center_of_gravity = (0, 0) if is_frame else shape.center_of_gravity
    piece = Piece(pose.piece, block.material, body, shapes, mass)
    if is_frame:  # As a thin wall round a box.
        girth = block.w + block.h - 2 * FRAME_BAR
        body.moment = mass * girth * girth / 12
    elif isinstance(shape, pymunk.Poly):
        body.moment = pymunk.moment_for_poly(mass, shape.get_vertices(), -shape.center_of_gravity)
    else:
        body.moment = pymunk.moment_for_circle(mass, 0, block.w / 2)
        piece.brake = _brake(space, body, block.w / 2, _BALL_GRIP)
    if block.material == BALLOON:
        piece.mooring = pymunk.PivotJoint(space.static_body, body, (block.x, block.y), (0, 0))
        piece.mooring.max_force = BALLOON_LIFT * shape.area * GRAVITY
        piece.mooring.max_bias = _BALLOON_SPEED
    if pose.tied:
        knot = body.center_of_gravity
        slack = length(*(knot.rotated(block.angle * RADIANS) - (0, block.rope)))
        piece.rope = pymunk.SlideJoint(
            space.static_body, body, (block.x, block.y + block.rope), knot, 0, slack
        )
    return piece


def _ball(space: pymunk.Space, number: int, name: str, kind: EnemyKind | BirdKind, grip: float) -> Piece:
    body = pymunk.Body(kind.mass, pymunk.moment_for_circle(kind.mass, 0, kind.radius))
    brake = _brake(space, body, kind.radius, grip)
    return Piece(number, name, body, [pymunk.Circle(body, kind.radius)], kind.mass, brake=brake)


def _brake(space: pymunk.Space, body: pymunk.Body, radius: float, grip: float) -> pymunk.Constraint:
    """A circle would roll for ever. A stalled motor stops it at no cost in Python, and lets it sleep."""
    motor = pymunk.SimpleMotor(space.static_body, body, 0)
    motor.max_force = grip * body.mass * GRAVITY * radius
    return motor


def add_bird(space: pymunk.Space, name: str, kind: BirdKind, flight: Flight) -> Piece:
    piece = _ball(space, BIRD, name, kind, _BIRD_GRIP)
    [shape] = piece.shapes
    shape.elasticity = kind.bounce
    shape.friction = kind.friction
    shape.filter = BIRD_FILTER
    piece.body.position = flight[:2]
    piece.body.velocity = flight[2:]
    space.add(*piece.parts)
    return piece
