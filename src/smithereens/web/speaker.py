"""The page's speaker. A worker synthesises, with `web/synthesis.py`, and scripts/audio.js plays."""

from collections.abc import Collection, Iterable
from typing import Any

from msgspec import json

from smithereens.audio.cues import Cue
from smithereens.audio.music import Song
from smithereens.audio.sound import Levels


class WebSpeaker:
    def __init__(self, js: Any) -> None:
        self._js = js
        self._numbers: dict[Cue, int] = {}
        self._levels: Levels | None = None
        self._song: Song | None = None
        self._extras: list[str] = []
        self._ambience: Cue | None = None

    def _number_of(self, cue: Cue) -> int:
        """The number by which the script knows a cue. It is ordered from the worker when first named."""
        if cue not in self._numbers:
            self._numbers[cue] = self._js.addCue(json.encode(cue).decode(), cue.limit)
        return self._numbers[cue]

    def set_levels(self, levels: Levels) -> None:
        if levels != self._levels:
            self._levels = levels
            self._js.setLevels(*levels)

    def prepare(self, cues: Iterable[Cue]) -> None:
        for cue in cues:
            self._number_of(cue)

    def play(self, cue: Cue, pan: float = 0.0) -> None:
        self._js.play(self._number_of(cue), float(pan))

    def background(
        self, song: Song | None, extras: Collection[str] = (), ambience: Cue | None = None
    ) -> None:
        if song is not self._song:
            self._song = song
            self._js.setSong(json.encode(song).decode() if song else "")
        if sorted(extras) != self._extras:
            self._extras = sorted(extras)
            self._js.setExtras(json.encode(self._extras).decode())
        if ambience is not self._ambience:
            self._ambience = ambience
            self._js.setAmbience(self._number_of(ambience) if ambience else -1)
