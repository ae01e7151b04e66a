"""Songs, and the sequencer that plays them a beat at a time.

A part is written in bars divided by `|`, and a bar's steps share it equally. A step is a note (`F#4`),
a degree of that bar's chord (`1`, `3`, `5`, `8`, or `v` for the fifth below), several of those
joined by `+`, a drum stroke (`x`, or `o` for a soft one), a rest (`.`) or a tie (`-`). A part shorter than
the song repeats.
"""

from collections.abc import Collection, Iterator
from functools import cache
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

import numpy as np
from msgspec import Struct

from smithereens.audio.synth import RATE, Samples, Voice, in_room, limited, render
from smithereens.core.content import load

BEATS_PER_BAR = 4
_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_STROKES = {"x": 1.0, "o": 0.45}
_LEGATO = 0.85
_LONGEST_NOTE = 4 * RATE


class Part(Struct, frozen=True, forbid_unknown_fields=True):
    voices: tuple[Voice, ...]
    notes: str
    gain: float
    pan: float = 0.0
    octave: int = 4
    """The octave in which the roots of the part's chords lie."""
    extra: bool = False
    """Whether the part plays only when it is asked for by name."""


class Song(Struct, frozen=True, forbid_unknown_fields=True):
    tempo: float
    """The tempo, in beats a minute."""
    chords: str
    """A chord for each bar, as in `C Am F G`."""
    parts: dict[str, Part]

    @property
    def beats(self) -> int:
        return len(self.chords.split()) * BEATS_PER_BAR


class Note(NamedTuple):
    part: str
    start: float
    beats: float
    hertz: float
    gain: float


@cache
def load_song(path: Path) -> Song:
    return load(path, Song)


def notes_of(song: Song, name: str) -> Iterator[Note]:
    part = song.parts[name]
    bars = [bar.split() for bar in part.notes.split("|") if bar.strip()]
    for number, chord in enumerate(song.chords.split()):
        steps = bars[number % len(bars)]
        step_beats = BEATS_PER_BAR / len(steps)
        for index, step in enumerate(steps):
            start = number * BEATS_PER_BAR + index * step_beats
            beats = step_beats * (1 + len(list(takewhile("-".__eq__, steps[index + 1 :]))))
            if step in _STROKES:
                yield Note(name, start, beats, 1.0, _STROKES[step])
            elif step not in ".-":
                for pitch in step.split("+"):
                    yield Note(name, start, beats, _hertz(pitch, chord, part.octave), 1.0)


def _hertz(pitch: str, chord: str, octave: int) -> float:
    if pitch[0] in _SEMITONES:
        semitone = _semitone(pitch) + 12 * int(pitch[-1])
    else:
        degrees = {"v": -5, "1": 0, "3": 3 if chord.endswith("m") else 4, "5": 7, "8": 12}
        semitone = _semitone(chord) + 12 * octave + degrees[pitch]
    return float(440 * 2 ** ((semitone - 57) / 12))


def _semitone(name: str) -> int:
    return _SEMITONES[name[0]] + (name[1:2] == "#") - (name[1:2] == "b")


class Sequencer:
    """Notes ring on from one beat into the next, so there is no seam anywhere, the loop included."""

    def __init__(self, song: Song) -> None:
        self.song = song
        self._beat = 0
        self._beat_samples = round(RATE * 60 / song.tempo)
        self._ringing = np.zeros((self._beat_samples + _LONGEST_NOTE, 2), np.float32)
        self._sounds: dict[tuple[str, float, float], Samples] = {}
        self._score: list[list[Note]] = [[] for _ in range(song.beats)]
        for name in song.parts:
            for note in notes_of(song, name):
                self._score[int(note.start)].append(note)

    def next_beat(self, extras: Collection[str] = ()) -> Samples:
        """The next beat in stereo, with the extra parts named."""
        for note in self._score[self._beat]:
            part = self.song.parts[note.part]
            if not part.extra or note.part in extras:
                sound = self._sound(note)
                start = round((note.start - self._beat) * self._beat_samples)
                for side, share in enumerate((1 - part.pan, 1 + part.pan)):
                    self._ringing[start : start + len(sound), side] += sound * (part.gain * note.gain * share)
        self._beat = (self._beat + 1) % len(self._score)
        beat = limited(self._ringing[: self._beat_samples])
        self._ringing = np.roll(self._ringing, -self._beat_samples, axis=0)
        self._ringing[-self._beat_samples :] = 0
        return beat

    def _sound(self, note: Note) -> Samples:
        voices = self.song.parts[note.part].voices
        held = 0.0 if all(voice.decay for voice in voices) else note.beats * 60 / self.song.tempo * _LEGATO
        key = note.part, note.hertz, held
        if key not in self._sounds:
            self._sounds[key] = in_room(render(voices, note.hertz, held), 0.35)[:_LONGEST_NOTE]
        return self._sounds[key]
