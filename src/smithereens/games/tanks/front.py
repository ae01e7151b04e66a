"""Toy Tanks as the app sees it."""

from collections.abc import Callable
from typing import Any

from smithereens.app.front import Front, Tally
from smithereens.audio.sound import Silence
from smithereens.core.game import PERSON, Level, Setup
from smithereens.core.match import Match
from smithereens.games.tanks.game import GAME
from smithereens.games.tanks.proof import ADVISOR
from smithereens.games.tanks.rules.kinds import ENEMY_KINDS, KINDS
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


def _scene(stage: Stage, match: Match[Any, Any, Any], audible: bool) -> BattleScene:
    return BattleScene(stage, match.state, stage.sound if audible else Silence())


def _crowd(times: int) -> Setup:
    """Ten tanks, or ten `times` as many, spread over one large table with a peg in every fourth cell."""
    cells = [["#" if x % 4 == y % 4 == 2 else "." for x in range(60)] for y in range(40)]
    cells[20][0] = "1"
    for number in range(10 * times - 1):
        column, row = divmod(number * 37 % 100, 10)
        cells[4 * row + 1][4 * column + 21] = KINDS[ENEMY_KINDS[number % len(ENEMY_KINDS)]].letter
    rows = "\n".join(map("".join, cells))
    return Setup(GAME.id, Level("crowd", f"name = 'Crowd'\nmap = '''\n{rows}\n'''"), 1, (ADVISOR,))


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
