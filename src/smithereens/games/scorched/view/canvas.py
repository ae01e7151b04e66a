"""A land as the editor shows it."""

from collections.abc import Iterator
from dataclasses import replace

from smithereens.core.problems import known_word
from smithereens.core.rng import Rng
from smithereens.games.scorched.rules import level_file as marks
from smithereens.games.scorched.rules.biomes import BIOMES
from smithereens.games.scorched.rules.challenge import Role
from smithereens.games.scorched.rules.level import FINDS, HIGHEST, STANDERS, columns_of, resting_cell
from smithereens.games.scorched.rules.level_file import LevelFile, RivalEntry
from smithereens.games.scorched.rules.settings import MOST_TANKS, PAINTS, Paint, Settings
from smithereens.games.scorched.rules.staging import set_stage
from smithereens.games.scorched.rules.state import WIDTH, DrawnLand, Tank, Yard
from smithereens.games.scorched.view.camera import FIELD_WIDTH, FLOOR, camera_for
from smithereens.games.scorched.view.horizon import Horizon
from smithereens.games.scorched.view.land import Land
from smithereens.games.scorched.view.options import Options
from smithereens.games.scorched.view.props import FindsView, draw_sea, draw_target
from smithereens.games.scorched.view.tanks import TankView, draw_tank
from smithereens.gfx.camera import Camera, Rect
from smithereens.gfx.frame import Frame
from smithereens.gfx.layer import Layer
from smithereens.kit.editor.canvas import Canvas
from smithereens.kit.editor.cells import CellMap
from smithereens.kit.slices import NEXT_FRAME
from smithereens.ui.context import Context

_ROLES: dict[str, Role] = {marks.DUMMY: "dummy", marks.FIRE: "fire"}
_PAINTS: dict[str, Paint] = {marks.PLAYER: "blue", marks.RIVAL: "red"}
_UNDERWORLD = 0x1C1020FF
_NOON = 12.0


def cell_map_of(file: LevelFile) -> CellMap:
    return settled(CellMap.read(file.map, marks.AIR, Rect(0, 0, 1, 1)))


def settled(cells: CellMap) -> CellMap:
    """A map with just the rows that can be filled, standing on the floor, and each thing set down."""
    across = cells.width
    allowed = max(1, HIGHEST * across // WIDTH)
    rows = [*[marks.AIR * across] * allowed, *cells.rows]
    while len(rows) > allowed and not rows[0].strip(marks.AIR):
        del rows[0]
    columns = [_set_down(list(column)) for column in zip(*rows, strict=True)]
    side = FIELD_WIDTH / across
    return replace(
        cells,
        rows=tuple(map("".join, zip(*columns, strict=True))),
        first_cell=Rect(0, FLOOR - side * len(rows), side, side),
    )


def _set_down(column: list[str]) -> list[str]:
    """Lets the things in a column fall through the air. A find that hangs from dirt is in that dirt."""
    for row in reversed(range(len(column))):
        is_buried = column[row] in FINDS and row > 0 and column[row - 1] != marks.AIR
        if column[row] in (marks.AIR, marks.DIRT) or is_buried:
            continue
        lowest = row
        while lowest + 1 < len(column) and column[lowest + 1] == marks.AIR:
            lowest += 1
        column[row], column[lowest] = column[lowest], column[row]
    return column


class LandCanvas(Canvas[LevelFile]):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._horizon = Horizon(context)
        self._biome = ""

    def show(self, file: LevelFile) -> Iterator[object]:
        cells = cell_map_of(file)
        columns = columns_of(cells)
        yield None
        standers = sorted(cells.find(STANDERS))
        places = [resting_cell(cells, columns, *cell) for cell in standers]
        places = [(min(WIDTH - 2, max(1, x)), y) for x, y in places]
        land = DrawnLand(
            name="",
            columns=tuple(map(bytes, columns)),
            tank_places=tuple(places[:MOST_TANKS]),
            finds=tuple(
                (FINDS[cells[cell]], *resting_cell(cells, columns, *cell))
                for cell in cells.find("".join(FINDS))
            ),
            biome=known_word(file.biome, BIOMES),
            wind=file.wind or 0,
            hour=_NOON if file.hour is None else file.hour,
        )
        stand_ins = [Tank(seat, "", "white", seat, False, 0) for seat in range(max(2, len(land.tank_places)))]
        yard = Yard(Rng.seeded(0), Settings(), land, stand_ins[: len(land.tank_places) or None])
        set_stage(yard)
        yard.water = BIOMES[yard.biome].water
        yield None
        self._yard = yard
        self._things = Layer()
        FindsView().draw(self._things, Layer(), yard, 0.0)
        rivals = iter(file.rival)
        for cell, place in zip(standers, places, strict=True):
            rival = next(rivals, None) if cells[cell] == marks.RIVAL else None
            draw_tank_or_target(self._things, cells[cell], place, rival)
        if self._biome != yard.biome:
            self._biome = yard.biome
            self._land = Land(yard)
        for _ in self._land.reshape(yard):
            yield NEXT_FRAME

    def draw(self, frame: Frame, camera: Camera) -> None:
        yard = self._yard
        steady = camera_for(self.context)
        self._horizon.draw(frame, yard)
        seen = camera.sees(frame.rect)
        self.layer(frame, camera).box(seen._replace(y=FLOOR, h=max(1, seen.bottom - FLOOR)), _UNDERWORLD)
        self._land.draw(frame, yard, steady, camera, 0.0, Options())
        layer = self.layer(frame, camera)
        layer.add(self._things)
        if yard.water:
            draw_sea(layer, steady.sees(frame.rect), yard.water, self.context.time)


def draw_tank_or_target(
    layer: Layer, symbol: str, place: tuple[int, int], rival: RivalEntry | None = None
) -> None:
    """Draws the tank, the dummy or the fire that a symbol stands for, in a cell of the field."""
    paint = known_word(rival.colour, PAINTS) if rival else _PAINTS.get(symbol, "white")
    tank = Tank(0, "", paint, 0, False, 0, role=_ROLES.get(symbol, "gun"))
    tank.x, tank.y = place
    tank.health = 1
    tank.angle = 100 if tank.x < WIDTH / 2 else 260
    view = TankView.of(tank, is_boss=bool(rival and rival.boss))
    if tank.role == "gun":
        draw_tank(layer, tank, view, wind=5, clock=0.0, hat="")
    else:
        draw_target(layer, Layer(), tank, view, clock=0.0)
