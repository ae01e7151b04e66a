"""Eyewall as the benchmark sees it."""

from collections.abc import Iterator
from functools import cache

from smithereens.core.game import Level, Setup, ticks
from smithereens.core.level_writer import generated_text, tables_of, written_afresh
from smithereens.core.match import AnyMatch, Match, SavedMatch
from smithereens.core.rng import Rng
from smithereens.games.eyewall.game import GAME
from smithereens.games.eyewall.proof import piloted
from smithereens.games.eyewall.rules.level import LONG_STORM
from smithereens.games.eyewall.rules.level_file import Group, LevelFile, Wall
from smithereens.games.eyewall.rules.limits import LONGEST_SIDE, MOST_POINTS
from smithereens.games.eyewall.rules.settings import Settings
from smithereens.games.eyewall.screens.play import NodeScreen
from smithereens.kit.benchmark import Benchmarks, Measurement, measure_sized_levels, measure_speed
from smithereens.ui.context import Context

_BUSY_TICKS = ticks(12)
_LAST_MINUTE = ticks(19 * 60)
_USUAL = {"bush": 150, "rock": 150, "oak": 80, "sheep": 15, "knight": 10, "house": 35}
"""What a usual level holds."""
_USUAL_SIDE = 1890
_LARGEST = {"hay": 1500, "rock": 1500, "house": 399, "sheep": 200, "knight": 100}


def _full_storm(seed: int) -> AnyMatch:
    """The cathedral, played by the pilot until it is category 5 with a full orbit."""
    settings = Settings("thunderhead", ("hoard", "barrage", "harvest"), pressure=4, story="off")
    match = Match(GAME, piloted(Level("cathedral"), seed, settings))
    storm = match.state.storms[0]
    while not match.state.over and (storm.category < 5 or len(storm.pieces) < storm.capacity):
        match.advance()
    return _full_storm(seed + 100) if match.state.over else match


@cache
def _last_minute(seed: int) -> SavedMatch:
    """A Long Storm that two pilots have played for nineteen minutes."""
    match = Match(GAME, piloted(Level(LONG_STORM), seed, Settings("thunderhead", story="off"), storms=2))
    while not match.state.over and match.state.clock < _LAST_MINUTE:
        match.advance()
    return _last_minute(seed + 100) if match.state.over else match.save()


def _busiest(context: Context, seed: int) -> NodeScreen:
    return NodeScreen.for_match(context, Match.restore(GAME, _last_minute(seed)))


def _level_of(times: int, side: int, name: str) -> Level:
    middle = side // 2
    things = [
        Group(kind, scatter=(middle, middle, side), count=count * times) for kind, count in _USUAL.items()
    ]
    things.append(Group("keep", at=[(200, 200)], goal="Keep"))
    lines = [side * (2 * number + 1) // (2 * round(times**0.5)) for number in range(round(times**0.5))]
    roads = [[(0, y), (side, y)] for y in lines]
    walls = [Wall(2, [(x + 200, 300), (x + 200, side - 300)]) for x in lines]
    file = LevelFile(name, (side, side), (middle, middle), things, roads=roads, walls=walls)
    return Level(name, generated_text(file))


def _crowd(times: int) -> AnyMatch:
    """The pilot among so many times the things of a usual level, on the same land."""
    return Match(GAME, piloted(_level_of(times, 4000, "crowd"), seed=1))


def _sized_level(times: int, name: str) -> Setup:
    """The pilot among so many times the usual things, on so many times the land."""
    return piloted(_level_of(times, round(_USUAL_SIDE * times**0.5), name), seed=1)


def _headless() -> Iterator[Measurement]:
    yield measure_speed(
        "headless, the cathedral with a full orbit", [_full_storm(1)], least=20, ticks=_BUSY_TICKS
    )
    yield measure_sized_levels(GAME, _sized_level, _BUSY_TICKS)


def _largest_level() -> str:
    """The most land, props, buildings and creatures, each put down by hand but for a wood of a thousand."""
    rng = Rng.seeded(1)
    side = LONGEST_SIDE
    things = [
        Group("keep", at=[(400, 400)], goal="Keep"),
        Group("oak", scatter=(3000, 3000, side), count=1000),
    ]
    for kind, count in _LARGEST.items():
        points = [(rng.between(0, side), rng.between(0, side)) for _ in range(count)]
        things += [Group(kind, points[first : first + MOST_POINTS]) for first in range(0, count, MOST_POINTS)]
    lines = range(500, side, 1000)
    roads = [[(0, y), (side, y)] for y in lines]
    walls = [Wall(2, [(x, 300), (x, side - 300)]) for x in lines]
    file = LevelFile("Largest", (side, side), (3000, 3000), things, roads=roads, walls=walls)
    return written_afresh(tables_of(file))


BENCHMARKS = Benchmarks(
    busiest=_busiest,
    busy_ticks=_BUSY_TICKS,
    crowd=_crowd,
    headless=_headless,
    sized_level=_sized_level,
    largest_level=_largest_level,
)
