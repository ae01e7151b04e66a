"""Scorched Yard as the benchmark sees it."""

from collections.abc import Iterator

from smithereens.core.game import Level, Setup, ticks
from smithereens.core.match import AnyMatch, Match
from smithereens.core.settings import untyped
from smithereens.games.scorched.bots.mind import IDLE
from smithereens.games.scorched.game import GAME
from smithereens.games.scorched.rules.ballistics import air_of, power_for
from smithereens.games.scorched.rules.intents import Intent
from smithereens.games.scorched.rules.settings import MOST_TANKS, Settings
from smithereens.games.scorched.rules.state import WIDTH
from smithereens.games.scorched.screens.play import BattleScreen
from smithereens.kit.benchmark import Benchmarks, Figure, pace
from smithereens.ui.context import Context

_SOLVERS = ("cyborg", "spoiler", "chooser")
_ROUNDS_TIMED = 20


def _ten_tanks(seed: int) -> Setup:
    return Setup(GAME.id, Level("hills"), seed, (IDLE,) * MOST_TANKS, untyped(Settings(walls="concrete")))


def _fire_deaths_head(match: AnyMatch) -> None:
    """Has the leftmost tank fire a Death's Head at the middle of the rest."""
    match.advance()
    yard = match.state
    tank = min(yard.tanks, key=lambda tank: tank.x)
    yard.turn = tank.seat
    tank.stock["deaths_head"] = 1
    angle = 130
    power = power_for(air_of(yard), tank.pivot, angle, (WIDTH * 0.55, tank.y)) or 0
    match.advance({tank.seat: Intent("fire", "deaths_head", angle, power)})


def _busiest(context: Context, seed: int) -> BattleScreen:
    screen = BattleScreen.for_setup(context, _ten_tanks(seed))
    _fire_deaths_head(screen.match)
    return screen


def _crowd(times: int) -> AnyMatch:
    """A match with `times` Death's Heads in the air at once."""
    match = Match(GAME, _ten_tanks(1))
    _fire_deaths_head(match)
    [first] = match.state.shells
    for n in range(1, times):
        match.state.launch(first.owner, first.weapon, (first.x, first.y), (first.vx + n / 10, first.vy))
    return match


def _headless() -> Iterator[Figure]:
    one_round = untyped(Settings(rounds=1))
    setups = (Setup(GAME.id, Level("hills"), 9000 + n, _SOLVERS, one_round) for n in range(_ROUNDS_TIMED))
    longest = max(pace(Match(GAME, setup))[1] for setup in setups)
    yield Figure("a round of three solving bots, the longest of 20", longest, "s", budget=0.5)


BENCHMARKS = Benchmarks(
    busiest=_busiest,
    busy_ticks=ticks(7),  # The flight, the blasts, the wrecks and the fall of the dirt.
    crowd=_crowd,
    headless=_headless,
)
