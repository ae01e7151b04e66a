"""The cards along the top: the round, whose turn it is, the wind, the walls and the cash."""

from functools import lru_cache

from smithereens.games.scorched.bots.mind import ENRAGED_HEALTH
from smithereens.games.scorched.rules.ballistics import STRONGEST_WIND
from smithereens.games.scorched.rules.catalogue import WEAPONS
from smithereens.games.scorched.rules.challenge import Challenge
from smithereens.games.scorched.rules.level import land_name
from smithereens.games.scorched.rules.standing import ranked
from smithereens.games.scorched.rules.state import FULL_HEALTH, Tank, Yard
from smithereens.games.scorched.view.art import TANKS, WALL_COLORS, color_of
from smithereens.games.scorched.view.tanks import draw_body
from smithereens.games.scorched.view.words import dollars
from smithereens.gfx.camera import Rect
from smithereens.gfx.color import Color, lit
from smithereens.gfx.ease import clamp
from smithereens.ui.hud import HEIGHT, MARGIN, draw_boss_bar
from smithereens.ui.layout import FILL, aligned, inset, split_columns
from smithereens.ui.pen import Pen, cached_draw
from smithereens.ui.theme import ACCENT, DANGER, MUTED, SPENT, TEXT

_TOP = 14
_CHEVRONS = 5
_ROUND_WIDTH = 186
_WIDEST_CHALLENGE = 280
_ROOM_FOR_NAMES = 386  # What the first card and the name of the tank in turn share.
_GAP = 8
_LEADERS = 4  # A longer table would hide the tanks under it.


def top_row(area: Rect) -> Rect:
    return aligned(inset(area, left=MARGIN, top=_TOP, right=MARGIN), FILL, HEIGHT, down="top")


@lru_cache(maxsize=4)
def pause_card(area: Rect) -> Rect:
    return aligned(top_row(area), HEIGHT, FILL, "right")


def draw_top_cards(pen: Pen, yard: Yard, helped: bool = False) -> None:
    taken: float = _ROUND_WIDTH
    if challenge := yard.challenge:
        taken = _draw_challenge(pen, land_name(yard.landscape), _count_text(yard, challenge))
    else:
        _draw_round(pen, yard.round, yard.settings.rounds, yard.sudden_death_laps > 0)
    mark = " (helped)" if helped else ""
    if yard.together and yard.phase in ("aim", "shot"):
        guns = yard.guns
        ready = f"{sum(tank.order is not None for tank in guns)} of {len(guns)} ready"
        _draw_turn(pen, taken, 0, ready if yard.phase == "aim" else "Shots away", TEXT, f"Together{mark}")
    elif yard.phase in ("aim", "shot"):
        tank = yard.tanks[yard.turn]
        _draw_turn(pen, taken, tank.seat, tank.name, color_of(tank), f"Turn{mark}")
    _draw_wind(pen, yard.wind, yard.wall)


def _count_text(yard: Yard, challenge: Challenge) -> str:
    if challenge.is_practice:
        return "Everything is free"
    if yard.sudden_death_laps:
        return "Sudden death"
    limit = f" of {challenge.most_shots}" if challenge.most_shots else ""
    return f"Fired {yard.shots_counted}{limit} · par {challenge.par}"


@cached_draw
def _draw_challenge(pen: Pen, name: str, count: str) -> float:
    """Returns the width of the card, which grows to hold a long name."""
    width = clamp(pen.width(name, 19) + 28, _ROUND_WIDTH, _WIDEST_CHALLENGE)
    card = aligned(top_row(pen.context.area), width, FILL, "left")
    pen.card(card, 14)
    pen.text(name, card.x + 14, card.y + 18, 19, fit=card.w - 26)
    pen.text(count, card.x + 14, card.y + 38, 15, ACCENT, "bold", fit=card.w - 26)
    return width


def draw_boss(pen: Pen, boss: Tank) -> Rect:
    """Returns the part of the screen that the bar takes."""
    is_enraged = boss.alive and boss.health <= ENRAGED_HEALTH
    remark = "Enraged, and a better shot" if is_enraged else ""
    if boss.shield:
        remark = f"Shield {boss.shield_left}"
    draw_boss_bar(pen, boss.name, boss.health / FULL_HEALTH, phases=2, remark=remark)
    return Rect.around(pen.context.area.cx, _TOP + HEIGHT + 28, 480, 48)


def draw_shots(pen: Pen, yard: Yard) -> list[Rect]:
    """Lists the weapon, angle and power of each shot that is in the air. Returns the places of the lines."""
    if yard.phase != "shot":
        return []
    firing = [tank for tank in yard.tanks if tank.order and tank.order.act == "fire"]
    first = Rect(pen.context.area.x + MARGIN, _TOP + HEIGHT + _GAP, 320, 24)
    rows: list[Rect] = []
    for tank in firing if yard.together else [yard.tanks[yard.turn]]:
        if shot := tank.last_shot:
            rows.append(first.moved(0, 26 * len(rows)))
            words = f"{WEAPONS[shot.weapon].name}, {shot.angle / 2:g}°, power {shot.power}"
            _draw_shot(pen, rows[-1], tank.name, color_of(tank), words)
    return rows


@cached_draw
def _draw_shot(pen: Pen, row: Rect, name: str, color: Color, words: str) -> None:
    pen.card(row, 10)
    pen.text(name, row.x + 10, row.cy, 14, lit(color, 0.4), fit=90)
    pen.text(words, row.right - 10, row.cy, 14, TEXT, "body", "right", fit=204)


@cached_draw
def _draw_round(pen: Pen, number: int, rounds: int, sudden_death: bool) -> None:
    card = aligned(top_row(pen.context.area), _ROUND_WIDTH, FILL, "left")
    pen.card(card, 14)
    pen.icon("flag", card.x + 24, card.cy, DANGER if sudden_death else ACCENT)
    after = card.x + 52 + pen.text(f"Round {number}", card.x + 46, card.y + 19, 20, fit=92)
    pen.text(f"of {rounds}", after, card.y + 20, 15, MUTED, "body", fit=card.right - after - 6)
    if sudden_death:
        pen.caption("Sudden death", card.x + 46, card.y + 39, DANGER, fit=130)
        return
    pips = Rect(card.x + 46, card.y + 35, 124, 6).columns(rounds, gap=3 if rounds < 12 else 1.5)
    for n, pip in enumerate(pips, 1):
        pen.layer.box(pip, TEXT if n < number else ACCENT if n == number else SPENT, 3)


@cached_draw
def _draw_turn(pen: Pen, taken: float, seat: int, name: str, color: Color, caption: str) -> None:
    """Draws whose turn it is, between the card that has `taken` the start of the row and the wind."""
    words = min(_ROOM_FOR_NAMES - taken, max(pen.width(name, 20), pen.caption_width(caption)))
    _, card = split_columns(top_row(pen.context.area), taken, words + 78, gap=_GAP)
    pen.card(card, 14)
    draw_body(pen.layer, card.x + 32, card.y + 38, seat, color, scale=0.85)
    pen.caption(caption, card.x + 62, card.y + 15, MUTED, fit=words)
    pen.text(name, card.x + 62, card.y + 35, 20, lit(color, 0.4), fit=words)


@cached_draw
def _draw_wind(pen: Pen, wind: int, wall: str) -> None:
    _, card, beside = split_columns(top_row(pen.context.area), FILL, 240, FILL, gap=_GAP)
    pen.card(card, 14)
    pen.layer.sprite(TANKS["wind"], card.x + 27, card.cy, stretch=-1 if wind < 0 else 1)
    pen.caption("Wind", card.x + 52, card.y + 15, MUTED, fit=42)
    pen.text(str(abs(wind)), card.x + 52, card.y + 35, 24)
    middle = card.x + 163
    strength = -(-abs(wind) * _CHEVRONS // STRONGEST_WIND)
    pen.layer.box(Rect.around(middle, card.cy, 2, 26), TEXT)
    for way in (-1, 1):
        for n in range(1, _CHEVRONS + 1):
            color = ACCENT if way * wind > 0 and n <= strength else SPENT
            pen.layer.sprite(TANKS["gust"], middle + way * n * 12.5, card.cy, color=color, stretch=way)
    if wall in WALL_COLORS:
        card = aligned(beside, 124, FILL, "left")
        pen.card(card, 14)
        pen.caption("Walls", card.x + 14, card.y + 15, MUTED)
        pen.text(wall.title(), card.x + 14, card.y + 35, 20, WALL_COLORS[wall], fit=100)


def draw_scores(pen: Pen, yard: Yard) -> None:
    _draw_scores(pen, *((tank.name, tank.score, color_of(tank)) for tank in ranked(yard)[:_LEADERS]))


@cached_draw
def _draw_scores(pen: Pen, *scores: tuple[str, int, Color]) -> None:
    card = aligned(top_row(pen.context.area), 186, 16 + 20 * len(scores), "right", "top")
    pen.card(card, 14)
    for (name, score, color), row in zip(scores, card.grown(-8).grid(1, len(scores), 0), strict=True):
        pen.text(name, row.x + 6, row.cy, 15, lit(color, 0.4), fit=100)
        pen.text(f"{score:,}", row.right - 6, row.cy, 15, align="right", fit=54)


def shows_cash(yard: Yard) -> bool:
    """Cash is shown only where it can buy something."""
    settings = yard.settings
    return settings.purse is not None if yard.challenge else settings.arsenal == "shop"


@cached_draw
def draw_cash(pen: Pen, cash: int) -> None:
    width = max(152, pen.width(dollars(cash), 23) + 64)
    _, card, _ = split_columns(top_row(pen.context.area), FILL, width, HEIGHT, gap=_GAP)
    pen.card(card, 14)
    pen.layer.sprite(TANKS["coin"], card.x + 27, card.cy)
    pen.text(dollars(cash), card.x + 48, card.cy, 23)


@cached_draw
def draw_pause_button(pen: Pen, pause: tuple[str, ...]) -> None:
    button = pause_card(pen.context.area)
    pen.card(button, 14)
    pen.icon("pause", button.cx, button.y + 15 if pause else button.cy, TEXT, 0.8)
    for control in pause:
        pen.cap(control, button.cx - pen.cap_width(control) / 2, button.y + 38)
