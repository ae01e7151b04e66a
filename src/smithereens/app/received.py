"""A level that a friend has sent: a look at it, and the offer to play it and to keep it."""

from smithereens.audio.sound import Silence
from smithereens.core.errors import printable
from smithereens.core.game import Level
from smithereens.core.match import Match
from smithereens.gfx.camera import Rect
from smithereens.gfx.frame import Frame
from smithereens.kit.alone import setup_alone
from smithereens.kit.game_ui import GameUI
from smithereens.kit.live import LiveMatch
from smithereens.ui import layout
from smithereens.ui.actions import CANCEL
from smithereens.ui.context import Context
from smithereens.ui.layout import FILL
from smithereens.ui.menu import Menu
from smithereens.ui.pen import Pen
from smithereens.ui.widgets import MenuItem, Widget

MODE = "received"
_BUTTON_HEIGHT = 56


class ReceivedLevel(Menu):
    """The level stands behind it, as it is before its first tick. Nothing is saved until it is kept."""

    has_world = True
    veil = 0

    def __init__(self, context: Context, ui: GameUI, level: Level) -> None:
        """Raises BadInput for a level that cannot be played."""
        super().__init__(context)
        self.level = level
        self._ui = ui
        self._name = printable(ui.game.name_of(level))
        self._content = (level.text or "").encode()
        self._is_kept = context.profile.has_level(ui.game.id, self._content)
        match = Match(ui.game, setup_alone(ui.game, level, context.fresh_seed()))
        self._live = LiveMatch(match, ui.scene(context, match, Silence()))

    def _parts(self) -> list[Rect]:
        """The places of the bar, the words and the buttons."""
        bar = layout.aligned(
            self.context.page.grown(-14), FILL, self.row_height(_BUTTON_HEIGHT) + 32, down="bottom"
        )
        return [bar, *layout.split_columns(layout.inset(bar, 24, 16, 16, 16), FILL, 760, gap=16)]

    def widgets(self) -> list[Widget]:
        items = [
            MenuItem("Play", self._play, "play", gold=True),
            MenuItem(
                "Kept" if self._is_kept else "Keep it", self._keep, "check" if self._is_kept else "star"
            ),
            MenuItem("Watch the bot", self._watch, "bot"),
            MenuItem("Close", self.cancel, shortcut=CANCEL),
        ]
        return layout.row(
            self._parts()[2], [item.button for item in items], widths=(FILL, 170, 210, 150), gap=12
        )

    def _play(self) -> None:
        screen = self._ui.play_screen
        setup = setup_alone(self._ui.game, self.level, self.context.fresh_seed())
        screen.start(self.context, MODE, screen.sessions.begin(setup))

    def _watch(self) -> None:
        setup = setup_alone(self._ui.game, self.level, self.context.fresh_seed(), self._ui.game.bots.names[0])
        self.context.push(self._ui.play_screen.for_setup(self.context, setup))

    def _keep(self) -> None:
        game = self._ui.game
        try:
            self.context.profile.keep_level(game.id, self.level.id, self._content)
        except OSError as error:
            self.context.notify(f"{self._name} cannot be saved ({error.strerror}). You can still play it.", 8)
        else:
            self._is_kept = True
            self.context.notify(f"{self._name} is among your levels in {game.title}.", 5)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._live.run(seconds, 0, self.context.settings)

    def draw_world(self, frame: Frame) -> None:
        self._live.draw(frame)

    def decorate(self, pen: Pen) -> None:
        bar, words, _ = self._parts()
        pen.card(bar, 20)
        pen.caption(f"A level for {self._ui.game.title}", words.x, words.y + 8, self._ui.color, fit=words.w)
        pen.text(self._name, words.x, words.y + 38, 30, fit=words.w)
