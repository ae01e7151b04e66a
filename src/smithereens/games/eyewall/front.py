"""Eyewall as the app sees it."""

from typing import Any

from smithereens.app.front import Front, Tally, opener
from smithereens.audio.sound import Silence
from smithereens.core.game import PERSON, Level, Setup
from smithereens.core.match import Match
from smithereens.games.eyewall.bots.pilot import PILOT
from smithereens.games.eyewall.game import GAME
from smithereens.games.eyewall.rules.node import NODES
from smithereens.games.eyewall.screens.almanac import AlmanacMenu
from smithereens.games.eyewall.screens.driver import ACTIONS
from smithereens.games.eyewall.screens.node_screen import NodeScreen, play
from smithereens.games.eyewall.screens.options import OptionsMenu
from smithereens.games.eyewall.screens.records import campaign_of
from smithereens.games.eyewall.screens.route import Ending, open_map, reopen
from smithereens.games.eyewall.screens.title import OwnNodesMenu, TitleMenu, watched
from smithereens.games.eyewall.view.pictures import ART
from smithereens.games.eyewall.view.scene import StormScene
from smithereens.gfx.pictures import Sheet
from smithereens.ui.stage import Stage


def _scene(stage: Stage, match: Match[Any, Any, Any], audible: bool) -> StormScene:
    return StormScene(stage, match.setup.level, match.state, stage.sound if audible else Silence())


def _open_exchange(stage: Stage) -> None:
    stage.push(play(stage, Setup(GAME.id, Level(NODES[0]), 1, (PERSON,))))


def _open_pause(stage: Stage) -> None:
    stage.push(
        screen := NodeScreen(
            stage, Match(GAME, Setup(GAME.id, Level(NODES[2]), 1, (PERSON,), {"story": "off"})), open_map
        )
    )
    screen.pause()


def _open_debrief(stage: Stage) -> None:
    """The pilot plays the first node out of sight, but for its last moment."""
    match = Match(GAME, Setup(GAME.id, Level(NODES[0]), 1, (PERSON,), {"story": "off"}))
    match.minds[0] = match.hire(0)
    match.play_out()
    stage.push(screen := NodeScreen(stage, match, open_map))
    while stage.screens[-1] is screen:
        screen.update(0.1)


FRONT = Front(
    game=GAME,
    blurb="You are the tornado",
    color=0x5CE0C8FF,
    card=Sheet(ART / "card.svg")["card"],
    actions=ACTIONS,
    board=None,
    tally=lambda profile: Tally(len(campaign_of(profile).value.cleared), len(NODES), "Places"),
    scene=_scene,
    title=TitleMenu,
    play=play,
    reopen=reopen,
    watch=watched,
    demo=lambda seed: Setup(GAME.id, Level(NODES[2]), seed, (PILOT,), {"story": "off"}),
    opponent=PILOT,
    screens={
        "title": opener(TitleMenu),
        "map": open_map,
        "exchange": _open_exchange,
        "pause": _open_pause,
        "results": _open_debrief,
        "almanac": opener(AlmanacMenu),
        "options": opener(OptionsMenu),
        "ending": opener(Ending),
        "levels": opener(OwnNodesMenu),
    },
)
