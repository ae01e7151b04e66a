"""Every match on a screen is recorded, and kept among the player's replays."""

from collections.abc import Callable
from datetime import datetime

from smithereens.core import replay_file
from smithereens.core.codec import digest
from smithereens.core.game import ticks
from smithereens.core.match import AnyMatch
from smithereens.core.recorder import Recorder
from smithereens.core.replay import Replay
from smithereens.core.stored import header_for
from smithereens.profile.profile import Profile
from smithereens.profile.replays import Listing

_TOO_SHORT_TICKS = ticks(3)


class Recording:
    """The replay of one match. It is listed with the result of `seat`, which is None if only bots play.

    A match that was suspended carries on the replay that it had, if the rules are still the same.
    """

    def __init__(
        self, profile: Profile, now: Callable[[], datetime], match: AnyMatch, seat: int | None
    ) -> None:
        self._profile = profile
        self._now = now
        self._match = match
        self._watched = seat is None
        self._kept_hash = digest(match.state)
        self._name: str | None = None
        self.run_id = digest((now().isoformat(), self._kept_hash))
        """What this match's replay shares with the others of its run. A later one is given the first's."""
        self.tally: Callable[[], str] = str
        """Gives the listing's `tally`."""
        self.recorder = Recorder(match, self._find_earlier(), seat or 0)

    def _find_earlier(self) -> Replay | None:
        match = self._match
        found = self._profile.replays.ending_at(self._kept_hash, match.game) if match.state.tick else None
        if found is None or digest(found[1].header) != digest(header_for(match.game, match.setup)):
            return None
        self._name, earlier = found
        return earlier

    def keep(self) -> None:
        """Saves the replay, if there is more of it than was last saved."""
        match = self._match
        replay = self.recorder.replay()
        assert replay.result and replay.final_hash
        too_short = replay.steps < _TOO_SHORT_TICKS and not match.state.over
        if too_short or replay.final_hash == self._kept_hash:
            return
        listing = Listing(
            game=match.game.id,
            level=match.game.name_of(match.setup.level),
            when=self._now().strftime("%Y-%m-%d %H:%M"),
            steps=replay.steps,
            outcome=replay.result.outcome,
            score=replay.result.score,
            watched=self._watched,
            final_hash=replay.final_hash,
            run=self.run_id,
            tally=self.tally(),
        )
        extends = (self._name, self._kept_hash) if self._name else None
        self._name = self._profile.replays.keep(replay, listing, extends)
        self._kept_hash = replay.final_hash
        if self.recorder.overflowed:
            self._profile.notices.append(f"The replay ends early: one holds {replay_file.LIMITS}.")
