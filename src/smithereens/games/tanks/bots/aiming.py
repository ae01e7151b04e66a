"""The geometry of a shot: which angle reaches a target by given walls, and whether it is safe."""

from smithereens.core.game import ticks
from smithereens.core.geometry import closest_pass, distance, length
from smithereens.core.trig import bearing
from smithereens.games.tanks.bots.hazards import BLAST_MARGIN, keg_cover
from smithereens.games.tanks.bots.mind import Mirror, Shot
from smithereens.games.tanks.bots.targets import Keg, Target
from smithereens.games.tanks.rules.blasts import CAP_RADIUS
from smithereens.games.tanks.rules.flight import MUZZLE, Leg, shot_path
from smithereens.games.tanks.rules.hulls import REACH
from smithereens.games.tanks.rules.impacts import is_turned_away
from smithereens.games.tanks.rules.kinds import KINDS, Kind
from smithereens.games.tanks.rules.state import MINE_RADIUS, SHELL_RADIUS, Battlefield, Shell, Tank
from smithereens.games.tanks.rules.table import KEG, PIPE, Table
from smithereens.games.tanks.rules.upgrades import kind_of
from smithereens.games.tanks.rules.wrecks import is_safe_from_all

_ON_TARGET = 0.3
_CLEAR_OF_FRIENDS = REACH + 0.05
_IN_THE_WAY = 0.7  # A line this near a part of a boss, times its size, will end on it.
_LONGEST_LEAD = 1.2  # Seconds. Nobody drives straight for longer.


def mirrors_of(table: Table, legs: list[Leg]) -> list[Mirror]:
    """The walls and pipes that these legs end on."""
    mirrors = []
    for leg in legs:
        x, y = leg.point(leg.length)
        shift = table.pipe_shift(leg.cell) if table.cells[leg.cell] == PIPE else None
        mirrors.append(Mirror(leg.upright, float(round(x if leg.upright else y)), shift))
    return mirrors


def _image(x: float, y: float, mirrors: list[Mirror]) -> tuple[float, float]:
    """Where a point appears in the walls. A straight line to its image is the bank shot, unfolded."""
    for mirror in reversed(mirrors):
        if mirror.shift:
            x, y = x - mirror.shift[0], y - mirror.shift[1]
        elif mirror.upright:
            x = 2 * mirror.at - x
        else:
            y = 2 * mirror.at - y
    return x, y


def solve(tank: Tank, target: Target, shot: Shot) -> tuple[int, float, float]:
    """The angle for `shot` as things stand, and the point where it should meet its target."""
    x, y = target.x, target.y
    if shot.lead and isinstance(target, Tank):
        seconds = min(_LONGEST_LEAD, (shot.reach - MUZZLE) / kind_of(tank).shell_speed) * shot.lead
        x, y = x + target.vx * seconds, y + target.vy * seconds
    image_x, image_y = _image(x, y, shot.mirrors)
    shot.reach = length(image_x - tank.x, image_y - tank.y)
    return bearing(image_x - tank.x, image_y - tank.y), x, y


def lands(state: Battlefield, tank: Tank, target: Target, shot: Shot) -> bool:
    """Whether `shot` harms its target, as the shell would really fly, and does no harm to its own side."""
    angle, x, y = solve(tank, target, shot)
    kind = kind_of(tank)
    turns = len(shot.mirrors)
    legs = shot_path(state.table, tank.x, tank.y, angle, min(turns, kind.bounces))[: turns + 1]
    if len(legs) <= turns:
        return False
    last = legs[-1]
    if last.cell != target.cell if isinstance(target, Keg) else last.miss(x, y) > _ON_TARGET:
        return False
    if isinstance(target, Tank):
        flight_ticks = ticks((shot.reach - MUZZLE) / kind.shell_speed)
        if is_safe_from_all(state, target, flight_ticks) or is_turned_away(tank, target, last.dx, last.dy):
            return False
    return is_safe(state, tank, legs, shot.reach)


def is_safe(state: Battlefield, tank: Tank, legs: list[Leg], reach: float) -> bool:
    """Whether the first `reach` cells of a flight keep clear of the tank, its friends and mines near them."""
    kind = kind_of(tank)
    friends = [other for other in state.tanks if other.side == tank.side and other.alive]
    if _blows_up_a_friend(state.table, kind, legs[-1], friends):
        return False
    flown = 0.0
    for number, leg in enumerate(legs):
        stretch = min(leg.length, reach - flown)
        if stretch < 0:
            break
        if not kind.boss_part and _crosses_a_friend(
            leg, stretch, flown, kind, friends, None if number else tank
        ):
            return False
        if _sets_off_a_mine(state, leg, stretch, friends):
            return False
        if state.boss and _meets_a_guarded_part(state, leg, stretch, tank):
            return False
        flown += leg.length
    return True


def _blows_up_a_friend(table: Table, kind: Kind, last: Leg, friends: list[Tank]) -> bool:
    """Whether a flight ends in a blast that a friend is in. One keg may set off any other."""
    if kind.blast_proof or not (kind.bursts or table.cells[last.cell] == KEG):
        return False
    x, y = last.point(last.length)
    if table.cells[last.cell] != KEG:
        return any(length(f.x - x, f.y - y) < CAP_RADIUS + 0.5 for f in friends)
    cover = keg_cover(table)
    return any(
        length(f.x - x, f.y - y) < 4 * BLAST_MARGIN and table.index(f.x, f.y) in cover for f in friends
    )


def _crosses_a_friend(
    leg: Leg, stretch: float, flown: float, kind: Kind, friends: list[Tank], spared: Tank | None
) -> bool:
    """Whether a friend is on the line now, or is driving to meet the shell on it."""
    speed = kind.shell_speed
    for friend in friends:
        x, y = leg.x - friend.x, leg.y - friend.y
        if abs(x * leg.dy - y * leg.dx) > _CLEAR_OF_FRIENDS + flown + stretch or friend is spared:
            continue
        if friend.upgrades and kind_of(friend).rubber:
            continue
        if closest_pass(x, y, leg.dx, leg.dy, stretch) < _CLEAR_OF_FRIENDS:
            return True
        vx, vy = friend.vx / speed, friend.vy / speed
        if (
            closest_pass(x - vx * flown, y - vy * flown, leg.dx - vx, leg.dy - vy, stretch)
            < _CLEAR_OF_FRIENDS
        ):
            return True
    return False


def _sets_off_a_mine(state: Battlefield, leg: Leg, stretch: float, friends: list[Tank]) -> bool:
    """Whether a line grazes a mine that has a friend in its blast."""
    for mine in state.mines:
        grazed = closest_pass(leg.x - mine.x, leg.y - mine.y, leg.dx, leg.dy, stretch + MINE_RADIUS)
        if grazed < MINE_RADIUS + 2 * SHELL_RADIUS and any(distance(mine, f) < BLAST_MARGIN for f in friends):
            return True
    return False


def _meets_a_guarded_part(state: Battlefield, leg: Leg, stretch: float, tank: Tank) -> bool:
    """Whether a shell would be wasted on a part of a boss that stands still."""
    return any(
        closest_pass(leg.x - part.x, leg.y - part.y, leg.dx, leg.dy, stretch)
        < _IN_THE_WAY * KINDS[part.kind].size
        for part in state.tanks
        if part.guard and part.alive and part is not tank and not (part.vx or part.vy)
    )


def intercept(tank: Tank, shell: Shell) -> tuple[int, float]:
    """The angle at which a shot fired now meets `shell`, and how far away they meet."""
    leg = shell.path[shell.leg]
    speed = kind_of(tank).shell_speed
    x, y = shell.x - tank.x, shell.y - tank.y
    vx, vy = leg.dx * shell.speed, leg.dy * shell.speed
    seconds = 0.0
    for _ in range(3):
        gap = length(x + vx * seconds, y + vy * seconds) - MUZZLE - speed * seconds
        seconds = max(0.0, seconds + gap / (speed + shell.speed))
    return bearing(x + vx * seconds, y + vy * seconds), MUZZLE + speed * seconds
