"""Damage to units, buildings and walls, however it comes."""

from bisect import insort
from operator import attrgetter
from typing import Literal

from smithereens.core.game import Event, ticks
from smithereens.core.trig import TURN, unit
from smithereens.games.eyewall.rules import events as ev
from smithereens.games.eyewall.rules.kinds import ARCHMAGE, BOULDER, KINDS, KNIGHT, MAGE
from smithereens.games.eyewall.rules.state import FULL_ENERGY, MARGIN, WHOLE, Building, Prop, Realm, Unit

Blow = Literal["thrown", "wind", "element"]
"""The wind is a surge or a graze, and the elements are fire and lightning."""

WARD_HITS = 3.0
HARVEST_ENERGY = 8.0
STAGGER_TICKS = {KNIGHT: ticks(0.6), MAGE: ticks(1.2)}
WALL_TOUGHNESS = 2.0
"""The damage that brings a cell of wall down, for each of its tiers."""


def muster(state: Realm, kind: str, x: float, y: float, goal: int | None = None) -> Unit:
    x, y = inside(state, x, y)
    ward = WARD_HITS if kind == MAGE else 0.0
    return Unit(state.new_id(), kind, x, y, float(KINDS[kind].hp), goal, ward=ward)


def inside(state: Realm, x: float, y: float) -> tuple[float, float]:
    """The nearest point to (x, y) that is within the level's bounds."""
    if MARGIN <= x <= state.width - MARGIN and MARGIN <= y <= state.height - MARGIN:
        return float(x), float(y)
    return float(min(max(x, MARGIN), state.width - MARGIN)), float(min(max(y, MARGIN), state.height - MARGIN))


def hurt(state: Realm, victim: Unit, damage: float, blow: Blow, events: list[Event]) -> None:
    """A ward stops the wind, stops a throw and is worn by it, and lets half of an element through."""
    if victim.hp <= 0 or (victim.ward and blow == "wind"):
        return
    victim.hurt_at = state.tick
    victim.alert = True
    victim.stagger_ticks_left = STAGGER_TICKS.get(victim.kind, 0)
    if victim.ward:
        victim.ward = max(0.0, victim.ward - (1.0 if blow == "thrown" else 0.5))
        events.append(ev.Ward(victim.x, victim.y, victim.ward))
        if blow == "thrown":
            return
        damage /= 2
    victim.hp -= damage
    if victim.hp > 0:
        events.append(ev.Hurt(victim.x, victim.y, victim.id))
    else:
        events.append(ev.Kill(victim.x, victim.y, victim.kind))
        finish(state, victim, events)


def finish(state: Realm, victim: Unit, events: list[Event]) -> None:
    """Takes a unit out of play, whether it was killed or carried off."""
    victim.hp = 0.0
    _credit(state, victim, events)
    if KINDS[victim.kind].role == "defender" and "harvest" in state.storm.cards:
        state.storm.energy = min(FULL_ENERGY, state.storm.energy + HARVEST_ENERGY)
    if victim.kind == ARCHMAGE:
        state.calm = None


def _credit(state: Realm, fallen: Unit | Building, events: list[Event]) -> None:
    state.score += KINDS[fallen.kind].points
    state.count(fallen.kind)
    if fallen.goal is not None:
        state.goals[fallen.goal].done += 1
        events.append(ev.Done(fallen.x, fallen.y, fallen.goal))


def batter(state: Realm, building: Building, damage: float, events: list[Event]) -> list[Prop]:
    """Damages a building, and returns the pieces that come off it, roof first."""
    kind = KINDS[building.kind]
    pieces = []
    building.wear += damage
    while building.stands and building.wear >= kind.toughness:
        pieces.append(Prop(building.kind, building.x, building.y, building.pieces_lost))
        building.wear -= kind.toughness
        building.pieces_lost += 1
        events.append(ev.Tear(building.x, building.y, building.kind))
    if pieces and not building.stands:
        building.ticks_burning = 0
        events.append(ev.Ruin(building.x, building.y, building.kind))
        _credit(state, building, events)
    return pieces


def chip(state: Realm, cell: int, damage: float, events: list[Event]) -> list[Prop]:
    """Damages a cell of wall, and returns its boulder if it comes down."""
    walls = state.walls
    wear = walls.wear[cell] = walls.wear.get(cell, 0.0) + damage
    if wear < WALL_TOUGHNESS * walls.tiers[cell]:
        return []
    state.count("wall")
    walls.clear(cell)
    events.append(ev.Breach(*walls.centre(cell)))
    return [Prop(BOULDER, *walls.centre(cell), WHOLE)]


def strew(state: Realm, pieces: list[Prop]) -> None:
    """Drops pieces on the ground round where they came from, for the storm to pick up later."""
    for prop in pieces:
        dx, dy = unit(state.rng.below(TURN))
        reach = KINDS[prop.kind].radius * (1 + state.rng.fraction())
        prop.x, prop.y = inside(state, prop.x + dx * reach, prop.y + dy * reach * 0.7)
        insort(state.props, prop, key=attrgetter("x"))
