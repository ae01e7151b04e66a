"""The words over the field: name tags, damage numbers, what tanks say, and shells that are out of sight."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from math import cos, pi, sin
from random import Random

from smithereens.core.content import load
from smithereens.games.scorched.rules.catalogue import CONTENT
from smithereens.games.scorched.rules.state import FULL_HEALTH, HALF_CIRCLE, Point, Tank, Yard
from smithereens.games.scorched.view.board import TANKS, color_of, place
from smithereens.games.scorched.view.puppets import Puppet
from smithereens.gfx.camera import Rect
from smithereens.gfx.color import WHITE, Color, fade, lit
from smithereens.gfx.ease import clamp, pop, settle
from smithereens.gfx.layer import Layer
from smithereens.ui.pen import Pen, kept
from smithereens.ui.theme import ACCENT, CARD, INK, NAVY, TEXT, WELL

_NUMBER_SECONDS, _SPEECH_SECONDS, _ADDS_UP_FOR = 1.6, 2.2, 0.7
_CHATTINESS = {"fire": 0.35, "hit": 0.55, "die": 1.0}
_MOST_SPEAKING = 2
_DIGIT_WIDTH, _DAMAGE_EDGE = 15.5, 0x6E1634FF
_TAG_WIDTH, _TAG_LIFT, _TAG_ASIDE = 104, 54, 34

Project = Callable[[Point], Point]
"""From the picture's units to the screen's."""


@cache
def lines() -> dict[str, tuple[str, ...]]:
    return load(CONTENT / "talk.toml", dict[str, tuple[str, ...]])


@dataclass
class _Float:
    at: Point
    text: str
    color: Color
    amount: int = 0
    age: float = 0.0


class Labels:
    def __init__(self, seed: int) -> None:
        self._rng = Random(seed)
        self._floats: dict[object, _Float] = {}
        self._speech: dict[int, _Float] = {}

    def note(self, at: Point, text: str, color: Color = TEXT) -> None:
        self._floats[at, text] = _Float(at, text, color)

    def damage(self, seat: int, at: Point, amount: int, shield: bool) -> None:
        """Hits in quick succession add up in one number."""
        if before := self._floats.get((seat, shield)):
            amount += before.amount * (before.age < _ADDS_UP_FOR)
        where = at[0] + (-44 if shield else 44), at[1]
        self._floats[seat, shield] = _Float(where, f"-{amount}", 0x8FF0FFFF if shield else WHITE, amount)

    def say(self, seat: int, occasion: str) -> None:
        speaks = occasion == "die" or seat not in self._speech
        if (
            speaks
            and len(self._speech.keys() - {seat}) < _MOST_SPEAKING
            and self._rng.random() < _CHATTINESS[occasion]
        ):
            self._speech[seat] = _Float((0, 0), self._rng.choice(lines()[occasion]), INK)

    def update(self, seconds: float) -> None:
        for each in (*self._floats.values(), *self._speech.values()):
            each.age += seconds
        self._floats = {key: each for key, each in self._floats.items() if each.age < _NUMBER_SECONDS}
        self._speech = {seat: each for seat, each in self._speech.items() if each.age < _SPEECH_SECONDS}

    def draw(self, pen: Pen, yard: Yard, puppets: list[Puppet], project: Project, talk: bool) -> None:
        tags = _place_tags(pen.stage.area, yard, puppets, project)
        for tank, puppet in zip(yard.tanks, puppets, strict=True):
            if tank.alive or tank.fuse:
                _draw_tag(pen, tags[tank.seat], tank, puppet, yard.phase == "aim" and yard.turn == tank.seat)
        for seat, speech in self._speech.items() if talk else ():
            _draw_speech(pen, tags[seat], speech)
        for each in self._floats.values():
            (x, y), color = project(each.at), fade(each.color, (_NUMBER_SECONDS - each.age) / 0.3)
            y, scale = y - 26 * settle(each.age), 0.5 + 0.5 * pop(each.age / 0.2)
            if each.amount:
                _draw_damage(pen.layer, each.text, x, y, color, scale)
            else:
                pen.text(each.text, x, y, 19, color, align="centre", outline=3.5, scale=scale)
        _ready_digits(pen)
        _draw_high_shells(pen, yard, project)


def _draw_damage(layer: Layer, text: str, x: float, y: float, color: Color, scale: float) -> None:
    """A digit at a time, because a volley makes many new numbers just when a frame can least set them."""
    edge = 3.5, fade(_DAMAGE_EDGE, (color & 255) / 255)
    for outline in (edge, None):
        for n, digit in enumerate(text):
            at = x + (n - (len(text) - 1) / 2) * _DIGIT_WIDTH * scale
            layer.text(digit, at, y, 27, color, "heading", "centre", outline=outline, scale=scale)


@kept
def _ready_digits(pen: Pen) -> None:
    _draw_damage(spare := Layer(pen.layer.camera), "-0123456789", 0, 0, WHITE, 1)
    pen.layer.pictures |= spare.pictures


def _place_tags(area: Rect, yard: Yard, puppets: list[Puppet], project: Project) -> dict[int, Rect]:
    """Each over its tank, or higher where a neighbour's is in the way."""
    tags: dict[int, Rect] = {}
    before = Rect(-999, 0, 0, 0)
    for tank in sorted(yard.tanks, key=lambda tank: tank.x):
        puppet = puppets[tank.seat]
        (x, y), lift = puppet.feet, _TAG_LIFT + 34 * puppet.parachute
        x, y = project((x, y - lift))
        if yard.phase == "aim" and yard.turn == tank.seat:  # It stands aside from the line of fire.
            x -= _TAG_ASIDE * cos(puppet.angle * pi / HALF_CIRCLE)
        tag = Rect(x - _TAG_WIDTH / 2, y - 38, _TAG_WIDTH, 32)
        if area.x <= x <= area.right:
            tag = tag._replace(x=clamp(tag.x, area.x + 10, area.right - _TAG_WIDTH - 18))
        if tag.x < before.right + 2 and abs(tag.y - before.y) < tag.h + 2:
            tag = tag._replace(y=before.y - tag.h - 4)
        tags[tank.seat], before = tag, tag if tank.alive else before
    return tags


def _draw_tag(pen: Pen, tag: Rect, tank: Tank, puppet: Puppet, aiming: bool) -> None:
    drop = 2 + 2 * sin(pen.stage.time * 6) if aiming else 0
    pen.layer.sprite(TANKS["pointer"], tag.cx, tag.bottom + drop, 1, 0, ACCENT if aiming else NAVY)
    tag = tag._replace(x=round(tag.x), y=round(tag.y))
    _draw_plate(pen, tag, tank.name, color_of(tank), tank.health, aiming)
    if (lost := puppet.health - tank.health) > 0.5:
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


@kept
def _draw_plate(pen: Pen, tag: Rect, name: str, color: Color, health: int, aiming: bool) -> None:
    layer, bar = pen.layer, _bar(tag)
    layer.box(tag, CARD, 9)
    layer.box(tag, ACCENT if aiming else 0xC9D2FF48, 9, stroke=2 if aiming else 1)
    layer.text(str(health), tag.right - 7, tag.y + 12, 13, TEXT, "heading", "right")
    left = tag.right - 14 - 7.5 * len(str(health))
    layer.sprite(TANKS["heart"], left, tag.y + 12, 0.85)
    pen.text(name, tag.x + 7, tag.y + 12, 13, lit(color, 0.45), fit=left - tag.x - 13)
    layer.box(bar, WELL, 3)
    layer.box(bar._replace(w=bar.w * health / FULL_HEALTH), color, 3)


def team_letter(team: int) -> str:
    return chr(ord("A") + team - 1)


def _draw_speech(pen: Pen, tag: Rect, speech: _Float) -> None:
    area, width = pen.stage.area, pen.width(speech.text, 16) + 28
    opacity, lift = clamp((_SPEECH_SECONDS - speech.age) / 0.2), 20 + 16 * pop(speech.age / 0.25)
    bubble = Rect.around(
        clamp(tag.cx, area.x + width / 2 + 6, area.right - width / 2 - 6), tag.y - lift, width, 34
    )
    for grown, color in ((2, INK), (0, 0xFFFAF0FF)):
        pen.layer.box(bubble.grown(grown), fade(color, opacity), 13 + grown)
        pen.layer.sprite(
            TANKS["pointer"], tag.cx, bubble.bottom - 1, 1.5 + grown * 0.25, 0, fade(color, opacity)
        )
    pen.text(speech.text, bubble.cx, bubble.cy, 16, fade(INK, opacity), align="centre")


def _draw_high_shells(pen: Pen, yard: Yard, project: Project) -> None:
    """A marker under the top cards for each shell above the window, with its height in cells."""
    area, last = pen.stage.area, -999.0
    for shell in sorted(yard.shells, key=lambda shell: shell.x):
        x, y = project(place(shell.x, shell.y))
        if y < area.y:
            pen.layer.sprite(TANKS["pointer"], x, area.y + 84, 1.6, pi, ACCENT)
            if x - last > 40:
                last = x
                pen.text(str(round(shell.y)), x, area.y + 98, 16, align="centre", outline=3)
