"""How the game's numbers and results are put into words."""

from smithereens.core.words import counted
from smithereens.games.scorched.rules.catalogue import PIXELS_PER_CELL, WARES, WEAPONS
from smithereens.games.scorched.rules.challenge import PLAYER, Challenge, Goal
from smithereens.games.scorched.rules.goals import HEALTHY
from smithereens.games.scorched.rules.liquids import LICKS
from smithereens.games.scorched.rules.standing import is_cleared, is_defeat, winner
from smithereens.games.scorched.rules.state import Tank, Yard
from smithereens.games.scorched.rules.turret import LASER_PER_BATTERY
from smithereens.gfx.color import Color
from smithereens.ui.theme import ACCENT, DANGER

_DEAD_ON_CELLS = 2


def dollars(amount: int) -> str:
    return f"${amount:,}"


def team_letter(team: int) -> str:
    return chr(ord("A") + team - 1)


def radius_text(name: str) -> str:
    """A weapon's radius in the field's cells, or "" if it has none."""
    weapon = WEAPONS[name]
    if weapon.family == "plasma":
        return f"{_cells(weapon.charge)}–{_cells(weapon.radius)}"
    return ", ".join(_cells(radius) for radius in (weapon.radius or weapon.charge, *weapon.hops) if radius)


def _cells(pixels: int) -> str:
    return f"{round(pixels / PIXELS_PER_CELL, 1):g}"


def damage_text(name: str) -> str:
    """What a weapon does at the heart of each blast, and how many blasts it has."""
    weapon = WEAPONS[name]
    if not weapon.damage:
        return "None"
    if weapon.family == "napalm":
        return f"{weapon.damage * LICKS} a cell deep"
    if weapon.family == "laser":
        return f"{weapon.damage}, +{LASER_PER_BATTERY} a battery"
    blasts = weapon.count + len(weapon.hops) + (weapon.family == "funky")
    return f"{weapon.damage} × {blasts}" if blasts > 1 else str(weapon.damage)


def kit_text(kit: dict[str, int]) -> str:
    return ", ".join(f"{WARES[item].name} ×{count}" for item, count in kit.items()) or "Baby Missiles only"


def goal_texts(challenge: Challenge) -> list[str]:
    """What each of a challenge's three stars is for."""
    has_fires = any(foe.role == "fire" for foe in challenge.foes)
    has_dummies = any(foe.role == "dummy" for foe in challenge.foes)
    win = "Bury every fire" if has_fires and not has_dummies else "Clear every target"
    texts: dict[Goal, str] = {
        "par": f"Make par: {counted(challenge.par, 'shot')}",
        "treasure": "Blast open all the treasure",
        "unhurt": "Win without a scratch",
        "healthy": f"Win with {HEALTHY} health or more",
        "plain": "Win with Baby Missiles alone",
    }
    return ["Win the duel" if challenge.rivals else win, *(texts[goal] for goal in challenge.goals)]


def miss_text(miss: float) -> str:
    if abs(miss) <= _DEAD_ON_CELLS:
        return "Dead on"
    return f"{round(abs(miss))} {'long' if miss > 0 else 'short'}"


def _with_subject(tank: Tank, verb: str) -> str:
    if tank.side > 0:
        return f"Team {team_letter(tank.side)} {verb}s"
    return f"You {verb}" if tank.name == "You" else f"{tank.name} {verb}s"


def round_verdict(yard: Yard) -> str:
    return f"{_with_subject(yard.living[0], 'take')} round {yard.round}" if yard.living else "Nobody is left"


def verdict(yard: Yard) -> str:
    seat = winner(yard)
    if yard.challenge:
        return _challenge_verdict(yard, yard.challenge)
    if seat is None:
        return "You lose" if is_defeat(yard) else "A dead heat"
    won = _with_subject(yard.tanks[seat], "win")
    return f"You lose. {won}." if is_defeat(yard) else f"{won}!"


def _challenge_verdict(yard: Yard, challenge: Challenge) -> str:
    if not is_cleared(yard):
        return "You lose: out of shots" if yard.tanks[PLAYER].alive else "You lose: wrecked"
    if challenge.rivals:
        return "You win the duel!"
    return "Under par!" if yard.shots_counted < challenge.par else "Cleared!"


def verdict_color(yard: Yard) -> Color:
    return DANGER if is_defeat(yard) else ACCENT
