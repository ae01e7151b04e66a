"""The ways of shooting. Each gives the aims that a bot will choose among."""

from smithereens.games.scorched.bots.mind import HABITS, Aim, Mind, skill_of
from smithereens.games.scorched.bots.solver import aim_at, clear_angles, in_sight, steepness
from smithereens.games.scorched.rules.ballistics import Air, air_of
from smithereens.games.scorched.rules.catalogue import WEAPONS
from smithereens.games.scorched.rules.flight import REBOUNDS
from smithereens.games.scorched.rules.state import HALF_CIRCLE, WIDTH, Point, Tank, Yard

LOWEST_LOB = 120
HIGHEST_LOB = 170
_FARTHEST = 90  # The steepness that carries furthest.
_SOLVED = 110  # Steep enough to come down into a crater, and quick enough to suit the wind.
_BANK_ANGLES = (90, 116, 140)
_BANK_TRIMS = (100, 96, 104, 92, 108)


def goal_of(mind: Mind, target: Tank) -> Point:
    return min(WIDTH - 0.5, max(0.5, target.centre[0] + mind.offset + mind.waver)), target.centre[1]


def _facing(tank: Tank, x: float, raised: int) -> int:
    return raised if x >= tank.centre[0] else HALF_CIRCLE - raised


def _nearest_to(
    yard: Yard, tank: Tank, target: Tank, air: Air, goal: Point, liked: int, lobs: bool = False
) -> Aim:
    """The clear shot whose steepness is most like the one liked, or failing any, a hopeful one."""
    angles = clear_angles(yard, tank, target, air, goal)
    if lobs:
        angles = [angle for angle in angles if LOWEST_LOB <= steepness(angle) <= HIGHEST_LOB]
    hopeful = _facing(tank, goal[0], LOWEST_LOB if lobs else _FARTHEST + 20)
    angle = min(angles, key=lambda angle: abs(steepness(angle) - liked), default=hopeful)
    return aim_at(yard, tank, air, angle, goal)


def _banks(yard: Yard, tank: Tank, goal: Point) -> list[Aim]:
    """Shots at the target's image in a wall. The wind is only roughly right for those, so each has trims."""
    if yard.wall not in REBOUNDS:
        return []
    x, y = goal
    air = air_of(yard)
    most = yard.most_power(tank)
    image = min(
        (wall + (wall - x) / REBOUNDS[yard.wall] for wall in (0, WIDTH)), key=lambda at: abs(at - tank.x)
    )
    aims = [aim_at(yard, tank, air, _facing(tank, image, raised), (image, y)) for raised in _BANK_ANGLES]
    return [
        (angle, min(most, power * trim // 100))
        for angle, power in aims
        if power < most
        for trim in _BANK_TRIMS
    ]


def candidates(mind: Mind, yard: Yard, tank: Tank, target: Tank) -> list[Aim]:
    habit = HABITS[mind.habit]
    true_air = air_of(yard)
    goal = goal_of(mind, target)
    air = true_air if habit.reads_wind else true_air._replace(push=0.0)
    method = habit.method
    skill = skill_of(yard, tank)
    mind.learns_from_miss = True
    if method == "guess":
        return [
            (20 + mind.rng.below(HALF_CIRCLE - 39), yard.most_power(tank) * (20 + mind.rng.below(55)) // 100)
            for _ in range(skill.guesses if skill else 1)
        ]
    if method == "plain":
        return [aim_at(yard, tank, air, _facing(tank, goal[0], _SOLVED), goal)]
    if method == "lob" or WEAPONS[mind.weapon].family == "mirv":
        return [_nearest_to(yard, tank, target, air, goal, mind.lob, lobs=True)]
    if method == "solve":
        return [_nearest_to(yard, tank, target, air, goal, _SOLVED)]
    banked_at = goal if skill else target.centre
    if method == "best":
        straight = [_nearest_to(yard, tank, target, air, goal, liked) for liked in (0, _SOLVED, mind.lob)]
        return straight + _banks(yard, tank, banked_at)
    if method == "bank" and (banks := _banks(yard, tank, banked_at)):
        mind.offset = mind.offset / 2
        mind.learns_from_miss = False
        return banks
    if skill is None and in_sight(yard, tank, target):
        mind.learns_from_miss = False
        return [_nearest_to(yard, tank, target, true_air, target.centre, 0)]
    return [_nearest_to(yard, tank, target, air, goal, _FARTHEST - 20)]
