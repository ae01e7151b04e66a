"""The table of scores."""

from typing import NamedTuple

from smithereens.games.scorched.rules.catalogue import WEAPONS
from smithereens.games.scorched.rules.standing import best_weapon, damage_done, ranked
from smithereens.games.scorched.rules.state import Yard
from smithereens.games.scorched.view.board import WARE_ART, color_of, dollars
from smithereens.games.scorched.view.labels import team_letter
from smithereens.games.scorched.view.puppets import draw_body
from smithereens.gfx.camera import Rect
from smithereens.gfx.color import Color, lit
from smithereens.ui.pen import Pen, cached_draw
from smithereens.ui.theme import ACCENT, DIM, MUTED, TEXT

TABLE_WIDTH = 920
_COLUMNS = {"Score": 350, "Rounds": 440, "Kills": 510, "Damage": 600, "Cash": 710}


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


def draw_table(pen: Pen, yard: Yard, left: float, top: float) -> None:
    lines = (
        _Line(
            tank.seat,
            tank.name + (f" ({team_letter(tank.side)})" if tank.side > 0 else ""),
            color_of(tank),
            (
                f"{tank.score:,}",
                str(tank.rounds_won),
                str(tank.kills),
                str(damage_done(tank)),
                dollars(tank.cash),
            ),
            best_weapon(tank),
        )
        for tank in ranked(yard)
    )
    _draw_lines(pen, tuple(lines), left, top)


@cached_draw
def _draw_lines(pen: Pen, lines: tuple[_Line, ...], left: float, top: float) -> None:
    for title, x in _COLUMNS.items():
        pen.caption(title, left + x, top + 28, MUTED, "right", fit=80)
    pen.caption("Best weapon", left + 736, top + 28, MUTED)
    pitch = _pitch(len(lines))
    for rank, line in enumerate(lines, 1):
        row = Rect(left + 16, top + 46 + pitch * (rank - 1), TABLE_WIDTH - 32, pitch - 4)
        pen.layer.box(row, 0xFFC24730 if rank == 1 else 0xFFFFFF0C, 10)
        pen.text(str(rank), row.x + 22, row.cy, 19, ACCENT if rank == 1 else MUTED, align="centre")
        draw_body(pen.layer, row.x + 66, row.cy + 12, line.seat, line.color, scale=0.85)
        pen.text(line.name, row.x + 98, row.cy, 20, lit(line.color, 0.4), fit=160)
        for n, (figure, x) in enumerate(zip(line.figures, _COLUMNS.values(), strict=True)):
            pen.text(figure, left + x, row.cy, 18 if n else 22, TEXT if n else ACCENT, align="right", fit=96)
        if line.weapon:
            pen.layer.sprite(WARE_ART[line.weapon], left + 750, row.cy, 0.7)
            pen.text(WEAPONS[line.weapon].name, left + 772, row.cy, 16, TEXT, "body", fit=124)
        else:
            pen.text("none yet", left + 736, row.cy, 16, DIM, "body")
