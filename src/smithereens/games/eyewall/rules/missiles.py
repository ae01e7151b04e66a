"""Thrown pieces in flight, and what they hit."""

from smithereens.core.game import TICK_RATE, Event, ticks
from smithereens.core.geometry import closest_pass, distance, length
from smithereens.core.trig import DEGREE, bearing, turned, unit
from smithereens.games.eyewall.rules import elements, partners
from smithereens.games.eyewall.rules import events as ev
from smithereens.games.eyewall.rules.emplacements import muffle
from smithereens.games.eyewall.rules.harm import chip, hurt, hurt_all, smash, strew
from smithereens.games.eyewall.rules.hurling import THROW_SPEED
from smithereens.games.eyewall.rules.kinds import KINDS, LARGEST_RADIUS, SHIELDBEARER
from smithereens.games.eyewall.rules.orbit import join
from smithereens.games.eyewall.rules.props import Prop
from smithereens.games.eyewall.rules.state import Building, Missile, Realm, Storm, Unit

FLIGHT_TICKS = ticks(1)
# A piece does this damage at the speed of the throw, and less as it slows.
DAMAGE = 1.0
DAMAGE_A_MASS = 0.24
BUILDING_SHARE = 0.6
"""How much of that a building takes."""
SHRAPNEL_REACH = 90.0
HOMING_REACH = 260.0
_DRAG = 0.45 / TICK_RATE
_RADIUS = 14
_UNITS_WITHIN = 70
"""No unit that is further off on either axis can be struck in one tick."""


def fly(state: Realm, events: list[Event]) -> None:
    for missile in list(state.thrown):
        storm = state.storms[missile.seat]
        if partners.is_caught(state, missile, events):
            continue
        landing_damage = _advance(state, storm, missile, events)
        if landing_damage is not None:
            state.thrown.remove(missile)
            _land(state, storm, missile, landing_damage, events)


def _advance(state: Realm, storm: Storm, missile: Missile, events: list[Event]) -> float | None:
    """Moves a missile by one tick. If it comes down, returns the damage that it does there."""
    traits = storm.traits
    missile.vx *= 1 - _DRAG
    missile.vy *= 1 - _DRAG
    missile.age += 1
    speed = length(missile.vx, missile.vy)
    if traits.homing and missile.for_seat is None:
        _home(state, missile, speed, int(traits.homing * DEGREE))
    dx, dy = missile.vx / TICK_RATE, missile.vy / TICK_RATE
    damage = (DAMAGE + DAMAGE_A_MASS * missile.mass) * (1 + traits.heft) * speed / THROW_SPEED
    cell = state.walls.between(missile.x, missile.y, missile.x + dx, missile.y + dy)
    if cell is not None:
        strew(state, chip(state, cell, damage * (1 + traits.siege), events))
        return damage
    struck = _first_struck(state, missile, dx, dy)
    missile.x += dx
    missile.y += dy
    if struck is None:
        return 0.0 if missile.age >= FLIGHT_TICKS else None
    _strike(state, storm, struck, damage, events)
    missile.pierced.append(struck.id)
    if len(missile.pierced) > traits.pierces or struck.kind == SHIELDBEARER:
        return damage
    events.append(ev.Impact(missile.x, missile.y, missile.kind, damage))
    return None


def _home(state: Realm, missile: Missile, speed: float, turn: int) -> None:
    near = [
        each
        for each in state.units
        if abs(each.x - missile.x) < HOMING_REACH
        and abs(each.y - missile.y) < HOMING_REACH
        and KINDS[each.kind].role == "defender"
        and each.id not in missile.pierced
    ]
    if near:
        target = min(near, key=lambda each: distance(each, missile))
        wanted = bearing(target.x - missile.x, target.y - missile.y)
        across, down = unit(turned(bearing(missile.vx, missile.vy), wanted, turn))
        missile.vx, missile.vy = across * speed, down * speed


def _first_struck(state: Realm, missile: Missile, dx: float, dy: float) -> Unit | Building | None:
    x, y = missile.x, missile.y
    bodies: list[Unit | Building] = [
        each
        for each in state.units
        if abs(each.x - x) < _UNITS_WITHIN and abs(each.y - y) < _UNITS_WITHIN and each.hp > 0
    ]
    if missile.for_seat is None:
        bodies += [each for each in state.buildings_near(x, y, LARGEST_RADIUS + 2 * _RADIUS) if each.stands]
    for body in bodies:
        touches = closest_pass(x - body.x, y - body.y, dx, dy, 1.0) <= KINDS[body.kind].radius + _RADIUS
        if touches and body.id not in missile.pierced:
            return body
    return None


def _strike(state: Realm, storm: Storm, struck: Unit | Building, damage: float, events: list[Event]) -> None:
    if isinstance(struck, Unit):
        hurt(state, storm, struck, damage, "thrown", events)
    else:
        muffle(state, struck)
        smash(state, struck, damage * BUILDING_SHARE * (1 + storm.traits.siege), events)
    elements.set_alight(state, storm, struck, events)


def _land(state: Realm, storm: Storm, missile: Missile, damage: float, events: list[Event]) -> None:
    traits = storm.traits
    events.append(ev.Impact(missile.x, missile.y, missile.kind, damage))
    elements.call_down(state, storm, missile, events)
    if traits.shrapnel:
        reach = SHRAPNEL_REACH * (1 + traits.shrapnel_reach)
        events.append(ev.Blast(missile.x, missile.y, reach))
        hurt_all(state, storm, missile, reach, traits.shrapnel, "wind", events)
    if traits.returns and not storm.spent and state.rng.chance(traits.returns):
        join(state, storm, Prop(missile.kind, missile.x, missile.y, missile.cell), missile.mass)
