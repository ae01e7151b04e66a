"""A stage as the rules use it. `level.py` reads one from its file."""

from typing import Literal

from msgspec import Struct

GROUND = "."
MARSH = ","
WATER = "~"
FOREST = "t"
WALL = "#"
MILL = "m"
BEACON = "b"
SYMBOLS = GROUND + MARSH + WATER + FOREST + WALL + MILL + BEACON
STAR_LIVES = (10, 18)
"""The lives to be left with for the second star and the third, unless a stage names others."""

Scenery = Literal["meadow", "farm", "fen", "mine", "graves", "waste", "shore", "snow"]
Weather = Literal["calm", "lightning", "fog", "rain", "snow"]
Cell = tuple[int, int]


class Group(Struct, frozen=True, array_like=True):
    count: int
    kind: str
    road: int | None
    """The index of the group's road, or None to share the group among all the open roads."""
    abreast: int = 1
    """How many times as thick as usual the group comes."""


Wave = tuple[tuple[Group, ...], ...]
"""Companies that follow one another. The groups of one company come mingled."""


class Moon(Struct, frozen=True):
    """A pool of light that sails along a path and back."""

    path: tuple[Cell, ...]
    radius: float
    seconds: float
    """How long the moon takes from one end of its path to the other."""


class Trial(Struct, frozen=True):
    """A way to play a stage under a handicap."""

    name: str
    towers: tuple[str, ...] = ()
    """The only towers that may be built, or none if all may."""
    lives: int | None = None
    gold: int | None = None
    most_towers: int | None = None
    lamplighter: bool = True
    curses: tuple[str, ...] = ()


class Stage(Struct, frozen=True, cache_hash=True):
    """A stage, read and found sound. Columns and rows count from 0."""

    name: str
    about: str
    rows: tuple[str, ...]
    roads: tuple[tuple[Cell, ...], ...]
    ambient: tuple[float, float, float]
    waves: tuple[Wave, ...]
    gold: int
    toughness: tuple[float, float]
    """What multiplies the health of the first wave, and of the last."""
    dusk: int
    """The wave on which night falls. Those before it are fought by day."""
    scenery: Scenery
    weather: Weather
    opens: tuple[int, ...] = ()
    """The wave on which each road's gate opens, or nothing if all are open from the start."""
    moon: Moon | None = None
    star_lives: tuple[int, int] = STAR_LIVES
    trials: tuple[Trial, ...] = ()

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def keeps(self) -> list[Cell]:
        """The cell of each keep's door."""
        return list(dict.fromkeys(road[-1] for road in self.roads))

    def open_roads(self, wave: int) -> list[int]:
        """The indices of the roads whose gates are open on a wave."""
        return [road for road in range(len(self.roads)) if not self.opens or self.opens[road] <= wave]

    def roads_of(self, group: Group, wave: int) -> list[int]:
        """The indices of the roads that share a group of a wave."""
        return self.open_roads(wave) if group.road is None else [group.road]
