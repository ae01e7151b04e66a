"""Widgets. A menu makes them afresh whenever it needs them, so they hold no state of their own."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from dataclasses import field as dataclass_field
from functools import partial
from math import pi
from typing import Any, Generic, NamedTuple, TypeVar

from smithereens.gfx.camera import Rect
from smithereens.gfx.color import mix
from smithereens.gfx.ease import clamp
from smithereens.ui.actions import Action
from smithereens.ui.pen import Pen
from smithereens.ui.scrolling import ScrollList
from smithereens.ui.theme import ACCENT, CARD, DIM, MUTED, ON_ACCENT, RAISED, TEXT

T = TypeVar("T")
Name = TypeVar("Name", bound=str)

_RADIUS = 14
_KNOB_SHADE = 0xD9CCB8FF


@dataclass
class Widget:
    rect: Rect
    scroll_list: ScrollList | None = dataclass_field(default=None, kw_only=True)
    """The list that the widget scrolls with, if it is in one."""

    @property
    def visible(self) -> bool:
        return self.scroll_list is None or self.scroll_list.shows(self.rect)

    def confirm(self) -> bool:
        """Acts on the confirm key. Returns whether anything happened, as do `click` and `drag`."""
        return False

    def click(self, x: float) -> bool:
        return self.confirm()

    def drag(self, x: float) -> bool:
        return False

    def draw(self, pen: Pen, focus: float) -> None:
        """Draws the widget. `focus` eases between 0 and 1."""
        pen.card(self.rect, _RADIUS, mix(CARD, RAISED, round(focus, 1)))
        pen.halo(self.rect, _RADIUS, focus)


@dataclass
class Button(Widget):
    label: str
    act: Callable[[], object]
    icon: str | None = None
    gold: bool = False
    shortcut: Action | None = None
    """An action whose key the button shows. It is the menu that acts on it."""
    note: str = ""

    def confirm(self) -> bool:
        self.act()
        return True

    def draw(self, pen: Pen, focus: float) -> None:
        rect = self.rect
        color = TEXT
        y = self.rect.cy
        if self.gold:
            pen.halo(rect.grown(4), _RADIUS + 3, focus)
            pen.gold(rect)
            color = ON_ACCENT
            y = y - 2
        else:
            super().draw(pen, focus)
        left, right = rect.x + (50 if self.icon else 18), rect.right - 14
        if self.icon:
            pen.icon(self.icon, rect.x + 27, y, ON_ACCENT if self.gold else ACCENT)
        for control in pen.controls_of([self.shortcut] if self.shortcut else []):
            right -= pen.cap(control, right - pen.cap_width(control), y, dark=self.gold) + 8
        size = 22 if self.gold else 19
        if self.note:
            room = max(rect.w / 3, right - left - pen.width(self.label, size) - 12)
            right -= (
                pen.text(self.note, right, y, 15, color if self.gold else MUTED, "body", "right", fit=room)
                + 10
            )
        pen.text(self.label, left, y, size, color, fit=right - left)


class MenuItem(NamedTuple):
    """A button that has yet to be given its place."""

    label: str
    act: Callable[[], object]
    icon: str | None = None
    note: str = ""
    gold: bool = False
    shortcut: Action | None = None

    def button(self, rect: Rect) -> Button:
        return Button(rect, self.label, self.act, self.icon, self.gold, self.shortcut, self.note)


@dataclass
class Tile(Widget):
    """A button that its menu paints. With nothing to do, it can still take the focus."""

    paint: Callable[[Pen, Rect, float], None]
    act: Callable[[], object] | None

    def confirm(self) -> bool:
        if self.act:
            self.act()
        return self.act is not None

    def draw(self, pen: Pen, focus: float) -> None:
        self.paint(pen, self.rect, focus)


@dataclass
class SettingRow(Widget):
    """A label on the left, and something to adjust on the right."""

    label: str

    def adjust(self, step: int) -> bool:
        raise NotImplementedError

    @property
    def field(self) -> Rect:
        rect = self.rect
        left = rect.x + (min(rect.w * 0.48, rect.w - 210) if self.label else 8)
        return Rect(left, rect.y, rect.right - 8 - left, rect.h)

    def draw(self, pen: Pen, focus: float) -> None:
        super().draw(pen, focus)
        pen.text(
            self.label, self.rect.x + 16, self.rect.cy, 18, TEXT, "body", fit=self.field.x - self.rect.x - 18
        )


@dataclass
class Choice(SettingRow, Generic[T]):
    options: Mapping[T, str]
    value: T
    choose: Callable[[T], object]

    def adjust(self, step: int) -> bool:
        values = list(self.options)
        self.choose(values[(values.index(self.value) + step) % len(values)])
        return True

    def confirm(self) -> bool:
        return self.adjust(1)

    def click(self, x: float) -> bool:
        return self.adjust(-1 if self.field.x - 10 <= x < self.field.x + self.field.w / 3 else 1)

    def draw(self, pen: Pen, focus: float) -> None:
        super().draw(pen, focus)
        field = self.field
        arrows = mix(DIM, ACCENT, round(focus, 1))
        pen.icon("chevron", field.x + 12, field.cy, arrows, 0.8, pi)
        pen.icon("chevron", field.right - 12, field.cy, arrows, 0.8)
        pen.text(self.options[self.value], field.cx, field.cy, 18, TEXT, align="centre", fit=field.w - 48)


ON_OFF = {False: "Off", True: "On"}


def titled(names: Iterable[Name]) -> dict[Name, str]:
    """The options of a `Choice` whose values are their own labels."""
    return {name: name.title() for name in names}


@dataclass
class Slider(SettingRow):
    """A percentage, from 0 to 100 in fives."""

    value: int
    choose: Callable[[int], object]

    @property
    def track(self) -> Rect:
        field = self.field
        return Rect(field.x + 12, field.cy - 4, field.w - 84, 8)

    def adjust(self, step: int) -> bool:
        self._set(self.value + 5 * step)
        return True

    def click(self, x: float) -> bool:
        is_on_track = x >= self.field.x - 10
        if is_on_track:
            self.drag(x)
        return is_on_track  # Even on the knob, where nothing changes yet, so that it can be dragged.

    def drag(self, x: float) -> bool:
        return self._set(5 * round(20 * (x - self.track.x) / self.track.w))

    def _set(self, value: int) -> bool:
        value = int(clamp(value, 0, 100))
        if value != self.value:
            self.choose(value)
        return value != self.value

    def draw(self, pen: Pen, focus: float) -> None:
        super().draw(pen, focus)
        track = self.track
        pen.bar(track, self.value / 100, ACCENT)
        pen.layer.disc(
            track.x + track.w * self.value / 100, track.cy, 8 + 2 * focus, TEXT, bottom=_KNOB_SHADE
        )
        pen.text(str(self.value), self.rect.right - 16, track.cy, 18, TEXT, align="right")


class Field(NamedTuple):
    """How a menu shows one field of a struct."""

    name: str
    label: str
    choices: Mapping[Any, str] | None = None
    """The label of each value that the field may have, or None for a percentage."""


def field_cells(
    fields: Sequence[Field], values: object, change: Callable[..., object]
) -> list[Callable[[Rect], Widget]]:
    """A row, yet to be placed, for each field of `values`. Each calls `change(name=value)`."""

    def row(field: Field, rect: Rect) -> Widget:
        def choose(value: object) -> None:
            change(**{field.name: value})

        value = getattr(values, field.name)
        if field.choices is None:
            return Slider(rect, field.label, value, choose)
        choices = field.choices
        if value not in choices:  # A value from a file need not be one of the usual steps.
            choices = {value: str(value), **choices}
        return Choice(rect, field.label, choices, value, choose)

    return [partial(row, field) for field in fields]
