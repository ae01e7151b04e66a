"""What is drawn on the map to help a player: rings, the ghost, the cursor, pings and the roads' arrows."""

from collections.abc import Iterable
from math import atan2, sin

from smithereens.games.nightfall.rules.land import Land
from smithereens.games.nightfall.rules.roads import PER_UNIT
from smithereens.games.nightfall.rules.roster import Tier
from smithereens.games.nightfall.rules.stage import GROUND, Cell
from smithereens.games.nightfall.view.art import TOWER_ART
from smithereens.games.nightfall.view.camera import CELL, DEPTH, SQUASH, place, place_of
from smithereens.games.nightfall.view.towers import draw_tower
from smithereens.gfx.camera import Rect
from smithereens.gfx.color import Color, fade
from smithereens.gfx.ease import pop
from smithereens.gfx.layer import Layer
from smithereens.ui.pen import Pen
from smithereens.ui.theme import ACCENT, DANGER, ICONS, TEXT

_ALLOWED = 0xB8FFC8FF
PING_SECONDS = 2.5
_GHOST = 0xD8FFE8E0
_GRID_REACH = 2
_ARROW_GAP = 2 * PER_UNIT

_TAG = 0x151A2EE8
_RANGE_RING = 0xFFF4E0C0
_REFUSED_GHOST = 0xFF9090A0
_LANTERN_GLOW = 0xFFD080A0
_ARROW = 0xFFE8B0D0


def draw_tag(pen: Pen, text: str, x: float, y: float, color: Color) -> Rect:
    """Draws a few words on a dark pill, moved in from the window's edge if need be. Returns the pill."""
    seen = pen.layer.camera.sees(Rect(0, 0, *pen.context.size))
    width = pen.width(text, 14, "bold") + 18
    x, y = min(max(x, seen.x + width / 2), seen.right - width / 2), max(y, seen.y + 12)
    pill = Rect.around(x, y, width, 22)
    pen.layer.box(pill, _TAG, 11)
    pen.text(text, x, y, 14, color, "bold", "centre")
    return pill


def draw_rings(pen: Pen, cell: Cell, stats: Tier, light: float) -> None:
    """Draws range dashed and light solid, and names each, so that neither is told by colour alone."""
    layer = pen.layer
    x, y = place_of(cell)
    for radius in filter(None, (stats.range, stats.blind)):
        layer.arc(x, y, radius * CELL, 2, _RANGE_RING, squash=SQUASH, sweep=3.3, dashes=round(radius * 16))
    layer.arc(x, y, light * CELL, 2.4, ACCENT, squash=SQUASH)
    if stats.range:
        draw_tag(pen, f"Range {round(stats.range, 2):g}", x, y - stats.range * DEPTH, TEXT)
    draw_tag(pen, f"Light {round(light, 2):g}", x, y + light * DEPTH, ACCENT)


def draw_cursor(layer: Layer, cell: Cell, color: Color) -> None:
    square = Rect.around(*place_of(cell), CELL + 2, DEPTH + 2)
    layer.box(square, fade(color, 0.22), 8)
    layer.box(square, color, 8, stroke=2.2)


def draw_ghost(pen: Pen, land: Land, kind: str, cell: Cell, refusal: str) -> None:
    layer = pen.layer
    x, y = place_of(cell)
    for dx in range(-_GRID_REACH, _GRID_REACH + 1):
        for dy in range(-_GRID_REACH, _GRID_REACH + 1):
            if land.cells.get((cell[0] + dx, cell[1] + dy)) == GROUND:
                square = Rect.around(x + dx * CELL, y + dy * DEPTH, CELL - 5, DEPTH - 5)
                layer.box(square, fade(TEXT, 0.42 - 0.04 * (dx * dx + dy * dy)), 6, stroke=1)
    draw_cursor(layer, cell, DANGER if refusal else _ALLOWED)
    draw_tower(layer, kind, 0, (x, y), tint=_REFUSED_GHOST if refusal else _GHOST)
    if refusal:
        draw_tag(pen, refusal, x, y + 36, DANGER)


def draw_awaited(layer: Layer, kind: str, cell: Cell) -> None:
    """Draws the ghost of a tower that has been ordered and does not stand yet."""
    draw_tower(layer, kind, 0, place_of(cell), tint=_GHOST)


def draw_hand_lantern(layer: Layer, x: float, y: float, clock: float) -> None:
    layer.sprite(TOWER_ART["hand-lantern"], x, y, angle=0.14 * sin(clock * 3))
    layer.glow(x, y + 18, 30, _LANTERN_GLOW)


def draw_ping(pen: Pen, x: float, y: float, seat: int, color: Color, age: float) -> None:
    x, y = place(x, y)
    color = fade(color, 2 * (PING_SECONDS - age))
    ripple = age * 1.5 % 1
    pen.layer.arc(x, y, 12 + 44 * ripple, 3, fade(color, 1 - ripple), squash=SQUASH)
    pen.layer.sprite(TOWER_ART["pin"], x, y, 1.5 * max(0.01, pop(age * 4)), color=color)
    pen.text(f"P{seat + 1}", x, y - 56, 16, color, align="centre", outline=2)


def draw_road_arrows(layer: Layer, land: Land, roads: Iterable[int], clock: float) -> None:
    """Arrows that run along some of the roads. Where roads join, only the first has them."""
    taken: set[Cell] = set()
    for road in (land.roads[index] for index in roads):
        for n in road[int(clock * 14) % _ARROW_GAP : -1 : _ARROW_GAP]:
            if (int(land.points[n][0]), int(land.points[n][1])) not in taken:
                x, y = place(*land.points[n])
                next_x, next_y = place(*land.points[n + 1])
                layer.sprite(ICONS["chevron"], x, y, 1.2, atan2(next_y - y, next_x - x), _ARROW)
        taken.update((int(x), int(y)) for x, y in land.points[road.start : road.stop])
