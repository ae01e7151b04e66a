"""The bars round the map: commands along the top, tools down the left, and the palette along the bottom."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from smithereens.gfx.camera import Rect
from smithereens.kit.editor import actions
from smithereens.kit.editor.buttons import ToolButton
from smithereens.kit.editor.palette import Item
from smithereens.kit.editor.workbench import Tool, Workbench
from smithereens.ui import layout
from smithereens.ui.actions import Action
from smithereens.ui.layout import FILL, Cell
from smithereens.ui.pen import Pen, cached_draw
from smithereens.ui.theme import NAVY
from smithereens.ui.widgets import Widget

Commands = Mapping[Action, Callable[[], object] | None]
"""What each of the editor's actions does now, or None for one that can do nothing."""

ICON_WIDTH = 48
GAP = 5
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
    top: Rect
    tools: Rect
    map: Rect
    bottom: Rect

    @classmethod
    def of(cls, window: Rect) -> "Areas":
        top, middle, bottom = layout.split_rows(window, 60, FILL, 128)
        tools, the_map = layout.split_columns(middle, 64, FILL)
        return cls(top, tools, the_map, bottom)


@cached_draw
def draw_bars(pen: Pen, areas: Areas) -> None:
    for bar in (areas.top, areas.tools, areas.bottom):
        pen.layer.box(bar.grown(0.5), NAVY)


def action_cell(
    commands: Commands, action: Action, icon: str, *, is_on: bool = False, about: str = ""
) -> Cell:
    return lambda rect: ToolButton(rect, action.label, icon, commands[action], action, is_on, about)


def tool_buttons(area: Rect, bench: Workbench, commands: Commands) -> list[Widget]:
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
    upper, lower = layout.split_rows(layout.inset(area, 8, 2, 8), FILL, 196)
    return [*layout.column(upper, tools, height=48, gap=GAP), *layout.column(lower, aids, gap=GAP)]


def palette_buttons(
    area: Rect,
    bench: Workbench,
    details: Cell,
    commands: Commands,
    choose: Callable[[Item], object],
    shelf: int,
) -> list[Widget]:
    """The tabs of the shelves and the buttons for the selection, over the items of one shelf."""
    shelves = bench.toolset.shelves
    upper, lower = layout.split_rows(area.grown(-7), 44, FILL, gap=GAP + 1)
    edits = [details, *(action_cell(commands, action, icon) for action, icon in _EDIT_ICONS.items())]
    edit_widths = [124, *[ICON_WIDTH] * len(_EDIT_ICONS)]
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
        *_row_from_left(lower, items, widest=74),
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
