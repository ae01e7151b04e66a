"""Ropes, hinges, springs and fans. Places and angles are the world's."""

from collections.abc import Mapping
from itertools import islice
from math import cos, dist, exp, radians, sin
from typing import NamedTuple

from smithereens.games.slingers.rules.fort import Block, Enemy, Fan, Fort, Point
from smithereens.games.slingers.rules.joints import End, joints_of
from smithereens.games.slingers.rules.kinds import SPRING
from smithereens.games.slingers.rules.pieces import Pose
from smithereens.games.slingers.view.art import GEAR, HOOK, ROPE, TRESTLE
from smithereens.games.slingers.view.cast import LONG_AGO
from smithereens.gfx.color import WHITE, fade
from smithereens.gfx.layer import Layer

_SPRING_ART = (60, 26)
_FAN_ART = 120
_STREAKS = 13
_STUB = 40


class Placed(NamedTuple):
    """A piece between two ticks."""

    plan: Block | Enemy
    pose: Pose
    x: float
    y: float
    angle: float


class Fittings:
    def __init__(self, fort: Fort) -> None:
        self._fort = fort
        self._joints = joints_of(fort)
        self._hanging = [(number, block) for number, block in enumerate(fort.blocks) if block.rope]
        self._springs = [block for block in fort.blocks if block.material == SPRING]
        self._bounced_at: dict[Block, float] = {}

    def bounce(self, point: Point, clock: float) -> None:
        """Sets the spring that is nearest to a point quivering."""
        if self._springs:
            self._bounced_at[min(self._springs, key=lambda each: dist((each.x, each.y), point))] = clock

    def _is_fixed(self, end: End) -> bool:
        return end.block is None or self._fort.blocks[end.block].is_fixed

    def _locate(self, joint: int, end: End, held: Mapping[int, Placed]) -> Point | None:
        """Where an end of a joint is now, or None if its piece is free of it."""
        if end.block is None:
            return end.anchor
        block = self._fort.blocks[end.block]
        if block.is_fixed:
            x, y, angle = block.x, block.y, radians(block.angle)
        elif (piece := held.get(end.block)) and joint in piece.pose.joints:
            x, y, angle = piece.x, piece.y, piece.angle
        else:
            return None
        across, up = end.anchor
        return x + across * cos(angle) - up * sin(angle), y + across * sin(angle) + up * cos(angle)

    def draw_trestles(self, layer: Layer) -> None:
        """Draws what holds each hinge that is pinned to the land. These never move."""
        for joint in self._joints[: len(self._fort.hinges)]:
            if joint.ends[1].block is None:
                _draw_trestle(layer, joint.ends[1].anchor)

    def draw_behind(self, layer: Layer, held: Mapping[int, Placed], clock: float) -> None:
        """Draws all that goes behind the blocks. `held` has those on a rope or a hinge, by number."""
        for fan in self._fort.fans:
            draw_fan(layer, fan, clock)
        for spring in self._springs:
            draw_spring(layer, spring, clock - self._bounced_at.get(spring, -LONG_AGO))
        for number, block in self._hanging:
            piece = held.get(number)
            end = (piece.x, piece.y) if piece and piece.pose.tied else None
            draw_hook(
                layer, (block.x, block.y + block.rope), (block.x, block.y) if block.is_fixed else end, clock
            )
        for number, joint in islice(enumerate(self._joints), len(self._fort.hinges), None):
            first, second = (self._locate(number, end, held) for end in joint.ends)
            if first and self._is_fixed(joint.ends[0]):
                draw_hook(layer, first, second, clock)
            elif second and self._is_fixed(joint.ends[1]):
                draw_hook(layer, second, first, clock)
            elif first and second:
                draw_rope(layer, first, second)

    def draw_pins(self, layer: Layer, held: Mapping[int, Placed]) -> None:
        for number, joint in enumerate(self._joints[: len(self._fort.hinges)]):
            first, second = (self._locate(number, end, held) for end in joint.ends)
            if second and (first or self._is_fixed(joint.ends[1])):
                layer.sprite(GEAR["pin"], second[0], -second[1])


def draw_rope(layer: Layer, start: Point, end: Point) -> None:
    top, bottom = (start[0], -start[1]), (end[0], -end[1])
    layer.line(top, bottom, 7, ROPE["edge"])
    layer.line(top, bottom, 3.8, ROPE["strand"])
    twists = int(dist(top, bottom) / 24)
    for twist in range(1, twists):
        share = twist / twists
        layer.sprite(
            GEAR["twist"], top[0] + (bottom[0] - top[0]) * share, top[1] + (bottom[1] - top[1]) * share
        )


def draw_hook(layer: Layer, hook: Point, end: Point | None, clock: float) -> None:
    """Draws a fixed hook and its rope. One with no `end` has been cut, and a stub dangles."""
    x, y = hook
    draw_rope(layer, hook, end or (x + 5 * sin(3 * clock + x), y - _STUB))
    layer.disc(x, -y, 9, HOOK["edge"])
    layer.disc(x, -y, 6, HOOK["top"], bottom=HOOK["bottom"])


def _draw_trestle(layer: Layer, pin: Point) -> None:
    x, y = pin
    spread = 14 + min(46.0, abs(y) / 5)
    members = [((x, -y), (x + side * spread, 0.0)) for side in (-1, 1)]
    members += [
        ((x - spread * share, -y * (1 - share)), (x + spread * share, -y * (1 - share)))
        for share in (0.5, 0.8)
    ]
    for width, color in ((10, TRESTLE["edge"]), (6, TRESTLE["timber"])):
        for start, end in members:
            layer.line(start, end, width, color)


def draw_spring(layer: Layer, spring: Block, since_bounce: float) -> None:
    art_w, art_h = _SPRING_ART
    count = max(1, round(spring.w / art_w))
    angle = radians(spring.angle)
    scale = spring.h / art_h * (1 - 0.4 * exp(-7 * since_bounce) * cos(30 * since_bounce))
    for number in range(count):
        along = spring.w * ((number + 0.5) / count - 0.5)
        x, y = spring.x + along * cos(angle), spring.y + along * sin(angle)
        layer.sprite(GEAR["spring"], x, -y, scale, -angle, stretch=spring.w / count / art_w / scale)


def draw_fan(layer: Layer, fan: Fan, clock: float) -> None:
    dx, dy = fan.heading
    angle = -radians(fan.angle)
    for number in range(_STREAKS):
        gone = (clock * 0.9 + number * 0.618) % 1
        aside = fan.w * ((number + 0.5) / _STREAKS - 0.5)
        x, y = fan.x + dy * aside + dx * fan.reach * gone, fan.y - dx * aside + dy * fan.reach * gone
        length = min(130.0, fan.reach * gone)
        color = fade(WHITE, 0.8 * (1 - gone * gone))
        layer.line((x - dx * length, dy * length - y), (x, -y), 8, color, tail=(1, fade(WHITE, 0)))
    scale = fan.w / _FAN_ART
    layer.sprite(GEAR["fan"], fan.x, -fan.y, 1, angle, stretch=scale)
    layer.sprite(
        GEAR["blades"], fan.x, -fan.y, 1, angle, stretch=scale * (0.25 + 0.75 * abs(cos(13 * clock)))
    )
