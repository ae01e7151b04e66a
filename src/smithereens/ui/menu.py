"""A screen of widgets with one focus, which keys, a pad, the mouse and a finger all move."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from smithereens.gfx.camera import Camera, Rect
from smithereens.gfx.ease import approach, settle
from smithereens.gfx.frame import Frame
from smithereens.ui import focus
from smithereens.ui.actions import CANCEL, CONFIRM, DOWN, LEFT, RIGHT, UP, Action
from smithereens.ui.context import FINGER_REACH, Context, Screen
from smithereens.ui.inputs import Finger, FocusLost, Input, Pointer, Press, Release
from smithereens.ui.layout import FILL, Cell, aligned, column, inset
from smithereens.ui.pen import Pen
from smithereens.ui.scrolling import ScrollList, Swipe
from smithereens.ui.theme import CARD, MUTED, VEIL
from smithereens.ui.widgets import Button, SettingRow, Slider, Widget

_DIRECTIONS = {LEFT: (-1, 0), RIGHT: (1, 0), UP: (0, -1), DOWN: (0, 1)}
_WHEEL_ROWS = {"mouse:wheel-up": -1, "mouse:wheel-down": 1}
_CLICK = "mouse:left"
_REPEAT_AFTER_SECONDS = 0.38
_REPEAT_EVERY_SECONDS = 0.09
_ARRIVAL_SECONDS = 0.22
_ARRIVAL_DROP = 18
_SIDE_MARGIN = 36
_FINGER_ROW_HEIGHT = 74  # On a phone held sideways, that is 40 points.
_FINGER_ROW_GAP = 6


@dataclass
class _HeldDirection:
    """A direction that repeats for as long as its control is down."""

    press: Press
    direction: tuple[int, int]
    repeats_at: float


class Menu(Screen):
    heading = ""
    veil = VEIL
    notices_top: float = 6
    most_notices = 1  # There is room for one, over the words that head a menu.
    in_order = False
    """Whether up and down follow the widgets' order, as suits several columns of settings."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.focus = 0
        """The index of the widget that has the focus."""
        self.for_fingers = context.by_touch
        """Whether the menu is laid out for fingers. That changes only between presses."""
        self._revealed_focus: int | None = None
        self._last_laid_out: list[Widget] = []
        self._glows: defaultdict[int, float] = defaultdict(float)
        self._dragging_widget = False
        self._dragged_list: ScrollList | None = None
        self._swipe: Swipe | None = None
        self._held: _HeldDirection | None = None

    def widgets(self) -> list[Widget]:
        """The menu's widgets, made afresh. One with nothing to choose has only its way back."""
        return [self.back_button()]

    def decorate(self, pen: Pen) -> None:
        """Draws what lies under the widgets."""
        self.draw_hints(pen)

    def draw_over_widgets(self, pen: Pen, focused: Widget) -> None:
        """Draws what goes with the widget that has the focus."""

    def shortcuts(self) -> dict[Action, Callable[[], object]]:
        """What each action does wherever the focus is."""
        return {}

    def takes_two_taps(self, index: int) -> bool:
        """Whether a first tap only gives a widget the focus, since a finger cannot hover to read of it."""
        return False

    def cancel(self) -> None:
        self.context.close(self)

    @property
    def body(self) -> Rect:
        """The part of the page between the heading and the footer."""
        return inset(self.context.page, _SIDE_MARGIN, 100, _SIDE_MARGIN, 96)

    @property
    def footer(self) -> Rect:
        """The row along the bottom of the page, which starts with the Back button."""
        under = 12 if self.for_fingers else 24
        page = inset(self.context.page, _SIDE_MARGIN, 0, _SIDE_MARGIN, under)
        return aligned(page, FILL, self.row_height(52), down="bottom")

    def row_height(self, usual: float) -> float:
        """The height of a row that is `usual` for a mouse."""
        return max(usual, _FINGER_ROW_HEIGHT) if self.for_fingers else usual

    def column(self, area: Rect, cells: Sequence[Cell], *, height: float, gap: float) -> list[Widget]:
        """Widgets one under another. For fingers, they are as much taller as `area` has room for."""
        if self.for_fingers and cells:
            gap = _FINGER_ROW_GAP
            height = min(self.row_height(height), (area.h + gap) / len(cells) - gap)
        return column(area, cells, height=height, gap=gap)

    def back_button(self) -> Button:
        return Button(aligned(self.footer, 150, FILL, "left"), "Back", self.cancel, shortcut=CANCEL)

    @property
    def camera(self) -> Camera:
        """The camera of the menu, which slides up into place as it arrives."""
        arrived = settle((self.context.time - self.context.changed_at) / _ARRIVAL_SECONDS)
        return self.context.camera.nudged(0, _ARRIVAL_DROP * (1 - arrived))

    def _laid_out(self) -> list[Widget]:
        """The widgets, with the focus on one of them and its list scrolled to it if it has moved."""
        widgets = self.widgets()
        self._keep_focus_in_place(widgets)
        focused = widgets[self.focus]
        moved = self.focus != self._revealed_focus
        self._revealed_focus = self.focus
        if moved and focused.scroll_list and not focused.visible:
            focused.scroll_list.reveal(focused.rect)
            return self.widgets()
        return widgets

    def _keep_focus_in_place(self, widgets: list[Widget]) -> None:
        """When other widgets come or go, the focus stays on its own, or on the one in its place.

        On the first widget it stays first, since that is where each menu has its main button.
        """
        before = self._last_laid_out
        self._last_laid_out = widgets
        if self.focus and len(widgets) != len(before) and self.focus == self._revealed_focus:
            self.focus = focus.successor(widgets, before[self.focus])
        self.focus = min(self.focus, len(widgets) - 1)

    def handle(self, event: Input) -> None:
        match event:
            case Finger(number, "down", x, y):
                self._touch(number, *self.camera.to_world(x, y))
            case Finger() if self._swipe:
                self._follow_swipe(self._swipe, event)
            case Pointer(x, y) | Finger(_, "move", x, y):
                self._point(*self.camera.to_world(x, y))
            case Press(_, control) if control == _CLICK and self.context.inputs.pointer:
                self._click(*self.camera.to_world(*self.context.inputs.pointer))
            case Press():
                self._press(event)
            case Release() | Finger() | FocusLost():
                self._stop_dragging()

    def _press(self, press: Press) -> None:
        context = self.context
        self._swipe = None
        for action, direction in _DIRECTIONS.items():
            if context.means(press.control, action):
                self._held = _HeldDirection(press, direction, context.time + _REPEAT_AFTER_SECONDS)
                self.steer(*direction)
                return
        if context.means(press.control, CONFIRM):
            widgets = self._laid_out()
            context.play_ui_cue("confirm" if widgets[self.focus].confirm() else "refuse")
            return
        for action, act in ({CANCEL: self.cancel} | self.shortcuts()).items():
            if context.means(press.control, action):
                context.play_ui_cue("cancel" if action is CANCEL else "confirm")
                act()
                return
        if rows := _WHEEL_ROWS.get(press.control):
            for scroll_list in _scroll_lists(self._laid_out()):
                scroll_list.scroll_by(rows)
            self._keep_focus_in_view()

    def steer(self, dx: int, dy: int) -> None:
        """Acts on a direction, as it is pressed and each time that it repeats."""
        widgets = self._laid_out()
        focused = widgets[self.focus]
        if dx and isinstance(focused, SettingRow):
            focused.adjust(dx)
            self.context.play_ui_cue("adjust")
        else:
            self._move_focus(self.neighbour(widgets, self.focus, dx, dy))

    def neighbour(self, widgets: list[Widget], index: int, dx: int, dy: int) -> int:
        """The index of the widget that the focus goes to from the one at `index`."""
        if dy and self.in_order:
            return (index + dy) % len(widgets)
        return focus.neighbour(widgets, index, dx, dy, self.context.area.h)

    def _move_focus(self, index: int) -> None:
        if index != self.focus:
            self.focus = index
            self.context.play_ui_cue("focus")

    def _keep_focus_in_view(self) -> None:
        """After a list has been scrolled from under the focus, moves it to the nearest row in view."""
        widgets = self.widgets()
        focused = widgets[self.focus]
        if not focused.visible:
            in_view = [n for n, each in enumerate(widgets) if each.visible and each.scroll_list]
            self._move_focus(
                min(in_view, key=lambda n: (widgets[n].rect.x != focused.rect.x, abs(n - self.focus)))
            )

    def index_at(self, widgets: list[Widget], x: float, y: float) -> int | None:
        """The index of the widget under a point. A finger that is on none gets the nearest in its reach."""
        reach = FINGER_REACH if self.context.by_touch else 0
        near = [n for n, each in enumerate(widgets) if each.visible and each.rect.grown(reach).contains(x, y)]
        return min(near, key=lambda n: _gap(widgets[n].rect, x, y), default=None)

    def _point(self, x: float, y: float) -> Widget | None:
        """Returns the widget under the pointer, which now has the focus."""
        widgets = self._laid_out()
        if self._dragged_list and self._dragged_list.overflows:
            self._dragged_list.drag_thumb(y)
            self._keep_focus_in_view()
            return None
        if self._dragging_widget:
            if widgets[self.focus].drag(x):
                self.context.play_ui_cue("adjust")
            return None
        index = self.index_at(widgets, x, y)
        if index is None:
            return None
        self._move_focus(index)
        return widgets[index]

    def _touch(self, finger: int, x: float, y: float) -> None:
        """A finger presses as it comes down, except on a list, which it may be about to drag."""
        widgets = self._laid_out()
        scroll_list = next((each for each in _scroll_lists(widgets) if each.contains(x, y)), None)
        index = self.index_at(widgets, x, y)
        if scroll_list:
            self._stop_dragging()
            self._point(x, y)
            self._swipe = Swipe(scroll_list, finger, x, y)
        elif index is not None and index != self.focus and self.takes_two_taps(index):
            self._stop_dragging()
            self._move_focus(index)
        else:
            self._click(x, y)

    def _follow_swipe(self, swipe: Swipe, finger: Finger) -> None:
        if finger.id != swipe.finger:
            return
        x, y = self.camera.to_world(finger.x, finger.y)
        if finger.phase == "up":
            if swipe.is_tap:
                self._click(*swipe.start)
            self._stop_dragging()
        elif swipe.turns_sideways(x, y) and isinstance(self._point(*swipe.start), Slider):
            self._click(*swipe.start)
            self._point(x, y)
        else:
            swipe.move_to(x, y)
            self._keep_focus_in_view()

    def _click(self, x: float, y: float) -> None:
        self._stop_dragging()
        scroll_lists = _scroll_lists(self._laid_out())
        self._dragged_list = next((each for each in scroll_lists if each.bar.contains(x, y)), None)
        if widget := self._point(x, y):
            done = widget.click(x)
            self._dragging_widget = done and self.is_on_top
            self.context.play_ui_cue("confirm" if done else "refuse")

    def _stop_dragging(self) -> None:
        self._dragging_widget = False
        self._dragged_list = None
        self._swipe = None

    def _suit_the_device(self) -> None:
        """A press lands on what was drawn under it, and so does the rest of its drag."""
        is_dragging = self._swipe or self._dragging_widget or self._dragged_list
        if self.for_fingers != self.context.by_touch and not is_dragging:
            self.for_fingers = self.context.by_touch
            self._revealed_focus = None

    def update(self, seconds: float) -> None:
        self._suit_the_device()
        for index in {*self._glows, self.focus}:
            self._glows[index] = approach(self._glows[index], index == self.focus, 24, seconds)
        if held := self._held:
            if (held.press.device, held.press.control) not in self.context.inputs.down:
                self._held = None
            elif self.context.time >= held.repeats_at:
                held.repeats_at = self.context.time + _REPEAT_EVERY_SECONDS
                self.steer(*held.direction)

    def draw(self, frame: Frame) -> None:
        frame.veil = self.veil
        pen = Pen(self.context, frame, self.camera)
        if self.heading:
            page = self.context.page
            pen.text(self.heading, page.x + 40, page.y + 52, 40, outline=3, fit=page.w - 80)
        self.decorate(pen)
        widgets = self._laid_out()
        for index, widget in enumerate(widgets):
            if isinstance(widget, Button) and widget.shortcut is CONFIRM and index != self.focus:
                widget.shortcut = None  # Confirm goes to whatever has the focus.
            if widget.visible:
                widget.draw(pen, self._glows[index])
        for scroll_list in _scroll_lists(widgets):
            pen.layer.box(aligned(scroll_list.bar, 12, FILL, "right"), CARD, 6)
            pen.layer.box(aligned(scroll_list.thumb, 12, FILL, "right"), MUTED, 6)
        self.draw_over_widgets(pen, widgets[self.focus])

    def draw_hints(self, pen: Pen, *extra: tuple[Action, str]) -> None:
        """Draws the keys for getting about, at the bottom right."""
        hints = [([UP, DOWN, LEFT, RIGHT], "Choose"), ([CONFIRM], "Select")]
        hints += [([action], label) for action, label in extra]
        footer = self.footer
        pen.hints([(pen.controls_of(keys), label) for keys, label in hints], footer.right, footer.cy)


def _gap(rect: Rect, x: float, y: float) -> float:
    """How far a point is outside a rectangle."""
    return max(0, rect.x - x, x - rect.right, rect.y - y, y - rect.bottom)


def _scroll_lists(widgets: list[Widget]) -> list[ScrollList]:
    """The lists among `widgets` that have more rows than they show."""
    lists = dict.fromkeys(widget.scroll_list for widget in widgets)
    return [each for each in lists if each and each.overflows]
