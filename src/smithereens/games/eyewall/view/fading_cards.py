"""The HUD's cards fade over a storm or a creature that matters, so that they hide nobody."""

from collections.abc import Callable

from smithereens.games.eyewall.rules.kinds import KINDS, TOWER
from smithereens.games.eyewall.rules.state import Realm
from smithereens.games.eyewall.view.hud_cache import Pens
from smithereens.games.eyewall.view.landmarks import top_of
from smithereens.gfx.camera import Camera, Rect
from smithereens.gfx.ease import clamp
from smithereens.ui.context import Context

_LEAST_OPACITY = 0.45
_FADE_SECONDS = 0.25
_WAIST = 30
_GIRTH = 14
_TOWER_HEIGHT = 180

Card = Callable[[], Rect]
"""Draws a card, and returns its place."""


class FadingCards:
    """Draws the HUD's cards, each fainter while it covers something."""

    def __init__(self) -> None:
        self._opacities: dict[int, float] = {}
        self._last_drawn_at = 0.0

    def draw(self, pens: Pens, state: Realm, camera: Camera, cards: list[Card]) -> list[Rect]:
        """Draws the cards, and returns their places."""
        context = pens.front.context
        creatures = _creatures_on_screen(context, state, camera)
        places = []
        step = (context.time - self._last_drawn_at) / _FADE_SECONDS
        self._last_drawn_at = context.time
        for number, draw in enumerate(cards):
            firsts = [len(pen.layer.quads) for pen in pens]
            places.append(draw())
            left, top, width, height = places[-1].grown(_GIRTH)
            hides = any(0 <= y - top < height and 0 <= x - left < width for x, y in creatures)
            opacity = clamp(
                self._opacities.get(number, 1.0) + (-step if hides else step), _LEAST_OPACITY, 1.0
            )
            self._opacities[number] = opacity
            if opacity < 1:
                for pen, first in zip(pens, firsts, strict=True):
                    pen.layer.fade_from(first, opacity)
        return places


def _creatures_on_screen(context: Context, state: Realm, camera: Camera) -> list[tuple[float, float]]:
    """Where the HUD would cover each storm, defender, objective and tower's archer."""
    spots = [
        (each.x, each.y - _WAIST)
        for each in state.units
        if each.goal is not None or KINDS[each.kind].role == "defender"
    ]
    spots += ((storm.x, storm.y - _WAIST) for storm in state.storms)
    view = camera.sees(Rect(0, 0, *context.size))
    near = state.buildings_near(view.cx, view.cy, view.w / 2, view.h / 2 + _TOWER_HEIGHT)
    towers = (each for each in near if each.kind == TOWER and not each.torn)
    spots += ((tower.x, tower.y + top_of(tower) + _WAIST) for tower in towers)
    scale = camera.zoom / context.camera.zoom
    return [((x - view.x) * scale, (y - view.y) * scale) for x, y in spots]
