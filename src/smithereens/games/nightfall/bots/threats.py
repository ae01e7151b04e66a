"""The coming waves as the planner sizes them up, and what each tower would do to them."""

from functools import lru_cache
from math import sqrt
from typing import NamedTuple

from smithereens.games.nightfall.rules.damage import MIRRORED
from smithereens.games.nightfall.rules.enemies import BROOD, BROOD_HEALTH
from smithereens.games.nightfall.rules.ordnance import SPIKE_WOUNDS
from smithereens.games.nightfall.rules.roster import ENEMIES, TOWERS, EnemyKind, Tier, Trait
from smithereens.games.nightfall.rules.stage import Group, Stage
from smithereens.games.nightfall.rules.state import Difficulty
from smithereens.games.nightfall.rules.towers import EARTHING_ARMOUR
from smithereens.games.nightfall.rules.waves import duration, headcount, toughness, wave_of

_FORESIGHT = (0.7, 1.0, 0.8, 0.55, 0.35)  # How much the planner minds this wave, and each one after.
_OTHER_ROADS_DISTRACT = 0.15  # Roads often pass the same towers.
_HEALING_SECONDS = 6  # A troll is expected to find this much darkness between towers.
_TRAIT_BULK = {"harden": 0.3, "eclipse": 0.3, "hatch": 0.3, "hurl": 0.3}  # What a trick is worth, in health.
_TRAIT_WORTH = {"star": 1.1, "spread": 1.2, "cinders": 1.55, "tar": 1.5, "spikes": SPIKE_WOUNDS}


class Threat(NamedTuple):
    """Enemies of one kind on one road."""

    kind: EnemyKind
    road: int
    number: float
    health: float
    """The health of each enemy, with its shield, its healing and its brood."""
    speed: float
    """The enemies' speed while they are lit."""
    spacing: float
    span: float
    """The seconds of a tower's time that fall to these enemies, while they keep coming."""
    share: float
    """The share of a tower's attention that these enemies take."""
    weight: float


def threats_of(stage: Stage, difficulty: Difficulty, wave: int, endless: bool) -> list[Threat]:
    """The gravest appearance of each kind on each road, from `wave` on."""
    gravest: dict[tuple[str, int], Threat] = {}
    for number, concern in enumerate(_FORESIGHT, wave):
        if number >= 1 and (endless or number <= len(stage.waves)):
            for threat in _wave_threats(stage, difficulty, number, concern):
                key = threat.kind.name, threat.road
                if key not in gravest or _gravity(threat) > _gravity(gravest[key]):
                    gravest[key] = threat
    return list(gravest.values())


@lru_cache(maxsize=16)
def traits_in(stage: Stage) -> tuple[Trait, ...]:
    """The traits of all the enemies that a stage brings."""
    return tuple(dict.fromkeys(ENEMIES[kind].trait for wave in stage.waves for kind in headcount(wave)))


def _gravity(threat: Threat) -> float:
    return threat.weight * threat.health


def _bulk(kind: EnemyKind) -> float:
    brood = BROOD * BROOD_HEALTH if kind.trait == "split" else _TRAIT_BULK.get(kind.trait, 0.0)
    return kind.health * (1 + brood + kind.heals * _HEALING_SECONDS) + kind.shield


def _wave_threats(stage: Stage, difficulty: Difficulty, number: int, concern: float) -> list[Threat]:
    multiple = toughness(stage, difficulty, number)
    threats = []
    for company in wave_of(stage, number):
        seconds = duration(company)
        counts = _counts_by_road(stage, company, number)
        for (name, road), many in counts.items():
            kind = ENEMIES[name]
            heads = 0.0
            attention = 0.0
            for (other, other_road), others in counts.items():
                nearness = 1.0 if other_road == road else _OTHER_ROADS_DISTRACT
                heads += others * nearness
                attention += others * nearness * sqrt(_bulk(ENEMIES[other]))
            share = many * sqrt(_bulk(kind)) / attention
            speed = kind.speed * kind.in_light
            threat = Threat(
                kind=kind,
                road=road,
                number=many,
                health=_bulk(kind) * multiple,
                speed=speed,
                spacing=seconds / heads * speed,
                span=seconds * share,
                share=share,
                weight=many * kind.lives * concern,
            )
            threats.append(threat)
    return threats


def _counts_by_road(stage: Stage, company: tuple[Group, ...], number: int) -> dict[tuple[str, int], float]:
    """How many of each kind in a company take each road."""
    counts: dict[tuple[str, int], float] = {}
    for group in company:
        roads = stage.roads_of(group, number)
        for road in roads:
            counts[group.kind, road] = counts.get((group.kind, road), 0.0) + group.count / len(roads)
    return counts


def potency(tower: str, stats: Tier, threat: Threat) -> float:
    """The share of a threat's whole health that a tower takes in each second of shooting at it."""
    kind = threat.kind
    if not stats.damage or (kind.flies and not TOWERS[tower].hits_flyers):
        return 0.0
    damage = stats.damage
    shielded = kind.shield / _bulk(kind)
    if tower == "prism":
        damage /= 1 - shielded + shielded / MIRRORED
    elif stats.trait == "crack":
        damage *= 1 + kind.armour
    else:
        damage *= 1 - kind.armour
    if tower == "trapper" or stats.trait == "shatter":
        damage /= 1 - shielded
    if stats.trait == "focus":
        damage *= min(2.3, 1 + 0.12 * threat.health / damage)
    damage *= _TRAIT_WORTH.get(stats.trait, 1.0)
    if tower != "brazier":  # Part of the last blow is wasted.
        damage = threat.health / max(1.0, threat.health / damage + 0.4) / stats.reload
    return damage * _crowd(tower, stats, threat) / (threat.health * threat.number)


def _crowd(tower: str, stats: Tier, threat: Threat) -> float:
    """How many enemies one shot hits."""
    if tower == "coil" and threat.kind.armour >= EARTHING_ARMOUR:
        return 1.0
    near = 1 / threat.spacing + 0.3  # Enemies to a unit of road. Slows and stragglers bunch them.
    hit = {
        "crossbow": min(stats.targets, 1 + 0.7 * near),
        "mortar": (0.8 + 1.1 * stats.splash * near) / max(threat.kind.in_dark, 1.0),
        "prism": min(stats.targets, 1 + 2 * near),
        "coil": 1 + 0.85 * (stats.targets - 1) * min(1.0, 0.55 * stats.splash * near),
    }.get(tower, 1.0)
    return min(hit, max(1.0, threat.number))
