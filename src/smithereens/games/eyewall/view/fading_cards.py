"""The HUD's cards fade over a creature that matters, so that they hide nobody."""

from collections.abc import Callable

from smithereens.games.eyewall.rules.kinds import KINDS, TOWER
from smithereens.games.eyewall.rules.state import Realm
from smithereens.games.eyewall.view.landmarks import top_of
from smithereens.gfx.camera import Camera, Rect
from smithereens.gfx.ease import clamp
from smithereens.gfx.layer import Layer
from smithereens.ui.context import Context
from smithereens.ui.pen import Pen

_LEAST_OPACITY = 0.45
_FADE_SECONDS = 0.25
_REDRAWS_A_SECOND = 20
_WAIST = 30
_GIRTH = 14
_TOWER_HEIGHT = 180

Card = Callable[[], Rect]
"""Draws a card, and returns its place."""


class FadingCards:
    """The cards are drawn afresh `_REDRAWS_A_SECOND` times, and copied in the frames between."""

    def __init__(self) -> None:
        self._opacities: dict[int, float] = {}
        self._last_drawn_at = 0.0
        self._drawn_for: object = None
        self._drawn = Layer()
        self._places: list[Rect] = []

    def draw(self, pen: Pen, state: Realm, camera: Camera, cards: Callable[[], list[Card]]) -> list[Rect]:
        """Draws the cards that `cards` lists, and returns their places."""
        context = pen.context
        key = int(context.time * _REDRAWS_A_SECOND), context.size, context.area, state.outcome
        if key == self._drawn_for:
            pen.layer.add(self._drawn)
            return self._places
        self._drawn_for = key
        first = len(pen.layer.quads)
        self._places = self._draw_afresh(pen, _creatures_on_screen(context, state, camera), cards())
        self._drawn.quads = pen.layer.quads[first:]
        self._drawn.pictures = set(pen.layer.pictures)
        return self._places

    def _draw_afresh(self, pen: Pen, creatures: list[tuple[float, float]], cards: list[Card]) -> list[Rect]:
        places = []
        step = (pen.context.time - self._last_drawn_at) / _FADE_SECONDS
        self._last_drawn_at = pen.context.time
        for number, draw in enumerate(cards):
            first = len(pen.layer.quads)
            places.append(draw())
            left, top, width, height = places[-1].grown(_GIRTH)
            hides = any(0 <= y - top < height and 0 <= x - left < width for x, y in creatures)
            opacity = clamp(
                self._opacities.get(number, 1.0) + (-step if hides else step), _LEAST_OPACITY, 1.0
            )
            self._opacities[number] = opacity
            if opacity < 1:
                pen.layer.fade_from(first, opacity)
        return places


def _creatures_on_screen(context: Context, state: Realm, camera: Camera) -> list[tuple[float, float]]:
    """Where the HUD would cover each defender, objective and tower's archer."""
    spots = [
        (each.x, each.y - _WAIST)
        for each in state.units
        if each.goal is not None or KINDS[each.kind].role == "defender"
    ]
    view = camera.sees(Rect(0, 0, *context.size))
    near = state.buildings_near(view.cx, view.cy, view.w / 2, view.h / 2 + _TOWER_HEIGHT)
    towers = (each for each in near if each.kind == TOWER and not each.torn)
    spots += ((tower.x, tower.y + top_of(tower) + _WAIST) for tower in towers)
    scale = camera.zoom / context.camera.zoom
    return [((x - view.x) * scale, (y - view.y) * scale) for x, y in spots]
