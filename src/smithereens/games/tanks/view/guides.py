"""What is drawn over the table to help a player: the aim line, the markers, the hint and the killing shot."""

from collections.abc import Iterator
from itertools import pairwise
from math import hypot, sin

from smithereens.games.tanks.rules.events import Kill
from smithereens.games.tanks.rules.flight import MUZZLE, shot_path
from smithereens.games.tanks.rules.state import Battlefield, Tank
from smithereens.games.tanks.rules.upgrades import kind_of
from smithereens.games.tanks.view.art import BITS, color_of
from smithereens.games.tanks.view.camera import SQUASH, aloft
from smithereens.games.tanks.view.toys import Pose
from smithereens.gfx.color import WHITE, Color, fade, shaded
from smithereens.gfx.ease import settle
from smithereens.gfx.layer import Layer
from smithereens.ui.theme import INK, TEXT

_DOT_SPACING = 0.3  # Cells.
_DANGER = 0xF02C40FF


def aim_dots(state: Battlefield, tank: Tank, angle: int, reach: float) -> Iterator[tuple[float, float]]:
    """Points along the first `reach` cells of the shell's true flight."""
    along = MUZZLE + _DOT_SPACING
    for leg in shot_path(state.table, tank.x, tank.y, angle, kind_of(tank).bounces):
        while along < min(leg.length, reach):
            yield aloft(*leg.point(along))
            along += _DOT_SPACING
        along = along - leg.length
        reach = reach - leg.length


def draw_aim_line(
    layer: Layer, state: Battlefield, tank: Tank, angle: int, reach: float, fill: Color = WHITE
) -> tuple[float, float] | None:
    """Draws the dotted line of a shot, and returns where it ends."""
    edge = shaded(color_of(tank), 0.5)
    dot = None
    for dot in aim_dots(state, tank, angle, reach):
        layer.disc(*dot, 4.3, edge)
        layer.disc(*dot, 2.7, fill)
    return dot


def draw_reticle(layer: Layer, x: float, y: float, scale: float, loaded: bool) -> None:
    layer.sprite(BITS["reticle"], x, y, scale, color=WHITE if loaded else fade(WHITE, 0.44))


def draw_marker(layer: Layer, pose: Pose, label: str, color: Color, clock: float) -> None:
    """A name tag that bobs over a tank, or under one at the top of the table, with rings closing in on it."""
    closing = clock * 1.4 % 1
    layer.arc(
        pose.x,
        pose.y,
        40 + 70 * (1 - settle(closing)),
        4,
        fade(WHITE, min(closing * 4, 1 - closing)),
        squash=SQUASH,
    )
    way = -1 if pose.y > 90 else 1
    y = pose.y - 12 + way * (62 + 4 * sin(clock * 6))
    for grow, tint in ((5, INK), (0, color)):
        layer.line((pose.x, y - way * 24), (pose.x, y), 20 + grow, tint, tail=(1 + grow, tint))
        layer.line((pose.x - 4 * len(label), y), (pose.x + 4 * len(label), y), 28 + grow, tint)
    layer.text(label, pose.x, y, 18, TEXT, "heading", "centre")


def draw_killer(layer: Layer, kill: Kill, age: float) -> None:
    """The path of what killed a tank, drawn out from its source."""
    points = [aloft(*point) for point in kill.path]
    left = settle(age / 0.6) * sum(hypot(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(points))
    stretches = []
    for (ax, ay), (bx, by) in pairwise(points):
        span = hypot(bx - ax, by - ay)
        if left > 0 and span:
            share = min(1.0, left / span)
            stretches.append(((ax, ay), (ax + (bx - ax) * share, ay + (by - ay) * share)))
        left -= span
    for width, color in ((9, WHITE), (5, _DANGER)):
        for start, end in stretches:
            layer.line(start, end, width, color)
            layer.disc(*start, width / 2 + 3.5, color)
        layer.arc(*points[0], 24, width - 1.5, color)
