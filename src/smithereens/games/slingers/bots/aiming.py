"""Shots worth trying: at something, by an arc, with the tap where the bird's trick would tell."""

from itertools import islice, takewhile
from math import sqrt

from smithereens.core.game import TICK_RATE
from smithereens.core.rng import Rng
from smithereens.core.trig import DEGREE, bearing, swing, unit
from smithereens.games.slingers.rules import flight
from smithereens.games.slingers.rules.flight import FULL_PULL, GRAVITY, LEAST_PULL, SLING_X, SLING_Y, Shot
from smithereens.games.slingers.rules.fort import Block, Enemy, Fort
from smithereens.games.slingers.rules.kinds import BALLOON, BIRDS, KEG, SPRING
from smithereens.games.slingers.rules.state import Siege

_STEEPEST = 76 * DEGREE
_DRAG = 1 - flight.AIR
_TRICK_ODDS = {
    "fury": 0.4,
    "dive": 0.5,
    "quake": 0.7,
    "snatch": 0.85,
    "loft": 0.25,
    "scatter": 0.9,
    "drop": 0.9,
    "wheel": 0.55,
}
_LONGEST_ARC = 180
_CORRECTIONS = 3


def between(rng: Rng, low: float, high: float) -> float:
    return low + (high - low) * rng.fraction()


def arc_to(x: float, y: float, pull: int, high: bool) -> tuple[int, int] | None:
    """The angle that passes near a point and the ticks that it takes, or None if it is out of reach."""
    dx, dy = x - SLING_X, y - SLING_Y
    seconds = 0.0
    if dx < 1:
        return None
    for _ in range(3):  # As in a vacuum, but slower by what the air takes over that long.
        speed = flight.TOP_SPEED * pull / FULL_PULL * (1 - _DRAG * seconds / 3)
        square = speed * speed
        if (spare := square * square - GRAVITY * (GRAVITY * dx * dx + 2 * dy * square)) < 0:
            return None
        angle = swing(0, bearing(GRAVITY * dx, square + (sqrt(spare) if high else -sqrt(spare))))
        if abs(angle) > _STEEPEST:
            return None
        seconds = dx / (speed * unit(angle)[0])
    return angle, round(seconds * (1 + _DRAG * seconds / 6) * TICK_RATE)


def arc_through(fort: Fort, x: float, y: float, pull: int, high: bool) -> tuple[int, int] | None:
    """The arc to a point, as from `arc_to`, but allowing for a fort's wind, fans and ceiling."""
    arc = arc_to(x, y, pull, high)
    if arc and fort.ceiling:
        climb = flight.launched(Shot(arc[0], pull)).vy
        if SLING_Y + climb * climb / (2 * GRAVITY) > fort.ceiling:
            return None
    if not (fort.wind or fort.fans):
        return arc
    aim_x, aim_y = x, y
    angle = arc[0] if arc else 40 * DEGREE
    for correction in range(_CORRECTIONS):
        age, nearest = _nearest_pass(fort, Shot(angle, pull), x, y)
        aim_x += x - nearest.x
        aim_y += y - nearest.y
        if correction == _CORRECTIONS - 1 or not (arc := arc_to(aim_x, aim_y, pull, high)):
            break
        angle = arc[0]
    return angle, age


def _nearest_pass(fort: Fort, shot: Shot, x: float, y: float) -> tuple[int, flight.Flight]:
    """When and where an untapped shot comes nearest to a point."""
    passes = enumerate(islice(flight.path(shot, "fury", fort), _LONGEST_ARC), 1)
    in_air = takewhile(lambda each: each[1].y > -SLING_Y, passes)
    return min(in_air, key=lambda each: abs(each[1].x - x) + abs(each[1].y - y))


def _is_prize(plan: Block | Enemy) -> bool:
    return (
        isinstance(plan, Enemy) or plan.material in (KEG, BALLOON) or plan.shape == "circle" or plan.rope > 0
    )


def _mark(state: Siege, rng: Rng) -> tuple[float, float]:
    """A point on the fort. Enemies, kegs, balls and ropes are the likeliest, then what is near them."""
    poses = state.poses
    prizes = [pose for pose in poses if _is_prize(state.fort.piece(pose.piece))]
    prize = prizes[rng.below(len(prizes))]
    if state.fort.ropes and rng.chance(0.15):
        rope = rng.choice(state.fort.ropes)
        return (rope.x + rope.to_x) / 2, (rope.y + rope.to_y) / 2
    roll = rng.fraction()
    if roll < 0.4:
        plan = state.fort.piece(prize.piece)
        up_the_rope = plan.rope * rng.fraction() if prize.tied and isinstance(plan, Block) else 0.0
        return prize.x, prize.y + up_the_rope
    pose = prize if roll < 0.65 else poses[rng.below(len(poses))]
    spread = 130 if roll < 0.65 else 45
    return pose.x + between(rng, -spread, spread / 2), max(20.0, pose.y + between(rng, -spread, spread))


def _cushion(state: Siege, x: float, rng: Rng) -> tuple[float, float]:
    """Something to bounce off: a rock, or the ground short of `x`."""
    rocks = [block for block in state.fort.blocks if block.is_fixed]
    if not rocks or rng.chance(0.5):
        return between(rng, SLING_X + 200, x), 19.0
    rock = rocks[rng.below(len(rocks))]
    reach = max(rock.w, rock.h) / 2
    return rock.x - between(rng, 0, 60), max(19.0, rock.y + between(rng, -reach, reach))


def _lead_in(trick: str, x: float, y: float, rng: Rng) -> tuple[float, float, int]:
    """Where to be for a trick to carry on to a point, and how many ticks after that to tap."""
    far = between(rng, 80, 420)
    match trick:
        case "fury":
            return x - far, y + far / 20, 0
        case "dive":
            dx, dy = unit(flight.DIVE_ANGLE)
            return x - dx * far, y - dy * far, 0
        case "snatch":
            return x + between(rng, -220, 220), y + between(rng, 0, 200), 0
        case "loft":
            return x - 20, max(30.0, y - far), 0
        case "scatter":
            return x, y, -rng.between(6, 24)
        case "drop":
            return x, y + far, 0
        case "wheel":
            dx, dy = unit(flight.WHEEL_ANGLE)
            return x + dx * far, y - dy * far, 0
    return x, y, rng.below(14) - 3


def propose(state: Siege, rng: Rng) -> Shot:
    trick = BIRDS[state.waiting[0]].trick
    springs = [block for block in state.fort.blocks if block.material == SPRING]
    for _ in range(20):
        x, y = _mark(state, rng)
        delay = None
        if springs and rng.chance(0.3):
            spring = rng.choice(springs)
            x, y = spring.x + between(rng, -40, 40), spring.y + between(rng, -20, 40)
        elif rng.chance(_TRICK_ODDS[trick]):
            x, y, delay = _lead_in(trick, x, y, rng)
        elif trick == "loft" and rng.chance(0.6):
            x, y = _cushion(state, x, rng)
        pull = FULL_PULL if rng.chance(0.5) else 10 * (55 + rng.below(45))
        if arc := arc_through(state.fort, x, y, pull, rng.chance(0.35)):
            return Shot(arc[0], pull, None if delay is None else max(1, arc[1] + delay))
    return Shot(int(between(rng, 20, 50) * DEGREE), FULL_PULL, 20 + rng.below(60))


def at_random(rng: Rng) -> Shot:
    tap = int(between(rng, 15, 110)) if rng.chance(0.5) else None
    return Shot(int(between(rng, 5, 70) * DEGREE), int(between(rng, 0.5, 1) * FULL_PULL), tap)


def vary(shot: Shot, rng: Rng) -> Shot:
    """A shot that is nearly the same."""
    pull = shot.pull + (0 if shot.pull == FULL_PULL or rng.chance(0.5) else 5 * (rng.below(7) - 3))
    tap = None if shot.tap is None else max(1, shot.tap + rng.below(5) - 2)
    return Shot(shot.angle + rng.below(31) - 15, min(FULL_PULL, max(LEAST_PULL, pull)), tap)
