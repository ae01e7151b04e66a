"""The kinds of tank, read from content/kinds.toml."""

from pathlib import Path

from msgspec import Struct

from smithereens.core.content import load

CONTENT = Path(__file__).parent.parent / "content"
PLAYER = "player"


class Habits(Struct, frozen=True, forbid_unknown_fields=True):
    """How a brain drives this kind. The rules never read these."""

    aim_error: float
    """Standard error in degrees, before the driver's skill."""
    banks: int = 0
    """The most rebounds it plans."""
    foresight: float = 0.0
    """How many seconds ahead it sees a shell coming."""
    lapses: float = 0.0
    """The share of shells that it fails to notice at all."""
    lead: float = 0.5
    """How much of a target's motion it allows for."""
    range: float = 6.0
    """The distance it likes to fight from."""
    mine_every: float = 0.0
    """Mean seconds between the mines it lays as traps; 0 for never."""


class Kind(Struct, frozen=True, forbid_unknown_fields=True):
    letter: str
    """Its symbol on a map."""
    speed: float
    """Cells a second."""
    bounces: int
    shells: int
    """The most it can have in flight."""
    reload: float
    """Seconds."""
    habits: Habits
    hull_turn: float = 360.0
    """Degrees a second."""
    turret_turn: float = 120.0
    """Degrees a second."""
    shell_speed: float = 5.1
    rocket: bool = False
    mines: int = 0
    """The most it can have on the table."""
    invisible: bool = False


KINDS = load(CONTENT / "kinds.toml", dict[str, Kind])
ENEMY_KINDS = tuple(name for name in KINDS if name != PLAYER)
