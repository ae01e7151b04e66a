"""Stage files: a map, roads, an ambient light and waves. docs/nightfall-levels.md has the format."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from smithereens.core.errors import printable
from smithereens.core.geometry import length
from smithereens.core.level_format import LevelFormat
from smithereens.core.maps import TextMap
from smithereens.core.problems import Problems
from smithereens.games.nightfall.rules.roster import CONTENT, ENEMIES

GAME_ID = "nightfall"
STAGES = ("dusk-meadow", "mill-crossing", "fogfen", "deep-mine", "nightfall", "eclipse-keep")
GROUND = "."
MARSH = ","
WATER = "~"
FOREST = "t"
WALL = "#"
MILL = "m"
SYMBOLS = GROUND + MARSH + WATER + FOREST + WALL + MILL
MAX_SIDE = 48
MAX_ROADS = 6
MAX_ROAD_LENGTH = 300
MAX_WAVES = 100
MAX_WAVE_SIZE = 500

Scenery = Literal["meadow", "farm", "fen", "mine", "graves", "waste"]
Weather = Literal["calm", "lightning", "fog", "rain"]
Cell = tuple[int, int]
_Share = Annotated[float, Meta(ge=0, le=1)]
_Multiple = Annotated[float, Meta(ge=0.1, le=1000)]
_Road = Annotated[list[Cell], Meta(min_length=2, max_length=100)]
_GROUP = re.compile(r"(?P<count>[0-9]{1,6})\s*(?P<kind>[a-z]+)(?:\s+on\s+(?P<road>[0-9]{1,6}))?")


class StageFile(Struct, forbid_unknown_fields=True):
    name: Annotated[str, Meta(max_length=200)]
    map: str
    roads: Annotated[list[_Road], Meta(min_length=1, max_length=MAX_ROADS)]
    ambient: tuple[_Share, _Share, _Share]
    waves: Annotated[list[str], Meta(min_length=1, max_length=MAX_WAVES)]
    about: Annotated[str, Meta(max_length=400)] = ""
    gold: Annotated[int, Meta(ge=0, le=100_000)] = 250
    toughness: tuple[_Multiple, _Multiple] = (1.0, 2.0)
    dusk: Annotated[int, Meta(ge=0, le=MAX_WAVES)] = 0
    scenery: str = "meadow"
    weather: str = "lightning"


class Group(Struct, frozen=True, array_like=True):
    count: int
    kind: str
    road: int | None
    """The index of the group's road, or None to share the group among all the roads."""


Wave = tuple[tuple[Group, ...], ...]
"""Companies that follow one another. The groups of one company come mingled."""


class Stage(Struct, frozen=True, cache_hash=True):
    """A stage, read and found sound. Columns and rows count from 0."""

    name: str
    about: str
    rows: tuple[str, ...]
    roads: tuple[tuple[Cell, ...], ...]
    ambient: tuple[float, float, float]
    waves: tuple[Wave, ...]
    gold: int
    toughness: tuple[float, float]
    """What multiplies the health of the first wave, and of the last."""
    dusk: int
    """The wave on which night falls. Those before it are fought by day."""
    scenery: Scenery
    weather: Weather

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def keep(self) -> Cell:
        """The cell of the keep's door."""
        return self.roads[0][-1]


def _build(file: StageFile, problems: Problems) -> Stage:
    scenery = problems.one_of(file.scenery, get_args(Scenery), "scenery", key="scenery")
    weather = problems.one_of(file.weather, get_args(Weather), "weather", key="weather")
    waves = tuple(_read_wave(file, index, problems) for index in range(len(file.waves)))
    rows = tuple(TextMap(file.map, SYMBOLS, MAX_SIDE, problems).rows)
    for index, road in enumerate(file.roads):
        for complaint, (column, row) in _road_faults(road, file.roads[0][-1], rows):
            problems.add(f"road {index + 1}{complaint}", key="roads", index=index, spot=(column - 1, row - 1))
    return Stage(
        name=printable(file.name.strip() or problems.source),
        about=printable(" ".join(file.about.split())),
        rows=rows,
        roads=tuple(tuple((column - 1, row - 1) for column, row in road) for road in file.roads),
        ambient=file.ambient,
        waves=waves,
        gold=file.gold,
        toughness=file.toughness,
        dusk=file.dusk,
        scenery=scenery,
        weather=weather,
    )


def _road_faults(road: list[Cell], keep: Cell, rows: tuple[str, ...]) -> Iterator[tuple[str, Cell]]:
    """What is wrong with a road as it is written: the words to follow its number, and the corner."""
    width, height = len(rows[0]), len(rows)
    off_map = [(x, y) for x, y in road if not (1 <= x <= width and 1 <= y <= height)]
    for corner in off_map:
        yield f": {list(corner)} is off the map, which is {width}×{height}", corner
    if road[-1] != keep:
        yield f" must end at the keep, {list(keep)}, where road 1 does", road[-1]
    for corner, following in pairwise(road):
        if corner == following:
            yield f": {list(corner)} is given twice running", corner
    if off_map:
        return
    total = 0.0
    for (x0, y0), (x1, y1) in pairwise(road):
        total += length(x1 - x0, y1 - y0)
    if total > MAX_ROAD_LENGTH:
        yield f" is {round(total)} cells long; the limit is {MAX_ROAD_LENGTH}", road[0]


def _read_wave(file: StageFile, index: int, problems: Problems) -> Wave:
    place = f"wave {index + 1}"
    complain = partial(problems.add, key="waves", index=index)

    def read_group(words: str) -> Group | None:
        found = _GROUP.fullmatch(words)
        if not found or not int(found["count"]):
            complain(f"{place}: {words[:60]!r} should read like '8 shambler' or '8 shambler on 2'")
            return None
        road = int(found["road"]) - 1 if found["road"] else None
        if road is not None and not 0 <= road < len(file.roads):
            complain(f"{place}: there is no road {found['road']}")
        written = found["kind"].removesuffix("s")
        kind = problems.one_of(written, ENEMIES, "enemy", key="waves", index=index, place=place)
        return Group(int(found["count"]), kind, road)

    wave = tuple(
        tuple(group for words in company.split("+") if (group := read_group(words.strip())))
        for company in file.waves[index].lower().split(",")
    )
    size = sum(int(group.count) for company in wave for group in company)
    if size > MAX_WAVE_SIZE:
        complain(f"{place} has {size} enemies; the limit is {MAX_WAVE_SIZE}")
    return wave


LEVEL_FORMAT = LevelFormat(GAME_ID, StageFile, _build, CONTENT / "levels", STAGES)
stage_of = LEVEL_FORMAT.read
