"""Laying mines, and what sets them off."""

from smithereens.core.game import Event, Refused, ticks
from smithereens.core.geometry import close_pairs, distance
from smithereens.games.tanks.rules.blasts import BLAST_RADIUS, explode
from smithereens.games.tanks.rules.events import Arm, Lay, Trip
from smithereens.games.tanks.rules.intents import Refusal
from smithereens.games.tanks.rules.state import Battlefield, Mine, Tank
from smithereens.games.tanks.rules.upgrades import kind_of

TRIP_RADIUS = 1.1
"""A tank this near sets an armed mine off."""
LEAP_RADIUS = 2.4
"""A sticky mine leaps onto a foe this near."""
ARMING_DISTANCE = 1.6
"""A mine arms once its own tank is this far away."""
FUSE_TICKS = ticks(12)
TRIP_TICKS = ticks(0.5)
STUCK_TICKS = ticks(1.5)
_LEAP_SHARE = 0.25  # Of the way to its tank that a sticky mine goes in a tick.


def can_lay(tank: Tank) -> bool:
    return tank.mines_out < kind_of(tank).mines


def lay(state: Battlefield, tank: Tank, events: list[Event]) -> None:
    if not can_lay(tank):
        events.append(Refused(tank.seat, Refusal.NO_MINE))
        return
    state.mines.append(Mine(state.new_id(), tank.seat, tank.x, tank.y, FUSE_TICKS))
    tank.mines_out += 1
    events.append(Lay(tank.x, tank.y, tank.seat))


def burn_all(state: Battlefield, events: list[Event]) -> None:
    """Arms, trips and counts down every mine, and sets off those whose time has come."""
    has_sticky = False
    for mine in state.mines:
        owner = state.tanks[mine.owner]
        has_sticky = has_sticky or kind_of(owner).sticky
        if mine.armed:
            mine.fuse -= 1
        elif not owner.alive or distance(mine, owner) > ARMING_DISTANCE:
            mine.armed = True
            events.append(Arm(mine.x, mine.y))
        if mine.stuck_to is not None:
            carrier = state.tanks[mine.stuck_to]
            mine.x += (carrier.x - mine.x) * _LEAP_SHARE
            mine.y += (carrier.y - mine.y) * _LEAP_SHARE
    _trip_all(state, LEAP_RADIUS if has_sticky else TRIP_RADIUS, events)
    while due := [mine for mine in state.mines if mine.fuse <= 0]:  # A blast ends the fuses in its reach.
        state.mines = [mine for mine in state.mines if mine.fuse > 0]
        for mine in due:
            mine.alive = False
            state.tanks[mine.owner].mines_out -= 1
            explode(state, mine.x, mine.y, BLAST_RADIUS, mine.owner, "mine", events)


def _trip_all(state: Battlefield, reach: float, events: list[Event]) -> None:
    bodies: list[Mine | Tank] = [m for m in state.mines if m.armed and m.fuse > TRIP_TICKS]
    if not bodies:
        return
    bodies += [tank for tank in state.tanks if tank.alive]
    for a, b in close_pairs(bodies, reach):
        mine, tank = (a, b) if isinstance(a, Mine) else (b, a)
        if isinstance(mine, Mine) and isinstance(tank, Tank) and _trips(state, mine, tank):
            events.append(Trip(mine.x, mine.y))


def _trips(state: Battlefield, mine: Mine, tank: Tank) -> bool:
    """Shortens a mine's fuse if a tank is near enough. Returns whether it did."""
    owner = state.tanks[mine.owner]
    if mine.stuck_to is not None or mine.fuse <= TRIP_TICKS:
        return False
    if kind_of(owner).sticky:
        if tank.side == owner.side or distance(mine, tank) > LEAP_RADIUS:
            return False
        mine.stuck_to = tank.seat
        mine.fuse = min(mine.fuse, STUCK_TICKS)
        return True
    if distance(mine, tank) > TRIP_RADIUS:
        return False
    mine.fuse = TRIP_TICKS
    return True
