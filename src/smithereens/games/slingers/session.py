"""The modes of Isle Slingers, and how its runs are begun, described and recorded."""

from typing import cast

from smithereens.games.slingers.endless import Voyage
from smithereens.games.slingers.game import GAME
from smithereens.games.slingers.progress import SiegeRun, record
from smithereens.games.slingers.rules.campaign import Duel, FortRun, fort_number
from smithereens.games.slingers.rules.state import Siege
from smithereens.games.slingers.trophies import HONOURS
from smithereens.kit.session_rules import SessionRules

CAMPAIGN = "campaign"
OWN = "own"
VOYAGE = "voyage"
DUEL = "duel"


def _describe(run: SiegeRun, siege: Siege) -> str:
    if isinstance(run, Voyage):
        return f"Voyage, fort {run.leg}"
    fort = f"Fort {fort_number(siege.level_id)}" if siege.level_id else siege.fort.name
    return f"{fort}, player {len(run.scores) + 1}'s turn" if isinstance(run, Duel) else fort


def _has_history(run: SiegeRun) -> bool:
    """Whether the run has more in it than the fort in hand."""
    return (isinstance(run, Voyage) and run.leg > 1) or (isinstance(run, Duel) and bool(run.scores))


SESSIONS: SessionRules[Siege, SiegeRun] = SessionRules(
    game=GAME,
    run_type=cast(type[SiegeRun], SiegeRun),
    begin=FortRun,
    describe=_describe,
    record=record,
    honours=HONOURS,
    restart_loses=lambda run, siege: _describe(run, siege) if siege.shots and _has_history(run) else None,
    worth_keeping=lambda run, siege: bool(siege.shots) or _has_history(run),
)
