"""How the game's numbers and results are put into words."""

from smithereens.games.scorched.rules.catalogue import WEAPONS
from smithereens.games.scorched.rules.standing import winner
from smithereens.games.scorched.rules.state import Tank, Yard

_DEAD_ON_CELLS = 2


def dollars(amount: int) -> str:
    return f"${amount:,}"


def team_letter(team: int) -> str:
    return chr(ord("A") + team - 1)


def radius_text(name: str) -> str:
    weapon = WEAPONS[name]
    if weapon.family == "plasma":
        return f"{weapon.charge}–{weapon.radius}"
    return ", ".join(str(radius) for radius in (weapon.radius, *weapon.hops) if radius)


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
    return "A dead heat" if seat is None else f"{_with_subject(yard.tanks[seat], 'win')}!"
