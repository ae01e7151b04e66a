"""Nightfall as the app sees it."""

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
from smithereens.kit.game_ui import GameUI, ProgressSummary, opener, paused
from smithereens.profile.profile import Profile
from smithereens.ui.context import Context
from smithereens.ui.pen import Pen


def _summary(profile: Profile) -> ProgressSummary:
    return ProgressSummary(
        sum(map(records_of(profile).value.stars, STAGES)), len(STAR_LIVES) * len(STAGES), "Stars"
    )


def _played_out(context: Context) -> SiegeScreen:
    screen = play(
        context, Setup(GAME.id, Level(STAGES[0]), 1, (PLANNER,), {"wave": 10, "difficulty": "easy"})
    )
    screen.match.play_out()
    return screen


def _draw_standing(pen: Pen, match: AnyMatch, scene: SiegeScene) -> None:
    hud.draw_standing(pen, match.state)


UI = GameUI(
    game=GAME,
    blurb="Hold the line in the dark",
    color=0xB094FFFF,
    card=Sheet(ART / "card.svg")["card"],
    actions=ACTIONS,
    sky=None,
    summary=_summary,
    scene=lambda context, match, sound: SiegeScene(context, match.state, sound),
    standing=_draw_standing,
    verdict=verdict,
    title=TitleMenu,
    play=play,
    reopen=reopen,
    watch=watched,
    demo=watched,
    opponent=PLANNER,
    online=lambda context, match, devices: SiegeScreen(context, match, devices, SINGLE),
    screens={
        "stages": opener(StagesMenu),
        "levels": opener(OwnStagesMenu),
        "pause": paused(lambda context: play(context, Setup(GAME.id, Level(STAGES[1]), 1, (PERSON,)))),
        "results": paused(_played_out),
    },
)
