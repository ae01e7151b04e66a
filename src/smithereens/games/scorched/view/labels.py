"""The words over the field: name tags, damage numbers, what tanks say, and shells that are out of sight."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from math import cos, pi, sin
from random import Random

from smithereens.core.content import load
from smithereens.games.scorched.rules.catalogue import CONTENT, WARES
from smithereens.games.scorched.rules.challenge import Challenge, Occasion
from smithereens.games.scorched.rules.dirt import buried
from smithereens.games.scorched.rules.equipment import HEALTH_PER_BATTERY
from smithereens.games.scorched.rules.state import FULL_HEALTH, Point, Tank, Yard
from smithereens.games.scorched.view.art import GAIN, TANKS, color_of
from smithereens.games.scorched.view.camera import barrel_radians, place
from smithereens.games.scorched.view.tanks import TankView
from smithereens.games.scorched.view.words import team_letter
from smithereens.gfx.callouts import Callouts
from smithereens.gfx.camera import Camera, Rect
from smithereens.gfx.color import WHITE, Color, fade, lit
from smithereens.gfx.ease import clamp, pop
from smithereens.kit.spacing import Spacing
from smithereens.ui.pen import Pen, cached_draw
from smithereens.ui.theme import ACCENT, CARD, INK, NAVY, TEXT, WELL

_SPEECH_SECONDS = 2.2
_CHATTINESS = {"fire": 0.35, "hit": 0.55, "die": 1.0}
_MOST_SPEAKING = 2
_DAMAGE_SIZE = 27
_NOTE_SIZE = 19
_NOTE_DROP = 60  # A note rises, and must not reach the tank's plate.
_TAG_WIDTH = 104
_TAG_LIFT = 54
_TAG_ASIDE = 34
_DUMMY_TAG_WIDTH = 50
_TAG_HEIGHT = 32
_TAG_MARGIN = 5  # Room for a plate's badges.
_TAG_SHIFTS = [(across, down) for down in (0, -42, -84, 112, -126) for across in (0, -40, 40)]
_SPEECH_SHIFTS = [(across, down) for down in (0, -42) for across in (0, -50, 50)]
_USUAL_NAME = 8
_TAG_WIDTH_PER_LETTER = 6
_NAME_END = 3
_TIGHTEST_SETTING = 0.8
_BLAST_SECONDS = 0.8
_HULL_HALF_WIDTH = 24
_HULL_HEIGHT = 44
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


@dataclass
class _Blast:
    at: Point
    radius: float
    age: float = 0.0


class Labels:
    def __init__(self, seed: int, challenge: Challenge | None) -> None:
        self._own_lines = dict(enumerate((foe.lines for foe in challenge.foes), 1)) if challenge else {}
        self._blasts: list[_Blast] = []
        self._placed_for: object = None
        self._placed: tuple[dict[int, Rect | None], list[Rect]] = {}, []
        self.spacing = Spacing(Rect(0, 0, 0, 0))
        """What the last frame's tanks, blasts and labels took of the screen."""
        self._rng = Random(seed)
        self._callouts = Callouts(lasts=1.6, most=12, figure_sizes=(_DAMAGE_SIZE,))
        self._speech: dict[int, _Speech] = {}

    def note(self, at: Point, text: str, color: Color = TEXT) -> None:
        self._callouts.say(text, *at, color, _NOTE_SIZE)

    def item_used(self, at: Point, item: str) -> None:
        """Names an item under its tank. Batteries show the health that they give, and several add up."""
        under = at[0], at[1] + _NOTE_DROP
        if item == "battery":
            self._callouts.count(HEALTH_PER_BATTERY, *under, GAIN, _NOTE_SIZE, reach=4)
        else:
            self.note(under, WARES[item].name, GAIN)

    def damage(self, at: Point, amount: int, shield: bool) -> None:
        """Shows damage to a shield on the left of a tank, and to its hull on the right."""
        x, color = (at[0] - 44, _SHIELD_DAMAGE) if shield else (at[0] + 44, WHITE)
        self._callouts.count(-amount, x, at[1], color, _DAMAGE_SIZE, reach=4)

    def keep_clear(self, at: Point, radius: float) -> None:
        """Keeps labels off a blast for as long as it is bright."""
        self._blasts.append(_Blast(at, radius))

    def say(self, tank: Tank, occasion: Occasion) -> None:
        """A rival has lines of its own, and is twice as ready with them."""
        seat = tank.seat
        own = self._own_lines.get(seat, {}).get(occasion)
        may_speak = tank.role == "gun" and (occasion == "die" or seat not in self._speech)
        has_room = len(self._speech.keys() - {seat}) < _MOST_SPEAKING
        if may_speak and has_room and self._rng.random() < _CHATTINESS[occasion] * (2 if own else 1):
            self._speech[seat] = _Speech(self._rng.choice(own or talk_lines()[occasion]))

    def update(self, seconds: float) -> None:
        self._callouts.update(seconds)
        for blast in self._blasts:
            blast.age += seconds
        self._blasts = [blast for blast in self._blasts if blast.age < _BLAST_SECONDS]
        for each in self._speech.values():
            each.age += seconds
        self._speech = {seat: each for seat, each in self._speech.items() if each.age < _SPEECH_SECONDS}

    def draw(
        self, pen: Pen, yard: Yard, views: list[TankView], world: Camera, talk: bool, cards: Sequence[Rect]
    ) -> None:
        """`cards` are the parts of the screen that the HUD has."""

        def project(at: Point) -> Point:
            return pen.context.project(world, *at)

        area = pen.context.area
        shown = [(tank, views[tank.seat]) for tank in yard.tanks if tank.alive or tank.fuse_ticks_left]
        poses = [
            (tank.seat, view.x, view.y, view.parachute, _aside(yard, tank, view)) for tank, view in shown
        ]
        if (key := (area, world, cards, poses)) != self._placed_for:
            self._placed_for = key
            self._placed = _place_tags(Spacing(area, cards), yard, shown, project)
        tags, taken = self._placed
        self.spacing = spacing = Spacing(area, taken)
        blasts = Spacing(area, (_box_of(blast, project) for blast in self._blasts))
        spacing.taken += blasts.taken
        for seat, tag in tags.items():
            # A plate hides from a blast. One that stepped aside for each would never be still.
            if tag and blasts.is_clear(tag):
                _draw_tag(pen, tag.grown(-_TAG_MARGIN), yard, yard.tanks[seat], views[seat])
        for seat, speech in self._speech.items() if talk else ():
            x, y = project(views[seat].feet)
            _draw_speech(pen, tags.get(seat) or Rect(x, y - _TAG_LIFT, 0, 0), speech, spacing)
        self._callouts.draw(pen.layer, world)
        _draw_high_shells(pen, yard, project)


def _place_tags(
    spacing: Spacing, yard: Yard, shown: list[tuple[Tank, TankView]], project: Project
) -> tuple[dict[int, Rect | None], list[Rect]]:
    """The place of each plate that is on the screen, by seat, and all that is then taken."""
    area = spacing.area
    hulls = [_hull_of(view, project) for _, view in shown]
    spacing.taken += hulls
    tags = {
        tank.seat: spacing.take(_wanted_tag(yard, tank, view, project), _TAG_SHIFTS)
        for (tank, view), hull in zip(shown, hulls, strict=True)
        if tank.role != "fire" and area.x <= hull.cx <= area.right
    }
    return tags, spacing.taken


def _aside(yard: Yard, tank: Tank, view: TankView) -> int:
    """How far the plate of a tank that is aiming stands aside from the line of fire."""
    if not yard.awaits(tank) or (yard.together and not tank.is_person):
        return 0
    return -round(_TAG_ASIDE * cos(barrel_radians(view.angle)))


def _between(top_left: Point, bottom_right: Point) -> Rect:
    return Rect(*top_left, bottom_right[0] - top_left[0], bottom_right[1] - top_left[1])


def _hull_of(view: TankView, project: Project) -> Rect:
    x, y = view.feet
    return _between(project((x - _HULL_HALF_WIDTH, y - _HULL_HEIGHT)), project((x + _HULL_HALF_WIDTH, y)))


def _box_of(blast: _Blast, project: Project) -> Rect:
    x, y = blast.at
    reach = blast.radius
    return _between(project((x - reach, y - reach)), project((x + reach, y + reach)))


def _wanted_tag(yard: Yard, tank: Tank, view: TankView, project: Project) -> Rect:
    """A plate's place over its tank, with its margin."""
    x, y = view.feet
    x, y = project((x, y - _TAG_LIFT - (34 if view.parachute else 0)))
    x += _aside(yard, tank, view)
    longer = _TAG_WIDTH_PER_LETTER * max(0, len(tank.name) - _USUAL_NAME)
    width = _TAG_WIDTH + longer if tank.role == "gun" else _DUMMY_TAG_WIDTH
    return Rect(x - width / 2, y - _TAG_HEIGHT - 6, width, _TAG_HEIGHT).grown(_TAG_MARGIN)


def _draw_tag(pen: Pen, tag: Rect, yard: Yard, tank: Tank, view: TankView) -> None:
    aiming = yard.awaits(tank)
    drop = 2 + 2 * sin(pen.context.time * 6) if aiming else 0
    name = "Buried" if buried(yard.dirt, tank) else tank.name
    pen.layer.sprite(TANKS["pointer"], tag.cx, tag.bottom + drop, color=ACCENT if aiming else NAVY)
    _draw_plate(pen, tag, name if tank.role == "gun" else "", color_of(tank), tank.health, aiming)
    if (lost := view.health - tank.health) > 0.5:
        bar = _bar(tag)
        unit = bar.w / FULL_HEALTH
        pen.layer.box(bar._replace(x=bar.x + unit * tank.health, w=unit * lost), TEXT, 2)
    if tank.shield:
        pen.layer.sprite(TANKS["badge"], tag.right + 2, tag.y - 4, 1.05)
        pen.layer.text(str(tank.shield_left), tag.right + 2, tag.y - 5, 11, NAVY, "heading", "centre")
    if tank.side > 0:
        pen.layer.disc(tag.x, tag.y, 9, TEXT)
        pen.layer.text(team_letter(tank.side), tag.x, tag.y, 12, NAVY, "heading", "centre")


def _bar(tag: Rect) -> Rect:
    return Rect(tag.x + 7, tag.y + 21, tag.w - 14, 6)


def name_to_fit(pen: Pen, name: str, room: float) -> str:
    """A name with its middle left out if it is too long, since names are told apart by their ends."""
    kept = len(name) - _NAME_END
    fitted = name
    metrics = pen.context.metrics  # Larger text is set smaller again before any of it is left out.
    while kept > 1 and metrics.width(fitted, "heading", 13) * _TIGHTEST_SETTING > room:
        kept -= 1
        fitted = f"{name[:kept]}…{name[-_NAME_END:]}"
    return fitted


@cached_draw
def _draw_plate(pen: Pen, tag: Rect, name: str, color: Color, health: int, aiming: bool) -> None:
    layer = pen.layer
    bar = _bar(tag)
    layer.box(tag, CARD, 9)
    layer.box(tag, ACCENT if aiming else _PLATE_EDGE, 9, stroke=2 if aiming else 1)
    layer.text(str(health), tag.right - 7, tag.y + 12, 13, TEXT, "heading", "right")
    left = tag.right - 14 - 7.5 * len(str(health))
    layer.sprite(TANKS["heart"], left, tag.y + 12, 0.85)
    if name:
        pen.text(
            name_to_fit(pen, name, left - tag.x - 13),
            tag.x + 7,
            tag.y + 12,
            13,
            lit(color, 0.45),
            fit=left - tag.x - 13,
        )
    layer.box(bar, WELL, 3)
    layer.box(bar._replace(w=bar.w * health / FULL_HEALTH), color, 3)


def _draw_speech(pen: Pen, tag: Rect, speech: _Speech, spacing: Spacing) -> None:
    """A tank that has no room to speak waits for some."""
    width = pen.width(speech.text, 16) + 28
    opacity = clamp((_SPEECH_SECONDS - speech.age) / 0.2)
    room = spacing.take(Rect(tag.cx - width / 2 - 2, tag.y - 50, width + 4, 48), _SPEECH_SHIFTS)
    if room is None:
        return
    bubble = Rect(room.x + 2, room.y + 2 + 6 * (1 - pop(speech.age / 0.25)), width, 32)
    tail = clamp(tag.cx, bubble.x + 18, bubble.right - 18)
    for grown, color in ((2, INK), (0, _BUBBLE)):
        pen.layer.box(bubble.grown(grown), fade(color, opacity), 13 + grown)
        pen.layer.sprite(
            TANKS["pointer"], tail, bubble.bottom - 1, 1.5 + grown * 0.25, color=fade(color, opacity)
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
