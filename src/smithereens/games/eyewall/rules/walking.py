"""How units get about, and the beasts, who do nothing else."""

from smithereens.core.game import TICK_RATE, Event, ticks
from smithereens.core.geometry import Placed, close_pairs, distance, length
from smithereens.games.eyewall.rules import events as ev
from smithereens.games.eyewall.rules.harm import inside
from smithereens.games.eyewall.rules.kinds import KINDS, MAGE
from smithereens.games.eyewall.rules.state import Realm, Unit

PANIC = 330.0
"""Beasts run from this near, and half the pull more."""
MAGES_APART = 120.0
_ELBOW_ROOM = 34.0
_HALF_WIDTH = 10.0
_BLEAT_TICKS = ticks(2.2)


def away(walker: Placed, source: Placed) -> tuple[float, float]:
    """The unit vector from `source` to `walker`."""
    gap = distance(walker, source)
    return ((walker.x - source.x) / gap, (walker.y - source.y) / gap) if gap else (1.0, 0.0)


def crowding(state: Realm) -> dict[int, tuple[float, float]]:
    """The way that each alert defender would step to have room, by id. Mages want much more room."""
    defenders = [each for each in state.units if each.alert and KINDS[each.kind].role == "defender"]
    mages = [each for each in defenders if each.kind == MAGE]
    pushes: dict[int, tuple[float, float]] = {}
    for crowd, room in ((defenders, _ELBOW_ROOM), (mages, MAGES_APART)):
        for pair in close_pairs(crowd, room):
            for walker, other in (pair, pair[::-1]):
                dx, dy = away(walker, other)
                x, y = pushes.get(walker.id, (0.0, 0.0))
                pushes[walker.id] = x + dx, y + dy
    return pushes


def walk(state: Realm, walker: Unit, dx: float, dy: float) -> None:
    """Moves a unit round buildings and along walls, at full speed if (dx, dy) is a unit vector or longer."""
    kind = KINDS[walker.kind]
    stride = kind.speed / TICK_RATE / max(1.0, length(dx, dy))
    x, y = walker.x + dx * stride, walker.y + dy * stride
    for building in state.buildings:
        if -150.0 < building.x - x < 150.0 and -150.0 < building.y - y < 150.0 and building.stands:
            reach = KINDS[building.kind].radius + _HALF_WIDTH
            gap = length(x - building.x, y - building.y)
            if 0 < gap < reach:
                x = building.x + (x - building.x) * reach / gap
                y = building.y + (y - building.y) * reach / gap
    x, y = inside(state, *state.walls.slide(walker.x, walker.y, x - walker.x, y - walker.y, _HALF_WIDTH))
    walker.vx, walker.vy = (x - walker.x) * TICK_RATE, (y - walker.y) * TICK_RATE
    walker.x, walker.y = x, y


def flee(state: Realm, beast: Unit, events: list[Event]) -> None:
    storm = state.storm
    beast.alert = distance(beast, storm) <= PANIC + storm.pull / 2
    if beast.alert:
        walk(state, beast, *away(beast, storm))
        if not beast.cooldown_ticks_left:
            beast.cooldown_ticks_left = _BLEAT_TICKS + state.rng.below(_BLEAT_TICKS)
            events.append(ev.Bleat(beast.x, beast.y, beast.kind))
