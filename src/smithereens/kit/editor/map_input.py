"""Hears the input that is meant for the map, from a mouse, a finger, the keys or a pad."""

from smithereens.kit.editor.cursor import Cursor
from smithereens.kit.editor.viewport import Viewport
from smithereens.kit.editor.workbench import Tool, Workbench
from smithereens.ui.actions import CONFIRM
from smithereens.ui.context import Context
from smithereens.ui.inputs import Finger, FocusLost, Input, Pointer, Press, Release, Unplugged

_BUTTON_TOOLS = {"mouse:right": Tool.ERASE, "mouse:middle": Tool.PAN}


class MapInput:
    """Turns input events into the cursor's presses and moves, and the view's pans and zooms."""

    def __init__(self, context: Context, bench: Workbench, viewport: Viewport, cursor: Cursor) -> None:
        self._context = context
        self._bench = bench
        self._viewport = viewport
        self._cursor = cursor
        self._held_control = ""

    def handle(self, event: Input, has_focus: bool) -> bool:
        """Returns whether the event was the map's."""
        cursor = self._cursor
        match event:
            case Pointer(x, y):
                return self._point(x, y)
            case Finger():
                return self._touch(event)
            case Press(_, control) if control == "mouse:left" or control in _BUTTON_TOOLS:
                pointer = self._context.inputs.pointer
                return pointer is not None and self._point(*pointer) and self._press(control)
            case Press(_, control) if has_focus and self._context.means(control, CONFIRM):
                return self._press(control)
            case Release(_, control) if control == self._held_control:
                self._held_control = ""
                cursor.release()
                return True
            case FocusLost() | Unplugged():
                cursor.let_go()
        return False

    def _point(self, pixel_x: float, pixel_y: float) -> bool:
        spot = self._context.camera.to_world(pixel_x, pixel_y)
        is_the_maps = self._cursor.is_down or self._viewport.area.contains(*spot)
        if is_the_maps:
            self._cursor.move_to(spot)
        self._cursor.is_steered = False
        return is_the_maps

    def _press(self, control: str) -> bool:
        if not self._cursor.is_down:
            self._held_control = control
            self._cursor.press(_BUTTON_TOOLS.get(control, self._bench.tool))
        return True

    def _touch(self, finger: Finger) -> bool:
        cursor = self._cursor
        spot = self._context.camera.to_world(finger.x, finger.y)
        if finger.phase == "down" and self._viewport.area.contains(*spot):
            cursor.finger_down(finger.id, spot)
        elif finger.id not in cursor.fingers:
            return False
        elif finger.phase == "move":
            cursor.finger_moved(finger.id, spot)
        else:
            cursor.finger_up(finger.id, spot)
        return True
