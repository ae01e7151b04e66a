"""A room's people: letting them in, keeping their places, choosing their host, and sending to them."""

import secrets
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count

from smithereens.core.codec import encode
from smithereens.net import protocol as p
from smithereens.net.names import distinct_name

REMOVED = "The host has removed you from the room."

_STALE_SECONDS = 3
_REMOVALS_REMEMBERED = 64


class Rejected(Exception):
    """Raised to turn a client away, or out. The message is for its player."""

    def __init__(self, why: str, *, bad_token: bool = False) -> None:
        super().__init__(why)
        self.refusal = p.Refusal(why[:300], bad_token)


@dataclass(eq=False)
class Member:
    """A person in a room, with what only the server knows of them."""

    person: p.Person
    token: str
    runs_server: bool = False
    """Whether the room is on this member's own machine, and so would close without them."""
    link: p.Link | None = None
    heard_at: float = 0.0
    needs_snapshot: bool = False
    next_snapshot_at: float = 0.0

    def is_due_a_snapshot(self, now: float) -> bool:
        return self.needs_snapshot and self.link is not None and now >= self.next_snapshot_at

    def tell(self, notice: p.Notice) -> None:
        if self.link:
            self.link.send(encode(notice))

    def remark(self, text: str) -> None:
        """Has the room say something to this member alone."""
        self.tell(p.Said("", text[: p.LONGEST_LINE]))


class Members:
    """The people in a room. It keeps the lobby's list of them, and its host, up to date."""

    def __init__(self, lobby: p.Lobby) -> None:
        self._lobby = lobby
        self._members: list[Member] = []
        self._ids = count(1)
        self._removed_tokens: deque[str] = deque(maxlen=_REMOVALS_REMEMBERED)
        self.owner: Member | None = None
        """Whose room it is. While they are away somebody else is host, until they are back."""

    def __iter__(self) -> Iterator[Member]:
        return iter(self._members)

    def __len__(self) -> int:
        return len(self._members)

    def with_id(self, person: int) -> Member | None:
        return next((member for member in self._members if member.person.id == person), None)

    def returning(self, hello: p.Hello, now: float) -> Member | None:
        """The member whose place a token takes back, if its link has gone. Two copies may share a profile."""
        if any(_has_token(hello, token) for token in self._removed_tokens):
            raise Rejected(REMOVED)
        known = [member for member in self._members if _has_token(hello, member.token)]
        if hello.tokens and not known:
            raise Rejected("Your place in this room is no longer kept.", bad_token=True)
        gone = (m for m in known if hello.resumes or not m.link or now - m.heard_at > _STALE_SECONDS)
        return next(gone, None)

    def admit(self, hello: p.Hello) -> Member:
        if len(self._members) >= p.MOST_PEOPLE:
            raise Rejected("This room is full.")
        number = next(self._ids)
        name = distinct_name(hello.name, number, (person.name for person in self._lobby.people))
        member = Member(p.Person(number, name), secrets.token_urlsafe(16), hello.runs_server and number == 1)
        self._members.append(member)
        self._lobby.people.append(member.person)
        return member

    def forget(self, member: Member) -> None:
        self._members.remove(member)
        self._lobby.people.remove(member.person)
        if member is self.owner:
            self.owner = None

    def ban(self, member: Member) -> None:
        """Tells a member that they have been removed, and keeps their token from bringing them back."""
        self._removed_tokens.append(member.token)
        member.tell(p.Refusal(REMOVED))
        if member.link:
            member.link.close()

    def choose_host(self) -> None:
        """The host is the owner if they are here, or else whoever stands in already, or else the next."""
        lobby = self._lobby
        candidates = [self.owner, self.with_id(lobby.host), *self._members]
        host = next((member for member in candidates if member and member.link), None)
        if host is None:
            return
        self.owner = self.owner or host
        if lobby.host != host.person.id:
            lobby.host = host.person.id
            self.announce(f"{host.person.name} is the host{'' if host is self.owner else ' for now'}.")

    def announce(self, text: str) -> None:
        self.tell_all(p.Said("", text[: p.LONGEST_LINE]))

    def tell_all(self, notice: p.Notice) -> None:
        packed = encode(notice)
        for member in self._members:
            if member.link:
                member.link.send(packed)


def _has_token(hello: p.Hello, token: str) -> bool:
    return any(secrets.compare_digest(token.encode(), offered.encode()) for offered in hello.tokens)
