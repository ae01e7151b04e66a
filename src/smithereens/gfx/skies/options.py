"""What a player can choose about the skies."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

Percent = Annotated[int, Meta(ge=0, le=100)]
SkyKind = Literal["galaxy", "earth", "none"]
Palette = Literal["violet", "ocean", "ember", "aurora"]
Weather = Literal["clear", "rain", "snow", "storm"]


class GalaxyOptions(Struct, frozen=True, forbid_unknown_fields=True):
    stars: Percent = 60
    brightness: Percent = 70
    arms: Annotated[int, Meta(ge=0, le=6)] = 2
    centre_x: Percent = 80
    centre_y: Percent = 25
    nebulae: Percent = 55
    dust: Percent = 50
    clusters: Percent = 40
    distant: Percent = 40
    palette: Palette = "ocean"
    glints: bool = True


class EarthOptions(Struct, frozen=True, forbid_unknown_fields=True):
    clock: Literal["board", "real", "quick", "fixed"] = "board"
    """`board` leaves the hour to the game, and `quick` is a day in 24 minutes."""
    hour: Annotated[int, Meta(ge=0, le=23)] = 15
    weather: Weather = "clear"
    clouds: Percent = 40
    latitude: Annotated[int, Meta(ge=-80, le=80, multiple_of=10)] = 40
    rays: bool = True
    rainbow: bool = False
    shooting_stars: bool = True
