"""Isle Slingers as the engine sees it."""

from pathlib import Path

from smithereens.core.game import Bots, Game, Moments, Rules, ticks
from smithereens.games.slingers.bots import brain
from smithereens.games.slingers.generate import generate
from smithereens.games.slingers.migrations import FIRST_RELEASE, MIGRATIONS
from smithereens.games.slingers.proof import SlingersGame, prove
from smithereens.games.slingers.rules.intents import Intent
from smithereens.games.slingers.rules.kinds import BIRDS, EGG, ENEMIES, GAME_ID, MATERIALS
from smithereens.games.slingers.rules.level import LEVEL_FORMAT, LEVELS, fort_of
from smithereens.games.slingers.rules.settings import Settings
from smithereens.games.slingers.rules.standing import standing
from smithereens.games.slingers.rules.start import start
from smithereens.games.slingers.rules.state import Siege
from smithereens.games.slingers.rules.step import step

GAME: SlingersGame = Game(
    id=GAME_ID,
    title="Isle Slingers",
    rules=Rules(
        version=4,
        state_type=Siege,
        intent_type=Intent,
        settings_type=Settings,
        start=start,
        step=step,
        standing=standing,
        tuning={"materials": MATERIALS, "enemies": ENEMIES, "birds": BIRDS, "egg": EGG},
        migrations=MIGRATIONS,
    ),
    bots=Bots(brain.NAMES, brain.Mind, brain.new_mind, brain.think),
    levels=LEVELS,
    usual_players=lambda level: 1,
    tick_limit=ticks(30 * 60),
    prove=lambda seed, level: prove(GAME, seed, level),
    name_of=lambda level: fort_of(level).name,
    level_text=LEVEL_FORMAT.built_in_text,
    generate=generate,
    moments=Moments({"loose": "Launch"}, action=("shatter", "blast")),
    dailies=Path(__file__).parent / "content" / "dailies.toml",
    first_release=FIRST_RELEASE,
)
