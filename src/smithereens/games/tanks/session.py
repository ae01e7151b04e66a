"""The modes of Toy Tanks, and how its runs are begun, described and recorded."""

from typing import cast

from smithereens.core.words import counted
from smithereens.games.tanks.endless import TanksRun, ToyBoxRun
from smithereens.games.tanks.game import GAME
from smithereens.games.tanks.migrations import first_release_run
from smithereens.games.tanks.progress import record
from smithereens.games.tanks.rules.campaign import Series, has_begun, run_opening_with
from smithereens.games.tanks.rules.catalogue import mission_number
from smithereens.games.tanks.rules.level import layout_of
from smithereens.games.tanks.rules.state import Battlefield
from smithereens.games.tanks.trophies import HONOURS
from smithereens.kit.session_rules import SessionRules, has_a_bot

CAMPAIGN = "campaign"
VERSUS = "versus"
TOY_BOX = "toy-box"


def _describe(run: TanksRun, state: Battlefield) -> str:
    if isinstance(run, Series):
        return f"Versus, round {run.rounds + 1}"
    mission = f"Mission {mission_number(run.level)}" if run.level.is_built_in else layout_of(run.level).name
    if isinstance(run, ToyBoxRun):
        mission = f"Toy Box, table {run.table}"
    return f"{mission}, with {counted(run.lives, 'tank')}"


def _worth_keeping(run: TanksRun, state: Battlefield) -> bool:
    """Whether a run has got past its first countdown, or stands further on in the campaign."""
    if isinstance(run, Series):
        return has_begun(state) or run.rounds > 0
    return has_begun(state) or run.battles > 0 or mission_number(run.level) > 1


def _restart_loses(run: TanksRun, state: Battlefield) -> str | None:
    if not isinstance(run, Series) and run.lives == 1 and has_begun(state):
        return "Your last tank, and with it this run"
    return None


SESSIONS: SessionRules[Battlefield, TanksRun] = SessionRules(
    game=GAME,
    run_type=cast(type[TanksRun], TanksRun),
    begin=run_opening_with,
    describe=_describe,
    record=record,
    honours=HONOURS,
    restart_loses=_restart_loses,
    worth_keeping=_worth_keeping,
    has_bot_ally=lambda setup: has_a_bot(setup) and not layout_of(setup.level).is_arena,
    ticks_taken=lambda state: state.fight_ticks,
    first_release_run=first_release_run,
)
