"""What a tick of Toy Tanks reports."""

from typing import Literal

from smithereens.core.game import Event, Spot
from smithereens.games.tanks.rules.state import ENEMY_SIDE

Cause = Literal["shell", "mine", "keg", "bomb", "cap", "fire", "crush", "dark", "spent"]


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
    bumper: bool = False


class Pipe(Spot, frozen=True):
    """A shell or a tank went into a pipe here, and came out at its other end."""

    to_x: float
    to_y: float
    seat: int | None
    """The tank's seat, or None for a shell."""


class Lob(Spot, frozen=True):
    seat: int
    angle: int


class Block(Spot, frozen=True):
    """A blow did a tank no harm."""

    seat: int


class Dent(Spot, frozen=True):
    """A blow took a layer of a tank's armour."""

    seat: int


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
    """A mine, a keg, a bomb or a blasting cap went off."""

    radius: float
    cause: Cause


class Cork(Spot, frozen=True):
    """A cork block was blown away."""


class Ignite(Spot, frozen=True):
    """A hedge caught fire."""


class Wind(Spot, frozen=True):
    """A wreck has been wound up again."""

    seat: int


class Hatch(Spot, frozen=True):
    """A box let a small tank out."""

    seat: int


class Phase(Spot, frozen=True):
    """A boss went on to another phase."""

    number: int


class Flag(Spot, frozen=True):
    """A player reached a flag."""

    seat: int


class Drop(Spot, frozen=True):
    """A crate landed."""


class Pickup(Spot, frozen=True):
    seat: int
    upgrade: str


class Dusk(Event, frozen=True):
    """Sudden death: the lamp starts to narrow."""


class Over(Event, frozen=True):
    side: int | None
    """The side left standing, if any."""

    @property
    def is_defeat(self) -> bool:
        """Whether no player is left."""
        return self.side in (None, ENEMY_SIDE)
