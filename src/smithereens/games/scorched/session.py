"""The one mode of Scorched Yard, and how its games are begun, described and recorded."""

from smithereens.games.scorched.game import GAME
from smithereens.games.scorched.migrations import first_release_run
from smithereens.games.scorched.progress import record
from smithereens.games.scorched.rules.campaign import YardRun, has_begun, has_bot_ally
from smithereens.games.scorched.rules.level import land_name
from smithereens.games.scorched.rules.state import Yard
from smithereens.kit.session_rules import SessionRules

MODE = "game"


def _describe(run: YardRun, yard: Yard) -> str:
    return f"Round {yard.round} of {yard.settings.rounds} on {land_name(yard.landscape)}"


SESSIONS: SessionRules[Yard, YardRun] = SessionRules(
    game=GAME,
    run_type=YardRun,
    begin=YardRun,
    describe=_describe,
    record=record,
    restart_loses=lambda run, yard: _describe(run, yard) if has_begun(yard) else None,
    worth_keeping=lambda run, yard: has_begun(yard),
    has_bot_ally=has_bot_ally,
    first_release_run=first_release_run,
)
