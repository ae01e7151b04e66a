"""Toy Tanks as the benchmark sees it."""

from collections.abc import Iterator
from itertools import count
from random import Random

from smithereens.core.content import parse_toml
from smithereens.core.game import Level, Setup, ticks
from smithereens.core.level_writer import generated_text
from smithereens.core.match import AnyMatch, Match
from smithereens.core.trig import TURN
from smithereens.games.tanks.game import GAME
from smithereens.games.tanks.proof import ADVISOR
from smithereens.games.tanks.rules.catalogue import MISSIONS
from smithereens.games.tanks.rules.intents import Intent
from smithereens.games.tanks.rules.kinds import ENEMY_KINDS, KINDS
from smithereens.games.tanks.rules.level import MAX_SIDE, LevelFile, layout_of
from smithereens.games.tanks.rules.level_checks import MAX_ENEMIES
from smithereens.games.tanks.rules.table import CORK, FLOOR, HEDGE, SAND, WOOD
from smithereens.games.tanks.screens.play import BattleScreen
from smithereens.kit.benchmark import Benchmarks, Measurement, measure_sized_levels, measure_speed
from smithereens.ui.context import Context

_BUSIEST = "mission-60"
_ONE_SEAT_KINDS = [kind for kind in ENEMY_KINDS if not KINDS[kind].brood]
_USUAL = "mission-12"
_SIDES = {1: (22, 14), 10: (64, 48)}
"""The cells across and down of a usual table, and of one with ten times its area."""


def _busiest(context: Context, seed: int) -> BattleScreen:
    return BattleScreen.for_setup(context, Setup(GAME.id, Level(_BUSIEST), seed, (ADVISOR, ADVISOR)))


def _crowd(times: int) -> AnyMatch:
    """Ten tanks, or ten `times` as many, spread over one large table with a peg in every fourth cell."""
    cells = [["#" if x % 4 == y % 4 == 2 else "." for x in range(60)] for y in range(40)]
    cells[20][0] = "1"
    for number in range(10 * times - 1):
        column, row = divmod(number * 37 % 100, 10)
        cells[4 * row + 1][4 * column + 21] = KINDS[_ONE_SEAT_KINDS[number % len(_ONE_SEAT_KINDS)]].letter
    level = Level("crowd", generated_text(LevelFile("Crowd", "\n".join(map("".join, cells)))))
    return Match(GAME, Setup(GAME.id, level, 1, (ADVISOR,)))


def _tiled(across: int, down: int) -> str:
    """A usual mission's map, repeated. Its players are walled into a corner, so that the fight lasts."""
    rows = (
        parse_toml(GAME.level_text(_USUAL) or "", _USUAL)["map"].replace("1", ".").replace("2", ".").split()
    )
    rows = [(row * 3)[:across] for row in (rows * 4)[:down]]
    return "\n".join(["1#" + rows[0][2:], "##" + rows[1][2:], *rows[2:]])


def _sized_level(times: int, name: str) -> Setup:
    level = Level("tiled", generated_text(LevelFile(name, _tiled(*_SIDES[times]))))
    return Setup(GAME.id, level, 1, (ADVISOR,))


def _headless() -> Iterator[Measurement]:
    matches = (Match(GAME, Setup(GAME.id, Level(mission), 1, (ADVISOR,))) for mission in MISSIONS)
    yield measure_speed("headless with bots, over the campaigns", matches, least=30)
    yield measure_sized_levels(GAME, _sized_level, ticks(15))


def _busy_player(rng: Random) -> Iterator[Intent]:
    """Somebody who never stops driving, aiming and firing."""
    drive = 0
    for tick in count():
        if tick % 40 == 39:
            drive = rng.randrange(TURN)
        yield Intent(drive, aim=37 * (tick // 2) % TURN, fire=rng.random() < 0.01)


def _largest_level() -> str:
    """The largest table, tiled with one mission's ground, under the most enemies."""
    model = layout_of(Level("mission-47")).table
    symbols = {FLOOR: ".", WOOD: "#", CORK: "x", SAND: ":", HEDGE: "%"}
    rows = [
        [symbols.get(model.at(x % model.width, y % model.height), ".") for x in range(MAX_SIDE)]
        for y in range(MAX_SIDE)
    ]
    for number in range(MAX_ENEMIES):
        row, column = divmod(number, 10)
        rows[6 * row + 6][6 * column + 6] = "a"
    rows[0][0] = "1"
    return generated_text(LevelFile("Largest", "\n".join(map("".join, rows))))


BENCHMARKS = Benchmarks(
    busiest=_busiest,
    busy_ticks=ticks(12),  # The opening, while most of the tanks are alive.
    crowd=_crowd,
    headless=_headless,
    sized_level=_sized_level,
    busy_player=_busy_player,
    largest_level=_largest_level,
)
