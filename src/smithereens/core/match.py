"""A match: one state, a seat for everyone who acts on it, and the loop that joins them."""

from collections.abc import Callable, Mapping
from typing import Any, Generic, Protocol

from msgspec import Struct

from smithereens.core.codec import decode, encode
from smithereens.core.errors import BadInput, unknown
from smithereens.core.game import PERSON, Event, Game, Intent, Mind, S, Setup
from smithereens.core.stored import Header, Migrator, header_for, playable_setup


class SavedMatch(Struct, frozen=True):
    """A match between two ticks, with its bots' memory."""

    header: Header
    state: bytes
    minds: list[bytes | None]


class StepListener(Protocol):
    """What follows a match step by step, as a recorder does."""

    def stepped(self, events: list[Event]) -> None:
        """The match has played one tick."""

    def state_replaced(self, doubted_steps: int) -> None:
        """The state has been replaced from outside, and the last `doubted_steps` may have been wrong."""


class Match(Generic[S, Intent, Mind]):
    """One game in play: its state, the bots in its seats, and the step that advances it."""

    def __init__(self, game: Game[S, Intent, Mind], setup: Setup, state: S | None = None) -> None:
        """Starts a match. Given a `state`, it carries on from there instead, and seats nobody."""
        self.game = game
        self.setup = setup
        self.state = game.rules.start(setup) if state is None else state
        self.minds: list[Mind | None] = self._seat_bots() if state is None else []
        """Each seat's bot, or None where the caller supplies the intents."""
        self.applied: list[Intent | None] = []
        """The intents of the last tick, by seat."""
        self.bot_stood_in = False
        """Whether a bot has played a tick in a person's seat."""
        self.listener: StepListener | None = None
        self.event_listeners: list[Callable[[list[Event]], None]] = []
        """Functions that are called with the events of every tick."""
        self._person_seats = [seat for seat, name in enumerate(setup.players) if name == PERSON]

    def _seat_bots(self) -> list[Mind | None]:
        names = [*self.setup.players, *self.game.bots.extras(self.setup, self.state)]
        return [None if name == PERSON else self.new_mind(seat, name) for seat, name in enumerate(names)]

    @property
    def confirmed(self) -> "Match[S, Intent, Mind]":
        """The match that counts. It is this one, unless this one shows a prediction."""
        return self

    @property
    def finished(self) -> bool:
        """Whether there is no more to play."""
        return self.state.over

    @property
    def winners(self) -> list[int]:
        """The players' seats that have won, which is none until the match is over."""
        standing = self.game.rules.standing
        seats = range(len(self.setup.players))
        return [seat for seat in seats if standing(self.state, seat).outcome == "won"]

    @property
    def ready(self) -> bool:
        """Whether the match has all that it needs to advance."""
        return True

    def new_mind(self, seat: int, name: str | None = None) -> Mind:
        """A fresh mind for `seat`: the named bot's, or else the proving bot's."""
        bots = self.game.bots
        if name is not None and name not in bots.names:
            raise unknown("bot", name, bots.names)
        return bots.new_mind(name or bots.names[0], self.setup.seed, seat)

    def advance(self, given: Mapping[int, Intent | None] | None = None) -> list[Event]:
        """Plays one tick. A seat acts on its intent in `given`, or else on its bot's."""
        state = self.state
        think = self.game.bots.think
        given = given or {}
        self.applied = [
            given.get(seat) if mind is None or seat in given else think(mind, state, seat)
            for seat, mind in enumerate(self.minds)
        ]
        for seat in self._person_seats:
            if seat not in given and self.minds[seat] is not None:
                self.bot_stood_in = True
        events = self.game.rules.step(state, self.applied)
        if self.listener:
            self.listener.stepped(events)
        for event_listener in self.event_listeners:
            event_listener(events)
        return events

    def play_out(self, limit: int | None = None) -> S:
        """Lets the bots play to the end, or to tick `limit`."""
        limit = self.game.tick_limit if limit is None else limit
        while not self.state.over and self.state.tick < limit:
            self.advance()
        return self.state

    def save(self) -> SavedMatch:
        minds = [None if mind is None else encode(mind) for mind in self.minds]
        return SavedMatch(header_for(self.game, self.setup), encode(self.state), minds)

    @classmethod
    def restore(cls, game: Game[S, Intent, Mind], saved: SavedMatch) -> "Match[S, Intent, Mind]":
        """Carries a saved match on under today's rules, on the level as it was."""
        try:
            migrator = Migrator(game, saved.header)
            state = decode(migrator.state(saved.state), game.rules.state_type)
            match = cls(game, playable_setup(game, migrator.header), state)
            mind_type = game.bots.mind_type
            match.minds = [None if m is None else decode(migrator.mind(m), mind_type) for m in saved.minds]
        except ValueError as error:
            raise BadInput(f"the saved match cannot be read: {error}") from error
        return match


AnyMatch = Match[Any, Any, Any]
