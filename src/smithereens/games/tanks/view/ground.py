"""What lies flat on the floor and changes how a tank drives: ice, sand, pipes and a boss's tracks."""

from math import atan2, tau
from random import Random

from smithereens.games.tanks.rules.bosses import BOSSES, track_of
from smithereens.games.tanks.rules.state import Boss
from smithereens.games.tanks.rules.table import ICE, SAND, Table
from smithereens.games.tanks.view.art import SHADE, TERRAIN
from smithereens.games.tanks.view.camera import CELL, DEPTH, SQUASH, place
from smithereens.gfx.camera import Rect
from smithereens.gfx.color import Color
from smithereens.gfx.layer import Layer
from smithereens.ui.theme import TEXT

PIPE_COLORS = (0x3CD070FF, 0xFF9A26FF, 0xB07CFFFF)
# Each coat of a patch: how far it is grown, how far it is moved down, and its colour.
COATS = {
    ICE: ((0, 1.5, 0x407CB0FF), (-1.5, 0, 0xE0F4FFFF), (-4, 1, 0x70BAD8FF)),
    SAND: ((0, 2, 0xB07C48FF), (-1, 0, 0xFFF4CCFF), (-3.5, 1.5, 0xF7DC9CFF)),
}
_ROUNDING = 15
_RAIL_EDGE = 0x3A3450FF
_RAIL = 0xCFD6E6FF
_GAUGE = 13
_LEAST_RAILWAY = 5.0  # A track smaller than this is a groove, and has no rails.

Cells = set[tuple[int, int]]


def paint_surfaces(layer: Layer, table: Table) -> None:
    rng = Random(table.width)
    for surface, coats in COATS.items():
        cells = [(column, row) for column, row, cell in table.features() if cell == surface]
        boxes = _boxes_of(set(cells))
        for grow, drop, color in coats:
            for box in boxes:
                layer.box(box.grown(grow).moved(0, drop), color, _ROUNDING + grow)
        for column, row in cells:
            names = ["dune-0", "dune-1"] if surface == SAND else ["glint", "crack", "", "", ""]
            if name := rng.choice(names):
                layer.sprite(TERRAIN[name], *place(column + 0.5, row + 0.5), 0.9)
    for number, pair in enumerate(pipe_pairs(table)):
        for end in pair:
            paint_pipe(layer, *place(*table.centre(end)), number)


def _boxes_of(cells: Cells) -> list[Rect]:
    """Boxes that overlap to cover a patch, so that only its outer corners are rounded."""
    boxes = []
    for column, row in sorted(cells):
        x, y = place(column, row)
        across = 2 if (column + 1, row) in cells else 1
        down = 2 if (column, row + 1) in cells else 1
        if across == down and (across == 1 or (column + 1, row + 1) in cells):
            boxes.append(Rect(x, y, across * CELL, down * DEPTH))
        else:
            boxes += [Rect(x, y, across * CELL, DEPTH), Rect(x, y, CELL, down * DEPTH)]
    return boxes


def pipe_pairs(table: Table) -> list[tuple[int, int]]:
    return [(first, second) for first, second in table.pipes.items() if first < second]


def paint_pipe(layer: Layer, x: float, y: float, number: int) -> None:
    """The two ends of a pipe have the same colour, and the same number of pips."""
    color: Color = PIPE_COLORS[number % len(PIPE_COLORS)]
    layer.sprite(TERRAIN["pipe"], x, y)
    layer.sprite(TERRAIN["pipe-mouth"], x, y, color=color)
    for pip in range(number + 1):
        layer.disc(x + 7 * (pip - number / 2), y - 4, 2.4, TEXT)


def paint_tracks(boss: Boss, layer: Layer) -> None:
    """Shows where the parts of a boss will roll."""
    x, y = place(boss.x, boss.y)
    for part in {part.track: part for part in BOSSES[boss.name].parts if part.turn}.values():
        half_width, half_depth = part.track
        radius = half_width * CELL
        if half_width < _LEAST_RAILWAY:
            layer.arc(x, y, radius, 34, SHADE | 0x30, squash=SQUASH * half_depth / half_width, soft=3)
            layer.arc(
                x, y, radius, 3, TEXT & 0xFFFFFF70, squash=SQUASH, sweep=tau / 2, dashes=round(8 * half_width)
            )
            continue
        for across, down in track_of(part):
            heading = atan2(across / half_width * half_depth, -down / half_depth * half_width)
            layer.sprite(TERRAIN["sleeper"], x + across * CELL, y + down * DEPTH, 1, heading, squash=SQUASH)
        for width, color in ((6, _RAIL_EDGE), (3, _RAIL)):
            for gauge in (-_GAUGE, _GAUGE):
                squash = SQUASH * (half_depth * CELL + gauge) / (radius + gauge)
                layer.arc(x, y, radius + gauge, width, color, squash=squash)
