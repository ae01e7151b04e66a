"""Pieces: the things in a level that have a place of their own, and not a cell. This is their geometry."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import cos, dist, hypot, radians, sin
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from smithereens.gfx.camera import Rect
from smithereens.gfx.ease import clamp
from smithereens.kit.editor.cells import Point


@dataclass(frozen=True, eq=False)
class PieceKind:
    """What the editor may do to a sort of piece."""

    name: str
    corners: range = range(1, 2)
    """How many points a piece has. One with several is a path, such as a road."""
    resizing: Literal["none", "width", "free", "even"] = "none"
    """An `even` piece keeps its shape, as a circle must."""
    smallest: float = 8.0
    turns: bool = False
    is_round: bool = False
    is_hollow: bool = False
    """Whether a round piece is picked by its edge alone, so that what is inside it can be reached."""
    lift: float = 0.0
    """How far above its point the middle of its picture is, as a share of its height."""

    @property
    def is_path(self) -> bool:
        return self.corners[-1] > 1


class Piece(Struct, frozen=True):
    """Something in a level that has a place and a size of its own, such as a block or a road."""

    kind: PieceKind
    points: tuple[Point, ...]
    size: tuple[float, float]
    """The width and height about its one point. A path's are both its thickness."""
    angle: float = 0.0
    """Degrees clockwise in the picture."""
    data: Any = None
    """Whatever else the game needs in order to write the piece back, such as its entry in the file."""

    @property
    def centre(self) -> Point:
        """The middle of the picture of a piece that is no path."""
        x, y = self.points[0]
        return x, y - self.kind.lift * self.size[1]

    @property
    def bounds(self) -> Rect:
        if self.kind.is_path:
            return box_round(self.points).grown(self.size[0] / 2)
        if not self.angle or self.kind.is_round:
            return Rect.around(*self.centre, *self.size)
        return box_round([self.at(across, down) for across in (-1, 1) for down in (-1, 1)])

    def at(self, across: float, down: float) -> Point:
        """A point of the piece's box, from -1 to 1 each way."""
        x, y = self.centre
        dx, dy = rotated((across * self.size[0] / 2, down * self.size[1] / 2), self.angle)
        return x + dx, y + dy

    def touches(self, point: Point, slack: float) -> bool:
        """Whether a point is on the piece, or within `slack` of it."""
        width, height = self.size
        if len(self.points) == 1 and abs(point[0] - self.points[0][0]) > width + height + 3 * slack:
            return False
        if self.kind.is_path:
            gaps = (distance_to_line(point, start, end) for start, end in pairwise(self.points))
            return min(gaps, default=dist(point, self.points[0])) <= self.size[0] / 2 + slack
        x, y = self.centre
        across, down = rotated((point[0] - x, point[1] - y), -self.angle)
        if not self.kind.is_round:
            return abs(across) <= width / 2 + slack and abs(down) <= height / 2 + slack
        outside = hypot(across, down * width / height if height else down) - width / 2
        return abs(outside) <= 3 * slack if self.kind.is_hollow else outside <= slack

    def mapped(self, move: Callable[[Point], Point], angle: float | None = None) -> "Piece":
        """The piece with each point moved, and at another angle if it is one that turns."""
        turned = self.angle if angle is None or not self.kind.turns else (angle + 180) % 360 - 180
        return replace(self, points=tuple(map(move, self.points)), angle=turned)

    def moved(self, dx: float, dy: float) -> "Piece":
        return replace(self, points=tuple((x + dx, y + dy) for x, y in self.points))


def rotated(offset: Point, degrees: float) -> Point:
    c = cos(radians(degrees))
    s = sin(radians(degrees))
    return offset[0] * c - offset[1] * s, offset[0] * s + offset[1] * c


def box_round(points: Iterable[Point]) -> Rect:
    xs, ys = zip(*points, strict=True)
    return Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def box_round_all(boxes: Iterable[Rect]) -> Rect:
    return box_round(corner for box in boxes for corner in ((box.x, box.y), (box.right, box.bottom)))


def nearest_on_line(point: Point, start: Point, end: Point) -> Point:
    dx = end[0] - start[0]
    dy = end[1] - start[1]
    along = clamp(((point[0] - start[0]) * dx + (point[1] - start[1]) * dy) / (dx * dx + dy * dy or 1))
    return start[0] + along * dx, start[1] + along * dy


def distance_to_line(point: Point, start: Point, end: Point) -> float:
    return dist(point, nearest_on_line(point, start, end))


def simplified(path: Sequence[Point], tolerance: float) -> list[Point]:
    """The corners of a path that was drawn freehand, by the Ramer-Douglas-Peucker algorithm."""
    gaps = [distance_to_line(point, path[0], path[-1]) for point in path]
    furthest = gaps.index(max(gaps))
    if gaps[furthest] <= tolerance:
        return [path[0], path[-1]]
    return simplified(path[: furthest + 1], tolerance)[:-1] + simplified(path[furthest:], tolerance)


def without_repeats(points: Iterable[Point], within: float = 0.0) -> tuple[Point, ...]:
    """A path with no corner on the one before it."""
    kept: list[Point] = []
    for point in points:
        if not kept or dist(point, kept[-1]) > within:
            kept.append(point)
    return tuple(kept)
