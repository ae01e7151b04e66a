"""The table of scores."""

from typing import NamedTuple

from smithereens.games.scorched.rules.catalogue import WEAPONS
from smithereens.games.scorched.rules.standing import best_weapon, damage_done, ranked
from smithereens.games.scorched.rules.state import Tank, Yard
from smithereens.games.scorched.view.art import ROW, WARE_ART, color_of
from smithereens.games.scorched.view.tanks import draw_body
from smithereens.games.scorched.view.words import dollars, team_letter
from smithereens.gfx.camera import Rect
from smithereens.gfx.color import Color, fade, lit
from smithereens.ui.layout import FILL, inset, split_columns, split_rows
from smithereens.ui.pen import Pen, cached_draw
from smithereens.ui.theme import ACCENT, DIM, MUTED, TEXT

TABLE_WIDTH = 920
_FIGURE_WIDTHS = {"Score": 76, "Rounds": 90, "Kills": 70, "Damage": 90, "Cash": 110}
_FIGURE_GAP = 12


class _Line(NamedTuple):
    seat: int
    name: str
    color: Color
    figures: tuple[str, ...]
    weapon: str | None


def table_height(yard: Yard) -> int:
    return 52 + _pitch(len(yard.tanks)) * len(yard.tanks)


def _pitch(rows: int) -> int:
    return min(52, 370 // rows)


def _line_of(tank: Tank) -> _Line:
    name = f"{tank.name} ({team_letter(tank.side)})" if tank.side > 0 else tank.name
    counts = map(str, (tank.rounds_won, tank.kills, damage_done(tank)))
    figures = f"{tank.score:,}", *counts, dollars(tank.cash)
    return _Line(tank.seat, name, color_of(tank), figures, best_weapon(tank))


def draw_table(pen: Pen, yard: Yard, card: Rect) -> None:
    """Draws the table at the top of a card that is TABLE_WIDTH wide."""
    _draw_lines(pen, tuple(map(_line_of, ranked(yard))), card)


def _columns(row: Rect) -> list[Rect]:
    return split_columns(row, 258, *_FIGURE_WIDTHS.values(), FILL)


@cached_draw
def _draw_lines(pen: Pen, lines: tuple[_Line, ...], card: Rect) -> None:
    heights = [_pitch(len(lines)) - 4] * len(lines)
    header, *rows = split_rows(inset(card, left=16, top=14, right=16), 28, *heights, gap=4)
    _, *figures, weapon = _columns(header)
    for title, cell in zip(_FIGURE_WIDTHS, figures, strict=True):
        pen.caption(title, cell.right, cell.cy, MUTED, "right", fit=80)
    pen.caption("Best weapon", weapon.x + 26, weapon.cy, MUTED)
    for rank, (line, row) in enumerate(zip(lines, rows, strict=True), 1):
        _draw_line(pen, rank, line, row)


def _draw_line(pen: Pen, rank: int, line: _Line, row: Rect) -> None:
    _, score, *others, weapon = _columns(row)
    pen.layer.box(row, fade(ACCENT, 0.19) if rank == 1 else ROW, 10)
    pen.text(str(rank), row.x + 22, row.cy, 19, ACCENT if rank == 1 else MUTED, align="centre")
    draw_body(pen.layer, row.x + 66, row.cy + 12, line.seat, line.color, scale=0.85)
    pen.text(line.name, row.x + 98, row.cy, 20, lit(line.color, 0.4), fit=160)
    pen.text(line.figures[0], score.right, row.cy, 22, ACCENT, align="right", fit=score.w)
    for figure, cell in zip(line.figures[1:], others, strict=True):
        pen.text(figure, cell.right, row.cy, 18, align="right", fit=cell.w - _FIGURE_GAP)
    if line.weapon:
        pen.layer.sprite(WARE_ART[line.weapon], weapon.x + 40, row.cy, scale=0.7)
        pen.text(WEAPONS[line.weapon].name, weapon.x + 62, row.cy, 16, TEXT, "body", fit=124)
    else:
        pen.text("none yet", weapon.x + 26, row.cy, 16, DIM, "body")
