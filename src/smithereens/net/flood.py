"""The limit on how much a client may send. The server enforces it, and a client paces itself by it."""

from collections import deque
from dataclasses import dataclass

from smithereens.core.codec import encode
from smithereens.net import protocol as p

MESSAGES_A_SECOND = 100
BURST = 400

_COSTS: dict[type, int] = {p.Say: 50, p.Arrange: 10, p.Desynced: 10, p.Sit: 10, p.Manage: 10}
# What a client allows its player's requests. The rest is for its moves and pings.
_REQUESTS_A_SECOND = 40
_REQUEST_BURST = 280


def cost_of(request: p.Request, size: int) -> int:
    """How many messages a request of `size` bytes counts as."""
    return _COSTS.get(type(request), 1) + size // 1024


@dataclass
class TokenBucket:
    """A limit on a rate that allows bursts. Each message spends tokens, which come back with time."""

    rate: float
    burst: float
    filled_at: float
    tokens: float

    def refill(self, now: float) -> None:
        """All of a silence counts, even past the burst, since a stalled line delivers everything at once."""
        if now > self.filled_at:
            self.tokens = min(self.burst, self.tokens) + (now - self.filled_at) * self.rate
            self.filled_at = now


def peer_allowance(now: float) -> TokenBucket:
    return TokenBucket(MESSAGES_A_SECOND, BURST, now, BURST)


class Outbox:
    """A player's requests, which wait their turn however fast the player makes them."""

    def __init__(self) -> None:
        self._allowance = TokenBucket(_REQUESTS_A_SECOND, _REQUEST_BURST, 0.0, _REQUEST_BURST)
        self._waiting: deque[p.Request] = deque()

    def put(self, request: p.Request) -> None:
        """A request that supersedes the last one takes its place, so that a held key builds no backlog."""
        last = self._waiting[-1] if self._waiting else None
        if isinstance(request, p.Arrange) and isinstance(last, p.Arrange) and last.game == request.game:
            self._waiting[-1] = request.after(last)
        elif request != last or isinstance(request, p.Say):
            self._waiting.append(request)

    def take_due(self, now: float) -> list[bytes]:
        allowance = self._allowance
        allowance.refill(now)
        allowance.tokens = min(allowance.tokens, allowance.burst)
        due = []
        while self._waiting:
            packed = encode(self._waiting[0])
            cost = min(cost_of(self._waiting[0], len(packed)), allowance.burst)
            if cost > allowance.tokens:
                break
            allowance.tokens -= cost
            self._waiting.popleft()
            due.append(packed)
        return due
