"""The three stars of a challenge: the win, and the level's own two goals."""

from smithereens.games.scorched.rules.challenge import PLAYER, Goal
from smithereens.games.scorched.rules.finds import prizes_left
from smithereens.games.scorched.rules.standing import is_cleared
from smithereens.games.scorched.rules.state import FULL_HEALTH, Yard

HEALTHY = 50
"""The least health that the goal `healthy` asks for."""


def goals_met(yard: Yard) -> tuple[bool, ...]:
    """Which of a challenge's stars a match has earned. None comes without the win."""
    assert yard.challenge
    has_won = yard.over and is_cleared(yard)
    return has_won, *(has_won and holds(yard, goal) for goal in yard.challenge.goals)


def holds(yard: Yard, goal: Goal) -> bool:
    assert yard.challenge
    health = yard.tanks[PLAYER].health
    match goal:
        case "par":
            return yard.shots_counted <= yard.challenge.par
        case "treasure":
            return not prizes_left(yard)
        case "unhurt":
            return health == FULL_HEALTH and yard.tanks[PLAYER].hit_by is None
        case "healthy":
            return health >= HEALTHY
        case "plain":
            return not yard.kit_fired
