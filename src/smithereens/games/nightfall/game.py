"""Nightfall as the engine sees it."""

from typing import cast

from smithereens.core.game import Bots, Game, Level, Online, Rules, ticks
from smithereens.core.match import Match
from smithereens.games.nightfall.bots import brain
from smithereens.games.nightfall.bots.mind import Mind
from smithereens.games.nightfall.proof import NightfallGame, prove
from smithereens.games.nightfall.rules.campaign import GAME_ID, standing
from smithereens.games.nightfall.rules.intents import Intent
from smithereens.games.nightfall.rules.site import STAGES, site_of
from smithereens.games.nightfall.rules.start import MOST_PLAYERS, Settings, start
from smithereens.games.nightfall.rules.state import Siege
from smithereens.games.nightfall.rules.step import step

SiegeMatch = Match[Siege, Intent, Mind]


def _seats(level: Level) -> range:
    site_of(level)  # Refuses one that cannot be played.
    return range(1, MOST_PLAYERS + 1)


GAME: NightfallGame = Game(
    id=GAME_ID,
    title="Nightfall",
    rules=Rules(1, Siege, cast(type[Intent], Intent), Settings, start, step, standing),
    bots=Bots(brain.NAMES, Mind, brain.hire, brain.think, lambda setup, siege: []),
    levels=STAGES,
    usual_players=lambda level: 1,
    tick_limit=ticks(3 * 60 * 60),
    prove=lambda seed, level: prove(GAME, seed, level),
    name_of=lambda level: site_of(level).name,
    online=Online(
        first_level=STAGES[0],
        seats=_seats,
        bots=(brain.PLANNER, brain.NOVICE),
        options={"difficulty": ("normal", "hard", "easy")},
        winners=lambda siege: range(len(siege.players) if siege.won else 0),
        pace=lambda siege: siege.speed,
    ),
)
