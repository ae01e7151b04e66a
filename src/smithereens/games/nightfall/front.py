"""Nightfall as the app sees it."""

from smithereens.app.front import Front, Tally, opener, paused
from smithereens.core.game import PERSON, Level, Setup
from smithereens.core.match import AnyMatch
from smithereens.games.nightfall.bots.brain import PLANNER
from smithereens.games.nightfall.game import GAME
from smithereens.games.nightfall.rules.campaign import STAR_LIVES
from smithereens.games.nightfall.rules.site import STAGES
from smithereens.games.nightfall.screens.actions import ACTIONS
from smithereens.games.nightfall.screens.records import SINGLE, records_of
from smithereens.games.nightfall.screens.results import verdict
from smithereens.games.nightfall.screens.siege import SiegeScreen, reopen
from smithereens.games.nightfall.screens.stages import OwnStagesMenu, StagesMenu
from smithereens.games.nightfall.screens.title import TitleMenu, play, watched
from smithereens.games.nightfall.view import hud
from smithereens.games.nightfall.view.board import ART
from smithereens.games.nightfall.view.scene import SiegeScene
from smithereens.gfx.pictures import Sheet
from smithereens.profile.player import Profile
from smithereens.ui.pen import Pen
from smithereens.ui.stage import Stage


def _tally(profile: Profile) -> Tally:
    return Tally(sum(map(records_of(profile).value.stars, STAGES)), len(STAR_LIVES) * len(STAGES), "Stars")


def _played_out(stage: Stage) -> SiegeScreen:
    screen = play(stage, Setup(GAME.id, Level(STAGES[0]), 1, (PLANNER,), {"wave": 10, "difficulty": "easy"}))
    screen.match.play_out()
    return screen


def _draw_standing(pen: Pen, match: AnyMatch, scene: SiegeScene) -> None:
    hud.draw_standing(pen, match.state)


FRONT = Front(
    game=GAME,
    blurb="Hold the line in the dark",
    color=0xB094FFFF,
    card=Sheet(ART / "card.svg")["card"],
    actions=ACTIONS,
    board=None,
    tally=_tally,
    scene=lambda stage, match, sound: SiegeScene(stage, match.state, sound),
    standing=_draw_standing,
    verdict=verdict,
    title=TitleMenu,
    play=play,
    reopen=reopen,
    watch=watched,
    demo=watched,
    opponent=PLANNER,
    online=lambda stage, match, hands: SiegeScreen(stage, match, hands, SINGLE),
    screens={
        "stages": opener(StagesMenu),
        "levels": opener(OwnStagesMenu),
        "pause": paused(lambda stage: play(stage, Setup(GAME.id, Level(STAGES[1]), 1, (PERSON,)))),
        "results": paused(_played_out),
    },
)
