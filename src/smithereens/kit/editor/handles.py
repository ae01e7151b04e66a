"""The handles of a selected piece, by which it is resized, turned or reshaped."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise
from math import atan2, degrees
from typing import Literal, NamedTuple

from msgspec.structs import replace

from smithereens.kit.editor.cells import Point
from smithereens.kit.editor.pieces import Piece, rotated, without_repeats
from smithereens.kit.editor.workbench import Workbench

_SIDES = {
    "none": (),
    "width": ((-1, 0), (1, 0)),
    "free": ((-1, 0), (1, 0), (0, -1), (0, 1)),
    "even": ((-1, 0), (1, 0), (0, -1), (0, 1)),
}
_SNAP_DEGREES = 5
_STAND_OFF = 1.2
"""How far outside a piece its handles are, in reaches, so that a thin piece can still be dragged."""
_TURN_STAND_OFF = 4.0


class Handle(NamedTuple):
    """A point on the selected piece that is dragged to resize, turn or bend it."""

    place: Point
    look: Literal["size", "turn", "corner", "new corner"]
    dragged_to: Callable[[Point], Piece]


def handles_of(bench: Workbench, reach: float) -> list[Handle]:
    """The handles of the one selected piece. `reach` is how near a press must be to take hold of one."""
    if len(bench.selection.pieces) != 1:
        return []
    piece = bench.pieces[bench.selection.pieces[0]]
    if piece.kind.is_path:
        return _path_handles(bench, piece, reach)
    handles = []
    for side in _SIDES[piece.kind.resizing]:
        stand_off = _STAND_OFF * reach
        handles.append(
            Handle(_beyond(piece, side, stand_off), "size", partial(_resized, bench, piece, side, stand_off))
        )
    if piece.kind.turns:
        place = _beyond(piece, (0, -1), _TURN_STAND_OFF * reach)
        handles.append(Handle(place, "turn", partial(_turned, bench, piece)))
    return handles


def _beyond(piece: Piece, side: tuple[int, int], distance: float) -> Point:
    x, y = piece.at(*side)
    dx, dy = rotated((side[0] * distance, side[1] * distance), piece.angle)
    return x + dx, y + dy


def _resized(bench: Workbench, piece: Piece, side: tuple[int, int], stand_off: float, point: Point) -> Piece:
    """A piece with one side dragged to a point, and the opposite side where it was."""
    x, y = piece.at(-side[0], -side[1])
    across, down = rotated((point[0] - x, point[1] - y), -piece.angle)
    old = piece.size[0] if side[0] else piece.size[1]
    new = snapped_length(bench, piece, across * side[0] + down * side[1] - stand_off)
    if piece.kind.resizing == "even":
        size = piece.size[0] * new / max(old, 1), piece.size[1] * new / max(old, 1)
    else:
        size = (new, piece.size[1]) if side[0] else (piece.size[0], new)
    shift = rotated((side[0] * (new - old) / 2, side[1] * (new - old) / 2), piece.angle)
    return replace(piece.moved(*shift), size=size)


def snapped_length(bench: Workbench, piece: Piece, length: float) -> float:
    step = bench.toolset.snap_step if bench.snaps else 1
    return max(piece.kind.smallest, round(length / step) * step)


def _turned(bench: Workbench, piece: Piece, point: Point) -> Piece:
    x, y = piece.centre
    step = _SNAP_DEGREES if bench.snaps else 1
    return replace(piece, angle=round(degrees(atan2(point[0] - x, y - point[1])) / step) * step)


def _path_handles(bench: Workbench, piece: Piece, reach: float) -> list[Handle]:
    def with_corner(start: int, stop: int, point: Point) -> Piece:
        """Puts a corner in place of those from `start` to `stop`. One dropped on the next goes."""
        corners = (*piece.points[:start], bench.snapped_point(point), *piece.points[stop:])
        corners = without_repeats(corners, within=min(reach, bench.toolset.snap_step / 2))
        return replace(piece, points=corners) if len(corners) in piece.kind.corners else piece

    handles = [
        Handle(corner, "corner", partial(with_corner, index, index + 1))
        for index, corner in enumerate(piece.points)
    ]
    if len(piece.points) < piece.kind.corners[-1]:
        for index, ((x0, y0), (x1, y1)) in enumerate(pairwise(piece.points), 1):
            middle = (x0 + x1) / 2, (y0 + y1) / 2
            handles.append(Handle(middle, "new corner", partial(with_corner, index, index)))
    return handles
