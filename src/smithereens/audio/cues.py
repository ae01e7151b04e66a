"""Cues: short sounds, each a few voices, brought to a like loudness."""

from functools import cache
from pathlib import Path

from msgspec import Struct

from smithereens.audio.synth import Samples, Voice, in_room, limited, loudness, render
from smithereens.core.content import load

_LOUDNESS = 0.17


class Cue(Struct, frozen=True, forbid_unknown_fields=True):
    voices: tuple[Voice, ...]
    level: float = 1.0
    """How loud the cue is against other cues."""
    vary: float = 0.06
    """How far the pitch differs from one playing to the next."""
    limit: int = 3
    """The most playings of the cue that sound at once."""
    room: float = 0.3

    def takes(self) -> list[Samples]:
        """The cue at each of its pitches."""
        pitches = (1.0, 1 - self.vary, 1 + self.vary) if self.vary else (1.0,)
        takes = [in_room(render(self.voices, pitch, seed=n), self.room) for n, pitch in enumerate(pitches)]
        return [limited(take * (_LOUDNESS * self.level / loudness(take))) for take in takes]


@cache
def load_cues(path: Path) -> dict[str, Cue]:
    return load(path, dict[str, Cue])
