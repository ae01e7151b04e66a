"""Toy Tanks as the benchmark sees it."""

from collections.abc import Iterator

from smithereens.core.game import Level, Setup, ticks
from smithereens.core.match import AnyMatch, Match
from smithereens.games.tanks.game import GAME
from smithereens.games.tanks.proof import ADVISOR
from smithereens.games.tanks.rules.kinds import ENEMY_KINDS, KINDS
from smithereens.games.tanks.rules.level import MISSIONS
from smithereens.games.tanks.screens.title import play
from smithereens.kit.benchmark import Benchmarks, Figure, pace


def _crowd(times: int) -> AnyMatch:
    """Ten tanks, or ten `times` as many, spread over one large table with a peg in every fourth cell."""
    cells = [["#" if x % 4 == y % 4 == 2 else "." for x in range(60)] for y in range(40)]
    cells[20][0] = "1"
    for number in range(10 * times - 1):
        column, row = divmod(number * 37 % 100, 10)
        cells[4 * row + 1][4 * column + 21] = KINDS[ENEMY_KINDS[number % len(ENEMY_KINDS)]].letter
    rows = "\n".join(map("".join, cells))
    return Match(
        GAME, Setup(GAME.id, Level("crowd", f"name = 'Crowd'\nmap = '''\n{rows}\n'''"), 1, (ADVISOR,))
    )


def _headless() -> Iterator[Figure]:
    paces = [pace(Match(GAME, Setup(GAME.id, Level(mission), 1, (ADVISOR,)))) for mission in MISSIONS]
    played, taken = map(sum, zip(*paces, strict=True))
    yield Figure("headless with bots, over the campaign", played / taken, "×", 30, is_floor=True)


BENCHMARKS = Benchmarks(
    busiest=lambda context, seed: play(
        context, Setup(GAME.id, Level(MISSIONS[-1]), seed, (ADVISOR, ADVISOR))
    ),
    busy_ticks=ticks(12),  # The opening, while most of the cast is alive.
    crowd=_crowd,
    headless=_headless,
)
