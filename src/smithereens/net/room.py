"""One room: its people, its lobby, and the match that they are playing."""

import secrets
from dataclasses import dataclass
from itertools import count

from smithereens.core.codec import encode
from smithereens.core.errors import BadInput, printable
from smithereens.core.game import AnyGame
from smithereens.net import arrangement
from smithereens.net import protocol as p
from smithereens.net.server_match import ServerMatch

PLACE_KEPT_SECONDS = 120
"""How long a place waits for somebody who has dropped out, and a room for everybody."""
IDLE_SECONDS = 30 * 60
_STALE_SECONDS = 3
_SNAPSHOT_GAP = 0.5
_LOBBY_GAP = 0.1
_PING_REPORT_GAP = 3.0


class Rejected(Exception):
    """A client is turned away, or out. The message is for its player."""

    def __init__(self, why: str, *, bad_token: bool = False) -> None:
        super().__init__(why)
        self.refusal = p.Refusal(why[:300], bad_token)


@dataclass(eq=False)
class Member:
    person: p.Person
    token: str
    link: p.Link | None = None
    heard_at: float = 0.0
    needs_snapshot: bool = False
    snapshot_at: float = -_SNAPSHOT_GAP


class Room:
    def __init__(self, games: p.Games, now: float) -> None:
        self._games = games
        self._now = now
        self._active_at = now
        self._attended_at = now
        self.members: list[Member] = []
        self.server_match: ServerMatch | None = None
        self._ids = count(1)
        self._matches = 0
        self._step = 0
        self.lobby = p.Lobby("", "", {}, 0, [], [], host=1)
        self._lobby_sent_at = now - _LOBBY_GAP
        self._changed = False
        self._arrange(arrangement.usual(next(iter(games.values()))))

    @property
    def game(self) -> AnyGame:
        return self._games[self.lobby.game]

    @property
    def expired(self) -> bool:
        return (
            self._now - self._attended_at > PLACE_KEPT_SECONDS or self._now - self._active_at > IDLE_SECONDS
        )

    def join(self, link: p.Link, hello: p.Hello) -> Member:
        """A token takes back a place whose link has gone. Two copies of the game may share a profile."""
        tokens = [token.encode() for token in hello.tokens]
        known = [m for m in self.members if any(secrets.compare_digest(m.token.encode(), t) for t in tokens)]
        if tokens and not known:
            raise Rejected("Your place in this room is no longer kept.", bad_token=True)
        gone = (m for m in known if hello.resumes or not m.link or self._now - m.heard_at > _STALE_SECONDS)
        member = next(gone, None) or self._admit(hello.name)
        if member.link:
            member.link.close()
        member.link = link
        member.heard_at = self._now
        member.person.here = True
        member.needs_snapshot = True
        link.send(encode(p.Welcome(member.person.id, member.token)))
        self._announce(f"{member.person.name} is here.")
        self._reseat()
        self._send_lobby()
        return member

    def _admit(self, name: str) -> Member:
        if len(self.members) >= p.MOST_PEOPLE:
            raise Rejected("This room is full.")
        number = next(self._ids)
        name = name.strip() or f"Player {number}"
        if any(person.name == name for person in self.lobby.people):
            name = f"{name[: p.LONGEST_NAME - 4]} {number % 1000}"
        self.members.append(member := Member(p.Person(number, name), secrets.token_urlsafe(16)))
        self.lobby.people.append(member.person)
        free = [seat for seat in self.lobby.seats if seat.person is None]
        if free and not self.server_match:
            min(free, key=lambda seat: bool(seat.bot)).person = number
        return member

    def drop(self, member: Member, *, for_good: bool = False) -> None:
        member.link = None
        member.person.here = False
        member.person.ready = False
        if for_good:
            self._free_seat_of(member)
            self.members.remove(member)
            self.lobby.people.remove(member.person)
        self._announce(f"{member.person.name} has {'left' if for_good else 'dropped out'}.")
        self._reseat()

    def _free_seat_of(self, member: Member) -> None:
        if (seat := self.lobby.seat_of(member.person.id)) is not None:
            self.lobby.seats[seat].person = None

    def _reseat(self) -> None:
        """Passes the host's role on if the host has gone, and gives the bot the seats of those who have."""
        lobby = self.lobby
        self._changed = True
        here = [member.person.id for member in self.members if member.link]
        if here and lobby.host not in here:
            lobby.host = here[0]
        if self.server_match:
            for number, seat in enumerate(lobby.seats[: len(self.server_match.match.setup.players)]):
                self.server_match.seat(number, seat.person in here)

    def receive(self, member: Member, request: p.Request) -> None:
        """Acts on a request. Raises Rejected or ValueError for what no honest client sends."""
        member.heard_at = self._now
        seat = self.lobby.seat_of(member.person.id)
        match request:
            case p.Ping(stamp, round_trip):
                member.person.ping = round_trip
                self._tell(member, p.Pong(stamp, self.server_match.step if self.server_match else self._step))
                return
            case p.Moves(moves):
                if self.server_match and seat is not None:
                    self.server_match.queue_moves(seat, moves)
            case p.Desynced():
                member.needs_snapshot = True
            case p.Say(text):
                if not p.is_plain(text):
                    raise Rejected("Chat cannot have control characters in it.")
                self._tell_all(p.Said(member.person.name, text))
            case _:
                self._changed = True
                self._handle_lobby_request(member, request)
        self._active_at = self._now

    def _handle_lobby_request(self, member: Member, request: p.Request) -> None:
        """A request that has only come too late, as for a seat just taken, is let pass."""
        lobby = self.lobby
        match request:
            case p.Sit(seat):
                self._sit(member, seat)
            case _ if self.server_match:
                pass
            case p.Ready(ready):
                member.person.ready = ready
            case _ if member.person.id != lobby.host:
                self._tell(member, p.Said("", "Only the host can change that."))
            case p.Arrange():
                try:
                    self._arrange(request)
                except BadInput as error:
                    self._tell(member, p.Said("", printable(str(error))[: p.LONGEST_LINE]))
            case p.Fill(seat, bot, team) if seat < len(lobby.seats) and self.game.online:
                if bot in ("", *self.game.online.bots):
                    lobby.seats[seat].bot = bot
                    lobby.seats[seat].team = team
                    self._unready()

    def _sit(self, member: Member, wanted: int | None) -> None:
        seats = (
            self.lobby.seats[: len(self.server_match.match.setup.players)]
            if self.server_match
            else self.lobby.seats
        )
        if wanted is None or (wanted < len(seats) and seats[wanted].person is None):
            self._free_seat_of(member)
            if wanted is not None:
                seats[wanted].person = member.person.id
            member.person.ready = False
            member.needs_snapshot = True
            self._reseat()

    def _arrange(self, wanted: p.Arrange) -> None:
        arrangement.arrange(self.lobby, wanted, self._games)
        self._level = wanted.level
        self._unready()

    def _unready(self) -> None:
        for person in self.lobby.people:
            person.ready = False

    def tick(self, now: float, ticks: int) -> None:
        """Plays so many ticks, and sends what has come of them. A match that nobody attends stands still."""
        self._now = now
        if any(member.link for member in self.members):
            self._attended_at = now
            if self.server_match:
                self._play(self.server_match, ticks)
            else:
                self._tick_lobby()
        due = [
            m for m in self.members if m.link and m.needs_snapshot and now - m.snapshot_at >= _SNAPSHOT_GAP
        ]
        due = due if self.server_match else []
        # A client must know that a match is on before it is sent one.
        if (due and self._changed) or now - self._lobby_sent_at >= (
            _LOBBY_GAP if self._changed else _PING_REPORT_GAP
        ):
            self._send_lobby()
        for member in due:
            self._send_snapshot(member)

    def _tick_lobby(self) -> None:
        """Starts the match once everybody in a seat is ready."""
        for member in [m for m in self.members if not m.link and self._now - m.heard_at > PLACE_KEPT_SECONDS]:
            self.drop(member, for_good=True)
        lobby = self.lobby
        seated = [person for seat in lobby.seats if (person := lobby.person(seat.person)) and person.here]
        if not seated or not all(person.ready for person in seated):
            return
        self._unready()
        self._changed = True
        seats = arrangement.line_up(lobby, self.game, self._level)
        try:
            setup = arrangement.setup_for(lobby, self.game, self._level, seats, secrets.randbelow(1 << 31))
            self.server_match = ServerMatch(self.game, setup, self._step, lobby.turn_seconds)
        except BadInput as error:
            self._announce(printable(f"Cannot start: {error}"))
            return
        lobby.seats = seats + [p.Seat() for _ in lobby.seats[len(seats) :]]
        lobby.playing = True
        self._matches = self._matches + 1
        for member in self.members:
            member.needs_snapshot = True
            member.snapshot_at = -_SNAPSHOT_GAP
        self._reseat()

    def _play(self, server_match: ServerMatch, ticks: int) -> None:
        for _ in range(ticks):
            server_match.tick()
        if steps := server_match.take_steps():
            self._tell_all(steps)
        if server_match.match.state.over:
            assert self.game.online
            for seat in self.game.online.winners(server_match.match.state):
                if person := self.lobby.person(self.lobby.seats[seat].person):
                    person.wins += 1
            for member in self.members:
                if member.needs_snapshot:
                    self._send_snapshot(member)
            # Moves for its last moments are still on their way, and must not reach the next.
            self._step = server_match.step + 1000
            self.server_match = None
            self.lobby.playing = False
            self._changed = True
            self._active_at = self._now

    def _send_lobby(self) -> None:
        self._changed = False
        self._lobby_sent_at = self._now
        self._tell_all(self.lobby)

    def _send_snapshot(self, member: Member) -> None:
        assert self.server_match
        match = self.server_match.match
        seat = self.lobby.seat_of(member.person.id)
        member.needs_snapshot = False
        member.snapshot_at = self._now
        self._tell(
            member, p.Snapshot(self._matches, match.setup, encode(match.state), self.server_match.step, seat)
        )

    def _announce(self, text: str) -> None:
        self._tell_all(p.Said("", text[: p.LONGEST_LINE]))

    def _tell(self, member: Member, notice: p.Notice) -> None:
        if member.link:
            member.link.send(encode(notice))

    def _tell_all(self, notice: p.Notice) -> None:
        packed = encode(notice)
        for member in self.members:
            if member.link:
                member.link.send(packed)
