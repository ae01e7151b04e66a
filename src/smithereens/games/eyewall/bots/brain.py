"""The pilot: feed until big enough, go for the nearest objective, and throw at whatever is doing harm."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct

from smithereens.core.geometry import Placed, distance, length
from smithereens.core.rng import Rng
from smithereens.core.trig import DEGREE, bearing, unit
from smithereens.games.eyewall.rules.aiming import auto_target
from smithereens.games.eyewall.rules.hurling import THROW_SPEED
from smithereens.games.eyewall.rules.intents import FULL_TILT, Intent
from smithereens.games.eyewall.rules.kinds import ARCHMAGE, CATEGORIES, KINDS, KNIGHT, MAGE, TOWER
from smithereens.games.eyewall.rules.orbit import in_sight
from smithereens.games.eyewall.rules.standing import is_razed
from smithereens.games.eyewall.rules.state import Building, Prop, Realm, Unit
from smithereens.games.eyewall.rules.steering import can_surge
from smithereens.games.eyewall.rules.towers import tower_of


class Skill(NamedTuple):
    decision_ticks: int
    aim_error_degrees: float
    plans: bool
    """Whether the bot leads a target, surges, minds its energy early and picks the heavier things up."""
    razes: bool = False


PILOT = "pilot"
IDLE = "idle"
SKILLS = {
    PILOT: Skill(decision_ticks=8, aim_error_degrees=0.0, plans=True),
    "razer": Skill(decision_ticks=8, aim_error_degrees=0.0, plans=True, razes=True),
    "novice": Skill(decision_ticks=24, aim_error_degrees=3.0, plans=False),
}
NAMES = (*SKILLS, IDLE)

_HUNGRY = 45.0
_FED = 75.0
_NOVICE_HUNGRY = 25.0
_THROWING_RANGE = 540.0
_KNIGHT_RANGE = 240.0
_DUELLING_RANGES = {MAGE: 215.0, ARCHMAGE: 340.0}
_GUARDED = 700.0
_FOODS_TRIED = 16


class Mind(Struct):
    skill: str
    rng: Rng
    heading_for: tuple[float, float] | None = None
    stop_at: float = 0.0
    """How far short of `heading_for` the bot stops."""
    aim: tuple[int, int] | None = None
    feeding: bool = False
    surge: bool = False


def new_mind(name: str, seed: int, seat: int) -> Mind:
    return Mind(name, Rng.seeded(seed, seat + 1))


def think(mind: Mind, state: Realm, seat: int) -> Intent | None:
    if mind.skill == IDLE or state.clock < 0:
        return None
    skill = SKILLS[mind.skill]
    storm = state.storm
    ready = sum([bool(piece.ready) for piece in storm.pieces])
    throw = mind.aim is not None and 0 < min(storm.volley, len(storm.pieces)) <= ready
    if state.tick % skill.decision_ticks == 0 or (throw and skill.plans):
        _decide(mind, skill, state)
    dx, dy = (
        (mind.heading_for[0] - storm.x, mind.heading_for[1] - storm.y) if mind.heading_for else (0.0, 0.0)
    )
    gap = length(dx, dy)
    tilt = FULL_TILT * max(0.0, min(1.0, (gap - mind.stop_at) / 40)) / gap if gap else 0.0
    surge = mind.surge
    mind.surge = False
    hold = mind.aim is not None
    return Intent(int(dx * tilt), int(dy * tilt), mind.aim, hold=hold, throw=throw and hold, surge=surge)


def _decide(mind: Mind, skill: Skill, state: Realm) -> None:
    storm = state.storm
    goal = _goal(skill, state)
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
        mind.heading_for = (target.x, target.y)
        mind.stop_at = _stand_off(state, target)
        mind.surge = skill.plans and can_surge(storm) and distance(storm, target) > mind.stop_at + 330
    mark = foe
    if goal and too_small and not (foe or food):  # With nothing left to eat, only throwing is left.
        stopped_by_wall = length(storm.vx, storm.vy) < 60
        if stopped_by_wall or distance(storm, goal) < _THROWING_RANGE:
            mark = goal
    mind.aim = _aim(mind, skill, state, mark) if mark else None


def _stand_off(state: Realm, target: Prop | Building | Unit) -> float:
    """How far from a target to stop: inside a mage's beam, outside a blink, or beside a building."""
    storm = state.storm
    if isinstance(target, Prop) or not in_sight(state, storm, target):
        return 0.0
    if isinstance(target, Building):
        return 0.75 * storm.pull
    return _DUELLING_RANGES.get(target.kind, 0.0)


def _goal(skill: Skill, state: Realm) -> Unit | Building | None:
    """The nearest objective, with those that it is big enough for first. A razer leaves them until last."""
    storm = state.storm
    goals = [each for each in state.bodies if each.goal is not None]
    if skill.razes and not is_razed(state):
        goals = [each for each in state.bodies if isinstance(each, Building) and each.goal is None]

    def cost(goal: Unit | Building) -> float:
        too_big = isinstance(goal, Building) and KINDS[goal.kind].tier > storm.category
        penalty = 1500 * too_big + 600 * _mages_near(state, goal) if skill.plans else 0
        return distance(storm, goal) + penalty

    return min(goals, key=cost, default=None)


def _mages_near(state: Realm, place: Placed) -> int:
    return sum([each.kind == MAGE and distance(each, place) < _GUARDED for each in state.units])


def _category_for(skill: Skill, state: Realm, goal: Unit | Building) -> int:
    """The category that it takes to reach and take a goal. A planner wants more for each mage on guard."""
    storm = state.storm
    wall = state.walls.between(storm.x, storm.y, goal.x, goal.y, storm.category)
    own = 1 if goal.kind in (MAGE, ARCHMAGE) else KINDS[goal.kind].tier
    guards = _mages_near(state, goal) if skill.plans else 0
    guarded = min(len(CATEGORIES), 2 + guards) if guards > 1 else 0
    return max(own, guarded, 0 if wall is None else state.walls.tiers[wall])


def _foe(state: Realm) -> Unit | Building | None:
    """What to throw at: a mage in range, then a tower with ropes out, then a knight too heavy to lift."""
    storm = state.storm
    if mage := _easiest(state, (MAGE, ARCHMAGE), _THROWING_RANGE):
        return mage
    ropes = [piece.roped_to for piece in storm.pieces if piece.roped_to is not None]
    if len(ropes) >= 2 and in_sight(state, storm, tower := tower_of(state, ropes[0])):
        return tower
    return _easiest(state, (KNIGHT,), _KNIGHT_RANGE) if storm.category < 3 else None


def _easiest(state: Realm, kinds: tuple[str, ...], reach: float) -> Unit | None:
    """The unit of one of `kinds`, in reach and in sight, that has the weakest ward and is then nearest."""
    storm = state.storm
    in_reach = [each for each in state.units if each.kind in kinds and distance(storm, each) < reach]
    seen = [each for each in in_reach if in_sight(state, storm, each)]
    return min(seen, key=lambda each: (each.ward, distance(storm, each), each.id), default=None)


def _foods(state: Realm) -> Iterator[tuple[Prop | Building | Unit, float]]:
    """Each thing that the storm could take, and how many pieces that is."""
    category = state.storm.category
    yield from ((prop, 1.0) for prop in state.props if KINDS[prop.kind].tier <= category)
    for building in state.buildings:
        if building.stands and KINDS[building.kind].tier <= category:
            yield building, 2.0


def _food(skill: Skill, state: Realm, heavy: bool) -> Prop | Building | Unit | None:
    storm = state.storm
    nearly_full = len(storm.pieces) >= storm.capacity - 2
    ground_away = storm.mass / len(storm.pieces) if nearly_full else 0.0

    def worth(food: Prop | Building | Unit, pieces: float) -> float:
        kind = KINDS[food.kind]
        gain = (kind.mass - ground_away if heavy else kind.energy) * pieces if skill.plans else 1.0
        return gain / (distance(storm, food) + 80)

    foods = sorted(((worth(food, pieces), food) for food, pieces in _foods(state)), key=lambda each: -each[0])
    within_reach = [
        (value / (1 + 3 * skill.plans * _mages_near(state, food)), food)
        for value, food in foods[:_FOODS_TRIED]
        if value > 0 and state.walls.between(storm.x, storm.y, food.x, food.y, storm.category) is None
    ]
    return max(within_reach, key=lambda each: each[0])[1] if within_reach else None


def _aim(mind: Mind, skill: Skill, state: Realm, mark: Unit | Building) -> tuple[int, int]:
    storm = state.storm
    x, y = mark.x, mark.y
    if skill.plans and isinstance(mark, Unit):
        seconds = max(0.0, distance(storm, mark) - 0.7 * storm.size.orbit) / (0.92 * THROW_SPEED)
        x, y = x + mark.vx * seconds, y + mark.vy * seconds
    if skill.aim_error_degrees:
        dx, dy = unit(
            bearing(x - storm.x, y - storm.y) + round(mind.rng.normal(skill.aim_error_degrees * DEGREE))
        )
        x, y = storm.x + dx * distance(storm, mark), storm.y + dy * distance(storm, mark)
    return round(x), round(y)
