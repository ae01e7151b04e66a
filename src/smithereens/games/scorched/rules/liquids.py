"""Napalm and liquid dirt: drops that run downhill until they can get no lower."""

from collections import Counter
from collections.abc import Callable

from smithereens.core.game import Event
from smithereens.games.scorched.rules import dirt
from smithereens.games.scorched.rules.catalogue import WEAPONS
from smithereens.games.scorched.rules.damage import hurt
from smithereens.games.scorched.rules.state import WIDTH, Drop, Flow, Yard

LICKS = 10
"""How many times napalm burns what is in it, once it has all come to rest."""
_TICKS_PER_LICK = 12
_TICKS_PER_CELL = 2
_LEVEL_SIGHT = 10  # How far along a level a drop looks for a way down.
_HEAT_REACH = 2  # Cells from a hull.

Blocked = Callable[[int, int], bool]


def run(yard: Yard, events: list[Event], flow: Flow) -> bool:
    """Runs a flow for one tick. Returns whether there is more to come."""
    flow.age += 1
    burns = WEAPONS[flow.weapon].family == "napalm"
    running = bool(flow.drops_to_pour or flow.drops)
    if running and not flow.age % _TICKS_PER_CELL:
        _trickle(yard, flow, burns)
    if burns and not flow.age % _TICKS_PER_LICK:
        _lick(yard, events, flow, running)
    return running or (burns and flow.licks < LICKS)


def _trickle(yard: Yard, flow: Flow, burns: bool) -> None:
    pool = set(flow.pool)
    hulls = yard.living  # A hull is a dam, so napalm pools against a tank on a slope.

    def blocked(x: int, y: int) -> bool:
        if not 0 <= x < WIDTH or (x, y) in pool or dirt.solid(yard.dirt, x, y):
            return True
        if burns and y < yard.water:  # It floats.
            return True
        return any(tank.covers(x, y) for tank in hulls)

    if flow.drops_to_pour:
        flow.drops_to_pour -= 1
        flow.drops.append(Drop(flow.x, flow.y, 1 if flow.drops_to_pour % 2 else -1))
    moving = []
    for drop in flow.drops:
        while blocked(drop.x, drop.y):  # The level has risen past it.
            drop.y += 1
        if _moves(drop, blocked):
            moving.append(drop)
        elif burns:
            pool.add((drop.x, drop.y))
            flow.pool.append((drop.x, drop.y))
        else:
            dirt.heap(yard, [(drop.x, drop.y)])
    flow.drops = moving


def _moves(drop: Drop, blocked: Blocked) -> bool:
    if not blocked(drop.x, drop.y - 1):
        drop.y -= 1
        return True
    for way in (drop.way, -drop.way):
        for out in range(1, _LEVEL_SIGHT + 1):
            if blocked(drop.x + way * out, drop.y):
                break
            if not blocked(drop.x + way * out, drop.y - 1):
                drop.x += way
                drop.way = way
                return True
    return False


def _lick(yard: Yard, events: list[Event], flow: Flow, running: bool) -> None:
    """A pool burns by its depth. Until it is all at rest, a tank in its way is only singed."""
    flow.licks += not running
    cells = [(drop.x, drop.y) for drop in flow.drops] + flow.pool
    for tank in yard.living:
        depths = Counter(
            x for x, y in cells if abs(x - tank.x) <= 1 + _HEAT_REACH and -_HEAT_REACH <= y - tank.y <= 4
        )
        if depths:
            amount = 1 if running else WEAPONS[flow.weapon].damage * max(depths.values())
            hurt(yard, events, tank, amount, flow.owner, flow.weapon)
