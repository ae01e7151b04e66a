"""Nightfall in a room: co-op, at the speed that the players share."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from smithereens.core.campaign import RoomCampaign, SingleMatch
from smithereens.core.game import Level, Online, RoomRuns, Run, Setup
from smithereens.games.nightfall.bots import brain
from smithereens.games.nightfall.rules.campaign import stage_after
from smithereens.games.nightfall.rules.intents import Intent
from smithereens.games.nightfall.rules.level import STAGES, stage_of
from smithereens.games.nightfall.rules.state import MOST_PLAYERS, Siege


def _seats(level: Level) -> range:
    stage_of(level)  # This refuses a level that cannot be played.
    return range(1, MOST_PLAYERS + 1)


class _RunChoices(Struct, frozen=True):
    play: Literal["campaign", "one_stage"]


def _setup_after(setup: Setup, siege: Siege) -> Setup | None:
    stage = stage_after(setup.level) if siege.won and not siege.trial else None
    return replace(setup, level=Level(stage)) if stage else None


def _begin_run(setup: Setup, choices: _RunChoices) -> Run:
    return RoomCampaign(setup, _setup_after) if choices.play == "campaign" else SingleMatch(setup)


ONLINE: Online[Siege, Intent] = Online(
    first_level=STAGES[0],
    seats=_seats,
    bots=(brain.PLANNER, brain.NOVICE),
    options={"difficulty": ("normal", "hard", "easy"), "trial": (0, 1, 2), "all_upgrades": (False, True)},
    runs=RoomRuns({"play": ("campaign", "one_stage")}, _RunChoices, _begin_run, is_shown=False),
    pace=lambda siege: siege.speed,
)
