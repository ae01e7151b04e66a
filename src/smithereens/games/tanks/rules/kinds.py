"""The kinds of tank, read from content/kinds.toml."""

from pathlib import Path

from msgspec import Struct

from smithereens.core.content import load

CONTENT = Path(__file__).parent.parent / "content"
PLAYER = "player"


class Habits(Struct, frozen=True, forbid_unknown_fields=True):
    """How a brain drives this kind. The rules never read these."""

    aim_error: float
    """The standard error of the aim in degrees, before the driver's skill."""
    banks: int = 0
    """The most rebounds that a bot plans."""
    foresight: float = 0.0
    """How many seconds ahead a bot sees a shell coming."""
    lapses: float = 0.0
    """The share of shells that a bot fails to notice at all."""
    lead: float = 0.5
    """How much of a target's motion a bot allows for."""
    range: float = 6.0
    """The distance that a bot likes to fight from."""
    mine_every: float = 0.0
    """The mean seconds between the mines that a bot lays as traps; 0 for never."""


class Kind(Struct, frozen=True, forbid_unknown_fields=True):
    letter: str
    """The kind's symbol on a map."""
    speed: float
    """The top speed, in cells a second."""
    bounces: int
    shells: int
    """The most shells that one tank can have in flight."""
    reload: float
    """The time between shots, in seconds."""
    habits: Habits
    hull_turn: float = 360.0
    """How fast the hull turns, in degrees a second."""
    turret_turn: float = 120.0
    """How fast the turret turns, in degrees a second."""
    shell_speed: float = 5.1
    rocket: bool = False
    mines: int = 0
    """The most mines that one tank can have on the table."""
    invisible: bool = False


KINDS = load(CONTENT / "kinds.toml", dict[str, Kind])
ENEMY_KINDS = tuple(name for name in KINDS if name != PLAYER)
