"""What two storms do for each other: catch a pass, and rekindle the one that has dissipated."""

from smithereens.core.game import Event, ticks
from smithereens.core.geometry import distance
from smithereens.games.eyewall.rules import events as ev
from smithereens.games.eyewall.rules.hurling import drop_charge
from smithereens.games.eyewall.rules.orbit import join
from smithereens.games.eyewall.rules.props import Prop
from smithereens.games.eyewall.rules.state import Missile, Realm, Storm

REKINDLE_TICKS = ticks(2)
"""How long a spent storm must lie within its partner's pull."""
KINDLING_A_PIECE = 0.25
REKINDLING_SHARE = 0.5
"""The share of its energy that the partner hands over. None is made, or a pair could never starve."""


def is_caught(state: Realm, missile: Missile, events: list[Event]) -> bool:
    """A storm catches a pass of any tier. A spent one is fanned by it."""
    if missile.for_seat is None:
        return False
    catcher = state.storms[missile.for_seat]
    if distance(catcher, missile) > catcher.pull:
        return False
    state.thrown.remove(missile)
    if catcher.spent:
        catcher.kindling += KINDLING_A_PIECE
    join(state, catcher, Prop(missile.kind, missile.x, missile.y, missile.cell), missile.mass)
    state.count("catch")
    events.append(ev.Catch(missile.x, missile.y, catcher.seat))
    return True


def tend(state: Realm, events: list[Event]) -> None:
    """Lets a storm with no energy dissipate, and brings a spent one back as its partner fans it."""
    for storm in state.storms:
        if storm.energy <= 0 and not storm.spent:
            _dissipate(state, storm, events)
    for partner in state.blowing:
        for storm in state.storms:
            if storm.spent:
                _fan(state, storm, partner, events)


def _dissipate(state: Realm, storm: Storm, events: list[Event]) -> None:
    storm.spent = True
    storm.kindling = 0.0
    storm.surge_ticks_left = 0
    drop_charge(storm)
    if state.blowing:
        storm.pieces = []
        storm.category = storm.least_category
        events.append(ev.Spent(storm.x, storm.y, storm.seat))


def _fan(state: Realm, storm: Storm, partner: Storm, events: list[Event]) -> None:
    if distance(storm, partner) <= partner.pull:
        storm.kindling += 1 / REKINDLE_TICKS
    if storm.kindling >= 1:
        storm.spent = False
        storm.energy = REKINDLING_SHARE * partner.energy
        partner.energy -= storm.energy
        state.count("rekindle")
        events.append(ev.Rekindle(storm.x, storm.y, storm.seat))
