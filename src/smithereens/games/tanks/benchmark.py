"""Toy Tanks as the benchmark sees it."""

from collections.abc import Iterator
from itertools import count
from random import Random

from smithereens.core.game import Level, Setup, ticks
from smithereens.core.match import AnyMatch, Match
from smithereens.core.trig import TURN
from smithereens.games.tanks.game import GAME
from smithereens.games.tanks.proof import ADVISOR
from smithereens.games.tanks.rules.intents import Intent
from smithereens.games.tanks.rules.kinds import ENEMY_KINDS, KINDS
from smithereens.games.tanks.rules.level import LEVEL_FORMAT, MISSIONS, LevelFile
from smithereens.games.tanks.screens.play import BattleScreen
from smithereens.kit.benchmark import Benchmarks, Figure, speed_figure
from smithereens.ui.context import Context


def _busiest(context: Context, seed: int) -> BattleScreen:
    return BattleScreen.for_setup(context, Setup(GAME.id, Level(MISSIONS[-1]), seed, (ADVISOR, ADVISOR)))


def _crowd(times: int) -> AnyMatch:
    """Ten tanks, or ten `times` as many, spread over one large table with a peg in every fourth cell."""
    cells = [["#" if x % 4 == y % 4 == 2 else "." for x in range(60)] for y in range(40)]
    cells[20][0] = "1"
    for number in range(10 * times - 1):
        column, row = divmod(number * 37 % 100, 10)
        cells[4 * row + 1][4 * column + 21] = KINDS[ENEMY_KINDS[number % len(ENEMY_KINDS)]].letter
    level = LEVEL_FORMAT.write("crowd", LevelFile("Crowd", "\n".join(map("".join, cells))))
    return Match(GAME, Setup(GAME.id, level, 1, (ADVISOR,)))


def _headless() -> Iterator[Figure]:
    matches = (Match(GAME, Setup(GAME.id, Level(mission), 1, (ADVISOR,))) for mission in MISSIONS)
    yield speed_figure("headless with bots, over the campaign", matches, least=30)


def _busy_player(rng: Random) -> Iterator[Intent]:
    """Somebody who never stops driving, aiming and firing."""
    drive = 0
    for tick in count():
        if tick % 40 == 39:
            drive = rng.randrange(TURN)
        yield Intent(drive, aim=37 * (tick // 2) % TURN, fire=rng.random() < 0.01)


BENCHMARKS = Benchmarks(
    busiest=_busiest,
    busy_ticks=ticks(12),  # The opening, while most of the tanks are alive.
    crowd=_crowd,
    headless=_headless,
    busy_player=_busy_player,
)
