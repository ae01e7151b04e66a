"""Isle Slingers as the app sees it."""

from functools import partial

from smithereens.core.game import PERSON, Level, Setup
from smithereens.games.slingers.bots.brain import ARCHER
from smithereens.games.slingers.endless import Voyage
from smithereens.games.slingers.game import GAME
from smithereens.games.slingers.progress import PROGRESS
from smithereens.games.slingers.rules.level import LEVELS
from smithereens.games.slingers.screens.finale import SlingersFinale
from smithereens.games.slingers.screens.level_select import FortSelect, OwnFortSelect
from smithereens.games.slingers.screens.play import SiegeScreen
from smithereens.games.slingers.screens.results import verdict
from smithereens.games.slingers.screens.title import SlingersTitle
from smithereens.games.slingers.screens.voyage import choice_menu
from smithereens.games.slingers.view.art import ASSETS, LEAF_GREEN
from smithereens.kit.editor.toolset import AnyToolset
from smithereens.kit.game_ui import GameUI, finished, opener, paused, stars_earned
from smithereens.ui.context import Context

_DEMOS = ("level-5", "level-40", "level-20", "level-45", "level-25", "level-52", "level-30", "level-50")


def _sample_siege(level: str, player: str, context: Context) -> SiegeScreen:
    return SiegeScreen.for_setup(context, Setup(GAME.id, Level(level), 1, (player,)))


def _open_choice(voyage: Voyage, context: Context) -> None:
    context.push(choice_menu(context, voyage, take=lambda chosen: None, leave=lambda: None))


def _sample_voyage() -> Voyage:
    return Voyage(seed=1, level=Level(LEVELS[0]), leg=2, choosing="course")


def _load_toolset() -> AnyToolset:
    from smithereens.games.slingers.screens.editor import TOOLSET

    return TOOLSET


UI: GameUI = GameUI(
    game=GAME,
    blurb="Sling, smash and topple",
    color=LEAF_GREEN,
    card=ASSETS.picture("card"),
    summary=stars_earned(PROGRESS, LEVELS),
    title=SlingersTitle,
    play_screen=SiegeScreen,
    verdict=verdict,
    watch=lambda seed: Setup(GAME.id, Level(LEVELS[2 + seed % 3]), seed, (ARCHER,)),
    demo=lambda seed: Setup(GAME.id, Level(_DEMOS[seed % len(_DEMOS)]), seed, (ARCHER,)),
    opponent=ARCHER,
    documents=[PROGRESS],
    load_toolset=_load_toolset,
    screens={
        "forts": opener(FortSelect),
        "levels": opener(lambda context: OwnFortSelect(context, UI)),
        "course": partial(_open_choice, _sample_voyage()),
        "recruits": partial(_open_choice, _sample_voyage().sailing(0)),
        "finale": opener(SlingersFinale),
        "pause": paused(partial(_sample_siege, "level-5", PERSON)),
        "results": finished(partial(_sample_siege, "level-3", ARCHER)),
    },
)
