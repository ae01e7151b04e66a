"""A stage file's keys as they are written, and their limits. docs/nightfall-levels.md has the format."""

from collections.abc import Sized
from functools import partial

from msgspec import Struct

from smithereens.core.problems import Problems
from smithereens.core.words import counted
from smithereens.games.nightfall.rules.stage import STAR_LIVES, Cell

MAX_SIDE = 48
MAX_ROADS = 6
MAX_CORNERS = 100
MAX_ROAD_LENGTH = 300
MAX_KEEPS = 3
MAX_BEACONS = 12
MAX_WAVES = 100
MAX_WAVE_SIZE = 500
MAX_ABREAST = 16
MAX_TRIALS = 2
MAX_NAME = 200
MAX_ABOUT = 400
MAX_GOLD = 100_000
MAX_LIVES = 20
MAX_TOWERS = MAX_SIDE * MAX_SIDE
TOUGHNESS_RANGE = (0.1, 1000)
MOON_RADIUS_RANGE = (1, 12)
MOON_SECONDS_RANGE = (5, 600)


class MoonTable(Struct, forbid_unknown_fields=True):
    path: list[Cell]
    radius: float = 4.0
    seconds: float = 40.0


class TrialTable(Struct, forbid_unknown_fields=True, omit_defaults=True):
    name: str
    towers: list[str] | None = None
    lives: int | None = None
    gold: int | None = None
    most_towers: int | None = None
    lamplighter: bool = True
    curses: list[str] = []


class StageFile(Struct, forbid_unknown_fields=True, omit_defaults=True):
    """Cells count from 1. `level.py` checks the limits, so that it can name each in a player's words."""

    name: str
    map: str
    roads: list[list[Cell]]
    ambient: tuple[float, float, float]
    waves: list[str]
    about: str = ""
    gold: int = 250
    toughness: tuple[float, float] = (1.0, 2.0)
    dusk: int = 0
    scenery: str = "meadow"
    weather: str = "lightning"
    keeps: int = 1
    opens: list[int] | None = None
    stars: tuple[int, int] = STAR_LIVES
    moon: MoonTable | None = None
    trials: list[TrialTable] = []


class Limits:
    """Notes, against one key of a file or one entry of it, each count or number that is out of bounds."""

    def __init__(self, problems: Problems, key: str, index: int | None = None) -> None:
        self.complain = partial(problems.add, key=key, index=index)

    def count(self, subject: str, things: Sized, unit: str, least: int, most: int) -> None:
        """`unit` is what is counted, in the singular."""
        found = f"{subject} has {counted(len(things), unit)}"
        if len(things) > most:
            self.complain(f"{found}; the limit is {most:,}")
        elif len(things) < least:
            self.complain(f"{found}; it needs at least {least}")

    def number(self, subject: str, value: float | None, least: float, most: float) -> None:
        """A value of None has been left out, and is in order."""
        if value is not None and not least <= value <= most:
            self.complain(f"{subject} is {str(value)[:20]}; it must be from {least:,} to {most:,}")
