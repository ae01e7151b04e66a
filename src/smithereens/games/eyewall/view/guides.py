"""Arrows to what is off screen, walls' tiers and the reticle."""

from math import atan2, pi, tau
from typing import Literal, NamedTuple

from smithereens.core.geometry import distance, length
from smithereens.games.eyewall.rules.kinds import KINDS
from smithereens.games.eyewall.rules.state import Building, Realm, Unit
from smithereens.games.eyewall.view.art import STORM
from smithereens.games.eyewall.view.camera import AIM_HEIGHT
from smithereens.gfx.camera import Camera, Rect
from smithereens.gfx.color import fade
from smithereens.gfx.ease import clamp
from smithereens.ui.pen import Pen
from smithereens.ui.theme import ACCENT, DANGER, INK, NAVY, TEXT

_WALL_NOTICED = 260
_MOST_ARROWS = 3
_RETICLE_ROOM = 30

AimSource = Literal["lock", "manual", "travel"]


class Aim(NamedTuple):
    x: float
    y: float
    source: AimSource


def draw_arrows(pen: Pen, state: Realm, camera: Camera, cards: list[Rect]) -> None:
    """Draws gold arrows to the nearest objectives off screen, and red chevrons to attackers there."""
    storm = state.storm
    roping = {piece.roped_to for piece in state.storm.pieces}
    left, top, w, h = camera.sees(Rect(0, 0, *pen.context.size)).moved(0, AIM_HEIGHT)
    unseen = [each for each in state.bodies if not (0 <= each.x - left < w and 0 <= each.y - top < h)]
    unseen.sort(key=lambda each: distance(each, storm))
    goals = [each for each in unseen if each.goal is not None]
    attackers = [each for each in unseen if each.id in roping or _is_alert_defender(each)]
    taken = [card.grown(18) for card in cards]
    for icon, color, targets in (("arrow", ACCENT, goals), ("chevron", DANGER, attackers)):
        alike: list[Rect] = []
        for target in targets[:_MOST_ARROWS]:
            x, y, angle = _arrow_to(pen.context.area, *pen.context.project(camera, target.x, target.y), taken)
            if not any(other.contains(x, y) for other in alike):
                alike.append(Rect.around(x, y, 64, 64))
                pen.layer.disc(x, y, 15, fade(NAVY, 0.85))
                pen.layer.arc(x, y, 15, 1.5, color)
                pen.icon(icon, x, y, color, 0.85, angle)
        taken += alike


def _is_alert_defender(body: Unit | Building) -> bool:
    return isinstance(body, Unit) and body.alert and KINDS[body.kind].role == "defender"


def _arrow_to(area: Rect, x: float, y: float, taken: list[Rect]) -> tuple[float, float, float]:
    """An arrow's place and angle: on an oval, or as much further in as it takes to be clear."""
    dx, dy = x - area.cx, y - area.cy
    share = 1 / length(dx / (area.w / 2 - 50), dy / (area.h / 2 - 96))
    for step in range(100, 40, -1):
        x, y = area.cx + dx * share * step / 100, area.cy + dy * share * step / 100
        if not any(each.contains(x, y) for each in taken):
            break
    return x, y, atan2(dy, dx)


def draw_wall_tier(pen: Pen, state: Realm, camera: Camera) -> None:
    """Labels the nearest wall that the storm is too small for with the category that it needs."""
    storm = state.storm
    walls = state.walls
    stopping = [
        (*walls.centre(cell), walls.tiers[cell])
        for cell in walls.within(storm.x, storm.y, _WALL_NOTICED)
        if walls.tiers[cell] > storm.category
    ]
    if stopping:
        x, y, tier = min(stopping, key=lambda cell: length(cell[0] - storm.x, cell[1] - storm.y))
        words = f"Needs category {tier}"
        card = Rect.around(*pen.context.project(camera, x, y - 70), pen.width(words, 15, "bold") + 46, 28)
        pen.card(card, 14)
        pen.icon("lock", card.x + 17, card.cy, ACCENT, 0.62)
        pen.text(words, card.x + 32, card.cy, 15, TEXT, "bold")


def _brought_on_screen(area: Rect, eye: tuple[float, float], x: float, y: float) -> tuple[float, float]:
    """A point off the screen, brought along its line from the eye to just inside."""
    dx, dy = x - eye[0], y - eye[1]
    room = area.grown(-_RETICLE_ROOM)
    across = (clamp(x, room.x, room.right) - eye[0]) / dx if dx else 1.0
    down = (clamp(y, room.y, room.bottom - 22) - eye[1]) / dy if dy else 1.0
    share = clamp(min(across, down))
    return eye[0] + dx * share, eye[1] + dy * share


def draw_reticle(pen: Pen, state: Realm, camera: Camera, aim: Aim, by_pointer: bool) -> None:
    """The reticle is bracketed gold for a lock, pale for a manual aim, and dim for the way of travel."""
    storm = state.storm
    layer = pen.layer
    x, y = pen.context.project(camera, aim.x, aim.y - AIM_HEIGHT)
    if not by_pointer:
        x, y = _brought_on_screen(
            pen.context.area, pen.context.project(camera, storm.x, storm.y - AIM_HEIGHT), x, y
        )
    opacity = (0.45 if aim.source == "travel" else 1.0) * (1.0 if storm.pieces else 0.25)
    color = fade(ACCENT if aim.source == "lock" else TEXT, opacity)
    radius = 16 if aim.source == "travel" else 25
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
