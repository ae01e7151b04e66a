"""The bots by name."""

from smithereens.core.rng import Rng
from smithereens.games.nightfall.bots import novice, planner
from smithereens.games.nightfall.bots.mind import Mind
from smithereens.games.nightfall.rules.intents import Halt, Intent
from smithereens.games.nightfall.rules.state import Siege

PLANNER = "planner"
NOVICE = "novice"
IDLE = "idle"
NAMES = (PLANNER, NOVICE, IDLE)


def new_mind(name: str, seed: int, seat: int) -> Mind:
    return Mind(name, Rng.seeded(seed, seat + 1))


def think(mind: Mind, siege: Siege, seat: int) -> Intent | None:
    if siege.halted_by is not None:
        # A person may have handed over a seat that they had halted the game from.
        return Halt(False) if siege.halted_by == seat else None
    if siege.clock < mind.wake_at or mind.name == IDLE:
        return None
    return (planner.think if mind.name == PLANNER else novice.think)(mind, siege, seat)
