"""Gestures: what a press, a drag and a release on the map do with each tool."""

from math import dist

from msgspec.structs import replace

from smithereens.gfx.camera import Rect
from smithereens.kit.editor.cells import Cell, Point, line_of_cells
from smithereens.kit.editor.clipping import Change, Clipping, Selection
from smithereens.kit.editor.handles import Handle, handles_of, snapped_length
from smithereens.kit.editor.palette import Brush, Stamp
from smithereens.kit.editor.pieces import Piece, box_round, simplified, without_repeats
from smithereens.kit.editor.workbench import Tool, Workbench

_MOST_IN_A_BOX = 400
_MOST_TRACED = 600


class Gesture:
    """One use of a tool, from its press to its release.

    `reach` is how far from a thing a press may be, and how far a press must move to be a drag.
    """

    def __init__(self, bench: Workbench, start: Point, reach: float) -> None:
        self.bench = bench
        self.start = start
        self.reach = reach
        self.last = start
        self.is_a_drag = False
        self.change = Change()
        self.box: Rect | None = None
        """The box that is being drawn out, if one is."""
        self.begin()

    def drag(self, point: Point) -> None:
        self.is_a_drag = self.is_a_drag or dist(point, self.start) > self.reach
        self.follow(point)
        self.last = point

    def begin(self) -> None:
        self.follow(self.start)

    def follow(self, point: Point) -> None:
        """Brings `change` up to date."""

    def release(self) -> bool:
        """Returns whether the gesture is over. One that is not hears the next press as a drag."""
        self.finish()
        return True

    def finish(self) -> None:
        self.bench.apply(self.change)


def gesture_for(bench: Workbench, tool: Tool, point: Point, reach: float, *, adding: bool = False) -> Gesture:
    """The gesture that a press begins. With `adding`, what is selected stays so."""
    item = bench.item
    if tool is Tool.SELECT:
        return _selecting(bench, point, reach, adding)
    if tool is Tool.ERASE:
        return Erasing(bench, point, reach)
    if isinstance(item, Brush):
        if tool is Tool.DRAW and bench.has_thing_in(bench.cells.cell_at(point)):
            return GrabbingThing(bench, point, reach)
        if item.is_thing:
            return PlacingThing(bench, point, reach)
        painting = {Tool.BOX: PaintingBox, Tool.FILL: Filling}.get(tool, Painting)
        return painting(bench, point, reach)
    if isinstance(item, Stamp) and item.piece.kind.is_path:
        return DrawingPath(bench, point, reach)
    if isinstance(item, Stamp) and item.spacing:
        return (LayingBlock if tool is Tool.BOX else LayingRow)(bench, point, reach)
    if (
        isinstance(item, Stamp)
        and tool is Tool.BOX
        and item.piece.kind.resizing != "none"
        and not item.others
    ):
        return DrawingOut(bench, point, reach)
    return Placing(bench, point, reach)


def _selecting(bench: Workbench, point: Point, reach: float, adding: bool) -> Gesture:
    near = [handle for handle in handles_of(bench, reach) if dist(handle.place, point) <= reach]
    if near:
        return Reshaping(bench, point, reach, min(near, key=lambda handle: dist(handle.place, point)))
    selection = bench.selection
    under = bench.thing_at(point, reach / 2)
    is_on_selection = bench.cells.cell_at(point) in selection.cells or any(
        index in selection.pieces for index in under.pieces
    )
    if not is_on_selection:
        bench.selection = selection | under if adding else under
    return (Moving if is_on_selection or under else Boxing)(bench, point, reach)


# Cells.


class Painting(Gesture):
    """Paints the cells along a stroke, and goes round the things that stand on the map."""

    def begin(self) -> None:
        self._stroke: list[Cell] = []
        super().begin()

    def follow(self, point: Point) -> None:
        cells = self.bench.cells
        end = cells.cell_at(point)
        if self._stroke[-1:] != [end]:
            self._stroke += line_of_cells(cells.cell_at(self.last), end)
            self.paint(self._stroke)

    def paint(self, painted: list[Cell]) -> None:
        bench = self.bench
        brush = bench.item
        assert isinstance(brush, Brush)
        painted = _symmetric(bench, painted)
        if brush.spread:
            self.change = Change(brush.spread(bench.cells, painted))
        else:
            spared = set(bench.cells.find(bench.thing_symbols))
            self.change = Change({cell: brush.symbols for cell in painted if cell not in spared})

    def finish(self) -> None:
        self.bench.apply(self.change, select=frozenset())


class PaintingBox(Painting):
    """Paints every cell in a box."""

    def follow(self, point: Point) -> None:
        cells = self.bench.cells
        if not self.change.cells or cells.cell_at(point) != cells.cell_at(self.last):
            self.paint(cells.cells_between(self.start, point))


class Filling(Painting):
    """Paints a cell, and all the cells like it that it joins."""

    def follow(self, point: Point) -> None:
        cells = self.bench.cells
        cell = cells.cell_at(point)
        if cell in cells and cell not in self.change.cells:
            self.paint(list(cells.flood(cell)))


def _symmetric(bench: Workbench, painted: list[Cell]) -> list[Cell]:
    """Those of some cells that are on the map, with their reflections if the player wants them."""
    cells = bench.cells
    if bench.is_symmetric:
        painted = painted + [(cells.width - 1 - column, row) for column, row in painted]
    return [cell for cell in painted if cell in cells]


class PlacingThing(Gesture):
    """Puts a thing in a cell."""

    def follow(self, point: Point) -> None:
        cells = self.bench.cells
        brush = self.bench.item
        assert isinstance(brush, Brush)
        cell = cells.cell_at(point)
        if not brush.is_unique:
            self.change = Change(dict.fromkeys(_symmetric(self.bench, [cell]), brush.symbols))
        elif cell in cells:
            self.change = Change({cell: min(brush.symbols, key=lambda symbol: self._gap(symbol, cell))})

    def _gap(self, symbol: str, cell: Cell) -> float:
        """How far a unique thing is from a cell. One that is not on the map counts as nearest of all."""
        return min((dist(each, cell) for each in self.bench.cells.find(symbol)), default=-1.0)

    def finish(self) -> None:
        """A thing that has details is left selected, so that they are one press away."""
        bench = self.bench
        bench.apply(self.change, select=frozenset([bench.cells.cell_at(self.last)]))
        if not bench.details():
            bench.selection = Selection()


class GrabbingThing(PlacingThing):
    """Begins on a thing. A drag moves it, and a press with another thing puts that in its place."""

    def follow(self, point: Point) -> None:
        cells = self.bench.cells
        brush = self.bench.item
        assert isinstance(brush, Brush)
        start = cells.cell_at(self.start)
        end = cells.cell_at(point)
        if self.is_a_drag and end != start:
            self.change = Change({start: cells.blank, end: cells[start]})
        elif brush.is_thing and cells[start] not in brush.symbols:
            super().follow(self.start)
        else:
            self.change = Change()


class Erasing(Gesture):
    """Erases along a stroke: pieces if it begins on one, and otherwise cells."""

    def begin(self) -> None:
        bench = self.bench
        self._erases_pieces = not bench.cells.rows or bool(bench.thing_at(self.start, self.reach / 2).pieces)
        super().begin()

    def follow(self, point: Point) -> None:
        bench = self.bench
        if not self._erases_pieces:
            line = line_of_cells(bench.cells.cell_at(self.last), bench.cells.cell_at(point))
            erased = dict.fromkeys(_symmetric(bench, list(line)), bench.cells.blank)
            self.change = Change({**self.change.cells, **erased})
        elif (index := bench.piece_at(point, self.reach / 2)) is not None:
            self.change = Change(replaced={**self.change.replaced, index: None})


# Pieces.


class Placing(Gesture):
    """Carries what is held, until it is let go."""

    def follow(self, point: Point) -> None:
        clipping = self.held_at(point)
        self.change = Change(clipping.cells, added=clipping.pieces)

    def held_at(self, point: Point) -> Clipping:
        held = self.bench.held
        assert held
        x, y = held.pivot
        return self.bench.snapped(held.moved(point[0] - x, point[1] - y), self.bench.pieces)


class LayingRow(Placing):
    """Leaves a trail of pieces."""

    @property
    def spacing(self) -> float:
        assert isinstance(self.bench.item, Stamp)
        return self.bench.item.spacing

    def follow(self, point: Point) -> None:
        laid = list(self.change.added) or list(self.held_at(point).pieces)
        while (gap := dist(laid[-1].points[0], point)) >= self.spacing:
            x, y = laid[-1].points[0]
            share = self.spacing / gap
            laid.append(laid[-1].moved((point[0] - x) * share, (point[1] - y) * share))
        if len(laid) != len(self.change.added):
            self.change = Change(added=laid)


class LayingBlock(LayingRow):
    """Fills a box with pieces, in rows and columns."""

    def follow(self, point: Point) -> None:
        self.box = box = box_round([self.start, point])
        first = self.held_at((box.x, box.y)).pieces[0]
        columns = int(box.w / self.spacing) + 1
        count = min(_MOST_IN_A_BOX, columns * (int(box.h / self.spacing) + 1))
        places = (divmod(number, columns) for number in range(count))
        self.change = Change(added=[first.moved(x * self.spacing, y * self.spacing) for y, x in places])


class DrawingOut(Placing):
    """Makes a piece as large as a box."""

    def follow(self, point: Point) -> None:
        if not self.is_a_drag:
            super().follow(point)
            return
        bench = self.bench
        box = box_round([bench.snapped_point(self.start), bench.snapped_point(point)])
        piece = self.held_at(point).pieces[0]
        width = snapped_length(bench, piece, box.w)
        height = {
            "free": snapped_length(bench, piece, box.h),
            "even": width * piece.size[1] / piece.size[0],
        }.get(piece.kind.resizing, piece.size[1])
        self.change = Change(
            added=[replace(piece, points=((box.cx, box.cy),), size=(width, height), angle=0)]
        )


class DrawingPath(Gesture):
    """Draws a path: freehand by a drag, or a corner to a press until the last is pressed again."""

    def begin(self) -> None:
        assert isinstance(self.bench.item, Stamp)
        self._piece: Piece = self.bench.item.piece
        self._corners: tuple[Point, ...] = ()
        self._traced = [self.start]
        super().begin()

    def follow(self, point: Point) -> None:
        if not self._corners and dist(point, self._traced[-1]) > self.reach:
            self._traced = [*self._traced[: _MOST_TRACED - 1], point]
        self._show((*(self._corners or self._traced), self.bench.snapped_point(point)))

    def _show(self, corners: tuple[Point, ...]) -> None:
        self.change = Change(added=[replace(self._piece, points=corners)])

    def release(self) -> bool:
        most = self._piece.kind.corners[-1]
        corner = self.bench.snapped_point(self.last)
        if self.is_a_drag and not self._corners:
            traced = simplified([*self._traced, self.last], tolerance=1.5 * self.reach)
            self._corners = without_repeats(map(self.bench.snapped_point, [*traced[:-1][: most - 1], corner]))
        elif not self._corners or dist(corner, self._corners[-1]) > self.reach:
            self._corners = (*self._corners, corner)
            self._show(self._corners)
            if len(self._corners) < most:
                return False
        self.finish()
        return True

    def finish(self) -> None:
        if len(self._corners) in self._piece.kind.corners:
            self._show(self._corners)
            super().finish()


# The selection.


class Boxing(Gesture):
    """Selects all that is in a box."""

    def follow(self, point: Point) -> None:
        self.box = box_round([self.start, point]) if self.is_a_drag else None

    def finish(self) -> None:
        bench = self.bench
        if self.is_a_drag:
            bench.selection |= bench.all_between(self.start, self.last)
            return
        owner = bench.toolset.owner_at(bench.document.file, bench.pieces, self.start, self.reach / 2)
        if owner is not None:
            bench.selection |= Selection(pieces=(owner,))


class Moving(Gesture):
    """Carries the selection."""

    def begin(self) -> None:
        bench = self.bench
        self._lifted = self._carried = bench.lifted()
        selected = set(bench.selection.pieces)
        self._others = [piece for index, piece in enumerate(bench.pieces) if index not in selected]

    def follow(self, point: Point) -> None:
        if self.is_a_drag:
            moved = self._lifted.moved(point[0] - self.start[0], point[1] - self.start[1])
            self._carried = self.bench.snapped(moved, self._others)
            self.change = self.bench.replacing_selection(self._carried)

    def finish(self) -> None:
        if self.is_a_drag:
            self.bench.apply(self.change, select=frozenset(self._carried.cells))


class Reshaping(Gesture):
    """Drags one of the selected piece's handles."""

    def __init__(self, bench: Workbench, start: Point, reach: float, handle: Handle) -> None:
        self._handle = handle
        super().__init__(bench, start, reach)

    def follow(self, point: Point) -> None:
        if point != self.start:
            (index,) = self.bench.selection.pieces
            self.change = Change(replaced={index: self._handle.dragged_to(point)})

    def finish(self) -> None:
        if self.change.replaced:
            self.bench.apply(self.change, select=frozenset())
