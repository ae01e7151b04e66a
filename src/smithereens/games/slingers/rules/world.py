"""A fort as rigid bodies, and what breaks them. A world is a cache: the state says how to make it again."""

from collections.abc import Iterable
from math import sqrt
from typing import Any, NamedTuple

import pymunk

from smithereens.core.game import TICK_RATE, Event, ticks
from smithereens.core.geometry import closest_pass, length
from smithereens.games.slingers.rules import events as ev
from smithereens.games.slingers.rules.elements import (
    Push,
    blown,
    bounds_of_draught,
    bounds_of_water,
    buoyancy,
)
from smithereens.games.slingers.rules.flight import STEPS_PER_TICK
from smithereens.games.slingers.rules.fort import WATER_LEVEL, Fort, Point
from smithereens.games.slingers.rules.kinds import KEG, MATERIALS, SPRING
from smithereens.games.slingers.rules.pieces import BIRD, BIRD_FILTER, GROUND, Bodies, Piece, Pose
from smithereens.games.slingers.rules.rigging import Rigging

SEA_LEVEL = -110.0
HURT_COOLDOWN = ticks(0.12)
_HARMLESS_SPEED = 110.0  # Well over what a fort's settling reaches, so resting contact never hurts.
_BLOCK_TOLL = 0.52  # Hit points for each unit of momentum.
_ENEMY_TOLL = 1 / 700
_BLOCK_HEFT = 0.6  # The share of its mass that a block strikes with. A bird strikes with all of its own.
_HEAVIEST_BLOW = 12.0  # The most heft that a block deals.
_HARDEST_LANDING = 4.0  # The most that it takes back.
_FALL_HEFT = 2.0  # What the ground weighs to an enemy that lands on it.
_JOLT_SPEED = 260.0
_ARMOUR = 0.42
_WORST_WOUND = 0.55  # The most that a bird does to an armoured enemy in all, for each unit of its mass.
_PLOUGH_COST = 0.8
_FUSE_TICKS = 7
_SWEEP_TICKS = 6
_QUERY_MARGIN = 2.0
_SPRING_BOUNCE = 1.0
_STILL_SPEED = (
    14.0  # What floats never sleeps, so it counts as still when it has been this slow for long enough.
)
_STILL_TICKS = ticks(0.5)


class Shock(NamedTuple):
    """A blow that spreads from a point, and fades to nothing at `reach`. A negative `push` pulls."""

    reach: float
    push: float
    to_blocks: float = 0
    to_enemies: float = 0


KEG_BLAST = Shock(reach=240, push=1000, to_blocks=1700, to_enemies=4.2)


class World:
    """A fort's pieces as bodies in a pymunk space."""

    def __init__(self, fort: Fort, poses: Iterable[Pose], begun: Bodies | None = None) -> None:
        """`begun` has the bodies of those poses, if some have been made beforehand."""
        bodies = begun or Bodies(fort, poses)
        for _ in bodies.add():
            pass
        self.space = space = bodies.space
        self.terrain = bodies.terrain
        self.pieces = bodies.pieces
        self.age = 0
        self.points = 0
        self.events: list[Event] = []
        self._fort = fort
        self._rigging = Rigging(space, fort, self.terrain + self.pieces)
        self._hanging = [piece for piece in self.pieces if piece.rope]
        self._last_stirred = 0
        """The age at which anything was last seen to move. It is kept only where there is water."""
        self._steps = STEPS_PER_TICK
        self._by_shape = {shape: piece for piece in self.terrain + self.pieces for shape in piece.shapes}
        self._enemy_velocities = {piece: piece.body.velocity for piece in self.pieces if piece.enemy}
        """Each enemy's velocity a tick ago."""
        self._broken: list[Piece] = []
        self._fuses = {piece: _FUSE_TICKS for piece in self.pieces if piece.hp <= 0}
        space.on_collision(begin=self._meet)

    @property
    def asleep(self) -> bool:
        if self._fort.pools:
            return not self._fuses and self.age - self._last_stirred >= _STILL_TICKS
        return not self._fuses and all(piece.body.is_sleeping for piece in self.pieces)

    @property
    def enemies_left(self) -> int:
        return len(self._enemy_velocities)

    def piece_of(self, shape: pymunk.Shape) -> Piece:
        return self._by_shape[shape]

    def _pieces_within(self, *areas: pymunk.BB) -> list[Piece]:
        """The fort's loose pieces that reach into any of some areas, in the order of their numbers."""
        found = (self._by_shape[shape] for area in areas for shape in self.space.bb_query(area, BIRD_FILTER))
        loose = {piece.number: piece for piece in found if not piece.is_fixed}
        return [loose[number] for number in sorted(loose)]

    def poses(self) -> tuple[Pose, ...]:
        return tuple(piece.pose() for piece in self.pieces)

    def admit(self, bird: Piece) -> None:
        self._by_shape[bird.shapes[0]] = bird

    def remove(self, piece: Piece) -> None:
        """Takes a piece out. Pymunk wakes whatever was resting on it."""
        for joint in piece.joints:
            self._undo(joint)
        self.space.remove(*reversed(piece.parts))
        piece.rope = None
        self._enemy_velocities.pop(piece, None)
        self._fuses.pop(piece, None)
        if piece.number != BIRD:
            self.pieces.remove(piece)

    def _undo(self, joint: int) -> None:
        """Takes a joint out. A balloon that is left with nothing to carry bursts."""
        for piece in self._rigging.undo(joint):
            if piece.mooring and not piece.joints:
                self._crack(piece, piece.hp)

    def cut_ropes(self, point: Point, reach: float) -> bool:
        """Cuts each rope within `reach` of a point, and says whether there was one."""
        joints = self._rigging.ropes_near(point, reach)
        for joint in joints:
            self._undo(joint)
        cuts = len(joints)
        for piece in self._hanging:
            if piece.rope and piece.hp > 0:
                hx, hy = piece.rope.anchor_a
                x, y = piece.body.position
                if closest_pass(hx - point[0], hy - point[1], x - hx, y - hy, 1.0) < reach:
                    self.space.remove(piece.rope)
                    piece.rope = None
                    cuts += 1
        self.events += [ev.Snap(*point)] * cuts
        return cuts > 0

    def halve_steps(self) -> None:
        """Halves the step for good: when a step grows, pymunk deals the last one's impulses again."""
        self._steps = 2 * STEPS_PER_TICK

    def advance(self, pushes: Iterable[Push] = ()) -> None:
        pushes = [*pushes, *self._blow(), *self._float()]
        for _ in range(self._steps):
            for body, force, torque in pushes:  # Pymunk forgets a force after each step.
                body.force = force
                body.torque = torque
            self.space.step(1 / (TICK_RATE * self._steps))
            self._clear_wreckage()
        self.age += 1
        self._jolt_enemies()
        for keg, left in list(self._fuses.items()):
            self._fuses[keg] = left - 1
            if left <= 0:
                self._explode(keg)
        if self.age % _SWEEP_TICKS == 0:
            self._drown()
            if self._fort.pools and any(length(*each.body.velocity) > _STILL_SPEED for each in self.pieces):
                self._last_stirred = self.age
        self._clear_wreckage()

    def _blow(self) -> list[Push]:
        if not self._fort.fans:
            return []
        in_draught = self._pieces_within(*map(bounds_of_draught, self._fort.fans))
        return [push for piece in in_draught if (push := blown(piece, self._fort))]

    def _float(self) -> list[Push]:
        """Bears up the blocks that are in water. An imp drowns once the water is over his middle."""
        if not self._fort.pools:
            return []
        pushes = []
        for piece in self._pieces_within(*map(bounds_of_water, self._fort.pools)):
            if not piece.wet and piece.body.velocity.y < -_HARMLESS_SPEED:
                self.events.append(ev.Splash(piece.body.position.x, WATER_LEVEL))
            piece.wet = True
            if not piece.enemy:
                pushes.append(buoyancy(piece, self._fort.blocks[piece.number]))
            elif piece.hp > 0 and piece.body.position.y < WATER_LEVEL:
                piece.hp = 0
                self._broken.append(piece)
        return pushes

    def _meet(self, arbiter: pymunk.Arbiter, space: pymunk.Space, _: Any) -> None:
        """Deals the blow as two things first touch. Things that rest on each other never come here."""
        first, second = arbiter.shapes
        a, b = self._by_shape[first], self._by_shape[second]
        a.touched = b.touched = True
        if not (a.body.kinetic_energy or b.body.kinetic_energy):
            return  # A new space's first step meets every contact in the fort.
        contact = arbiter.contact_point_set
        point = contact.points[0].point_a
        nx, ny = contact.normal
        ax, ay = a.body.velocity_at_world_point(point)
        bx, by = b.body.velocity_at_world_point(point)
        a_closing = ax * nx + ay * ny
        b_closing = -(bx * nx + by * ny)
        if (speed := a_closing + b_closing - _HARMLESS_SPEED) <= 0:
            return
        if SPRING in (a.stuff, b.stuff):
            arbiter.restitution = _SPRING_BOUNCE
            self.events.append(ev.Bounce(*point))
            return
        a_strikes = a.number == BIRD or (b.number != BIRD and a_closing > b_closing)
        striker, struck = (a, b) if a_strikes else (b, a)
        before = self.points
        by_bird = striker.number == BIRD
        heft = striker.mass if by_bird else min(_BLOCK_HEFT * striker.mass, _HEAVIEST_BLOW)
        if self._ploughs(striker, struck, heft, speed):
            arbiter.process_collision = False
        elif striker.enemy:
            self._wound(striker, _FALL_HEFT * speed * _ENEMY_TOLL)
        elif not by_bird:
            self._crack(striker, min(heft, struck.mass, _HARDEST_LANDING) * speed * _BLOCK_TOLL)
        loudest = striker if striker.stuff in MATERIALS and struck.number == GROUND else struck
        self.events.append(ev.Knock(*point, loudest.stuff, heft * speed, by_bird, self.points - before))

    def _ploughs(self, striker: Piece, struck: Piece, heft: float, speed: float) -> bool:
        """A thing goes on through what it breaks, slowed by the share of its blow that this took."""
        hp = struck.hp
        if not struck.enemy:
            self._crack(struck, blow := heft * speed * _BLOCK_TOLL)
        elif striker.number == BIRD:
            self._wound(struck, blow := heft * speed * _ENEMY_TOLL, _WORST_WOUND * heft - struck.pecked)
            struck.pecked += hp - struck.hp
        else:  # It is usually pinned against something, so it takes the whole weight.
            self._wound(struck, blow := max(heft / _BLOCK_HEFT, _FALL_HEFT) * speed * _ENEMY_TOLL)
        if struck.hp <= 0 < hp:
            slowing = sqrt(1 - _PLOUGH_COST * min(1.0, hp / blow))
            striker.body.velocity *= slowing
            striker.body.angular_velocity *= slowing
        return struck.hp <= 0 < hp

    def _jolt_enemies(self) -> None:
        """An enemy that rides a beam to the ground meets nothing new, but still stops dead."""
        for enemy, (was_x, was_y) in self._enemy_velocities.items():
            velocity = enemy.body.velocity
            self._enemy_velocities[enemy] = velocity
            vx, vy = velocity
            if (jolt := length(vx - was_x, vy - was_y)) > _JOLT_SPEED:
                self._wound(enemy, _FALL_HEFT * (jolt - _HARMLESS_SPEED) * _ENEMY_TOLL)

    def _crack(self, block: Piece, damage: float) -> None:
        if block.hp <= 0 or block.is_fixed:
            return
        material = MATERIALS[block.stuff]
        lost = min(block.hp, damage)
        block.hp -= lost
        self.points += 10 * int(material.points * lost / material.hp / 20)
        if block.hp <= 0 and block.stuff == KEG:
            self._fuses[block] = _FUSE_TICKS
        elif block.hp <= 0:
            self._broken.append(block)

    def _wound(self, enemy: Piece, damage: float, worst: float = 99.0) -> None:
        if enemy.enemy is None or enemy.hp <= 0 or self.age - enemy.hurt_at < HURT_COOLDOWN:
            return
        enemy.hp -= min(damage * _ARMOUR, worst) if enemy.enemy.armoured else damage
        enemy.hurt_at = self.age
        if enemy.hp <= 0:
            self._broken.append(enemy)
        elif damage:
            self.events.append(ev.Hurt(*enemy.body.position, enemy.number))

    def _clear_wreckage(self) -> None:
        while self._broken:
            self._destroy(self._broken.pop(0))

    def _destroy(self, piece: Piece) -> None:
        x, y = piece.body.position
        if piece.enemy:
            self.points += piece.enemy.points
            self.events.append(ev.Kill(x, y, piece.number, piece.stuff, piece.enemy.points))
        else:
            self.points += (points := MATERIALS[piece.stuff].points // 2)
            self.events.append(ev.Shatter(x, y, piece.number, piece.stuff, piece.body.angle, points))
        self.remove(piece)

    def _explode(self, keg: Piece) -> None:
        x, y = keg.body.position
        self._destroy(keg)
        self.blast(x, y, KEG_BLAST)

    def blast(self, x: float, y: float, shock: Shock) -> None:
        self.events.append(ev.Blast(x, y))
        self.shock(x, y, shock)

    def shock(self, x: float, y: float, shock: Shock) -> None:
        self._last_stirred = self.age
        for piece in self._pieces_within(pymunk.BB.newForCircle((x, y), shock.reach + _QUERY_MARGIN)):
            nearest = min((shape.point_query((x, y)) for shape in piece.shapes), key=lambda hit: hit.distance)
            if (share := 1 - max(0.0, nearest.distance) / shock.reach) <= 0:
                continue
            dx, dy = piece.body.position - (x, y)
            # Light things are thrown no faster than `push`, and heavy ones slower.
            impulse = shock.push * share * piece.mass * 3 / (piece.mass + 3) / max(1.0, length(dx, dy))
            point = (piece.body.position + nearest.point) / 2
            piece.body.apply_impulse_at_world_point((dx * impulse, dy * impulse), point)
            if piece.enemy:
                piece.hurt_at = self.age - HURT_COOLDOWN
                self._wound(piece, shock.to_enemies * share)
                self._enemy_velocities[piece] = piece.body.velocity
            else:
                self._crack(piece, shock.to_blocks * share)

    def _drown(self) -> None:
        for piece in self.pieces[:]:
            x, y = piece.body.position
            if y < SEA_LEVEL and piece not in self._broken:
                if not piece.wet:
                    self.events.append(ev.Splash(x, SEA_LEVEL))
                piece.hp = 0
                self._destroy(piece)
