"""A server's rooms and its door. Every limit on what a client may do is kept here."""

import logging
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from smithereens.core.codec import encode
from smithereens.core.game import TICK_RATE
from smithereens.net import protocol as p
from smithereens.net.address import is_code
from smithereens.net.room import Member, Room, Turned

MOST_CONNECTIONS, MOST_ROOMS = 500, 100
CONNECTIONS_EACH, ROOMS_EACH = 40, 8
"""For one address, unless it is the server's own machine."""
FAILED_JOINS_A_MINUTE = 10
MESSAGES_A_SECOND, BURST = 100, 400
SILENCE_SECONDS = 10
"""A client is dropped if it has not spoken for this long, or has not read."""
LOCAL = "local"

_COSTS: dict[type, int] = {p.Say: 50, p.Arrange: 10, p.Lost: 10, p.Sit: 10}  # In messages.
_MOST_TICKS = 12  # After a longer stall, the server loses the time.
_LOAD_SECONDS, _OVERLOADED, _HOG = 5.0, 0.9, 0.25
_log = logging.getLogger(__name__)


@dataclass(eq=False)
class Caller:
    link: p.Link
    code: str
    address: str
    heard_at: float
    read_at: float
    allowance: float = BURST
    last_pong: int = 0
    member: Member | None = None


@dataclass
class _Booking:
    room: Room
    address: str
    busy: float = 0.0
    """Processor seconds, in this spell of `_LOAD_SECONDS`."""


@dataclass
class RoomServer:
    games: p.Games
    now: float = 0.0
    processor_time: Callable[[], float] = float
    callers: list[Caller] = field(default_factory=list)

    def __post_init__(self) -> None:
        self._fingerprints = p.fingerprints_of(self.games)
        self._bookings: dict[str, _Booking] = {}
        self._failures: Counter[str] = Counter()
        self._ticked_to = self._load_since = self._failures_since = self.now

    @property
    def rooms(self) -> dict[str, Room]:
        return {code: booking.room for code, booking in self._bookings.items()}

    def open(self, link: p.Link, code: str, address: str) -> Caller:
        self.callers.append(caller := Caller(link, code, address, self.now, self.now))
        alike = sum(other.address == address != LOCAL for other in self.callers)
        if self._failures[address] >= FAILED_JOINS_A_MINUTE:
            self._turn_out(caller, Turned("Too many tries. Wait a minute."))
        elif len(self.callers) > MOST_CONNECTIONS or alike > CONNECTIONS_EACH:
            self._turn_out(caller, Turned("The server is full."))
        return caller

    def hear(self, caller: Caller, packed: bytes) -> None:
        if caller not in self.callers:
            return
        with self._contained(caller.code):
            try:
                if len(packed) > p.CLIENT_MESSAGE_BYTES:
                    raise Turned("A message was too large.")
                if caller.member:
                    self._pass_on(caller, caller.member, p.read_request(packed), len(packed))
                else:
                    self._greet(caller, p.read_hello(packed))
            except Turned as turned:
                self._turn_out(caller, turned)
            except p.UNREADABLE:
                self._turn_out(caller, Turned("A message could not be understood."))

    def _greet(self, caller: Caller, hello: p.Hello) -> None:
        if self._failures[caller.address] >= FAILED_JOINS_A_MINUTE:
            raise Turned("Too many tries. Wait a minute.")
        if hello.version != p.VERSION:
            raise Turned(
                f"The server speaks protocol {p.VERSION}, and you speak {hello.version}. Update the older."
            )
        if differing := [
            game.title
            for name, game in self.games.items()
            if hello.fingerprints.get(name) != self._fingerprints[name]
        ]:
            raise Turned(f"Your {' and '.join(differing)} is not the server's version. Update the older.")
        if not p.is_plain(hello.name):
            raise Turned("A name cannot have control characters in it.")
        if hello.create and caller.code not in self._bookings and is_code(caller.code):
            own = sum(booking.address == caller.address != LOCAL for booking in self._bookings.values())
            if len(self._bookings) >= MOST_ROOMS or own >= ROOMS_EACH:
                raise Turned("The server has no room to spare.")
            self._bookings[caller.code] = _Booking(Room(self.games, self.now), caller.address)
        if caller.code not in self._bookings:
            raise Turned("There is no room with that code.")
        caller.member = self._bookings[caller.code].room.join(caller.link, hello)

    def _pass_on(self, caller: Caller, member: Member, request: p.Request, size: int) -> None:
        earned = (self.now - caller.heard_at) * MESSAGES_A_SECOND
        caller.allowance = min(BURST, caller.allowance + earned) - _COSTS.get(type(request), 1) - size // 1024
        caller.heard_at = self.now
        if caller.allowance < 0:
            raise Turned("You sent too much, too fast.")
        if isinstance(request, p.Ping) and request.heard != caller.last_pong:
            caller.last_pong, caller.read_at = request.heard, self.now
        if isinstance(request, p.Bye):
            self.close(caller, for_good=True)
        elif member.link is caller.link:
            self._bookings[caller.code].room.hear(member, request)

    def _turn_out(self, caller: Caller, turned: Turned) -> None:
        if caller.member is None:
            self._failures[caller.address] += 1
        caller.link.send(encode(turned.refusal))
        self.close(caller, for_good=True)

    def close(self, caller: Caller, *, for_good: bool = False) -> None:
        """The connection has gone, or is to."""
        if caller in self.callers:
            self.callers.remove(caller)
            caller.link.close()
            booking = self._bookings.get(caller.code)
            if booking and caller.member and caller.member.link is caller.link:
                booking.room.drop(caller.member, for_good=for_good)
                if not booking.room.members:
                    del self._bookings[caller.code]

    def tick(self, now: float) -> None:
        self.now = now
        due = int((now - self._ticked_to) * TICK_RATE + 1e-6)
        self._ticked_to += due / TICK_RATE
        for caller in [c for c in self.callers if now - min(c.heard_at, c.read_at) > SILENCE_SECONDS]:
            self.close(caller)
        for code, booking in list(self._bookings.items()):
            with self._contained(code):
                booking.room.tick(now, min(due, _MOST_TICKS))
            if booking.room.expired:
                self._shut(code, "The room stood idle, and has closed.")
        if now - self._failures_since >= 60:
            self._failures, self._failures_since = Counter(), now
        if now - self._load_since >= _LOAD_SECONDS:
            self._shed_load(now - self._load_since)

    def _shed_load(self, seconds: float) -> None:
        """A room that takes far more than its share of an overloaded server goes, for the rest's sake."""
        loads = {code: booking.busy / seconds for code, booking in self._bookings.items()}
        if len(loads) > 1 and sum(loads.values()) > _OVERLOADED and max(loads.values()) > _HOG:
            self._shut(max(loads, key=loads.__getitem__), "This match is too heavy for the server.")
        self._load_since = self.now
        for booking in self._bookings.values():
            booking.busy = 0.0

    @contextmanager
    def _contained(self, code: str) -> Iterator[None]:
        """Whatever goes wrong in a room ends only that room."""
        began = self.processor_time()
        try:
            yield
        except Exception:
            _log.exception("A room has failed")
            self._shut(code, "The room has failed, sorry.")
        if booking := self._bookings.get(code):
            booking.busy += self.processor_time() - began

    def _shut(self, code: str, why: str) -> None:
        self._bookings.pop(code, None)
        for caller in [caller for caller in self.callers if caller.code == code]:
            self._turn_out(caller, Turned(why))

    def shut_down(self, why: str) -> None:
        for code in list(self._bookings):
            self._shut(code, why)
