"""Charging a volley, and throwing it."""

from smithereens.core.game import TICK_RATE, Event, Refused
from smithereens.core.geometry import distance, length
from smithereens.games.eyewall.rules import events as ev
from smithereens.games.eyewall.rules.intents import Intent, Refusal
from smithereens.games.eyewall.rules.kinds import KINDS
from smithereens.games.eyewall.rules.orbit import fan_offset
from smithereens.games.eyewall.rules.state import MOST_LIVE, Missile, Piece, Realm, Storm

READY_TICKS = 0.18 * TICK_RATE
THROW_SPEED = 900.0
PASS_REACH = 0.6
"""A throw is a pass if it is aimed within this share of the partner's orbit."""
FLING_REACH = 560.0


def charge(state: Realm, storm: Storm, intent: Intent, events: list[Event]) -> None:
    storm.aim = intent.aim or storm.aim
    if intent.hold or (intent.throw and not storm.charge_ticks):
        _ready(state, storm, events)
    if intent.throw:
        _throw(state, storm, events)
    if storm.charge_ticks and (intent.throw or not intent.hold):
        drop_charge(storm)


def drop_charge(storm: Storm) -> None:
    storm.charge_ticks = 0
    for piece in storm.pieces:
        piece.ready_at = None


def _ready(state: Realm, storm: Storm, events: list[Event]) -> None:
    """Roped pieces go first, and then the oldest, which would soon be ground away."""
    ready = len(storm.ready)
    due = 1 + int(storm.charge_ticks * (1 + storm.traits.quickness) / READY_TICKS)
    if ready < min(storm.volley, due, len(storm.pieces)):
        waiting = (piece for piece in storm.pieces if piece.ready_at is None)
        min(waiting, key=lambda piece: piece.roped_to is None).ready_at = state.clock
        events.append(ev.Ready(storm.x, storm.y, ready + 1, storm.seat))
    storm.charge_ticks += 1


def _throw(state: Realm, storm: Storm, events: list[Event]) -> None:
    volley = storm.ready
    if not (volley and storm.aim):
        events.append(Refused(storm.seat, Refusal.NO_AIM if volley else Refusal.NOTHING_TO_THROW))
        return
    storm.pieces = [piece for piece in storm.pieces if piece.ready_at is None]
    partner = _partner_at(state, storm, *storm.aim)
    for number, piece in enumerate(volley):
        dx, dy = fan_offset(storm, number)
        if state.walls.between(storm.x, storm.y, storm.x + dx, storm.y + dy) is not None:
            dx, dy = 0.0, 0.0  # It was over a wall, and may not start beyond it.
        _launch(state, storm, piece, (storm.x + dx, storm.y + dy), storm.aim).for_seat = partner
    state.count("hurl")
    events.append(ev.Hurl(storm.x, storm.y, len(volley), storm.seat))


def _partner_at(state: Realm, storm: Storm, x: float, y: float) -> int | None:
    for other in state.storms:
        if other is not storm and length(other.x - x, other.y - y) <= PASS_REACH * other.size.orbit:
            return other.seat
    return None


def _launch(
    state: Realm, storm: Storm, piece: Piece, start: tuple[float, float], aim: tuple[float, float]
) -> Missile:
    x, y = start
    dx, dy = aim[0] - x, aim[1] - y
    gap = length(dx, dy)
    vx, vy = (THROW_SPEED * dx / gap, THROW_SPEED * dy / gap) if gap else (THROW_SPEED, 0.0)
    missile = Missile(piece.id, piece.kind, piece.cell, piece.mass, storm.seat, x, y, vx, vy)
    state.thrown.append(missile)
    return missile


def fling(state: Realm, storm: Storm, piece: Piece) -> bool:
    """Spindrift throws a piece that has left the orbit at the nearest defender. Returns whether it did."""
    if (state.clock - storm.flung_at) * storm.traits.spindrift < TICK_RATE:
        return False
    if len(storm.pieces) + len(state.thrown) >= MOST_LIVE:
        return False
    defenders = (each for each in state.units if KINDS[each.kind].role == "defender")
    target = min(defenders, key=lambda each: distance(each, storm), default=None)
    if target is None or distance(target, storm) > FLING_REACH:
        return False
    storm.flung_at = state.clock
    _launch(state, storm, piece, (storm.x, storm.y), (target.x, target.y))
    return True
