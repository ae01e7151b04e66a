"""A siege as plain data.

A pymunk space cannot be copied exactly, but a fresh one repeats bit for bit. So the state holds the
bodies as they were at the last launch, that launch, and the ticks since; the space is made again from those.
"""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from smithereens.core.trig import DEGREE
from smithereens.games.slingers.rules.flight import Shot
from smithereens.games.slingers.rules.fort import Fort
from smithereens.games.slingers.rules.pieces import Bodies, Pose
from smithereens.games.slingers.rules.volley import LONGEST_FLIGHT, LONGEST_SETTLING, Volley

FIRST_AIM = Shot(30 * DEGREE, 750)


class Siege(Struct, dict=True):
    """The state of a match of Isle Slingers."""

    fort: Fort
    poses: tuple[Pose, ...]
    """The pieces as they were at the last launch, or as they came to rest after it."""
    level_id: str = ""
    """The fort's id if it is built in, and otherwise empty."""
    tick: int = 0
    score: int = 0
    aim: Shot = FIRST_AIM
    taut: bool = False
    """Whether the sling is drawn back to the aim."""
    shots: tuple[Shot, ...] = ()
    shot_age: Annotated[int, Meta(ge=0, le=LONGEST_FLIGHT + LONGEST_SETTLING)] | None = None
    """The ticks since the last launch, or None while all is still."""
    skipped_at: int | None = None
    """The `shot_age` at which the player stopped waiting."""
    trail_ticks: int = 0
    """How long the last bird flew before it met anything."""
    outcome: Literal["won", "lost", "unfinished"] = "unfinished"
    has_relic: bool = False
    misses: int = 0
    """How many birds have flown with no imp falling before the next was launched."""

    @cached_property
    def volley(self) -> Volley:
        """The last shot, live. Ask for it only while `shot_age` is set."""
        shot = self.shots[-1]
        volley = Volley(self.fort, self.poses, self.last_bird, shot, self.__dict__.pop("bodies", None))
        for age in range(self.shot_age or 0):
            volley.advance(age == shot.tap, age == self.skipped_at)
        return volley

    def forget_volley(self) -> None:
        self.__dict__.pop("volley", None)

    @property
    def needs_bodies(self) -> bool:
        """Whether the fort is at rest, with nothing built ahead."""
        return self.shot_age is None and not self.__dict__.get("bodies")

    def build_ahead(self) -> Iterator[None]:
        """Makes the bodies of a fort at rest one by one, so that the next launch has little left to do."""
        self.__dict__["bodies"] = bodies = Bodies(self.fort, self.poses)
        yield from bodies.add()

    def for_rehearsal(self) -> "Siege":
        """A copy of a siege that is at rest. It takes any bodies that were built ahead."""
        copy = replace(self)
        copy.__dict__["bodies"] = self.__dict__.pop("bodies", None)
        return copy

    @property
    def over(self) -> bool:
        return self.outcome != "unfinished"

    @property
    def waiting(self) -> tuple[str, ...]:
        """The birds yet to fly, from the next."""
        return self.fort.birds[len(self.shots) :]

    @property
    def last_bird(self) -> str:
        """The bird that was launched last, or the first bird if none has been."""
        return self.fort.birds[max(0, len(self.shots) - 1)]

    @property
    def enemies_posed(self) -> int:
        """The enemies in `poses`. During a shot, they are those that stood at its launch."""
        return sum(pose.piece >= len(self.fort.blocks) for pose in self.poses)

    @property
    def enemies_left(self) -> int:
        return self.enemies_posed if self.shot_age is None else self.volley.world.enemies_left

    @property
    def loaded(self) -> bool:
        """Whether a bird is in the pouch."""
        ready = self.shot_age is None or self.skipped_at is not None
        return ready and bool(self.waiting) and not self.over and self.enemies_left > 0

    @property
    def can_tap(self) -> bool:
        return self.shot_age is not None and self.shots[-1].tap is None and self.volley.in_time_for_trick

    @property
    def can_skip(self) -> bool:
        return self.shot_age is not None and self.skipped_at is None

    def poses_now(self) -> tuple[Pose, ...]:
        return self.volley.world.poses() if self.shot_age is not None and self.volley.stirred else self.poses
