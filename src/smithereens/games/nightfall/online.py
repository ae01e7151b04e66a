"""Nightfall in a room: co-op, at the speed that the players share."""

from typing import Literal

from msgspec import Struct

from smithereens.core.campaign import SingleMatch, Tour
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


def _stage_after(level: Level, siege: Siege) -> str | None:
    return stage_after(level) if siege.won and not siege.trial else None


def _begin_run(setup: Setup, choices: _RunChoices) -> Run:
    return Tour(setup, _stage_after) if choices.play == "campaign" else SingleMatch(setup)


ONLINE: Online[Siege, Intent] = Online(
    first_level=STAGES[0],
    seats=_seats,
    bots=(brain.PLANNER, brain.NOVICE),
    options={"difficulty": ("normal", "hard", "easy"), "trial": (0, 1, 2), "all_upgrades": (False, True)},
    winners=lambda siege: range(len(siege.players) if siege.won else 0),
    runs=RoomRuns({"play": ("campaign", "one_stage")}, _RunChoices, _begin_run, is_shown=False),
    pace=lambda siege: siege.speed,
)
