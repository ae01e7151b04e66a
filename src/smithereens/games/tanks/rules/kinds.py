"""The kinds of tank, read from content/kinds.toml."""

from pathlib import Path

from msgspec import Struct

from smithereens.core.content import load

CONTENT = Path(__file__).parent.parent / "content"
PLAYER = "player"
WARD = "ward"
"""The music box that some missions ask the players to defend."""
BROOD = "tiddler"
"""The kind that a box lets out."""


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
    speed: float
    """The top speed, in cells a second."""
    bounces: int
    shells: int
    """The most shells that one tank can have in flight."""
    reload: float
    """The time between shots, in seconds."""
    habits: Habits
    letter: str = ""
    """The kind's symbol on a map."""
    points: int = 100
    hull_turn: float = 360.0
    """How fast the hull turns, in degrees a second."""
    turret_turn: float = 120.0
    """How fast the turret turns, in degrees a second."""
    shell_speed: float = 5.1
    rocket: bool = False
    mines: int = 0
    """The most mines that one tank can have on the table."""
    armour: int = 0
    """How many hits only dent it."""
    size: float = 1.0
    half_length: float = 0.47
    """From the middle of the tracks to their end, in cells, before `size`."""
    turret_radius: float = 0.28

    # What the enemies can do.
    invisible: bool = False
    shield: bool = False
    """Whether a shield on its turret stops the shells that come from in front."""
    winds: bool = False
    """Whether it winds up the wrecks beside it."""
    lobs: bool = False
    """Whether it lobs bombs over walls in place of shells."""
    lid: bool = False
    """Whether it can be harmed only while its lid is open."""
    brood: int = 0
    """How many small tanks it can have out at once."""
    plated: bool = False
    """Whether no shell can harm it."""
    boss_part: bool = False

    # What upgrades can grant. content/upgrades.toml says what each does.
    splits: bool = False
    sticky: bool = False
    fan: bool = False
    plough: bool = False
    piercing: bool = False
    bursts: bool = False
    blast_proof: bool = False
    rubber: bool = False
    grips: bool = False
    camouflaged: bool = False


KINDS = load(CONTENT / "kinds.toml", dict[str, Kind])
ENEMY_KINDS = tuple(name for name, kind in KINDS.items() if kind.letter and name != WARD)
"""The enemies that a map can have, in the order that the missions bring them in."""
