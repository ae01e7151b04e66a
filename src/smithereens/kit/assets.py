"""A game's pictures and sounds, which every game keeps under the same names."""

from functools import cached_property
from pathlib import Path

from smithereens.audio.cues import Cue, load_cues
from smithereens.audio.music import Song, load_song
from smithereens.core.content import load
from smithereens.gfx.pictures import Sheet, Sprite
from smithereens.kit.effects_table import EffectsTable


class Assets:
    """The files in a game's `art/` and `content/`. Each is read when it is first needed, and then kept."""

    def __init__(self, folder: Path) -> None:
        self._art = folder / "art"
        self._content = folder / "content"
        self._sheets: dict[str, Sheet] = {}
        self._songs: dict[str, Song] = {}

    def sheet(self, name: str) -> Sheet:
        """The sprites in `art/NAME.svg`."""
        if name not in self._sheets:
            self._sheets[name] = Sheet(self._art / f"{name}.svg")
        return self._sheets[name]

    def picture(self, name: str) -> Sprite:
        """The one sprite in `art/NAME.svg`, which has the same name."""
        return self.sheet(name)[name]

    def song(self, name: str) -> Song:
        if name not in self._songs:
            self._songs[name] = load_song(self._content / "music" / f"{name}.toml")
        return self._songs[name]

    @cached_property
    def cues(self) -> dict[str, Cue]:
        return load_cues(self._content / "cues.toml")

    @cached_property
    def effects(self) -> EffectsTable:
        return load(self._content / "effects.toml", EffectsTable)
