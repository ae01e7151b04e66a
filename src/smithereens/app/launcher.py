"""The launcher: a card for each game, over a demo that bots are playing."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from math import sin
from pathlib import Path
from typing import Any

from smithereens.app.attract_mode import AttractMode
from smithereens.app.dailies import DailiesMenu, paint_dailies
from smithereens.app.files import FilesMenu
from smithereens.app.library import Card, Library
from smithereens.app.online.menu import OnlineMenu
from smithereens.app.opening import open_code, open_file
from smithereens.app.replay_menu import ReplayMenu
from smithereens.app.replay_screen import ReplayScreen
from smithereens.app.thumbnails import Thumbnails
from smithereens.app.trophy_menu import TrophyMenu
from smithereens.audio.music import load_song
from smithereens.audio.sound import Silence
from smithereens.core.game import ticks
from smithereens.core.match import Match
from smithereens.core.replay import Replay
from smithereens.gfx.camera import Rect
from smithereens.gfx.color import Color, fade, mix
from smithereens.gfx.frame import Frame
from smithereens.gfx.layer import Layer
from smithereens.gfx.pictures import Sheet
from smithereens.kit.game_ui import GameUI, ProgressSummary
from smithereens.kit.live import LiveMatch
from smithereens.kit.settings.menu import SettingsMenu
from smithereens.net.address import Address
from smithereens.net.network import Network
from smithereens.profile.skies import SkySlot
from smithereens.profile.trophies import CABINET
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
from smithereens.ui.inputs import FileGiven, Finger, Input, Pasted
from smithereens.ui.layout import FILL
from smithereens.ui.menu import Menu
from smithereens.ui.pen import Pen
from smithereens.ui.theme import ACCENT, DANGER, MUTED, NAVY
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
_SKY_OPACITY = (1.15, -2.0)  # It gives way to the demo a third of the way down the screen.
_SMALL_LOGO = 0.36
_COUNTS = dict(enumerate(("Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine"), 2))


theme_song = partial(load_song, _HERE / "content" / "theme.toml")
_CARD_SHEEN = 0x6070FFFF
_BLURB = 0xC3C9E6FF
_VEIL = 0x1E145060


class Launcher(Menu):
    has_world = True

    def __init__(self, context: Context, library: Library, network: Network, chosen: int = 0) -> None:
        """The `chosen` game must have been loaded."""
        super().__init__(context)
        self._library = library
        self._cards = library.cards
        self.focus = chosen
        self._seconds_on_card = 0.0
        self._chosen = self._cards[chosen]
        self._demo_of = library.loaded[self._chosen.game]
        self._demo: LiveMatch[Any] | None = None
        self.network = network
        self._backdrop = Backdrop(context, _SKY, horizon=0.7)
        self._thumbnails = Thumbnails(context)
        self._attract = AttractMode()
        context.watch_replay = self._watch_replay
        self.poll()

    def poll(self) -> None:
        self.context.sky_slots = [_SKY, *(ui.sky for ui in self._library.loaded.values() if ui.sky)]

    def handle(self, event: Input) -> None:
        """A finger cannot tell what it is on while the menu is hidden, so it only brings the menu back."""
        is_blind_touch = self._attract.is_on and isinstance(event, Finger)
        self._attract.wake()
        if isinstance(event, FileGiven):
            self._library.load(self._cards, lambda uis: open_file(self.context, uis, event))
        elif isinstance(event, Pasted):
            open_code(self.context, self._library, event.text)
        elif not is_blind_touch:
            super().handle(event)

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
            self._run_demo(demo, _DEMO_HEAD_START_SECONDS)
        return demo

    def _run_demo(self, demo: LiveMatch[Any], seconds: float) -> None:
        demo.run(seconds, 1, self.context.settings)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.focus < len(self._cards) and self._chosen is not self._cards[self.focus]:
            self._chosen = self._cards[self.focus]
            self._seconds_on_card = 0.0
        if self._seconds_on_card <= _DWELL_SECONDS < self._seconds_on_card + seconds:
            self._library.load([self._chosen], self._show_demo, quietly=True)
        self._seconds_on_card += seconds
        self._run_demo(self.demo, seconds)
        self._backdrop.update(seconds)
        self._attract.update(seconds)

    def _show_demo(self, uis: list[GameUI]) -> None:
        self._demo_of = next((ui for ui in uis if ui.game.id == self._chosen.game), self._demo_of)

    def update_behind(self, seconds: float) -> None:
        self._attract = AttractMode()
        self._run_demo(self.demo, seconds)

    def draw_world(self, frame: Frame) -> None:
        self.demo.draw(frame)

    def draw(self, frame: Frame) -> None:
        opacity = self._attract.opacity
        if opacity:
            self._draw_menu(frame, opacity)
        pen = Pen(self.context, frame)
        area = self.context.area
        words = f"Live demo: {self._demo_of.game.title}" if self._attract.is_on else "Live demo"
        draw_status_light(pen, words, area.x + 20, area.y + 18, glow=7.5 + sin(self.context.time * 3))
        if not opacity:
            self._draw_invitation(pen)

    def _draw_menu(self, frame: Frame, opacity: float) -> None:
        first = len(frame.hud)
        if self._backdrop.kind != "none":
            top, bottom = _SKY_OPACITY
            sky = self._backdrop.baked(frame)
            frame.hud.append(replace(sky, opaque=False, opacity=(top * opacity, bottom)))
            self._backdrop.draw_moving(frame.hud_layer(self.context.camera))
        super().draw(frame)
        frame.veil = fade(_VEIL, opacity)
        for layer in frame.hud[first:]:
            if opacity < 1 and isinstance(layer, Layer):
                layer.fade_from(0, opacity)

    def _draw_invitation(self, pen: Pen) -> None:
        footer = self.footer
        words = "Touch to choose a game" if self.context.by_touch else "Move or press to choose a game"
        pen.layer.sprite(_LOGO["logo"], footer.x + 130, footer.bottom - 6, _SMALL_LOGO)
        pen.text(words, footer.right, footer.cy + 10, 22, align="right", outline=3)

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
        return self._card_tiles() + self._corner_tiles() + buttons

    def _corner_tiles(self) -> list[Widget]:
        corner = layout.aligned(layout.inset(self.context.page, top=18, right=24), 196, FILL, "right")
        dailies, trophies = layout.split_rows(corner, self.row_height(62), self.row_height(46), gap=8)
        earned = sum(map(len, self.context.profile.open(CABINET).value.earned.values()))
        tiles: list[Widget] = [Button(trophies, "Trophies", self._trophies, "trophy", note=str(earned or ""))]
        if any(card.has_dailies for card in self._cards):
            tiles.insert(0, Tile(dailies, partial(paint_dailies, self._cards), self._dailies))
        return tiles

    def _card_tiles(self) -> list[Widget]:
        """The chosen game's card is large. The others narrow as far as it takes for all to fit."""
        band = layout.inset(self.context.page, 24, 212, 24, 92)
        others = len(self._cards) - 1
        width = min(_CARD_WIDTH, (band.w - _CHOSEN_WIDTH) / max(1, others) - _CARD_GAP)
        band = layout.aligned(band, _CHOSEN_WIDTH + others * (width + _CARD_GAP), FILL)
        widths = [_CHOSEN_WIDTH if card is self._chosen else width for card in self._cards]
        tiles: list[Widget] = []
        for card, column in zip(self._cards, layout.split_columns(band, *widths, gap=_CARD_GAP), strict=True):
            height = FILL if card is self._chosen else width * _ART_SHAPE + _CAPTION_HEIGHT
            rect = layout.aligned(column, FILL, height)
            tiles.append(Tile(rect, partial(self._paint_card, card), partial(self._choose, card)))
        return tiles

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

    def _when_loaded(self, cards: Sequence[Card], then: Callable[[list[GameUI]], object]) -> None:
        """Calls `then` with some games, unless the player has gone elsewhere by the time that they come."""
        asked_from = self.context.screens[-1]
        self._library.load(cards, lambda uis: uis and asked_from.is_on_top and then(uis))

    def _choose(self, card: Card) -> None:
        self._chosen = card
        self._when_loaded([card], lambda uis: self._open(uis[0]))

    def _open(self, ui: GameUI) -> None:
        self._demo_of = ui
        ui.open_title(self.context)
        self.context.profile.refresh()
        if suspended := ui.suspended(self.context.profile):
            ui.play_screen.resume(self.context, suspended[-1])

    def _watch(self) -> None:
        self._when_loaded([self._chosen], lambda uis: uis[0].open_watch(self.context))

    def play_online(self, address: Address | None = None) -> None:
        """Opens the online menu, and over it the room at `address` if there is one."""

        def open_menu(uis: list[GameUI]) -> None:
            menu = OnlineMenu(self.context, uis, self.network)
            self.context.push(menu)
            if address:
                menu.enter(address)

        self._when_loaded([card for card in self._cards if card.plays_online], open_menu)

    def _dailies(self) -> None:
        cards = [card for card in self._cards if card.has_dailies]
        self._when_loaded(cards, lambda uis: self.context.push(DailiesMenu(self.context, uis)))

    def _trophies(self) -> None:
        game = self._chosen.game
        self._when_loaded(self._cards, lambda uis: self.context.push(TrophyMenu(self.context, uis, game)))

    def _replays(self) -> None:
        self._when_loaded(
            self._cards, lambda uis: self.context.push(ReplayMenu(self.context, uis, self._thumbnails))
        )

    def _watch_replay(self, replay: Replay) -> None:
        self.context.push(ReplayScreen(self.context, self._library.loaded[replay.header.setup.game], replay))

    def _files(self) -> None:
        self._when_loaded(self._cards, lambda uis: self.context.push(FilesMenu(self.context, uis)))

    def _settings(self) -> None:
        actions = {ui.game.title: ui.actions for ui in self._library.loaded.values()}
        files = MenuItem("Your files", self._files, "page")
        self.context.push(SettingsMenu(self.context, actions, _SKY, [files]))

    def decorate(self, pen: Pen) -> None:
        page = self.context.page
        time = self.context.time
        pen.layer.sprite(_LOGO["logo"], page.cx, page.y + 130 + round(2 * sin(time * 1.3)))
        games = len(self._cards)
        count = f"{_COUNTS.get(games, games)} games. " if games > 1 else ""
        pen.text(f"{count}Nothing left standing.", page.cx, page.y + 186, 20, align="centre", outline=3)
        ways = [LEFT, RIGHT] if len(self._cards) > 1 else [UP, DOWN]
        hints = [(pen.controls_of(ways), "Choose"), (pen.controls_of([CONFIRM]), "Play")]
        pen.hints(hints, self.footer.right, self.footer.cy)

    def _paint_card(self, card: Card, pen: Pen, rect: Rect, focus: float) -> None:
        chosen = card is self._chosen
        layer = pen.layer
        profile = self.context.profile
        pen.card(rect, 19, fade(NAVY, 0.96))
        art_height = 238 if chosen else rect.w * _ART_SHAPE
        layer.sprite(
            card.picture,
            rect.cx,
            rect.y + art_height / 2,
            rect.w / 280,
            squash=art_height / rect.w * 280 / 260,
        )
        y = rect.y + art_height
        layer.box(
            Rect(rect.x, y, rect.w, 100),
            fade(mix(card.color, _CARD_SHEEN, 0.55), 0.2),
            bottom=fade(_CARD_SHEEN, 0),
        )
        layer.box(Rect(rect.x, y - 1, rect.w, 3), card.color)
        pen.halo(rect, 19, focus)
        left = rect.x + 18
        width = rect.w - 36
        pen.text(card.title, left, y + 27, 28 if chosen else 22, fit=width)
        pen.text(card.blurb, left, y + 54, 16, _BLURB, "body", fit=width)
        progress = Rect(left, y + 70, width, 32)
        if card.problem:
            pen.paragraph(card.problem, progress._replace(h=44), 15, DANGER)
        elif summary := self._library.summary(card.game, profile):
            _draw_progress(pen, progress, summary, card.color)
        if chosen and not card.problem:
            ui = self._library.loaded.get(card.game)
            label = "Continue" if ui and ui.suspended(profile) else "Play"
            place = Rect(left, rect.bottom - 63, width, 49)
            Button(place, label, lambda: None, "play", gold=True, shortcut=CONFIRM).draw(pen, 0.0)


def _draw_progress(pen: Pen, area: Rect, summary: ProgressSummary, color: Color) -> None:
    y = area.y + 10
    pen.icon("star", area.x + 7, y, ACCENT, 0.72)
    after = area.x + 20 + pen.text(str(summary.done), area.x + 20, y, 16)
    pen.text(f"/ {summary.total}", after + 4, y, 14, MUTED, "body")
    pen.text(summary.unit, area.right, y, 14, MUTED, "body", "right")
    pen.bar(Rect(area.x, y + 14, area.w, 8), summary.done / summary.total, color)
