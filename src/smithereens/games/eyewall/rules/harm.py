"""Damage to units, buildings and walls, however it comes."""

from math import ceil
from typing import Literal

from smithereens.core.game import Event, ticks
from smithereens.core.geometry import Placed, distance
from smithereens.core.trig import TURN, unit
from smithereens.games.eyewall.rules import events as ev
from smithereens.games.eyewall.rules.energy import nourish
from smithereens.games.eyewall.rules.kinds import (
    ARCHMAGE,
    BOULDER,
    CAVALRY,
    GATEHOUSE,
    KINDS,
    KNIGHT,
    MAGE,
    SHIELDBEARER,
    VILLAGER,
)
from smithereens.games.eyewall.rules.props import Prop
from smithereens.games.eyewall.rules.state import LONG_AGO, Building, Realm, Storm, Unit

Blow = Literal["thrown", "surge", "graze", "wind", "element"]
"""The wind is what cards add. The elements are fire, lightning and hail."""

WARD_HITS = 3.0
STAGGER_TICKS = {KNIGHT: ticks(0.6), MAGE: ticks(1.2), CAVALRY: ticks(0.4)}
SHIELD_SHARE = 0.2
"""How much of a thrown piece's damage gets past a shield."""
BRITTLE = 1.5
"""How much more a frozen unit is hurt."""
OPENING_DAMAGE = 12.0
"""The most that the Archmage loses before his guard is up again."""
SMASHED_TO_ONE = 4
"""One piece in so many of a smashed building is left to be picked up."""
WALL_TOUGHNESS = 2.0
"""The damage that brings a cell of wall down, for each of its tiers."""
_MOST_AWAKE = 60
"""No villager runs out into a crowd of this size."""


def recruit(state: Realm, kind: str, x: float, y: float, goal: int | None = None) -> Unit:
    """A new creature, which has yet to be put among the state's."""
    x, y = state.inside(x, y)
    ward = WARD_HITS if kind in (MAGE, ARCHMAGE) else 0.0
    return Unit(state.new_id(), kind, x, y, float(KINDS[kind].hp), goal, ward=ward)


def hurt(state: Realm, storm: Storm, victim: Unit, damage: float, blow: Blow, events: list[Event]) -> None:
    """A ward stops the wind, stops a throw and is worn by it, and lets half of an element through."""
    if victim.hp <= 0:
        return
    if victim.ward:
        if not _wear_ward(state, storm, victim, blow, events):
            return
        damage /= 2
    _stagger(state, victim)
    if blow == "thrown" and victim.kind == SHIELDBEARER:
        damage *= SHIELD_SHARE
        events.append(ev.Parry(victim.x, victim.y))
    if state.clock < victim.frozen_until:
        damage *= BRITTLE
    _wound(victim, damage)
    if victim.hp > 0:
        events.append(ev.Hurt(victim.x, victim.y, victim.id))
    else:
        events.append(ev.Kill(victim.x, victim.y, victim.kind))
        finish(state, storm, victim, events)


def _wear_ward(state: Realm, storm: Storm, victim: Unit, blow: Blow, events: list[Event]) -> bool:
    """Returns whether any of the blow gets through."""
    if victim.kind == ARCHMAGE:
        if blow == "thrown":
            events.append(ev.Parry(victim.x, victim.y))
        return False
    traits = storm.traits
    wear = {
        "thrown": 1 + traits.ward_wear,
        "surge": traits.surge_wear,
        "graze": traits.graze_wear,
        "wind": 0.0,
        "element": 0.5,
    }[blow]
    if wear:
        _stagger(state, victim)
        victim.ward = max(0.0, victim.ward - wear)
        events.append(ev.Ward(victim.x, victim.y, victim.ward))
    return blow == "element"


def _stagger(state: Realm, victim: Unit) -> None:
    victim.hurt_at = state.clock
    victim.alert = True
    victim.staggered_until = state.clock + STAGGER_TICKS.get(victim.kind, 0)
    victim.drain_rate = 0.0
    if victim.kind == KNIGHT:
        victim.vx = 0.0
        victim.vy = 0.0
    if victim.charges_at > state.clock:
        victim.charges_at = LONG_AGO


def _wound(victim: Unit, damage: float) -> None:
    if victim.kind != ARCHMAGE:
        victim.hp -= damage
        return
    floor = (ceil(victim.hp / OPENING_DAMAGE) - 1) * OPENING_DAMAGE
    victim.hp = max(floor, victim.hp - damage)
    if victim.hp == floor:
        victim.ward = WARD_HITS


def hurt_all(
    state: Realm, storm: Storm, place: Placed, reach: float, damage: float, blow: Blow, events: list[Event]
) -> list[Unit]:
    """Hurts every unit within `reach` of a place, and returns them."""
    victims = [each for each in state.units if distance(each, place) <= reach]
    for victim in victims:
        hurt(state, storm, victim, damage, blow, events)
    return victims


def finish(state: Realm, storm: Storm, victim: Unit, events: list[Event]) -> None:
    """Takes a unit out of play, whether it was killed or carried off."""
    victim.hp = 0.0
    credit(state, victim, events)
    if KINDS[victim.kind].role == "defender":
        nourish(storm, storm.traits.harvest)


def credit(state: Realm, fallen: Unit | Building, events: list[Event]) -> None:
    state.score += KINDS[fallen.kind].points
    state.count(fallen.kind)
    if fallen.goal is not None:
        state.goals[fallen.goal].done += 1
        events.append(ev.Done(fallen.x, fallen.y, fallen.goal))


def batter(state: Realm, building: Building, damage: float, events: list[Event]) -> list[Prop]:
    """Damages a building, and returns the pieces that come off it, roof first."""
    if state.is_sealed(building):
        return []
    kind = KINDS[building.kind]
    pieces = []
    building.wear += damage
    while building.stands and building.wear >= kind.toughness:
        if not building.pieces_lost:
            _evict(state, building)
        pieces.append(Prop(building.kind, building.x, building.y, building.pieces_lost))
        building.wear -= kind.toughness
        building.pieces_lost += 1
        events.append(ev.Tear(building.x, building.y, building.kind, building.id))
        if building.pieces_lost >= kind.pieces:
            demolish(state, building, events)
    return pieces


def smash(state: Realm, building: Building, damage: float, events: list[Event]) -> None:
    """Damages a building from a distance. Most of what comes off is splinters, and no food."""
    pieces = batter(state, building, damage, events)
    strew(state, [piece for piece in pieces if piece.cell % SMASHED_TO_ONE == 0])


def _evict(state: Realm, building: Building) -> None:
    """The residents run out by the door that is further from the storm."""
    kind = KINDS[building.kind]
    side = 1 if building.x >= state.nearest_storm(building).x else -1
    for number in range(kind.residents):
        x, y = state.inside(building.x + side * (kind.radius + 14), building.y + 24 * number)
        if len(state.units) < _MOST_AWAKE and not state.walls.tier(x, y):
            state.units.append(recruit(state, VILLAGER, x, y))


def demolish(state: Realm, building: Building, events: list[Event]) -> None:
    """Leaves a building a ruin. A gatehouse takes the wall that runs through it too."""
    kind = KINDS[building.kind]
    building.stands = False
    building.pieces_lost = kind.pieces
    building.aim = None
    state.fires.pop(building.id, None)
    events.append(ev.Ruin(building.x, building.y, building.kind))
    credit(state, building, events)
    if building.kind == GATEHOUSE:
        for cell in list(state.walls.within(building.x, building.y, 1.4 * kind.radius)):
            strew(state, chip(state, cell, WALL_TOUGHNESS * state.walls.tiers[cell], events))


def chip(state: Realm, cell: int, damage: float, events: list[Event]) -> list[Prop]:
    """Damages a cell of wall, and returns its boulder if it comes down."""
    walls = state.walls
    wear = walls.wear.get(cell, 0.0) + damage
    if wear < WALL_TOUGHNESS * walls.tiers[cell]:
        walls.wear[cell] = wear
        return []
    state.count("wall")
    walls.clear(cell)
    events.append(ev.Breach(*walls.centre(cell)))
    return [Prop(BOULDER, *walls.centre(cell))]


def strew(state: Realm, pieces: list[Prop]) -> None:
    """Drops pieces on the ground round where they came from, for a storm to pick up later."""
    for prop in pieces:
        dx, dy = unit(state.rng.below(TURN))
        reach = KINDS[prop.kind].radius * (1 + state.rng.fraction())
        x, y = state.inside(prop.x + dx * reach, prop.y + dy * reach * 0.7)
        state.props.add(prop._replace(x=x, y=y))
