"""Eyewall as the benchmark sees it."""

from collections.abc import Iterator

from smithereens.core.game import Level, ticks
from smithereens.core.match import AnyMatch, Match
from smithereens.games.eyewall.game import GAME
from smithereens.games.eyewall.proof import piloted
from smithereens.games.eyewall.rules.level import LEVEL_FORMAT
from smithereens.games.eyewall.rules.level_file import Group, LevelFile
from smithereens.games.eyewall.rules.settings import Settings
from smithereens.games.eyewall.screens.play import NodeScreen
from smithereens.kit.benchmark import Benchmarks, Figure, speed_figure
from smithereens.ui.context import Context

_BUSY_TICKS = ticks(12)


def _full_storm(seed: int) -> AnyMatch:
    """The cathedral, played by the pilot until it is category 5 with a full orbit."""
    settings = Settings("thunderhead", ("hoard", "barrage", "harvest"), pressure=4, story="off")
    match = Match(GAME, piloted(Level("cathedral"), seed, settings))
    storm = match.state.storm
    while not match.state.over and (storm.category < 5 or len(storm.pieces) < storm.capacity):
        match.advance()
    return _full_storm(seed + 100) if match.state.over else match


def _busiest(context: Context, seed: int) -> NodeScreen:
    return NodeScreen.for_match(context, _full_storm(seed))


def _crowd(times: int) -> AnyMatch:
    """The pilot among so many times 100 props, 15 sheep and 8 buildings."""
    counts = {"bush": 50, "rock": 50, "sheep": 15, "house": 8}
    things = [Group(kind, scatter=(2000, 2000, 2000), count=count * times) for kind, count in counts.items()]
    things.append(Group("keep", at=[(200, 200)], goal="Keep"))
    file = LevelFile("Crowd", size=(4000, 4000), start=(2000, 2000), things=things)
    return Match(GAME, piloted(LEVEL_FORMAT.write("crowd", file), seed=1))


def _headless() -> Iterator[Figure]:
    measure = "headless, the cathedral with a full orbit"
    yield speed_figure(measure, [_full_storm(1)], least=20, ticks=_BUSY_TICKS)


BENCHMARKS = Benchmarks(busiest=_busiest, busy_ticks=_BUSY_TICKS, crowd=_crowd, headless=_headless)
