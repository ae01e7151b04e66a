"""Scorched Yard as the app sees it."""

from functools import partial

from smithereens.core.game import PERSON, Level, Setup
from smithereens.games.scorched.endless import TourRun
from smithereens.games.scorched.game import GAME
from smithereens.games.scorched.progress import PROGRESS, Lineup
from smithereens.games.scorched.rules.career import CAREER
from smithereens.games.scorched.rules.catalogue import WEAPONS
from smithereens.games.scorched.rules.landscape import LANDSCAPES
from smithereens.games.scorched.rules.level import firing_range
from smithereens.games.scorched.rules.settings import Settings
from smithereens.games.scorched.screens.arsenal import ArsenalMenu
from smithereens.games.scorched.screens.finale import CareerFinale
from smithereens.games.scorched.screens.high_scores import HighScoresMenu
from smithereens.games.scorched.screens.keys_menu import KeysMenu
from smithereens.games.scorched.screens.level_select import CareerSelect, OwnLandSelect, start_challenge
from smithereens.games.scorched.screens.lineup import LineupMenu
from smithereens.games.scorched.screens.option_menus import OptionsMenu, RulesMenu
from smithereens.games.scorched.screens.play import BattleScreen
from smithereens.games.scorched.screens.player_picker import PlayerPicker
from smithereens.games.scorched.screens.title import ScorchedTitle
from smithereens.games.scorched.session import MODE
from smithereens.games.scorched.view.art import ASSETS, EMBER
from smithereens.games.scorched.view.options import OPTIONS
from smithereens.games.scorched.view.words import verdict
from smithereens.kit.editor.toolset import AnyToolset
from smithereens.kit.game_ui import GameUI, finished, levels_cleared, opener, paused
from smithereens.ui.context import Context


def _watched(seed: int) -> Setup:
    """Five kinds of bot, with the cash for a show."""
    players = ("tosser", "cyborg", "chooser", "shooter", "unknown")
    return Lineup(players, LANDSCAPES[(seed - 1) % 4], Settings(cash=60_000, biome="each")).setup(seed)


def _first_shop(context: Context) -> BattleScreen:
    return BattleScreen.for_setup(context, Lineup().setup(seed=1))


def _first_draft(context: Context) -> BattleScreen:
    return BattleScreen.for_setup(context, Lineup(settings=Settings(arsenal="draft")).setup(seed=1))


def _solved_trick_shot(context: Context) -> BattleScreen:
    screen = BattleScreen.for_setup(context, Setup(GAME.id, Level(CAREER[0]), 1, GAME.bots.names[:1]))
    screen.scene.reset(screen.match.play_out())
    return screen


def _open_finale(context: Context) -> None:
    context.push(finale := CareerFinale(context))
    for _ in range(20):
        finale.update(0.1)


def _open_arsenal(context: Context) -> None:
    screen = _first_shop(context)
    gunner = screen.gunners[0]
    gunner.tank.stock = dict.fromkeys(list(WEAPONS)[1::2], 3)
    context.push(screen)
    context.push(ArsenalMenu(context, gunner))


def _after_one_round(first_player: str, rounds: int, context: Context) -> BattleScreen:
    """A game whose first round the bots have played. The scoreboard waits only if a person has a seat."""
    lineup = Lineup((first_player, "tosser", "shooter", "chooser"), settings=Settings(rounds=rounds))
    screen = BattleScreen.for_setup(context, lineup.setup(seed=1))
    match = screen.match
    stand_in = match.new_mind(0)
    while match.state.phase not in ("tally", "over"):
        match.advance({0: GAME.bots.think(stand_in, match.state, 0)})
    screen.scene.reset(match.state)
    return screen


def _open_scoreboard(context: Context) -> None:
    screen = _after_one_round(PERSON, 5, context)
    context.push(screen)
    while not screen.overlay:
        screen.update(0.1)


def _load_toolset() -> AnyToolset:
    from smithereens.games.scorched.screens.editor import TOOLSET

    return TOOLSET


UI: GameUI = GameUI(
    game=GAME,
    blurb="Lob shells. Reshape the hills.",
    color=EMBER,
    card=ASSETS.picture("card"),
    summary=levels_cleared(PROGRESS, GAME.levels, "Levels won"),
    title=ScorchedTitle,
    play_screen=BattleScreen,
    verdict=verdict,
    watch=_watched,
    demo=_watched,
    opponent="tosser",
    load_toolset=_load_toolset,
    documents=[PROGRESS, OPTIONS],
    screens={
        "setup": opener(LineupMenu),
        "career": opener(CareerSelect),
        "levels": opener(lambda context: OwnLandSelect(context, UI)),
        "range": lambda context: start_challenge(context, MODE, firing_range()),
        "tour": opener(lambda context: BattleScreen.for_setup(context, TourRun.opening(1, (PERSON,)).setup)),
        "draft": opener(_first_draft),
        "stars": finished(_solved_trick_shot),
        "finale": _open_finale,
        "crews": opener(lambda context: PlayerPicker(context, PERSON, lambda player: None)),
        "rules": opener(lambda context: RulesMenu(context, Settings, lambda **changes: None)),
        "options": opener(OptionsMenu),
        "keys": opener(KeysMenu),
        "scores": opener(HighScoresMenu),
        "shop": opener(_first_shop),
        "weapons": _open_arsenal,
        "pause": paused(_first_shop),
        "scoreboard": _open_scoreboard,
        "results": finished(partial(_after_one_round, "cyborg", 1)),
    },
)
