"""Scorched Yard as the benchmark sees it."""

from collections.abc import Iterator

from smithereens.core.game import Level, Setup, ticks
from smithereens.core.match import Match
from smithereens.games.scorched.bots.mind import IDLE, Mind
from smithereens.games.scorched.game import GAME
from smithereens.games.scorched.rules.ballistics import air_of, power_for
from smithereens.games.scorched.rules.settings import MOST_TANKS
from smithereens.games.scorched.rules.state import WIDTH, Intent, Yard
from smithereens.games.scorched.screens.battle import BattleScreen
from smithereens.kit.benchmark import Benchmarks, Figure, pace

_SOLVERS = ("cyborg", "spoiler", "chooser")
_ROUNDS_TIMED = 20


def _deaths_head(seed: int) -> Match[Yard, Intent, Mind]:
    """Ten tanks, and a Death's Head just fired at the middle of them."""
    match = Match(GAME, Setup(GAME.id, Level("hills"), seed, (IDLE,) * MOST_TANKS, {"walls": "concrete"}))
    match.advance()
    yard = match.state
    tank = min(yard.tanks, key=lambda tank: tank.x)
    yard.turn, tank.stock["deaths_head"], angle = tank.seat, 1, 130
    power = power_for(air_of(yard), tank.pivot, angle, (WIDTH * 0.55, tank.y)) or 0
    match.advance({tank.seat: Intent("fire", "deaths_head", angle, power)})
    return match


def _crowd(times: int) -> Match[Yard, Intent, Mind]:
    """So many Death's Heads in the air at once."""
    match = _deaths_head(1)
    [first] = match.state.shells
    for n in range(1, times):
        match.state.launch(first.owner, first.weapon, (first.x, first.y), (first.vx + n / 10, first.vy))
    return match


def _headless() -> Iterator[Figure]:
    setups = (Setup(GAME.id, Level("hills"), 9000 + n, _SOLVERS, {"rounds": 1}) for n in range(_ROUNDS_TIMED))
    yield Figure(
        "a round of three solving bots, the longest of 20",
        max(pace(Match(GAME, s))[1] for s in setups),
        "s",
        0.5,
    )


BENCHMARKS = Benchmarks(
    busiest=lambda context, seed: BattleScreen(context, _deaths_head(seed)),
    busy_ticks=ticks(7),  # The flight, the blasts, the wrecks and the fall of the dirt.
    crowd=_crowd,
    headless=_headless,
)
