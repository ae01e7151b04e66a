"""Nightfall as the engine sees it."""

from pathlib import Path
from typing import cast

from smithereens.core.game import Bots, Game, Moments, Rules, ticks
from smithereens.core.match import Match
from smithereens.games.nightfall.bots import brain
from smithereens.games.nightfall.bots.mind import Mind
from smithereens.games.nightfall.generate import generate
from smithereens.games.nightfall.migrations import FIRST_RELEASE, MIGRATIONS
from smithereens.games.nightfall.online import ONLINE
from smithereens.games.nightfall.proof import NightfallGame, prove
from smithereens.games.nightfall.rules.intents import Intent
from smithereens.games.nightfall.rules.level import GAME_ID, LEVEL_FORMAT, STAGES, stage_of
from smithereens.games.nightfall.rules.perks import PERKS
from smithereens.games.nightfall.rules.roster import ENEMIES, HEROES, TOWERS
from smithereens.games.nightfall.rules.settings import Settings
from smithereens.games.nightfall.rules.standing import standing
from smithereens.games.nightfall.rules.start import start
from smithereens.games.nightfall.rules.state import Siege
from smithereens.games.nightfall.rules.step import step

SiegeMatch = Match[Siege, Intent, Mind]

GAME: NightfallGame = Game(
    id=GAME_ID,
    title="Nightfall",
    rules=Rules(
        version=3,
        state_type=Siege,
        intent_type=cast(type[Intent], Intent),
        settings_type=Settings,
        start=start,
        step=step,
        standing=standing,
        tuning={"towers": TOWERS, "enemies": ENEMIES, "heroes": HEROES, "perks": PERKS},
        migrations=MIGRATIONS,
    ),
    bots=Bots(brain.NAMES, Mind, brain.new_mind, brain.think),
    levels=STAGES,
    usual_players=lambda level: 1,
    tick_limit=ticks(3 * 60 * 60),
    prove=lambda seed, level: prove(GAME, seed, level),
    name_of=lambda level: stage_of(level).name,
    level_text=LEVEL_FORMAT.built_in_text,
    generate=generate,
    moments=Moments({"onset": "Wave {0.wave}"}, action=("burst", "leak", "invoked")),
    dailies=Path(__file__).parent / "content" / "dailies.toml",
    online=ONLINE,
    first_release=FIRST_RELEASE,
)
