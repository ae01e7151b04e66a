"""The modes of Scorched Yard, and how their matches are begun, described and recorded."""

from typing import cast

from smithereens.core.words import counted
from smithereens.games.scorched.endless import AnyRun, TourRun
from smithereens.games.scorched.game import GAME
from smithereens.games.scorched.migrations import first_release_run
from smithereens.games.scorched.progress import record
from smithereens.games.scorched.rules.campaign import has_begun, has_bot_ally, run_for
from smithereens.games.scorched.rules.level import land_name
from smithereens.games.scorched.rules.state import Yard
from smithereens.games.scorched.trophies import HONOURS
from smithereens.kit.session import Session
from smithereens.kit.session_rules import Merit, SessionRules

MODE = "game"
CAREER_MODE = "career"
TOUR_MODE = "tour"


def _describe(run: AnyRun, yard: Yard) -> str:
    if isinstance(run, TourRun):
        return f"Grand Tour, stop {run.stop}"
    if yard.challenge:
        return land_name(yard.landscape)
    return f"Round {yard.round} of {yard.settings.rounds} on {land_name(yard.landscape)}"


def _restart_loses(run: AnyRun, yard: Yard) -> str | None:
    """A level of the career is short, so it restarts at once."""
    if isinstance(run, TourRun):
        return f"{_describe(run, yard)}, which counts as failed" if yard.tanks[0].shots else None
    return _describe(run, yard) if has_begun(yard) and not yard.challenge else None


def _is_worth_keeping(run: AnyRun, yard: Yard) -> bool:
    return has_begun(yard) or (isinstance(run, TourRun) and run.stop > 1)


def _merit(yard: Yard) -> Merit:
    shots = yard.shots_counted
    return Merit(-shots, counted(shots, "shot"))


SESSIONS: SessionRules[Yard, AnyRun] = SessionRules(
    game=GAME,
    run_type=cast(type[AnyRun], AnyRun),
    begin=run_for,
    describe=_describe,
    record=record,
    honours=HONOURS,
    restart_loses=_restart_loses,
    worth_keeping=_is_worth_keeping,
    has_bot_ally=has_bot_ally,
    merit=_merit,
    first_release_run=first_release_run,
)


class PracticeSession(Session[Yard, AnyRun]):
    """A visit to the firing range, which has nothing to continue."""

    @property
    def keeps_records(self) -> bool:
        return False

    def restart(self) -> "PracticeSession":
        return PracticeSession(self.rules, self._owner, self.mode, self.run, self.devices)
