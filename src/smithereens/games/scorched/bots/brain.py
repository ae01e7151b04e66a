"""A bot's turn: see to its tank, choose a shot, try it out, swing the barrel round and fire."""

from msgspec.structs import replace

from smithereens.core.game import Setup, ticks
from smithereens.core.geometry import length
from smithereens.core.rng import Rng
from smithereens.games.scorched.bots import choices, methods, search
from smithereens.games.scorched.bots.mind import ACE, DISGUISES, HABITS, IDLE, UNKNOWN, Mind, skill_of
from smithereens.games.scorched.bots.solver import in_sight
from smithereens.games.scorched.rules import dirt, equipment
from smithereens.games.scorched.rules.catalogue import FREE_WEAPON, WEAPONS
from smithereens.games.scorched.rules.damage import gap_to_hull
from smithereens.games.scorched.rules.flight import trace_shot
from smithereens.games.scorched.rules.intents import Intent, Refusal
from smithereens.games.scorched.rules.state import FULL_HEALTH, HALF_CIRCLE, Tank, Yard

NAMES = (*HABITS, UNKNOWN, IDLE)
_TALLY_TICKS = ticks(3)
_REACTION_TICKS = ticks(0.25)
_PICK_TICKS = ticks(0.35)
_STAGGER_TICKS = 4  # When all aim together, bots think one after another, so that no frame stalls.
_SHORTEST_TURN_TICKS = ticks(0.8)
_HALF_DEGREES_PER_TICK = 5
_POWER_PER_TICK = 14
_MOST_CELLS_DRIVEN = 8
_HOPELESS = 10.0  # Cells short, at full power.
_LARGEST_CORRECTION = 25.0  # Cells. A shell that ends further off than this was stopped by something else.


def new_mind(name: str, seed: int, seat: int) -> Mind:
    return Mind(name, Rng.seeded(seed, seat + 1))


def rival_habits(setup: Setup, yard: Yard) -> list[str]:
    """The bots for the seats that a challenge adds. Its dummies and fires need none."""
    return [foe.habit for foe in yard.challenge.foes if foe.habit] if yard.challenge else []


def think(mind: Mind, yard: Yard, seat: int) -> Intent | None:
    tank = yard.tanks[seat]
    if yard.phase == "shot" or (yard.phase == "aim" and not yard.awaits(tank)):
        return None
    if yard.phase == "draft" and yard.turn != seat:
        return None
    waited = yard.tick - yard.phase_began_at
    if tank.ready or yard.over:
        return None
    if yard.phase == "tally":
        sets_the_pace = tank.is_person or not any(other.is_person for other in yard.tanks)
        return None if sets_the_pace and waited < _TALLY_TICKS else Intent("onward")
    if mind.name == IDLE:
        return _do_nothing(yard)
    if mind.round != yard.round:
        mind.habit = DISGUISES[mind.rng.below(len(DISGUISES))] if mind.name == UNKNOWN else mind.name
        mind.round = yard.round
        mind.wares_browsed = 0
        mind.target = None
    if yard.phase == "shop":
        return Intent("ready") if yard.challenge else choices.go_shopping(mind, yard, tank)
    if yard.phase == "draft":
        return choices.pick_from_draft(mind, yard) if waited >= _PICK_TICKS else None
    return _aim(mind, yard, tank, waited)


def _do_nothing(yard: Yard) -> Intent:
    if yard.phase == "draft":
        return Intent("pick", yard.draft_pool[0])
    return Intent("ready" if yard.phase == "shop" else "pass")


def _place_in_queue(yard: Yard, tank: Tank) -> int:
    """When a bot thinks, for a volley. Whoever is early mends before the rest choose, so the dice decide."""
    return (tank.seat + yard.rng.word) % len(yard.tanks)


def _aim(mind: Mind, yard: Yard, tank: Tank, waited: int) -> Intent | None:
    stagger = _STAGGER_TICKS * _place_in_queue(yard, tank) if yard.together else 0
    if tank.busy_ticks_left or waited < _REACTION_TICKS + ticks(HABITS[mind.habit].late) + stagger:
        return None
    if not yard.enemies(tank.seat):
        return Intent("pass")
    if yard.challenge and mind.habit == ACE:
        return _take_searching_turn(mind, yard, tank, waited)
    return _take_turn(mind, yard, tank, waited)


def _take_searching_turn(mind: Mind, yard: Yard, tank: Tank, waited: int) -> Intent | None:
    if mind.planned_turn != yard.turns_taken:
        mind.planned_turn = yard.turns_taken
        mind.planned_intent = None
        mind.search = None
    if mind.planned_intent:
        return _swing(mind.planned_intent, yard, tank, waited)
    if mind.search is None and (upkeep := search.preparation(mind, yard, tank)):
        return upkeep
    mind.planned_intent = search.continue_search(mind, yard, tank)
    return None


def _take_turn(mind: Mind, yard: Yard, tank: Tank, waited: int) -> Intent | None:
    if mind.planned_turn != yard.turns_taken:
        _begin_turn(mind, yard, tank)
    assert mind.target is not None
    target = yard.tanks[mind.target]
    if mind.planned_intent:
        return _swing(mind.planned_intent, yard, tank, waited)
    if mind.untried:
        _try_next_aim(mind, yard, tank, target)
    elif upkeep := _upkeep(mind, yard, tank, target):
        return upkeep
    elif dirt.buried(yard.dirt, tank):
        digger = next((name for name in ("riot_blast", "riot_charge") if tank.has(name)), FREE_WEAPON)
        mind.planned_intent = Intent("fire", digger, HALF_CIRCLE // 2, tank.power or 10)
        mind.learns_from_miss = False
    else:
        mind.weapon = choices.pick_weapon(mind, yard, tank, target)
        mind.untried = methods.candidates(mind, yard, tank, target)
    return None


def _begin_turn(mind: Mind, yard: Yard, tank: Tank) -> None:
    """A new target brings a new error. With the same one, the last miss is put to use."""
    habit = HABITS[mind.habit]
    skill = skill_of(yard, tank)
    accuracy = skill or habit
    target = choices.pick_target(mind, yard, tank)
    if target.seat != mind.target:
        error = accuracy.error
        for _ in range(yard.round - 1):
            error *= habit.steadies
        mind.target = target.seat
        mind.offset = mind.rng.normal(error)
        mind.lob = methods.LOWEST_LOB + mind.rng.below(methods.HIGHEST_LOB - methods.LOWEST_LOB - 14)
    elif habit.reads_wind:
        mind.offset *= 1 - accuracy.learning
    elif mind.learns_from_miss and tank.last_shot and tank.last_shot.landed:
        miss = tank.last_shot.landed[0] - target.centre[0]
        mind.offset -= accuracy.learning * max(-_LARGEST_CORRECTION, min(_LARGEST_CORRECTION, miss))
        mind.offset = max(-_LARGEST_CORRECTION, min(_LARGEST_CORRECTION, mind.offset))
    mind.waver = mind.rng.normal(skill.waver) if skill else 0.0
    mind.planned_turn = yard.turns_taken
    mind.cells_driven = 0
    mind.untried = []
    mind.best_tried = None
    mind.planned_intent = None


def _upkeep(mind: Mind, yard: Yard, tank: Tank, target: Tank) -> Intent | None:
    if not tank.shield and (shield := equipment.best_shield(tank)):
        return Intent("use", shield)
    if tank.has("battery") and tank.health <= FULL_HEALTH - equipment.HEALTH_PER_BATTERY:
        return Intent("use", "battery")
    way = 1 if target.x > tank.x else -1
    wants_to_drive = equipment.fuel_of(tank) and not in_sight(yard, tank, target)
    if not wants_to_drive or mind.cells_driven >= _MOST_CELLS_DRIVEN:
        return None
    step = equipment.next_step(yard, tank, way)
    if isinstance(step, Refusal):
        return None
    rise, _ = step
    if dirt.footing(yard.dirt, tank.x + way, tank.y + rise) >= tank.y - 1:
        mind.cells_driven += 1
        return Intent("drive", x=way)
    return None


def _try_next_aim(mind: Mind, yard: Yard, tank: Tank, target: Tank) -> None:
    """One aim is tried a tick, so that no frame stalls. A lone candidate needs no trying."""
    aim = mind.untried.pop(0)
    miss = 0.0
    if mind.untried or mind.best_tried:
        path, contact = trace_shot(yard, tank, *aim)
        x, y = methods.goal_of(mind, target)
        is_hit = contact.seat == target.seat and not tank.skill  # A skill's error must not be tried away.
        miss = 0.0 if is_hit else 1 + length(path[-1][0] - x, path[-1][1] - y)
    if mind.best_tried is None or miss < mind.best_tried[0] - 0.5:
        mind.best_tried = miss, aim
    if not mind.untried:
        angle, power = mind.best_tried[1]
        angle = min(HALF_CIRCLE, max(0, angle + round(2 * mind.rng.normal(HABITS[mind.habit].tremor))))
        guided = tank.has("heat_guidance") and WEAPONS[mind.weapon].takes_guidance
        mind.planned_intent = Intent("fire", mind.weapon, angle, power, "heat_guidance" if guided else "")
        if HABITS[mind.habit].method != "guess":
            mind.planned_intent = _made_safe(mind.planned_intent, yard, tank, target)


def _made_safe(intent: Intent, yard: Yard, tank: Tank, target: Tank) -> Intent:
    """A bot wastes nothing on a shot that cannot carry, and spares its own side if it can."""
    x, y = trace_shot(yard, tank, intent.angle, intent.power)[0][-1]
    room = min(gap_to_hull(friend, x, y) for friend in yard.living if friend.side == tank.side)
    strains = intent.power >= yard.most_power(tank) and gap_to_hull(target, x, y) > _HOPELESS
    if strains and room <= WEAPONS[FREE_WEAPON].cells:
        return Intent("pass")
    if strains or room <= choices.danger(WEAPONS[intent.item]):
        return Intent("fire", FREE_WEAPON, intent.angle, intent.power)
    return intent


def _swing(intent: Intent, yard: Yard, tank: Tank, waited: int) -> Intent | None:
    """Works the gun at a pace that can be watched. When all aim together, no barrel may be seen to move."""
    if intent.act == "pass" or yard.together:
        return intent
    turn = intent.angle - tank.angle
    wind_up = min(intent.power, yard.most_power(tank)) - tank.power
    if not turn and not wind_up:
        return intent if waited >= _SHORTEST_TURN_TICKS else None
    angle = tank.angle + max(-_HALF_DEGREES_PER_TICK, min(_HALF_DEGREES_PER_TICK, turn))
    power = tank.power + max(-_POWER_PER_TICK, min(_POWER_PER_TICK, wind_up))
    return replace(intent, act="aim", angle=angle, power=power)
