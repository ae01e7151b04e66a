"""Isle Slingers as the benchmark sees it."""

from collections.abc import Iterator
from math import inf
from statistics import median
from time import process_time

from msgspec.structs import replace

from smithereens.core.game import PERSON, Level, Setup, ticks
from smithereens.core.match import AnyMatch, Match
from smithereens.games.slingers.bots.brain import ARCHER
from smithereens.games.slingers.game import GAME
from smithereens.games.slingers.generation.site import Site, Storey
from smithereens.games.slingers.generation.writing import fort_text
from smithereens.games.slingers.rules.flight import FULL_PULL, Shot
from smithereens.games.slingers.rules.fort import Block, Enemy, Fort, Hinge, Rope
from smithereens.games.slingers.rules.intents import Intent
from smithereens.games.slingers.rules.kinds import ROCK
from smithereens.games.slingers.rules.level import fort_of
from smithereens.games.slingers.rules.pieces import first_poses
from smithereens.games.slingers.rules.start import besiege
from smithereens.games.slingers.rules.volley import Volley
from smithereens.games.slingers.rules.world import World
from smithereens.games.slingers.screens.play import SiegeScreen
from smithereens.kit.benchmark import Benchmarks, Measurement, measure_level_growth
from smithereens.ui.context import Context

_LARGEST = "level-50"
_TOPPLING = Shot(200, FULL_PULL)


def towers(count: int, storeys: int) -> Level:
    """A row of wooden towers of three bodies a storey, with an imp that stays out of it."""
    blocks = tuple(
        Block("wood", 900 + 104 * tower + x, 96 * storey + y, w, h)
        for tower in range(count)
        for storey in range(storeys)
        for x, y, w, h in ((-35, 40, 16, 80), (35, 40, 16, 80), (0, 88, 96, 16))
    )
    return Level(
        "towers.toml", fort_text(Fort("Towers", ("boulder", "wren"), (Enemy("king", 40, 38),), blocks))
    )


def _busiest(context: Context, seed: int) -> SiegeScreen:
    return SiegeScreen.for_setup(context, Setup(GAME.id, Level(_LARGEST), seed, (ARCHER,)))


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


def _terraces(count: int) -> Fort:
    """A usual fort's 36 blocks, three imps, a hinge and a rope, so many times over, each on its own ledge."""
    site = Site()
    room = Storey("wood", "wood")
    for number in range(count):
        x = 760 + 800 * (number % 2)
        ledge = site.block(ROCK, x, 290 * (number // 2), 780, 20)
        rows = [[room._replace(holds="mogg")] * 3 + [room] * 2, [room] * 4, [room] * 2]
        site.hall(rows, x, ledge, h=64)
        site.block("wood", x + 350, ledge + 30, 20, 100)
        site.hinges.append(Hinge(x + 350, ledge + 80))
        site.block("stone", x - 350, ledge + 30, 30, 30)
        site.ropes.append(Rope(x - 350, ledge + 45, x - 350, ledge + 200))
    return site.fort("Terraces", ("wren",))


def _sized_level(times: int, name: str) -> Setup:
    text = fort_text(replace(_terraces(times), name=name))
    return Setup(GAME.id, Level("terraces.toml", text), 1, ("novice",))


def _load_and_step(count: int, run: int) -> float:
    """The seconds to read a fort, and step it for two seconds with every piece awake."""
    text = fort_text(replace(_terraces(count), name=f"Run {run}"))  # A new text, which no cache holds.
    began = process_time()
    fort = fort_of(Level("terraces.toml", text))
    world = World(fort, first_poses(fort))
    world.space.sleep_time_threshold = inf
    for _ in range(ticks(2)):
        world.advance()
        world.poses()
    return process_time() - began


def _headless() -> Iterator[Measurement]:
    milliseconds = median(_five_second_shot() for _ in range(7))
    yield Measurement("a five-second shot that topples 60 bodies", milliseconds, "ms", 150)
    yield measure_level_growth(_load_and_step)


BENCHMARKS = Benchmarks(
    busiest=_busiest,
    busy_ticks=ticks(8),  # The first shots at the largest fort, which bring most of it down.
    crowd=_crowd,
    headless=_headless,
    sized_level=_sized_level,
    largest_level=lambda: fort_text(_terraces(10)),
)
