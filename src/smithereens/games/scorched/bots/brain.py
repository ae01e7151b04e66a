"""A bot's turn: see to its tank, choose a shot, rehearse it, swing the barrel round and fire."""

from msgspec.structs import replace

from smithereens.core.game import ticks
from smithereens.core.geometry import length
from smithereens.core.rng import Rng
from smithereens.games.scorched.bots import choices, methods
from smithereens.games.scorched.bots.mind import DISGUISES, HABITS, IDLE, UNKNOWN, Mind
from smithereens.games.scorched.bots.solver import in_sight
from smithereens.games.scorched.rules import dirt, kit
from smithereens.games.scorched.rules.catalogue import FREE_WEAPON, WEAPONS
from smithereens.games.scorched.rules.flight import rehearse
from smithereens.games.scorched.rules.harm import gap_to_hull
from smithereens.games.scorched.rules.state import FULL_HEALTH, HALF_CIRCLE, Intent, Tank, Yard

NAMES = (*HABITS, UNKNOWN, IDLE)
_READS_THE_TALLY, _TAKES_STOCK, _LEAST_TURN = ticks(3), ticks(0.25), ticks(0.8)
_SWING, _WIND_UP = 5, 14  # Half degrees and power, a tick.
_MOST_STEPS = 8
_HOPELESS = 10.0  # Cells short, at full power.
_WORST_LESSON = 25.0  # Cells. A shell that ends further off than this was stopped by something else.


def new_mind(name: str, seed: int, seat: int) -> Mind:
    return Mind(name, Rng.seeded(seed, seat + 1))


def think(mind: Mind, yard: Yard, seat: int) -> Intent | None:
    if yard.phase == "shot" or (yard.phase == "aim" and yard.turn != seat):
        return None
    tank, waited = yard.tanks[seat], yard.tick - yard.since
    if tank.ready or yard.over:
        return None
    if yard.phase == "tally":
        sets_the_pace = tank.crewed or not any(other.crewed for other in yard.tanks)
        return None if sets_the_pace and waited < _READS_THE_TALLY else Intent("onward")
    if mind.name == IDLE:
        return Intent("ready" if yard.phase == "shop" else "pass")
    if mind.round != yard.round:
        mind.habit = DISGUISES[mind.rng.below(len(DISGUISES))] if mind.name == UNKNOWN else mind.name
        mind.round, mind.browsed, mind.target = yard.round, 0, None
    if yard.phase == "shop":
        return choices.go_shopping(mind, yard, tank)
    if yard.wait or waited < _TAKES_STOCK + ticks(HABITS[mind.habit].late):
        return None
    return _take_turn(mind, yard, tank, waited)


def _take_turn(mind: Mind, yard: Yard, tank: Tank, waited: int) -> Intent | None:
    if mind.turn != yard.turns:
        _size_up(mind, yard, tank)
    assert mind.target is not None
    target = yard.tanks[mind.target]
    if mind.order:
        return _swing(mind.order, yard, tank, waited)
    if mind.untried:
        _rehearse_one(mind, yard, tank, target)
    elif chore := _chore(mind, yard, tank, target):
        return chore
    elif dirt.buried(yard.dirt, tank):
        digger = next((name for name in ("riot_blast", "riot_charge") if tank.has(name)), FREE_WEAPON)
        mind.order, mind.expects = Intent("fire", digger, HALF_CIRCLE // 2, tank.power or 10), False
    else:
        mind.weapon = choices.pick_weapon(mind, yard, tank, target)
        mind.untried = methods.candidates(mind, yard, tank, target)
    return None


def _size_up(mind: Mind, yard: Yard, tank: Tank) -> None:
    """A new target brings a new error. With the same one, the last miss is put to use."""
    habit, target = HABITS[mind.habit], choices.pick_target(mind, yard, tank)
    if target.seat != mind.target:
        error = habit.error
        for _ in range(yard.round - 1):
            error *= habit.steadies
        mind.target, mind.offset = target.seat, mind.rng.normal(error)
        mind.lob = methods.LOWEST_LOB + mind.rng.below(methods.HIGHEST_LOB - methods.LOWEST_LOB - 14)
    elif habit.reads_wind:
        mind.offset *= 1 - habit.learning
    elif mind.expects and tank.last and tank.last.landed:
        miss = tank.last.landed[0] - target.centre[0]
        mind.offset -= habit.learning * max(-_WORST_LESSON, min(_WORST_LESSON, miss))
        mind.offset = max(-_WORST_LESSON, min(_WORST_LESSON, mind.offset))
    mind.turn, mind.steps, mind.untried, mind.best, mind.order = yard.turns, 0, [], None, None


def _chore(mind: Mind, yard: Yard, tank: Tank, target: Tank) -> Intent | None:
    if not tank.shield and (shield := kit.best_shield(tank)):
        return Intent("use", shield)
    if tank.has("battery") and tank.health <= FULL_HEALTH - kit.HEALTH_A_BATTERY:
        return Intent("use", "battery")
    way = 1 if target.x > tank.x else -1
    if mind.steps < _MOST_STEPS and kit.fuel_of(tank) and not in_sight(yard, tank, target):
        step = kit.next_step(yard, tank, way)
        if (
            not isinstance(step, str)
            and dirt.footing(yard.dirt, tank.x + way, tank.y + step[0]) >= tank.y - 1
        ):
            mind.steps += 1
            return Intent("drive", x=way)
    return None


def _rehearse_one(mind: Mind, yard: Yard, tank: Tank, target: Tank) -> None:
    """One a tick, so that no frame stalls. With a single candidate there is nothing to compare."""
    aim, miss = mind.untried.pop(0), 0.0
    if mind.untried or mind.best:
        (path, contact), (x, y) = rehearse(yard, tank, *aim), methods.goal_of(mind, target)
        miss = 0.0 if contact.seat == target.seat else 1 + length(path[-1][0] - x, path[-1][1] - y)
    if mind.best is None or miss < mind.best[0] - 0.5:
        mind.best = miss, aim
    if not mind.untried:
        angle, power = mind.best[1]
        angle = min(HALF_CIRCLE, max(0, angle + round(2 * mind.rng.normal(HABITS[mind.habit].tremor))))
        guided = tank.has("heat_guidance") and WEAPONS[mind.weapon].takes_guidance
        mind.order = Intent("fire", mind.weapon, angle, power, "heat_guidance" if guided else "")
        if HABITS[mind.habit].method != "guess":
            mind.order = _second_thoughts(mind.order, yard, tank, target)


def _second_thoughts(order: Intent, yard: Yard, tank: Tank, target: Tank) -> Intent:
    """It wastes nothing on a shot that cannot carry, and does not blow up its own side if it can help it."""
    x, y = rehearse(yard, tank, order.angle, order.power)[0][-1]
    room = min(gap_to_hull(friend, x, y) for friend in yard.living if friend.side == tank.side)
    strains = order.power >= yard.most_power(tank) and gap_to_hull(target, x, y) > _HOPELESS
    if strains and room <= WEAPONS[FREE_WEAPON].cells:
        return Intent("pass")
    if strains or room <= choices.danger(WEAPONS[order.item]):
        return Intent("fire", FREE_WEAPON, order.angle, order.power)
    return order


def _swing(order: Intent, yard: Yard, tank: Tank, waited: int) -> Intent | None:
    """It works the gun at a pace that can be watched."""
    if order.act == "pass":
        return order
    turn, wind_up = order.angle - tank.angle, min(order.power, yard.most_power(tank)) - tank.power
    if not turn and not wind_up:
        return order if waited >= _LEAST_TURN else None
    angle = tank.angle + max(-_SWING, min(_SWING, turn))
    return replace(order, act="aim", angle=angle, power=tank.power + max(-_WIND_UP, min(_WIND_UP, wind_up)))
