"""The bots by name."""

from smithereens.core.rng import Rng
from smithereens.games.nightfall.bots import novice, planner, stubborn
from smithereens.games.nightfall.bots.habits import end_waiting
from smithereens.games.nightfall.bots.mind import Mind
from smithereens.games.nightfall.rules.intents import Halt, Intent
from smithereens.games.nightfall.rules.state import Siege

PLANNER = "planner"
NOVICE = "novice"
STUBBORN = "stubborn"
IDLE = "idle"
NAMES = (PLANNER, NOVICE, STUBBORN, IDLE)


def new_mind(name: str, seed: int, seat: int) -> Mind:
    return Mind(name, Rng.seeded(seed, seat + 1))


def think(mind: Mind, siege: Siege, seat: int) -> Intent | None:
    if siege.halted_by is not None:
        # A person may have handed over a seat that they had halted the game from.
        return Halt(False) if siege.halted_by == seat else None
    if siege.clock < mind.wake_at:
        return None
    return _THINKERS[mind.name](mind, siege, seat)


def _stand_by(mind: Mind, siege: Siege, seat: int) -> Intent | None:
    return end_waiting(siege, seat)


_THINKERS = {PLANNER: planner.think, NOVICE: novice.think, STUBBORN: stubborn.think, IDLE: _stand_by}
