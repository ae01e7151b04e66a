"""Eyewall as the app sees it."""

from smithereens.core.game import PERSON, Level, Setup
from smithereens.core.match import AnyMatch, Match
from smithereens.games.eyewall.bots.brain import PILOT
from smithereens.games.eyewall.game import GAME
from smithereens.games.eyewall.rules.node import NODES
from smithereens.games.eyewall.screens.almanac import AlmanacMenu
from smithereens.games.eyewall.screens.driver import ACTIONS
from smithereens.games.eyewall.screens.node_screen import NodeScreen, play, verdict
from smithereens.games.eyewall.screens.options import OptionsMenu
from smithereens.games.eyewall.screens.records import campaign_of
from smithereens.games.eyewall.screens.route import Ending, open_map, reopen
from smithereens.games.eyewall.screens.title import OwnNodesMenu, TitleMenu, watched
from smithereens.games.eyewall.view import hud
from smithereens.games.eyewall.view.pictures import ART
from smithereens.games.eyewall.view.scene import StormScene
from smithereens.gfx.pictures import Sheet
from smithereens.kit.game_ui import GameUI, ProgressSummary, finished, opener, paused
from smithereens.ui.context import Context
from smithereens.ui.pen import Pen


def _draw_standing(pen: Pen, match: AnyMatch, scene: StormScene) -> None:
    hud.draw_storm(pen, match.state)
    hud.draw_goals(pen, match.state, scene.layout.name)
    hud.draw_boss(pen, match.state)


def _on_route(context: Context, node: str, *, played: bool = False) -> NodeScreen:
    match = Match(GAME, Setup(GAME.id, Level(node), 1, (PERSON,), {"story": "off"}))
    if played:
        match.minds[0] = match.new_mind(0)
        match.play_out()
    return NodeScreen(context, match, open_map)


UI = GameUI(
    game=GAME,
    blurb="You are the tornado",
    color=0x5CE0C8FF,
    card=Sheet(ART / "card.svg")["card"],
    actions=ACTIONS,
    sky=None,
    summary=lambda profile: ProgressSummary(len(campaign_of(profile).value.cleared), len(NODES), "Places"),
    scene=lambda context, match, sound: StormScene(context, match.setup.level, match.state, sound),
    standing=_draw_standing,
    verdict=verdict,
    title=TitleMenu,
    play=play,
    reopen=reopen,
    watch=watched,
    demo=lambda seed: Setup(GAME.id, Level(NODES[2]), seed, (PILOT,), {"story": "off"}),
    opponent=PILOT,
    screens={
        "map": open_map,
        "exchange": opener(lambda context: play(context, Setup(GAME.id, Level(NODES[0]), 1, (PERSON,)))),
        "pause": paused(lambda context: _on_route(context, NODES[2])),
        "results": finished(lambda context: _on_route(context, NODES[0], played=True)),
        "almanac": opener(AlmanacMenu),
        "options": opener(OptionsMenu),
        "ending": opener(Ending),
        "levels": opener(OwnNodesMenu),
    },
)
