"""Eyewall's modes, and how its matches are begun, described and recorded."""

from smithereens.core.game import ticks
from smithereens.games.eyewall.game import GAME
from smithereens.games.eyewall.migrations import first_release_run
from smithereens.games.eyewall.progress import record
from smithereens.games.eyewall.rules.campaign import NodeRun, single_match
from smithereens.games.eyewall.rules.state import Realm
from smithereens.games.eyewall.trophies import HONOURS
from smithereens.kit.session_rules import SessionRules, has_a_bot
from smithereens.ui.hud import clock_text

CAMPAIGN = "campaign"
LONG_STORM_MODE = "long-storm"
_SHORT_STORM_TICKS = ticks(60)


def _describe(run: NodeRun, state: Realm) -> str:
    return f"{GAME.name_of(run.setup.level)}, {clock_text(state.clock)} in"


SESSIONS: SessionRules[Realm, NodeRun] = SessionRules(
    game=GAME,
    run_type=NodeRun,
    begin=single_match,
    describe=_describe,
    record=record,
    honours=HONOURS,
    restart_loses=lambda run, state: _describe(run, state) if state.clock > _SHORT_STORM_TICKS else None,
    worth_keeping=lambda run, state: state.clock > 0,
    has_bot_ally=has_a_bot,
    first_release_run=first_release_run,
)
