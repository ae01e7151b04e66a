"""Every kind of thing in the world, and the storm's five categories, read from content."""

from pathlib import Path
from typing import Literal

from msgspec import Struct

from smithereens.core.content import load

CONTENT = Path(__file__).parent.parent / "content"
KNIGHT = "knight"
MAGE = "mage"
ARCHMAGE = "archmage"
CAVALRY = "cavalry"
SHIELDBEARER = "shieldbearer"
SUNSTONE = "sunstone"
LODESTONE = "lodestone"
VILLAGER = "villager"
TOWER = "tower"
BALLISTA = "ballista"
BELL = "bell"
GATEHOUSE = "gatehouse"
EMPLACEMENTS = (TOWER, BALLISTA, BELL)
"""The buildings that fight, until their tops are torn off."""
BOULDER = "boulder"
CLOD = "clod"
UNLIFTABLE = 6


class Kind(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    role: Literal["prop", "beast", "building", "defender"]
    tier: int
    """The least category that lifts or tears it."""
    mass: int
    """The mass of the thing, or of each piece of a building. Its energy is counted in the same way."""
    energy: float
    lore: str
    radius: float = 14
    points: int = 10
    hp: float = 1
    speed: float = 0
    """A creature's top speed, in pixels a second."""
    columns: int = 1
    rows: int = 1
    """A building comes apart into a grid of its own picture, from the top row down."""
    toughness: float = 1
    """The damage that tears one piece off."""
    residents: int = 0
    """How many villagers run out of a building as it loses its first piece."""
    wild: bool = False
    """Whether scattering keeps the thing off squares and crops."""

    @property
    def pieces(self) -> int:
        return self.columns * self.rows


class Category(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    mass: int
    """The mass in orbit that it takes to reach the category."""
    capacity: int
    volley: int
    speed: float
    pull: float
    orbit: float
    """The radius of the widest ellipse that pieces go round."""
    core: float
    spin: int
    """How fast the orbit turns, in tenths of a degree a tick."""
    wander: float
    """How fast the storm strays by itself, in pixels a second."""
    lore: str


class _Storm(Struct, forbid_unknown_fields=True):
    categories: list[Category]


KINDS = load(CONTENT / "kinds.toml", dict[str, Kind])
CATEGORIES = dict(enumerate(load(CONTENT / "storm.toml", _Storm).categories, 1))
LARGEST_RADIUS = max(kind.radius for kind in KINDS.values())
