"""Nightfall in a room: co-op, at the speed that the players share."""

from smithereens.core.game import Level, Online
from smithereens.games.nightfall.bots import brain
from smithereens.games.nightfall.rules.intents import Intent
from smithereens.games.nightfall.rules.level import STAGES, stage_of
from smithereens.games.nightfall.rules.state import MOST_PLAYERS, Siege


def _seats(level: Level) -> range:
    stage_of(level)  # This refuses a level that cannot be played.
    return range(1, MOST_PLAYERS + 1)


ONLINE: Online[Siege, Intent] = Online(
    first_level=STAGES[0],
    seats=_seats,
    bots=(brain.PLANNER, brain.NOVICE),
    options={"difficulty": ("normal", "hard", "easy"), "trial": (0, 1, 2), "all_upgrades": (False, True)},
    winners=lambda siege: range(len(siege.players) if siege.won else 0),
    pace=lambda siege: siege.speed,
)
