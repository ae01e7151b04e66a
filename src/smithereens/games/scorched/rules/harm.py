"""Blasts, damage and falls, and what they earn."""

from smithereens.core.game import Event, ticks
from smithereens.core.geometry import length
from smithereens.games.scorched.rules import dirt
from smithereens.games.scorched.rules import events as ev
from smithereens.games.scorched.rules.catalogue import WEAPONS
from smithereens.games.scorched.rules.flight import domed
from smithereens.games.scorched.rules.state import DOME, Point, Tank, Yard

CASH_A_DAMAGE, CASH_A_KILL = 100, 5000
SCORE_A_KILL, SCORE_A_SURVIVAL = 100, 100
SAFE_DROP, DAMAGE_A_CELL = 1, 4
_RIM_SHARE = 0.2  # Of a blast's damage, at its very edge.
_FUSE = ticks(0.55)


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
    stage: int = 0,
    spare_owner: bool = False,
) -> None:
    family, damage = WEAPONS[weapon].family, WEAPONS[weapon].damage
    events.append(ev.Blast(*at, weapon, radius, stage))
    if family != "plasma":
        dirt.clear(yard, dirt.circle(*at, radius))
    for tank in yard.living:
        if spare_owner and tank.seat == by:
            continue
        amount = _share(damage, gap_to_hull(tank, *at), radius)
        from_below = family == "sandhog" and at[1] < tank.y + 1
        if domed(tank) and not from_below:
            # The dome is nearer than the hull, but what it cannot hold reaches the hull no harder for that.
            gap = max(0.0, length(at[0] - tank.centre[0], at[1] - tank.centre[1]) - DOME)
            amount = min(_share(damage, gap, radius), tank.shield_left + amount)
        hurt(yard, events, tank, amount, by, weapon, shielded=not from_below)


def _share(damage: int, gap: float, radius: float) -> int:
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
    if amount <= 0 or not tank.alive:
        return
    absorbed = min(amount, tank.shield_left) if shielded else 0
    taken = min(amount - absorbed, tank.health)
    tank.shield_left, tank.health = tank.shield_left - absorbed, tank.health - taken
    events.append(ev.Hurt(*tank.centre, tank.seat, by, taken, absorbed))
    if not tank.alive:
        tank.fuse, tank.shield_left = _FUSE, 0
        events.append(ev.Kill(*tank.centre, tank.seat, by))
    if not tank.shield_left:
        tank.shield = ""
    if by is not None:
        _reward(yard, yard.tanks[by], tank, taken, weapon)


def _reward(yard: Yard, attacker: Tank, victim: Tank, damage: int, weapon: str) -> None:
    killed = not victim.alive
    if attacker.side == victim.side:
        attacker.cash = max(0, attacker.cash - CASH_A_KILL * killed)
        attacker.score -= SCORE_A_KILL * killed
        return
    yard.lull, victim.hit_by = 0, attacker.seat
    attacker.cash += CASH_A_DAMAGE * damage + CASH_A_KILL * killed
    attacker.score += damage + SCORE_A_KILL * killed
    attacker.kills += killed
    if damage:
        attacker.damage[weapon] = attacker.damage.get(weapon, 0) + damage
        if attacker.first_hit is None:
            attacker.first_hit = attacker.shots


def drop(yard: Yard, events: list[Event], tank: Tank, row: int, by: int, weapon: str) -> int:
    """Lets a tank fall to a row. Returns the ticks that the fall should be given."""
    height = tank.y - row
    if not height:
        return 0
    tank.y -= height
    damage = DAMAGE_A_CELL * (height - SAFE_DROP)
    opens = damage > 0 and tank.has("parachute")
    events.append(ev.Fall(*tank.centre, tank.seat, height, opens))
    if opens:
        tank.spend("parachute")
    else:
        hurt(yard, events, tank, damage, by, weapon, shielded=False)
    return height * (9 if opens else 3)
