"""Eyewall as the engine sees it."""

from smithereens.core.game import Bots, Game, Rules, ticks
from smithereens.games.eyewall.bots import brain
from smithereens.games.eyewall.migrations import FIRST_RELEASE, MIGRATIONS
from smithereens.games.eyewall.proof import EyewallGame, prove
from smithereens.games.eyewall.rules.intents import Intent
from smithereens.games.eyewall.rules.kinds import TUNING
from smithereens.games.eyewall.rules.level import GAME_ID, LEVEL_FORMAT, NODES, SCENARIOS, layout_of
from smithereens.games.eyewall.rules.settings import Settings
from smithereens.games.eyewall.rules.standing import standing
from smithereens.games.eyewall.rules.start import start
from smithereens.games.eyewall.rules.state import Realm
from smithereens.games.eyewall.rules.step import step

GAME: EyewallGame = Game(
    id=GAME_ID,
    title="Eyewall",
    rules=Rules(
        version=2,
        state_type=Realm,
        intent_type=Intent,
        settings_type=Settings,
        start=start,
        step=step,
        standing=standing,
        tuning=TUNING,
        migrations=MIGRATIONS,
    ),
    bots=Bots(brain.NAMES, brain.Mind, brain.new_mind, brain.think),
    levels=NODES + SCENARIOS,
    usual_players=lambda level: 1,
    tick_limit=ticks(20 * 60),
    prove=lambda seed, level: prove(GAME, seed, level),
    name_of=lambda level: layout_of(level).name,
    level_text=LEVEL_FORMAT.built_in_text,
    first_release=FIRST_RELEASE,
)
