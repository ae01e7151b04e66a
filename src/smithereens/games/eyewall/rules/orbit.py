"""Lifting, tearing, the orbit, and the category and energy that come of them."""

from bisect import bisect_left
from operator import attrgetter

from smithereens.core.game import TICK_RATE, Event, ticks
from smithereens.core.geometry import Placed, distance, length
from smithereens.core.trig import DEGREE, TURN, bearing, turned, unit
from smithereens.games.eyewall.rules import events as ev
from smithereens.games.eyewall.rules.harm import batter, chip, finish, hurt
from smithereens.games.eyewall.rules.kinds import CATEGORIES, CLOD, KINDS
from smithereens.games.eyewall.rules.state import FULL_ENERGY, Piece, Prop, Realm

MOST_LIVE = 80
DRAIN = 2.0
DRAIN_A_CATEGORY = 0.4
MOST_DRAIN = 30.0
LIGHT_SHARE = 0.8
LIGHT_TICKS = ticks(0.8)
TEAR_RATE = 1.55
"""The damage a second to a building in reach."""
TEAR_RATE_A_CATEGORY = 0.3
"""The share more for each category that the storm has over the building's tier."""
WALL_TEAR_RATE = 7.0
GRAZE = 0.5
GRAZE_REACH = 16.0
GRAZE_TICKS = ticks(0.5)
NARROWEST = 0.55
"""The share of its full width that the orbit has at the ground."""
ELLIPSE = 0.62
"""How deep the orbit is for its width."""
FEWEST_PIECES = 3
SCOUR_TICKS = ticks(1.5)
"""A storm with next to nothing tears up clods, so it is never without something to throw."""

_SPIN = 3.1 * DEGREE
_WIDENING = 1 - NARROWEST
_CLIMB = 0.3 / TICK_RATE
_CAPTURE_TICKS = ticks(0.6)
_FAN = 17 * DEGREE
_BY_X = attrgetter("x")


def props_near(state: Realm, x: float, reach: float) -> range:
    """The indexes of the props whose x is within `reach` of `x`."""
    return range(
        bisect_left(state.props, x - reach, key=_BY_X), bisect_left(state.props, x + reach, key=_BY_X)
    )


def in_sight(state: Realm, a: Placed, b: Placed) -> bool:
    return state.walls.between(a.x, a.y, b.x, b.y) is None


def gather(state: Realm, events: list[Event]) -> None:
    """Takes up whatever is in reach and light enough."""
    storm = state.storm
    pull = state.storm.pull
    for index in reversed(props_near(state, storm.x, pull)):
        prop = state.props[index]
        if abs(prop.y - storm.y) < pull and _liftable(state, prop.kind, prop):
            del state.props[index]
            if KINDS[prop.kind].role == "prop":
                state.score += KINDS[prop.kind].points
            take(state, prop, events)
    for victim in state.units:
        if (
            victim.hp > 0
            and not victim.ward
            and abs(victim.x - storm.x) < pull
            and _liftable(state, victim.kind, victim)
        ):
            finish(state, victim, events)
            take(state, Prop(victim.kind, victim.x, victim.y), events)
    _tear(state, events)
    if len(storm.pieces) < FEWEST_PIECES and state.tick % SCOUR_TICKS == 0:
        take(state, Prop(CLOD, storm.x, storm.y), events)


def _liftable(state: Realm, kind: str, thing: Placed) -> bool:
    storm = state.storm
    return (
        KINDS[kind].tier <= storm.category
        and distance(storm, thing) <= storm.pull
        and in_sight(state, storm, thing)
    )


def _tear(state: Realm, events: list[Event]) -> None:
    storm = state.storm
    walls = state.walls
    pull = state.storm.pull
    pieces = []
    for building in state.buildings:
        kind = KINDS[building.kind]
        reach = pull + kind.radius
        if abs(building.x - storm.x) > reach or kind.tier > storm.category or not building.stands:
            continue
        if distance(storm, building) <= reach and in_sight(state, storm, building):
            rate = TEAR_RATE * (1 + TEAR_RATE_A_CATEGORY * (storm.category - kind.tier))
            pieces += batter(state, building, rate / TICK_RATE, events)
    for cell in list(walls.within(storm.x, storm.y, pull)):
        x, y = walls.centre(cell)
        if walls.tiers[cell] <= storm.category and length(x - storm.x, y - storm.y) <= 0.7 * pull:
            pieces += chip(state, cell, WALL_TEAR_RATE / TICK_RATE, events)
    for piece in pieces:
        take(state, piece, events)


def take(state: Realm, prop: Prop, events: list[Event]) -> None:
    """Puts a prop into orbit. A full orbit grinds away its oldest piece to make room."""
    storm = state.storm
    kind = KINDS[prop.kind]
    if len(storm.pieces) >= storm.capacity:
        oldest = next((piece for piece in storm.pieces if not piece.ready), storm.pieces[0])
        storm.pieces.remove(oldest)
        events.append(ev.Grind(oldest.x, oldest.y, oldest.kind))
    angle = bearing(prop.x - storm.x, prop.y - storm.y)
    crest = 0.12 + 0.88 * state.rng.fraction()
    storm.pieces.append(Piece(state.new_id(), prop.kind, prop.cell, prop.x, prop.y, angle, crest))
    del state.thrown[: max(0, len(storm.pieces) + len(state.thrown) - MOST_LIVE)]
    storm.energy = min(FULL_ENERGY, storm.energy + kind.energy)
    if kind.role == "prop":
        state.count(prop.kind)
    events.append(ev.Lift(prop.x, prop.y, prop.kind))


def whirl(state: Realm, events: list[Event]) -> None:
    """Moves each piece along its ellipse. Those that are ready drop, and fan out on the side of the aim."""
    storm = state.storm
    orbit = state.storm.size.orbit
    fanned = 0
    side = bearing(storm.aim[0] - storm.x, storm.aim[1] - storm.y) if storm.aim else storm.heading
    x, y = storm.x, storm.y
    for piece in storm.pieces:
        piece.age = age = piece.age + 1
        if piece.ready:
            offset = (fanned + 1) // 2 * (_FAN if fanned % 2 else -_FAN)
            angle = turned(piece.angle, side + offset, 16 * DEGREE)
            rise = piece.rise * 0.85
            width = 0.8 * orbit
            fanned += 1
        else:
            if (rise := piece.rise + _CLIMB) > piece.crest:
                rise = piece.crest
            angle = (piece.angle + int(_SPIN * (1.5 - 0.7 * rise))) % TURN
            width = orbit * (NARROWEST + _WIDENING * rise)
        across, down = unit(angle)
        grip = 0.06 + 0.5 * age / _CAPTURE_TICKS if age < _CAPTURE_TICKS else 0.56
        dx = (x + across * width - piece.x) * grip
        dy = (y + down * width * ELLIPSE - piece.y) * grip
        piece.angle = angle
        piece.rise = rise
        piece.x += dx
        piece.y += dy
        piece.vx, piece.vy = dx * TICK_RATE, dy * TICK_RATE
    _graze(state, events)


def _graze(state: Realm, events: list[Event]) -> None:
    storm = state.storm
    orbit = state.storm.size.orbit
    for victim in state.units:
        if abs(victim.y - storm.y) > orbit or state.tick - victim.grazed_at < GRAZE_TICKS:
            continue
        reach = KINDS[victim.kind].radius + GRAZE_REACH
        if abs(victim.x - storm.x) > orbit + reach:
            continue
        left, right = victim.x - reach, victim.x + reach
        touching = [
            piece for piece in storm.pieces if left < piece.x < right and distance(piece, victim) < reach
        ]
        if touching and in_sight(state, storm, victim):
            victim.grazed_at = state.tick
            hurt(state, victim, GRAZE, "wind", events)


def drain(state: Realm) -> float:
    """The energy that the storm is losing each second."""
    storm = state.storm
    return min(MOST_DRAIN, DRAIN + DRAIN_A_CATEGORY * (storm.category - 1) + storm.mage_drain_rate)


def weigh(state: Realm, events: list[Event]) -> None:
    """Drains the storm's energy, and sets its category by the mass in orbit."""
    storm = state.storm
    mass = state.storm.mass
    storm.energy = max(0.0, storm.energy - drain(state) / TICK_RATE)
    while storm.category + 1 in CATEGORIES and mass >= CATEGORIES[storm.category + 1].mass:
        storm.category += 1
        state.count(f"category-{storm.category}")
        events.append(ev.Grow(storm.x, storm.y, storm.category))
    too_light = storm.category > storm.least_category and mass < LIGHT_SHARE * storm.size.mass
    storm.ticks_too_light = storm.ticks_too_light + 1 if too_light else 0
    if storm.ticks_too_light >= LIGHT_TICKS:
        storm.category -= 1
        storm.ticks_too_light = 0
        del storm.pieces[: max(0, len(storm.pieces) - storm.capacity)]
        events.append(ev.Shrink(storm.x, storm.y, storm.category))
