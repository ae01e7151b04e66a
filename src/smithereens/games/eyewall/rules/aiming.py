"""What a throw would lock on to."""

from collections.abc import Iterator

from smithereens.core.geometry import distance, length
from smithereens.core.trig import DEGREE, bearing, swing
from smithereens.games.eyewall.rules import kinds
from smithereens.games.eyewall.rules.state import Building, Realm, Storm, Unit

STICK_REACH = 420.0
ASSIST_REACH = 90.0
AUTO_REACH = 640.0
CONE = 80 * DEGREE
_AT_ANY_BEARING = (kinds.MAGE, kinds.ARCHMAGE, kinds.SUNSTONE)
# The lowest priority is locked on to first.
_PRIORITY = {
    kinds.ARCHMAGE: 0,
    kinds.SUNSTONE: 0,
    kinds.MAGE: 1,
    kinds.BELL: 2,
    kinds.BALLISTA: 2,
    kinds.TOWER: 2,
    kinds.LODESTONE: 2,
    kinds.CAVALRY: 3,
    kinds.KNIGHT: 3,
}
_OTHER_OBJECTIVE = 4
_OTHER_BUILDING = 5


def _candidates(state: Realm, storm: Storm) -> Iterator[tuple[int, Unit | Building]]:
    for creature in state.units:
        if creature.kind == kinds.ARCHMAGE and creature.ward:
            continue
        if creature.kind in _PRIORITY or creature.goal is not None:
            yield _PRIORITY.get(creature.kind, _OTHER_OBJECTIVE), creature
    for building in state.buildings_near(storm.x, storm.y, AUTO_REACH):
        if state.is_sealed(building):
            continue
        if building.kind in _PRIORITY and not building.torn:
            yield _PRIORITY[building.kind], building
        elif building.stands:
            yield _OTHER_BUILDING if building.goal is None else _OTHER_OBJECTIVE, building


def auto_target(state: Realm, storm: Storm) -> Unit | Building | None:
    """Chooses among mages at any bearing and the rest within a cone ahead, by priority and then distance."""
    found = []
    for priority, target in _candidates(state, storm):
        if (gap := distance(storm, target)) <= AUTO_REACH:
            off = abs(swing(storm.heading, bearing(target.x - storm.x, target.y - storm.y)))
            if target.kind in _AT_ANY_BEARING or off <= CONE // 2:
                found.append((priority, gap, target.id, target))
    return min(found, key=lambda each: each[:3])[3] if found else None


def assist_target(state: Realm, x: float, y: float) -> Unit | None:
    """The unit that a manual aim is pulled on to."""
    nearest = min(state.units, key=lambda each: length(each.x - x, each.y - y), default=None)
    return nearest if nearest and length(nearest.x - x, nearest.y - y) <= ASSIST_REACH else None


def partner_ahead(state: Realm, storm: Storm, x: float, y: float) -> Storm | None:
    """The other storm, if it is in range and a stick's aim at (x, y) is pointing at it."""
    for other in state.storms:
        if other is not storm and distance(other, storm) <= AUTO_REACH:
            off = swing(bearing(x - storm.x, y - storm.y), bearing(other.x - storm.x, other.y - storm.y))
            if abs(off) <= CONE // 6:
                return other
    return None
