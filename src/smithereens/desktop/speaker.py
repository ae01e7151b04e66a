"""The speaker: cues on mixer channels, and music fed to one of them from a thread."""

import atexit
import os
import random
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from queue import SimpleQueue
from threading import Event, Thread

import numpy as np
import pygame

from smithereens.audio.cues import Cue
from smithereens.audio.music import Sequencer, Song
from smithereens.audio.sound import Levels, Silence, Sound
from smithereens.audio.synth import RATE, Samples

_MUSIC = 0
_AMBIENCE = 1
_CHANNELS = 32
_FEED_SECONDS = 0.04
_AMBIENCE_FADE_SECONDS = 0.3
_STANDARD_ERROR = 2


@contextmanager
def hushed() -> Iterator[None]:
    """Discards what C libraries write to standard error, as ALSA does at length when it finds no card."""
    kept = os.dup(_STANDARD_ERROR)
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), _STANDARD_ERROR)
        yield
    finally:
        os.dup2(kept, _STANDARD_ERROR)
        os.close(kept)


def open_speaker() -> Sound:
    """The speaker, or silence on a machine without one."""
    try:
        with hushed():
            pygame.mixer.init(RATE, -16, 2, buffer=512, allowedchanges=0)
        return Speaker()
    except pygame.error:
        return Silence()


def _sound(samples: Samples) -> pygame.mixer.Sound:
    stereo = samples if samples.ndim == 2 else np.repeat(samples[:, None], 2, axis=1)
    return pygame.mixer.Sound(buffer=(stereo * 32767).astype(np.int16).tobytes())


class Speaker:
    def __init__(self) -> None:
        pygame.mixer.set_num_channels(_CHANNELS)
        pygame.mixer.set_reserved(2)
        self._levels = Levels(0.0, 0.0, 0.0)
        self._takes: dict[Cue, list[pygame.mixer.Sound]] = {}
        self._wanted: tuple[Song | None, Collection[str], Cue | None] = (None, (), None)
        self._to_prepare: SimpleQueue[Cue] = SimpleQueue()
        self._closing = Event()
        self._sequencer: Sequencer | None = None
        self._ambience_share = 0.0
        self._feeder = Thread(target=self._feed, name="music", daemon=True)
        self._feeder.start()
        atexit.register(self.close)

    def close(self) -> None:
        self._closing.set()
        self._feeder.join()

    def set_levels(self, levels: Levels) -> None:
        self._levels = levels

    def prepare(self, cues: Iterable[Cue]) -> None:
        for cue in cues:
            self._to_prepare.put(cue)

    def play(self, cue: Cue, pan: float = 0.0) -> None:
        level = self._levels.effects
        with suppress(pygame.error):  # A speaker that has gone is only silent.
            takes = self._recorded(cue)
            has_a_voice = sum(take.get_num_channels() for take in takes) < cue.limit
            if level and has_a_voice and (channel := random.choice(takes).play()):
                channel.set_volume(level * min(1, 1 - pan), level * min(1, 1 + pan))

    def background(
        self, song: Song | None, extras: Collection[str] = (), ambience: Cue | None = None
    ) -> None:
        self._wanted = song, extras, ambience

    def _recorded(self, cue: Cue) -> list[pygame.mixer.Sound]:
        if cue not in self._takes:
            self._takes[cue] = [_sound(take) for take in cue.takes()]
        return self._takes[cue]

    def _feed(self) -> None:
        """Keeps a beat of music queued, so that a slow frame or a dragged window never breaks it."""
        wait = 0.0
        while not self._closing.wait(wait):
            wait = _FEED_SECONDS
            with suppress(pygame.error):
                song, extras, ambience = self._wanted
                self._feed_music(song, extras)
                self._feed_ambience(ambience)
                if not self._to_prepare.empty():
                    self._recorded(self._to_prepare.get())
                    wait = 0

    def _feed_music(self, song: Song | None, extras: Collection[str]) -> None:
        channel = pygame.mixer.Channel(_MUSIC)
        if song is not (self._sequencer.song if self._sequencer else None):
            self._sequencer = Sequencer(song) if song else None
        if self._sequencer and channel.get_queue() is None:
            channel.queue(_sound(self._sequencer.next_beat(extras) * self._levels.music))

    def _feed_ambience(self, ambience: Cue | None) -> None:
        """It fades by its own volume, since the mixer's fade would go on to play what is queued, at full."""
        channel = pygame.mixer.Channel(_AMBIENCE)
        if ambience:
            self._ambience_share = 1.0
            if channel.get_queue() is None:
                channel.queue(self._recorded(ambience)[0])
        else:
            self._ambience_share = max(0.0, self._ambience_share - _FEED_SECONDS / _AMBIENCE_FADE_SECONDS)
        for sound in filter(None, (channel.get_sound(), channel.get_queue())):
            sound.set_volume(self._levels.ambience * self._ambience_share)
