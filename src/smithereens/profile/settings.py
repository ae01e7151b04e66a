"""The player's settings."""

from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from smithereens.gfx.skies.options import EarthOptions, GalaxyOptions, Percent, SkyKind
from smithereens.profile.document_format import DocumentFormat

Control = Annotated[str, Meta(pattern=r"^(key|mouse|pad):.{0,60}$")]


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    """The player's choices that hold for every game."""

    master: Percent = 80
    music: Percent = 70
    effects: Percent = 100
    ambience: Percent = 60
    muted: bool = False
    shake: bool = True
    hit_stop: bool = True
    flashes: bool = True
    quality: Literal["auto", "high", "medium", "low"] = "auto"
    fullscreen: bool = False
    text_size: Literal[100, 115, 130] = 100
    speed: Literal[50, 60, 70, 80, 90, 100] = 100
    rumble: bool = True
    touch: Literal["auto", "on", "off"] = "auto"
    skies: dict[str, SkyKind] = {}
    """The sky that the player has chosen for each slot."""
    galaxy: GalaxyOptions = GalaxyOptions()
    earth: EarthOptions = EarthOptions()
    bindings: dict[str, tuple[Control, ...]] = {}
    """The controls of each action that the player has rebound, under `action/layout`."""

    def merged(self, other: "Settings") -> "Settings":
        """These settings, with the other's wherever the player has made no choice here."""
        usual = Settings()
        unchosen = [name for name in self.__struct_fields__ if getattr(self, name) == getattr(usual, name)]
        taken = replace(self, **{name: getattr(other, name) for name in unchosen})
        return replace(taken, skies=other.skies | self.skies, bindings=other.bindings | self.bindings)


SETTINGS = DocumentFormat("settings", Settings)
