"""The records that the engine keeps for every game: wins on dailies, and on the levels of packs."""

from datetime import date
from typing import Any

from smithereens.core.game import AnyGame, Setup
from smithereens.kit.daily_levels import DAILY, daily_setup, day_of
from smithereens.kit.session_rules import Attempt, Merit, SessionRules
from smithereens.profile.dailies import DAILIES, Win, is_in_time
from smithereens.profile.packs import PACK_PROGRESS, pack_key_in
from smithereens.profile.profile import Profile
from smithereens.profile.progress import Record


def daily_played(mode: str, setup: Setup) -> date | None:
    """The day whose daily a match is a go at."""
    return day_of(setup.level.id) if mode == DAILY else None


def is_fair_daily(game: AnyGame, setup: Setup) -> bool:
    """Whether a match from the command line is the one that everyone plays."""
    day = day_of(setup.level.id)
    return day is not None and setup == daily_setup(game, day)


def record_win(
    profile: Profile, rules: SessionRules[Any, Any], mode: str, attempt: Attempt[Any, Any], today: date
) -> None:
    """Saves a run that has ended in a win. Help opens a pack's next level, and earns nothing."""
    game = rules.game
    state = attempt.state
    score = game.rules.standing(state, 0).score
    if pack_key := pack_key_in(mode):
        earned = Record(cleared=True, score=max(0, score), ticks=rules.ticks_taken(state))
        result = Record(cleared=True) if attempt.helped else earned
        profile.open(PACK_PROGRESS).update(lambda old: old.with_result(pack_key, attempt.setup.level, result))
    if (day := daily_played(mode, attempt.setup)) and not attempt.helped:
        merit = rules.merit(state) or Merit(score, f"{score:,} points")
        win = Win(merit.rank, merit.words, rules.ticks_taken(state), is_in_time(day, today))
        profile.open(DAILIES).update(lambda old: old.with_win(game.id, day, win))
