"""Scorched Yard as the app sees it."""

from typing import Any

from smithereens.app.front import Front, Tally, opener
from smithereens.audio.sound import Silence
from smithereens.core.game import PERSON
from smithereens.core.match import Match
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
from smithereens.games.scorched.screens.records import Lineup, records_of
from smithereens.games.scorched.screens.title import HighScoresMenu, TitleMenu, watched
from smithereens.games.scorched.view.board import ART, BOARD
from smithereens.games.scorched.view.scene import YardScene
from smithereens.gfx.pictures import Sheet
from smithereens.ui.stage import Stage


def _scene(stage: Stage, match: Match[Any, Any, Any], audible: bool) -> YardScene:
    return YardScene(stage, match.state, stage.sound if audible else Silence(), labelled=audible)


def _open_shop(stage: Stage) -> BattleScreen:
    stage.push(screen := play(stage, Lineup().setup(1)))
    return screen


def _open_arsenal(stage: Stage) -> None:
    gunner = _open_shop(stage).gunners[0]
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


def _show_shop(stage: Stage) -> None:
    _open_shop(stage)


FRONT = Front(
    game=GAME,
    blurb="Lob shells. Reshape the hills.",
    color=0xFF8A66FF,
    card=Sheet(ART / "card.svg")["card"],
    actions=ACTIONS,
    board=BOARD,
    tally=lambda profile: Tally(len(records_of(profile).value.won), len(LANDSCAPES), "Lands won"),
    scene=_scene,
    title=TitleMenu,
    play=play,
    reopen=reopen,
    watch=watched,
    demo=watched,
    opponent="tosser",
    screens={
        "title": opener(TitleMenu),
        "setup": opener(LineupMenu),
        "crews": opener(lambda stage: CrewMenu(stage, PERSON, lambda player: None)),
        "rules": opener(lambda stage: RulesMenu(stage, Settings(), lambda settings: None)),
        "options": opener(OptionsMenu),
        "keys": opener(KeysMenu),
        "scores": opener(HighScoresMenu),
        "shop": _show_shop,
        "weapons": _open_arsenal,
        "pause": lambda stage: _open_shop(stage).pause(),
        "scoreboard": lambda stage: _open_table(stage, 5),
        "results": lambda stage: _open_table(stage, 1),
    },
    online=BattleScreen,
)
