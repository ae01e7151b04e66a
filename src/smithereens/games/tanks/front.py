"""Toy Tanks as the app sees it."""

from typing import Any

from smithereens.app.front import Front, Tally, opener
from smithereens.audio.sound import Silence
from smithereens.core.game import PERSON, Level, Setup
from smithereens.core.match import Match
from smithereens.games.tanks.game import GAME
from smithereens.games.tanks.proof import ADVISOR
from smithereens.games.tanks.rules.level import MISSIONS
from smithereens.games.tanks.screens.battle import reopen, visit
from smithereens.games.tanks.screens.driver import ACTIONS
from smithereens.games.tanks.screens.missions import MissionsMenu
from smithereens.games.tanks.screens.own_levels import OwnTablesMenu
from smithereens.games.tanks.screens.records import records_of
from smithereens.games.tanks.screens.title import TitleMenu, play, watched
from smithereens.games.tanks.screens.versus import VersusMenu
from smithereens.games.tanks.view.board import ART, BOARD
from smithereens.games.tanks.view.scene import BattleScene
from smithereens.gfx.pictures import Sheet
from smithereens.ui.stage import Stage

_DEMOS = ("mission-12", "mission-10", "mission-15", "mission-8", "mission-19", "mission-18")


def _scene(stage: Stage, match: Match[Any, Any, Any], audible: bool) -> BattleScene:
    return BattleScene(stage, match.state, stage.sound if audible else Silence())


def _open_pause(stage: Stage) -> None:
    stage.push(screen := play(stage, Setup(GAME.id, Level(_DEMOS[0]), 1, (PERSON,))))
    screen.pause()


def _open_results(stage: Stage) -> None:
    stage.push(screen := play(stage, Setup(GAME.id, Level(_DEMOS[0]), 1, (ADVISOR,))))
    while stage.screens[-1] is screen:
        screen.update(0.1)


FRONT = Front(
    game=GAME,
    blurb="Bank shots on a tabletop",
    color=0x5CC8FFFF,
    card=Sheet(ART / "card.svg")["card"],
    actions=ACTIONS,
    board=BOARD,
    tally=lambda profile: Tally(len(records_of(profile).value.cleared), len(MISSIONS), "Missions"),
    scene=_scene,
    title=TitleMenu,
    play=play,
    reopen=reopen,
    watch=watched,
    demo=lambda seed: Setup(GAME.id, Level(_DEMOS[seed % len(_DEMOS)]), seed, (ADVISOR, "veteran")),
    opponent="veteran",
    screens={
        "title": opener(TitleMenu),
        "missions": opener(MissionsMenu),
        "versus": opener(VersusMenu),
        "levels": opener(OwnTablesMenu),
        "pause": _open_pause,
        "results": _open_results,
    },
    online=visit,
)
