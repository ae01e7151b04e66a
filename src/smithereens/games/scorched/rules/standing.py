"""Who is winning."""

from smithereens.core.game import Outcome, Standing
from smithereens.games.scorched.rules.challenge import PLAYER
from smithereens.games.scorched.rules.state import Tank, Yard


def is_cleared(yard: Yard) -> bool:
    """Whether the player of a challenge has outlived every foe."""
    return yard.tanks[PLAYER].alive and not yard.enemies(PLAYER)


def ranked(yard: Yard) -> list[Tank]:
    return sorted(yard.tanks, key=lambda tank: (-tank.score, tank.seat))


def winner(yard: Yard) -> int | None:
    """The seat with the top score, unless an enemy has the same. A challenge has no scores."""
    if yard.challenge:
        return PLAYER if is_cleared(yard) else next((tank.seat for tank in yard.enemies(PLAYER)), None)
    first, *others = ranked(yard)
    return (
        None if any(tank.score == first.score and tank.side != first.side for tank in others) else first.seat
    )


def damage_done(tank: Tank) -> int:
    return sum(int(amount) for amount in tank.damage_by_weapon.values())


def best_weapon(tank: Tank) -> str | None:
    return max(tank.damage_by_weapon, key=tank.damage_by_weapon.__getitem__, default=None)


def outcome(yard: Yard, seat: int) -> Outcome:
    if not yard.over:
        return "unfinished"
    if yard.challenge:
        return "won" if is_cleared(yard) == (seat == PLAYER) else "lost"
    side = yard.tanks[seat].side
    best = ranked(yard)[0].score
    if not any(tank.side == side and tank.score == best for tank in yard.tanks):
        return "lost"
    return "draw" if winner(yard) is None else "won"


def is_defeat(yard: Yard) -> bool:
    """Whether people played, and every one of them lost."""
    outcomes = [outcome(yard, tank.seat) for tank in yard.tanks if tank.is_person]
    return bool(outcomes) and all(each == "lost" for each in outcomes)


def standing(yard: Yard, seat: int) -> Standing:
    tank = yard.tanks[seat]
    stats = {
        "first_hit": tank.first_hit,
        "shots": tank.shots,
        "kills": tank.kills,
        "damage": damage_done(tank),
        "cash": tank.cash,
        "best_weapon": best_weapon(tank),
        "rounds": yard.round,
        "rounds_won": tank.rounds_won,
    }
    return Standing(outcome(yard, seat), winner(yard) if yard.over else None, tank.score, stats)
