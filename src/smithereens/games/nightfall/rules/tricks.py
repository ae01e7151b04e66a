"""What enemies do to towers: snuffing their lights, and punishing those that huddle."""

from collections.abc import Callable, Iterable

from smithereens.core.game import Event, ticks
from smithereens.core.geometry import length
from smithereens.games.nightfall.rules.events import Snuffed, Stunned, Wailed
from smithereens.games.nightfall.rules.light import update_tower_light
from smithereens.games.nightfall.rules.roads import cells_touching, middle
from smithereens.games.nightfall.rules.stage import Cell
from smithereens.games.nightfall.rules.state import NO_TOWER, Enemy, Siege, Tower

Trick = Callable[[Siege, Enemy, list[Event]], int]
"""Plays an enemy's trick, and returns the ticks until its next."""

SNUFF_TICKS = ticks(4)
SNUFF_REACH = 2.6
WAIL_REACH = 3.5
WAIL_TICKS_A_TOWER = ticks(1.5)
"""How long a huddle is stunned for, for each of its towers after the first."""
LONGEST_WAIL = ticks(6)
STONE_REACH = 3.5
STONE_FREE_TOWERS = 3
STONE_A_TOWER = 0.22
"""The share of damage that a gargoyle shrugs off for each tower near it beyond the first few."""
HARDEST_STONE = 0.88
_SNUFF_REST = ticks(5)
_WAIL_REST = ticks(7)
_SEARCH_REST = ticks(0.3)


def towers_near(siege: Siege, x: float, y: float, reach: float) -> list[Tower]:
    return [
        tower
        for tower in siege.towers.values()
        if abs(tower.x - x) <= reach and length(tower.x - x, tower.y - y) <= reach
    ]


def stun(siege: Siege, tower: Tower, lasts: int, events: list[Event]) -> None:
    """Stops a tower working for some ticks. Its light burns on."""
    tower.stunned_until = max(tower.stunned_until, siege.clock + lasts)
    events.append(Stunned(tower.x, tower.y))


def snuff_largest(siege: Siege, enemy: Enemy, towers: Iterable[Tower], events: list[Event]) -> bool:
    """Puts out the largest of some lights, and of equal ones the nearest. Returns whether it could."""
    x, y = siege.land.points[enemy.stretch]
    alight = [tower for tower in towers if not tower.snuffed_until and tower.stats.trait != "steady"]
    if not alight:
        return False
    tower = min(alight, key=lambda each: (-each.stats.light, length(each.x - x, each.y - y), each.id))
    tower.snuffed_until = siege.clock + SNUFF_TICKS
    update_tower_light(siege)
    events.append(Snuffed(x, y, tower.id))
    return True


def snuff(siege: Siege, enemy: Enemy, events: list[Event]) -> int:
    """A snuffer puts out a beacon in its reach, which stays out, or else a tower's light."""
    x, y = siege.land.points[enemy.stretch]
    for beacon in siege.beacons_until:
        beacon_x, beacon_y = middle(siege.land.beacons[beacon])
        if length(beacon_x - x, beacon_y - y) <= SNUFF_REACH:
            del siege.beacons_until[beacon]
            events.append(Snuffed(beacon_x, beacon_y, NO_TOWER))
            return _SNUFF_REST
    has_snuffed = snuff_largest(siege, enemy, towers_near(siege, x, y, SNUFF_REACH), events)
    return _SNUFF_REST if has_snuffed else _SEARCH_REST


def wail(siege: Siege, enemy: Enemy, events: list[Event]) -> int:
    """A banshee stuns a huddle that has a tower in her reach. A tower that stands alone is deaf to her."""
    x, y = siege.land.points[enemy.stretch]
    hearers = [tower for tower in towers_near(siege, x, y, WAIL_REACH) if tower.stunned_until <= siege.clock]
    by_cell = {tower.cell: tower for tower in siege.towers.values()} if hearers else {}
    for hearer in hearers:
        huddle = _huddle_of(hearer, by_cell)
        if len(huddle) > 1:
            events.append(Wailed(x, y))
            for tower in huddle:
                stun(siege, tower, min(LONGEST_WAIL, WAIL_TICKS_A_TOWER * (len(huddle) - 1)), events)
            return _WAIL_REST
    return _SEARCH_REST


def _huddle_of(tower: Tower, by_cell: dict[Cell, Tower]) -> list[Tower]:
    """A tower, those that touch it, those that touch them, and so on."""
    huddle = [tower]
    seen = {tower.cell}
    for member in huddle:
        for cell in cells_touching(member.cell):
            if cell in by_cell and cell not in seen:
                seen.add(cell)
                huddle.append(by_cell[cell])
    return huddle


def stone_among(towers: int) -> float:
    """The share of damage that a gargoyle shrugs off with so many towers near."""
    return min(HARDEST_STONE, STONE_A_TOWER * max(0, towers - STONE_FREE_TOWERS))


def harden(siege: Siege, enemy: Enemy, events: list[Event]) -> int:
    enemy.stone = stone_among(len(towers_near(siege, *siege.land.points[enemy.stretch], STONE_REACH)))
    return _SEARCH_REST
