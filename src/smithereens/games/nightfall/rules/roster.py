"""The towers, the enemies and the lamplighters, as content describes them. Times here are in seconds."""

from pathlib import Path
from typing import Any, Literal

from msgspec import Struct, convert

from smithereens.core.content import load

CONTENT = Path(__file__).parent.parent / "content"

CURSOR_LIGHT = 3.0
TOWER_LIGHT = CURSOR_LIGHT * 3 / 4
"""What every tower but a lantern lights, whatever its range or level."""
TOP_LEVEL = 2
"""The tier of a tower's third level, after which it takes one of the tiers in BRANCHES."""
BRANCHES = (3, 4)
LANTERN = "lantern"

Trait = Literal[
    "", "unseen", "snuff", "split", "veil", "wail", "harden", "burrow", "rise", "eclipse", "hatch", "hurl"
]


class Tier(Struct, frozen=True, forbid_unknown_fields=True):
    """One level or branch of a tower."""

    name: str
    cost: int
    """The price of the step up from the level before."""
    about: str = ""
    trait: str = ""
    """What a branch does besides having other stats."""
    light: float = TOWER_LIGHT
    range: float = 0.0
    blind: float = 0.0
    """The radius inside which the tower cannot hit anything."""
    damage: float = 0.0
    """The damage of each hit, or of each second of burning."""
    reload: float = 0.0
    targets: int = 1
    """How many enemies the tower hits at once, or how many snares it keeps."""
    splash: float = 0.0
    """The radius of a burst or a patch, or the length of a chain's link."""
    slow: float = 0.0
    """The share of its speed that an enemy loses."""
    hold: float = 0.0
    """How long an enemy is stopped for."""
    lasts: float = 0.0
    """How long a shot's fire, light, tar or slowing lasts."""


class TowerKind(Struct, frozen=True):
    about: str
    hits_flyers: bool
    tiers: tuple[Tier, ...]

    def price(self, tier: int) -> int:
        """The whole cost of building a tower and raising it to `tier`."""
        return sum(int(self.tiers[step].cost) for step in (*range(min(tier, TOP_LEVEL + 1)), tier))


class Power(Struct, frozen=True, forbid_unknown_fields=True):
    """A lamplighter's one ability."""

    name: str
    about: str
    effect: Literal["stun", "ignite", "dawn"]
    radius: float
    lasts: float
    reload: float
    blows: float = 0.0
    """The damage, or that of each second of burning, in blows of the lamplighter's own."""


class EnemyKind(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    about: str
    health: float
    speed: float
    """The speed in units a second, before it is multiplied by `in_light` or `in_dark`."""
    bounty: int
    gap: float
    """The time from one enemy to the next as they leave a gate."""
    lives: int = 1
    """The lives that the enemy takes if it reaches the keep."""
    in_light: float = 1.0
    in_dark: float = 1.0
    flies: bool = False
    armour: float = 0.0
    """The share of each hit that armour stops."""
    shield: float = 0.0
    """How much damage a shield takes in place of health, while the enemy is lit."""
    heals: float = 0.0
    """The share of full health that is regained in each second of darkness."""
    trait: Trait = ""
    is_boss: bool = False
    """Whether the enemy has a bar and phases, and can be neither stunned nor held up."""


class HeroKind(Struct, frozen=True, forbid_unknown_fields=True):
    """A lamplighter, at the first level."""

    name: str
    about: str
    health: float
    speed: float
    light: float
    holds: int
    """How many enemies the lamplighter can hold up at once."""
    damage: float
    reload: float
    range: float
    power: Power
    hits_flyers: bool = False
    shows_shades: bool = False


class _TowerRow(Struct, forbid_unknown_fields=True):
    about: str
    tiers: list[dict[str, Any]]
    hits_flyers: bool = False


def _filled_in(written: _TowerRow) -> TowerKind:
    """Gives each tier the stats that it leaves out, from the level before it."""
    tiers: list[dict[str, Any]] = []
    for changes in written.tiers:
        level_before = tiers[: TOP_LEVEL + 1][-1] if tiers else {}
        tiers.append(level_before | changes)
    return TowerKind(written.about, written.hits_flyers, convert(tiers, tuple[Tier, ...]))


TOWERS = {name: _filled_in(row) for name, row in load(CONTENT / "towers.toml", dict[str, _TowerRow]).items()}
ENEMIES = load(CONTENT / "enemies.toml", dict[str, EnemyKind])
HEROES = load(CONTENT / "heroes.toml", dict[str, HeroKind])


def next_tiers(tier: int) -> tuple[int, ...]:
    return (tier + 1,) if tier < TOP_LEVEL else BRANCHES if tier == TOP_LEVEL else ()
