"""Whom to shoot, with what, and what to buy."""

from smithereens.games.scorched.bots.mind import HABITS, Mind
from smithereens.games.scorched.rules import shop
from smithereens.games.scorched.rules.catalogue import FREE_WEAPON, PIXELS_PER_CELL, WARES, WEAPONS, Weapon
from smithereens.games.scorched.rules.intents import Intent
from smithereens.games.scorched.rules.state import FULL_HEALTH, Tank, Yard
from smithereens.games.scorched.rules.turret import DISCHARGES

CLOSE = 30
"""The most cells away that count as close range."""
_SAFE_GAP = 3.0  # Between the edge of its own blast and a tank or a friend.
# What having hit the bot, and being in the lead, count for against a target's health.
_GRUDGE = 45
_ENVY = 30


def pick_target(mind: Mind, yard: Yard, tank: Tank) -> Tank:
    enemies = sorted(yard.enemies(tank.seat), key=lambda enemy: abs(enemy.x - tank.x))
    leader = max(enemies, key=lambda enemy: enemy.score)
    match HABITS[mind.habit].picks:
        case "anyone":
            return enemies[mind.rng.below(len(enemies))]
        case "leader":
            return leader
        case "grudge":
            return max(
                enemies,
                key=lambda enemy: (
                    FULL_HEALTH
                    - enemy.health
                    + _GRUDGE * (enemy.seat == tank.hit_by)
                    + _ENVY * (enemy is leader)
                ),
            )
    return enemies[0]


def danger(weapon: Weapon) -> float:
    """How far from where it is aimed a weapon does harm."""
    return (
        weapon.cells
        + weapon.charge / PIXELS_PER_CELL
        + (2.5 * weapon.count if weapon.family == "mirv" else 0)
    )


def _might(name: str) -> int:
    return WEAPONS[name].damage * min(3, WEAPONS[name].count)


def pick_weapon(mind: Mind, yard: Yard, tank: Tank, target: Tank) -> str:
    loads = HABITS[mind.habit].loads
    span = abs(target.x - tank.x)
    if yard.challenge and not yard.challenge.rivals:  # A trick shot's kit is there to be used.
        shells = [name for name in tank.arsenal if WEAPONS[name].family not in (*DISCHARGES, "tracer")]
        return shells[-1]
    if loads == "cheapest":
        return min(tank.arsenal, key=lambda name: WEAPONS[name].price / WEAPONS[name].pack)
    room = min(abs(target.x - friend.x) for friend in yard.living if friend.side == tank.side) - _SAFE_GAP
    shells = [name for name in tank.arsenal if WEAPONS[name].damage and not WEAPONS[name].takes_batteries]
    safe = sorted((name for name in shells if danger(WEAPONS[name]) < room), key=_might, reverse=True)
    liked: tuple[str, ...] = ()
    if loads == "close" and span > CLOSE:
        return "missile" if "missile" in safe else FREE_WEAPON
    if loads == "clusters":
        liked = ("funky", "mirv")
    elif loads == "fitting":
        if target.health + target.shield_left <= WEAPONS[FREE_WEAPON].damage - 10:
            return FREE_WEAPON
        liked = _fitting(tank, target)
    suited = [name for name in safe if WEAPONS[name].family in liked]
    return (suited or safe or [FREE_WEAPON])[0]


def _fitting(tank: Tank, target: Tank) -> tuple[str, ...]:
    if target.shield:
        return ("sandhog",)
    if target.y < tank.y - 3:
        return "roller", "napalm"
    return ("mirv", "nuke") if abs(target.x - tank.x) > CLOSE else ("nuke", "missile")


def pick_from_draft(mind: Mind, yard: Yard) -> Intent:
    """The mightiest weapon of those that the bot likes and can fire, or else of the rest."""

    def appeal(name: str) -> tuple[bool, bool, int]:
        weapon = WEAPONS[name]
        can_use = weapon.damage > 0 and not weapon.takes_batteries
        return can_use, name in HABITS[mind.habit].shops, _might(name)

    return Intent("pick", max(yard.draft_pool, key=appeal))


def go_shopping(mind: Mind, yard: Yard, tank: Tank) -> Intent:
    """Goes down the bot's list once, buying a pack of whatever it is short of and can afford."""
    wanted = HABITS[mind.habit].shops
    while mind.wares_browsed < len(wanted):
        item = wanted[mind.wares_browsed]
        mind.wares_browsed += 1
        short = tank.stock.get(item, 0) <= WARES[item].pack // 3
        useful = item != "auto_defense" or any(name.endswith("shield") for name in tank.stock)
        if short and useful and shop.purchase_refusal(yard, tank, item) is None:
            return Intent("buy", item)
    return Intent("ready")
