"""The shots that are worth rehearsing in a challenge, the likeliest first."""

from collections.abc import Iterator

from msgspec.structs import replace

from smithereens.core.trig import DEGREE, bearing
from smithereens.games.scorched.bots.mind import Pursuit
from smithereens.games.scorched.rules import dirt
from smithereens.games.scorched.rules.ballistics import air_of, power_for
from smithereens.games.scorched.rules.catalogue import FREE_WEAPON, GUIDANCE, WEAPONS
from smithereens.games.scorched.rules.finds import prizes_left
from smithereens.games.scorched.rules.flight import REBOUNDS
from smithereens.games.scorched.rules.intents import Intent
from smithereens.games.scorched.rules.state import FULL_POWER, HALF_CIRCLE, HEIGHT, WIDTH, Point, Tank, Yard
from smithereens.games.scorched.rules.turret import DISCHARGES, MOST_BATTERIES

_MOST_TARGETS = 3
_MOST_WEAPONS = 4
_STEEPNESSES = (120, 70, 150)
_ASIDES = (-3, 3, -6, 6, -10, 10)
"""Where the ground is tried, in cells to either side of a target."""
_DUEL_ASIDES = (-4, 4)
_WEDGE_ANGLES = (180, 140, 220, 100, 260, 60, 300, 30, 330)
_GUIDED_POWERS = (350, 500, 700)
_TRIMS = ((0, -4), (0, 4), (0, -10), (0, 10), (0, -18), (0, 18), (-2, 0), (2, 0), (-5, 0), (5, 0))


def first_ideas(yard: Yard, tank: Tank, pursuit: Pursuit) -> list[Intent]:
    """The first shots to try: each a weapon and an angle at a cell. `solved` finds its power."""
    goals = _goals(yard, tank, pursuit)
    kit = [name for name in tank.arsenal if WEAPONS[name].family != "tracer"]
    weapons = [FREE_WEAPON] if pursuit == "plain" else kit[::-1][:_MOST_WEAPONS]
    asides = _DUEL_ASIDES if yard.challenge and yard.challenge.rivals else _ASIDES
    ideas: list[Intent] = []
    for weapon in weapons:
        if WEAPONS[weapon].family in DISCHARGES:
            ideas += _discharges(tank, weapon, goals)
        elif weapon != FREE_WEAPON:
            ideas += _guided(tank, weapon, goals)
    for points in (goals, [_ground_at(yard, x + aside) for aside in asides for x, _ in goals]):
        for weapon in weapons:
            if WEAPONS[weapon].family not in DISCHARGES:
                ideas += (idea for point in points for idea in _lobs(yard, tank, weapon, point))
    return list(dict.fromkeys(ideas))


def solved(yard: Yard, tank: Tank, idea: Intent) -> Intent | None:
    """An idea as a shot that can be fired, or None if no power gets there."""
    if idea.power or WEAPONS[idea.item].family in DISCHARGES:
        return idea
    power = power_for(air_of(yard), tank.pivot, idea.angle, (idea.x + 0.5, idea.y + 0.5))
    return replace(idea, power=power, x=0, y=0) if power and power <= yard.most_power(tank) else None


def refinements(best: Intent) -> list[Intent]:
    if WEAPONS[best.item].family in DISCHARGES:
        return []
    return [
        replace(best, angle=best.angle + turn, power=best.power + more)
        for turn, more in _TRIMS
        if 0 <= best.angle + turn <= HALF_CIRCLE and 0 < best.power + more <= FULL_POWER
    ]


def _goals(yard: Yard, tank: Tank, pursuit: Pursuit) -> list[Point]:
    if pursuit == "treasure" and (prizes := prizes_left(yard)):
        return [(find.x + 0.5, find.y + 0.5) for find in prizes[:_MOST_TARGETS]]
    enemies = sorted(yard.enemies(tank.seat), key=lambda enemy: abs(enemy.x - tank.x))
    kegs = [(find.x + 0.5, find.y + 0.5) for find in yard.finds if find.kind == "keg"]
    return [enemy.centre for enemy in enemies[:_MOST_TARGETS]] + kegs[:1]


def _ground_at(yard: Yard, x: float) -> Point:
    column = min(WIDTH - 1, max(0, int(x)))
    return column + 0.5, dirt.top(yard.dirt, column)


def _images(yard: Yard, point: Point) -> list[Point]:
    """A point, and where it seems to be by way of a wall."""
    x, y = point
    wall = 0 if x < WIDTH / 2 else WIDTH
    if yard.wall in REBOUNDS:
        return [(wall + (wall - x) / REBOUNDS[yard.wall], y), point]
    if yard.wall == "wrap":
        return [(x - WIDTH if wall else x + WIDTH, y), point]
    return [point]


def _lobs(yard: Yard, tank: Tank, weapon: str, point: Point) -> Iterator[Intent]:
    trigger = tank.has("contact_trigger") and weapon != FREE_WEAPON
    for x, y in _images(yard, point):
        for raised in _STEEPNESSES:
            angle = raised if x >= tank.centre[0] else HALF_CIRCLE - raised
            yield Intent("fire", weapon, angle, trigger=trigger, x=int(x), y=int(y))


def _guided(tank: Tank, weapon: str, goals: list[Point]) -> list[Intent]:
    guides = [name for name in GUIDANCE if tank.has(name) and WEAPONS[weapon].takes_guidance]
    return [
        Intent("fire", weapon, angle, power, guide, x=int(x), y=min(HEIGHT, int(y - 0.5)))
        for guide in guides[:1]
        for x, y in goals
        for raised in _STEEPNESSES
        for angle in (raised, HALF_CIRCLE - raised)
        for power in _GUIDED_POWERS
    ]


def _discharges(tank: Tank, weapon: str, goals: list[Point]) -> list[Intent]:
    family = WEAPONS[weapon].family
    x0, y0 = tank.pivot
    angles = [round(2 * bearing(x - x0, max(0.0, y - y0)) / DEGREE) for x, y in goals]
    if family in ("riot_wedge", "dirt_wedge"):
        angles = list(_WEDGE_ANGLES)
    elif family != "laser":
        angles = [tank.angle]
    most = min(MOST_BATTERIES, tank.stock.get("battery", 0)) if WEAPONS[weapon].takes_batteries else 0
    return [
        Intent("fire", weapon, angle, tank.power, batteries=batteries)
        for angle in angles
        for batteries in range(most + 1)
    ]
