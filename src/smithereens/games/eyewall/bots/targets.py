"""What a bot goes for, what it throws at, and what it gets out of the way of."""

from smithereens.core.game import ticks
from smithereens.core.geometry import distance
from smithereens.core.trig import unit
from smithereens.games.eyewall.bots.mind import Skill
from smithereens.games.eyewall.rules import emplacements, kinds, knights
from smithereens.games.eyewall.rules.acts import goals_in_hand
from smithereens.games.eyewall.rules.feats import RAZED
from smithereens.games.eyewall.rules.kinds import KINDS
from smithereens.games.eyewall.rules.orbit import in_sight
from smithereens.games.eyewall.rules.props import Prop
from smithereens.games.eyewall.rules.standing import is_met, is_razed
from smithereens.games.eyewall.rules.state import Building, Realm, Storm, Unit

Target = Prop | Building | Unit

THROWING_RANGE = 540.0
_TOO_HEAVY_PENALTY = 500
_WALLS_NOTICED = 700
_CALM_MARGIN = 30
_SAFE_ENERGY = 80
"""With this much, the bot lets mages be while there are sunstones to break."""
_CLOSE_QUARTERS = 110.0
"""How far outside its orbit the bot bothers with a foot soldier."""
_WARNING_TICKS = ticks(0.45)
_FOE_ORDER = {
    kinds.ARCHMAGE: 0,
    kinds.MAGE: 1,
    kinds.BELL: 2,
    kinds.SUNSTONE: 3,
    kinds.BALLISTA: 4,
    kinds.TOWER: 5,
    kinds.CAVALRY: 6,
    kinds.KNIGHT: 7,
}


def _all_of(state: Realm, kind: str) -> list[Target]:
    role = KINDS[kind].role
    if role == "prop":
        return [each for each in state.props if each.kind == kind]
    if role == "building":
        return [
            each
            for each in state.buildings
            if each.kind == kind and each.stands and not state.is_sealed(each)
        ]
    return [each for each in state.creatures if each.kind == kind]


def _side_goals(skill: Skill, state: Realm, storm: Storm) -> list[Target]:
    """What a razer or a collector sees to before it ends an act, if it is big enough or can hurl it down."""
    unmet = [star.count for star in state.stars if star.least and not is_met(state, star)]
    besieged = [kind for kind in unmet if kind in KINDS and KINDS[kind].role == "building"]
    wanted: list[Target] = []
    if (skill.wants == "ruins" or RAZED in unmet) and not is_razed(state):
        wanted += [each for each in state.buildings if each.stands and each.goal is None]
    if skill.wants == "stars":
        wanted += [each for kind in unmet if kind in KINDS for each in _all_of(state, kind)]
    if skill.wants == "stars" and "wall" in unmet:
        wanted += _walls_to_tear(state, storm)
    return [each for each in wanted if KINDS[each.kind].tier <= state.ceiling + (each.kind in besieged)]


def _walls_to_tear(state: Realm, storm: Storm) -> list[Target]:
    walls = state.walls
    cells = (
        cell for cell in walls.within(storm.x, storm.y, _WALLS_NOTICED) if walls.tiers[cell] <= storm.strength
    )
    return [Prop(kinds.BOULDER, *walls.centre(cell)) for cell in cells]


def find_goal(skill: Skill, state: Realm, storm: Storm) -> Target | None:
    """The nearest thing to be done, with what the storm is big enough for first."""
    goals: list[Target] = [each for each in state.units if each.kind == kinds.LODESTONE]
    if not goals and skill.wants != "the win" and not state.duels:
        goals = _side_goals(skill, state, storm)
    if not goals:
        goals += state.objectives
        for task in goals_in_hand(state):
            if task.done < task.total and task.count in KINDS:
                goals += _all_of(state, task.count)

    def cost(goal: Target) -> float:
        too_heavy = skill.plans and KINDS[goal.kind].tier > storm.strength
        return distance(storm, goal) + _TOO_HEAVY_PENALTY * too_heavy

    return min(goals, key=cost, default=None)


def _is_worth_a_throw(storm: Storm, foe: Unit | Building, gap: float) -> bool:
    if isinstance(foe, Building):
        is_roping = foe.kind == kinds.TOWER and storm.ropes >= 2
        return not foe.torn and (is_roping or (foe.kind != kinds.TOWER and gap < THROWING_RANGE - 40))
    if foe.kind in (kinds.KNIGHT, kinds.CAVALRY):
        reach = storm.size.orbit + _CLOSE_QUARTERS * (3 if foe.kind == kinds.CAVALRY else 1)
        return KINDS[foe.kind].tier > storm.strength and gap < reach
    return not (foe.kind == kinds.ARCHMAGE and foe.ward)


def find_foe(state: Realm, storm: Storm) -> Unit | Building | None:
    """The defender in range and in sight that does the most harm, and that lifting will not deal with."""
    near: list[Unit | Building] = [*state.units, *state.buildings_near(storm.x, storm.y, THROWING_RANGE)]
    if any(each.kind == kinds.SUNSTONE for each in near) and storm.energy > _SAFE_ENERGY:
        near = [each for each in near if each.kind != kinds.MAGE]
    foes = [
        (_FOE_ORDER[each.kind], each.ward if isinstance(each, Unit) else 0.0, gap, each.id, each)
        for each in near
        if each.kind in _FOE_ORDER
        and (gap := distance(storm, each)) < THROWING_RANGE
        and _is_worth_a_throw(storm, each, gap)
    ]
    foes.sort(key=lambda each: each[:4])
    for *_, foe in foes:
        if in_sight(state, storm, foe) and not (isinstance(foe, Building) and state.is_sealed(foe)):
            return foe
    return None


def _sidestep(storm: Storm, source: Unit | Building, heading: int) -> tuple[float, float] | None:
    """The way out of a line of fire, if the eye is in it."""
    dx, dy = unit(heading)
    off = (storm.x - source.x) * -dy + (storm.y - source.y) * dx
    if abs(off) > storm.size.core + 70:
        return None
    return (-dy, dx) if off >= 0 else (dy, -dx)


def find_escape(state: Realm, storm: Storm) -> tuple[float, float] | None:
    """The way to step, if a bolt or a charge is about to come."""
    for building in state.buildings_near(storm.x, storm.y, emplacements.BALLISTA_RANGE):
        is_due = building.kind == kinds.BALLISTA and building.ready_at - state.clock < _WARNING_TICKS
        if is_due and building.aim is not None and (way := _sidestep(storm, building, building.aim)):
            return way
    for rider in state.units:
        is_due = abs(rider.charges_at - state.clock) < _WARNING_TICKS
        if is_due and (way := _sidestep(storm, rider, rider.heading)):
            return way
    return None


def way_out_of_calm(state: Realm, storm: Storm, target: Target) -> tuple[float, float] | None:
    """The way to go, if the eye is in the Archmage's calm: outward, and round it toward the target."""
    for duel in state.duels:
        gap = distance(storm, duel)
        if 0 < gap < duel.radius + _CALM_MARGIN:
            out_x, out_y = (storm.x - duel.x) / gap, (storm.y - duel.y) / gap
            if (target.x - storm.x) * out_x + (target.y - storm.y) * out_y > 0:
                return None
            side = 1 if (target.y - storm.y) * out_x - (target.x - storm.x) * out_y > 0 else -1
            return 0.6 * out_x - side * out_y, 0.6 * out_y + side * out_x
    return None


def knight_to_lift(state: Realm, storm: Storm) -> Unit | None:
    """The nearest knight who is close enough to cut, if the storm is large enough to go and take him."""
    if storm.strength < KINDS[kinds.KNIGHT].tier:
        return None
    reach = storm.size.orbit + knights.STAND_OFF + knights.SWORD
    near = [each for each in state.units if each.kind == kinds.KNIGHT and distance(storm, each) < reach]
    nearest = min(near, key=lambda each: distance(storm, each), default=None)
    return nearest if nearest and in_sight(state, storm, nearest) else None
