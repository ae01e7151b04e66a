"""The rows that a sheet is made of. Each reads and sets a slot."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import partial
from math import isfinite
from typing import Any

from smithereens.core.errors import printable
from smithereens.gfx.camera import Rect
from smithereens.gfx.ease import clamp
from smithereens.kit.editor.buttons import ToolButton
from smithereens.kit.editor.palette import Picture
from smithereens.kit.editor.sheet import Row, Sheet
from smithereens.kit.editor.slots import Slot
from smithereens.ui import layout
from smithereens.ui.layout import FILL
from smithereens.ui.list_menu import ListMenu
from smithereens.ui.pen import Pen
from smithereens.ui.text_entry import TextEntry
from smithereens.ui.theme import DANGER
from smithereens.ui.widgets import ON_OFF, Button, Choice, MenuItem, Tile, Widget

_NUMBER_KEYS = ("123456", "7890.-")
_MOST_CYCLED = 4  # With more options than this, choosing opens a list.
_LABEL_SIZE = 19
_LABEL_MARGINS = 18
_SMALLEST_PICTURE = 26


@dataclass
class _Stepper(Choice[Any]):
    """A choice whose ends step through the values, and whose middle opens a quicker way to one."""

    step: Callable[[int], object]
    open_more: Callable[[], object]

    def adjust(self, step: int) -> bool:
        self.step(step)
        return True

    def confirm(self) -> bool:
        self.open_more()
        return True

    def click(self, x: float) -> bool:
        field = self.field
        if field.x - 10 <= x < field.x + field.w / 4:
            return self.adjust(-1)
        return self.adjust(1) if x > field.right - field.w / 4 else self.confirm()


@dataclass
class Text(Row):
    """A row that holds some words."""

    label: str
    slot: Slot
    longest: int
    about: str = ""

    def widgets(self, sheet: Sheet, rect: Rect) -> list[Widget]:
        words = printable(" ".join(self.slot.get().split()))
        ask = sheet.opens(TextEntry, self.label, words, self.slot.set, self.longest)
        return [Button(rect, self.label, ask, note=words or "None")]


@dataclass
class Number(Row):
    """A whole number, unless `step` is a float. Given words for `none`, a step below `low` leaves it out."""

    label: str
    slot: Slot
    low: float
    high: float
    step: float = 1
    _: KW_ONLY
    none: str | None = None
    usual: float | None = None
    """The value that a step up from none gives, if that is not `low`."""
    unit: str = ""
    about: str = ""

    def widgets(self, sheet: Sheet, rect: Rect) -> list[Widget]:
        value = self.slot.get()
        figure = "" if value is None else f"{value:g}" if isinstance(value, float) else str(value)
        words = f"{figure}{self.unit}" if figure else self.none or ""
        question = f"{self.label}, from {self.low:g} to {self.high:g}"
        ask = sheet.opens(TextEntry, question, figure, partial(self._accept, sheet), 9, _NUMBER_KEYS)
        return [_Stepper(rect, self.label, {0: words}, 0, self.slot.set, self._step, ask)]

    def _step(self, direction: int) -> None:
        value = self.slot.get()
        if value is None:
            self._set(self.low if self.usual is None else self.usual)
        elif self.none and direction < 0 and value <= self.low:
            self.slot.set(None)
        else:
            self._set(clamp(value, self.low, self.high) + direction * self.step)

    def _accept(self, sheet: Sheet, typed: str) -> None:
        if not typed and self.none:
            self.slot.set(None)
            return
        try:
            self._set(float(typed))
        except ValueError:
            sheet.context.notify(f"That is not a number from {self.low:g} to {self.high:g}.", 3)

    def _set(self, value: float) -> None:
        value = clamp(value, self.low, self.high) if isfinite(value) else self.low
        self.slot.set(round(float(value), 4) if isinstance(self.step, float) else round(value))


@dataclass
class Pick(Row):
    """One of some options, each under its label. A word in the file matches in any case."""

    label: str
    slot: Slot
    options: Mapping[Any, str]
    about: str = ""

    def widgets(self, sheet: Sheet, rect: Rect) -> list[Widget]:
        value = self.slot.get()
        if isinstance(value, str) and value not in self.options:
            value = value.strip().lower()
        options = self.options if value in self.options else {value: printable(str(value)), **self.options}
        choice = Choice(rect, self.label, options, value, self.slot.set)
        if len(options) <= _MOST_CYCLED:
            return [choice]
        values = list(options)

        def item(index: int) -> MenuItem:
            return MenuItem(options[values[index]], partial(self.slot.set, values[index]))

        show_all = sheet.opens(ListMenu, self.label, len(values), item, values.index(value))
        return [_Stepper(rect, self.label, options, value, self.slot.set, choice.adjust, show_all)]


def toggle(label: str, slot: Slot, about: str = "") -> Row:
    return Pick(label, slot, ON_OFF, about)


def membership(slot: Slot, options: Mapping[str, str]) -> list[Row]:
    """A switch for each option, which is on if the option is in a list."""

    def has(option: str, chosen: Sequence[str]) -> bool:
        return option in [word.strip().lower() for word in chosen]

    def with_choice(option: str, chosen: Sequence[str], wanted: bool) -> list[str]:
        return [each for each in options if (wanted if each == option else has(each, chosen))]

    return [
        toggle(label, slot.view(partial(has, option), partial(with_choice, option)))
        for option, label in options.items()
    ]


@dataclass
class Note(Row):
    """A row that only says something."""

    words: str

    def widgets(self, sheet: Sheet, rect: Rect) -> list[Widget]:
        return [Tile(rect, lambda pen, rect, focus: pen.paragraph(self.words, rect, 17), None)]


@dataclass
class Command(Row):
    """A row that is a button."""

    label: str
    act: Callable[[], object]
    icon: str | None = None
    about: str = ""

    def widgets(self, sheet: Sheet, rect: Rect) -> list[Widget]:
        return [Button(rect, self.label, self.act, self.icon)]


@dataclass
class PicturedButton(Button):
    """A button with as many of its pictures as fit beside its label."""

    pictures: Sequence[Picture] = ()

    def draw(self, pen: Pen, focus: float) -> None:
        super().draw(pen, focus)
        row = self.rect.grown(-5)
        room = max(0, row.w - pen.width(self.label, _LABEL_SIZE) - _LABEL_MARGINS)
        shown = self.pictures[: int(room // _SMALLEST_PICTURE)]
        for number, picture in enumerate(reversed(shown), 1):
            side = min(row.h, room / len(shown))
            picture(pen.layer, Rect(row.right - number * side, row.cy - side / 2, side, side))


@dataclass
class Section(Row):
    """Opens a sheet of more rows. It shows a `note` or up to five `pictures`."""

    label: str
    rows: Callable[[], Sequence[Row]]
    note: str = ""
    pictures: Sequence[Picture] = ()
    about: str = ""

    def widgets(self, sheet: Sheet, rect: Rect) -> list[Widget]:
        label = printable(self.label)
        open_it = sheet.opens(Sheet, label, self.rows)
        return [PicturedButton(rect, label, open_it, note=printable(self.note), pictures=self.pictures[:5])]


@dataclass
class _Entry(Row):
    row: Row
    entries: Slot
    index: int
    can_remove: bool

    def __post_init__(self) -> None:
        self.about = self.row.about

    def widgets(self, sheet: Sheet, rect: Rect) -> list[Widget]:
        up, remove, rest = layout.split_columns(rect, rect.h, rect.h, FILL, gap=4)
        move_up = partial(self.entries.update, self._moved_up) if self.index else None
        take_out = partial(self.entries.update, self._removed) if self.can_remove else None
        return [
            *self.row.widgets(sheet, rest),
            ToolButton(up, "Move up", "up", move_up),
            ToolButton(remove, "Remove", "bin", take_out, color=DANGER),
        ]

    def _moved_up(self, entries: Any) -> Any:
        index = self.index
        return type(entries)(
            [*entries[: index - 1], entries[index], entries[index - 1], *entries[index + 1 :]]
        )

    def _removed(self, entries: Any) -> Any:
        return type(entries)([*entries[: self.index], *entries[self.index + 1 :]])


def entries(
    slot: Slot, row: Callable[[int, Slot], Row], add: str, new: Callable[[Any], object], counts: range
) -> list[Row]:
    """The rows of a list, whose entries can be moved up, removed and added to while it has one of `counts`.

    `row` is given each entry's number, from 1, and its slot. `new` is given the list, and makes an entry.
    """
    count = len(slot.get())
    rows: list[Row] = [
        _Entry(row(index + 1, slot[index]), slot, index, count > counts[0]) for index in range(count)
    ]
    if count < counts[-1]:
        rows.append(Command(add, partial(slot.update, lambda old: type(old)([*old, new(old)])), "plus"))
    return rows


def map_size_rows(cells: Slot, sides: range) -> list[Row]:
    """The width and the height of the map in a slot that holds a `CellMap`."""
    width = cells.view(lambda old: old.width, lambda old, width: old.resized(width, old.height))
    height = cells.view(lambda old: old.height, lambda old, height: old.resized(old.width, height))
    about = "The map grows and shrinks at its right and its bottom."
    return [
        Number("Width", width, sides[0], sides[-1], about=about),
        Number("Height", height, sides[0], sides[-1], about=about),
    ]
