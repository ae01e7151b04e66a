"""The orbit: where its pieces are, how they join and leave it, and the category that comes of their mass."""

from smithereens.core.game import TICK_RATE, Event, ticks
from smithereens.core.geometry import Placed, length
from smithereens.core.trig import DEGREE, TURN, bearing, unit
from smithereens.games.eyewall.rules import events as ev
from smithereens.games.eyewall.rules.harm import hurt
from smithereens.games.eyewall.rules.kinds import CATEGORIES, KINDS
from smithereens.games.eyewall.rules.props import Prop
from smithereens.games.eyewall.rules.state import MOST_LIVE, Piece, Realm, Storm

LIGHT_SHARE = 0.8
LIGHT_TICKS = ticks(0.8)
GRAZE = 0.5
GRAZE_REACH = 16.0
GRAZE_TICKS = ticks(0.5)
NARROWEST = 0.55
"""The share of its full width that the orbit has at the ground."""
ELLIPSE = 0.62
"""How deep the orbit is for its width."""
CLIMB = 0.3 / TICK_RATE
READY_WIDTH = 0.8
"""The share of the orbit's width at which ready pieces wait."""
_FAN = 17 * DEGREE


def in_sight(state: Realm, a: Placed, b: Placed) -> bool:
    return state.walls.between(a.x, a.y, b.x, b.y) is None


def spin_share(crest: float) -> float:
    """How much faster than the funnel a piece goes round. The low ones are the quickest."""
    return 1.5 - 0.7 * crest


def place_of(state: Realm, storm: Storm, piece: Piece) -> tuple[float, float]:
    """Where a piece is on its ellipse, which widens as it climbs."""
    rise = min(piece.crest, (state.clock - piece.taken_at) * CLIMB)
    width = storm.size.orbit * (NARROWEST + (1 - NARROWEST) * rise)
    across, down = unit(piece.angle + int(storm.spin * spin_share(piece.crest)))
    return storm.x + across * width, storm.y + down * width * ELLIPSE


def fan_offset(storm: Storm, number: int) -> tuple[float, float]:
    """Where the ready piece of that number waits, from the eye: in a fan on the side of the aim."""
    side = bearing(storm.aim[0] - storm.x, storm.aim[1] - storm.y) if storm.aim else storm.heading
    across, down = unit(side + (number + 1) // 2 * (_FAN if number % 2 else -_FAN))
    width = READY_WIDTH * storm.size.orbit
    return across * width, down * width * ELLIPSE


def nearest_piece(state: Realm, storm: Storm, pieces: list[Piece], to: Placed) -> Piece:
    def gap(piece: Piece) -> float:
        x, y = place_of(state, storm, piece)
        return length(x - to.x, y - to.y)

    return min(pieces, key=gap)


def join(state: Realm, storm: Storm, prop: Prop, mass: int) -> Piece | None:
    """Puts a prop into orbit. A full orbit makes room by giving up its oldest piece, which is returned."""
    oldest = None
    flying = len([each for each in state.thrown if each.seat == storm.seat])
    if storm.pieces and len(storm.pieces) >= min(storm.capacity, MOST_LIVE - flying):
        oldest = next((piece for piece in storm.pieces if piece.ready_at is None), storm.pieces[0])
        storm.pieces.remove(oldest)
    crest = 0.12 + 0.88 * state.rng.fraction()
    angle = (bearing(prop.x - storm.x, prop.y - storm.y) - int(storm.spin * spin_share(crest))) % TURN
    x, y = float(prop.x), float(prop.y)
    storm.pieces.append(Piece(state.new_id(), prop.kind, prop.cell, mass, x, y, angle, crest, state.clock))
    return oldest


def knock_out(state: Realm, storm: Storm, count: int, events: list[Event]) -> None:
    """Breaks the newest pieces out of an orbit."""
    for piece in storm.pieces[-count:]:
        events.append(ev.Grind(*place_of(state, storm, piece), piece.kind))
    del storm.pieces[-count:]


def graze(state: Realm, storm: Storm, events: list[Event]) -> None:
    """Hurts the units that a piece is touching."""
    orbit = storm.size.orbit
    near = [
        each
        for each in state.units
        if abs(each.y - storm.y) < ELLIPSE * orbit + 2 * GRAZE_REACH
        and abs(each.x - storm.x) < orbit + 2 * GRAZE_REACH
        and state.clock - each.grazed_at >= GRAZE_TICKS
    ]
    places = [place_of(state, storm, piece) for piece in storm.pieces] if near else []
    for victim in near:
        reach = KINDS[victim.kind].radius + GRAZE_REACH
        left, right = victim.x - reach, victim.x + reach
        touched = any(abs(y - victim.y) < reach for x, y in places if left < x < right)
        if touched and in_sight(state, storm, victim):
            victim.grazed_at = state.clock
            hurt(state, storm, victim, GRAZE + storm.traits.graze, "graze", events)


def weigh(state: Realm, storm: Storm, events: list[Event]) -> None:
    """Sets a storm's category by the mass in orbit, up to the act's ceiling."""
    mass = storm.mass
    while storm.category < state.ceiling and mass >= CATEGORIES[storm.category + 1].mass:
        storm.category += 1
        state.count(f"category-{storm.category}")
        events.append(ev.Grow(storm.x, storm.y, storm.category, storm.seat))
    storm.least_category = max(storm.least_category, min(storm.category, state.acts[state.act].floor))
    too_light = storm.category > storm.least_category and mass < LIGHT_SHARE * storm.size.mass
    storm.ticks_too_light = storm.ticks_too_light + 1 if too_light else 0
    if storm.ticks_too_light >= LIGHT_TICKS:
        storm.category -= 1
        storm.ticks_too_light = 0
        del storm.pieces[: max(0, len(storm.pieces) - storm.capacity)]
        state.count("shrink")
        events.append(ev.Shrink(storm.x, storm.y, storm.category, storm.seat))
