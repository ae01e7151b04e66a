"""The cards round the edge of a battle, and the banners across its middle."""

from collections.abc import Sequence

from smithereens.core.game import TICK_RATE
from smithereens.games.tanks.rules.kinds import KINDS
from smithereens.games.tanks.rules.lamp import DUSK_TICKS
from smithereens.games.tanks.rules.state import Battlefield, Tank
from smithereens.games.tanks.view.badges import draw_badge, draw_tank_icon
from smithereens.games.tanks.view.board import BITS, PLAYER_COLORS, color_of
from smithereens.gfx.camera import Rect
from smithereens.gfx.color import Color, fade
from smithereens.gfx.ease import clamp, pop
from smithereens.ui.pen import Pen
from smithereens.ui.theme import ACCENT, DANGER, DIM, NAVY, TEXT

_MARGIN, _TOP, _HEIGHT = 16, 8, 52
_MOST_BADGES = 9
TEAM_NAMES = "ABCD"


def clock_text(ticks: int) -> str:
    minutes, seconds = divmod(max(0, ticks) // TICK_RATE, 60)
    return f"{minutes}:{seconds:02}"


def draw_title(pen: Pen, number: int, caption: str, name: str) -> None:
    area = pen.stage.area
    words = min(270, max(pen.width(name, 25), pen.caption_width(caption)))
    card = Rect(area.x + _MARGIN, _TOP, words + 86, 58)
    plate = Rect(card.x + 9, card.y + 7, 46, 44)
    pen.card(card)
    pen.layer.box(plate, 0xFFD777FF, 11, bottom=0xEDA22AFF)
    pen.text(str(number), plate.cx, plate.cy, 26, NAVY, align="centre", fit=42)
    pen.caption(caption, plate.right + 12, card.y + 16, ACCENT, fit=words)
    pen.text(name, plate.right + 12, card.y + 38, 25, fit=words)


def draw_enemies(pen: Pen, state: Battlefield) -> None:
    enemies = sorted(state.enemies, key=lambda tank: (not tank.alive, list(KINDS).index(tank.kind)))
    left = sum(tank.alive for tank in enemies)
    shown, pitch = enemies[:_MOST_BADGES], 41.5 if len(enemies) < 8 else 37
    count, words = pen.width(str(left), 32), pen.caption_width("Enemies")
    card = Rect.around(
        pen.stage.area.cx, _TOP + _HEIGHT / 2, count + words + 56 + pitch * len(shown), _HEIGHT
    )
    pen.card(card)
    pen.text(str(left), card.x + 19, card.cy, 32, ACCENT)
    pen.caption("Enemy" if left == 1 else "Enemies", card.x + count + 28, card.cy - 8)
    pen.caption("Left", card.x + count + 28, card.cy + 8)
    for number, tank in enumerate(reversed(shown)):
        draw_badge(pen, tank.kind, card.right - 28 - number * pitch, card.cy - 1, alive=tank.alive)


def draw_rivals(pen: Pen, state: Battlefield, wins: Sequence[int], teams: bool) -> None:
    """Each seat of an arena, and the rounds it has won."""
    card = Rect.around(pen.stage.area.cx, _TOP + _HEIGHT / 2, 116 * state.players + 16, _HEIGHT)
    pen.card(card)
    for tank, won, cell in zip(state.tanks, wins, card.grown(-8).columns(state.players, 0), strict=True):
        draw_tank_icon(pen, cell.x + 24, cell.cy + 1, color_of(tank) if tank.alive else DIM, 1.0)
        name = f"P{tank.seat + 1}" + (f" · {TEAM_NAMES[tank.side]}" if teams else "")
        pen.caption(name, cell.x + 50, cell.cy - 11, TEXT if tank.alive else DIM, fit=62)
        pen.icon("star", cell.x + 57, cell.cy + 9, ACCENT, 0.65)
        pen.text(str(won), cell.x + 69, cell.cy + 9, 18)


def draw_status(pen: Pen, state: Battlefield, lives: int | None) -> None:
    """Lives, if there are any to lose, and the clock, which in an arena counts down to sudden death."""
    to_dusk = DUSK_TICKS - max(0, state.fight_ticks) + TICK_RATE - 1
    width = 50 + pen.width("0:00" if state.fight_ticks < 600 * TICK_RATE else "00:00", 23) + 12
    lives_width = 0 if lives is None else 76 + pen.width(f"×{lives}", 27)
    card = Rect(pen.stage.area.right - _MARGIN - width - lives_width, _TOP, width + lives_width, _HEIGHT)
    pen.card(card)
    if lives is not None:
        draw_tank_icon(pen, card.x + 34, card.cy + 2, PLAYER_COLORS[0])
        pen.text(f"×{lives}", card.x + 60, card.cy, 27)
        pen.layer.box(Rect(card.x + lives_width, card.y + 12, 1, 28), fade(TEXT, 0.2))
    color = DANGER if state.versus and to_dusk < 10 * TICK_RATE else TEXT
    pen.icon("clock", card.x + lives_width + 26, card.cy, color)
    pen.text(
        clock_text(to_dusk if state.versus else state.fight_ticks),
        card.x + lives_width + 44,
        card.cy,
        23,
        color,
    )


def draw_racks(pen: Pen, tank: Tank, x: float, keys: tuple[Sequence[str], Sequence[str]] | None) -> float:
    """A tank's shells and mines, with their keys and names if there is room. Returns the right edge."""
    kind, y = KINDS[tank.kind], pen.stage.area.bottom - 29
    names = ("Shells", "Mines")
    labels = (
        [0.0, 0.0]
        if keys is None
        else [
            sum(pen.cap_width(control) + 8 for control in controls) + pen.caption_width(name) + 10
            for controls, name in zip(keys, names, strict=True)
        ]
    )
    lead = 14 if keys else 44
    card = Rect(x, y - 22, lead + sum(labels) + 18 * kind.shells + 33 * kind.mines + (30 if keys else 16), 44)
    pen.card(card, 15)

    def label(number: int, at: float) -> None:
        for control in keys[number] if keys else ():
            at += pen.cap(control, at, y) + 8
        pen.caption(names[number] if keys else "", at, y)

    if keys is None:
        pen.layer.disc(x + 22, y, 13, color_of(tank))
        pen.text(str(tank.seat + 1), x + 22, y, 17, align="centre")
    x += lead
    label(0, x)
    x += labels[0]
    for number in range(kind.shells):
        pen.layer.sprite(
            BITS["hud-shell" if number < kind.shells - tank.shells_out else "hud-no-shell"], x + 7, y + 2
        )
        x += 18
    pen.layer.box(Rect(x + 4, y - 13, 1, 26), fade(TEXT, 0.2))
    x += 16 if keys else 8
    label(1, x)
    x += labels[1]
    for number in range(kind.mines):
        if number < kind.mines - tank.mines_out:
            pen.layer.sprite(BITS["mine"], x + 15, y + 4, 0.9)
        else:
            pen.layer.arc(x + 15, y, 11.5, 1.7, DIM, squash=0.87, sweep=2.6, dashes=8)
        x += 33
    return card.right


def draw_banner(pen: Pen, text: str, age: float, lasts: float, color: Color = TEXT, size: float = 96) -> None:
    """Big words that spring in and fade."""
    if 0 <= age < lasts:
        area, opacity = pen.stage.area, clamp((lasts - age) / 0.2)
        scale = 0.4 + 0.6 * pop(age / 0.22)
        pen.text(
            text, area.cx, area.cy - 30, size, fade(color, opacity), align="centre", outline=6, scale=scale
        )


def draw_tip(pen: Pen, controls: Sequence[str], words: str, age: float) -> None:
    """A line on a card over the bottom rim."""
    area, width = pen.stage.area, pen.prompt_width(controls, words)
    card = Rect.around(area.cx, area.bottom - 76 + 14 * (1 - pop(age / 0.25)), width + 30, 38)
    pen.card(card, 19, 0x151A2EC8)
    pen.prompt(controls, words, card.x + (15 if controls else 12), card.cy)
