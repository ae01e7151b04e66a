"""Roads and the moon's path as the editor's pieces, and all in a stage that has to follow them."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from math import dist

from msgspec.structs import replace

from smithereens.core.errors import BadInput
from smithereens.games.nightfall.rules import stage_file as limits
from smithereens.games.nightfall.rules.stage import Cell
from smithereens.games.nightfall.rules.stage_file import MoonTable, StageFile
from smithereens.games.nightfall.screens.editor_waves import WaveGroup, with_groups_changed
from smithereens.games.nightfall.view.camera import CELL, place_of
from smithereens.games.nightfall.view.canvas import MOON_PATH, ROAD, cell_map_of, on_map
from smithereens.kit.editor.cells import CellMap, line_of_cells
from smithereens.kit.editor.pieces import Piece, PieceKind
from smithereens.kit.editor.rows import Number
from smithereens.kit.editor.sheet import Row
from smithereens.kit.editor.slots import Slot

_DOOR_REACH = 2.3
"""A new road that ends within this many cells of a keep's door is led to that door."""
_THICKNESS = {ROAD: CELL, MOON_PATH: 12}


def path(kind: PieceKind, corners: Sequence[Cell], index: int | None = None) -> Piece:
    """A road's data is its index among the file's, or None for a new one."""
    points = tuple(place_of((column - 1, row - 1)) for column, row in corners)
    return Piece(kind, points, (_THICKNESS[kind], _THICKNESS[kind]), data=index)


def pieces_of(file: StageFile) -> list[Piece]:
    cells = cell_map_of(file)
    roads = [path(ROAD, on_map(road, cells), index) for index, road in enumerate(file.roads)]
    return [*roads, path(MOON_PATH, on_map(file.moon.path, cells))] if file.moon else roads


def with_pieces(file: StageFile, pieces: Sequence[Piece]) -> StageFile:
    cells = cell_map_of(file)
    roads = [piece for piece in pieces if piece.kind is ROAD]
    if not 1 <= len(roads) <= limits.MAX_ROADS:
        raise BadInput(
            f"A stage has from 1 to {limits.MAX_ROADS} roads. Draw a new one before the last goes."
        )
    paths: list[list[Cell]] = []
    for road in roads:
        corners = _corners(road, cells)
        paths.append(_led_to_a_door(corners, paths, cells) if road.data is None else corners)
    moons = [_corners(piece, cells) for piece in pieces if piece.kind is MOON_PATH]
    moon = replace(file.moon or MoonTable([]), path=moons[-1]) if moons else None
    return _renumbered(_with_paths(file, paths, moon), [road.data for road in roads])


def with_cell_map(file: StageFile, cells: CellMap) -> StageFile:
    """A map that has shrunk takes its roads with it."""
    if cells.area == cell_map_of(file).area:
        return replace(file, map=cells.drawing)
    moon = file.moon and replace(file.moon, path=on_map(file.moon.path, cells))
    return _with_paths(replace(file, map=cells.drawing), [on_map(road, cells) for road in file.roads], moon)


def _with_paths(file: StageFile, roads: list[list[Cell]], moon: MoonTable | None) -> StageFile:
    return replace(file, roads=roads, keeps=len({road[-1] for road in roads}), moon=moon)


def _corners(piece: Piece, cells: CellMap) -> list[Cell]:
    corners = on_map(((x + 1, y + 1) for x, y in map(cells.cell_at, piece.points)), cells)
    if len(corners) < 2:
        raise BadInput("That would be off the map.")
    return corners


def _led_to_a_door(corners: list[Cell], roads: list[list[Cell]], cells: CellMap) -> list[Cell]:
    """A new road that ends near a keep, or on another road, goes on to that keep and gets none of its own."""
    doors = [road[-1] for road in roads if dist(road[-1], corners[-1]) <= _DOOR_REACH]
    if doors and doors[0] != corners[0]:
        return on_map([*corners[:-1], doors[0]], cells)
    joined = on_map([*corners, *_way_on_from(corners[-1], roads)], cells)
    return joined if len(joined) in ROAD.corners and joined[-1] != joined[0] else corners


def _way_on_from(cell: Cell, roads: list[list[Cell]]) -> list[Cell]:
    """The corners from a cell to the keep, along the first road that runs through it, if one does."""
    for road in roads:
        for number, (start, end) in enumerate(pairwise(road), 1):
            if cell in line_of_cells(start, end):
                return road[number:]
    return []


def _renumbered(file: StageFile, old_indices: list[int | None]) -> StageFile:
    """Keeps each gate's opening and each group of enemies with its road, as roads come and go."""

    def on_its_road(group: WaveGroup) -> WaveGroup:
        if group.road is None:
            return group
        is_there = group.road - 1 in old_indices
        return replace(group, road=old_indices.index(group.road - 1) + 1 if is_there else None)

    opens = file.opens and [_opening(file, index) for index in old_indices]
    return replace(file, opens=opens, waves=[with_groups_changed(line, on_its_road) for line in file.waves])


def _opening(file: StageFile, index: int | None) -> int:
    """The wave on which a road's gate opens."""
    return file.opens[index] if file.opens and index is not None and index < len(file.opens) else 1


def _with_opening(index: int, file: StageFile, wave: int) -> StageFile:
    opens = [wave if each == index else _opening(file, each) for each in range(len(file.roads))]
    return replace(file, opens=None if set(opens) == {1} else opens)


def piece_rows(level: Slot, piece: Piece) -> list[Row]:
    if piece.kind is MOON_PATH:
        moon = level["moon"]
        return [
            Number("Radius", moon["radius"], *limits.MOON_RADIUS_RANGE, 0.5, unit=" cells"),
            Number("Each way takes", moon["seconds"], *limits.MOON_SECONDS_RANGE, 5.0, unit=" s"),
        ]
    opening = level.view(lambda file: _opening(file, piece.data), partial(_with_opening, piece.data))
    about = "Until then, nothing comes down this road."
    return [Number("Opens on wave", opening, 1, max(1, len(level["waves"].get())), about=about)]
