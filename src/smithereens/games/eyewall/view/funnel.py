"""The funnel, its dust and its cloud, and what goes round it."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import cos, pi, sin, tau

from smithereens.games.eyewall.rules.state import Form, Piece
from smithereens.games.eyewall.view.pictures import SHADOW, STORM, THINGS, centred, draw_loose
from smithereens.gfx.color import WHITE, Color, fade, mix
from smithereens.gfx.ease import approach
from smithereens.gfx.layer import Layer

_BANDS, _PUFFS, _SKIRT = 15, 9, 22
_SEE_THROUGH = 0.3
_GOLD, _EMBER = 0xFFD060FF, 0xFF8850FF
# At the foot, the waist and the top, and of the cloud.
_TINTS: dict[Form, tuple[Color, Color, Color, Color]] = {
    "wind": (0xF0D0A8FF, 0xE8ECF8FF, 0xACB4D8FF, 0x8C94C4FF),
    "thunderhead": (0xB0A0A8FF, 0x9CA4ECFF, 0x7468C8FF, 0x5C54A8FF),
    "ashstorm": (0xFFA050FF, 0xB88878FF, 0x786470FF, 0x705460FF),
}

Point = tuple[float, float]


@dataclass
class Funnel:
    """`size` is its category, eased; `grown` runs from 0 to 1 in the summoning, and back as it dissipates."""

    x: float
    y: float
    size: float
    form: Form
    grown: float = 0.0
    lean_x: float = 0.0
    lean_y: float = 0.0
    clock: float = 0.0

    def __post_init__(self) -> None:
        self._opacities = [1.0] * (_BANDS + 2 * _PUFFS)
        self._wanted = list(self._opacities)

    def update(self, seconds: float, category: int, vx: float, vy: float) -> None:
        self.clock += seconds
        self.size = approach(self.size, category, 4, seconds)
        self.lean_x, self.lean_y = (
            approach(self.lean_x, vx, 3, seconds),
            approach(self.lean_y, vy, 3, seconds),
        )
        self._opacities = [
            now + (goal - now) * min(1, 9 * seconds)
            for now, goal in zip(self._opacities, self._wanted, strict=True)
        ]

    @property
    def height(self) -> float:
        return (105 + 112 * self.size) * self.grown

    def axis(self, up: float) -> Point:
        """The middle of the funnel, a share of the way up. It leans with its velocity, and snakes."""
        snake = (4 + 5 * self.size) * sin(up * tau - self.clock * 2.1) * min(1, up * 3)
        return (
            self.x + 0.3 * self.lean_x * up**1.5 + snake * self.grown,
            self.y - self.height * up + 0.08 * self.lean_y * up,
        )

    def radius(self, up: float) -> float:
        return (0.22 + 0.24 * self.size) * (27 + 58 * up + 100 * up * up * up) * self.grown

    def aloft(self, piece: Piece, behind: float) -> Point:
        """Where a piece is drawn, `behind` seconds ago."""
        x, y = self.axis(0.72 * piece.rise)
        return piece.x - piece.vx * behind + x - self.x, piece.y - piece.vy * behind + y - self.y - 14

    def _opacity(
        self, number: int, x: float, y: float, half_width: float, half_height: float, hidden: Sequence[Point]
    ) -> float:
        """A part fades while anything that the player must see is behind it."""
        covers = any(abs(px - x) < half_width + 20 and abs(py - y) < half_height + 30 for px, py in hidden)
        self._wanted[number] = _SEE_THROUGH if covers else 1.0
        return self._opacities[number]

    def draw_swirl(self, layer: Layer, pull: float) -> None:
        """On the ground, out to the true reach of the pull."""
        for n in range(8):
            out = 1 - (self.clock * 0.5 + n * 0.37) % 1
            color = fade(0xFFF0D060, sin(out * pi) * self.grown)
            layer.sprite(
                STORM["wisp"],
                self.x,
                self.y,
                pull * (0.45 + 0.6 * out) / 92,
                n * 2.4 + self.clock * 3,
                color,
                squash=0.72,
            )

    def _draw_skirt(self, layer: Layer, front: bool) -> None:
        wide, tint = (0.42 + 0.26 * self.size) * self.grown, _TINTS[self.form][0]
        for n in range(_SKIRT):
            out = (self.clock * 0.55 + n * 0.618) % 1
            angle, reach = n * 1.14 + self.clock * 4.2 - out * 2, wide * (26 + 86 * out)
            if (sin(angle) > 0) == front:
                x, y = self.x + reach * cos(angle), self.y + 0.38 * reach * sin(angle) - wide * (6 + 14 * out)
                layer.sprite(
                    STORM["dust"], x, y, wide * min(1.25 - 0.9 * out, 8 * out), 0, fade(tint, 3 - 3 * out)
                )

    def draw(
        self, layer: Layer, pieces: Sequence[Piece], behind: float, hidden: Sequence[Point], rider: bool
    ) -> None:
        for piece in pieces:
            if piece.y < self.y and not piece.ready:
                self.draw_piece(layer, piece, behind)
        self._draw_skirt(layer, front=False)
        foot, waist, top, _ = _TINTS[self.form]
        for band in range(_BANDS):
            up = (band + 0.9) / _BANDS
            (x, y), radius = self.axis(up), self.radius(up) * (1 + 0.05 * sin(self.clock * 9 + band * 1.9))
            tint = (
                mix(foot, waist, round(up * 2.6, 1))
                if up < 0.4
                else mix(waist, top, round((up - 0.4) / 0.6, 1))
            )
            tall = max(radius / 100, self.height / _BANDS / 21)
            opacity = self._opacity(band, x, y + 0.15 * radius, radius, 30 * tall, hidden)
            tint = fade(mix(tint, 0x60648CFF, 0.13 * (band % 3)), opacity)
            layer.sprite(STORM["band"], x, y, tall, 0, tint, stretch=radius / 100 / max(tall, 0.01))
        for n in range(11):
            up = (n * 0.091 + self.clock * 0.07) % 1
            angle = (self.clock * (9 - 4 * up) + n * 2.2) % tau
            color = fade(0xFFF8E8D0, min(1, 2 * sin(up * pi)) * (0.3 + max(0, sin(angle))))
            layer.sprite(
                STORM["wisp"],
                *self.axis(0.9 * up),
                (self.radius(0.9 * up) * 1.3 + 12) / 92,
                angle,
                color,
                squash=0.3,
            )
        if rider:
            x, y = self.axis(0.42)
            layer.sprite(
                centred(THINGS["vane"]),
                x,
                y + 4 * sin(self.clock * 3),
                0.55 + 0.09 * self.size,
                0.12 * sin(self.clock * 2),
                0xFFFFFFD8,
            )
        self._draw_skirt(layer, front=True)
        for piece in pieces:
            if piece.y >= self.y or piece.ready:
                self.draw_piece(layer, piece, behind)

    def draw_piece(self, layer: Layer, piece: Piece, behind: float) -> None:
        """Ready pieces are gold, and ringed; roped ones are ember."""
        x, y = self.aloft(piece, behind)
        if piece.ready:
            layer.glow(x, y, 34, 0xFFB030E0)
            layer.arc(x, y, 22, 2.5, _GOLD)
        elif piece.id % 2:
            layer.line(
                (x - piece.vx * 0.085, y - piece.vy * 0.085), (x, y), 4, 0xFFF4E080, tail=(0.5, 0xFFF4E000)
            )
        color = (
            _GOLD
            if piece.ready
            else _EMBER
            if piece.rope is not None
            else WHITE
            if piece.y >= self.y
            else 0xC8C8DCFF
        )
        spin = self.clock * (1.5 + piece.id % 5) * (-1) ** piece.id
        draw_loose(layer, piece.kind, piece.cell, x, y, 0.85 + 0.05 * self.size, spin, color)

    def draw_cloud(self, layer: Layer, hidden: Sequence[Point]) -> None:
        """The deck that it hangs from: two rings that turn slowly, of which the lower is the lighter."""
        (x, y), wide, tint = self.axis(1), self.radius(1), _TINTS[self.form][3]
        for ring, (reach, lift, dark) in enumerate(((0.95, 0.02, 0.0), (1.6, 0.36, 0.3))):
            turns = [(n + self.clock * (0.45 - 0.2 * ring)) % _PUFFS / _PUFFS for n in range(_PUFFS)]
            for n, turn in sorted(enumerate(turns), key=lambda puff: abs(puff[1] - 0.5), reverse=True):
                angle, scale = (
                    turn * (pi + 1.2) - 0.6,
                    wide / 150 * (1 + 0.3 * ring) * min(1, 7 * turn, 7 - 7 * turn),
                )
                px, py = x + wide * reach * cos(angle), y + wide * (0.2 * sin(angle) - lift)
                opacity = self._opacity(_BANDS + ring * _PUFFS + n, px, py, 62 * scale, 32 * scale, hidden)
                layer.sprite(
                    STORM[f"cloud-{n % 2}"], px, py, scale, 0, fade(mix(tint, SHADOW | 0xFF, dark), opacity)
                )
