"""What a throw would lock on to."""

from collections.abc import Iterator

from smithereens.core.geometry import distance, length
from smithereens.core.trig import DEGREE, bearing, swing
from smithereens.games.eyewall.rules.kinds import ARCHMAGE, KNIGHT, MAGE, TOWER
from smithereens.games.eyewall.rules.state import Building, Realm, Unit

STICK_REACH, ASSIST, AUTO_REACH = 420.0, 90.0, 640.0
CONE = 80 * DEGREE
# The lower, the sooner. Other objectives come next, and other buildings last.
_PRIORITY = {ARCHMAGE: 0, MAGE: 1, TOWER: 2, KNIGHT: 3}


def _candidates(state: Realm) -> Iterator[tuple[int, Unit | Building]]:
    yield from (
        (_PRIORITY.get(each.kind, 4), each)
        for each in state.units
        if each.kind in _PRIORITY or each.goal is not None
    )
    for each in state.buildings:
        if each.standing:
            yield (
                (_PRIORITY[TOWER] if each.kind == TOWER and not each.torn else 4 + (each.goal is None)),
                each,
            )


def auto_target(state: Realm) -> Unit | Building | None:
    """Mages at any bearing, and the rest within a cone ahead; by priority, then distance."""
    storm, found = state.storm, []
    for priority, target in _candidates(state):
        if (gap := distance(storm, target)) <= AUTO_REACH:
            off = abs(swing(storm.heading, bearing(target.x - storm.x, target.y - storm.y)))
            if target.kind in (MAGE, ARCHMAGE) or off <= CONE // 2:
                found.append((priority, gap, target.id, target))
    return min(found, key=lambda each: each[:3])[3] if found else None


def assisted(state: Realm, x: float, y: float) -> Unit | None:
    """The unit that a manual aim is pulled on to."""
    nearest = min(state.units, key=lambda each: length(each.x - x, each.y - y), default=None)
    return nearest if nearest and length(nearest.x - x, nearest.y - y) <= ASSIST else None
