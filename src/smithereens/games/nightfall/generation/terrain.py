"""Drawing a map round its roads."""

from smithereens.core.geometry import length
from smithereens.core.rng import Rng
from smithereens.games.nightfall.generation.parts import HEIGHT, WIDTH, Country
from smithereens.games.nightfall.rules.roads import (
    VERGE,
    Point,
    cells_near,
    cells_touching,
    keep_cells,
    points_of,
)
from smithereens.games.nightfall.rules.stage import BEACON, GROUND, WATER, Cell

Terrain = dict[Cell, str]

_PATCH_RADII = (1.2, 1.7, 2.2)
_BEACON_PLACES = (0.3, 0.7)  # How far along a road its beacons stand.


def draw_map(country: Country, roads: list[list[Cell]], rng: Rng, *, has_beacons: bool) -> str:
    lines = [points_of(road) for road in roads]
    points = [point for line in lines for point in line]
    cleared = cells_near(points[::4], country.clearing)
    terrain = {
        (x, y): GROUND if (x, y) in cleared else country.wild for y in range(HEIGHT) for x in range(WIDTH)
    }
    for symbol in country.patches:
        _add_patch(terrain, symbol, rng)
    if country.has_river:
        _add_river(terrain, rng)
    paved = cells_near(points, VERGE)
    for road in roads:
        _back_the_keep(terrain, road[-1], country.wild)
        paved.update(keep_cells(road[-1]))
    if has_beacons:
        for line in lines:
            _add_beacons(terrain, line, paved)
    return "".join("".join(terrain[x, y] for x in range(WIDTH)) + "\n" for y in range(HEIGHT))


def _add_patch(terrain: Terrain, symbol: str, rng: Rng) -> None:
    x = rng.below(WIDTH)
    y = rng.below(HEIGHT)
    radius = rng.choice(_PATCH_RADII)
    for column, row in terrain:
        if length(column - x, row - y) <= radius:
            terrain[column, row] = symbol


def _add_river(terrain: Terrain, rng: Rng) -> None:
    x = rng.between(6, WIDTH - 8)
    for y in range(HEIGHT):
        terrain[x, y] = terrain[x + 1, y] = WATER
        x = min(max(x + rng.choice((-1, 0, 0, 1)), 0), WIDTH - 2)


def _back_the_keep(terrain: Terrain, door: Cell, wild: str) -> None:
    """Leaves no plot where a keep's spires would hide a tower."""
    for x, y in keep_cells((door[0], door[1] - 1)):
        if terrain.get((x, y)) == GROUND and y < door[1] - 2:
            terrain[x, y] = wild


def _add_beacons(terrain: Terrain, line: list[Point], paved: set[Cell]) -> None:
    for share in _BEACON_PLACES:
        x, y = line[int(share * len(line))]
        beside = [cell for cell in cells_touching((int(x), int(y))) if cell in terrain and cell not in paved]
        if beside:
            terrain[beside[0]] = BEACON
