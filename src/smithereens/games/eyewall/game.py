"""Eyewall as the engine sees it."""

from smithereens.core.game import Bots, Game, Rules, ticks
from smithereens.games.eyewall.bots import brain
from smithereens.games.eyewall.proof import EyewallGame, prove
from smithereens.games.eyewall.rules.campaign import GAME_ID
from smithereens.games.eyewall.rules.node import NODES, SCENARIOS, layout_of
from smithereens.games.eyewall.rules.standing import standing
from smithereens.games.eyewall.rules.start import Settings, start
from smithereens.games.eyewall.rules.state import Intent, Realm
from smithereens.games.eyewall.rules.step import step

GAME: EyewallGame = Game(
    id=GAME_ID,
    title="Eyewall",
    rules=Rules(1, Realm, Intent, Settings, start, step, standing),
    bots=Bots(brain.NAMES, brain.Mind, brain.new_mind, brain.think, lambda setup, state: []),
    levels=NODES + SCENARIOS,
    usual_players=lambda level: 1,
    tick_limit=ticks(20 * 60),
    prove=lambda seed, level: prove(GAME, seed, level),
    name_of=lambda level: layout_of(level).name,
)
