"""How the Ace plays a challenge: it fires each of its ideas in a copy of the yard, and keeps the best.

A copy has the yard's own dice, so the Ace knows how a scatter will fall, as a player who retries does.
"""

from smithereens.core.codec import clone
from smithereens.games.scorched.bots import ideas
from smithereens.games.scorched.bots.mind import Mind, Pursuit, Search
from smithereens.games.scorched.rules import dirt, equipment, rounds, shots
from smithereens.games.scorched.rules.catalogue import WEAPONS
from smithereens.games.scorched.rules.finds import prizes_left
from smithereens.games.scorched.rules.intents import Intent, Refusal
from smithereens.games.scorched.rules.state import FULL_HEALTH, HEIGHT, WIDTH, Tank, Yard

_TICKS_REHEARSED_PER_TICK = 60

# What each thing is worth, in hundredths of a point of a foe's health.
_HEALTH = 100
_SHIELD = 60
_FOE = 6000
_OWN_HEALTH = 200
_OWN_ROOF_CELL = 500
_FOE_ROOF_CELL = 25
_FOE_HEIGHT = 10
_PRIZE = 30_000
_PRIZE_ROOF_CELL = 200
_KIT_PIECE = 150
_RUIN = 1_000_000


def preparation(mind: Mind, yard: Yard, tank: Tank) -> Intent | None:
    """What to do before shooting: raise a shield, mend, or drive as near as the fuel allows."""
    if not tank.shield and (shield := equipment.best_shield(tank)):
        return Intent("use", shield)
    needs_batteries = any(WEAPONS[name].takes_batteries for name in tank.arsenal)
    is_hurt = tank.health <= FULL_HEALTH - equipment.HEALTH_PER_BATTERY
    if tank.has("battery") and is_hurt and not needs_batteries:
        return Intent("use", "battery")
    nearest = min(yard.enemies(tank.seat), key=lambda enemy: abs(enemy.x - tank.x))
    way = 1 if nearest.x > tank.x else -1
    wants_prizes = mind.pursuit == "treasure" and prizes_left(yard)
    if wants_prizes or isinstance(step := equipment.next_step(yard, tank, way), Refusal):
        return None
    ground = dirt.footing(yard.dirt, tank.x + way, tank.y + step[0])
    is_safe = ground >= yard.water and (ground >= tank.y - 1 or tank.has("parachute"))
    return Intent("drive", x=way) if is_safe else None


def continue_search(mind: Mind, yard: Yard, tank: Tank) -> Intent | None:
    """Does one tick's share of the rehearsing. Returns the shot to fire, once there is no more to try."""
    search = mind.search
    if search is None:
        mind.search = Search(ideas.first_ideas(yard, tank, mind.pursuit))
    elif search.rehearsal:
        _rehearse(search, search.rehearsal, tank.seat, mind.pursuit)
    elif search.untried:
        _try_next(search, yard, tank)
    elif search.best and not search.is_refined:
        search.untried = ideas.refinements(search.best[1])
        search.is_refined = True
    else:
        mind.search = None
        return search.best[1] if search.best else Intent("pass")
    return None


def _try_next(search: Search, yard: Yard, tank: Tank) -> None:
    if intent := ideas.solved(yard, tank, search.untried.pop(0)):
        search.trying = intent
        search.rehearsal = rehearsal = clone(yard)
        shots.fire(rehearsal, [], rehearsal.tanks[tank.seat], intent)


def _rehearse(search: Search, rehearsal: Yard, seat: int, pursuit: Pursuit) -> None:
    for _ in range(_TICKS_REHEARSED_PER_TICK):
        rehearsal.wait_ticks_left = 0
        if shots.resolve(rehearsal, []):
            break
    else:
        return
    assert search.trying
    rounds.smother_fires(rehearsal, [])
    value = _worth(rehearsal, rehearsal.tanks[seat], pursuit)
    if search.best is None or value > search.best[0]:
        search.best = value, search.trying
    search.rehearsal = None
    if value > -_RUIN and not rehearsal.enemies(seat):
        search.untried = []
        search.is_refined = True


def _worth(yard: Yard, tank: Tank, pursuit: Pursuit) -> int:
    """How good a yard is for a tank. Cover counts, so that one shot can prepare the next."""
    foes = yard.enemies(tank.seat)
    prizes = prizes_left(yard) if pursuit == "treasure" else []
    if not tank.alive or (prizes and not foes):
        return -_RUIN
    value = _OWN_HEALTH * tank.health - _OWN_ROOF_CELL * _roof(yard, tank.x, tank.y) * bool(foes)
    value += _KIT_PIECE * sum(int(count) for count in tank.stock.values())
    for foe in foes:
        value -= _FOE + _HEALTH * foe.health + _SHIELD * foe.shield_left + _FOE_HEIGHT * foe.y
        if foe.role != "fire":
            value -= _FOE_ROOF_CELL * _roof(yard, foe.x, foe.y)
    for prize in prizes:
        value -= _PRIZE + _PRIZE_ROOF_CELL * _roof(yard, prize.x, prize.y)
    return value


def _roof(yard: Yard, x: int, y: int) -> int:
    """How many cells of dirt lie over a place, in the five columns around it."""
    columns = range(max(0, x - 2), min(WIDTH, x + 3))
    above = (yard.dirt[column * HEIGHT + y + 2 : (column + 1) * HEIGHT] for column in columns)
    return sum(len(cells.replace(bytes([dirt.AIR]), b"")) for cells in above)
