"""The contract between a game's rules and everything that runs them."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path
from typing import Any, Generic, Literal, Protocol, Self, TypeVar

from msgspec import Struct

from smithereens.core.migration import FirstRelease, Migration

TICK_RATE = 60
PERSON = "person"
"""Stands in `Setup.players` where a bot's name would."""
TIERS = range(1, 11)
"""How hard a generated level can be asked to be."""

Outcome = Literal["won", "lost", "draw", "unfinished"]


def ticks(seconds: float) -> int:
    return round(seconds * TICK_RATE)


class Level(Struct, frozen=True):
    """A built-in level by its id, or a player's own by its file's name and whole text."""

    id: str
    text: str | None = None
    archived: bool = False
    """Whether the text is a built-in level's, as it was when a match on it was stored."""

    @property
    def is_built_in(self) -> bool:
        return self.text is None or self.archived


class Setup(Struct, frozen=True):
    """All that decides a match besides its intents."""

    game: str
    level: Level
    seed: int
    players: tuple[str, ...]
    """Who has each player's seat: a bot's name, or PERSON."""
    settings: Mapping[str, object] = {}
    """The game's settings as they are stored and sent. A game reads them through `core.settings`."""


class Event(Struct, frozen=True, tag_field="type", tag=str.lower):
    """Something that happened, for effects, sound and records. No rule depends on one."""

    @property
    def type(self) -> str:
        return str(self.__struct_config__.tag)


class Spot(Event, frozen=True):
    """The base of the events that happen at a place, in the game's own units."""

    x: float
    y: float


class RefusalCode(StrEnum):
    """The base of each game's `Refusal`, which lists the reasons that its rules turn an intent down."""

    def __repr__(self) -> str:
        return repr(self.value)


class Refused(Event, frozen=True, omit_defaults=True):
    """An intent did nothing. The screen that shows a refusal finds the words for it."""

    seat: int
    why: str
    """The refusal's code: a member of the game's own `Refusal` enum."""
    subject: str | None = None
    """The id of the thing that the refusal is about, such as a weapon."""
    amount: int | None = None
    """The number that the refusal is about, such as a price or a limit."""


class Standing(Struct, frozen=True):
    """How a match stands for one seat."""

    outcome: Outcome
    winner: int | None
    score: int
    stats: Mapping[str, object]
    """Figures for `sim --json` to print. No code reads them."""


class Proof(Struct, frozen=True):
    """Whether the proving bot beat one level."""

    level: str
    proved: bool
    detail: str


class ProofProgress(Struct, frozen=True):
    """How far a proof has got, from a game whose search is long enough to need a bar."""

    doing: str
    share: float


class State(Protocol):
    """What the engine needs of a game's state."""

    tick: int

    @property
    def over(self) -> bool: ...


class Run(Protocol):
    """A go at one of a game's modes, between two matches, as a frozen struct: its lives, purse or cards."""

    @property
    def setup(self) -> Setup:
        """The setup of the run's next match."""

    @property
    def helped(self) -> bool:
        """Whether the next match starts from something that was won with help."""

    @property
    def ended(self) -> bool:
        """Whether the run has no more matches."""

    def after(self, state: Any, helped: bool) -> Self:
        """The run once its match has ended in `state`."""

    def restarted(self, state: Any, helped: bool) -> Self:
        """The run once its match has been given up at `state`, to be played again."""


S = TypeVar("S", bound=State)
Intent = TypeVar("Intent")
Mind = TypeVar("Mind")


@dataclass(frozen=True, eq=False)
class Rules(Generic[S, Intent]):
    """What a replay needs in order to run a match."""

    version: int
    """The rules' version, raised whenever a change to their code makes the same intents another match."""
    state_type: type[S]
    intent_type: type[Intent]
    settings_type: type[Struct]
    start: Callable[[Setup], S]
    """Makes the state before the first tick. Raises BadInput for a setup that cannot be played."""
    step: Callable[[S, Sequence[Intent | None]], list[Event]]
    """Advances the state by one tick, given an intent or None from every seat."""
    standing: Callable[[S, int], Standing]
    """Says how the match stands for a seat. Those who play together stand alike."""
    tuning: Mapping[str, object] = field(default_factory=dict)
    """The parsed content that the rules read, other than levels. It is part of their fingerprint,
    except for any `name`, `about` or `lore`, which no rule may read."""
    migrations: Sequence[Migration] = ()
    """The steps from each stored version of the state to the next, starting from version 1."""

    @property
    def state_version(self) -> int:
        return len(self.migrations) + 1


@dataclass(frozen=True)
class Bots(Generic[S, Intent, Mind]):
    """A game's computer players. A mind is one bot's whole memory, as plain data."""

    names: tuple[str, ...]
    """Every bot's name. The first bot proves levels, and stands in for a person."""
    mind_type: type[Mind]
    new_mind: Callable[[str, int, int], Mind]
    """Makes a fresh mind from a bot's name, a seed and a seat."""
    think: Callable[[Mind, S, int], Intent | None]
    """Chooses a seat's next intent. Changes the mind and never the state."""
    extras: Callable[[Setup, S], list[str]] = lambda setup, state: []
    """Names the bots for the seats that the level itself adds after the players'."""


@dataclass(frozen=True)
class Timer(Generic[S, Intent]):
    """How a room times a game's turns."""

    turn: Callable[[S, int], object]
    """Identifies the turn that a seat is being waited on for, or gives None if nobody waits for it."""
    forfeit: Callable[[S], Intent]
    """Makes the intent that ends a turn whose time has run out."""


RoomOptions = Mapping[str, tuple[bool | int | str, ...]]
"""What the host of a room may choose, each with its values, the usual one first."""


@dataclass(frozen=True)
class RoomRuns:
    """How a room goes on from one match of a game to the next, without its lobby."""

    options: RoomOptions
    """The host's choices about the run, such as how many rounds win it."""
    choices_type: type[Struct]
    """A struct with a field for each of `options`."""
    begin: Callable[[Setup, Any], Run]
    """Makes the run that opens with a match, given the host's choices."""
    is_shown: bool = True
    """Whether the run is of the kind that the game's screens show, and so is sent with each match."""


@dataclass(frozen=True)
class Online(Generic[S, Intent]):
    """What a room needs to know of a game."""

    first_level: str
    seats: Callable[[Level], range]
    """Says how many can play a level. Raises BadInput for one that cannot be played."""
    bots: tuple[str, ...]
    """The bots that can fill a seat. The first stands in for a person who has dropped out."""
    options: RoomOptions
    """The match's settings that the host may choose."""
    runs: RoomRuns | None = None
    """Without it, a room plays one match at a time."""
    offers_level: Callable[[str], bool] = lambda level_id: True
    """Says whether a built-in level can be played in a room."""
    applies: Callable[[Level, str], bool] = lambda level, option: True
    """Says whether an option makes a difference on a level."""
    has_teams: Callable[[Level], bool] = lambda level: False
    with_seats: Callable[[Any, list[str | None], list[int]], Struct] = lambda settings, names, teams: settings
    """Adds to the typed settings each seat's name (None for a bot) and team (from 1; empty if none)."""
    held: Callable[[Intent], Intent | None] = lambda intent: None
    """Gives the part of an intent that lasts until the next arrives: its sticks, without its presses."""
    pace: Callable[[S], int] = lambda state: 1
    """Says how many steps a room plays in a sixtieth of a second."""
    is_out: Callable[[S, int], bool] = lambda state, seat: False
    """Says whether a seat can only watch the rest of a round. Once every person is out, a room hurries."""
    timer: Timer[S, Intent] | None = None
    mask_prediction: Callable[[S, S], None] | None = None
    """Undoes in a predicted state what must wait for the confirmed one. Without it, no client predicts."""
    predicted_events: tuple[str, ...] = ()
    """The types of event, each with a `seat`, that answer a press and so are shown from the prediction."""

    @property
    def all_options(self) -> RoomOptions:
        return {**self.options, **(self.runs.options if self.runs else {})}


@dataclass(frozen=True)
class Moments:
    """Which types of event a replay's timeline marks, and which make a moment worth a clip."""

    turns: Mapping[str, str] = field(default_factory=dict)
    """The types that begin a round or a wave, each with its words, in which `{0}` is the event."""
    kills: tuple[str, ...] = ("kill",)
    action: tuple[str, ...] = ()
    """The types that are lively to watch, though not marked."""


@dataclass(frozen=True, eq=False)
class Game(Generic[S, Intent, Mind]):
    """Everything about a game that works without a screen."""

    id: str
    title: str
    rules: Rules[S, Intent]
    bots: Bots[S, Intent, Mind]
    levels: tuple[str, ...]
    """The built-in levels' ids, in campaign order. An id is never changed or used again."""
    usual_players: Callable[[Level], int]
    """Says how many play a level when nobody has chosen."""
    tick_limit: int
    """More ticks than any real match takes."""
    prove: Callable[[int, Level | None], Iterator[Proof | ProofProgress]]
    """Has the proving bot beat one level, or all the built-in ones, from a seed."""
    name_of: Callable[[Level], str] = lambda level: level.id.title()
    """Gives a level's name. Raises BadInput for a level that cannot be played."""
    level_text: Callable[[str], str | None] = lambda level_id: None
    """Gives the text of a built-in level's file, or None for a level that has no file."""
    generate: Callable[[int, int], str] | None = None
    """Makes the text of a level file from a seed and one of `TIERS`, the same on every machine."""
    moments: Moments = Moments()
    dailies: Path | None = None
    """The file of the game's `kit.daily_levels.Calendar`, if it generates a level for each day."""
    online: Online[S, Intent] | None = None
    first_release: FirstRelease | None = None


AnyGame = Game[Any, Any, Any]
