"""Eyewall as the engine sees it."""

from pathlib import Path

from smithereens.core.game import Bots, Game, Moments, Rules, ticks
from smithereens.games.eyewall.bots import brain
from smithereens.games.eyewall.bots.mind import Mind
from smithereens.games.eyewall.endless import layout_for, name_of
from smithereens.games.eyewall.generate import generate
from smithereens.games.eyewall.migrations import FIRST_RELEASE, MIGRATIONS
from smithereens.games.eyewall.online import ONLINE
from smithereens.games.eyewall.proof import EyewallGame, prove
from smithereens.games.eyewall.rules.cards import CARDS
from smithereens.games.eyewall.rules.intents import Intent
from smithereens.games.eyewall.rules.kinds import CATEGORIES, KINDS
from smithereens.games.eyewall.rules.level import GAME_ID, LEVEL_FORMAT, LONG_STORM, NODES, SCENARIOS
from smithereens.games.eyewall.rules.settings import Settings
from smithereens.games.eyewall.rules.standing import standing
from smithereens.games.eyewall.rules.start import start
from smithereens.games.eyewall.rules.state import Realm
from smithereens.games.eyewall.rules.step import step

GAME: EyewallGame = Game(
    id=GAME_ID,
    title="Eyewall",
    rules=Rules(
        version=3,
        state_type=Realm,
        intent_type=Intent,
        settings_type=Settings,
        start=lambda setup: start(setup, layout_for(setup)),
        step=step,
        standing=standing,
        tuning={"kinds": KINDS, "categories": CATEGORIES, "cards": CARDS},
        migrations=MIGRATIONS,
    ),
    bots=Bots(brain.NAMES, Mind, brain.new_mind, brain.think),
    levels=(*NODES, LONG_STORM, *SCENARIOS),
    usual_players=lambda level: 1,
    tick_limit=ticks(30 * 60),
    prove=lambda seed, level: prove(GAME, seed, level),
    name_of=name_of,
    level_text=LEVEL_FORMAT.built_in_text,
    generate=generate,
    moments=Moments({"curtain": "A new act"}, ("kill", "done"), ("ruin", "breach", "grow")),
    dailies=Path(__file__).parent / "content" / "dailies.toml",
    online=ONLINE,
    first_release=FIRST_RELEASE,
)
