"""Scorched Yard as the engine sees it."""

from pathlib import Path

from smithereens.core.game import Bots, Game, Moments, Rules, ticks
from smithereens.games.scorched.bots import brain
from smithereens.games.scorched.bots.mind import Mind
from smithereens.games.scorched.generate import generate
from smithereens.games.scorched.migrations import FIRST_RELEASE, MIGRATIONS
from smithereens.games.scorched.online import ONLINE
from smithereens.games.scorched.proof import ScorchedGame, prove
from smithereens.games.scorched.rules.career import CAREER
from smithereens.games.scorched.rules.catalogue import ACCESSORIES, WEAPONS
from smithereens.games.scorched.rules.intents import Intent
from smithereens.games.scorched.rules.landscape import LANDSCAPES
from smithereens.games.scorched.rules.level import (
    GAME_ID,
    LEVEL_FORMAT,
    challenge_of,
    land_name,
    landscape_of,
)
from smithereens.games.scorched.rules.settings import Settings
from smithereens.games.scorched.rules.standing import standing
from smithereens.games.scorched.rules.start import start
from smithereens.games.scorched.rules.state import Yard
from smithereens.games.scorched.rules.step import step

GAME: ScorchedGame = Game(
    id=GAME_ID,
    title="Scorched Yard",
    rules=Rules(
        version=4,
        state_type=Yard,
        intent_type=Intent,
        settings_type=Settings,
        start=start,
        step=step,
        standing=standing,
        tuning={"weapons": WEAPONS, "accessories": ACCESSORIES},
        migrations=MIGRATIONS,
    ),
    bots=Bots(brain.NAMES, Mind, brain.new_mind, brain.think, brain.rival_habits),
    levels=LANDSCAPES + CAREER,
    usual_players=lambda level: 1 if challenge_of(level) else 3,
    tick_limit=ticks(3 * 60 * 60),
    prove=lambda seed, level: prove(GAME, seed, level),
    name_of=lambda level: land_name(landscape_of(level)),
    level_text=LEVEL_FORMAT.built_in_text,
    generate=generate,
    moments=Moments({"round": "Round {0.number}"}, action=("blast", "hurt", "split")),
    dailies=Path(__file__).parent / "content" / "dailies.toml",
    online=ONLINE,
    first_release=FIRST_RELEASE,
)
