"""Shells on the ground and under it: rollers, diggers and sandhogs. Each returns whether it goes on."""

from math import floor

from smithereens.core.game import TICK_RATE, Event, ticks
from smithereens.core.geometry import length
from smithereens.core.trig import DEGREE, bearing, turned, unit
from smithereens.games.scorched.rules import dirt
from smithereens.games.scorched.rules import events as ev
from smithereens.games.scorched.rules.catalogue import PIXELS_PER_CELL, WEAPONS
from smithereens.games.scorched.rules.damage import gap_to_hull, strike_finds
from smithereens.games.scorched.rules.flight import has_dome
from smithereens.games.scorched.rules.state import DOME_RADIUS, WIDTH, Shell, Yard
from smithereens.games.scorched.rules.warheads import explode

_ROLL_SPEED = 13.0  # Cells a second.
_DIG_SPEED = 12.0  # Cells a second.
_LONGEST_ROLL_TICKS = ticks(9)
_SLOPE_SIGHT = 8  # How far along a ledge a roller feels for the way down.
_SCENT = 11.0  # How near a sandhog must be to go for a tank.
_WANDER = 10 * DEGREE
_HOMING = 13 * DEGREE


def downhill(land: bytes, column: int, row: int, way: int) -> int:
    """The way to the nearer step down, or `way` where the ground is level."""
    ways = [way, -way]
    for out in range(1, _SLOPE_SIGHT + 1):
        ways = [each for each in ways if not dirt.solid(land, column + each * out, row)]
        for each in ways:
            if not dirt.solid(land, column + each * out, row - 1):
                return each
    return way if way in ways or not ways else -way


def roll(yard: Yard, events: list[Event], shell: Shell) -> bool:
    column, row = floor(shell.x), floor(shell.y)
    way = 1 if shell.vx >= 0 else -1
    if not shell.age:
        way = downhill(yard.dirt, column, row, way)
    if shell.y < yard.water:
        events.append(ev.Plop(shell.x, yard.water))
        return False
    shell.age += 1
    step = _ROLL_SPEED / TICK_RATE
    stopped = shell.age > _LONGEST_ROLL_TICKS
    if not dirt.solid(yard.dirt, column, floor(shell.y - 0.55)):
        shell.y -= step
        shell.vx, shell.vy = way * 1e-3, -_ROLL_SPEED
    else:
        ahead = shell.x + way * step
        domes = (tank.centre for tank in yard.living if has_dome(tank))
        if any(length(ahead - x, shell.y - y) < DOME_RADIUS and (x - ahead) * way > 0 for x, y in domes):
            way = -way
            ahead = shell.x
            events.append(ev.Bounce(shell.x, shell.y))
        stopped |= dirt.solid(yard.dirt, floor(ahead + way * 0.3), row)
        if not stopped and not 0 <= ahead < WIDTH:
            if yard.wall == "none":
                events.append(ev.Lost(shell.x, shell.y))
                return False
            stopped = yard.wall != "wrap"
        if not stopped:
            shell.x, shell.y = ahead % WIDTH, row + 0.5
            shell.vx, shell.vy = way * _ROLL_SPEED, 0.0
    gaps = (gap_to_hull(tank, shell.x, shell.y) for tank in yard.living if not has_dome(tank))
    if stopped or any(gap < 0.3 for gap in gaps):
        explode(yard, events, shell, WEAPONS[shell.weapon].cells)
        return False
    return True


def dig(yard: Yard, events: list[Event], shell: Shell) -> bool:
    charge = WEAPONS[shell.weapon].charge
    step = _DIG_SPEED / TICK_RATE
    ux, uy = unit(_dig_course(yard, shell, hunts=bool(charge)))
    shell.vx, shell.vy = ux * _DIG_SPEED, uy * _DIG_SPEED
    shell.x, shell.y = min(WIDTH - 0.5, max(0.5, shell.x + ux * step)), max(0.5, shell.y + uy * step)
    shell.age += 1
    shell.cells_left_to_dig -= step
    dirt.clear(yard, [(floor(shell.x), floor(shell.y))])
    strike_finds(yard, (shell.x, shell.y), 0, shell.owner)
    tanks = yard.enemies(shell.owner) if charge else yard.living
    met = any(
        gap_to_hull(tank, shell.x, shell.y) < 0.3 and (not charge or shell.y < tank.y) for tank in tanks
    )
    if shell.cells_left_to_dig > 0 and not met:
        return True
    if charge:
        explode(yard, events, shell, charge / PIXELS_PER_CELL)
    else:
        events.append(ev.Fizzle(shell.x, shell.y))
    return False


def _dig_course(yard: Yard, shell: Shell, hunts: bool) -> int:
    """A digger wanders, and dives if it breaks the surface. One that hunts comes up under a tank."""
    course = bearing(shell.vx, shell.vy) + yard.rng.below(2 * _WANDER + 1) - _WANDER
    prey = [(length(t.x + 0.5 - shell.x, t.y - shell.y), t.seat) for t in yard.enemies(shell.owner) if hunts]
    if prey and min(prey)[0] < _SCENT and shell.age > 8:
        tank = yard.tanks[min(prey)[1]]
        dx = tank.x + 0.5 - shell.x
        return turned(course, bearing(dx, tank.y - min(2.5, abs(dx) * 0.8) - shell.y), _HOMING)
    surface = max(dirt.top(yard.dirt, min(WIDTH - 1, max(0, floor(shell.x) + aside))) for aside in (-2, 0, 2))
    if shell.y > surface or (shell.vy > 0 and shell.y > surface - 3):
        return turned(course, 270 * DEGREE, _HOMING)
    return course
