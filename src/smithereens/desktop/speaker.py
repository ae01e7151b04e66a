"""The speaker: cues on mixer channels, and music fed to one of them from a thread."""

import atexit
import random
from collections.abc import Collection, Iterable
from queue import Empty, SimpleQueue
from threading import Thread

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


def open_speaker() -> Sound:
    """The speaker, or silence on a machine without one."""
    try:
        pygame.mixer.init(RATE, -16, 2, buffer=512, allowedchanges=0)
    except pygame.error:
        return Silence()
    return Speaker()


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
        self._to_prepare: SimpleQueue[Cue | None] = SimpleQueue()
        self._feeder = Thread(target=self._feed, name="music", daemon=True)
        self._feeder.start()
        atexit.register(self.close)

    def close(self) -> None:
        self._to_prepare.put(None)
        self._feeder.join()

    def set_levels(self, levels: Levels) -> None:
        self._levels = levels

    def prepare(self, cues: Iterable[Cue]) -> None:
        for cue in cues:
            self._to_prepare.put(cue)

    def play(self, cue: Cue, pan: float = 0.0) -> None:
        takes = self._recorded(cue)
        if sum(take.get_num_channels() for take in takes) >= cue.limit:
            return
        if self._levels.effects and (channel := random.choice(takes).play()):
            channel.set_volume(self._levels.effects * min(1, 1 - pan), self._levels.effects * min(1, 1 + pan))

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
        music = pygame.mixer.Channel(_MUSIC)
        room = pygame.mixer.Channel(_AMBIENCE)
        sequencer: Sequencer | None = None
        while True:
            song, extras, ambience = self._wanted
            if song is not (sequencer.song if sequencer else None):
                sequencer = Sequencer(song) if song else None
            if sequencer and music.get_queue() is None:
                music.queue(_sound(sequencer.next_beat(extras) * self._levels.music))
            if ambience is None:
                room.fadeout(300)
            elif room.get_queue() is None:
                room.queue(self._recorded(ambience)[0])
            if ambience:
                self._recorded(ambience)[0].set_volume(self._levels.ambience)
            try:
                if (cue := self._to_prepare.get(timeout=_FEED_SECONDS)) is None:
                    return
                self._recorded(cue)
            except Empty:
                pass
