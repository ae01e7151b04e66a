"""Toy Tanks as the engine sees it."""

from pathlib import Path

from smithereens.core.game import Bots, Game, Moments, Rules, ticks
from smithereens.games.tanks.bots import brain
from smithereens.games.tanks.bots.mind import Mind
from smithereens.games.tanks.generate import generate
from smithereens.games.tanks.migrations import FIRST_RELEASE, MIGRATIONS
from smithereens.games.tanks.online import ONLINE
from smithereens.games.tanks.proof import TanksGame, prove
from smithereens.games.tanks.rules.bosses import BOSSES
from smithereens.games.tanks.rules.catalogue import ARENAS, MISSIONS
from smithereens.games.tanks.rules.intents import Intent
from smithereens.games.tanks.rules.kinds import KINDS
from smithereens.games.tanks.rules.level import GAME_ID, LEVEL_FORMAT, layout_of
from smithereens.games.tanks.rules.settings import Settings
from smithereens.games.tanks.rules.standing import standing
from smithereens.games.tanks.rules.start import start
from smithereens.games.tanks.rules.state import Battlefield
from smithereens.games.tanks.rules.step import step
from smithereens.games.tanks.rules.upgrades import UPGRADES

GAME: TanksGame = Game(
    id=GAME_ID,
    title="Toy Tanks",
    rules=Rules(
        version=2,
        state_type=Battlefield,
        intent_type=Intent,
        settings_type=Settings,
        start=start,
        step=step,
        standing=standing,
        tuning={"kinds": KINDS, "upgrades": UPGRADES, "bosses": BOSSES},
        migrations=MIGRATIONS,
    ),
    bots=Bots(brain.NAMES, Mind, brain.new_mind, brain.think, brain.enemy_drivers),
    levels=MISSIONS + ARENAS,
    usual_players=lambda level: layout_of(level).fewest_players,
    tick_limit=ticks(10 * 60),
    prove=lambda seed, level: prove(GAME, seed, level),
    name_of=lambda level: layout_of(level).name,
    level_text=LEVEL_FORMAT.built_in_text,
    generate=generate,
    moments=Moments({"phase": "Phase {0.number}", "dusk": "Sudden death"}, action=("boom", "clash")),
    dailies=Path(__file__).parent / "content" / "dailies.toml",
    online=ONLINE,
    first_release=FIRST_RELEASE,
)
