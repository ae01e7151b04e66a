"""Trophies and lifetime figures: what a game says they are, and the judge that reads them from its events."""

from collections import Counter, deque
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import Any, Generic, TypeVar

from smithereens.core.game import Event, S, Setup, ticks
from smithereens.core.match import AnyMatch
from smithereens.profile.profile import Profile
from smithereens.profile.trophies import CABINET

E = TypeVar("E", bound=Event)

TICKS = "ticks"
MATCHES = "matches"
WINS = "wins"
"""These three are the ids of the figures that every game has."""

_REMEMBERED_TICKS = ticks(30)


class Play(Generic[S]):
    """A match as a trophy sees it: its state after a tick, and the last half minute's events.

    Those are forgotten when a match is suspended, so a feat of never doing something is read from the state.
    """

    def __init__(self, match: AnyMatch, seats: Collection[int]) -> None:
        self._match = match
        self.seats = seats
        """The seats of the people who are playing."""
        self._history: deque[tuple[int, Event]] = deque()

    @property
    def state(self) -> S:
        state: S = self._match.state
        return state

    @property
    def setup(self) -> Setup:
        return self._match.setup

    @property
    def is_won(self) -> bool:
        standing = self._match.game.rules.standing
        return any(standing(self.state, seat).outcome == "won" for seat in self.seats)

    def remember(self, events: Sequence[Event]) -> None:
        now = self.state.tick
        self._history.extend((now, event) for event in events)
        while self._history and self._history[0][0] < now - _REMEMBERED_TICKS:
            self._history.popleft()

    def lately(self, kind: type[E], seconds: float = 0) -> list[E]:
        """The events of a kind in this tick and the `seconds` before it, the latest first."""
        first = self.state.tick - ticks(seconds)
        found = []
        for tick, event in reversed(self._history):
            if tick < first:
                break
            if isinstance(event, kind):
                found.append(event)
        return found

    def since(self, start: type[Event], kind: type[E]) -> list[E]:
        """The events of a kind since the last that was a `start`, the latest first."""
        found = []
        for _, event in reversed(self._history):
            if isinstance(event, start):
                break
            if isinstance(event, kind):
                found.append(event)
        return found


@dataclass(frozen=True)
class Trophy:
    id: str
    """What it is stored under. An id is never changed or used again."""
    name: str
    about: str
    on: type[Event]
    is_earned: Callable[[Play[Any], Any], bool]
    """Is asked at each event of the kind that it is `on`."""
    opens: str = ""
    """The id of a hat or a paint in `kit/outfit.py`."""


@dataclass(frozen=True)
class Figure:
    """Something that is counted over all of a player's matches."""

    id: str
    label: str
    on: type[Event]
    count: Callable[[Play[Any], Any], int] = lambda play, event: 1


@dataclass(frozen=True)
class Honours:
    """A game's trophies and figures."""

    trophies: Sequence[Trophy] = ()
    figures: Sequence[Figure] = ()

    @cached_property
    def by_event(self) -> dict[type[Event], list[Trophy | Figure]]:
        found: dict[type[Event], list[Trophy | Figure]] = {}
        listed: list[Trophy | Figure] = [*self.trophies, *self.figures]
        for each in listed:
            found.setdefault(each.on, []).append(each)
        return found


class Judge:
    """Follows one match. A trophy is saved as it is earned, and the figures whenever the match is."""

    def __init__(
        self,
        honours: Honours,
        profile: Profile,
        match: AnyMatch,
        seats: Collection[int],
        today: Callable[[], date],
    ) -> None:
        self._honours = honours
        self._profile = profile
        self._game = match.game.id
        self._today = today
        self._play: Play[Any] = Play(match, seats)
        self._counts: Counter[str] = Counter()
        self.news: list[Trophy] = []
        """The trophies that the player has yet to be told of."""

    def hear(self, events: Sequence[Event]) -> None:
        """Takes in a tick that was played with no help."""
        play = self._play
        self._counts[TICKS] += 1
        play.remember(events)
        for event in events:
            for each in self._honours.by_event.get(type(event), ()):
                if isinstance(each, Figure):
                    self._counts[each.id] += each.count(play, event)
                elif not self._profile.open(CABINET).value.has(self._game, each.id) and each.is_earned(
                    play, event
                ):
                    self._award(each)
        if play.state.over:
            self._counts.update({MATCHES: 1, WINS: int(play.is_won)})

    def _award(self, trophy: Trophy) -> None:
        day = self._today()
        self._profile.open(CABINET).update(lambda old: old.with_trophy(self._game, trophy.id, day))
        self.news.append(trophy)

    def save_figures(self) -> None:
        counts = self._counts
        self._counts = Counter()
        if counts:
            self._profile.open(CABINET).update(lambda old: old.with_figures_added(self._game, counts))
