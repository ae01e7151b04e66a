"""Proof that stages can be won: the planner plays them through intents, as a person would have to."""

from collections.abc import Iterator

from smithereens.core.game import Game, Level, Proof
from smithereens.core.match import Match
from smithereens.games.nightfall.bots.brain import PLANNER
from smithereens.games.nightfall.bots.mind import Mind
from smithereens.games.nightfall.rules.campaign import SiegeRun
from smithereens.games.nightfall.rules.intents import Intent
from smithereens.games.nightfall.rules.level import STAGES
from smithereens.games.nightfall.rules.settings import Settings
from smithereens.games.nightfall.rules.state import DIFFICULTIES, Siege

NightfallGame = Game[Siege, Intent, Mind]
TRIES = 3
"""A stage can be restarted at no cost, so the planner gets as many goes as a patient person might take."""


def prove(game: NightfallGame, seed: int, level: Level | None) -> Iterator[Proof]:
    """Proves a stage by winning it alone on every difficulty, and with two seats on normal."""
    for each in [level] if level else map(Level, STAGES):
        runs: dict[str, SiegeRun] = {
            difficulty: SiegeRun.of(each, seed, (PLANNER,), Settings(difficulty))
            for difficulty in DIFFICULTIES
        }
        runs["two seats"] = SiegeRun.of(each, seed, (PLANNER, PLANNER), Settings("normal"))
        results = {label: _try_to_win(game, run) for label, run in runs.items()}
        detail = "; ".join(f"{label}: {words}" for label, (_, words) in results.items())
        yield Proof(each.id, all(won for won, _ in results.values()), detail)


def _try_to_win(game: NightfallGame, run: SiegeRun) -> tuple[bool, str]:
    """Returns whether the planner won within its tries, and how it went."""
    furthest = 0
    for attempt in range(TRIES):
        siege = Match(game, run.again(run.setup.seed + attempt).setup).play_out()
        if siege.won:
            return True, f"{siege.lives} lives" + (f" on try {attempt + 1}" if attempt else "")
        furthest = max(furthest, siege.wave)
    return False, f"no further than wave {furthest} in {TRIES} tries"
