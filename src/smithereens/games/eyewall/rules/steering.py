"""How the storm moves: momentum, wander, ropes and the surge."""

from smithereens.core.game import TICK_RATE, Event, ticks
from smithereens.core.geometry import distance, length
from smithereens.core.trig import bearing, unit
from smithereens.games.eyewall.rules import events as ev
from smithereens.games.eyewall.rules.harm import hurt, inside
from smithereens.games.eyewall.rules.kinds import KINDS
from smithereens.games.eyewall.rules.state import FULL_TILT, Intent, Realm, Storm

GRIP = 3.6
"""The share of the gap to its wanted velocity that it closes in a second, were the gap to stay."""
SURGE_SPEED, SURGE_DAMAGE = 820.0, 3.0
SURGE_TICKS, SURGE_COOLDOWN, SURGE_BUFFER = ticks(0.28), ticks(3), ticks(0.2)
ROPE_DRAG, SLOWEST = 0.18, 0.4
EYE = 16
"""Half the width of what a wall stops."""


def top_speed(storm: Storm) -> float:
    return storm.size.speed * max(SLOWEST, 1 - ROPE_DRAG * storm.ropes)


def can_surge(storm: Storm) -> bool:
    return not storm.surging and storm.surge_debt <= (storm.surges - 1) * SURGE_COOLDOWN


def steer(state: Realm, intent: Intent, events: list[Event]) -> None:
    storm, tilt = state.storm, length(intent.dx, intent.dy)
    if tilt and not storm.surging:
        storm.heading = bearing(intent.dx, intent.dy)
    _surge(state, intent, events)
    if storm.surging:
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
    """Two sines on each axis, whose periods never line up."""
    slow, quick = unit(tick * 11), unit(tick * 29)
    return strength * (0.6 * slow[1] + 0.4 * quick[0]), strength * (0.6 * unit(tick * 7)[0] + 0.4 * quick[1])


def _surge(state: Realm, intent: Intent, events: list[Event]) -> None:
    storm = state.storm
    storm.surging, storm.surge_debt = max(0, storm.surging - 1), max(0, storm.surge_debt - 1)
    storm.surge_wanted = SURGE_BUFFER if intent.surge else max(0, storm.surge_wanted - 1)
    if storm.surge_wanted and can_surge(storm):
        storm.surging, storm.surge_wanted = SURGE_TICKS, 0
        storm.surge_debt += SURGE_COOLDOWN
        state.count("surge")
        events.append(ev.Surge(storm.x, storm.y))
    began = state.tick - (SURGE_TICKS - storm.surging)
    for victim in state.units if storm.surging else ():
        if (
            victim.grazed_at < began + SURGE_TICKS
            and distance(storm, victim) < storm.size.core + KINDS[victim.kind].radius
        ):
            victim.grazed_at = began + SURGE_TICKS  # Once a surge.
            hurt(state, victim, SURGE_DAMAGE, "wind", events)
