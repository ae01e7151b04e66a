"""A screen of widgets with one focus, which keys, a pad, the mouse and a finger all move."""

from collections import defaultdict
from collections.abc import Callable
from math import inf

from smithereens.gfx.camera import Camera, Rect
from smithereens.gfx.ease import approach, settle
from smithereens.gfx.frame import Frame
from smithereens.ui.actions import CANCEL, CONFIRM, DOWN, LEFT, RIGHT, UP, Action
from smithereens.ui.context import Context, Screen
from smithereens.ui.inputs import Finger, FocusLost, Input, Pointer, Press, Release
from smithereens.ui.pen import Pen
from smithereens.ui.theme import VEIL
from smithereens.ui.widgets import Button, SettingRow, Widget

_WAYS = {LEFT: (-1, 0), RIGHT: (1, 0), UP: (0, -1), DOWN: (0, 1)}
_REPEAT_AFTER, _REPEAT_EVERY = 0.38, 0.09
_ARRIVAL_SECONDS, _ARRIVAL_DROP = 0.22, 18
_CLICK = "mouse:left"


class Menu(Screen):
    heading = ""
    veil = VEIL
    in_order = False
    """Up and down follow the widgets' order, for columns of rows that keep left and right to themselves."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.focus = 0
        self._glows: defaultdict[int, float] = defaultdict(float)
        self._dragging = False
        self._repeat: tuple[Press, tuple[int, int], float] | None = None

    def widgets(self) -> list[Widget]:
        raise NotImplementedError

    def decorate(self, pen: Pen) -> None:
        """Draws what lies under the widgets."""

    def shortcuts(self) -> dict[Action, Callable[[], object]]:
        return {}

    def cancel(self) -> None:
        self.context.close(self)

    def back_button(self) -> Button:
        page = self.context.page
        return Button(Rect(page.x + 36, page.bottom - 76, 150, 52), "Back", self.cancel, shortcut=CANCEL)

    @property
    def camera(self) -> Camera:
        """A menu slides up into place as it arrives."""
        arrived = settle((self.context.time - self.context.changed_at) / _ARRIVAL_SECONDS)
        return self.context.camera.nudged(0, _ARRIVAL_DROP * (1 - arrived))

    def handle(self, event: Input) -> None:
        match event:
            case Pointer(x, y) | Finger(_, "move", x, y):
                self._point(x, y)
            case Finger(_, "down", x, y):
                self._click(x, y)
            case Press(_, control) if control == _CLICK and self.context.inputs.pointer:
                self._click(*self.context.inputs.pointer)
            case Press():
                self._press(event)
            case Release() | Finger() | FocusLost():
                self._dragging = False

    def _focused(self, widgets: list[Widget]) -> Widget:
        self.focus = min(self.focus, len(widgets) - 1)
        return widgets[self.focus]

    def _press(self, press: Press) -> None:
        context = self.context
        for action, way in _WAYS.items():
            if context.means(press.control, action):
                self._repeat = press, way, context.time + _REPEAT_AFTER
                self._steer(*way)
                return
        if context.means(press.control, CONFIRM):
            context.play_ui_cue("confirm" if self._focused(self.widgets()).confirm() else "refuse")
            return
        for action, act in ({CANCEL: self.cancel} | self.shortcuts()).items():
            if context.means(press.control, action):
                context.play_ui_cue("cancel" if action is CANCEL else "confirm")
                act()
                return

    def _steer(self, dx: int, dy: int) -> None:
        widgets = self.widgets()
        focused = self._focused(widgets)
        if dx and isinstance(focused, SettingRow):
            focused.adjust(dx)
            self.context.play_ui_cue("adjust")
        else:
            self._move_focus(self.neighbour(widgets, self.focus, dx, dy))

    def neighbour(self, widgets: list[Widget], index: int, dx: int, dy: int) -> int:
        """Where the focus goes from a widget. A row keeps left and right for itself."""
        if dy and self.in_order:
            return (index + dy) % len(widgets)
        if dx and isinstance(widgets[index], SettingRow):
            return index
        start = widgets[index].rect
        costs = [_distance(start, widget.rect, dx, dy) for widget in widgets]
        if min(costs) == inf and dy:  # Off the top or bottom, come round from the other end.
            far_end = start.moved(0, -dy * self.context.area.h)
            costs = [_distance(far_end, widget.rect, dx, dy) for widget in widgets]
        return costs.index(min(costs)) if min(costs) < inf else index

    def _move_focus(self, index: int) -> None:
        if index != self.focus:
            self.focus = index
            self.context.play_ui_cue("focus")

    def _point(self, pixel_x: float, pixel_y: float) -> Widget | None:
        """Returns the widget under the pointer, which now has the focus."""
        x, y = self.camera.to_world(pixel_x, pixel_y)
        widgets = self.widgets()
        if self._dragging:
            if self._focused(widgets).drag(x):
                self.context.play_ui_cue("adjust")
            return None
        for index, widget in enumerate(widgets):
            if widget.rect.contains(x, y):
                self._move_focus(index)
                return widget
        return None

    def _click(self, pixel_x: float, pixel_y: float) -> None:
        self._dragging = False
        if widget := self._point(pixel_x, pixel_y):
            self._dragging = done = widget.click(self.camera.to_world(pixel_x, pixel_y)[0])
            self._dragging &= self in self.context.screens[-1:]
            self.context.play_ui_cue("confirm" if done else "refuse")

    def update(self, seconds: float) -> None:
        for index in {*self._glows, self.focus}:
            self._glows[index] = approach(self._glows[index], index == self.focus, 24, seconds)
        if self._repeat:
            press, way, due = self._repeat
            if (press.device, press.control) not in self.context.inputs.down:
                self._repeat = None
            elif self.context.time >= due:
                self._repeat = press, way, self.context.time + _REPEAT_EVERY
                self._steer(*way)

    def draw(self, frame: Frame) -> None:
        frame.veil = self.veil
        pen = Pen(self.context, frame, self.camera)
        if self.heading:
            page = self.context.page
            pen.text(self.heading, page.x + 40, page.y + 52, 40, outline=3, fit=page.w - 80)
        self.decorate(pen)
        widgets = self.widgets()
        self._focused(widgets)
        for index, widget in enumerate(widgets):
            if isinstance(widget, Button) and widget.shortcut is CONFIRM and index != self.focus:
                widget.shortcut = None  # Confirm goes to whatever has the focus.
            widget.draw(pen, self._glows[index])

    def draw_hints(self, pen: Pen, *extra: tuple[Action, str]) -> None:
        """How to get about, at the bottom right."""
        hints = [
            ([UP, DOWN, LEFT, RIGHT], "Choose"),
            ([CONFIRM], "Select"),
            *(([a], label) for a, label in extra),
        ]
        page = self.context.page
        pen.hints(
            [(pen.controls_of(keys), label) for keys, label in hints], page.right - 36, page.bottom - 50
        )


def _distance(start: Rect, end: Rect, dx: int, dy: int) -> float:
    """How far `end` is in a direction. Being off to one side counts for much more."""
    if dx:
        ahead = end.x - start.right if dx > 0 else start.x - end.right
        aside, drift = max(0.0, end.y - start.bottom + 1, start.y - end.bottom + 1), abs(end.cy - start.cy)
    else:
        ahead = end.y - start.bottom if dy > 0 else start.y - end.bottom
        aside, drift = max(0.0, end.x - start.right + 1, start.x - end.right + 1), abs(end.cx - start.cx)
    return ahead + (1.5 if dy else 6) * aside + drift / 100 if ahead >= 0 else inf
