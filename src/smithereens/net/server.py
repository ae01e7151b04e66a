"""A server's rooms and connections. Every limit on what a client may do is kept here."""

import logging
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from smithereens.core.codec import encode
from smithereens.core.game import TICK_RATE
from smithereens.net import protocol as p
from smithereens.net.address import is_code
from smithereens.net.room import Member, Rejected, Room

MOST_CONNECTIONS = 500
MOST_ROOMS = 100
# These two limit one address, unless it is the server's own machine.
CONNECTIONS_EACH = 40
ROOMS_EACH = 8
FAILED_JOINS_A_MINUTE = 10
MESSAGES_A_SECOND = 100
BURST = 400
SILENCE_SECONDS = 10
"""A client is dropped if it has not spoken for this long, or has not read."""
LOCAL = "local"

_COSTS: dict[type, int] = {p.Say: 50, p.Arrange: 10, p.Desynced: 10, p.Sit: 10}  # In messages.
_MOST_TICKS = 12  # After a longer stall, the server loses the time.
_LOAD_SECONDS = 5.0
_OVERLOADED = 0.9
_HOG = 0.25
_log = logging.getLogger(__name__)


@dataclass(eq=False)
class Peer:
    """One connection, from the server's end."""

    link: p.Link
    code: str
    address: str
    heard_at: float
    read_at: float
    allowance: float = BURST
    """How many more messages the peer may send at once: a token bucket."""
    last_pong: int = 0
    member: Member | None = None


@dataclass
class _OpenRoom:
    room: Room
    address: str
    busy: float = 0.0
    """The processor seconds that the room has taken in this spell of `_LOAD_SECONDS`."""


@dataclass
class RoomServer:
    games: p.Games
    now: float = 0.0
    processor_time: Callable[[], float] = float
    peers: list[Peer] = field(default_factory=list)

    def __post_init__(self) -> None:
        self._fingerprints = p.fingerprints_of(self.games)
        self._open_rooms: dict[str, _OpenRoom] = {}
        self._failures: Counter[str] = Counter()
        self._ticked_to = self.now
        self._load_since = self.now
        self._failures_since = self.now

    @property
    def rooms(self) -> dict[str, Room]:
        return {code: opened.room for code, opened in self._open_rooms.items()}

    def open(self, link: p.Link, code: str, address: str) -> Peer:
        self.peers.append(peer := Peer(link, code, address, self.now, self.now))
        alike = sum(other.address == address != LOCAL for other in self.peers)
        if self._failures[address] >= FAILED_JOINS_A_MINUTE:
            self._reject(peer, Rejected("Too many tries. Wait a minute."))
        elif len(self.peers) > MOST_CONNECTIONS or alike > CONNECTIONS_EACH:
            self._reject(peer, Rejected("The server is full."))
        return peer

    def receive(self, peer: Peer, packed: bytes) -> None:
        if peer not in self.peers:
            return
        with self._contained(peer.code):
            try:
                if len(packed) > p.CLIENT_MESSAGE_BYTES:
                    raise Rejected("A message was too large.")
                if peer.member:
                    self._dispatch(peer, peer.member, p.read_request(packed), len(packed))
                else:
                    self._handshake(peer, p.read_hello(packed))
            except Rejected as rejected:
                self._reject(peer, rejected)
            except p.UNREADABLE:
                self._reject(peer, Rejected("A message could not be understood."))

    def _handshake(self, peer: Peer, hello: p.Hello) -> None:
        if self._failures[peer.address] >= FAILED_JOINS_A_MINUTE:
            raise Rejected("Too many tries. Wait a minute.")
        if hello.version != p.VERSION:
            raise Rejected(
                f"The server speaks protocol {p.VERSION}, and you speak {hello.version}. Update the older."
            )
        if differing := [
            game.title
            for name, game in self.games.items()
            if hello.fingerprints.get(name) != self._fingerprints[name]
        ]:
            raise Rejected(f"Your {' and '.join(differing)} is not the server's version. Update the older.")
        if not p.is_plain(hello.name):
            raise Rejected("A name cannot have control characters in it.")
        if hello.create and peer.code not in self._open_rooms and is_code(peer.code):
            own = sum(opened.address == peer.address != LOCAL for opened in self._open_rooms.values())
            if len(self._open_rooms) >= MOST_ROOMS or own >= ROOMS_EACH:
                raise Rejected("The server has no room to spare.")
            self._open_rooms[peer.code] = _OpenRoom(Room(self.games, self.now), peer.address)
        if peer.code not in self._open_rooms:
            raise Rejected("There is no room with that code.")
        peer.member = self._open_rooms[peer.code].room.join(peer.link, hello)

    def _dispatch(self, peer: Peer, member: Member, request: p.Request, size: int) -> None:
        earned = (self.now - peer.heard_at) * MESSAGES_A_SECOND
        peer.allowance = min(BURST, peer.allowance + earned) - _COSTS.get(type(request), 1) - size // 1024
        peer.heard_at = self.now
        if peer.allowance < 0:
            raise Rejected("You sent too much, too fast.")
        if isinstance(request, p.Ping) and request.heard != peer.last_pong:
            peer.last_pong = request.heard
            peer.read_at = self.now
        if isinstance(request, p.Bye):
            self.close(peer, for_good=True)
        elif member.link is peer.link:
            self._open_rooms[peer.code].room.receive(member, request)

    def _reject(self, peer: Peer, rejected: Rejected) -> None:
        if peer.member is None:
            self._failures[peer.address] += 1
        peer.link.send(encode(rejected.refusal))
        self.close(peer, for_good=True)

    def close(self, peer: Peer, *, for_good: bool = False) -> None:
        """Forgets a connection, and closes it if it is still open."""
        if peer in self.peers:
            self.peers.remove(peer)
            peer.link.close()
            opened = self._open_rooms.get(peer.code)
            if opened and peer.member and peer.member.link is peer.link:
                opened.room.drop(peer.member, for_good=for_good)
                if not opened.room.members:
                    del self._open_rooms[peer.code]

    def tick(self, now: float) -> None:
        self.now = now
        due = int((now - self._ticked_to) * TICK_RATE + 1e-6)
        self._ticked_to += due / TICK_RATE
        for peer in [c for c in self.peers if now - min(c.heard_at, c.read_at) > SILENCE_SECONDS]:
            self.close(peer)
        for code, opened in list(self._open_rooms.items()):
            with self._contained(code):
                opened.room.tick(now, min(due, _MOST_TICKS))
            if opened.room.expired:
                self._shut(code, "The room stood idle, and has closed.")
        if now - self._failures_since >= 60:
            self._failures = Counter()
            self._failures_since = now
        if now - self._load_since >= _LOAD_SECONDS:
            self._shed_load(now - self._load_since)

    def _shed_load(self, seconds: float) -> None:
        """A room that takes far more than its share of an overloaded server goes, for the rest's sake."""
        loads = {code: opened.busy / seconds for code, opened in self._open_rooms.items()}
        if len(loads) > 1 and sum(loads.values()) > _OVERLOADED and max(loads.values()) > _HOG:
            self._shut(max(loads, key=loads.__getitem__), "This match is too heavy for the server.")
        self._load_since = self.now
        for opened in self._open_rooms.values():
            opened.busy = 0.0

    @contextmanager
    def _contained(self, code: str) -> Iterator[None]:
        """Whatever goes wrong in a room ends only that room."""
        began = self.processor_time()
        try:
            yield
        except Exception:
            _log.exception("A room has failed")
            self._shut(code, "The room has failed, sorry.")
        if opened := self._open_rooms.get(code):
            opened.busy += self.processor_time() - began

    def _shut(self, code: str, why: str) -> None:
        self._open_rooms.pop(code, None)
        for peer in [peer for peer in self.peers if peer.code == code]:
            self._reject(peer, Rejected(why))

    def shut_down(self, why: str) -> None:
        for code in list(self._open_rooms):
            self._shut(code, why)
