"""The campaign: each fort is a run of its own, and a win leads on to the next."""

from smithereens.games.slingers.rules.level import LEVELS
from smithereens.games.slingers.rules.state import Siege


def fort_number(level_id: str) -> int:
    """A fort's place in the campaign, counted from 1. Any other fort counts as the first."""
    return LEVELS.index(level_id) + 1 if level_id in LEVELS else 1


def next_level(siege: Siege) -> str | None:
    """The id of the fort that a win leads on to."""
    leads_on = siege.outcome == "won" and siege.level_id in LEVELS[:-1]
    return LEVELS[fort_number(siege.level_id)] if leads_on else None
