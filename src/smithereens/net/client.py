"""A player's side of a room: the handshake, the lobby as last heard, the clock, and getting back in."""

from collections import deque
from collections.abc import Callable, Sequence
from statistics import median
from typing import Protocol

from msgspec.structs import replace

from smithereens.core.codec import encode
from smithereens.core.errors import BadInput, printable
from smithereens.core.game import TICK_RATE
from smithereens.net import protocol as p
from smithereens.net.address import Address, new_code
from smithereens.net.flood import Outbox
from smithereens.net.predicted_match import PredictedMatch

_PING_GAP = 0.25
_SEND_GAP = 0.025
_SILENCE = 6.0
_RETRY_GAP = 1.0
_PATIENCE = 30.0
_MARGIN = 4  # Steps that a move is sent early by, for jitter and for its wait in the outbox.
_LINES_KEPT = 50


class Connection(p.Link, Protocol):
    """A connection, from the client's end."""

    @property
    def fault(self) -> str | None:
        """Why the connection is down, or None while it is up."""

    def receive(self) -> list[bytes]: ...


class Client:
    """An address with no code opens a new room. Call `update` every frame."""

    def __init__(
        self,
        dial: Callable[[Address], Connection],
        games: p.Games,
        address: Address,
        name: str,
        tokens: Sequence[str] = (),
        *,
        runs_server: bool = False,
    ) -> None:
        self._dial = dial
        self._games = games
        self.address = address._replace(code=address.code or new_code())
        self._hello = p.Hello(
            p.VERSION, p.fingerprints_of(games), name, not address.code, list(tokens), runs_server=runs_server
        )
        self.me: p.Welcome | None = None
        self.lobby: p.Lobby | None = None
        self.match: PredictedMatch | None = None
        self.chat: deque[p.Said] = deque(maxlen=_LINES_KEPT)
        self.lines_heard = 0
        self.round_trip = 0
        self.ended: str | None = None
        """Why the client is no longer in the room, or None while it is."""
        self._now = 0.0
        self._heard_at = 0.0
        self._pinged_at = 0.0
        self._sent_at = 0.0
        self._desync_reported_at = 0.0
        self._last_pong = 0
        self._outbox = Outbox()
        self._leads: deque[float] = deque(maxlen=9)
        """For each recent pong, the server's step when a ping arrived less this clock's when it was sent."""
        self._connect()

    def _connect(self) -> None:
        self._connection = self._dial(self.address)
        self._dialled_at = self._now
        self._awaits_snapshot = True
        self._connection.send(encode(self._hello))

    @property
    def person(self) -> int | None:
        """This player's id in the room, once they have been let in."""
        return self.me.person if self.me else None

    @property
    def stalled(self) -> bool:
        return self._now - self._heard_at > 1

    @property
    def arrival(self) -> float:
        """The step that a move made now is safe to be meant for."""
        return self._now * TICK_RATE + median(self._leads or [0.0]) + _MARGIN

    def ask(self, request: p.Request) -> None:
        """Sends one of the player's requests, at once unless there have been many or the line is down."""
        self._outbox.put(request)
        self._send_requests()

    def _send_requests(self) -> None:
        if not self._connection.fault:
            for packed in self._outbox.take_due(self._now):
                self._connection.send(packed)

    def _send(self, request: p.Request) -> None:
        self._connection.send(encode(request))

    def leave(self, why: str = "You have left the room.") -> None:
        if self.ended is None:
            self._send(p.Bye())
            self._end(why)

    def hang_up(self) -> None:
        """Disconnects. Unlike leaving, this keeps the place in the room for a while."""
        self._end("You have left the room.")

    def _end(self, why: str) -> None:
        self.ended = self.ended or why
        self._connection.close()

    def update(self, now: float) -> None:
        """Receives and sends what is due. `now` is in seconds since the client was made."""
        self._now = now
        fault = self._connection.fault
        try:
            for packed in self._connection.receive():
                if self.ended is None:
                    self._heard_at = now
                    self._handle_notice(p.read_notice(packed))
        except (*p.UNREADABLE, BadInput, LookupError):
            self.leave("The server sent something that makes no sense.")
        if self.ended is None and (fault or now - max(self._heard_at, self._dialled_at) > _SILENCE):
            self._recover(fault or "it does not answer")
        if self.ended is None and self.me:
            self._send_due()

    def _recover(self, fault: str) -> None:
        if self._now == self._dialled_at:
            return
        if self.me is None:
            self._end(f"Cannot reach {self.address.host}: {fault}.")
        elif self._now - self._heard_at > _PATIENCE:
            self._end(f"The connection was lost: {fault}.")
        elif self._now - self._dialled_at >= _RETRY_GAP:
            self._connection.close()
            self._connect()

    def _send_due(self) -> None:
        now = self._now
        match = self.match
        self._send_requests()
        if now - self._pinged_at >= _PING_GAP:
            self._pinged_at = now
            self._send(p.Ping(round(now * 1000), min(9999, self.round_trip), self._last_pong))
        if match and match.outbox and now - self._sent_at >= _SEND_GAP:
            self._send(p.Moves(match.outbox[: p.MOST_MOVES]))
            self._sent_at = now
            match.outbox = match.outbox[p.MOST_MOVES :]
        if match and match.desynced and now - self._desync_reported_at >= 1:
            self._desync_reported_at = now
            self._send(p.Desynced())

    def _handle_notice(self, notice: p.Notice) -> None:
        match notice:
            case p.Welcome():
                self.me = notice
                self._hello = replace(self._hello, create=False, tokens=[notice.token], resumes=True)
            case p.Lobby():
                if notice.game not in self._games:
                    raise ValueError("an unknown game")
                self.lobby = notice
            case p.Said(name, text):
                self.chat.append(p.Said(printable(name), printable(text)))
                self.lines_heard += 1
            case p.Snapshot():
                self._take_snapshot(notice)
            case p.Steps() if self.match and not self._awaits_snapshot:
                self.match.receive(notice)
            case p.Pong(stamp, step):
                self._last_pong = stamp
                self.round_trip = max(0, round(self._now * 1000) - stamp)
                self._leads.append(step - stamp * TICK_RATE / 1000)
            case p.Refusal(bad_token=True) if self._hello.tokens:
                self._hello.tokens = []
                self._connect()
            case p.Refusal(why):
                self._end(printable(why))

    def _take_snapshot(self, snapshot: p.Snapshot) -> None:
        match = self.match
        if (snapshot.seat or 0) >= len(snapshot.setup.players):
            raise ValueError("no such seat")
        if match and (match.number, match.seat) == (snapshot.match, snapshot.seat):
            match.resync(snapshot, reconnected=self._awaits_snapshot)
        else:
            self.match = PredictedMatch(self._games[snapshot.setup.game], snapshot)
        self._awaits_snapshot = False
        self._leads.clear()
        self._leads.append(snapshot.step + (self.round_trip / 1000 - self._now) * TICK_RATE)
