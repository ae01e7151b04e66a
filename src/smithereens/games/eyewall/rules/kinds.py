"""Every kind of thing in the world, and the storm's five categories, read from content."""

from pathlib import Path
from typing import Literal

from msgspec import Struct

from smithereens.core.content import load

CONTENT = Path(__file__).parent.parent / "content"
KNIGHT, MAGE, ARCHMAGE, TOWER, BOULDER, CLOD = "knight", "mage", "archmage", "tower", "boulder", "clod"
UNLIFTABLE = 6


class Kind(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    role: Literal["prop", "beast", "building", "defender"]
    tier: int
    """The least category that lifts or tears it."""
    mass: int
    """Of the thing, or of each piece of a building. So is its energy."""
    energy: float
    lore: str
    radius: float = 14
    points: int = 10
    hp: float = 1
    speed: float = 0
    """Pixels a second."""
    columns: int = 1
    rows: int = 1
    """A building comes apart into a grid of its own picture, from the top row down."""
    toughness: float = 1
    """The damage that tears one piece off."""

    @property
    def pieces(self) -> int:
        return self.columns * self.rows


class Category(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    mass: int
    """In orbit, to reach it."""
    capacity: int
    volley: int
    speed: float
    pull: float
    orbit: float
    """The widest that pieces go."""
    core: float
    wander: float
    """Pixels a second."""
    lore: str


class _Storm(Struct, forbid_unknown_fields=True):
    categories: list[Category]


KINDS = load(CONTENT / "kinds.toml", dict[str, Kind])
CATEGORIES = dict(enumerate(load(CONTENT / "storm.toml", _Storm).categories, 1))
