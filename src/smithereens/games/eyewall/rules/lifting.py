"""What a storm takes from the land: props, creatures, and the pieces of buildings and walls."""

from smithereens.core.game import TICK_RATE, Event, ticks
from smithereens.core.geometry import distance, length
from smithereens.games.eyewall.rules import events as ev
from smithereens.games.eyewall.rules.cavalry import is_charging
from smithereens.games.eyewall.rules.energy import energy_in, nourish
from smithereens.games.eyewall.rules.harm import batter, chip, demolish, finish
from smithereens.games.eyewall.rules.hurling import fling
from smithereens.games.eyewall.rules.kinds import CLOD, KINDS, LARGEST_RADIUS
from smithereens.games.eyewall.rules.orbit import in_sight, join, place_of
from smithereens.games.eyewall.rules.props import Prop
from smithereens.games.eyewall.rules.state import Building, Realm, Storm

GATHER_TICKS = 3
"""A storm gathers once in so many ticks."""
TEAR_RATE = 1.55
"""The damage a second to a building in reach."""
TEAR_RATE_A_CATEGORY = 0.3
"""The share more for each category that the storm has over the building's tier."""
WALL_TEAR_RATE = 7.0
WALL_REACH = 0.7
"""The share of its pull within which a storm tears walls."""
UPROOTING_MARGIN = 3
"""With so many categories to spare, a storm takes a building whole once its roof is off."""
UPROOTED_MASS = 3
"""How many of its pieces an uprooted building weighs."""
FEWEST_PIECES = 3
SCOUR_TICKS = ticks(1.5)
"""A storm with next to nothing tears up clods, so it is never without something to throw."""
_GATHER_SECONDS = GATHER_TICKS / TICK_RATE


def gather(state: Realm, storm: Storm, events: list[Event]) -> None:
    """Takes up whatever is in reach and light enough."""
    pull = storm.pull
    strength = storm.strength

    def can_lift(prop: Prop) -> bool:
        return KINDS[prop.kind].tier <= strength and in_sight(state, storm, prop)

    for prop in state.props.lift(storm.x, storm.y, pull, can_lift, regrows=state.regrows):
        if KINDS[prop.kind].role == "prop":
            state.score += KINDS[prop.kind].points
        take(state, storm, prop, events)
    for victim in [each for each in state.units if abs(each.x - storm.x) < pull and not each.ward]:
        if victim.hp > 0 and distance(storm, victim) <= pull and not is_charging(state, victim):
            body = Prop(victim.kind, victim.x, victim.y)
            if can_lift(body):
                finish(state, storm, victim, events)
                take(state, storm, body, events)
    _tear_buildings(state, storm, events)
    _tear_walls(state, storm, events)
    if len(storm.pieces) < FEWEST_PIECES and (state.clock + GATHER_TICKS) % SCOUR_TICKS < GATHER_TICKS:
        take(state, storm, Prop(CLOD, storm.x, storm.y), events)


def _tear_buildings(state: Realm, storm: Storm, events: list[Event]) -> None:
    pull = storm.pull
    strength = storm.strength
    traits = storm.traits
    ramming = traits.ram * TEAR_RATE if storm.surge_ticks_left else 0.0
    for building in state.buildings_near(storm.x, storm.y, pull + LARGEST_RADIUS):
        kind = KINDS[building.kind]
        if not building.stands or kind.tier > strength or distance(storm, building) > pull + kind.radius:
            continue
        if not in_sight(state, storm, building):
            continue
        spare = max(0, storm.category - kind.tier)
        rate = TEAR_RATE * (1 + TEAR_RATE_A_CATEGORY * spare) * (1 + traits.tearing) + ramming
        for piece in batter(state, building, rate * _GATHER_SECONDS, events):
            take(state, storm, piece, events)
        if spare >= UPROOTING_MARGIN and building.stands and building.torn:
            _uproot(state, storm, building, events)


def _uproot(state: Realm, storm: Storm, building: Building, events: list[Event]) -> None:
    kind = KINDS[building.kind]
    nourish(storm, energy_in(storm, kind) * (kind.pieces - building.pieces_lost - 1))
    events.append(ev.Uproot(building.x, building.y, building.kind))
    demolish(state, building, events)
    take(state, storm, Prop(building.kind, building.x, building.y), events, UPROOTED_MASS)


def _tear_walls(state: Realm, storm: Storm, events: list[Event]) -> None:
    walls = state.walls
    reach = WALL_REACH * storm.pull
    for cell in list(walls.within(storm.x, storm.y, reach)):
        x, y = walls.centre(cell)
        if walls.tiers[cell] <= storm.strength and length(x - storm.x, y - storm.y) <= reach:
            for boulder in chip(state, cell, WALL_TEAR_RATE * _GATHER_SECONDS, events):
                take(state, storm, boulder, events)


def take(state: Realm, storm: Storm, prop: Prop, events: list[Event], weight: int = 1) -> None:
    """Feeds a prop to a storm. The piece that a full orbit gives up for it is ground away, or flung."""
    kind = KINDS[prop.kind]
    oldest = join(state, storm, prop, kind.mass * weight)
    if oldest and not fling(state, storm, oldest):
        events.append(ev.Grind(*place_of(state, storm, oldest), oldest.kind))
    nourish(storm, energy_in(storm, kind))
    if kind.role == "prop":
        state.count(prop.kind)
    events.append(ev.Lift(prop.x, prop.y, prop.kind, storm.seat))
