"""The buildings that fight: ballistas and bells, and the turn that they take with the archer towers."""

from smithereens.core.game import TICK_RATE, Event, ticks
from smithereens.core.geometry import closest_pass, distance
from smithereens.core.trig import bearing, unit
from smithereens.games.eyewall.rules import events as ev
from smithereens.games.eyewall.rules import towers
from smithereens.games.eyewall.rules.energy import sting
from smithereens.games.eyewall.rules.kinds import BALLISTA, BELL, EMPLACEMENTS, TOWER
from smithereens.games.eyewall.rules.orbit import knock_out
from smithereens.games.eyewall.rules.state import Bolt, Building, Realm, Storm

BALLISTA_RANGE = 720.0
AIMING_TICKS = ticks(1)
CRANKING_TICKS = ticks(3)
BOLT_SPEED = 1200.0
BOLT_TICKS = ticks(0.8)
BOLT_REACH = 24.0
"""How near the core a bolt must pass."""
BOLT_ENERGY = 12.0
BOLT_PIECES = 2
BELL_RANGE = 520.0
SWING_TICKS = ticks(1.5)
"""How long a bell swings before it rings."""
TOLL_TICKS = ticks(4)
TOLL_ENERGY = 10.0


def man(state: Realm, events: list[Event]) -> None:
    """Gives its turn to each emplacement that a storm is near."""
    near = {
        building.id: building
        for storm in state.blowing
        for building in state.buildings_near(storm.x, storm.y, BALLISTA_RANGE)
        if building.kind in EMPLACEMENTS and state.clock >= building.ready_at and not building.torn
    }
    for building in near.values():
        if state.is_sealed(building):
            continue
        storm = state.nearest_storm(building)
        gap = distance(building, storm)
        if building.kind == TOWER and gap <= towers.RANGE:
            towers.shoot(state, building, storm, events)
        elif building.kind == BALLISTA:
            _work_ballista(state, building, storm, events)
        elif building.kind == BELL:
            _work_bell(state, building, gap, events)


def _work_ballista(state: Realm, ballista: Building, storm: Storm, events: list[Event]) -> None:
    """A ballista shows where it will shoot, and shoots there whether the storm has stayed or not."""
    if ballista.aim is not None:
        state.bolts.append(Bolt(ballista.x, ballista.y, ballista.aim))
        ballista.aim = None
        ballista.ready_at = state.clock + CRANKING_TICKS
        events.append(ev.Twang(ballista.x, ballista.y))
    elif distance(ballista, storm) <= BALLISTA_RANGE:
        ballista.aim = bearing(storm.x - ballista.x, storm.y - ballista.y)
        ballista.ready_at = state.clock + AIMING_TICKS
        events.append(ev.Crank(ballista.x, ballista.y))


def _work_bell(state: Realm, bell: Building, gap: float, events: list[Event]) -> None:
    """A bell swings, and then calms every storm in earshot that is not surging, walls or no walls."""
    if bell.aim is None:
        if gap <= BELL_RANGE:
            bell.aim = 0
            bell.ready_at = state.clock + SWING_TICKS
        return
    bell.aim = None
    bell.ready_at = state.clock + TOLL_TICKS - SWING_TICKS
    events.append(ev.Toll(bell.x, bell.y))
    for storm in state.blowing:
        if distance(bell, storm) <= BELL_RANGE and not storm.surge_ticks_left:
            state.count("toll")
            sting(state, storm, TOLL_ENERGY, "bell", events)


def muffle(state: Realm, struck: Building) -> None:
    """A thrown piece stops a bell in its swing."""
    if struck.kind == BELL:
        struck.aim = None
        struck.ready_at = state.clock + TOLL_TICKS - SWING_TICKS


def fly(state: Realm, events: list[Event]) -> None:
    """Moves the arrows and the bolts."""
    if state.arrows:
        state.arrows = [arrow for arrow in state.arrows if towers.flies_on(state, arrow, events)]
    if state.bolts:
        state.bolts = [bolt for bolt in state.bolts if _flies_on(state, bolt, events)]


def _flies_on(state: Realm, bolt: Bolt, events: list[Event]) -> bool:
    dx, dy = (part * BOLT_SPEED / TICK_RATE for part in unit(bolt.angle))
    for storm in state.blowing:
        miss = closest_pass(bolt.x - storm.x, bolt.y - storm.y, dx, dy, 1.0)
        if miss <= storm.size.core + BOLT_REACH and not storm.surge_ticks_left:
            state.count("bolt")
            sting(state, storm, BOLT_ENERGY, "ballista", events)
            knock_out(state, storm, BOLT_PIECES, events)
            return False
    bolt.x += dx
    bolt.y += dy
    bolt.age += 1
    return bolt.age < BOLT_TICKS
