"""A server's rooms and connections. Every limit on what a client may do is kept here."""

import logging
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field

from smithereens.core.codec import encode
from smithereens.core.game import TICK_RATE
from smithereens.net import protocol as p
from smithereens.net.address import is_code
from smithereens.net.flood import TokenBucket, cost_of, peer_allowance
from smithereens.net.load import PASS_SECONDS, Load
from smithereens.net.members import Member, Rejected
from smithereens.net.room import Room

MOST_CONNECTIONS = 800
MOST_ROOMS = 200
# These two limit one address, unless it is the server's own machine.
CONNECTIONS_EACH = 40
ROOMS_EACH = 8
FAILED_JOINS_A_MINUTE = 10
SILENCE_SECONDS = 10
"""A client is dropped if it has not spoken for this long, or has not read."""
LOCAL = "local"

_HOUSEKEEPING_GAP = 1.0
_TOO_HEAVY = (
    "This match is too heavy for the server, which could not keep up, so the room has closed."
    " Try a smaller level or fewer bots, or host it yourself."
)
_log = logging.getLogger(__name__)


@dataclass(eq=False)
class Peer:
    """One connection, from the server's end."""

    link: p.Link
    code: str
    address: str
    read_at: float
    allowance: TokenBucket
    last_pong: int = 0
    member: Member | None = None


@dataclass
class _OpenRoom:
    room: Room
    address: str
    load: Load


@dataclass
class RoomServer:
    """Every room and connection of one server. A front end feeds it messages and the time."""

    games: p.Games
    now: float = 0.0
    clock: Callable[[], float] = float
    """The wall clock, for timing work. `now` moves only between ticks."""
    peers: set[Peer] = field(default_factory=set)

    def __post_init__(self) -> None:
        self._fingerprints = p.fingerprints_of(self.games)
        self._open_rooms: dict[str, _OpenRoom] = {}
        self._failures: Counter[str] = Counter()
        self._ticked_to = self.now
        self._housekeeping_at = self.now
        self._failures_since = self.now

    @property
    def rooms(self) -> dict[str, Room]:
        return {code: opened.room for code, opened in self._open_rooms.items()}

    def open(self, link: p.Link, code: str, address: str) -> Peer:
        peer = Peer(link, code, address, self.now, peer_allowance(self.now))
        self.peers.add(peer)
        alike = 0 if address == LOCAL else sum(other.address == address for other in self.peers)
        if self._failures[address] >= FAILED_JOINS_A_MINUTE:
            self._reject(peer, Rejected("Too many tries. Wait a minute."))
        elif len(self.peers) > MOST_CONNECTIONS or alike > CONNECTIONS_EACH:
            self._reject(peer, Rejected("The server is full."))
        return peer

    def receive(self, peer: Peer, packed: bytes) -> None:
        if peer not in self.peers:
            return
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
        except Exception:
            self._fail(peer.code)

    def _handshake(self, peer: Peer, hello: p.Hello) -> None:
        if self._failures[peer.address] >= FAILED_JOINS_A_MINUTE:
            raise Rejected("Too many tries. Wait a minute.")
        if hello.version != p.VERSION:
            raise Rejected(
                f"The server speaks protocol {p.VERSION}, and you speak {hello.version}. Update the older."
            )
        ours = self._fingerprints
        differing = [self.games[name].title for name in ours if hello.fingerprints.get(name) != ours[name]]
        if differing:
            raise Rejected(f"Your {' and '.join(differing)} is not the server's version. Update the older.")
        if not p.is_plain(hello.name):
            raise Rejected("A name cannot have control characters in it.")
        if hello.create and peer.code not in self._open_rooms and is_code(peer.code):
            self._open_room_for(peer)
        if peer.code not in self._open_rooms:
            raise Rejected("There is no room with that code.")
        peer.member = self._open_rooms[peer.code].room.join(peer.link, hello)

    def _open_room_for(self, peer: Peer) -> None:
        own = sum(opened.address == peer.address for opened in self._open_rooms.values())
        if len(self._open_rooms) >= MOST_ROOMS or (own >= ROOMS_EACH and peer.address != LOCAL):
            raise Rejected("The server has no room to spare.")
        room = Room(self.games, self.now, self.clock)
        self._open_rooms[peer.code] = _OpenRoom(room, peer.address, Load())

    def _dispatch(self, peer: Peer, member: Member, request: p.Request, size: int) -> None:
        peer.allowance.refill(self.now)
        peer.allowance.tokens -= cost_of(request, size)
        if peer.allowance.tokens < 0:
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
        """Gives the rooms a pass, as `net/load.py` describes."""
        self.now = now
        due = int((now - self._ticked_to) * TICK_RATE + 1e-6)
        self._ticked_to += due / TICK_RATE
        deadline = self.clock() + PASS_SECONDS
        for code, opened in sorted(self._open_rooms.items(), key=lambda item: item[1].load.busy):
            load = opened.load
            load.begin_pass(due)
            began = self.clock()
            if began >= deadline:
                continue
            try:
                played = opened.room.tick(now, load.ticks_this_turn, deadline)
            except Exception:
                self._fail(code)
            else:
                load.end_turn(played, self.clock() - began)
        if now >= self._housekeeping_at:
            self._do_housekeeping()

    def _do_housekeeping(self) -> None:
        now = self.now
        self._housekeeping_at = now + _HOUSEKEEPING_GAP
        for peer in [peer for peer in self.peers if now - peer.read_at > SILENCE_SECONDS]:
            self.close(peer)
        for code in [code for code, opened in self._open_rooms.items() if opened.room.expired]:
            self._shut(code, "The room stood idle, and has closed.")
        if now - self._failures_since >= 60:
            self._failures = Counter()
            self._failures_since = now
        self._shed_load()

    def _shed_load(self) -> None:
        """Closes the heaviest of the rooms that stay late. A room on its own harms nobody, so it stays."""
        late = {code: each.load.busy for code, each in self._open_rooms.items() if each.load.is_late}
        if late and len(self._open_rooms) > 1:
            self._shut(max(late, key=late.__getitem__), _TOO_HEAVY)
            for opened in self._open_rooms.values():
                opened.load.start_afresh()

    def _fail(self, code: str) -> None:
        """Closes a room that has raised an error, and leaves the others as they are."""
        _log.exception("A room has failed")
        self._shut(code, "The room has failed, sorry.")

    def _shut(self, code: str, why: str) -> None:
        self._open_rooms.pop(code, None)
        for peer in [peer for peer in self.peers if peer.code == code]:
            self._reject(peer, Rejected(why))

    def shut_down(self, why: str) -> None:
        for code in list(self._open_rooms):
            self._shut(code, why)
