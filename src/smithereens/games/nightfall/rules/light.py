"""Pools of light. The picture draws the very pools that are listed here."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from smithereens.core.game import ticks
from smithereens.core.trig import DEGREE, TURN
from smithereens.games.nightfall.rules.land import Land, Stretches
from smithereens.games.nightfall.rules.roads import Point, middle, points_of
from smithereens.games.nightfall.rules.roster import ENEMIES, HEROES, LANTERN
from smithereens.games.nightfall.rules.stage import Moon
from smithereens.games.nightfall.rules.state import BEAT, Siege

BURNING_LIGHT = 1.0
VEIL_RADIUS = 1.5
BEAM_SPREAD = 16 * DEGREE
"""The angle that a lighthouse's beam covers to each side of its bearing."""
BEAM_TURN = 5 * DEGREE
"""The angle that a beam turns through in a beat."""
ECLIPSE_SHARES = (1.0, 0.85, 0.7, 0.55)
"""The share of its radius that every light keeps, in each phase of the eclipse."""
DAYLIGHT = 0.7
"""A stage is never dark if all of its ambient's channels reach this."""
BEACON_LIGHT = 4.5
HERO_LIGHT_GAIN = 0.15
"""How much further a lamplighter's light reaches with each level."""
_SHOW_SHADES = ("beam", "beacon", "dawn", *(name for name, kind in HEROES.items() if kind.shows_shades))
_FROM_THE_SKY = ("moon", "dawn")
_VEILED = [name for name, kind in ENEMIES.items() if kind.trait == "veil"]


class Pool(NamedTuple):
    source: str
    """A kind of tower or of lamplighter, a glow's source, `beam`, `beacon`, `moon` or `fire`."""
    x: float
    y: float
    radius: float
    bearing: int | None = None
    """The way that a beam points, or None for a round pool."""

    @property
    def is_stopped_by_rock(self) -> bool:
        return self.source not in _FROM_THE_SKY


class Lighting(NamedTuple):
    lit: Stretches
    by_lantern: Stretches
    veiled: Stretches


def is_dark(siege: Siege) -> bool:
    return siege.wave >= siege.stage.dusk and min(siege.stage.ambient) < DAYLIGHT


def tower_pools(siege: Siege) -> list[Pool]:
    share = ECLIPSE_SHARES[siege.eclipse_phase]
    return [
        Pool(tower.kind, tower.x, tower.y, siege.stats_of(tower).light * share)
        for tower in siege.towers.values()
        if not tower.snuffed_until
    ]


def passing_pools(siege: Siege) -> Iterator[Pool]:
    """The pools that move or will soon go out: beams, glows, beacons and the moon's."""
    share = ECLIPSE_SHARES[siege.eclipse_phase]
    for tower in siege.towers.values():
        if tower.kind == LANTERN and tower.stats.trait == "beam" and not tower.snuffed_until:
            bearing = (siege.clock // BEAT + 29 * tower.id) * BEAM_TURN % TURN
            yield Pool("beam", tower.x, tower.y, tower.stats.range * share, bearing)
    for glow in siege.glows:
        yield Pool(glow.source, glow.x, glow.y, glow.radius * share)
    for beacon in siege.beacons_until:
        yield Pool("beacon", *middle(siege.land.beacons[beacon]), BEACON_LIGHT * share)
    if moon := siege.stage.moon:
        yield Pool("moon", *moon_at(moon, siege.clock), moon.radius * share)


def hero_pools(siege: Siege) -> list[Pool]:
    share = ECLIPSE_SHARES[siege.eclipse_phase]
    return [
        Pool(
            hero.kind, hero.x, hero.y, (HEROES[hero.kind].light + HERO_LIGHT_GAIN * (hero.level - 1)) * share
        )
        for hero in siege.heroes
        if not hero.down_until
    ]


@lru_cache(maxsize=16)
def moon_track(moon: Moon) -> list[Point]:
    """The places that the middle of the moon's pool passes through, from one end of its path to the other."""
    return points_of(moon.path)


def moon_at(moon: Moon, clock: int) -> Point:
    track = moon_track(moon)
    crossing = ticks(moon.seconds) // BEAT
    beats_out = crossing - abs(clock // BEAT % (2 * crossing) - crossing)
    return track[beats_out * (len(track) - 1) // crossing]


def fires(siege: Siege) -> list[int]:
    """The stretches that have a `fire_pool`."""
    return list({enemy.stretch: None for enemy in siege.enemies if enemy.fire is not None})


def fire_pool(land: Land, stretch: int, phase: int) -> Pool:
    return Pool("fire", *land.points[stretch], BURNING_LIGHT * ECLIPSE_SHARES[phase])


@lru_cache(maxsize=4096)
def _firelit(land: Land, stretch: int, phase: int) -> Stretches:
    return stretches_in(land, fire_pool(land, stretch, phase))


def veil_bearers(siege: Siege) -> list[int]:
    """The stretches that have a veil's bearer on them."""
    return [enemy.stretch for enemy in siege.enemies if enemy.kind in _VEILED]


@lru_cache(maxsize=4096)
def stretches_in(land: Land, pool: Pool) -> Stretches:
    _, x, y, radius, bearing = pool
    inside = land.within(x, y, radius, by_sight=pool.is_stopped_by_rock)
    return inside if bearing is None else inside & land.wedge(x, y, bearing, BEAM_SPREAD)


def update_tower_light(siege: Siege) -> None:
    """Brings the cache of lit stretches up to date, once a tower's pool has come, gone or changed size."""
    lit = 0
    by_lantern = 0
    for pool in tower_pools(siege):
        inside = stretches_in(siege.land, pool)
        lit |= inside
        if pool.source == LANTERN:
            by_lantern |= inside
    size = len(siege.land.points) // 8 + 1
    siege.lit_by_towers = lit.to_bytes(size)
    siege.lit_by_lanterns = by_lantern.to_bytes(size)


def lighting(siege: Siege) -> Lighting:
    land = siege.land
    lit = int.from_bytes(siege.lit_by_towers) if is_dark(siege) else land.everywhere
    by_lantern = int.from_bytes(siege.lit_by_lanterns)
    veiled = 0
    for pool in (*passing_pools(siege), *hero_pools(siege)):
        inside = stretches_in(land, pool)
        lit |= inside
        if pool.source in _SHOW_SHADES:
            by_lantern |= inside
    for stretch in fires(siege):
        lit |= _firelit(land, stretch, siege.eclipse_phase)
    for stretch in veil_bearers(siege):
        veiled |= land.around(stretch, VEIL_RADIUS)
    return Lighting(lit, by_lantern, veiled)


def mark_lit(siege: Siege, light: Lighting) -> None:
    """Settles which enemies are lit. A veil hides all but its bearers, and delvers dive from light."""
    plain = light.lit & ~light.veiled
    special = {"unseen": light.by_lantern & ~light.veiled, "veil": light.lit}
    for enemy in siege.enemies:
        trait = ENEMIES[enemy.kind].trait
        is_shown = special.get(trait, plain) >> enemy.stretch & 1 == 1
        if trait == "burrow":
            enemy.is_buried = is_shown
        else:
            enemy.lit = is_shown
