"""Cavalry, who rear, and then charge in a straight line through the orbit."""

from smithereens.core.game import Event, ticks
from smithereens.core.geometry import distance
from smithereens.core.trig import bearing, unit
from smithereens.games.eyewall.rules import events as ev
from smithereens.games.eyewall.rules.energy import sting
from smithereens.games.eyewall.rules.harm import hurt
from smithereens.games.eyewall.rules.orbit import in_sight, knock_out
from smithereens.games.eyewall.rules.state import LONG_AGO, Realm, Storm, Unit
from smithereens.games.eyewall.rules.walking import BEAT_SECONDS, Way, keep_distance

STAND_OFF = 230.0
"""How far outside the orbit a rider waits."""
RUN_UP = 90.0
"""How much further out than that he will charge from."""
REAR_TICKS = ticks(0.9)
CHARGE_TICKS = ticks(1.5)
CHARGE_SPEED = 560.0
REST_TICKS = ticks(3.5)
LANCE = 50.0
"""How near the core a charge must pass."""
LANCE_ENERGY = 7.0
LANCE_PIECES = 3


def is_charging(state: Realm, rider: Unit) -> bool:
    """A rider at the gallop cannot be lifted."""
    return 0 <= state.clock - rider.charges_at < CHARGE_TICKS and state.clock >= rider.frozen_until


def ride(state: Realm, rider: Unit, storm: Storm, push: Way, events: list[Event]) -> None:
    if is_charging(state, rider):
        _gallop(state, rider, storm, events)
    elif state.clock >= max(rider.charges_at, rider.staggered_until):
        spare = keep_distance(state, rider, storm, storm.size.orbit + STAND_OFF, push)
        is_rested = state.clock >= rider.charges_at + CHARGE_TICKS + REST_TICKS
        if is_rested and spare < RUN_UP and in_sight(state, rider, storm):
            _rear(state, rider, storm, events)


def _rear(state: Realm, rider: Unit, storm: Storm, events: list[Event]) -> None:
    rider.vx = 0.0
    rider.vy = 0.0
    rider.charges_at = state.clock + REAR_TICKS
    rider.heading = bearing(storm.x - rider.x, storm.y - rider.y)
    events.append(ev.Rear(rider.x, rider.y))


def _gallop(state: Realm, rider: Unit, storm: Storm, events: list[Event]) -> None:
    dx, dy = (part * CHARGE_SPEED * BEAT_SECONDS for part in unit(rider.heading))
    if state.walls.between(rider.x, rider.y, rider.x + 1.5 * dx, rider.y + 1.5 * dy) is not None:
        rider.charges_at = LONG_AGO
        rider.staggered_until = state.clock + REST_TICKS
        return
    x, y = state.inside(rider.x + dx, rider.y + dy)
    rider.vx, rider.vy = (x - rider.x) / BEAT_SECONDS, (y - rider.y) / BEAT_SECONDS
    strikes = distance(rider, storm) <= storm.size.core + LANCE and not storm.surge_ticks_left
    if strikes and state.clock >= rider.ready_at:
        rider.ready_at = state.clock + CHARGE_TICKS
        state.count("trample")
        sting(state, storm, LANCE_ENERGY, "cavalry", events)
        knock_out(state, storm, LANCE_PIECES, events)
        if storm.traits.backlash:
            hurt(state, storm, rider, storm.traits.backlash, "wind", events)
