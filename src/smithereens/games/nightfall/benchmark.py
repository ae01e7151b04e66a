"""Nightfall as the benchmark sees it."""

from collections.abc import Iterator
from math import sqrt

from smithereens.core.game import Level, Setup, ticks
from smithereens.core.level_writer import generated_text
from smithereens.core.match import Match
from smithereens.core.settings import untyped
from smithereens.games.nightfall.bots.brain import IDLE, PLANNER
from smithereens.games.nightfall.game import GAME, SiegeMatch
from smithereens.games.nightfall.rules.apply import add_tower
from smithereens.games.nightfall.rules.level import STAGES, stage_of
from smithereens.games.nightfall.rules.roads import PER_UNIT, middle
from smithereens.games.nightfall.rules.roster import ENEMIES, TOWERS
from smithereens.games.nightfall.rules.settings import Settings
from smithereens.games.nightfall.rules.stage import BEACON, GROUND
from smithereens.games.nightfall.rules.stage_file import MAX_ROADS, MAX_SIDE, MAX_WAVES, StageFile
from smithereens.games.nightfall.rules.state import MOST_PLAYERS, SPEEDS
from smithereens.games.nightfall.rules.waves import headcount, spawn
from smithereens.games.nightfall.screens.play import SiegeScreen
from smithereens.kit.benchmark import Benchmarks, Measurement, measure_sized_levels, measure_speed
from smithereens.ui.context import Context

CROWD = 300
TOWER_COUNT = 60
BUSY_TICKS = ticks(10)
_BUSIEST_STAGE = "eclipse-keep"
_HEALTH_MULTIPLE = 400  # The crowd has to stay as large as it began.
_LIVES = 1000


def crowded_match(enemies: int, seed: int = 1) -> SiegeMatch:
    """Every tier of every tower, four lamplighters, a boss, and roads that are filled with every enemy."""
    setup = Setup(
        GAME.id, Level(_BUSIEST_STAGE), seed, (IDLE,) * MOST_PLAYERS, untyped(Settings(lives=_LIVES))
    )
    match = Match(GAME, setup)
    siege = match.state
    land = siege.land
    siege.next_wave_at = GAME.tick_limit
    plots = [cell for cell in land.plots if land.within(*middle(cell), 2.2)]
    for number in range(TOWER_COUNT):
        kind = siege.allowed_towers[number % len(TOWERS)]
        cell = plots[number * len(plots) // TOWER_COUNT]
        add_tower(siege, number % MOST_PLAYERS, kind, cell, tier=number % len(TOWERS[kind].tiers))
    heads = (
        head for stage in STAGES for wave in stage_of(Level(stage)).waves for head in headcount(wave).items()
    )
    kinds = [kind for kind, count in heads if not ENEMIES[kind].is_boss for _ in range(count)]
    for number in range(enemies):
        enemy = spawn(siege, siege.rng.choice(kinds) if number else "titan", number % len(land.roads))
        enemy.stretch += siege.rng.below((enemy.road_end - enemy.stretch) // 3)
        enemy.position = float(enemy.stretch)
        enemy.full_health *= _HEALTH_MULTIPLE
        enemy.health = enemy.full_health
    for seat, hero in enumerate(siege.heroes):
        x, y = land.points[land.roads[seat % len(land.roads)].start + (4 + seat) * PER_UNIT]
        hero.path = [(int(x), int(y))]
    siege.speed = SPEEDS[-1]
    return match


def sized_stage(times: int, name: str) -> Level:
    """A stage with so many times a usual one's cells, length of road, and enemies at once."""
    side = min(MAX_SIDE, round(sqrt(times * 15 * 15)))
    count = min(MAX_ROADS, max(1, times // 3))
    legs = max(2, round(times * 2 * 15 / (count * side)))
    roads = []
    for road in range(count):
        rows = [1 + (road * legs + leg) * (side - 5) // (count * legs - 1) for leg in range(legs)]
        ends = [(1, side), (side, 1)]
        corners = [(column, row) for leg, row in enumerate(rows) for column in ends[leg % 2]]
        roads.append([*corners, (corners[-1][0], side), (side // 2, side)])
    file = StageFile(
        name=name,
        map=f"{GROUND * side}\n" * side,
        roads=roads,
        ambient=(0.2, 0.25, 0.5),
        waves=[" + ".join(["10 shambler"] * times + ["20 rat"] * times)] * 10,
        gold=400 * times,
    )
    return Level(name, generated_text(file))


def _sized_level(times: int, name: str) -> Setup:
    return Setup(GAME.id, sized_stage(times, name), 1, (PLANNER,))


def _busiest(context: Context, seed: int) -> SiegeScreen:
    return SiegeScreen.for_match(context, crowded_match(CROWD, seed))


def _headless() -> Iterator[Measurement]:
    measure = f"headless with {CROWD} enemies and {TOWER_COUNT} towers"
    yield measure_speed(measure, [crowded_match(CROWD)], least=10, ticks=BUSY_TICKS)
    matches = (Match(GAME, Setup(GAME.id, Level(stage), 1, (PLANNER,))) for stage in STAGES)
    yield measure_speed("headless with the planner, over the campaign", matches, least=100)
    yield measure_sized_levels(GAME, _sized_level, ticks(40))


def _largest_level() -> str:
    """The largest map, tiled with the last stage's ground, with the most roads winding across it."""
    model = stage_of(Level(STAGES[-1]))
    rows = [(row.replace(BEACON, ".") * 2)[:MAX_SIDE] for row in (model.rows * 4)[:MAX_SIDE]]
    roads = [[(1, 7 * n + 3), (20, 7 * n + 8), (40, 7 * n + 3), (46, 24)] for n in range(MAX_ROADS)]
    waves = ["30 shambler + 20 rat"] * MAX_WAVES
    file = StageFile("Largest", "\n".join(rows), roads, model.ambient, waves)
    return generated_text(file)


BENCHMARKS = Benchmarks(
    busiest=_busiest,
    busy_ticks=BUSY_TICKS,
    crowd=lambda times: crowded_match(CROWD * times),
    headless=_headless,
    sized_level=_sized_level,
    largest_level=_largest_level,
)
