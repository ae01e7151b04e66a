"""The title screen."""

from functools import partial

import msgspec

from smithereens.app.settings_menu import SettingsMenu
from smithereens.core.game import PERSON, Level, Setup
from smithereens.games.tanks.game import GAME
from smithereens.games.tanks.proof import ADVISOR
from smithereens.games.tanks.rules.campaign import Run
from smithereens.games.tanks.rules.level import MISSIONS
from smithereens.games.tanks.screens.battle import BattleScreen, resume, sitting_of
from smithereens.games.tanks.screens.driver import ACTIONS
from smithereens.games.tanks.screens.missions import MissionsMenu
from smithereens.games.tanks.screens.own_levels import OwnLevelsMenu
from smithereens.games.tanks.screens.records import records_of
from smithereens.games.tanks.screens.sitting import RunSitting, sitting_for, usual_hands
from smithereens.games.tanks.screens.versus import VersusMenu
from smithereens.games.tanks.view.board import ART
from smithereens.games.tanks.view.sounds import march
from smithereens.gfx.art import Sheet
from smithereens.gfx.camera import Rect
from smithereens.profile.player import Suspended
from smithereens.ui.controls import ANY_HANDS
from smithereens.ui.menu import Menu
from smithereens.ui.pen import Pen
from smithereens.ui.stage import Soundtrack, Stage
from smithereens.ui.widgets import Button, Widget

_TITLE = Sheet(ART / "title.svg")


def play(stage: Stage, setup: Setup) -> BattleScreen:
    return BattleScreen(stage, sitting_for(setup), usual_hands(setup))


def watched(seed: int) -> Setup:
    """The advisor on the campaign, from somewhere that the table is lively."""
    return Setup(GAME.id, Level(MISSIONS[4 + seed % 8]), seed, (ADVISOR,))


def _describe(suspended: Suspended) -> str:
    try:
        sitting = sitting_of(suspended)
    except msgspec.ValidationError:
        return ""
    if not isinstance(sitting, RunSitting):
        return f"Versus, round {sitting.series.rounds + 1}"
    return "Your level" if sitting.run.own_level else f"Mission {sitting.run.mission}"


class TitleMenu(Menu):
    def soundtrack(self) -> Soundtrack:
        return Soundtrack(march(), ("ash", "pink"))

    def widgets(self) -> list[Widget]:
        stage, page = self.stage, self.stage.page
        shelved = list(reversed(stage.profile.suspended(GAME.id)))
        first = Rect(page.cx - 230, page.y + 236, 460, 58)
        rows = iter(Rect(first.x, first.bottom + 14, first.w, 50).stacked(8, 10))
        widgets: list[Widget] = []
        for suspended in shelved:
            rect = next(rows) if widgets else first
            carry_on = partial(self._continue, suspended)
            widgets.append(
                Button(rect, "Continue", carry_on, "play", gold=not widgets, note=_describe(suspended))
            )
        if not shelved:
            note = f"Mission {self._furthest()}"
            widgets.append(Button(first, "Play", self._start, "play", gold=True, note=note))
        cleared = len(records_of(stage.profile).value.cleared)
        note = f"{cleared} of {len(MISSIONS)} cleared"
        widgets += [
            Button(
                next(rows), "Missions and co-op", lambda: stage.push(MissionsMenu(stage)), "flag", note=note
            ),
            Button(
                next(rows), "Versus", lambda: stage.push(VersusMenu(stage)), "duel", note="2 to 4 players"
            ),
            Button(next(rows), "Your levels", lambda: stage.push(OwnLevelsMenu(stage)), "page"),
        ]
        left, right = next(rows).columns(2, 10)
        return [
            *widgets,
            Button(left, "Watch", lambda: stage.push(play(stage, watched(stage.fresh_seed()))), "eye"),
            Button(right, "Settings", lambda: stage.push(SettingsMenu(stage, {GAME.title: ACTIONS})), "gear"),
            self.back_button(),
        ]

    def _furthest(self) -> int:
        """The first mission yet to be cleared."""
        cleared = records_of(self.stage.profile).value.cleared
        return next((number for number, mission in enumerate(MISSIONS, 1) if mission not in cleared), 1)

    def _start(self) -> None:
        stage = self.stage
        run = Run(stage.fresh_seed(), (PERSON,), records_of(stage.profile).value.difficulty, self._furthest())
        stage.push(BattleScreen(stage, RunSitting(run), [ANY_HANDS]))

    def _continue(self, suspended: Suspended) -> None:
        self.focus = 0
        resume(self.stage, suspended)

    def decorate(self, pen: Pen) -> None:
        page = self.stage.page
        pen.layer.sprite(_TITLE["title"], page.cx, page.y + 112, 1.2)
        pen.text(
            "The best shot is the one round the corner.", page.cx, page.y + 200, 20, align="centre", outline=3
        )
        self.draw_hints(pen)
