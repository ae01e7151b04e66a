"""The level as the editor shows it: the game's picture, with the editor's marks over it."""

from collections.abc import Iterator, Sequence
from typing import Any

from smithereens.gfx.camera import Rect
from smithereens.gfx.frame import Frame
from smithereens.gfx.layer import Layer
from smithereens.kit.editor import overlay
from smithereens.kit.editor.cells import Point
from smithereens.kit.editor.clipping import Change
from smithereens.kit.editor.cursor import Cursor
from smithereens.kit.editor.findings import Finding, problems_of, remarks_of
from smithereens.kit.editor.handles import handles_of
from smithereens.kit.editor.viewport import Viewport
from smithereens.kit.editor.workbench import Tool, Workbench
from smithereens.kit.slices import work_for
from smithereens.ui.context import Context

_SECONDS_BEFORE_CHECK = 0.2
_SLICE_SECONDS = 0.002


class MapView:
    """The map in the editor. After a change, its picture and then its check are spread over some frames."""

    def __init__(self, context: Context, bench: Workbench, area: Rect) -> None:
        self._context = context
        self._bench = bench
        self._canvas = bench.toolset.canvas_type(context)
        self._shown: Any = None
        self._showing: Iterator[object] | None = None
        self._under_way = Layer()
        self._made = Layer()
        """The change that was last made, which is drawn until the canvas has caught up with it."""
        self._checked: Any = None
        self._checking: Iterator[None] = iter(())
        self._changed_at = 0.0
        self.viewport = Viewport(context, area, bench.bounds)
        self.cursor = Cursor(context, bench, self.viewport)
        self.findings: list[Finding] = []
        self.mishaps: Sequence[Point] = ()
        """The marks of the last proof. They stay until the next, so that the level can be mended by them."""
        self.preview: Change | None = None
        """What a job is making of the level."""
        self.check()

    def check(self) -> None:
        """Brings the findings up to date."""
        for _ in self._rest_of_check():
            pass

    def _rest_of_check(self) -> Iterator[None]:
        file = self._bench.document.file
        if file is not self._checked:
            self._checked = file
            self._checking = self._check_in_steps()
        return self._checking

    def _check_in_steps(self) -> Iterator[None]:
        problems = problems_of(self._bench)
        yield
        self.findings = problems or remarks_of(self._bench)

    def check_when_idle(self) -> None:
        is_settled = self._bench.document.file is self._shown and not (self._showing or self.cursor.is_down)
        if is_settled and self._context.time - self._changed_at >= _SECONDS_BEFORE_CHECK:
            next(self._rest_of_check(), None)

    def draw(self, frame: Frame, area: Rect, *, shows_cursor: bool) -> None:
        bench = self._bench
        viewport = self.viewport
        self._show_changes()
        viewport.place(area, bench.bounds)
        self._canvas.draw(frame, viewport.camera)
        self._draw_on_level(frame, shows_cursor)
        marks = frame.world_layer(self._context.camera)
        overlay.draw_mishaps(marks, viewport, self.mishaps)
        overlay.draw_findings(marks, viewport, self.findings)
        if bench.tool is Tool.SELECT and not self.cursor.gesture:
            overlay.draw_handles(marks, viewport, handles_of(bench, self.cursor.reach))
        if shows_cursor and self.cursor.is_steered:
            overlay.draw_crosshair(marks, self.cursor.spot)

    def _show_changes(self) -> None:
        """Gives the canvas a slice of time for a level that has changed, and all that it needs at first."""
        is_first = self._shown is None
        if self._bench.document.file is not self._shown:
            self._shown = self._bench.document.file
            self._showing = self._canvas.show(self._shown)
            self._made = self._under_way
            self._changed_at = self._context.time
        while self._showing:
            if work_for(self._showing, _SLICE_SECONDS):
                self._showing = None
            if not is_first:
                return

    def _draw_on_level(self, frame: Frame, shows_cursor: bool) -> None:
        bench = self._bench
        zoom = self.viewport.zoom
        layer = self._canvas.layer(frame, self.viewport.camera)
        overlay.draw_grid(layer, bench.cells, bench.bounds, zoom)
        layer.add(overlay.selection_layer(bench, bench.selection, zoom))
        gesture = self.cursor.gesture or (self.cursor.hover() if shows_cursor else None)
        change = self.preview or (gesture and gesture.change)
        self._under_way = overlay.change_layer(bench, self._canvas, change, zoom) if change else Layer()
        layer.add(self._under_way)
        if self._showing:
            layer.add(self._made)
        if gesture and gesture.box:
            overlay.draw_frame(layer, gesture.box, overlay.SELECTED, zoom)
