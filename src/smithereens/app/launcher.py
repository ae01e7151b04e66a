"""The launcher: a card for each game, over a demo that bots are playing."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from math import sin
from pathlib import Path
from typing import Any

from smithereens.app.online.menu import OnlineMenu
from smithereens.app.replay_menu import ReplayMenu
from smithereens.audio.music import load_song
from smithereens.audio.sound import Silence
from smithereens.core.game import ticks
from smithereens.core.match import Match
from smithereens.gfx.camera import Rect
from smithereens.gfx.color import fade, mix
from smithereens.gfx.frame import Frame
from smithereens.gfx.pictures import Sheet
from smithereens.kit.game_ui import GameUI
from smithereens.kit.live import LiveMatch
from smithereens.kit.settings.menu import SettingsMenu
from smithereens.net.network import Network
from smithereens.profile.skies import SkySlot
from smithereens.ui import layout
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
from smithereens.ui.context import Context, Soundtrack
from smithereens.ui.hud import draw_status_light
from smithereens.ui.layout import FILL
from smithereens.ui.menu import Menu
from smithereens.ui.pen import Pen
from smithereens.ui.theme import ACCENT, MUTED, NAVY
from smithereens.ui.widgets import Button, MenuItem, Tile, Widget

_HERE = Path(__file__).parent
_LOGO = Sheet(_HERE / "art" / "logo.svg")
_DEMO_TICKS = ticks(75)
_DEMO_HEAD_START_SECONDS = 2.0
_DEMO_LINGER_SECONDS = 2.0
_DWELL_SECONDS = 0.4  # On a card before its demo starts, so that passing over one costs nothing.
_CARD_GAP = 18
_CARD_WIDTH = 210
_CHOSEN_WIDTH = 300
_CAPTION_HEIGHT = 121
_ART_SHAPE = 260 / 280  # The height of a card's picture against its width.
_SKY = SkySlot("launcher", "Launcher", "galaxy")
_SKY_OPACITY = (1.15, -1.0)  # It gives way to the demo halfway down the screen.
_COUNTS = dict(enumerate(("Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine"), 2))


theme_song = partial(load_song, _HERE / "content" / "theme.toml")
_CARD_SHEEN = 0x6070FFFF
_BLURB = 0xC3C9E6FF
_VEIL = 0x1E145084


class Launcher(Menu):
    has_world = True
    veil = _VEIL

    def __init__(self, context: Context, uis: Sequence[GameUI], network: Network, chosen: int = 0) -> None:
        super().__init__(context)
        self._uis = uis
        self.focus = chosen
        self._seconds_on_card = 0.0
        self._chosen = self._demo_of = uis[chosen]
        self._demo: LiveMatch[Any] | None = None
        self.network = network
        self._backdrop = Backdrop(context, _SKY, horizon=0.7)
        context.sky_slots = [_SKY, *(ui.sky for ui in uis if ui.sky)]

    def soundtrack(self) -> Soundtrack:
        return Soundtrack(theme_song())

    @property
    def demo(self) -> LiveMatch[Any]:
        """The chosen game's demo, started afresh when it has run its course."""
        demo = self._demo
        ui = self._demo_of
        is_done = demo and (
            demo.seconds_since_end > _DEMO_LINGER_SECONDS or demo.match.state.tick > _DEMO_TICKS
        )
        if demo is None or is_done or demo.match.game is not ui.game:
            match = Match(ui.game, ui.demo(self.context.fresh_seed()))
            demo = self._demo = LiveMatch(match, ui.scene(self.context, match, Silence()))
            demo.run(_DEMO_HEAD_START_SECONDS, 1, self.context.settings)
        return demo

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.focus < len(self._uis):
            self._chosen = self._uis[self.focus]
        self._seconds_on_card = 0.0 if self._chosen is self._demo_of else self._seconds_on_card + seconds
        if self._seconds_on_card > _DWELL_SECONDS:
            self._demo_of = self._chosen
        self.update_behind(seconds)
        self._backdrop.update(seconds)

    def update_behind(self, seconds: float) -> None:
        self.demo.run(seconds, 1, self.context.settings)

    def draw_world(self, frame: Frame) -> None:
        self.demo.draw(frame)

    def draw(self, frame: Frame) -> None:
        if self._backdrop.kind != "none":
            frame.hud.append(replace(self._backdrop.baked(frame), opaque=False, opacity=_SKY_OPACITY))
            self._backdrop.draw_moving(frame.hud_layer(self.context.camera))
        super().draw(frame)

    def widgets(self) -> list[Widget]:
        items = [
            MenuItem("Play online", self.play_online, "globe", shortcut=ONLINE),
            MenuItem("Replays", self._replays, "restart", shortcut=REPLAYS),
            MenuItem("Watch", self._watch, "eye", shortcut=WATCH),
            MenuItem("Settings", self._settings, "gear", shortcut=SETTINGS),
            MenuItem("Quit", self.context.quit, "power", shortcut=CANCEL),
        ]
        buttons = layout.row(
            self.footer, [item.button for item in items], widths=(204, 172, 172, 178, 150), gap=12
        )
        return self._cards() + buttons

    def _cards(self) -> list[Widget]:
        """The chosen game's card is large. The others narrow as far as it takes for all to fit."""
        band = layout.inset(self.context.page, 24, 212, 24, 92)
        others = len(self._uis) - 1
        width = min(_CARD_WIDTH, (band.w - _CHOSEN_WIDTH) / max(1, others) - _CARD_GAP)
        band = layout.aligned(band, _CHOSEN_WIDTH + others * (width + _CARD_GAP), FILL)
        widths = [_CHOSEN_WIDTH if ui is self._chosen else width for ui in self._uis]
        cards: list[Widget] = []
        for ui, column in zip(self._uis, layout.split_columns(band, *widths, gap=_CARD_GAP), strict=True):
            height = FILL if ui is self._chosen else width * _ART_SHAPE + _CAPTION_HEIGHT
            rect = layout.aligned(column, FILL, height)
            cards.append(Tile(rect, partial(self._paint_card, ui), partial(self._open, ui)))
        return cards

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
            self.context.quit()
        self.focus = last

    def _open(self, ui: GameUI) -> None:
        self._chosen = ui
        self._demo_of = ui
        ui.open_title(self.context)
        self.context.profile.refresh()
        if suspended := ui.suspended(self.context.profile):
            ui.play_screen.resume(self.context, suspended[-1])

    def _watch(self) -> None:
        self._chosen.open_watch(self.context)

    def play_online(self) -> OnlineMenu:
        self.context.push(menu := OnlineMenu(self.context, self._uis, self.network))
        return menu

    def _replays(self) -> None:
        self.context.push(ReplayMenu(self.context, self._uis))

    def _settings(self) -> None:
        self.context.push(SettingsMenu(self.context, {ui.game.title: ui.actions for ui in self._uis}, _SKY))

    def decorate(self, pen: Pen) -> None:
        page = self.context.page
        area = self.context.area
        time = self.context.time
        pen.layer.sprite(_LOGO["logo"], page.cx, page.y + 130 + round(2 * sin(time * 1.3)))
        games = len(self._uis)
        count = f"{_COUNTS.get(games, games)} games. " if games > 1 else ""
        pen.text(f"{count}Nothing left standing.", page.cx, page.y + 186, 20, align="centre", outline=3)
        draw_status_light(pen, "Live demo", area.x + 20, area.y + 18, glow=7.5 + sin(time * 3))
        ways = [LEFT, RIGHT] if len(self._uis) > 1 else [UP, DOWN]
        hints = [(pen.controls_of(ways), "Choose"), (pen.controls_of([CONFIRM]), "Play")]
        pen.hints(hints, self.footer.right, self.footer.cy)

    def _paint_card(self, ui: GameUI, pen: Pen, rect: Rect, focus: float) -> None:
        chosen = ui is self._chosen
        layer = pen.layer
        profile = self.context.profile
        pen.card(rect, 19, fade(NAVY, 0.96))
        art_height = 238 if chosen else rect.w * _ART_SHAPE
        layer.sprite(
            ui.card, rect.cx, rect.y + art_height / 2, rect.w / 280, squash=art_height / rect.w * 280 / 260
        )
        y = rect.y + art_height
        layer.box(
            Rect(rect.x, y, rect.w, 100),
            fade(mix(ui.color, _CARD_SHEEN, 0.55), 0.2),
            bottom=fade(_CARD_SHEEN, 0),
        )
        layer.box(Rect(rect.x, y - 1, rect.w, 3), ui.color)
        pen.halo(rect, 19, focus)
        left, right, width = rect.x + 18, rect.right - 18, rect.w - 36
        pen.text(ui.game.title, left, y + 27, 28 if chosen else 22, fit=width)
        pen.text(ui.blurb, left, y + 54, 16, _BLURB, "body", fit=width)
        summary = ui.summary(profile)
        pen.icon("star", left + 7, y + 80, ACCENT, 0.72)
        after = left + 20 + pen.text(str(summary.done), left + 20, y + 80, 16)
        pen.text(f"/ {summary.total}", after + 4, y + 80, 14, MUTED, "body")
        pen.text(summary.unit, right, y + 80, 14, MUTED, "body", "right")
        pen.bar(Rect(left, y + 94, width, 8), summary.done / summary.total, ui.color)
        if chosen:
            label = "Continue" if ui.suspended(profile) else "Play"
            place = Rect(left, rect.bottom - 63, width, 49)
            Button(place, label, lambda: None, "play", gold=True, shortcut=CONFIRM).draw(pen, 0.0)
