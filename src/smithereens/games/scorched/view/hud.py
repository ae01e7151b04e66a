"""The cards along the top: the round, whose turn it is, the wind, the walls and the cash."""

from smithereens.games.scorched.rules.ballistics import STRONGEST_WIND
from smithereens.games.scorched.rules.standing import ranked
from smithereens.games.scorched.rules.state import Yard
from smithereens.games.scorched.view.board import TANKS, color_of, dollars
from smithereens.games.scorched.view.puppets import draw_body
from smithereens.games.scorched.view.scene import WALL_COLORS
from smithereens.gfx.camera import Rect
from smithereens.gfx.color import Color, lit
from smithereens.ui.hud import HEIGHT, MARGIN
from smithereens.ui.pen import Pen, cached_draw
from smithereens.ui.theme import ACCENT, DANGER, MUTED, SPENT, TEXT

_TOP = 14
_CHEVRONS = 5
_LEADERS = 4  # A longer table would hide the tanks under it.


def pause_card(area: Rect) -> Rect:
    return Rect(area.right - MARGIN - HEIGHT, area.y + _TOP, HEIGHT, HEIGHT)


def draw_standing(pen: Pen, yard: Yard, note: str = "") -> None:
    _draw_round(pen, yard.round, yard.settings.rounds, yard.sudden_death > 0)
    if yard.phase in ("aim", "shot"):
        tank = yard.tanks[yard.turn]
        _draw_turn(pen, tank.seat, tank.name, color_of(tank), f"Turn {note}".strip())
    _draw_wind(pen, yard.wind, yard.wall)


@cached_draw
def _draw_round(pen: Pen, number: int, rounds: int, sudden_death: bool) -> None:
    area = pen.context.area
    card = Rect(area.x + MARGIN, area.y + _TOP, 186, HEIGHT)
    pen.card(card, 14)
    pen.icon("flag", card.x + 24, card.cy, DANGER if sudden_death else ACCENT)
    after = card.x + 52 + pen.text(f"Round {number}", card.x + 46, card.y + 19, 20, fit=92)
    pen.text(f"of {rounds}", after, card.y + 20, 15, MUTED, "body", fit=card.right - after - 6)
    if sudden_death:
        pen.caption("Sudden death", card.x + 46, card.y + 39, DANGER, fit=130)
        return
    for n, pip in enumerate(
        Rect(card.x + 46, card.y + 35, 124, 6).columns(rounds, 3 if rounds < 12 else 1.5), 1
    ):
        pen.layer.box(pip, TEXT if n < number else ACCENT if n == number else SPENT, 3)


@cached_draw
def _draw_turn(pen: Pen, seat: int, name: str, color: Color, caption: str) -> None:
    area = pen.context.area
    words = min(200, max(pen.width(name, 20), pen.caption_width(caption)))
    card = Rect(area.x + MARGIN + 194, area.y + _TOP, words + 78, HEIGHT)
    pen.card(card, 14)
    draw_body(pen.layer, card.x + 32, card.y + 38, seat, color, scale=0.85)
    pen.caption(caption, card.x + 62, card.y + 15, MUTED, fit=words)
    pen.text(name, card.x + 62, card.y + 35, 20, lit(color, 0.4), fit=words)


@cached_draw
def _draw_wind(pen: Pen, wind: int, wall: str) -> None:
    area = pen.context.area
    card = Rect(area.cx - 120, area.y + _TOP, 240, HEIGHT)
    pen.card(card, 14)
    pen.layer.sprite(TANKS["wind"], card.x + 27, card.cy, stretch=-1 if wind < 0 else 1)
    pen.caption("Wind", card.x + 52, card.y + 15, MUTED, fit=42)
    pen.text(str(abs(wind)), card.x + 52, card.y + 35, 24)
    middle, strength = card.x + 163, -(-abs(wind) * _CHEVRONS // STRONGEST_WIND)
    pen.layer.box(Rect.around(middle, card.cy, 2, 26), TEXT)
    for way in (-1, 1):
        for n in range(1, _CHEVRONS + 1):
            color = ACCENT if way * wind > 0 and n <= strength else SPENT
            pen.layer.sprite(TANKS["gust"], middle + way * n * 12.5, card.cy, 1, 0, color, stretch=way)
    if wall in WALL_COLORS:
        card = Rect(card.right + 8, card.y, 124, HEIGHT)
        pen.card(card, 14)
        pen.caption("Walls", card.x + 14, card.y + 15, MUTED)
        pen.text(wall.title(), card.x + 14, card.y + 35, 20, WALL_COLORS[wall], fit=100)


def draw_scores(pen: Pen, yard: Yard) -> None:
    _draw_scores(pen, *((tank.name, tank.score, color_of(tank)) for tank in ranked(yard)[:_LEADERS]))


@cached_draw
def _draw_scores(pen: Pen, *scores: tuple[str, int, Color]) -> None:
    area = pen.context.area
    card = Rect(area.right - MARGIN - 186, area.y + _TOP, 186, 16 + 20 * len(scores))
    pen.card(card, 14)
    for (name, score, color), row in zip(scores, card.grown(-8).grid(1, len(scores), 0), strict=True):
        pen.text(name, row.x + 6, row.cy, 15, lit(color, 0.4), fit=100)
        pen.text(f"{score:,}", row.right - 6, row.cy, 15, align="right", fit=54)


@cached_draw
def draw_cash(pen: Pen, cash: int, pause: tuple[str, ...]) -> None:
    button, width = pause_card(pen.context.area), max(152, pen.width(dollars(cash), 23) + 64)
    card = Rect(button.x - 8 - width, button.y, width, HEIGHT)
    pen.card(card, 14)
    pen.layer.sprite(TANKS["coin"], card.x + 27, card.cy)
    pen.text(dollars(cash), card.x + 48, card.cy, 23)
    pen.card(button, 14)
    pen.icon("pause", button.cx, button.y + 15 if pause else button.cy, TEXT, 0.8)
    for control in pause:
        pen.cap(control, button.cx - pen.cap_width(control) / 2, button.y + 38)
