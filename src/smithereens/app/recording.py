"""Every match on a screen is recorded."""

from typing import Any

from smithereens.core.codec import digest
from smithereens.core.game import ticks
from smithereens.core.match import Match
from smithereens.core.replay import Recorder
from smithereens.profile.replays import Listing
from smithereens.ui.stage import Stage

_TOO_SHORT = ticks(3)


class Recording:
    """A match that was suspended carries on the replay that it had."""

    def __init__(self, stage: Stage, match: Match[Any, Any, Any], watched: bool) -> None:
        self._stage, self._match, self._watched = stage, match, watched
        self._kept_at = digest(match.state)
        found = stage.profile.replays.ending_at(self._kept_at) if match.state.tick else None
        self._name = found[0] if found else None
        self.recorder = Recorder(match, found[1] if found else None)

    def keep(self) -> None:
        match, replay = self._match, self.recorder.replay()
        if replay.final_hash == self._kept_at or (replay.steps < _TOO_SHORT and not match.state.over):
            return
        self._kept_at, standing = replay.final_hash, match.game.rules.standing(match.state)
        when = self._stage.host.now().strftime("%Y-%m-%d %H:%M")
        result = standing.outcome, standing.score, self._watched, replay.final_hash
        listing = Listing(match.game.id, match.game.name_of(match.setup.level), when, replay.steps, *result)
        self._name = self._stage.profile.replays.keep(replay, listing, self._name)
