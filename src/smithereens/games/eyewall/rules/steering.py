"""How a storm moves: momentum, wander, ropes and the surge."""

from smithereens.core.game import TICK_RATE, Event, ticks
from smithereens.core.geometry import distance, length
from smithereens.core.trig import bearing, unit
from smithereens.games.eyewall.rules import events as ev
from smithereens.games.eyewall.rules.eddies import EDDY_TICKS
from smithereens.games.eyewall.rules.energy import nourish
from smithereens.games.eyewall.rules.harm import hurt, hurt_all
from smithereens.games.eyewall.rules.intents import FULL_TILT, Intent
from smithereens.games.eyewall.rules.kinds import KINDS
from smithereens.games.eyewall.rules.state import Eddy, Realm, Storm

GRIP = 3.6
"""How quickly the storm's velocity closes on the stick's, as a share of the gap each second."""
SURGE_SPEED = 820.0
SURGE_DAMAGE = 3.0
SURGE_TICKS = ticks(0.28)
SURGE_COOLDOWN = ticks(3)
SURGE_BUFFER = ticks(0.2)
CLAP_REACH = 130.0
"""How far outside the orbit a thunderclap is felt."""
ROPE_DRAG = 0.18
SLOWEST = 0.4
SPENT_SPEED = 130.0
"""How fast Vane runs, while his storm is spent."""
EYE = 16
"""Half the width of the part of the storm that a wall stops."""


def top_speed(storm: Storm) -> float:
    if storm.spent:
        return SPENT_SPEED
    return storm.size.speed * (1 + storm.traits.speed) * max(SLOWEST, 1 - ROPE_DRAG * storm.ropes)


def surge_cooldown(storm: Storm) -> int:
    return round(SURGE_COOLDOWN / (1 + storm.traits.recovery))


def can_surge(storm: Storm) -> bool:
    if storm.spent or storm.surge_ticks_left:
        return False
    return storm.surge_ticks_owed <= (storm.surges - 1) * surge_cooldown(storm)


def steer(state: Realm, storm: Storm, intent: Intent, events: list[Event]) -> None:
    tilt = length(intent.dx, intent.dy)
    if tilt and not storm.surge_ticks_left:
        storm.heading = bearing(intent.dx, intent.dy)
    _surge(state, storm, intent, events)
    if storm.surge_ticks_left:
        storm.vx, storm.vy = (SURGE_SPEED * part for part in unit(storm.heading))
    else:
        speed = top_speed(storm) / max(tilt, FULL_TILT)
        storm.vx += (intent.dx * speed - storm.vx) * GRIP / TICK_RATE
        storm.vy += (intent.dy * speed - storm.vy) * GRIP / TICK_RATE
    size = storm.size
    wander_x, wander_y = _wander(state.tick + 500 * storm.seat, size.wander)
    dx, dy = (storm.vx + wander_x) / TICK_RATE, (storm.vy + wander_y) / TICK_RATE
    x, y = state.inside(*state.walls.slide(storm.x, storm.y, dx, dy, EYE, storm.strength))
    if abs(x - storm.x) < abs(dx) / 2:
        storm.vx = 0.0
    if abs(y - storm.y) < abs(dy) / 2:
        storm.vy = 0.0
    storm.x, storm.y = x, y
    storm.spin += size.spin


def _wander(tick: int, strength: float) -> tuple[float, float]:
    """The velocity of the storm's straying: two sines on each axis, whose periods never line up."""
    slow = unit(tick * 11)
    quick = unit(tick * 29)
    return strength * (0.6 * slow[1] + 0.4 * quick[0]), strength * (0.6 * unit(tick * 7)[0] + 0.4 * quick[1])


def _surge(state: Realm, storm: Storm, intent: Intent, events: list[Event]) -> None:
    if storm.surge_ticks_left:
        storm.surge_ticks_left -= 1
        if not storm.surge_ticks_left:
            _end_surge(state, storm, events)
    if storm.surge_ticks_owed:
        storm.surge_ticks_owed -= 1
    if intent.surge:
        storm.surge_buffer_ticks_left = SURGE_BUFFER
    elif storm.surge_buffer_ticks_left:
        storm.surge_buffer_ticks_left -= 1
    if storm.surge_buffer_ticks_left and can_surge(storm):
        _begin_surge(state, storm, events)
    if storm.surge_ticks_left:
        _run_down(state, storm, events)


def _begin_surge(state: Realm, storm: Storm, events: list[Event]) -> None:
    storm.surge_ticks_left = SURGE_TICKS
    storm.surge_buffer_ticks_left = 0
    storm.surge_ticks_owed += surge_cooldown(storm)
    nourish(storm, storm.traits.slipstream)
    if storm.traits.wake:
        state.eddies.append(Eddy(storm.seat, storm.x, storm.y, state.clock + EDDY_TICKS))
    state.count("surge")
    events.append(ev.Surge(storm.x, storm.y, storm.seat))


def _run_down(state: Realm, storm: Storm, events: list[Event]) -> None:
    """Hurts what is in the core, once a surge."""
    ends_at = state.clock + storm.surge_ticks_left
    core = storm.size.core
    for victim in state.units:
        if victim.grazed_at < ends_at and distance(storm, victim) < core + KINDS[victim.kind].radius:
            victim.grazed_at = ends_at
            hurt(state, storm, victim, SURGE_DAMAGE + storm.traits.ram, "surge", events)


def _end_surge(state: Realm, storm: Storm, events: list[Event]) -> None:
    if storm.traits.clap:
        reach = storm.size.orbit + CLAP_REACH
        events.append(ev.Blast(storm.x, storm.y, reach))
        hurt_all(state, storm, storm, reach, storm.traits.clap, "surge", events)
