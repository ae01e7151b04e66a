"""A siege before its first tick."""

from smithereens.core.errors import BadInput
from smithereens.core.game import Level, Setup
from smithereens.core.settings import settings_of
from smithereens.games.slingers.rules.level import fort_of
from smithereens.games.slingers.rules.pieces import first_poses
from smithereens.games.slingers.rules.settings import Settings
from smithereens.games.slingers.rules.state import Siege


def start(setup: Setup) -> Siege:
    settings_of(setup, Settings)
    if len(setup.players) != 1:
        raise BadInput(f"Isle Slingers has one seat, not {len(setup.players)}")
    return besiege(setup.level)


def besiege(level: Level) -> Siege:
    fort = fort_of(level)
    return Siege(fort, first_poses(fort), level.id if level.is_built_in else "")
