"""Scorched Yard as the app sees it."""

from smithereens.app.front import Front, Tally, opener, paused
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
from smithereens.games.scorched.view.board import ART, BOARD
from smithereens.games.scorched.view.scene import YardScene
from smithereens.gfx.pictures import Sheet
from smithereens.ui.pen import Pen
from smithereens.ui.stage import Stage


def _draw_standing(pen: Pen, match: AnyMatch, scene: YardScene) -> None:
    scene.draw_labels(pen)
    hud.draw_standing(pen, match.state)
    hud.draw_scores(pen, match.state)


def _shopping(stage: Stage) -> BattleScreen:
    return play(stage, Lineup().setup(1))


def _open_arsenal(stage: Stage) -> None:
    stage.push(screen := _shopping(stage))
    gunner = screen.gunners[0]
    gunner.tank.stock = dict.fromkeys(list(WEAPONS)[1::2], 3)
    stage.push(ArsenalMenu(stage, gunner))


def _open_table(stage: Stage, rounds: int) -> None:
    match = Match(
        GAME, Lineup(("cyborg", "tosser", "shooter", "chooser"), settings=Settings(rounds)).setup(1)
    )
    while match.state.phase not in ("tally", "over"):
        match.advance()
    stage.push(screen := BattleScreen(stage, match))
    while stage.screens[-1] is screen and not screen.overlay:
        screen.update(0.1)


FRONT = Front(
    game=GAME,
    blurb="Lob shells. Reshape the hills.",
    color=0xFF8A66FF,
    card=Sheet(ART / "card.svg")["card"],
    actions=ACTIONS,
    board=BOARD,
    tally=lambda profile: Tally(len(records_of(profile).value.won), len(LANDSCAPES), "Lands won"),
    scene=lambda stage, match, sound: YardScene(stage, match.state, sound),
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
        "crews": opener(lambda stage: CrewMenu(stage, PERSON, lambda player: None)),
        "rules": opener(lambda stage: RulesMenu(stage, Settings(), lambda settings: None)),
        "options": opener(OptionsMenu),
        "keys": opener(KeysMenu),
        "scores": opener(HighScoresMenu),
        "shop": opener(_shopping),
        "weapons": _open_arsenal,
        "pause": paused(_shopping),
        "scoreboard": lambda stage: _open_table(stage, 5),
        "results": lambda stage: _open_table(stage, 1),
    },
    online=BattleScreen,
)
