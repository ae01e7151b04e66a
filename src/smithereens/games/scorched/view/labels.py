"""The words over the field: name tags, damage numbers, what tanks say, and shells that are out of sight."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from math import cos, pi, sin
from random import Random

from smithereens.core.content import load
from smithereens.games.scorched.rules.catalogue import CONTENT
from smithereens.games.scorched.rules.state import FULL_HEALTH, Point, Tank, Yard
from smithereens.games.scorched.view.art import TANKS, color_of
from smithereens.games.scorched.view.camera import barrel_radians, place
from smithereens.games.scorched.view.tanks import TankView
from smithereens.games.scorched.view.words import team_letter
from smithereens.gfx.callouts import Callouts
from smithereens.gfx.camera import Camera, Rect
from smithereens.gfx.color import WHITE, Color, fade, lit
from smithereens.gfx.ease import clamp, pop
from smithereens.ui.pen import Pen, cached_draw
from smithereens.ui.theme import ACCENT, CARD, INK, NAVY, TEXT, WELL

_SPEECH_SECONDS = 2.2
_CHATTINESS = {"fire": 0.35, "hit": 0.55, "die": 1.0}
_MOST_SPEAKING = 2
_DAMAGE_SIZE = 27
_TAG_WIDTH = 104
_TAG_LIFT = 54
_TAG_ASIDE = 34
_SHIELD_DAMAGE = 0x8FF0FFFF
_PLATE_EDGE = 0xC9D2FF48
_BUBBLE = 0xFFFAF0FF

Project = Callable[[Point], Point]
"""Takes a point from the picture's units to the screens'."""


@cache
def talk_lines() -> dict[str, tuple[str, ...]]:
    return load(CONTENT / "talk.toml", dict[str, tuple[str, ...]])


@dataclass
class _Speech:
    text: str
    age: float = 0.0


class Labels:
    def __init__(self, seed: int) -> None:
        self._rng = Random(seed)
        self._callouts = Callouts(lasts=1.6, most=24, figure_sizes=(_DAMAGE_SIZE,))
        self._speech: dict[int, _Speech] = {}

    def note(self, at: Point, text: str, color: Color = TEXT) -> None:
        self._callouts.say(text, *at, color, 19)

    def damage(self, at: Point, amount: int, shield: bool) -> None:
        """Shows damage to a shield on the left of a tank, and to its hull on the right."""
        x, color = (at[0] - 44, _SHIELD_DAMAGE) if shield else (at[0] + 44, WHITE)
        self._callouts.count(-amount, x, at[1], color, _DAMAGE_SIZE, reach=4)

    def say(self, seat: int, occasion: str) -> None:
        may_speak = occasion == "die" or seat not in self._speech
        has_room = len(self._speech.keys() - {seat}) < _MOST_SPEAKING
        if may_speak and has_room and self._rng.random() < _CHATTINESS[occasion]:
            self._speech[seat] = _Speech(self._rng.choice(talk_lines()[occasion]))

    def update(self, seconds: float) -> None:
        self._callouts.update(seconds)
        for each in self._speech.values():
            each.age += seconds
        self._speech = {seat: each for seat, each in self._speech.items() if each.age < _SPEECH_SECONDS}

    def draw(self, pen: Pen, yard: Yard, views: list[TankView], world: Camera, talk: bool) -> None:
        def project(at: Point) -> Point:
            return pen.context.project(world, *at)

        tags = _place_tags(pen.context.area, yard, views, project)
        for tank, view in zip(yard.tanks, views, strict=True):
            if tank.alive or tank.fuse_ticks_left:
                _draw_tag(pen, tags[tank.seat], tank, view, yard.phase == "aim" and yard.turn == tank.seat)
        for seat, speech in self._speech.items() if talk else ():
            _draw_speech(pen, tags[seat], speech)
        self._callouts.draw(pen.layer, world)
        _draw_high_shells(pen, yard, project)


def _place_tags(area: Rect, yard: Yard, views: list[TankView], project: Project) -> dict[int, Rect]:
    """Puts each tag over its tank, or higher where a neighbour's is in the way."""
    tags: dict[int, Rect] = {}
    before = Rect(-999, 0, 0, 0)
    for tank in sorted(yard.tanks, key=lambda tank: tank.x):
        view = views[tank.seat]
        x, y = view.feet
        lift = _TAG_LIFT + 34 if view.parachute else _TAG_LIFT
        x, y = project((x, y - lift))
        if yard.phase == "aim" and yard.turn == tank.seat:  # It stands aside from the line of fire.
            x -= _TAG_ASIDE * cos(barrel_radians(view.angle))
        tag = Rect(x - _TAG_WIDTH / 2, y - 38, _TAG_WIDTH, 32)
        if area.x <= x <= area.right:
            tag = tag._replace(x=clamp(tag.x, area.x + 10, area.right - _TAG_WIDTH - 18))
        if tag.x < before.right + 2 and abs(tag.y - before.y) < tag.h + 2:
            tag = tag._replace(y=before.y - tag.h - 4)
        tags[tank.seat] = tag
        before = tag if tank.alive else before
    return tags


def _draw_tag(pen: Pen, tag: Rect, tank: Tank, view: TankView, aiming: bool) -> None:
    drop = 2 + 2 * sin(pen.context.time * 6) if aiming else 0
    pen.layer.sprite(TANKS["pointer"], tag.cx, tag.bottom + drop, color=ACCENT if aiming else NAVY)
    tag = tag._replace(x=round(tag.x), y=round(tag.y))
    _draw_plate(pen, tag, tank.name, color_of(tank), tank.health, aiming)
    if (lost := view.health - tank.health) > 0.5:
        bar = _bar(tag)
        unit = bar.w / FULL_HEALTH
        pen.layer.box(bar._replace(x=bar.x + unit * tank.health, w=unit * lost), TEXT, 2)
    if tank.shield:
        pen.layer.sprite(TANKS["badge"], tag.right + 4, tag.y - 4, 1.05)
        pen.layer.text(str(tank.shield_left), tag.right + 4, tag.y - 5, 11, NAVY, "heading", "centre")
    if tank.side > 0:
        pen.layer.disc(tag.x, tag.y, 9, TEXT)
        pen.layer.text(team_letter(tank.side), tag.x, tag.y, 12, NAVY, "heading", "centre")


def _bar(tag: Rect) -> Rect:
    return Rect(tag.x + 7, tag.y + 21, tag.w - 14, 6)


@cached_draw
def _draw_plate(pen: Pen, tag: Rect, name: str, color: Color, health: int, aiming: bool) -> None:
    layer = pen.layer
    bar = _bar(tag)
    layer.box(tag, CARD, 9)
    layer.box(tag, ACCENT if aiming else _PLATE_EDGE, 9, stroke=2 if aiming else 1)
    layer.text(str(health), tag.right - 7, tag.y + 12, 13, TEXT, "heading", "right")
    left = tag.right - 14 - 7.5 * len(str(health))
    layer.sprite(TANKS["heart"], left, tag.y + 12, 0.85)
    pen.text(name, tag.x + 7, tag.y + 12, 13, lit(color, 0.45), fit=left - tag.x - 13)
    layer.box(bar, WELL, 3)
    layer.box(bar._replace(w=bar.w * health / FULL_HEALTH), color, 3)


def _draw_speech(pen: Pen, tag: Rect, speech: _Speech) -> None:
    area = pen.context.area
    width = pen.width(speech.text, 16) + 28
    opacity = clamp((_SPEECH_SECONDS - speech.age) / 0.2)
    lift = 20 + 16 * pop(speech.age / 0.25)
    x = clamp(tag.cx, area.x + width / 2 + 6, area.right - width / 2 - 6)
    bubble = Rect.around(x, tag.y - lift, width, 34)
    for grown, color in ((2, INK), (0, _BUBBLE)):
        pen.layer.box(bubble.grown(grown), fade(color, opacity), 13 + grown)
        pen.layer.sprite(
            TANKS["pointer"], tag.cx, bubble.bottom - 1, 1.5 + grown * 0.25, color=fade(color, opacity)
        )
    pen.text(speech.text, bubble.cx, bubble.cy, 16, fade(INK, opacity), align="centre")


def _draw_high_shells(pen: Pen, yard: Yard, project: Project) -> None:
    """Draws a marker under the top cards for each shell above the window, with its height in cells."""
    area = pen.context.area
    last = -999.0
    for shell in sorted(yard.shells, key=lambda shell: shell.x):
        x, y = project(place(shell.x, shell.y))
        if y < area.y:
            pen.layer.sprite(TANKS["pointer"], x, area.y + 84, scale=1.6, angle=pi, color=ACCENT)
            if x - last > 40:
                last = x
                pen.text(str(round(shell.y)), x, area.y + 98, 16, align="centre", outline=3)
