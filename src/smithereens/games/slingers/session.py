"""The modes of Isle Slingers, and how its runs are begun, described and recorded."""

from smithereens.core.campaign import SingleMatch
from smithereens.games.slingers.game import GAME
from smithereens.games.slingers.progress import record
from smithereens.games.slingers.rules.campaign import fort_number
from smithereens.games.slingers.rules.state import Siege
from smithereens.kit.session_rules import SessionRules

CAMPAIGN = "campaign"
OWN = "own"

SESSIONS: SessionRules[Siege, SingleMatch] = SessionRules(
    game=GAME,
    run_type=SingleMatch,
    begin=SingleMatch,
    describe=lambda run, siege: f"Fort {fort_number(siege.level_id)}" if siege.level_id else siege.fort.name,
    record=record,
    worth_keeping=lambda run, siege: bool(siege.shots),
)
