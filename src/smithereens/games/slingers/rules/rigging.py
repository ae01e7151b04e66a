"""A fort's hinges and ropes, as pymunk's constraints."""

from dataclasses import dataclass

import pymunk

from smithereens.core.geometry import closest_pass
from smithereens.games.slingers.rules.flight import GRAVITY
from smithereens.games.slingers.rules.fort import Block, Fort, Point
from smithereens.games.slingers.rules.joints import Joint, joints_of
from smithereens.games.slingers.rules.pieces import Piece

_HINGE_GRIP = 0.02  # Friction, as a share of the block's weight at the end of its length.


@dataclass(slots=True, eq=False)
class Link:
    """A joint that still holds."""

    number: int
    pieces: list[Piece]
    constraints: list[pymunk.Constraint]
    rope: pymunk.SlideJoint | None


class Rigging:
    """A fort's hinges and ropes in a space.

    A joint is built only if each loose piece that it holds still lists it.
    """

    def __init__(self, space: pymunk.Space, fort: Fort, pieces: list[Piece]) -> None:
        self._space = space
        self._links: dict[int, Link] = {}
        by_number = {piece.number: piece for piece in pieces}
        for number, joint in enumerate(joints_of(fort) if fort.hinges or fort.ropes else ()):
            blocks = [end.block for end in joint.ends if end.block is not None]
            held = [by_number[block] for block in blocks if block in by_number]
            loose = [piece for piece in held if not piece.is_fixed]
            if len(held) == len(blocks) and all(number in piece.joints for piece in loose):
                self._links[number] = self._link(
                    number, joint, by_number, loose, fort.blocks[loose[0].number]
                )

    def _link(
        self, number: int, joint: Joint, pieces: dict[int, Piece], loose: list[Piece], block: Block
    ) -> Link:
        space = self._space
        first, second = joint.ends
        a, b = (space.static_body if end.block is None else pieces[end.block].body for end in joint.ends)
        if joint.rope_length is not None:
            rope = pymunk.SlideJoint(a, b, first.anchor, second.anchor, 0, joint.rope_length)
            space.add(rope)
            return Link(number, loose, [rope], rope)
        pin = pymunk.PivotJoint(a, b, first.anchor, second.anchor)
        pin.collide_bodies = second.block is None  # The ground is the static body, and must still stop it.
        friction = pymunk.SimpleMotor(a, b, 0)
        friction.max_force = _HINGE_GRIP * loose[0].mass * GRAVITY * max(block.w, block.h)
        space.add(pin, friction)
        return Link(number, loose, [pin, friction], None)

    def ropes_near(self, point: Point, reach: float) -> list[int]:
        """The numbers of the ropes that pass within `reach` of a point."""
        near = []
        for link in self._links.values():
            if rope := link.rope:
                x, y = rope.a.local_to_world(rope.anchor_a)
                to_x, to_y = rope.b.local_to_world(rope.anchor_b)
                if closest_pass(x - point[0], y - point[1], to_x - x, to_y - y, 1.0) < reach:
                    near.append(link.number)
        return near

    def undo(self, number: int) -> list[Piece]:
        """Takes a joint out, and returns the loose pieces that it held."""
        link = self._links.pop(number, None)
        if link is None:
            return []
        self._space.remove(*link.constraints)
        for piece in link.pieces:
            piece.joints = tuple(each for each in piece.joints if each != number)
        return link.pieces
