"""What a tank can do on its turn besides firing. Each returns why it could not, or None."""

from smithereens.core.game import Event, ticks
from smithereens.games.scorched.rules import dirt, finds
from smithereens.games.scorched.rules import events as ev
from smithereens.games.scorched.rules.catalogue import ACCESSORIES, FREE_WEAPON, SHIELDS
from smithereens.games.scorched.rules.damage import drop
from smithereens.games.scorched.rules.intents import Refusal
from smithereens.games.scorched.rules.state import FULL_HEALTH, HEIGHT, WIDTH, Tank, Yard

HEALTH_PER_BATTERY = 10
FUEL_PER_TANK = 10
FUEL_PER_CELL = 2
FUEL_PER_RISE = 3
DRIVE_TICKS = ticks(0.12)
_STEEPEST = 2  # Cells of rise for one along.


def best_shield(tank: Tank) -> str | None:
    return next((name for name in reversed(SHIELDS) if tank.has(name)), None)


def fuel_of(tank: Tank) -> int:
    return tank.fuel + FUEL_PER_TANK * tank.stock.get("fuel_tank", 0)


def use(events: list[Event], tank: Tank, item: str) -> Refusal | None:
    if item != "battery" and item not in SHIELDS:
        return Refusal.NOT_USABLE
    if not tank.has(item):
        return Refusal.NONE_LEFT
    if item == "battery":
        if tank.health == FULL_HEALTH:
            return Refusal.HEALTH_FULL
        tank.health = min(FULL_HEALTH, tank.health + HEALTH_PER_BATTERY)
    elif tank.shield_left >= ACCESSORIES[item].absorbs:
        return Refusal.SHIELD_AS_STRONG
    else:
        tank.shield = item
        tank.shield_left = ACCESSORIES[item].absorbs
    tank.spend(item)
    events.append(ev.Use(*tank.centre, tank.seat, item))
    return None


def next_step(yard: Yard, tank: Tank, way: int) -> tuple[int, int] | Refusal:
    """The rise and the fuel of a step to one side, or what prevents it."""
    x = tank.x + way
    if way not in (-1, 1) or not 1 <= x < WIDTH - 1:
        return Refusal.EDGE_IN_THE_WAY
    if any(other is not tank and abs(other.x - x) < 3 for other in yard.living):
        return Refusal.TANK_IN_THE_WAY
    if any(dirt.solid(yard.dirt, tank.x + aside, tank.y + 2) for aside in (-1, 0, 1)):
        return Refusal.BURIED
    for rise in range(min(_STEEPEST, HEIGHT - tank.y) + 1):
        if not any(
            dirt.solid(yard.dirt, x + aside, tank.y + rise + up) for aside in (-1, 0, 1) for up in (0, 1)
        ):
            cost = FUEL_PER_CELL + FUEL_PER_RISE * rise
            return (rise, cost) if cost <= fuel_of(tank) else Refusal.NO_FUEL
    return Refusal.TOO_STEEP


def drive(yard: Yard, events: list[Event], tank: Tank, way: int) -> Refusal | None:
    if tank.busy_ticks_left:
        return None  # The last step is not done; a held key asks on every tick.
    if isinstance(step := next_step(yard, tank, way), Refusal):
        return step
    rise, cost = step
    if tank.fuel < cost:
        tank.spend("fuel_tank")
        tank.fuel += FUEL_PER_TANK
    tank.x, tank.y = tank.x + way, tank.y + rise
    tank.fuel -= cost
    events.append(ev.Drive(*tank.centre, tank.seat))
    ground = dirt.footing(yard.dirt, tank.x, tank.y)
    tank.busy_ticks_left = DRIVE_TICKS + drop(yard, events, tank, ground, tank.seat, FREE_WEAPON)
    tank.power = min(tank.power, yard.most_power(tank))
    for find in [each for each in yard.finds if each.kind != "keg" and tank.covers(each.x, each.y)]:
        finds.claim(yard, events, find, tank.seat)
    return None
