"""Nightfall as the benchmark sees it."""

from collections.abc import Iterator

from smithereens.core.game import Level, Setup, ticks
from smithereens.core.match import AnyMatch, Match
from smithereens.games.nightfall.bots.brain import IDLE, PLANNER
from smithereens.games.nightfall.game import GAME
from smithereens.games.nightfall.rules.land import PER_UNIT, land_of, middle
from smithereens.games.nightfall.rules.roster import TOWERS
from smithereens.games.nightfall.rules.site import STAGES, site_of
from smithereens.games.nightfall.rules.state import SPEEDS
from smithereens.games.nightfall.rules.waves import admit, headcount
from smithereens.games.nightfall.screens.records import SINGLE
from smithereens.games.nightfall.screens.siege import SiegeScreen
from smithereens.kit.benchmark import Benchmarks, Figure, pace

CROWD, TOWER_COUNT = 300, 60
BUSY_TICKS = ticks(10)
_HEALTH = 400  # So many times the usual, so that the crowd stays as large as it began.
_ROAD_LEFT = 26 * PER_UNIT  # Nor does even a hound reach the keep.


def throng(enemies: int, seed: int = 1) -> AnyMatch:
    """Every tier of every tower, beside roads that are filled with the last stage's mix of enemies."""
    level, towers = Level(STAGES[-1]), list(TOWERS)
    land = land_of(site_of(level))
    plots = [cell for cell in land.plots if cell[0] < 20 and land.within(*middle(cell), 1.5)]
    cells = [plots[n * len(plots) // TOWER_COUNT] for n in range(TOWER_COUNT)]
    built = [f"{towers[n % len(towers)]}:{n % 5 + 1}:{x + 1}:{y + 1}" for n, (x, y) in enumerate(cells)]
    match = Match(GAME, Setup(GAME.id, level, seed, (IDLE,), {"built": built}))
    heads = (head for wave in site_of(level).waves for head in headcount(wave).items())
    kinds = [kind for kind, count in heads if kind != "eclipse" for _ in range(count)]
    for number in range(enemies):
        enemy = admit(match.state, kinds[match.state.rng.below(len(kinds))], number % len(land.roads))
        enemy.at += match.state.rng.below(enemy.goal - enemy.at - _ROAD_LEFT)
        enemy.along, enemy.health, enemy.full = float(enemy.at), enemy.full * _HEALTH, enemy.full * _HEALTH
    match.state.speed = SPEEDS[-1]
    return match


def _headless() -> Iterator[Figure]:
    played, taken = pace(throng(CROWD), BUSY_TICKS)
    yield Figure(
        f"headless with {CROWD} enemies and {TOWER_COUNT} towers", played / taken, "×", 10, is_floor=True
    )
    paces = [pace(Match(GAME, Setup(GAME.id, Level(stage), 1, (PLANNER,)))) for stage in STAGES]
    played, taken = map(sum, zip(*paces, strict=True))
    yield Figure("headless with the planner, over the campaign", played / taken, "×", 100, is_floor=True)


BENCHMARKS = Benchmarks(
    busiest=lambda context, seed: SiegeScreen(context, throng(CROWD, seed), [None], SINGLE),
    busy_ticks=BUSY_TICKS,
    crowd=lambda times: throng(CROWD * times),
    headless=_headless,
)
