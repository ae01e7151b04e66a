"""Getting out of the way: try each direction against every shell coming, and take the safest."""

from msgspec import Struct

from smithereens.core.game import TICK_RATE
from smithereens.core.geometry import closest_pass, distance, length
from smithereens.core.trig import DEGREE, HALF_TURN, TURN, swing, unit
from smithereens.games.tanks.bots.mind import Mind, Temper
from smithereens.games.tanks.rules.driving import LINED_UP, clear_of_blocks
from smithereens.games.tanks.rules.flight import MUZZLE, shot_path
from smithereens.games.tanks.rules.kinds import KINDS
from smithereens.games.tanks.rules.lamp import from_middle, lamp_radius
from smithereens.games.tanks.rules.mines import BLAST_RADIUS, TRIP_RADIUS
from smithereens.games.tanks.rules.shells import HIT
from smithereens.games.tanks.rules.state import SHELL_RADIUS, TANK_RADIUS, Battlefield, Shell, Tank

_COMFORT = HIT + 0.35  # A shell that passes wider than this is no worry.
_PROBE = 0.3  # The step in which the way ahead is tried.
_LONGEST_RUN = 2.1
_BARREL_WEIGHT = 0.12  # A loaded barrel, against a shell in the air.
_BARREL_DELAY = 0.1  # Seconds.
_DETOUR_COST = 0.02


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


class Swerve(Struct, frozen=True, gc=False):
    """Holding the stick one way: the hull swings until `start`, then drives until `end`."""

    vx: float
    vy: float
    start: float
    end: float


_STANDING = Swerve(0.0, 0.0, 0.0, 0.0)


def look_out(mind: Mind, temper: Temper, state: Battlefield, tank: Tank, wanted: int | None) -> None:
    """Decides whether driving the `wanted` way is safe, and if not, what to do instead."""
    was_dodging = mind.dodging
    mind.dodging = False
    mind.parry = None
    if temper.lapses and state.shells and state.shells[-1].id > mind.newest_shell:
        _overlook(mind, temper, state, tank)
    threats = _threats(mind, temper, state, tank)
    if not threats:
        return
    crowd = [t for t in state.tanks if t is not tank and t.alive and distance(t, tank) < _LONGEST_RUN + 1]
    best_swerve = _run(state, tank, wanted, crowd)
    best = _risk(tank, best_swerve, threats)
    if not best:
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
        hits = [t for t in threats if t.shell and _clearance(tank, best_swerve, t) < HIT + 0.1]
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
        if abs(shell.x - tank.x) > far or abs(shell.y - tank.y) > far:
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
    return [threat for threat in threats if _clearance(tank, _STANDING, threat) < reach]


def _barrels(mind: Mind, state: Battlefield, horizon: float) -> list[Threat]:
    """The shells that the nearest foes would fire if they fired now."""
    threats = []
    for seat in mind.foes:
        foe = state.tanks[seat]
        kind = KINDS[foe.kind]
        if foe.shells_out < kind.shells and not kind.invisible and foe.reload < horizon * TICK_RATE / 2:
            leg = shot_path(state.table, foe.x, foe.y, foe.turret, 0)[0]
            start = _BARREL_DELAY + foe.reload / TICK_RATE
            x, y = leg.point(MUZZLE - kind.shell_speed * start)
            end = min(horizon, start + (leg.length - MUZZLE) / kind.shell_speed)
            vx, vy = leg.dx * kind.shell_speed, leg.dy * kind.shell_speed
            if end > start:
                threats.append(Threat(x, y, vx, vy, start, end, _BARREL_WEIGHT, None))
    return threats


def _run(state: Battlefield, tank: Tank, stick: int | None, crowd: list[Tank]) -> Swerve:
    if stick is None:
        return _STANDING
    kind = KINDS[tank.kind]
    turn = abs(swing(tank.hull, stick))
    start = max(0, min(turn, HALF_TURN - turn) - LINED_UP // 2) / (kind.hull_turn * DEGREE)
    dx, dy = unit(stick)
    x, y = tank.x, tank.y
    probes = 0
    while probes * _PROBE < _LONGEST_RUN:
        ahead_x, ahead_y = x + dx * _PROBE, y + dy * _PROBE
        next_x, next_y = clear_of_blocks(state.table, ahead_x, ahead_y)
        if abs(next_x - ahead_x) + abs(next_y - ahead_y) > _PROBE / 3:
            break
        if crowd and any(length(next_x - t.x, next_y - t.y) < 2 * TANK_RADIUS for t in crowd):
            break
        x, y = next_x, next_y
        probes = probes + 1
    if not probes:
        return _STANDING
    seconds = probes * _PROBE / kind.speed
    return Swerve((x - tank.x) / seconds, (y - tank.y) / seconds, start, start + seconds)


def _clearance(tank: Tank, swerve: Swerve, threat: Threat) -> float:
    """How near the threat comes: before the tank moves, while it drives, and once it has stopped."""
    x, y, vx, vy = threat.x - tank.x, threat.y - tank.y, threat.vx, threat.vy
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
    return nearest


def _risk(tank: Tank, swerve: Swerve, threats: list[Threat]) -> float:
    risk = 0.0
    for threat in threats:
        clearance = _clearance(tank, swerve, threat)
        if clearance < _COMFORT:
            fatal = clearance < HIT + SHELL_RADIUS / 2
            away = length(threat.x - tank.x, threat.y - tank.y) / length(threat.vx, threat.vy)
            risk += threat.weight * (_COMFORT - clearance + fatal) / (0.3 + away)
    return risk


def _exposure(state: Battlefield, tank: Tank, swerve: Swerve) -> float:
    """The cost of where a swerve leads: toward a mine, or out of the light."""
    seconds = min(0.4, swerve.end - swerve.start)
    x, y = tank.x + swerve.vx * seconds, tank.y + swerve.vy * seconds
    cost = 0.0
    for mine in state.mines:
        gap = length(mine.x - x, mine.y - y)
        if gap < BLAST_RADIUS + 0.3:
            tripped = mine.fuse < TICK_RATE or (mine.armed and gap < TRIP_RADIUS + 0.2)
            cost += (BLAST_RADIUS + 0.6 - gap) * (2.0 if tripped else 0.15)
    radius = lamp_radius(state, TICK_RATE)
    return cost if radius is None else cost + 2 * max(0.0, from_middle(state, x, y) + 0.5 - radius)
