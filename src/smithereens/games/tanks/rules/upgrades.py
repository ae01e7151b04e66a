"""Upgrades, read from content/upgrades.toml, and the figures of a tank that has some."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from smithereens.core.content import load
from smithereens.games.tanks.rules.kinds import CONTENT, KINDS, Kind
from smithereens.games.tanks.rules.state import Tank


class Upgrade(Struct, frozen=True, forbid_unknown_fields=True):
    """What an upgrade does, by the names of a `Kind`'s fields."""

    name: str
    about: str
    adds: dict[str, int] = {}
    scales: dict[str, float] = {}
    grants: tuple[str, ...] = ()
    """The abilities that it switches on."""
    most: int = 1
    """How many times one tank can have it."""


UPGRADES = load(CONTENT / "upgrades.toml", dict[str, Upgrade])


@lru_cache(maxsize=512)
def upgraded(kind_name: str, upgrades: tuple[str, ...]) -> Kind:
    kind = KINDS[kind_name]
    for name in upgrades:
        upgrade = UPGRADES[name]
        changes = {field: getattr(kind, field) + amount for field, amount in upgrade.adds.items()}
        changes |= {field: getattr(kind, field) * factor for field, factor in upgrade.scales.items()}
        changes |= dict.fromkeys(upgrade.grants, True)
        kind = replace(kind, **changes)
    return kind


def kind_of(tank: Tank) -> Kind:
    """A tank's figures, with its upgrades in them."""
    return upgraded(tank.kind, tank.upgrades) if tank.upgrades else KINDS[tank.kind]


def available(held: Sequence[str]) -> list[str]:
    """The upgrades that a tank which has `held` could still take."""
    return [name for name, upgrade in UPGRADES.items() if held.count(name) < upgrade.most]


def fit(tank: Tank, name: str) -> None:
    """Gives a tank an upgrade, unless it has all that it can of that one."""
    if name in available(tank.upgrades):
        tank.upgrades += (name,)
        tank.armour += UPGRADES[name].adds.get("armour", 0)
