"""The minimap, arrows to what is off screen, walls' tiers and the reticle."""

from itertools import pairwise
from math import atan2, pi, sin, tau
from typing import Literal, NamedTuple

from smithereens.core.geometry import distance, length
from smithereens.games.eyewall.rules.kinds import KINDS, KNIGHT
from smithereens.games.eyewall.rules.node import Node
from smithereens.games.eyewall.rules.state import Building, Realm, Unit
from smithereens.games.eyewall.rules.walls import CELL, Walls
from smithereens.games.eyewall.view.ground import LANDS
from smithereens.games.eyewall.view.pictures import STORM
from smithereens.gfx.camera import Camera, Rect
from smithereens.gfx.color import fade, shaded
from smithereens.gfx.ease import clamp
from smithereens.gfx.layer import Layer
from smithereens.ui.hud import MARGIN
from smithereens.ui.pen import Pen
from smithereens.ui.theme import ACCENT, DANGER, INK, NAVY, TEXT

_MAGE = 0x80F0FFFF
_WALL_NOTICED = 260
_MOST_ARROWS = 3
_RETICLE_ROOM = 30

Source = Literal["lock", "manual", "travel"]


class Aim(NamedTuple):
    x: float
    y: float
    source: Source


class Minimap:
    """What seldom changes is drawn once, and again when a wall or a building falls."""

    def __init__(self, node: Node) -> None:
        self._node, self._still = node, Layer()
        self._drawn: object = None

    def draw(self, pen: Pen, state: Realm, view: Rect) -> Rect:
        area = pen.context.area
        card = Rect(area.right - MARGIN - 194, area.bottom - 196, 194, 140)
        chart, layer = Camera.fitting(Rect(0, 0, *self._node.size), card.grown(-8)), pen.layer
        pen.card(card, 14)
        now = card, state.walls.tiers, [building.standing for building in state.buildings]
        if now != self._drawn:
            self._drawn, self._still = now, self._paint(chart, state.walls, state.buildings)
        layer.add(self._still)
        blink = 3.2 + 1.3 * sin(pen.context.time * 5)
        for each in state.bodies:
            if each.goal is not None:
                layer.disc(*chart.to_screen(each.x, each.y), blink, ACCENT)
            if KINDS[each.kind].role == "defender" and state.clock >= 0:
                layer.disc(*chart.to_screen(each.x, each.y), 2.1, DANGER if each.kind == KNIGHT else _MAGE)
        left, top = chart.to_screen(max(0, view.x), max(0, view.y))
        right, bottom = chart.to_screen(min(state.width, view.right), min(state.height, view.bottom))
        layer.box(Rect(left, top, right - left, bottom - top), 0xFFF4E0A0, 2, stroke=1)
        layer.disc(*(eye := chart.to_screen(state.storm.x, state.storm.y)), 8, NAVY)
        layer.sprite(STORM["funnel"], *eye, 0.34)
        return card

    def _paint(self, chart: Camera, walls: Walls, buildings: list[Building]) -> Layer:
        layer, node, land = Layer(), self._node, LANDS[self._node.ground]
        layer.box(
            Rect(*chart.to_screen(0, 0), node.size[0] * chart.zoom, node.size[1] * chart.zoom),
            shaded(land.grass),
            6,
        )
        for road in node.roads:
            for start, end in pairwise(road):
                layer.line(chart.to_screen(*start), chart.to_screen(*end), 3, shaded(land.road, 0.2))
        for x, y, radius in node.plazas:
            layer.disc(*chart.to_screen(x, y), min(radius * chart.zoom, 50), 0x84848CFF, squash=0.68)
        for cell in walls.within(0, 0, max(node.size)):
            layer.disc(*chart.to_screen(*walls.centre(cell)), CELL * chart.zoom * 0.7, 0xC8CCE0FF)
        for each in buildings:
            layer.box(
                Rect.around(*chart.to_screen(each.x, each.y), 7, 5.5),
                0xD8A080FF if each.standing else 0x40343CFF,
                1.5,
            )
        return layer


def on_screen(pen: Pen, camera: Camera, x: float, y: float) -> tuple[float, float]:
    return pen.context.camera.to_world(*camera.to_screen(x, y))


def draw_arrows(pen: Pen, state: Realm, camera: Camera, cards: list[Rect]) -> None:
    """Gold arrows to the nearest objectives off screen, and red chevrons to what is attacking from there."""
    storm, roping = state.storm, {piece.rope for piece in state.storm.pieces}
    left, top, width, height = camera.sees(Rect(0, 0, *pen.context.size))
    unseen = [e for e in state.bodies if not (0 <= e.x - left < width and 0 <= e.y - 20 - top < height)]
    unseen.sort(key=lambda each: distance(each, storm))
    goals = [each for each in unseen if each.goal is not None]
    attackers = [
        e
        for e in unseen
        if e.id in roping or (isinstance(e, Unit) and e.alert and KINDS[e.kind].role == "defender")
    ]
    taken = [card.grown(18) for card in cards]
    for icon, color, targets in (("arrow", ACCENT, goals), ("chevron", DANGER, attackers)):
        alike: list[Rect] = []
        for target in targets[:_MOST_ARROWS]:
            x, y, angle = _arrow_to(pen.context.area, *on_screen(pen, camera, target.x, target.y), taken)
            if not any(other.contains(x, y) for other in alike):
                alike.append(Rect.around(x, y, 64, 64))
                pen.layer.disc(x, y, 15, fade(NAVY, 0.85))
                pen.layer.arc(x, y, 15, 1.5, color)
                pen.icon(icon, x, y, color, 0.85, angle)
        taken += alike


def _arrow_to(area: Rect, x: float, y: float, taken: list[Rect]) -> tuple[float, float, float]:
    """Its place and its angle: on an oval, or as much further in as it takes to be clear."""
    dx, dy = x - area.cx, y - area.cy
    share = 1 / length(dx / (area.w / 2 - 50), dy / (area.h / 2 - 96))
    for step in range(100, 40, -1):
        x, y = area.cx + dx * share * step / 100, area.cy + dy * share * step / 100
        if not any(each.contains(x, y) for each in taken):
            break
    return x, y, atan2(dy, dx)


def draw_wall_tier(pen: Pen, state: Realm, camera: Camera) -> None:
    """On the nearest wall that the storm is too small for."""
    storm, walls = state.storm, state.walls
    stopping = [
        (*walls.centre(c), walls.tiers[c])
        for c in walls.within(storm.x, storm.y, _WALL_NOTICED)
        if walls.tiers[c] > storm.category
    ]
    if stopping:
        x, y, tier = min(stopping, key=lambda cell: length(cell[0] - storm.x, cell[1] - storm.y))
        words = f"Needs category {tier}"
        card = Rect.around(*on_screen(pen, camera, x, y - 70), pen.width(words, 15, "bold") + 46, 28)
        pen.card(card, 14)
        pen.icon("lock", card.x + 17, card.cy, ACCENT, 0.62)
        pen.text(words, card.x + 32, card.cy, 15, TEXT, "bold")


def _drawn_in(area: Rect, eye: tuple[float, float], x: float, y: float) -> tuple[float, float]:
    """A point off the screen, brought along its line from the eye to just inside."""
    dx, dy, room = x - eye[0], y - eye[1], area.grown(-_RETICLE_ROOM)
    across = (clamp(x, room.x, room.right) - eye[0]) / dx if dx else 1.0
    down = (clamp(y, room.y, room.bottom - 22) - eye[1]) / dy if dy else 1.0
    share = clamp(min(across, down))
    return eye[0] + dx * share, eye[1] + dy * share


def draw_reticle(pen: Pen, state: Realm, camera: Camera, aim: Aim, by_pointer: bool) -> None:
    """Bracketed and gold for a lock, pale for a manual aim, and dim and small for the way of travel."""
    storm, layer, (x, y) = state.storm, pen.layer, on_screen(pen, camera, aim.x, aim.y - 20)
    if not by_pointer:
        x, y = _drawn_in(pen.context.area, on_screen(pen, camera, storm.x, storm.y - 20), x, y)
    opacity = (0.45 if aim.source == "travel" else 1.0) * (1.0 if storm.pieces else 0.25)
    color, radius = (
        fade(ACCENT if aim.source == "lock" else TEXT, opacity),
        16 if aim.source == "travel" else 25,
    )
    ready = sum(piece.ready for piece in storm.pieces)
    layer.arc(x, y, radius, 5.5, fade(INK, 0.5 * opacity))
    layer.arc(x, y, radius, 2, color)
    layer.disc(x, y, 2.5, color)
    if ready:
        layer.arc(x, y, radius, 5, ACCENT, start=-pi / 2, sweep=tau * clamp(ready / storm.volley))
    if aim.source == "lock":
        layer.sprite(STORM["brackets"], x, y, 0.8, color=color)
    for pip in range(ready):
        layer.disc(x + 11 * (pip - (ready - 1) / 2), y + 44, 5.2, INK)
        layer.disc(x + 11 * (pip - (ready - 1) / 2), y + 44, 3.7, ACCENT)
