"""What the sound's worker runs, so that making sound never holds up a frame."""

from functools import lru_cache

from msgspec import json

from smithereens.audio.cues import Cue
from smithereens.audio.music import Sequencer, Song


def takes(cue: str) -> list[bytes]:
    """Each take of a cue, as 32-bit floats."""
    return [take.tobytes() for take in json.decode(cue, type=Cue).takes()]


def next_beat(song: str, extras: str) -> list[bytes]:
    """The left and the right of a song's next beat. Another song starts from its beginning."""
    beat = _sequencer_of(song).next_beat(json.decode(extras))
    return [side.tobytes() for side in beat.T]


@lru_cache(maxsize=1)
def _sequencer_of(song: str) -> Sequencer:
    return Sequencer(json.decode(song, type=Song))
