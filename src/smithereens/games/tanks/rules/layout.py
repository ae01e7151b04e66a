"""A level as the rules use it, once it has been read and found sound."""

from msgspec import Struct

from smithereens.games.tanks.rules.goals import Goal
from smithereens.games.tanks.rules.table import Table

Point = tuple[float, float]


class Layout(Struct, frozen=True):
    name: str
    briefing: str
    place: str
    table: Table
    starts: list[Point]
    enemies: list[tuple[str, float, float]]
    """Each enemy's kind and place: those on the map in reading order, and then the parts of a boss."""
    boss: tuple[str, float, float] | None
    flags: list[Point]
    ward: Point | None
    hold_seconds: int
    rewind_seconds: int
    goals: tuple[Goal, ...]

    @property
    def is_arena(self) -> bool:
        return not self.enemies

    @property
    def fewest_players(self) -> int:
        return 2 if self.is_arena else 1
