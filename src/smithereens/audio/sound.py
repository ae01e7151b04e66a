"""What a screen is handed to make sound with."""

from collections.abc import Collection, Iterable
from typing import NamedTuple, Protocol

from smithereens.audio.cues import Cue
from smithereens.audio.music import Song


class Levels(NamedTuple):
    music: float
    effects: float
    ambience: float


class Sound(Protocol):
    def set_levels(self, levels: Levels) -> None: ...

    def prepare(self, cues: Iterable[Cue]) -> None:
        """Synthesises cues ahead of need."""

    def play(self, cue: Cue, pan: float = 0.0) -> None:
        """Plays a cue. `pan` runs from -1 on the left to 1 on the right."""

    def background(
        self, song: Song | None, extras: Collection[str] = (), ambience: Cue | None = None
    ) -> None:
        """Says what should be playing now. Naming the same song again does not restart it."""


class Silence:
    """The `Sound` of a machine with no speaker, and of demos."""

    def set_levels(self, levels: Levels) -> None:
        pass

    def prepare(self, cues: Iterable[Cue]) -> None:
        pass

    def play(self, cue: Cue, pan: float = 0.0) -> None:
        pass

    def background(
        self, song: Song | None, extras: Collection[str] = (), ambience: Cue | None = None
    ) -> None:
        pass
