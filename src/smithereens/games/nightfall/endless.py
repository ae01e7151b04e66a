"""The Long Night: one siege without end on a generated map, with a card to choose every five waves."""

from msgspec.structs import replace

from smithereens.core.game import Level
from smithereens.core.rng import Rng
from smithereens.games.nightfall.generate import compose
from smithereens.games.nightfall.generation.parts import parts
from smithereens.games.nightfall.rules.campaign import SiegeRun
from smithereens.games.nightfall.rules.settings import Settings
from smithereens.games.nightfall.rules.state import Difficulty

_STREAM = 22
_TIER = 7
_WAVES = 30
_TOUGHNESS = (1.0, 11.0)
_BOSS_EVERY = 15
_BOSS_ROAD = 7


def long_night(seed: int, players: tuple[str, ...], difficulty: Difficulty, hero: str) -> SiegeRun:
    """A run with every tower and no lasting upgrade, so that any two can be compared."""
    rng = Rng.seeded(seed, _STREAM)
    plan = rng.choice([each for each in parts().plans if each.shortest_first_road >= _BOSS_ROAD])
    text = compose(rng, plan, _TIER, _WAVES, _TOUGHNESS, _BOSS_EVERY)
    level = Level(f"long-night-{seed}.toml", text)
    run = SiegeRun.of(level, seed, players, Settings(difficulty, heroes=(hero,), long_night=True))
    return replace(run, is_the_long_night=True)
