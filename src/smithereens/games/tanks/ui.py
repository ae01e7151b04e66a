"""Toy Tanks as the app sees it."""

from functools import partial

from smithereens.core.game import PERSON, Level, Setup
from smithereens.games.tanks.game import GAME
from smithereens.games.tanks.progress import PROGRESS
from smithereens.games.tanks.proof import ADVISOR
from smithereens.games.tanks.rules.catalogue import MISSIONS
from smithereens.games.tanks.screens.finale import open_sample_finale
from smithereens.games.tanks.screens.level_select import MissionSelect, OwnTableSelect
from smithereens.games.tanks.screens.play import BattleScreen
from smithereens.games.tanks.screens.results import verdict
from smithereens.games.tanks.screens.title import TanksTitle
from smithereens.games.tanks.screens.toy_box import ToyBoxMenu, open_sample_offers
from smithereens.games.tanks.screens.versus import VersusMenu
from smithereens.games.tanks.view.art import ASSETS, SKY_BLUE
from smithereens.kit.editor.toolset import AnyToolset
from smithereens.kit.game_ui import GameUI, finished, levels_cleared, opener, paused
from smithereens.ui.context import Context

_DEMOS = ("mission-12", "mission-10", "mission-34", "mission-43", "mission-19", "mission-53")


def _watched(seed: int) -> Setup:
    """The advisor on the campaign, from somewhere that the table is lively."""
    return Setup(GAME.id, Level(MISSIONS[4 + seed % 8]), seed, (ADVISOR,))


def _sample_battle(player: str, context: Context) -> BattleScreen:
    return BattleScreen.for_setup(context, Setup(GAME.id, Level(_DEMOS[0]), 1, (player,)))


def _load_toolset() -> AnyToolset:
    from smithereens.games.tanks.screens.editor import TOOLSET

    return TOOLSET


UI: GameUI = GameUI(
    game=GAME,
    blurb="Bank shots on a tabletop",
    color=SKY_BLUE,
    card=ASSETS.picture("card"),
    summary=levels_cleared(PROGRESS, MISSIONS, "Missions"),
    title=TanksTitle,
    play_screen=BattleScreen,
    verdict=partial(verdict, room=None),
    watch=_watched,
    demo=lambda seed: Setup(GAME.id, Level(_DEMOS[seed % len(_DEMOS)]), seed, (ADVISOR, "veteran")),
    opponent="veteran",
    load_toolset=_load_toolset,
    documents=[PROGRESS],
    screens={
        "missions": opener(MissionSelect),
        "versus": opener(VersusMenu),
        "toy-box": opener(ToyBoxMenu),
        "upgrades": open_sample_offers,
        "finale": open_sample_finale,
        "levels": opener(lambda context: OwnTableSelect(context, UI)),
        "pause": paused(partial(_sample_battle, PERSON)),
        "results": finished(partial(_sample_battle, ADVISOR)),
    },
)
