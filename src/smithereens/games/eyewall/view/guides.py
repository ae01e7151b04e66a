"""Arrows to what is off screen, walls' tiers and the reticle."""

from collections.abc import Iterable, Iterator
from functools import partial
from math import atan2, pi, tau
from typing import Literal, NamedTuple

from smithereens.core.geometry import Placed, distance, length
from smithereens.games.eyewall.rules.acts import goals_in_hand
from smithereens.games.eyewall.rules.kinds import ARCHMAGE, KINDS, MAGE
from smithereens.games.eyewall.rules.props import Prop
from smithereens.games.eyewall.rules.state import Building, Realm, Storm, Unit
from smithereens.games.eyewall.view.art import SEAT_COLORS, STORM
from smithereens.games.eyewall.view.camera import AIM_HEIGHT
from smithereens.gfx.camera import Camera, Rect
from smithereens.gfx.color import Color, fade
from smithereens.gfx.ease import clamp
from smithereens.ui.context import Context
from smithereens.ui.pen import Pen
from smithereens.ui.theme import ACCENT, DANGER, INK, NAVY, TEXT

_WALL_NOTICED = 260
_OBJECTIVE_NOTICED = 520
_LOCK_GAP = 4
_MOST_ARROWS = 3
_REACHES = [step / 100 for step in range(100, 40, -3)]
_RETICLE_ROOM = 30

AimSource = Literal["lock", "manual", "travel"]


class Aim(NamedTuple):
    """The point of the ground that a player aims at, and what chose it."""

    x: float
    y: float
    source: AimSource


def _counted_kinds(state: Realm) -> set[str]:
    return {goal.count for goal in goals_in_hand(state) if goal.done < goal.total} & KINDS.keys()


def _counted_props(state: Realm) -> list[Prop]:
    counted = {kind for kind in _counted_kinds(state) if KINDS[kind].role == "prop"}
    return [each for each in state.props if each.kind in counted] if counted else []


def quarry_of(state: Realm) -> list[Unit | Building]:
    """What arrows point to: the act's objectives, what its tasks count, and the Archmage's stones."""
    counted = _counted_kinds(state)
    creatures = state.creatures if counted else state.units
    return state.objectives + [
        each for each in creatures if each.goal is None and (each.kind in counted or each.master)
    ]


class Arrow(NamedTuple):
    """A pointer to something off screen. It is chosen a few times a second, and aimed in every frame."""

    icon: str
    color: Color
    target: Placed
    reach: float
    """Its share of the way from the middle of the screen to the oval that arrows keep to."""


def arrows_for(
    context: Context, state: Realm, storm: Storm, camera: Camera, cards: list[Rect]
) -> list[Arrow]:
    """Points off screen: gold to the nearest objectives, red to attackers, and a flag to a partner."""
    left, top, w, h = camera.sees(Rect(0, 0, *context.size)).moved(0, AIM_HEIGHT)

    def unseen(things: Iterable[Placed]) -> list[Placed]:
        found = [each for each in things if not (0 <= each.x - left < w and 0 <= each.y - top < h)]
        return sorted(found, key=partial(distance, storm))

    roping = (state.buildings[piece.roped_to] for piece in storm.pieces if piece.roped_to is not None)
    defenders = (each for each in state.units if each.alert and KINDS[each.kind].role == "defender")
    props = _counted_props(state)
    hidden_props = unseen(props)
    nearest_prop = hidden_props[:1] if len(hidden_props) == len(props) else []
    pointers = (
        ("flag", SEAT_COLORS[1 - storm.seat], unseen(state.storms)),
        ("arrow", ACCENT, nearest_prop + unseen(quarry_of(state))),
        ("chevron", DANGER, unseen([*roping, *defenders])),
    )
    taken = [card.grown(18) for card in cards]
    arrows = []
    for icon, color, targets in pointers:
        alike: list[Rect] = []
        for target in targets[:_MOST_ARROWS]:
            toward = context.project(camera, target.x, target.y)
            reach = _clear_reach(context.area, toward, taken)
            x, y = _on_oval(context.area, toward, reach)
            if not any(other.contains(x, y) for other in alike):
                alike.append(Rect.around(x, y, 64, 64))
                arrows.append(Arrow(icon, color, target, reach))
        taken += alike
    return arrows


def _on_oval(area: Rect, toward: tuple[float, float], reach: float) -> tuple[float, float]:
    dx = toward[0] - area.cx
    dy = toward[1] - area.cy
    share = reach / (length(dx / (area.w / 2 - 50), dy / (area.h / 2 - 96)) or 1)
    return area.cx + dx * share, area.cy + dy * share


def _clear_reach(area: Rect, toward: tuple[float, float], taken: list[Rect]) -> float:
    """An arrow is on the oval, or as much further in as it takes to be clear."""
    for reach in _REACHES:
        x, y = _on_oval(area, toward, reach)
        if not any(each.contains(x, y) for each in taken):
            break
    return reach


def draw_arrow(pen: Pen, camera: Camera, arrow: Arrow) -> None:
    area = pen.context.area
    x, y = _on_oval(area, pen.context.project(camera, arrow.target.x, arrow.target.y), arrow.reach)
    angle = 0 if arrow.icon == "flag" else atan2(y - area.cy, x - area.cx)
    pen.layer.disc(x, y, 15, fade(NAVY, 0.85))
    pen.layer.arc(x, y, 15, 1.5, arrow.color)
    pen.icon(arrow.icon, x, y, arrow.color, 0.85, angle)


class Lock(NamedTuple):
    """A label on something that a storm cannot take yet."""

    x: float
    y: float
    words: str


def draw_locks(pen: Pen, camera: Camera, locks: Iterable[Lock]) -> None:
    """Draws each label once, from the top down. One that would cover another goes under it."""
    drawn: list[Rect] = []
    for x, y, words in sorted(set(locks), key=lambda lock: (lock.y, lock.x, lock.words)):
        card = Rect.around(*pen.context.project(camera, x, y), pen.width(words, 15, "bold") + 46, 28)
        for other in drawn:
            if card.x < other.right and other.x < card.right:
                card = card._replace(y=max(card.y, other.bottom + _LOCK_GAP))
        drawn.append(card)
        pen.card(card, 14)
        pen.icon("lock", card.x + 17, card.cy, ACCENT, 0.62)
        pen.text(words, card.x + 32, card.cy, 15, TEXT, "bold")


def _needs(state: Realm, tier: int) -> str:
    return f"Needs category {tier}" if tier <= state.ceiling else f"Needs category {tier}: hurl at it"


def locks_near(state: Realm, storm: Storm) -> list[Lock]:
    return [*_wall_lock(state, storm), *_objective_lock(state, storm)]


def _wall_lock(state: Realm, storm: Storm) -> Iterator[Lock]:
    """Labels the nearest wall that the storm is too small for with the category that it needs."""
    walls = state.walls
    stopping = [
        (*walls.centre(cell), walls.tiers[cell])
        for cell in walls.within(storm.x, storm.y, _WALL_NOTICED)
        if walls.tiers[cell] > storm.strength
    ]
    if stopping:
        x, y, tier = min(stopping, key=lambda cell: length(cell[0] - storm.x, cell[1] - storm.y))
        yield Lock(x, y - 70, _needs(state, tier))


def _objective_lock(state: Realm, storm: Storm) -> Iterator[Lock]:
    """Labels the nearest objective that the storm cannot take: too heavy for it, or kept for a later act."""
    near: list[Unit | Building] = [each for each in state.units if each.kind not in (MAGE, ARCHMAGE)]
    near += (each for each in state.buildings_near(storm.x, storm.y, _OBJECTIVE_NOTICED) if each.stands)
    beyond = [
        each
        for each in near
        if each.goal is not None
        and (KINDS[each.kind].tier > storm.strength or (isinstance(each, Building) and state.is_sealed(each)))
    ]
    nearest = min(beyond, key=partial(distance, storm), default=None)
    if nearest and distance(storm, nearest) < _OBJECTIVE_NOTICED:
        is_sealed = isinstance(nearest, Building) and state.is_sealed(nearest)
        act = state.goals[nearest.goal or 0].act + 1
        words = f"Not until act {act}" if is_sealed else _needs(state, KINDS[nearest.kind].tier)
        yield Lock(nearest.x, nearest.y + 52, words)


def _brought_on_screen(area: Rect, eye: tuple[float, float], x: float, y: float) -> tuple[float, float]:
    """A point off the screen, brought along its line from the eye to just inside."""
    dx, dy = x - eye[0], y - eye[1]
    room = area.grown(-_RETICLE_ROOM)
    across = (clamp(x, room.x, room.right) - eye[0]) / dx if dx else 1.0
    down = (clamp(y, room.y, room.bottom - 22) - eye[1]) / dy if dy else 1.0
    share = clamp(min(across, down))
    return eye[0] + dx * share, eye[1] + dy * share


def draw_reticle(
    pen: Pen, storm: Storm, camera: Camera, aim: Aim, by_pointer: bool, cards: list[Rect]
) -> None:
    """The reticle is bracketed gold for a lock, pale for a manual aim, and dim for the way of travel.

    It is hidden by the HUD's `cards`, unless it stands for the pointer.
    """
    layer = pen.layer
    x, y = pen.context.project(camera, aim.x, aim.y - AIM_HEIGHT)
    if not by_pointer:
        x, y = _brought_on_screen(
            pen.context.area, pen.context.project(camera, storm.x, storm.y - AIM_HEIGHT), x, y
        )
        if any(card.contains(x, y) for card in cards):
            return
    opacity = (0.45 if aim.source == "travel" else 1.0) * (1.0 if storm.pieces else 0.25)
    color = fade(ACCENT if aim.source == "lock" else TEXT, opacity)
    radius = 16 if aim.source == "travel" else 25
    ready = len(storm.ready)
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
