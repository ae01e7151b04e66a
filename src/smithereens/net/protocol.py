"""What a client and a server say to each other. Each side checks all that it is sent against these types."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, Protocol

from msgspec import Meta, Struct, msgpack

from smithereens.core.content import MAX_TEXT_BYTES
from smithereens.core.errors import printable
from smithereens.core.fingerprint import room_fingerprint
from smithereens.core.game import AnyGame, Level, Setup

VERSION = 2
MOST_PEOPLE = 16
MOST_SEATS = 10
MOST_MOVES = 64
"""The most moves in one message."""
LONGEST_NAME = 16
LONGEST_LINE = 120
CLIENT_MESSAGE_BYTES = MAX_TEXT_BYTES + 8 * 1024
"""Enough for the largest level file."""
SERVER_MESSAGE_BYTES = 2 * 1024 * 1024
HASH_EVERY = 30
"""How many steps pass between two checks of the state's hash."""
TURN_SECONDS = (30, 60, 120, 0)

Games = Mapping[str, AnyGame]
Count = Annotated[int, Meta(ge=0, le=2**40)]
Word = Annotated[str, Meta(max_length=80)]
Name = Annotated[str, Meta(max_length=LONGEST_NAME)]
Line = Annotated[str, Meta(max_length=LONGEST_LINE)]
SeatNumber = Annotated[int, Meta(ge=0, lt=MOST_SEATS)]
Team = Annotated[int, Meta(ge=0, le=4)]
Choices = Annotated[dict[Word, bool | Count | Word], Meta(max_length=24)]


class Link(Protocol):
    """One end of a connection."""

    def send(self, packed: bytes) -> None: ...

    def close(self) -> None: ...


class Message(Struct, array_like=True, tag=True):
    """The base of all that is sent after `Hello`. A message is tagged with its class's name."""


class Hello(Struct):
    """A client's first words. Its fields go by name, so that any version can read `version`."""

    version: int
    fingerprints: Annotated[dict[Word, Word], Meta(max_length=16)] = {}
    name: Name = ""
    create: bool = False
    tokens: Annotated[list[Word], Meta(max_length=4)] = []
    """Tokens from earlier connections, any of which takes back a place in the room."""
    resumes: bool = False
    """Whether the token's last connection was this program's, and so is dead whatever the server thinks."""
    runs_server: bool = False
    """Whether the server is part of this program. It is believed only of whoever opens the room."""


class Ping(Message):
    """A client's regular sign of life, which the server answers with a `Pong`."""

    stamp: Count
    """The client's clock, in milliseconds."""
    round_trip: Annotated[int, Meta(ge=0, le=9999)]
    heard: Count
    """The stamp of the last pong, which shows that the client still reads."""


class Say(Message):
    """A line of chat from a client."""

    text: Line


class Sit(Message):
    """Asks for a seat, or to watch."""

    seat: SeatNumber | None
    """The seat wanted, or None to watch."""


class Ready(Message):
    """Says whether a player is ready for the next match."""

    ready: bool
    revision: Count | None = None
    """The lobby's revision that the player was looking at. Nobody is ready for what they have not seen."""


class Arrange(Message):
    """Changes the game, its level or some of its settings. What is left out stays as it was in that game.

    Only the host may send it, as with `Fill`, `Manage` and `Stop`.
    """

    game: Word
    level: Level | None = None
    settings: Choices = {}
    turn_seconds: int | None = None

    def after(self, earlier: "Arrange") -> "Arrange":
        """One request that does the work of an `earlier` one for the same game, and then of this."""
        turn_seconds = earlier.turn_seconds if self.turn_seconds is None else self.turn_seconds
        return Arrange(self.game, self.level or earlier.level, earlier.settings | self.settings, turn_seconds)


class Fill(Message):
    """Sets a seat's bot and its team."""

    seat: SeatNumber
    bot: Word
    """The bot that plays the seat if no person does; empty for nobody."""
    team: Team


class Manage(Message):
    """Acts on another person in the room."""

    person: Count
    action: Literal["remove", "unseat", "hand_over"]


class Stop(Message):
    """Ends the run in progress, and takes everybody back to the lobby."""


class Move(Struct, array_like=True, frozen=True):
    """One intent of a client's, numbered in the order that it was made."""

    number: Count
    step: Count
    """The step that the move is meant for."""
    intent: Annotated[bytes, Meta(max_length=256)]


class Moves(Message):
    """A batch of moves. It names no seat: a client acts for its own, or not at all."""

    moves: Annotated[list[Move], Meta(max_length=MOST_MOVES)]


class Desynced(Message):
    """The client's hash is not the server's, and it needs a snapshot."""


class Bye(Message):
    """Leaves the room for good, so that no place is kept."""


class Person(Struct, array_like=True):
    """Somebody in a room, as everybody sees them."""

    id: Count
    name: Name
    here: bool = True
    ready: bool = False
    ping: Count = 0
    wins: Count = 0


class Seat(Struct, array_like=True):
    """A place in the next match, for a person or else a bot."""

    person: Count | None = None
    bot: Word = ""
    team: Team = 0
    """The seat's team, or 0 for none."""


class Lobby(Message):
    """All that a room shows of itself, which is sent again whenever it changes."""

    game: Word
    level: Annotated[str, Meta(max_length=255)]
    settings: Choices
    """The host's choices that make a difference on this level."""
    turn_seconds: Count
    seats: Annotated[list[Seat], Meta(max_length=MOST_SEATS)]
    people: Annotated[list[Person], Meta(max_length=MOST_PEOPLE)]
    host: Count
    has_teams: bool = False
    playing: bool = False
    """Whether a match is in progress."""
    next_match_in: Count | None = None
    """The seconds until a run's next match, between two of them."""
    level_name: Annotated[str, Meta(max_length=255)] = ""
    revision: Count = 0
    """Counts the host's changes."""

    def seat_of(self, person: int) -> int | None:
        return next((number for number, seat in enumerate(self.seats) if seat.person == person), None)

    def person(self, number: int | None) -> Person | None:
        return next((person for person in self.people if person.id == number), None)


class Welcome(Message):
    """Lets a client in, with its id and the token that takes its place back."""

    person: Count
    token: Word


class Said(Message):
    """A line of chat, passed on to a client."""

    name: Name
    """Who spoke. It is empty when the room itself speaks."""
    text: Line


class Snapshot(Message):
    """Starts a match, or resyncs a client: on joining late, reconnecting, changing seat or a mismatch."""

    match: Count
    setup: Setup
    state: bytes
    step: Count
    seat: SeatNumber | None
    run: bytes = b""
    """The run as it was when the match began, if the game's screens show it."""


class Steps(Message):
    """The steps that the server has played since it last sent some."""

    intents: Annotated[list[bytes], Meta(max_length=64)]
    """Every seat's intent, for each step."""
    taken: list[Count]
    """The number of each seat's last move that has been dealt with."""
    presses: list[tuple[Count, SeatNumber, Count]]
    """Which of these steps applied which seat's press, by its number."""
    hash: Word | None = None
    """The hash of the state after the last step."""
    clocks: Annotated[dict[SeatNumber, Count], Meta(max_length=MOST_SEATS)] = {}
    """The seconds left of each seat's turn."""


class Pong(Message):
    """The answer to a `Ping`, with the server's step."""

    stamp: Count
    step: Count


class Refusal(Message):
    """The server's last words."""

    why: Annotated[str, Meta(max_length=300)]
    bad_token: bool = False


Request = Ping | Say | Sit | Ready | Arrange | Fill | Manage | Stop | Moves | Desynced | Bye
Notice = Welcome | Lobby | Said | Snapshot | Steps | Pong | Refusal
read_hello = msgpack.Decoder(Hello).decode
read_request: Any = msgpack.Decoder(Request).decode
read_notice: Any = msgpack.Decoder(Notice).decode
UNREADABLE = (ValueError, RecursionError)


def is_plain(text: str) -> bool:
    return printable(text) == text


def fingerprints_of(games: Games) -> dict[str, str]:
    """Each game's fingerprint. Both ends must have the same."""
    return {name: room_fingerprint(game) for name, game in games.items()}
