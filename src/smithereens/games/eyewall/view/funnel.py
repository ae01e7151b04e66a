"""The funnel, with its dust and its cloud."""

from collections.abc import Sequence
from functools import cache
from math import cos, pi, sin, sqrt, tau
from typing import NamedTuple

from smithereens.core.game import TICK_RATE
from smithereens.games.eyewall.rules.eddies import EDDY_REACH
from smithereens.games.eyewall.rules.settings import Form
from smithereens.games.eyewall.rules.state import Storm
from smithereens.games.eyewall.view.art import SHADOW, STORM, THINGS, centred
from smithereens.games.eyewall.view.growth import stature_at
from smithereens.games.eyewall.view.metronome import Metronome
from smithereens.gfx.camera import Rect
from smithereens.gfx.color import WHITE, Color, fade, mix
from smithereens.gfx.ease import approach, clamp
from smithereens.gfx.layer import Layer
from smithereens.kit.outfit import draw_hat

RIDER_HEIGHT = 0.42
"""How far up the funnel Vane rides."""
_BANDS = 15
_CLOUD_PUFFS = 9
_CLOUD_RINGS = ((1.05, 0.02, 0.0), (2.1, 0.34, 0.3))
"""The reach, the lift and the darkness of each ring of cloud."""
_SKIRT_PUFFS = 14
_DUST = _BANDS + 2 * _CLOUD_PUFFS
"""The dust's index among the parts that fade, after the bands and the cloud's puffs."""
_SEE_THROUGH = 0.27
_MORE_SOLID = 0.15
"""How much less a funnel fades for each category past the third, since it then always hides something."""
_CLOUD_SEE_THROUGH = 0.17
_PAIRED_POSES_A_SECOND = 30
"""Two funnels take turns to be posed. They and their ribbons still move in every frame."""
_BAND_SHADE = 0x60648CFF
_EDDY = 0xF0D8B8D0
_SWIRL = 0xFFF0D080
_INDRAUGHT = 0xFFF4E058


class _Tints(NamedTuple):
    foot: Color
    waist: Color
    top: Color
    cloud: Color
    ribbons: Color


_TINTS: dict[Form, _Tints] = {
    "wind": _Tints(0xF0D0A8FF, 0xE8E8F0FF, 0x9CA4C4FF, cloud=0x949CC8FF, ribbons=0xFFF8E8E0),
    "thunderhead": _Tints(0xC8B8B8FF, 0xC4CCFFFF, 0x8480D8FF, cloud=0x6C68B8FF, ribbons=0xD8F0FFE8),
    "hailstorm": _Tints(0xD8D8D0FF, 0xD8F8FFFF, 0x88B8D8FF, cloud=0x7098B8FF, ribbons=0xFFFFFFF0),
    "ashstorm": _Tints(0xC8A08CFF, 0xF0B088FF, 0x94787CFF, cloud=0x806470FF, ribbons=0xFFC060F0),
}
_RIBBONS = [(n * 0.382, 7 - n % 4, n * 2.2, (1.08 + 0.27 * (n % 3)) / 92) for n in range(15)]
"""How far up each ribbon starts, its pace and phase, and its scale for the funnel's radius."""
_CHAFF = (THINGS["tile"], THINGS["leaf"], THINGS["plank"])

Point = tuple[float, float]
Part = tuple[float, float, float, float]
"""A part of the funnel: its middle, and how far it reaches across and down from there."""


class Pose(NamedTuple):
    """A funnel in one frame, less its ribbons. Each part is drawn at its own depth."""

    swirl: Layer
    body: Layer
    cloud: Layer


@cache
def _band_tints(form: Form) -> list[Color]:
    foot, waist, top, *_ = _TINTS[form]
    ups = ((band + 0.9) / _BANDS for band in range(_BANDS))
    tints = (mix(foot, waist, up * 2.6) if up < 0.4 else mix(waist, top, (up - 0.4) / 0.6) for up in ups)
    return [mix(tint, _BAND_SHADE, 0.13 * (band % 3)) for band, tint in enumerate(tints)]


class Funnel:
    """One storm's funnel. Its size and its lean ease after the storm's."""

    def __init__(self, storm: Storm, grown: float, *, alone: bool) -> None:
        self._alone = alone
        """One of a pair goes without its chaff and its outer cloud, which would hide the other."""
        self.x = storm.x
        self.y = storm.y
        self.form = storm.form
        self.size = float(storm.category)
        """The storm's category, eased."""
        self.stature = stature_at(self.size)
        self.orbit = storm.size.orbit
        self.spin = float(storm.spin)
        self.grown = grown
        """The funnel grows from 0 to 1 in the summoning, and goes back as it dissipates."""
        self.lean_x = 0.0
        self.lean_y = 0.0
        self.clock = 1.7 * storm.seat
        self._opacities = [1.0] * (_DUST + 1)
        self._wanted = list(self._opacities)
        self._parts: dict[int, Part] = {}
        """Where each part that fades was last drawn."""
        self._poses = Metronome(_PAIRED_POSES_A_SECOND, offset=0.25 + 0.5 * storm.seat)
        self._posed = Pose(Layer(), Layer(), Layer())
        self._posed_at = self.x, self.y

    def update(self, seconds: float, storm: Storm) -> None:
        self.clock += seconds
        self.size = approach(self.size, storm.category, 4, seconds)
        self.stature = stature_at(self.size)
        self.orbit = approach(self.orbit, storm.size.orbit, 4, seconds)
        self.lean_x = approach(self.lean_x, storm.vx * self.stature.height / 490, 3, seconds)
        self.lean_y = approach(self.lean_y, storm.vy, 3, seconds)
        share = min(1, 9 * seconds)
        self._opacities = [
            now + (goal - now) * share for now, goal in zip(self._opacities, self._wanted, strict=True)
        ]

    def move_to(self, storm: Storm, behind: float) -> None:
        """Puts the funnel where its storm was, `behind` seconds ago."""
        self.x, self.y = storm.x - storm.vx * behind, storm.y - storm.vy * behind
        self.spin = storm.spin - storm.size.spin * behind * TICK_RATE

    @property
    def is_up(self) -> bool:
        return self.grown > 0.02

    @property
    def has_rider(self) -> bool:
        return self.grown > 0.85

    @property
    def height(self) -> float:
        return self.stature.height * self.grown

    def axis(self, up: float) -> Point:
        """The middle of the funnel, a share of the way up. It leans with its velocity, and snakes."""
        height = self.stature.height * self.grown
        snake = 0.05 * height * sin(up * tau - self.clock * 2.1) * (1 if up > 1 / 3 else up * 3)
        return self.x + 0.3 * self.lean_x * up * sqrt(up) + snake, self.y + (0.08 * self.lean_y - height) * up

    def radius(self, up: float) -> float:
        return self.stature.radius * (0.21 + 0.35 * up + 0.44 * up * up * up) * self.grown

    def keep_clear_of(self, must_see: Sequence[Rect]) -> None:
        """A part fades while anything that the player must see is behind it."""
        boxes = [(left, left + w, top, top + h) for left, top, w, h in must_see]
        for number, (x, y, across, down) in self._parts.items():
            self._wanted[number] = 1.0
            for left, right, top, bottom in boxes:
                if top - down < y < bottom + down and left - across < x < right + across:
                    least = _CLOUD_SEE_THROUGH if _BANDS <= number < _DUST else _SEE_THROUGH
                    self._wanted[number] = least + _MORE_SOLID * max(0, self.size - 3)
                    break

    def _draw_swirl(self, layer: Layer, pull: float) -> None:
        """Draws the swirl on the ground, out to the true reach of the pull."""
        wisp = STORM["wisp"]
        gust = STORM["gust"]
        for n in range(6):
            out = 1 - (self.clock * 0.5 + n * 0.37) % 1
            color = fade(_SWIRL, sin(out * pi) * self.grown)
            scale = pull * (0.45 + 0.6 * out) / 92
            layer.sprite(wisp, self.x, self.y, scale, n * 2.4 + self.clock * 3, color, squash=0.72)
        for n in range(4):  # The air that it draws in from further off.
            out = 1 - (self.clock * 0.3 + n * 0.25) % 1
            reach = pull * (1.1 + 1.5 * out)
            color = fade(_INDRAUGHT, sin(out * pi) * self.grown)
            layer.sprite(gust, self.x, self.y, reach / 400, n * 2.5 + self.clock * 1.3, color, squash=0.62)

    @property
    def _skirt_scale(self) -> float:
        return (0.3 + self.stature.radius / 175) * self.grown

    def _draw_skirt(self, back: Layer, front: Layer, opacity: float) -> None:
        wide = self._skirt_scale
        tint = _TINTS[self.form].foot
        dust = STORM["dust"]
        clock = self.clock
        for n in range(_SKIRT_PUFFS):
            out = (clock * 0.55 + n * 0.618) % 1
            angle = n * 1.14 + clock * 4.2 - out * 2
            reach = wide * (26 + 86 * out)
            near = sin(angle)
            swell = 8 * out if out < 0.135 else 1.2 - 0.85 * out
            color = fade(tint, opacity if out < 0.55 else 2.2 * (1 - out) * opacity)
            x, y = self.x + reach * cos(angle), self.y + 0.38 * reach * near - wide * (6 + 14 * out)
            (front if near > 0 else back).sprite(dust, x, y, wide * swell, 0, color)

    def draw_ribbons(self, back: Layer, front: Layer) -> None:
        """Draws ribbons of wind. Some hug the funnel's wall, and some stand well off it."""
        tint = _TINTS[self.form].ribbons
        wisps = STORM["wisps"]
        clock = self.clock
        clear = 8 * self.grown
        for start, pace, phase, stand_off in _RIBBONS[: 5 + 2 * round(self.size)]:
            up = (start + clock * 0.07) % 1
            angle = clock * pace + phase
            near = sin(angle)
            x, y = self.axis(0.88 * up)
            shown = 1 if 0.108 < up < 0.892 else 3 * sin(up * pi)
            color = fade(tint, shown * (0.65 + 0.35 * near))
            scale = (self.radius(0.88 * up) + clear) * stand_off
            (front if near > -0.3 else back).sprite(wisps, x, y, scale, angle, color, squash=0.34)

    def _draw_chaff(self, back: Layer, front: Layer, pieces: int) -> None:
        """Draws scraps too small to hide anything. A fuller orbit has more."""
        clock = self.clock
        clear = 34 * self._skirt_scale
        size = 0.7 * self.stature.debris * self.grown
        for n in range(4 + pieces // 5):
            up = (n * 0.618 + clock * 0.16) % 1
            angle = n * 2.4 + clock * (2.6 + n % 5 * 0.4)
            near = sin(angle)
            x, y = self.axis(0.85 * up)
            reach = (self.radius(0.85 * up) + clear) * (1 + n % 7 * 0.09)
            x, y = x + reach * cos(angle), y + 0.34 * reach * near
            scale = size * min(1, 5 * sin(up * pi))
            (front if near > 0 else back).sprite(_CHAFF[n % 3], x, y, scale, 2 * angle)

    def _draw_bands(self, layer: Layer) -> None:
        sprite = STORM["band"]
        least = self.height / _BANDS / 21
        swell = self.clock * 9
        for band, tint in enumerate(_band_tints(self.form)):
            up = (band + 0.9) / _BANDS
            x, y = self.axis(up)
            wide = self.radius(up) * (0.01 + 0.0005 * sin(swell + band * 1.9))
            tall = wide if wide > least else least
            self._parts[band] = x, y + 9 * tall, 100 * wide, 28 * tall
            layer.sprite(sprite, x, y, tall, 0, fade(tint, self._opacities[band]), stretch=wide / tall)

    def pose(self, storm: Storm, seconds: float, hat: str) -> Pose:
        """`seconds` is the time of the frame."""
        pose = Pose(Layer(), Layer(), Layer())
        if self._alone or self._poses.is_due(seconds):
            self._draw_swirl(pose.swirl, storm.pull)
            if self.is_up:
                self._draw_body(pose.body, len(storm.pieces), hat)
            self._draw_cloud(pose.cloud)
            self._posed = pose
            self._posed_at = self.x, self.y
        else:
            for layer, posed in zip(pose, self._posed, strict=True):
                layer.add_moved(posed, self.x - self._posed_at[0], self.y - self._posed_at[1])
        return pose

    def _draw_body(self, layer: Layer, pieces: int, hat: str) -> None:
        wide = self._skirt_scale
        front = Layer()
        self._parts[_DUST] = self.x, self.y - 14 * wide, 95 * wide, 40 * wide
        self._draw_skirt(layer, front, self._opacities[_DUST])
        if self._alone:
            self._draw_chaff(layer, front, pieces)
        self._draw_bands(layer)
        if self.has_rider:
            x, y = self.axis(RIDER_HEIGHT)
            y += 4 * sin(self.clock * 3)
            sway = 0.12 * sin(self.clock * 2)
            color = fade(WHITE, 0.25 + 0.65 * self._opacities[round(RIDER_HEIGHT * _BANDS) - 1])
            layer.sprite(centred(THINGS["vane"]), x, y, 0.42 + 0.14 * self.size, sway, color)
            draw_hat(layer, hat, x, y - 7 - 2.5 * self.size, 0.45 + 0.14 * self.size, sway)
        layer.add(front)

    def _draw_crown(self, layer: Layer, x: float, y: float) -> None:
        radius = self.radius(1)
        for number in range(_CLOUD_PUFFS):
            angle = self.clock * 3 + number * tau / _CLOUD_PUFFS
            color = fade(_TINTS[self.form].foot, 2 - self.size)
            layer.sprite(
                STORM["dust"], x + radius * cos(angle), y + 0.25 * radius * sin(angle), radius / 55, 0, color
            )

    def _draw_cloud(self, layer: Layer) -> None:
        """Draws the cloud that the funnel hangs from: two slow rings, of which the lower is the lighter."""
        x, y = self.axis(1)
        wide = self.radius(1) * clamp(self.size - 1.1)
        if self.size < 2:  # A dust devil ends in a crown of its own dust.
            self._draw_crown(layer, x, y)
        if not wide:
            return
        puffs = STORM["cloud-0"], STORM["cloud-1"]
        for ring, (reach, lift, dark) in enumerate(_CLOUD_RINGS if self._alone else _CLOUD_RINGS[:1]):
            tint = mix(_TINTS[self.form].cloud, SHADOW | 0xFF, dark)
            size = wide / 150 * (1.05 + 0.45 * ring)
            drift = self.clock * (0.45 - 0.2 * ring)
            turns = [(n + drift) % _CLOUD_PUFFS / _CLOUD_PUFFS for n in range(_CLOUD_PUFFS)]
            for from_end, n in sorted([(0.5 - abs(turn - 0.5), n) for n, turn in enumerate(turns)]):
                angle = turns[n] * (pi + 1.2) - 0.6
                scale = size if from_end > 1 / 7 else size * 7 * from_end
                px = x + wide * reach * cos(angle)
                py = y + wide * (0.2 * sin(angle) - lift)
                number = _BANDS + ring * _CLOUD_PUFFS + n
                self._parts[number] = px, py, 68 * scale, 38 * scale
                layer.sprite(puffs[n % 2], px, py, scale, 0, fade(tint, self._opacities[number]))


def draw_eddy(layer: Layer, x: float, y: float, clock: float) -> None:
    """A satellite, or what a surge has left in its wake."""
    sprite = STORM["band"]
    for band in range(6):
        sway = 7 * sin(clock * 7 + band) * band / 5
        layer.sprite(sprite, x + sway, y - 19 * band, 0.8, 0, _EDDY, stretch=0.16 + 0.08 * band)
    layer.sprite(STORM["wisps"], x, y, EDDY_REACH / 92, clock * 8, _SWIRL | 0xC0, squash=0.5)
