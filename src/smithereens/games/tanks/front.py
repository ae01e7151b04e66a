"""Toy Tanks as the app sees it."""

from collections.abc import Callable
from typing import Any

from smithereens.app.front import Front, Tally
from smithereens.audio.sound import Silence
from smithereens.core.game import PERSON, Level, Setup
from smithereens.core.match import Match
from smithereens.games.tanks.game import GAME
from smithereens.games.tanks.proof import ADVISOR
from smithereens.games.tanks.rules.level import MISSIONS
from smithereens.games.tanks.screens.battle import resume
from smithereens.games.tanks.screens.driver import ACTIONS
from smithereens.games.tanks.screens.missions import MissionsMenu
from smithereens.games.tanks.screens.own_levels import OwnLevelsMenu
from smithereens.games.tanks.screens.records import records_of
from smithereens.games.tanks.screens.title import TitleMenu, play, watched
from smithereens.games.tanks.screens.versus import VersusMenu
from smithereens.games.tanks.view.board import ART
from smithereens.games.tanks.view.scene import BattleScene
from smithereens.gfx.art import Sheet
from smithereens.ui.stage import Screen, Stage

_DEMOS = ("mission-12", "mission-10", "mission-15", "mission-8", "mission-19", "mission-18")
_CROWD_ROOM = ("..........", ".1......p.", "....##....", ".t..xx..a.", "....##....", ".y......v.", "..........")


def _scene(stage: Stage, match: Match[Any, Any, Any], audible: bool) -> BattleScene:
    return BattleScene(stage, match.state, stage.sound if audible else Silence())


def _crowd(times: int) -> Setup:
    """One room, or `times` of them side by side. The player is walled in, so that the fight goes on."""
    room = [row.replace("1", ".") for row in _CROWD_ROOM]
    across = min(times, 5)
    rows = [row * across for _ in range(times // across) for row in room]
    cell = ["#" * len(rows[0]), "1#".ljust(len(rows[0]), "#"), "#" * len(rows[0])]
    text = "name = 'Crowd'\nmap = '''\n{}\n'''".format("\n".join(rows + cell))
    return Setup(GAME.id, Level("crowd", text), 1, (ADVISOR,))


def _opener(menu: Callable[[Stage], Screen]) -> Callable[[Stage], None]:
    return lambda stage: stage.push(menu(stage))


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
    tally=lambda profile: Tally(len(records_of(profile).value.cleared), len(MISSIONS), "Missions"),
    scene=_scene,
    title=TitleMenu,
    play=play,
    resume=resume,
    watch=watched,
    demo=lambda seed: Setup(GAME.id, Level(_DEMOS[seed % len(_DEMOS)]), seed, (ADVISOR, "veteran")),
    busiest=Setup(GAME.id, Level(MISSIONS[-1]), 1, (ADVISOR, ADVISOR)),
    crowd=_crowd,
    headless_budget=30,
    opponent="veteran",
    screens={
        "title": _opener(TitleMenu),
        "missions": _opener(MissionsMenu),
        "versus": _opener(VersusMenu),
        "levels": _opener(OwnLevelsMenu),
        "pause": _open_pause,
        "results": _open_results,
    },
)
