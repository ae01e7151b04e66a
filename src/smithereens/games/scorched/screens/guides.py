"""What is drawn on the field for a person who is aiming."""

from math import sin

from smithereens.games.scorched.rules.ballistics import air_of, power_for
from smithereens.games.scorched.rules.catalogue import WEAPONS
from smithereens.games.scorched.rules.flight import trace_shot
from smithereens.games.scorched.rules.state import BARREL_LENGTH, Point, heading
from smithereens.games.scorched.rules.turret import DISCHARGES, plasma_radius
from smithereens.games.scorched.screens.gunner import Gunner
from smithereens.games.scorched.view.art import TANKS, color_of
from smithereens.games.scorched.view.camera import CELL, place
from smithereens.games.scorched.view.ordnance import dots
from smithereens.games.scorched.view.scene import YardScene
from smithereens.games.scorched.view.words import miss_text
from smithereens.gfx.camera import Rect
from smithereens.gfx.color import fade, lit
from smithereens.gfx.layer import Layer
from smithereens.ui.pen import Pen
from smithereens.ui.theme import ACCENT, CARD, INK, TEXT

_SHARES = {"short": 0.2, "full": 1.0}
_LASER_SIGHT_CELLS = 60
_PLASMA_REACH = 0xE0A8FFFF


class AimGuide:
    """The arc is flown again only when something that decides it has changed."""

    def __init__(self) -> None:
        self._key: object = None
        self._arc = Layer()

    def draw(self, layer: Layer, gunner: Gunner, length: str) -> None:
        yard = gunner.yard
        tank = gunner.tank
        weapon = WEAPONS[gunner.weapon]
        if weapon.family == "plasma":
            radius = plasma_radius(gunner.weapon, gunner.charge) * CELL
            layer.arc(*place(*tank.centre), radius, 2, _PLASMA_REACH, sweep=4, dashes=24)
        elif length in _SHARES:
            shot = gunner.angle, gunner.power, gunner.weapon, gunner.guidance, gunner.goal
            key = shot, tank.pivot, yard.turns_taken, yard.round, length
            if key != self._key:
                self._key = key
                self._arc = Layer()
                x, y = dots(self._path(gunner))
                shown = slice(round(BARREL_LENGTH) + 1, max(6, round(len(x) * _SHARES[length])))
                self._arc.batch(TANKS["dot"], x[shown], y[shown], 1.3, ACCENT)
            layer.add(self._arc)

    def _path(self, gunner: Gunner) -> list[Point]:
        yard = gunner.yard
        tank = gunner.tank
        weapon = WEAPONS[gunner.weapon]
        power = gunner.power
        if weapon.family in DISCHARGES:
            x, y = tank.pivot
            ux, uy = heading(gunner.angle)
            reach = weapon.reach or weapon.cells or _LASER_SIGHT_CELLS
            return [(x + ux * reach * n / 4, y + uy * reach * n / 4) for n in range(5)]
        if gunner.steers:
            x, y = tank.pivot
            to_x, to_y = gunner.goal
            return [(x + (to_x - x) * n / 4, y + (to_y - y) * n / 4) for n in range(5)]
        if gunner.guidance == "ballistic_guidance" and weapon.takes_guidance:
            power = power_for(air_of(yard)._replace(drag=0.0), tank.pivot, gunner.angle, gunner.goal) or power
        return trace_shot(yard, tank, gunner.angle, min(power, yard.most_power(tank)))[0]


def draw_mark(pen: Pen, scene: YardScene, gunner: Gunner) -> None:
    """Draws a sight on the target, and a rule from where the last shot fell."""
    layer = pen.layer
    target = gunner.target
    last = gunner.tank.last_shot
    if gunner.guidance:
        layer.sprite(TANKS["sight"], *scene.project(gunner.goal), scale=0.9, color=ACCENT)
    if last and last.landed:
        layer.sprite(TANKS["cross"], *scene.project(last.landed))
    if target is None:
        return
    x, y = scene.project(target.centre)
    time = pen.context.time
    layer.arc(
        x, y - 2, 33 + 1.5 * sin(time * 5), 3, lit(color_of(target), 0.6), start=time, sweep=3.4, dashes=4
    )
    if last and last.landed and (miss := gunner.miss) is not None:
        start = scene.project(last.landed)[0]
        y = min(y + 46, pen.context.area.bottom - 132)
        for width, color in ((4.5, fade(INK, 0.7)), (1.8, TEXT)):
            layer.line((start, y), (x, y), width, color)
            for end in (start, x):
                layer.line((end, y - 5), (end, y + 5), width, color)
        label = Rect.around((start + x) / 2, y, pen.width(miss_text(miss), 14) + 22, 24)
        layer.box(label, CARD, 12)
        pen.text(miss_text(miss), label.cx, label.cy, 14, ACCENT, align="centre")
