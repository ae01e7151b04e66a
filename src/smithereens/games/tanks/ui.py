"""Toy Tanks as the app sees it."""

from smithereens.core.game import PERSON, Level, Setup
from smithereens.core.match import AnyMatch
from smithereens.games.tanks.game import GAME
from smithereens.games.tanks.proof import ADVISOR
from smithereens.games.tanks.rules.level import MISSIONS, layout_of
from smithereens.games.tanks.screens.battle import reopen, visit
from smithereens.games.tanks.screens.driver import ACTIONS
from smithereens.games.tanks.screens.missions import MissionsMenu
from smithereens.games.tanks.screens.own_levels import OwnTablesMenu
from smithereens.games.tanks.screens.records import records_of
from smithereens.games.tanks.screens.results import verdict
from smithereens.games.tanks.screens.title import TitleMenu, play, watched
from smithereens.games.tanks.screens.versus import VersusMenu
from smithereens.games.tanks.view import hud
from smithereens.games.tanks.view.board import ART, SKY
from smithereens.games.tanks.view.scene import BattleScene
from smithereens.gfx.pictures import Sheet
from smithereens.kit.game_ui import GameUI, ProgressSummary, finished, opener, paused
from smithereens.ui.hud import draw_title
from smithereens.ui.pen import Pen

_DEMOS = ("mission-12", "mission-10", "mission-15", "mission-8", "mission-19", "mission-18")


def _draw_standing(pen: Pen, match: AnyMatch, scene: BattleScene) -> None:
    state, level = match.state, match.setup.level
    number = MISSIONS.index(level.id) + 1 if level.id in MISSIONS else 1
    draw_title(pen, number, "Versus" if state.versus else "Mission", layout_of(level).name)
    if not state.versus:
        hud.draw_enemies(pen, state)
    hud.draw_status(pen, state, None)


UI = GameUI(
    game=GAME,
    blurb="Bank shots on a tabletop",
    color=0x5CC8FFFF,
    card=Sheet(ART / "card.svg")["card"],
    actions=ACTIONS,
    sky=SKY,
    summary=lambda profile: ProgressSummary(
        len(records_of(profile).value.cleared), len(MISSIONS), "Missions"
    ),
    scene=lambda context, match, sound: BattleScene(context, match.state, sound),
    standing=_draw_standing,
    verdict=lambda state: verdict(state, None),
    title=TitleMenu,
    play=play,
    reopen=reopen,
    watch=watched,
    demo=lambda seed: Setup(GAME.id, Level(_DEMOS[seed % len(_DEMOS)]), seed, (ADVISOR, "veteran")),
    opponent="veteran",
    screens={
        "missions": opener(MissionsMenu),
        "versus": opener(VersusMenu),
        "levels": opener(OwnTablesMenu),
        "pause": paused(lambda context: play(context, Setup(GAME.id, Level(_DEMOS[0]), 1, (PERSON,)))),
        "results": finished(lambda context: play(context, Setup(GAME.id, Level(_DEMOS[0]), 1, (ADVISOR,)))),
    },
    online=visit,
)
