"""Toy Tanks as the engine sees it."""

from smithereens.core.game import Bots, Game, Rules, ticks
from smithereens.games.tanks.bots import brain
from smithereens.games.tanks.bots.mind import Mind
from smithereens.games.tanks.online import ONLINE
from smithereens.games.tanks.proof import TanksGame, prove
from smithereens.games.tanks.rules.campaign import GAME_ID
from smithereens.games.tanks.rules.level import ARENAS, MISSIONS, layout_of
from smithereens.games.tanks.rules.standing import standing
from smithereens.games.tanks.rules.start import Settings, start
from smithereens.games.tanks.rules.state import Battlefield, Intent
from smithereens.games.tanks.rules.step import step

GAME: TanksGame = Game(
    id=GAME_ID,
    title="Toy Tanks",
    rules=Rules(1, Battlefield, Intent, Settings, start, step, standing),
    bots=Bots(brain.NAMES, Mind, brain.new_mind, brain.think, brain.enemy_drivers),
    levels=MISSIONS + ARENAS,
    usual_players=lambda level: layout_of(level).fewest_players,
    tick_limit=ticks(10 * 60),
    prove=lambda seed, level: prove(GAME, seed, level),
    name_of=lambda level: layout_of(level).name,
    online=ONLINE,
)
