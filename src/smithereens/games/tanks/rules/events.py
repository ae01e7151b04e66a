"""What a tick of Toy Tanks reports."""

from typing import Literal

from smithereens.core.game import Event, Spot
from smithereens.games.tanks.rules.state import ENEMY_SIDE

Cause = Literal["shell", "mine", "dark"]


class Count(Event, frozen=True):
    """The countdown shows a new number."""

    number: int


class Go(Event, frozen=True):
    """The fight begins."""


class Fire(Spot, frozen=True):
    seat: int
    angle: int
    rocket: bool


class Bounce(Spot, frozen=True):
    """A shell left a wall. `angle` points straight out of that wall."""

    angle: int


class Puff(Spot, frozen=True):
    """A shell died on a wall or in a blast."""


class Clash(Spot, frozen=True):
    """Two shells met."""


class Kill(Spot, frozen=True):
    seat: int
    kind: str
    by: int | None
    cause: Cause
    angle: int
    """The line of the hit."""
    path: list[tuple[float, float]]
    """Where the killer came from, corner by corner."""


class Lay(Spot, frozen=True, tag="mine"):
    seat: int


class Arm(Spot, frozen=True):
    """A mine's tank has left it, and its fuse is lit."""


class Trip(Spot, frozen=True):
    """A tank came too near a mine."""


class Boom(Spot, frozen=True):
    """A mine went off."""


class Cork(Spot, frozen=True):
    """A cork block was blown away."""


class Dusk(Event, frozen=True):
    """Sudden death: the lamp starts to narrow."""


class Over(Event, frozen=True):
    side: int | None
    """The side left standing, if any."""

    @property
    def is_defeat(self) -> bool:
        """Whether no player is left."""
        return self.side in (None, ENEMY_SIDE)
