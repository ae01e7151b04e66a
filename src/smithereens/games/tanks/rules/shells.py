"""Firing shells, and flying them. `impacts.py` settles what they meet."""

from smithereens.core.game import TICK_RATE, Event, Refused, ticks
from smithereens.core.trig import DEGREE, bearing, unit
from smithereens.games.tanks.rules import blasts, hedges, impacts
from smithereens.games.tanks.rules.events import Bounce, Fire, Pipe, Puff
from smithereens.games.tanks.rules.flight import FREE_TURNS, MUZZLE, Leg, fly, shot_path
from smithereens.games.tanks.rules.intents import Refusal
from smithereens.games.tanks.rules.state import Battlefield, Bomb, Shell, Tank
from smithereens.games.tanks.rules.table import BUMPER, HEDGE, KEG, PIPE
from smithereens.games.tanks.rules.upgrades import kind_of
from smithereens.games.tanks.rules.wrecks import spend

FAN_ANGLE = 13 * DEGREE
SPLIT_ANGLE = 16 * DEGREE
_SAFE_CAP_DISTANCE = 2.0  # A blasting cap that has flown less far is not yet primed.


def can_fire(tank: Tank) -> bool:
    return not tank.reload and tank.shells_out < kind_of(tank).shells


def fire(state: Battlefield, tank: Tank, events: list[Event]) -> None:
    if not can_fire(tank):
        events.append(Refused(tank.seat, Refusal.RELOADING if tank.reload else Refusal.NO_SHELL))
        return
    kind = kind_of(tank)
    tank.reload = ticks(kind.reload)
    tank.shots += 1
    tank.fired_at = state.tick
    if kind.lobs:
        blasts.lob(state, tank, events)
        return
    shell = _launch(state, tank, tank.turret, kind.bounces)
    tank.shells_out += 1
    events.append(Fire(shell.x, shell.y, tank.seat, tank.turret, kind.rocket))
    if kind.fan:
        for turn in (-FAN_ANGLE, FAN_ANGLE):
            _launch(state, tank, tank.turret + turn, bounces=0).spare = True


def _launch(state: Battlefield, tank: Tank, angle: int, bounces: int) -> Shell:
    path = shot_path(state.table, tank.x, tank.y, angle, bounces)
    along = min(MUZZLE, path[0].length)
    x, y = path[0].point(along)
    speed = kind_of(tank).shell_speed
    shell = Shell(state.new_id(), tank.seat, state.tick, speed, path, 0, along, x, y, bounces=bounces)
    state.shells.append(shell)
    return shell


def fly_all(state: Battlefield, events: list[Event]) -> None:
    """Moves every shell by one tick, then settles what each met on the way."""
    at_wall = [shell for shell in state.shells if not _fly(state, shell, events)]
    impacts.settle(state, events)
    for shell in at_wall:
        if shell.alive:
            _die_at_wall(state, shell, events)
    if HEDGE in state.table.cells:
        for shell in state.shells:
            if kind_of(state.tanks[shell.owner]).rocket:
                hedges.ignite(state, state.table.index(shell.x, shell.y), shell.owner, events)


def _fly(state: Battlefield, shell: Shell, events: list[Event]) -> bool:
    """Returns whether the shell is still in the air."""
    shell.along += shell.speed / TICK_RATE
    leg = shell.path[shell.leg]
    while shell.along >= leg.length and shell.leg + 1 < len(shell.path):
        shell.along -= leg.length
        shell.leg += 1
        _turn(state, shell, leg, events)
        leg = shell.path[shell.leg]
    along = shell.along if shell.along < leg.length else leg.length
    x, y = leg.x + leg.dx * along, leg.y + leg.dy * along
    shell.moved_x, shell.moved_y = x - shell.x, y - shell.y
    shell.x, shell.y = x, y
    return shell.along < leg.length


def _turn(state: Battlefield, shell: Shell, ended: Leg, events: list[Event]) -> None:
    """Takes a shell from the leg that has `ended` onto its next."""
    leg = shell.path[shell.leg]
    wall = state.table.cells[ended.cell]
    if wall == PIPE:
        shell.x, shell.y = leg.x, leg.y
        exit_x, exit_y = state.table.centre(state.table.pipes[ended.cell])
        events.append(Pipe(*state.table.centre(ended.cell), exit_x, exit_y, None))
        return
    outward = bearing(-ended.dx, 0.0) if ended.upright else bearing(0.0, -ended.dy)
    events.append(Bounce(leg.x, leg.y, outward, bumper=wall == BUMPER))
    if wall != BUMPER:
        shell.bounces -= 1
        shell.bounced += 1
        if shell.bounced == 1 and kind_of(state.tanks[shell.owner]).splits:
            _split(state, shell)


def _split(state: Battlefield, shell: Shell) -> None:
    leg = shell.path[shell.leg]
    free_turns = FREE_TURNS - (shell.leg - shell.bounced)
    for turn in (-SPLIT_ANGLE, SPLIT_ANGLE):
        dx, dy = unit(bearing(leg.dx, leg.dy) + turn)
        path = shell.path[: shell.leg] + fly(state.table, leg.x, leg.y, dx, dy, 0, free_turns)
        piece = Shell(
            state.new_id(), shell.owner, shell.fired_at, shell.speed, path, shell.leg, 0.0, leg.x, leg.y
        )
        piece.bounced = shell.bounced
        piece.spare = True
        state.shells.append(piece)


def _die_at_wall(state: Battlefield, shell: Shell, events: list[Event]) -> None:
    spend(state, shell)
    events.append(Puff(shell.x, shell.y))
    cell = shell.path[-1].cell
    is_primed = (state.tick - shell.fired_at) * shell.speed / TICK_RATE > _SAFE_CAP_DISTANCE
    if state.table.cells[cell] == KEG:
        blasts.light_keg(state, cell, shell.owner, fuse=0)
    elif is_primed and not shell.spare and kind_of(state.tanks[shell.owner]).bursts:
        state.bombs.append(Bomb("cap", shell.owner, shell.x, shell.y, blasts.CAP_RADIUS, 0, shell.x, shell.y))
