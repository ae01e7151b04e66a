"""What a tank can do on its turn besides firing. Each returns why it could not, or None."""

from smithereens.core.game import Event, ticks
from smithereens.games.scorched.rules import dirt
from smithereens.games.scorched.rules import events as ev
from smithereens.games.scorched.rules.catalogue import ACCESSORIES, FREE_WEAPON, SHIELDS
from smithereens.games.scorched.rules.harm import drop
from smithereens.games.scorched.rules.state import FULL_HEALTH, HEIGHT, WIDTH, Tank, Yard

HEALTH_A_BATTERY = 10
FUEL_A_TANK, FUEL_A_CELL, FUEL_A_RISE = 10, 2, 3
DRIVE_TICKS = ticks(0.12)
_STEEPEST = 2  # Cells of rise for one along.


def best_shield(tank: Tank) -> str | None:
    return next((name for name in reversed(SHIELDS) if tank.has(name)), None)


def fuel_of(tank: Tank) -> int:
    return tank.fuel + FUEL_A_TANK * tank.stock.get("fuel_tank", 0)


def use(events: list[Event], tank: Tank, item: str) -> str | None:
    if item != "battery" and item not in SHIELDS:
        return "that is not used by itself"
    if not tank.has(item):
        return "none left"
    if item == "battery":
        if tank.health == FULL_HEALTH:
            return "health is full"
        tank.health = min(FULL_HEALTH, tank.health + HEALTH_A_BATTERY)
    elif tank.shield_left >= ACCESSORIES[item].absorbs:
        return "the shield that is up is as strong"
    else:
        tank.shield, tank.shield_left = item, ACCESSORIES[item].absorbs
    tank.spend(item)
    events.append(ev.Use(*tank.centre, tank.seat, item))
    return None


def next_step(yard: Yard, tank: Tank, way: int) -> tuple[int, int] | str:
    """The rise and the fuel of a step to one side, or what prevents it."""
    x = tank.x + way
    if way not in (-1, 1) or not 1 <= x < WIDTH - 1:
        return "the edge is in the way"
    if any(other is not tank and abs(other.x - x) < 3 for other in yard.living):
        return "a tank is in the way"
    if any(dirt.solid(yard.dirt, tank.x + aside, tank.y + 2) for aside in (-1, 0, 1)):
        return "there is dirt on top of you"
    for rise in range(min(_STEEPEST, HEIGHT - tank.y) + 1):
        if not any(
            dirt.solid(yard.dirt, x + aside, tank.y + rise + up) for aside in (-1, 0, 1) for up in (0, 1)
        ):
            cost = FUEL_A_CELL + FUEL_A_RISE * rise
            return (rise, cost) if cost <= fuel_of(tank) else "not enough fuel"
    return "too steep"


def drive(yard: Yard, events: list[Event], tank: Tank, way: int) -> str | None:
    if yard.wait:
        return None  # The last step is not done; a held key asks on every tick.
    if isinstance(step := next_step(yard, tank, way), str):
        return step
    rise, cost = step
    if tank.fuel < cost:
        tank.spend("fuel_tank")
        tank.fuel += FUEL_A_TANK
    tank.x, tank.y, tank.fuel = tank.x + way, tank.y + rise, tank.fuel - cost
    events.append(ev.Drive(*tank.centre, tank.seat))
    ground = dirt.footing(yard.dirt, tank.x, tank.y)
    yard.wait = DRIVE_TICKS + drop(yard, events, tank, ground, tank.seat, FREE_WEAPON)
    tank.power = min(tank.power, yard.most_power(tank))
    return None
