"""Choosing a shot, swinging the turret onto it, and pulling the trigger."""

from collections.abc import Iterator

from smithereens.core.game import ticks
from smithereens.core.geometry import distance
from smithereens.core.trig import TURN, bearing, swing, turned
from smithereens.games.tanks.bots.aiming import (
    BLAST_MARGIN,
    intercept,
    is_safe,
    lands,
    mirrors_of,
    solve,
    target_of,
)
from smithereens.games.tanks.bots.mind import Mind, Mirror, Shot, Temper
from smithereens.games.tanks.rules.flight import shot_path
from smithereens.games.tanks.rules.kinds import PLAYER
from smithereens.games.tanks.rules.mines import BLAST_RADIUS, cork_in_blast
from smithereens.games.tanks.rules.shells import can_fire
from smithereens.games.tanks.rules.state import Battlefield, Mine, Tank

# A turn divided by the golden ratio: however few rays have been traced, they lie evenly all round.
_FAN_STEP = 1373
_NEAR_MISS = 2.0  # A ray that passes this near a foe has found walls worth solving for.
_WORTH_SWITCHING = 0.8  # A new shot must be this much shorter than the one in hand.
_CLOSE_QUARTERS = 5.0
_PARRY_REACH = 3.5
OPENING_TICKS = ticks(1.0)
"""A mission's enemies give the players this long to get going."""


def choose_shot(mind: Mind, temper: Temper, state: Battlefield, tank: Tank) -> None:
    """Drops a shot that no longer lands, and takes up any better straight one."""
    had_one = mind.shot is not None
    if shot := mind.shot:
        mind.shot = None
        if target := target_of(state, shot):
            _consider(mind, temper, state, tank, target, shot.mirrors)
    for target in _straight_targets(mind, state, tank):
        _consider(mind, temper, state, tank, target, [])
    if mind.shot and not had_one:
        mind.hold_until = max(mind.hold_until, state.tick + temper.reaction)


def _straight_targets(mind: Mind, state: Battlefield, tank: Tank) -> Iterator[Tank | Mine]:
    """Foes, mines with a foe in their blast, and its own mine beside cork that is in the way."""
    foes = [state.tanks[seat] for seat in mind.foes]
    yield from foes
    for mine in state.mines:
        if not mine.armed or distance(mine, tank) <= BLAST_MARGIN:
            continue
        traps = tank.kind == PLAYER and any(distance(mine, foe) < BLAST_RADIUS - 0.5 for foe in foes)
        if traps or (
            mine.owner == tank.seat and not mind.shot and cork_in_blast(state.table, mine.x, mine.y)
        ):
            yield mine


def sweep(mind: Mind, temper: Temper, state: Battlefield, tank: Tank) -> None:
    """Traces this tick's share of the fan, and solves exactly for any ray that nearly hits."""
    for _ in range(temper.rays):
        mind.fan = (mind.fan + _FAN_STEP) % TURN
        legs = shot_path(state.table, tank.x, tank.y, mind.fan, temper.kind.habits.banks)
        for bounces in range(1, len(legs)):
            for seat in mind.foes:
                foe = state.tanks[seat]
                if legs[bounces].miss(foe.x, foe.y) < _NEAR_MISS:
                    had_one = mind.shot is not None
                    _consider(mind, temper, state, tank, foe, mirrors_of(legs[:bounces]))
                    if mind.shot and not had_one:
                        mind.hold_until = max(mind.hold_until, state.tick + temper.reaction)


def _consider(
    mind: Mind, temper: Temper, state: Battlefield, tank: Tank, target: Tank | Mine, mirrors: list[Mirror]
) -> None:
    """Makes this the shot in hand if it lands and is clearly shorter."""
    moving = isinstance(target, Tank) and bool(target.vx or target.vy)
    number = target.seat if isinstance(target, Tank) else target.id
    shot = Shot(number, isinstance(target, Mine), mirrors, 0.0, 0.0)
    solve(tank, target, shot)
    if mind.shot and shot.reach > mind.shot.reach * _WORTH_SWITCHING:
        return
    for shot.lead in (temper.lead * mind.lead, 0.0) if moving else (temper.lead * mind.lead,):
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
        foe = state.tanks[mind.foes[0]]
        return turned(tank.turret, bearing(foe.x - tank.x, foe.y - tank.y), temper.aim_speed), False

    wanted = (solve(tank, target, shot)[0] + mind.wobble) % TURN
    aim = turned(tank.turret, wanted, temper.aim_speed)
    if swing(aim, wanted) or not _ready(mind, state, tank, shot):
        return aim, False
    path = shot_path(state.table, tank.x, tank.y, aim, temper.kind.bounces)
    # A tank that cannot dodge its own rebound has to mind the whole flight, in case it misses.
    reach = shot.reach if temper.kind.speed and tank.kind == PLAYER else float(TURN)
    if not (lands(state, tank, target, shot) and is_safe(state, tank, path, reach)):
        mind.shot = None
        steady(mind, temper)
        return aim, False
    mind.fired_at = state.tick
    mind.hold_until = state.tick + temper.pause
    steady(mind, temper)
    return aim, True


def _ready(mind: Mind, state: Battlefield, tank: Tank, shot: Shot) -> bool:
    if state.tick < mind.hold_until or not can_fire(tank):
        return False
    if tank.kind != PLAYER:
        return state.fight_ticks >= OPENING_TICKS
    # The last shells are kept for a close fight, or a parry.
    return state.fight_ticks >= 0 and tank.shells_out < (4 if shot.reach < _CLOSE_QUARTERS else 3)


def steady(mind: Mind, temper: Temper) -> None:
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
