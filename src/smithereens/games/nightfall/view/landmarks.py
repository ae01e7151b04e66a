"""The buildings that take part in a siege: keeps, gates and beacons. And the moon."""

from functools import partial
from math import sin

from smithereens.core.game import ticks
from smithereens.core.geometry import length
from smithereens.games.nightfall.rules.land import ROAD, Land, land_of
from smithereens.games.nightfall.rules.light import moon_at
from smithereens.games.nightfall.rules.stage import Cell, Stage
from smithereens.games.nightfall.rules.state import Siege
from smithereens.games.nightfall.view.art import KEEP_ART, LANDMARKS, SCENERY
from smithereens.games.nightfall.view.camera import CELL, Upright, place, place_of
from smithereens.gfx.camera import Rect
from smithereens.gfx.color import WHITE, mix
from smithereens.gfx.layer import Layer

_SMALL_KEEP = 0.72
_KEEP_DROP = -6
_TORCHES = ((-53, -70), (53, -70))
_FIRE_HEIGHT = 36
_GUTTERING_TICKS = ticks(20)
_MOON_HEIGHT = 70

_KEEP = 0xE8D0D0FF
_KEEP_ALARMED = 0xFF7060FF
_GATE = 0xB8B0D8FF
_DOOR_GLOW = 0xFFAC5C70
_TORCH_GLOW = 0xFF983890
_COLD_BEACON = 0xA8B0D8FF
_BEACON_GLOW = 0xFF8830A0
_EMBER_GLOW = 0xFF683060


def keep_area(door: Cell, scale: float) -> Rect:
    """The part of the picture that a keep's sprite covers."""
    x, y = place_of(door)
    bounds = KEEP_ART["keep"].bounds
    return Rect(x + bounds.x * scale, y + _KEEP_DROP + bounds.y * scale, bounds.w * scale, bounds.h * scale)


def keep_scale(land: Land, door: Cell) -> float:
    """A keep is drawn at its full size only if that hides no road behind it."""
    behind = [(door[0] + dx, door[1] - dy) for dx in range(-2, 3) for dy in range(1, 5)]
    return _SMALL_KEEP if door[1] < 4 or any(land.cells.get(cell) == ROAD for cell in behind) else 1.0


class Landmarks:
    def __init__(self, stage: Stage) -> None:
        land = land_of(stage)
        self._scales = {door: keep_scale(land, door) for door in stage.keeps}
        self._alarms = dict.fromkeys(stage.keeps, 0.0)
        """How hard each keep is flashing: 1 as something reaches it, and running down to 0."""
        self._depths = {road[0]: self._depth_of_gate(road[0]) for road in stage.roads}
        self._clock = 0.0

    def _depth_of_gate(self, gate: Cell) -> float:
        """A gate that a keep would cover is drawn in front of that keep."""
        x, y = place_of(gate)
        covering = [
            door
            for door, scale in self._scales.items()
            if keep_area(door, scale).grown(CELL / 2).contains(x, y)
        ]
        return max([y - 16, *(place_of(door)[1] for door in covering)])

    def sound_alarm(self, x: float, y: float) -> None:
        """Flashes the keep that is nearest to a point of the map."""
        self._alarms[min(self._alarms, key=lambda door: length(door[0] - x, door[1] - y))] = 1.0

    def update(self, seconds: float) -> None:
        self._clock += seconds
        for door, alarm in self._alarms.items():
            self._alarms[door] = max(0.0, alarm - 2 * seconds)

    def uprights(self, siege: Siege) -> list[Upright]:
        stage = siege.stage
        open_gates = [stage.roads[road][0] for road in stage.open_roads(max(1, siege.wave))]
        return [
            *((place_of(door)[1] - 12, partial(self._draw_keep, door)) for door in self._scales),
            *((depth, partial(_draw_gate, gate, gate in open_gates)) for gate, depth in self._depths.items()),
            *(
                (place_of(cell)[1], partial(self._draw_beacon, cell, _fire_size(siege, index)))
                for index, cell in enumerate(siege.land.beacons)
            ),
        ]

    def _draw_keep(self, door: Cell, layer: Layer) -> None:
        x, y = place_of(door)
        alarm = self._alarms[door]
        tint = mix(_KEEP, _KEEP_ALARMED, round(alarm, 1))
        squash = 1 - 0.03 * alarm * sin(alarm * 14)
        layer.sprite(KEEP_ART["keep"], x, y + _KEEP_DROP, self._scales[door], color=tint, squash=squash)

    def _draw_beacon(self, cell: Cell, fire: float, layer: Layer) -> None:
        x, y = place_of(cell)
        layer.sprite(LANDMARKS["beacon"], x, y + 4, color=WHITE if fire else _COLD_BEACON)
        if fire:
            sway = self._clock + x
            squash = 1 + 0.1 * sin(sway * 13)
            layer.sprite(
                LANDMARKS["beacon-fire"], x, y - _FIRE_HEIGHT + 6, fire, 0.07 * sin(sway * 7), squash=squash
            )

    def draw_glows(self, shapes: Layer, above: Layer, siege: Siege) -> None:
        for door, scale in self._scales.items():
            x, y = place_of(door)
            shapes.glow(x, y - 14, 60 * scale, _DOOR_GLOW)
            for dx, dy in _TORCHES:
                radius = 30 * scale + 3 * sin(self._clock * 11 + dx)
                shapes.glow(x + dx * scale, y + _KEEP_DROP + dy * scale, radius, _TORCH_GLOW)
        for index, cell in enumerate(siege.land.beacons):
            x, y = place_of(cell)
            fire = _fire_size(siege, index)
            shapes.glow(x, y - _FIRE_HEIGHT, 24 + 36 * fire, _BEACON_GLOW if fire else _EMBER_GLOW)
        if moon := siege.stage.moon:
            x, y = place(*moon_at(moon, siege.clock))
            above.sprite(LANDMARKS["moon"], x, y - _MOON_HEIGHT, 1.2)


def _fire_size(siege: Siege, beacon: int) -> float:
    """How large a beacon's fire is. It shrinks as it runs out, and is 0 once it has."""
    if beacon not in siege.beacons_until:
        return 0.0
    return 0.35 + 0.65 * min(1.0, (siege.beacons_until[beacon] - siege.clock) / _GUTTERING_TICKS)


def _draw_gate(gate: Cell, is_open: bool, layer: Layer) -> None:
    x, y = place_of(gate)
    layer.sprite(SCENERY["gate"], x, y + 4, color=_GATE)
    if not is_open:
        layer.sprite(LANDMARKS["bars"], x, y + 4)
