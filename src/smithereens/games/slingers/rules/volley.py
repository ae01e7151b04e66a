"""One shot: a bird from the sling until it is spent, and the fort until it is still."""

import pymunk

from smithereens.core.game import TICK_RATE, Event, ticks
from smithereens.core.geometry import closest_pass, length
from smithereens.games.slingers.rules import events as ev
from smithereens.games.slingers.rules.flight import Flight, Shot, flown, launched, tapped
from smithereens.games.slingers.rules.kinds import BIRDS
from smithereens.games.slingers.rules.level import WORLD_WIDTH, Fort
from smithereens.games.slingers.rules.pieces import WEST_SHORE, Piece, Pose, add_bird
from smithereens.games.slingers.rules.world import SEA_LEVEL, Shock, World

SHOCKS = {
    "quake": Shock(reach=250, push=950, to_blocks=1500, to_enemies=1.7),
    "snatch": Shock(reach=360, push=-1250),
}
REST_TICKS = ticks(0.9)
LONGEST_FLIGHT = ticks(12)
LONGEST_SETTLING = ticks(7)
"""How long the fort has to settle once the bird is spent. Whatever still moves is then stopped."""
_REST_JITTER = 9.0
_CALMING_TICKS = ticks(1.5)
_CALM_AIR = 0.12  # Thick air then brings rollers and pendulums to rest.
_FAST = 2250.0  # Faster than this, a small bird could cross a thin plank's middle in one step.
_OFFSHORE = 350.0
_ANYTHING = pymunk.ShapeFilter()


class Volley:
    """A shot under way. The bird joins the space only when it is about to touch something.

    Until then a fort at rest is not stepped. That makes a search cheap, and hides the pixel that a
    rebuilt fort settles by in the moment of the hit.
    """

    def __init__(self, fort: Fort, poses: tuple[Pose, ...], bird: str, shot: Shot) -> None:
        self.world = World(fort, poses)
        self.bird = bird
        self.kind = BIRDS[bird]
        self.flight: Flight | None = launched(shot)
        """The bird's place and velocity, or None once it is spent."""
        self.body: Piece | None = None
        self.age = 0
        self.struck_at: int | None = None
        self.spent_at: int | None = None
        self.stirred = any(pose.vx or pose.vy or pose.spin or pose.hp <= 0 for pose in poses)
        self._roped = [piece for piece in self.world.pieces if piece.rope]
        self._resting = (0.0, 0.0, 0)
        """Where the bird has been, give or take its jitter, and since when."""

    @property
    def in_time_for_trick(self) -> bool:
        late = self.struck_at is not None and self.age - self.struck_at >= ticks(self.kind.grace)
        return self.flight is not None and not late

    @property
    def finished(self) -> bool:
        if self.spent_at is None:
            return False
        return not self.stirred or self.world.asleep or self.age - self.spent_at >= LONGEST_SETTLING

    def advance(self, tap: bool, skip: bool) -> list[Event]:
        world = self.world
        if self.flight and tap:
            self._trick(self.flight)
        if self.flight and skip:
            self._spend(self.flight)
        speed = length(*self.flight[2:]) if self.flight else 0.0
        if self.flight:
            self._approach(self.flight, speed / TICK_RATE)
        if self.spent_at is not None and self.age - self.spent_at == _CALMING_TICKS:
            world.space.damping = _CALM_AIR
        if self.body and speed > _FAST:
            world.halve_steps()
        if self.stirred:
            world.advance()
        self.age += 1
        if self.flight:
            self._follow(self.flight)
        events = world.events
        world.events = []
        return events

    def _trick(self, flight: Flight) -> None:
        trick = self.kind.trick
        self.flight = tapped(flight, trick)
        self.world.events.append(ev.Tap(flight.x, flight.y, trick))
        if self.body:
            self.body.body.velocity = self.flight[2:]
        if trick in SHOCKS:
            self.stirred = True
            self.world.shock(flight.x, flight.y, SHOCKS[trick])

    def _approach(self, flight: Flight, stride: float) -> None:
        space = self.world.space
        if not self.body and space.point_query_nearest(flight[:2], self.kind.radius + stride + 1, _ANYTHING):
            self.body = add_bird(space, self.bird, self.kind, flight)
            self.stirred = True
            self.world.admit(self.body)
        for piece in self._roped:
            if piece.rope and piece.hp > 0 and piece in self.world.pieces:
                hx, hy = piece.rope.anchor_a
                x, y = piece.body.position
                gap = closest_pass(hx - flight.x, hy - flight.y, x - hx, y - hy, 1.0)
                if gap < self.kind.radius + stride / 2:
                    space.remove(piece.rope)
                    piece.rope = None
                    self.stirred = True
                    self.world.events.append(ev.Snap(flight.x, flight.y))

    def _follow(self, flight: Flight) -> None:
        body = self.body.body if self.body else None
        self.flight = flight = Flight(*body.position, *body.velocity) if body else flown(flight)
        if self.struck_at is None and self.world.bird_struck:
            self.struck_at = self.age
        x, y, since = self._resting
        if length(flight.x - x, flight.y - y) > _REST_JITTER:
            since = self.age
            self._resting = flight.x, flight.y, since
        if flight.y < SEA_LEVEL:
            self.world.events.append(ev.Splash(flight.x, SEA_LEVEL))
        gone = flight.y < SEA_LEVEL or not WEST_SHORE < flight.x < WORLD_WIDTH + _OFFSHORE
        if gone or self.age - since >= REST_TICKS or self.age >= LONGEST_FLIGHT:
            self._spend(flight)

    def _spend(self, flight: Flight) -> None:
        if self.body:
            self.world.remove(self.body)
        self.flight = None
        self.body = None
        self.spent_at = self.age
        self.world.events.append(ev.Spent(flight.x, flight.y))
