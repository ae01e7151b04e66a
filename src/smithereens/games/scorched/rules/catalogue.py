"""Everything that the shop sells, read from content/weapons.toml and content/accessories.toml."""

from pathlib import Path
from typing import Literal

from msgspec import Struct

from smithereens.core.content import load

CONTENT = Path(__file__).parent.parent / "content"
PIXELS_PER_CELL = 6.67
"""Radii are listed in the pixels of a screen 640 wide."""
FREE_WEAPON = "baby_missile"

ShellFamily = Literal[
    "missile",
    "nuke",
    "frog",
    "funky",
    "mirv",
    "napalm",
    "tracer",
    "roller",
    "riot_bomb",
    "digger",
    "sandhog",
    "dirt",
    "mud",
]
TurretFamily = Literal["riot_wedge", "dirt_wedge", "disrupter", "plasma", "laser"]


class Ware(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    name: str
    about: str
    price: int
    """The price of a pack, in dollars."""
    pack: int
    arms: int = 0
    """The lowest `arms` setting that allows the ware."""
    most: int = 99


class Weapon(Ware, frozen=True, kw_only=True):
    family: ShellFamily | TurretFamily
    radius: int = 0
    damage: int = 0
    """The damage at the heart of a blast, or of each lick of a pool of napalm one cell deep."""
    count: int = 1
    """How many warheads, bomblets, tunnels or drops the weapon has."""
    charge: int = 0
    """The radius of each bomblet or tunnelling charge, or of plasma with no battery."""
    hops: tuple[int, ...] = ()
    """The radii of the blasts after the first."""
    spread: int = 0
    """How many degrees a wedge spreads to either side of the barrel."""
    reach: int = 0
    """How many cells the weapon tunnels, or throws dirt."""
    smokes: bool = False

    @property
    def cells(self) -> float:
        return self.radius / PIXELS_PER_CELL

    @property
    def takes_guidance(self) -> bool:
        return self.family not in ("mirv", "riot_wedge", "plasma", "disrupter")

    @property
    def takes_batteries(self) -> bool:
        return self.family in ("plasma", "laser")


class Accessory(Ware, frozen=True, kw_only=True):
    family: Literal["guidance", "parachute", "battery", "shield", "auto", "fuel", "trigger"]
    absorbs: int = 0
    magnet: float = 0.0
    """How hard the shield pushes a shell up, in cells a second squared."""
    solid: bool = True
    """Whether the shield has a dome that shells strike."""
    deflects: bool = False
    laser_proof: bool = False


WEAPONS = load(CONTENT / "weapons.toml", dict[str, Weapon])
ACCESSORIES = load(CONTENT / "accessories.toml", dict[str, Accessory])
WARES: dict[str, Ware] = {**WEAPONS, **ACCESSORIES}
GUIDANCE = tuple(name for name, each in ACCESSORIES.items() if each.family == "guidance")
SHIELDS = tuple(name for name, each in ACCESSORIES.items() if each.family == "shield")
"""The shields' ids, the weakest first."""
