"""Districts: the designed parts that a generated place is made of, read from content/districts.toml.

A district is written as a level's file is, in a cell of `WIDTH` by `HEIGHT` whose roads meet in the middle.
"""

from functools import cache
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from smithereens.core.content import load
from smithereens.core.rng import Rng
from smithereens.games.eyewall.rules.kinds import CONTENT
from smithereens.games.eyewall.rules.level_file import Circle, Corners, Group, Path, Point, Wall

WIDTH = 1200
HEIGHT = 1000

Zone = Literal["start", "country", "town", "stronghold"]


class District(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    zone: Zone
    things: list[Group]
    """A group's `goal` is its title if the district is chosen for an objective, and `pressure` grades its
    guards: they are there from so hard a place on."""
    paved: bool = False
    plazas: list[Circle] = []
    crops: list[Corners] = []
    walls: list[Wall] = []


@cache
def districts() -> dict[str, District]:
    return load(CONTENT / "districts.toml", dict[str, District])


def deal_districts(rng: Rng, zone: Zone, count: int) -> list[District]:
    """Deals `count` districts of a zone, with none twice before each has been once."""
    all_of_them = [each for each in districts().values() if each.zone == zone]
    dealt: list[District] = []
    while len(dealt) < count:
        dealt += rng.sample(all_of_them, count - len(dealt))
    return dealt


class Site(Struct, frozen=True):
    """A cell of a generated place, and which way round its district lies."""

    column: int
    row: int
    mirrored: bool = False
    width: int = WIDTH
    """A set piece's site is as wide as the whole place."""

    @property
    def middle(self) -> Point:
        return self.point((WIDTH // 2, HEIGHT // 2))

    def point(self, point: Point) -> Point:
        x, y = point
        return self.column * WIDTH + (self.width - x if self.mirrored else x), self.row * HEIGHT + y

    def path(self, path: Path) -> Path:
        return [self.point(each) for each in path]

    def circle(self, circle: Circle) -> Circle:
        return (*self.point(circle[:2]), circle[2])

    def corners(self, corners: Corners) -> Corners:
        return self.point(corners[0]), self.point(corners[1])

    def group(self, group: Group) -> Group:
        return replace(
            group,
            at=self.path(group.at),
            line=group.line and self.corners(group.line),
            block=group.block and self.corners(group.block),
            ring=group.ring and self.circle(group.ring),
            scatter=group.scatter and self.circle(group.scatter),
        )

    def wall(self, wall: Wall) -> Wall:
        return replace(wall, path=self.path(wall.path), ring=wall.ring and self.circle(wall.ring))
