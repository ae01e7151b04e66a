"""Materials, enemies and birds, as content/kinds.toml gives them."""

from pathlib import Path
from typing import Literal

from msgspec import Struct

from smithereens.core.content import load

GAME_ID = "slingers"
CONTENT = Path(__file__).parent.parent / "content"
KEG = "keg"
ROCK = "rock"
KING = "king"
SPRING = "spring"
BALLOON = "balloon"
Trick = Literal["fury", "dive", "quake", "snatch", "loft", "scatter", "drop", "wheel"]


class Material(Struct, frozen=True, forbid_unknown_fields=True):
    hp: float
    density: float
    """The mass of a square pixel."""
    bounce: float
    """Two things that meet rebound by the product of their bounces. Friction goes the same way."""
    friction: float
    points: int
    """Half of a block's points are paid as it cracks, and half when it breaks."""
    buoyancy: float = 0.0
    """How many times its own weight the water bears, when it is right under."""
    fixed: bool = False


class EnemyKind(Struct, frozen=True, forbid_unknown_fields=True):
    hp: float
    radius: float
    mass: float
    armoured: bool
    points: int


class BirdKind(Struct, frozen=True, forbid_unknown_fields=True):
    mass: float
    radius: float
    trick: Trick
    """What a tap in flight does."""
    grace: float = 0.0
    """How many seconds after the bird's first hit its trick still works."""
    bounce: float = 0.8
    friction: float = 0.7


class _Kinds(Struct, frozen=True, forbid_unknown_fields=True):
    materials: dict[str, Material]
    enemies: dict[str, EnemyKind]
    birds: dict[str, BirdKind]
    egg: BirdKind
    """What a pelican drops."""


_KINDS = load(CONTENT / "kinds.toml", _Kinds)
MATERIALS = _KINDS.materials
ENEMIES = _KINDS.enemies
BIRDS = _KINDS.birds
EGG = _KINDS.egg
