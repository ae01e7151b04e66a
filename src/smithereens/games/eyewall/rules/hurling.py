"""Charging a volley, throwing it, and what it hits."""

from smithereens.core.game import TICK_RATE, Event, Refused, ticks
from smithereens.core.geometry import closest_pass, length
from smithereens.games.eyewall.rules import elements
from smithereens.games.eyewall.rules import events as ev
from smithereens.games.eyewall.rules.harm import batter, chip, hurt, strew
from smithereens.games.eyewall.rules.intents import Intent, Refusal
from smithereens.games.eyewall.rules.kinds import KINDS
from smithereens.games.eyewall.rules.state import Building, Piece, Realm, Unit

READY_TICKS = 0.18 * TICK_RATE
THROW_SPEED = 900.0
FLIGHT_TICKS = ticks(1)
# A piece does this damage at the speed of the throw, and less as it slows.
DAMAGE = 1.0
DAMAGE_A_MASS = 0.24
PIERCES = 2
_DRAG = 0.45 / TICK_RATE
_PIECE_RADIUS = 14


def charge(state: Realm, intent: Intent, events: list[Event]) -> None:
    storm = state.storm
    storm.aim = intent.aim or storm.aim
    if intent.hold or (intent.throw and not storm.charge_ticks):
        _ready(state, events)
    if intent.throw:
        _throw(state, events)
    if storm.charge_ticks and (intent.throw or not intent.hold):
        storm.charge_ticks = 0
        for piece in storm.pieces:
            piece.ready = False


def _ready(state: Realm, events: list[Event]) -> None:
    """Roped pieces go first, and then the oldest, which would soon be ground away."""
    storm = state.storm
    waiting = [piece for piece in storm.pieces if not piece.ready]
    ready = len(storm.pieces) - len(waiting)
    if waiting and ready < min(storm.volley, 1 + int(storm.charge_ticks / READY_TICKS)):
        piece = min(waiting, key=lambda piece: piece.roped_to is None)
        piece.ready = True
        events.append(ev.Ready(piece.x, piece.y, ready + 1))
    storm.charge_ticks += 1


def _throw(state: Realm, events: list[Event]) -> None:
    storm = state.storm
    volley = [piece for piece in storm.pieces if piece.ready]
    if not (volley and storm.aim):
        events.append(Refused(0, Refusal.NO_AIM if volley else Refusal.NOTHING_TO_THROW))
        return
    storm.pieces = [piece for piece in storm.pieces if not piece.ready]
    for piece in volley:
        if state.walls.between(storm.x, storm.y, piece.x, piece.y) is not None:
            piece.x, piece.y = storm.x, storm.y  # It was over a wall, and may not start beyond it.
        dx, dy = storm.aim[0] - piece.x, storm.aim[1] - piece.y
        gap = length(dx, dy)
        piece.vx, piece.vy = (THROW_SPEED * dx / gap, THROW_SPEED * dy / gap) if gap else (THROW_SPEED, 0.0)
        piece.age = 0
        piece.roped_to = None
    state.thrown += volley
    state.count("hurl")
    events.append(ev.Hurl(storm.x, storm.y, len(volley)))


def fly(state: Realm, events: list[Event]) -> None:
    state.thrown = [piece for piece in state.thrown if _flies_on(state, piece, events)]


def _flies_on(state: Realm, piece: Piece, events: list[Event]) -> bool:
    """Moves a thrown piece by one tick, and returns whether it is still in the air."""
    piece.vx *= 1 - _DRAG
    piece.vy *= 1 - _DRAG
    piece.age += 1
    dx, dy = piece.vx / TICK_RATE, piece.vy / TICK_RATE
    damage = (DAMAGE + DAMAGE_A_MASS * KINDS[piece.kind].mass) * length(piece.vx, piece.vy) / THROW_SPEED
    if (cell := state.walls.between(piece.x, piece.y, piece.x + dx, piece.y + dy)) is not None:
        strew(state, chip(state, cell, damage, events))
        _land(state, piece, damage, events)
        return False
    struck = _first_struck(state, piece, dx, dy)
    piece.x, piece.y = piece.x + dx, piece.y + dy
    if struck is None:
        if piece.age >= FLIGHT_TICKS:
            _land(state, piece, 0.0, events)
        return piece.age < FLIGHT_TICKS
    if isinstance(struck, Unit):
        hurt(state, struck, damage, "thrown", events)
    else:
        strew(state, batter(state, struck, damage, events))
    elements.set_alight(state, struck, events)
    piece.pierced.append(struck.id)
    if "skewer" in state.storm.cards and len(piece.pierced) <= PIERCES:
        events.append(ev.Impact(piece.x, piece.y, piece.kind, damage))
        return True
    _land(state, piece, damage, events)
    return False


def _first_struck(state: Realm, piece: Piece, dx: float, dy: float) -> Unit | Building | None:
    bodies: list[Unit | Building] = [
        unit for unit in state.units if abs(unit.x - piece.x) < 80 and unit.hp > 0
    ]
    bodies += (each for each in state.buildings if abs(each.x - piece.x) < 200 and each.stands)
    for body in bodies:
        reach = KINDS[body.kind].radius + _PIECE_RADIUS
        if (
            closest_pass(piece.x - body.x, piece.y - body.y, dx, dy, 1.0) <= reach
            and body.id not in piece.pierced
        ):
            return body
    return None


def _land(state: Realm, piece: Piece, damage: float, events: list[Event]) -> None:
    events.append(ev.Impact(piece.x, piece.y, piece.kind, damage))
    elements.call_lightning(state, piece, events)
