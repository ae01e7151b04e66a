"""Nightfall as the benchmark sees it."""

from collections.abc import Iterator

from smithereens.core.game import Level, Setup, ticks
from smithereens.core.match import Match
from smithereens.games.nightfall.bots.brain import IDLE, PLANNER
from smithereens.games.nightfall.game import GAME, SiegeMatch
from smithereens.games.nightfall.rules.apply import add_tower
from smithereens.games.nightfall.rules.land import PER_UNIT, middle
from smithereens.games.nightfall.rules.level import STAGES
from smithereens.games.nightfall.rules.roster import TOWERS
from smithereens.games.nightfall.rules.state import SPEEDS
from smithereens.games.nightfall.rules.waves import headcount, spawn
from smithereens.games.nightfall.screens.play import SiegeScreen
from smithereens.kit.benchmark import Benchmarks, Figure, speed_figure
from smithereens.ui.context import Context

CROWD = 300
TOWER_COUNT = 60
BUSY_TICKS = ticks(10)
_HEALTH_MULTIPLE = 400  # The crowd has to stay as large as it began.
_ROAD_LEFT = 26 * PER_UNIT  # Not even a hound may reach the keep.


def crowded_match(enemies: int, seed: int = 1) -> SiegeMatch:
    """Every tier of every tower, beside roads that are filled with the last stage's mix of enemies."""
    match = Match(GAME, Setup(GAME.id, Level(STAGES[-1]), seed, (IDLE,)))
    siege = match.state
    land = siege.land
    plots = [cell for cell in land.plots if cell[0] < 20 and land.within(*middle(cell), 1.5)]
    for number in range(TOWER_COUNT):
        kind = siege.allowed_towers[number % len(TOWERS)]
        cell = plots[number * len(plots) // TOWER_COUNT]
        add_tower(siege, 0, kind, cell, tier=number % len(TOWERS[kind].tiers))
    heads = (head for wave in siege.stage.waves for head in headcount(wave).items())
    kinds = [kind for kind, count in heads if kind != "eclipse" for _ in range(count)]
    for number in range(enemies):
        enemy = spawn(siege, kinds[siege.rng.below(len(kinds))], number % len(land.roads))
        enemy.stretch += siege.rng.below(enemy.road_end - enemy.stretch - _ROAD_LEFT)
        enemy.position = float(enemy.stretch)
        enemy.full_health *= _HEALTH_MULTIPLE
        enemy.health = enemy.full_health
    siege.speed = SPEEDS[-1]
    return match


def _busiest(context: Context, seed: int) -> SiegeScreen:
    return SiegeScreen.for_match(context, crowded_match(CROWD, seed))


def _headless() -> Iterator[Figure]:
    measure = f"headless with {CROWD} enemies and {TOWER_COUNT} towers"
    yield speed_figure(measure, [crowded_match(CROWD)], least=10, ticks=BUSY_TICKS)
    matches = (Match(GAME, Setup(GAME.id, Level(stage), 1, (PLANNER,))) for stage in STAGES)
    yield speed_figure("headless with the planner, over the campaign", matches, least=100)


BENCHMARKS = Benchmarks(
    busiest=_busiest,
    busy_ticks=BUSY_TICKS,
    crowd=lambda times: crowded_match(CROWD * times),
    headless=_headless,
)
