"""Proof that stages can be won: the planner plays them through intents, as a person would have to."""

from collections.abc import Iterator

from msgspec.structs import replace

from smithereens.core.game import Game, Level, Proof, Setup
from smithereens.core.match import Match
from smithereens.games.nightfall.bots.brain import PLANNER
from smithereens.games.nightfall.bots.mind import Mind
from smithereens.games.nightfall.rules.intents import Intent
from smithereens.games.nightfall.rules.site import STAGES
from smithereens.games.nightfall.rules.state import DIFFICULTIES, Siege

NightfallGame = Game[Siege, Intent, Mind]
TRIES = 3
"""A stage can be restarted at no cost, so the planner gets as many goes as a patient person might take."""


def prove(game: NightfallGame, seed: int, level: Level | None) -> Iterator[Proof]:
    """A stage is proved once it is won alone on every difficulty, and by two seats on normal."""
    for each in [level] if level else map(Level, STAGES):
        results = [
            _attempt(game, Setup(game.id, each, seed, (PLANNER,) * seats, {"difficulty": difficulty}))
            for difficulty, seats in (*((difficulty, 1) for difficulty in DIFFICULTIES), ("normal", 2))
        ]
        yield Proof(each.id, all(won for won, _ in results), "; ".join(words for _, words in results))


def _attempt(game: NightfallGame, setup: Setup) -> tuple[bool, str]:
    label = "two seats" if len(setup.players) > 1 else setup.settings["difficulty"]
    furthest = 0
    for attempt in range(TRIES):
        siege = Match(game, replace(setup, seed=setup.seed + attempt)).play_out()
        if siege.won:
            return True, f"{label}: {siege.lives} lives" + (f" on try {attempt + 1}" if attempt else "")
        furthest = max(furthest, siege.wave)
    return False, f"{label}: no further than wave {furthest} in {TRIES} tries"
