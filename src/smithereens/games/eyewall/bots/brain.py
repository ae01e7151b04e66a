"""The pilot: feed until big enough, go for the nearest objective, and throw at whatever is doing harm."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct

from smithereens.core.geometry import Placed, distance, length
from smithereens.core.rng import Rng
from smithereens.core.trig import DEGREE, bearing, unit
from smithereens.games.eyewall.rules.aiming import auto_target
from smithereens.games.eyewall.rules.hurling import THROW_SPEED
from smithereens.games.eyewall.rules.kinds import ARCHMAGE, CATEGORIES, KINDS, KNIGHT, MAGE, TOWER
from smithereens.games.eyewall.rules.orbit import in_sight
from smithereens.games.eyewall.rules.standing import is_razed
from smithereens.games.eyewall.rules.state import FULL_TILT, Building, Intent, Prop, Realm, Unit
from smithereens.games.eyewall.rules.steering import can_surge


class Skill(NamedTuple):
    glance: int
    """Ticks between two decisions."""
    error: float
    """Of its aim, in degrees."""
    plans: bool
    """It leads a target, surges, minds its energy early and picks the heavier things up."""
    razes: bool = False


PILOT, IDLE = "pilot", "idle"
SKILLS = {
    PILOT: Skill(8, 0.0, True),
    "razer": Skill(8, 0.0, True, razes=True),
    "novice": Skill(24, 3.0, False),
}
NAMES = (*SKILLS, IDLE)

_HUNGRY, _FED, _NOVICE_HUNGRY = 45.0, 75.0, 25.0
_THROWING_RANGE = 540.0
_DUELLING_RANGES = {MAGE: 215.0, ARCHMAGE: 340.0}
_GUARDED = 700.0
_FOODS_TRIED = 16


class Mind(Struct):
    skill: str
    rng: Rng
    heading_for: tuple[float, float] | None = None
    stop_at: float = 0.0
    aim: tuple[int, int] | None = None
    feeding: bool = False
    surge: bool = False


def new_mind(name: str, seed: int, seat: int) -> Mind:
    return Mind(name, Rng.seeded(seed, seat + 1))


def think(mind: Mind, state: Realm, seat: int) -> Intent | None:
    if mind.skill == IDLE or state.clock < 0:
        return None
    skill, storm = SKILLS[mind.skill], state.storm
    ready = sum([bool(piece.ready) for piece in storm.pieces])
    throw = mind.aim is not None and 0 < min(storm.volley, len(storm.pieces)) <= ready
    if state.tick % skill.glance == 0 or (throw and skill.plans):
        _decide(mind, skill, state)
    dx, dy = (
        (mind.heading_for[0] - storm.x, mind.heading_for[1] - storm.y) if mind.heading_for else (0.0, 0.0)
    )
    gap = length(dx, dy)
    tilt = FULL_TILT * max(0.0, min(1.0, (gap - mind.stop_at) / 40)) / gap if gap else 0.0
    surge, mind.surge = mind.surge, False
    return Intent(
        int(dx * tilt), int(dy * tilt), mind.aim, mind.aim is not None, throw and mind.aim is not None, surge
    )


def _decide(mind: Mind, skill: Skill, state: Realm) -> None:
    storm, goal = state.storm, _goal(skill, state)
    foe = _foe(state) if skill.plans else auto_target(state)
    if not skill.plans and not (foe and (isinstance(foe, Unit) or foe.kind == TOWER)):
        foe = None
    too_small = goal is not None and storm.category < _category_for(skill, state, goal)
    hungry = _NOVICE_HUNGRY if not skill.plans else _FED if mind.feeding else _HUNGRY
    mind.feeding = storm.energy < hungry
    duel = foe is not None and foe.kind in (MAGE, ARCHMAGE)
    needs_food = mind.feeding or (too_small and not duel) or (duel and len(storm.pieces) < storm.volley)
    food = _food(skill, state, heavy=too_small and not mind.feeding) if needs_food else None
    target = food or (foe if duel else goal)
    if target:
        mind.heading_for, mind.stop_at = (target.x, target.y), _stand_off(state, target)
        mind.surge = skill.plans and can_surge(storm) and distance(storm, target) > mind.stop_at + 330
    mark = foe or (
        goal if too_small and not food and goal and distance(storm, goal) < _THROWING_RANGE else None
    )
    if mark is None and too_small and not food and goal and length(storm.vx, storm.vy) < 60:
        mark = goal  # Stopped by a wall, with nothing left to eat: chip through it.
    mind.aim = _aim(mind, skill, state, mark) if mark else None


def _stand_off(state: Realm, target: Prop | Building | Unit) -> float:
    """It stays inside a mage's beam and outside the Archmage's blink, and tears a building from beside it."""
    storm = state.storm
    if isinstance(target, Prop) or not in_sight(state, storm, target):
        return 0.0
    if isinstance(target, Building):
        return 0.75 * storm.pull
    return _DUELLING_RANGES.get(target.kind, 0.0)


def _goal(skill: Skill, state: Realm) -> Unit | Building | None:
    """The nearest objective, with those that it is big enough for first. A razer leaves them until last."""
    storm = state.storm
    standing = state.bodies
    goals = [each for each in standing if each.goal is not None]
    if skill.razes and not is_razed(state):
        goals = [each for each in standing if isinstance(each, Building) and each.goal is None]

    def cost(goal: Unit | Building) -> float:
        too_big = isinstance(goal, Building) and KINDS[goal.kind].tier > storm.category
        return distance(storm, goal) + skill.plans * (1500 * too_big + 600 * _mages_near(state, goal))

    return min(goals, key=cost, default=None)


def _mages_near(state: Realm, place: Placed) -> int:
    return sum([each.kind == MAGE and distance(each, place) < _GUARDED for each in state.units])


def _category_for(skill: Skill, state: Realm, goal: Unit | Building) -> int:
    """A planner also wants a category in hand for each mage on guard, since fighting them is costly."""
    storm = state.storm
    wall = state.walls.between(storm.x, storm.y, goal.x, goal.y, storm.category)
    own = 1 if goal.kind in (MAGE, ARCHMAGE) else KINDS[goal.kind].tier
    guarded = (
        min(len(CATEGORIES), 2 + _mages_near(state, goal))
        if skill.plans and _mages_near(state, goal) > 1
        else 0
    )
    return max(own, guarded, 0 if wall is None else state.walls.tiers[wall])


def _foe(state: Realm) -> Unit | Building | None:
    """A mage in range, then a tower that has it roped, then a knight too heavy to lift."""
    storm, found = state.storm, []
    for each in state.units:
        reach = (
            _THROWING_RANGE
            if each.kind in (MAGE, ARCHMAGE)
            else 240.0 * (each.kind == KNIGHT and storm.category < 3)
        )
        if (gap := distance(storm, each)) < reach and in_sight(state, storm, each):
            found.append((each.kind == KNIGHT, each.ward, gap, each.id, each))
    if found and not (best := min(found, key=lambda each: each[:4]))[0]:
        return best[4]
    ropes = [piece.rope for piece in storm.pieces if piece.rope is not None]
    if len(ropes) >= 2 and in_sight(
        state, storm, tower := next(b for b in state.buildings if b.id == ropes[0])
    ):
        return tower
    return min(found, key=lambda each: each[:4])[4] if found else None


def _foods(state: Realm) -> Iterator[tuple[Prop | Building | Unit, float]]:
    """Each thing that it could take, and how many pieces that is."""
    category = state.storm.category
    yield from ((prop, 1.0) for prop in state.props if KINDS[prop.kind].tier <= category)
    for building in state.buildings:
        if building.standing and KINDS[building.kind].tier <= category:
            yield building, 2.0


def _food(skill: Skill, state: Realm, heavy: bool) -> Prop | Building | Unit | None:
    storm = state.storm
    average = storm.mass / max(1, len(storm.pieces)) * (len(storm.pieces) >= storm.capacity - 2)

    def worth(food: Prop | Building | Unit, pieces: float) -> float:
        kind = KINDS[food.kind]
        gain = (kind.mass - average if heavy else kind.energy) * pieces if skill.plans else 1.0
        return gain / (distance(storm, food) + 80)

    foods = sorted(((worth(food, pieces), food) for food, pieces in _foods(state)), key=lambda each: -each[0])
    within_reach = [
        (value / (1 + 3 * skill.plans * _mages_near(state, food)), food)
        for value, food in foods[:_FOODS_TRIED]
        if value > 0 and state.walls.between(storm.x, storm.y, food.x, food.y, storm.category) is None
    ]
    return max(within_reach, key=lambda each: each[0])[1] if within_reach else None


def _aim(mind: Mind, skill: Skill, state: Realm, mark: Unit | Building) -> tuple[int, int]:
    storm, x, y = state.storm, mark.x, mark.y
    if skill.plans and isinstance(mark, Unit):
        seconds = max(0.0, distance(storm, mark) - 0.7 * storm.size.orbit) / (0.92 * THROW_SPEED)
        x, y = x + mark.vx * seconds, y + mark.vy * seconds
    if skill.error:
        dx, dy = unit(bearing(x - storm.x, y - storm.y) + round(mind.rng.normal(skill.error * DEGREE)))
        x, y = storm.x + dx * distance(storm, mark), storm.y + dy * distance(storm, mark)
    return round(x), round(y)
