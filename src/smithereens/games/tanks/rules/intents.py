"""What a seat can ask of a tick, and why it may be refused."""

from msgspec import Struct

from smithereens.core.game import RefusalCode


class Intent(Struct, frozen=True, array_like=True, gc=False):
    """One tick of one tank's controls. Angles are tenths of a degree, clockwise from the right."""

    drive: int | None = None
    """The way the stick points, or None to stand."""
    aim: int | None = None
    """Where the turret should point, or None to leave it."""
    fire: bool = False
    mine: bool = False


class Refusal(RefusalCode):
    """Players' own bots read these values as a refusal's `why`, so they never change."""

    RELOADING = "reloading"
    NO_SHELL = "no shell ready"
    NO_MINE = "no mine ready"
    DESTROYED = "destroyed"
    BAD_ANGLE = "an angle is from 0 to 3599"
    COUNTDOWN = "only the turret moves before the go"
    ASLEEP = "asleep"
