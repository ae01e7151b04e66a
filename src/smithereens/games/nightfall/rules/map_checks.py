"""Checking what a stage file puts on its map: roads, keeps, beacons and the moon's path."""

from collections.abc import Iterable, Iterator
from itertools import combinations, pairwise

from smithereens.core.geometry import length
from smithereens.core.maps import TextMap
from smithereens.core.problems import Problems
from smithereens.games.nightfall.rules.roads import VERGE, cells_near, keep_cells, points_of
from smithereens.games.nightfall.rules.stage import BEACON, Cell
from smithereens.games.nightfall.rules.stage_file import MAX_BEACONS, MAX_ROAD_LENGTH, Limits, StageFile


def counted_from_0(cells: Iterable[Cell]) -> tuple[Cell, ...]:
    return tuple((column - 1, row - 1) for column, row in cells)


def check_map(file: StageFile, drawing: TextMap, problems: Problems) -> None:
    size = len(drawing.rows[0]), len(drawing.rows)
    doors = list(dict.fromkeys(road[-1] for road in file.roads))
    are_roads_sound = True
    for index, road in enumerate(file.roads):
        for complaint, (column, row) in _road_faults(road, doors[: file.keeps], size):
            problems.add(f"road {index + 1}{complaint}", key="roads", index=index, spot=(column - 1, row - 1))
            are_roads_sound = False
    if file.moon:
        for complaint, (column, row) in _path_faults(file.moon.path, size):
            problems.add(f"the moon's path{complaint}", key="moon", spot=(column - 1, row - 1))
    if are_roads_sound:
        _check_keeps(file, doors, problems)
        _check_beacons(file, drawing, problems)


def _path_faults(path: list[Cell], size: tuple[int, int]) -> Iterator[tuple[str, Cell]]:
    """What is wrong with a line of corners: the words to follow its name, and the corner."""
    width, height = size
    off_map = [(x, y) for x, y in path if not (1 <= x <= width and 1 <= y <= height)]
    for corner in off_map:
        yield f": {list(corner)} is off the map, which is {width}×{height}", corner
    for corner, following in pairwise(path):
        if corner == following:
            yield f": {list(corner)} is given twice running", corner
    if off_map:
        return
    total = 0.0
    for (x0, y0), (x1, y1) in pairwise(path):
        total += length(x1 - x0, y1 - y0)
    if total > MAX_ROAD_LENGTH:
        yield f" is {round(total)} cells long; the limit is {MAX_ROAD_LENGTH}", path[0]


def _road_faults(road: list[Cell], doors: list[Cell], size: tuple[int, int]) -> Iterator[tuple[str, Cell]]:
    yield from _path_faults(road, size)
    if road[-1] not in doors:
        where = " or ".join(str(list(door)) for door in doors)
        yield f" must end at the keep, {where}; for another keep, raise `keeps`", road[-1]


def _check_keeps(file: StageFile, doors: list[Cell], problems: Problems) -> None:
    if len(doors) < file.keeps:
        problems.add(f"`keeps` is {file.keeps}, but the roads lead to only {len(doors)}", key="keeps")
    for one, other in combinations(doors, 2):
        if not set(keep_cells(one)).isdisjoint(keep_cells(other)):
            message = f"the keeps at {list(one)} and {list(other)} overlap; each is three cells square"
            problems.add(message, key="roads", spot=(other[0] - 1, other[1] - 1))


def _check_beacons(file: StageFile, drawing: TextMap, problems: Problems) -> None:
    beacons = [(column, row) for column, row, symbol in drawing.cells() if symbol == BEACON]
    Limits(problems, "map").count("the map", beacons, "beacon", 0, MAX_BEACONS)
    if not 0 < len(beacons) <= MAX_BEACONS:
        return
    roads = [counted_from_0(road) for road in file.roads]
    covered = cells_near([point for road in roads for point in points_of(road)], VERGE)
    covered.update(cell for road in roads for cell in keep_cells(road[-1]))
    for beacon in beacons:
        if beacon in covered:
            drawing.add_problem(*beacon, "a beacon cannot stand on a road or under a keep")
