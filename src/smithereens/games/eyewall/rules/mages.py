"""Wind mages, who drain a storm from a careful distance."""

from smithereens.core.game import Event, ticks
from smithereens.core.geometry import distance
from smithereens.games.eyewall.rules import events as ev
from smithereens.games.eyewall.rules.harm import WARD_HITS
from smithereens.games.eyewall.rules.orbit import in_sight
from smithereens.games.eyewall.rules.state import Realm, Storm, Unit
from smithereens.games.eyewall.rules.walking import Way, away, walk

STATION_DISTANCE = 340.0
NEAREST_DISTANCE = 250.0
FURTHEST_DISTANCE = 440.0
BEAM_DRAIN_RATE = 6.0
BEAM_SHARE_WHILE_MOVING = 0.6
WARD_TICKS = ticks(6)
_STATION_SLACK = 30.0


def work_beam(state: Realm, mage: Unit, storm: Storm, push: Way, events: list[Event]) -> None:
    if mage.ward < WARD_HITS and state.clock - mage.hurt_at >= WARD_TICKS:
        mage.ward = WARD_HITS
        events.append(ev.Ward(mage.x, mage.y, mage.ward))
    gap = distance(mage, storm)
    dx, dy = away(mage, storm)
    backing = _backing(gap)
    if backing or push != (0.0, 0.0):
        walk(state, mage, dx * backing + push[0], dy * backing + push[1])
    in_range = NEAREST_DISTANCE <= gap <= FURTHEST_DISTANCE
    if in_range and state.clock >= mage.staggered_until and in_sight(state, mage, storm):
        mage.drain_rate = BEAM_DRAIN_RATE * (BEAM_SHARE_WHILE_MOVING if mage.vx or mage.vy else 1.0)
        storm.beam_rate += mage.drain_rate


def _backing(gap: float) -> float:
    """The share of his speed at which a mage backs away from the eye. Below 0, he closes in."""
    if gap < NEAREST_DISTANCE:
        return 1.0
    if abs(gap - STATION_DISTANCE) < _STATION_SLACK:
        return 0.0
    if gap > 2 * FURTHEST_DISTANCE:
        return -1.0
    return 0.6 if gap < STATION_DISTANCE else -0.6
