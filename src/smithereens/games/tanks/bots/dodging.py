"""Getting out of the way: try each direction against every shell coming, and take the safest."""

from msgspec import Struct

from smithereens.core.game import TICK_RATE
from smithereens.core.geometry import closest_pass, distance, length
from smithereens.core.trig import DEGREE, HALF_TURN, TURN, swing, unit
from smithereens.games.tanks.bots.hazards import exposure, is_pressing
from smithereens.games.tanks.bots.mind import Mind, Temper
from smithereens.games.tanks.rules.bosses import crushing_reach
from smithereens.games.tanks.rules.driving import (
    LINED_UP,
    SAND_PACE,
    SLIDE_SECONDS,
    clear_of_blocks,
    surface_under,
)
from smithereens.games.tanks.rules.flight import MUZZLE, shot_path
from smithereens.games.tanks.rules.hedges import is_hidden
from smithereens.games.tanks.rules.kinds import KINDS
from smithereens.games.tanks.rules.state import TANK_RADIUS, Battlefield, Shell, Tank
from smithereens.games.tanks.rules.table import ICE, PIPE, SAND
from smithereens.games.tanks.rules.upgrades import kind_of

_FATAL = 0.8  # A shell that passes this near a tank's centre hits it from most sides.
_COMFORT = 1.1  # A shell that passes wider than this is no worry.
_PROBE = 0.3  # The step in which the way ahead is tried.
_LONGEST_RUN = 2.1
_BARREL_WEIGHT = 0.12  # A loaded barrel, against a shell in the air.
_BARREL_DELAY = 0.1  # Seconds.
_DETOUR_COST = 0.02
_SLOW_START = 0.7  # The share of a slide's time that a tank on ice loses in getting going.


class Threat(Struct, frozen=True, gc=False):
    """A stretch of a flight: where the shell would be now had it always flown this line, and when it does."""

    x: float
    y: float
    vx: float
    vy: float
    start: float
    end: float
    weight: float
    shell: Shell | None
    """The shell, if it is on this stretch already."""
    girth: float = 0.0
    """How much wider than a shell the threat is, as a part of a boss is."""


class Swerve(Struct, frozen=True, gc=False):
    """Holding the stick one way: the hull swings until `start`, then drives until `end`."""

    vx: float
    vy: float
    start: float
    end: float
    slide_x: float = 0.0
    """How far the tank slides on ice, whatever the stick does."""
    slide_y: float = 0.0


_STANDING = Swerve(0.0, 0.0, 0.0, 0.0)


def look_out(mind: Mind, temper: Temper, state: Battlefield, tank: Tank, wanted: int | None) -> None:
    """Decides whether driving the `wanted` way is safe, and if not, what to do instead."""
    was_dodging = mind.dodging
    mind.dodging = False
    mind.parry = None
    if temper.lapses and state.shells and state.shells[-1].id > mind.newest_shell:
        _overlook(mind, temper, state, tank)
    threats = _threats(mind, temper, state, tank)
    is_urgent = bool(state.bombs or state.blazes) and not temper.kind.blast_proof and is_pressing(state, tank)
    if not (threats or is_urgent):
        return
    crowd = [t for t in state.tanks if t is not tank and t.alive and distance(t, tank) < _LONGEST_RUN + 1]
    best_swerve = _run(state, tank, wanted, crowd)
    best = _risk(tank, best_swerve, threats)
    if not (best or is_urgent):
        return
    best += _exposure(state, tank, best_swerve)
    step = TURN // (12 if temper.skill.wary else 8)
    sticks = [None, *((tank.hull + offset) % TURN for offset in range(0, TURN, step))]
    for stick in [mind.dodge, *sticks] if was_dodging else sticks:
        swerve = _run(state, tank, stick, crowd)
        detour = 0.5 if stick is None or wanted is None else abs(swing(stick, wanted)) / HALF_TURN
        cost = _risk(tank, swerve, threats) + _exposure(state, tank, swerve)
        # Keeping to a dodge once begun costs nothing, or the hull would dither.
        cost += 0.0 if was_dodging and stick == mind.dodge else _DETOUR_COST * (1 + detour)
        if cost < best:
            best = cost
            best_swerve = swerve
            choice = stick
            mind.dodging = True
    if mind.dodging:
        mind.dodge = choice
    if temper.skill.parries:
        hits = [t for t in threats if t.shell and _clearance(tank, best_swerve, t) < _FATAL]
        if hits and (shell := min(hits, key=lambda t: length(t.x - tank.x, t.y - tank.y)).shell):
            mind.parry = shell.id


def _overlook(mind: Mind, temper: Temper, state: Battlefield, tank: Tank) -> None:
    """Settles, once for each new shell of a foe's, whether this brain will ever see it."""
    mind.unnoticed = [
        shell.id
        for shell in state.shells
        if state.tanks[shell.owner].side != tank.side
        and (mind.rng.chance(temper.lapses) if shell.id > mind.newest_shell else shell.id in mind.unnoticed)
    ]
    mind.newest_shell = state.shells[-1].id


def _threats(mind: Mind, temper: Temper, state: Battlefield, tank: Tank) -> list[Threat]:
    horizon = temper.foresight
    reach = min(_LONGEST_RUN, temper.kind.speed * horizon) + _COMFORT
    threats = []
    for shell in state.shells:
        own = shell.owner == tank.seat
        far = shell.speed * horizon + reach
        if (abs(shell.x - tank.x) > far or abs(shell.y - tank.y) > far) and not state.table.pipes:
            continue
        if not own and (state.tick - shell.fired_at < temper.reaction or shell.id in mind.unnoticed):
            continue
        start = -shell.along / shell.speed
        for number in range(shell.leg, len(shell.path) if temper.skill.sees_rebounds else shell.leg + 1):
            leg = shell.path[number]
            vx, vy = leg.dx * shell.speed, leg.dy * shell.speed
            end = start + leg.length / shell.speed
            if start < horizon and (number or not own):
                x, y = leg.x - vx * start, leg.y - vy * start
                current = shell if number == shell.leg else None
                threats.append(Threat(x, y, vx, vy, max(start, 0.0), min(end, horizon), 1.0, current))
            start = end
    if temper.skill.wary:
        threats += _barrels(mind, state, horizon)
    if state.boss:
        threats += _rolling_parts(state, tank, horizon)
    return [threat for threat in threats if _clearance(tank, _STANDING, threat) < reach]


def _rolling_parts(state: Battlefield, tank: Tank, horizon: float) -> list[Threat]:
    """The parts of a boss that would crush the tank."""
    return [
        Threat(
            part.x,
            part.y,
            part.vx,
            part.vy,
            0.0,
            horizon,
            1.5,
            None,
            crushing_reach(part.kind) + 0.1 - _FATAL,
        )
        for part in state.enemies
        if (part.vx or part.vy) and part.side != tank.side and KINDS[part.kind].boss_part
    ]


def _barrels(mind: Mind, state: Battlefield, horizon: float) -> list[Threat]:
    """The shells that the nearest foes would fire if they fired now."""
    threats = []
    for seat in mind.foes:
        foe = state.tanks[seat]
        kind = kind_of(foe)
        is_unseen = kind.invisible or is_hidden(state, foe)
        if (
            foe.shells_out < kind.shells
            and not (is_unseen or kind.lobs)
            and foe.reload < horizon * TICK_RATE / 2
        ):
            leg = shot_path(state.table, foe.x, foe.y, foe.turret, 0)[0]
            start = _BARREL_DELAY + foe.reload / TICK_RATE
            x, y = leg.point(MUZZLE - kind.shell_speed * start)
            end = min(horizon, start + (leg.length - MUZZLE) / kind.shell_speed)
            vx, vy = leg.dx * kind.shell_speed, leg.dy * kind.shell_speed
            if end > start:
                threats.append(Threat(x, y, vx, vy, start, end, _BARREL_WEIGHT, None))
    return threats


def _run(state: Battlefield, tank: Tank, stick: int | None, crowd: list[Tank]) -> Swerve:
    kind = kind_of(tank)
    table = state.table
    surface = surface_under(table, tank, kind)
    slide = SLIDE_SECONDS if surface == ICE else 0.0
    standing = Swerve(0.0, 0.0, 0.0, 0.0, tank.vx * slide, tank.vy * slide) if slide else _STANDING
    if stick is None:
        return standing
    turn = abs(swing(tank.hull, stick))
    start = (
        max(0, min(turn, HALF_TURN - turn) - LINED_UP // 2) / (kind.hull_turn * DEGREE) + slide * _SLOW_START
    )
    dx, dy = unit(stick)
    x, y = tank.x, tank.y
    probes = 0
    while probes * _PROBE < _LONGEST_RUN:
        ahead_x, ahead_y = x + dx * _PROBE, y + dy * _PROBE
        next_x, next_y = clear_of_blocks(table, ahead_x, ahead_y)
        if abs(next_x - ahead_x) + abs(next_y - ahead_y) > _PROBE / 3:
            break
        if table.pipes and table.at(next_x, next_y) == PIPE and table.at(x, y) != PIPE:
            break
        if crowd and any(length(next_x - t.x, next_y - t.y) < 2 * TANK_RADIUS for t in crowd):
            break
        x, y = next_x, next_y
        probes = probes + 1
    if not probes:
        return standing
    seconds = probes * _PROBE / (kind.speed * SAND_PACE if surface == SAND else kind.speed)
    return Swerve(
        (x - tank.x) / seconds,
        (y - tank.y) / seconds,
        start,
        start + seconds,
        standing.slide_x,
        standing.slide_y,
    )


def _clearance(tank: Tank, swerve: Swerve, threat: Threat) -> float:
    """How near the threat comes: before the tank moves, while it drives, and once it has stopped."""
    x, y = threat.x - tank.x - swerve.slide_x, threat.y - tank.y - swerve.slide_y
    vx, vy = threat.vx, threat.vy
    start = threat.start
    end = threat.end
    nearest = 99.0
    if start < swerve.start:
        nearest = closest_pass(x + vx * start, y + vy * start, vx, vy, min(end, swerve.start) - start)
        start = swerve.start
    if start < swerve.end and start < end:
        driven = start - swerve.start
        at_x, at_y = x + vx * start - swerve.vx * driven, y + vy * start - swerve.vy * driven
        nearest = min(
            nearest, closest_pass(at_x, at_y, vx - swerve.vx, vy - swerve.vy, min(end, swerve.end) - start)
        )
        start = swerve.end
    if start < end:
        driven = swerve.end - swerve.start
        at_x, at_y = x + vx * start - swerve.vx * driven, y + vy * start - swerve.vy * driven
        nearest = min(nearest, closest_pass(at_x, at_y, vx, vy, end - start))
    return nearest - threat.girth


def _risk(tank: Tank, swerve: Swerve, threats: list[Threat]) -> float:
    risk = 0.0
    for threat in threats:
        clearance = _clearance(tank, swerve, threat)
        if clearance < _COMFORT:
            fatal = clearance < _FATAL
            away = length(threat.x - tank.x, threat.y - tank.y) / length(threat.vx, threat.vy)
            risk += threat.weight * (_COMFORT - clearance + fatal) / (0.3 + away)
    return risk


def _exposure(state: Battlefield, tank: Tank, swerve: Swerve) -> float:
    """The cost of where a swerve leads."""
    seconds = min(0.4, swerve.end - swerve.start)
    x = tank.x + swerve.slide_x + swerve.vx * seconds
    y = tank.y + swerve.slide_y + swerve.vy * seconds
    return exposure(state, x, y)
