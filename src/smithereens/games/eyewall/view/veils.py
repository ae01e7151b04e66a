"""Cards thin out over a creature that matters, so that the HUD hides nobody."""

from collections.abc import Callable
from itertools import starmap

from smithereens.games.eyewall.rules.kinds import KINDS, TOWER
from smithereens.games.eyewall.rules.state import Realm
from smithereens.games.eyewall.view.guides import on_screen
from smithereens.games.eyewall.view.landmarks import top_of
from smithereens.gfx.camera import Camera, Rect
from smithereens.gfx.ease import clamp
from smithereens.ui.pen import Pen

_THINNEST = 0.45
_THINNING_SECONDS = 0.25
_WAIST, _GIRTH = 30, 14


class Veils:
    def __init__(self) -> None:
        self._opacities: dict[int, float] = {}
        self._then = 0.0

    def draw(self, pen: Pen, state: Realm, camera: Camera, *cards: Callable[[], Rect]) -> list[Rect]:
        """Each of `cards` draws one and returns its place."""
        context, places = pen.context, []
        step, self._then = (context.time - self._then) / _THINNING_SECONDS, context.time
        spots = [
            (each.x, each.y - _WAIST)
            for each in state.units
            if each.goal is not None or KINDS[each.kind].role == "defender"
        ]
        spots += ((e.x, e.y + top_of(e) + _WAIST) for e in state.buildings if e.kind == TOWER and not e.torn)
        creatures = [on_screen(pen, camera, *spot) for spot in spots]
        for number, draw in enumerate(cards):
            first = len(pen.layer.quads)
            places.append(draw())
            hides = any(starmap(places[-1].grown(_GIRTH).contains, creatures))
            opacity = clamp(self._opacities.get(number, 1.0) + (-step if hides else step), _THINNEST, 1.0)
            self._opacities[number] = opacity
            if opacity < 1:
                pen.layer.fade_from(first, opacity)
        return places
