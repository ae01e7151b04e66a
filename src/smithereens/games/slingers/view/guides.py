"""What helps a player aim: the dotted preview, the last shot's trail, and the mark of its pull."""

from functools import lru_cache
from itertools import islice, takewhile
from math import inf, sin

from smithereens.games.slingers.rules.flight import Flight, Shot, path
from smithereens.games.slingers.rules.fort import Fort, Point
from smithereens.games.slingers.rules.kinds import Trick
from smithereens.games.slingers.view.art import BITS
from smithereens.games.slingers.view.cast import pouch_at
from smithereens.gfx.color import WHITE, fade
from smithereens.gfx.layer import Layer
from smithereens.ui.theme import ACCENT, INK

_PREVIEW_TICKS = 30
_DOT_TICKS = 2
_LONGEST_TRAIL = 300


def preview(fort: Fort, aim: Shot) -> list[Flight]:
    """Where the bird will be after every other tick of its first half second."""
    ticks = islice(path(aim, "fury", fort), _DOT_TICKS - 1, _PREVIEW_TICKS, _DOT_TICKS)
    return list(takewhile(lambda flight: 0 < flight.y < (fort.ceiling or inf), ticks))


def draw_preview(layer: Layer, fort: Fort, aim: Shot, strength: float, clock: float) -> None:
    for number, dot in enumerate(preview(fort, aim)):
        size = 1.25 - 0.045 * number + 0.1 * sin(number * 0.9 - clock * 7)
        size *= max(1, layer.art_zoom / layer.camera.zoom)
        layer.sprite(BITS["dot"], dot.x, -dot.y, size, 0, fade(WHITE, strength))


@lru_cache(maxsize=4)
def _trail(fort: Fort, shot: Shot, trick: Trick) -> list[Flight]:
    return list(islice(path(shot, trick, fort), _LONGEST_TRAIL))


def draw_trail(layer: Layer, fort: Fort, shot: Shot, trick: Trick, ticks: int) -> None:
    """Draws the first `ticks` of a shot's flight, with a star where it was tapped."""
    points = _trail(fort, shot, trick)[: max(0, ticks - 1)]
    for number, point in enumerate(points[1::_DOT_TICKS]):
        if number % 3 == 2:
            layer.sprite(BITS["puff"], point.x, -point.y)
        else:
            layer.disc(point.x, -point.y, 3.2 + number % 3, fade(WHITE, 0.878))
    if shot.tap and shot.tap <= len(points):
        layer.sprite(BITS["star"], points[shot.tap - 1].x, -points[shot.tap - 1].y, 1.4)


def draw_pull(layer: Layer, aim: Shot, pull_length: float) -> None:
    """Draws a thread from the pouch to the hand, which pulls further when the view is wide."""
    (x, y), (hand_x, hand_y) = pouch_at(aim), pouch_at(aim, pull_length)
    layer.line((x, -y), (hand_x, -hand_y), 3, fade(WHITE, 0.5), tail=(1, fade(WHITE, 0)))
    layer.disc(hand_x, -hand_y, 5, fade(WHITE, 0.7))


def draw_last_pull(layer: Layer, shot: Shot, pull_length: float) -> None:
    x, y = pouch_at(shot, pull_length)
    for width, color in ((6, fade(INK, 0.6)), (3, WHITE)):
        layer.arc(x, -y, 13, width, color, sweep=4.2, dashes=4, start=0.26)
    layer.disc(x, -y, 3, WHITE)


def draw_grab_ring(layer: Layer, at: Point, clock: float) -> None:
    layer.arc(at[0], -at[1], 40 + 3 * sin(clock * 5), 4, ACCENT, start=clock, sweep=4.4, dashes=6)
