"""The public shape of a level's file. docs/eyewall.md describes it."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from smithereens.games.eyewall.rules.state import Waves

GROUNDS = ("meadow", "harvest", "town", "moor", "churchyard")
MOST_PROPS = 3000

Side = Annotated[int, Meta(ge=600, le=5000)]
Coordinate = Annotated[int, Meta(ge=0, le=5000)]
Point = tuple[Coordinate, Coordinate]
Circle = tuple[Coordinate, Coordinate, Coordinate]
Points = Annotated[list[Point], Meta(max_length=200)]
Words = Annotated[str, Meta(max_length=60)]


class Group(Struct, frozen=True, forbid_unknown_fields=True):
    """Things of one kind: at each point of `at`, and `count` more along `line` or scattered in a circle."""

    kind: str
    at: Points = []
    line: tuple[Point, Point] | None = None
    scatter: Circle | None = None
    count: Annotated[int, Meta(ge=0, le=MOST_PROPS)] = 0
    goal: Words = ""
    """The title under which the things are objectives, if they are."""
    last: bool = False
    """Whether the things are defenders who come only when the other objectives are done."""
    pressure: Annotated[int, Meta(ge=0, le=4)] = 0
    """How many nodes must have been razed for the things to be there."""


class Wall(Struct, frozen=True, forbid_unknown_fields=True):
    tier: Literal[2, 3, 4]
    path: Points = []
    ring: Circle | None = None


class LevelFile(Struct, frozen=True, forbid_unknown_fields=True):
    name: Words
    size: tuple[Side, Side]
    start: Point
    things: Annotated[list[Group], Meta(max_length=300)]
    category: Literal[1, 2, 3, 4, 5] = 1
    ground: str = GROUNDS[0]
    night: bool = False
    roads: Annotated[list[Points], Meta(max_length=20)] = []
    plazas: Annotated[list[Circle], Meta(max_length=12)] = []
    crops: Annotated[list[tuple[Point, Point]], Meta(max_length=20)] = []
    walls: Annotated[list[Wall], Meta(max_length=40)] = []
    reinforcements: Waves = Waves()
