"""The contract between a game's rules and everything that runs them."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Literal, Protocol, TypeVar

from msgspec import Struct

TICK_RATE = 60
PERSON = "person"
"""Stands in `Setup.players` where a bot's name would."""

Outcome = Literal["won", "lost", "draw", "unfinished"]


def ticks(seconds: float) -> int:
    return round(seconds * TICK_RATE)


class Level(Struct, frozen=True):
    """A built-in level by its id, or a player's own by its file's name and whole text."""

    id: str
    text: str | None = None


class Setup(Struct, frozen=True):
    """All that decides a match besides its intents."""

    game: str
    level: Level
    seed: int
    players: tuple[str, ...]
    """One for each player's seat: a bot's name, or PERSON."""
    settings: dict[str, Any] = {}


class Event(Struct, frozen=True, tag_field="type", tag=str.lower):
    """Something that happened, for effects, sound and records. No rule depends on one."""

    @property
    def type(self) -> str:
        return str(self.__struct_config__.tag)


class Refused(Event, frozen=True):
    """An intent did nothing."""

    seat: int
    why: str


class Standing(Struct, frozen=True):
    """How a match stands for one seat."""

    outcome: Outcome
    winner: int | None
    score: int
    stats: dict[str, Any]


class Proof(Struct, frozen=True):
    level: str
    proved: bool
    detail: str


class ProofProgress(Struct, frozen=True):
    """Sent among the proofs by a game whose search is long enough to need a bar."""

    doing: str
    share: float


class State(Protocol):
    tick: int

    @property
    def over(self) -> bool: ...


S = TypeVar("S", bound=State)
Intent = TypeVar("Intent")
Mind = TypeVar("Mind")


@dataclass(frozen=True)
class Rules(Generic[S, Intent]):
    """What a replay needs in order to run a match."""

    version: int
    """Raised whenever the same intents would give another match."""
    state_type: type[S]
    intent_type: type[Intent]
    settings_type: type[Struct]
    start: Callable[[Setup], S]
    """The state before the first tick. Raises BadInput for a setup that cannot be played."""
    step: Callable[[S, Sequence[Intent | None]], list[Event]]
    """Advances the state by one tick, given an intent or None from every seat."""
    standing: Callable[[S, int], Standing]
    """For a seat. Those who play together stand alike."""


@dataclass(frozen=True)
class Bots(Generic[S, Intent, Mind]):
    """A game's computer players. A mind is one bot's whole memory, as plain data."""

    names: tuple[str, ...]
    """The first is the one that proves levels and stands in for a person."""
    mind_type: type[Mind]
    new_mind: Callable[[str, int, int], Mind]
    """A fresh mind for a name, a seed and a seat."""
    think: Callable[[Mind, S, int], Intent | None]
    """A seat's next intent. Changes the mind and never the state."""
    extras: Callable[[Setup, S], list[str]]
    """Bots for the seats that the level itself adds after the players'."""


@dataclass(frozen=True)
class Timer(Generic[S, Intent]):
    """How a room times a game's turns."""

    turn: Callable[[S, int], object]
    """None unless play is waiting for a seat, and then the same for all of that wait."""
    forfeit: Callable[[S], Intent]
    """What ends the wait when time has run out."""


@dataclass(frozen=True)
class Online(Generic[S, Intent]):
    """What a room needs to know of a game."""

    first_level: str
    seats: Callable[[Level], range]
    """How many can play a level. Raises BadInput for one that cannot be played."""
    bots: tuple[str, ...]
    """Those that can fill a seat. The first stands in for a person who has dropped out."""
    options: Mapping[str, tuple[Any, ...]]
    """The settings that the host may choose, each with its values, the usual one first."""
    winners: Callable[[S], Iterable[int]]
    applies: Callable[[Level, str], bool] = lambda level, option: True
    """Whether an option makes a difference on a level."""
    has_teams: Callable[[Level], bool] = lambda level: False
    cast: Callable[[list[str | None], list[int]], dict[str, Any]] = lambda names, teams: {}
    """Settings from each seat's name (None for a bot) and team (from 1; no list if there are none)."""
    held: Callable[[Intent], Intent | None] = lambda intent: None
    """What goes on of an intent until the next arrives: its sticks, without its presses."""
    pace: Callable[[S], int] = lambda state: 1
    """Steps to a sixtieth of a second."""
    timer: Timer[S, Intent] | None = None
    mask_prediction: Callable[[S, S], None] | None = None
    """Takes out of a guessed state what must wait for the known one. Only with this does a client guess."""
    answers: tuple[str, ...] = ()
    """The types of event, each with a `seat`, that answer a press at once and so are shown from the guess."""


@dataclass(frozen=True)
class Game(Generic[S, Intent, Mind]):
    """Everything about a game that works without a screen."""

    id: str
    title: str
    rules: Rules[S, Intent]
    bots: Bots[S, Intent, Mind]
    levels: tuple[str, ...]
    """Built-in ids, in campaign order."""
    usual_players: Callable[[Level], int]
    """How many play a level when nobody says."""
    tick_limit: int
    """More than any real match takes."""
    prove: Callable[[int, Level | None], Iterator[Proof | ProofProgress]]
    """From a seed, has the proving bot beat one level, or all the built-in ones."""
    name_of: Callable[[Level], str] = lambda level: level.id.title()
    """A level's name, for a list. Raises BadInput for one that cannot be played."""
    online: Online[S, Intent] | None = None


AnyGame = Game[Any, Any, Any]
