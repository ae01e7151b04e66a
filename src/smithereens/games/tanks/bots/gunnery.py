"""Choosing a shot, swinging the turret onto it, and pulling the trigger."""

from smithereens.core.game import ticks
from smithereens.core.geometry import distance, length
from smithereens.core.trig import TURN, bearing, swing, turned
from smithereens.games.tanks.bots.aiming import intercept, is_safe, lands, mirrors_of, solve
from smithereens.games.tanks.bots.mind import Mind, Mirror, Shot, Temper
from smithereens.games.tanks.bots.targets import (
    Keg,
    Target,
    can_see,
    needs_a_blast,
    straight_targets,
    target_of,
)
from smithereens.games.tanks.rules.blasts import BOMB_RADIUS, LONGEST_LOB, SHORTEST_LOB, landing_place
from smithereens.games.tanks.rules.driving import surface_under
from smithereens.games.tanks.rules.flight import shot_path
from smithereens.games.tanks.rules.kinds import PLAYER
from smithereens.games.tanks.rules.shells import can_fire
from smithereens.games.tanks.rules.state import Battlefield, Mine, Tank
from smithereens.games.tanks.rules.table import FLOOR, HEDGE, HOLE
from smithereens.games.tanks.rules.upgrades import kind_of

# A turn divided by the golden ratio: however few rays have been traced, they lie evenly all round.
_FAN_STEP = 1373
_NEAR_MISS = 2.0  # A ray that passes this near a foe has found walls worth solving for.
_WORTH_SWITCHING = 0.8  # A new shot must be this much shorter than the one in hand.
_CLOSE_QUARTERS = 5.0
_PARRY_REACH = 3.5
_NO_TIME_TO_DODGE = 6.0  # Cells of flight.
_WHOLE_FLIGHT = 1e6
OPENING_TICKS = ticks(1.0)
"""A mission's enemies give the players this long to get going."""


def choose_shot(mind: Mind, temper: Temper, state: Battlefield, tank: Tank) -> None:
    """Drops a shot that no longer lands, and takes up any better straight one."""
    had_one = mind.shot is not None
    if shot := mind.shot:
        mind.shot = None
        if target := target_of(state, shot):
            _consider(mind, temper, state, tank, target, shot.mirrors)
    for target in straight_targets(mind, temper, state, tank):
        _consider(mind, temper, state, tank, target, [])
    if mind.shot and not had_one:
        mind.hold_until = max(mind.hold_until, state.tick + temper.reaction)


def sweep(mind: Mind, temper: Temper, state: Battlefield, tank: Tank) -> None:
    """Traces this tick's share of the fan, and solves exactly for any ray that nearly hits."""
    for _ in range(temper.rays):
        mind.fan = (mind.fan + _FAN_STEP) % TURN
        legs = shot_path(state.table, tank.x, tank.y, mind.fan, temper.banks)
        for bounces in range(1, len(legs)):
            for seat in mind.foes:
                foe = state.tanks[seat]
                if legs[bounces].miss(foe.x, foe.y) < _NEAR_MISS:
                    had_one = mind.shot is not None
                    _consider(mind, temper, state, tank, foe, mirrors_of(state.table, legs[:bounces]))
                    if mind.shot and not had_one:
                        mind.hold_until = max(mind.hold_until, state.tick + temper.reaction)


def _consider(
    mind: Mind, temper: Temper, state: Battlefield, tank: Tank, target: Target, mirrors: list[Mirror]
) -> None:
    """Makes this the shot in hand if it lands and is clearly shorter."""
    moving = False
    match target:
        case Keg():
            shot = Shot(target.cell, False, mirrors, 0.0, 0.0, at_keg=True)
        case Mine():
            shot = Shot(target.id, True, mirrors, 0.0, 0.0)
        case Tank():
            if needs_a_blast(mind, temper, state, target) or not can_see(mind, state, tank, target):
                return
            shot = Shot(target.seat, False, mirrors, 0.0, 0.0)
            moving = bool(target.vx or target.vy)
    solve(tank, target, shot)
    if mind.shot and shot.reach > mind.shot.reach * _WORTH_SWITCHING:
        return
    usual_lead = temper.lead * mind.lead
    leads = (usual_lead, 0.0) if moving else (usual_lead,)
    for lead in leads:
        shot.lead = lead
        if lands(state, tank, target, shot):
            mind.shot = shot
            return


def work_turret(mind: Mind, temper: Temper, state: Battlefield, tank: Tank) -> tuple[int, bool]:
    """Where to point the turret this tick, and whether to fire."""
    if mind.parry is not None and (order := _parry(mind, temper, state, tank)):
        return order
    shot = mind.shot
    target = target_of(state, shot) if shot else None
    if shot is None or target is None:
        return _watch_nearest_foe(mind, temper, state, tank), False

    wanted = (solve(tank, target, shot)[0] + mind.wobble) % TURN
    aim = turned(tank.turret, wanted, temper.aim_speed)
    if swing(aim, wanted) or not _ready(mind, state, tank, shot):
        return aim, False
    path = shot_path(state.table, tank.x, tank.y, aim, temper.kind.bounces)
    # A tank that cannot dodge its own rebound has to mind the whole flight, in case it misses.
    reach = max(shot.reach, _NO_TIME_TO_DODGE) if _can_dodge_its_own(temper, state, tank) else _WHOLE_FLIGHT
    if not (lands(state, tank, target, shot) and is_safe(state, tank, path, reach)):
        mind.shot = None
        roll_aim_error(mind, temper)
        return aim, False
    mind.fired_at = state.tick
    mind.hold_until = state.tick + temper.pause
    roll_aim_error(mind, temper)
    return aim, True


def _can_dodge_its_own(temper: Temper, state: Battlefield, tank: Tank) -> bool:
    """Whether a tank can dodge its own rebound: a player can, on plain floor with room both ways."""
    table = state.table
    right, down, left, up = (table.cells[cell] < HOLE for cell in table.beside(table.index(tank.x, tank.y)))
    has_room = (right or left) and (up or down)
    return temper.is_player and has_room and surface_under(table, tank, temper.kind) in (FLOOR, HEDGE)


def _watch_nearest_foe(mind: Mind, temper: Temper, state: Battlefield, tank: Tank) -> int:
    if not mind.foes:
        return tank.turret
    foe = state.tanks[mind.foes[0]]
    wanted = bearing(foe.x - tank.x, foe.y - tank.y)
    if wanted == tank.turret or not can_see(mind, state, tank, foe):
        return tank.turret
    return turned(tank.turret, wanted, temper.aim_speed)


def work_mortar(mind: Mind, temper: Temper, state: Battlefield, tank: Tank) -> tuple[int, bool]:
    """Where a tank that lobs points, and whether it fires. It minds no wall, only who is near the mark."""
    foes = (state.tanks[seat] for seat in mind.foes)
    in_range = (foe for foe in foes if SHORTEST_LOB <= distance(tank, foe) <= LONGEST_LOB)
    foe = next((foe for foe in in_range if can_see(mind, state, tank, foe)), None)
    if foe is None:
        return tank.turret, False
    wanted = (bearing(foe.x - tank.x, foe.y - tank.y) + mind.wobble) % TURN
    aim = turned(tank.turret, wanted, temper.aim_speed)
    if aim != wanted or tank.reload or state.fight_ticks < OPENING_TICKS:
        return aim, False
    x, y = landing_place(state, tank, aim)
    friends = (other for other in state.tanks if other.side == tank.side and other.alive)
    if any(length(friend.x - x, friend.y - y) < BOMB_RADIUS + 1 for friend in friends):
        return aim, False
    mind.fired_at = state.tick
    roll_aim_error(mind, temper)
    return aim, True


def _ready(mind: Mind, state: Battlefield, tank: Tank, shot: Shot) -> bool:
    if state.tick < mind.hold_until or not can_fire(tank):
        return False
    if tank.kind != PLAYER:
        return state.fight_ticks >= OPENING_TICKS
    # The last shells are kept for a close fight, or a parry.
    kept = 1 if shot.reach < _CLOSE_QUARTERS else 2
    return state.fight_ticks >= 0 and tank.shells_out < kind_of(tank).shells - kept


def roll_aim_error(mind: Mind, temper: Temper) -> None:
    """Settles the next shot's error. Its lead varies too, so that a volley brackets a dodger."""
    mind.wobble = round(mind.rng.normal(temper.aim_error))
    mind.lead = (1.0, 1.0, 0.5, 0.0)[mind.rng.below(4)] if temper.kind.shells > 3 else 1.0


def _parry(mind: Mind, temper: Temper, state: Battlefield, tank: Tank) -> tuple[int, bool] | None:
    shell = next((shell for shell in state.shells if shell.id == mind.parry), None)
    if shell is None or tank.shells_out >= temper.kind.shells:
        return None
    wanted, reach = intercept(tank, shell)
    aim = turned(tank.turret, wanted, temper.aim_speed)
    if swing(aim, wanted) or tank.reload or reach > _PARRY_REACH:
        return aim, False
    path = shot_path(state.table, tank.x, tank.y, aim, 0)
    if path[0].length < reach or not is_safe(state, tank, path, reach):
        return None
    mind.parry = None
    return aim, True


def intended_aim(mind: Mind, state: Battlefield, tank: Tank) -> tuple[int, float] | None:
    """The angle and the reach of the shot in hand, however far the turret is from it."""
    if mind.shot and (target := target_of(state, mind.shot)):
        return solve(tank, target, mind.shot)[0], mind.shot.reach
    return None
