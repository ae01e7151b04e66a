"""Isle Slingers as the benchmark sees it."""

from collections.abc import Iterator
from statistics import median
from time import process_time

from smithereens.core.game import PERSON, Level, Setup, ticks
from smithereens.core.match import AnyMatch, Match
from smithereens.games.slingers.bots.brain import ARCHER
from smithereens.games.slingers.game import GAME
from smithereens.games.slingers.rules.flight import FULL_PULL, Shot
from smithereens.games.slingers.rules.intents import Intent
from smithereens.games.slingers.rules.level import LEVEL_FORMAT, LEVELS, Block, Enemy, Fort
from smithereens.games.slingers.rules.start import besiege
from smithereens.games.slingers.rules.volley import Volley
from smithereens.games.slingers.screens.play import SiegeScreen
from smithereens.kit.benchmark import Benchmarks, Figure
from smithereens.ui.context import Context

_TOPPLING = Shot(200, FULL_PULL)


def towers(count: int, storeys: int) -> Level:
    """A row of wooden towers of three bodies a storey, with an imp that stays out of it."""
    blocks = tuple(
        Block("wood", 900 + 104 * tower + x, 96 * storey + y, w, h)
        for tower in range(count)
        for storey in range(storeys)
        for x, y, w, h in ((-35, 40, 16, 80), (35, 40, 16, 80), (0, 88, 96, 16))
    )
    return LEVEL_FORMAT.write("towers", Fort("Towers", ("boulder", "wren"), (Enemy("king", 40, 38),), blocks))


def _busiest(context: Context, seed: int) -> SiegeScreen:
    return SiegeScreen.for_setup(context, Setup(GAME.id, Level(LEVELS[-1]), seed, (ARCHER,)))


def _crowd(times: int) -> AnyMatch:
    """Twelve bodies for each `times`, with a boulder on its way to them."""
    match = Match(GAME, Setup(GAME.id, towers(times, 4), 1, (PERSON,)))
    match.advance({0: Intent("loose", _TOPPLING.angle, _TOPPLING.pull)})
    return match


def _five_second_shot() -> float:
    """The shot's milliseconds, from building the space. The boulder's quake fells every tower."""
    siege = besiege(towers(4, 5))
    began = process_time()
    volley = Volley(siege.fort, siege.poses, "boulder", _TOPPLING)
    for _ in range(ticks(5)):
        volley.advance(tap=volley.age == volley.struck_at, skip=False)
    return 1000 * (process_time() - began)


def _headless() -> Iterator[Figure]:
    milliseconds = median(_five_second_shot() for _ in range(7))
    yield Figure("a five-second shot that topples 60 bodies", milliseconds, "ms", 150)


BENCHMARKS = Benchmarks(
    busiest=_busiest,
    busy_ticks=ticks(14),  # The first shots at the largest fort, which bring most of it down.
    crowd=_crowd,
    headless=_headless,
)
