"""A mouse or a finger, on the field and on the panel."""

from dataclasses import dataclass
from math import atan2, dist, hypot, pi
from typing import Literal

from smithereens.games.scorched.rules.state import FULL_POWER, HALF_CIRCLE, Point, Tank
from smithereens.games.scorched.screens import controls, panel
from smithereens.games.scorched.screens.arsenal import ArsenalMenu
from smithereens.games.scorched.screens.gunner import LEFT, RIGHT, Gunner
from smithereens.games.scorched.view.camera import pick
from smithereens.games.scorched.view.scene import YardScene
from smithereens.ui.context import Context
from smithereens.ui.inputs import Finger, Input, Pointer, Press, Release
from smithereens.ui.layout import inset
from smithereens.ui.text_entry import DIGITS, TextEntry

_CLICK_SLOP = 7  # A press that moves less than this, in the screens' units, is a click.
_POWER_PER_CELL = 28
_THUMB_ROOM = 32  # The item buttons are low, so a finger may land this far over one.


@dataclass
class Drag:
    sets: Literal["aim", "angle", "power"]
    start: Point
    before: tuple[int, int]
    at: Point | None = None
    """Where the drag has been pulled to, once it is more than a click."""


class PointerInput:
    """Turns presses and drags into a gunner's actions. Places are in pixels."""

    def __init__(self, context: Context, scene: YardScene) -> None:
        self._context = context
        self._scene = scene
        self.drag: Drag | None = None

    def handle(self, gunner: Gunner, event: Input) -> bool:
        """Acts on an event. Returns whether the event was a pointer's."""
        match event:
            case Press(_, "mouse:left") if pointer := self._context.inputs.pointer:
                self._down(gunner, pointer)
            case Finger(_, "down", x, y):
                self._down(gunner, (x, y))
            case Pointer(x, y) | Finger(_, "move", x, y):
                gunner.focused_item = self._item_at(gunner, (x, y)) or gunner.focused_item
                self._move(gunner, (x, y))
            case Release(_, "mouse:left") | Finger(_, "up"):
                self._up(gunner)
            case Press(_, "mouse:right") if self.drag:
                self.cancel(gunner)
            case _:
                return False
        return True

    def _down(self, gunner: Gunner, pixel: Point) -> None:
        before = gunner.angle, gunner.power
        if not self._press_panel(gunner, pixel):
            own = self._tank_at(gunner, pixel) is gunner.tank
            self.drag = Drag("angle" if own else "aim", pixel, before)

    def _press_panel(self, gunner: Gunner, pixel: Point) -> bool:
        context = self._context
        cards = panel.cards_in(context.area)
        x, y = context.camera.to_world(*pixel)
        at = x, min(y, cards.fire.bottom - 1)  # The cards can be pressed down to the edge of the screen.
        item = self._item_at(gunner, pixel)
        action = next((action for rect, action in panel.buttons(context.area) if rect.contains(*at)), None)
        if item:
            gunner.focused_item = item
            gunner.use(item)
            gunner.held_by_pointer = {LEFT: controls.DRIVE_LEFT, RIGHT: controls.DRIVE_RIGHT}.get(item)
        elif action:
            gunner.held_by_pointer = action
            gunner.do(controls.MARK if action is controls.CORRECT and gunner.miss is None else action)
        elif panel.gauge(cards.power).grown(4).contains(*at):
            self.drag = Drag("power", pixel, (gunner.angle, gunner.power), pixel)
            self._move(gunner, pixel)
        elif cards.angle.contains(*at):
            self._ask(gunner, "Angle, from 0 to 180", f"{gunner.angle / 2:g}", is_angle=True)
        elif cards.power.contains(*at):
            question = f"Power, from 0 to {gunner.yard.most_power(gunner.tank)}"
            self._ask(gunner, question, str(gunner.power), is_angle=False)
        elif cards.weapon.contains(*at):
            context.push(ArsenalMenu(context, gunner))
        else:
            return at[1] >= cards.fire.y
        context.play_ui_cue("adjust")
        return True

    def _ask(self, gunner: Gunner, question: str, now: str, is_angle: bool) -> None:
        def accept(text: str) -> None:
            digits = text.replace(",", ".").removesuffix("°")
            if not digits.replace(".", "", 1).isdecimal():
                self._context.notify(f"“{text}” is not a number")
            elif is_angle:
                gunner.aim(2 * float(digits), gunner.power)
            else:
                gunner.aim(gunner.angle, float(digits))

        self._context.push(TextEntry(self._context, question, now, accept, longest=6, keys=DIGITS))

    def _item_at(self, gunner: Gunner, pixel: Point) -> str | None:
        at = self._context.camera.to_world(*pixel)
        items = gunner.items
        buttons = zip(items, panel.item_buttons(self._context.area, len(items)), strict=True)
        room = _THUMB_ROOM if self._context.by_touch else 0
        return next((item for item, rect in buttons if inset(rect, top=-room).contains(*at)), None)

    def _tank_at(self, gunner: Gunner, pixel: Point) -> Tank | None:
        """The tank that is drawn at a pixel, or whose name tag is."""
        x, y = pick(self._scene.camera, pixel)
        near = [
            tank for tank in gunner.yard.living if abs(tank.centre[0] - x) < 3.5 and -1.5 < y - tank.y < 7
        ]
        return min(near, key=lambda tank: abs(tank.centre[0] - x), default=None)

    def _move(self, gunner: Gunner, pixel: Point) -> None:
        drag = self.drag
        camera = self._context.camera
        if drag is None:
            return
        if not drag.at and dist(pixel, drag.start) <= _CLICK_SLOP * camera.zoom:
            return
        drag.at = pixel
        gunner.actions_used |= {controls.TURN_LEFT, controls.MORE}
        if drag.sets == "power":
            track = panel.gauge(panel.cards_in(self._context.area).power)
            gunner.aim(gunner.angle, FULL_POWER * (camera.to_world(*pixel)[0] - track.x) / track.w)
            return
        x, y = pick(self._scene.camera, pixel)
        from_x, from_y = gunner.tank.pivot
        power = gunner.power if drag.sets == "angle" else _POWER_PER_CELL * hypot(x - from_x, y - from_y)
        gunner.aim(atan2(max(0.0, y - from_y), x - from_x) * HALF_CIRCLE / pi, power)

    def _up(self, gunner: Gunner) -> None:
        """Letting go never fires. A click marks a tank, or gives a Lazy Boy its point."""
        drag = self.drag
        self.drag = None
        gunner.held_by_pointer = None
        if drag is None or drag.at:
            return
        if (tank := self._tank_at(gunner, drag.start)) and tank is not gunner.tank:
            gunner.set_mark(tank.seat)
            self._context.play_ui_cue("confirm")
        elif gunner.steers:
            gunner.point = pick(self._scene.camera, drag.start)
            self._context.play_ui_cue("confirm")

    def cancel(self, gunner: Gunner | None) -> None:
        if gunner:
            gunner.held_by_pointer = None
            if self.drag:
                gunner.aim(*self.drag.before)
        self.drag = None
