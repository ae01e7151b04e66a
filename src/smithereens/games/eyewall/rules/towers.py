"""Archer towers, their arrows, and the ropes that those trail."""

from smithereens.core.game import TICK_RATE, Event, ticks
from smithereens.core.geometry import closest_pass, length
from smithereens.core.trig import bearing, turned, unit
from smithereens.games.eyewall.rules import events as ev
from smithereens.games.eyewall.rules.energy import sting
from smithereens.games.eyewall.rules.orbit import nearest_piece, place_of
from smithereens.games.eyewall.rules.state import Arrow, Building, Realm, Storm

RANGE = 640.0
RELOAD_TICKS = ticks(1.7)
ARROW_SPEED = 760.0
ARROW_TURN = 52
"""How fast an arrow turns, in tenths of a degree a tick: 5.5 radians a second."""
MOST_ROPES = 3
ROPE_LENGTH = 560.0
STING_ENERGY = 6.0
FRAY_TICKS = ticks(1.5)
_ARROW_TICKS = ticks(1.6)
_ARROW_HIT_RADIUS = 34.0


def shoot(state: Realm, tower: Building, storm: Storm, events: list[Event]) -> None:
    free = [piece for piece in storm.pieces if piece.roped_to is None]
    x, y = storm.x, storm.y
    target = None
    if free and _ropes(state, tower.id) < MOST_ROPES:
        piece = nearest_piece(state, storm, free, tower)
        x, y = place_of(state, storm, piece)
        target = piece.id
    angle = bearing(x - tower.x, y - tower.y)
    state.arrows.append(Arrow(tower.id, storm.seat, tower.x, tower.y, angle, target))
    tower.ready_at = state.clock + RELOAD_TICKS
    events.append(ev.Loose(tower.x, tower.y))


def _ropes(state: Realm, tower: int) -> int:
    return sum([piece.roped_to == tower for storm in state.storms for piece in storm.pieces])


def flies_on(state: Realm, arrow: Arrow, events: list[Event]) -> bool:
    """Moves an arrow, and returns whether it is still in the air. If its piece has gone, it hits nothing."""
    storm = state.storms[arrow.seat]
    piece = next((piece for piece in storm.pieces if piece.id == arrow.piece), None)
    x, y = place_of(state, storm, piece) if piece else (storm.x, storm.y)
    has_target = piece is not None or arrow.piece is None
    if has_target:
        arrow.angle = turned(arrow.angle, bearing(x - arrow.x, y - arrow.y), ARROW_TURN)
    dx, dy = (part * ARROW_SPEED / TICK_RATE for part in unit(arrow.angle))
    hit = has_target and closest_pass(arrow.x - x, arrow.y - y, dx, dy, 1.0) <= _ARROW_HIT_RADIUS
    arrow.x += dx
    arrow.y += dy
    arrow.age += 1
    if hit and piece is None:
        state.count("sting")
        sting(state, storm, STING_ENERGY, "tower", events)
    elif hit and piece and piece.roped_to is None and _ropes(state, arrow.tower) < MOST_ROPES:
        piece.roped_to = arrow.tower
        piece.roped_at = state.clock
        events.append(ev.Tie(x, y))
    return not hit and arrow.age < _ARROW_TICKS


def strain(state: Realm, storm: Storm, events: list[Event]) -> None:
    """Frees the ropes that have frayed or lost their tower, and breaks those at full stretch."""
    for piece in [piece for piece in storm.pieces if piece.roped_to is not None]:
        tower = state.buildings[piece.roped_to or 0]
        x, y = place_of(state, storm, piece)
        if tower.torn or (state.clock - piece.roped_at) * storm.traits.fray >= FRAY_TICKS:
            piece.roped_to = None
            events.append(ev.Snap(x, y, took_piece=False))
        elif length(x - tower.x, y - tower.y) >= ROPE_LENGTH:
            storm.pieces.remove(piece)
            events.append(ev.Snap(x, y, took_piece=True))
