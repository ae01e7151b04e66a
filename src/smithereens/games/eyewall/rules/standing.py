"""How a match stands: razed or spared, its stars, and the score."""

from smithereens.core.game import TICK_RATE, Standing
from smithereens.games.eyewall.rules.feats import BYSTANDERS, CATEGORY, RAZED, SECONDS, Feat
from smithereens.games.eyewall.rules.kinds import CATEGORIES, KINDS
from smithereens.games.eyewall.rules.state import Realm

RAZED_BONUS = 0.5
"""The share more that a razed node scores."""
PAR_SECONDS = 480
POINTS_A_SECOND = 10


def bystanders(state: Realm) -> tuple[int, int]:
    """Counts the buildings that are no objective: those that have fallen, and all of them.

    A place that is rebuilt behind the storm has none, since it can be neither razed nor spared.
    """
    others = [] if state.regrows else [each.stands for each in state.buildings if each.goal is None]
    return others.count(False), len(others)


def to_raze(total: int) -> int:
    """How many of so many bystanders must fall for a node to be razed: three quarters, rounded up."""
    return -(-3 * total // 4)


def is_razed(state: Realm) -> bool:
    fallen, total = bystanders(state)
    return total > 0 and fallen >= to_raze(total)


def dealt_with(state: Realm, *roles: str) -> int:
    """How many things with any of `roles` the storms have lifted, torn down or killed."""
    return sum(
        [int(count) for name, count in state.tally.items() if name in KINDS and KINDS[name].role in roles]
    )


def measure(state: Realm, name: str) -> int:
    """The figure that a feat counts."""
    if name == SECONDS:
        return max(0, state.clock) // TICK_RATE
    if name == CATEGORY:
        return max((number for number in CATEGORIES if f"category-{number}" in state.tally), default=1)
    if name == BYSTANDERS:
        return bystanders(state)[0]
    if name == RAZED:
        return int(is_razed(state))
    return state.tally.get(name, 0)


def is_met(state: Realm, feat: Feat) -> bool:
    return feat.allows(measure(state, feat.count))


def stars_earned(state: Realm) -> list[bool]:
    """Whether the match has earned each star: that of the win, and those of the level's side goals."""
    won = state.outcome == "won"
    return [won, *(won and is_met(state, feat) for feat in state.stars)]


def bonus(state: Realm) -> int:
    """What a win adds to the score, for speed and for razing."""
    haste = max(0, PAR_SECONDS - state.clock // TICK_RATE) * POINTS_A_SECOND
    return haste + round((state.score + haste) * RAZED_BONUS) if is_razed(state) else haste


def standing(state: Realm, seat: int) -> Standing:
    storm = state.storms[seat]
    stats = {
        "category": storm.category,
        "energy": round(storm.energy),
        "razed": is_razed(state),
        "act": state.act + 1,
        "objectives_left": sum([int(goal.total - goal.done) for goal in state.goals if not goal.bounty]),
        "buildings": dealt_with(state, "building"),
        "defenders": dealt_with(state, "defender"),
    }
    return Standing(state.outcome, 0 if state.outcome == "won" else None, state.score, stats)
