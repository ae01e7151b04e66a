"""How units get about, and the beasts and villagers, who do nothing else."""

from operator import attrgetter

from smithereens.core.game import TICK_RATE, Event, ticks
from smithereens.core.geometry import Placed, distance, length
from smithereens.games.eyewall.rules import events as ev
from smithereens.games.eyewall.rules.kinds import KINDS, LARGEST_RADIUS, MAGE
from smithereens.games.eyewall.rules.state import BEAT, Realm, Storm, Unit

PANIC = 330.0
"""Beasts run from this near, and half the pull more."""
SIGHT = 560.0
MAGES_APART = 120.0
BEAT_SECONDS = BEAT / TICK_RATE
_ELBOW_ROOM = 34.0
_NEIGHBOURS = 4
"""A unit minds only so many others, and buildings, so that a crowd costs no more for being dense."""
_MOST_OBSTACLES = 16
_HALF_WIDTH = 12.0
_BLEAT_TICKS = ticks(2.2)
_BY_X = attrgetter("x")

Way = tuple[float, float]


def away(walker: Placed, source: Placed) -> Way:
    """The unit vector from `source` to `walker`."""
    gap = distance(walker, source)
    return ((walker.x - source.x) / gap, (walker.y - source.y) / gap) if gap else (1.0, 0.0)


def notices(defender: Unit, storm: Storm, events: list[Event]) -> bool:
    """Alerts a defender who can see the eye, and returns whether he has ever seen it."""
    if not defender.alert and distance(defender, storm) <= SIGHT:
        defender.alert = True
        events.append(ev.Alert(defender.x, defender.y, defender.id))
    return defender.alert


def crowding(state: Realm) -> dict[int, Way]:
    """The way that each alert defender would step to have room, by id. Mages want much more room."""
    defenders = [each for each in state.units if each.alert and KINDS[each.kind].role == "defender"]
    defenders.sort(key=_BY_X)
    mages = [each for each in defenders if each.kind == MAGE]
    pushes: dict[int, Way] = {}
    for crowd, room in ((defenders, _ELBOW_ROOM), (mages, MAGES_APART)):
        for index, left in enumerate(crowd, 1):
            for right in crowd[index : index + _NEIGHBOURS]:
                if right.x - left.x <= room and abs(right.y - left.y) <= room:
                    _push_apart(pushes, left, right)
    return pushes


def _push_apart(pushes: dict[int, Way], one: Unit, other: Unit) -> None:
    dx, dy = away(one, other)
    for walker, sign in ((one, 0.5), (other, -0.5)):
        x, y = pushes.get(walker.id, (0.0, 0.0))
        pushes[walker.id] = x + sign * dx, y + sign * dy


def walk(state: Realm, walker: Unit, dx: float, dy: float) -> None:
    """Sets a unit going for a beat, round buildings and along walls. A unit vector gives its full speed."""
    stride = KINDS[walker.kind].speed * BEAT_SECONDS / max(1.0, length(dx, dy))
    x, y = walker.x + dx * stride, walker.y + dy * stride
    for building in state.buildings_near(x, y, LARGEST_RADIUS)[:_MOST_OBSTACLES]:
        reach = KINDS[building.kind].radius + _HALF_WIDTH
        if building.stands and abs(x - building.x) < reach:
            gap = length(x - building.x, y - building.y)
            if 0 < gap < reach:
                step = min(stride, reach - gap) / gap
                x += (x - building.x) * step
                y += (y - building.y) * step
    x, y = state.inside(*state.walls.slide(walker.x, walker.y, x - walker.x, y - walker.y, _HALF_WIDTH))
    walker.vx, walker.vy = (x - walker.x) / BEAT_SECONDS, (y - walker.y) / BEAT_SECONDS


def keep_distance(state: Realm, walker: Unit, storm: Storm, wanted: float, push: Way) -> float:
    """Walks a unit toward `wanted` from the eye, and returns how much further off than that it is."""
    spare = distance(walker, storm) - wanted
    dx, dy = away(walker, storm)
    closing = max(-0.6, min(1.0, spare / 24))  # He backs off slower than he comes on.
    walk(state, walker, push[0] - dx * closing, push[1] - dy * closing)
    return spare


def flee(state: Realm, beast: Unit, storm: Storm, events: list[Event]) -> None:
    if distance(beast, storm) > PANIC + storm.pull / 2:
        return
    beast.alert = True
    walk(state, beast, *away(beast, storm))
    if state.clock >= beast.ready_at:
        beast.ready_at = state.clock + _BLEAT_TICKS + state.rng.below(_BLEAT_TICKS)
        events.append(ev.Bleat(beast.x, beast.y, beast.kind))
