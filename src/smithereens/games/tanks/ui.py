"""Toy Tanks as the app sees it."""

from functools import partial

from smithereens.core.game import PERSON, Level, Setup
from smithereens.core.match import AnyMatch
from smithereens.games.tanks.game import GAME
from smithereens.games.tanks.progress import PROGRESS
from smithereens.games.tanks.proof import ADVISOR
from smithereens.games.tanks.rules.level import MISSIONS, layout_of, mission_number
from smithereens.games.tanks.screens.level_select import MissionSelect, OwnTableSelect
from smithereens.games.tanks.screens.play import BattleScreen
from smithereens.games.tanks.screens.results import verdict
from smithereens.games.tanks.screens.title import TanksTitle
from smithereens.games.tanks.screens.versus import VersusMenu
from smithereens.games.tanks.view import hud
from smithereens.games.tanks.view.art import ART, SKY_BLUE
from smithereens.games.tanks.view.scene import BattleScene
from smithereens.gfx.pictures import Sheet
from smithereens.kit.game_ui import GameUI, ProgressSummary, finished, opener, paused
from smithereens.profile.profile import Profile
from smithereens.ui.context import Context
from smithereens.ui.hud import draw_title
from smithereens.ui.pen import Pen

_DEMOS = ("mission-12", "mission-10", "mission-15", "mission-8", "mission-19", "mission-18")


def _summary(profile: Profile) -> ProgressSummary:
    return ProgressSummary(profile.open(PROGRESS).value.count_cleared(MISSIONS), len(MISSIONS), "Missions")


def _draw_replay_hud(pen: Pen, match: AnyMatch, scene: BattleScene) -> None:
    state = match.state
    level = match.setup.level
    draw_title(pen, mission_number(level), "Versus" if state.versus else "Mission", layout_of(level).name)
    if not state.versus:
        hud.draw_enemies(pen, state)
    hud.draw_status(pen, state, lives=None)


def _watched(seed: int) -> Setup:
    """The advisor on the campaign, from somewhere that the table is lively."""
    return Setup(GAME.id, Level(MISSIONS[4 + seed % 8]), seed, (ADVISOR,))


def _sample_battle(player: str, context: Context) -> BattleScreen:
    return BattleScreen.for_setup(context, Setup(GAME.id, Level(_DEMOS[0]), 1, (player,)))


UI = GameUI(
    game=GAME,
    blurb="Bank shots on a tabletop",
    color=SKY_BLUE,
    card=Sheet(ART / "card.svg")["card"],
    summary=_summary,
    title=TanksTitle,
    play_screen=BattleScreen,
    scene=lambda context, match, sound: BattleScene(context, match.state, sound),
    draw_replay_hud=_draw_replay_hud,
    verdict=partial(verdict, room=None),
    watch=_watched,
    demo=lambda seed: Setup(GAME.id, Level(_DEMOS[seed % len(_DEMOS)]), seed, (ADVISOR, "veteran")),
    opponent="veteran",
    documents=[PROGRESS],
    screens={
        "missions": opener(MissionSelect),
        "versus": opener(VersusMenu),
        "levels": opener(OwnTableSelect),
        "pause": paused(partial(_sample_battle, PERSON)),
        "results": finished(partial(_sample_battle, ADVISOR)),
    },
)
