"""How large a storm is drawn, and from how far off, at each category and in between."""

from typing import NamedTuple

from smithereens.gfx.ease import lerp


class Stature(NamedTuple):
    """The sizes of a funnel and its debris at one category, and the camera's zoom for it."""

    radius: float
    """The radius of the funnel's top, in the world."""
    height: float
    zoom: float
    debris: float
    """The scale of what is in orbit, which keeps it in proportion to the funnel."""


STATURES = (
    Stature(radius=38, height=160, zoom=1.28, debris=0.85),
    Stature(radius=96, height=300, zoom=1.04, debris=1.0),
    Stature(radius=200, height=490, zoom=0.83, debris=1.15),
    Stature(radius=335, height=690, zoom=0.65, debris=1.35),
    Stature(radius=530, height=900, zoom=0.51, debris=1.6),
)


def stature_at(size: float) -> Stature:
    """`size` is a category, or somewhere between two."""
    below = max(1, min(len(STATURES) - 1, int(size)))
    return Stature(
        *(lerp(a, b, size - below) for a, b in zip(STATURES[below - 1], STATURES[below], strict=True))
    )
