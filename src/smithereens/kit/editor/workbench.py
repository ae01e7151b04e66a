"""The workbench: a level, what is selected in it, and every way of changing it. It has no screen."""

from collections.abc import Callable, Sequence
from enum import Enum
from functools import partial
from math import dist
from typing import Any

from smithereens.core.errors import BadInput, printable
from smithereens.core.problems import ProblemsFound
from smithereens.kit.editor.cells import Cell, CellMap, Point
from smithereens.kit.editor.clipping import Change, Clipping, Selection
from smithereens.kit.editor.document import LevelDocument
from smithereens.kit.editor.palette import Brush, Item, Stamp
from smithereens.kit.editor.pieces import Piece, box_round
from smithereens.kit.editor.sheet import Row
from smithereens.kit.editor.slots import Slot
from smithereens.kit.editor.toolset import AnyToolset


class Tool(Enum):
    SELECT = "select"
    DRAW = "draw"
    BOX = "box"
    FILL = "fill"
    ERASE = "erase"
    PAN = "pan"


class Workbench:
    """The level in the editor, with the tool in hand and the selection.

    `refuse` tells the player why a change was not made.
    """

    def __init__(
        self, toolset: AnyToolset, document: LevelDocument[Any], refuse: Callable[[str], object]
    ) -> None:
        self.toolset = toolset
        self.document = document
        self.refuse = refuse
        self.items = [item for shelf in toolset.shelves for item in shelf.items]
        self.brushes = {
            symbol: item for item in self.items if isinstance(item, Brush) for symbol in item.symbols
        }
        self.thing_symbols = "".join(symbol for symbol, brush in self.brushes.items() if brush.is_thing)
        self.tool = Tool.DRAW
        self.item = self.items[0]
        self.held: Clipping | None = None
        """What the Draw tool puts down, unless it paints: a piece from the palette, or what was copied."""
        self.clipboard: Clipping | None = None
        self.snaps = True
        self.is_symmetric = False
        """Whether what is painted on one side of the map is painted on the other too."""
        self.selection = Selection()
        self.level = Slot(lambda: document.file, lambda change: self.commit(change(document.file)))
        self.refresh()
        self.choose(self.item)

    def refresh(self) -> None:
        """Reads the cells and the pieces from the document's file, and selects nothing."""
        self.cells = self.toolset.cell_map(self.document.file)
        self.pieces = self.toolset.pieces(self.document.file)
        self.bounds = self.toolset.bounds(self.document.file)
        self.selection = Selection()

    # Tools and the palette.

    @property
    def tools(self) -> list[Tool]:
        return [tool for tool in Tool if tool is not Tool.FILL or self.cells.rows]

    def use(self, tool: Tool) -> None:
        self.tool = tool
        if tool not in (Tool.SELECT, Tool.PAN):
            self.selection = Selection()

    def use_next_tool(self) -> None:
        tools = self.tools
        self.use(tools[(tools.index(self.tool) + 1) % len(tools)])

    def toggle_aid(self) -> None:
        """Switches symmetry on a map of cells, where all is snapped already, and snapping elsewhere."""
        if self.cells.rows:
            self.is_symmetric = not self.is_symmetric
        else:
            self.snaps = not self.snaps

    def let_go(self) -> None:
        """Drops the selection, and whatever was being pasted."""
        if self.is_pasting:
            self.choose(self.items[0])
            self.use(Tool.SELECT)
        self.selection = Selection()

    def choose(self, item: Item) -> None:
        self.item = item
        self.held = (
            Clipping(self.cells, pieces=[item.piece, *item.others]) if isinstance(item, Stamp) else None
        )
        is_ground = isinstance(item, Brush) and not item.is_thing
        self.use(self.tool if is_ground and self.tool in (Tool.BOX, Tool.FILL) else Tool.DRAW)

    @property
    def is_pasting(self) -> bool:
        """Whether what is held came from the clipboard, and not from the palette."""
        return self.held is not None and self.item is _PASTED

    # Finding things.

    def piece_at(self, point: Point, slack: float) -> int | None:
        """The index of the smallest piece under a point, or failing that, near it."""
        near = [index for index, piece in enumerate(self.pieces) if piece.touches(point, slack)]
        under = [index for index in near if self.pieces[index].touches(point, 0)]
        return min(reversed(under or near), key=lambda index: _area(self.pieces[index]), default=None)

    def has_thing_in(self, cell: Cell) -> bool:
        return cell in self.cells and self.cells[cell] in self.thing_symbols

    def thing_at(self, point: Point, slack: float) -> Selection:
        """The piece, or the thing on the map, that a press at a point takes hold of."""
        cell = self.cells.cell_at(point)
        if self.has_thing_in(cell):
            return Selection(cells=frozenset([cell]))
        index = self.piece_at(point, slack)
        return Selection() if index is None else Selection(pieces=(index,))

    def all_between(self, corner: Point, opposite: Point) -> Selection:
        """The cells in a box, and the pieces that have all their points in it."""
        box = box_round([corner, opposite])
        inside = (
            index
            for index, piece in enumerate(self.pieces)
            if all(box.contains(*point) for point in piece.points)
        )
        return Selection(frozenset(self.cells.cells_between(corner, opposite)), tuple(inside))

    def snapped_point(self, point: Point) -> Point:
        if self.cells.rows:
            return self.cells.centre_of(self.cells.cell_at(point))
        step = self.toolset.snap_step if self.snaps else 1
        return round(point[0] / step) * step, round(point[1] / step) * step

    def snapped(self, clipping: Clipping, others: Sequence[Piece]) -> Clipping:
        """A clipping shifted so that it snaps. One on a map has snapped to the cells."""
        if self.cells.rows or not self.snaps:
            return clipping
        return clipping.moved(*self.toolset.snapping(clipping.pieces, others))

    # Changing the level.

    def commit(self, file: Any) -> bool:
        """Makes `file` the level, as one step. Returns whether it is within the format's limits."""
        try:
            self.document.change(file)
        except ProblemsFound as error:
            self.refuse(f"That is past a limit: {printable(error.problems[0].message)}.")
            return False
        selection = self.selection
        count = len(self.pieces)
        self.refresh()
        cells = frozenset(cell for cell in selection.cells if cell in self.cells)
        self.selection = Selection(cells, selection.pieces if len(self.pieces) == count else ())
        return True

    def apply(self, change: Change, select: frozenset[Cell] | None = None) -> None:
        """Makes a change. Given the cells to `select`, it selects those and the change's pieces."""
        try:
            file = self._changed(change)
        except BadInput as error:
            self.refuse(str(error))
            return
        if self.commit(file) and select is not None:
            cells = frozenset(cell for cell in select if cell in self.cells)
            if len(cells) == 1:
                cells = frozenset([self._resting_cell(min(cells), change)])
            self.selection = Selection(cells, self._find_again(change.pieces))

    def _resting_cell(self, cell: Cell, change: Change) -> Cell:
        """A game may let a thing that is put in a cell fall, or rise out of the ground."""
        symbol = change.cells.get(cell, self.cells[cell])
        alike = self.cells.find(symbol) if symbol in self.thing_symbols else []
        return min((each for each in alike if each[0] == cell[0]), key=partial(dist, cell), default=cell)

    def _changed(self, change: Change) -> Any:
        file = self.document.file
        if change.replaced or change.added:
            kept = (change.replaced.get(index, piece) for index, piece in enumerate(self.pieces))
            file = self.toolset.with_pieces(file, [*filter(None, kept), *change.added])
        if change.cells and (cells := self._painted(change)) != self.cells:
            file = self.toolset.with_cell_map(file, cells)
        item = self.item
        if isinstance(item, Brush) and item.then and item.symbols in change.cells.values():
            return item.then(file) if self.tool is Tool.DRAW else file
        return file

    def _painted(self, change: Change) -> CellMap:
        """The map after a change, in which a unique thing has left the cell where it was."""
        placed = {symbol for cell, symbol in change.cells.items() if cell in self.cells}
        unique = [symbol for symbol in placed if symbol in self.brushes and self.brushes[symbol].is_unique]
        vacated = dict.fromkeys(self.cells.find("".join(unique)), self.cells.blank)
        return self.cells.painted({**vacated, **change.cells})

    def _find_again(self, pieces: Sequence[Piece]) -> tuple[int, ...]:
        """Where some pieces are among the level's, now that the game has rounded and sorted them."""
        kinds = {piece.kind for piece in pieces}
        columns = {round(piece.points[0][0]) for piece in pieces}
        unclaimed: dict[object, list[int]] = {}
        for index, piece in enumerate(self.pieces):
            if piece.kind in kinds and round(piece.points[0][0]) in columns:
                unclaimed.setdefault(_identity(piece), []).append(index)
        found = set()
        for piece in pieces:
            if same := unclaimed.get(_identity(piece)):
                closest = min(reversed(same), key=lambda index: _difference(self.pieces[index], piece))
                same.remove(closest)
                found.add(closest)
                continue
            gaps = [
                (dist(each.points[0], piece.points[0]), index)
                for index, each in enumerate(self.pieces)
                if index not in found and each.kind.is_path == piece.kind.is_path
            ]
            found.update(index for _, index in sorted(gaps)[:1])
        return tuple(sorted(found))

    def undo(self) -> None:
        self.document.undo()
        self.refresh()

    def redo(self) -> None:
        self.document.redo()
        self.refresh()

    # The selection.

    def select_all(self) -> None:
        self.use(Tool.SELECT)
        area = self.cells.area
        cells = self.cells.cells_between((area.x, area.y), (area.right, area.bottom))
        self.selection = Selection(frozenset(cells), tuple(range(len(self.pieces))))

    def lifted(self) -> Clipping:
        """A copy of what is selected."""
        cells = {cell: self.cells[cell] for cell in self.selection.cells}
        return Clipping(self.cells, cells, [self.pieces[index] for index in self.selection.pieces])

    def replacing_selection(self, clipping: Clipping) -> Change:
        """The change that moves what is selected to where a clipping of it now is."""
        vacated = dict.fromkeys(self.selection.cells, self.cells.blank)
        replaced = dict(zip(self.selection.pieces, clipping.pieces, strict=True))
        return Change({**vacated, **clipping.cells}, replaced)

    def delete(self) -> None:
        vacated = dict.fromkeys(self.selection.cells, self.cells.blank)
        self.apply(Change(vacated, dict.fromkeys(self.selection.pieces)), select=frozenset())

    def copy(self) -> None:
        if self.selection:
            self.clipboard = self.lifted()

    def cut(self) -> None:
        self.copy()
        self.delete()

    def paste(self) -> None:
        """Takes up what was copied, so that each press puts it down."""
        if self.clipboard:
            self.item = _PASTED
            self.held = Clipping(self.cells, self.clipboard.cells, self.clipboard.pieces)
            self.use(Tool.DRAW)

    def duplicate(self) -> None:
        if self.selection:
            self.copy()
            self.paste()

    def transform(self, transform: Callable[[Clipping], Clipping]) -> None:
        """Mirrors, turns or nudges what is selected, or else what is held."""
        if self.selection:
            clipping = transform(self.lifted())
            self.apply(self.replacing_selection(clipping), select=frozenset(clipping.cells))
        elif self.held:
            self.held = transform(self.held)

    def turn(self) -> None:
        self.transform(lambda clipping: clipping.turned(self.toolset.turn_degrees))

    @property
    def selection_name(self) -> str:
        if self.selection.pieces:
            return self.pieces[self.selection.pieces[0]].kind.name
        return self.brushes[self.cells[min(self.selection.cells)]].name

    def details(self) -> Sequence[Row]:
        """The rows that describe what is selected, if it is one thing or pieces of one kind."""
        selection = self.selection
        if len({self.pieces[index].kind for index in selection.pieces}) == 1:
            slot = Slot(lambda: self.pieces[self.selection.pieces[0]], self._update_selected_pieces)
            return self.toolset.piece_rows(self.level, slot)
        if len(selection.cells) == 1 and not selection.pieces:
            return self.toolset.cell_rows(self.level, min(selection.cells))
        return ()

    def _update_selected_pieces(self, change: Callable[[Piece], Piece]) -> None:
        replaced = {index: change(self.pieces[index]) for index in self.selection.pieces}
        self.apply(Change(replaced=replaced), select=self.selection.cells)


_PASTED = Item("Paste", "Each press puts down what you copied.", lambda layer, area: None)


def _area(piece: Piece) -> float:
    return piece.size[0] * piece.size[1]


def _difference(one: Piece, other: Piece) -> tuple[float, bool]:
    """Tells apart pieces that are in one place, such as rings round one middle."""
    return dist(one.size, other.size), one.data != other.data


def _identity(piece: Piece) -> object:
    x, y = piece.points[0]
    return piece.kind, round(x), round(y), len(piece.points), round(piece.points[-1][0])
