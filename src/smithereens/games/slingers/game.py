"""Isle Slingers as the engine sees it."""

from smithereens.core.game import Bots, Game, Rules, ticks
from smithereens.games.slingers.bots import brain
from smithereens.games.slingers.proof import SlingersGame, prove
from smithereens.games.slingers.rules.kinds import GAME_ID
from smithereens.games.slingers.rules.level import LEVELS, fort_of
from smithereens.games.slingers.rules.state import Intent, Siege
from smithereens.games.slingers.rules.step import Settings, standing, start, step

GAME: SlingersGame = Game(
    id=GAME_ID,
    title="Isle Slingers",
    rules=Rules(2, Siege, Intent, Settings, start, step, standing),
    bots=Bots(brain.NAMES, brain.Mind, brain.new_mind, brain.think, lambda setup, state: []),
    levels=LEVELS,
    usual_players=lambda level: 1,
    tick_limit=ticks(30 * 60),
    prove=lambda seed, level: prove(GAME, seed, level),
    name_of=lambda level: fort_of(level).name,
)
