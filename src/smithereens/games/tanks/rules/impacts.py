"""What a shell does to the shells, mines and tanks that it meets."""

from smithereens.core.game import TICK_RATE, Event
from smithereens.core.geometry import close_pairs, closest_pass
from smithereens.core.trig import DEGREE, HALF_TURN, bearing, swing
from smithereens.games.tanks.rules.events import Block, Clash
from smithereens.games.tanks.rules.hulls import REACH, touches
from smithereens.games.tanks.rules.kinds import KINDS
from smithereens.games.tanks.rules.state import MINE_RADIUS, SHELL_RADIUS, Battlefield, Mine, Shell, Tank
from smithereens.games.tanks.rules.table import BUMPER, PIPE, WOOD, Table
from smithereens.games.tanks.rules.upgrades import kind_of
from smithereens.games.tanks.rules.wrecks import Path, is_players_prey, spend, strike

SHIELD_ARC = 62 * DEGREE
"""A shield stops a shell that comes from within this angle of where its turret points."""
PLOUGH_ARC = 35 * DEGREE
_SWEEP = REACH + max(kind.shell_speed for kind in KINDS.values()) / TICK_RATE / 2
_BOSS_SWEEP = _SWEEP * max(kind.size for kind in KINDS.values())


def settle(state: Battlefield, events: list[Event]) -> None:
    """Looks back along the tick just flown, so that no closing speed lets two things pass through."""
    bodies: list[Shell | Tank | Mine] = [tank for tank in state.tanks if tank.alive]
    bodies += state.shells
    if state.mines:
        bodies += [mine for mine in state.mines if mine.armed]
    for a, b in close_pairs(bodies, _BOSS_SWEEP if state.boss else _SWEEP):
        shell, other = (a, b) if isinstance(a, Shell) else (b, a)
        if not (isinstance(shell, Shell) and shell.alive and other.alive):
            continue
        if isinstance(other, Tank):
            _meet_tank(state, shell, other, events)
        elif isinstance(other, Shell):
            _meet_shell(state, shell, other, events)
        else:
            _meet_mine(state, shell, other)


def _meet_shell(state: Battlefield, shell: Shell, other: Shell, events: list[Event]) -> None:
    x, y = shell.x - other.x, shell.y - other.y
    gap = closest_pass(x, y, other.moved_x - shell.moved_x, other.moved_y - shell.moved_y, 1.0)
    are_one_shot = shell.owner == other.owner and shell.fired_at == other.fired_at
    if gap > 2 * SHELL_RADIUS or are_one_shot:
        return
    shell_pierces = kind_of(state.tanks[shell.owner]).piercing
    other_pierces = kind_of(state.tanks[other.owner]).piercing
    if other_pierces or not shell_pierces:
        spend(state, shell)
    if shell_pierces or not other_pierces:
        spend(state, other)
    if (shell.owner < state.players) != (other.owner < state.players):
        state.tally.parries += 1
    events.append(Clash(other.x + x / 2, other.y + y / 2))


def _meet_mine(state: Battlefield, shell: Shell, mine: Mine) -> None:
    gap = closest_pass(shell.x - mine.x, shell.y - mine.y, -shell.moved_x, -shell.moved_y, 1.0)
    if gap <= MINE_RADIUS + SHELL_RADIUS:
        spend(state, shell)
        mine.fuse = 0


def _meet_tank(state: Battlefield, shell: Shell, tank: Tank, events: list[Event]) -> None:
    if not _hits(state.table, shell, tank):
        return
    spend(state, shell)
    leg = shell.path[shell.leg]
    if is_turned_away(state.tanks[shell.owner], tank, leg.dx, leg.dy):
        events.append(Block(shell.x, shell.y, tank.seat))
        return
    events.append(strike(state, tank, shell.owner, "shell", _way_flown(state.table, shell)))
    if not tank.alive and is_players_prey(state, tank, shell.owner):
        walls = [state.table.cells[each.cell] for each in shell.path[: shell.leg]]
        state.tally.banks += bool(shell.bounced) or BUMPER in walls
        state.tally.piped += PIPE in walls


def _way_flown(table: Table, shell: Shell) -> Path:
    corners = []
    for leg in shell.path[: shell.leg]:
        corners.append((leg.x, leg.y))
        if table.cells[leg.cell] == PIPE:
            corners.append(leg.point(leg.length))
    leg = shell.path[shell.leg]
    return [*corners, (leg.x, leg.y), (shell.x, shell.y)]


def _hits(table: Table, shell: Shell, tank: Tank) -> bool:
    """A shell spares its own tank while it is still leaving it."""
    if shell.owner == tank.seat:
        leg = shell.path[shell.leg]
        is_leaving = (shell.x - tank.x) * leg.dx + (shell.y - tank.y) * leg.dy > 0
        if not shell.leg or (is_leaving and shell.leg == 1 and shell.path[0].length < REACH):
            return False
    halfway_x, halfway_y = shell.x - shell.moved_x / 2, shell.y - shell.moved_y / 2
    is_touching = touches(tank, shell.x, shell.y) or touches(tank, halfway_x, halfway_y)
    return is_touching and not _is_across_a_seam(table, shell, tank)


def _is_across_a_seam(table: Table, shell: Shell, tank: Tank) -> bool:
    """Whether two blocks that meet at their corners stand between a shell and a tank."""
    return WOOD <= table.at(shell.x, tank.y) < PIPE and WOOD <= table.at(tank.x, shell.y) < PIPE


def is_turned_away(gunner: Tank, tank: Tank, dx: float, dy: float) -> bool:
    """Whether a tank's plates, shield, plough or rubber stop `gunner`'s shell, flying along (dx, dy)."""
    kind = kind_of(tank)
    if kind.plated or (kind.rubber and gunner.side == tank.side):
        return True
    if not (kind.shield or kind.plough) or kind_of(gunner).piercing:
        return False
    comes_from = bearing(dx, dy) + HALF_TURN
    if kind.shield:
        return abs(swing(tank.turret, comes_from)) <= SHIELD_ARC
    return abs(swing(tank.hull, comes_from)) <= PLOUGH_ARC
