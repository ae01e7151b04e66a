"""The bars round the map: commands along the top, tools down the left, and the palette along the bottom."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from math import ceil
from typing import NamedTuple

from smithereens.gfx.camera import Rect
from smithereens.gfx.ease import clamp
from smithereens.kit.editor import actions
from smithereens.kit.editor.buttons import ToolButton
from smithereens.kit.editor.palette import Item
from smithereens.kit.editor.workbench import Tool, Workbench
from smithereens.ui import layout
from smithereens.ui.actions import Action
from smithereens.ui.context import DESIGN_SIZE
from smithereens.ui.layout import FILL, Cell
from smithereens.ui.pen import Pen, cached_draw
from smithereens.ui.theme import NAVY
from smithereens.ui.widgets import Widget

Commands = Mapping[Action, Callable[[], object] | None]
"""What each of the editor's actions does now, or None for one that can do nothing."""

GAP = 5
PADDING = 7
_POINTER_BUTTON = 48
_FINGER_BUTTON = 76
"""With the gap beside it, this is 44 pixels on a phone that is 390 high."""
_MOST_ICONS_IN_A_ROW = 10
_LEAST_PALETTE = 130
_TOOL_WORDS = {
    Tool.SELECT: "Drag a thing to move it, or drag a box round several.",
    Tool.DRAW: "Put down or paint what is chosen below.",
    Tool.BOX: "Drag out a box of what is chosen below.",
    Tool.FILL: "Fill a whole patch with what is chosen below.",
    Tool.ERASE: "Rub out. The right mouse button does this with any tool.",
    Tool.PAN: "Drag the view. So do two fingers, the middle button and the right stick.",
}
_EDIT_ICONS = {
    actions.SELECT_ALL: "grid",
    actions.DUPLICATE: "plus",
    actions.COPY: "copy",
    actions.PASTE: "paste",
    actions.MIRROR: "mirror",
    actions.FLIP: "flip",
    actions.TURN: "turn",
    actions.DELETE: "bin",
}
_VIEW_ICONS = {actions.ZOOM_IN: "zoom-in", actions.ZOOM_OUT: "zoom-out", actions.FIT: "fit"}


class Areas(NamedTuple):
    """Where the editor's bars and its map are on the screen."""

    top: Rect
    tools: Rect
    map: Rect
    bottom: Rect
    button: float
    """The side of a square button."""

    @classmethod
    def of(cls, window: Rect, *, for_fingers: bool = False) -> "Areas":
        """Buttons for fingers are larger, and so the tools take two columns."""
        button = _FINGER_BUTTON if for_fingers else _POINTER_BUTTON
        one_deep = button + 2 * PADDING
        two_deep = one_deep + GAP + button
        top, middle, bottom = layout.split_rows(window, one_deep, FILL, max(two_deep, _LEAST_PALETTE))
        tools, the_map = layout.split_columns(middle, two_deep if for_fingers else one_deep, FILL)
        return cls(top, tools, the_map, bottom, button)

    @property
    def icon_width(self) -> float:
        """The width of a button with no label, in a row. It is as near square as the window allows."""
        spare = (self.top.w - DESIGN_SIZE[0]) / _MOST_ICONS_IN_A_ROW
        return clamp(_POINTER_BUTTON + spare, _POINTER_BUTTON, self.button)


@cached_draw
def draw_bars(pen: Pen, areas: Areas) -> None:
    for bar in (areas.top, areas.tools, areas.bottom):
        pen.layer.box(bar.grown(0.5), NAVY)


def action_cell(
    commands: Commands, action: Action, icon: str, *, is_on: bool = False, about: str = ""
) -> Cell:
    return lambda rect: ToolButton(rect, action.label, icon, commands[action], action, is_on, about)


def tool_buttons(areas: Areas, bench: Workbench, commands: Commands) -> list[Widget]:
    def tool_button(tool: Tool, rect: Rect) -> Widget:
        action = actions.TOOLS[tool]
        return ToolButton(
            rect, action.label, tool.value, commands[action], action, tool is bench.tool, _TOOL_WORDS[tool]
        )

    def aid_button(rect: Rect) -> Widget:
        act = commands[actions.SNAP]
        if bench.cells.rows:
            return ToolButton(rect, "Paint both sides", "symmetry", act, actions.SNAP, bench.is_symmetric)
        return ToolButton(rect, "Snap", "magnet", act, actions.SNAP, bench.snaps)

    tools = [partial(tool_button, tool) for tool in bench.tools]
    aids = [aid_button, *(action_cell(commands, action, icon) for action, icon in _VIEW_ICONS.items())]
    area = layout.inset(areas.tools, PADDING, 0, PADDING)
    columns = round(area.w / areas.button)

    def block(cells: Sequence[Cell], down: layout.Down) -> list[Widget]:
        height = ceil(len(cells) / columns) * (areas.button + GAP) - GAP
        return layout.grid(layout.aligned(area, FILL, height, down=down), cells, columns=columns, gap=GAP)

    return [*block(tools, "top"), *block(aids, "bottom")]


def palette_buttons(
    areas: Areas,
    bench: Workbench,
    details: Cell,
    commands: Commands,
    choose: Callable[[Item], object],
    shelf: int,
) -> list[Widget]:
    """The tabs of the shelves and the buttons for the selection, over the items of one shelf."""
    shelves = bench.toolset.shelves
    upper, lower = layout.split_rows(areas.bottom.grown(-PADDING), areas.button, FILL, gap=GAP)
    edits = [details, *(action_cell(commands, action, icon) for action, icon in _EDIT_ICONS.items())]
    edit_widths = [124, *[areas.icon_width] * len(_EDIT_ICONS)]
    tabs_area, edits_area = layout.split_columns(
        upper, FILL, sum(edit_widths) + GAP * len(_EDIT_ICONS), gap=20
    )
    tabs: list[Cell] = [
        partial(ToolButton, label=each.name, icon=None, act=partial(choose, each.items[0]), is_on=n == shelf)
        for n, each in enumerate(shelves)
    ]
    items = [partial(_item_button, item, item is bench.item, choose) for item in shelves[shelf].items]
    return [
        *layout.row(edits_area, edits, widths=edit_widths, gap=GAP),
        *_row_from_left(tabs_area, tabs, widest=130),
        *_row_from_left(lower, items, widest=lower.h + 12),
    ]


def _item_button(item: Item, is_chosen: bool, choose: Callable[[Item], object], rect: Rect) -> Widget:
    return ToolButton(rect, item.name, item.picture, partial(choose, item), is_on=is_chosen, about=item.about)


def _row_from_left(area: Rect, cells: Sequence[Cell], widest: float) -> list[Widget]:
    width = min(area.w, (widest + GAP) * len(cells) - GAP)
    return layout.row(layout.aligned(area, width, FILL, "left"), cells, gap=GAP)


def hint_for(bench: Workbench) -> tuple[str, str]:
    """The name of what a press on the map would use, and a line about it."""
    if bench.tool in (Tool.DRAW, Tool.BOX, Tool.FILL):
        return bench.item.name, bench.item.about
    return actions.TOOLS[bench.tool].label, _TOOL_WORDS[bench.tool]
