"""Every match on a screen is recorded."""

from typing import Any

from smithereens.core.codec import digest
from smithereens.core.game import ticks
from smithereens.core.match import Match
from smithereens.core.replay import Recorder
from smithereens.profile.replays import Listing
from smithereens.ui.context import Context

_TOO_SHORT = ticks(3)


class Recording:
    """It is listed with the result of `seat`, which is None for a match that is only watched.

    A match that was suspended carries on the replay that it had.
    """

    def __init__(self, context: Context, match: Match[Any, Any, Any], seat: int | None) -> None:
        self._context, self._match, self._seat = context, match, seat
        self._kept_at = digest(match.state)
        found = context.profile.replays.ending_at(self._kept_at) if match.state.tick else None
        self._name = found[0] if found else None
        self.recorder = Recorder(match, found[1] if found else None)

    def keep(self) -> None:
        match, replay = self._match, self.recorder.replay()
        if replay.final_hash == self._kept_at or (replay.steps < _TOO_SHORT and not match.state.over):
            return
        self._kept_at, game, state = replay.final_hash, match.game, match.state
        standing = game.rules.standing(state, self._seat or 0)
        when = self._context.platform.now().strftime("%Y-%m-%d %H:%M")
        result = standing.outcome, standing.score, self._seat is None, replay.final_hash
        listing = Listing(game.id, game.name_of(match.setup.level), when, replay.steps, *result)
        self._name = self._context.profile.replays.keep(replay, listing, self._name)
