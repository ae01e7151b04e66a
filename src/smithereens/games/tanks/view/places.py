"""The look and the sound of each part of the house, read from content/places.toml."""

from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from smithereens.audio.music import Song
from smithereens.core.content import load
from smithereens.games.tanks.rules.kinds import CONTENT
from smithereens.games.tanks.view.art import ASSETS, TABLETOP, TERRAIN
from smithereens.gfx.color import Color
from smithereens.gfx.pictures import Sprite


class Look(Struct, frozen=True, forbid_unknown_fields=True):
    """The art, colours and music of one part of the house."""

    sheet: str
    song: str
    color: Color
    """The place's colour in the menus."""
    rim: Color
    mat: Color
    """What the table stands on when there is no sky."""
    floor_color: Color
    """The floor in a small map."""
    ambient: Color
    room_light: Color
    window_light: Color
    planks: Color | None = None
    """The tint of a floor of planks. Without one, the floor is tiled from the sheet."""
    lanterns: bool = False
    """Whether it is dark enough for lights to hang along the rim."""

    def sprite(self, name: str) -> Sprite:
        """The place's own sprite of this name, or else the one that all places share."""
        own = ASSETS.sheet(self.sheet).sprites
        return own.get(name) or TERRAIN.sprites.get(name) or TABLETOP[name]

    def sprites(self, family: str) -> list[Sprite]:
        """All the place's own sprites that are called `family` and a number."""
        return [
            each for name, each in ASSETS.sheet(self.sheet).sprites.items() if name.startswith(f"{family}-")
        ]


LOOKS = load(CONTENT / "places.toml", dict[str, Look])
BOSS_SONG = "boss"


@cache
def with_band(name: str) -> Song:
    """A song with the first march's instrument for each kind of enemy. They follow any song's chords."""
    song = ASSETS.song(name)
    band = {kind: part for kind, part in ASSETS.song("march").parts.items() if part.extra}
    return replace(song, parts=song.parts | band)
