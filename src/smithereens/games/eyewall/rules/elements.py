"""The three forms: the Thunderhead's lightning, the Ashstorm's fire and the Hailstorm's ice."""

from smithereens.core.game import Event, ticks
from smithereens.core.geometry import Placed, distance
from smithereens.games.eyewall.rules import events as ev
from smithereens.games.eyewall.rules.harm import hurt, hurt_all, smash
from smithereens.games.eyewall.rules.kinds import ARCHMAGE, EMPLACEMENTS, KINDS, LARGEST_RADIUS
from smithereens.games.eyewall.rules.state import Building, Fire, Realm, Storm, Unit

LIGHTNING_DAMAGE = 1.0
LIGHTNING_REACH = 70.0
FIRE_DAMAGE = 1.0
FIRE_REACH = 50.0
BURN_TICKS = ticks(1.4)
SPREAD_TICKS = ticks(4.5)
SPREAD_REACH = 130.0
FROST_REACH = 110.0
FROST_TICKS = ticks(2.5)


def _buildings_within(state: Realm, place: Placed, reach: float) -> list[Building]:
    near = state.buildings_near(place.x, place.y, reach + LARGEST_RADIUS)
    return [each for each in near if each.stands and distance(each, place) <= reach + KINDS[each.kind].radius]


def call_down(state: Realm, storm: Storm, place: Placed, events: list[Event]) -> None:
    """Brings lightning or hail down where a thrown piece lands."""
    if storm.form == "thunderhead":
        events.append(ev.Lightning(place.x, place.y))
        hurt_all(state, storm, place, LIGHTNING_REACH, LIGHTNING_DAMAGE, "element", events)
        for building in _buildings_within(state, place, LIGHTNING_REACH):
            smash(state, building, LIGHTNING_DAMAGE, events)
    elif storm.form == "hailstorm":
        events.append(ev.Freeze(place.x, place.y))
        _freeze(state, place)


def _freeze(state: Realm, place: Placed) -> None:
    """Ice holds all but the Archmage, ward or no ward, and jams a tower, a ballista or a bell."""
    thaws_at = state.clock + FROST_TICKS
    for victim in state.units:
        if victim.kind != ARCHMAGE and distance(victim, place) <= FROST_REACH:
            victim.frozen_until = thaws_at
            victim.vx = 0.0
            victim.vy = 0.0
    for building in _buildings_within(state, place, FROST_REACH):
        if building.kind in EMPLACEMENTS:
            building.ready_at = max(building.ready_at, thaws_at)
            building.aim = None


def set_alight(state: Realm, storm: Storm, struck: Unit | Building, events: list[Event]) -> None:
    """An Ashstorm burns what a thrown piece strikes."""
    if storm.form != "ashstorm":
        return
    if isinstance(struck, Unit):
        hurt(state, storm, struck, FIRE_DAMAGE, "element", events)
    else:
        _ignite(state, storm, struck, events)


def _ignite(state: Realm, storm: Storm, building: Building, events: list[Event]) -> None:
    if building.stands and building.id not in state.fires and not state.is_sealed(building):
        state.fires[building.id] = Fire(storm.seat, state.clock)
        events.append(ev.Ignite(building.x, building.y))


def burn(state: Realm, events: list[Event]) -> None:
    for number, fire in list(state.fires.items()):
        burnt = state.clock - fire.lit_at
        building = state.buildings[number]
        storm = state.storms[fire.seat]
        if burnt == SPREAD_TICKS:
            for other in _buildings_within(state, building, KINDS[building.kind].radius + SPREAD_REACH):
                _ignite(state, storm, other, events)
        if burnt and burnt % BURN_TICKS == 0:
            kind = KINDS[building.kind]
            smash(state, building, kind.toughness, events)
            hurt_all(state, storm, building, kind.radius + FIRE_REACH, FIRE_DAMAGE, "element", events)
