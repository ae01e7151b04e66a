"""New land for a round, with a place on it for each tank."""

from collections.abc import Callable

from smithereens.core.rng import Rng
from smithereens.core.trig import TURN, unit
from smithereens.games.scorched.rules.biomes import Biome
from smithereens.games.scorched.rules.dirt import AIR, CLAY, GRASS, MAGMA, ROCK, SNOW, SOIL, Cell, circle
from smithereens.games.scorched.rules.state import DIRT, HEIGHT, SKY, WIDTH, DrawnLand

PAD = 2
"""The ground is flat for this many cells on each side of a tank's middle."""
_HEADROOM = 4
_HIGHEST = 35
_SNOW_LINE = 29
_MARGIN = 6
_CAVE_LENGTH = 11


def _waves(rng: Rng, level: float, *swells: tuple[float, float]) -> list[float]:
    """A sum of sines, each given by its height and roughly how many times it fits the field."""
    heights = [level] * WIDTH
    for height, times in swells:
        phase = rng.below(TURN)
        pace = times * (0.8 + 0.4 * rng.fraction()) * TURN / WIDTH
        heights = [h + height * unit(phase + int(x * pace))[1] for x, h in enumerate(heights)]
    return heights


def _bump(rng: Rng, half_width: float, steepness: float) -> list[float]:
    """A weight for each column: 1 around the middle of the field, and 0 far from it."""
    middle = WIDTH / 2 + rng.normal(4)
    shares = (min(1.0, max(0.0, (half_width - abs(x - middle)) / steepness)) for x in range(WIDTH))
    return [share * share * (3 - 2 * share) for share in shares]


def _hills(rng: Rng) -> list[float]:
    return _waves(rng, 19, (3.6, 2.4), (2.0, 1.1), (1.1, 5))


def _mountains(rng: Rng) -> list[float]:
    ridges = _waves(rng, 0, (1, 1.25))
    return [h - 17 * abs(r) for h, r in zip(_waves(rng, 32, (2, 1), (1.2, 7)), ridges, strict=True)]


def _valley(rng: Rng) -> list[float]:
    return [h - 16 * b for h, b in zip(_waves(rng, 28, (1.2, 3), (0.6, 7)), _bump(rng, 42, 34), strict=True)]


def _plateau(rng: Rng) -> list[float]:
    return [h + 12 * b for h, b in zip(_waves(rng, 14, (0.6, 3)), _bump(rng, 24, 7), strict=True)]


def _flat(rng: Rng) -> list[float]:
    return [15.0 + rng.below(4)] * WIDTH


def _random(rng: Rng) -> list[float]:
    """One of the other shapes, roughened."""
    shape = (_hills, _mountains, _valley, _plateau)[rng.below(4)](rng)
    return [h + rough for h, rough in zip(shape, _waves(rng, 0, (2.4, 3.3), (1, 8)), strict=True)]


_SHAPES: dict[str, Callable[[Rng], list[float]]] = {
    "hills": _hills,
    "mountains": _mountains,
    "valley": _valley,
    "plateau": _plateau,
    "flat": _flat,
    "random": _random,
}
LANDSCAPES = tuple(_SHAPES)


def make_land(rng: Rng, landscape: str | DrawnLand, tanks: int, biome: Biome) -> tuple[bytes, list[Cell]]:
    """The dirt, and where each seat's tank stands. Only a challenge does not shuffle the places."""
    if isinstance(landscape, str):
        dirt, places = _grown(rng, landscape, tanks, biome)
    else:
        dirt, places = _drawn(rng, landscape, tanks, biome)
        if landscape.challenge:
            return bytes(dirt), places
    return bytes(dirt), rng.sample(places, tanks)


def _spaced(rng: Rng, tanks: int) -> list[int]:
    margin = _MARGIN + 12 // tanks
    gap = (WIDTH - 1 - 2 * margin) / (tanks - 1)
    leeway = min(margin - 3, (gap - 6) / 2)
    return [round(margin + gap * n + (2 * rng.fraction() - 1) * leeway) for n in range(tanks)]


def _grown(rng: Rng, landscape: str, tanks: int, biome: Biome) -> tuple[bytearray, list[Cell]]:
    heights = [min(_HIGHEST, max(biome.lowest, round(height))) for height in _SHAPES[landscape](rng)]
    columns = _spaced(rng, tanks)
    for x in columns:
        heights[x - PAD : x + PAD + 1] = [heights[x]] * (2 * PAD + 1)
    dirt = _strata(rng, heights, biome)
    if landscape != "flat":
        _hollow(rng, dirt, heights, columns)
    return dirt, [(x, heights[x]) for x in columns]


def ground_under(column: bytes | bytearray, row: int) -> int:
    """The row on which something let go at `row` comes to rest, in one column of a drawn land."""
    return column.rfind(DIRT, 0, row) + 1


def _drawn(rng: Rng, land: DrawnLand, tanks: int, biome: Biome) -> tuple[bytearray, list[Cell]]:
    """A drawn land. If it has too few places to go round, the tanks are spaced as on any other."""
    places = list(land.tank_places)
    if challenge := land.challenge:
        places = [challenge.place, *(foe.place for foe in challenge.foes)]
    if len(places) < tanks:
        places = [(x, ground_under(land.columns[x], HEIGHT)) for x in _spaced(rng, tanks)]
    dirt = _strata(rng, [column.index(SKY) for column in land.columns], biome)
    drawn = b"".join(land.columns)
    for cell, kind in enumerate(drawn):
        if kind != DIRT:
            dirt[cell] = AIR
        elif dirt[cell] == AIR:  # It has sky under it.
            dirt[cell] = GRASS if drawn[cell + 1] == SKY else SOIL if drawn[cell - 1] == DIRT else CLAY
    for x, y in places:
        for column in range(max(0, x - PAD), min(WIDTH, x + PAD + 1)):
            feet = column * HEIGHT + y
            dirt[feet : feet + _HEADROOM] = bytes(_HEADROOM)
            if y and dirt[feet - 1] == AIR:
                dirt[feet - 1] = GRASS
    return dirt, places


def _strata(rng: Rng, heights: list[int], biome: Biome) -> bytearray:
    magma = _waves(rng, 3.3, (0.6, 4))
    rock = _waves(rng, 4.4, (0.9, 2.5))
    clay = _waves(rng, 1.5, (0.8, 3))
    dirt = bytearray()
    for x, height in enumerate(heights):
        column = [SOIL] * (height - 1) + [SNOW if biome.has_snow_line and height >= _SNOW_LINE else GRASS]
        for material, level in (
            (CLAY, clay[x] + height * biome.clay_share),
            (ROCK, rock[x] + height * biome.rock_share),
            (MAGMA, magma[x]),
        ):
            rows = max(0, min(height - 3, round(level + 0.8 * (rng.fraction() - 0.5))))
            column[:rows] = [material] * rows
        dirt += bytes(column).ljust(HEIGHT, bytes([AIR]))
    return dirt


def _hollow(rng: Rng, dirt: bytearray, heights: list[int], tanks: list[int]) -> None:
    """Digs a cave, if there is room for one with no tank over it. It stands until a shot disturbs it."""
    starts = [
        x for x in range(3, WIDTH - _CAVE_LENGTH - 3) if all(not -5 < t - x < _CAVE_LENGTH + 5 for t in tanks)
    ]
    if starts:
        start = starts[rng.below(len(starts))]
        y = min(heights[start : start + _CAVE_LENGTH]) - 5.5
        for step in range(0, _CAVE_LENGTH, 2):
            y += rng.fraction() - 0.6
            for column, row in circle(start + step + 0.5, y, 1.4 + 1.1 * rng.fraction()):
                if 4 < row < heights[column] - 2:
                    dirt[column * HEIGHT + row] = AIR
