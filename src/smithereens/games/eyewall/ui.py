"""Eyewall as the app sees it."""

from functools import partial

from smithereens.core.game import PERSON, Level, Setup, ticks
from smithereens.games.eyewall.almanac import ALMANAC
from smithereens.games.eyewall.game import GAME
from smithereens.games.eyewall.progress import PROGRESS, campaign_of
from smithereens.games.eyewall.proof import piloted
from smithereens.games.eyewall.rules.campaign import FORMS, Campaign, NodeRun, setup_for
from smithereens.games.eyewall.rules.dealing import score_for
from smithereens.games.eyewall.rules.level import LONG_STORM, NODES
from smithereens.games.eyewall.rules.settings import Settings
from smithereens.games.eyewall.screens.almanac import AlmanacMenu
from smithereens.games.eyewall.screens.company import Company, CompanyMenu
from smithereens.games.eyewall.screens.ending import Ending
from smithereens.games.eyewall.screens.level_select import OwnPlaceSelect
from smithereens.games.eyewall.screens.long_storm import LongStormMenu
from smithereens.games.eyewall.screens.options import OPTIONS, OptionsMenu
from smithereens.games.eyewall.screens.play import NodeScreen
from smithereens.games.eyewall.screens.results import verdict
from smithereens.games.eyewall.screens.route_map import open_route
from smithereens.games.eyewall.screens.title import EyewallTitle
from smithereens.games.eyewall.screens.tribute import TributeMenu
from smithereens.games.eyewall.session import CAMPAIGN, SESSIONS
from smithereens.games.eyewall.view.art import ASSETS, STORM_TEAL
from smithereens.kit.editor.toolset import AnyToolset
from smithereens.kit.game_ui import GameUI, ProgressSummary, finished, opener, paused
from smithereens.kit.session import Session
from smithereens.kit.session_screen import owner_of, shared_devices
from smithereens.ui.context import Context

_DEMO = Level("market")
_SAMPLE_TICKS = ticks(40)
_ENDING_SECONDS = 3


def _sample_node(node: str, context: Context) -> NodeScreen:
    run = NodeRun(setup_for(Campaign(), node, (PERSON,), seed=1, story="off"), in_campaign=True)
    return NodeScreen(context, Session(SESSIONS, owner_of(context), CAMPAIGN, run, shared_devices(run.setup)))


def _sample_win(context: Context) -> NodeScreen:
    screen = _sample_node(NODES[0], context)
    screen.hand_over(0)
    screen.match.play_out(_SAMPLE_TICKS)
    for goal in screen.state.goals:
        goal.done = goal.total
    screen.match.play_out()
    return screen


def _open_sample_offer(context: Context) -> None:
    screen = NodeScreen.for_setup(context, Setup(GAME.id, Level(LONG_STORM), 1, (PERSON,)))
    context.push(screen)
    screen.state.score = score_for(screen.state, cards=1)
    while screen.is_on_top:
        screen.update(0.1)


def _sample_ending(context: Context) -> Ending:
    ending = Ending(context)
    ending.update(_ENDING_SECONDS)
    return ending


def _sample_exchange(context: Context) -> NodeScreen:
    return NodeScreen.for_setup(context, Setup(GAME.id, Level(NODES[0]), 1, (PERSON,)))


def _load_toolset() -> AnyToolset:
    from smithereens.games.eyewall.screens.editor import TOOLSET

    return TOOLSET


UI: GameUI = GameUI(
    game=GAME,
    blurb="You are the tornado",
    color=STORM_TEAL,
    card=ASSETS.picture("card"),
    summary=lambda profile: ProgressSummary(len(campaign_of(profile).cleared), len(NODES), "Places"),
    title=EyewallTitle,
    play_screen=NodeScreen,
    verdict=verdict,
    watch=lambda seed: piloted(_DEMO, seed, Settings(FORMS[seed % 2], story="off")),
    demo=partial(piloted, _DEMO),
    opponent=GAME.bots.names[0],
    load_toolset=_load_toolset,
    documents=[PROGRESS, ALMANAC, OPTIONS],
    screens={
        "map": lambda context: open_route(context, Company(context)),
        "exchange": opener(_sample_exchange),
        "pause": paused(partial(_sample_node, _DEMO.id)),
        "results": finished(_sample_win),
        "almanac": opener(AlmanacMenu),
        "options": opener(OptionsMenu),
        "ending": opener(_sample_ending),
        "tribute": opener(TributeMenu),
        "storms": lambda context: context.push(CompanyMenu(context, Company(context))),
        "long-storm": lambda context: context.push(LongStormMenu(context, Company(context))),
        "offer": _open_sample_offer,
        "levels": opener(lambda context: OwnPlaceSelect(context, UI)),
    },
)
