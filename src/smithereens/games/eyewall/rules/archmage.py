"""The Archmage. Nothing hurts him until his guard falls, and each phase's guard takes another move.

In the first, sunstones circle him, and must be thrown at. In the second, he plants lodestones far apart,
which must be fetched. In the third, the storm must surge through the heart of his calm.
"""

from math import ceil

from smithereens.core.game import Event, ticks
from smithereens.core.geometry import Placed, distance, length
from smithereens.core.trig import DEGREE, TURN, unit
from smithereens.games.eyewall.rules import events as ev
from smithereens.games.eyewall.rules.energy import nourish
from smithereens.games.eyewall.rules.harm import WARD_HITS, recruit
from smithereens.games.eyewall.rules.kinds import KINDS, KNIGHT, LODESTONE, SUNSTONE
from smithereens.games.eyewall.rules.muster import call_up
from smithereens.games.eyewall.rules.state import BEAT, Duel, Realm, Storm, Unit
from smithereens.games.eyewall.rules.walking import BEAT_SECONDS, away, walk

PHASES = 3
NEAREST_DISTANCE = 300.0
FURTHEST_DISTANCE = 520.0
BLINK_WITHIN = 230.0
BLINK_BEYOND = 1100.0
"""A storm that gets this far from him is followed with a blink."""
BLINK_TICKS = ticks(1.5)
CALM_DRAIN_RATE = 9.0
CALM_RADIUS = 240.0
WOUNDED_DRAIN_RATE = 13.0
WOUNDED_RADIUS = 300.0
SUMMONS_TICKS = ticks(13)
GATHERING_TICKS = ticks(6)
OPENING_TICKS = ticks(5)
OPENING_ENERGY = 20.0
"""What each storm gains as the calm breaks."""
STONES = 3
SUNSTONE_REACH = 100.0
LODESTONE_REACH = 720.0
HEART = 70.0
"""The radius of the heart of the calm."""
_SUNSTONE_SPIN = 9 * DEGREE
_CALM_LAG = 0.55 * BEAT_SECONDS
_CIRCLING_TICKS = ticks(2.5)


def phase_of(archmage: Unit) -> int:
    """From 1 to `PHASES`, by the thirds of his health."""
    return PHASES + 1 - max(1, ceil(PHASES * archmage.hp / KINDS[archmage.kind].hp))


def duel_of(state: Realm, archmage: Unit) -> Duel | None:
    return next((duel for duel in state.duels if duel.archmage == archmage.id), None)


def stones_of(state: Realm, archmage: Unit) -> list[Unit]:
    return [each for each in state.units if each.master == archmage.id and each.hp > 0]


def preside(state: Realm, archmage: Unit, storm: Storm, events: list[Event]) -> None:
    duel = duel_of(state, archmage)
    if duel is None:
        duel = Duel(archmage.id, archmage.x, archmage.y, summons_at=state.clock + SUMMONS_TICKS)
        state.duels.append(duel)
        _gather(state, archmage, duel)
    if duel.stage == "open":
        if archmage.ward or state.clock >= duel.stage_ends_at:
            _gather(state, archmage, duel)
            _blink(state, archmage, storm, events)
        return
    _circle(state, archmage, storm, events)
    _trail_calm(state, archmage, duel)
    _summon(state, archmage, duel, events)
    if duel.stage == "gathering" and state.clock >= duel.stage_ends_at:
        _set_guard(state, archmage, duel, storm, events)
    elif duel.stage == "guarded" and _guard_falls(state, archmage, duel):
        _open(state, archmage, duel, events)


def _gather(state: Realm, archmage: Unit, duel: Duel) -> None:
    archmage.ward = WARD_HITS
    duel.stage = "gathering"
    duel.stage_ends_at = state.clock + GATHERING_TICKS


def _open(state: Realm, archmage: Unit, duel: Duel, events: list[Event]) -> None:
    archmage.ward = 0.0
    archmage.vx = 0.0
    archmage.vy = 0.0
    duel.stage = "open"
    duel.stage_ends_at = state.clock + OPENING_TICKS
    duel.radius = 0.0
    for storm in state.storms:
        nourish(storm, OPENING_ENERGY)
    events.append(ev.Opening(archmage.x, archmage.y))


def _set_guard(state: Realm, archmage: Unit, duel: Duel, storm: Storm, events: list[Event]) -> None:
    duel.stage = "guarded"
    phase = phase_of(archmage)
    events.append(ev.Guard(archmage.x, archmage.y, phase))
    if phase == PHASES:
        return
    first = state.rng.below(TURN)
    for heading in range(first, first + TURN, TURN // STONES):
        if phase == 1:
            stone = recruit(state, SUNSTONE, archmage.x, archmage.y)
        else:
            place = _clear_place(state, storm, heading, LODESTONE_REACH) or (archmage.x, archmage.y)
            stone = recruit(state, LODESTONE, *place)
        stone.heading = heading % TURN
        stone.master = archmage.id
        stone.alert = True
        state.units.append(stone)
        events.append(ev.Conjure(stone.x, stone.y, stone.kind))


def _guard_falls(state: Realm, archmage: Unit, duel: Duel) -> bool:
    if phase_of(archmage) < PHASES:
        return not stones_of(state, archmage)
    surging = (storm for storm in state.storms if storm.surge_ticks_left)
    return any(distance(storm, duel) <= HEART + storm.size.core for storm in surging)


def circle_master(state: Realm, stone: Unit) -> None:
    """Sets a sunstone going toward its next place round the Archmage, over whatever is in the way."""
    master = next((each for each in state.units if each.id == stone.master), None)
    if master:
        stone.heading = (stone.heading + _SUNSTONE_SPIN) % TURN
        dx, dy = unit(stone.heading)
        x, y = state.inside(master.x + dx * SUNSTONE_REACH, master.y + dy * SUNSTONE_REACH)
        stone.vx, stone.vy = (x - stone.x) / BEAT_SECONDS, (y - stone.y) / BEAT_SECONDS


def _circle(state: Realm, archmage: Unit, storm: Storm, events: list[Event]) -> None:
    gap = distance(archmage, storm)
    if not BLINK_WITHIN <= gap <= BLINK_BEYOND and state.clock >= archmage.ready_at:
        _blink(state, archmage, storm, events)
        return
    dx, dy = away(archmage, storm)
    backing = -0.25
    if gap < NEAREST_DISTANCE + 4 * BEAT:
        backing = 1.0
    elif gap > FURTHEST_DISTANCE - 4 * BEAT:
        backing = -1.0
    way = 0.8 if state.clock // _CIRCLING_TICKS % 2 else -0.8
    walk(state, archmage, dx * backing - dy * way, dy * backing + dx * way)


def _trail_calm(state: Realm, archmage: Unit, duel: Duel) -> None:
    wounded = archmage.hp < KINDS[archmage.kind].hp / 2
    duel.x += (archmage.x - duel.x) * _CALM_LAG
    duel.y += (archmage.y - duel.y) * _CALM_LAG
    duel.radius = WOUNDED_RADIUS if wounded else CALM_RADIUS
    for storm in state.storms:
        if distance(duel, storm) <= duel.radius:
            storm.calm_rate += WOUNDED_DRAIN_RATE if wounded else CALM_DRAIN_RATE


def _summon(state: Realm, archmage: Unit, duel: Duel, events: list[Event]) -> None:
    if state.clock < duel.summons_at:
        return
    duel.summons_at = state.clock + SUMMONS_TICKS
    for number in range(2 + state.rng.below(2)):
        x, y = state.inside(archmage.x + 60 * (number - 1), archmage.y + 50)
        if call_up(state, KNIGHT, x, y):
            events.append(ev.Conjure(x, y, KNIGHT))


def _blink(state: Realm, archmage: Unit, storm: Storm, events: list[Event]) -> None:
    place = _clear_place(state, storm, state.rng.below(TURN), (NEAREST_DISTANCE + FURTHEST_DISTANCE) / 2)
    if place:
        events.append(ev.Blink(archmage.x, archmage.y, *place))
        archmage.x, archmage.y = place
        archmage.ready_at = state.clock + BLINK_TICKS


def _clear_place(state: Realm, eye: Placed, first: int, reach: float) -> tuple[float, float] | None:
    """The first place on a ring round the eye that is clear of walls, counting from a bearing."""
    for angle in range(first, first + TURN, TURN // 12):
        dx, dy = unit(angle)
        x, y = state.inside(eye.x + dx * reach, eye.y + dy * reach)
        if length(x - eye.x, y - eye.y) >= NEAREST_DISTANCE and not any(state.walls.within(x, y, 50)):
            return x, y
    return None
