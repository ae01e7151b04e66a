"""A match: one state, a seat for everyone who acts on it, and the loop that joins them."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Generic
from zlib import crc32

from msgspec import DecodeError, Struct

from smithereens.core.codec import decode, encode
from smithereens.core.errors import BadInput, unknown
from smithereens.core.game import PERSON, Event, Game, Intent, Mind, S, Setup

if TYPE_CHECKING:
    from smithereens.core.replay import Recorder


class Snapshot(Struct, frozen=True):
    """A match between two ticks, with its bots' memory."""

    setup: Setup
    state: bytes
    minds: list[bytes | None]
    checksum: int

    def __post_init__(self) -> None:
        if self.checksum != _checksum(self.state, self.minds):
            raise ValueError("the match does not agree with its checksum")


def _checksum(state: bytes, minds: list[bytes | None]) -> int:
    return crc32(encode((state, minds)))


class Match(Generic[S, Intent, Mind]):
    def __init__(self, game: Game[S, Intent, Mind], setup: Setup) -> None:
        self.game = game
        self.setup = setup
        self.state = game.rules.start(setup)
        names = [*setup.players, *game.bots.extras(setup, self.state)]
        self.minds: list[Mind | None] = [
            None if name == PERSON else self.new_mind(seat, name) for seat, name in enumerate(names)
        ]
        """Each seat's bot, or None where the caller supplies the intents."""
        self.applied: list[Intent | None] = []
        """The intents of the last tick, by seat."""
        self.recorder: Recorder | None = None

    @property
    def confirmed(self) -> "Match[S, Intent, Mind]":
        """The match that counts, which is another if this one shows a guess."""
        return self

    @property
    def finished(self) -> bool:
        """There is no more to play."""
        return self.state.over

    @property
    def ready(self) -> bool:
        """It has all it needs to advance."""
        return True

    def new_mind(self, seat: int, name: str | None = None) -> Mind:
        """A fresh mind for `seat`: the named bot's, or else the proving bot's."""
        bots = self.game.bots
        if name is not None and name not in bots.names:
            raise unknown("bot", name, bots.names)
        return bots.new_mind(name or bots.names[0], self.setup.seed, seat)

    def advance(self, given: Mapping[int, Intent | None] | None = None) -> list[Event]:
        """Plays one tick. A seat acts on its intent in `given`, or else on its bot's."""
        state, think = self.state, self.game.bots.think
        given = given or {}
        self.applied = [
            given.get(seat) if mind is None or seat in given else think(mind, state, seat)
            for seat, mind in enumerate(self.minds)
        ]
        events = self.game.rules.step(state, self.applied)
        if self.recorder:
            self.recorder.note()
        return events

    def play_out(self, limit: int | None = None) -> S:
        """Lets the bots play to the end, or to tick `limit`."""
        limit = self.game.tick_limit if limit is None else limit
        while not self.state.over and self.state.tick < limit:
            self.advance()
        return self.state

    def snapshot(self) -> Snapshot:
        state = encode(self.state)
        minds = [None if mind is None else encode(mind) for mind in self.minds]
        return Snapshot(self.setup, state, minds, _checksum(state, minds))

    @classmethod
    def restore(cls, game: Game[S, Intent, Mind], snapshot: Snapshot) -> "Match[S, Intent, Mind]":
        match = cls(game, snapshot.setup)
        try:
            match.state = decode(snapshot.state, game.rules.state_type)
            match.minds = [None if m is None else decode(m, game.bots.mind_type) for m in snapshot.minds]
        except DecodeError as error:
            raise BadInput(f"the saved match cannot be read: {error}") from error
        return match


AnyMatch = Match[Any, Any, Any]
