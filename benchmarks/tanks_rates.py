"""Measures the figures in docs/balance.md: python benchmarks/tanks_rates.py [FIRST_SEED] [MEASURE ...]"""

import sys
from collections import Counter
from statistics import mean

from msgspec.structs import replace

from smithereens.core.game import TICK_RATE, Level, Setup
from smithereens.core.match import Match
from smithereens.games.tanks.endless import TABLES, ToyBoxRun
from smithereens.games.tanks.game import GAME
from smithereens.games.tanks.proof import ADVISOR, play_run
from smithereens.games.tanks.rules.campaign import MissionRun
from smithereens.games.tanks.rules.catalogue import ARENAS, CAMPAIGNS, MISSIONS
from smithereens.games.tanks.rules.goals import goals_met
from smithereens.games.tanks.rules.level import layout_of
from smithereens.games.tanks.rules.standing import outcome, standing
from smithereens.games.tanks.rules.upgrades import UPGRADES

GOAL_TRIES = 40
STYLES = {"banks": "banker", "piped": "banker", "blasts": "sapper"}
"""The bot that tries for each sort of goal, by turns with the advisor."""
PICK_SEEDS = 15
PICK_TABLE = 16


def winner(level: str, seed: int, *players: str) -> str | None:
    seat = standing(Match(GAME, Setup(GAME.id, Level(level), seed, players)).play_out(), 0).winner
    return None if seat is None else players[seat]


def skills(first: int) -> None:
    for better, worse in (("veteran", "rookie"), ("ace", "veteran")):
        wins = Counter(
            winner(ARENAS[seed % len(ARENAS)], seed, *players)
            for seed in range(first, first + 100)
            for players in ((better, worse), (worse, better))
        )
        print(f"{better} against {worse}: {wins[better]} won, {wins[worse]} lost, {wins[None]} drawn")


def campaigns(first: int) -> None:
    """The minutes include the countdowns and the lost tries, and no menus."""
    for campaign in CAMPAIGNS.values():
        minutes = []
        for seed in range(first, first + 10):
            run = MissionRun(seed, (ADVISOR,), Level(campaign.missions[0]))
            played = 0
            while not run.ended:
                battle = Match(GAME, run.setup).play_out()
                run = run.after(battle, helped=False)
                played += battle.tick
            if run.complete:
                minutes.append(played / TICK_RATE / 60)
        spread = f"{min(minutes):.1f} to {max(minutes):.1f}"
        print(f"advisor finishes the {campaign.name} on {len(minutes)} of 10", end="")
        print(f", in {mean(minutes):.1f} min ({spread})")


def idle(first: int) -> None:
    """A mission that is still going after three minutes counts as not cleared."""
    setups = [
        Setup(GAME.id, Level(each), seed, ("idle",)) for each in MISSIONS for seed in range(first, first + 1)
    ]
    cleared = [
        each.level.id for each in setups if outcome(Match(GAME, each).play_out(180 * TICK_RATE)) == "won"
    ]
    print(f"idle clears {len(cleared)} of {len(setups)} missions", *cleared)


def novice(first: int) -> None:
    """The first three missions and the last three of each campaign."""
    for campaign in CAMPAIGNS.values():
        seeds = range(first, first + (20 if campaign.opened_by is None else 10))
        for mission in campaign.missions[:3] + campaign.missions[-3:]:
            runs = (play_run(GAME, MissionRun(seed, ("novice",), Level(mission))) for seed in seeds)
            cleared = sum(next(run).proved for run in runs)
            print(f"novice, with three lives, clears {mission} on {cleared} of {len(seeds)}")


def goals(first: int) -> None:
    """Looks for a bot's run that earns each star."""
    shown = 0
    for mission in MISSIONS:
        wanted = layout_of(Level(mission)).goals
        earned = [False] * (1 + len(wanted))
        for attempt in range(GOAL_TRIES):
            missing = [goal for goal, is_earned in zip(wanted, earned[1:], strict=True) if not is_earned]
            if not missing:
                break
            bot = (
                STYLES.get(missing[attempt // 2 % len(missing)].measure, ADVISOR) if attempt % 2 else ADVISOR
            )
            battle = Match(GAME, Setup(GAME.id, Level(mission), first + attempt, (bot,))).play_out(
                180 * TICK_RATE
            )
            earned = [was or now for was, now in zip(earned, goals_met(wanted, battle), strict=True)]
        if not all(earned):
            print(f"{mission}: not shown in {GOAL_TRIES} tries: {missing}")
        shown += sum(earned)
    print(f"a bot's run earns {shown} of {3 * len(MISSIONS)} stars")


def picks(first: int) -> None:
    """Forces each upgrade on the advisor for one late table of each run, with one life.

    On each table, the best pick is the one that wins it soonest.
    """
    wins: Counter[str] = Counter()
    best: Counter[str] = Counter()
    for seed in range(first, first + PICK_SEEDS):
        run = ToyBoxRun(seed, (ADVISOR,), TABLES.level(seed, PICK_TABLE), PICK_TABLE)
        times = {}
        for name in ("none", *UPGRADES):
            picked = replace(run, offers=tuple(UPGRADES)).picking(name)
            battle = Match(GAME, picked.setup).play_out(180 * TICK_RATE)
            if outcome(battle) == "won":
                wins[name] += 1
                times[name] = battle.tick
        quickest = [name for name, time in times.items() if time == min(times.values())]
        best.update(quickest if len(quickest) == 1 else ["a tie"])
    for name in ("none", *UPGRADES):
        print(f"{name}: wins {wins[name]} of {PICK_SEEDS}, and is the best pick on {best[name]}")
    print(f"no one pick is the best on {best['a tie']}")


MEASURES = {each.__name__: each for each in (skills, campaigns, idle, novice, goals, picks)}

if __name__ == "__main__":
    for name in sys.argv[2:] or MEASURES:
        MEASURES[name](int(sys.argv[1]) if sys.argv[1:] else 50_000)
