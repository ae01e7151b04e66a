"""The editor's screen: the map in the middle, the bars round it, and what their buttons do."""

from collections.abc import Callable
from functools import partial
from typing import Any

from smithereens.core.errors import BadInput, printable
from smithereens.core.game import PERSON
from smithereens.core.words import counted
from smithereens.gfx.camera import Camera, Rect
from smithereens.gfx.frame import Frame
from smithereens.kit.editor import actions, bars
from smithereens.kit.editor.bars import GAP, PADDING, Areas, action_cell
from smithereens.kit.editor.buttons import ToolButton
from smithereens.kit.editor.clipping import Change, Clipping
from smithereens.kit.editor.document import LevelDocument
from smithereens.kit.editor.findings import Finding
from smithereens.kit.editor.jobs import Job, RunningJob
from smithereens.kit.editor.map_input import MapInput
from smithereens.kit.editor.map_view import MapView
from smithereens.kit.editor.palette import Item
from smithereens.kit.editor.prove_panel import ProvePanel
from smithereens.kit.editor.proving import Proving
from smithereens.kit.editor.saving import Saver
from smithereens.kit.editor.sheet import PANEL_WIDTH, Sheet, SidePanel
from smithereens.kit.editor.status import ON_A_BUTTON, ON_THE_MAP, draw_finding, draw_hint
from smithereens.kit.editor.toolset import AnyToolset, Tab
from smithereens.kit.editor.workbench import Tool, Workbench
from smithereens.kit.session_rules import TRYOUT
from smithereens.kit.settings.controls import ControlsMenu
from smithereens.kit.sharing import share_level
from smithereens.ui import layout
from smithereens.ui.actions import CANCEL, Action
from smithereens.ui.context import Context
from smithereens.ui.inputs import Input, Pasted, Press
from smithereens.ui.layout import FILL, Cell
from smithereens.ui.list_menu import ListMenu
from smithereens.ui.menu import Menu
from smithereens.ui.pen import Pen
from smithereens.ui.text_entry import TextEntry
from smithereens.ui.theme import ACCENT, DANGER
from smithereens.ui.widgets import MenuItem, Tile, Widget

LONGEST_NAME = 60
_MAP = 0
"""The index of the map among the widgets."""
_ZOOM_STEP = 1.2
_ABOUT_PROVE = "Bots play it, and say whether it can be won and how hard it is."


class EditorScreen(Menu):
    """The level editor. While the map has the focus, the directions move its cursor, and Confirm presses."""

    has_world = True
    veil = 0

    def __init__(self, context: Context, toolset: AnyToolset, document: LevelDocument[Any]) -> None:
        super().__init__(context)
        self.bench = Workbench(toolset, document, partial(context.notify, seconds=5, topic="refusal"))
        self._for_fingers = context.by_touch
        """Settled as the editor opens, so that no button moves from under a press."""
        self.view = MapView(context, self.bench, self._areas.map)
        self._cursor = self.view.cursor
        self._map_input = MapInput(context, self.bench, self.view.viewport, self._cursor)
        self._saver = Saver(context, self.bench)
        self._drafted = document.file
        self._shelf = 0
        self._repeats = 0
        self._job: RunningJob | None = None
        self._details_of: tuple[object, bool] = None, False

    @property
    def camera(self) -> Camera:
        return self.context.camera

    @property
    def _areas(self) -> Areas:
        return Areas.of(self.context.area, for_fingers=self._for_fingers)

    # Input.

    def handle(self, event: Input) -> None:
        if self._job:
            if self._stops_job(event):
                self._end_job()
        elif isinstance(event, Pasted):
            self._between_gestures(self.bench.paste)()
        elif self._map_input.handle(event, has_focus=self.focus == _MAP):
            self.focus = _MAP
        elif not (isinstance(event, Press) and self._press_in_editor(event.control)):
            super().handle(event)
        self.takes_paste = self.bench.clipboard is not None  # Until something is copied, it opens a code.

    def _stops_job(self, event: Input) -> bool:
        if pixel := self.context.clicked_pixel(event):
            return self.context.is_over(self._areas.map, pixel)
        return isinstance(event, Press) and self.context.means(event.control, CANCEL)

    def _press_in_editor(self, control: str) -> bool:
        """Acts on a press that is the editor's before it is a menu's. Returns whether it was."""
        self._repeats = 0
        shortcut = actions.shortcut_with_ctrl(self.context, control)
        for action, act in self._commands().items():
            if action is shortcut if shortcut else self.context.means(control, action):
                if act:
                    act()
                return True
        is_stick = control.startswith("pad:ls-")
        return self.focus == _MAP and is_stick

    def steer(self, dx: int, dy: int) -> None:
        if self.focus == _MAP:
            self._cursor.step(dx, dy, self._repeats)
            self._repeats += 1
        else:
            super().steer(dx, dy)

    def neighbour(self, widgets: list[Widget], index: int, dx: int, dy: int) -> int:
        """The focus passes over the map, which would keep the directions for its cursor."""
        return super().neighbour(widgets[1:], index - 1, dx, dy) + 1

    def cancel(self) -> None:
        """Backs out of one thing at a time."""
        if self._cursor.is_steered and self.focus != _MAP:
            self.focus = _MAP
        elif self._cursor.gesture:
            self._cursor.abort()
        elif self.bench.selection or self.bench.is_pasting:
            self.bench.let_go()
        else:
            self._leave()

    def _commands(self) -> dict[Action, Callable[[], object] | None]:
        bench = self.bench
        can_transform = bool(bench.selection or (bench.held and bench.tool is Tool.DRAW))
        edits: dict[Action, Callable[[], object] | None] = {
            actions.PLAY: self._play,
            actions.PROVE: self.prove,
            actions.SAVE: self._saver.save,
            actions.UNDO: bench.undo if bench.document.can_undo else None,
            actions.REDO: bench.redo if bench.document.can_redo else None,
            actions.PREVIOUS_ITEM: partial(self._step_item, -1),
            actions.NEXT_ITEM: partial(self._step_item, 1),
            actions.NEXT_TOOL: bench.use_next_tool,
            actions.SELECT_ALL: bench.select_all,
            actions.COPY: bench.copy if bench.selection else None,
            actions.CUT: bench.cut if bench.selection else None,
            actions.DUPLICATE: bench.duplicate if bench.selection else None,
            actions.DELETE: bench.delete if bench.selection else None,
            actions.PASTE: bench.paste if bench.clipboard else None,
            actions.MIRROR: partial(bench.transform, Clipping.mirrored) if can_transform else None,
            actions.FLIP: partial(bench.transform, Clipping.flipped) if can_transform else None,
            actions.TURN: bench.turn if can_transform else None,
            actions.DETAILS: self._open_details if self._has_details() else None,
            **{actions.TOOLS[tool]: partial(self._use, tool) for tool in bench.tools},
        }
        return {
            **{action: act and self._between_gestures(act) for action, act in edits.items()},
            actions.SWITCH: self._switch_focus,
            actions.ZOOM_IN: partial(self._zoom, _ZOOM_STEP),
            actions.ZOOM_OUT: partial(self._zoom, 1 / _ZOOM_STEP),
            actions.FIT: self.view.viewport.fit,
            actions.SNAP: bench.toggle_aid,
        }

    def _between_gestures(self, act: Callable[[], object]) -> Callable[[], None]:
        """`act`, after the end of any gesture, which would otherwise go on with a level that has changed."""

        def finish_and_act() -> None:
            self._cursor.finish()
            act()

        return finish_and_act

    # What the buttons do.

    def _switch_focus(self) -> None:
        self._cursor.let_go()
        self._cursor.is_steered = True
        self.focus = len(self.widgets()) - 1 if self.focus == _MAP else _MAP

    def _use(self, tool: Tool) -> None:
        self.bench.use(tool)
        self._return_to_map()

    def _choose(self, item: Item) -> None:
        self._cursor.finish()
        self.bench.choose(item)
        shelf = next(n for n, each in enumerate(self.bench.toolset.shelves) if item in each.items)
        if shelf == self._shelf:
            self._return_to_map()
        self._shelf = shelf

    def _return_to_map(self) -> None:
        """Whoever has chosen with keys or a pad goes on at the cursor. A pointer is still on its button."""
        if self._cursor.is_steered:
            self.focus = _MAP

    def _step_item(self, step: int) -> None:
        items = self.bench.items
        index = items.index(self.bench.item) + step if self.bench.item in items else 0
        self._choose(items[index % len(items)])

    def _zoom(self, factor: float) -> None:
        viewport = self.view.viewport
        viewport.magnify(
            factor, self._cursor.spot if self.focus == _MAP else (viewport.area.cx, viewport.area.cy)
        )

    def _has_details(self) -> bool:
        selection = self.bench.selection
        if self._details_of[0] is not selection:
            self._details_of = selection, bool(self.bench.details())
        return self._details_of[1]

    def _open_details(self) -> None:
        self.context.push(Sheet(self.context, self.bench.selection_name, self.bench.details))

    def open_tab(self, tab: Tab) -> None:
        self.context.push(Sheet(self.context, tab.name, partial(tab.rows, self.bench.level)))

    def _rename(self) -> None:
        name = self.bench.level["name"]
        self.context.push(TextEntry(self.context, "Name", printable(name.get()), name.set, LONGEST_NAME))

    def _list_findings(self) -> None:
        findings = self.view.findings

        def item(index: int) -> MenuItem:
            return MenuItem(findings[index].words, partial(self._point_out, findings[index]), "warning")

        self.context.push(ListMenu(self.context, "Problems", len(findings), item))

    def _point_out(self, finding: Finding) -> None:
        self.context.notify(finding.words, 6, topic="refusal")
        if finding.place and not self.view.viewport.area.contains(
            *self.view.viewport.to_screen(finding.place)
        ):
            self.view.viewport.look_at(finding.place)

    def _is_playable(self) -> bool:
        """Whether the level can be played. If not, the player is shown why."""
        self.view.check()
        problem = next((finding for finding in self.view.findings if finding.stops_play), None)
        if problem:
            self._point_out(problem._replace(words=f"It cannot be played yet. {problem.words}"))
        return problem is None

    def _play(self) -> None:
        toolset = self.bench.toolset
        if self._is_playable():
            try:
                setup = toolset.setup(self.bench.document.level(), self.context.fresh_seed(), PERSON)
                toolset.play_screen.start(self.context, TRYOUT, toolset.play_screen.sessions.begin(setup))
            except BadInput as error:
                self.bench.refuse(printable(f"{error}."))

    def prove(self) -> None:
        if self._is_playable():
            document = self.bench.document
            proving = Proving(self.bench.toolset, document.file, document.level(), self.context.fresh_seed())
            self.view.mishaps = proving.mishaps
            self.context.push(ProvePanel(self.context, self.bench, proving))

    def _share(self) -> None:
        if self._is_playable():
            share_level(self.context, self.bench.toolset.game, self.bench.document.level())

    def _start_job(self, job: Job) -> None:
        if self._is_playable():
            self._job = RunningJob(job, self.bench.document.file)

    def _end_job(self) -> None:
        self._job = None
        self.view.preview = None

    def _leave(self) -> None:
        self._saver.leave(partial(self.context.close, self))

    # Each frame.

    def poll(self) -> None:
        if self.bench.document.file is not self._drafted:
            self._drafted = self.bench.document.file
            self.bench.document.keep_draft()

    def leave(self) -> None:
        self.bench.document.keep_draft()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._job:
            self._run_job(self._job, seconds)
            return
        if self.focus == _MAP:
            self._cursor.glide(seconds)
        self.view.check_when_idle()
        if not (self._cursor.gesture or self._cursor.is_down):
            self._saver.watch_file()

    def update_behind(self, seconds: float) -> None:
        self._cursor.let_go()
        self.view.check_when_idle()

    def _run_job(self, job: RunningJob, seconds: float) -> None:
        result = job.advance(seconds)
        if result is None:
            self.view.preview = Change(added=job.pieces)
            return
        self._end_job()
        if result.warning:
            self.context.notify(result.warning, 8)
        elif result.file == self.bench.document.file:
            self.context.notify("Nothing had to change.")
        self.bench.commit(result.file)

    def draw_world(self, frame: Frame) -> None:
        window = self.context.area
        is_beside_panel = any(isinstance(screen, SidePanel) for screen in self.context.screens)
        area = layout.inset(window, right=PANEL_WIDTH) if is_beside_panel else self._areas.map
        self.view.draw(frame, area, shows_cursor=self.is_on_top and self.focus == _MAP)

    # The bars.

    def widgets(self) -> list[Widget]:
        areas = self._areas
        commands = self._commands()
        details = action_cell(commands, actions.DETAILS, "sliders")
        if self._cursor.is_drawing_path:
            details = partial(ToolButton, label="Finish", icon="check", act=self._cursor.finish, is_on=True)
        return [
            Tile(areas.map, lambda pen, rect, focus: None, None),
            *self._top_bar(areas, commands),
            *bars.tool_buttons(areas, self.bench, commands),
            *bars.palette_buttons(areas, self.bench, details, commands, self._choose, self._shelf),
        ]

    def _top_bar(self, areas: Areas, commands: bars.Commands) -> list[Widget]:
        toolset = self.bench.toolset
        document = self.bench.document
        controls = self.opens(ControlsMenu, {"Editor": actions.EDITOR_ACTIONS}, actions.FROM_MENUS)
        name = document.name + (" *" if document.has_unsaved_changes else "")
        cells: list[tuple[Cell, layout.Size]] = [
            (self._cell("Leave the editor", "back", self._leave), areas.icon_width),
            (self._cell(name, "draw", self._rename, "Press to rename it."), FILL),
            (action_cell(commands, actions.UNDO, "undo"), areas.icon_width),
            (action_cell(commands, actions.REDO, "redo"), areas.icon_width),
            (self._findings_button, 140),
            *((self._cell(tab.name, tab.icon, partial(self.open_tab, tab)), 108) for tab in toolset.tabs),
            *(
                (self._cell(job.name, job.icon, partial(self._start_job, job), job.about), 108)
                for job in toolset.jobs
            ),
            (action_cell(commands, actions.PROVE, "bot", about=_ABOUT_PROVE), 108),
            (self._cell("Controls", "pad", controls), areas.icon_width),
            (self._cell("Share", "share", self._share, "Send it to a friend, as a code or a file."), 100),
            (action_cell(commands, actions.SAVE, "save"), areas.icon_width),
            (action_cell(commands, actions.PLAY, "play", is_on=True), 100),
        ]
        area = areas.top.grown(-PADDING)
        return layout.row(area, [cell for cell, _ in cells], widths=[width for _, width in cells], gap=GAP)

    def _cell(self, label: str, icon: str, act: Callable[[], object], about: str = "") -> Cell:
        return partial(ToolButton, label=label, icon=icon, act=self._between_gestures(act), about=about)

    def _findings_button(self, rect: Rect) -> Widget:
        findings = self.view.findings
        if not findings:
            return ToolButton(
                rect, "Playable", "check", partial(self.context.notify, "Nothing is wrong with it.")
            )
        noun, color = ("problem", DANGER) if findings[0].stops_play else ("remark", ACCENT)
        label = counted(len(findings), noun)
        return ToolButton(rect, label, "warning", self._between_gestures(self._list_findings), color=color)

    def decorate(self, pen: Pen) -> None:
        areas = self._areas
        bars.draw_bars(pen, areas)
        if self.view.findings:
            draw_finding(pen, areas.map, self.view.findings[0])

    def draw_over_widgets(self, pen: Pen, focused: Widget) -> None:
        area = self._areas.map
        is_steered = self._cursor.is_steered
        prompts = ON_THE_MAP if is_steered else ()
        if self._job:
            draw_hint(pen, area, "Working…", "Press the map to stop.", [(CANCEL, "Stop")])
        elif isinstance(focused, ToolButton):
            draw_hint(
                pen, area, focused.label, focused.about, ON_A_BUTTON if is_steered else (), focused.shortcut
            )
        elif self._cursor.is_drawing_path:
            draw_hint(
                pen, area, self.bench.item.name, "Press at each corner, and twice at the last.", prompts
            )
        else:
            draw_hint(pen, area, *bars.hint_for(self.bench), prompts)
