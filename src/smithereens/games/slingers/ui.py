"""Isle Slingers as the app sees it."""

from smithereens.core.game import PERSON, Level, Setup
from smithereens.games.slingers.bots.brain import ARCHER
from smithereens.games.slingers.game import GAME
from smithereens.games.slingers.rules.level import LEVELS
from smithereens.games.slingers.screens.forts import FortsMenu, OwnFortsMenu
from smithereens.games.slingers.screens.hand import ACTIONS
from smithereens.games.slingers.screens.records import campaign_of
from smithereens.games.slingers.screens.results import verdict
from smithereens.games.slingers.screens.siege import play, reopen
from smithereens.games.slingers.screens.title import TitleMenu, watched
from smithereens.games.slingers.view import hud
from smithereens.games.slingers.view.isles import ART, SKY
from smithereens.games.slingers.view.scene import SiegeScene
from smithereens.gfx.pictures import Sheet
from smithereens.kit.game_ui import GameUI, ProgressSummary, finished, opener, paused

_DEMOS = ("level-5", "level-20", "level-3", "level-25", "level-6", "level-30")


UI = GameUI(
    game=GAME,
    blurb="Sling, smash and topple",
    color=0x7CDC64FF,
    card=Sheet(ART / "card.svg")["card"],
    actions=ACTIONS,
    sky=SKY,
    summary=lambda profile: ProgressSummary(campaign_of(profile).value.stars, 3 * len(LEVELS), "Stars"),
    scene=lambda context, match, sound: SiegeScene(context, match.state, sound),
    standing=lambda pen, match, scene: hud.draw_top(pen, match.state, scene.shown_score),
    verdict=verdict,
    title=TitleMenu,
    play=play,
    reopen=reopen,
    watch=watched,
    demo=lambda seed: Setup(GAME.id, Level(_DEMOS[seed % len(_DEMOS)]), seed, (ARCHER,)),
    opponent=ARCHER,
    screens={
        "forts": opener(FortsMenu),
        "levels": opener(OwnFortsMenu),
        "pause": paused(lambda context: play(context, Setup(GAME.id, Level(_DEMOS[0]), 1, (PERSON,)))),
        "results": finished(lambda context: play(context, Setup(GAME.id, Level(LEVELS[2]), 1, (ARCHER,)))),
    },
)
