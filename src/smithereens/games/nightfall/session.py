"""The modes of Nightfall, and how its runs are begun, described and recorded."""

from smithereens.games.nightfall.game import GAME
from smithereens.games.nightfall.migrations import first_release_run
from smithereens.games.nightfall.progress import record
from smithereens.games.nightfall.rules.campaign import SiegeRun
from smithereens.games.nightfall.rules.state import Siege
from smithereens.games.nightfall.trophies import HONOURS
from smithereens.kit.session_rules import SessionRules, has_a_bot

CAMPAIGN = "campaign"
ENDLESS = "endless"
TRIAL = "trial"
LONG_NIGHT = "long night"


def _has_begun(siege: Siege) -> bool:
    return bool(siege.wave or siege.towers)


def _describe(run: SiegeRun, siege: Siege) -> str:
    name = "The Long Night" if run.is_the_long_night else siege.stage.name
    if siege.trial:
        name += f": {siege.trial.name}"
    is_plain_endless = siege.endless and not run.is_the_long_night
    if not siege.wave:
        return f"{name}, endless" if is_plain_endless else name
    return f"{name}, {'endless wave' if is_plain_endless else 'wave'} {siege.wave}"


SESSIONS: SessionRules[Siege, SiegeRun] = SessionRules(
    game=GAME,
    run_type=SiegeRun,
    begin=SiegeRun.opening_with,
    describe=_describe,
    record=record,
    honours=HONOURS,
    restart_loses=lambda run, siege: _describe(run, siege) if _has_begun(siege) else None,
    worth_keeping=lambda run, siege: _has_begun(siege),
    has_bot_ally=has_a_bot,
    first_release_run=first_release_run,
)
