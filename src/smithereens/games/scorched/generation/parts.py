"""The puzzles that a generated trick shot can set, read from content/puzzles.toml."""

from msgspec import Struct

from smithereens.core.content import load
from smithereens.games.scorched.rules.catalogue import CONTENT
from smithereens.games.scorched.rules.level_file import DUMMY
from smithereens.games.scorched.rules.settings import BiomeName, Wall


class Puzzle(Struct, frozen=True, forbid_unknown_fields=True):
    """A piece of land with targets in it, and the kit that beats it. The player is to its left."""

    name: str
    briefing: str
    drawing: str
    kit: dict[str, int]
    par: int = 1
    depth: int = 0
    """How many of the drawing's rows are under the level of the ground."""
    health: int = 50
    shield: str | None = None
    biomes: tuple[BiomeName, ...] = ("meadow", "desert", "ice", "moon")
    ground: int | None = None
    """The height of the ground, for a puzzle that works at only one."""
    walls: Wall | None = None
    """The walls of a puzzle that stands against one."""
    is_alone: bool = False
    """Whether the puzzle's kit would spoil any other, or any other would stand in its way."""
    needs_clear_line: bool = False

    @property
    def width(self) -> int:
        return len(self.drawing.split()[0])

    @property
    def dummies(self) -> int:
        return self.drawing.count(DUMMY)


PUZZLES = load(CONTENT / "puzzles.toml", dict[str, list[Puzzle]])["puzzle"]
