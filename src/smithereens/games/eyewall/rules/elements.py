"""The two forms: the Thunderhead's lightning and the Ashstorm's fire."""

from smithereens.core.game import Event, ticks
from smithereens.core.geometry import distance
from smithereens.games.eyewall.rules import events as ev
from smithereens.games.eyewall.rules.harm import batter, hurt, strew
from smithereens.games.eyewall.rules.kinds import KINDS
from smithereens.games.eyewall.rules.state import Building, Piece, Realm, Unit

LIGHTNING_DAMAGE, LIGHTNING_REACH = 1.0, 70.0
FIRE_DAMAGE, FIRE_REACH = 1.0, 50.0
BURN_TICKS, SPREAD_TICKS, SPREAD_REACH = ticks(1.4), ticks(4.5), 130.0


def land(state: Realm, piece: Piece, events: list[Event]) -> None:
    if state.storm.form != "thunderhead":
        return
    events.append(ev.Lightning(piece.x, piece.y))
    for victim in state.units:
        if distance(victim, piece) <= LIGHTNING_REACH:
            hurt(state, victim, LIGHTNING_DAMAGE, "element", events)
    for building in state.buildings:
        if distance(building, piece) <= LIGHTNING_REACH + KINDS[building.kind].radius:
            strew(state, batter(state, building, LIGHTNING_DAMAGE, events))


def touch(state: Realm, struck: Unit | Building, events: list[Event]) -> None:
    if state.storm.form == "ashstorm":
        if isinstance(struck, Unit):
            hurt(state, struck, FIRE_DAMAGE, "element", events)
        else:
            _ignite(struck, events)


def _ignite(building: Building, events: list[Event]) -> None:
    if building.standing and not building.burning:
        building.burning = 1
        events.append(ev.Ignite(building.x, building.y))


def burn(state: Realm, events: list[Event]) -> None:
    for building in [each for each in state.buildings if each.burning]:
        kind, burnt = KINDS[building.kind], building.burning
        building.burning += 1
        if burnt == SPREAD_TICKS:
            for other in state.buildings:
                if distance(building, other) <= kind.radius + SPREAD_REACH + KINDS[other.kind].radius:
                    _ignite(other, events)
        if burnt % BURN_TICKS == 0:
            strew(state, batter(state, building, kind.toughness, events))
            for victim in state.units:
                if distance(building, victim) <= kind.radius + FIRE_REACH:
                    hurt(state, victim, FIRE_DAMAGE, "element", events)
