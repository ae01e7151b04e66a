"""One shot: a bird from the sling until it is spent, and the fort until it is still."""

from dataclasses import dataclass

from smithereens.core.game import TICK_RATE, Event, ticks
from smithereens.core.geometry import closest_pass, length
from smithereens.games.slingers.rules import events as ev
from smithereens.games.slingers.rules.elements import Push
from smithereens.games.slingers.rules.flight import Flight, Shot, flown, launched, push_on, scattered, tapped
from smithereens.games.slingers.rules.fort import WATER_LEVEL, WORLD_WIDTH, Fort
from smithereens.games.slingers.rules.kinds import BIRDS, EGG, BirdKind
from smithereens.games.slingers.rules.pieces import BIRD_FILTER, WEST_SHORE, Bodies, Piece, Pose, add_bird
from smithereens.games.slingers.rules.world import SEA_LEVEL, Shock, World

SHOCKS = {
    "quake": Shock(reach=250, push=950, to_blocks=1500, to_enemies=1.7),
    "snatch": Shock(reach=360, push=-1250),
}
EGG_BLAST = Shock(reach=200, push=900, to_blocks=1600, to_enemies=2.6)
RELIC_RADIUS = 26.0
REST_TICKS = ticks(0.9)
LONGEST_FLIGHT = ticks(12)
LONGEST_SETTLING = ticks(7)
"""How long the fort has to settle once the bird is spent. Whatever still moves is then stopped."""
_REST_JITTER = 9.0
_CALMING_TICKS = ticks(1.5)
_CALM_AIR = 0.12  # Thick air then brings rollers and pendulums to rest.
_FAST = 2250.0  # Faster than this, a small bird could cross a thin plank's middle in one step.
_OFFSHORE = 350.0
_EGG_SPEED = 900.0


@dataclass(eq=False)
class Flier:
    """A bird in the air, or what its trick has let loose."""

    kind: BirdKind
    flight: Flight
    piece: Piece | None = None
    """Its body, once it has come near enough to something to need one."""
    resting: tuple[float, float, int] = (0.0, 0.0, 0)
    """Where it has been, give or take its jitter, and since when."""

    @property
    def has_struck(self) -> bool:
        return self.piece is not None and self.piece.touched


class Volley:
    """A shot under way. A bird joins the space only when it is about to touch something.

    Until then a fort at rest is not stepped. That makes a search cheap, and hides the pixel that a
    rebuilt fort settles by in the moment of the hit.
    """

    def __init__(
        self, fort: Fort, poses: tuple[Pose, ...], bird: str, shot: Shot, begun: Bodies | None = None
    ) -> None:
        self.world = World(fort, poses, begun)
        self.bird = bird
        self.kind = BIRDS[bird]
        self.lead = Flier(self.kind, launched(shot))
        """The bird that left the sling."""
        self.fliers = [self.lead]
        """All that are not yet spent."""
        self.age = 0
        self.struck_at: int | None = None
        self.spent_at: int | None = None
        self.touched_relic = False
        self.stirred = any(pose.vx or pose.vy or pose.spin or pose.hp <= 0 for pose in poses)
        self._fort = fort

    @property
    def flight(self) -> Flight | None:
        """The place and velocity of the first flier that is left, or None once all are spent."""
        return self.fliers[0].flight if self.fliers else None

    @property
    def in_time_for_trick(self) -> bool:
        late = self.struck_at is not None and self.age - self.struck_at >= ticks(self.kind.grace)
        return self.lead in self.fliers and not late

    @property
    def finished(self) -> bool:
        if self.spent_at is None:
            return False
        return not self.stirred or self.world.asleep or self.age - self.spent_at >= LONGEST_SETTLING

    def advance(self, tap: bool, skip: bool) -> list[Event]:
        world = self.world
        if self.fliers and tap:
            self._trick(self.lead)
        for flier in self.fliers[:]:
            if skip:
                self._spend(flier)
            else:
                self._approach(flier)
        if self.spent_at is not None and self.age - self.spent_at == _CALMING_TICKS:
            world.space.damping = _CALM_AIR
        if self.stirred:
            world.advance(self._pushes_on_birds())
        self.age += 1
        for flier in self.fliers[:]:
            self._follow(flier)
        events = world.events
        world.events = []
        return events

    def _trick(self, bird: Flier) -> None:
        trick = self.kind.trick
        before = bird.flight
        bird.flight = tapped(before, trick)
        self.world.events.append(ev.Tap(before.x, before.y, trick))
        if bird.piece:
            bird.piece.body.velocity = bird.flight[2:]
        if trick in SHOCKS:
            self.stirred = True
            self.world.shock(before.x, before.y, SHOCKS[trick])
        elif trick == "scatter":
            self.fliers += [Flier(self.kind, flight) for flight in scattered(before)]
        elif trick == "drop":
            self.fliers.append(Flier(EGG, Flight(before.x, before.y, 0.0, -_EGG_SPEED)))

    def _approach(self, flier: Flier) -> None:
        world = self.world
        place = flier.flight[:2]
        radius = flier.kind.radius
        speed = length(*flier.flight[2:])
        stride = speed / TICK_RATE
        if not flier.piece and world.space.point_query_nearest(place, radius + stride + 1, BIRD_FILTER):
            flier.piece = add_bird(world.space, self.bird, flier.kind, flier.flight)
            self.stirred = True
            world.admit(flier.piece)
        if world.cut_ropes(place, radius + stride / 2):
            self.stirred = True
        if flier.piece and speed > _FAST:
            world.halve_steps()

    def _pushes_on_birds(self) -> list[Push]:
        pushes = []
        for flier in self.fliers:
            ax, ay = push_on(flier.flight, self._fort)
            if flier.piece and (ax or ay):
                pushes.append(Push(flier.piece.body, (flier.kind.mass * ax, flier.kind.mass * ay)))
        return pushes

    def _follow(self, flier: Flier) -> None:
        before = flier.flight
        body = flier.piece.body if flier.piece else None
        flier.flight = flight = Flight(*body.position, *body.velocity) if body else flown(before, self._fort)
        if self.struck_at is None and flier is self.lead and flier.has_struck:
            self.struck_at = self.age
        self._note_passage(before, flight, flier.kind.radius)
        x, y, since = flier.resting
        if length(flight.x - x, flight.y - y) > _REST_JITTER:
            since = self.age
            flier.resting = flight.x, flight.y, since
        bursts = flier.kind is EGG and flier.has_struck
        if bursts:
            self.world.blast(flight.x, flight.y, EGG_BLAST)
        gone = flight.y < SEA_LEVEL or not WEST_SHORE < flight.x < WORLD_WIDTH + _OFFSHORE
        if bursts or gone or self.age - since >= REST_TICKS or self.age >= LONGEST_FLIGHT:
            self._spend(flier)

    def _note_passage(self, before: Flight, now: Flight, radius: float) -> None:
        """Notes the water that a flier has entered in this tick, and the relic if it has touched it."""
        surface = WATER_LEVEL if self._fort.is_water_at(now.x) else SEA_LEVEL
        if now.y < surface <= before.y:
            self.world.events.append(ev.Splash(now.x, surface))
        if relic := self._fort.relic:
            gap = closest_pass(
                before.x - relic.x, before.y - relic.y, now.x - before.x, now.y - before.y, 1.0
            )
            self.touched_relic |= gap < radius + RELIC_RADIUS

    def _spend(self, flier: Flier) -> None:
        if flier.piece:
            self.world.remove(flier.piece)
        self.fliers.remove(flier)
        if not self.fliers:
            self.spent_at = self.age
        self.world.events.append(ev.Spent(flier.flight.x, flier.flight.y))
