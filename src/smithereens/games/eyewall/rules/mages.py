"""Wind mages and the Archmage, who fight a storm with calm."""

from smithereens.core.game import TICK_RATE, Event, ticks
from smithereens.core.geometry import distance, length
from smithereens.core.trig import TURN, unit
from smithereens.games.eyewall.rules import events as ev
from smithereens.games.eyewall.rules.harm import WARD_HITS, inside
from smithereens.games.eyewall.rules.kinds import KINDS, KNIGHT
from smithereens.games.eyewall.rules.knights import call_up, notices
from smithereens.games.eyewall.rules.orbit import in_sight
from smithereens.games.eyewall.rules.state import Calm, Realm, Unit
from smithereens.games.eyewall.rules.walking import away, walk

STATION_DISTANCE = 340.0
NEAREST_DISTANCE = 250.0
FURTHEST_DISTANCE = 440.0
BEAM_DRAIN_RATE = 6.0
BEAM_SHARE_WHILE_MOVING = 0.6
WARD_TICKS = ticks(6)
_STATION_SLACK = 30.0

ARCH_NEAREST_DISTANCE = 300.0
ARCH_FURTHEST_DISTANCE = 520.0
BLINK_WITHIN = 230.0
BLINK_TICKS = ticks(1.5)
CALM_DRAIN_RATE = 9.0
CALM_RADIUS = 240.0
WOUNDED_DRAIN_RATE = 13.0
WOUNDED_RADIUS = 300.0
SUMMONS_TICKS = ticks(13)
_CALM_LAG = 0.55 / TICK_RATE


def work_beam(state: Realm, mage: Unit, push: tuple[float, float], events: list[Event]) -> None:
    if mage.ward < WARD_HITS and state.tick - mage.hurt_at >= WARD_TICKS:
        mage.ward = WARD_HITS
        events.append(ev.Ward(mage.x, mage.y, mage.ward))
    if not notices(state, mage, events):
        return
    gap = distance(mage, state.storm)
    dx, dy = away(mage, state.storm)
    backing = _backing(gap)
    if backing or push != (0.0, 0.0):
        walk(state, mage, dx * backing + push[0] / 2, dy * backing + push[1] / 2)
    if (
        not mage.stagger_ticks_left
        and NEAREST_DISTANCE <= gap <= FURTHEST_DISTANCE
        and in_sight(state, mage, state.storm)
    ):
        mage.drain_rate = BEAM_DRAIN_RATE * (BEAM_SHARE_WHILE_MOVING if mage.vx or mage.vy else 1.0)


def _backing(gap: float) -> float:
    """The share of his speed at which a mage backs away from the eye. Below 0, he closes in."""
    if gap < NEAREST_DISTANCE:
        return 1.0
    if abs(gap - STATION_DISTANCE) < _STATION_SLACK:
        return 0.0
    return 0.6 if gap < STATION_DISTANCE else -0.6


def preside(state: Realm, archmage: Unit, events: list[Event]) -> None:
    """The Archmage circles the storm, with his calm drifting after him."""
    storm = state.storm
    if not notices(state, archmage, events):
        return
    calm = state.calm = state.calm or Calm(archmage.x, archmage.y, CALM_RADIUS, SUMMONS_TICKS)
    gap = distance(archmage, storm)
    dx, dy = away(archmage, storm)
    if gap < BLINK_WITHIN and not archmage.cooldown_ticks_left:
        _blink(state, archmage, events)
    else:
        backing = (
            1.0 if gap < ARCH_NEAREST_DISTANCE + 10 else -1.0 if gap > ARCH_FURTHEST_DISTANCE - 10 else -0.25
        )
        way = 0.8 if state.tick // ticks(2.5) % 2 else -0.8
        walk(state, archmage, dx * backing - dy * way, dy * backing + dx * way)
    wounded = archmage.hp < KINDS[archmage.kind].hp / 2
    calm.x += (archmage.x - calm.x) * _CALM_LAG
    calm.y += (archmage.y - calm.y) * _CALM_LAG
    calm.radius = WOUNDED_RADIUS if wounded else CALM_RADIUS
    calm.summons_ticks_left -= 1
    if distance(calm, storm) <= calm.radius:
        archmage.drain_rate = WOUNDED_DRAIN_RATE if wounded else CALM_DRAIN_RATE
    if calm.summons_ticks_left <= 0:
        calm.summons_ticks_left = SUMMONS_TICKS
        for number in range(2 + state.rng.below(2)):
            x, y = inside(state, archmage.x + 60 * (number - 1), archmage.y + 50)
            if call_up(state, x, y):
                events.append(ev.Conjure(x, y, KNIGHT))


def _blink(state: Realm, archmage: Unit, events: list[Event]) -> None:
    """Moves the Archmage to the first clear place round the eye, counting from a random bearing."""
    storm = state.storm
    first = state.rng.below(TURN)
    reach = (ARCH_NEAREST_DISTANCE + ARCH_FURTHEST_DISTANCE) / 2
    for angle in range(first, first + TURN, TURN // 12):
        x, y = inside(state, storm.x + unit(angle)[0] * reach, storm.y + unit(angle)[1] * reach)
        if length(x - storm.x, y - storm.y) >= ARCH_NEAREST_DISTANCE and not any(
            state.walls.within(x, y, 50)
        ):
            events.append(ev.Blink(archmage.x, archmage.y, x, y))
            archmage.x, archmage.y = x, y
            archmage.cooldown_ticks_left = BLINK_TICKS
            return
