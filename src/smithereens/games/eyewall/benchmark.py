"""Eyewall as the benchmark sees it."""

from collections.abc import Iterator

from smithereens.core.game import Level, Setup, ticks
from smithereens.core.match import AnyMatch, Match
from smithereens.games.eyewall.bots.brain import PILOT
from smithereens.games.eyewall.game import GAME
from smithereens.games.eyewall.screens.node_screen import NodeScreen
from smithereens.kit.benchmark import Benchmarks, Figure, pace

_BUSY_TICKS = ticks(12)


def _full_storm(seed: int) -> AnyMatch:
    """The cathedral, played by the pilot until it is category 5 with a full orbit."""
    settings = {
        "story": "off",
        "form": "thunderhead",
        "cards": ["hoard", "barrage", "harvest"],
        "pressure": 4,
    }
    match = Match(GAME, Setup(GAME.id, Level("cathedral"), seed, (PILOT,), settings))
    while not match.state.over and (
        match.state.storm.category < 5 or len(match.state.storm.pieces) < match.state.storm.capacity
    ):
        match.advance()
    return _full_storm(seed + 100) if match.state.over else match


def _crowd(times: int) -> AnyMatch:
    """The pilot among so many times 100 props, 15 sheep and 8 buildings."""
    counts = {"bush": 50, "rock": 50, "sheep": 15, "house": 8}
    groups = "".join(
        f"{{ kind = '{kind}', scatter = [2000, 2000, 2000], count = {count * times} }},"
        for kind, count in counts.items()
    )
    keep = "{ kind = 'keep', goal = 'Keep', at = [[200, 200]] }"
    text = f"name = 'Crowd'\nsize = [4000, 4000]\nstart = [2000, 2000]\nthings = [{groups}{keep}]"
    return Match(GAME, Setup(GAME.id, Level("crowd", text), 1, (PILOT,), {"story": "off"}))


def _headless() -> Iterator[Figure]:
    played, taken = pace(_full_storm(1), _BUSY_TICKS)
    yield Figure("headless, the cathedral with a full orbit", played / taken, "×", 20, is_floor=True)


BENCHMARKS = Benchmarks(
    lambda context, seed: NodeScreen(context, _full_storm(seed)), _BUSY_TICKS, _crowd, _headless
)
