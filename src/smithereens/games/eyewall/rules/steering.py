"""How the storm moves: momentum, wander, ropes and the surge."""

from smithereens.core.game import TICK_RATE, Event, ticks
from smithereens.core.geometry import distance, length
from smithereens.core.trig import bearing, unit
from smithereens.games.eyewall.rules import events as ev
from smithereens.games.eyewall.rules.harm import hurt, inside
from smithereens.games.eyewall.rules.intents import FULL_TILT, Intent
from smithereens.games.eyewall.rules.kinds import KINDS
from smithereens.games.eyewall.rules.state import Realm, Storm

GRIP = 3.6
"""How quickly the storm's velocity closes on the stick's, as a share of the gap each second."""
SURGE_SPEED = 820.0
SURGE_DAMAGE = 3.0
SURGE_TICKS = ticks(0.28)
SURGE_COOLDOWN = ticks(3)
SURGE_BUFFER = ticks(0.2)
ROPE_DRAG = 0.18
SLOWEST = 0.4
EYE = 16
"""Half the width of the part of the storm that a wall stops."""


def top_speed(storm: Storm) -> float:
    return storm.size.speed * max(SLOWEST, 1 - ROPE_DRAG * storm.ropes)


def can_surge(storm: Storm) -> bool:
    return not storm.surge_ticks_left and storm.surge_ticks_owed <= (storm.surges - 1) * SURGE_COOLDOWN


def steer(state: Realm, intent: Intent, events: list[Event]) -> None:
    storm = state.storm
    tilt = length(intent.dx, intent.dy)
    if tilt and not storm.surge_ticks_left:
        storm.heading = bearing(intent.dx, intent.dy)
    _surge(state, intent, events)
    if storm.surge_ticks_left:
        storm.vx, storm.vy = (SURGE_SPEED * part for part in unit(storm.heading))
    else:
        speed = top_speed(storm) / max(tilt, FULL_TILT)
        storm.vx += (intent.dx * speed - storm.vx) * GRIP / TICK_RATE
        storm.vy += (intent.dy * speed - storm.vy) * GRIP / TICK_RATE
    wander_x, wander_y = _wander(state.tick, storm.size.wander)
    dx, dy = (storm.vx + wander_x) / TICK_RATE, (storm.vy + wander_y) / TICK_RATE
    x, y = inside(state, *state.walls.slide(storm.x, storm.y, dx, dy, EYE, storm.category))
    if abs(x - storm.x) < abs(dx) / 2:
        storm.vx = 0.0
    if abs(y - storm.y) < abs(dy) / 2:
        storm.vy = 0.0
    storm.x, storm.y = x, y


def _wander(tick: int, strength: float) -> tuple[float, float]:
    """The velocity of the storm's straying: two sines on each axis, whose periods never line up."""
    slow = unit(tick * 11)
    quick = unit(tick * 29)
    return strength * (0.6 * slow[1] + 0.4 * quick[0]), strength * (0.6 * unit(tick * 7)[0] + 0.4 * quick[1])


def _surge(state: Realm, intent: Intent, events: list[Event]) -> None:
    storm = state.storm
    storm.surge_ticks_left = max(0, storm.surge_ticks_left - 1)
    storm.surge_ticks_owed = max(0, storm.surge_ticks_owed - 1)
    storm.surge_buffer_ticks_left = (
        SURGE_BUFFER if intent.surge else max(0, storm.surge_buffer_ticks_left - 1)
    )
    if storm.surge_buffer_ticks_left and can_surge(storm):
        storm.surge_ticks_left = SURGE_TICKS
        storm.surge_buffer_ticks_left = 0
        storm.surge_ticks_owed += SURGE_COOLDOWN
        state.count("surge")
        events.append(ev.Surge(storm.x, storm.y))
    if not storm.surge_ticks_left:
        return
    ends_at = state.tick + storm.surge_ticks_left
    for victim in state.units:
        if (
            victim.grazed_at < ends_at
            and distance(storm, victim) < storm.size.core + KINDS[victim.kind].radius
        ):
            victim.grazed_at = ends_at  # Once a surge.
            hurt(state, victim, SURGE_DAMAGE, "wind", events)
