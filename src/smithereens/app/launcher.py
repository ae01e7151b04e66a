"""The launcher: a card for each game, over a demo that bots are playing."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from math import sin
from pathlib import Path
from typing import Any

from smithereens.app.front import Front
from smithereens.app.live import LiveMatch
from smithereens.app.match_screen import resume
from smithereens.app.online.menu import OnlineMenu
from smithereens.app.replay_menu import ReplayMenu
from smithereens.app.settings_menu import SettingsMenu
from smithereens.audio.music import load_song
from smithereens.audio.sound import Silence
from smithereens.core.game import ticks
from smithereens.core.match import Match
from smithereens.gfx.camera import Rect
from smithereens.gfx.color import fade, mix
from smithereens.gfx.frame import Frame
from smithereens.gfx.pictures import Sheet
from smithereens.net.network import Network
from smithereens.profile.boards import Board
from smithereens.ui.actions import (
    CANCEL,
    CONFIRM,
    DOWN,
    LEFT,
    ONLINE,
    REPLAYS,
    RIGHT,
    SETTINGS,
    UP,
    WATCH,
    Action,
)
from smithereens.ui.backdrop import Backdrop
from smithereens.ui.menu import Menu
from smithereens.ui.pen import Pen
from smithereens.ui.stage import Soundtrack, Stage
from smithereens.ui.theme import ACCENT, DANGER, MUTED, TEXT
from smithereens.ui.widgets import Button, Tile, Widget

_HERE = Path(__file__).parent
_LOGO = Sheet(_HERE / "art" / "logo.svg")
_DEMO_TICKS = ticks(75)
_DEMO_HEAD_START, _DEMO_LINGER = 2.0, 2.0
_DWELL = 0.4  # Seconds on a card before its demo starts, so that passing over one costs nothing.
_CARD_GAP = 18
_BOARD = Board("launcher", "Launcher", "galaxy")
_SKY_OPACITY = (1.15, -1.0)  # It gives way to the demo halfway down the screen.
_COUNTS = ("Two", "Three", "Four", "Five")


theme_song = partial(load_song, _HERE / "content" / "theme.toml")


class Launcher(Menu):
    has_world = True
    veil = 0x1E145084

    def __init__(self, stage: Stage, fronts: Sequence[Front], chosen: int = 0) -> None:
        super().__init__(stage)
        self._fronts = fronts
        self.focus, self._dwelt = chosen, 0.0
        self._chosen = self._demo_of = fronts[chosen]
        self._demo: LiveMatch[Any] | None = None
        self.network = Network()
        self._backdrop = Backdrop(stage, _BOARD, horizon=0.7)
        stage.boards = [_BOARD, *(front.board for front in fronts if front.board)]

    def soundtrack(self) -> Soundtrack:
        return Soundtrack(theme_song())

    @property
    def demo(self) -> LiveMatch[Any]:
        """The chosen game's, started afresh when it has run its course."""
        demo, front = self._demo, self._demo_of
        spent = demo and (demo.over_for > _DEMO_LINGER or demo.match.state.tick > _DEMO_TICKS)
        if demo is None or spent or demo.match.game is not front.game:
            match = Match(front.game, front.demo(self.stage.fresh_seed()))
            demo = self._demo = LiveMatch(match, front.scene(self.stage, match, Silence()))
            demo.run(_DEMO_HEAD_START, 1, self.stage.settings)
        return demo

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.focus < len(self._fronts):
            self._chosen = self._fronts[self.focus]
        self._dwelt = 0.0 if self._chosen is self._demo_of else self._dwelt + seconds
        if self._dwelt > _DWELL:
            self._demo_of = self._chosen
        self.update_behind(seconds)
        self._backdrop.update(seconds)

    def update_behind(self, seconds: float) -> None:
        self.demo.run(seconds, 1, self.stage.settings)

    def draw_world(self, frame: Frame) -> None:
        self.demo.draw(frame)

    def draw(self, frame: Frame) -> None:
        if self._backdrop.kind != "none":
            frame.hud.append(replace(self._backdrop.baked(frame), opaque=False, opacity=_SKY_OPACITY))
            self._backdrop.draw_moving(frame.hud_layer(self.stage.camera))
        super().draw(frame)

    def widgets(self) -> list[Widget]:
        page = self.stage.page
        widths = [300 if front is self._chosen else 210 for front in self._fronts]
        x = page.cx - (sum(widths) + _CARD_GAP * (len(widths) - 1)) / 2
        widgets: list[Widget] = []
        for front, width in zip(self._fronts, widths, strict=True):
            rect = (
                Rect(x, page.y + 212, width, 416)
                if front is self._chosen
                else Rect(x, page.y + 262, width, 316)
            )
            widgets.append(Tile(rect, partial(self._paint_card, front), partial(self._open, front)))
            x += width + _CARD_GAP
        x = page.x + 36
        for label, act, icon, key, width in (
            ("Play online", self.play_online, "globe", ONLINE, 204),
            ("Replays", self._replays, "restart", REPLAYS, 172),
            ("Watch", self._watch, "eye", WATCH, 172),
            ("Settings", self._settings, "gear", SETTINGS, 178),
            ("Quit", self.stage.quit, "power", CANCEL, 150),
        ):
            widgets.append(Button(Rect(x, page.bottom - 76, width, 52), label, act, icon, shortcut=key))
            x += width + 12
        return widgets

    def shortcuts(self) -> dict[Action, Callable[[], object]]:
        return {
            ONLINE: self.play_online,
            WATCH: self._watch,
            REPLAYS: self._replays,
            SETTINGS: self._settings,
        }

    def cancel(self) -> None:
        """Backing out of a game one press too many only moves to Quit."""
        last = len(self.widgets()) - 1
        if self.focus == last:
            self.stage.quit()
        self.focus = last

    def _open(self, front: Front) -> None:
        self._chosen = self._demo_of = front
        self.stage.push(front.title(self.stage, front))
        if suspended := self.stage.profile.suspended(front.game.id):
            resume(self.stage, suspended[-1], front.reopen)

    def _watch(self) -> None:
        self.stage.push(self._chosen.play(self.stage, self._chosen.watch(self.stage.fresh_seed())))

    def play_online(self) -> OnlineMenu:
        self.stage.push(menu := OnlineMenu(self.stage, self._fronts, self.network))
        return menu

    def _replays(self) -> None:
        self.stage.push(ReplayMenu(self.stage, self._fronts))

    def _settings(self) -> None:
        self.stage.push(
            SettingsMenu(self.stage, {front.game.title: front.actions for front in self._fronts}, _BOARD)
        )

    def decorate(self, pen: Pen) -> None:
        page, area, time = self.stage.page, self.stage.area, self.stage.time
        pen.layer.sprite(_LOGO["logo"], page.cx, page.y + 130 + round(2 * sin(time * 1.3)))
        count = f"{_COUNTS[len(self._fronts) - 2]} games. " if len(self._fronts) > 1 else ""
        pen.text(f"{count}Nothing left standing.", page.cx, page.y + 186, 20, align="centre", outline=3)
        badge = Rect(area.x + 20, area.y + 18, pen.width("Live demo", 15, "body") + 46, 30)
        pen.card(badge, 15)
        pen.layer.disc(badge.x + 18, badge.cy, 7.5 + sin(time * 3), fade(DANGER, 0.25))
        pen.layer.disc(badge.x + 18, badge.cy, 4.5, DANGER)
        pen.text("Live demo", badge.x + 32, badge.cy, 15, TEXT, "body")
        ways = [LEFT, RIGHT] if len(self._fronts) > 1 else [UP, DOWN]
        hints = [(pen.controls_of(ways), "Choose"), (pen.controls_of([CONFIRM]), "Play")]
        pen.hints(hints, page.right - 36, page.bottom - 50)

    def _paint_card(self, front: Front, pen: Pen, rect: Rect, focus: float) -> None:
        chosen, layer, profile = front is self._chosen, pen.layer, self.stage.profile
        pen.card(rect, 19, 0x151A2EF4)
        art_height = 238 if chosen else rect.w * 260 / 280
        layer.sprite(
            front.card, rect.cx, rect.y + art_height / 2, rect.w / 280, squash=art_height / rect.w * 280 / 260
        )
        y = rect.y + art_height
        layer.box(
            Rect(rect.x, y, rect.w, 100), fade(mix(front.color, 0x6070FFFF, 0.55), 0.2), bottom=0x6070FF00
        )
        layer.box(Rect(rect.x, y - 1, rect.w, 3), front.color)
        pen.halo(rect, 19, focus)
        left, right, width = rect.x + 18, rect.right - 18, rect.w - 36
        pen.text(front.game.title, left, y + 27, 28 if chosen else 22, fit=width)
        pen.text(front.blurb, left, y + 54, 16, 0xC3C9E6FF, "body", fit=width)
        tally = front.tally(profile)
        pen.icon("star", left + 7, y + 80, ACCENT, 0.72)
        after = left + 20 + pen.text(str(tally.done), left + 20, y + 80, 16)
        pen.text(f"/ {tally.total}", after + 4, y + 80, 14, MUTED, "body")
        pen.text(tally.unit, right, y + 80, 14, MUTED, "body", "right")
        pen.bar(Rect(left, y + 94, width, 8), tally.done / tally.total, front.color)
        if chosen:
            label = "Continue" if profile.suspended(front.game.id) else "Play"
            place = Rect(left, rect.bottom - 63, width, 49)
            Button(place, label, lambda: None, "play", gold=True, shortcut=CONFIRM).draw(pen, 0.0)
