"""The two forms: the Thunderhead's lightning and the Ashstorm's fire."""

from smithereens.core.game import Event, ticks
from smithereens.core.geometry import distance
from smithereens.games.eyewall.rules import events as ev
from smithereens.games.eyewall.rules.harm import batter, hurt, strew
from smithereens.games.eyewall.rules.kinds import KINDS
from smithereens.games.eyewall.rules.state import Building, Piece, Realm, Unit

LIGHTNING_DAMAGE = 1.0
LIGHTNING_REACH = 70.0
FIRE_DAMAGE = 1.0
FIRE_REACH = 50.0
BURN_TICKS = ticks(1.4)
SPREAD_TICKS = ticks(4.5)
SPREAD_REACH = 130.0


def call_lightning(state: Realm, piece: Piece, events: list[Event]) -> None:
    """A Thunderhead strikes where a thrown piece lands."""
    if state.storm.form != "thunderhead":
        return
    events.append(ev.Lightning(piece.x, piece.y))
    for victim in state.units:
        if distance(victim, piece) <= LIGHTNING_REACH:
            hurt(state, victim, LIGHTNING_DAMAGE, "element", events)
    for building in state.buildings:
        if distance(building, piece) <= LIGHTNING_REACH + KINDS[building.kind].radius:
            strew(state, batter(state, building, LIGHTNING_DAMAGE, events))


def set_alight(state: Realm, struck: Unit | Building, events: list[Event]) -> None:
    """An Ashstorm burns what a thrown piece strikes."""
    if state.storm.form == "ashstorm":
        if isinstance(struck, Unit):
            hurt(state, struck, FIRE_DAMAGE, "element", events)
        else:
            _ignite(struck, events)


def _ignite(building: Building, events: list[Event]) -> None:
    if building.stands and not building.ticks_burning:
        building.ticks_burning = 1
        events.append(ev.Ignite(building.x, building.y))


def burn(state: Realm, events: list[Event]) -> None:
    for building in [each for each in state.buildings if each.ticks_burning]:
        kind = KINDS[building.kind]
        burnt = building.ticks_burning
        building.ticks_burning += 1
        if burnt == SPREAD_TICKS:
            for other in state.buildings:
                if distance(building, other) <= kind.radius + SPREAD_REACH + KINDS[other.kind].radius:
                    _ignite(other, events)
        if burnt % BURN_TICKS == 0:
            strew(state, batter(state, building, kind.toughness, events))
            for victim in state.units:
                if distance(building, victim) <= kind.radius + FIRE_REACH:
                    hurt(state, victim, FIRE_DAMAGE, "element", events)
