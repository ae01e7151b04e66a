"""Stage files: a map, roads, an ambient light and waves. docs/nightfall-levels.md has the format."""

import re
from functools import cache
from itertools import pairwise
from typing import Annotated, Literal, TypeVar, get_args

from msgspec import Meta, Struct

from smithereens.core.content import parse, read_text
from smithereens.core.errors import BadInput, printable, unknown
from smithereens.core.game import Level
from smithereens.core.geometry import length
from smithereens.core.maps import TextMap
from smithereens.games.nightfall.rules.roster import CONTENT, ENEMIES

STAGES = ("dusk-meadow", "mill-crossing", "fogfen", "deep-mine", "nightfall", "eclipse-keep")
GROUND, MARSH, WATER, FOREST, WALL, MILL = SYMBOLS = ".,~t#m"
MAX_SIDE = 48
MAX_ROADS = 6
MAX_ROAD_LENGTH = 300
MAX_WAVES = 100
MAX_WAVE_SIZE = 500

Scenery = Literal["meadow", "farm", "fen", "mine", "graves", "waste"]
Weather = Literal["calm", "lightning", "fog", "rain"]
Cell = tuple[int, int]
_Name = TypeVar("_Name", bound=str)
_Share = Annotated[float, Meta(ge=0, le=1)]
_Multiple = Annotated[float, Meta(ge=0.1, le=1000)]
_Road = Annotated[list[Cell], Meta(min_length=2, max_length=100)]
_GROUP = re.compile(r"([0-9]{1,6})\s*([a-z]+)(?:\s+on\s+([0-9]{1,6}))?")


class _StageFile(Struct, forbid_unknown_fields=True):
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
    """None shares them among all the roads."""


Wave = tuple[tuple[Group, ...], ...]
"""Companies that follow one another. The groups of one company come mingled."""


class Site(Struct, frozen=True, cache_hash=True):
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
        """Where its door is."""
        return self.roads[0][-1]


def site_of(level: Level) -> Site:
    return _built_in(level.id) if level.text is None else _read(level.text, level.id)


@cache
def _built_in(stage: str) -> Site:
    if stage not in STAGES:
        raise unknown("stage", stage, STAGES)
    return _read(read_text(CONTENT / "stages" / f"{stage}.toml"), stage)


def _read(text: str, source: str) -> Site:
    file = parse(text, _StageFile, source)
    rows = tuple(TextMap(file.map, SYMBOLS, MAX_SIDE, text, source).rows)
    for number, road in enumerate(file.roads, 1):
        _check_road(road, file.roads[0][-1], len(rows[0]), len(rows), f"{source}: road {number}")
    return Site(
        printable(file.name.strip() or source),
        printable(" ".join(file.about.split())),
        rows,
        tuple(tuple((column - 1, row - 1) for column, row in road) for road in file.roads),
        file.ambient,
        tuple(_wave(wave, len(file.roads), f"{source}: wave {n}") for n, wave in enumerate(file.waves, 1)),
        file.gold,
        file.toughness,
        file.dusk,
        _one_of(get_args(Scenery), file.scenery, "scenery", source),
        _one_of(get_args(Weather), file.weather, "weather", source),
    )


def _one_of(names: tuple[_Name, ...], written: str, what: str, place: str) -> _Name:
    for name in names:
        if name == written.strip().lower():
            return name
    raise BadInput(f"{place}: {unknown(what, written, names)}")


def _check_road(road: list[Cell], keep: Cell, width: int, height: int, place: str) -> None:
    for column, row in road:
        if not (1 <= column <= width and 1 <= row <= height):
            raise BadInput(f"{place}: [{column}, {row}] is off the map, which is {width}×{height}")
    if road[-1] != keep:
        raise BadInput(f"{place} must end at the keep, {list(keep)}, where road 1 does")
    total = 0.0
    for (x0, y0), (x1, y1) in pairwise(road):
        if (x0, y0) == (x1, y1):
            raise BadInput(f"{place}: [{x0}, {y0}] is given twice running")
        total += length(x1 - x0, y1 - y0)
    if total > MAX_ROAD_LENGTH:
        raise BadInput(f"{place} is {round(total)} cells long; the limit is {MAX_ROAD_LENGTH}")


def _wave(written: str, roads: int, place: str) -> Wave:
    wave = tuple(
        tuple(_group(words.strip(), roads, place) for words in company.split("+"))
        for company in written.lower().split(",")
    )
    size = sum(int(group.count) for company in wave for group in company)
    if size > MAX_WAVE_SIZE:
        raise BadInput(f"{place} has {size} enemies; the limit is {MAX_WAVE_SIZE}")
    return wave


def _group(words: str, roads: int, place: str) -> Group:
    found = _GROUP.fullmatch(words)
    if not found or not int(found[1]):
        raise BadInput(f"{place}: {words[:60]!r} should read like '8 shambler' or '8 shambler on 2'")
    count, kind, road = found.groups()
    if road and not 1 <= int(road) <= roads:
        raise BadInput(f"{place}: there is no road {road}")
    kind = _one_of(tuple(ENEMIES), kind.removesuffix("s"), "enemy", place)
    return Group(int(count), kind, int(road) - 1 if road else None)
