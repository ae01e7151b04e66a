"""The places that a brain keeps out of: blasts to come, fire, kegs and the tracks of a boss."""

from functools import lru_cache

from smithereens.core.game import TICK_RATE
from smithereens.core.geometry import distance, length
from smithereens.games.tanks.rules.blasts import BLAST_RADIUS
from smithereens.games.tanks.rules.bosses import BOSSES, crushing_reach, track_of
from smithereens.games.tanks.rules.lamp import from_middle, lamp_radius
from smithereens.games.tanks.rules.mines import TRIP_RADIUS
from smithereens.games.tanks.rules.state import Battlefield, Tank
from smithereens.games.tanks.rules.table import BLAZE, HEDGE, KEG, Table

BLAST_MARGIN = BLAST_RADIUS + 0.4
NEARBY = 12.0
"""What is further off than this will have changed before the tank can get there."""

# What a step into a cell costs, on top of the usual 10.
_UNDER_TANK = 40
_IN_BLAST = 100
_ON_MINE = 600
_NEAR_KEG = 20
_ON_TRACK = 60

_KEGS_ALONE = bytes(cell == KEG for cell in range(256))
_SPREADING = 4.0  # Cells from a fire within which a hedge is as good as alight.


def keg_cover(table: Table) -> dict[int, int]:
    """The toll of each cell that a keg's blast would reach."""
    return _keg_cover(table.width, table.height, table.cells.translate(_KEGS_ALONE))


@lru_cache(maxsize=32)
def _keg_cover(width: int, height: int, kegs: bytes) -> dict[int, int]:
    table = Table(width, height, kegs)
    places = (table.centre(cell) for cell, is_keg in enumerate(kegs) if is_keg)
    return {cell: _NEAR_KEG for x, y in places for cell in table.within(x, y, BLAST_MARGIN)}


def keg_chains(table: Table) -> dict[int, list[int]]:
    """For each keg, all those that go off when it does."""
    return _keg_chains(table.width, table.height, table.cells.translate(_KEGS_ALONE))


@lru_cache(maxsize=32)
def _keg_chains(width: int, height: int, kegs: bytes) -> dict[int, list[int]]:
    table = Table(width, height, kegs)
    chains: dict[int, list[int]] = {}
    for first, is_keg in enumerate(kegs):
        if not is_keg or first in chains:
            continue
        chain = chains[first] = [first]
        for keg in chain:  # The list grows as each keg lights others.
            for cell in table.within(*table.centre(keg), BLAST_RADIUS):
                if kegs[cell] and cell not in chains:
                    chains[cell] = chain
                    chain.append(cell)
    return chains


@lru_cache(maxsize=32)
def _track_cover(width: int, height: int, name: str, x: float, y: float, phase: int) -> dict[int, int]:
    table = Table(width, height, bytes((width + 2) * (height + 2)))
    rolling = [part for part in BOSSES[name].parts if part.turn and (part.phase or phase) >= phase]
    return {
        cell: _ON_TRACK
        for part in {(part.track, part.kind): part for part in rolling}.values()
        for across, down in track_of(part)
        for cell in table.within(x + across, y + down, crushing_reach(part.kind) + 0.25)
    }


def standing_tolls(state: Battlefield) -> dict[int, int]:
    """The toll of each cell that is a risk for as long as a keg or a boss lasts. The caller only reads it."""
    table = state.table
    kegs = keg_cover(table) if KEG in table.cells else {}
    if not (boss := state.boss):
        return kegs
    return kegs | _track_cover(table.width, table.height, boss.name, boss.x, boss.y, boss.phase)


def passing_tolls(state: Battlefield, tank: Tank) -> dict[int, int]:
    """The toll of each cell near a tank that is no place to stop in just now."""
    table = state.table
    tolls = {
        table.index(other.x, other.y): _UNDER_TANK
        for other in state.tanks
        if other.alive and other is not tank and abs(other.x - tank.x) + abs(other.y - tank.y) < NEARBY
    }
    for mine in state.mines:
        if distance(mine, tank) < NEARBY:
            for cell in table.within(mine.x, mine.y, BLAST_MARGIN + 0.3):
                tolls[cell] = tolls.get(cell, 0) + _IN_BLAST
            for cell in table.within(mine.x, mine.y, TRIP_RADIUS + 0.5):
                tolls[cell] += _ON_MINE - _IN_BLAST
    for bomb in state.bombs:
        if distance(bomb, tank) < NEARBY:
            tolls |= dict.fromkeys(table.within(bomb.x, bomb.y, bomb.radius + 0.6), _IN_BLAST)
    if state.blazes:
        near = table.within(tank.x, tank.y, NEARBY / 2)
        if any(table.cells[cell] == BLAZE for cell in near):
            tolls |= {cell: _IN_BLAST for cell in near if table.cells[cell] == HEDGE}
    return tolls


def is_pressing(state: Battlefield, tank: Tank) -> bool:
    """Whether a bomb or a fire is near enough to a tank to be driven away from at once."""
    if any(distance(bomb, tank) < bomb.radius + 1.5 for bomb in state.bombs):
        return True
    table = state.table
    return bool(state.blazes) and any(table.cells[c] == BLAZE for c in table.within(tank.x, tank.y, 2.5))


def exposure(state: Battlefield, x: float, y: float) -> float:
    """The cost of being at a place in a moment's time: near a mine, a bomb or a fire, or out of the light."""
    cost = 0.0
    for mine in state.mines:
        gap = length(mine.x - x, mine.y - y)
        if gap < BLAST_RADIUS + 0.3:
            tripped = mine.fuse < TICK_RATE or (mine.armed and gap < TRIP_RADIUS + 0.2)
            cost += (BLAST_RADIUS + 0.6 - gap) * (2.0 if tripped else 0.15)
    for bomb in state.bombs:
        overlap = bomb.radius + 0.5 - length(bomb.x - x, bomb.y - y)
        if overlap > 0:
            cost += overlap * (2.5 if bomb.fuse < TICK_RATE else 0.8)
    if state.blazes:
        cost += _heat(state.table, x, y)
    radius = lamp_radius(state, TICK_RATE)
    return cost if radius is None else cost + 2 * max(0.0, from_middle(state, x, y) + 0.5 - radius)


def _heat(table: Table, x: float, y: float) -> float:
    ground = table.at(x, y)
    if ground == BLAZE:
        return 8.0
    reach = _SPREADING if ground == HEDGE else 1.0
    fires = (table.centre(cell) for cell in table.within(x, y, reach) if table.cells[cell] == BLAZE)
    return reach - min((length(x - a, y - b) for a, b in fires), default=reach)
