"""Writing a stage's waves. Each road has an army of its own, and each wave a budget in bounty."""

from smithereens.core.rng import Rng
from smithereens.games.nightfall.generation.parts import Army, Plan
from smithereens.games.nightfall.rules.roster import ENEMIES

_FIRST_BUDGET = 26
_BUDGET_A_WAVE = 13
_FIRST_ELITE_WAVE = 4
_WAVES_TO_A_COMPANY = 5
_MOST_COMPANIES = 3
_LEAST_PRICE = 1.7  # A rat is more trouble than its bounty says.
_DEARER = {"delver": 1.6, "ironback": 1.3, "veilbearer": 2.0, "snuffer": 1.8, "banshee": 1.8}
_BOSSES = ("matriarch", "eclipse", "titan")


def write_waves(plan: Plan, armies: list[Army], count: int, boss_every: int | None, rng: Rng) -> list[str]:
    bosses = rng.sample(_BOSSES, len(_BOSSES))
    waves = []
    for number in range(1, count + 1):
        open_roads = [index for index, road in enumerate(plan.roads) if road.opens <= number]
        companies = min(_MOST_COMPANIES, 1 + (number + 1) // _WAVES_TO_A_COMPANY)
        budget = (_FIRST_BUDGET + _BUDGET_A_WAVE * number) / companies
        roads = [open_roads[(number + turn) % len(open_roads)] for turn in range(companies)]
        lines = [_company(armies[road], road, number, budget, rng) for road in roads]
        if boss_every and number % boss_every == 0:
            lines[0] = f"1 {bosses[number // boss_every % len(bosses)]} on 1"
        waves.append(", ".join(lines))
    return waves


def _company(army: Army, road: int, number: int, budget: float, rng: Rng) -> str:
    """A company of the rank and file, which from a few waves in may have some of the elite among it."""
    kinds = [rng.choice(army.rank_and_file)]
    if number >= _FIRST_ELITE_WAVE and rng.chance(0.75):
        kinds.append(rng.choice(army.elite))
    groups = []
    for kind in kinds:
        price = max(_LEAST_PRICE, ENEMIES[kind].bounty * _DEARER.get(kind, 1.0))
        groups.append(f"{max(1, round(budget / len(kinds) / price))} {kind} on {road + 1}")
    return " + ".join(groups)
