"""Scorched Yard as the benchmark sees it."""

from collections.abc import Iterator

from smithereens.core.game import Level, Setup, ticks
from smithereens.core.level_writer import generated_text
from smithereens.core.match import AnyMatch, Match
from smithereens.core.settings import untyped
from smithereens.games.scorched.bots.mind import IDLE
from smithereens.games.scorched.game import GAME
from smithereens.games.scorched.rules.ballistics import air_of, power_for
from smithereens.games.scorched.rules.intents import Intent
from smithereens.games.scorched.rules.level import HIGHEST
from smithereens.games.scorched.rules.level_file import LevelFile
from smithereens.games.scorched.rules.settings import MOST_TANKS, Settings
from smithereens.games.scorched.rules.state import HALF_CIRCLE, WIDTH
from smithereens.games.scorched.screens.play import BattleScreen
from smithereens.kit.benchmark import Benchmarks, Measurement, measure_sized_levels, pace
from smithereens.ui.context import Context

_SOLVERS = ("cyborg", "spoiler", "chooser")
_ROUNDS_TIMED = 20
_VOLLEY = (
    "deaths_head",
    "mirv",
    "funky_bomb",
    "nuke",
    "napalm",
    "baby_nuke",
    "leap_frog",
    "roller",
    "sandhog",
    "missile",
)
_LOB = 130
_SIZES = {1: (32, 11, 3), 10: (WIDTH, HIGHEST, MOST_TANKS)}
"""The symbols across and down, and the tanks, of a usual land and of one ten times as large."""


def _ten_tanks(seed: int) -> Setup:
    return Setup(GAME.id, Level("hills"), seed, (IDLE,) * MOST_TANKS, untyped(Settings(walls="concrete")))


def _fire_volley(match: AnyMatch, weapons: tuple[str, ...]) -> None:
    """Has a tank for each weapon, from the left, fire it at once at the tank half the field away."""
    match.advance()
    yard = match.state
    tanks = sorted(yard.tanks, key=lambda tank: tank.x)
    orders = {tank.seat: Intent("pass") for tank in tanks}
    for number, (tank, weapon) in enumerate(zip(tanks, weapons, strict=False)):
        target = tanks[(number + MOST_TANKS // 2) % MOST_TANKS]
        angle = _LOB if target.x > tank.x else HALF_CIRCLE - _LOB
        tank.stock[weapon] = 1
        orders[tank.seat] = Intent(
            "fire", weapon, angle, power_for(air_of(yard), tank.pivot, angle, target.centre) or 0
        )
    match.advance(orders)


def _busiest(context: Context, seed: int) -> BattleScreen:
    screen = BattleScreen.for_setup(context, _ten_tanks(seed))
    _fire_volley(screen.match, _VOLLEY)
    return screen


def _crowd(times: int) -> AnyMatch:
    """A match with `times` Death's Heads in the air at once."""
    match = Match(GAME, _ten_tanks(1))
    _fire_volley(match, _VOLLEY[:1])
    [first] = match.state.shells
    for n in range(1, times):
        match.state.launch(first.owner, first.weapon, (first.x, first.y), (first.vx + n / 10, first.vy))
    return match


def _sized_level(times: int, name: str) -> Setup:
    across, down, tanks = _SIZES[times]
    places = "".join("t".center(across // tanks, ".") for _ in range(tanks)).ljust(across, ".")
    drawing = "\n".join([places, *["#" * across] * (down - 1)])
    level = Level("timed", generated_text(LevelFile(name, drawing)))
    return Setup(GAME.id, level, 1, ("cyborg",) * tanks)


def _headless() -> Iterator[Measurement]:
    one_round = untyped(Settings(rounds=1))
    setups = (Setup(GAME.id, Level("hills"), 9000 + n, _SOLVERS, one_round) for n in range(_ROUNDS_TIMED))
    longest = max(pace(Match(GAME, setup))[1] for setup in setups)
    yield Measurement("a round of three solving bots, the longest of 20", longest, "s", budget=0.5)
    yield measure_sized_levels(GAME, _sized_level, ticks(10))


def _largest_level() -> str:
    """The finest map, filled to its highest and riddled with caves, under the most tanks."""
    ground = ["".join(".#####"[(x // 3 + y // 2) % 6] for x in range(WIDTH)) for y in range(HIGHEST - 2)]
    rows = [("....t...." * MOST_TANKS).ljust(WIDTH, "."), "#" * WIDTH, *ground]
    return generated_text(LevelFile("Largest", "\n".join(rows)))


BENCHMARKS = Benchmarks(
    busiest=_busiest,
    busy_ticks=ticks(7),  # The flight, the blasts, the wrecks and the fall of the dirt.
    crowd=_crowd,
    headless=_headless,
    sized_level=_sized_level,
    largest_level=_largest_level,
)
