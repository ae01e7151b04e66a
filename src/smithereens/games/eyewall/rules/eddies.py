"""The small whirls that cards give a storm: satellites that circle it, and the eddies in its wake."""

from smithereens.core.game import Event, ticks
from smithereens.core.trig import TURN, unit
from smithereens.games.eyewall.rules.harm import hurt_all
from smithereens.games.eyewall.rules.state import Eddy, Realm, Storm

EDDY_REACH = 85.0
EDDY_TICKS = ticks(4)
BITE_TICKS = ticks(0.3)
SATELLITE_DAMAGE = 1.5
SATELLITE_GAP = 70.0
"""How far outside the orbit a satellite goes round."""
_SATELLITE_SPIN = 13


def satellites_of(state: Realm, storm: Storm) -> list[Eddy]:
    count = 0 if storm.spent else int(storm.traits.satellites)
    reach = storm.size.orbit + SATELLITE_GAP
    ways = (unit(state.clock * _SATELLITE_SPIN + number * TURN // count) for number in range(count))
    return [Eddy(storm.seat, storm.x + dx * reach, storm.y + dy * reach, state.clock) for dx, dy in ways]


def whirl(state: Realm, events: list[Event]) -> None:
    if state.clock % BITE_TICKS:
        return
    state.eddies = [eddy for eddy in state.eddies if eddy.ends_at > state.clock]
    for eddy in state.eddies:
        storm = state.storms[eddy.seat]
        hurt_all(state, storm, eddy, EDDY_REACH, storm.traits.wake, "wind", events)
    for storm in state.storms:
        for satellite in satellites_of(state, storm):
            hurt_all(state, storm, satellite, EDDY_REACH, SATELLITE_DAMAGE, "graze", events)
