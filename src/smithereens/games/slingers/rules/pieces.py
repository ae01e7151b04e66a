"""Blocks, enemies and birds as plain data, and as pymunk's bodies."""

from dataclasses import dataclass
from math import inf, pi

import pymunk
from msgspec import Struct

from smithereens.core.geometry import length
from smithereens.games.slingers.rules.flight import AIR, GRAVITY, Flight
from smithereens.games.slingers.rules.kinds import ENEMIES, MATERIALS, ROCK, BirdKind, EnemyKind
from smithereens.games.slingers.rules.level import WORLD_WIDTH, Block, Fort

WEST_SHORE = -600.0
BIRD = -1  # The bird and the ground are numbered apart from the fort's pieces.
GROUND = -2
RADIANS = pi / 180
_GROUND = pymunk.BB(left=WEST_SHORE, bottom=-400.0, right=WORLD_WIDTH, top=0)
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


@dataclass(slots=True, eq=False)
class Piece:
    number: int
    stuff: str
    """The piece's material, or its kind of enemy or bird."""
    body: pymunk.Body
    shape: pymunk.Shape
    mass: float = inf
    hp: float = inf
    enemy: EnemyKind | None = None
    brake: pymunk.Constraint | None = None
    rope: pymunk.SlideJoint | None = None
    hurt_at: int = -1000
    pecked: float = 0.0
    """The hit points that the piece has lost to the bird now flying."""

    def pose(self) -> Pose:
        body = self.body
        motion = (*body.position, body.angle, *body.velocity, body.angular_velocity)
        return Pose(self.number, self.hp, *motion, self.rope is not None)


def first_poses(fort: Fort) -> tuple[Pose, ...]:
    blocks = (
        Pose(number, MATERIALS[b.material].hp, b.x, b.y, b.angle * RADIANS, tied=b.rope > 0)
        for number, b in enumerate(fort.blocks)
        if b.material != ROCK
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


def add_terrain(space: pymunk.Space, fort: Fort) -> list[Piece]:
    """Adds the ground and the rocks."""
    ground = pymunk.Poly.create_box_bb(space.static_body, _GROUND)
    ground.elasticity = 0.42
    ground.friction = 1.0
    space.add(ground)
    terrain = [Piece(GROUND, "ground", space.static_body, ground)]
    for number, block in enumerate(fort.blocks):
        if block.material == ROCK:
            body = pymunk.Body(body_type=pymunk.Body.STATIC)
            body.angle = block.angle * RADIANS
            body.position = (block.x, block.y)
            space.add(body, shape := _outline(body, block))
            terrain.append(Piece(number, ROCK, body, shape))
    return terrain


def _outline(body: pymunk.Body, block: Block) -> pymunk.Shape:
    w, h = block.w / 2, block.h / 2
    top = [(0.0, h)] if block.shape == "triangle" else [(w, h), (-w, h)]
    shape = (
        pymunk.Circle(body, w) if block.shape == "circle" else pymunk.Poly(body, [(-w, -h), (w, -h), *top])
    )
    material = MATERIALS[block.material]
    shape.elasticity = material.bounce
    shape.friction = material.friction
    return shape


def add_piece(space: pymunk.Space, fort: Fort, pose: Pose) -> Piece:
    plan = fort.piece(pose.piece)
    if isinstance(plan, Block):
        piece = _block(space, plan, pose)
    else:
        kind = ENEMIES[plan.kind]
        piece = _ball(space, pose.piece, plan.kind, kind, _ENEMY_GRIP)
        piece.shape.elasticity = 0.3
        piece.shape.friction = 0.8
        piece.enemy = kind
    piece.hp = pose.hp
    body = piece.body
    # A triangle turns about its centre of gravity, so its angle must be set before its place.
    body.angle = pose.angle
    body.position = (pose.x, pose.y)
    body.velocity = (pose.vx, pose.vy)
    body.angular_velocity = pose.spin
    space.add(body, piece.shape, *filter(None, (piece.brake, piece.rope)))
    return piece


def _block(space: pymunk.Space, block: Block, pose: Pose) -> Piece:
    body = pymunk.Body()
    shape = _outline(body, block)
    body.mass = mass = shape.area * MATERIALS[block.material].density
    body.center_of_gravity = shape.center_of_gravity
    piece = Piece(pose.piece, block.material, body, shape, mass)
    if isinstance(shape, pymunk.Poly):
        body.moment = pymunk.moment_for_poly(mass, shape.get_vertices(), -shape.center_of_gravity)
    else:
        body.moment = pymunk.moment_for_circle(mass, 0, block.w / 2)
        piece.brake = _brake(space, body, block.w / 2, _BALL_GRIP)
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
    return Piece(number, name, body, pymunk.Circle(body, kind.radius), kind.mass, brake=brake)


def _brake(space: pymunk.Space, body: pymunk.Body, radius: float, grip: float) -> pymunk.Constraint:
    """A circle would roll for ever. A stalled motor stops it at no cost in Python, and lets it sleep."""
    motor = pymunk.SimpleMotor(space.static_body, body, 0)
    motor.max_force = grip * body.mass * GRAVITY * radius
    return motor


def add_bird(space: pymunk.Space, name: str, kind: BirdKind, flight: Flight) -> Piece:
    piece = _ball(space, BIRD, name, kind, _BIRD_GRIP)
    piece.shape.elasticity = kind.bounce
    piece.shape.friction = kind.friction
    piece.body.position = flight[:2]
    piece.body.velocity = flight[2:]
    space.add(piece.body, piece.shape, *filter(None, (piece.brake,)))
    return piece
