"""The cards round the edge of a battle, and the banners across its middle."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from smithereens.core.game import TICK_RATE
from smithereens.games.tanks.rules.bosses import BOSSES, hits_left, is_beaten
from smithereens.games.tanks.rules.kinds import KINDS
from smithereens.games.tanks.rules.lamp import DUSK_TICKS
from smithereens.games.tanks.rules.state import Battlefield, Boss, Tank
from smithereens.games.tanks.rules.upgrades import kind_of
from smithereens.games.tanks.view.art import BITS, PLAYER_COLORS, color_of
from smithereens.games.tanks.view.badges import draw_badge, draw_tank_icon, draw_upgrades
from smithereens.gfx.camera import Rect
from smithereens.gfx.color import Color, fade
from smithereens.gfx.layer import Layer
from smithereens.ui.hud import HEIGHT, MARGIN, TOP, clock_text, draw_boss_bar
from smithereens.ui.pen import Pen, cached_draw
from smithereens.ui.theme import ACCENT, CARD, DANGER, DIM, TEXT

_MOST_BADGES = 9
TEAM_NAMES = "ABCD"
RackKeys = tuple[tuple[str, ...], tuple[str, ...]]
"""The controls that fire, and that lay a mine."""


class _Rack(NamedTuple):
    size: int
    out: int


def draw_task(pen: Pen, state: Battlefield) -> None:
    """Draws, at the top in the middle, what is left to do in a mission."""
    mission = state.mission
    if state.boss and not is_beaten(state.boss):
        _draw_boss(pen, state, state.boss)
    elif mission.hold_ticks:
        left = mission.hold_ticks - max(0, state.fight_ticks) + TICK_RATE - 1
        _draw_figure(pen, "clock", clock_text(left), "To hold", "out for")
    elif mission.flags or mission.flags_taken:
        _draw_figure(
            pen, "flag", str(len(mission.flags)), "Flag" if len(mission.flags) == 1 else "Flags", "To reach"
        )
    else:
        _draw_enemies_left(pen, *((tank.kind, tank.alive) for tank in state.enemies if tank.box is None))


def _draw_boss(pen: Pen, state: Battlefield, boss: Boss) -> None:
    kind = BOSSES[boss.name]
    phases = len(kind.phases)
    hits = sum(KINDS[part.kind].armour + 1 for part in kind.parts if part.phase == boss.phase)
    share = (phases - boss.phase + hits_left(state, boss, boss.phase) / hits) / phases
    _draw_boss_bar(pen, kind.name, share, phases, kind.phases[boss.phase - 1].about)


@cached_draw
def _draw_boss_bar(pen: Pen, name: str, share: float, phases: int, remark: str) -> None:
    """The bar stands in the top row of cards, where it hides none of the table."""
    draw_boss_bar(
        pen,
        name,
        share,
        phases,
        remark,
        card=Rect.around(pen.context.area.cx + 60, TOP + HEIGHT / 2, 560, HEIGHT),
    )


@cached_draw
def _draw_figure(pen: Pen, icon: str, figure: str, upper: str, lower: str) -> None:
    figure_width = pen.width(re.sub(r"\d", "0", figure), 32)
    words = max(pen.caption_width(upper), pen.caption_width(lower))
    card = Rect.around(pen.context.area.cx, TOP + HEIGHT / 2, figure_width + words + 82, HEIGHT)
    pen.card(card)
    pen.icon(icon, card.x + 28, card.cy, TEXT)
    pen.text(figure, card.x + 50, card.cy, 32, ACCENT)
    pen.caption(upper, card.x + figure_width + 62, card.cy - 8)
    pen.caption(lower, card.x + figure_width + 62, card.cy + 8)


def draw_ward_armour(layer: Layer, ward: Tank, x: float, y: float) -> None:
    """Draws over a music box a pip for each hit that it can still take."""
    hits = KINDS[ward.kind].armour + 1
    layer.line((x - 7 * hits + 7, y), (x + 7 * hits - 7, y), 17, CARD)
    for number in range(hits):
        pip_x = x + 14 * (number - (hits - 1) / 2)
        if number <= ward.armour:
            layer.disc(pip_x, y, 5, ACCENT)
        else:
            layer.arc(pip_x, y, 4, 1.5, DIM)


@cached_draw
def _draw_enemies_left(pen: Pen, *roll: tuple[str, bool]) -> None:
    """Draws a badge for each enemy. `roll` has each one's kind, and whether it lives."""
    shown = sorted(roll, key=lambda enemy: (not enemy[1], list(KINDS).index(enemy[0])))[:_MOST_BADGES]
    left = sum(alive for _, alive in roll)
    pitch = 41.5 if len(roll) < 8 else 37
    count = pen.width(str(left), 32)
    words = pen.caption_width("Enemies")
    card = Rect.around(pen.context.area.cx, TOP + HEIGHT / 2, count + words + 56 + pitch * len(shown), HEIGHT)
    pen.card(card)
    pen.text(str(left), card.x + 19, card.cy, 32, ACCENT)
    pen.caption("Enemy" if left == 1 else "Enemies", card.x + count + 28, card.cy - 8)
    pen.caption("Left", card.x + count + 28, card.cy + 8)
    for number, (kind, alive) in enumerate(reversed(shown)):
        draw_badge(pen, kind, card.right - 28 - number * pitch, card.cy - 1, alive=alive)


def draw_rivals(pen: Pen, state: Battlefield, wins: Sequence[int], teams: bool) -> None:
    """Each seat of an arena, and the rounds it has won."""
    card = Rect.around(pen.context.area.cx, TOP + HEIGHT / 2, 116 * state.players + 16, HEIGHT)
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
    color = DANGER if state.versus and to_dusk < 10 * TICK_RATE else TEXT
    _draw_clock(pen, clock_text(to_dusk if state.versus else state.fight_ticks), color, lives)


@cached_draw
def _draw_clock(pen: Pen, time: str, color: Color, lives: int | None) -> None:
    width = 62 + pen.width("0" * (len(time) - 3) + ":00", 23)
    lives_width = 0 if lives is None else 76 + pen.width(f"×{lives}", 27)
    card = Rect(pen.context.area.right - MARGIN - width - lives_width, TOP, width + lives_width, HEIGHT)
    pen.card(card)
    if lives is not None:
        draw_tank_icon(pen, card.x + 34, card.cy + 2, PLAYER_COLORS[0])
        pen.text(f"×{lives}", card.x + 60, card.cy, 27)
        pen.layer.box(Rect(card.x + lives_width, card.y + 12, 1, 28), fade(TEXT, 0.2))
    pen.icon("clock", card.x + lives_width + 26, card.cy, color)
    pen.text(time, card.x + lives_width + 44, card.cy, 23, color)


def draw_racks(pen: Pen, tank: Tank, x: float, keys: RackKeys | None) -> float:
    """A tank's shells and mines, with their keys and names if there is room. Returns the right edge."""
    kind = kind_of(tank)
    return _draw_racks(
        pen, tank.seat, _Rack(kind.shells, tank.shells_out), _Rack(kind.mines, tank.mines_out), x, keys
    )


@cached_draw
def _draw_racks(pen: Pen, seat: int, shells: _Rack, mines: _Rack, x: float, keys: RackKeys | None) -> float:
    y = pen.context.area.bottom - 29
    layer = pen.layer
    labels = list(zip(keys, ("Shells", "Mines"), strict=True)) if keys else []
    words = sum(
        sum(pen.cap_width(c) + 8 for c in caps) + pen.caption_width(name) + 10 for caps, name in labels
    )
    card = Rect(x, y - 22, words + 18 * shells.size + 33 * mines.size + (44 if keys else 60), 44)
    pen.card(card, 15)

    def label(at: float, caps: tuple[str, ...], name: str) -> float:
        for control in caps:
            at += pen.cap(control, at, y) + 8
        return at + pen.caption(name, at, y) + 10

    if not keys:
        layer.disc(x + 22, y, 13, PLAYER_COLORS[seat])
        pen.text(str(seat + 1), x + 22, y, 17, align="centre")
    x = label(x + 14, *labels[0]) if keys else x + 44
    for number in range(shells.size):
        layer.sprite(BITS["hud-shell" if number < shells.size - shells.out else "hud-no-shell"], x + 7, y + 2)
        x += 18
    layer.box(Rect(x + 4, y - 13, 1, 26), fade(TEXT, 0.2))
    x = label(x + 16, *labels[1]) if keys else x + 8
    for number in range(mines.size):
        if number < mines.size - mines.out:
            layer.sprite(BITS["mine"], x + 15, y + 4, 0.9)
        else:
            layer.arc(x + 15, y, 11.5, 1.7, DIM, squash=0.87, sweep=2.6, dashes=8)
        x += 33
    return card.right


@cached_draw
def draw_upgrade_row(pen: Pen, upgrades: tuple[str, ...], left: float, right: float) -> None:
    """Draws a tank's upgrades along the bottom, between the cards that end at `left` and start at `right`."""
    pitch = min(32.0, (right - left - 32) / len(upgrades))
    card = Rect(left + 8, pen.context.area.bottom - 49, pitch * len(upgrades) + 16, 40)
    pen.card(card, 14)
    draw_upgrades(pen, upgrades, card.x + 8, card.cy, pitch)
