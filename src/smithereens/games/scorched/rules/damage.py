"""Blasts, damage and falls, and what they earn."""

from smithereens.core.game import Event, ticks
from smithereens.core.geometry import length
from smithereens.games.scorched.rules import dirt
from smithereens.games.scorched.rules import events as ev
from smithereens.games.scorched.rules.biomes import BIOMES
from smithereens.games.scorched.rules.catalogue import WEAPONS
from smithereens.games.scorched.rules.flight import has_dome
from smithereens.games.scorched.rules.state import DOME_RADIUS, Point, Tank, Yard

CASH_PER_DAMAGE = 100
CASH_PER_KILL = 5000
SCORE_PER_KILL = 100
SCORE_PER_SURVIVAL = 100
SAFE_DROP = 1
DAMAGE_PER_CELL = 4
MAGMA_DAMAGE = 15
FIND_REACH = 1.0
"""How far outside a blast a find is still struck, in cells."""
_FIND_FUSE_TICKS = ticks(0.3)
_RIM_SHARE = 0.2  # Of a blast's damage, at its very edge.
_FUSE_TICKS = ticks(0.55)


def gap_to_hull(tank: Tank, x: float, y: float) -> float:
    return length(max(0.0, abs(x - tank.x - 0.5) - 1.5), max(0.0, abs(y - tank.y - 1) - 1))


def blast(
    yard: Yard,
    events: list[Event],
    at: Point,
    radius: float,
    weapon: str,
    by: int,
    *,
    part: int = 0,
    spare_owner: bool = False,
) -> None:
    family = WEAPONS[weapon].family
    damage = WEAPONS[weapon].damage
    events.append(ev.Blast(*at, weapon, radius, part))
    if family != "plasma":
        dirt.clear(yard, dirt.circle(*at, radius))
    strike_finds(yard, at, radius, by)
    for tank in yard.living:
        if spare_owner and tank.seat == by:
            continue
        amount = _damage_at(damage, gap_to_hull(tank, *at), radius)
        from_below = family == "sandhog" and at[1] < tank.y + 1
        if has_dome(tank) and not from_below:
            # The dome is nearer than the hull, but what it cannot hold reaches the hull no harder for that.
            gap = max(0.0, length(at[0] - tank.centre[0], at[1] - tank.centre[1]) - DOME_RADIUS)
            amount = min(_damage_at(damage, gap, radius), tank.shield_left + amount)
        hurt(yard, events, tank, amount, by, weapon, shielded=not from_below)


def strike_finds(yard: Yard, at: Point, radius: float, by: int) -> None:
    """Marks the prizes and kegs within a circle, for `finds.py` to open."""
    for find in yard.finds:
        gap = length(find.x + 0.5 - at[0], find.y + 0.5 - at[1])
        if find.struck_by is None and gap <= radius + FIND_REACH:
            find.struck_by = by
            find.fuse_ticks_left = _FIND_FUSE_TICKS


def _damage_at(damage: int, gap: float, radius: float) -> int:
    return round(damage * (1 - (1 - _RIM_SHARE) * gap / radius)) if gap <= radius else 0


def hurt(
    yard: Yard,
    events: list[Event],
    tank: Tank,
    amount: int,
    by: int | None,
    weapon: str,
    *,
    shielded: bool = True,
) -> None:
    if amount <= 0 or not tank.alive or tank.role == "fire":
        return
    absorbed = min(amount, tank.shield_left) if shielded else 0
    taken = min(amount - absorbed, tank.health)
    tank.shield_left -= absorbed
    tank.health -= taken
    events.append(ev.Hurt(*tank.centre, tank.seat, by, taken, absorbed))
    if not tank.alive:
        tank.fuse_ticks_left = _FUSE_TICKS
        tank.shield_left = 0
        events.append(ev.Kill(*tank.centre, tank.seat, by))
    if not tank.shield_left:
        tank.shield = ""
    if by is not None:
        _reward(yard, yard.tanks[by], tank, taken, weapon)


def _reward(yard: Yard, attacker: Tank, victim: Tank, damage: int, weapon: str) -> None:
    killed = not victim.alive
    if attacker.side == victim.side:
        attacker.cash = max(0, attacker.cash - CASH_PER_KILL * killed)
        attacker.score -= SCORE_PER_KILL * killed
        return
    yard.quiet_laps = 0
    victim.hit_by = attacker.seat
    if not yard.challenge:
        attacker.cash += CASH_PER_DAMAGE * damage + CASH_PER_KILL * killed
    attacker.score += damage + SCORE_PER_KILL * killed
    attacker.kills += killed
    if damage:
        attacker.damage_by_weapon[weapon] = attacker.damage_by_weapon.get(weapon, 0) + damage
        if attacker.first_hit is None:
            attacker.first_hit = attacker.shots


def drop(yard: Yard, events: list[Event], tank: Tank, row: int, by: int, weapon: str) -> int:
    """Lets a tank fall to a row. Returns the ticks that the fall should be given."""
    height = tank.y - row
    if not height:
        return 0
    tank.y -= height
    damage = DAMAGE_PER_CELL * (height - SAFE_DROP)
    opens = damage > 0 and tank.has("parachute")
    events.append(ev.Fall(*tank.centre, tank.seat, height, opens))
    if opens:
        tank.spend("parachute")
    else:
        hurt(yard, events, tank, damage, by, weapon, shielded=False)
    if tank.alive and is_sunk(yard, tank):
        events.append(ev.Drown(tank.x + 0.5, yard.water, tank.seat))
        hurt(yard, events, tank, tank.health, by, weapon, shielded=False)
    return height * (9 if opens else 3)


def is_sunk(yard: Yard, tank: Tank) -> bool:
    """Whether the water has closed over a hull."""
    return tank.y + 2 <= yard.water


def sear(yard: Yard, events: list[Event]) -> bool:
    """Burns every tank that stands on magma. Returns whether any does."""
    molten = BIOMES[yard.biome].is_molten
    standing = [tank for tank in yard.living if molten and dirt.stands_on(yard.dirt, tank, dirt.MAGMA)]
    for tank in standing:
        events.append(ev.Sear(*tank.centre))
        hurt(yard, events, tank, MAGMA_DAMAGE, by=None, weapon="", shielded=False)
    return bool(standing)
