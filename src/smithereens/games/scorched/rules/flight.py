"""A shell's flight. The live shot, the aim guide and the bots all use `fly`, which changes only the shell."""

from collections.abc import Iterator
from math import floor, inf, sqrt
from typing import Literal, NamedTuple

from smithereens.core.game import ticks
from smithereens.core.geometry import length
from smithereens.games.scorched.rules.ballistics import Air, air_of, drift, muzzle_velocity
from smithereens.games.scorched.rules.catalogue import ACCESSORIES, FREE_WEAPON
from smithereens.games.scorched.rules.dirt import solid
from smithereens.games.scorched.rules.state import DOME, WIDTH, Point, Shell, Tank, Yard

LONGEST_FLIGHT = ticks(20)
REBOUNDS = {"padded": 0.5, "rubber": 0.8, "spring": 1.3}
MAGNET_REACH = 6.5
_FASTEST = 240.0
_HAIR = 1e-4  # A shell stops this far short of what it hits, so that it can set off again.


class Contact(NamedTuple):
    what: Literal["dirt", "hull", "shield", "wall", "lost"]
    seat: int = -1


def crossed(x: float, y: float, dx: float, dy: float) -> Iterator[tuple[float, int, int]]:
    """Every cell that a stretch passes through, in order, after the share of it gone on entering."""
    column, row = floor(x), floor(y)
    across = (column + (dx > 0) - x) / dx if dx else inf
    up = (row + (dy > 0) - y) / dy if dy else inf
    share = 0.0
    while share <= 1:
        yield share, column, row
        if across < up:
            share, column, across = across, column + (1 if dx > 0 else -1), across + 1 / abs(dx)
        elif dy:
            share, row, up = up, row + (1 if dy > 0 else -1), up + 1 / abs(dy)
        else:
            return


def entering(x: float, y: float, dx: float, dy: float, tank: Tank) -> float:
    """The share of a stretch that is gone when it enters a tank's dome from outside, or infinity."""
    x, y = x - tank.x - 0.5, y - tank.y - 1.0
    closing, span, outside = -(x * dx + y * dy), dx * dx + dy * dy, x * x + y * y - DOME * DOME
    room = closing * closing - span * outside
    return (closing - sqrt(room)) / span if closing > 0 and outside >= 0 and room >= 0 else inf


def domed(tank: Tank) -> bool:
    return bool(tank.shield) and ACCESSORIES[tank.shield].solid


def sweep(yard: Yard, shell: Shell, dx: float, dy: float, through_dirt: bool = False) -> Contact | None:
    """Moves a shell along a stretch, as far as the first thing in its way."""
    x, y, first, contact = shell.x, shell.y, 1.0, None
    reach = DOME + 1 + abs(dx) + abs(dy)
    near = [
        tank
        for tank in yard.tanks
        if -reach < tank.x - x < reach
        and -reach < tank.y - y < reach
        and tank.health > 0
        and not shell.grace
        and (shell.clear or tank.seat != shell.owner)
    ]
    for share, column, row in crossed(x, y, dx, dy):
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
        if domed(tank) and (share := entering(x, y, dx, dy, tank)) <= first:
            first, contact = share, Contact("shield", tank.seat)
    if contact:
        first = max(0.0, first - _HAIR / (length(dx, dy) or 1.0))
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
    """One tick. A wall that turns a shell back or wraps it round is no contact."""
    push, gravity, drag = (0.0, 0.0, 0.0) if shell.locked else air
    dx, shell.vx = drift(shell.vx, push, drag)
    dy, shell.vy = drift(shell.vy, _lift(yard, shell) - gravity, drag)
    contact = sweep(yard, shell, dx, dy, shell.guidance == "lazy_boy")
    shell.age, shell.grace = shell.age + 1, max(0, shell.grace - 1)
    if not shell.clear:
        owner = yard.tanks[shell.owner]
        shell.clear = length(shell.x - owner.x - 0.5, shell.y - owner.y - 1) > DOME
    if contact and contact.what == "wall":
        contact = _meet_wall(yard, shell)
    return contact or (Contact("lost") if shell.age >= LONGEST_FLIGHT else None)


def _meet_wall(yard: Yard, shell: Shell) -> Contact | None:
    if yard.wall == "none":
        return Contact("lost")
    if yard.wall == "wrap":
        shell.x = _HAIR if shell.x > WIDTH / 2 else WIDTH - _HAIR
    elif yard.wall == "concrete" or shell.trigger:
        return Contact("wall")
    else:
        speed = min(_FASTEST, abs(shell.vx) * REBOUNDS[yard.wall])
        shell.vx, shell.locked, shell.guidance = -speed if shell.x > WIDTH / 2 else speed, False, ""
    return None


def rehearse(yard: Yard, tank: Tank, angle: int, power: int) -> tuple[list[Point], Contact]:
    """Where a plain shell would be on each tick, and what it would end on."""
    shell, air = Shell(0, tank.seat, FREE_WEAPON, *tank.pivot, *muzzle_velocity(angle, power)), air_of(yard)
    path = [tank.pivot]
    while True:
        contact = fly(yard, shell, air)
        path.append((shell.x, shell.y))
        if contact:
            return path, contact
