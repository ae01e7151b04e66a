"""Archer towers, their arrows, and the ropes that those trail."""

from smithereens.core.game import TICK_RATE, Event, ticks
from smithereens.core.geometry import closest_pass, distance
from smithereens.core.trig import bearing, turned, unit
from smithereens.games.eyewall.rules import events as ev
from smithereens.games.eyewall.rules.kinds import TOWER
from smithereens.games.eyewall.rules.state import Arrow, Building, Realm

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


def shoot(state: Realm, events: list[Event]) -> None:
    storm = state.storm
    for tower in state.buildings:
        if tower.kind != TOWER or tower.torn:
            continue
        tower.reload_ticks_left = max(0, tower.reload_ticks_left - 1)
        if not tower.reload_ticks_left and distance(tower, storm) <= RANGE:
            free = [piece for piece in storm.pieces if piece.roped_to is None]
            target = None
            if free and _ropes(state, tower.id) < MOST_ROPES:
                target = min(free, key=lambda piece: distance(piece, tower))
            aim = target or storm
            angle = bearing(aim.x - tower.x, aim.y - tower.y)
            state.arrows.append(Arrow(tower.id, tower.x, tower.y, angle, target.id if target else None))
            tower.reload_ticks_left = RELOAD_TICKS
            events.append(ev.Loose(tower.x, tower.y))
    state.arrows = [arrow for arrow in state.arrows if _flies_on(state, arrow, events)]


def _ropes(state: Realm, tower: int) -> int:
    return sum([piece.roped_to == tower for piece in state.storm.pieces])


def _flies_on(state: Realm, arrow: Arrow, events: list[Event]) -> bool:
    """Moves an arrow, and returns whether it is still in the air. If its piece has gone, it hits nothing."""
    storm = state.storm
    piece = next((piece for piece in storm.pieces if piece.id == arrow.piece), None)
    target = storm if arrow.piece is None else piece
    if target:
        arrow.angle = turned(arrow.angle, bearing(target.x - arrow.x, target.y - arrow.y), ARROW_TURN)
    dx, dy = (part * ARROW_SPEED / TICK_RATE for part in unit(arrow.angle))
    hit = (
        target is not None
        and closest_pass(arrow.x - target.x, arrow.y - target.y, dx, dy, 1.0) <= _ARROW_HIT_RADIUS
    )
    arrow.x += dx
    arrow.y += dy
    arrow.age += 1
    if hit and piece is None:
        storm.energy = max(0.0, storm.energy - STING_ENERGY)
        events.append(ev.Sting(storm.x, storm.y))
    elif hit and piece and piece.roped_to is None and _ropes(state, arrow.tower) < MOST_ROPES:
        piece.roped_to = arrow.tower
        piece.roped_at = state.tick
        events.append(ev.Tie(piece.x, piece.y))
    return not hit and arrow.age < _ARROW_TICKS


def tower_of(state: Realm, number: int) -> Building:
    return next(building for building in state.buildings if building.id == number)


def strain(state: Realm, events: list[Event]) -> None:
    """Frees the ropes that have frayed or lost their tower, and breaks those at full stretch."""
    storm = state.storm
    for piece in [piece for piece in storm.pieces if piece.roped_to is not None]:
        tower = tower_of(state, piece.roped_to or 0)
        if tower.torn or ("fray" in storm.cards and state.tick - piece.roped_at >= FRAY_TICKS):
            piece.roped_to = None
            events.append(ev.Snap(piece.x, piece.y, took_piece=False))
        elif distance(tower, piece) >= ROPE_LENGTH:
            storm.pieces.remove(piece)
            events.append(ev.Snap(piece.x, piece.y, took_piece=True))
