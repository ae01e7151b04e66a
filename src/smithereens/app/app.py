"""The app: input in, time forward, a frame out. It knows nothing of windows, so a test can run all of it."""

from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager

from smithereens.app.screenshots import save_screenshot
from smithereens.audio.sound import Levels
from smithereens.core.codes import has_code
from smithereens.gfx.camera import Rect
from smithereens.gfx.color import fade
from smithereens.gfx.ease import pop, settle
from smithereens.gfx.frame import Frame
from smithereens.ui import layout
from smithereens.ui.actions import FULLSCREEN, MUTE, SCREENSHOT
from smithereens.ui.context import Context, Screen, menu_cues
from smithereens.ui.inputs import DeviceFault, FileGiven, FocusLost, Input, Pasted, Press, Quit
from smithereens.ui.menu import Menu
from smithereens.ui.pen import Pen
from smithereens.ui.theme import NAVY, RAISED

_FADE_SECONDS = 0.25
_FILE_NOTICE_SECONDS = 12.0
_FAULT_NOTICE_SECONDS = 6.0
_NOTICE_WIDTH = 760
_ICON_ROOM = 36
_NO_CODE = "There is no code in that. Copy the whole of a level's code or link, and try again."


class App:
    def __init__(self, context: Context) -> None:
        self.context = context
        self._world: Screen | None = None
        self._world_since = 0.0
        self._top: Screen | None = None
        self._screenshots: deque[Iterator[None]] = deque()
        """The work that is left on each screenshot that is being saved."""
        context.sound.prepare(menu_cues().values())

    @property
    def running(self) -> bool:
        return bool(self.context.screens)

    def handle(self, event: Input) -> None:
        context = self.context
        heard = context.inputs.feed(event)
        if heard is None or not self.running:
            return
        if isinstance(heard, Quit):
            context.quit()
        elif isinstance(heard, FileGiven):
            self.handle(FocusLost())
            context.screens[0].handle(heard)
        elif isinstance(heard, Pasted) and not context.screens[-1].takes_paste:
            self._open_pasted(heard)
        elif isinstance(heard, DeviceFault):
            context.notify(heard.words, _FAULT_NOTICE_SECONDS)
        elif not (
            isinstance(heard, Press) and not context.screens[-1].captures_input and self._switch(heard)
        ):
            with self._contained():
                context.screens[-1].handle(heard)

    def _open_pasted(self, pasted: Pasted) -> None:
        """In a match, Ctrl and V may be two of the game's keys, so a paste with no code in it is let pass."""
        if has_code(pasted.text):
            self.handle(FocusLost())
            self.context.screens[0].handle(pasted)
        elif isinstance(self.context.screens[-1], Menu):
            self.context.notify(_NO_CODE, _FAULT_NOTICE_SECONDS)

    def _switch(self, press: Press) -> bool:
        """Acts on the keys that work everywhere."""
        context = self.context
        if context.means(press.control, MUTE):
            context.profile.set(muted=not context.settings.muted)
            context.notify("Sound off" if context.settings.muted else "Sound on", topic="mute")
        elif context.means(press.control, FULLSCREEN):
            context.profile.set(fullscreen=not context.settings.fullscreen)
        elif context.means(press.control, SCREENSHOT):
            self._screenshots.append(save_screenshot(context, self._draw_screens()))
        else:
            return False
        return True

    def update(self, seconds: float, *, held: bool = False) -> None:
        """Moves time on. While `held`, the screens stand still, and only sound and rooms go on."""
        context = self.context
        context.time += seconds
        self._refresh_for_new_menu()
        with self._contained():
            for screen in list(context.screens):
                screen.poll()
            if self.running and not held:
                top = context.screens[-1]
                world = self._nearest_world()
                if world and world is not top:
                    world.update_behind(seconds)
                if top in context.screens:
                    top.update(seconds)
            self._update_sound()
        if (world := self._nearest_world()) is not self._world:
            self._world = world
            self._world_since = context.time
        self._work_on_screenshots()
        self._update_notices(seconds)

    def _work_on_screenshots(self) -> None:
        try:
            if self._screenshots:
                next(self._screenshots[0])
        except StopIteration:
            self._screenshots.popleft()

    def _refresh_for_new_menu(self) -> None:
        """A menu opens on what is on disk now, whatever another copy of the program has saved."""
        screens = self.context.screens
        if screens and screens[-1] is not self._top:
            self._top = screens[-1]
            if isinstance(self._top, Menu):
                self.context.profile.refresh()

    @contextmanager
    def _contained(self) -> Iterator[None]:
        screens = self.context.screens[::-1]
        try:
            yield
        except Exception as error:
            if not any(screen.recover(error) for screen in screens):
                raise

    def _nearest_world(self) -> Screen | None:
        return next((screen for screen in reversed(self.context.screens) if screen.has_world), None)

    def _update_notices(self, seconds: float) -> None:
        context = self.context
        while context.profile.notices:
            context.notify(context.profile.notices.pop(0), _FILE_NOTICE_SECONDS)
            context.play_ui_cue("notice")
        for notice in context.notices:
            notice.age += seconds
            notice.seconds_left -= seconds
        context.notices = [notice for notice in context.notices if notice.seconds_left > 0]

    def _update_sound(self) -> None:
        settings = self.context.settings
        sound = self.context.sound
        master = 0 if settings.muted else settings.master / 100
        # Squared, because the ear hears that as even steps.
        levels = (
            (master * level / 100) ** 2 for level in (settings.music, settings.effects, settings.ambience)
        )
        sound.set_levels(Levels(*levels))
        tracks = (screen.soundtrack() for screen in reversed(self.context.screens))
        sound.background(*next(filter(None, tracks), (None,)))

    def _draw_screens(self) -> Frame:
        context = self.context
        frame = Frame(context.size)
        with self._contained():
            if world := self._nearest_world():
                world.draw_world(frame)
            context.screens[-1].draw(frame)
        return frame

    def draw(self) -> Frame:
        context = self.context
        frame = self._draw_screens()
        pen = Pen(context, frame)
        arrived = (context.time - self._world_since) / _FADE_SECONDS
        if arrived < 1:
            pen.layer.box(context.area.grown(2), fade(NAVY, 0.85 * (1 - settle(arrived))))
        self._draw_notices(pen)
        return frame

    def _draw_notices(self, pen: Pen) -> None:
        area = self.context.area
        y = self.context.screens[-1].notices_top if self.running else 0
        for notice in self.context.notices[-4:]:
            lines = pen.wrap(notice.text, 17, _NOTICE_WIDTH)
            width = min(_NOTICE_WIDTH, max(pen.width(line, 17, "body") for line in lines)) + 2
            height = len(lines) * pen.line_height(17) + 1
            shown = settle(min(notice.age, notice.seconds_left) / 0.2)
            words = Rect(area.cx - width / 2, y + 12 - (1 - shown) * (y + height + 30), width, height)
            card = words.grown(11)
            pen.card(layout.inset(card, left=-_ICON_ROOM) if notice.icon else card, 14, RAISED)
            if notice.icon:
                pen.icon(notice.icon, card.x - _ICON_ROOM / 2 + 6, card.cy, scale=1.1 * pop(notice.age / 0.5))
            pen.paragraph(notice.text, words, 17, align="centre")
            y += (height + 30) * shown
