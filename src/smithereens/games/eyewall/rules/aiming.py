"""What a throw would lock on to."""

from collections.abc import Iterator

from smithereens.core.geometry import distance, length
from smithereens.core.trig import DEGREE, bearing, swing
from smithereens.games.eyewall.rules.kinds import ARCHMAGE, KNIGHT, MAGE, TOWER
from smithereens.games.eyewall.rules.state import Building, Realm, Unit

STICK_REACH = 420.0
ASSIST_REACH = 90.0
AUTO_REACH = 640.0
CONE = 80 * DEGREE
# The lowest priority is locked on to first.
_PRIORITY = {ARCHMAGE: 0, MAGE: 1, TOWER: 2, KNIGHT: 3}
_OTHER_OBJECTIVE = 4
_OTHER_BUILDING = 5


def _candidates(state: Realm) -> Iterator[tuple[int, Unit | Building]]:
    for body in state.bodies:
        if body.kind in _PRIORITY and not (isinstance(body, Building) and body.torn):
            yield _PRIORITY[body.kind], body
        elif body.goal is not None:
            yield _OTHER_OBJECTIVE, body
        elif isinstance(body, Building):
            yield _OTHER_BUILDING, body


def auto_target(state: Realm) -> Unit | Building | None:
    """Chooses among mages at any bearing and the rest within a cone ahead, by priority and then distance."""
    storm = state.storm
    found = []
    for priority, target in _candidates(state):
        if (gap := distance(storm, target)) <= AUTO_REACH:
            off = abs(swing(storm.heading, bearing(target.x - storm.x, target.y - storm.y)))
            if target.kind in (MAGE, ARCHMAGE) or off <= CONE // 2:
                found.append((priority, gap, target.id, target))
    return min(found, key=lambda each: each[:3])[3] if found else None


def assist_target(state: Realm, x: float, y: float) -> Unit | None:
    """The unit that a manual aim is pulled on to."""
    nearest = min(state.units, key=lambda each: length(each.x - x, each.y - y), default=None)
    return nearest if nearest and length(nearest.x - x, nearest.y - y) <= ASSIST_REACH else None
