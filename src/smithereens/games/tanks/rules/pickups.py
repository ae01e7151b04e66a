"""An arena's crates. One lands every few seconds, and gives its upgrade to the first tank there."""

from smithereens.core.game import Event, ticks
from smithereens.core.geometry import distance, length
from smithereens.core.rng import Rng
from smithereens.games.tanks.rules.events import Drop, Pickup
from smithereens.games.tanks.rules.state import Battlefield, Crate, Pickups
from smithereens.games.tanks.rules.table import CORK, HEDGE, HOLE, PIPE, Table
from smithereens.games.tanks.rules.upgrades import UPGRADES, fit

FIRST_DROP_TICKS = ticks(2)
DROP_TICKS = ticks(6)
MOST_CRATES = 3
PICKUP_REACH = 0.8
_SPOTS = 8
_SPOTS_APART = 2.5
_CRATE_STREAM = 1000  # No seat has this number, and each bot draws from its seat's stream.


def opening(table: Table, starts: list[tuple[float, float]], seed: int) -> Pickups:
    """Crates land on the cells that favour no start much, and that a tank can get to."""

    def unfairness(place: tuple[float, float]) -> float:
        gaps = [length(place[0] - x, place[1] - y) for x, y in starts]
        return max(gaps) - min(gaps)

    places = [table.centre(cell) for cell in _reachable(table, starts) if table.cells[cell] < HEDGE]
    spots: list[tuple[float, float]] = []
    for x, y in sorted(places, key=unfairness):
        if len(spots) < _SPOTS and all(length(x - a, y - b) >= _SPOTS_APART for a, b in spots):
            spots.append((x, y))
    return Pickups(Rng.seeded(seed, _CRATE_STREAM), spots)


def _reachable(table: Table, starts: list[tuple[float, float]]) -> list[int]:
    found = [table.index(x, y) for x, y in starts]
    seen = dict.fromkeys(found)
    for cell in found:  # The list grows as the flood spreads.
        for near in (*table.beside(cell), table.pipes.get(cell, cell)):
            if near not in seen and (table.cells[near] < HOLE or table.cells[near] in (CORK, PIPE)):
                seen[near] = None
                found.append(near)
    return found


def run(state: Battlefield, pickups: Pickups, events: list[Event]) -> None:
    if state.fight_ticks % DROP_TICKS == FIRST_DROP_TICKS and len(pickups.crates) < MOST_CRATES:
        taken = [(crate.x, crate.y) for crate in pickups.crates]
        if free := [spot for spot in pickups.spots if spot not in taken]:
            x, y = pickups.rng.choice(free)
            pickups.crates.append(Crate(x, y, pickups.rng.choice(list(UPGRADES))))
            events.append(Drop(x, y))
    for crate in list(pickups.crates):
        near = [(distance(tank, crate), tank.seat) for tank in state.tanks if tank.alive]
        if near and min(near)[0] <= PICKUP_REACH:
            tank = state.tanks[min(near)[1]]
            fit(tank, crate.upgrade)
            pickups.crates.remove(crate)
            events.append(Pickup(crate.x, crate.y, tank.seat, crate.upgrade))
