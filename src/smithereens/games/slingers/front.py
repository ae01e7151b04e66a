"""Isle Slingers as the app sees it."""

from typing import Any

from smithereens.app.front import Front, Tally, opener
from smithereens.audio.sound import Silence
from smithereens.core.game import PERSON, Level, Setup
from smithereens.core.match import Match
from smithereens.games.slingers.bots.brain import ARCHER
from smithereens.games.slingers.game import GAME
from smithereens.games.slingers.rules.level import LEVELS
from smithereens.games.slingers.screens.forts import FortsMenu, OwnFortsMenu
from smithereens.games.slingers.screens.hand import ACTIONS
from smithereens.games.slingers.screens.records import campaign_of
from smithereens.games.slingers.screens.siege import play, reopen
from smithereens.games.slingers.screens.title import TitleMenu, watched
from smithereens.games.slingers.view.isles import ART, BOARD
from smithereens.games.slingers.view.scene import SiegeScene
from smithereens.gfx.pictures import Sheet
from smithereens.ui.stage import Stage

_DEMOS = ("level-5", "level-20", "level-3", "level-28", "level-19", "level-30")


def _scene(stage: Stage, match: Match[Any, Any, Any], audible: bool) -> SiegeScene:
    return SiegeScene(stage, match.state, stage.sound if audible else Silence())


def _open_pause(stage: Stage) -> None:
    stage.push(screen := play(stage, Setup(GAME.id, Level(_DEMOS[0]), 1, (PERSON,))))
    screen.pause()


def _open_results(stage: Stage) -> None:
    stage.push(screen := play(stage, Setup(GAME.id, Level(LEVELS[2]), 1, (ARCHER,))))
    while stage.screens[-1] is screen:
        screen.update(0.1)


FRONT = Front(
    game=GAME,
    blurb="Sling, smash and topple",
    color=0x7CDC64FF,
    card=Sheet(ART / "card.svg")["card"],
    actions=ACTIONS,
    board=BOARD,
    tally=lambda profile: Tally(campaign_of(profile).value.stars, 3 * len(LEVELS), "Stars"),
    scene=_scene,
    title=TitleMenu,
    play=play,
    reopen=reopen,
    watch=watched,
    demo=lambda seed: Setup(GAME.id, Level(_DEMOS[seed % len(_DEMOS)]), seed, (ARCHER,)),
    opponent=ARCHER,
    screens={
        "title": opener(TitleMenu),
        "forts": opener(FortsMenu),
        "levels": opener(OwnFortsMenu),
        "pause": _open_pause,
        "results": _open_results,
    },
)
