"""Nightfall as the app sees it."""

from smithereens.core.game import PERSON, Level, Setup
from smithereens.core.settings import untyped
from smithereens.games.nightfall.bots.brain import PLANNER
from smithereens.games.nightfall.game import GAME
from smithereens.games.nightfall.progress import PROGRESS
from smithereens.games.nightfall.rules.level import STAGES
from smithereens.games.nightfall.rules.settings import Settings
from smithereens.games.nightfall.screens.bestiary import Bestiary
from smithereens.games.nightfall.screens.cards import card_menu
from smithereens.games.nightfall.screens.finale import Sunrise
from smithereens.games.nightfall.screens.level_select import OwnStageSelect, StageSelect
from smithereens.games.nightfall.screens.long_night import LongNightMenu
from smithereens.games.nightfall.screens.play import SiegeScreen
from smithereens.games.nightfall.screens.results import verdict
from smithereens.games.nightfall.screens.title import NightfallTitle
from smithereens.games.nightfall.screens.upgrades import UpgradeMenu
from smithereens.games.nightfall.view.art import ASSETS, VIOLET
from smithereens.kit.editor.toolset import AnyToolset
from smithereens.kit.game_ui import GameUI, opener, paused, stars_earned
from smithereens.ui.context import Context


def _watched(seed: int) -> Setup:
    """The planner, from a wave where it has gold enough to build a real defence."""
    return Setup(GAME.id, Level(STAGES[seed % len(STAGES)]), seed, (PLANNER,), untyped(Settings(wave=7)))


def _sample_siege(context: Context) -> SiegeScreen:
    return SiegeScreen.for_setup(context, Setup(GAME.id, Level(STAGES[1]), 1, (PERSON,)))


def _sample_win(context: Context) -> SiegeScreen:
    setup = Setup(GAME.id, Level(STAGES[0]), 1, (PLANNER,), untyped(Settings("easy", wave=10)))
    screen = SiegeScreen.for_setup(context, setup)
    screen.match.play_out()
    return screen


def _open_sample_cards(context: Context) -> None:
    setup = Setup(GAME.id, Level(STAGES[0]), 1, (PLANNER,), untyped(Settings(wave=5, long_night=True)))
    screen = SiegeScreen.for_setup(context, setup)
    while not (screen.state.offer or screen.state.over):
        screen.match.advance()
    context.push(screen)
    context.push(card_menu(context, screen.match, choose=lambda perk: None, leave=screen.pause))


def _load_toolset() -> AnyToolset:
    from smithereens.games.nightfall.screens.editor import TOOLSET

    return TOOLSET


UI: GameUI = GameUI(
    game=GAME,
    blurb="Hold the line in the dark",
    color=VIOLET,
    card=ASSETS.picture("card"),
    summary=stars_earned(PROGRESS, STAGES),
    title=NightfallTitle,
    play_screen=SiegeScreen,
    verdict=verdict,
    watch=_watched,
    demo=_watched,
    opponent=PLANNER,
    load_toolset=_load_toolset,
    documents=[PROGRESS],
    screens={
        "stages": opener(StageSelect),
        "levels": opener(lambda context: OwnStageSelect(context, UI)),
        "long-night": opener(LongNightMenu),
        "upgrades": opener(UpgradeMenu),
        "bestiary": opener(Bestiary),
        "cards": _open_sample_cards,
        "finale": opener(Sunrise),
        "pause": paused(_sample_siege),
        "results": paused(_sample_win),
    },
)
