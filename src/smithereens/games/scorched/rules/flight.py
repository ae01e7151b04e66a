"""A shell's flight. The live shot, the aim guide and the bots all use `fly`, which changes only the shell."""

from collections.abc import Iterator
from math import floor, inf, sqrt
from typing import Literal, NamedTuple

from smithereens.core.game import ticks
from smithereens.core.geometry import length
from smithereens.games.scorched.rules.ballistics import Air, air_of, integrate, muzzle_velocity
from smithereens.games.scorched.rules.catalogue import ACCESSORIES, FREE_WEAPON
from smithereens.games.scorched.rules.dirt import solid
from smithereens.games.scorched.rules.state import DOME_RADIUS, WIDTH, Point, Shell, Tank, Yard

LONGEST_FLIGHT_TICKS = ticks(20)
REBOUNDS = {"padded": 0.5, "rubber": 0.8, "spring": 1.3}
MAGNET_REACH = 6.5
_WADE = 1.0  # How far under the water a shell can still burst, in cells.
_FASTEST = 240.0
_EPSILON = 1e-4  # A shell stops this far short of what it hits, so that it can set off again.


class Contact(NamedTuple):
    what: Literal["dirt", "hull", "shield", "wall", "water", "lost"]
    seat: int = -1


def cells_crossed(x: float, y: float, dx: float, dy: float) -> Iterator[tuple[float, int, int]]:
    """Each cell that a stretch passes through, in order, after the share gone on entering it."""
    column, row = floor(x), floor(y)
    across = (column + (dx > 0) - x) / dx if dx else inf
    up = (row + (dy > 0) - y) / dy if dy else inf
    share = 0.0
    while share <= 1:
        yield share, column, row
        if across < up:
            share = across
            column += 1 if dx > 0 else -1
            across += 1 / abs(dx)
        elif dy:
            share = up
            row += 1 if dy > 0 else -1
            up += 1 / abs(dy)
        else:
            return


def dome_entry(x: float, y: float, dx: float, dy: float, tank: Tank) -> float:
    """The share of a stretch that is gone when it enters a tank's dome from outside, or infinity."""
    x, y = x - tank.x - 0.5, y - tank.y - 1.0
    closing = -(x * dx + y * dy)
    span = dx * dx + dy * dy
    outside = x * x + y * y - DOME_RADIUS * DOME_RADIUS
    room = closing * closing - span * outside
    return (closing - sqrt(room)) / span if closing > 0 and outside >= 0 and room >= 0 else inf


def has_dome(tank: Tank) -> bool:
    return bool(tank.shield) and ACCESSORIES[tank.shield].solid


def sweep(yard: Yard, shell: Shell, dx: float, dy: float, through_dirt: bool = False) -> Contact | None:
    """Moves a shell along a stretch, as far as the first thing in its way."""
    x, y = shell.x, shell.y
    first = 1.0
    contact = None
    reach = DOME_RADIUS + 1 + abs(dx) + abs(dy)
    near = [
        tank
        for tank in yard.tanks
        if -reach < tank.x - x < reach
        and -reach < tank.y - y < reach
        and tank.health > 0
        and not shell.grace_ticks_left
        and (shell.has_left_owner or tank.seat != shell.owner)
    ]
    for share, column, row in cells_crossed(x, y, dx, dy):
        if not 0 <= column < WIDTH:
            contact = Contact("wall")
        elif solid(yard.dirt, column, row) and (row < 0 or not through_dirt):
            contact = Contact("dirt")
        elif near:
            contact = next((Contact("hull", tank.seat) for tank in near if tank.covers(column, row)), None)
        if contact:
            first = share
            break
    for tank in near:
        if has_dome(tank) and (share := dome_entry(x, y, dx, dy, tank)) <= first:
            first = share
            contact = Contact("shield", tank.seat)
    if contact:
        first = max(0.0, first - _EPSILON / (length(dx, dy) or 1.0))
    shell.x, shell.y = x + dx * first, y + dy * first
    return contact


def _lift(yard: Yard, shell: Shell) -> float:
    """How hard magnetic shields push a shell up. A slow one is in the field for longer."""
    lift = 0.0
    for tank in yard.tanks:
        if (
            tank.shield
            and tank.seat != shell.owner
            and length(shell.x - tank.x - 0.5, shell.y - tank.y - 1) < MAGNET_REACH
        ):
            lift += ACCESSORIES[tank.shield].magnet
    return lift


def fly(yard: Yard, shell: Shell, air: Air) -> Contact | None:
    """Flies a shell for one tick. A wall that turns a shell back or wraps it round is no contact."""
    push, gravity, drag = (0.0, 0.0, 0.0) if shell.locked else air
    dx, shell.vx = integrate(shell.vx, push, drag)
    dy, shell.vy = integrate(shell.vy, _lift(yard, shell) - gravity, drag)
    contact = sweep(yard, shell, dx, dy, shell.guidance == "lazy_boy")
    shell.age += 1
    shell.grace_ticks_left = max(0, shell.grace_ticks_left - 1)
    if not shell.has_left_owner:
        owner = yard.tanks[shell.owner]
        shell.has_left_owner = length(shell.x - owner.x - 0.5, shell.y - owner.y - 1) > DOME_RADIUS
    if contact and contact.what == "wall":
        contact = _meet_wall(yard, shell)
    elif shell.y < yard.water - _WADE and shell.vy < 0 and shell.has_left_owner:
        contact = contact or Contact("water")
    return contact or (Contact("lost") if shell.age >= LONGEST_FLIGHT_TICKS else None)


def _meet_wall(yard: Yard, shell: Shell) -> Contact | None:
    if yard.wall == "none":
        return Contact("lost")
    if yard.wall == "wrap":
        shell.x = _EPSILON if shell.x > WIDTH / 2 else WIDTH - _EPSILON
    elif yard.wall == "concrete" or shell.trigger:
        return Contact("wall")
    else:
        speed = min(_FASTEST, abs(shell.vx) * REBOUNDS[yard.wall])
        shell.vx = -speed if shell.x > WIDTH / 2 else speed
        shell.locked = False
        shell.guidance = ""
    return None


def trace_shot(yard: Yard, tank: Tank, angle: int, power: int) -> tuple[list[Point], Contact]:
    """Where a plain shell would be on each tick, and what it would end on."""
    shell = Shell(0, tank.seat, FREE_WEAPON, *tank.pivot, *muzzle_velocity(angle, power))
    air = air_of(yard)
    path = [tank.pivot]
    while True:
        contact = fly(yard, shell, air)
        path.append((shell.x, shell.y))
        if contact:
            return path, contact
