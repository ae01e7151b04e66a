"""Nightfall as the engine sees it."""

from typing import cast

from smithereens.core.game import Bots, Game, Rules, ticks
from smithereens.core.match import Match
from smithereens.games.nightfall.bots import brain
from smithereens.games.nightfall.bots.mind import Mind
from smithereens.games.nightfall.online import ONLINE
from smithereens.games.nightfall.proof import NightfallGame, prove
from smithereens.games.nightfall.rules.campaign import GAME_ID, standing
from smithereens.games.nightfall.rules.intents import Intent
from smithereens.games.nightfall.rules.site import STAGES, site_of
from smithereens.games.nightfall.rules.start import Settings, start
from smithereens.games.nightfall.rules.state import Siege
from smithereens.games.nightfall.rules.step import step

SiegeMatch = Match[Siege, Intent, Mind]

GAME: NightfallGame = Game(
    id=GAME_ID,
    title="Nightfall",
    rules=Rules(1, Siege, cast(type[Intent], Intent), Settings, start, step, standing),
    bots=Bots(brain.NAMES, Mind, brain.new_mind, brain.think, lambda setup, siege: []),
    levels=STAGES,
    usual_players=lambda level: 1,
    tick_limit=ticks(3 * 60 * 60),
    prove=lambda seed, level: prove(GAME, seed, level),
    name_of=lambda level: site_of(level).name,
    online=ONLINE,
)
