"""The geometry of a shot: which angle reaches a target by given walls, and whether it is safe."""

from smithereens.core.geometry import closest_pass, distance, length
from smithereens.core.trig import bearing
from smithereens.games.tanks.bots.mind import Mirror, Shot
from smithereens.games.tanks.rules.flight import MUZZLE, Leg, shot_path
from smithereens.games.tanks.rules.kinds import KINDS
from smithereens.games.tanks.rules.mines import BLAST_RADIUS
from smithereens.games.tanks.rules.shells import HIT
from smithereens.games.tanks.rules.state import MINE_RADIUS, SHELL_RADIUS, Battlefield, Mine, Shell, Tank

BLAST_MARGIN = BLAST_RADIUS + 0.4
_ON_TARGET = 0.3
_CLEAR_OF_FRIENDS = HIT + 0.3
_LONGEST_LEAD = 1.2  # Seconds. Nobody drives straight for longer.


def target_of(state: Battlefield, shot: Shot) -> Tank | Mine | None:
    if shot.at_mine:
        return next((mine for mine in state.mines if mine.id == shot.target), None)
    tank = state.tanks[shot.target]
    return tank if tank.alive else None


def mirrors_of(legs: list[Leg]) -> list[Mirror]:
    """The walls that these legs end on."""
    ends = (leg.point(leg.length) for leg in legs)
    return [
        Mirror(leg.upright, float(round(x if leg.upright else y)))
        for leg, (x, y) in zip(legs, ends, strict=True)
    ]


def _image(x: float, y: float, mirrors: list[Mirror]) -> tuple[float, float]:
    """Where a point appears in the walls. A straight line to its image is the bank shot, unfolded."""
    for mirror in reversed(mirrors):
        if mirror.upright:
            x = 2 * mirror.at - x
        else:
            y = 2 * mirror.at - y
    return x, y


def solve(tank: Tank, target: Tank | Mine, shot: Shot) -> tuple[int, float, float]:
    """The angle for `shot` as things stand, and the point where it should meet its target."""
    x, y = target.x, target.y
    if shot.lead and isinstance(target, Tank):
        seconds = min(_LONGEST_LEAD, (shot.reach - MUZZLE) / KINDS[tank.kind].shell_speed) * shot.lead
        x, y = x + target.vx * seconds, y + target.vy * seconds
    image_x, image_y = _image(x, y, shot.mirrors)
    shot.reach = length(image_x - tank.x, image_y - tank.y)
    return bearing(image_x - tank.x, image_y - tank.y), x, y


def lands(state: Battlefield, tank: Tank, target: Tank | Mine, shot: Shot) -> bool:
    """Whether `shot` reaches its target, as the shell would really fly, without harm to its own side."""
    angle, x, y = solve(tank, target, shot)
    legs = shot_path(state.table, tank.x, tank.y, angle, len(shot.mirrors))
    if len(legs) <= len(shot.mirrors) or legs[-1].miss(x, y) > _ON_TARGET:
        return False
    return is_safe(state, tank, legs, shot.reach)


def is_safe(state: Battlefield, tank: Tank, legs: list[Leg], reach: float) -> bool:
    """Whether the first `reach` cells of a flight keep clear of the tank, its friends and mines near them."""
    friends = [other for other in state.tanks if other.side == tank.side and other.alive]
    speed = KINDS[tank.kind].shell_speed
    flown = 0.0
    for number, leg in enumerate(legs):
        stretch = min(leg.length, reach - flown)
        if stretch < 0:
            break
        for friend in friends:
            if (number or friend is not tank) and _endangers(leg, stretch, friend, flown, speed):
                return False
        for mine in state.mines:
            grazed = closest_pass(leg.x - mine.x, leg.y - mine.y, leg.dx, leg.dy, stretch + MINE_RADIUS)
            if grazed < MINE_RADIUS + 2 * SHELL_RADIUS and any(
                distance(mine, f) < BLAST_MARGIN for f in friends
            ):
                return False
        flown += leg.length
    return True


def _endangers(leg: Leg, stretch: float, friend: Tank, flown: float, speed: float) -> bool:
    """Whether a friend is on the line now, or is driving to meet the shell on it."""
    x, y = leg.x - friend.x, leg.y - friend.y
    if closest_pass(x, y, leg.dx, leg.dy, stretch) < _CLEAR_OF_FRIENDS:
        return True
    vx, vy = friend.vx / speed, friend.vy / speed
    return closest_pass(x - vx * flown, y - vy * flown, leg.dx - vx, leg.dy - vy, stretch) < _CLEAR_OF_FRIENDS


def intercept(tank: Tank, shell: Shell) -> tuple[int, float]:
    """The angle at which a shot fired now meets `shell`, and how far away they meet."""
    leg = shell.path[shell.leg]
    speed = KINDS[tank.kind].shell_speed
    x, y, vx, vy = shell.x - tank.x, shell.y - tank.y, leg.dx * shell.speed, leg.dy * shell.speed
    seconds = 0.0
    for _ in range(3):
        gap = length(x + vx * seconds, y + vy * seconds) - MUZZLE - speed * seconds
        seconds = max(0.0, seconds + gap / (speed + shell.speed))
    return bearing(x + vx * seconds, y + vy * seconds), MUZZLE + speed * seconds
