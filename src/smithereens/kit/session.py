"""A session: one match of a run, from beginning it to concluding it, with no screen."""

from collections.abc import Callable, Sequence
from datetime import datetime
from typing import Any, Generic, NamedTuple

from smithereens.core.campaign import R
from smithereens.core.codec import decode, encode
from smithereens.core.game import Event, S
from smithereens.core.match import Match
from smithereens.kit.daily_levels import day_at
from smithereens.kit.records import record_win
from smithereens.kit.session_rules import SINGLE, TRYOUT, Attempt, SessionRules
from smithereens.kit.trophies import Judge
from smithereens.profile.profile import Profile
from smithereens.profile.recording import Recording
from smithereens.profile.suspended import Suspended

Devices = Sequence[str | None]
"""What each player's seat is played with, or None for a bot's."""


class Owner(NamedTuple):
    """Whose session it is: where it is saved, and the clock that dates its replay."""

    profile: Profile
    now: Callable[[], datetime]


class Session(Generic[S, R]):
    """One match of a run, with its saving, its replay and its records.

    A session only ever replaces its own save, so nothing that it does can lose another match.
    """

    def __init__(
        self,
        rules: SessionRules[S, R],
        owner: Owner,
        mode: str,
        run: R,
        devices: Devices,
        match: Match[S, Any, Any] | None = None,
    ) -> None:
        """Begins the run's next match, unless it is given the `match`."""
        self.rules = rules
        self.mode = mode
        self.run = run
        """The run as it was when this match began."""
        self.next_run: R | None = None
        """The run after this match, once it has concluded."""
        self.devices = list(devices)
        self.match = match or Match(rules.game, run.setup)
        self.in_room = False
        self._owner = owner
        self._hinted = False
        self._save_key: str | None = None
        self._superseded = False
        self._successor: Session[S, R] | None = None
        people = [seat for seat, device in enumerate(devices) if device]
        first_person = people[0] if people else None
        self.recording = Recording(owner.profile, owner.now, self.match.confirmed, first_person)
        if self.is_tryout:  # Or an hour in the editor would push every real run off the list of replays.
            self.recording.run_id = f"{TRYOUT} {rules.game.id} {owner.now():%Y-%m-%d}"
        self.judge = Judge(rules.honours, owner.profile, self.match, people, lambda: owner.now().date())
        self._has_ally = bool(people) and rules.has_bot_ally(self.match.setup)
        if people:
            self.match.event_listeners.append(self._pass_to_judge)

    @classmethod
    def resume(cls, rules: SessionRules[S, R], owner: Owner, suspended: Suspended) -> "Session[S, R]":
        """Continues a suspended match. Raises BadInput if it cannot be read."""
        match, run = rules.restore(suspended.match, suspended.run)
        session = cls(rules, owner, suspended.mode, run, suspended.devices, match)
        session._hinted = suspended.helped
        session._save_key = suspended.key
        session.recording.run_id = suspended.run_id or session.recording.run_id
        return session

    @classmethod
    def for_room(
        cls, rules: SessionRules[S, R], owner: Owner, match: Match[S, Any, Any], devices: Devices, run: bytes
    ) -> "Session[S, R]":
        """The session of a match in a room. `run` is the room's own, encoded, or empty if it sent none."""
        shown = decode(run, rules.run_type) if run else rules.begin(match.setup)
        session = cls(rules, owner, SINGLE, shown, devices, match)
        session.in_room = True
        return session

    @property
    def is_tryout(self) -> bool:
        return self.mode == TRYOUT

    @property
    def keeps_records(self) -> bool:
        """Whether the match is suspended when it is left, and its result belongs in the player's progress."""
        return any(self.devices) and not (self.in_room or self.is_tryout or self._superseded)

    @property
    def helped(self) -> bool:
        """Whether the people have had help: a tick played by the bot, a bot on their side, or a hint."""
        return self._hinted or self.run.helped or self.match.bot_stood_in or self._has_ally

    def _pass_to_judge(self, events: list[Event]) -> None:
        if self.keeps_records and not self.helped:
            self.judge.hear(events)

    @property
    def won_run(self) -> bool:
        """Whether the match has concluded, and has ended its run with a win for the first seat."""
        has_ended = self.next_run is not None and self.next_run.ended
        return has_ended and self.rules.game.rules.standing(self.match.state, 0).outcome == "won"

    def note_hint(self) -> None:
        """Counts the match as helped, for a hint or an exact aim."""
        self._hinted = True

    def record(self) -> None:
        """Saves what has been earned so far. A game calls this at the moment that a record is set."""
        if self.keeps_records and not self.match.state.over:
            self._record()

    def _record(self) -> None:
        attempt = Attempt(self.run, self.match.setup, self.match.state, self.helped)
        self.rules.record(self._owner.profile, attempt)
        self.judge.save_figures()
        if self.won_run:
            record_win(self._owner.profile, self.rules, self.mode, attempt, day_at(self._owner.now()))

    def suspend(self) -> None:
        """Saves the match as it is now, where Continue will find it."""
        if self.keeps_records and not self.match.state.over:
            self._record()
            self._save()

    def _save(self) -> None:
        run_id = self.recording.run_id
        self._replace_save(
            Suspended(self.mode, self.match.save(), encode(self.run), self.devices, self.helped, run_id)
        )

    def _replace_save(self, new: Suspended | None) -> None:
        old_key = self._save_key
        self._save_key = new.key if new else None
        saves = self._owner.profile.open(self.rules.suspended_format)
        saves.update(lambda matches: matches.replacing([old_key], new))

    def conclude(self) -> None:
        """Takes in a match that is over: its records, its replay, and its run's next match if it has one."""
        if self.next_run is not None:
            return
        self.next_run = self.run.after(self.match.state, self.helped)
        if self.keeps_records:
            self._record()
        if not (self.next_run.ended or self.in_room):
            self._successor = self._successor_for(self.next_run)
        elif self._save_key:
            self._replace_save(None)
        self.recording.keep()

    def next(self) -> "Session[S, R] | None":
        """The session of the run's next match, once this one has concluded; None if the run has ended."""
        return self._successor

    def restart(self) -> "Session[S, R]":
        """Gives this match up, and returns the session that plays it again."""
        self.record()
        fresh = self._successor_for(self.run.restarted(self.match.state, self.helped))
        self._superseded = True
        return fresh

    def _successor_for(self, run: R) -> "Session[S, R]":
        """A session for `run`, whose save takes the place of this one's at once."""
        successor = Session(self.rules, self._owner, self.mode, run, self.devices)
        successor.recording.run_id = self.recording.run_id
        successor._save_key = self._save_key
        self._save_key = None
        if self.keeps_records:
            successor._save()
        return successor
