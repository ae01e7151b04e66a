"""Scorched Yard as the app sees it."""

from smithereens.core.game import PERSON
from smithereens.core.match import AnyMatch, Match
from smithereens.games.scorched.game import GAME
from smithereens.games.scorched.rules.catalogue import WEAPONS
from smithereens.games.scorched.rules.landscape import LANDSCAPES
from smithereens.games.scorched.rules.settings import Settings
from smithereens.games.scorched.screens.arsenal import ArsenalMenu
from smithereens.games.scorched.screens.battle import BattleScreen, play, reopen
from smithereens.games.scorched.screens.coach import KeysMenu
from smithereens.games.scorched.screens.keys import ACTIONS
from smithereens.games.scorched.screens.lineup import CrewMenu, LineupMenu
from smithereens.games.scorched.screens.option_menus import OptionsMenu, RulesMenu
from smithereens.games.scorched.screens.own_lands import OwnLandsMenu
from smithereens.games.scorched.screens.records import Lineup, records_of
from smithereens.games.scorched.screens.scoreboard import verdict
from smithereens.games.scorched.screens.title import HighScoresMenu, TitleMenu, watched
from smithereens.games.scorched.view import hud
from smithereens.games.scorched.view.board import ART, SKY
from smithereens.games.scorched.view.scene import YardScene
from smithereens.gfx.pictures import Sheet
from smithereens.kit.game_ui import GameUI, ProgressSummary, opener, paused
from smithereens.ui.context import Context
from smithereens.ui.pen import Pen


def _draw_standing(pen: Pen, match: AnyMatch, scene: YardScene) -> None:
    scene.draw_labels(pen)
    hud.draw_standing(pen, match.state)
    hud.draw_scores(pen, match.state)


def _shopping(context: Context) -> BattleScreen:
    return play(context, Lineup().setup(1))


def _open_arsenal(context: Context) -> None:
    context.push(screen := _shopping(context))
    gunner = screen.gunners[0]
    gunner.tank.stock = dict.fromkeys(list(WEAPONS)[1::2], 3)
    context.push(ArsenalMenu(context, gunner))


def _open_table(context: Context, rounds: int) -> None:
    match = Match(
        GAME, Lineup(("cyborg", "tosser", "shooter", "chooser"), settings=Settings(rounds)).setup(1)
    )
    while match.state.phase not in ("tally", "over"):
        match.advance()
    context.push(screen := BattleScreen(context, match))
    while context.screens[-1] is screen and not screen.overlay:
        screen.update(0.1)


UI = GameUI(
    game=GAME,
    blurb="Lob shells. Reshape the hills.",
    color=0xFF8A66FF,
    card=Sheet(ART / "card.svg")["card"],
    actions=ACTIONS,
    sky=SKY,
    summary=lambda profile: ProgressSummary(len(records_of(profile).value.won), len(LANDSCAPES), "Lands won"),
    scene=lambda context, match, sound: YardScene(context, match.state, sound),
    standing=_draw_standing,
    verdict=verdict,
    title=TitleMenu,
    play=play,
    reopen=reopen,
    watch=watched,
    demo=watched,
    opponent="tosser",
    screens={
        "setup": opener(LineupMenu),
        "levels": opener(OwnLandsMenu),
        "crews": opener(lambda context: CrewMenu(context, PERSON, lambda player: None)),
        "rules": opener(lambda context: RulesMenu(context, Settings(), lambda settings: None)),
        "options": opener(OptionsMenu),
        "keys": opener(KeysMenu),
        "scores": opener(HighScoresMenu),
        "shop": opener(_shopping),
        "weapons": _open_arsenal,
        "pause": paused(_shopping),
        "scoreboard": lambda context: _open_table(context, 5),
        "results": lambda context: _open_table(context, 1),
    },
    online=BattleScreen,
)
