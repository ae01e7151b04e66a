"""The birds, the imps and the sling. Places and angles are the world's."""

from collections.abc import Sequence
from math import atan2, cos, exp, hypot, pi, radians, sin
from typing import NamedTuple

from smithereens.games.slingers.rules.flight import FULL_PULL, SLING_X, SLING_Y, Flight, Shot
from smithereens.games.slingers.rules.fort import Point
from smithereens.games.slingers.rules.kinds import BIRDS, ENEMIES
from smithereens.games.slingers.view.art import BAND, BIRD_ART, BITS, IMP_ART, SHADOW
from smithereens.games.slingers.view.looks import LOOKS
from smithereens.gfx.color import WHITE, fade
from smithereens.gfx.ease import clamp
from smithereens.gfx.layer import Layer
from smithereens.kit.outfit import draw_hat

DRAW_LENGTH = 124.0
"""How far back the pouch is at full pull."""
LONG_AGO = 99.0
"""The seconds since something that has not happened."""
_QUEUE_HEAD = SLING_X - 36
_PRONGS = (SLING_X + 37, -154.0), (SLING_X - 35, -150.0)
_FACE = 25.5  # The radius that the parts of a face are drawn for.
_FEET = 1.2  # A standing bird's height above the ground, in radii.


class Mood(NamedTuple):
    """What an imp's face has to show."""

    watching: Point
    scared: bool
    since_hurt: float


def pouch_at(aim: Shot, pull_length: float = DRAW_LENGTH) -> Point:
    reach = pull_length * aim.pull / FULL_PULL
    angle = radians(aim.angle / 10)
    return SLING_X - reach * cos(angle), SLING_Y - reach * sin(angle)


def _blinks(clock: float, who: float) -> bool:
    return (clock + who * 1.37) % (2.9 + who % 3 * 0.6) < 0.13


def draw_shadow(layer: Layer, x: float, y: float, radius: float) -> None:
    """Draws a shadow on the ground, fainter the higher its owner is."""
    layer.disc(x + 3, 3, radius, fade(SHADOW, 1 - clamp(y / 500)), squash=0.17, soft=10)


def draw_imp(
    layer: Layer, kind: str, who: int, at: Point, angle: float, hp: float, mood: Mood, clock: float
) -> None:
    x, y = at
    stats = ENEMIES[kind]
    size = stats.radius / _FACE
    dazed = mood.since_hurt < 0.55
    squash = 1 + 0.025 * sin(clock * 2.6 + who) - 0.25 * exp(-7 * mood.since_hurt) * cos(22 * mood.since_hurt)
    y -= stats.radius * (1 - squash)
    x += 1.2 * sin(clock * 45 + who) if mood.scared else 0
    face = "-beaten" if dazed else "-scared" if mood.scared else ""
    layer.sprite(IMP_ART[kind + face], x, -y, 1, -angle, squash=squash, stretch=1 / squash)
    if not dazed and not mood.scared and _blinks(clock, who):
        layer.sprite(IMP_ART[f"{kind}-lids"], x, -y, 1, -angle)
    elif not dazed:
        gaze = atan2(mood.watching[1] - y, mood.watching[0] - x)
        layer.sprite(IMP_ART["pupils"], x + 3 * size * cos(gaze), -y - 2.6 * size * sin(gaze), size, -angle)
    if hp < 0.85 * stats.hp:
        layer.sprite(IMP_ART["bruise"], x, -y, size, -angle)
    if mood.scared:
        drip = (clock * 2 + who * 0.3) % 1
        dx, dy = size * (30 + 10 * drip), size * (26 - 18 * drip**2)
        layer.sprite(BITS["drop"], x + dx, -y - dy, 1 - drip / 2, 0.6)


def length_of(bird: str) -> float:
    look = LOOKS.birds[bird]
    return look.tail + look.beak


def queue_end(birds: Sequence[str]) -> float:
    """Where the last tail is, when birds wait behind the sling."""
    return _QUEUE_HEAD - sum(map(length_of, birds))


def perch(birds: Sequence[str], place: int) -> Point:
    """Where one of the birds that wait behind the sling stands. They queue beak to tail."""
    bird = birds[place]
    return queue_end(birds[:place]) - LOOKS.birds[bird].beak, _FEET * BIRDS[bird].radius


def draw_waiting(layer: Layer, bird: str, at: Point, who: int, clock: float, cheering: bool) -> None:
    beat = (clock + who * 0.83) % (0.55 if cheering else 3.1) / 0.42
    hop = (30 if cheering else 11) * sin(pi * beat) if beat < 1 else 0.0
    squash = 1 + 0.004 * hop + 0.025 * sin(clock * 3 + who)
    draw_shadow(layer, at[0], at[1] + 8 * hop, BIRDS[bird].radius * 1.2)
    sprite = BIRD_ART[bird + ("-blink" if _blinks(clock, who) else "")]
    layer.sprite(sprite, at[0], -at[1] - hop, squash=squash, stretch=1 / squash)


def draw_flier(
    layer: Layer, bird: str, flight: Flight, tumble: float | None = None, since_hit: float = LONG_AGO
) -> None:
    """A bird points along its flight and stretches with its speed until it hits, and then it tumbles."""
    x, y, vx, vy = flight
    speed = hypot(vx, vy)
    if speed > 700:
        tail = x - vx * 0.06, vy * 0.06 - y
        streak = fade(WHITE, min(0.6, speed / 3000))
        layer.line(tail, (x, -y), 1.7 * BIRDS[bird].radius, streak, tail=(4, fade(WHITE, 0)))
    stretch = 1 + min(0.24, speed / 9000) - 0.4 * exp(-12 * since_hit) * cos(20 * since_hit)
    angle = -atan2(vy, vx) if tumble is None else -tumble
    sprite = BIRD_ART[bird + ("-flying" if tumble is None or speed > 600 else "-dazed")]
    layer.sprite(sprite, x, -y, stretch**-0.5, angle, stretch=stretch**1.5)


def _draw_band(layer: Layer, prong: Point, end: Point) -> None:
    width = 7.5 - 3.5 * clamp(hypot(end[0] - prong[0], end[1] - prong[1]) / 170)
    layer.line(prong, end, width + 3.2, BAND["edge"], tail=(10.5, BAND["edge"]))
    layer.line(prong, end, width, BAND["stretched"], tail=(7, BAND["slack"]))


def draw_sling(layer: Layer, pouch: Point, angle: float, bird: str | None, clock: float, hat: str) -> None:
    """Draws the sling, with its pouch facing along `angle`."""
    x, y = pouch
    back = BIRDS[bird].radius - 2 if bird else 0
    cup = x - back * cos(angle), back * sin(angle) - y
    draw_shadow(layer, SLING_X + 6, 0, 44)
    _draw_band(layer, _PRONGS[0], cup)
    layer.sprite(BITS["sling"], SLING_X, 2)
    if bird:
        strain = clamp(hypot(x - SLING_X, y - SLING_Y) / DRAW_LENGTH)
        face = "-flying" if strain > 0.1 else "-blink" if _blinks(clock, 7) else ""
        layer.sprite(BIRD_ART[bird + face], x, -y, 1 + 0.06 * strain, -angle, stretch=1 - 0.16 * strain)
        draw_hat(layer, hat, x - back * sin(angle), -y - back * cos(angle), back / 24, -angle)
    _draw_band(layer, _PRONGS[1], cup)
    layer.sprite(BITS["pouch"], *cup, 1, -angle)
