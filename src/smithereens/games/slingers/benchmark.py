"""Isle Slingers as the benchmark sees it."""

from collections.abc import Iterator
from statistics import median
from time import process_time

from smithereens.core.game import PERSON, Level, Setup, ticks
from smithereens.core.match import AnyMatch, Match
from smithereens.games.slingers.bots.brain import ARCHER
from smithereens.games.slingers.game import GAME
from smithereens.games.slingers.rules.flight import FULL_PULL, Shot
from smithereens.games.slingers.rules.level import LEVELS
from smithereens.games.slingers.rules.state import Intent
from smithereens.games.slingers.rules.step import besiege
from smithereens.games.slingers.rules.volley import Volley
from smithereens.games.slingers.screens.siege import play
from smithereens.kit.benchmark import Benchmarks, Figure

_TOPPLING = Shot(200, FULL_PULL)


def towers(count: int, storeys: int) -> Level:
    """A row of wooden towers of three bodies a storey, with an imp that stays out of it."""
    parts = ((-35, 40, 16, 80), (35, 40, 16, 80), (0, 88, 96, 16))
    blocks = (
        f"{{ material = 'wood', x = {900 + 104 * tower + x}, y = {96 * storey + y}, w = {w}, h = {h} }}"
        for tower in range(count)
        for storey in range(storeys)
        for x, y, w, h in parts
    )
    enemies = "enemies = [{ kind = 'king', x = 40, y = 38 }]"
    return Level(
        "towers", f"name = 'Towers'\nbirds = ['boulder', 'wren']\n{enemies}\nblocks = [{','.join(blocks)}]"
    )


def _crowd(times: int) -> AnyMatch:
    """Twelve bodies for each `times`, with a boulder on its way to them."""
    match = Match(GAME, Setup(GAME.id, towers(times, 4), 1, (PERSON,)))
    match.advance({0: Intent("loose", _TOPPLING.angle, _TOPPLING.pull)})
    return match


def _five_second_shot() -> float:
    """In milliseconds, from building the space. The boulder quakes as it lands, which fells every tower."""
    siege, began = besiege(towers(4, 5)), process_time()
    volley = Volley(siege.fort, siege.poses, "boulder", _TOPPLING)
    for _ in range(ticks(5)):
        volley.advance(tap=volley.age == volley.struck_at, skip=False)
    return 1000 * (process_time() - began)


def _headless() -> Iterator[Figure]:
    yield Figure(
        "a five-second shot that topples 60 bodies", median(_five_second_shot() for _ in range(7)), "ms", 150
    )


BENCHMARKS = Benchmarks(
    busiest=lambda context, seed: play(context, Setup(GAME.id, Level(LEVELS[-1]), seed, (ARCHER,))),
    busy_ticks=ticks(14),  # The first shots at the largest fort, which bring most of it down.
    crowd=_crowd,
    headless=_headless,
)
