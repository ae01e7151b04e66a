"""One room: what its people ask of it, and the run that they are playing."""

import secrets
from collections.abc import Callable

from smithereens.core.errors import BadInput, printable
from smithereens.core.rng import SEEDS
from smithereens.net import protocol as p
from smithereens.net.arrangement import Arrangement
from smithereens.net.members import Member, Members, Rejected
from smithereens.net.seating import Seating
from smithereens.net.server_match import ServerMatch
from smithereens.net.server_run import ServerRun

PLACE_KEPT_SECONDS = 120
"""How long a place waits for somebody who has dropped out, and a room for everybody."""
IDLE_SECONDS = 30 * 60
_SNAPSHOT_GAP = 0.5
_LOBBY_GAP = 0.1
_PING_REPORT_GAP = 3.0
_REST_PER_LOAD = 9  # A room rests this many times as long as a level took to load, before it loads another.


class Room:
    """One room's lobby, people and run, with no socket.

    `clock` is the wall clock, for timing the room's own work. `now` moves only between ticks.
    """

    def __init__(self, games: p.Games, now: float, clock: Callable[[], float]) -> None:
        self._now = now
        self._clock = clock
        self._active_at = now
        self._attended_at = now
        self.lobby = p.Lobby("", "", {}, p.TURN_SECONDS[1], [], [], host=1)
        self.members = Members(self.lobby)
        self._seating = Seating(self.lobby)
        self._arrangement = Arrangement(self.lobby, games)
        self._run: ServerRun | None = None
        self._last_step = 0
        self._lobby_sent_at = now - _LOBBY_GAP
        self._changed = False
        self._waiting_changes: dict[str, p.Arrange] = {}
        """The host's changes that have yet to be made, by game, the latest last."""
        self._rested_at = now
        self._arrange(p.Arrange(next(iter(games))))

    @property
    def server_match(self) -> ServerMatch | None:
        """The match in progress."""
        return self._run.match if self._run and not self._run.in_break else None

    @property
    def expired(self) -> bool:
        return (
            self._now - self._attended_at > PLACE_KEPT_SECONDS or self._now - self._active_at > IDLE_SECONDS
        )

    # Coming and going.

    def join(self, link: p.Link, hello: p.Hello) -> Member:
        member = self.members.returning(hello, self._now)
        if member is None:
            member = self.members.admit(hello)
            if not self._run:
                self._seating.seat_anywhere(member.person.id)
        elif member.link:
            member.link.close()
        member.link = link
        member.heard_at = self._now
        member.person.here = True
        member.needs_snapshot = True
        member.tell(p.Welcome(member.person.id, member.token))
        self.members.announce(f"{member.person.name} is here.")
        self._reseat()
        self._send_lobby()
        return member

    def drop(self, member: Member, *, for_good: bool = False, how: str = "has left") -> None:
        member.link = None
        member.person.here = False
        member.person.ready = False
        if for_good:
            self._seating.sit(member.person.id, None)
            self.members.forget(member)
        self.members.announce(f"{member.person.name} {how if for_good else 'has dropped out'}.")
        self._reseat()

    def _reseat(self) -> None:
        """Passes the host's role on if the host has gone, and gives the bot the seats of those who have."""
        self._changed = True
        self.members.choose_host()
        if server_match := self.server_match:
            for number, seat in enumerate(self._seats_in_play):
                person = self.lobby.person(seat.person)
                server_match.seat(number, bool(person and person.here))

    @property
    def _seats_in_play(self) -> list[p.Seat]:
        seats = self.lobby.seats
        return seats[: len(self._run.match.match.setup.players)] if self._run else seats

    # Requests.

    def receive(self, member: Member, request: p.Request) -> None:
        """Acts on a request. Raises Rejected or ValueError for what no honest client sends."""
        member.heard_at = self._now
        match request:
            case p.Moves(moves):
                server_match = self.server_match
                if server_match and (seat := self.lobby.seat_of(member.person.id)) is not None:
                    server_match.queue_moves(seat, moves)
            case p.Ping(stamp, round_trip):
                member.person.ping = round_trip
                member.tell(p.Pong(stamp, self._run.match.step if self._run else self._last_step))
                return
            case p.Desynced():
                member.needs_snapshot = True
            case p.Say(text):
                if not p.is_plain(text):
                    raise Rejected("Chat cannot have control characters in it.")
                self.members.tell_all(p.Said(member.person.name, text))
            case p.Sit(wanted):
                self._sit(member, wanted)
            case p.Ready():
                self._set_ready(member, request)
            case _ if member.person.id != self.lobby.host:
                member.remark("Only the host can change that.")
            case _:
                self._handle_host_request(member, request)
        self._active_at = self._now

    def _sit(self, member: Member, wanted: int | None) -> None:
        """A request that has only come too late, as for a seat just taken, is let pass."""
        seats = self._seats_in_play
        if wanted is not None and len(seats) <= wanted < len(self.lobby.seats):
            member.remark("That seat is not in this game. You can take it when the game is over.")
        elif wanted is None or (wanted < len(seats) and seats[wanted].person is None):
            self._seating.sit(member.person.id, wanted)
            member.person.ready = False
            member.needs_snapshot = True
            self._reseat()

    def _set_ready(self, member: Member, request: p.Ready) -> None:
        has_seen_it = request.revision in (None, self.lobby.revision) or member.person.id == self.lobby.host
        if not self.server_match:
            member.person.ready = request.ready and has_seen_it
            self._changed = True

    def _handle_host_request(self, host: Member, request: p.Request) -> None:
        lobby = self.lobby
        bots = ("", *self._arrangement.online.bots)
        self._changed = True
        match request:
            case p.Manage(person) if (member := self.members.with_id(person)) and member is not host:
                self._manage(host, member, request)
            case p.Stop() if self._run:
                self._end_run()
                self.members.announce(f"{host.person.name} has brought everybody back to the lobby.")
            case p.Arrange() | p.Fill() if self._run:
                host.remark("That came too late: the match has begun.")
            case p.Arrange():
                waiting = self._waiting_changes.pop(request.game, None)
                self._waiting_changes[request.game] = request.after(waiting) if waiting else request
                self._make_waiting_change()
            case p.Fill(seat, bot, team) if seat < len(lobby.seats) and bot in bots:
                lobby.seats[seat].bot = bot
                lobby.seats[seat].team = team
                self._revise()

    def _manage(self, host: Member, member: Member, request: p.Manage) -> None:
        members = self.members
        if request.action == "unseat":
            self._sit(member, None)
            members.announce(f"{host.person.name} has moved {member.person.name} to watching.")
        elif request.action == "remove" and (member is members.owner or member.runs_server):
            host.remark(f"This is {member.person.name}'s room.")
        elif request.action == "remove":
            members.ban(member)
            self.drop(member, for_good=True, how="has been removed")
        elif not member.link:
            host.remark(f"{member.person.name} is away.")
        else:
            if host is members.owner:
                members.owner = member
            self.lobby.host = member.person.id
            members.announce(f"{host.person.name} has handed the room to {member.person.name}.")

    def _make_waiting_change(self) -> None:
        """However dear the host's levels are to load, they take a tenth of the server's time at the most."""
        if not self._waiting_changes or self._now < self._rested_at:
            return
        wanted = self._waiting_changes.pop(next(iter(self._waiting_changes)))
        began = self._clock()
        try:
            self._arrange(wanted)
        except BadInput as error:
            if host := self.members.with_id(self.lobby.host):
                host.remark(printable(str(error)))
        self._rested_at = self._now + _REST_PER_LOAD * (self._clock() - began)

    def _arrange(self, wanted: p.Arrange) -> None:
        old_game = self.lobby.game
        arrangement = self._arrangement
        arrangement.change(wanted)
        if wanted.game != old_game:
            self._seating.change_game(old_game, arrangement.game)
        for news in self._seating.resize(arrangement.seat_counts[-1]):
            self.members.announce(news)
        self._revise()

    def _revise(self) -> None:
        """Something has changed that everybody must see before they are ready."""
        self.lobby.revision += 1
        self._changed = True
        for person in self.lobby.people:
            person.ready = False

    # Playing.

    def tick(self, now: float, ticks: int, deadline: float) -> int:
        """Plays so many ticks, or as many as fit before the clock's `deadline`, and returns how many.

        A match that nobody attends stands still.
        """
        self._now = now
        if any(member.link for member in self.members):
            self._attended_at = now
            if server_match := self.server_match:
                ticks = self._play(server_match, ticks, deadline)
            elif self._run:
                self._tick_break(self._run)
            else:
                self._tick_lobby()
        self._send_what_is_due()
        return ticks

    @property
    def _everybody_is_ready(self) -> bool:
        """Somebody who has dropped out is not ready, and so is waited for as long as their place is kept."""
        seated = [person for seat in self._seats_in_play if (person := self.lobby.person(seat.person))]
        return bool(seated) and all(person.ready for person in seated)

    def _tick_lobby(self) -> None:
        for member in [m for m in self.members if not m.link and self._now - m.heard_at > PLACE_KEPT_SECONDS]:
            self.drop(member, for_good=True)
        self._make_waiting_change()
        if self._waiting_changes or not self._everybody_is_ready:
            return
        arrangement = self._arrangement
        seats = self._seating.line_up(arrangement.seat_counts[0], arrangement.online.bots[0])
        self._revise()
        try:
            setup = arrangement.setup_for(seats, secrets.randbelow(SEEDS))
            self._run = ServerRun(arrangement, setup, self.lobby.turn_seconds, self._last_step)
        except BadInput as error:
            self.members.announce(printable(f"Cannot start: {error}"))
            return
        self._seating.close_up(seats)
        self._open_match()

    def _tick_break(self, run: ServerRun) -> None:
        seconds = run.seconds_of_break(self._now)
        if not seconds or self._everybody_is_ready:
            run.go_on()
            self._revise()
            self._open_match()
        elif seconds != self.lobby.next_match_in:
            self.lobby.next_match_in = seconds
            self._changed = True

    def _open_match(self) -> None:
        self.lobby.playing = True
        self.lobby.next_match_in = None
        for member in self.members:
            member.needs_snapshot = True
            member.next_snapshot_at = self._now
        self._reseat()

    def _play(self, server_match: ServerMatch, ticks: int, deadline: float) -> int:
        played = 0
        was_hurried = server_match.is_hurried
        while played < ticks and self._clock() < deadline:
            server_match.tick()
            played += 1
        if server_match.is_hurried and not was_hurried:
            self.members.announce("Only bots are left, so the round plays faster.")
        if steps := server_match.take_steps():
            self.members.tell_all(steps)
        if server_match.match.state.over:
            self._close_match(server_match)
        return played

    def _close_match(self, server_match: ServerMatch) -> None:
        run = self._run
        lobby = self.lobby
        assert run
        for seat in server_match.match.winners:
            if person := lobby.person(lobby.seats[seat].person):
                person.wins += 1
        for member in self.members:
            if member.needs_snapshot:
                self._send_snapshot(run, member)
        run.conclude(self._now)
        lobby.playing = False
        lobby.next_match_in = run.seconds_of_break(self._now)
        self._changed = True
        if run.ended or not any(seat.person for seat in self._seats_in_play):
            self._end_run()

    def _end_run(self) -> None:
        assert self._run
        self._last_step = self._run.match.step
        self._run = None
        self.lobby.playing = False
        self.lobby.next_match_in = None
        self._active_at = self._now
        self._revise()

    def _send_what_is_due(self) -> None:
        now = self._now
        run = self._run if self.server_match else None
        due = [member for member in self.members if member.is_due_a_snapshot(now)] if run else []
        gap = _LOBBY_GAP if self._changed else _PING_REPORT_GAP
        # A client must know that a match is on before it is sent one.
        if (due and self._changed) or now - self._lobby_sent_at >= gap:
            self._send_lobby()
        if run:
            for member in due:
                self._send_snapshot(run, member)

    def _send_lobby(self) -> None:
        self._changed = False
        self._lobby_sent_at = self._now
        self.members.tell_all(self.lobby)

    def _send_snapshot(self, run: ServerRun, member: Member) -> None:
        member.needs_snapshot = False
        member.next_snapshot_at = self._now + _SNAPSHOT_GAP
        member.tell(run.snapshot(self.lobby.seat_of(member.person.id)))
