"""Which enemies a tier brings."""

from typing import NamedTuple

from smithereens.core.rng import Rng


class Recruit(NamedTuple):
    letter: str
    first_tier: int
    cost: int
    most: int


_RECRUITS = (
    Recruit("b", first_tier=1, cost=1, most=2),
    Recruit("a", first_tier=1, cost=2, most=3),
    Recruit("t", first_tier=2, cost=3, most=2),
    Recruit("y", first_tier=2, cost=2, most=2),
    Recruit("l", first_tier=3, cost=3, most=2),
    Recruit("p", first_tier=3, cost=3, most=2),
    Recruit("s", first_tier=4, cost=3, most=2),
    Recruit("j", first_tier=4, cost=4, most=1),
    Recruit("m", first_tier=5, cost=3, most=1),
    Recruit("g", first_tier=6, cost=4, most=1),
    Recruit("v", first_tier=6, cost=5, most=2),
    Recruit("w", first_tier=7, cost=4, most=2),
    Recruit("k", first_tier=8, cost=6, most=1),
)
_LEAST_BUDGET = 1
_BUDGET_PER_TIER = 2


def muster(rng: Rng, tier: int, stars: str, posts: int, share: float) -> list[str]:
    """The letters of up to `posts` enemies, who cost `share` of the tier's budget. One is from `stars`."""
    budget = max(2, round((_LEAST_BUDGET + _BUDGET_PER_TIER * tier) * share))
    army: list[str] = []
    while len(army) < posts:
        able = [
            each
            for each in _RECRUITS
            if each.first_tier <= tier and each.cost <= budget and army.count(each.letter) < each.most
        ]
        if not able:
            break
        starring = [] if army else [each for each in able if each.letter in stars]
        worthy = [each for each in able if each.cost * (posts - len(army)) >= budget]
        recruit = rng.choice(starring or worthy or able)
        army.append(recruit.letter)
        budget -= recruit.cost
    return army
