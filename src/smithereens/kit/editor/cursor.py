"""The cursor on the map. A mouse, a finger, the arrows and a stick all move and press the same one."""

from math import dist, hypot

from smithereens.gfx.ease import clamp
from smithereens.kit.editor.cells import Point
from smithereens.kit.editor.gestures import DrawingPath, Gesture, gesture_for
from smithereens.kit.editor.viewport import Viewport
from smithereens.kit.editor.workbench import Tool, Workbench
from smithereens.ui.context import Context
from smithereens.ui.controls import DEAD_ZONE

_REACH = 11
_FINGER_REACH = 20
_EDGE = 24  # Within this of the edge of the view, a cursor that is steered pans it instead.
_STICK_SPEED = 620
_PAN_SPEED = 900
_WAYS = ("left", "right", "up", "down")
SHIFTS = {"key:Left Shift", "key:Right Shift"}


class Cursor:
    """The point on the map that a press acts at, and the gesture that it is making.

    Its `spot` is on the screen, in the screens' units, and its `point` is in the picture.
    """

    def __init__(self, context: Context, bench: Workbench, viewport: Viewport) -> None:
        self._context = context
        self._bench = bench
        self._viewport = viewport
        self.spot: Point = viewport.area.cx, viewport.area.cy
        self.is_down = False
        self.is_steered = context.layout == "pad"
        """Whether keys or a stick moved it last, so that no pointer shows where it is."""
        self.gesture: Gesture | None = None
        self.fingers: dict[int, Point] = {}
        self._is_panning = False
        self._hover: tuple[object, Gesture] | None = None

    @property
    def point(self) -> Point:
        return self._viewport.to_picture(self.spot)

    @property
    def reach(self) -> float:
        """How near a press must be to a thing, in the picture."""
        return (_FINGER_REACH if self._context.by_touch else _REACH) / self._viewport.zoom

    @property
    def is_drawing_path(self) -> bool:
        return isinstance(self.gesture, DrawingPath)

    def hover(self) -> Gesture | None:
        """What a press would begin, for a tool that can show that beforehand."""
        bench = self._bench
        if self._context.by_touch or bench.tool not in (Tool.DRAW, Tool.BOX, Tool.ERASE):
            return None
        seen = (
            self.point,
            bench.tool,
            bench.item,
            bench.held,
            bench.snaps,
            bench.is_symmetric,
            id(bench.pieces),
        )
        if self._hover is None or self._hover[0] != seen:
            self._hover = seen, gesture_for(bench, bench.tool, self.point, self.reach)
        return self._hover[1]

    # Pressing and moving.

    def press(self, tool: Tool) -> None:
        if self.is_down:
            return
        self.is_down = True
        self._is_panning = tool is Tool.PAN
        if self._is_panning:
            return
        if self.gesture and tool is self._bench.tool:
            self.gesture.drag(self.point)
        elif self.gesture:
            self.finish()
        else:
            adding = any(control in SHIFTS for _, control in self._context.inputs.down)
            self.gesture = gesture_for(self._bench, tool, self.point, self.reach, adding=adding)

    def move_to(self, spot: Point) -> None:
        if self._is_panning:
            self._viewport.pan(spot[0] - self.spot[0], spot[1] - self.spot[1])
        self.spot = spot
        self.is_steered = False
        if self.gesture and not self._is_panning:
            self.gesture.drag(self.point)

    def release(self) -> None:
        if self.is_down and not self._is_panning and self.gesture and self.gesture.release():
            self.gesture = None
        self.is_down = False
        self._is_panning = False

    def finish(self) -> None:
        """Ends a path at its last corner. Any other gesture is dropped, with no change made."""
        if isinstance(self.gesture, DrawingPath):
            self.gesture.finish()
        self.abort()

    def abort(self) -> None:
        self.gesture = None
        self.let_go()

    def let_go(self) -> None:
        """Forgets what is held down. The corners of a path stay, and any other gesture is dropped."""
        if not self.is_drawing_path:
            self.gesture = None
        self.is_down = False
        self._is_panning = False
        self.fingers = {}

    # Fingers. One works the tool, and two pan and zoom.

    def finger_down(self, finger: int, spot: Point) -> None:
        others = self.fingers
        if others:
            self.let_go()
        else:
            self.move_to(spot)
            self.press(self._bench.tool)
        self.fingers = {**others, finger: spot}

    def finger_moved(self, finger: int, spot: Point) -> None:
        old = self.fingers[finger]
        self.fingers[finger] = spot
        other = next((place for each, place in self.fingers.items() if each != finger), None)
        if self.is_down:
            self.move_to(spot)
        elif other:
            middle = (spot[0] + other[0]) / 2, (spot[1] + other[1]) / 2
            self._viewport.pan((spot[0] - old[0]) / 2, (spot[1] - old[1]) / 2)
            self._viewport.magnify(max(1, dist(spot, other)) / max(1, dist(old, other)), middle)

    def finger_up(self, finger: int, spot: Point) -> None:
        self.finger_moved(finger, spot)
        del self.fingers[finger]
        self.release()

    # Keys and sticks.

    def step(self, dx: int, dy: int, repeats: int) -> None:
        """Moves by a cell, or by a step that grows for as long as its key is held."""
        bench = self._bench
        size = bench.cells.first_cell
        stride = bench.toolset.snap_step * (1 + repeats // 3)
        across, down = (size.w, size.h) if bench.cells.rows else (stride, stride)
        x, y = bench.snapped_point(self.point)
        self._steer_to(self._viewport.to_screen((x + dx * across, y + dy * down)))

    def glide(self, seconds: float) -> None:
        """Moves the cursor by a pad's left stick, and the view by its right."""
        x, y = self._tilt("ls")
        if x or y:
            distance = _STICK_SPEED * seconds * hypot(x, y)
            self._steer_to((self.spot[0] + x * distance, self.spot[1] + y * distance))
        x, y = self._tilt("rs")
        if x or y:
            self._viewport.pan(-x * _PAN_SPEED * seconds, -y * _PAN_SPEED * seconds)
            self._steer_to(self.spot)

    def _tilt(self, stick: str) -> Point:
        values = {control: value for (_, control), value in self._context.inputs.values.items()}
        left, right, up, down = (values.get(f"pad:{stick}-{way}", 0.0) for way in _WAYS)
        return (right - left, down - up) if hypot(right - left, down - up) > DEAD_ZONE else (0.0, 0.0)

    def _steer_to(self, spot: Point) -> None:
        room = self._viewport.area.grown(-_EDGE)
        x = clamp(spot[0], room.x, room.right)
        y = clamp(spot[1], room.y, room.bottom)
        if (x, y) != spot:
            self._viewport.pan(x - spot[0], y - spot[1])
        self.move_to((x, y))
        self.is_steered = True
