"""The roads, streets and rivers that are laid. They are scenery, which scattered things keep clear of."""

from itertools import pairwise
from typing import NamedTuple

from smithereens.core.geometry import length
from smithereens.games.eyewall.rules.level_file import LevelFile, Path, Point

ROAD_WIDTH = 64
STREET_WIDTH = 96
RIVER_WIDTH = 130
MOST_WAY_LENGTH = 400_000
"""How many pixels of way are laid in all. So much road would cover most of the largest place."""

Stretch = tuple[Point, Point]


class Ways(NamedTuple):
    roads: list[Path]
    streets: list[Path]
    rivers: list[Path]

    @property
    def stretches(self) -> list[tuple[Stretch, int]]:
        """Each straight stretch, with its width."""
        widths = ROAD_WIDTH, STREET_WIDTH, RIVER_WIDTH
        return [
            (stretch, width)
            for paths, width in zip(self, widths, strict=True)
            for path in paths
            for stretch in pairwise(path)
        ]


def length_of(stretch: Stretch) -> int:
    (x, y), (to_x, to_y) = stretch
    return round(length(to_x - x, to_y - y))


def ways_of(file: LevelFile) -> Ways:
    """A file's ways. Where they are heaped past `MOST_WAY_LENGTH`, the longest stretches are left out."""
    ways = Ways(file.roads, file.streets, file.rivers)
    if sum([int(length_of(stretch)) for stretch, _ in ways.stretches]) <= MOST_WAY_LENGTH:
        return ways
    laid: dict[int, list[Path]] = {ROAD_WIDTH: [], STREET_WIDTH: [], RIVER_WIDTH: []}
    spare = MOST_WAY_LENGTH
    for stretch, width in sorted(dict.fromkeys(ways.stretches), key=lambda each: length_of(each[0])):
        spare -= length_of(stretch)
        if spare < 0:
            break
        laid[width].append(list(stretch))
    return Ways(*laid.values())
