"""The contract between a game and the editor."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, ClassVar, Generic, NamedTuple

from smithereens.core.errors import BadInput
from smithereens.core.game import TICK_RATE, AnyGame, Event, Level, Run, Setup
from smithereens.core.level_format import File, LevelFormat
from smithereens.core.match import AnyMatch, Match
from smithereens.core.problems import Problem
from smithereens.gfx.camera import Rect
from smithereens.kit.editor.canvas import Canvas
from smithereens.kit.editor.cells import Cell, CellMap, Point
from smithereens.kit.editor.jobs import Job
from smithereens.kit.editor.palette import Shelf
from smithereens.kit.editor.pieces import Piece
from smithereens.kit.editor.sheet import Row
from smithereens.kit.editor.slots import Slot
from smithereens.kit.play import AnyPlayScreen
from smithereens.profile.profile import Profile


class Tab(NamedTuple):
    """A button in the top bar that opens a sheet of what is not on the map, such as the waves."""

    name: str
    icon: str
    rows: Callable[[Slot], Sequence[Row]]
    """Makes the sheet's rows from the slot of the whole file."""


class Proposal(NamedTuple):
    """The star goals that the bots' play suggests."""

    words: str
    file: Any
    """The level with those goals."""


class Toolset(Generic[File]):
    """What a game gives the editor: its palette, its file as cells and pieces, and how bots try it.

    Every place that passes between the two is in the game's picture, with y down. A toolset is given any
    file that has the schema's shape, playable or not, and never changes one.
    """

    level_format: ClassVar[LevelFormat[Any, Any]]
    play_screen: ClassVar[type[AnyPlayScreen]]
    canvas_type: ClassVar[type[Canvas[Any]]]
    shelves: ClassVar[Sequence[Shelf]]
    tabs: ClassVar[Sequence[Tab]]
    jobs: ClassVar[Sequence[Job]] = ()
    """The top bar has room for three tabs and jobs together."""
    blanks: ClassVar[Sequence[tuple[str, str]]]
    """The label and the text of each level to start from. Each can be played as it is."""
    longest_side: ClassVar[int] = 0
    """The most cells that a map may have each way."""
    snap_step: ClassVar[float] = 10.0
    """What places and sizes snap to, where there are no cells."""
    turn_degrees: ClassVar[float] = 90.0
    """How far one press turns the selection. Cells need 90."""
    usual_ticks: ClassVar[int]
    """About how long a match takes, for the bar of a proof."""
    mishap_words: ClassVar[str] = ""
    """What the marks of a proof are, as in "where a bot was destroyed"."""

    @property
    def game(self) -> AnyGame:
        return self.play_screen.sessions.game

    def reached(self, profile: Profile) -> Sequence[str]:
        """The ids of the built-in levels that the player has reached, and may start from."""
        raise NotImplementedError

    # The map, for a game that has cells.

    def cell_map(self, file: File) -> CellMap:
        return CellMap()

    def with_cell_map(self, file: File, cells: CellMap) -> File:
        raise NotImplementedError

    def cell_rows(self, level: Slot, cell: Cell) -> Sequence[Row]:
        """The details of the thing in a cell, if it has any."""
        return ()

    # The pieces, for a game that has them.

    def pieces(self, file: File) -> list[Piece]:
        """The level's pieces. Of two that overlap, the smaller is picked."""
        return []

    def with_pieces(self, file: File, pieces: Sequence[Piece]) -> File:
        """The file with these pieces, each rounded and kept within the format's limits.

        A piece that has not been changed must be written back just as it was. New ones come last.
        Raises BadInput, with a sentence for the player, to refuse the change.
        """
        raise NotImplementedError

    def owner_at(self, file: File, pieces: Sequence[Piece], point: Point, slack: float) -> int | None:
        """The index of the piece that has put something at a point where no piece is, as a scatter does.

        A click there selects it. A drag or the eraser would too often take all of it by mistake.
        """
        return None

    def piece_rows(self, level: Slot, piece: Slot) -> Sequence[Row]:
        """The details of a selected piece. Setting one sets it on all the selected pieces of that kind."""
        return ()

    def snapped(self, piece: Piece, others: Sequence[Piece]) -> Piece:
        """A piece that is being placed or moved, shifted onto the grid or against one of `others`."""
        x, y = piece.points[0]
        step = self.snap_step
        return piece.moved(round(x / step) * step - x, round(y / step) * step - y)

    def snapping(self, carried: Sequence[Piece], others: Sequence[Piece]) -> Point:
        """How far to shift some pieces that are carried together. Usually the lowest is `snapped`."""
        lead = max(carried, key=lambda piece: piece.bounds.bottom)
        (x, y), (to_x, to_y) = lead.points[0], self.snapped(lead, others).points[0]
        return to_x - x, to_y - y

    # The whole level.

    def check_size(self, file: File) -> None:
        """Raises BadInput for a file so far past the format's limits that the editor will not open it."""
        cells = self.cell_map(file)
        if max(cells.width, cells.height) > self.longest_side:
            side = self.longest_side
            raise BadInput(f"the map is {cells.width}×{cells.height}; the limit is {side}×{side}")

    def bounds(self, file: File) -> Rect:
        """The part of the picture that the level can fill."""
        return self.cell_map(file).area

    def place_of(self, file: File, spot: tuple[float, float]) -> Point:
        """Where the `spot` of a problem is."""
        return self.cell_map(file).centre_of((int(spot[0]), int(spot[1])))

    def lacks(self, file: File) -> Sequence[Problem]:
        """What a level must have and has not, in better words than a schema's complaint of an empty list."""
        return ()

    def remarks(self, file: File) -> Iterable[Problem]:
        """What is amiss in a level that can be played all the same."""
        return ()

    # Playing and proving.

    def inspect(self, file: File) -> Iterable[Problem | None]:
        """What makes a level unsound, in sentences, if that is slow to find. None is a pause in the work."""
        return ()

    @property
    def prover(self) -> str:
        """The bot that looks for a win."""
        return self.game.bots.names[0]

    def setup(self, level: Level, seed: int, player: str) -> Setup:
        """The match in which a person or a bot tries a level, in the first seat."""
        return Setup(self.game.id, level, seed, (player,))

    def has_another_life(self, run: Run) -> bool:
        """Whether one try at a level goes on after a match of it has been lost."""
        return False

    def prepare(self, match: AnyMatch) -> Iterator[None]:
        """Does beforehand, in small steps, any work that would make a proof's next tick a long one."""
        return iter(())

    def mishaps(self, state: Any, events: Sequence[Event]) -> Iterable[Point]:
        """Where, in one tick, the first seat died or let something through."""
        return ()

    def best_win(self, wins: Sequence[Any]) -> str:
        """How well the prover did, from the last states of its wins."""
        return f"in {min(state.tick for state in wins) // TICK_RATE} s"

    def why_lost(self, end: Any) -> str:
        """What became of a bot whose match is over and not won, to follow "it", as in "ran out of birds"."""
        return "was beaten"

    def rerun(self, setup: Setup, end: Any) -> AnyMatch:
        """The match to watch, which goes as the prover's did. `end` is the state that it has got to."""
        return Match(self.game, setup)

    def proposal(self, file: File, wins: Sequence[Any]) -> Proposal | None:
        """Star goals, from the last states of the prover's wins. There is at least one."""
        return None


AnyToolset = Toolset[Any]
