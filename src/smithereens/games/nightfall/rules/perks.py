"""Perks: the lasting upgrades, the boons and the curses, and what several come to together."""

from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from smithereens.core.content import load
from smithereens.games.nightfall.rules.roster import CONTENT, LANTERN, TOWERS, Tier

SALE_PERCENT = 70


class Perk(Struct, frozen=True, forbid_unknown_fields=True):
    """Whole numbers are added to what they name, and other numbers multiply it."""

    name: str
    about: str
    picture: str
    """A tower, an enemy, or one of the HUD's sprites."""
    stars: int = 0
    """The price of an upgrade."""
    damage: dict[str, float] = {}
    """By kind of tower, as are `range` and `reload`."""
    range: dict[str, float] = {}
    reload: dict[str, float] = {}
    light: float = 1.0
    """The lanterns' light. Every other tower's is fixed."""
    heroism: float = 1.0
    """The lamplighters' health and damage."""
    recharge: float = 1.0
    """The wait for a flare or an ability."""
    enemy_speed: float = 1.0
    enemy_health: float = 1.0
    gold: int = 0
    """Paid once, as are `lives`."""
    lives: int = 0
    wave_pay: int = 0
    sale_percent: int = 0


class _PerkTables(Struct, forbid_unknown_fields=True):
    upgrades: dict[str, Perk]
    boons: dict[str, Perk]
    curses: dict[str, Perk]


_TABLES = load(CONTENT / "perks.toml", _PerkTables)
UPGRADES = _TABLES.upgrades
BOONS = _TABLES.boons
CURSES = _TABLES.curses
PERKS = UPGRADES | BOONS | CURSES


class Bonuses:
    """What some perks do together."""

    def __init__(self, names: tuple[str, ...]) -> None:
        self.tiers = {name: kind.tiers for name, kind in TOWERS.items()}
        """The stats of each tier of each kind of tower."""
        self.heroism = 1.0
        self.recharge = 1.0
        self.enemy_speed = 1.0
        self.enemy_health = 1.0
        self.wave_pay = 0
        self.sale_percent = SALE_PERCENT
        for name in names:
            self._add(PERKS[name])

    def _add(self, perk: Perk) -> None:
        for kind, tiers in self.tiers.items():
            self.tiers[kind] = tuple(_with_perk(kind, tier, perk) for tier in tiers)
        self.heroism *= perk.heroism
        self.recharge *= perk.recharge
        self.enemy_speed *= perk.enemy_speed
        self.enemy_health *= perk.enemy_health
        self.wave_pay += perk.wave_pay
        self.sale_percent += perk.sale_percent


def _with_perk(kind: str, tier: Tier, perk: Perk) -> Tier:
    return replace(
        tier,
        damage=tier.damage * perk.damage.get(kind, 1.0),
        range=tier.range * perk.range.get(kind, 1.0),
        reload=tier.reload * perk.reload.get(kind, 1.0),
        light=tier.light * perk.light if kind == LANTERN else tier.light,
    )


bonuses_of = lru_cache(maxsize=64)(Bonuses)
