"""Firing shells, flying them, and what they hit."""

from smithereens.core.game import TICK_RATE, Event, Refused, ticks
from smithereens.core.geometry import close_pairs, closest_pass
from smithereens.core.trig import bearing
from smithereens.games.tanks.rules.events import Bounce, Clash, Fire, Puff
from smithereens.games.tanks.rules.flight import MUZZLE, fly, shot_path
from smithereens.games.tanks.rules.intents import Refusal
from smithereens.games.tanks.rules.kinds import KINDS
from smithereens.games.tanks.rules.state import (
    MINE_RADIUS,
    SHELL_RADIUS,
    TANK_RADIUS,
    Battlefield,
    Mine,
    Shell,
    Tank,
)
from smithereens.games.tanks.rules.wrecks import destroy, spend

HIT = TANK_RADIUS + SHELL_RADIUS
"""A shell whose centre comes this near a tank's has hit it."""
_SWEEP = HIT + 2 * max(kind.shell_speed for kind in KINDS.values()) / TICK_RATE


def can_fire(tank: Tank) -> bool:
    return not tank.reload and tank.shells_out < KINDS[tank.kind].shells


def fire(state: Battlefield, tank: Tank, events: list[Event]) -> None:
    if not can_fire(tank):
        events.append(Refused(tank.seat, Refusal.RELOADING if tank.reload else Refusal.NO_SHELL))
        return
    kind = KINDS[tank.kind]
    path = shot_path(state.table, tank.x, tank.y, tank.turret, kind.bounces)
    along = min(MUZZLE, path[0].length)
    x, y = path[0].point(along)
    state.shells.append(Shell(state.new_id(), tank.seat, state.tick, kind.shell_speed, path, 0, along, x, y))
    tank.reload = ticks(kind.reload)
    tank.shells_out += 1
    tank.shots += 1
    events.append(Fire(x, y, tank.seat, tank.turret, kind.rocket))


def fly_all(state: Battlefield, events: list[Event]) -> None:
    """Moves every shell by one tick, then settles what each met on the way."""
    if not state.shells:
        return
    at_wall = [shell for shell in state.shells if not _fly(shell, events)]
    bodies: list[Shell | Tank | Mine] = [*state.shells, *(tank for tank in state.tanks if tank.alive)]
    bodies += (mine for mine in state.mines if mine.armed)
    for a, b in close_pairs(bodies, _SWEEP):
        if isinstance(a, Shell):
            _meet(state, a, b, events)
        elif isinstance(b, Shell):
            _meet(state, b, a, events)
    for shell in at_wall:
        if shell.alive:
            spend(state, shell)
            events.append(Puff(shell.x, shell.y))


def _fly(shell: Shell, events: list[Event]) -> bool:
    """Returns whether the shell is still in the air."""
    shell.along += shell.speed / TICK_RATE
    leg = shell.path[shell.leg]
    while shell.along >= leg.length and shell.leg + 1 < len(shell.path):
        shell.along -= leg.length
        shell.leg += 1
        outward = bearing(-leg.dx, 0.0) if leg.upright else bearing(0.0, -leg.dy)
        leg = shell.path[shell.leg]
        events.append(Bounce(leg.x, leg.y, outward))
    x, y = leg.point(min(shell.along, leg.length))
    shell.moved_x, shell.moved_y = x - shell.x, y - shell.y
    shell.x, shell.y = x, y
    return shell.along < leg.length


def _meet(state: Battlefield, shell: Shell, other: Shell | Tank | Mine, events: list[Event]) -> None:
    """Looks back along the tick just flown, so that no closing speed lets two things pass through."""
    if not (shell.alive and other.alive):
        return
    x, y, back_x, back_y = shell.x - other.x, shell.y - other.y, -shell.moved_x, -shell.moved_y
    if isinstance(other, Shell):
        if closest_pass(x, y, back_x + other.moved_x, back_y + other.moved_y, 1.0) <= 2 * SHELL_RADIUS:
            spend(state, shell)
            spend(state, other)
            events.append(Clash(other.x + x / 2, other.y + y / 2))
    elif isinstance(other, Mine):
        if closest_pass(x, y, back_x, back_y, 1.0) <= MINE_RADIUS + SHELL_RADIUS:
            spend(state, shell)
            other.fuse = 0
    elif (shell.leg or shell.owner != other.seat) and closest_pass(x, y, back_x, back_y, 1.0) <= HIT:
        spend(state, shell)
        corners = [(leg.x, leg.y) for leg in shell.path[: shell.leg + 1]]
        events.append(destroy(state, other, shell.owner, "shell", [*corners, (shell.x, shell.y)]))


def retrace_all(state: Battlefield) -> None:
    """Works out the rest of every flight again, after the table has changed."""
    for shell in state.shells:
        leg = shell.path[shell.leg]
        bounces = len(shell.path) - shell.leg - 1
        shell.path[shell.leg :] = fly(state.table, leg.x, leg.y, leg.dx, leg.dy, bounces)
