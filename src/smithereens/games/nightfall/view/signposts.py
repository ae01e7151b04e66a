"""The sign by each gate of a stage with several roads: who comes down that road next, or when it opens."""

from functools import lru_cache
from typing import NamedTuple

from smithereens.games.nightfall.rules.land import Land, land_of, stretches_of
from smithereens.games.nightfall.rules.roads import PER_UNIT, Point
from smithereens.games.nightfall.rules.stage import Stage
from smithereens.games.nightfall.rules.waves import kinds_by_road
from smithereens.games.nightfall.view.camera import place
from smithereens.games.nightfall.view.crowd import Crowd
from smithereens.games.nightfall.view.guides import draw_tag
from smithereens.games.nightfall.view.rigs import draw_portrait
from smithereens.gfx.camera import Rect
from smithereens.gfx.ease import clamp
from smithereens.ui.pen import Pen, cached_draw
from smithereens.ui.theme import MUTED

_PORTRAIT = 27
_MOST_PORTRAITS = 5
_ALONG_THE_ROAD = 2 * PER_UNIT
_OVER_THE_ROAD = 44
_FORK_GAP = 1.5
_FADE_GAP = 16  # A sign starts to fade when an enemy is this near it.
_SIGN = 0x151A2ED0


class _Signpost(NamedTuple):
    x: float
    y: float
    kinds: tuple[str, ...]
    opens_on: int | None = None
    """The wave that opens the road, if it is still shut."""


@lru_cache(maxsize=8)
def _places(land: Land) -> list[Point]:
    """A place on each road near its gate. Roads from one gate have theirs after they part."""
    starts = [land.points[road.start] for road in land.roads]
    places = []
    for road, start in zip(land.roads, starts, strict=True):
        twins = [
            other for other, its in zip(land.roads, starts, strict=True) if its == start and other != road
        ]
        along = road[min(_ALONG_THE_ROAD, len(road) - 1) :: PER_UNIT]
        apart = (
            stretch
            for stretch in along
            if not any(land.around(stretch, _FORK_GAP) & stretches_of(twin) for twin in twins)
        )
        places.append(land.points[next(apart, along[0])])
    return places


@lru_cache(maxsize=8)
def _signposts(stage: Stage, wave: int) -> list[_Signpost]:
    open_roads = stage.open_roads(wave)
    signposts = []
    for road, (point, kinds) in enumerate(
        zip(_places(land_of(stage)), kinds_by_road(stage, wave), strict=True)
    ):
        if road not in open_roads:
            signposts.append(_Signpost(*place(*point), kinds=(), opens_on=stage.opens[road]))
        elif kinds:
            signposts.append(_Signpost(*place(*point), tuple(kinds[:_MOST_PORTRAITS])))
    return signposts


def draw_signposts(pen: Pen, stage: Stage, wave: int, crowd: Crowd) -> None:
    """Draws the signs for a wave that is to come, with a `pen` that has the map's camera.

    A sign fades away while an enemy passes under it.
    """
    if len(stage.roads) == 1:
        return
    for signpost in _signposts(stage, wave):
        first_quad = len(pen.layer.quads)
        sign = _draw_signpost(pen, signpost)
        opacity = clamp(crowd.gap_to(sign) / _FADE_GAP)
        if not opacity:
            del pen.layer.quads[first_quad:]
        elif opacity < 1:
            pen.layer.fade_from(first_quad, opacity)


@cached_draw
def _draw_signpost(pen: Pen, signpost: _Signpost) -> Rect:
    """Returns what the sign covers."""
    x, y, kinds, opens_on = signpost
    if opens_on is not None:
        return draw_tag(pen, f"Opens on wave {opens_on}", x, y, MUTED)
    label = pen.caption_width("Next") + 6
    sign = Rect.around(x, max(y - _OVER_THE_ROAD, 0), label + _PORTRAIT * len(kinds) + 14, _PORTRAIT + 6)
    pen.layer.box(sign, _SIGN, 12)
    pen.caption("Next", sign.x + 9, sign.cy, MUTED)
    for number, kind in enumerate(kinds):
        draw_portrait(
            pen.layer, kind, sign.x + 9 + label + _PORTRAIT * (number + 0.5), sign.cy, _PORTRAIT - 2
        )
    return sign
