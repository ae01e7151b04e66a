"""The pilot: feed until big enough, go for the nearest objective, and throw at whatever is doing harm."""

from smithereens.core.geometry import Placed, distance, length
from smithereens.core.rng import Rng
from smithereens.core.trig import DEGREE, bearing, unit
from smithereens.games.eyewall.bots import routes
from smithereens.games.eyewall.bots.foraging import find_food, knights_at_heel
from smithereens.games.eyewall.bots.mind import IDLE, SKILLS, Mind, Skill
from smithereens.games.eyewall.bots.targets import (
    THROWING_RANGE,
    Target,
    find_escape,
    find_foe,
    find_goal,
    knight_to_lift,
    way_out_of_calm,
)
from smithereens.games.eyewall.rules import kinds
from smithereens.games.eyewall.rules.acts import goals_in_hand
from smithereens.games.eyewall.rules.aiming import STICK_REACH, auto_target
from smithereens.games.eyewall.rules.archmage import PHASES, duel_of, phase_of
from smithereens.games.eyewall.rules.cards import CARDS
from smithereens.games.eyewall.rules.hurling import THROW_SPEED
from smithereens.games.eyewall.rules.intents import FULL_TILT, Intent
from smithereens.games.eyewall.rules.kinds import KINDS
from smithereens.games.eyewall.rules.orbit import LIGHT_SHARE, in_sight
from smithereens.games.eyewall.rules.props import Prop
from smithereens.games.eyewall.rules.state import Building, Realm, Storm, Unit
from smithereens.games.eyewall.rules.steering import can_surge

NAMES = (*SKILLS, IDLE)
_HUNGRY = 52.0
_FED = 80.0
_NOVICE_HUNGRY = 25.0
_STAND_OFFS = {kinds.MAGE: 215.0, kinds.ARCHMAGE: 370.0}
_SIEGE_DISTANCE = 300.0
_SURGE_LENGTH = 330.0
_LEASH = 800.0
"""The second storm goes back to the first from this far off."""
_SMALL_VOLLEY = 3
_FOLLOW_UP_TICKS = 120
_ALWAYS_WORTH_IT = (kinds.MAGE, kinds.ARCHMAGE, kinds.SUNSTONE)
_ROUTE_TICKS = 60
_LIKED = ("barrage", "wardbane", "harvest", "heft", "deaf-ear", "reach", "shrapnel", "gluttony", "bulwark")


def new_mind(name: str, seed: int, seat: int) -> Mind:
    return Mind(name, Rng.seeded(seed, seat + 1))


def think(mind: Mind, state: Realm, seat: int) -> Intent | None:
    storm = state.storms[seat]
    if storm.offer:
        return Intent(pick=_pick(mind, storm))
    if mind.skill == IDLE or state.clock < 0:
        return None
    skill = SKILLS[mind.skill]
    throw = mind.aim is not None and 0 < min(mind.volley, len(storm.pieces)) <= len(storm.ready)
    if (state.clock + seat) % skill.decision_ticks == 0:
        _decide(mind, skill, state, storm)
    elif throw and skill.throws == "by choice":
        _decide(mind, skill, state, storm)  # The mark has moved since the last decision.
    x, y = mind.heading_for or (storm.x, storm.y)
    gap = length(x - storm.x, y - storm.y)
    tilt = FULL_TILT * max(0.0, min(1.0, (gap - mind.stop_at) / 40)) / gap if gap else 0.0
    surge = mind.surge and not _forgoes_surging(skill, state)
    mind.surge = False
    hold = mind.aim is not None
    return Intent(int((x - storm.x) * tilt), int((y - storm.y) * tilt), mind.aim, hold, throw and hold, surge)


def _forgoes_surging(skill: Skill, state: Realm) -> bool:
    return skill.wants == "stars" and any(star.count == "surge" and star.most == 0 for star in state.stars)


def _pick(mind: Mind, storm: Storm) -> int:
    """The card to take. A planner prefers an evolution, then one that it likes, then one that it has."""
    if mind.skill == IDLE or not SKILLS[mind.skill].plans:
        return mind.rng.below(len(storm.offer))
    ranks = [(bool(CARDS[name].evolves), name in _LIKED, name in storm.cards) for name in storm.offer]
    return ranks.index(max(ranks))


def _decide(mind: Mind, skill: Skill, state: Realm, storm: Storm) -> None:
    goal = find_goal(skill, state, storm)
    foe = find_foe(state, storm) if skill.plans and skill.moves else _locked_foe(state, storm)
    if skill.throws == "never":
        foe = None
    hungry = _FED if mind.feeding else _HUNGRY
    mind.feeding = storm.energy < (hungry if skill.plans else _NOVICE_HUNGRY)
    mind.surge = False
    breach = _steer(mind, skill, state, storm, _destination(mind, skill, state, storm, goal, foe))
    marks = [each for each in (foe, _siege_mark(skill, state, storm, goal), breach) if each]
    drills = set() if goal else _tasks_left(state)
    mind.surge = mind.surge or ("surge" in drills and can_surge(storm))
    if skill.throws == "always" or "hurl" in drills:
        dx, dy = unit(storm.heading)
        ahead = Prop("", storm.x + dx * STICK_REACH, storm.y + dy * STICK_REACH)
        marks.append(auto_target(state, storm) or ahead)
    mind.aim = None
    for mark in marks:
        mind.volley = _volley_for(skill, state, storm, mark)
        if mind.volley:
            mind.aim = _aim(mind, skill, storm, mark)
            break


def _tasks_left(state: Realm) -> set[str]:
    """What the act's unfinished tasks count."""
    return {task.count for task in goals_in_hand(state) if task.done < task.total}


def _ceiling_for(skill: Skill, state: Realm) -> int:
    """The category that the bot means to grow to."""
    return min(skill.ambition, state.ceiling)


def _locked_foe(state: Realm, storm: Storm) -> Unit | Building | None:
    foe = auto_target(state, storm)
    return foe if foe and (isinstance(foe, Unit) or foe.kind in kinds.EMPLACEMENTS) else None


def _destination(
    mind: Mind, skill: Skill, state: Realm, storm: Storm, goal: Target | None, foe: Unit | Building | None
) -> Target | None:
    for partner in (each for each in state.storms if each is not storm):
        has_strayed = storm.seat > partner.seat and distance(storm, partner) > _LEASH
        if storm.spent or (not mind.feeding and (partner.spent or has_strayed)):
            return Prop("", partner.x, partner.y)
    if skill.plans and (knight := knight_to_lift(state, storm)):
        return knight
    ceiling = _ceiling_for(skill, state)
    tier = KINDS[goal.kind].tier if goal else ceiling
    if skill.plans and any(duel.stage == "gathering" for duel in state.duels):
        goal = None  # There is nothing to do about the Archmage but eat.
    needs_shot = foe is not None or storm.strength < tier
    out_of_shot = needs_shot and len(storm.pieces) < (storm.capacity // 2 if skill.plans else storm.volley)
    is_stunted = skill.plans and (storm.category < ceiling - 1 or knights_at_heel(state, storm) > 0)
    is_too_small = storm.strength < tier and not isinstance(goal, Unit)  # A creature is thrown at instead.
    wants_to_grow = storm.category < ceiling and (is_too_small or is_stunted)
    if foe and foe.kind in (kinds.MAGE, kinds.ARCHMAGE) and not (out_of_shot or mind.feeding):
        return foe
    food = None
    if mind.feeding or out_of_shot or wants_to_grow or goal is None:
        food = find_food(skill, state, storm, heavy=wants_to_grow and not mind.feeding)
    return food or goal or foe


def _steer(mind: Mind, skill: Skill, state: Realm, storm: Storm, target: Target | None) -> Prop | None:
    """Sets the bot's course. Returns the cell of wall that it must throw at, if one is in the way."""
    if not (target and skill.moves):
        mind.heading_for = None
        return None
    if skill.plans and (way := find_escape(state, storm)):
        mind.heading_for = storm.x + 200 * way[0], storm.y + 200 * way[1]
        mind.stop_at = 0.0
        mind.surge = can_surge(storm)
        return None
    if any(_goes_for_heart(mind, state, storm, each) for each in state.units if state.duels and each.ward):
        return None
    if skill.plans and (way := way_out_of_calm(state, storm, target)):
        mind.heading_for = storm.x + 200 * way[0], storm.y + 200 * way[1]
        mind.stop_at = 0.0
        return None
    if state.walls.between(storm.x, storm.y, target.x, target.y, storm.strength) is None and (
        length(storm.vx, storm.vy) > 80 or routes.is_clear(state, storm, target.x, target.y)
    ):
        mind.route = []
        mind.heading_for = (float(target.x), float(target.y))
        mind.stop_at = _stand_off(state, storm, target)
        is_far = distance(storm, target) > mind.stop_at + _SURGE_LENGTH
        mind.surge = skill.plans and is_far and can_surge(storm) and not state.duels
        return None
    if not mind.route or state.clock - mind.routed_at >= _ROUTE_TICKS:
        mind.route = routes.find_route(state, storm, target)
        mind.routed_at = state.clock
    mind.heading_for, breach = routes.follow(state, storm, mind.route)
    mind.stop_at = 0.0
    return None if breach is None else Prop("", *state.walls.centre(breach))


def _goes_for_heart(mind: Mind, state: Realm, storm: Storm, archmage: Unit) -> bool:
    """In the Archmage's last phase, heads for the heart of his calm and surges through it."""
    duel = duel_of(state, archmage)
    if not (duel and duel.stage == "guarded" and phase_of(archmage) == PHASES and can_surge(storm)):
        return False
    if state.walls.between(storm.x, storm.y, duel.x, duel.y, storm.strength) is not None:
        return False
    mind.heading_for = duel.x, duel.y
    mind.stop_at = 0.0
    mind.surge = distance(storm, duel) < _SURGE_LENGTH - 60
    return True


def _stand_off(state: Realm, storm: Storm, target: Target) -> float:
    """How far from a target to stop: inside a mage's beam, outside a blink, or beside a building."""
    if isinstance(target, Prop) or not in_sight(state, storm, target):
        return 0.0
    if isinstance(target, Building):
        return _SIEGE_DISTANCE if KINDS[target.kind].tier > storm.strength else 0.75 * storm.pull
    return _STAND_OFFS.get(target.kind, 0.0) if target.ward or target.kind == kinds.ARCHMAGE else 0.0


def _siege_mark(skill: Skill, state: Realm, storm: Storm, goal: Target | None) -> Target | None:
    """The goal, if it is in range and the storm cannot grow to lift it."""
    if goal is None or isinstance(goal, Prop) or goal.kind == kinds.ARCHMAGE:
        return None
    tier = KINDS[goal.kind].tier
    ceiling = _ceiling_for(skill, state)
    cannot_wait = isinstance(goal, Unit) or tier > ceiling or len(storm.pieces) >= storm.capacity
    is_beyond_it = tier > storm.strength and cannot_wait
    in_range = distance(storm, goal) < THROWING_RANGE - 80
    return goal if is_beyond_it and in_range and in_sight(state, storm, goal) else None


def _volley_for(skill: Skill, state: Realm, storm: Storm, mark: Target) -> int:
    """How many pieces to throw. A pilot spends its size only on what drains it, or on what it came for."""
    if skill.throws != "by choice":
        return 0 if skill.throws == "never" else storm.volley
    pieces = len(storm.pieces)
    if isinstance(mark, Prop):
        return _SMALL_VOLLEY
    if isinstance(mark, Unit) and mark.kind in _ALWAYS_WORTH_IT:
        is_wounded = state.clock - mark.hurt_at < _FOLLOW_UP_TICKS
        return storm.volley if pieces >= 2 * storm.volley or is_wounded else 0
    ceiling = _ceiling_for(skill, state)
    if storm.category < ceiling - 1 and mark.kind != kinds.BELL and not storm.ropes:
        return 0
    if mark.kind in (kinds.KNIGHT, kinds.CAVALRY) and pieces < storm.capacity - _SMALL_VOLLEY:
        if storm.category < ceiling and knights_at_heel(state, storm) > 2:
            return 0  # It is cheaper to outgrow them.
        left = storm.mass * (1 - _SMALL_VOLLEY / max(1, pieces))
        return _SMALL_VOLLEY if left > LIGHT_SHARE * storm.size.mass and pieces > storm.volley else 0
    return storm.volley if pieces >= 2 * storm.volley or not state.props.near(storm.x, storm.y, 600) else 0


def _aim(mind: Mind, skill: Skill, storm: Storm, mark: Placed) -> tuple[int, int]:
    x, y = mark.x, mark.y
    gap = distance(storm, mark)
    if skill.plans and isinstance(mark, Unit):
        seconds = abs(gap - 0.7 * storm.size.orbit) / (0.92 * THROW_SPEED)
        x, y = x + mark.vx * seconds, y + mark.vy * seconds
    if skill.aim_error_degrees:
        error = round(mind.rng.normal(skill.aim_error_degrees * DEGREE))
        dx, dy = unit(bearing(x - storm.x, y - storm.y) + error)
        x, y = storm.x + dx * gap, storm.y + dy * gap
    return round(x), round(y)
