"""Blows to a tank, and the end of a tank or a shell, however it comes."""

from smithereens.core.game import Event, ticks
from smithereens.core.trig import bearing
from smithereens.games.tanks.rules.events import Block, Cause, Dent, Kill
from smithereens.games.tanks.rules.kinds import KINDS
from smithereens.games.tanks.rules.state import ENEMY_SIDE, Battlefield, Shell, Tank

Path = list[tuple[float, float]]
"""The way that a blow came, which ends where it landed."""

GRACE_TICKS = ticks(1.2)
"""How long nothing harms a tank that has just been dented, so that a volley counts as one hit."""
LID_CYCLE_TICKS = ticks(5.5)
LID_OPEN_TICKS = ticks(2.0)
_LID_STAGGER_TICKS = ticks(1.3)


def lid_ticks(state: Battlefield, tank: Tank, ahead: int = 0) -> int:
    """How long a lid will have been open for, `ahead` ticks from now. It is negative while it is shut."""
    into_cycle = (state.fight_ticks + ahead + tank.seat * _LID_STAGGER_TICKS) % LID_CYCLE_TICKS
    return into_cycle - (LID_CYCLE_TICKS - LID_OPEN_TICKS)


def is_safe_from_all(state: Battlefield, tank: Tank, ahead: int = 0) -> bool:
    """Whether nothing at all can harm a tank, `ahead` ticks from now."""
    if tank.guard or (tank.dented_at and state.tick + ahead < tank.dented_at + GRACE_TICKS):
        return True
    return KINDS[tank.kind].lid and lid_ticks(state, tank, ahead) < 0


def strike(state: Battlefield, tank: Tank, by: int | None, cause: Cause, path: Path) -> Event:
    """Lands a blow, which is turned away, dents the tank or destroys it. A boss cannot harm itself."""
    by_an_enemy = by is not None and state.tanks[by].side == ENEMY_SIDE
    by_its_own = KINDS[tank.kind].boss_part and by_an_enemy and cause != "keg"
    if by_its_own or is_safe_from_all(state, tank):
        return Block(*path[-1], tank.seat)
    if tank.armour:
        tank.armour -= 1
        tank.dented_at = state.tick
        return Dent(tank.x, tank.y, tank.seat)
    if cause != "shell" and is_players_prey(state, tank, by):
        state.tally.blasts += 1
    return destroy(state, tank, by, cause, path)


def is_players_prey(state: Battlefield, tank: Tank, by: int | None) -> bool:
    """Whether a blow is a player's, on one of a mission's enemies."""
    return tank.side == ENEMY_SIDE and by is not None and by < state.players


def destroy(state: Battlefield, tank: Tank, by: int | None, cause: Cause, path: Path) -> Event:
    tank.alive = False
    tank.died_at = state.tick
    tank.killed_by = by
    tank.vx = tank.vy = 0.0
    (from_x, from_y), (to_x, to_y) = path[-2:]
    return Kill(tank.x, tank.y, tank.seat, tank.kind, by, cause, bearing(to_x - from_x, to_y - from_y), path)


def run_down(state: Battlefield, tank: Tank, keeper_x: float, keeper_y: float) -> Event:
    """Stops a tank whose box or boss has gone."""
    return destroy(state, tank, None, "spent", [(keeper_x, keeper_y), (tank.x, tank.y)])


def spend(state: Battlefield, shell: Shell) -> None:
    shell.alive = False
    if not shell.spare:
        state.tanks[shell.owner].shells_out -= 1
