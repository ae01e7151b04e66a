"""Scorched Yard as the engine sees it."""

from smithereens.core.game import Bots, Game, Rules, ticks
from smithereens.games.scorched.bots import brain
from smithereens.games.scorched.bots.mind import Mind
from smithereens.games.scorched.online import ONLINE
from smithereens.games.scorched.proof import ScorchedGame, prove
from smithereens.games.scorched.rules.chart import land_name, landscape_of
from smithereens.games.scorched.rules.landscape import LANDSCAPES
from smithereens.games.scorched.rules.settings import Settings
from smithereens.games.scorched.rules.standing import standing
from smithereens.games.scorched.rules.start import GAME_ID, start
from smithereens.games.scorched.rules.state import Intent, Yard
from smithereens.games.scorched.rules.step import step

GAME: ScorchedGame = Game(
    id=GAME_ID,
    title="Scorched Yard",
    rules=Rules(2, Yard, Intent, Settings, start, step, standing),
    bots=Bots(brain.NAMES, Mind, brain.new_mind, brain.think, lambda setup, yard: []),
    levels=LANDSCAPES,
    usual_players=lambda level: 3,
    tick_limit=ticks(3 * 60 * 60),
    prove=lambda seed, level: prove(GAME, seed, level),
    name_of=lambda level: land_name(landscape_of(level)),
    online=ONLINE,
)
