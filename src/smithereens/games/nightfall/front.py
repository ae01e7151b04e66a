"""Nightfall as the app sees it."""

from typing import Any

from smithereens.app.front import Front, Tally, opener
from smithereens.audio.sound import Silence
from smithereens.core.game import PERSON, Level, Setup
from smithereens.core.match import Match
from smithereens.games.nightfall.bots.brain import PLANNER
from smithereens.games.nightfall.game import GAME
from smithereens.games.nightfall.rules.campaign import STAR_LIVES
from smithereens.games.nightfall.rules.site import STAGES
from smithereens.games.nightfall.screens.actions import ACTIONS
from smithereens.games.nightfall.screens.records import SINGLE, records_of
from smithereens.games.nightfall.screens.siege import SiegeScreen, reopen
from smithereens.games.nightfall.screens.stages import OwnStagesMenu, StagesMenu
from smithereens.games.nightfall.screens.title import TitleMenu, play, watched
from smithereens.games.nightfall.view.board import ART
from smithereens.games.nightfall.view.scene import SiegeScene
from smithereens.gfx.pictures import Sheet
from smithereens.profile.player import Profile
from smithereens.ui.stage import Stage


def _scene(stage: Stage, match: Match[Any, Any, Any], audible: bool) -> SiegeScene:
    return SiegeScene(stage, match.state, stage.sound if audible else Silence())


def _tally(profile: Profile) -> Tally:
    return Tally(sum(map(records_of(profile).value.stars, STAGES)), len(STAR_LIVES) * len(STAGES), "Stars")


def _open_pause(stage: Stage) -> None:
    stage.push(screen := play(stage, Setup(GAME.id, Level(STAGES[1]), 1, (PERSON,))))
    screen.pause()


def _open_results(stage: Stage) -> None:
    screen = play(stage, Setup(GAME.id, Level(STAGES[0]), 1, (PLANNER,), {"wave": 10, "difficulty": "easy"}))
    screen.match.play_out()
    stage.push(screen)
    screen.pause()


FRONT = Front(
    game=GAME,
    blurb="Hold the line in the dark",
    color=0xB094FFFF,
    card=Sheet(ART / "card.svg")["card"],
    actions=ACTIONS,
    board=None,
    tally=_tally,
    scene=_scene,
    title=TitleMenu,
    play=play,
    reopen=reopen,
    watch=watched,
    demo=watched,
    opponent=PLANNER,
    online=lambda stage, match, hands: SiegeScreen(stage, match, hands, SINGLE),
    screens={
        "title": opener(TitleMenu),
        "stages": opener(StagesMenu),
        "levels": opener(OwnStagesMenu),
        "pause": _open_pause,
        "results": _open_results,
    },
)
