"""How a node stands: razed or spared, and the score."""

from smithereens.core.game import TICK_RATE, Standing
from smithereens.games.eyewall.rules.kinds import KINDS
from smithereens.games.eyewall.rules.state import Realm

RAZED_BONUS = 0.5
"""The share more that a razed node scores."""
PAR_SECONDS = 300
POINTS_A_SECOND = 5


def bystanders(state: Realm) -> tuple[int, int]:
    """Counts the buildings that are no objective: those that have fallen, and all of them."""
    others = [building for building in state.buildings if building.goal is None]
    return sum([not building.stands for building in others]), len(others)


def to_raze(state: Realm) -> int:
    """How many bystanders must fall for a node to be razed: three quarters, rounded up."""
    return -(-3 * bystanders(state)[1] // 4)


def is_razed(state: Realm) -> bool:
    fallen, total = bystanders(state)
    return total > 0 and fallen >= to_raze(state)


def dealt_with(state: Realm, *roles: str) -> int:
    """How many things with any of `roles` the storm has lifted, torn down or killed."""
    return sum(
        [int(count) for name, count in state.tally.items() if name in KINDS and KINDS[name].role in roles]
    )


def bonus(state: Realm) -> int:
    """What a win adds to the score, for speed and for razing."""
    haste = max(0, PAR_SECONDS - state.clock // TICK_RATE) * POINTS_A_SECOND
    return haste + round((state.score + haste) * RAZED_BONUS) if is_razed(state) else haste


def objectives_left(state: Realm) -> int:
    return sum([int(goal.total - goal.done) for goal in state.goals])


def standing(state: Realm, seat: int) -> Standing:
    stats = {
        "category": state.storm.category,
        "energy": round(state.storm.energy),
        "razed": is_razed(state),
        "objectives_left": objectives_left(state),
        "buildings": dealt_with(state, "building"),
        "defenders": dealt_with(state, "defender"),
    }
    return Standing(state.outcome, 0 if state.outcome == "won" else None, state.score, stats)
